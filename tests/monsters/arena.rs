//! A world for monsters to be watched in, driven by the commands that users send.

use std::rc::Rc;

use runemason::content::Id;
use runemason::games::World;
use runemason::math::{CELL, IVec3, length};
use runemason::sim::building::PieceId;
use runemason::sim::{Actor, ActorId, Event, EventKind, OverlayTiming};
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
        let spawn = request::argument(&spawn, self.world.content()).expect("the spawn is well formed");
        self.world.spawn(&spawn).expect("the world has room")
    }

    pub fn send(&mut self, command: &Value) {
        let command = request::command(&command.to_string(), self.world.content()).expect("the command is well formed");
        self.world.send(command).expect("the queue has room");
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
            let is_it = |event: &Event| matches!(event.what, EventKind::Hit { actor, target, .. } if (actor, target) == (attacker, victim));
            if self.events[seen..].iter().any(is_it) {
                return tick;
            }
        }
        panic!("no hit in {most} ticks: {:?}", self.actor(attacker));
    }

    pub fn actor(&self, id: ActorId) -> &Actor {
        self.world.state().actor(id).expect("the actor is still there")
    }

    pub fn at(&self, id: ActorId) -> IVec3 {
        self.actor(id).position
    }

    /// In cells, along the ground.
    pub fn distance(&self, one: ActorId, other: ActorId) -> f64 {
        f64::from(length((self.at(one) - self.at(other)).truncate())) / f64::from(CELL)
    }

    /// Builds at once, as the host, and fails if it cannot.
    #[track_caller]
    pub fn place(&mut self, kind: &str, cell: [i32; 3], yaw: u8) -> PieceId {
        let before = self.pieces();
        self.send(&json!({ "type": "place", "kind": kind, "cell": cell, "yaw": yaw }));
        self.run(1);
        assert_eq!(self.pieces(), before + 1, "{kind} at {cell:?}: {:?}", self.events.last());
        self.world.site().building().pieces().last().expect("one was just placed").id
    }

    pub fn pieces(&self) -> usize {
        self.world.site().building().len()
    }

    /// Fences in the cells from the origin to `side - 1` on both axes. Each wall is a storey high.
    pub fn pen(&mut self, side: i32) {
        for along in 0..side {
            for (x, y, yaw) in [(along, 0, 0), (side - 1, along, 1), (along, side - 1, 2), (0, along, 3)] {
                self.place("fence_foundation", [x, y, 0], yaw);
            }
        }
    }

    /// A room of 3 x 3 cells on foundations, in a level whose ground makes those a low step.
    /// The middle of the side that faces -y is `front`. Gives the id of that.
    pub fn room(&mut self, front: &str) -> PieceId {
        for cell in 0..9 {
            self.place("foundation", [cell % 3, cell / 3, 0], 0);
        }
        for along in 0..3 {
            for (x, y, yaw) in [(along, 0, 0), (2, along, 1), (along, 2, 2), (0, along, 3)] {
                if (x, y) != (1, 0) {
                    self.place("wall", [x, y, 1], yaw);
                }
            }
        }
        self.place(front, [1, 0, 1], 0)
    }

    /// The ticks on which an actor started a skill.
    pub fn casts(&self, caster: ActorId, name: &str) -> Vec<u32> {
        let is_it = |event: &&Event| matches!(&event.what, EventKind::CastStarted { actor, skill, .. } if *actor == caster && skill == name);
        self.events.iter().filter(is_it).map(|event| event.tick).collect()
    }

    pub fn count(&self, kind: &str) -> usize {
        self.events
            .iter()
            .filter(|event| serde_json::to_value(event).expect("events are plain data")["type"] == kind)
            .count()
    }
}

/// Sections for a level with these blocks, each a low and a high corner in cells.
pub fn level(ground: u8, blocks: &[[[f64; 3]; 2]]) -> Value {
    let units = |corner: [f64; 3]| corner.map(|cells| (cells * f64::from(CELL)) as i32);
    let blocks: Vec<_> = blocks.iter().map(|&[min, max]| json!({ "min": units(min), "max": units(max) })).collect();
    json!({ "levels": { "arena": { "extent": 128, "ground": ground, "blocks": blocks } } })
}
