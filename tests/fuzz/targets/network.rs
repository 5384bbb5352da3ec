//! What a client sends, what it receives, and a room's journal. An input is a list of messages or records, as postcard.

use std::rc::Rc;

use runemason::content::Id;
use runemason::games::World;
use runemason::sim::OverlayTiming;
use runemason::sync::net::wire::{self, Denial, Notice, Request};
use runemason::sync::net::{Authority, CHECK_TICKS, Connection, Record, Replica};
use runemason::sync::request;
use serde_json::{Value, json};

use super::Target;
use super::stored::{blueprint_text, body_of, busy_world, sealed};
use crate::sim::play::Player;

const MOST_MESSAGES: usize = 48;
const SENDER: Connection = 1;
const WITNESS: Connection = 2;
/// Without a mode, the players are rivals.
const MODES: [Option<&str>; 3] = [Some("sandbox"), Some("campaign"), None];

pub const TARGETS: &[Target] = &[
    Target { name: "client_messages", seeds: client_seeds, run: client_messages },
    Target { name: "server_messages", seeds: server_seeds, run: server_messages },
    Target { name: "journal", seeds: journals, run: journal },
];

/// A room of two, of whom the second follows every tick.
struct Room {
    authority: Authority,
    witness: Replica,
    heard: Vec<Vec<u8>>,
    records: Vec<Record>,
    /// The sender is the founder, and so may remove the witness.
    is_banned: bool,
}

impl Room {
    fn new(kind: usize) -> Self {
        thread_local!(static WORLDS: [World; 3] = MODES.map(|mode| {
            let (content, timing) = (Rc::clone(busy_world().content()), OverlayTiming::default());
            match mode {
                Some(mode) => World::with_game(content, Id::of(mode), Id::of("flat"), 1, timing),
                None => World::new(content, Id::of("flat"), 1, timing),
            }
        }));
        let world = WORLDS.with(|worlds| worlds[kind].clone());
        let mut authority = Authority::new(world.clone(), MODES[kind].is_none());
        for (connection, hero) in [(SENDER, "sorceress"), (WITNESS, "warden")] {
            authority.admit(connection, hero, hero).expect("there is a seat");
        }
        authority.receive(WITNESS, &wire::encode(&Request::Snapshot));
        let mut room =
            Self { authority, witness: Replica::new(world), heard: Vec::new(), records: Vec::new(), is_banned: false };
        room.tick();
        room
    }

    fn tick(&mut self) {
        let seal = self.authority.seal();
        self.records.extend(seal.record);
        self.is_banned |= !self.authority.banned.is_empty();
        if self.is_banned {
            return;
        }
        for message in seal.outgoing.into_iter().filter(|message| message.to.contains(&WITNESS)) {
            self.witness.receive(&message.bytes, 0.0).expect("what one player sends never cuts another off");
            self.heard.push(message.bytes);
        }
        assert_eq!(self.witness.confirmed().hash(), self.authority.world().hash());
    }

    /// Says whether all of them got past the door.
    fn play(&mut self, messages: &[Vec<u8>]) -> bool {
        let mut is_accepted = true;
        for message in messages.iter().take(MOST_MESSAGES) {
            is_accepted &= self.authority.receive(SENDER, message).denial.is_none();
            self.tick();
        }
        (0..CHECK_TICKS).for_each(|_| self.tick());
        is_accepted
    }
}

fn scripts() -> Vec<Vec<Value>> {
    let foundation = |x: i32| json!({ "kind": "foundation", "cell": [x, 4, 0] });
    let mut player = Player::new(9);
    vec![
        (0..20).map(|_| player.json()).filter(|command| command["type"] != "playOverlay").collect(),
        vec![
            json!({ "type": "placeAll", "pieces": [foundation(3), foundation(4)] }),
            json!({ "type": "place", "kind": "wall", "cell": [3, 4, 1] }),
            json!({ "type": "upgrade", "piece": 3 }),
            json!({ "type": "movePiece", "piece": 3, "yaw": 2 }),
            json!({ "type": "remove", "piece": 1 }),
            json!({ "type": "undo" }),
            json!({ "type": "redo" }),
        ],
        vec![
            json!({ "type": "place", "kind": "chest", "cell": [2, 0, 0] }),
            json!({ "type": "store", "piece": 1, "item": "wood", "count": 9 }),
            json!({ "type": "withdraw", "piece": 1, "item": 0, "count": 2 }),
            json!({ "type": "drop", "item": "stone", "count": 3 }),
            json!({ "type": "equip", "item": 1 }),
            json!({ "type": "unequip", "slot": "hand" }),
            json!({ "type": "use", "item": "wood", "at": [1, 1] }),
            json!({ "type": "signal", "name": "buy", "to": 2, "data": { "list": [1, null] } }),
            json!({ "type": "remove", "piece": 1 }),
        ],
        vec![json!({ "type": "paste", "blueprint": blueprint_text(), "cell": [3, 3, 0] })],
        vec![
            json!({ "type": "summon", "monster": "ghoul", "at": [3, 3], "awake": true }),
            json!({ "type": "ready" }),
            json!({ "type": "dismiss" }),
            json!({ "type": "trust", "target": 3 }),
            json!({ "type": "lock" }),
            json!({ "type": "travel", "level": "flat" }),
        ],
    ]
}

