//! Shows the ways that actors would take, as arrows that march along the ground.

use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3};

use super::draws::{Draws, Finish};
use super::mesh::{Mesh, MeshBuilder, Paint, Pattern};
use super::moment::Moment;
use crate::math::CELL;
use crate::sim::{Forecast, RouteQuery, Waypoint, World};

/// About a millisecond of searching, so that no frame waits for a route.
const FRAME_WORK: i32 = 8000;
const COLOR: [u8; 3] = [255, 132, 48];
const BORDER_COLOR: [u8; 3] = [60, 20, 8];
const BREACH_COLOR: [u8; 3] = [255, 50, 40];
/// Ticks in which an arrow gets from one waypoint to the next.
const MARCH_TICKS: f64 = 16.0;
/// A way has no arrows of its own where it runs this near to an earlier one.
const ABREAST: i32 = 3 * CELL / 4;

#[derive(Default)]
pub struct Routes {
    queries: Vec<RouteQuery>,
    /// For each query. It stays until a newer one has been found.
    found: Vec<Vec<Waypoint>>,
    /// For each of those waypoints, whether an earlier way passes there.
    shared: Vec<Vec<bool>>,
    /// The query that is being answered.
    under_way: Option<(usize, Forecast)>,
    /// The digests of the terrain and the building when the latest round began.
    made_for: Option<[u64; 2]>,
    arrow: Option<Rc<Mesh>>,
}

impl Routes {
    pub fn set(&mut self, queries: Vec<RouteQuery>) {
        if queries != self.queries {
            let (found, shared) = (vec![Vec::new(); queries.len()], vec![Vec::new(); queries.len()]);
            *self = Self { found, shared, queries, arrow: self.arrow.take(), ..Self::default() };
        }
    }

    pub fn found(&self) -> &[Vec<Waypoint>] {
        &self.found
    }

    fn search(&mut self, world: &World) {
        let now = [world.terrain().digest(), world.site().building().pieces_digest()];
        let has_travelled = self.made_for.is_some_and(|[terrain, _]| terrain != now[0]);
        let start = |queries: &[RouteQuery], index| Some((index, Forecast::new(world, queries.get(index)?)));
        if has_travelled {
            self.found.fill(Vec::new());
        }
        if (has_travelled || self.under_way.is_none()) && self.made_for.replace(now) != Some(now) {
            self.under_way = start(&self.queries, 0);
        }
        if let Some((index, forecast)) = &mut self.under_way
            && let Some(way) = forecast.advance(world, FRAME_WORK)
        {
            let earlier = || self.found[..*index].iter().flatten();
            let is_shared = |own: &Waypoint| earlier().any(|other| (other.at - own.at).abs().max_element() < ABREAST);
            self.shared[*index] = way.iter().map(is_shared).collect();
            self.found[*index] = way;
            self.under_way = start(&self.queries, *index + 1);
        }
    }

    pub(super) fn draw(&mut self, moment: Moment, hidden_from: f32, draws: &mut Draws) {
        if self.queries.is_empty() {
            return;
        }
        self.search(moment.world);
        let mesh = self.arrow.get_or_insert_with(|| Rc::new(arrow()));
        let marched = if draws.is_calm || draws.is_steady { 0.0 } else { (moment.time() / MARCH_TICKS).fract() as f32 };
        for (way, shared) in self.found.iter().zip(&self.shared) {
            let point = |along: f32| {
                let [from, to] = [0, 1].map(|step| way[(along as usize + step).min(way.len() - 1)].at.as_vec3());
                from.lerp(to, along.fract())
            };
            let mut put = |at: Vec3, ahead: Vec3, size: f32, finish| {
                let turn = Quat::from_rotation_z((ahead - at).truncate().to_angle());
                if at.z < hidden_from && draws.camera.shows(at, 800.0) {
                    draws.figure(
                        mesh,
                        &[Affine3A::from_scale_rotation_translation(Vec3::splat(size), turn, at)],
                        finish,
                    );
                }
            };
            let own = (0..way.len().saturating_sub(2)).filter(|&index| !shared[index]);
            for along in own.map(|index| index as f32 + marched) {
                // They grow at the start and shrink at the end, so that none pops in or out.
                let size = along.min((way.len() - 2) as f32 - along).clamp(0.05, 1.0);
                put(point(along), point(along + 1.5), size, Finish::PLAIN.with_opacity(0.8));
            }
            for pair in way.windows(2).filter(|pair| pair[1].is_breach) {
                let [from, to] = [pair[0], pair[1]].map(|it| it.at.as_vec3());
                put(from, to, 1.7, Finish::tinted(BREACH_COLOR, 0.75).with_opacity(0.9));
            }
        }
    }
}

/// A chevron that points along x, just over the grass. Its dark border shows it on sand and snow too.
fn arrow() -> Mesh {
    let mut builder = MeshBuilder::new();
    for (color, border, height) in [(COLOR, 0.0, 76.0), (BORDER_COLOR, 30.0, 64.0)] {
        let (paint, ahead, wide) =
            (Paint { color, pattern: Pattern::default(), glow: 1.0 }, border * 1.4, 210.0 + border);
        let corners =
            [[170.0 + ahead, 0.0], [170.0 + ahead - wide, wide], [40.0 - ahead - wide, wide], [40.0 - ahead, 0.0]];
        for side in [-1.0, 1.0] {
            builder.face_toward(corners.map(|[x, y]| Vec3::new(x, y * side, height)), Vec3::Z, paint);
        }
    }
    builder.finish()
}
