//! A world for monsters to be watched in, driven by the commands that users send.

use std::rc::Rc;

use runemason::content::Id;
use runemason::math::{CELL, IVec3, length};
use runemason::sim::{Actor, ActorId, Event, Happening, OverlayTiming, World};
use runemason::sync::request;
use serde_json::{Value, json};

use crate::support;

/// Something to hunt that outlasts any test, and can walk.
const QUARRY: &str = r#"{ "version": 1, "actors": {
    "quarry": { "life": 1000000, "tags": ["armour"], "locomotion": { "run": 130 } } } }"#;

pub struct Arena {
    pub world: World,
    /// All so far.
    pub events: Vec<Event>,
}

impl Arena {
    pub fn new() -> Self {
        Self::with(&json!({}))
    }

    /// Takes the sections of a pack. Its level "arena", if it has one, is the ground.
    pub fn with(sections: &Value) -> Self {
        let mut pack = sections.clone();
        pack["version"] = 1.into();
        let content = Rc::new(support::content(&[QUARRY, &pack.to_string()]));
        let level = content.levels.find("arena").unwrap_or(Id::of("flat"));
        Self { world: World::new(content, level, 1, OverlayTiming::default()), events: Vec::new() }
    }

    pub fn spawn(&mut self, actor: &str, at: &[f64], team: u16) -> ActorId {
        let spawn = json!({ "actor": actor, "at": at, "team": team }).to_string();
        self.world.spawn(&request::argument(&spawn, self.world.content()).unwrap()).unwrap()
    }

    pub fn send(&mut self, command: &Value) {
        self.world.send(request::command(&command.to_string(), self.world.content()).unwrap()).unwrap();
    }

    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.world.step(&mut self.events);
        }
    }

    /// Runs until `attacker` hits `victim`, and gives the ticks that it took.
    #[track_caller]
    pub fn until_hit(&mut self, attacker: ActorId, victim: ActorId, most: u32) -> u32 {
        for tick in 0..most {
            let seen = self.events.len();
            self.run(1);
            let is_it = |event: &Event| matches!(event.what, Happening::Hit { actor, target, .. } if (actor, target) == (attacker, victim));
            if self.events[seen..].iter().any(is_it) {
                return tick;
            }
        }
        panic!("no hit in {most} ticks: {:#?}", self.actor(attacker));
    }

    pub fn actor(&self, id: ActorId) -> &Actor {
        self.world.state().actor(id).unwrap()
    }

    pub fn at(&self, id: ActorId) -> IVec3 {
        self.actor(id).position
    }

    /// In cells, along the ground.
    pub fn distance(&self, one: ActorId, other: ActorId) -> f64 {
        f64::from(length((self.at(one) - self.at(other)).truncate())) / f64::from(CELL)
    }
}
