//! Setting a level up, and going on to another.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::content::{MAX_PLACED, ModeKind, SiegeDef};
use super::monsters::monster;
use super::runner::ModeRunner;
use super::{MONSTERS, ModeDenial, ModeEvent, Play, PlayPhase, Sites, placed_monsters};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::game::MAX_LEVELS;
use crate::content::item::Counts;
use crate::content::level::LevelDef;
use crate::math::{CELL, Heading, Spot, Stick};
use crate::sim::host::HostCommand;
use crate::sim::limits::at_most;
use crate::sim::seats::{FOUNDER, MAX_SEATS};
use crate::sim::{ActorId, Command, Denial, Rejection, Spawn};

/// A dungeon's monster wakes when it sees a hero this near.
const GUARD_NOTICE: u16 = 7 * CELL as u16;

/// What the mode keeps of a level, beside the fort that the engine keeps.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct LeftLevel {
    level: Id<LevelDef>,
    /// What each seat had left over.
    #[serde(deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    materials: Vec<(u8, Counts)>,
    /// Those summoned in a sandbox, which are a dungeon in the making.
    #[serde(deserialize_with = "at_most::<MAX_PLACED, _, _, _>")]
    monsters: Vec<(Id<ActorDef>, Spot)>,
    /// Whether anything was gathered or summoned there.
    pub has_progress: bool,
}

