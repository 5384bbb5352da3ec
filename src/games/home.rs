//! The home, and the level that waits while the heroes are there.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::camps::Camp;
use super::content::{Home, MAX_CAMPS, MAX_WAVE};
use super::runner::ModeRunner;
use super::{Deposit, Goal, HEROES, Play, PlayPhase};
use crate::content::level::LevelDef;
use crate::content::{Content, Id, MAX_LIST};
use crate::math::{IVec3, Tick, cell_of};
use crate::sim::build_commands::{BuildCommand, Paste};
use crate::sim::limits::at_most;
use crate::sim::{ActorId, Command};

/// What lasts of the home from level to level, beside the fort that the engine keeps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Homestead {
    is_built: bool,
    /// Levels won for the first time since the last visit.
    pub wins: u16,
    /// While the heroes are there: where they would go next.
    pub way_back: Option<Id<LevelDef>>,
    /// That level as they left it, if they left it by day.
    pub waiting: Option<Rc<Waiting>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Waiting {
    night: u16,
    clock: Tick,
    elapsed: Tick,
    runestone: Option<ActorId>,
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    gates: Vec<u8>,
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    deposits: Vec<Deposit>,
    #[serde(deserialize_with = "at_most::<MAX_CAMPS, _, _, _>")]
    camps: Vec<Camp>,
    #[serde(deserialize_with = "at_most::<MAX_WAVE, _, _, _>")]
    elites: Vec<ActorId>,
    goal: Option<Goal>,
}

impl Play {
    pub fn is_home(&self, content: &Content) -> bool {
        self.mode(content).home.as_ref().is_some_and(|home| home.level == self.level)
    }

    /// From the home: the level that was left or, if that was won, the next. It may be waiting.
    pub fn way_back(&self, content: &Content) -> Option<(Id<LevelDef>, bool)> {
        let level = self.home.way_back.or_else(|| self.mode(content).road(content).first().copied());
        level.filter(|_| self.is_home(content)).map(|level| (level, self.home.waiting.is_some()))
    }

    /// The homestead once the heroes have left this level for the home.
    pub(super) fn homeward(&self, content: &Content, waits: bool) -> Homestead {
        let Self { night, clock, elapsed, runestone, gates, deposits, camps, elites, goal, .. } = self.clone();
        let waiting = Waiting { night, clock, elapsed, runestone, gates, deposits, camps, elites, goal };
        let next = self.next(content).filter(|_| self.phase == PlayPhase::Won);
        Homestead { way_back: next.or(Some(self.level)), waiting: waits.then(|| Rc::new(waiting)), ..self.home.clone() }
    }

    pub(super) fn resume(&mut self, waiting: &Waiting) {
        (self.night, self.clock, self.elapsed) = (waiting.night.max(1), waiting.clock, waiting.elapsed);
        (self.runestone, self.goal) = (waiting.runestone, waiting.goal);
        (self.gates, self.deposits) = (waiting.gates.clone(), waiting.deposits.clone());
        (self.camps, self.elites) = (waiting.camps.clone(), waiting.elites.clone());
    }
}

impl ModeRunner<'_> {
    pub fn set_up_home(&mut self, home: &Home) {
        if let Some(blueprint) = home.blueprint.clone().filter(|_| !self.play.home.is_built) {
            let cell = (cell_of(self.world.terrain().heart())
                + IVec3::new(home.cell[0].into(), home.cell[1].into(), 0))
            .into();
            let paste = Paste { blueprint, cell, yaw: 0, mirror: false, actor: None, team: Some(HEROES) };
            self.quietly(Command::Build(BuildCommand::Paste(paste)));
        }
        self.play.home.is_built = true;
        let wins = u32::from(std::mem::take(&mut self.play.home.wins));
        let tribute = home.tribute.iter().map(|(item, count)| (item, count.saturating_mul(wins))).collect();
        self.heroes().into_iter().for_each(|hero| self.give(hero, &tribute));
    }
}
