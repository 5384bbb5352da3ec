//! The exports for both ends of a room: a client's replica, and the server's authority.

use js_sys::{Array, Uint8Array, Uint32Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::failure::Failure;
use super::world::CoreWorld;
use super::{hand_over, to_js};
use crate::games::World;
use crate::sim::Event;
use crate::sync::net::wire::{self, Denial};
use crate::sync::net::{Authority, Progress, Replica, players_of};
use crate::sync::request;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type RoomRecord = [isSnapshot: boolean, bytes: Uint8Array];
export type Seal = [record: RoomRecord | undefined, ...outgoing: [to: Uint32Array, bytes: Uint8Array][]];
export type Answer = [reply?: Uint8Array, denial?: Words, report?: [tick: number, part: string, replay: Uint8Array]];
"#;

/// A refusal's name, and a sentence for people.
#[derive(Serialize, Tsify)]
pub struct Words {
    code: &'static str,
    message: String,
}

fn words(denial: Denial) -> JsValue {
    to_js(&Words { code: denial.into(), message: denial.to_string() })
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

fn copied(arrays: &[Uint8Array]) -> Vec<Vec<u8>> {
    arrays.iter().map(Uint8Array::to_vec).collect()
}

fn tuple(items: &[JsValue]) -> JsValue {
    items.iter().collect::<Array>().into()
}

#[wasm_bindgen]
pub struct CoreReplica {
    pub(super) replica: Replica,
    /// How far the latest prediction's time was into its next tick.
    pub(super) between: f32,
}

#[wasm_bindgen]
impl CoreReplica {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &CoreWorld) -> Self {
        Self { replica: Replica::new(world.world().clone()), between: 1.0 }
    }

    pub fn greeting(&self) -> String {
        wire::greeting(self.replica.confirmed().content())
    }

    /// Takes a message from the server, and brings `view` up to the confirmed world.
    #[wasm_bindgen(unchecked_return_type = r#""stepped" | "loaded" | "unreadable" | undefined"#)]
    pub fn receive(&mut self, message: &[u8], now: f64, view: &mut CoreWorld) -> JsValue {
        let word = match self.replica.receive(message, now) {
            Ok(Progress::None) => return JsValue::UNDEFINED,
            Err(_) => return "unreadable".into(),
            Ok(Progress::Stepped) => "stepped",
            Ok(Progress::Loaded) => "loaded",
        };
        *view = view_of(self.replica.confirmed());
        word.into()
    }

    pub fn send(&mut self, json: &str) -> Result<(), Failure> {
        let command = request::command_in(json, self.replica.confirmed());
        self.replica.send(command.map_err(|message| Failure::Command { message })?);
        Ok(())
    }

    pub fn ping(&mut self, now: f64) {
        self.replica.ping(now);
    }

    pub fn rest(&mut self, is_resting: bool) {
        self.replica.rest(is_resting);
    }

    pub fn disconnect(&mut self) {
        self.replica.disconnect();
    }

    pub fn delay(&self) -> Option<f64> {
        self.replica.delay()
    }

    /// The hero of a seat; by default, of the player's own.
    pub fn hero(&self, seat: Option<u8>) -> Option<u32> {
        let other = |seat| self.replica.confirmed().state().seat(seat).filter(|it| it.is_present()).map(|it| it.hero);
        seat.map_or_else(|| self.replica.hero(), other).map(|hero| hero.0)
    }

    #[wasm_bindgen(js_name = takeMessages, unchecked_return_type = "Uint8Array[]")]
    pub fn take_messages(&mut self) -> JsValue {
        self.replica.outbox.drain(..).map(|message| bytes(&message)).collect::<Array>().into()
    }

    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "AnyEvent[]")]
    pub fn take_events(&mut self) -> JsValue {
        listed(&std::mem::take(&mut self.replica.events))
    }

    #[wasm_bindgen(js_name = takeDiagnosis, unchecked_return_type = "[tick: number, part: string | null] | null")]
    pub fn take_diagnosis(&mut self) -> JsValue {
        to_js(&self.replica.diagnosis.take())
    }

    /// A world for [`CoreReplica::predict`] to keep up to date.
    pub fn view(&self) -> CoreWorld {
        view_of(self.replica.predicted())
    }

    /// Brings `view` to the prediction for a time, and returns the events that have not been shown yet.
    #[wasm_bindgen(unchecked_return_type = "AnyEvent[]")]
    pub fn predict(&mut self, now: f64, view: &mut CoreWorld) -> JsValue {
        let has_changed;
        (has_changed, self.between) = self.replica.predict(now);
        if has_changed {
            *view = self.view();
        }
        listed(&self.replica.take_shown_events())
    }

    #[wasm_bindgen(js_name = stopPredicting)]
    pub fn stop_predicting(&mut self) {
        self.replica.stop_predicting();
    }
}

