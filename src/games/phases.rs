//! Day and night, and the winning and losing of a level.

use super::content::{ModeKind, SiegeDef};
use super::runner::ModeRunner;
use super::{HEROES, ModeDenial, ModeEvent, Play, PlayPhase, monsters};
use crate::content::Content;
use crate::content::game::{FULL_DAYLIGHT, MAX_LEVELS};
use crate::content::label::OBJECTIVE;
use crate::math::{Fixed, Tick};
use crate::sim::host::{GameOutcome, HostCommand};
use crate::sim::seats::SeatCommand;
use crate::sim::{ActorId, Command, Denial, Rejection, Scaling, Spawn};

impl Play {
    /// Ticks until the night, on a day that ends by itself.
    pub fn ticks_left(&self, content: &Content) -> Option<Tick> {
        self.day_length(content).map(|day| day.saturating_sub(self.clock))
    }

    pub fn day_length(&self, content: &Content) -> Option<Tick> {
        let mode = self.mode(content);
        let siege = mode.siege(content).filter(|_| self.phase == PlayPhase::Day && mode.kind == ModeKind::Siege)?;
        (!self.is_home(content)).then(|| siege.night(self.night).day)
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

/// Ticks between looks at the camps and the goal.
const ROUNDS: Tick = 5;

impl<'a> ModeRunner<'a> {
    /// The night comes early once all who are present are ready.
    pub fn check_ready(&self, hero: ActorId) -> Result<(), Rejection> {
        self.seat_of(hero)?;
        self.siege().filter(|_| !self.play.is_home(self.content)).ok_or(Denial::NoMode)?;
        if self.play.phase == PlayPhase::Day { Ok(()) } else { Err(ModeDenial::NotDay.into()) }
    }

    pub fn pass_time(&mut self) {
        if self.world.state().is_deserted(self.content) || self.play.is_home(self.content) {
            return;
        }
        self.play.clock = self.play.clock.saturating_add(1);
        if matches!(self.play.phase, PlayPhase::Day | PlayPhase::Night) {
            self.play.elapsed = self.play.elapsed.saturating_add(1);
        }
        if let Some(siege) = self.siege() {
            self.run_siege(siege);
            let before = self.play.daylight;
            self.play.follow_the_sun(self.content, siege);
            if self.play.daylight != before {
                self.show_daylight();
            }
        } else if self.mode.kind == ModeKind::Dungeon && self.play.phase == PlayPhase::Day {
            self.run_dungeon();
        }
    }

    pub fn show_daylight(&mut self) {
        self.host(HostCommand::SetDaylight { daylight: Some(Fixed(self.play.daylight.into())) });
    }

    fn run_dungeon(&mut self) {
        if monsters(self.world).next().is_none() {
            self.win();
        } else if !self.heroes().into_iter().any(|hero| self.is_alive(hero)) {
            self.lose();
        }
    }

    fn run_siege(&mut self, siege: &'a SiegeDef) {
        let mut stands = self.play.runestone.is_some_and(|id| self.is_alive(id));
        if self.world.state().tick.is_multiple_of(ROUNDS) {
            self.tend_camps(siege);
            stands &= !matches!(self.play.phase, PlayPhase::Day | PlayPhase::Night) || self.pursue_goal(siege);
        }
        let is_achieved =
            self.goal(siege).is_some_and(|(goal, def)| goal.is_done && self.play.night > def.nights.into());
        let is_called = self.world.state().seats.iter().all(|seat| seat.ready || !seat.is_present());
        let left = self.play.ticks_left(self.content);
        match self.play.phase {
            PlayPhase::Won | PlayPhase::Lost => {}
            _ if !stands && self.mode.kind == ModeKind::Sandbox => {
                self.play.runestone.into_iter().for_each(|actor| self.quietly(Command::Despawn { actor }));
                self.raise_runestone(siege);
                if self.play.phase == PlayPhase::Night {
                    self.end_wave();
                    self.dawn(siege);
                }
            }
            _ if !stands => {
                self.end_wave();
                self.lose();
            }
            _ if is_achieved => {
                self.end_wave();
                self.win();
            }
            PlayPhase::Day if is_called || left == Some(0) => {
                for actor in self.heroes() {
                    self.quietly(Command::Seat(SeatCommand::Ready { actor, ready: Some(false) }));
                }
                self.plan_wave(siege);
                self.enter(PlayPhase::Night);
            }
            PlayPhase::Day if left == Some(siege.twilight.into()) => {
                self.emit(ModeEvent::Dusk { night: self.play.night })
            }
            PlayPhase::Day => {}
            PlayPhase::Night => {
                self.reinforce(siege);
                self.admit(siege);
                self.direct_sappers(siege);
                if self.is_wave_over(siege) {
                    self.end_wave();
                    let is_last = usize::from(self.play.night) >= self.play.nights(self.content);
                    if self.mode.kind == ModeKind::Siege
                        && is_last
                        && self.goal(siege).is_none_or(|(goal, _)| goal.is_done)
                    {
                        return self.win();
                    }
                    self.play.night = self.play.night.saturating_add(1);
                    self.dawn(siege);
                }
            }
        }
    }

    fn enter(&mut self, phase: PlayPhase) {
        (self.play.phase, self.play.clock, self.play.stirred_at) = (phase, 0, 0);
        self.emit(ModeEvent::PhaseChanged { phase, night: self.play.night });
    }

    fn win(&mut self) {
        if !self.play.won.contains(&self.play.level) && self.play.won.len() < MAX_LEVELS {
            self.play.won.push(self.play.level);
            self.play.home.wins = self.play.home.wins.saturating_add(1);
        }
        self.enter(PlayPhase::Won);
        self.host(HostCommand::End { outcome: GameOutcome::Won, team: Some(HEROES) });
    }

    fn lose(&mut self) {
        self.enter(PlayPhase::Lost);
        self.host(HostCommand::HoldRespawns { held: true });
        self.host(HostCommand::End { outcome: GameOutcome::Lost, team: Some(HEROES) });
    }

    fn dawn(&mut self, siege: &SiegeDef) {
        if let Some(stone) = self.play.runestone.and_then(|id| self.world.state().actor(id)) {
            let life = Some(stone.pools.life + stone.most(self.content).life.per_mille(siege.mend.into()));
            self.host(HostCommand::SetPools { actor: stone.id, life, mana: None, stamina: None });
        }
        self.heroes().into_iter().for_each(|hero| self.refresh(hero));
        self.defences().into_iter().for_each(|(actor, _)| self.refresh(actor));
        self.refill_deposits(siege);
        self.choose_gates(siege);
        self.enter(PlayPhase::Day);
        self.checkpoint();
    }

    /// Fills the life, mana and stamina of an actor that is alive and in the world.
    pub fn refresh(&mut self, actor: ActorId) {
        if let Some(most) = self.world.state().actor(actor).map(|actor| actor.most(self.content)) {
            self.host(HostCommand::SetPools {
                actor,
                life: Some(most.life),
                mana: Some(most.mana),
                stamina: Some(most.stamina),
            });
        }
    }

    pub fn raise_runestone(&mut self, siege: &SiegeDef) {
        let spawn = Spawn {
            tags: vec![OBJECTIVE],
            ..Spawn::new(siege.runestone, Some(self.world.terrain().heart().into()), HEROES)
        };
        let scaling = Scaling { life: siege.strength(self.play.pace, 1).damage, steadfast: true, ..Scaling::default() };
        self.play.runestone = self.world.spawn(&spawn).ok().inspect(|&stone| self.set_scale(stone, &scaling));
    }

    /// What is left of the wave perishes, and gives no experience.
    fn end_wave(&mut self) {
        self.play.arrivals.clear();
        self.play.boss = None;
        self.raiders().into_iter().for_each(|actor| self.host(HostCommand::Kill { actor }));
    }
}
