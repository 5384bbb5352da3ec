//! Pieces that fall in a fight, and crush what is under them.

use serde::{Deserialize, Serialize};

use super::impact::{Change, Impact, STEADFAST_SHARE};
use super::{Combat, Context, Source};
use crate::content::Content;
use crate::content::label::INVULNERABLE;
use crate::math::{Aabb, Sorting, Tick, scale};
use crate::sim::action::{Aim, Subject};
use crate::sim::build_commands::BuildEvent;
use crate::sim::building::Piece;
use crate::sim::space::CHEST;
use crate::sim::state::{in_world, kept_in_world};
use crate::sim::{Actor, ActorId, EventKind, State};

/// The most pieces in the air that can hurt. Those past it fall harmlessly.
pub const MAX_RUBBLE: usize = 512;
const FALL_TICKS: Tick = 10;
/// A wall topples, so it reaches further to each side than it is thick.
const SPREAD: i32 = 320;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Rubble {
    /// The box that the piece had.
    corners: [[i32; 3]; 2],
    lands_at: Tick,
    /// Who gets the credit for the enemies that it falls on.
    builder: Option<ActorId>,
}

impl Rubble {
    pub(in crate::sim) fn is_sound(&self) -> bool {
        self.corners.iter().all(|&corner| in_world(corner.into()))
    }

    fn bounds(&self) -> Aabb {
        Aabb::new(self.corners[0].into(), self.corners[1].into())
    }
}

impl State {
    pub(in crate::sim) fn note_collapse(&mut self, content: &Content, fell: &[Piece]) {
        if self.game(content).is_none_or(|game| game.crush == 0) {
            return;
        }
        let structures = fell.iter().filter(|piece| !content.pieces[piece.at.kind].is_furniture());
        for piece in structures.take(MAX_RUBBLE.saturating_sub(self.rubble.len())) {
            let Aabb { min, max } = piece.at.bounds(content);
            self.rubble.push(Rubble {
                corners: [min, max].map(|corner| kept_in_world(corner).into()),
                lands_at: self.tick.saturating_add(FALL_TICKS),
                builder: piece.seat.and_then(|seat| self.seat(seat)).map(|seat| seat.hero),
            });
        }
    }
}

impl Combat<'_> {
    pub(in crate::sim) fn land_rubble(&mut self) {
        let (now, mut struck) = (self.state.tick, Vec::new());
        for rubble in self.state.rubble.extract_if(.., |rubble| rubble.lands_at <= now).collect::<Vec<_>>() {
            let bounds = rubble.bounds().grown([SPREAD, SPREAD, 0].into());
            let (middle, reach) = ((bounds.min + bounds.max) / 2, (bounds.max - bounds.min).truncate().max_element());
            self.view().search(middle.truncate(), reach, |member| {
                if self.is_under(&self.state.actors[member.index], bounds) {
                    struck.push((member.index, rubble.builder));
                }
                true
            });
        }
        struck.order();
        for blows in struck.chunk_by(|a, b| a.0 == b.0) {
            self.crush(blows[0].0, blows.len() as u32, blows.iter().find_map(|blow| blow.1));
        }
    }

    /// Whatever still stands over it shelters it.
    fn is_under(&self, actor: &Actor, bounds: Aabb) -> bool {
        let (body, feet) = (actor.bounds(self.content.actors[actor.kind].body), actor.position);
        bounds.min.z > feet.z + CHEST
            && Aabb::new(bounds.min.with_z(feet.z), bounds.max).overlaps(body)
            && !actor.is_neutral(self.content)
            && !actor.has_tag(self.content, INVULNERABLE)
            && self.view().sees_from(feet, feet.with_z(bounds.min.z - CHEST))
    }

    fn crush(&mut self, index: usize, pieces: u32, builder: Option<ActorId>) {
        let (victim, each) = (&self.state.actors[index], self.state.game(self.content).map_or(0, |game| game.crush));
        let share = scale(
            (i32::from(each) * pieces as i32).min(2000),
            if victim.scaling.steadfast { STEADFAST_SHARE } else { 1000 },
            1000,
        );
        let dealer = builder.and_then(|id| self.state.anyone(id)).filter(|builder| builder.team != victim.team);
        let source =
            dealer.map_or(Source::HOST, |it| Source { actor: it.id, team: it.team, reaction: true, ..Source::HOST });
        let (at, amount) = (victim.position, victim.most(self.content).life.per_mille(share));
        let context = Context::at(source, at, Aim::own(victim)).on(Subject::Actor(victim.id), at, at);
        self.events.emit(EventKind::Build(BuildEvent::Crushed { actor: victim.id, pieces }));
        self.pending.impacts.push_back(Impact { change: Change::Damage { amount, element: None }, context });
    }
}
