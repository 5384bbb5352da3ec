//! A maker's own game: its pack, its rules' commands and vars, the entries that carry those to clients, and its save.

use std::rc::Rc;

use runemason::content::{Id, Layer, LayerKind};
use runemason::games::World;
use runemason::sim::seats::Join;
use runemason::sim::terrain::stamps;
use runemason::sim::{ActorId, Command, OverlayTiming, Spawn};
use runemason::sync::net::Replica;
use runemason::sync::net::wire::{self, Commands, Notice};
use runemason::sync::storage::save;
use runemason::sync::views::games::TimeInfo;
use runemason::sync::views::items::{ChestInfo, DropInfo, InventoryInfo, RecipeInfo};
use runemason::sync::{Entry, request};
use serde_json::{Value, json};

use super::Target;
use super::stored::{body_of, sealed};
use crate::items::homestead::{self, ITEMS, LEVELS, PACK};
use crate::sim::play::Player;
use crate::support::content;

const HERO: ActorId = ActorId(1);
const MOST_LINES: usize = 64;
const VARS: &str = r#"{"score":[0.5],"teams":[[{"name":"red","flags":[1,2]},null]]}"#;

pub const TARGETS: &[Target] = &[
    Target { name: "rules_pack", seeds: packs, run: pack },
    Target {
        name: "rules_commands",
        seeds: || commands().iter().map(|it| it.to_string().into()).collect(),
        run: script,
    },
    Target { name: "rules_entries", seeds: entry_lists, run: entries },
    Target { name: "rules_vars", seeds: patches, run: vars },
    Target { name: "rules_save", seeds: || vec![body_of(&save::save(&settled_world()))], run: saved },
];

fn read(command: &Value, world: &World) -> Command {
    request::command(&command.to_string(), world.content()).expect("it is well formed")
}

/// The hero (1), a magpie (2), an ogre (3) and a bush (4) on the second level, with a chest (2), a barrel, drops and a
/// checkpoint. The first level has a fort.
fn settled_world() -> World {
    thread_local!(static WORLD: World = settle());
    WORLD.with(World::clone)
}

fn settle() -> World {
    let mut world = homestead::world(Rc::new(content(&[PACK])), 1);
    world.join(Join { seat: 0, actor: Id::of("settler"), team: None, at: None }).expect("the seat is free");
    world.patch_vars(VARS).expect("it fits");
    let place = |kind, x| json!({ "type": "place", "actor": HERO, "kind": kind, "cell": [x, -1, 0] });
    let give = |item| json!({ "type": "give", "to": HERO, "item": item });
    let steps = [
        place("chest", 0),
        json!({ "type": "give", "piece": 1, "item": "club", "count": 4 }),
        json!({ "type": "changeLevel", "level": LEVELS[1] }),
        place("chest", 0),
        place("barrel", 1),
        give("club"),
        give("bomb"),
        json!({ "type": "equip", "actor": HERO, "item": "club" }),
        json!({ "type": "store", "actor": HERO, "piece": 2, "item": "wood", "count": 50 }),
        give("torch"),
        json!({ "type": "give", "at": [5, 5], "item": "petal" }),
        json!({ "type": "craft", "actor": HERO, "recipe": "hat" }),
        json!({ "type": "setStat", "actor": HERO, "stat": "pickUpRadius", "flat": 640 }),
        json!({ "type": "checkpoint" }),
    ];
    for step in steps {
        let command = read(&step, &world);
        world.try_run(command, &mut Vec::new()).unwrap_or_else(|refusal| panic!("{step}: {refusal:?}"));
    }
    for (actor, y) in [("magpie", -5), ("ogre", 4), ("bush", 2)] {
        let spawn = request::argument(&json!({ "actor": actor, "at": [0, y], "team": 1 }).to_string(), world.content());
        world.spawn(&spawn.expect("it is well formed")).expect("there is room");
    }
    world.step(&mut Vec::new());
    world
}

