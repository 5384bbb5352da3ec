//! Stands a model on the origin, and turns its metres into units.
//!
//! It is never fitted to anything, since the pieces of a kit come in separate files and must keep their proportions.

use glam::Vec3;

use super::{Face, UNITS_PER_METRE};
use crate::content::piece::Mask;
use crate::content::shape::MAX_LENGTH;
use crate::math::VOXEL;

/// What a model that is too large in metres may have been measured in.
const SMALLER_UNITS: [(f64, &str); 2] = [(0.01, "centimetres"), (0.001, "millimetres")];
/// The longest side that a model may have, in metres.
const LONGEST: f64 = (MAX_LENGTH / UNITS_PER_METRE) as f64;

/// Factors on the file's lengths.
#[derive(Clone, Copy, Debug)]
pub struct Scales {
    pub used: f64,
    /// The largest at which the model can be furniture.
    pub max: f64,
}

pub fn stand(faces: &mut [Face], given: Option<f64>, warnings: &mut Vec<String>) -> Result<Scales, String> {
    let corners = || faces.iter().flat_map(|face| face.corners);
    let (low, high) = corners().fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
    let (size, base) = (high - low, low.midpoint(high).with_z(low.z));
    if !(corners().all(|corner| corner.is_finite()) && size.is_finite()) {
        return Err("is damaged: a position is not a finite number".into());
    }
    if size.max_element() < 1e-9 {
        return Err("has no size: all its points lie in one place".into());
    }
    let units_per_metre = f64::from(UNITS_PER_METRE);
    // Furniture must stay in reach at every angle.
    let reach = corners().map(|corner| (corner - base).truncate().as_dvec2().length()).fold(size.z.into(), f64::max);
    let max = f64::from(Mask::REACH * VOXEL - 1) / (reach * units_per_metre);
    let longest = f64::from(size.max_element());
    let used = given.unwrap_or_else(|| unit(longest, warnings));
    let across = format!("is {:.3} m across", longest * used);
    if !(1.0 / units_per_metre..=LONGEST).contains(&(longest * used)) {
        return Err(format!("{across}, and a shape is from 0.002 to {LONGEST:.0} m: import it with another scale"));
    } else if used > max {
        warnings.push(format!("{across}, which is too large for furniture: that needs a scale of {max:.3} at most"));
    } else if longest * used * units_per_metre < f64::from(VOXEL / 2) {
        warnings.push(format!("{across}, which is under half a voxel: give a scale if it should be larger"));
    }
    for face in faces {
        face.corners = face.corners.map(|corner| (corner - base) * (used * units_per_metre) as f32);
    }
    Ok(Scales { used, max })
}

/// Metres, as glTF says, unless no shape can be that large.
fn unit(longest: f64, warnings: &mut Vec<String>) -> f64 {
    let smaller = SMALLER_UNITS.into_iter().find(|(scale, _)| longest > LONGEST && longest * scale <= LONGEST);
    let Some((scale, name)) = smaller else { return 1.0 };
    warnings.push(format!("is {longest:.3} m across, so it was read as {name}: give a scale if that is wrong"));
    scale
}
