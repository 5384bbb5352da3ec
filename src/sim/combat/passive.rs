//! Passives: a queue of combat events, answered without recursion and within the chain's limits.

use super::Combat;
use super::{Context, Source};
use crate::content::Id;
use crate::content::label::Tag;
use crate::content::skill::{CombatEvent, SkillDef};
use crate::math::Points;
use crate::sim::action::Aim;
use crate::sim::actor::StatContext;
use crate::sim::budget::cost;
use crate::sim::limits::{MAX_CHAIN_DEPTH, MAX_CHAIN_SIZE};
use crate::sim::overlay::Start;
use crate::sim::{ActorId, Cap};

/// A combat event that an actor's passives may answer.
pub(super) struct Notice {
    pub event: CombatEvent,
    pub owner: ActorId,
    pub other: Option<ActorId>,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub(super) struct Cause {
    skill: Option<Id<SkillDef>>,
    element: Option<Tag>,
    damage: Points,
    reaction: bool,
    /// The passive that led to it, on this tick.
    link: Option<usize>,
    root: usize,
}

/// One firing of a passive, in a chain.
pub(super) struct Link {
    parent: Option<usize>,
    root: usize,
    owner: ActorId,
    skill: Id<SkillDef>,
}

impl Combat<'_> {
    pub(super) fn cause(&mut self, context: Context, element: Option<Tag>, damage: Points) -> Cause {
        let root = context.link.map_or(self.pending.chain_sizes.len(), |link| self.pending.links[link].root);
        if context.link.is_none() {
            self.pending.chain_sizes.push(0);
        }
        let Source { skill, reaction, .. } = context.source;
        Cause { skill, element, damage, reaction, link: context.link, root }
    }

    /// Tells an actor's passives of something that involves nobody else.
    pub(in crate::sim) fn notice_own(&mut self, index: usize, event: CombatEvent, skill: Option<Id<SkillDef>>) {
        let actor = &self.state.actors[index];
        if !self.budget.spend(cost::EFFECT) {
            return;
        }
        let owner = actor.id;
        let cause = self.cause(Context::of_caster(actor, skill, Aim::own(actor)), None, Points::ZERO);
        self.pending.notices.push_back(Notice { event, owner, other: None, cause });
    }

    pub(super) fn answer(&mut self, notice: Notice) {
        let Some(index) = self.state.living(notice.owner) else { return };
        let (content, actor) = (self.content, &self.state.actors[index]);
        let kit = actor.kit(content);
        let own = kit.passives.iter().filter(|(event, _)| *event == notice.event).map(|&(_, skill)| skill);
        let granted = actor.statuses.iter().flat_map(|status| content.statuses[status.kind].passives.iter().copied());
        let skills: Vec<_> = own.chain(granted).take_while(|_| self.budget.spend(cost::EFFECT)).collect();
        for skill in skills {
            if self.budget.spend(cost::EFFECT) && self.is_set_off(index, skill, &notice) {
                self.fire(index, skill, &notice);
            }
        }
    }

    fn is_set_off(&mut self, index: usize, skill: Id<SkillDef>, notice: &Notice) -> bool {
        let (Some(passive), cause) = (self.content.skills[skill].passive(), notice.cause) else { return false };
        let skill_tags = cause.skill.map_or(&[][..], |skill| &self.content.skills[skill].tags);
        let stat_context = StatContext { skill_tags, element: cause.element, frontal: false };
        let links = &self.pending.links;
        let chain =
            std::iter::successors(cause.link.map(|link| &links[link]), |link| link.parent.map(|link| &links[link]));

        if passive.event != notice.event
            || (cause.reaction && !passive.reactions)
            || !passive.filter.iter().all(|&tag| stat_context.has(tag))
            || chain.clone().any(|link| link.owner == notice.owner && link.skill == skill)
            || self.view().gate(index, skill).is_err()
        {
            false
        } else if chain.count() >= MAX_CHAIN_DEPTH.into() {
            self.events.cap(Cap::ChainDepth);
            false
        } else if self.pending.chain_sizes[cause.root] >= MAX_CHAIN_SIZE {
            self.events.cap(Cap::ChainSize);
            false
        } else {
            self.state.dice.chance(passive.chance)
        }
    }

    fn fire(&mut self, index: usize, id: Id<SkillDef>, notice: &Notice) {
        let (skill, Cause { link: parent, root, damage, .. }) = (&self.content.skills[id], notice.cause);
        self.state.actors[index].pay(self.content, id, self.state.tick);
        self.pending.chain_sizes[root] += 1;
        self.pending.links.push(Link { parent, root, owner: notice.owner, skill: id });

        let actor = &self.state.actors[index];
        let other = notice.other.and_then(|id| self.state.actor(id));
        let aim = other.map_or(Aim::own(actor), |other| Aim::from(actor, other.position, Some(other.id)));
        let mut context = Context::of_caster(actor, Some(id), Aim { unit: notice.other.or(aim.unit), ..aim });
        // What an actor is born with counts as its own doing, not as a reaction.
        context.source.reaction = notice.event != CombatEvent::Spawned;
        (context.event_damage, context.link) = (damage, Some(self.pending.links.len() - 1));
        if let Some(overlay) = skill.cast_overlay.filter(|_| self.budget.spend(cost::OUTCOME)) {
            let start = Start::on(overlay, actor);
            self.overlays().start(start);
        }
        self.run_effects(&skill.effects, context);
    }
}
