//! The `Frame` block of `common.glsl`, which says what each row is.

use glam::{Vec2, Vec4};

use super::cascades::Cascade;
use super::frame::{Frame, WALL_FOOT};
use super::lights::MAX_TRACED;
use crate::content::level::Cover;
use crate::scene::camera::PIXELS_PER_UNIT;
use crate::scene::draws::{Draws, Ground};
use crate::scene::textures::turf_width;

pub fn of(frame: &Frame) -> Vec<[f32; 4]> {
    let Frame { draws: Draws { camera, daylight, ground, .. }, cascades, lights, .. } = frame;
    let (axes, [zenith, horizon, glow]) = (camera.axes(), daylight.sky);
    let cascades = cascades.as_ref().map(|it| [Some(it.near), it.far, it.sky]).unwrap_or_default();
    let [near, far, _] = cascades.map(|cascade| cascade.map_or(0.0, |it| it.texel));
    let mut rows = Vec::with_capacity(40 + 2 * MAX_TRACED);
    rows.extend(camera.view_projection());
    rows.extend([
        camera.center.extend(camera.scale()),
        (camera.eye() - camera.center).extend(camera.perspective.map_or(0.0, |it| it.near)),
        axes.right.extend(camera.focal_length()),
        axes.up.extend(camera.pixel_ratio),
        axes.back.extend(f32::from(frame.has_effects())),
        Vec4::from((camera.rotor(), PIXELS_PER_UNIT.z * camera.scale(), WALL_FOOT)),
        Vec4::from((Vec2::new(2.0, -2.0) / camera.size.as_vec2(), frame.draws.glare(), 0.0)),
        daylight.ambient.extend(f32::from(daylight.is_indoors)),
        daylight.sun.extend(frame.draws.follows_hero.into()),
        daylight.to_sun.extend(daylight.stars),
        zenith.extend(1.0 / daylight.visibility),
        horizon.extend(0.0),
        glow.extend(0.0),
        Vec4::new(near, far, cascades[0].map_or(0.0, |it| 1.0 / it.size as f32), 0.0),
    ]);
    rows.extend(cascades.into_iter().flat_map(|it| it.map_or([Vec4::ZERO; 3], |it: Cascade| it.rows(camera.center))));
    rows.extend([
        lights.grid.map_or(Vec4::ZERO, |grid| (grid.corner - camera.center).extend(grid.spacing)),
        Vec4::new(lights.grid.map_or(0.0, |grid| grid.slices as f32), lights.traced.len() as f32, 0.0, 0.0),
        lights.grid.map_or(Vec4::ZERO, |grid| {
            Vec4::from(((grid.lit.center() - camera.center).truncate(), grid.lit.size().truncate() / 2.0))
        }),
    ]);
    rows.extend(ground.as_ref().map_or([Vec4::ZERO; 6], ground_rows));
    rows.extend((0..MAX_TRACED).flat_map(|index| lights.traced.get(index).copied().unwrap_or_default()));
    rows.into_iter().map(Into::into).collect()
}

fn ground_rows(ground: &Ground) -> [Vec4; 6] {
    // Land has roads and shores to show its soil, and paving is seldom broken.
    let seldom = if ground.cover == Cover::Paving {
        10.0
    } else if ground.is_land {
        9.2
    } else {
        7.9
    };
    // As one number, which is 0 for none.
    let runes = ground.plaza.map_or(0, |[red, green, blue]| 1 + u32::from_le_bytes([red, green, blue, 0]));
    [
        ground.colors[0].extend(turf_width(ground.cover)),
        ground.colors[1].extend(seldom),
        ground.rock.extend(f32::from(ground.liquid as u8)),
        ground.waters[0].extend(ground.ripple),
        ground.waters[1].extend(runes as f32),
        ground.sky.extend(0.0),
    ]
}
