//! An actor's key table and its buffer of presses. Both run on actor time.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Target;
use super::choose::Meaning;
use crate::content::actor::ActorDef;
use crate::content::clip::{ClipDef, Exit};
use crate::content::item::Item;
use crate::content::label::Key;
use crate::content::skill::{Active, Edge, MAX_COMBINATION, MAX_MEMORY, SkillDef};
use crate::content::{Content, Id, ListOr};
use crate::math::{IVec3, Stick};
use crate::sim::actor_index::ActorIndex;
use crate::sim::budget::Budget;
use crate::sim::event::Events;
use crate::sim::limits::{MAX_PRESSES, at_most};
use crate::sim::state::in_world;
use crate::sim::view::View;
use crate::sim::{EventKind, Reason};
use crate::sim::{Space, State};

/// A press is usable from age 0 through this.
const LAST_AGE: u8 = 4;
/// How many clips on a charge is looked for.
const MAX_LEAD_IN: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Input {
    pub stick: Stick,
    /// Where the last `aim` command pointed.
    pub pointing: Option<IVec3>,
    /// Oldest first.
    #[serde(deserialize_with = "at_most::<MAX_PRESSES, _, _, _>")]
    pub buffer: Vec<Press>,
    pub held: Vec<Key>,
    /// The latest presses with their actor time, oldest first.
    history: Vec<(Key, u32)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Press {
    pub request: Request,
    pub age: u8,
    pub(super) target: Target,
    /// Why it has not started yet.
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// `later` counts the presses of any key since, which finds this one in the history.
    Down {
        key: Key,
        later: u8,
    },
    Up {
        key: Key,
    },
    Skill {
        skill: Id<SkillDef>,
        key: Option<Key>,
    },
    /// The use of an item.
    Item {
        skill: Id<SkillDef>,
        item: Item,
    },
}

impl Request {
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Down { key, .. } | Self::Up { key } => Some(key),
            Self::Skill { key, .. } => key,
            Self::Item { .. } => None,
        }
    }

    /// The skill that it asks for by name.
    pub fn skill(self) -> Option<Id<SkillDef>> {
        if let Self::Skill { skill, .. } | Self::Item { skill, .. } = self { Some(skill) } else { None }
    }

    pub(super) fn item(self) -> Option<Item> {
        if let Self::Item { item, .. } = self { Some(item) } else { None }
    }
}

impl Input {
    /// Whether the key is held, or was pressed within `ticks` of the actor time `now`.
    pub fn is_down(&self, key: Key, ticks: u8, now: u32) -> bool {
        let recent = |&(pressed, at): &(Key, u32)| pressed == key && now.wrapping_sub(at) <= ticks.into();
        self.held.contains(&key) || self.history.iter().any(recent)
    }

    /// Whether the key went down after the actor time `then`.
    pub(super) fn pressed_after(&self, key: Key, then: u32, now: u32) -> bool {
        self.history.iter().any(|&(pressed, at)| pressed == key && now.wrapping_sub(at) < now.wrapping_sub(then))
    }

    /// Whether the press of `key` with `later` presses after it completes the trigger's chord and sequence.
    pub(super) fn completes(&self, trigger: &Active, key: Key, later: u8, now: u32) -> bool {
        let mut chord = trigger.key.iter().chain(&trigger.with);
        (trigger.with.is_empty() || chord.all(|&key| self.is_down(key, trigger.within, now)))
            && (trigger.after.is_empty() || self.ends_sequence(trigger, key, later))
    }

    fn ends_sequence(&self, trigger: &Active, key: Key, later: u8) -> bool {
        let until = self.history.len().saturating_sub(later.into());
        let Some(from) = until.checked_sub(trigger.after.len() + 1) else { return false };
        let presses = &self.history[from..until];
        presses.iter().map(|(key, _)| key).eq(trigger.after.iter().chain([&key]))
            && presses.windows(2).all(|pair| pair[1].1.wrapping_sub(pair[0].1) <= trigger.within.into())
    }

    /// Says whether the key went down, which it does not if it is held.
    fn hold(&mut self, key: Key, now: u32) -> bool {
        if self.held.contains(&key) {
            return false;
        }
        self.held.push(key);
        self.history.push((key, now));
        if self.history.len() > MAX_COMBINATION + MAX_PRESSES {
            self.history.remove(0);
        }
        for press in &mut self.buffer {
            if let Request::Down { later, .. } = &mut press.request {
                *later = later.saturating_add(1);
            }
        }
        true
    }

    pub(in crate::sim) fn is_sound(&self) -> bool {
        let mut points = self.buffer.iter().filter_map(|press| press.target.point).chain(self.pointing);
        points.all(in_world)
    }
}

impl View<'_> {
    fn answers(&self, index: usize, key: Key, edge: impl Fn(Edge) -> bool) -> bool {
        let keyed = &self.state.actors[index].kit(self.content).keyed;
        let on_edge = |skill| self.content.skills[skill].active().is_some_and(|active| edge(active.on));
        keyed.iter().any(|&(bound, skill)| bound == key && on_edge(skill))
    }
}

/// Takes presses and releases into actors' buffers.
pub(in crate::sim) struct Inputs<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub actor_index: &'a ActorIndex,
    pub budget: &'a Budget,
    pub events: &'a mut Events,
}

