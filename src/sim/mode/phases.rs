//! Day and night, and the winning and losing of a level.

use super::{Denial, HEROES, ModeTick, Play, PlayEvent, PlayPhase, Role, Sites};
use crate::content::Content;
use crate::content::mode::{FULL_DAYLIGHT, MAX_LEVELS, ModeDef, ModeKind, SiegeDef};
use crate::math::{Points, Tick};
use crate::sim::{ActorId, EventKind, Input, Scaling};

impl Play {
    /// Ticks until the night, on a day that ends by itself.
    pub fn ticks_left(&self, content: &Content) -> Option<Tick> {
        self.day_length(content).map(|day| day.saturating_sub(self.clock))
    }

    pub fn day_length(&self, content: &Content) -> Option<Tick> {
        let rules = &content.modes[self.mode];
        let siege = rules.siege(content).filter(|_| self.phase == PlayPhase::Day && rules.kind == ModeKind::Siege)?;
        Some(siege.night(self.night).day)
    }

    fn follow_the_sun(&mut self, content: &Content, siege: &SiegeDef) {
        let is_dusk = self.ticks_left(content).is_some_and(|left| left <= siege.twilight.into());
        let pace = FULL_DAYLIGHT.div_ceil(siege.twilight);
        self.daylight = if is_dusk || matches!(self.phase, PlayPhase::Night | PlayPhase::Lost) {
            self.daylight.saturating_sub(pace)
        } else {
            self.daylight.saturating_add(pace).min(FULL_DAYLIGHT)
        };
    }
}

impl ModeTick<'_> {
    pub(super) fn ready(&mut self, actor: ActorId, ready: bool) -> Result<(), Denial> {
        let (rules, index) = self.check_hero(actor)?;
        rules.siege.ok_or(Denial::NoMode)?;
        self.state.play.as_ref().filter(|play| play.phase == PlayPhase::Day).ok_or(Denial::NotDay)?;
        self.state.seats[index].ready = ready;
        self.emit(PlayEvent::Readied { actor, ready });
        Ok(())
    }

    pub(super) fn pass_time(&mut self) {
        let Some(rules) = self.rules().filter(|_| !self.state.is_deserted()) else { return };
        // It is lent out, so that it and the rest of the state can change together.
        let Some(mut play) = self.state.play.take() else { return };
        play.clock = play.clock.saturating_add(1);
        if let Some(siege) = rules.siege(self.content) {
            self.run_siege(&mut play, rules, siege);
            play.follow_the_sun(self.content, siege);
        } else if rules.kind == ModeKind::Dungeon && play.phase == PlayPhase::Day {
            self.run_dungeon(&mut play);
        }
        self.state.play = Some(play);
    }

    fn run_dungeon(&mut self, play: &mut Play) {
        if self.state.monsters().next().is_none() {
            self.win(play);
        } else if self.state.seats.iter().all(|seat| self.state.living(seat.hero).is_none()) {
            self.enter(play, PlayPhase::Lost);
        }
    }

    fn run_siege(&mut self, play: &mut Play, rules: &ModeDef, siege: &SiegeDef) {
        let stands = play.runestone.is_some_and(|id| self.state.living(id).is_some());
        let is_called = self.state.seats.iter().all(|seat| seat.ready || !seat.is_present());
        let left = play.ticks_left(self.content);
        match play.phase {
            PlayPhase::Won | PlayPhase::Lost => {}
            _ if !stands && rules.kind == ModeKind::Sandbox => {
                self.remove(&|actor| actor.role == Role::Runestone);
                self.raise_runestone(play, siege);
                if play.phase == PlayPhase::Night {
                    self.end_wave(play);
                    self.dawn(play, siege);
                }
            }
            _ if !stands => {
                self.end_wave(play);
                self.enter(play, PlayPhase::Lost);
            }
            PlayPhase::Day if is_called || left == Some(0) => {
                self.state.seats.iter_mut().for_each(|seat| seat.ready = false);
                self.plan_wave(play, rules, siege);
                self.enter(play, PlayPhase::Night);
            }
            PlayPhase::Day if left == Some(siege.twilight.into()) => self.emit(PlayEvent::Dusk { night: play.night }),
            PlayPhase::Day => {}
            PlayPhase::Night => {
                self.reinforce(play, siege);
                self.admit(play, siege);
                if self.is_wave_over(play, siege) {
                    self.end_wave(play);
                    if rules.kind == ModeKind::Siege && usize::from(play.night) >= siege.nights.len() {
                        return self.win(play);
                    }
                    play.night = play.night.saturating_add(1);
                    self.dawn(play, siege);
                }
            }
        }
    }

    fn enter(&mut self, play: &mut Play, phase: PlayPhase) {
        (play.phase, play.clock, play.stirred_at) = (phase, 0, 0);
        self.emit(PlayEvent::PhaseChanged { phase, night: play.night });
    }

    fn win(&mut self, play: &mut Play) {
        if !play.won.contains(&play.level) && play.won.len() < MAX_LEVELS {
            play.won.push(play.level);
        }
        self.enter(play, PlayPhase::Won);
    }

    fn dawn(&mut self, play: &mut Play, siege: &SiegeDef) {
        if let Some(index) = play.runestone.and_then(|id| self.state.living(id)) {
            let stone = &mut self.state.actors[index];
            let most = stone.most(self.content).life;
            stone.pools.life = most.min(stone.pools.life + most.per_mille(siege.mend.into()));
        }
        for index in 0..self.state.seats.len() {
            self.refresh(self.state.seats[index].hero);
        }
        self.refill_deposits(play, siege);
        self.choose_gates(play, siege);
        self.enter(play, PlayPhase::Day);
    }

    pub(super) fn raise_runestone(&mut self, play: &mut Play, siege: &SiegeDef) {
        let life = siege.strength(play.pace, 1).damage;
        let stone = self.state.add_actor(self.space, siege.runestone, HEROES, Sites::of(self.space.terrain).heart);
        play.runestone = stone.map(|stone| {
            stone.train(self.content, Scaling { life, steadfast: true, ..Scaling::default() });
            stone.role = Role::Runestone;
            stone.id
        });
    }

    /// What is left of the wave perishes, and gives no experience.
    fn end_wave(&mut self, play: &mut Play) {
        play.arrivals.clear();
        play.boss = None;
        let now = self.state.tick;
        for index in 0..self.state.actors.len() {
            let monster = &mut self.state.actors[index];
            if monster.is_raider() {
                (monster.pools.life, monster.input, monster.action) = (Points::ZERO, Input::default(), None);
                (monster.died_at, monster.leaves_at) =
                    (Some(now), Some(now.saturating_add(self.content.actors[monster.kind].corpse)));
                monster.motion.let_go();
                // They end on the next tick, with their overlays.
                monster.statuses.iter_mut().for_each(|status| status.ends = Some(now));
                let actor = monster.id;
                self.tell(EventKind::Died { actor, killer: None });
            }
        }
    }
}
