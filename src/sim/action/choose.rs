//! Chooses which waiting press, held key or auto skill starts an action.

use std::cmp::Reverse;

use super::Actions;
use super::{Action, Aim, Request, Target};
use crate::content::Id;
use crate::content::clip::Script;
use crate::content::item::Item;
use crate::content::label::Key;
use crate::content::skill::{AimRule, Edge, SkillDef, Trigger};
use crate::math::Sorting;
use crate::sim::budget::cost;
use crate::sim::overlay::Start;
use crate::sim::view::View;
use crate::sim::{EventKind, Reason};

/// A skill that a request could start.
#[derive(Clone, Copy)]
pub(super) struct Meaning {
    pub skill: Id<SkillDef>,
    pub priority: i32,
    /// Whether a sequence or chord gives it.
    combination: bool,
}

impl View<'_> {
    /// What a request means in the actor's present state.
    pub(super) fn meanings(&self, index: usize, request: Request) -> Vec<Meaning> {
        let (content, actor) = (self.content, &self.state.actors[index]);
        let single = |skill| Meaning { skill, priority: content.skills[skill].priority, combination: false };
        let (key, later) = match request {
            Request::Skill { skill, .. } | Request::Item { skill, .. } => return vec![single(skill)],
            Request::Down { key, later } => (key, Some(later)),
            Request::Up { key } => (key, None),
        };
        let during = actor.action.as_ref().and_then(|action| action.skill).filter(|_| later.is_some());
        let transitions = content.actors[actor.kind].transitions.iter();
        let mut meanings: Vec<_> = transitions
            .filter(|way| Some(way.during) == during && way.key == key)
            .map(|way| single(way.skill))
            .collect();
        let remapped = !meanings.is_empty();

        for &(_, skill) in actor.kit(content).keyed.iter().filter(|&&(bound, _)| bound == key) {
            let Some(trigger) = content.skills[skill].active() else { continue };
            let combination = !(trigger.after.is_empty() && trigger.with.is_empty());
            if (trigger.on == Edge::Release) == later.is_none()
                && (combination || !remapped)
                && actor.input.completes(trigger, key, later.unwrap_or(0), actor.clock)
            {
                meanings.push(Meaning { combination, ..single(skill) });
            }
        }
        meanings
    }

    /// The gate, then the aim.
    pub(in crate::sim) fn ready(&self, index: usize, skill: Id<SkillDef>, target: Target) -> Result<Aim, Reason> {
        self.gate(index, skill)?;
        self.aim(index, self.content.skills[skill].aim, target)
    }
}

