//! A world for tests, with a twin that is saved and restored before every tick and must keep the same hash.

use std::rc::Rc;

use runemason::content::{Content, Id, Layer, LayerKind};
use runemason::games::World;
use runemason::math::{CELL, Tick};
use runemason::sim::{Actor, ActorId, OverlayTiming};
use runemason::sync::request;
use runemason::sync::storage::save;
use serde_json::{Value, json};

pub const A: u32 = 1;
pub const B: u32 = 2;
pub const C: u32 = 3;
pub const NEVER: [Tick; 0] = [];

pub struct Arena {
    pub world: World,
    twin: Option<World>,
    /// Commands by the tick that is to take them.
    plan: Vec<(Tick, Value)>,
    events: Vec<Value>,
    /// Everyone, after each tick.
    history: Vec<Vec<Actor>>,
}

/// The scenarios' pack with a JSON merge patch over it.
pub fn fixture(patch: Value) -> Content {
    let mut pack = serde_json::from_str(include_str!("scenarios.json")).expect("the fixture is JSON");
    merge(&mut pack, patch);
    let layer = Layer { kind: LayerKind::Pack, source: "fixture", json: &pack.to_string() };
    Content::default().with(&[layer]).unwrap_or_else(|faults| panic!("{faults:#?}"))
}

pub fn merge(target: &mut Value, patch: Value) {
    let (Value::Object(fields), Value::Object(changes)) = (&mut *target, &patch) else {
        *target = patch;
        return;
    };
    for (name, change) in changes {
        if change.is_null() {
            fields.remove(name);
        } else {
            merge(fields.entry(name).or_insert(Value::Null), change.clone());
        }
    }
}

/// A position in units as commands give it.
pub fn cells<const AXES: usize>(units: [i32; AXES]) -> Value {
    units.iter().map(|&axis| f64::from(axis) / f64::from(CELL)).collect()
}

pub fn damage(amount: i32) -> Value {
    json!({ "damage": { "amount": [amount, amount] } })
}

pub fn select(selector: Value, effects: &[Value]) -> Value {
    json!({ "select": { "selector": selector, "effects": effects } })
}

pub fn on_aimed(effects: &[Value]) -> Value {
    select(json!({ "shape": "aimed" }), effects)
}

/// A skill of the fighter's that has no clip, so that its effects come on the tick of its `cast`.
pub fn instant(effects: &[Value]) -> Value {
    json!({ "learnedBy": ["fighter"], "aim": "direction", "effects": effects })
}

/// A patch that gives the yard these blocks, each as its two corners and its surface.
pub fn blocks(blocks: &[([i32; 3], [i32; 3], &str)]) -> Value {
    let blocks: Value = blocks.iter().map(|(min, max, on)| json!({ "min": min, "max": max, "surface": on })).collect();
    json!({ "levels": { "yard": { "blocks": blocks } } })
}

pub fn both(mut patch: Value, other: Value) -> Value {
    merge(&mut patch, other);
    patch
}

impl Arena {
    pub fn of(world: World) -> Self {
        Self { twin: Some(world.clone()), world, plan: Vec::new(), events: Vec::new(), history: Vec::new() }
    }

    /// The fixture's yard, with nobody in it.
    pub fn empty(patch: Value) -> Self {
        Self::of(World::new(Rc::new(fixture(patch)), Id::of("yard"), 0, OverlayTiming::PerSecond))
    }

    /// A at the origin, and enemies B, C and so on at these places.
    pub fn against(patch: Value, enemies: &[[i32; 2]]) -> Self {
        let mut arena = Self::empty(patch);
        arena.spawn("fighter", [0, 0], 0);
        for &at in enemies {
            arena.spawn("fighter", at, 1);
        }
        arena
    }

    /// A, with B in reach.
    pub fn duel(patch: Value) -> Self {
        Self::against(patch, &[[400, 0]])
    }

    /// The flat level, with a hero of this content at the origin as A.
    pub fn with_hero(content: &Content, hero: &str, seed: u64) -> Self {
        let mut arena = Self::of(World::new(Rc::new(content.clone()), Id::of("flat"), seed, OverlayTiming::PerSecond));
        arena.spawn(hero, [0, 0], 0);
        arena
    }

    /// For sweeps, where saving on every tick would take too long.
    pub fn without_twin(self) -> Self {
        Self { twin: None, ..self }
    }

    pub fn spawn<const AXES: usize>(&mut self, actor: &str, at: [i32; AXES], team: u16) -> u32 {
        let spawn = json!({ "actor": actor, "at": cells(at), "team": team }).to_string();
        let spawn = request::argument(&spawn, self.world.content()).expect("the spawn is well formed");
        if let Some(twin) = &mut self.twin {
            twin.spawn(&spawn).expect("there is room");
        }
        self.world.spawn(&spawn).expect("there is room").0
    }

    pub fn send(&mut self, tick: Tick, command: Value) -> &mut Self {
        assert!(tick >= self.world.state().tick, "tick {tick} has passed");
        self.plan.push((tick, command));
        self
    }

    pub fn press(&mut self, tick: Tick, actor: u32, key: &str) -> &mut Self {
        self.send(tick, json!({ "type": "press", "actor": actor, "key": key }))
    }

    pub fn release(&mut self, tick: Tick, actor: u32, key: &str) -> &mut Self {
        self.send(tick, json!({ "type": "release", "actor": actor, "key": key }))
    }

    /// Down and up between two ticks.
    pub fn tap(&mut self, tick: Tick, actor: u32, key: &str) -> &mut Self {
        self.press(tick, actor, key).release(tick, actor, key)
    }

