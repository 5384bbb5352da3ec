//! Shows the world's overlays and missiles as sprites and lights.

use super::actors::Actors;
use super::atlas::{Art, Atlas};
use super::draws::{Draws, MAX_LIGHTS};
use super::effect::{Effect, Stance};
use super::moment::Moment;
use super::standing::{FEWEST, Standing};
use crate::sim::{Overlay, OverlayForm};

/// Leaves out those whose floor is at or above `hidden_from`.
pub fn draw_overlays(
    moment: Moment,
    atlas: &Atlas,
    standing: &mut Standing,
    actors: &Actors,
    hidden_from: f32,
    draws: &mut Draws,
) {
    let state = moment.world.state();
    let show = |overlay: &Overlay, is_only_light: bool, draws: &mut Draws| {
        let Some(art) = atlas.art(overlay.kind) else { return };
        let effect = effect_of(moment, overlay, art, actors);
        match (effect.floor < hidden_from, is_only_light) {
            (true, true) => effect.shine(art, draws),
            (true, false) => effect.draw(art, draws),
            (false, _) => {}
        }
    };
    if draws.camera.perspective.is_some() || state.overlays.len() < FEWEST {
        return state.overlays.iter().for_each(|overlay| show(overlay, false, draws));
    }
    let standing = standing.at(moment, atlas, actors, hidden_from);
    draws.sprites.add_standing(&draws.camera, standing, state.tick.saturating_sub(1));
    standing.others.iter().for_each(|&index| show(&state.overlays[index as usize], false, draws));
    if !standing.has_lights || !draws.has_solids() {
        return;
    }
    let mut others = standing.others.iter().peekable();
    for (index, overlay) in (0..).zip(state.overlays.iter()) {
        if draws.lights.len() >= MAX_LIGHTS {
            break;
        } else if others.next_if_eq(&&index).is_none() {
            show(overlay, true, draws);
        }
    }
}

#[inline(always)]
fn effect_of(moment: Moment, overlay: &Overlay, art: &Art, actors: &Actors) -> Effect {
    let (state, mut at) = (moment.world.state(), moment.place(overlay.previous, overlay.position));
    let stance = match overlay.form {
        OverlayForm::Upright => {
            let anchor = overlay.caster.and_then(|caster| actors.anchor(caster, overlay.kind));
            at = anchor.unwrap_or(at);
            Stance::Upright { size: overlay.caster.filter(|_| anchor.is_none()).map(|_| overlay.size as usize) }
        }
        OverlayForm::Flat { height } => {
            at.z += height as f32;
            Stance::Flat
        }
        OverlayForm::Beam { to } => Stance::Beam { to: to.as_vec3() },
    };
    Effect {
        frame: overlay.frame(&art.def, state.overlay_timing, state.tick),
        at,
        floor: moment.floor_under(overlay.position),
        heading: overlay.facing,
        stance,
        light_radius: overlay.light_radius(&art.def, state.tick).into(),
    }
}

pub fn draw_missiles(moment: Moment, atlas: &Atlas, draws: &mut Draws) {
    let (state, content) = (moment.world.state(), moment.world.content());
    for missile in &state.missiles {
        let def = &content.missiles[missile.kind];
        let Some(art) = def.overlay.and_then(|overlay| atlas.art(overlay)) else { continue };
        let velocity = missile.velocity.as_vec3();
        let effect = Effect {
            frame: missile.frame(&art.def, state),
            at: moment.place(missile.previous, missile.position),
            floor: moment.floor_under(missile.position),
            heading: missile.facing(),
            stance: Stance::Flying { along: def.turns.then_some(velocity) },
            light_radius: art.def.radius.into(),
        };
        effect.draw(art, draws);
    }
}