impl Actions<'_> {
    pub(in crate::sim) fn choose_action(&mut self, index: usize) {
        if !self.start_pressed(index) && !self.start_held(index) {
            self.start_auto(index);
        }
        let Some(action) = &self.state.actors[index].action else { return };
        let clip = &self.content.clips[action.clip];
        if clip.phases.as_ref().zip(clip.phase(action.frame())).is_some_and(|(all, now)| all.drop.contains(&now)) {
            self.inputs().expire_presses(index, |press| press.age == 0);
        }
    }

    fn start_pressed(&mut self, index: usize) -> bool {
        let mut candidates = Vec::new();
        for (place, press) in self.state.actors[index].input.buffer.iter().enumerate() {
            candidates.extend(self.view().meanings(index, press.request).into_iter().map(|meaning| (place, meaning)));
        }
        candidates.order_by(|&(place, meaning)| Reverse((meaning.combination, meaning.priority, place)));

        let mut refused = 0u32;
        for (place, Meaning { skill, .. }) in candidates {
            let press = self.state.actors[index].input.buffer[place];
            let has = |item| self.state.actors[index].inventory(self.content).bag.count(item) > 0;
            let ready = if press.request.item().is_none_or(has) {
                self.view().ready(index, skill, press.target)
            } else {
                Err(Reason::NoItem)
            };
            let buffer = &mut self.state.actors[index].input.buffer;
            match ready {
                Ok(aim) => {
                    buffer.drain(..=place);
                    for newer in buffer {
                        newer.reason = Reason::Busy;
                    }
                    self.start(index, skill, aim, press.request.key(), press.request.item());
                    return true;
                }
                // Of a key's several meanings, the one that came closest to starting explains it best.
                Err(reason) if refused & (1 << place) != 0 => buffer[place].reason = press.reason.max(reason),
                Err(reason) => buffer[place].reason = reason,
            }
            refused |= 1 << place;
        }
        false
    }

    fn start_held(&mut self, index: usize) -> bool {
        let actor = &self.state.actors[index];
        let repeats = |skill| self.content.skills[skill].active().is_some_and(|active| active.on == Edge::Hold);
        let mut best: Option<(Meaning, Aim, Key)> = None;
        // Else a held guard would cut short each blow that is struck from it.
        let is_newer =
            |key| actor.action.as_ref().is_none_or(|it| actor.input.pressed_after(key, it.began, actor.clock));
        for &key in actor.input.held.iter().filter(|&&key| is_newer(key)) {
            for meaning in self.view().meanings(index, Request::Down { key, later: 0 }) {
                if repeats(meaning.skill)
                    && best.is_none_or(|(other, ..)| meaning.priority >= other.priority)
                    && let Ok(aim) = self.view().ready(index, meaning.skill, Target::default())
                {
                    best = Some((meaning, aim, key));
                }
            }
        }
        best.map(|(meaning, aim, key)| self.start(index, meaning.skill, aim, Some(key), None)).is_some()
    }

    fn start_auto(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        if actor.action.is_some() {
            return;
        }
        let is_due = |skill| match self.content.skills[skill].trigger {
            Trigger::Auto { every } => actor.clock.is_multiple_of(u32::from(every).max(1)),
            _ => false,
        };
        // It finds its own target, wherever the actor points.
        let aimed = |skill: Id<SkillDef>| {
            self.view().gate(index, skill).ok()?;
            Some((skill, self.view().aim_at(actor, self.content.skills[skill].aim, Target::default(), false).ok()?))
        };
        let kit = actor.kit(self.content);
        let autos = kit.autos.iter().copied().take_while(|_| self.budget.spend(cost::LOOK));
        let chosen = autos.filter(|&skill| is_due(skill)).find_map(aimed);
        if let Some((skill, aim)) = chosen {
            self.start(index, skill, aim, None, None);
        }
    }

    fn start(&mut self, index: usize, id: Id<SkillDef>, aim: Aim, key: Option<Key>, item: Option<Item>) {
        let (content, skill) = (self.content, &self.content.skills[id]);
        if !skill.gate.while_busy {
            self.state.actors[index].interrupt(self.content, self.events);
        }
        let actor = &mut self.state.actors[index];
        if skill.clip.is_some() || !matches!(skill.aim, AimRule::Caster) {
            actor.facing = aim.heading;
        }
        let action = skill.clip.map(|clip| {
            let clip = content.actors[actor.kind].own_clip(clip);
            let def = &content.clips[clip];
            let mut scripts = def.scripts(0..=u16::MAX).map(|(_, script)| script);
            let scripted = scripts.any(|script| matches!(script, Script::Commit));
            let commit_frame = skill.commit.or((!scripted).then_some(0)).map(|frame| frame.min(def.frames - 1));
            Action { key, commit_frame, item, ..Action::new(Some(id), clip, aim, actor.clock) }
        });
        if !skill.gate.while_busy {
            actor.action = action;
        }
        let overlay = skill.cast_overlay.map(|overlay| Start::on(overlay, actor));
        let (actor, number) = (actor.id, skill.number);
        self.events.emit(EventKind::CastStarted { actor, skill: content.skills.name(id).into(), number });
        if let Some(overlay) = overlay {
            self.combat().overlays().start(overlay);
        }
        if skill.clip.is_none() && self.commit(index, id, item) {
            self.cast_at_once(index, id, aim);
        }
    }
}
