//! Fractions as commands give them: numbers in JSON, integers from then on.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A number in parts of which `SCALE` make 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fixed<const SCALE: i32>(pub i32);

/// A length: cells in JSON, and units within.
pub type Cells = Fixed<{ super::CELL }>;
/// A plain number in JSON, and thousandths within.
pub type Share = Fixed<1000>;

impl<const SCALE: i32> Fixed<SCALE> {
    pub fn to_number(self) -> f64 {
        f64::from(self.0) / f64::from(SCALE)
    }
}

impl<const SCALE: i32> Serialize for Fixed<SCALE> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_f64(self.to_number())
        } else {
            self.0.serialize(serializer)
        }
    }
}

impl<'de, const SCALE: i32> Deserialize<'de> for Fixed<SCALE> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            f64::deserialize(deserializer).map(|number| Self((number * f64::from(SCALE)).round() as i32))
        } else {
            i32::deserialize(deserializer).map(Self)
        }
    }
}
