//! Shows the world's overlays and missiles as sprites and lights.

use super::actors::Actors;
use super::atlas::Atlas;
use super::draws::{Draws, MAX_LIGHTS};
use super::effect::{Effect, Stance};
use super::moment::Moment;
use super::standing::{Standing, standing_page};
use crate::sim::OverlayForm;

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
    let standing = draws.camera.perspective.is_none().then(|| standing.at(moment, atlas, hidden_from));
    if let Some(standing) = standing {
        draws.sprites.add_standing(&draws.camera, standing, state.tick.saturating_sub(1));
    }
    let wants_light = |draws: &Draws| draws.has_solids() && draws.lights.len() < MAX_LIGHTS;
    let mut left_to_place = state.overlays.len() - standing.map_or(0, |standing| standing.count);
    for overlay in &state.overlays {
        if left_to_place == 0 && !wants_light(draws) {
            break;
        }
        let Some(art) = atlas.art(overlay.kind) else { continue };
        let is_standing = standing.is_some() && standing_page(overlay, art).is_some();
        if is_standing && !wants_light(draws) {
            continue;
        }
        left_to_place -= usize::from(!is_standing);
        let floor = moment.floor_under(overlay.position);
        if floor >= hidden_from {
            continue;
        }
        let mut at = moment.place(overlay.previous, overlay.position);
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
        let effect = Effect {
            frame: overlay.frame(&art.def, state.overlay_timing, state.tick),
            at,
            floor,
            heading: overlay.facing,
            stance,
            light_radius: overlay.light_radius(&art.def, state.tick).into(),
        };
        if is_standing { effect.shine(art, draws) } else { effect.draw(art, draws) }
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
