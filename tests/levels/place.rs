//! A world in a level, driven by the commands that users send.

use std::rc::Rc;

use runemason::content::Content;
use runemason::games::World;
use runemason::math::{IVec3, in_cells};
use runemason::sim::{ActorId, Event, OverlayTiming};
use runemason::sync::request;
use serde_json::{Value, json};

pub struct Place {
    pub world: World,
    /// All so far.
    pub events: Vec<Event>,
}

impl Place {
    pub fn new(content: &Rc<Content>, level: impl ToString) -> Self {
        let level = content.resolve_level(&level.to_string()).expect("the level exists");
        Self { world: World::new(content.clone(), level, 1, OverlayTiming::default()), events: Vec::new() }
    }

    pub fn spawn(&mut self, actor: &str, at: IVec3, team: u16) -> ActorId {
        let spawn = json!({ "actor": actor, "at": [in_cells(at.x), in_cells(at.y)], "team": team }).to_string();
        let spawn = request::argument(&spawn, self.world.content()).expect("the spawn is well formed");
        self.world.spawn(&spawn).expect("the world has room")
    }

    pub fn send(&mut self, command: &Value) {
        let command = request::command(&command.to_string(), self.world.content()).expect("the command is well formed");
        self.world.send(command).expect("the queue has room");
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.world.step(&mut self.events));
    }

    pub fn at(&self, id: ActorId) -> IVec3 {
        self.world.state().actor(id).expect("the actor is still there").position
    }

    pub fn pieces(&self) -> usize {
        self.world.site().building().len()
    }
}