/// Each of the host's and of the items', with every field.
fn commands() -> Vec<Value> {
    let blast = json!({ "selector": { "shape": { "circle": { "radius": 3000 } }, "pieces": true }, "effects": [{ "damage": { "amount": [1, 9] } }] });
    let effects =
        json!([{ "summon": { "actor": "magpie", "ticks": 2 } }, { "missile": "fire_bolt" }, { "select": blast }]);
    let give = |item| json!({ "type": "give", "to": HERO, "item": item, "count": 3 });
    let raise =
        |actor, stat| json!({ "type": "setStat", "actor": actor, "stat": stat, "flat": 5, "perMille": 5, "add": true });
    let take = json!({ "type": "take", "from": HERO, "item": "wood", "count": 2 });
    vec![
        json!({ "type": "changeLevel", "level": LEVELS[0], "restore": true }),
        json!({ "type": "batch", "commands": ([ITEMS.map(give).to_vec(), vec![take.clone()]].concat()) }),
        take,
        json!({ "type": "give", "piece": 2, "item": "club", "count": 3 }),
        json!({ "type": "give", "at": [1, 1, 0], "item": "spark", "count": 20 }),
        json!({ "type": "give", "to": 2, "item": "nail", "count": 3 }),
        json!({ "type": "take", "piece": 2, "item": "wood", "count": 2 }),
        json!({ "type": "removeDrop", "drop": 2 }),
        json!({ "type": "damage", "target": 3, "amount": 9, "by": HERO, "element": "fire" }),
        json!({ "type": "damage", "target": 4, "amount": 1, "by": HERO }),
        json!({ "type": "heal", "target": HERO, "amount": 9 }),
        json!({ "type": "runEffects", "actor": HERO, "effects": effects, "target": 3, "at": [1, 1] }),
        json!({ "type": "kill", "actor": 2 }),
        json!({ "type": "teleport", "actor": HERO, "at": [5, 5, 1] }),
        json!({ "type": "setPools", "actor": HERO, "life": 5, "mana": 5, "stamina": 5 }),
        raise(4, "maxLife"),
        raise(1, "maxLife"),
        raise(1, "maxMana"),
        raise(1, "pickUpRadius"),
        raise(1, "cooldown"),
        raise(1, "area"),
        raise(1, "missileCount"),
        json!({ "type": "setScale", "actor": 3, "life": 2, "damage": 2, "toPieces": 2, "steadfast": true }),
        json!({ "type": "setTeam", "actor": HERO, "team": 1 }),
        json!({ "type": "teach", "actor": HERO, "skill": "fire_bolt", "known": true }),
        json!({ "type": "giveExperience", "to": HERO, "amount": 50 }),
        json!({ "type": "order", "actor": HERO, "at": [3, 3], "notice": 2, "within": 1 }),
        json!({ "type": "order", "actor": 3, "target": HERO, "notice": 2 }),
        json!({ "type": "respawn", "actor": HERO, "at": [3, 3] }),
        json!({ "type": "resetHero", "actor": HERO, "at": [3, 3] }),
        json!({ "type": "holdRespawns", "held": true }),
        json!({ "type": "setHour", "hour": 23.9 }),
        json!({ "type": "setDaylight", "daylight": 0.5 }),
        json!({ "type": "checkpoint" }),
        json!({ "type": "end", "outcome": "won", "team": 0 }),
        json!({ "type": "refuse", "actor": HERO, "message": "No." }),
        json!({ "type": "signal", "name": "buy", "actor": HERO, "to": HERO, "data": { "list": [1.5, null] } }),
        json!({ "type": "use", "actor": HERO, "item": "bomb", "at": [1, 1], "target": 3 }),
        json!({ "type": "use", "actor": HERO, "item": "berry" }),
        json!({ "type": "equip", "actor": HERO, "item": "torch" }),
        json!({ "type": "unequip", "actor": HERO, "slot": "hand" }),
        json!({ "type": "craft", "actor": HERO, "recipe": "club" }),
        json!({ "type": "drop", "actor": HERO, "item": 0, "count": 2 }),
        json!({ "type": "store", "actor": HERO, "piece": 2, "item": "iron", "count": 2 }),
        json!({ "type": "withdraw", "actor": HERO, "piece": 2, "item": 1, "count": 2 }),
    ]
}

