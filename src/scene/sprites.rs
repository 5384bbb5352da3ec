//! A frame's sprites: placed on the canvas, packed for the GPU, and grouped into as few draw calls as blending allows.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
use glam::{Mat2, Vec2, Vec3};

use super::camera::{Camera, Rect};
use super::mesh::Bounds;
use super::standing::{Run, StandingSprites};
use crate::math::Tick;
pub use crate::sync::views::effects::Blend;

/// Units in one step of [`SpriteRecord::stand`].
const STAND_STEP: f32 = 8.0;
/// Steps in 1, in [`SpriteRecord::axes`].
const AXIS_STEPS: f32 = 512.0;

/// In the order of drawing. Figures come between the first two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Behind,
    Front,
    Missiles,
}

/// One picture in an atlas page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub page: u16,
    /// Left, top, width and height in the page.
    pub place: [u16; 4],
    /// The top-left corner, in pixels from the point that the sprite stands on.
    pub corner: Vec2,
}

/// How and where to draw a frame.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub at: Vec3,
    /// The height of the floor that it is over. Nothing at or under that hides it.
    pub floor: f32,
    /// Pixels of art added to its position.
    pub offset: Vec2,
    /// Turns or stretches the art about `at`. Without it, the art is snapped to whole pixels.
    pub axes: Option<Mat2>,
    pub layer: Layer,
    pub blend: Blend,
    pub opacity: f32,
}

/// A sprite as `sprite.vert` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct SpriteRecord {
    /// The canvas pixel of the art's top-left corner.
    pub corner: [f32; 2],
    pub place: [u16; 4],
    pub axes: [i16; 4],
    /// Where it stands on its floor, in view coordinates.
    pub stand: [i16; 3],
    pub opacity: u8,
    /// 1 if each pixel of art covers whole pixels of the canvas.
    pub is_exact: u8,
}

/// A sprite for the perspective view, which has a place in the world.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// Its top-left corner and its two edges.
    pub corner: Vec3,
    pub across: Vec3,
    pub down: Vec3,
    pub page: u16,
    /// Left, top, width and height in the page.
    pub place: [u16; 4],
    /// How many units before its place it counts as being, when solids hide it.
    pub lead: f32,
}

/// A quad as `sprite.vert` reads it, in the room of a [`SpriteRecord`]. Places are from the camera's centre.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct QuadRecord {
    corner: [f32; 2],
    place: [u16; 4],
    edges: [[i16; 3]; 2],
    /// Both are in steps of two units.
    height: i16,
    opacity: u8,
    lead: u8,
}

#[derive(Clone, Copy, Debug)]
struct Ordered {
    nearness: i32,
    page: u16,
    blend: Blend,
    record: SpriteRecord,
}

#[derive(Debug, Default)]
struct LayerSprites {
    /// By page. Sums come out the same in any order.
    added: Vec<Vec<SpriteRecord>>,
    ordered: Vec<Ordered>,
}

impl LayerSprites {
    #[inline(always)]
    fn added_on(&mut self, page: usize) -> &mut Vec<SpriteRecord> {
        if self.added.len() <= page {
            self.added.resize_with(page + 1, Vec::new);
        }
        &mut self.added[page]
    }
}

/// Sprites that share a draw call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub layer: Layer,
    pub page: u16,
    pub blend: Blend,
    pub count: usize,
    /// Drawn with them, from the records that the GPU already has.
    pub standing: Option<Run>,
}

#[derive(Debug)]
pub struct Sprites {
    layers: [LayerSprites; 3],
    /// With the tick whose frames they show.
    pub standing: Option<(Rc<StandingSprites>, Tick)>,
    /// The pixels that they cover, in the isometric view.
    pub extent: Rect,
    pub lowest_floor: f32,
    pub count: usize,
    /// Whether all lie on whole pixels.
    pub are_exact: bool,
}

impl Default for Sprites {
    fn default() -> Self {
        Self {
            layers: Default::default(),
            standing: None,
            extent: Rect::EMPTY,
            lowest_floor: f32::MAX,
            count: 0,
            are_exact: true,
        }
    }
}

impl Sprites {
    pub fn clear(&mut self) {
        for layer in &mut self.layers {
            layer.added.iter_mut().for_each(Vec::clear);
            layer.ordered.clear();
        }
        *self = Self { layers: std::mem::take(&mut self.layers), ..Self::default() };
    }

