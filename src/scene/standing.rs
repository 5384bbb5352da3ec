//! Overlays that loop where they stand, in the isometric view. Their records stay on the GPU, which places them and picks their frames, so
//! that a frame costs only the check that none has come or gone.

use std::rc::Rc;

use glam::Vec2;

use super::atlas::{Art, Atlas};
use super::camera::{Camera, Rect};
use super::mesh::Bounds;
use super::moment::Moment;
use super::sprites::{Blend, Layer};
use crate::content::Id;
use crate::content::overlay::OverlayDef;
use crate::sim::Overlay;

/// Records that share a draw call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub layer: Layer,
    pub page: u16,
    /// Its first row.
    pub start: usize,
    pub count: usize,
}

/// Rows as `sprite.vert` reads them: one for each frame of the art in use, then two for each overlay.
#[derive(Debug)]
pub struct StandingSprites {
    pub rows: Vec<[u32; 4]>,
    pub runs: Vec<Run>,
    pub count: usize,
    pub lowest_floor: f32,
    /// Holds the points that they stand on.
    feet: Bounds,
    /// Holds every frame, in pixels of art from its point.
    reach: Rect,
}

/// The set of the latest frame, with a digest of all that it was made from.
#[derive(Default)]
pub struct Standing(Option<(u64, Rc<StandingSprites>)>);

/// The page of an overlay that belongs in the set.
pub fn standing_page(overlay: &Overlay, art: &Art) -> Option<u16> {
    art.only_page.filter(|_| overlay.is_fixed() && art.blend == Blend::Add && art.def.directions == 1)
}

impl Standing {
    /// The set for this moment, without those whose floor is at or above `hidden_from`.
    pub fn at(&mut self, moment: Moment, atlas: &Atlas, hidden_from: f32) -> &Rc<StandingSprites> {
        let digest = digest(moment, hidden_from);
        let kept = self.0.take().filter(|(known, _)| *known == digest);
        let made = || (digest, Rc::new(StandingSprites::new(moment, atlas, hidden_from)));
        &self.0.insert(kept.unwrap_or_else(made)).1
    }
}

fn digest(moment: Moment, hidden_from: f32) -> u64 {
    let digest = moment.world.state().fixed_overlays_digest();
    // What is built under an overlay becomes its floor.
    let floors = || moment.world.terrain().digest() ^ moment.world.site().building().digest();
    if digest == 0 { 0 } else { digest ^ floors() ^ u64::from(hidden_from.to_bits()) }
}

impl StandingSprites {
    fn new(moment: Moment, atlas: &Atlas, hidden_from: f32) -> Self {
        let (rows, runs) = Default::default();
        let mut set = Self { rows, runs, count: 0, lowest_floor: f32::MAX, feet: Bounds::EMPTY, reach: Rect::EMPTY };
        let state = moment.world.state();
        let mut first_frames: Vec<(Id<OverlayDef>, u32)> = Vec::new();
        let mut groups: Vec<(Layer, u16, Vec<[u32; 4]>)> = Vec::new();
        for overlay in &state.overlays {
            let Some(art) = atlas.art(overlay.kind) else { continue };
            let Some(page) = standing_page(overlay, art) else { continue };
            let (at, floor) = (overlay.position.as_vec3(), moment.floor_under(overlay.position));
            if floor >= hidden_from {
                continue;
            }
            let known = first_frames.binary_search_by_key(&overlay.kind, |(kind, _)| *kind).unwrap_or_else(|place| {
                first_frames.insert(place, (overlay.kind, set.add_frames(art)));
                place
            });
            let group =
                groups.iter().position(|group| (group.0, group.1) == (art.layer(), page)).unwrap_or_else(|| {
                    groups.push((art.layer(), page, Vec::new()));
                    groups.len() - 1
                });
            let pace = u32::from(art.def.anim_rate) | (state.overlay_timing.divisor() as u32) << 16;
            let clock = [first_frames[known].1, overlay.started, art.def.frames, pace];
            groups[group].2.extend_from_slice(&[at.extend(floor).to_array().map(f32::to_bits), clock]);
            set.count += 1;
            set.lowest_floor = set.lowest_floor.min(floor);
            set.feet = set.feet.union(Bounds { min: at, max: at });
        }
        for (layer, page, rows) in groups {
            set.runs.push(Run { layer, page, start: set.rows.len(), count: rows.len() / 2 });
            set.rows.extend_from_slice(&rows);
        }
        set
    }

    /// Gives the row of the first.
    fn add_frames(&mut self, art: &Art) -> u32 {
        let first = self.rows.len() as u32;
        for frame in (0..art.def.frames).filter_map(|frame| art.frame(0, frame)) {
            let ([left, top, width, height], corner) = (frame.place.map(u32::from), frame.corner + art.offset);
            self.rows.push([corner.x.to_bits(), corner.y.to_bits(), left | top << 16, width | height << 16]);
            self.reach = self.reach.union(Rect { min: corner, max: corner + Vec2::new(width as f32, height as f32) });
        }
        first
    }

    /// The pixels that they may cover.
    pub fn extent(&self, camera: &Camera) -> Rect {
        if self.count == 0 {
            return Rect::EMPTY;
        }
        // Points in one plane make a box with no volume.
        let feet = camera.rect_of(Bounds { min: self.feet.min - 1.0, max: self.feet.max + 1.0 });
        let scale = camera.scale();
        Rect { min: feet.min + self.reach.min * scale - 1.0, max: feet.max + self.reach.max * scale + 1.0 }
    }
}
