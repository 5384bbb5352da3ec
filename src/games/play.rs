//! How a mode's game stands.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::content::{MAX_CAMPS, MAX_WAVE, ModeDef, ModeKind, Modes};
use super::home::Homestead;
use super::travel::LeftLevel;
use super::waves::Arrival;
use super::{Camp, Deposit, Goal};
use crate::content::game::{FULL_DAYLIGHT, MAX_LEVELS};
use crate::content::level::LevelDef;
use crate::content::{Content, Id, MAX_LIST};
use crate::math::Tick;
use crate::sim::limits::at_most;
use crate::sim::seats::MAX_SEATS;
use crate::sim::{Actor, ActorId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PlayPhase {
    Day,
    Night,
    Won,
    Lost,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Play {
    pub mode: Id<ModeDef>,
    pub level: Id<LevelDef>,
    /// How many of the mode's levels come before it.
    pub stage: u16,
    /// The experience for holding all of those.
    pub(super) earned: u32,
    /// The levels that a hero gains by it, which is what monsters keep pace with.
    pub(super) pace: u8,
    /// The level in which the world began. Those before it are open.
    pub began_in: Id<LevelDef>,
    #[serde(deserialize_with = "at_most::<MAX_LEVELS, _, _, _>")]
    pub won: Vec<Id<LevelDef>>,
    pub phase: PlayPhase,
    /// From 1. By day, the one that is coming.
    pub night: u16,
    /// Ticks of this phase so far. They do not run while nobody is present.
    pub clock: Tick,
    /// The clock when the wave last came in, struck or was struck.
    pub(super) stirred_at: Tick,
    pub daylight: u16,
    pub runestone: Option<ActorId>,
    pub boss: Option<ActorId>,
    /// Which of the level's gates the night's wave uses.
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub gates: Vec<u8>,
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub deposits: Vec<Deposit>,
    /// The monsters of the wave that are still to come, the next one last.
    #[serde(deserialize_with = "at_most::<MAX_WAVE, _, _, _>")]
    pub(super) arrivals: Vec<Arrival>,
    /// How many players the night's wave is for.
    #[serde(default)]
    pub(super) wave_players: u8,
    /// The seats that have had this level's starting materials.
    #[serde(default, deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    pub(super) supplied: Vec<u8>,
    /// The same at the checkpoint.
    #[serde(default, deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    pub(super) supplied_before: Vec<u8>,
    #[serde(default, deserialize_with = "at_most::<MAX_LEVELS, _, _, _>")]
    pub(super) left: Rc<[Rc<LeftLevel>]>,
    /// Ticks of this level, until it is won or lost.
    #[serde(default)]
    pub elapsed: Tick,
    #[serde(default, deserialize_with = "at_most::<MAX_CAMPS, _, _, _>")]
    pub camps: Vec<Camp>,
    #[serde(default)]
    pub goal: Option<Goal>,
    /// Those that live.
    #[serde(default, deserialize_with = "at_most::<MAX_WAVE, _, _, _>")]
    pub elites: Vec<ActorId>,
    #[serde(default, deserialize_with = "at_most::<MAX_WAVE, _, _, _>")]
    pub sappers: Vec<ActorId>,
    #[serde(default)]
    pub(super) home: Homestead,
}

impl Play {
    pub(super) fn new(content: &Content, mode: Id<ModeDef>, level: Id<LevelDef>) -> Self {
        let def = &content.modes()[mode];
        let stage = def.stage(content, level);
        let earned = def.siege(content).map_or(0, |siege| siege.experience_before(stage));
        Self {
            mode,
            level,
            stage,
            earned,
            pace: def.experience.map_or(0, |curve| curve.level_at(earned) - 1),
            began_in: level,
            won: Vec::new(),
            phase: PlayPhase::Day,
            night: 1,
            clock: 0,
            stirred_at: 0,
            daylight: def.daylight,
            runestone: None,
            boss: None,
            gates: Vec::new(),
            deposits: Vec::new(),
            arrivals: Vec::new(),
            wave_players: 0,
            supplied: Vec::new(),
            supplied_before: Vec::new(),
            left: Rc::default(),
            elapsed: 0,
            camps: Vec::new(),
            goal: None,
            elites: Vec::new(),
            sappers: Vec::new(),
            home: Homestead::default(),
        }
    }

    pub fn mode<'a>(&self, content: &'a Content) -> &'a ModeDef {
        &content.modes()[self.mode]
    }

    /// Whether one that was read from outside keeps the limits that ticks rely on.
    pub fn is_sound(&self) -> bool {
        self.night > 0 && usize::from(self.stage) < MAX_LEVELS && self.daylight <= FULL_DAYLIGHT
    }

    /// Whether a monster, or whoever called it, belongs to a camp or the goal. Those take no part in the night.
    pub fn is_resident(&self, monster: &Actor) -> bool {
        let id = monster.owner.unwrap_or(monster.id);
        self.goal.is_some_and(|goal| goal.actor == id)
            || self.camps.iter().flat_map(|camp| &camp.guards).any(|&(guard, _)| guard == id)
    }

    /// How many nights win the level, with its goal if it has one.
    pub fn nights(&self, content: &Content) -> usize {
        let mode = self.mode(content);
        let Some(siege) = mode.siege(content).filter(|_| mode.kind == ModeKind::Siege && !self.is_home(content)) else {
            return 0;
        };
        siege.goal(self.stage).filter(|_| self.goal.is_some()).map_or(siege.nights.len(), |goal| goal.nights.into())
    }

    /// The levels that heroes may travel to, but for the home.
    pub fn open(&self, content: &Content) -> Vec<Id<LevelDef>> {
        let def = self.mode(content);
        let road = def.road(content);
        let began = road.iter().position(|&level| level == self.began_in);
        let is_reached = |&place: &usize| {
            def.kind == ModeKind::Sandbox || place <= began.unwrap_or(0) || self.won.contains(&road[place - 1])
        };
        let unlisted = began.is_none().then_some(self.began_in);
        (0..road.len()).filter(is_reached).map(|place| road[place]).chain(unlisted).collect()
    }

    /// The level that winning this one opens.
    pub fn next(&self, content: &Content) -> Option<Id<LevelDef>> {
        self.mode(content).road(content).into_iter().skip_while(|&level| level != self.level).nth(1)
    }
}
