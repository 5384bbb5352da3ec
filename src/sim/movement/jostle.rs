//! Keeps bodies from passing through and piling on one another.

use super::Movement;
use crate::content::actor::ActorDef;
use crate::content::label::{ARMOUR, INVULNERABLE, OBJECTIVE};
use crate::math::{Heading, IVec2, length, length_squared};
use crate::sim::Actor;

/// In a crush an actor gives way to this many neighbours, which bounds the cost of a pile.
const MAX_NEIGHBOURS: u32 = 8;
/// How many it looks at to find them.
const MAX_LOOKS: u32 = 96;
/// The most units a tick by which neighbours move an actor.
const MAX_NUDGE: i32 = 60;
/// Bodies may overlap by this much, so that a crowd comes to rest.
const SLACK: i32 = 24;

impl Movement<'_> {
    /// Monsters give way to everyone; others only to the enemies and the objectives that they walk into.
    pub(super) fn among_others(&self, index: usize, def: &ActorDef, mut velocity: IVec2) -> IVec2 {
        let actor = &self.actors[index];
        let is_monster = def.brain.is_some() && def.locomotion.run > 0;
        // An armoured blow lands where its wind-up said it would.
        let yields = is_monster && !(actor.action.is_some() && actor.has_tag(self.content, ARMOUR));
        if (!yields && velocity == IVec2::ZERO) || actor.is_dead() || actor.has_tag(self.content, INVULNERABLE) {
            return velocity;
        }
        let (mut nudge, mut neighbours, mut looks, speed) = (IVec2::ZERO, 0, 0, length(velocity));
        self.actor_index.near(actor.position.truncate(), def.body.radius + speed, |other| {
            looks += 1;
            let (offset, touch) = (actor.position - other.position, def.body.radius + other.body.radius);
            let reach = if speed == 0 { touch - SLACK } else { touch + speed };
            if length_squared(offset.truncate()) < i64::from(reach).pow(2)
                && other.index != index
                && (yields
                    || other.team != actor.team
                    || self.actors[other.index].has_lasting_tag(self.content, OBJECTIVE))
                && (-def.body.height..other.body.height).contains(&offset.z)
                && !self.is_trap(&self.actors[other.index])
                && !(yields && goes_first(actor, &self.actors[other.index], offset.truncate()))
            {
                // Two on one spot part along a line that their ids choose.
                let spun = || Heading::X.turned((actor.id.0 % 360 * 137) as i32);
                let away = Heading::of(offset.truncate()).unwrap_or_else(spun);
                let gap = away.along(offset.truncate()) - touch;
                let closing = -away.along(velocity) - gap.max(0);
                let passes_by = || {
                    gap > 0
                        && Heading::of(velocity).is_none_or(|way| way.along(offset.truncate().perp()).abs() >= touch)
                };
                // Routes know of no actors, so one that only follows orders would stand at a tree on its way for ever.
                let is_led_through = def.brain.is_none()
                    && actor.order.is_some()
                    && self.actors[other.index].resource.is_some()
                    && (gap < -SLACK || closing > speed * 3 / 4);
                if closing > 0 && !passes_by() && !is_led_through {
                    velocity += away.times(closing);
                }
                if gap < -SLACK {
                    neighbours += 1;
                    nudge += away.times((1 - gap) / 2);
                }
            }
            neighbours < MAX_NEIGHBOURS && looks < MAX_LOOKS
        });
        if !yields || nudge == IVec2::ZERO {
            return velocity;
        }
        velocity + Heading::of(nudge).map_or(nudge, |way| way.times(length(nudge).min(MAX_NUDGE)))
    }

    /// A piece's actor that no blow can touch is walked through.
    fn is_trap(&self, actor: &Actor) -> bool {
        actor.piece.is_some() && actor.has_lasting_tag(self.content, INVULNERABLE)
    }
}

/// A walker is not shoved aside by friends behind it, and of two who meet the elder shoulders through.
/// Otherwise they would wedge in a doorway for ever.
fn goes_first(actor: &Actor, other: &Actor, offset: IVec2) -> bool {
    let walks_along =
        |one: &Actor, line| one.is_walking() && one.input.stick.heading().is_some_and(|it| it.along(line) > 0);
    actor.team == other.team
        && actor.is_walking()
        && walks_along(other, offset)
        && (actor.id < other.id || walks_along(actor, offset))
}
