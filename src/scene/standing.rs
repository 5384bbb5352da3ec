//! Upright, additive overlays in the isometric view, when there are many. The GPU places them and picks their frames, so each
//! costs a frame one row of 16 bytes, and nothing at all while every one loops where it stands.

use std::cell::Cell;
use std::rc::Rc;

use glam::{IVec2, IVec3, Vec2, Vec3};
use wide::i32x4;

use super::actors::Actors;
use super::atlas::{Art, Atlas};
use super::camera::{Camera, Rect};
use super::mesh::Bounds;
use super::moment::Moment;
use super::sprites::{Blend, Layer};
use crate::math::{SmallMap, WORLD_LIMIT};
use crate::sim::{Overlay, OverlayForm, OverlayTiming};

/// Fewer are placed one by one, which leaves out those off the canvas and keeps the pass that hides them small.
pub const FEWEST: usize = 64;
/// A row's coordinates take the high 21 bits of three words, and leave these for its look and its floor.
const SPARE_BITS: u32 = 11;
const SPARE: i32 = (1 << SPARE_BITS) - 1;
/// The fourth word is the tick on which it started.
const ROW_SCALE: i32x4 = i32x4::from_array([1 << SPARE_BITS, 1 << SPARE_BITS, 1 << SPARE_BITS, 1]);
const _: () = assert!(WORLD_LIMIT < 1 << (31 - SPARE_BITS));
/// Units in one step of a row's height over its floor.
const FLOOR_STEP: i32 = 8;
/// The width of a data texture, on which the shaders rely. Rows go to the GPU in whole lines of it.
pub const ROWS_ACROSS: usize = 1024;
const RECENT_LOOKS: usize = 256;

/// Rows that share a draw call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub layer: Layer,
    pub page: u16,
    /// Its first row.
    pub start: usize,
    pub count: usize,
}

/// Rows as `sprite.vert` reads them: one for each look in use and for each of its frames, then one for each overlay.
#[derive(Clone, Debug)]
pub struct StandingSprites {
    /// No two sets have the same.
    pub revision: u64,
    pub rows: Vec<[u32; 4]>,
    pub runs: Vec<Run>,
    pub count: usize,
    pub lowest_floor: f32,
    /// Where in the world's list the overlays are that it leaves to be placed one by one.
    pub others: Vec<u32>,
    /// Whether any of its own gives light.
    pub has_lights: bool,
    /// Holds the points that they stand on.
    feet: Bounds,
    /// Holds every frame, in pixels of art from its point.
    reach: Rect,
}

/// An overlay's kind in the high half, and in the low one more than the height that it is worn at, if it is.
type LookKey = u64;

#[derive(Clone, Copy)]
struct Look {
    /// The spare bits of a row that has this look and stands on its floor.
    spare: i32x4,
    /// Its place among the groups, or none of theirs.
    group: u32,
}

impl Look {
    /// For art that must be placed one by one.
    const UNPLACED: Self = Self { spare: i32x4::ZERO, group: u32::MAX };
}

type Group = (Layer, u16, Vec<[u32; 4]>);

/// The looks of the set that is being made.
struct Looks {
    all: SmallMap<LookKey, Look>,
    /// By a hash of the key.
    recent: [(LookKey, Look); RECENT_LOOKS],
}

impl Looks {
    #[inline(always)]
    fn of(&mut self, overlay: &Overlay, add: &mut dyn FnMut(&Overlay) -> Look) -> Look {
        let (kind, worn) = (overlay.kind.bits(), if overlay.caster.is_some() { overlay.size as u32 + 1 } else { 0 });
        let (key, slot) = (u64::from(kind) << 32 | u64::from(worn), kind.wrapping_add(worn) as usize % RECENT_LOOKS);
        if self.recent[slot].0 != key {
            self.recall(slot, key, &mut || add(overlay));
        }
        self.recent[slot].1
    }

    #[cold]
    #[inline(never)]
    fn recall(&mut self, slot: usize, key: LookKey, add: &mut dyn FnMut() -> Look) {
        self.recent[slot] = (key, *self.all.get_or_insert_with(key, add));
    }
}