impl ModeRunner<'_> {
    /// Notes what the level goes back to if it is lost.
    pub fn checkpoint(&mut self) {
        if self.mode.kind != ModeKind::Sandbox {
            self.handle(Command::Host(HostCommand::Checkpoint {}));
        }
    }

    /// The nights that have been held are lost to everyone, even to those who are away.
    pub fn travel(&mut self, hero: ActorId, level: Id<LevelDef>) -> Result<(), Rejection> {
        let (seat, play) = (self.seat_of(hero)?.number, &*self.play);
        let is_built_on = || self.world.site().building().pieces().any(|piece| piece.owner != Some(MONSTERS));
        let is_under_way = match play.way_back(self.content) {
            Some((back, waits)) => waits && back != level,
            None => matches!(play.phase, PlayPhase::Day | PlayPhase::Night) && (play.night > 1 || is_built_on()),
        };
        let is_at_stake = self.world.state().seats.len() > 1 && self.mode.kind != ModeKind::Sandbox && is_under_way;
        let is_homeward = self.is_home(level);
        let is_open = if is_homeward { level != play.level } else { play.open(self.content).contains(&level) };
        if !is_open {
            Err(Denial::Locked.into())
        } else if is_homeward && play.phase == PlayPhase::Night {
            Err(ModeDenial::NotHomeByNight.into())
        } else if is_at_stake && seat != FOUNDER {
            Err(ModeDenial::UnderWay.into())
        } else {
            self.go_to(level, false)
        }
    }

    fn is_home(&self, level: Id<LevelDef>) -> bool {
        self.mode.home.as_ref().is_some_and(|home| home.level == level)
    }

    pub fn go_to(&mut self, level: Id<LevelDef>, restore: bool) -> Result<(), Rejection> {
        let (old, is_sandbox) = (self.play.clone(), self.mode.kind == ModeKind::Sandbox);
        // A dungeon that is played again has its doors shut and its chests full.
        let restore = restore || old.phase == PlayPhase::Lost || (level == old.level && !self.mode.fittings.is_empty());
        let is_homeward = self.is_home(level) && level != old.level;
        let keep_actors = is_homeward && old.phase == PlayPhase::Day && !restore;
        let summoned = placed_monsters(self.world).filter(|_| is_sandbox).take(MAX_PLACED);
        let monsters: Vec<_> = summoned.map(|monster| (monster.kind, monster.position.into())).collect();
        self.world.try_run(Command::Host(HostCommand::ChangeLevel { level, restore, keep_actors }), self.events)?;

        let materials = self.take_materials(if restore { &old.supplied_before } else { &old.supplied });
        let supplies = old.supplies(self.content).unwrap_or_default();
        let has_progress = !monsters.is_empty() || materials.iter().any(|(_, held)| !held.less(&supplies).is_empty());
        let is_kept = has_progress || !materials.is_empty();
        let leaving = is_kept.then(|| Rc::new(LeftLevel { level: old.level, materials, monsters, has_progress }));
        let (found, left): (Vec<_>, Vec<_>) =
            old.left.iter().cloned().chain(leaving).partition(|left| left.level == level);
        // Only the host can go to more levels than a mode has.
        let left = left[left.len().saturating_sub(MAX_LEVELS)..].into();
        let mut home = if is_homeward { old.homeward(self.content, keep_actors) } else { old.home.clone() };
        let waiting = home.waiting.take_if(|_| !is_homeward).filter(|_| home.way_back == Some(level));
        *self.play =
            Play { began_in: old.began_in, won: old.won, left, home, ..Play::new(self.content, old.mode, level) };

        if let Some(waiting) = waiting {
            self.play.resume(&waiting);
            self.show_daylight();
            self.scale_defences();
        } else {
            self.set_up();
        }
        if let Some(found) = found.last() {
            // Those that were kept include whichever of the level's own were left alive.
            let marked: Vec<_> = placed_monsters(self.world).filter(|_| is_sandbox).map(|monster| monster.id).collect();
            marked.into_iter().for_each(|actor| self.handle(Command::Despawn { actor }));
            found.monsters.iter().for_each(|&(kind, at)| _ = self.post_guard(&Spawn::new(kind, Some(at), MONSTERS), 0));
            self.restore_materials(&found.materials);
        }
        self.welcome();
        self.emit(ModeEvent::PhaseChanged { phase: PlayPhase::Day, night: self.play.night });
        self.checkpoint();
        Ok(())
    }

    pub fn set_up(&mut self) {
        self.show_daylight();
        if let Some(home) = self.mode.home.as_ref().filter(|home| home.level == self.play.level) {
            self.siege().into_iter().for_each(|siege| self.lay_deposits(siege));
            return self.set_up_home(home);
        }
        self.furnish();
        if let Some(siege) = self.siege() {
            self.raise_runestone(siege);
            self.lay_deposits(siege);
            self.choose_gates(siege);
            if self.mode.kind == ModeKind::Siege {
                self.post_lurkers(siege);
                self.set_up_camps(siege);
            }
        }
        for placed in &self.mode.monsters {
            self.post_guard(&Spawn::new(placed.actor, Some(placed.at), MONSTERS), GUARD_NOTICE);
        }
        self.scale_defences();
    }

    /// Monsters come back to them on each arrival.
    fn set_up_camps(&mut self, siege: &SiegeDef) {
        let told = self.events.len();
        self.raze_works();
        self.events.truncate(told);
        for (camp, plot) in self.found_camps(siege) {
            self.man_camp(siege, camp, plot);
            if let Some(goal) = siege.goal(self.play.stage).filter(|goal| goal.camp == camp && self.play.goal.is_none())
            {
                self.set_goal(siege, goal, plot);
            }
        }
    }

    /// They give the first day something to fight, and stand beside deposits that are spread through the list.
    fn post_lurkers(&mut self, siege: &SiegeDef) {
        let (sites, first) = (Sites::of(self.world.terrain()), siege.monsters[0]);
        let stride = (sites.deposits.len() / usize::from(siege.lurkers).max(1)).max(1);
        let experience = Some(u32::from(first.threat) * u32::from(siege.experience));
        for &(_, at) in sites.deposits.iter().step_by(stride).take(siege.lurkers.into()) {
            let inward = Heading::of((sites.heart - at).truncate()).unwrap_or_default();
            let beside = monster(first.actor, at + inward.turned(120).times(CELL).extend(0));
            if let Some(lurker) =
                self.post_guard(&Spawn { facing: Stick::new(inward, 1000), experience, ..beside }, siege.notice)
            {
                self.set_scale(lurker, &self.monster_scaling(siege));
            }
        }
    }
}
