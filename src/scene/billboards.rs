//! Sets an overlay's art in the world for the perspective view. The art was drawn for the isometric one.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, Vec3};

use super::atlas::Art;
use super::camera::{ART_PIXEL, Axes};
use super::draws::Draws;
use super::effect::{BEAM_PIXELS, Effect, Stance};
use super::moment::direction;
use super::sprites::{Layer, Quad};

/// How many units before its place a quad counts as being: one that must cover the figure which it is on, and one
/// that must only clear the floor which it lies on.
const OVER_FIGURE: f32 = 360.0;
const OVER_FLOOR: f32 = 200.0;
/// Art whose point is nearer than this to its floor stands on it.
const GROUNDED: f32 = 100.0;

pub fn add(effect: &Effect, art: &Art, draws: &mut Draws) {
    let (camera, heading) = (draws.camera, direction(effect.heading));
    let (axes @ Axes { right, up, back }, to_eye) = (camera.axes(), camera.eye() - effect.at);
    // Directions are counted as the isometric view sees them, which is from +x and +y.
    let seen_from = to_eye.truncate().normalize_or(-axes.ahead().truncate());
    let rotor = Vec2::splat(FRAC_1_SQRT_2).rotate(seen_from.with_y(-seen_from.y));
    let side = if art.def.directions == 1 { 0 } else { art.direction_of(rotor.rotate(heading)) };
    let Some(frame) = art.frame(side, effect.frame) else { return };

    let layer = if matches!(effect.stance, Stance::Flying { .. }) { Layer::Missiles } else { art.layer() };
    let (mut corner, rows) = (frame.corner + art.offset, frame.place[3]);
    let mut add = |corner: Vec2, rows: [u16; 2], across: Vec3, down: Vec3, lead: f32| {
        let [left, top, width, _] = frame.place;
        let quad = Quad {
            corner: effect.at + (across * corner.x + down * (corner.y + f32::from(rows[0]))) * ART_PIXEL,
            across: across * f32::from(width) * ART_PIXEL,
            down: down * f32::from(rows[1] - rows[0]) * ART_PIXEL,
            page: frame.page,
            place: [left, top + rows[0], width, rows[1] - rows[0]],
            lead,
        };
        draws.sprites.add_quad(&camera, &quad, layer, art.blend, art.opacity);
    };
    match effect.stance {
        Stance::Flat => add(corner, [0, rows], heading.extend(0.0), heading.perp().extend(0.0), OVER_FLOOR),
        Stance::Beam { to } => {
            let span = to - effect.at;
            add(corner, [0, rows], span / (BEAM_PIXELS * ART_PIXEL), to_eye.cross(span).normalize_or(-up), OVER_FLOOR);
        }
        Stance::Flying { along } => {
            let on_screen = |point: Vec3| camera.pixel_of(point);
            let along = along.filter(|_| art.def.directions == 1);
            let way = along.and_then(|along| (on_screen(effect.at + along) - on_screen(effect.at)).try_normalize());
            let [across, down] = [Vec2::X, Vec2::Y].map(|axis| way.unwrap_or(Vec2::X).rotate(axis));
            add(corner, [0, rows], right * across.x - up * across.y, right * down.x - up * down.y, OVER_FLOOR);
        }
        Stance::Upright { size } => {
            corner.y += size.map_or(0.0, |size| art.heights[size]);
            let lead = if layer == Layer::Behind { 0.0 } else { OVER_FIGURE };
            if effect.at.z - effect.floor > GROUNDED {
                add(corner, [0, rows], right, -up, lead);
            } else if art.is_ground_mark {
                add(corner, [0, rows], right, axes.ahead() * -2.0, OVER_FLOOR);
            } else {
                // It is folded at its feet. Above them it stands upright, so that it leans into no wall behind, and
                // below them it lies on the floor, as the front of a ring does.
                let fold = (-corner.y).clamp(0.0, rows.into()) as u16;
                add(corner, [0, fold], right, -up - back * (back.z / up.z.max(0.01)).clamp(-1.0, 1.0), lead);
                add(corner, [fold, rows], right, axes.ahead() / -back.z.max(0.5), lead.max(OVER_FLOOR));
            }
        }
    }
}
