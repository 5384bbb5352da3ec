//! Seats: each player's lasting place in a world, and the hero that it keeps.

use serde::{Deserialize, Serialize};

use super::{Career, Denial, HEROES, Join, ModeTick, PlayEvent, PlayPhase, Sites};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::mode::RESPAWN_TICKS;
use crate::math::{CELL, Heading, IVec3, Tick};
use crate::sim::limits::{MAX_ACTORS, at_most};
use crate::sim::{Actor, ActorId, Event, EventKind, Input, State, World};

/// The most seats whose heroes are in the world at once.
pub const MAX_PRESENT: usize = 16;
pub const MAX_SEATS: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub number: u8,
    pub hero: ActorId,
    pub kind: Id<ActorDef>,
    pub team: u16,
    pub career: Career,
    /// Whether its player has called the night.
    pub ready: bool,
    /// The tick on which its dead hero comes back.
    pub rises_at: Option<Tick>,
    /// The seats that may take down what this one has built.
    #[serde(default, deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    pub trusts: Vec<u8>,
    #[serde(default)]
    pub is_banned: bool,
    /// Its hero, while the player is away.
    away: Option<Box<Actor>>,
}

impl Seat {
    pub fn is_present(&self) -> bool {
        self.away.is_none()
    }

    pub(super) fn is_sound(&self, state: &State) -> bool {
        let is_own = |hero: &Actor| (hero.id, hero.kind, hero.team) == (self.hero, self.kind, self.team);
        state.actor(self.hero).is_none_or(|hero| is_own(hero) && self.is_present())
            && self.away.as_ref().is_none_or(|hero| is_own(hero) && hero.is_sound())
    }
}

impl State {
    pub fn seat(&self, number: u8) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.number == number)
    }

    pub fn seat_of(&self, hero: ActorId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.hero == hero)
    }

    pub(super) fn players(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_present()).count()
    }

    /// Whether a mode's game waits for a player. Its clock and its monsters stand still meanwhile.
    pub(in crate::sim) fn is_deserted(&self) -> bool {
        self.play.is_some() && self.players() == 0
    }

    /// Puts an actor in under the id that it had before, in place of its body if that is still there.
    pub(super) fn put_back(&mut self, actor: Actor) -> bool {
        match self.actors.binary_search_by_key(&actor.id, |other| other.id) {
            Ok(index) => self.actors[index] = actor,
            Err(_) if self.actors.len() >= MAX_ACTORS => return false,
            Err(index) => self.actors.insert(index, actor),
        }
        true
    }
}

impl World {
    /// Seats a player at once, unless the seat is taken, and gives the hero.
    pub fn join(&mut self, join: Join) -> Result<ActorId, Denial> {
        let seated = self.state.seat(join.seat).filter(|seat| seat.is_present()).map(|seat| seat.hero);
        seated.map_or_else(|| self.take_seat(join, &mut Vec::new()), Ok)
    }

    pub(super) fn take_seat(&mut self, join: Join, events: &mut Vec<Event>) -> Result<ActorId, Denial> {
        let is_new = self.state.seat(join.seat).is_none();
        let hero = self.mode_tick(events).join(join)?;
        self.supply(is_new.then_some(join.seat));
        if is_new {
            self.add_to_checkpoint(join.seat, hero);
        }
        Ok(hero)
    }
}

