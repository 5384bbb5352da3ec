//! Lays a frame's draw lists out for the GPU: the uniform block, the records, and what is in view.

use glam::{Vec2, Vec4};

use super::lights::LightArea;
use super::records::{Records, Span};
use crate::content::level::Cover;
use crate::scene::camera::{PIXELS_PER_UNIT, Rect};
use crate::scene::draws::{Draws, FigureBatch, Ground, MeshDraw, rgb};
use crate::scene::sprites::{Batch, SpriteRecord};
use crate::scene::textures::turf_width;

/// The height of wall, in units, under which art that reaches below its feet could show.
const WALL_FOOT: f32 = 900.0;

/// One frame, ready to draw.
pub struct Frame<'a> {
    pub draws: &'a Draws,
    /// The meshes in view.
    pub scenery: Vec<&'a MeshDraw>,
    /// Those of them that may hide a sprite.
    pub covers: Vec<&'a MeshDraw>,
    /// The pixels at which sprites ask what hides them.
    pub covered: Rect,
    pub figure_batches: Vec<(&'a FigureBatch, Span)>,
    pub sprites: Vec<(Batch, Span)>,
    pub shadows: Span,
    pub lights: Span,
    pub light_area: Option<LightArea>,
    pub lines: Span,
}

impl<'a> Frame<'a> {
    pub fn new(draws: &'a Draws, can_light: bool, records: &mut Records) -> Self {
        records.clear();
        let mut covered = draws.sprites.extent;
        covered.min.y -= WALL_FOOT * PIXELS_PER_UNIT.z * draws.camera.scale() + 1.0;
        let (mut scenery, mut covers) = (Vec::new(), Vec::new());
        for draw in &draws.meshes {
            let bounds = draw.mesh.bounds.transformed(&draw.transform);
            let rect = draws.camera.rect_of(bounds);
            if rect.overlaps(draws.camera.canvas()) {
                scenery.push(draw);
                let is_in_the_way = bounds.max.z > draws.sprites.lowest_floor && rect.overlaps(covered);
                covers.extend((is_in_the_way && draw.finish.opacity >= 1.0).then_some(draw));
            }
        }
        let shadows =
            draws.shadows.iter().map(|shadow| [shadow.at.extend(shadow.radius), Vec4::splat(shadow.darkness)]);
        let lights = draws.lights.iter().map(|light| [light.at.extend(light.radius), light.color.extend(0.0)]);
        let lines =
            draws.lines.iter().map(|line| [line.ends[0], line.ends[1], rgb(line.color)].map(|row| row.extend(0.0)));
        Self {
            draws,
            scenery,
            covers,
            covered,
            figure_batches: write_crowds(draws, records),
            sprites: write_sprites(draws, records),
            shadows: records.write_each(shadows),
            lights: records.write_each(lights),
            light_area: LightArea::of(draws).filter(|_| can_light),
            lines: records.write_each(lines),
        }
    }

    /// The `Frame` block of `common.glsl`.
    pub fn uniforms(&self) -> [[f32; 4]; 13] {
        let Draws { camera, daylight, ground, .. } = self.draws;
        let [grass, soil, rock, deep, shallow, sky] = ground.as_ref().map_or([Vec4::ZERO; 6], ground_uniforms);
        [
            camera.center.extend(camera.scale()),
            Vec4::from((camera.rotor(), camera.middle())),
            PIXELS_PER_UNIT.extend(camera.pixel_ratio),
            Vec4::from((Vec2::new(2.0, -2.0) / camera.size.as_vec2(), WALL_FOOT, self.draws.glare())),
            daylight.ambient.extend(0.0),
            daylight.sun.extend(0.0),
            self.light_area.map_or(Vec4::ZERO, LightArea::uniform),
            grass,
            soil,
            rock,
            deep,
            shallow,
            sky,
        ]
        .map(Into::into)
    }

    /// The part of a rectangle that is on the canvas, with y up as GL has it.
    pub fn scissor_for(&self, rect: Rect) -> Rect {
        let canvas = self.draws.camera.canvas();
        let Rect { min, max } = rect.intersection(canvas);
        Rect { min: min.with_y(canvas.max.y - max.y), max: max.with_y(canvas.max.y - min.y) }
    }
}

fn ground_uniforms(ground: &Ground) -> [Vec4; 6] {
    // Land has roads and shores to show its soil, and paving is seldom broken.
    let seldom = if ground.cover == Cover::Paving {
        10.0
    } else if ground.is_land {
        9.2
    } else {
        7.9
    };
    [
        ground.colors[0].extend(turf_width(ground.cover)),
        ground.colors[1].extend(seldom),
        ground.rock.extend(f32::from(ground.liquid as u8)),
        ground.waters[0].extend(ground.ripple),
        // As one number, which is 0 for none.
        ground.waters[1]
            .extend(ground.plaza.map_or(0, |[red, green, blue]| 1 + u32::from_le_bytes([red, green, blue, 0])) as f32),
        ground.sky.extend(0.0),
    ]
}

fn write_crowds<'a>(draws: &'a Draws, records: &mut Records) -> Vec<(&'a FigureBatch, Span)> {
    let write = |batch: &'a FigureBatch| {
        let span = Span { start: records.end(), rows_each: batch.rows.len() / batch.count, count: batch.count };
        records.write(&batch.rows);
        (batch, span)
    };
    draws.figure_batches.iter().filter(|batch| batch.count > 0).map(write).collect()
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
