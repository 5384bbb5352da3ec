//! Setting a level up, and going on to another in the same world.

use std::rc::Rc;

use super::forts::{Fort, Holdings, Visit};
use super::{Denial, FOUNDER, MONSTERS, ModeTick, Play, PlayEvent, PlayPhase, Role, Sites};
use crate::content::level::LevelDef;
use crate::content::mode::{MAX_PLACED, ModeDef, ModeKind, SiegeDef};
use crate::content::{Content, Id};
use crate::math::{CELL, Heading};
use crate::sim::{ActorId, Event, EventKind, OverlayTiming, Scaling, Terrain, World};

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
            daylight: rules.daylight,
            runestone: None,
            boss: None,
            gates: Vec::new(),
            deposits: Vec::new(),
            arrivals: Vec::new(),
            wave_players: 0,
            supplied: Vec::new(),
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
        world.mode_tick(&mut Vec::new()).set_up(play);
        world.checkpoint();
        world
    }

    /// Notes what the level goes back to if it is lost.
    pub(super) fn checkpoint(&mut self) {
        let can_be_lost = self.rules().is_some_and(|rules| rules.kind != ModeKind::Sandbox);
        self.forts.checkpoint = can_be_lost.then(|| Rc::new(self.holdings()));
    }

    /// The nights that have been held are lost to everyone, even to those who are away.
    pub(super) fn travel(&mut self, hero: ActorId, level: Id<LevelDef>, events: &mut Vec<Event>) -> Result<(), Denial> {
        let (rules, index) = self.mode_tick(events).check_hero(hero)?;
        let is_sandbox = rules.kind == ModeKind::Sandbox;
        let content = Rc::clone(&self.content);
        let old = self.state.play.as_ref().ok_or(Denial::NoMode)?;
        let is_shared = self.state.seats.len() > 1 && (!self.site.building().is_empty() || old.night > 1);
        let is_at_stake = is_shared && !is_sandbox && matches!(old.phase, PlayPhase::Day | PlayPhase::Night);
        if !old.open(&content).contains(&level) {
            return Err(Denial::Locked);
        } else if is_at_stake && self.state.seats[index].number != FOUNDER {
            return Err(Denial::UnderWay);
        }
        let play = Play { began_in: old.began_in, won: old.won.clone(), ..Play::new(&content, old.mode, level) };
        let lost = self.forts.checkpoint.clone().filter(|_| old.phase == PlayPhase::Lost);
        let leaving = self.visit(lost.as_deref(), is_sandbox).map(|visit| Fort::pack(old.level, visit, &content));
        let visit = self.forts.exchange(leaving, level, &content)?;
        // Where heroes carry their materials, what they spent on the fort that is lost comes back with them.
        for &(seat, held) in lost.iter().flat_map(|holdings| &holdings.materials) {
            self.state.seat(seat).into_iter().for_each(|seat| self.site.set_materials(seat.hero, held));
        }

        let Visit { terrain, holdings, monsters } = visit.unwrap_or_default();
        self.change_terrain(terrain.unwrap_or_else(|| Rc::new(Terrain::of(&content, level))));
        self.site.replace_building(holdings.building);
        let mut mode_tick = self.mode_tick(events);
        mode_tick.clear();
        mode_tick.set_up(play);
        for (kind, at) in monsters {
            if let Some(monster) = mode_tick.state.add_actor(mode_tick.space, kind, MONSTERS, at) {
                monster.role = Role::Guard { notice: 0 };
            }
        }
        mode_tick.emit(PlayEvent::Travelled { level: content.levels.name(level).into() });
        mode_tick.emit(PlayEvent::PhaseChanged { phase: PlayPhase::Day, night: 1 });
        self.restore_materials(&holdings.materials);
        self.checkpoint();
        Ok(())
    }

    /// What is to be kept of this level, if anything has been made or gathered on it.
    fn visit(&self, checkpoint: Option<&Holdings>, is_sandbox: bool) -> Option<Visit> {
        let mut holdings = self.holdings();
        if let Some(Holdings { building, materials }) = checkpoint.cloned() {
            holdings.building.replace_with(building);
            holdings.materials = materials;
        }
        let summoned = self.state.placed_monsters().filter(|_| is_sandbox).take(MAX_PLACED);
        let monsters: Vec<_> = summoned.map(|monster| (monster.kind, monster.position)).collect();
        let terrain = (!holdings.building.is_empty() || !monsters.is_empty()).then(|| Rc::clone(&self.terrain));
        (terrain.is_some() || self.has_gathered(&holdings.materials)).then_some(Visit { terrain, holdings, monsters })
    }
}

impl ModeTick<'_> {
    fn clear(&mut self) {
        let heroes: Vec<_> = self.state.seats.iter().map(|seat| seat.hero).collect();
        self.remove(&|actor| !heroes.contains(&actor.id));
        self.state.missiles.clear();
        self.state.areas.clear();
        for overlay in self.state.take_overlays() {
            let overlay_name = self.content.overlays.name(overlay.kind).into();
            self.tell(EventKind::OverlayExpired { id: overlay.id, overlay_name, caster_id: overlay.caster });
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
            if let Some(guard) = self.add_monster(placed.actor, self.space.locate(placed.at), Scaling::default()) {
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
            let scaling = self.monster_scaling(play, siege);
            if let Some(lurker) = self.add_monster(first.actor, at + inward.turned(120).times(CELL).extend(0), scaling)
            {
                (lurker.facing, lurker.previous_facing) = (inward, inward);
                lurker.role = Role::Guard { notice: siege.notice };
                lurker.bounty = u32::from(first.threat) * u32::from(siege.experience);
            }
        }
    }
}
