//! Keeps bodies from passing through and piling on one another.

use crate::content::actor::ActorDef;
use crate::content::label::INVULNERABLE;
use crate::math::{Heading, IVec2, length};
use crate::sim::step::Step;

/// In a crush an actor gives way to this many neighbours, which bounds the cost of a pile.
const MAX_NEIGHBOURS: u32 = 8;
/// How many it looks at to find them.
const MAX_LOOKS: u32 = 96;
/// The most units a tick by which neighbours move an actor.
const MAX_NUDGE: i32 = 60;

impl Step<'_> {
    /// Keeps bodies apart. Monsters give way to everyone; others only to enemies that they walk into.
    pub(super) fn among_others(&self, index: usize, def: &ActorDef, mut velocity: IVec2) -> IVec2 {
        let actor = &self.state.actors[index];
        let yields = def.brain.is_some() && def.locomotion.run > 0;
        if (!yields && velocity == IVec2::ZERO) || actor.is_dead() || actor.has_tag(self.content, INVULNERABLE) {
            return velocity;
        }
        let (mut nudge, mut neighbours, mut looks, speed) = (IVec2::ZERO, 0, 0, length(velocity));
        self.crowd.near(actor.position.truncate(), def.body.radius + speed, |other| {
            looks += 1;
            let (offset, touch) = (actor.position - other.position, def.body.radius + other.body.radius);
            if other.index != index
                && (yields || other.team != actor.team)
                && offset.truncate().abs().max_element() < touch + speed
                && (-def.body.height..other.body.height).contains(&offset.z)
            {
                // Two on one spot part along a line that their ids choose.
                let spun = || Heading::X.turned((actor.id.0 % 360 * 137) as i32);
                let (away, gap) =
                    (Heading::of(offset.truncate()).unwrap_or_else(spun), length(offset.truncate()) - touch);
                let closing = -away.along(velocity) - gap.max(0);
                let passes_by = gap > 0
                    && Heading::of(velocity).is_none_or(|way| way.along(offset.truncate().perp()).abs() >= touch);
                if closing > 0 && !passes_by {
                    velocity += away.times(closing);
                }
                if gap < 0 {
                    neighbours += 1;
                    nudge += away.times((1 - gap) / 2);
                }
            }
            neighbours < MAX_NEIGHBOURS && looks < MAX_LOOKS
        });
        let nudge = Heading::of(nudge).map_or(nudge, |way| way.times(length(nudge).min(MAX_NUDGE)));
        if yields { velocity + nudge } else { velocity }
    }
}
