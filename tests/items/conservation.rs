//! Whatever happens in a room, all the items that can be found are those that were made, less those that were spent.

use std::collections::BTreeSet;
use std::rc::Rc;

use runemason::content::item::Counts;
use runemason::content::{Content, Id};
use runemason::games::World;
use runemason::sim::limits::MAX_DROPS;
use runemason::sim::{Actor, ActorId, Command, Spawn};
use runemason::sync::net::{Authority, Connection, wire};
use runemason::sync::request;
use runemason::sync::storage::save;
use serde_json::{Value, json};

use super::homestead::{self, ITEMS, LEVELS, PACK};
use crate::sim::play::Player;
use crate::sim::samples;
use crate::support;

const PLAYERS: [&str; 3] = ["ann", "bob", "cal"];

/// The test's own account, kept from the pack's figures and what the room tells.
#[derive(Clone, Default)]
struct Ledger {
    made: Counts,
    spent: Counts,
    /// What was on the other level when it was left.
    elsewhere: Counts,
    seats: usize,
}

struct Room {
    authority: Authority,
    dice: Player,
    /// A snapshot, and the entries since.
    stored: Vec<Vec<u8>>,
    /// By seat.
    connections: [Connection; 3],
    last_number: u32,
    ledger: Ledger,
    /// By tick, since a crash goes back.
    ledgers: Vec<Ledger>,
    /// The kinds of thing that have happened.
    seen: BTreeSet<String>,
}

fn counts(item: &Value, count: &Value) -> Counts {
    Counts::from_iter([(Id::of(item.as_str().expect("it is a name")), count.as_u64().expect("it is a count") as u32)])
}

fn sum(all: impl Iterator<Item = Counts>) -> Counts {
    all.fold(Counts::NONE, |sum, counts| sum.plus(&counts))
}

/// A recipe under way counts as what it took.
fn carried(content: &Content, actor: &Actor) -> Counts {
    let inventory = actor.inventory(content);
    sum(inventory.jobs.iter().map(|job| content.recipes[job.recipe].takes.clone())).plus(&inventory.counts())
}

fn in_pieces(world: &World) -> Counts {
    sum(world.site().building().pieces().map(|piece| piece.worth(world.content())))
}

/// All that stays behind when the heroes travel.
fn on_level(world: &World) -> Counts {
    let others = world.state().actors.iter().filter(|actor| world.state().seat_of(actor.id).is_none());
    let lying = world.state().goods.stacks().map(|stack| (stack.item, stack.count)).collect();
    sum(others.map(|actor| carried(world.content(), actor))).plus(&lying).plus(&in_pieces(world))
}

fn with_heroes(world: &World) -> Counts {
    let heroes = world.state().seats.iter().map(|seat| world.state().anyone(seat.hero).expect("a seat has its hero"));
    sum(heroes.map(|hero| carried(world.content(), hero)))
}

impl Room {
    fn new(content: Rc<Content>, seed: u64) -> Self {
        let authority = Authority::new(homestead::world(content, seed), false);
        let (stored, connections, last_number, ledger, seen) = Default::default();
        let (dice, ledgers) = (Player::new(seed), vec![Ledger::default()]);
        let mut room = Self { authority, dice, stored, connections, last_number, ledger, ledgers, seen };
        room.admit_all();
        room.tick();
        room
    }

    fn world(&self) -> &World {
        self.authority.world()
    }

    fn read(&self, command: &Value) -> Command {
        request::command(&command.to_string(), self.world().content()).expect("the command is well formed")
    }

    fn admit(&mut self, seat: usize) {
        self.last_number += 1;
        self.connections[seat] = self.last_number;
        assert_eq!(self.authority.admit(self.last_number, PLAYERS[seat], "settler"), Ok(seat as u8));
    }

    fn admit_all(&mut self) {
        (0..PLAYERS.len()).for_each(|seat| self.admit(seat));
    }

    /// As a player's client sends it.
    fn order(&mut self, seat: usize, command: &Value) {
        self.last_number += 1;
        self.authority.receive(self.connections[seat], &wire::order(self.last_number, 0, &self.read(command)));
    }

    /// As rules send it.
    fn host(&mut self, command: &Value) {
        self.authority.session.send(self.read(command)).expect("the queue has room");
    }

