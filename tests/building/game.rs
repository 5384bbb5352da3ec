//! A world with builders in it, driven by the commands that the public API takes.

use std::rc::Rc;

use runemason::content::Id;
use runemason::games::World;
use runemason::sim::building::{Piece, PieceId};
use runemason::sim::{ActorId, OverlayTiming};
use runemason::sync::request;
use serde_json::{Value, json};

use super::materials::materials_of;

pub struct Game(pub World);

impl Game {
    pub fn new() -> Self {
        Self(World::new(Rc::new(crate::support::content(&[])), Id::of("flat"), 0, OverlayTiming::default()))
    }

    pub fn spawn(&mut self, actor: &str, at: &[f64], team: u16) -> ActorId {
        let spawn = request::argument(&json!({ "actor": actor, "at": at, "team": team }).to_string(), self.0.content());
        self.0.spawn(&spawn.expect("a sound spawn")).expect("there is room")
    }

    /// The events of some ticks, as JSON.
    pub fn wait(&mut self, ticks: u32) -> Vec<Value> {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| self.0.step(&mut events));
        events.iter().map(|event| json!(event)).collect()
    }

    pub fn send(&mut self, command: Value) -> Vec<Value> {
        let command =
            request::command(&command.to_string(), self.0.content()).unwrap_or_else(|fault| panic!("{fault}"));
        self.0.send(command).expect("the queue is empty");
        self.wait(1)
    }

    /// `ok`, or the reason for refusal.
    pub fn outcome(&mut self, command: Value) -> String {
        self.send(command).iter().find_map(|event| event["reason"].as_str()).unwrap_or("ok").into()
    }

    /// Sends a command that must be refused with nothing changed, and gives the reason.
    pub fn refusal(&mut self, command: Value) -> String {
        let before = self.0.site().digest();
        let reason = self.outcome(command);
        assert_eq!(self.0.site().digest(), before, "{reason}");
        reason
    }

    pub fn build(&mut self, actor: Option<ActorId>, kind: &str, cell: [i32; 3], yaw: u8) -> u32 {
        let events = self.send(json!({ "type": "place", "kind": kind, "cell": cell, "yaw": yaw, "actor": actor }));
        events[0]["piece"].as_u64().unwrap_or_else(|| panic!("{kind} at {cell:?}: {events:?}")) as u32
    }

    pub fn pieces(&self) -> Vec<Piece> {
        self.0.site().building().pieces().collect()
    }

    pub fn piece(&self, id: u32) -> Option<Piece> {
        self.0.site().building().piece(PieceId(id))
    }

    pub fn materials(&self, actor: ActorId) -> [u32; 3] {
        materials_of(&self.0, actor)
    }

    /// Holds a direction for some ticks, and gives where the actor then is, in cells.
    pub fn walk(&mut self, actor: ActorId, direction: [i32; 2], ticks: u32) -> [f64; 3] {
        self.send(json!({ "type": "move", "actor": actor, "direction": direction }));
        self.wait(ticks);
        self.send(json!({ "type": "move", "actor": actor, "direction": [0, 0] }));
        self.wait(10);
        (self.0.state().actor(actor).expect("it lives").position.as_dvec3() / 1280.0).into()
    }
}
