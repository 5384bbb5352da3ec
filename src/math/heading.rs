//! Directions on the ground, as integer vectors of one fixed length.

use glam::IVec2;
use serde::{Deserialize, Serialize};

const UNIT: i64 = 1 << 14;

/// A direction on the ground. Positive turns go from x toward y, which is clockwise on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "(i16, i16)", try_from = "(i16, i16)")]
pub struct Heading {
    x: i16,
    y: i16,
}

impl Heading {
    pub const X: Self = Self { x: UNIT as i16, y: 0 };

    /// The direction of a vector, unless it is zero.
    pub fn of(vector: IVec2) -> Option<Self> {
        let longest = vector.x.unsigned_abs().max(vector.y.unsigned_abs());
        // Short vectors are stretched first, so that the rounded length does not skew them.
        let wide = vector.as_i64vec2() * (1 << 24) / i64::from(longest.max(1));
        let length = super::root(wide.length_squared());
        (longest > 0).then(|| Self { x: (wide.x * UNIT / length) as i16, y: (wide.y * UNIT / length) as i16 })
    }

    /// The vector of this length in this direction.
    pub fn times(self, length: i32) -> IVec2 {
        let part = |axis: i16| rounded(i64::from(axis) * i64::from(length)) as i32;
        IVec2::new(part(self.x), part(self.y))
    }

    /// How far `vector` goes along this direction.
    pub fn along(self, vector: IVec2) -> i32 {
        rounded(i64::from(self.x) * i64::from(vector.x) + i64::from(self.y) * i64::from(vector.y)) as i32
    }

    #[must_use]
    pub fn turned(self, degrees: i32) -> Self {
        let (sin, cos) = (sine(degrees), sine(degrees % 360 + 90));
        let (x, y) = (i64::from(self.x), i64::from(self.y));
        Self::of(IVec2::new(rounded(x * cos - y * sin) as i32, rounded(x * sin + y * cos) as i32)).unwrap_or(self)
    }

    /// Whether `vector` lies within `degrees` to either side. The zero vector does.
    pub fn covers(self, vector: IVec2, degrees: i32) -> bool {
        Self::of(vector)
            .is_none_or(|other| degrees >= 180 || i64::from(self.along(other.times(UNIT as i32))) >= sine(90 - degrees))
    }
}

impl From<Heading> for (i16, i16) {
    fn from(Heading { x, y }: Heading) -> Self {
        (x, y)
    }
}

impl TryFrom<(i16, i16)> for Heading {
    type Error = &'static str;

    /// A longer one, from a forged command, would move its actor faster.
    fn try_from((x, y): (i16, i16)) -> Result<Self, Self::Error> {
        let length = i64::from(super::length(IVec2::new(x.into(), y.into())));
        ((length - UNIT).abs() <= 2).then_some(Self { x, y }).ok_or("a heading has a fixed length")
    }
}

impl Default for Heading {
    /// Straight down the screen, toward the viewer.
    fn default() -> Self {
        Self { x: 11_585, y: 11_585 }
    }
}

fn rounded(scaled: i64) -> i64 {
    (scaled + scaled.signum() * UNIT / 2) / UNIT
}

/// The sine in `UNIT`s, from its Taylor series on a quarter turn.
fn sine(degrees: i32) -> i64 {
    const ONE: i64 = 1 << 28;
    const RADIANS_PER_DEGREE: i64 = 4_685_083;
    let turn = degrees.rem_euclid(360);
    let angle = i64::from(90 - (turn % 180 - 90).abs()) * RADIANS_PER_DEGREE;
    let square = angle * angle / ONE;
    let series = [110, 72, 42, 20, 6].iter().fold(ONE, |rest, divisor| ONE - square * rest / ONE / divisor);
    let magnitude = rounded(angle * series / ONE);
    if turn < 180 { magnitude } else { -magnitude }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_agree_with_floating_point() {
        for degrees in -720..720 {
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let vector = Heading::X.turned(degrees).times(10_000);
            assert!((f64::from(vector.x) - cos * 1e4).abs() < 2.0, "{degrees}");
            assert!((f64::from(vector.y) - sin * 1e4).abs() < 2.0, "{degrees}");
        }
    }

    #[test]
    fn short_and_long_vectors_give_the_same_heading() {
        assert_eq!(Heading::of(IVec2::new(3, -4)).map(|heading| heading.times(500)), Some(IVec2::new(300, -400)));
        assert_eq!(Heading::of(IVec2::ONE), Heading::of(IVec2::MAX));
        assert_eq!(Heading::of(IVec2::ZERO), None);
    }

    #[test]
    fn the_default_is_an_eighth_of_a_turn() {
        assert_eq!(Heading::default(), Heading::X.turned(45));
    }

    #[test]
    fn a_cone_covers_both_sides() {
        assert!(Heading::X.covers(IVec2::new(10, 9), 45) && Heading::X.covers(IVec2::new(10, -9), 45));
        assert!(!Heading::X.covers(IVec2::new(10, 11), 45));
    }
}
