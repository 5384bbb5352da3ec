//! A game in hand, driven by the commands that users send and read through the views that they get.

use std::rc::Rc;

use runemason::content::{Content, Id};
use runemason::games::{World, monsters};
use runemason::sim::building::Piece;
use runemason::sim::{ActorId, OverlayTiming};
use runemason::sync::request;
use runemason::sync::storage::save;
use runemason::sync::views::actors::{ActorInfo, SkillInfo};
use runemason::sync::views::play::{HeroInfo, ModeInfo, ProgressInfo};
use serde::Serialize;
use serde_json::{Value, json};

use crate::building::materials::materials_of;
use crate::support;

pub const PACK: &str = include_str!("pack.json");

pub struct Table {
    pub world: World,
    /// Seat 0's.
    pub hero: ActorId,
    events: Vec<Value>,
}

fn shown(view: impl Serialize) -> Value {
    serde_json::to_value(view).expect("views are plain data")
}

/// The pack, with what JSON pointers name replaced.
pub fn content(changes: &[(&str, Value)]) -> Rc<Content> {
    Rc::new(support::content(&[&changed(changes)]))
}

pub fn changed(changes: &[(&str, Value)]) -> String {
    let mut pack: Value = serde_json::from_str(PACK).expect("the pack is JSON");
    for (pointer, value) in changes {
        let (parent, field) = pointer.rsplit_once('/').expect("a pointer has a slash");
        let parent = pack.pointer_mut(parent).expect("the pack has that");
        match field.parse::<usize>() {
            Ok(index) => parent[index] = value.clone(),
            Err(_) => parent[field] = value.clone(),
        }
    }
    pack.to_string()
}

/// A world that nobody has joined yet, by default in the mode's first level.
pub fn start(content: Rc<Content>, mode: &str, level: Option<&str>, seed: u64) -> World {
    let level = level.map_or_else(|| content.games[Id::of(mode)].levels[0], Id::of);
    World::with_game(content, Id::of(mode), level, seed, OverlayTiming::default())
}

impl Table {
    pub fn new(mode: &str) -> Self {
        Self::of(content(&[]), mode, None, "squire")
    }

    pub fn drill(changes: &[(&str, Value)]) -> Self {
        Self::of(content(changes), "drill", None, "squire")
    }

    pub fn of(content: Rc<Content>, mode: &str, level: Option<&str>, kind: &str) -> Self {
        Self::seated(start(content, mode, level, 1), kind)
    }

    pub fn seated(world: World, kind: &str) -> Self {
        let mut table = Self { world, hero: ActorId(0), events: Vec::new() };
        table.hero = table.join(0, kind);
        table
    }

    pub fn join(&mut self, seat: u8, kind: &str) -> ActorId {
        let join = request::argument(&json!({ "seat": seat, "actor": kind }).to_string(), self.world.content());
        self.world.join(join.expect("the join is well formed")).expect("the seat can be taken")
    }

    pub fn spawn(&mut self, kind: &str, at: [f64; 2], team: u16) -> ActorId {
        let spawn = json!({ "actor": kind, "at": at, "team": team }).to_string();
        let spawn = request::argument(&spawn, self.world.content()).expect("it is well formed");
        self.world.spawn(&spawn).expect("there is room")
    }

    /// Sends a command as it is, runs a tick, and gives the reason if it was refused.
    pub fn host(&mut self, command: &Value) -> Option<String> {
        let command = request::command(&command.to_string(), self.world.content()).expect("the command is well formed");
        self.world.send(command).expect("the queue has room");
        let seen = self.events.len();
        self.run(1);
        let refusal = self.events[seen..].iter().find(|event| event["type"] == "rejected");
        refusal.and_then(|event| event["reason"].as_str()).map(Into::into)
    }

    /// The same, from seat 0's hero unless it names another.
    pub fn ask(&mut self, kind: &str, mut fields: Value) -> Option<String> {
        fields["type"] = kind.into();
        if fields["actor"].is_null() {
            fields["actor"] = self.hero.0.into();
        }
        self.host(&fields)
    }

    #[track_caller]
    pub fn order(&mut self, kind: &str, fields: Value) {
        assert_eq!(self.ask(kind, fields), None, "{kind}");
    }

