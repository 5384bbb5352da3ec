//! Making an actor.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::limits::{MAX_ACTORS, at_most};
use super::{Actor, ActorId, LimitReached, Space, State, World};
use crate::content::actor::ActorDef;
use crate::content::item::Resource;
use crate::content::label::Tag;
use crate::content::level::LevelDef;
use crate::content::status::{Modifier, Stat};
use crate::content::{Id, MAX_TRAITS};
use crate::math::{IVec3, Points, Spot, Stick};

/// The team of a neutral actor that is given none, so that anyone may strike it.
pub const NEUTRAL_TEAM: u16 = u16::MAX;

/// What `spawn` takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Spawn {
    #[tsify(type = "string")]
    pub actor: Id<ActorDef>,
    /// By default the level's `start` marker, or else the origin.
    #[tsify(type = "Position", optional)]
    pub at: Option<Spot>,
    /// Different teams are enemies. By default its owner's, or else 0, or 65535 for a neutral actor.
    #[tsify(optional)]
    pub team: Option<u16>,
    #[serde(default)]
    #[tsify(type = "readonly [number, number]")]
    pub facing: Stick,
    /// By default, full. More than its kind has raises its most life too.
    #[serde(default)]
    #[tsify(type = "number")]
    pub life: Option<Points>,
    /// Whose it is, as a summon is its summoner's.
    #[serde(default)]
    pub owner: Option<ActorId>,
    /// Besides its kind's.
    #[serde(default, deserialize_with = "at_most::<MAX_TRAITS, _, _, _>")]
    #[tsify(type = "string[]")]
    pub tags: Vec<Tag>,
    /// In place of its kind's.
    #[serde(default)]
    pub experience: Option<u32>,
    /// In place of its kind's.
    #[serde(default)]
    pub resource: Option<Resource>,
}

impl Spawn {
    /// As its kind is.
    pub fn new(actor: Id<ActorDef>, at: Option<Spot>, team: u16) -> Self {
        let (facing, life, owner, tags, experience, resource) = Default::default();
        Self { actor, at, team: Some(team), facing, life, owner, tags, experience, resource }
    }

    /// What is wrong with its form that its types cannot rule out.
    pub fn malformation(&self) -> Option<&'static str> {
        if self.life.is_some_and(|life| life <= Points::ZERO) {
            Some("\"life\" should be more than 0")
        } else {
            self.resource.is_some_and(|resource| resource.blows == 0).then_some("\"blows\" should be at least 1")
        }
    }
}

impl World {
    /// Makes an actor at once, at the nearest free spot.
    pub fn spawn(&mut self, spawn: &Spawn) -> Result<ActorId, LimitReached> {
        let (content, space) = (&*self.content, Space::new(&self.content, &self.terrain, self.site.building()));
        let at = space.locate(spawn.at.or(self.terrain.start()).unwrap_or(Spot::on_ground(0, 0)));
        let team = spawn.team.or_else(|| Some(self.state.anyone(spawn.owner?)?.team));
        let actor = self.state.add_actor(space, spawn.actor, 0, at).ok_or(LimitReached::Actors)?;
        (actor.owner, actor.tags) = (spawn.owner, spawn.tags.clone());
        (actor.bounty, actor.resource) = (spawn.experience.unwrap_or(actor.bounty), spawn.resource.or(actor.resource));
        actor.team = team.unwrap_or(if actor.is_neutral(content) { NEUTRAL_TEAM } else { 0 });
        if let Some(facing) = spawn.facing.heading() {
            (actor.facing, actor.previous_facing) = (facing, facing);
        }
        if let Some(life) = spawn.life {
            let flat = life - actor.pools.life;
            let raise = Modifier { stat: Stat::MaxLife, flat, per_mille: 0, tag: None, during: None, frontal: false };
            actor.modifiers.extend((flat > Points::ZERO).then_some(raise));
            actor.pools.life = life;
        }
        Ok(actor.id)
    }

    /// Makes the actors that a level's markers name, as far as there is room.
    pub(super) fn spawn_marked(&mut self, level: Id<LevelDef>) {
        let content = Rc::clone(&self.content);
        for marker in content.levels[content.land_of(level)].grid.iter().flat_map(|grid| &grid.markers) {
            if let Some((actor, team)) = marker.actor(&content) {
                let at = marker.middle();
                _ = self.spawn(&Spawn::new(actor, Some(Spot::on_ground(at.x, at.y)), team));
            }
        }
    }

    /// Where an actor of this kind would stand if it were spawned there.
    pub fn free_spot(&self, kind: Id<ActorDef>, at: Spot) -> IVec3 {
        self.space().free_spot(self.space().locate(at), self.content.actors[kind].body)
    }
}

impl State {
    pub(super) fn add_actor(&mut self, space: Space, kind: Id<ActorDef>, team: u16, at: IVec3) -> Option<&mut Actor> {
        if self.actors.len() >= MAX_ACTORS || self.last_actor == u32::MAX {
            return None;
        }
        self.last_actor += 1;
        let (id, at) = (ActorId(self.last_actor), space.free_spot(at, space.content.actors[kind].body));
        self.actors.push(Actor::new(id, kind, space.content, team, at, self.tick));
        self.actors.last_mut()
    }
}
