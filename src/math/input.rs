//! Positions and directions as commands give them: numbers in JSON, integers from then on.

use glam::{DVec2, IVec2, IVec3};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{CELL, Heading, WORLD_LIMIT};

/// A position: `[x, y, z]` in cells with z up, or `[x, y]` for the ground there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, tsify::Tsify)]
#[tsify(rename = "Position", type = "readonly [number, number] | readonly [number, number, number]")]
pub struct Spot {
    /// In units, as is `z`.
    pub flat: IVec2,
    pub z: Option<i32>,
}

impl Spot {
    pub const fn on_ground(x: i32, y: i32) -> Self {
        Self { flat: IVec2::new(x, y), z: None }
    }

    /// Nothing for a place that is outside the world, or is no number.
    pub fn in_cells([x, y, z]: [f32; 3]) -> Option<Self> {
        let units = |cells: f32| {
            // `round` gives the same, but is a slow call in wasm.
            let units = (f64::from(cells) * f64::from(CELL) + f64::from(0.5f32.copysign(cells))).trunc();
            (units.abs() <= f64::from(WORLD_LIMIT)).then_some(units as i32)
        };
        Some(IVec3::new(units(x)?, units(y)?, units(z)?).into())
    }

    fn checked<E: Error>(units: &[i32]) -> Result<Self, E> {
        match *units {
            _ if units.iter().any(|axis| axis.unsigned_abs() > WORLD_LIMIT as u32) => {
                Err(E::custom(format_args!("should lie within {} cells of the origin", WORLD_LIMIT / CELL)))
            }
            [x, y] => Ok(Self::on_ground(x, y)),
            [x, y, z] => Ok(IVec3::new(x, y, z).into()),
            _ => Err(E::custom("should be [x, y] or [x, y, z]")),
        }
    }
}

impl From<IVec3> for Spot {
    fn from(position: IVec3) -> Self {
        Self { flat: position.truncate(), z: Some(position.z) }
    }
}

/// A length in units as a number of cells.
pub fn in_cells(units: i32) -> f64 {
    f64::from(units) / f64::from(CELL)
}

impl Serialize for Spot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let units = [self.flat.x, self.flat.y, self.z.unwrap_or(0)];
        let units = &units[..2 + usize::from(self.z.is_some())];
        if serializer.is_human_readable() {
            serializer.collect_seq(units.iter().copied().map(in_cells))
        } else {
            units.serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Spot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let units = if deserializer.is_human_readable() {
            let cells = Vec::<f64>::deserialize(deserializer)?;
            cells.iter().map(|cells| (cells * f64::from(CELL)).round() as i32).collect()
        } else {
            Vec::deserialize(deserializer)?
        };
        Self::checked(&units)
    }
}

/// A movement input: a heading, and thousandths of the top speed. JSON gives `[dx, dy]`; past length 1 it is full speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Stick(Option<(Heading, u16)>);

impl Stick {
    pub const STILL: Self = Self(None);

    pub fn new(heading: Heading, per_mille: u16) -> Self {
        Self((per_mille > 0).then_some((heading, per_mille.min(1000))))
    }

    /// Full speed along a vector.
    pub fn toward(vector: IVec2) -> Self {
        Heading::of(vector).map_or(Self::STILL, |heading| Self::new(heading, 1000))
    }

    pub fn heading(self) -> Option<Heading> {
        self.0.map(|(heading, _)| heading)
    }

    pub fn speed(self, top: i32) -> i32 {
        self.0.map_or(0, |(_, per_mille)| super::scale(top, per_mille.into(), 1000))
    }

    pub fn velocity(self, top: i32) -> IVec2 {
        self.heading().map_or(IVec2::ZERO, |heading| heading.times(self.speed(top)))
    }
}

impl<'de> Deserialize<'de> for Stick {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let intent = if deserializer.is_human_readable() {
            let vector = DVec2::from(<[f64; 2]>::deserialize(deserializer)?);
            let heading = Heading::of((vector.normalize_or_zero() * 1e6).round().as_ivec2());
            heading.map(|heading| (heading, (vector.length() * 1000.0).round() as u16))
        } else {
            Option::deserialize(deserializer)?
        };
        Ok(intent.map_or(Self::STILL, |(heading, per_mille)| Self::new(heading, per_mille)))
    }
}