impl ModeTick<'_> {
    fn join(&mut self, Join { seat: number, actor: kind, team }: Join) -> Result<ActorId, Denial> {
        let index = self.state.seats.partition_point(|seat| seat.number < number);
        let known = self.state.seat(number);
        if known.is_some_and(Seat::is_present) {
            return Err(Denial::SeatTaken);
        } else if known.is_some_and(|seat| seat.is_banned) {
            return Err(Denial::Banned);
        }
        let is_full = self.state.actors.len() >= MAX_ACTORS || self.state.last_actor == u32::MAX;
        if is_full {
            return Err(Denial::TooManyActors);
        } else if self.state.players() >= MAX_PRESENT {
            return Err(Denial::Full);
        }
        let hero = if known.is_some() {
            self.come_back(index)
        } else if self.rules().is_some_and(|rules| !rules.heroes.is_empty() && rules.hero(self.content, kind).is_none())
        {
            return Err(Denial::NotPlayable);
        } else {
            self.state.last_actor += 1;
            let (hero, team) = (ActorId(self.state.last_actor), if self.rules().is_some() { HEROES } else { team });
            let (career, ready, rises_at, trusts, is_banned, away) = Default::default();
            let seat = Seat { number, hero, kind, team, career, ready, rises_at, trusts, is_banned, away };
            self.state.seats.insert(index, seat);
            self.catch_up(index);
            self.fresh_hero(index, self.state.tick)
        };
        let actor = hero.id;
        self.state.put_back(hero);
        self.apply_career(index);
        self.emit(PlayEvent::Joined { seat: number, actor });
        Ok(actor)
    }

    /// Others may have built where it stood.
    fn come_back(&mut self, index: usize) -> Actor {
        let away = self.state.seats[index].away.take();
        let mut hero = away.map_or_else(|| self.fresh_hero(index, self.state.tick), |hero| *hero);
        let at = self.space.free_spot(hero.position, self.content.actors[hero.kind].body);
        (hero.position, hero.previous, hero.spawned_at) = (at, at, self.state.tick);
        hero
    }

    pub(super) fn leave(&mut self, number: u8) -> Result<(), Denial> {
        let index = self.state.seats.iter().position(|seat| seat.number == number && seat.is_present());
        let index = index.ok_or(Denial::NoSeat)?;
        let actor = self.state.seats[index].hero;
        let mut hero = match self.state.index_of(actor) {
            Some(place) => self.state.actors.remove(place),
            None => self.fresh_hero(index, self.state.tick),
        };
        (hero.input, hero.action, hero.hit_stop, hero.leaves_at) = (Input::default(), None, 0, None);
        hero.statuses.clear();
        hero.motion.let_go();
        let seat = &mut self.state.seats[index];
        (seat.ready, seat.away) = (false, Some(Box::new(hero)));
        self.emit(PlayEvent::Left { seat: number, actor });
        self.tell(EventKind::Despawned { actor });
        Ok(())
    }

    /// A seat's hero as good as new, at the start. Its passives begin on the tick `first`.
    fn fresh_hero(&self, index: usize, first: Tick) -> Actor {
        let seat = &self.state.seats[index];
        let def = &self.content.actors[seat.kind];
        let at = self.space.free_spot(self.start_of(seat.number), def.body);
        let mut hero = Actor::new(seat.hero, seat.kind, def, seat.team, at, first);
        hero.train(self.content, seat.career.scaling(self.content, self.rules(), seat.kind));
        hero
    }

    /// Heroes stand in a ring, the first nearest to the camera.
    fn start_of(&self, number: u8) -> IVec3 {
        let (start, radius) = match self.rules().and_then(|rules| rules.start) {
            Some(start) => (self.space.locate(start), if number == 0 { 0 } else { CELL / 3 }),
            None => (Sites::of(self.space.terrain).heart, CELL * 7 / 5),
        };
        start + Heading::X.turned(45 + i32::from(number) * 137).times(radius).extend(0)
    }

    /// Starts every hero afresh, present or not.
    pub(super) fn renew_heroes(&mut self) {
        for index in 0..self.state.seats.len() {
            self.catch_up(index);
            let hero = self.fresh_hero(index, self.state.tick);
            let seat = &mut self.state.seats[index];
            (seat.ready, seat.rises_at) = (false, None);
            match &mut seat.away {
                Some(away) => **away = hero,
                None => drop(self.state.put_back(hero)),
            }
        }
    }

    /// Keeps dead heroes' bodies in the world, and raises them when their wait is over.
    pub(super) fn respawn_heroes(&mut self) {
        let is_lost = self.state.play.as_ref().is_some_and(|play| play.phase == PlayPhase::Lost);
        let (now, wait) = (self.state.tick, self.rules().map_or(RESPAWN_TICKS, |rules| rules.respawn));
        for index in 0..self.state.seats.len() {
            let actor = self.state.seats[index].hero;
            if !self.state.seats[index].is_present() || self.state.living(actor).is_some() {
                continue;
            }
            if let Some(body) = self.state.index_of(actor) {
                self.state.actors[body].leaves_at = None;
            }
            if is_lost {
                self.state.seats[index].rises_at = None;
            } else if *self.state.seats[index].rises_at.get_or_insert(now.saturating_add(wait.into())) <= now
                && self.state.put_back(self.fresh_hero(index, now.saturating_add(1)))
            {
                self.state.seats[index].rises_at = None;
                self.emit(PlayEvent::Respawned { actor });
            }
        }
    }
}
