//! A mode's game in saves and replays: sound, and forged.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use runemason::content::Id;
use runemason::games::World;
use runemason::sim::seats::Join;
use runemason::sim::{ActorId, Command};
use runemason::sync::Session;
use runemason::sync::request;
use runemason::sync::storage::replay::{self, Verdict};
use runemason::sync::storage::save;
use serde_json::json;
use xxhash_rust::xxh64::xxh64;

use super::table::{self, Table, content};
use crate::support;

const HEADER: usize = 18;

fn below(dice: &mut Pcg32, count: usize) -> usize {
    dice.next_u32() as usize % count
}

fn start(mode: &str) -> World {
    let content = content(&[("/sieges/drill/monsters/0/actor", json!("ghoul")), ("/sieges/drill/lurkers", json!(1))]);
    table::start(content, mode, None, 5)
}

/// Anything that a seat or its host could send.
fn random_command(dice: &mut Pcg32, world: &World) -> Command {
    let (state, mut roll) = (world.state(), |count: usize| below(dice, count.max(1)));
    let actor = state.seats.get(roll(state.seats.len())).map_or(ActorId(1), |seat| seat.hero);
    let target = state.actors.get(roll(state.actors.len())).map(|actor| actor.id);
    let deposit = world.play().and_then(|play| play.deposits.first()).map(|deposit| deposit.actor);
    let (seat, at) = (roll(3), [roll(12) as i32 - 6, roll(12) as i32 - 6]);
    let skill = ["zap", "vigour", "poke", "daze", "call", "halve"][roll(6)];
    let command = match roll(60) {
        0..4 => json!({ "type": "join", "seat": seat, "actor": "squire" }),
        4 => json!({ "type": "leave", "seat": seat }),
        5 if roll(6) == 0 => json!({ "type": "travel", "actor": actor, "level": (["yard", "orchard"][roll(2)]) }),
        6 if roll(3) == 0 => json!({ "type": "despawn", "actor": actor }),
        7 | 8 => json!({ "type": "cast", "actor": actor, "skill": "smite" }),
        9..15 => json!({ "type": "ready", "actor": actor }),
        15..20 => json!({ "type": "learn", "actor": actor, "skill": skill }),
        20..23 => json!({ "type": "summon", "actor": actor, "monster": "ghoul", "at": at }),
        23 => json!({ "type": "dismiss", "actor": actor, "target": target }),
        24..30 => json!({ "type": "place", "actor": actor, "kind": "foundation", "cell": [at[0], at[1], 0] }),
        30..36 => json!({ "type": "move", "actor": actor, "direction": at }),
        36..40 => json!({ "type": "cast", "actor": actor, "skill": "poke", "target": deposit }),
        _ => json!({ "type": "cast", "actor": actor, "skill": skill, "target": target }),
    };
    request::command(&command.to_string(), world.content()).expect("the command is well formed")
}

#[test]
fn under_random_play_a_game_restored_before_every_tick_goes_on_the_same_and_so_does_its_replay() {
    for mode in ["drill", "playpen"] {
        let (mut session, mut dice, mut events) = (Session::new(start(mode)), Pcg32::new(2, 1), Vec::new());
        let content = session.world().content().clone();
        session.record();
        let actor = session.join(Join { seat: 0, actor: Id::of("squire"), team: None, at: None }).unwrap();
        // Later, others' building may always stand in the way of it.
        let travel = json!({ "type": "travel", "actor": actor, "level": "yard" });
        session.send(request::command(&travel.to_string(), &content).unwrap()).unwrap();
        for tick in 0..700 {
            session.send(random_command(&mut dice, session.world())).unwrap();
            let mut restored = save::load(&save::save(session.world()), content.clone()).unwrap();
            session.step(&mut events);
            restored.step(&mut Vec::new());
            assert_eq!(restored.hash(), session.world().hash(), "{mode}, tick {tick}");
        }
        let told = serde_json::to_string(&events).unwrap();
        for kind in ["left", "gathered", "packArrived", "travelled", "placed"] {
            assert!(told.contains(&format!("\"{kind}\"")), "no {kind} in {mode}");
        }
        assert_eq!(replay::play(&session.replay().unwrap(), content).unwrap().verdict, Verdict::Matches);
    }
}

#[test]
fn a_save_names_the_mode_that_it_lacks() {
    let error = save::load(&save::save(&start("drill")), support::content(&[]).into()).err().unwrap();
    assert!(error.to_string().contains("mode \"drill\""), "{error}");
}

#[test]
fn a_forged_game_is_refused_or_plays_and_is_shown_without_a_panic() {
    let mut table = Table::seated(start("drill"), "squire");
    table.join(1, "squire");
    table.host(&json!({ "type": "leave", "seat": 1 }));
    table.hold_night();
    table.order("learn", json!({ "skill": "zap" }));
    table.order("ready", json!({}));
    table.run(4);
    let (file, content) = (save::save(&table.world), table.world.content().clone());
    let body = decompress_to_vec(&file[HEADER..]).unwrap();
    let (mut dice, mut opened) = (Pcg32::new(3, 1), 0);
    let ticks = if std::env::var_os("RUNEMASON_FULL").is_some() { 200 } else { 4 };

    // Every number in turn is made the smallest, and the largest of each width.
    let extremes: [&[u8]; 4] = [&[0], &[255], &[255, 255, 3], &[255, 255, 255, 255, 15]];
    for (place, extreme) in (0..body.len()).flat_map(|place| extremes.map(|extreme| (place, extreme))) {
        let length =
            if extreme == [255] { 0 } else { body[place..].iter().position(|byte| byte & 0x80 == 0).unwrap_or(0) };
        let packed = compress_to_vec(&[&body[..place], extreme, &body[place + length + 1..]].concat(), 1);
        let checksum = xxh64(&packed, u16::from_le_bytes([file[4], file[5]]).into());
        let forgery = [&file[..6], &(packed.len() as u32).to_le_bytes(), &checksum.to_le_bytes(), &packed].concat();
        let Ok(world) = save::load(&forgery, content.clone()) else { continue };
        table.world = world;
        for _ in 0..ticks {
            let command = random_command(&mut dice, &table.world);
            table.world.send(command).unwrap();
            table.world.step(&mut Vec::new());
        }
        drop((table.mode(), table.progress(), table.career(table.hero)));
        assert!(table.world.state().is_sound(), "{extreme:?} at {place} leads to a game that cannot be saved");
        opened += 1;
    }
    assert!(opened > 300, "only {opened} got past the reader");
}
