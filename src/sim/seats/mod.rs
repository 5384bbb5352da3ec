//! Seats: each player's lasting place in a world, and the hero that it keeps.

mod beds;
mod command;
mod event;
mod growth;
mod permissions;

use serde::{Deserialize, Serialize};

pub use command::{Join, SeatCommand};
pub use event::SeatEvent;
pub use growth::Career;
pub(super) use growth::Earner;
pub use permissions::FOUNDER;

use super::building::PieceId;
use super::event::Events;
use super::items::Inventory;
use super::limits::{MAX_ACTORS, at_most};
use super::{Actor, ActorId, Denial, EventKind, Input, Space, State, World};
use crate::content::actor::ActorDef;
use crate::content::game::{GameDef, RESPAWN_TICKS};
use crate::content::{Content, Id};
use crate::math::{CELL, Heading, IVec3, Sorting, Spot, Tick};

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
    /// Whether its player has said so.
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
    /// Its hero, while its body is gone from the world. What it carries is still its own.
    #[serde(default)]
    pub(super) remains: Option<Box<Actor>>,
    /// The one that it has claimed on this level.
    #[serde(default)]
    bed: Option<PieceId>,
}

impl Seat {
    pub fn is_present(&self) -> bool {
        self.away.is_none()
    }

    fn is_sound(&self, state: &State) -> bool {
        let is_own = |hero: &Actor| (hero.id, hero.kind, hero.team) == (self.hero, self.kind, self.team);
        state.actor(self.hero).is_none_or(|hero| is_own(hero) && self.is_present())
            && self.away.iter().chain(&self.remains).all(|hero| is_own(hero) && hero.is_sound())
    }
}

impl State {
    pub fn seat(&self, number: u8) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.number == number)
    }

    pub fn seat_of(&self, hero: ActorId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.hero == hero)
    }

    /// An actor in the world, or a hero that its seat keeps.
    pub fn anyone(&self, id: ActorId) -> Option<&Actor> {
        self.actor(id).or_else(|| self.seat_of(id).and_then(|seat| seat.away.as_deref().or(seat.remains.as_deref())))
    }

    pub(super) fn anyone_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        if let Some(index) = self.index_of(id) {
            return Some(&mut self.actors[index]);
        }
        let seat = self.seats.iter_mut().find(|seat| seat.hero == id)?;
        seat.away.as_deref_mut().or(seat.remains.as_deref_mut())
    }

    /// How many are present.
    pub fn players(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_present()).count()
    }

    /// Whether the game waits for a player. Its hours and its actors stand still meanwhile.
    pub fn is_deserted(&self, content: &Content) -> bool {
        self.game(content).is_some_and(|game| game.waits_for_players) && self.players() == 0
    }

    /// Heroes come back under their own ids, so no two may share one.
    pub(super) fn are_seats_sound(&self) -> bool {
        let mut heroes: Vec<_> = self.seats.iter().map(|seat| seat.hero).collect();
        heroes.order();
        heroes.is_sorted_by(|a, b| a < b)
            && heroes.iter().all(|id| (1..=self.last_actor).contains(&id.0))
            && self.seats.is_sorted_by(|a, b| a.number < b.number)
            && self.seats.iter().all(|seat| seat.is_sound(self))
            && self.players() <= MAX_PRESENT
    }

    /// Puts an actor in under the id that it had before, in place of its body if that is still there.
    fn put_back(&mut self, actor: Actor) -> bool {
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
        seated.map_or_else(|| self.take_seat(join, &mut Events::new(0, Vec::new())), Ok)
    }

    fn take_seat(&mut self, join: Join, events: &mut Events) -> Result<ActorId, Denial> {
        let is_new = self.state.seat(join.seat).is_none();
        let hero = self.seats(events).join(join)?;
        if is_new {
            self.add_to_checkpoint(hero);
        }
        Ok(hero)
    }
}

/// Changes seats and their heroes.
pub(super) struct Seats<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub events: &'a mut Events,
}

