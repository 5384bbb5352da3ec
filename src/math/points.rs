//! Amounts of life, mana and damage.

use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Fixed;

/// An amount in 256ths, which holds Diablo II's costs and damage exactly. Arithmetic saturates.
///
/// JSON gives it as a plain number such as 2.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, schemars::JsonSchema)]
#[schemars(with = "f64", description = "Life, mana or damage, rounded to 256ths.", inline)]
pub struct Points(pub i32);

impl Points {
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(256);

    pub const fn whole(count: i32) -> Self {
        Self(count.saturating_mul(Self::ONE.0))
    }

    #[must_use]
    pub fn per_mille(self, share: i32) -> Self {
        Self(super::scale(self.0, share, 1000))
    }

    /// Rounds down to whole points.
    #[must_use]
    pub fn floor(self) -> Self {
        Self::whole(self.0.div_euclid(Self::ONE.0))
    }

    pub fn to_number(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Fixed::<{ Points::ONE.0 }>(self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Fixed::<{ Points::ONE.0 }>::deserialize(deserializer).map(|fixed| Self(fixed.0))
    }
}

impl Add for Points {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Points {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Points {
    type Output = Self;
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Points {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