impl Inputs<'_> {
    pub fn view(&self) -> View<'_> {
        View::new(self.space, self.state, self.actor_index, self.budget)
    }

    pub(in crate::sim) fn press(&mut self, index: usize, key: Key, target: Target) {
        let actor = &mut self.state.actors[index];
        if actor.is_dead() {
            let actor = actor.id;
            return self.events.emit(EventKind::rejected(Some(actor), Reason::Dead, None));
        }
        if !actor.input.hold(key, actor.clock) {
            return;
        }
        let transitions = &self.content.actors[actor.kind].transitions;
        if transitions.iter().any(|way| way.key == key) || self.view().answers(index, key, |edge| edge != Edge::Release)
        {
            self.buffer(index, Request::Down { key, later: 0 }, target);
        }
    }

    pub(in crate::sim) fn release(&mut self, index: usize, key: Key) {
        let held = &mut self.state.actors[index].input.held;
        if let Some(place) = held.iter().position(|&other| other == key) {
            held.remove(place);
            if self.view().answers(index, key, |edge| edge == Edge::Release) {
                self.buffer(index, Request::Up { key }, Target::default());
            }
        }
    }

    pub(in crate::sim) fn release_all(&mut self, index: usize) {
        let actor = &mut self.state.actors[index];
        let charging = actor.action.as_ref().is_some_and(|action| {
            action.key.is_some_and(|key| actor.input.held.contains(&key))
                && waits_for_release(self.content, actor.kind, action.clip)
        });
        actor.input = Input::default();
        if charging {
            self.state.actors[index].interrupt(self.content, self.events);
        }
    }

    /// Buffers a request for a skill by name.
    pub(in crate::sim) fn ask_for(&mut self, index: usize, request: Request, target: Target) {
        let Request::Skill { skill, key } = request else { return };
        let actor = &mut self.state.actors[index];
        let known = actor.skills(self.content).contains(&skill);
        if !known || self.content.skills[skill].passive().is_some() {
            return self.refuse(index, request, Reason::UnknownSkill);
        }
        if actor.is_dead() {
            return self.refuse(index, request, Reason::Dead);
        }
        if let Some(key) = key {
            actor.input.hold(key, actor.clock);
        }
        self.buffer(index, request, target);
    }

    /// Buffers the skill that an item's use is, if it is one. Combat takes any other use, and refuses what must be.
    pub(in crate::sim) fn use_item(&mut self, index: usize, item: Option<Item>, place: Option<u16>, target: Target) {
        let actor = &self.state.actors[index];
        let item = actor
            .inventory(self.content)
            .bag
            .find(item, place)
            .map(|(_, stack)| stack.item)
            .filter(|_| !actor.is_dead());
        if let Some(item) = item
            && let Some(ListOr::Other(skill)) = self.content.items[item].usage
        {
            self.buffer(index, Request::Item { skill, item }, target);
        }
    }

    fn buffer(&mut self, index: usize, request: Request, target: Target) {
        self.state.actors[index].input.buffer.push(Press { request, age: 0, target, reason: Reason::Busy });
        let buffer = &self.state.actors[index].input.buffer;
        if buffer.len() > MAX_PRESSES {
            let priority =
                |press: &Press| self.view().meanings(index, press.request).iter().map(|one| one.priority).max();
            let least = (0..buffer.len()).min_by_key(|&place| priority(&buffer[place])).unwrap_or(0);
            let dropped = self.state.actors[index].input.buffer.remove(least);
            self.refuse(index, dropped.request, Reason::BufferFull);
        }
    }

    pub(super) fn refuse(&mut self, index: usize, request: Request, reason: Reason) {
        // Of a key's several meanings, it names the one that is closest to starting.
        let closeness = |one: &Meaning| {
            (self.view().gate(index, one.skill).err().unwrap_or(Reason::NoSight), Reverse(one.priority))
        };
        let meant = self.view().meanings(index, request).into_iter().max_by_key(closeness);
        let skill = meant.map(|meaning| self.content.skills.name(meaning.skill));
        self.events.emit(EventKind::rejected(Some(self.state.actors[index].id), reason, skill));
    }

    /// Refuses the buffered presses that `doomed` picks, each with its last reason.
    pub(super) fn expire_presses(&mut self, index: usize, doomed: impl Fn(&Press) -> bool) {
        while let Some(place) = self.state.actors[index].input.buffer.iter().position(&doomed) {
            let press = self.state.actors[index].input.buffer.remove(place);
            // Part of a chord or sequence that was never completed asked for nothing.
            if !self.view().meanings(index, press.request).is_empty() {
                self.refuse(index, press.request, press.reason);
            }
        }
    }

    pub(in crate::sim) fn age_input(&mut self, index: usize) {
        self.expire_presses(index, |press| press.age >= LAST_AGE);
        let actor = &mut self.state.actors[index];
        actor.clock = actor.clock.wrapping_add(1);
        actor.input.history.retain(|&(_, at)| actor.clock.wrapping_sub(at) <= MAX_MEMORY.into());
        for press in &mut actor.input.buffer {
            press.age += 1;
        }
    }
}

/// Whether the clip, or one that it runs on into, is left when its key comes up.
fn waits_for_release(content: &Content, actor: Id<ActorDef>, clip: Id<ClipDef>) -> bool {
    let exit = |clip: Id<ClipDef>, when| content.clips[clip].next.iter().find(|next| next.when == when);
    let following = |&clip: &Id<ClipDef>| Some(content.actors[actor].own_clip(exit(clip, Exit::End)?.clip?));
    std::iter::successors(Some(clip), following).take(MAX_LEAD_IN).any(|clip| exit(clip, Exit::Released).is_some())
}