/// Each goes over the game's own.
fn packs() -> Vec<Vec<u8>> {
    let patches = json!({
        "version": 1,
        "items": { "spark": null, "iron": { "extend": "iron", "start": 7 }, "pie": { "extend": "berry", "use": "toss" } },
        "recipes": { "club": null, "pie": { "extend": "hat", "makes": { "pie": 2, "hat": null } } },
        "actors": { "settler": { "extend": "settler", "items": { "nail": 9 }, "equipped": ["hat"], "pickUp": 900 } },
        "pieces": { "barrel": { "extend": "barrel", "tiers": { "bone": { "life": 9, "cost": { "nail": 1 } } } } },
        "tiers": { "bone": { "rank": 5 } },
        "generators": { "bare": { "extend": "default" } },
        "levels": { "orchard": { "extend": "hearthmoor", "generator": "bare" } },
        "games": { "homestead": { "extend": "homestead", "teams": 2, "starts": [[0, 0], [3, 3]], "respawn": null } },
    });
    let alone = json!({
        "version": 1, "builtIn": false, "levels": { "yard": { "extent": 9 }, "orchard": { "extent": 9 } },
        "pieces": { "chest": null, "table": null }, "recipes": { "nails": null, "club": null },
        "games": { "homestead": { "extend": "homestead", "items": { "stone": null, "iron": null } } },
        "items": { "wood": { "start": 9 } },
    });
    [PACK.into(), patches.to_string(), alone.to_string()].map(Vec::from).into()
}

/// Every command that the pack leaves a meaning to is given, in a new world.
fn pack(bytes: &[u8]) -> bool {
    let layer = Layer { kind: LayerKind::Pack, source: "fuzzed", json: &String::from_utf8_lossy(bytes) };
    let Ok(content) = stamps::layered(settled_world().content(), &[layer]).map(Rc::new) else { return false };
    let Some(game) = content.default_game() else { return true };
    let Some(&level) = content.games[game].levels.first() else { return true };
    let mut world = World::with_game(content.clone(), game, level, 1, OverlayTiming::default());
    let actor = content.heroes[content.games[game].heroes[0]].actor;
    world.join(Join { seat: 0, actor, team: None, at: None }).expect("the seat is free");
    for kind in ["magpie", "ogre", "bush"].into_iter().filter_map(|name| content.actors.find(name)) {
        world.spawn(&Spawn::new(kind, None, 1)).expect("there is room");
    }
    let builds = [("table", -1), ("chest", 0), ("barrel", 1)]
        .map(|(kind, x)| json!({ "type": "place", "actor": HERO, "kind": kind, "cell": [x, -1, 0] }));
    // Backwards, so that items are used before the hero is moved away, and the level changes last.
    for command in builds.into_iter().chain(commands().into_iter().rev()) {
        _ = request::command(&command.to_string(), &content).map(|command| world.send(command));
        world.step(&mut Vec::new());
    }
    play_on(world);
    true
}

/// Plays on, shows all that the API shows of items, and checks that the world can still be saved.
fn play_on(mut world: World) {
    let (mut dice, mut events) = (Player::new(1), Vec::new());
    for _ in 0..4 {
        let order = homestead::order(&mut dice, &world, HERO);
        _ = request::command(&order.to_string(), world.content()).map(|order| world.send(order));
        world.step(&mut events);
    }
    let (content, state) = (world.content(), world.state());
    let bags: Vec<_> = state.actors.iter().map(|actor| InventoryInfo::new(content, actor)).collect();
    let drops: Vec<_> = state.goods.drops.iter().map(|drop| DropInfo::new(content, drop)).collect();
    let chests: Vec<_> = world.site().building().pieces().map(|piece| ChestInfo::of(&world, piece.id)).collect();
    let shown = (events, bags, drops, chests, RecipeInfo::all(&world, state.actor(HERO)), TimeInfo::of(&world));
    serde_json::to_string(&shown).expect("views are plain data");
    assert_reloads(&world);
}