impl<'a> Seats<'a> {
    fn game(&self) -> Option<&'a GameDef> {
        self.state.game(self.content)
    }

    fn emit(&mut self, event: SeatEvent) {
        self.events.emit(EventKind::Seat(event));
    }

    /// The game, and the place among the seats of the hero who gives a command.
    fn check_hero(&self, hero: ActorId) -> Result<(&'a GameDef, usize), Denial> {
        Ok((self.game().ok_or(Denial::NoMode)?, self.seat_index(hero)?))
    }

    fn seat_index(&self, hero: ActorId) -> Result<usize, Denial> {
        self.state.seats.iter().position(|seat| seat.hero == hero && seat.is_present()).ok_or(Denial::NotHero)
    }

    fn team_for(&self, wanted: Option<u16>) -> u16 {
        let Some(game) = self.game() else { return wanted.unwrap_or(0) };
        let size = |&team: &u16| self.state.seats.iter().filter(|seat| seat.team == team && seat.is_present()).count();
        wanted.filter(|&team| team < game.teams.into()).or_else(|| (0..game.teams.into()).min_by_key(size)).unwrap_or(0)
    }

    fn join(&mut self, Join { seat: number, actor: kind, team, at }: Join) -> Result<ActorId, Denial> {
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
        } else if self.game().is_some_and(|game| !game.heroes.is_empty() && game.hero(self.content, kind).is_none()) {
            return Err(Denial::NotPlayable);
        } else {
            self.state.last_actor += 1;
            let (hero, team) = (ActorId(self.state.last_actor), self.team_for(team));
            let (career, ready, rises_at, trusts, is_banned, away, remains, bed) = Default::default();
            self.state.seats.insert(
                index,
                Seat { number, hero, kind, team, career, ready, rises_at, trusts, is_banned, away, remains, bed },
            );
            self.fresh_hero(index, self.state.tick, at)
        };
        let actor = hero.id;
        self.state.put_back(hero);
        self.apply_career(index);
        self.emit(SeatEvent::Joined { seat: number, actor });
        Ok(actor)
    }

    /// Others may have built where it stood.
    fn come_back(&mut self, index: usize) -> Actor {
        let away = self.state.seats[index].away.take();
        let mut hero = away.map_or_else(|| self.fresh_hero(index, self.state.tick, None), |hero| *hero);
        let at = self.space.free_spot(hero.position, self.content.actors[hero.kind].body);
        (hero.position, hero.previous, hero.spawned_at) = (at, at, self.state.tick);
        hero
    }

    fn leave(&mut self, number: u8) -> Result<(), Denial> {
        let index = self.state.seats.iter().position(|seat| seat.number == number && seat.is_present());
        let index = index.ok_or(Denial::NoSeat)?;
        let actor = self.state.seats[index].hero;
        let mut hero = match self.state.index_of(actor) {
            Some(place) => self.state.actors.remove(place),
            None => self.fresh_hero(index, self.state.tick, None),
        };
        (hero.input, hero.action, hero.hit_stop, hero.leaves_at) = (Input::default(), None, 0, None);
        hero.statuses.clear();
        hero.motion.let_go();
        let seat = &mut self.state.seats[index];
        (seat.ready, seat.away, seat.remains) = (false, Some(Box::new(hero)), None);
        self.emit(SeatEvent::Left { seat: number, actor });
        self.events.emit(EventKind::Despawned { actor });
        Ok(())
    }

    /// A seat's hero as good as new, by default at its bed or the start. It keeps what it carries and what the host gave it.
    /// Its passives begin on the tick `first`.
    pub fn fresh_hero(&self, index: usize, first: Tick, at: Option<Spot>) -> Actor {
        let (content, seat) = (self.content, &self.state.seats[index]);
        let at =
            at.map(|at| self.space.locate(at)).or_else(|| self.beside_bed(seat)).unwrap_or_else(|| self.start_of(seat));
        let mut hero = Actor::new(
            seat.hero,
            seat.kind,
            content,
            seat.team,
            self.space.free_spot(at, content.actors[seat.kind].body),
            first,
        );
        if let Some(before) = self.state.anyone(seat.hero) {
            (hero.inventory, hero.modifiers, hero.taught) =
                (before.inventory.clone(), before.modifiers.clone(), before.taught.clone());
        } else if let Some(items) = self.game().and_then(|game| game.items.as_ref()) {
            hero.inventory = Some(Inventory::starting(content, seat.kind, Some(items)).into());
        }
        hero.scaling = seat.career.scaling(content, self.game(), seat.kind);
        hero.pools = hero.most(content);
        hero
    }

    /// Heroes stand in a ring, the first nearest to the camera.
    fn start_of(&self, seat: &Seat) -> IVec3 {
        let own = self.game().and_then(|game| game.starts.get(usize::from(seat.team)).copied());
        let (start, radius) = match own.or(self.space.terrain.start()) {
            Some(start) => (self.space.locate(start), if seat.number == 0 { 0 } else { CELL / 3 }),
            None => (self.space.terrain.heart(), CELL * 7 / 5),
        };
        start + Heading::X.turned(45 + i32::from(seat.number) * 137).times(radius).extend(0)
    }

    /// Starts every hero afresh, present or not.
    pub fn renew_heroes(&mut self) {
        for index in 0..self.state.seats.len() {
            self.state.seats[index].bed = None;
            let hero = self.fresh_hero(index, self.state.tick, None);
            let seat = &mut self.state.seats[index];
            (seat.ready, seat.rises_at, seat.remains) = (false, None, None);
            match &mut seat.away {
                Some(away) => **away = hero,
                None => drop(self.state.put_back(hero)),
            }
        }
    }

    /// Keeps dead heroes' bodies in the world, and raises them when their wait is over.
    pub fn respawn_heroes(&mut self) {
        let (now, wait) = (self.state.tick, self.game().map_or(Some(RESPAWN_TICKS), |game| game.respawn));
        let due = wait.filter(|_| !self.state.holds_respawns).map(|wait| now.saturating_add(wait.into()));
        for index in 0..self.state.seats.len() {
            let actor = self.state.seats[index].hero;
            if !self.state.seats[index].is_present() || self.state.living(actor).is_some() {
                continue;
            }
            if let Some(body) = self.state.index_of(actor) {
                self.state.actors[body].leaves_at = None;
            }
            let rises_at = &mut self.state.seats[index].rises_at;
            *rises_at = due.map(|due| rises_at.unwrap_or(due));
            if rises_at.is_some_and(|tick| tick <= now) {
                _ = self.raise(index, now.saturating_add(1), None);
            }
        }
    }

    /// Starts a hero afresh, dead or alive.
    pub fn respawn(&mut self, hero: ActorId, at: Option<Spot>) -> Result<(), Denial> {
        self.raise(self.seat_index(hero)?, self.state.tick, at)
    }

    /// Takes from a hero, present or away, all that it has gained since it first joined, and starts it afresh.
    pub fn reset_hero(&mut self, hero: ActorId, at: Option<Spot>) -> Result<(), Denial> {
        let index = self.state.seats.iter().position(|seat| seat.hero == hero).ok_or(Denial::NotHero)?;
        let (kind, is_present) = (self.state.seats[index].kind, self.state.seats[index].is_present());
        if is_present && self.state.actor(hero).is_none() && self.state.actors.len() >= MAX_ACTORS {
            return Err(Denial::TooManyActors);
        }
        let starting = Inventory::starting(self.content, kind, self.game().and_then(|game| game.items.as_ref()));
        if let Some(actor) = self.state.anyone_mut(hero) {
            (actor.inventory, actor.modifiers, actor.taught) = (Some(starting.into()), Vec::new(), Vec::new());
        }
        self.state.seats[index].career = Career::default();
        if is_present {
            return self.raise(index, self.state.tick, at);
        }
        let away = Box::new(self.fresh_hero(index, self.state.tick, at));
        (self.state.seats[index].away, self.state.seats[index].rises_at) = (Some(away), None);
        Ok(())
    }

    fn raise(&mut self, index: usize, first: Tick, at: Option<Spot>) -> Result<(), Denial> {
        let (actor, hero) = (self.state.seats[index].hero, self.fresh_hero(index, first, at));
        let statuses = self.state.actor(actor).map(|body| body.statuses.clone()).unwrap_or_default();
        self.state.put_back(hero).then_some(()).ok_or(Denial::TooManyActors)?;
        // They are handed on to end on this tick, with their overlays.
        if let Some(place) = self.state.index_of(actor) {
            self.state.actors[place].statuses = statuses;
            self.state.actors[place].expire_statuses(self.state.tick);
        }
        (self.state.seats[index].rises_at, self.state.seats[index].remains) = (None, None);
        self.emit(SeatEvent::Respawned { actor });
        Ok(())
    }
}