    pub fn walk(&mut self, tick: Tick, actor: u32, direction: [i32; 2]) -> &mut Self {
        self.send(tick, json!({ "type": "move", "actor": actor, "direction": direction }))
    }

    pub fn cast(&mut self, tick: Tick, actor: u32, skill: impl Into<Value>) -> &mut Self {
        self.send(tick, json!({ "type": "cast", "actor": actor, "skill": skill.into() }))
    }

    pub fn cast_at(&mut self, tick: Tick, actor: u32, skill: impl Into<Value>, at: [i32; 2]) -> &mut Self {
        self.send(tick, json!({ "type": "cast", "actor": actor, "skill": skill.into(), "at": cells(at) }))
    }

    pub fn cast_on(&mut self, tick: Tick, actor: u32, skill: impl Into<Value>, target: u32) -> &mut Self {
        self.send(tick, json!({ "type": "cast", "actor": actor, "skill": skill.into(), "target": target }))
    }

    /// Runs up to and including the tick `last`.
    pub fn run(&mut self, last: Tick) -> &mut Self {
        while self.world.state().tick <= last {
            self.step();
        }
        self
    }

    fn step(&mut self) {
        let (tick, content) = (self.world.state().tick, self.world.content().clone());
        for (_, command) in self.plan.extract_if(.., |(due, _)| *due == tick) {
            let command = request::command(&command.to_string(), &content).unwrap_or_else(|why| panic!("{why}"));
            for world in self.twin.iter_mut().chain([&mut self.world]) {
                world.send(command.clone()).expect("the queue has room");
            }
        }
        let mut events = Vec::new();
        self.world.step(&mut events);
        if let Some(twin) = &mut self.twin {
            let mut twin_events = Vec::new();
            *twin = save::load(&save::save(twin), content).expect("a save opens");
            twin.step(&mut twin_events);
            assert_eq!((twin.hash(), &twin_events), (self.world.hash(), &events), "restored before tick {tick}");
        }
        self.events.extend(events.iter().map(|event| json!(event)));
        self.history.push(self.world.state().actors.clone());
    }

    /// The events that have all the fields of `pattern`.
    pub fn events(&self, pattern: Value) -> Vec<&Value> {
        let fields = pattern.as_object().expect("a pattern is an object");
        self.events.iter().filter(|event| fields.iter().all(|(name, value)| &event[name] == value)).collect()
    }

    /// One whole number out of each of those events.
    pub fn numbers(&self, field: &str, pattern: Value) -> Vec<u32> {
        self.events(pattern).iter().map(|event| event[field].as_u64().expect("it is a number") as u32).collect()
    }

    pub fn ticks(&self, pattern: Value) -> Vec<Tick> {
        self.numbers("tick", pattern)
    }

    pub fn starts(&self, skill: &str) -> Vec<Tick> {
        self.ticks(json!({ "type": "castStarted", "skill": skill }))
    }

    pub fn hits_on(&self, target: u32) -> Vec<Tick> {
        self.ticks(json!({ "type": "hit", "target": target }))
    }

    pub fn damage_to(&self, target: u32) -> Vec<f64> {
        let hits = self.events(json!({ "type": "hit", "target": target }));
        hits.iter().filter_map(|hit| hit["damage"].as_f64()).collect()
    }

    /// Who was hit, in order.
    pub fn victims(&self) -> Vec<u32> {
        self.numbers("target", json!({ "type": "hit" }))
    }

    pub fn rejections(&self) -> Vec<(Tick, &str)> {
        let (pattern, ticks) = (json!({ "type": "rejected" }), self.ticks(json!({ "type": "rejected" })));
        ticks.into_iter().zip(self.events(pattern).into_iter().filter_map(|event| event["reason"].as_str())).collect()
    }

    pub fn actor(&self, id: u32) -> &Actor {
        self.world.state().actor(ActorId(id)).expect("the actor is there")
    }

    /// The actor as it was after a tick.
    pub fn after(&self, tick: Tick, id: u32) -> &Actor {
        self.history[tick as usize].iter().find(|actor| actor.id.0 == id).expect("the actor was there")
    }

    pub fn life(&self, id: u32) -> f64 {
        self.actor(id).pools.life.to_number()
    }

    pub fn mana(&self, id: u32) -> f64 {
        self.actor(id).pools.mana.to_number()
    }

    pub fn life_after(&self, tick: Tick, id: u32) -> f64 {
        self.after(tick, id).pools.life.to_number()
    }

    /// Something about an actor after each of these ticks.
    pub fn track<T>(&self, id: u32, ticks: impl IntoIterator<Item = Tick>, read: impl Fn(&Actor) -> T) -> Vec<T> {
        ticks.into_iter().map(|tick| read(self.after(tick, id))).collect()
    }

    /// The ticks after which something was true of an actor.
    pub fn when(&self, id: u32, holds: impl Fn(&Actor) -> bool) -> Vec<Tick> {
        let held = |actors: &Vec<Actor>| actors.iter().any(|actor| actor.id.0 == id && holds(actor));
        (0..).zip(&self.history).filter(|(_, actors)| held(actors)).map(|(tick, _)| tick).collect()
    }

    /// The tick on which the actor's last action had ended.
    pub fn free_at(&self, id: u32) -> Tick {
        self.when(id, |actor| actor.action.is_some()).last().expect("it acted") + 1
    }

    pub fn has_status(&self, id: u32, status: &str) -> bool {
        self.actor(id).statuses.iter().any(|it| it.kind == Id::of(status))
    }

    /// For how many ticks an actor had a status, the first time.
    pub fn status_length(&self, id: u32, status: &str) -> Tick {
        let first = |kind: &str| self.ticks(json!({ "type": kind, "actor": id, "status": status }))[0];
        first("statusEnded") - first("statusStarted")
    }
}