/// Each script in each kind of room, as the sender's messages.
fn plays() -> impl Iterator<Item = (usize, Vec<Vec<u8>>)> {
    (0..MODES.len()).flat_map(|kind| {
        let world = Room::new(kind).authority.world().clone();
        scripts().into_iter().map(move |script| {
            let orders = script.into_iter().zip(1..).map(|(mut command, sequence)| {
                command["actor"] = world.state().seats[0].hero.0.into();
                let command = request::command(&command.to_string(), world.content()).expect("it is well formed");
                wire::order(sequence, 0, &command)
            });
            let mismatch = Request::Mismatch { tick: world.state().tick + 1, parts: vec![1, 2] };
            let others = [Request::Snapshot, Request::Ping { stamp: 7 }, mismatch, Request::Rest];
            (kind, orders.chain(others.iter().map(wire::encode)).collect())
        })
    })
}

fn played(kind: usize, messages: &[Vec<u8>]) -> Room {
    let mut room = Room::new(kind);
    room.play(messages);
    room
}

fn decode_play(input: &[u8]) -> Option<(usize, Vec<Vec<u8>>)> {
    wire::decode(input).ok().filter(|(kind, _)| *kind < MODES.len())
}

fn client_seeds() -> Vec<Vec<u8>> {
    plays().map(|play| wire::encode(&play)).collect()
}

/// Whatever is sent, the other player stays in step, and what was stored holds every piece.
fn client_messages(input: &[u8]) -> bool {
    let Some((kind, messages)) = decode_play(input) else { return false };
    let mut room = Room::new(kind);
    let is_accepted = room.play(&messages);
    let first = room.records.iter().rposition(|record| record.is_snapshot).expect("a room starts with one");
    let entries: Vec<_> = room.records[first + 1..].iter().map(|record| record.bytes.clone()).collect();
    let opened = Authority::open(&room.records[first].bytes, &entries, Rc::clone(room.authority.world().content()));
    let pieces = |authority: &Authority| {
        authority.world().site().building().pieces().map(|piece| (piece.id, piece.at)).collect::<Vec<_>>()
    };
    assert_eq!(pieces(&opened.expect("the room opens again")), pieces(&room.authority));
    is_accepted
}

fn server_seeds() -> Vec<Vec<u8>> {
    let seeds = plays().map(|(kind, messages)| {
        let mut heard = played(kind, &messages).heard;
        // The snapshot goes last, since the replica has had it already.
        heard.rotate_left(1);
        let refusal = Notice::Refused { sequence: 1, why: Denial::NotYours };
        let others = [refusal, Notice::Pong { stamp: 0 }, Notice::Diagnosis { tick: 10, part: Some("all".into()) }];
        heard.extend(others.iter().map(wire::encode));
        wire::encode(&(kind, heard))
    });
    seeds.collect()
}

/// The replica predicts and gives orders meanwhile, as a game's does.
fn server_messages(input: &[u8]) -> bool {
    let Some((kind, messages)) = decode_play(input) else { return false };
    let (mut replica, mut player, mut is_accepted) = (Room::new(kind).witness, Player::new(1), true);
    for (message, tick) in messages.iter().take(MOST_MESSAGES).zip(0..) {
        let now = f64::from(tick) * 40.0;
        is_accepted &= replica.receive(message, now).is_ok();
        player.command(replica.confirmed().content()).into_iter().for_each(|command| replica.send(command));
        replica.predict(now);
        replica.take_shown_events();
    }
    is_accepted
}

fn journals() -> Vec<Vec<u8>> {
    let bodies = |room: Room| {
        let last = room.records.iter().skip(1).position(|record| record.is_snapshot).map_or(usize::MAX, |at| at + 1);
        room.records.iter().take(last).map(|record| body_of(&record.bytes)).collect::<Vec<_>>()
    };
    plays().map(|(kind, messages)| wire::encode(&bodies(played(kind, &messages)))).collect()
}

/// The bodies of a snapshot and its entries, which are given good checksums here.
fn journal(input: &[u8]) -> bool {
    let Ok(bodies) = wire::decode::<Vec<Vec<u8>>>(input) else { return false };
    let Some((snapshot, entries)) = bodies.split_first() else { return false };
    let entries: Vec<_> = entries.iter().map(|body| sealed(b"RMRE", body)).collect();
    let opened = Authority::open(&sealed(b"RMRS", snapshot), &entries, Rc::clone(busy_world().content()));
    let Ok(mut authority) = opened else { return false };
    for (connection, player) in [(SENDER, "sorceress"), (WITNESS, "a newcomer")] {
        _ = authority.admit(connection, player, "warden");
        authority.seal();
    }
    true
}