    /// Adds a sprite, unless it is blank or off the canvas.
    #[inline(always)]
    pub fn add(&mut self, camera: &Camera, frame: &Frame, placement: &Placement) {
        let view = camera.view_of(placement.at);
        let (pixel, scale) = (camera.pixel_of_view(view), camera.scale());
        let size = Vec2::new(frame.place[2].into(), frame.place[3].into()) * scale;
        let (corner, covered, axes) = match placement.axes {
            None => {
                let corner = (pixel + 0.5).floor() + (frame.corner + placement.offset) * scale;
                (corner, Rect { min: corner, max: corner + size }, [AXIS_STEPS as i16, 0, 0, AXIS_STEPS as i16])
            }
            Some(axes) => {
                let corner = pixel + (axes * frame.corner + placement.offset) * scale;
                let covered = Rect::around(corner + axes * size / 2.0, axes.abs() * size / 2.0);
                (corner, covered, axes.to_cols_array().map(|part| (part * AXIS_STEPS).round() as i16))
            }
        };
        if size.x * size.y == 0.0 || !covered.overlaps(camera.canvas()) {
            return;
        }
        let stand = view.with_z(placement.floor - camera.center.z) / STAND_STEP;
        let record = SpriteRecord {
            corner: corner.into(),
            place: frame.place,
            axes,
            stand: [stand.x as i16, stand.y as i16, stand.z as i16],
            opacity: (placement.opacity * 255.0 + 0.5) as u8,
            is_exact: u8::from(placement.axes.is_none() && camera.keeps_pixels_whole()),
        };
        self.extent = self.extent.union(covered);
        if placement.floor < self.lowest_floor {
            self.lowest_floor = placement.floor;
        }
        self.are_exact &= record.is_exact == 1;
        let nearness = view.element_sum() as i32;
        self.push(placement.layer, Ordered { nearness, page: frame.page, blend: placement.blend, record });
    }

    /// Adds a quad, unless it is blank or out of view.
    pub fn add_quad(&mut self, camera: &Camera, quad: &Quad, layer: Layer, blend: Blend, opacity: f32) {
        let (middle, half) =
            (quad.corner + (quad.across + quad.down) / 2.0, (quad.across.abs() + quad.down.abs()) / 2.0);
        let (corner, most) = (quad.corner - camera.center, f32::from(i16::MAX));
        if quad.place[2].min(quad.place[3]) == 0
            || corner.z.abs() > 2.0 * most
            || !camera.sees(Bounds::around(middle, half))
        {
            return;
        }

        let record = bytemuck::cast(QuadRecord {
            corner: corner.truncate().into(),
            place: quad.place,
            edges: [quad.across, quad.down]
                .map(|edge| edge.clamp_length_max(most).round().to_array().map(|units| units as i16)),
            height: (corner.z / 2.0).round() as i16,
            opacity: (opacity * 255.0 + 0.5) as u8,
            lead: (quad.lead / 2.0) as u8,
        });
        self.are_exact = false;
        self.push(layer, Ordered { nearness: middle.dot(camera.axes().back) as i32, page: quad.page, blend, record });
    }

    #[inline(always)]
    fn push(&mut self, layer: Layer, sprite: Ordered) {
        let layer = &mut self.layers[layer as usize];
        self.count += 1;
        if sprite.blend == Blend::Add {
            layer.added_on(sprite.page.into()).push(sprite.record);
        } else {
            layer.ordered.push(sprite);
        }
    }

    /// Adds the whole set, unless it is all off the canvas.
    pub fn add_standing(&mut self, camera: &Camera, standing: &Rc<StandingSprites>, tick: Tick) {
        let covered = standing.extent(camera);
        if !covered.overlaps(camera.canvas()) {
            return;
        }
        self.extent = self.extent.union(covered);
        self.lowest_floor = self.lowest_floor.min(standing.lowest_floor);
        self.count += standing.count;
        self.are_exact &= camera.keeps_pixels_whole();
        for run in &standing.runs {
            self.layers[run.layer as usize].added_on(run.page.into());
        }
        self.standing = Some((standing.clone(), tick));
    }

    /// Puts the sprites that cover one another in order, from far to near.
    pub fn sort(&mut self) {
        for layer in &mut self.layers {
            layer.ordered.sort_by_key(|sprite| sprite.nearness);
        }
    }

    /// Hands over every record in the order of drawing, and gives the batches that they make.
    pub fn pack(&self, mut write: impl FnMut(&[SpriteRecord])) -> Vec<Batch> {
        let mut batches = Vec::new();
        let runs = self.standing.as_ref().map_or(&[][..], |(standing, _)| &standing.runs);
        for (layer, sprites) in [Layer::Behind, Layer::Front, Layer::Missiles].into_iter().zip(&self.layers) {
            for run in sprites.ordered.chunk_by(|a, b| (a.page, a.blend) == (b.page, b.blend)) {
                run.iter().for_each(|sprite| write(&[sprite.record]));
                batches.push(Batch { layer, page: run[0].page, blend: run[0].blend, count: run.len(), standing: None });
            }
            for (page, records) in (0..).zip(&sprites.added) {
                let standing = runs.iter().copied().find(|run| (run.layer, run.page) == (layer, page));
                if standing.is_some() || !records.is_empty() {
                    write(records);
                    batches.push(Batch { layer, page, blend: Blend::Add, count: records.len(), standing });
                }
            }
        }
        batches
    }
}