/// The set of the latest frame, and the memory in which the next is made.
#[derive(Default)]
pub struct Standing {
    set: Rc<StandingSprites>,
    /// Of all that the set was made from, if no tick changes that.
    digest: Option<u64>,
    groups: Vec<Group>,
    floors: Floors,
}

/// The floors found lately under points above the ground. An overlay stays where it is for many frames, or shares its actor's feet.
#[derive(Default)]
struct Floors {
    /// Of the terrain and the building that they were found in.
    digest: u64,
    /// By a hash of the point. Its length is a power of two.
    known: Vec<(IVec3, i32)>,
}

impl Floors {
    fn prepare(&mut self, digest: u64, points: usize) {
        if std::mem::replace(&mut self.digest, digest) != digest || self.known.len() < 2 * points {
            self.known.clear();
            self.known.resize((2 * points).next_power_of_two(), (IVec3::MAX, 0));
        }
    }

    #[inline(never)]
    fn under(&mut self, moment: Moment, point: IVec3) -> i32 {
        let mix = |hash: u32, axis: i32| (hash ^ axis as u32).wrapping_mul(0x9e37_79b9).rotate_left(16);
        let index = mix(mix(mix(0, point.x), point.y), point.z) as usize & (self.known.len() - 1);
        let slot = &mut self.known[index];
        if slot.0 != point {
            *slot = (point, moment.raised_floor(point));
        }
        slot.1
    }
}

impl Default for StandingSprites {
    fn default() -> Self {
        let (revision, rows, runs, count, others, has_lights) = Default::default();
        let (lowest_floor, feet, reach) = (f32::MAX, Bounds::EMPTY, Rect::EMPTY);
        Self { revision, rows, runs, count, lowest_floor, others, has_lights, feet, reach }
    }
}

impl Standing {
    /// The set for this moment, without those whose floor is at or above `hidden_from`.
    pub fn at(&mut self, moment: Moment, atlas: &Atlas, actors: &Actors, hidden_from: f32) -> &Rc<StandingSprites> {
        let world = moment.world;
        // What is built under an overlay becomes its floor.
        let floors = world.terrain().digest() ^ world.site().building().digest();
        let digest = world.state().overlays.fixed_digest().map(|it| it ^ floors ^ u64::from(hidden_from.to_bits()));
        if std::mem::replace(&mut self.digest, digest) != digest || digest.is_none() {
            self.floors.prepare(floors, world.state().overlays.len());
            self.fill(moment, atlas, actors, hidden_from);
        }
        &self.set
    }

