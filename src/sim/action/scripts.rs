//! Runs the key frames that a clip has passed: first those that move and pay, later those that strike.

use std::ops::RangeInclusive;

use super::Actions;
use super::{Action, Aim, HitGroup};
use crate::content::Id;
use crate::content::clip::{ClipDef, Script};
use crate::content::effect::Effect;
use crate::content::item::Item;
use crate::content::skill::{AimRule, CombatEvent};
use crate::content::skill::{Lock, SkillDef};
use crate::math::{IVec2, Sorting};
use crate::sim::budget::cost;
use crate::sim::combat::Context;
use crate::sim::items::ItemEvent;
use crate::sim::{EventKind, Reason};

impl<'a> Actions<'a> {
    fn action_mut(&mut self, index: usize) -> Option<&mut Action> {
        self.state.actors[index].action.as_mut()
    }

    fn frames_due(&self, index: usize) -> Option<(&'a ClipDef, RangeInclusive<u16>)> {
        let action = self.state.actors[index].action.as_ref()?;
        Some((&self.content.clips[action.clip], action.unrun..=action.frame()))
    }

    pub(in crate::sim) fn run_motion_scripts(&mut self, index: usize) {
        if self.state.actors[index].action.is_some() && self.try_motion_scripts(index).is_none() {
            self.state.actors[index].interrupt(self.content, self.events);
        }
    }

    /// Gives nothing if the action cannot go on.
    fn try_motion_scripts(&mut self, index: usize) -> Option<()> {
        let (clip, frames) = self.frames_due(index)?;
        let &mut Action { skill, committed, commit_frame, .. } = self.action_mut(index)?;
        if !committed && skill.is_some_and(|skill| self.content.skills[skill].aim.lock() == Lock::Commit) {
            self.steer(index);
        }
        if commit_frame.is_some_and(|frame| frame <= *frames.end()) {
            self.commit_action(index)?;
        }
        for (_, script) in clip.scripts(frames) {
            self.budget.spend(cost::EFFECT).then_some(())?;
            let action = self.action_mut(index)?;
            match *script {
                Script::Commit => self.commit_action(index)?,
                // No effect is free, whatever the frame that was meant to pay.
                Script::Apply | Script::HitOn(_) if !action.committed => self.commit_action(index)?,
                Script::Apply | Script::HitOn(_) => self.keep_target(index)?,
                Script::Velocity { forward, right, up } => {
                    action.velocity = IVec2::new(forward, right);
                    if let Some(up) = up {
                        self.state.actors[index].motion.leap(up, IVec2::ZERO);
                    }
                }
                Script::TagOn(tag) if !action.tags.contains(&tag) => action.tags.push(tag),
                Script::TagOff(tag) => action.tags.retain(|&other| other != tag),
                Script::Face => self.steer(index),
                Script::TagOn(_) | Script::HitOff { .. } | Script::Cue(_) => {}
            }
            if let (Script::Apply, Some(skill)) = (script, skill) {
                let aim = self.action_mut(index)?.aim;
                self.run_own_effects(index, skill, aim, true);
            }
        }
        Some(())
    }

    /// Pays for a skill that the actor is casting, with the item whose use it is, and tells its passives.
    pub(super) fn commit(&mut self, index: usize, skill: Id<SkillDef>, item: Option<Item>) -> bool {
        let (content, actor) = (self.content, &mut self.state.actors[index]);
        let has = |item| actor.inventory(content).bag.count(item) > content.skills[skill].gate.cost.items.get(item);
        if !item.is_none_or(has) || !actor.pay(content, skill, self.state.tick) {
            return false;
        }
        if let Some(item) = item {
            actor.inventory_mut(content).bag.remove(item, u32::from(!content.items[item].reusable));
            self.events
                .emit(EventKind::Item(ItemEvent::Used { actor: actor.id, item: content.items.name(item).into() }));
        }
        self.combat().notice_own(index, CombatEvent::Cast, Some(skill));
        true
    }

    /// Turns the actor and its action to the aimed unit, or else to where it points now.
    fn steer(&mut self, index: usize) {
        let actor = &self.state.actors[index];
        let Some(action) = &actor.action else { return };
        let rule = action.skill.map_or(AimRule::Caster, |skill| self.content.skills[skill].aim);
        let Some(aim) = self.view().steered(actor, rule, action.aim) else { return };
        let actor = &mut self.state.actors[index];
        actor.facing = aim.heading;
        if let Some(action) = &mut actor.action {
            action.aim = if matches!(rule, AimRule::Caster) { Aim { heading: aim.heading, ..action.aim } } else { aim };
        }
    }