fn view_of(world: &World) -> CoreWorld {
    world.clone().into()
}

#[wasm_bindgen]
pub struct CoreAuthority(Authority);

#[wasm_bindgen]
impl CoreAuthority {
    #[wasm_bindgen(constructor)]
    pub fn new(world: &CoreWorld, has_rivals: bool) -> Self {
        Self(Authority::new(world.world().clone(), has_rivals))
    }

    /// Becomes a stored room of the same content, and runs the tick messages that were sealed after its last record.
    pub fn restore(
        &mut self,
        snapshot: &[u8],
        entries: Vec<Uint8Array>,
        ticks: Vec<Uint8Array>,
    ) -> Result<(), Failure> {
        self.0 = Authority::rebuild(snapshot, &copied(&entries), &copied(&ticks), self.0.world().content().clone())?;
        Ok(())
    }

    /// Who has each seat of a stored room.
    #[wasm_bindgen(js_name = playersOf)]
    pub fn players_of(snapshot: &[u8], entries: Vec<Uint8Array>) -> Result<Vec<String>, Failure> {
        Ok(players_of(snapshot, &copied(&entries))?)
    }

    #[wasm_bindgen(js_name = checkGreeting, unchecked_return_type = "Words | undefined")]
    pub fn check_greeting(&self, greeting: &str) -> JsValue {
        wire::check_greeting(greeting, self.0.world().content()).err().map(words).into()
    }

    /// Gives the seat, or why there is none.
    #[wasm_bindgen(unchecked_return_type = "number | Words")]
    pub fn admit(&mut self, connection: u32, player: &str, hero: &str) -> JsValue {
        self.0.admit(connection, player, hero).map_or_else(words, Into::into)
    }

    #[wasm_bindgen(unchecked_return_type = "number | Words")]
    pub fn readmit(&mut self, connection: u32, player: &str) -> JsValue {
        self.0.readmit(connection, player).map_or_else(words, Into::into)
    }

    #[wasm_bindgen(js_name = takeBanned)]
    pub fn take_banned(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.0.banned)
    }

    #[wasm_bindgen(js_name = hasProgress)]
    pub fn has_progress(&self) -> bool {
        self.0.world().has_progress()
    }

    pub fn dismiss(&mut self, connection: u32, is_lost: bool) {
        self.0.dismiss(connection, is_lost);
    }

    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn receive(&mut self, connection: u32, message: &[u8]) -> JsValue {
        let answer = self.0.receive(connection, message);
        let report = answer.report.map(|it| tuple(&[it.tick.into(), it.part.into(), bytes(&it.replay)]));
        tuple(&[answer.reply.as_deref().map(bytes).into(), answer.denial.map(words).into(), report.into()])
    }

    /// Changes places with a world, so that rules can act on the room's. A second call gives it back.
    pub fn swap(&mut self, world: &mut CoreWorld) {
        std::mem::swap(&mut self.0.session, &mut world.session);
    }

    /// JSON of `[connection, sequence, command]` for each order that rules may forbid.
    #[wasm_bindgen(js_name = takeUnjudged)]
    pub fn take_unjudged(&mut self) -> String {
        serde_json::to_string(&self.0.take_unjudged()).expect("commands are plain data")
    }

    pub fn forbid(&mut self, connection: u32, sequence: u32, message: &str) {
        self.0.forbid(connection, sequence, message);
    }

    /// Runs the tick that `seal` will close, and returns its events.
    #[wasm_bindgen(unchecked_return_type = "AnyEvent[]")]
    pub fn tick(&mut self) -> JsValue {
        listed(&self.0.tick())
    }

    #[wasm_bindgen(unchecked_return_type = "Seal")]
    pub fn seal(&mut self) -> JsValue {
        let seal = self.0.seal();
        let mut all = vec![JsValue::from(seal.record.map(|it| tuple(&[it.is_snapshot.into(), bytes(&it.bytes)])))];
        all.extend(seal.outgoing.iter().map(|it| tuple(&[Uint32Array::from(&it.to[..]).into(), bytes(&it.bytes)])));
        tuple(&all)
    }

    pub fn snapshot(&mut self) -> Vec<u8> {
        self.0.snapshot().bytes
    }

    #[wasm_bindgen(js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }
}

fn listed(events: &[Event]) -> JsValue {
    let list = Array::new();
    hand_over(events, &list);
    list.into()
}