    fn spawn(&mut self, kind: &str) -> ActorId {
        let spawn = json!({ "actor": kind, "at": self.dice.pair(3), "team": 1 }).to_string();
        let spawn: Spawn = request::argument(&spawn, self.world().content()).expect("it is well formed");
        self.authority.session.spawn(&spawn).expect("there is room")
    }

    /// The signal comes only if all the rest was done, and says what that was.
    fn trade(&mut self, commands: &[Value]) {
        let receipt = json!({ "type": "signal", "name": "traded", "data": commands });
        self.host(&json!({ "type": "batch", "commands": ([commands, &[receipt]].concat()) }));
    }

    fn act(&mut self) {
        let seat = self.dice.below(PLAYERS.len());
        let (world, dice) = (self.authority.world(), &mut self.dice);
        let hero = |seat: usize| world.state().seats[seat].hero;
        let (founder, other, hero) = (hero(0), hero(dice.below(PLAYERS.len())), hero(seat));
        let order = homestead::order(dice, world, hero);
        let (item, count, at, piece) = (dice.pick(&ITEMS), 1 + dice.below(8), dice.pair(3), &order["piece"]);
        let magpie = world.state().actors.iter().find(|actor| actor.kind == Id::of("magpie")).map(|actor| actor.id);
        let give = json!({ "type": "give", "to": hero, "item": item, "count": count });
        match dice.below(100) {
            0..6 => self.trade(&[give]),
            6 => self.trade(&[json!({ "type": "give", "to": hero, "item": "wood", "count": 50 })]),
            7 | 8 => self.trade(&[give, json!({ "type": "take", "from": other, "item": "berry", "count": 2 })]),
            9..14 if piece.is_number() => {
                let kind = dice.pick(&["give", "take"]);
                self.trade(&[json!({ "type": kind, "piece": piece, "item": item, "count": count })]);
            }
            14..22 => self.host(&json!({ "type": "teleport", "actor": hero, "at": at })),
            22 => {
                let kind = dice.pick(&["kill", "despawn"]);
                self.host(&json!({ "type": kind, "actor": hero }));
            }
            23 | 24 => match magpie {
                Some(actor) => {
                    let kind = dice.pick(&["kill", "despawn"]);
                    self.host(&json!({ "type": kind, "actor": actor }));
                }
                None => drop(self.spawn("magpie")),
            },
            25..28 => {
                let damage = json!({ "damage": { "toPieces": dice.pick(&[30, 500]) } });
                let selector = json!({ "shape": { "circle": { "radius": 2000 } }, "pieces": true, "sight": false });
                let (actor, effect) =
                    (self.spawn("ogre"), json!({ "select": { "selector": selector, "effects": [damage] } }));
                self.host(&json!({ "type": "runEffects", "actor": actor, "effects": [effect] }));
                self.host(&json!({ "type": "despawn", "actor": actor }));
            }
            28 => {
                let (level, is_hosts) = (dice.pick(&LEVELS), dice.below(4) > 0);
                if is_hosts {
                    self.host(&json!({ "type": "changeLevel", "level": level }));
                } else {
                    self.order(0, &json!({ "type": "travel", "actor": founder, "level": level }));
                }
            }
            29 | 30 => self.order(seat, &json!({ "type": "trust", "actor": hero, "target": other })),
            31 => {
                let is_lost = dice.below(2) == 0;
                self.authority.dismiss(self.connections[seat], is_lost);
            }
            32..38 => self.admit(seat),
            _ => self.order(seat, &order),
        }
    }

    fn tick(&mut self) {
        let before = self.world().clone();
        let events: Vec<_> = self.authority.tick().iter().map(|event| json!(event)).collect();
        if let Some(record) = self.authority.seal().record {
            self.stored.truncate(if record.is_snapshot { 0 } else { usize::MAX });
            self.stored.push(record.bytes);
        }
        events.iter().for_each(|event| self.enter(event, &before));
        // Nothing is built on a tick on which pieces are struck.
        if events.iter().any(|event| event["type"] == "pieceHit") {
            self.ledger.spent = in_pieces(&before).less(&in_pieces(self.world())).plus(&self.ledger.spent);
        }
        if self.world().terrain().id() != before.terrain().id() {
            self.ledger.elsewhere = on_level(&before);
        }
        self.ledgers.push(self.ledger.clone());
        self.audit(&format_args!("{events:#?}"));
    }

