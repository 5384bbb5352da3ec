//! Overlays, missiles and areas, with all that a renderer needs to draw them.

use std::f32::consts::{FRAC_PI_4, TAU};

use glam::Vec2;
use serde::Serialize;
use tsify::Tsify;

use crate::content::overlay::{OverlayDef, file_order};
use crate::math::{CELL, Heading, in_cells};
use crate::sim::{ActorId, Area, Missile, Overlay, OverlayForm, OverlayId, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Blend {
    Add,
    #[serde(rename = "normal")]
    Cover,
    Multiply,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct OverlayInfo<'a> {
    id: OverlayId,
    overlay_name: &'a str,
    caster_id: Option<ActorId>,
    x: f64,
    y: f64,
    z: f64,
    frame: u32,
    max_frames: u32,
    anim_rate: u16,
    pre_draw: bool,
    trans: u8,
    /// In subtiles.
    light_radius: u8,
    light_color: [u8; 3],
    /// An overlay is removed at the end of the tick on which it expires, so between ticks this is false.
    expired: bool,
    /// A vector of length 1.
    facing: [f64; 2],
    /// Which of its art's directions shows that.
    direction: u32,
    blend: Blend,
    opacity: f32,
    /// Pixels to add to its sprite's place: right and down.
    offset: [i32; 2],
    #[tsify(type = "\"upright\" | \"flat\" | \"beam\"")]
    form: &'static str,
    /// How far above `z` a flat one lies, in cells.
    height: f64,
    /// A beam's far end.
    to: Option<[f64; 3]>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct MissileInfo<'a> {
    id: u32,
    missile: &'a str,
    owner: ActorId,
    x: f64,
    y: f64,
    z: f64,
    /// In cells a tick.
    velocity: [f64; 3],
    /// Its heading over the ground, as a vector of length 1.
    facing: [f64; 2],
    /// Whether its sprite, which flies to the right, should be turned along its flight.
    turns: bool,
    /// Its art. The fields below are as an overlay's.
    overlay_name: Option<&'a str>,
    frame: u32,
    direction: u32,
    blend: Blend,
    opacity: f32,
    offset: [i32; 2],
    light_radius: u8,
    light_color: [u8; 3],
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct AreaInfo<'a> {
    area: &'a str,
    owner: ActorId,
    x: f64,
    y: f64,
    z: f64,
    /// A vector of length 1.
    facing: [f64; 2],
    /// Ticks since the one on which it was laid.
    age: u32,
    /// The age at which it ends.
    ticks: u16,
    /// The overlay that loops while it lasts.
    overlay_id: Option<OverlayId>,
    /// The corners of the ground that it acts on now. None if it has no shape.
    outline: Vec<[f64; 2]>,
}

impl Blend {
    /// With the opacity.
    pub fn of(def: &OverlayDef) -> (Self, f32) {
        match def.trans {
            0..=2 => (Self::Cover, f32::from(def.trans + 1) / 4.0),
            // 6 brightens through the palette, and adding is the nearest thing to that.
            3 | 6 => (Self::Add, 1.0),
            4 => (Self::Multiply, 1.0),
            _ => (Self::Cover, 1.0),
        }
    }
}

impl<'a> OverlayInfo<'a> {
    /// `rotor` is the cosine and sine of the view's turn.
    pub fn new(world: &'a World, overlay: &Overlay, rotor: Vec2) -> Self {
        let (state, overlays) = (world.state(), &world.content().overlays);
        let (def, [x, y, z]) = (&overlays[overlay.kind], overlay.position.to_array().map(in_cells));
        let (blend, opacity) = Blend::of(def);
        let (form, height, to) = match overlay.form {
            OverlayForm::Upright => ("upright", 0, None),
            OverlayForm::Flat { height } => ("flat", height, None),
            OverlayForm::Beam { to } => ("beam", 0, Some(to.to_array().map(in_cells))),
        };
        let is_worn = overlay.caster.is_some() && overlay.form == OverlayForm::Upright;
        let lower = if is_worn { def.heights[overlay.size as usize] } else { 0 };
        Self {
            id: overlay.id,
            overlay_name: overlays.name(overlay.kind),
            caster_id: overlay.caster,
            x,
            y,
            z,
            frame: overlay.frame(def, state.overlay_timing, state.tick),
            max_frames: def.frames,
            anim_rate: def.anim_rate,
            pre_draw: def.pre_draw,
            trans: def.trans,
            light_radius: overlay.light_radius(def, state.tick),
            light_color: def.color,
            expired: overlay.ends.is_some_and(|end| end < state.tick),
            facing: vector(overlay.facing),
            direction: direction_seen(def, overlay.facing, rotor),
            blend,
            opacity,
            offset: [def.offset[0], def.offset[1].saturating_add(lower)],
            form,
            height: in_cells(height),
            to,
        }
    }
}

impl<'a> MissileInfo<'a> {
    pub fn new(world: &'a World, missile: &Missile, rotor: Vec2) -> Self {
        let (content, [x, y, z]) = (&**world.content(), missile.position.to_array().map(in_cells));
        let (def, blank) = (&content.missiles[missile.kind], OverlayDef { frames: 1, directions: 1, ..<_>::default() });
        let art = def.overlay.map_or(&blank, |overlay| &content.overlays[overlay]);
        let (blend, opacity) = Blend::of(art);
        Self {
            id: missile.id,
            missile: content.missiles.name(missile.kind),
            owner: missile.owner(),
            x,
            y,
            z,
            velocity: missile.velocity.to_array().map(in_cells),
            facing: vector(missile.facing()),
            turns: def.turns && art.directions == 1,
            overlay_name: def.overlay.map(|overlay| content.overlays.name(overlay)),
            frame: missile.frame(art, world.state()),
            direction: direction_seen(art, missile.facing(), rotor),
            blend,
            opacity,
            offset: art.offset,
            light_radius: art.radius,
            light_color: art.color,
        }
    }
}

impl<'a> AreaInfo<'a> {
    pub fn new(world: &'a World, area: &Area) -> Self {
        let (content, state) = (&**world.content(), world.state());
        let [x, y, z] = area.position.to_array().map(in_cells);
        Self {
            area: content.areas.name(area.kind),
            owner: area.owner(),
            x,
            y,
            z,
            facing: vector(area.heading),
            age: area.age(state),
            ticks: content.areas[area.kind].ticks,
            overlay_id: area.overlay,
            outline: area.outline(content, state).iter().map(|corner| corner.to_array().map(in_cells)).collect(),
        }
    }
}

fn vector(heading: Heading) -> [f64; 2] {
    heading.times(CELL).to_array().map(in_cells)
}

fn direction_seen(def: &OverlayDef, heading: Heading, rotor: Vec2) -> u32 {
    direction_of(def.directions, rotor.rotate(heading.times(1 << 14).as_vec2()))
}

/// Which of a file's `count` directions shows a heading, given in view coordinates.
pub fn direction_of(count: u32, heading: Vec2) -> u32 {
    // In 64ths of a turn, clockwise from straight down the screen.
    let facing = (((heading.to_angle() - FRAC_PI_4) / TAU * 64.0).round() as i32).rem_euclid(64) as u32;
    file_order((facing * count + 32) / 64 % count, count)
}