    #[track_caller]
    pub fn cast(&mut self, skill: &str, target: ActorId) {
        self.order("cast", json!({ "skill": skill, "target": target }));
    }

    pub fn run(&mut self, ticks: u32) {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| self.world.step(&mut events));
        self.events.extend(events.iter().map(shown));
    }

    /// Runs until there is another event of this type, and gives it.
    #[track_caller]
    pub fn until(&mut self, kind: &str, most: u32) -> Value {
        let seen = self.events.len();
        for _ in 0..most {
            self.run(1);
            if let Some(event) = self.events[seen..].iter().find(|event| event["type"] == kind) {
                return event.clone();
            }
        }
        panic!("no {kind} in {most} ticks: {}", self.mode());
    }

    pub fn events(&self, kind: &str) -> Vec<&Value> {
        self.events.iter().filter(|event| event["type"] == kind).collect()
    }

    /// Has everyone call the night, and lets the whole wave in.
    pub fn call_night(&mut self) {
        let present = self.world.state().seats.iter().filter(|seat| seat.is_present());
        for hero in present.map(|seat| seat.hero).collect::<Vec<_>>() {
            self.order("ready", json!({ "actor": hero }));
        }
        while self.world.play().expect("it has a mode").monsters_left(&self.world) > self.monsters().len() {
            self.run(1);
        }
    }

    pub fn hold_night(&mut self) {
        self.call_night();
        self.order("cast", json!({ "skill": "smite" }));
    }

    pub fn win(&mut self) {
        self.hold_night();
        self.hold_night();
        assert_eq!(self.mode()["phase"], "won");
    }

    /// Fells the runestone, which loses a siege.
    pub fn lose(&mut self) {
        self.order("despawn", json!({ "actor": self.runestone() }));
        assert_eq!(self.mode()["phase"], "lost");
    }

    /// Goes on from a save of the world, which must have its hash.
    pub fn reload(&mut self) {
        let restored = save::load(&save::save(&self.world), self.world.content().clone()).expect("it opens");
        assert_eq!(restored.hash(), self.world.hash());
        self.world = restored;
    }

    pub fn pieces(&self) -> Vec<Piece> {
        self.world.site().building().pieces().collect()
    }

    pub fn mode(&self) -> Value {
        shown(ModeInfo::of(&self.world))
    }

    pub fn career(&self, hero: ActorId) -> Value {
        shown(HeroInfo::of(&self.world, hero))
    }

    pub fn progress(&self) -> Value {
        shown(ProgressInfo::of(&self.world))
    }

    pub fn actor(&self, id: ActorId) -> Value {
        shown(self.world.state().actor(id).map(|actor| ActorInfo::new(&self.world, actor)))
    }

    pub fn skill(&self, name: &str) -> Value {
        shown(SkillInfo::new(&self.world, self.world.state().actor(self.hero).expect("it is there"), Id::of(name)))
    }

    pub fn monsters(&self) -> Vec<ActorId> {
        monsters(&self.world).map(|monster| monster.id).collect()
    }

    pub fn runestone(&self) -> ActorId {
        id(&self.mode()["runestone"])
    }

    pub fn materials(&self, hero: ActorId) -> [u32; 3] {
        materials_of(&self.world, hero)
    }

    pub fn last_damage(&self) -> f64 {
        self.events("hit").last().and_then(|hit| hit["damage"].as_f64()).expect("something was hit")
    }

    /// Walls of this many storeys on the 3 x 3 cells round the heart.
    pub fn wall_in(&mut self, storeys: i32) {
        for along in -1..=1 {
            for (x, y, yaw) in [(along, -1, 0), (1, along, 1), (along, 1, 2), (-1, along, 3)] {
                for z in 0..=storeys {
                    self.place(if z == 0 { "fence_foundation" } else { "wall" }, [x, y, z], yaw);
                }
            }
        }
    }

    #[track_caller]
    pub fn place(&mut self, kind: &str, cell: [i32; 3], yaw: u8) {
        assert_eq!(self.host(&json!({ "type": "place", "kind": kind, "cell": cell, "yaw": yaw })), None, "{cell:?}");
    }
}

pub fn id(value: &Value) -> ActorId {
    serde_json::from_value(value.clone()).expect("it is an actor's id")
}