    fn commit_action(&mut self, index: usize) -> Option<()> {
        self.keep_target(index)?;
        let action = self.action_mut(index)?;
        (action.committed, action.commit_frame) = (true, None);
        let Some(skill) = action.skill else { return Some(()) };
        let item = action.item.take();
        if !self.commit(index, skill, item) {
            let (actor, skill) = (self.state.actors[index].id, self.content.skills.name(skill));
            self.events.emit(EventKind::rejected(Some(actor), Reason::Resource, Some(skill)));
            return None;
        }
        Some(())
    }

    /// Gives nothing if the skill fizzles for want of its target.
    fn keep_target(&self, index: usize) -> Option<()> {
        let action = self.state.actors[index].action.as_ref()?;
        let fizzles = action.skill.is_some_and(|skill| self.content.skills[skill].aim.fizzles());
        (!fizzles || action.aim.unit.is_none_or(|id| self.state.living(id).is_some())).then_some(())
    }

    /// Casts a skill that has no clip: its motion now, and the rest with everyone else's effects.
    pub(super) fn cast_at_once(&mut self, index: usize, skill: Id<SkillDef>, aim: Aim) {
        self.run_own_effects(index, skill, aim, true);
        self.pending.instant_skills.push((index, skill, aim));
    }

    pub(in crate::sim) fn run_instant_skills(&mut self) {
        for (index, skill, aim) in std::mem::take(&mut self.pending.instant_skills) {
            self.run_own_effects(index, skill, aim, false);
        }
    }

    /// A skill's own jumps and dashes run before actors move, so that they show on the tick of the press.
    fn run_own_effects(&mut self, index: usize, skill: Id<SkillDef>, aim: Aim, motion: bool) {
        let context = Context::of_caster(&self.state.actors[index], Some(skill), aim);
        for effect in &self.content.skills[skill].effects {
            if self.budget.spend(cost::LOOK) && matches!(effect, Effect::Jump { .. } | Effect::Dash { .. }) == motion {
                self.combat().run_effects(std::slice::from_ref(effect), context);
            }
        }
    }

    pub(in crate::sim) fn run_effect_scripts(&mut self, index: usize) {
        let Some((clip, frames)) = self.frames_due(index) else { return };
        let Some(action) = self.action_mut(index) else { return };
        let (skill, aim) = (action.skill, action.aim);
        action.unrun = frames.end().saturating_add(1);

        let mut just_opened = Vec::new();
        for (address, script) in clip.scripts(frames) {
            if !self.budget.spend(cost::EFFECT) {
                return;
            }
            match (script, skill) {
                (Script::Apply, Some(skill)) => self.run_own_effects(index, skill, aim, false),
                (Script::Cue(cue), _) => {
                    let context = Context::of_caster(&self.state.actors[index], skill, aim);
                    self.combat().cue(cue, context);
                }
                (Script::HitOn(hit), _) => {
                    // It strikes at once, in case a fast clip closes it on this same tick.
                    let place = self.set_group(index, hit.group, Some(address));
                    self.strike(index, place);
                    just_opened.push(place);
                }
                (&Script::HitOff { group }, _) => drop(self.set_group(index, group, None)),
                _ => {}
            }
        }
        let groups = self.action_mut(index).map_or(0, |action| action.groups.len());
        for place in (0..groups).filter(|place| !just_opened.contains(place)) {
            self.strike(index, place);
        }
    }

    /// Opens or closes a group, and gives its place. It remembers whom it struck until the clip is left.
    fn set_group(&mut self, index: usize, number: u8, opened_by: Option<[u8; 2]>) -> usize {
        let Some(Action { groups, .. }) = self.action_mut(index) else { return 0 };
        let place = groups.iter().position(|group| group.number == number).unwrap_or(groups.len());
        match groups.get_mut(place) {
            Some(group) => group.opened_by = opened_by,
            None => groups.push(HitGroup { number, opened_by, struck: Vec::new() }),
        }
        place
    }

    fn strike(&mut self, index: usize, place: usize) -> Option<()> {
        let (content, action) = (self.content, self.action_mut(index)?);
        let (skill, aim, group) = (action.skill, action.aim, action.groups.get_mut(place)?);
        let Script::HitOn(hit) = content.clips[action.clip].script(group.opened_by?)? else { return None };
        let mut struck = std::mem::take(&mut group.struck);
        let before = struck.len();

        let effects = hit.effects.as_deref().or(skill.map(|skill| &content.skills[skill].effects[..]));
        let context = Context::of_caster(&self.state.actors[index], skill, aim);
        for found in self.combat().select(&hit.selector, context, 1000, &struck) {
            struck.extend(found.subject);
            self.pending.freezes.extend(self.state.subject_index(found).map(|victim| (victim, hit.stop.victim)));
            self.combat().run_effects(effects.unwrap_or_default(), found);
        }
        let connects = struck.len() > before;
        if connects {
            self.pending.freezes.push((index, hit.stop.attacker));
            struck.order();
        }
        let action = self.action_mut(index)?;
        action.connected |= connects;
        action.groups.get_mut(place)?.struck = struck;
        Some(())
    }
}
