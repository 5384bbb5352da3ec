//! Setting a level up, and going on to another in the same world.

use std::rc::Rc;

use super::{Denial, FULL_DAYLIGHT, Play, PlayEvent, PlayPhase, Role, Sites, Umpire};
use crate::content::level::LevelDef;
use crate::content::mode::{ModeDef, ModeKind, SiegeDef};
use crate::content::piece::Materials;
use crate::content::{Content, Id};
use crate::math::{CELL, Heading};
use crate::sim::{ActorId, Event, Happening, OverlayTiming, Prowess, World};

/// A dungeon's monster wakes when it sees a hero this near.
const GUARD_NOTICE: u16 = 7 * CELL as u16;

impl Play {
    fn new(content: &Content, mode: Id<ModeDef>, level: Id<LevelDef>) -> Self {
        let rules = &content.modes[mode];
        let stage = rules.stage(content, level);
        let earned = rules.siege(content).map_or(0, |siege| siege.experience_before(stage));
        Self {
            mode,
            level,
            stage,
            earned,
            pace: rules.level_at(earned) - 1,
            began_in: level,
            won: Vec::new(),
            phase: PlayPhase::Day,
            night: 1,
            clock: 0,
            stirred_at: 0,
            daylight: FULL_DAYLIGHT,
            runestone: None,
            boss: None,
            gates: Vec::new(),
            deposits: Vec::new(),
            arrivals: Vec::new(),
        }
    }

    /// The levels that heroes may travel to.
    pub fn open(&self, content: &Content) -> Vec<Id<LevelDef>> {
        let rules = &content.modes[self.mode];
        let road = rules.road(content);
        let began = road.iter().position(|&level| level == self.began_in);
        let is_reached = |&place: &usize| {
            rules.kind == ModeKind::Sandbox || place <= began.unwrap_or(0) || self.won.contains(&road[place - 1])
        };
        let unlisted = began.is_none().then_some(self.began_in);
        (0..road.len()).filter(is_reached).map(|place| road[place]).chain(unlisted).collect()
    }

    /// What each hero starts the level with. Nothing is carried over, or a few levels' hoard would end all gathering.
    pub(super) fn materials(&self, content: &Content) -> Option<Materials> {
        let rules = &content.modes[self.mode];
        Some((0..self.pace).fold(rules.materials?, |sum, _| sum.plus(rules.stipend)))
    }

    /// The level that winning this one opens.
    pub fn next(&self, content: &Content) -> Option<Id<LevelDef>> {
        content.modes[self.mode].road(content).into_iter().skip_while(|&level| level != self.level).nth(1)
    }
}

impl World {
    /// A world that plays a mode, by default in its first level.
    pub fn with_mode(
        content: Rc<Content>,
        mode: Id<ModeDef>,
        level: Option<Id<LevelDef>>,
        seed: u64,
        overlay_timing: OverlayTiming,
    ) -> Self {
        let rules = &content.modes[mode];
        let play = Play::new(&content, mode, level.unwrap_or_else(|| rules.road(&content)[0]));
        let is_free = rules.kind == ModeKind::Sandbox;
        let mut world = Self::new(content, play.level, seed, overlay_timing);
        world.site.set_free(is_free);
        world.umpire(&mut Vec::new()).set_up(play);
        world
    }

    /// Others' work is at stake in a level that is under way, even while they are away.
    pub(super) fn travel(&mut self, hero: ActorId, level: Id<LevelDef>, events: &mut Vec<Event>) -> Result<(), Denial> {
        self.umpire(events).hear(hero)?;
        let content = Rc::clone(&self.content);
        let old = self.state.play.as_ref().ok_or(Denial::NoMode)?;
        let is_shared = self.state.seats.len() > 1 && !self.site.building().is_empty();
        if !old.open(&content).contains(&level) {
            return Err(Denial::Locked);
        } else if is_shared && matches!(old.phase, PlayPhase::Day | PlayPhase::Night) {
            return Err(Denial::UnderWay);
        }
        let play = Play { began_in: old.began_in, won: old.won.clone(), ..Play::new(&content, old.mode, level) };
        self.change_level(level);
        self.site.clear();
        if let Some(materials) = play.materials(&content) {
            self.state.seats.iter().for_each(|seat| self.site.set_materials(seat.hero, materials));
        }
        let mut umpire = self.umpire(events);
        umpire.clear();
        umpire.set_up(play);
        umpire.emit(PlayEvent::Travelled { level: content.levels.name(level).into() });
        umpire.emit(PlayEvent::PhaseChanged { phase: PlayPhase::Day, night: 1 });
        Ok(())
    }
}

impl Umpire<'_> {
    fn clear(&mut self) {
        let heroes: Vec<_> = self.state.seats.iter().map(|seat| seat.hero).collect();
        self.remove(&|actor| !heroes.contains(&actor.id));
        self.state.missiles.clear();
        self.state.areas.clear();
        for overlay in self.state.take_overlays() {
            let overlay_name = self.content.overlays.name(overlay.kind).into();
            self.tell(Happening::OverlayExpired { id: overlay.id, overlay_name, caster_id: overlay.caster });
        }
    }

    fn set_up(&mut self, mut play: Play) {
        let rules = &self.content.modes[play.mode];
        if let Some(siege) = rules.siege(self.content) {
            self.raise_runestone(&mut play, siege);
            self.lay_deposits(&mut play, siege);
            self.choose_gates(&mut play, siege);
            if rules.kind == ModeKind::Siege {
                self.post_lurkers(&play, siege);
            }
        }
        for placed in &rules.monsters {
            if let Some(guard) = self.add_monster(placed.actor, self.space.locate(placed.at), Prowess::default()) {
                guard.role = Role::Guard { notice: GUARD_NOTICE };
            }
        }
        self.state.play = Some(play);
        self.renew_heroes();
    }

    /// They give the first day something to fight, and stand beside deposits that are spread through the list.
    fn post_lurkers(&mut self, play: &Play, siege: &SiegeDef) {
        let (sites, first) = (Sites::of(self.space.terrain), siege.monsters[0]);
        let stride = (sites.deposits.len() / usize::from(siege.lurkers).max(1)).max(1);
        for &(_, at) in sites.deposits.iter().step_by(stride).take(siege.lurkers.into()) {
            let inward = Heading::of((sites.heart - at).truncate()).unwrap_or_default();
            let prowess = self.prowess_in(play, siege);
            if let Some(lurker) = self.add_monster(first.actor, at + inward.turned(120).times(CELL).extend(0), prowess)
            {
                (lurker.facing, lurker.previous_facing) = (inward, inward);
                lurker.role = Role::Guard { notice: siege.notice };
                lurker.bounty = u32::from(first.threat) * u32::from(siege.experience);
            }
        }
    }
}
