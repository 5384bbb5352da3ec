//! Lays a frame's draw lists out for the GPU: the records, what is in view, and what each pass is to do.

use glam::{UVec2, Vec3, Vec4};

use super::cascades::Cascades;
use super::lights::Lights;
use super::programs::{Define, Shader, Source};
use super::records::{Records, Span};
use crate::scene::camera::{PIXELS_PER_UNIT, Rect};
use crate::scene::draws::{Draws, FigureBatch, MeshDraw, rgb};
use crate::scene::quality::Quality;
use crate::scene::sprites::{Batch, SpriteRecord};

/// The height of wall, in units, under which art that reaches below its feet could show.
pub const WALL_FOOT: f32 = 900.0;
/// By quality, the most pixels to a CSS pixel that a level is drawn with.
const PIXEL_RATIOS: [f32; 3] = [1.0, 1.5, 2.0];

/// One frame, ready to draw.
pub struct Frame<'a> {
    pub draws: &'a Draws,
    /// The meshes in view.
    pub scenery: Vec<&'a MeshDraw>,
    /// Those of them that may hide a sprite, in the isometric view.
    pub covers: Vec<&'a MeshDraw>,
    /// The pixels at which sprites ask what hides them.
    pub covered: Rect,
    pub figure_batches: Vec<(&'a FigureBatch, Span)>,
    pub sprites: Vec<(Batch, Span)>,
    pub blobs: Span,
    pub lights: Lights,
    /// Only a level has shadows.
    pub cascades: Option<Cascades>,
    pub lines: Span,
    /// The size at which solids are drawn.
    pub stage_size: UVec2,
}

impl<'a> Frame<'a> {
    pub fn new(draws: &'a Draws, can_draw_to_floats: bool, records: &mut Records) -> Self {
        records.clear();
        let (camera, mut covered) = (&draws.camera, draws.sprites.extent);
        covered.min.y -= WALL_FOOT * PIXELS_PER_UNIT.z * camera.scale() + 1.0;
        let (mut scenery, mut covers) = (Vec::new(), Vec::new());
        for draw in &draws.meshes {
            let bounds = draw.mesh.bounds.transformed(&draw.transform);
            if camera.sees(bounds) {
                scenery.push(draw);
                let is_in_the_way =
                    bounds.max.z > draws.sprites.lowest_floor && camera.rect_of(bounds).overlaps(covered);
                covers.extend((is_in_the_way && draw.finish.opacity >= 1.0).then_some(draw));
            }
        }
        // Where figures cast true shadows, a blob only darkens their feet.
        let darkness = if draws.quality == Quality::Low { 1.0 } else { 0.55 };
        let blobs = draws.shadows.iter().map(|it| [it.at.extend(it.radius), Vec4::splat(it.darkness * darkness)]);
        let lines =
            draws.lines.iter().map(|line| [line.ends[0], line.ends[1], rgb(line.color)].map(|row| row.extend(0.0)));
        let scale =
            (PIXEL_RATIOS[draws.quality as usize] / camera.pixel_ratio).min(1.0) * draws.resolution.unwrap_or(1.0);
        let scale = if draws.ground.is_some() { scale } else { 1.0 };
        Self {
            draws,
            scenery,
            covers,
            covered,
            sprites: write_sprites(draws, records),
            blobs: records.write_each(blobs),
            lights: Lights::new(draws, can_draw_to_floats, records),
            cascades: Cascades::of(draws),
            lines: records.write_each(lines),
            // Last, since they take all the rows that are left.
            figure_batches: write_crowds(draws, records),
            stage_size: (camera.size.as_vec2() * scale).round().as_uvec2().max(UVec2::ONE),
        }
    }

    pub fn is_in_perspective(&self) -> bool {
        self.draws.camera.perspective.is_some()
    }

    /// Whether corners are darkened, and bright things bloom.
    pub fn has_effects(&self) -> bool {
        self.draws.ground.is_some() && self.draws.quality > Quality::Low
    }

    /// A shader of lit surfaces, as this frame needs it.
    pub fn lit(&self, source: Source) -> Shader {
        // Above low, a first spell must not wait for a shader.
        let (lights, has_effects) = (&self.lights, self.has_effects());
        source
            .with(Define::Perspective, self.is_in_perspective())
            .with(Define::Shadows, self.cascades.is_some())
            .with(Define::Medium, has_effects)
            .with(Define::High, has_effects && self.draws.quality == Quality::High)
            .with(Define::Probes, has_effects || lights.grid.is_some())
            .with(Define::Traced, has_effects || !lights.traced.is_empty())
    }

    /// The part of a rectangle that is on the canvas, with y up as GL has it.
    pub fn scissor_for(&self, rect: Rect) -> Rect {
        let canvas = self.draws.camera.canvas();
        let Rect { min, max } = rect.intersection(canvas);
        Rect { min: min.with_y(canvas.max.y - max.y), max: max.with_y(canvas.max.y - min.y) }
    }
}

/// Where the figures do not all fit, the largest batches keep only those nearest the view's centre.
fn write_crowds<'a>(draws: &'a Draws, records: &mut Records) -> Vec<(&'a FigureBatch, Span)> {
    let batches: Vec<_> = draws.figure_batches.iter().filter(|batch| batch.count > 0).collect();
    let share = fair_share(batches.iter().map(|batch| batch.rows.len()).collect(), records.free());
    let write = |batch: &'a FigureBatch| {
        let rows_each = batch.rows.len() / batch.count;
        let span = Span { start: records.end(), rows_each, count: batch.count.min(share / rows_each) };
        if span.count == batch.count {
            records.write(&batch.rows);
        } else {
            let mut figures: Vec<_> = batch.rows.chunks(rows_each).collect();
            figures.sort_by_key(|rows| {
                let at = Vec3::new(rows[2][3], rows[3][3], rows[4][3]);
                at.distance_squared(draws.camera.center).to_bits()
            });
            figures[..span.count].iter().for_each(|rows| records.write(rows));
        }
        (batch, span)
    };
    batches.into_iter().map(write).filter(|(_, span)| span.count > 0).collect()
}

/// The most that each of `sizes` may take for all to fit in `free`.
fn fair_share(mut sizes: Vec<usize>, mut free: usize) -> usize {
    if sizes.iter().sum::<usize>() <= free {
        return free;
    }
    sizes.sort_unstable();
    let mut left = sizes.len();
    for size in sizes {
        if size > free / left {
            break;
        }
        (free, left) = (free - size, left - 1);
    }
    free / left
}

fn write_sprites(draws: &Draws, records: &mut Records) -> Vec<(Batch, Span)> {
    let rows_each = size_of::<SpriteRecord>() / size_of::<Vec4>();
    let mut start = records.end();
    let with_span = |batch: Batch| {
        let span = Span { start, rows_each, count: batch.count };
        start += rows_each * batch.count;
        (batch, span)
    };
    draws.sprites.pack(|sprites| records.write(sprites)).into_iter().map(with_span).collect()
}