    fn enter(&mut self, event: &Value, before: &World) {
        let (content, Ledger { made, spent, seats, .. }) = (before.content(), &mut self.ledger);
        let add = |account: &mut Counts, more: &Counts| *account = account.clone().plus(more);
        let kind = event["type"].as_str().expect("an event has a type");
        match kind {
            "joined" if event["seat"] == *seats => {
                *seats += 1;
                add(made, before.game().and_then(|game| game.items.as_ref()).expect("the game has them"));
            }
            "signal" => {
                for done in event["data"].as_array().expect("it is a receipt") {
                    add(if done["type"] == "give" { made } else { spent }, &counts(&done["item"], &done["count"]));
                }
            }
            "crafted" => {
                let recipe = &content.recipes[Id::of(event["recipe"].as_str().expect("it is a name"))];
                add(made, &recipe.makes);
                add(spent, &recipe.takes);
            }
            "used" => add(spent, &counts(&event["item"], &json!(1))),
            "dropRemoved" => add(spent, &counts(&event["item"], &event["count"])),
            "pickedUp" if event["item"] == "spark" => add(spent, &counts(&event["item"], &event["count"])),
            "dropped" if before.state().goods.drops.iter().any(|drop| event["drop"] == drop.id) => {
                self.seen.insert("merged".into());
            }
            "removed"
                if before
                    .state()
                    .goods
                    .chest(serde_json::from_value(event["piece"].clone()).expect("it is an id"))
                    .is_some() =>
            {
                self.seen.insert(if event["broken"] == true { "chestBroken" } else { "chestDismantled" }.into());
            }
            _ => {}
        }
        self.seen.insert(event["reason"].as_str().unwrap_or(kind).into());
    }

    #[track_caller]
    fn audit(&self, after: &dyn std::fmt::Display) {
        let (world, Ledger { made, spent, elsewhere, .. }) = (self.world(), &self.ledger);
        let found = with_heroes(world).plus(&on_level(world)).plus(elsewhere).plus(spent);
        let [gained, lost] = [found.less(made), made.less(&found)].map(|counts| world.content().describe(&counts));
        assert_eq!([gained, lost], [""; 2], "gained and lost by tick {}, after {after}", world.state().tick);
        assert!(world.state().goods.drops.len() <= MAX_DROPS + ITEMS.len());
    }

    fn go_on_with(&mut self, authority: Authority, how: &str) {
        self.authority = authority;
        self.ledgers.truncate(self.world().state().tick as usize + 1);
        self.ledger = self.ledgers[self.world().state().tick as usize].clone();
        self.audit(&how);
        self.seen.insert(how.into());
        self.admit_all();
        self.tick();
    }
}

#[test]
fn items_are_conserved_through_commands_blows_travel_saves_reconnections_and_crashes() {
    // Under other content a room is put together from what was stored, and not by running its commands again.
    let contents =
        [&[PACK][..], &[PACK, r#"{ "version": 1, "tags": { "new": "" } }"#]].map(support::content).map(Rc::new);
    let mut seen = BTreeSet::new();
    for seed in 0..samples(3, 60) {
        let mut room = Room::new(contents[0].clone(), seed);
        // The ground is bare, or full of drops that are all alike, or of drops of which hardly two are.
        let litter = [None, Some(("nail", 1)), Some(("club", 32))][seed as usize % 3];
        if let Some((item, count)) = litter {
            let give = json!({ "type": "give", "at": [15, 15], "item": item, "count": count });
            (0..MAX_DROPS / count / 32).for_each(|_| room.trade(&vec![give.clone(); 32]));
            room.tick();
        }
        for _ in 0..if litter.is_some() { 400 } else { 3000 } {
            let content = room.dice.pick(&contents);
            match room.dice.below(150) {
                0 => {
                    let world = save::load(&save::save(room.world()), content).expect("its save opens");
                    room.go_on_with(Authority::new(world, false), "save");
                }
                1 | 2 => {
                    let opened = Authority::open(&room.stored[0], &room.stored[1..], content).expect("it opens");
                    room.go_on_with(opened, "crash");
                }
                _ => {
                    room.act();
                    room.tick();
                }
            }
        }
        seen.append(&mut room.seen);
    }
    let wanted = "placed upgraded repaired moved collapsed chestBroken chestDismantled stored withdrawn equipped unequipped \
        used craftStarted crafted pickedUp dropRemoved merged bagFull noItem respawned left travelled save crash";
    assert_eq!(wanted.split(' ').filter(|&kind| !seen.contains(kind)).collect::<Vec<_>>(), [""; 0], "never seen");
}
