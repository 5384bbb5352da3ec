//! Integer units, vectors, headings and boxes. The x axis runs down and right on screen, y down and left, z up.

mod aabb;
mod fixed;
mod heading;
mod input;
mod lattice;
mod order;
mod points;
mod small_map;

pub use aabb::Aabb;
pub use fixed::{Cells, Fixed, Share};
pub use glam::{IVec2, IVec3};
pub use heading::Heading;
pub use input::{Spot, Stick, in_cells};
pub use order::Sorting;
pub use points::Points;
pub use small_map::SmallMap;

/// Units along a building cell's edge.
pub const CELL: i32 = 1280;
/// Units in a subtile, the measure of light radii.
pub const SUBTILE: i32 = CELL / 5;
/// Units in a voxel.
pub const VOXEL: i32 = CELL / 8;
/// No position lies further than this from the origin on any axis, so sums of a few positions fit an `i32`.
pub const WORLD_LIMIT: i32 = 512 * CELL;
pub const TICKS_PER_SECOND: u32 = 25;

/// A count of world ticks. The first tick to run is 0.
pub type Tick = u32;

/// The cell that holds a position.
pub fn cell_of(position: IVec3) -> IVec3 {
    position.div_euclid(IVec3::splat(CELL))
}

/// The length of a flat vector, rounded down.
pub fn length(vector: IVec2) -> i32 {
    i32::try_from(root(length_squared(vector))).unwrap_or(i32::MAX)
}

pub fn length_squared(vector: IVec2) -> i64 {
    vector.as_i64vec2().length_squared()
}

/// `value * numerator / denominator`, rounded toward zero and saturating.
pub fn scale(value: i32, numerator: i32, denominator: i32) -> i32 {
    saturate(i64::from(value) * i64::from(numerator) / i64::from(denominator))
}

pub fn saturate(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The same as `isqrt`, which is slow in wasm. The float only guesses, so every machine gives the same.
fn root(square: i64) -> i64 {
    let guess = (square as f64).sqrt() as u64;
    (guess - u64::from(guess * guess > square as u64)) as i64
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_root_is_the_standard_one_on_both_sides_of_every_size_of_square() {
        for side in (0..3000).chain((3000..3_037_000_499).step_by(999_983)).chain([3_037_000_499_i64]) {
            for square in [(side * side - 1).max(0), side * side, side * side + 1] {
                assert_eq!(super::root(square), square.isqrt(), "{square}");
            }
        }
    }
}
