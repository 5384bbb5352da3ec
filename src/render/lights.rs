//! How a frame's point lights are drawn. The few that matter most are traced for each pixel, and the rest add up in a
//! grid of probes. Either way, the same voxels stop them.

use glam::{UVec2, Vec3, Vec4};

use super::records::{Records, Span};
use crate::math::{CELL, Sorting, VOXEL};
use crate::scene::draws::{Draws, Light};
use crate::scene::mesh::Bounds;
use crate::scene::quality::Quality;

/// `common.glsl` relies on these: the most that are traced, the probes along a slice, and the slices in their texture.
pub const MAX_TRACED: usize = 16;
pub const SLICE: u32 = 128;
pub const TILES: UVec2 = UVec2::new(8, 4);
/// How many are traced, by quality; and at the least where there can be no probes.
const TRACED: [usize; 3] = [0, 6, MAX_TRACED];
const TRACED_WITHOUT_PROBES: usize = 4;
/// Units between probes. Both put a plane of probes inside each wall and floor, where they stay dark, so that no
/// light is blended through.
const SPACINGS: [f32; 2] = [CELL as f32 / 4.0, CELL as f32 / 2.0];
const FIRST_SLICE: f32 = -VOXEL as f32 / 2.0;

/// A light as the shaders read it: its offset from the centre and its radius, then its radiance and whether solids may
/// stop it.
type Record = [Vec4; 2];

pub struct Lights {
    pub traced: Vec<Record>,
    /// The others, and where they add up.
    pub gathered: Span,
    pub grid: Option<ProbeGrid>,
    pub are_near_solids: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct ProbeGrid {
    /// The first probe.
    pub corner: Vec3,
    pub spacing: f32,
    pub slices: u32,
    /// Round all that its lights reach.
    pub lit: Bounds,
}

impl Lights {
    pub fn new(draws: &Draws, can_draw_to_floats: bool, records: &mut Records) -> Self {
        let (center, near_solids) = (draws.camera.center, &draws.occupancy.near_solids);
        let record = |(index, light): (usize, &Light)| {
            [
                (light.at - center).extend(light.radius),
                radiance(light).extend((near_solids.get(index) == Some(&true)).into()),
            ]
        };
        let mut all: Vec<Record> = draws.lights.iter().enumerate().map(record).collect();
        let least = if can_draw_to_floats { 0 } else { TRACED_WITHOUT_PROBES };
        let count = TRACED[draws.quality as usize].max(least).min(all.len());
        if count > 0 && count < all.len() {
            all.order_by(|[place, color]| {
                (place.truncate().length() / place.w / color.truncate().max_element().sqrt() * 256.0) as u32
            });
        }
        let gathered = all.split_off(count);
        let grid = (can_draw_to_floats && !gathered.is_empty()).then(|| ProbeGrid::new(draws, &gathered)).flatten();
        let gathered = records.write_each(gathered.into_iter());
        Self { traced: all, gathered, grid, are_near_solids: near_solids.contains(&true) }
    }
}

/// A light's colour is as it is displayed. A small light is also a weak one, and the eye is keenest for green.
fn radiance(light: &Light) -> Vec3 {
    let (brightest, size) = (light.color.max_element(), (0.3 + light.radius / 3000.0).min(1.2));
    let (hue, strength) = (light.color / brightest, brightest * size * (1.4 - 0.5 * light.color.y));
    hue * hue * strength * (0.45 + 0.8 * strength)
}

impl ProbeGrid {
    fn new(draws: &Draws, lights: &[Record]) -> Option<Self> {
        let (camera, fine_reach) = (&draws.camera, SPACINGS[0] * SLICE as f32 / 2.0);
        let is_close = match camera.perspective {
            None => camera.ground_in_view().element_sum() / 2.0_f32.sqrt() < 0.85 * fine_reach,
            // Above low, what is near is traced, and the probes are better spent on reaching far.
            Some(perspective) => draws.quality == Quality::Low && perspective.distance < fine_reach / 2.0,
        };
        let spacing = SPACINGS[usize::from(!is_close)];
        let reach = spacing * SLICE as f32 / 2.0;
        let ahead = camera.perspective.map_or(Vec3::ZERO, |it| it.axes.ahead() * (0.6 * reach - it.distance).max(0.0));

        let lit =
            lights.iter().map(|[place, _]| Bounds::around(camera.center + place.truncate(), Light::reach(place.w)));
        let lit = lit.fold(Bounds::EMPTY, Bounds::union).intersection(solid_bounds(draws));
        let slice_at = |z: f32| ((z - FIRST_SLICE) / spacing).floor() as i32;
        // Surfaces read the probes a little above them.
        let (lowest, highest, most) = (slice_at(lit.min.z), slice_at(lit.max.z) + 3, TILES.element_product() as i32);
        if lit.is_empty() {
            return None;
        }
        let first = (slice_at(camera.center.z) - most / 2).min(highest - most).max(lowest);
        let corner = ((camera.center + ahead - reach) / spacing).round() * spacing;
        let slices = (highest - first).min(most) as u32;
        Some(Self { corner: corner.with_z(FIRST_SLICE + first as f32 * spacing), spacing, slices, lit })
    }
}

/// Round all that light can fall on.
fn solid_bounds(draws: &Draws) -> Bounds {
    let scenery = draws.meshes.iter().chain(&draws.land).map(|draw| draw.mesh.bounds.transformed(&draw.transform));
    let all = scenery.fold(draws.crowd_bounds, Bounds::union);
    let Some(ground) = &draws.ground else { return all };
    let ground = ground.meshes.iter().flatten().fold(Bounds::EMPTY, |bounds, mesh| bounds.union(mesh.bounds));
    let Bounds { min, max } = all.union(ground);
    // Nothing shows below the ground, though much reaches there.
    Bounds { min: if ground.is_empty() { min } else { min.with_z(ground.min.z) }, max }
}
