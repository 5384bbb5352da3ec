//! Seeded random play: heroes who press keys, cast and build among monsters.

use std::rc::Rc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use runemason::content::{Content, Id};
use runemason::games::World;
use runemason::sim::{Command, OverlayTiming};
use runemason::sync::request;
use serde_json::{Value, json};

const CAST: [&str; 8] = ["sorceress", "warden", "ghoul", "ghoul", "archer", "caster", "brute", "boss"];

pub struct Player(Pcg32);

impl Player {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn pair(&mut self, reach: i32) -> [i32; 2] {
        [(); 2].map(|()| self.below(2 * reach as usize + 1) as i32 - reach)
    }

    /// The two heroes, as actors 1 and 2, and monsters round them.
    pub fn world(&mut self, content: Content) -> World {
        let mut world = World::new(Rc::new(content), Id::of("flat"), self.0.next_u64(), OverlayTiming::PerSecond);
        for (place, actor) in CAST.into_iter().enumerate() {
            let spawn = json!({ "actor": actor, "at": self.pair(4), "team": u8::from(place > 1) });
            if let Ok(spawn) = request::argument(&spawn.to_string(), world.content()) {
                world.spawn(&spawn).expect("there is room");
            }
        }
        world
    }

    pub fn json(&mut self) -> Value {
        let (actor, key) = (1 + self.below(2), self.pick(&["attack", "heavy", "launch", "dodge", "block", "jump"]));
        let ([x, y], skill) = (self.pair(5), 36 + self.below(30));
        match self.below(12) {
            0..3 => json!({ "type": "press", "actor": actor, "key": key }),
            3..6 => json!({ "type": "release", "actor": actor, "key": key }),
            6 => json!({ "type": "move", "actor": actor, "direction": self.pair(1) }),
            7 => json!({ "type": "cast", "actor": 1, "skill": skill, "at": [x, y] }),
            8 => json!({ "type": "cast", "actor": 1, "skill": skill, "target": 1 + self.below(CAST.len()) }),
            9 => json!({ "type": "aim", "actor": actor, "at": [x, y] }),
            10 => json!({ "type": "playOverlay", "actor": actor, "overlay": "teleport" }),
            _ => {
                let (kind, z) = self.pick(&[("foundation", 0), ("stairs", 0), ("wall", 1), ("fence_foundation", 0)]);
                json!({ "type": "place", "kind": kind, "cell": [x, y, z], "yaw": self.below(4) })
            }
        }
    }

    /// Gives nothing if the content lacks what the command names.
    pub fn command(&mut self, content: &Content) -> Option<Command> {
        request::command(&self.json().to_string(), content).ok()
    }

    pub fn play(&mut self, world: &mut World, ticks: u32) {
        for _ in 0..ticks {
            if let Some(command) = self.command(world.content()) {
                world.send(command).expect("the queue has room");
            }
            world.step(&mut Vec::new());
        }
    }
}
