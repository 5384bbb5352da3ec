//! Everything that changes from tick to tick, apart from the building. All that is not derived is saved and hashed.

use std::rc::Rc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::combat::{MAX_RUBBLE, Rubble};
use super::items::Goods;
use super::limits::{MAX_ACTORS, MAX_AREAS, MAX_MISSILES, MAX_OVERLAYS, at_most};
use super::overlay_list::OverlayList;
use super::seats::{MAX_SEATS, Seat};
use super::travel::KeptActors;
use super::vars::Vars;
use super::{Actor, ActorId, Area, Missile, OverlayTiming, Sky};
use crate::content::game::GameDef;
use crate::content::{Content, Id};
use crate::math::{IVec3, Tick, WORLD_LIMIT};

/// Each list is in the order of its ids, which come from counters and are never reused.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    /// Ticks run so far, and so the number of the next one.
    pub tick: Tick,
    pub overlay_timing: OverlayTiming,
    #[serde(deserialize_with = "at_most::<MAX_ACTORS, _, _, _>")]
    pub actors: Vec<Actor>,
    #[serde(deserialize_with = "at_most::<MAX_MISSILES, _, _, _>")]
    pub missiles: Vec<Missile>,
    #[serde(deserialize_with = "at_most::<MAX_AREAS, _, _, _>")]
    pub areas: Vec<Area>,
    #[serde(deserialize_with = "at_most::<MAX_OVERLAYS, _, _, _>")]
    pub overlays: OverlayList,
    #[serde(deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    pub seats: Vec<Seat>,
    #[serde(default)]
    pub game: Option<Id<GameDef>>,
    #[serde(default)]
    pub goods: Goods,
    #[serde(default)]
    pub sky: Sky,
    #[serde(default)]
    pub vars: Vars,
    /// The `version` of the rules that `vars` are for.
    #[serde(default)]
    pub rules_version: u32,
    /// Whether dead heroes stay dead until the host says otherwise.
    #[serde(default)]
    pub holds_respawns: bool,
    /// Whether a server turns away players who have no seat yet.
    #[serde(default)]
    pub is_locked: bool,
    #[serde(default, deserialize_with = "at_most::<MAX_RUBBLE, _, _, _>")]
    pub(super) rubble: Vec<Rubble>,
    #[serde(default)]
    pub(super) kept: Option<Rc<KeptActors>>,
    pub(super) dice: Dice,
    pub(super) last_actor: u32,
    pub(super) last_missile: u32,
    pub(super) last_overlay: u32,
    #[serde(default)]
    pub(super) last_drop: u32,
}

impl State {
    pub(super) fn new(seed: u64, overlay_timing: OverlayTiming) -> Self {
        Self {
            tick: 0,
            overlay_timing,
            actors: Vec::new(),
            missiles: Vec::new(),
            areas: Vec::new(),
            overlays: OverlayList::default(),
            seats: Vec::new(),
            game: None,
            goods: Goods::default(),
            sky: Sky::default(),
            vars: Vars::default(),
            rules_version: 0,
            holds_respawns: false,
            is_locked: false,
            rubble: Vec::new(),
            kept: None,
            dice: Dice(Pcg32::new(seed, 0)),
            last_actor: 0,
            last_missile: 0,
            last_overlay: 0,
            last_drop: 0,
        }
    }

    pub fn game<'a>(&self, content: &'a Content) -> Option<&'a GameDef> {
        self.game.map(|game| &content.games[game])
    }

    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.index_of(id).map(|index| &self.actors[index])
    }

    pub(super) fn index_of(&self, id: ActorId) -> Option<usize> {
        // Ids rise by at least one along the list, so the fewer have gone, the fewer places there are to look.
        let (after_first, before_last) =
            (id.0.checked_sub(self.actors.first()?.id.0)?, self.actors.last()?.id.0.checked_sub(id.0)?);
        let last = self.actors.len() - 1;
        let (low, high) = (last.saturating_sub(before_last as usize), last.min(after_first as usize));
        self.actors.get(low..=high)?.binary_search_by_key(&id, |actor| actor.id).ok().map(|offset| low + offset)
    }

    pub(super) fn living(&self, id: ActorId) -> Option<usize> {
        self.index_of(id).filter(|&index| !self.actors[index].is_dead())
    }

    /// Whether a state that was read from outside keeps the limits that ticks rely on.
    pub fn is_sound(&self) -> bool {
        self.actors.is_sorted_by(|a, b| a.id < b.id)
            && self.actors.iter().all(|actor| actor.id.0 <= self.last_actor && actor.is_sound())
            && self.overlays.is_sorted_by(|a, b| a.id < b.id)
            && self.overlays.iter().all(|overlay| overlay.id.0 <= self.last_overlay && overlay.is_sound())
            && self.missiles.iter().all(Missile::is_sound)
            && self.areas.iter().all(Area::is_sound)
            && self.are_seats_sound()
            && self.rubble.iter().all(Rubble::is_sound)
            && self.kept.as_ref().is_none_or(|kept| kept.is_sound(self))
            && self.goods.is_sound()
            && self.vars.is_sound()
    }
}

pub(super) fn in_world(position: IVec3) -> bool {
    position == kept_in_world(position)
}

pub(super) fn kept_in_world(position: IVec3) -> IVec3 {
    position.clamp(IVec3::splat(-WORLD_LIMIT), IVec3::splat(WORLD_LIMIT))
}

/// The world's one source of chance.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Dice(Pcg32);

impl Dice {
    /// A number from `least` to `most`, both included. A sure outcome uses no roll.
    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        if least >= most {
            return least;
        }
        let choices = u64::from(most.abs_diff(least)) + 1;
        least.wrapping_add(((u64::from(self.0.next_u32()) * choices) >> 32) as i32)
    }

    /// From 0 to `count - 1`. It always uses one roll.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn skip(&mut self, rolls: u32) {
        self.0.advance(rolls.into());
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.between(0, length as i32 - 1) as usize
    }

    pub fn weighted<'a, T>(&mut self, choices: &'a [T], weight: impl Fn(&T) -> u16) -> Option<&'a T> {
        let mut roll = self.between(1, choices.iter().map(|choice| i32::from(weight(choice))).sum());
        choices.iter().find(|choice| {
            roll -= i32::from(weight(choice));
            roll <= 0
        })
    }

    pub fn chance(&mut self, per_mille: u16) -> bool {
        per_mille >= 1000 || self.between(0, 999) < i32::from(per_mille)
    }
}