    fn fill(&mut self, moment: Moment, atlas: &Atlas, actors: &Actors, hidden_from: f32) {
        thread_local!(static REVISIONS: Cell<u64> = const { Cell::new(0) });
        let (state, set, groups) = (moment.world.state(), Rc::make_mut(&mut self.set), &mut self.groups);
        REVISIONS.set(REVISIONS.get() + 1);
        (set.revision, set.reach, set.has_lights) = (REVISIONS.get(), Rect::EMPTY, false);
        set.rows.clear();
        set.others.clear();
        groups.iter_mut().for_each(|group| group.2.clear());

        let mut looks = Looks { all: SmallMap::new(), recent: [(LookKey::MAX, Look::UNPLACED); RECENT_LOOKS] };
        let (mut low, mut high, mut lowest_floor) = (i32x4::MAX, i32x4::MIN, i32::MAX);
        let (lag, hidden_from, has_anchors) =
            ((moment.lag() * 256.0) as i32, hidden_from.ceil() as i32, actors.has_anchors());
        let (latest, ground) = (state.tick.saturating_sub(1), moment.world.terrain().ground_at(IVec2::ZERO));
        for (index, overlay) in state.overlays.iter().enumerate() {
            let Look { spare, group } = looks.of(overlay, &mut |overlay| {
                let (art, size) = (atlas.art(overlay.kind), overlay.caster.map(|_| overlay.size as u8));
                art.and_then(|art| set.add_look(art, size, state.overlay_timing, groups)).unwrap_or(Look::UNPLACED)
            });
            let is_anchored =
                || has_anchors && overlay.caster.is_some_and(|it| actors.anchor(it, overlay.kind).is_some());
            let is_plain = matches!(overlay.form, OverlayForm::Upright) && !is_anchored();
            let Some((_, _, rows)) = groups.get_mut(group as usize).filter(|_| is_plain) else {
                set.others.push(index as u32);
                continue;
            };
            let IVec3 { x, y, z } = overlay.position;
            let floor = if z <= ground { z } else { self.floors.under(moment, overlay.position) };
            if floor >= hidden_from {
                continue;
            }
            let mut at = i32x4::from_array([x, y, z, overlay.started.min(latest) as i32]);
            if lag != 0 {
                let IVec3 { x: from_x, y: from_y, z: from_z } = overlay.previous;
                let back = i32x4::from_array([from_x, from_y, from_z, 0]) - at;
                at += (back * i32x4::from_array([lag, lag, lag, 0]) + i32x4::splat(128)) >> 8;
            }
            let height = at.to_array()[2] - floor;
            let spare = if height == 0 { spare } else { spare & i32x4::from_array([-1, -1, 0, 0]) | rise(height) };
            rows.push(bytemuck::cast((at * ROW_SCALE) | spare));
            (low, high, lowest_floor) = (low.min(at), high.max(at), lowest_floor.min(floor));
        }

        set.runs.clear();
        for (layer, page, rows) in groups.iter().filter(|group| !group.2.is_empty()) {
            set.runs.push(Run { layer: *layer, page: *page, start: set.rows.len(), count: rows.len() });
            set.rows.extend_from_slice(rows);
        }
        set.rows.resize(set.rows.len().max(1).next_multiple_of(ROWS_ACROSS), [0; 4]);
        set.count = set.runs.iter().map(|run| run.count).sum();
        let [min, max] = [low, high].map(|corner| IVec3::from_slice(&corner.to_array()).as_vec3());
        (set.feet, set.lowest_floor) = (Bounds { min, max }, lowest_floor as f32);
    }
}

/// A height over the floor, in its place in a row. A floor may be a little over the feet, so the steps start below them.
#[inline(always)]
fn rise(height: i32) -> i32x4 {
    i32x4::from_array([0, 0, (height / FLOOR_STEP + 64).clamp(0, SPARE), 0])
}

impl StandingSprites {
    /// Nothing for art that must be placed one by one.
    #[cold]
    fn add_look(
        &mut self,
        art: &Art,
        size: Option<u8>,
        timing: OverlayTiming,
        groups: &mut Vec<Group>,
    ) -> Option<Look> {
        let page = art.only_page.filter(|_| art.blend == Blend::Add && art.def.directions == 1)?;
        let row = Some(self.rows.len() as i32).filter(|&row| row < 1 << (2 * SPARE_BITS))?;
        self.rows.push([art.def.frames, art.def.anim_rate.into(), timing.divisor() as u32, 0]);
        self.has_lights |= art.def.radius.max(art.def.init_radius) > 0 && art.light != Vec3::ZERO;
        let offset = art.offset + Vec2::Y * size.map_or(0.0, |size| art.heights[usize::from(size)]);
        for frame in (0..art.def.frames).filter_map(|frame| art.frame(0, frame)) {
            let ([left, top, width, height], corner) = (frame.place.map(u32::from), frame.corner + offset);
            self.rows.push([corner.x.to_bits(), corner.y.to_bits(), left | top << 16, width | height << 16]);
            self.reach = self.reach.union(Rect { min: corner, max: corner + Vec2::new(width as f32, height as f32) });
        }
        let group = groups.iter().position(|group| (group.0, group.1) == (art.layer(), page)).unwrap_or_else(|| {
            groups.push((art.layer(), page, Vec::new()));
            groups.len() - 1
        });
        Some(Look { spare: i32x4::from_array([row & SPARE, row >> SPARE_BITS, 0, 0]) | rise(0), group: group as u32 })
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