fn assert_reloads(world: &World) {
    let loaded = save::load(&save::save(world), world.content().clone()).expect("its save opens");
    assert_eq!((loaded.hash(), loaded.queue()), (world.hash(), world.queue()));
}

/// A command on each line, and a tick after each.
fn script(bytes: &[u8]) -> bool {
    let (mut world, mut is_accepted) = (settled_world(), true);
    for line in String::from_utf8_lossy(bytes).lines().take(MOST_LINES) {
        let command = request::command_in(line, &world);
        is_accepted &= command.is_ok();
        if let Ok(command) = command {
            request::for_judgement(&mut command.clone(), &world);
            // Twice, so that what adds up can overflow.
            (0..2).for_each(|_| world.send(command.clone()).expect("the queue has room"));
            world.step(&mut Vec::new());
        }
    }
    play_on(world);
    is_accepted
}

fn entry_lists() -> Vec<Vec<u8>> {
    let world = settled_world();
    let spawn = json!({
        "actor": "ogre", "at": [2, 2], "facing": [0, 1], "life": 9, "owner": HERO, "tags": ["neutral"], "experience": 3,
        "resource": { "item": "club", "amount": 2, "blows": 2 },
    });
    let spawn = request::argument(&spawn.to_string(), world.content()).expect("it is well formed");
    let harvest = read(&json!({ "type": "damage", "target": 5, "amount": 1, "by": HERO }), &world);
    let join = json!({ "seat": 9, "actor": "settler", "team": 0, "at": [2, 2] });
    let join = request::argument(&join.to_string(), world.content()).expect("it is well formed");
    let others = [
        vec![Entry::Spawn(spawn), Entry::Send(harvest)],
        vec![Entry::Join(join), Entry::Vars(r#"{"score":[1]}"#.into()), Entry::Draws(3), Entry::RulesVersion(2)],
    ];
    let sends = commands().into_iter().map(|command| vec![Entry::Send(read(&command, &world))]);
    others.into_iter().chain(sends).map(|entries| wire::encode(&entries)).collect()
}

/// As a client gets them, before a tick and after it.
fn entries(bytes: &[u8]) -> bool {
    let Ok(before) = wire::decode::<Vec<Entry>>(bytes) else { return false };
    let mut replica = Replica::new(settled_world());
    let commands = Commands { after: before.clone(), before, ..Commands::default() };
    let snapshot = Notice::Snapshot { seat: 0, settled: 0, save: save::save(replica.confirmed()) };
    replica.rest(false);
    replica.receive(&wire::encode(&snapshot), 0.0).expect("it is sound");
    if replica.receive(&wire::encode(&Notice::Tick { commands, hash: None }), 0.0).is_err() {
        return false;
    }
    assert_eq!(replica.confirmed().state().tick, settled_world().state().tick + 1);
    // What was sent after the tick is still in the queue.
    assert_reloads(replica.confirmed());
    play_on(replica.confirmed().clone());
    true
}

fn patches() -> Vec<Vec<u8>> {
    let nested = r#"{"teams":{"0":{"name":["blue"],"flags":{"1":[],"2":[3]}},"2":[{}]}}"#;
    [VARS, nested, r#"{"score":[],"new":["\ud800"]}"#, r#"[{"all":"new"}]"#].map(Vec::from).into()
}

/// Vars stay a JSON object, and a patch that is refused changes nothing.
fn vars(bytes: &[u8]) -> bool {
    let mut world = settled_world();
    let is_accepted = world.patch_vars(&String::from_utf8_lossy(bytes)).is_ok();
    let text = world.state().vars.text();
    assert!(text.starts_with('{') && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok(), "{text}");
    assert!(world.state().is_sound() && (is_accepted || world.hash() == settled_world().hash()));
    is_accepted
}

fn saved(body: &[u8]) -> bool {
    let Ok(mut world) = save::load(&sealed(b"RMSV", body), settled_world().content().clone()) else { return false };
    play_on(world.clone());
    let back = read(&json!({ "type": "changeLevel", "level": LEVELS[0], "restore": true }), &world);
    _ = world.send(back);
    play_on(world);
    true
}
