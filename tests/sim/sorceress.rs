//! The sorceress's thirty skills: their figures, and what sets each apart.

use std::collections::BTreeMap;
use std::{env, fs};

use runemason::content::Content;
use serde_json::json;

use super::arena::{A, Arena, B, C, NEVER};
use super::samples;
use crate::support;

const ROW: [[i32; 2]; 3] = [[768, 0], [1536, 0], [2304, 0]];

/// She casts a skill toward `at` on tick 1, among dummies.
fn cast(content: &Content, skill: u32, at: [i32; 2], dummies: &[[i32; 2]], seed: u64) -> Arena {
    let mut arena = Arena::with_hero(content, "sorceress", seed);
    for &dummy in dummies {
        arena.spawn("dummy", dummy, 1);
    }
    arena.cast_at(1, A, skill, at);
    arena
}

fn on_row(skill: u32) -> Arena {
    on(skill, &ROW)
}

fn on(skill: u32, dummies: &[[i32; 2]]) -> Arena {
    let mut arena = cast(&support::content(&[]), skill, ROW[1], dummies, 1);
    arena.run(300);
    arena
}

/// She casts a skill, and then an enemy beside her casts one on her.
fn answered(skill: u32, attack: &str) -> Arena {
    let mut arena = cast(&support::content(&[]), skill, ROW[1], &[], 1);
    arena.spawn("sorceress", [700, 0], 1);
    arena.cast_on(20, B, attack, A).run(200);
    arena
}

#[test]
#[ignore = "needs RUNEMASON_D2_FILES"]
fn figures_agree_with_the_real_table() {
    let folder = env::var("RUNEMASON_D2_FILES").expect("RUNEMASON_D2_FILES is set");
    let files = fs::read_dir(format!("{folder}/lod-1.13/data/global/excel")).unwrap().flatten();
    let path = files.map(|file| file.path()).find(|path| path.file_name().unwrap().eq_ignore_ascii_case("skills.txt"));
    let table = String::from_utf8_lossy(&fs::read(path.unwrap()).unwrap()).into_owned();
    let (content, header) = (support::content(&[]), table.lines().next().unwrap());
    for number in 36..=65 {
        let mut rows = table.lines().map(|line| header.split('\t').zip(line.split('\t')).collect::<BTreeMap<_, _>>());
        let row = rows.find(|row| row["Id"] == number.to_string()).unwrap();
        let cell = |column| row[column].parse().unwrap_or(0);
        let skill = &content.skills[content.skill_numbered(number).unwrap()];
        assert_eq!(skill.name.as_deref(), Some(row["skill"]));
        assert_eq!(skill.gate.cost.mana.0, cell("mana") << cell("manashift"), "{number}");
        assert_eq!(skill.gate.cooldown.map_or(0, |cooldown| i32::from(cooldown.ticks)), cell("delay"), "{number}");
        if cell("EMax") == 0 {
            continue;
        }
        // The table gives flames by the tick, and ours burn every few. Her masteries add their share.
        let ticks = [(41, 2), (46, 4), (51, 8)].iter().find(|it| it.0 == number).map_or(1, |it| it.1);
        let mastery = match row["EType"] {
            "fire" if number == 62 => 1.0,
            "fire" => 1.3,
            "cold" => 1.2,
            _ => 1.5,
        };
        let [least, most] =
            ["EMin", "EMax"].map(|it| f64::from((ticks * cell(it)) << cell("HitShift")) / 256.0 * mastery);
        let rolls = rolls(&content, number);
        let (low, high) = (rolls.iter().copied().fold(f64::MAX, f64::min), rolls.iter().copied().fold(0.0, f64::max));
        let slack = (most - least) / 4.0;
        assert!(
            low > least - 0.02 && low < least + slack && high <= most && high > most - slack,
            "{number}: {low}-{high}"
        );
    }
}

/// The first elemental damage to B that follows from a skill, over many seeds.
fn rolls(content: &Content, skill: u32) -> Vec<f64> {
    let roll = |seed| {
        let mut arena = cast(content, skill, ROW[0], &[], seed).without_twin();
        arena.spawn(if [50, 60].contains(&skill) { "sorceress" } else { "dummy" }, ROW[0], 1);
        match skill {
            46 => arena.walk(15, A, [1, 0]),
            50 => arena.cast_on(20, B, "staff_strike", A),
            52 => arena.cast_on(20, A, "staff_strike", B),
            60 => arena.cast_on(20, B, "fire_bolt", A),
            _ => &mut arena,
        };
        arena.run(120).damage_to(B)[usize::from(skill == 52)]
    };
    (0..40).map(roll).collect()
}

#[test]
fn each_attack_hurts_one_of_a_row_of_dummies() {
    let content = support::content(&[]);
    for skill in [36, 38, 39, 42, 43, 44, 45, 47, 48, 49, 51, 53, 55, 56, 57, 59, 62, 64] {
        for seed in 0..samples(24, 1000) {
            let mut arena = Arena::with_hero(&content, "sorceress", seed).without_twin();
            for at in ROW {
                arena.spawn("dummy", at, 1);
            }
            let arena = if seed % 2 == 0 { arena.cast_at(0, A, skill, ROW[1]) } else { arena.cast_on(0, A, skill, C) };
            let is_hurt = |arena: &Arena| (2..=4).any(|id| arena.life(id) < 5000.0);
            assert!((0..300).any(|tick| is_hurt(arena.run(tick))), "skill {skill}, seed {seed}");
        }
    }
}

#[test]
fn fire_bolt_stops_at_the_first_and_lightning_pierces_all() {
    assert_eq!((on_row(36).victims(), on_row(49).victims()), (vec![2], vec![2, 3, 4]));
}

#[test]
fn ice_bolt_chills_and_ice_blast_freezes() {
    assert_eq!((on_row(39).status_length(B, "chilled"), on_row(45).status_length(B, "frozen")), (150, 75));
}

#[test]
fn fire_ball_explodes_and_glacial_spike_freezes_all_that_it_catches() {
    let dummies = [[1536, 0], [1536, 800], [1536, 2000]];
    let spike = on(55, &dummies);
    assert_eq!((on(47, &dummies).victims(), spike.victims()), (vec![B, C], vec![B, C]));
    assert_eq!(spike.status_length(C, "frozen"), 50);
}

#[test]
fn the_novas_spread_as_rings_and_the_cold_one_chills() {
    let dummies = [[-700, 0], [0, 2300], [3500, 0]];
    for nova in [on(44, &dummies), on(48, &dummies)] {
        assert_eq!(nova.victims(), [B, C]);
        assert!(nova.hits_on(B) < nova.hits_on(C));
    }
    assert_eq!(on(44, &dummies).status_length(C, "chilled"), 200);
}

#[test]
fn charged_bolt_is_three_that_wander() {
    let mut arena = cast(&support::content(&[]), 38, ROW[1], &[], 1);
    let mut velocities = |tick| arena.run(tick).world.state().missiles.iter().map(|it| it.velocity).collect::<Vec<_>>();
    let (early, late) = (velocities(20), velocities(30));
    assert!(early.len() == 3 && early.iter().zip(&late).all(|(before, after)| before != after));
}

#[test]
fn static_field_takes_a_quarter_of_present_life_from_those_near() {
    let mut arena = on_row(42);
    arena.cast(301, A, 42).run(320);
    assert_eq!((arena.damage_to(B), arena.victims()), (vec![1250.0, 937.0], vec![B, B]));
}

#[test]
fn telekinesis_knocks_back_and_teleport_moves_her() {
    let arena = on(43, &[ROW[1]]);
    assert_eq!((arena.victims(), arena.actor(B).position.x), (vec![B], 2536));
    assert_eq!(on(54, &[]).track(A, [7, 8], |actor| actor.position.x), [0, 1536]);
}

#[test]
fn chain_lightning_leaps_round_corners_to_five() {
    let dummies = [[1536, 0], [1536, 3000], [-1500, 3000], [-4500, 3000], [-4500, 0], [-4500, -3000]];
    assert_eq!(on(53, &dummies).victims(), [2, 3, 4, 5, 6]);
}

#[test]
fn inferno_burns_and_drains_for_as_long_as_it_is_held() {
    let mut arena = Arena::with_hero(&support::content(&[]), "sorceress", 1);
    arena.spawn("dummy", ROW[1], 1);
    arena.send(0, json!({ "type": "cast", "actor": A, "skill": 41, "target": B, "key": "cast" }));
    arena.release(60, A, "cast").run(100);
    assert!((28..=30).contains(&arena.hits_on(B).len()) && (60..=64).contains(&arena.free_at(A)));
    assert!(arena.after(59, A).pools.mana < arena.after(30, A).pools.mana);
}

#[test]
fn blaze_leaves_a_trail_only_while_she_moves() {
    let mut arena = cast(&support::content(&[]), 46, ROW[1], &[[1000, 250]], 1);
    assert!(arena.run(40).world.state().areas.is_empty());
    arena.walk(41, A, [1, 0]).run(100);
    assert!(arena.world.state().areas.len() > 15 && arena.hits_on(B).len() > 5);
}

#[test]
fn fire_wall_burns_in_a_line_across_her_aim() {
    let arena = on(51, &[[1536, 1500], [1536, -1500], ROW[0], ROW[2]]);
    assert_eq!([2, 3, 4, 5].map(|id| arena.hits_on(id).len()), [12, 12, 0, 0]);
}

#[test]
fn meteor_strikes_late_and_burns_on() {
    let arena = on_row(56);
    let damage = arena.damage_to(C);
    assert!(arena.hits_on(C)[0] > 60 && damage[0] >= 104.0 && damage.len() > 2 && damage[1] < 10.0);
}

#[test]
fn blizzard_rains_on_an_area_for_a_while() {
    let arena = on_row(59);
    let hits = arena.ticks(json!({ "type": "hit" }));
    assert!(hits.len() > 3 && hits[hits.len() - 1] - hits[0] > 50 && arena.status_length(C, "chilled") >= 100);
}

#[test]
fn frozen_orb_sprays_as_it_flies_and_then_bursts() {
    let mut arena = cast(&support::content(&[]), 64, ROW[1], &[], 1);
    let mut launched = |tick| arena.run(tick).world.state().missiles.iter().filter(|it| it.launched == tick).count();
    assert_eq!([10, 20, 38, 39].map(&mut launched), [1, 1, 17, 0]);
}

#[test]
fn hydra_summons_three_shooters_for_ten_seconds() {
    let arena = on(62, &[[5000, 0]]);
    assert_eq!(arena.ticks(json!({ "type": "despawned" })), [258; 3]);
    assert!([3, 4, 5].iter().all(|id| arena.ticks(json!({ "type": "hit", "actor": id })).len() > 3));
}

#[test]
fn thunder_storm_strikes_by_itself() {
    assert_eq!(on(57, &[[-3000, 0]]).hits_on(B), [108, 208]);
}

#[test]
fn enchant_adds_fire_to_attacks_and_not_to_spells() {
    let mut arena = on_row(52);
    arena.cast_on(301, A, "staff_strike", B).cast_on(330, A, 39, B).run(360);
    let elements: Vec<_> = arena.events(json!({ "type": "hit" })).iter().map(|hit| hit["element"].clone()).collect();
    assert_eq!(elements, ["physical", "fire", "cold"]);
}

#[test]
fn each_ice_armour_answers_its_own_kind_of_attack_and_replaces_the_last() {
    let frozen = answered(40, "staff_strike");
    assert_eq!((frozen.status_length(B, "frozen"), frozen.hits_on(B)), (30, vec![]));
    let shiver = answered(50, "staff_strike");
    assert_eq!((shiver.status_length(B, "chilled"), shiver.hits_on(B).len()), (100, 1));
    assert_eq!(answered(50, "fire_bolt").hits_on(B), NEVER);
    assert_eq!(answered(60, "staff_strike").hits_on(B), NEVER);
    let mut chilling = answered(60, "fire_bolt");
    assert!(chilling.hits_on(B)[0] > chilling.hits_on(A)[0]);
    chilling.cast(201, A, 40).run(220);
    assert!(chilling.has_status(A, "frozen_armor") && !chilling.has_status(A, "chilling_armor"));
}

#[test]
fn energy_shield_has_mana_take_a_fifth_at_two_to_one() {
    let (bare, shielded) = (answered(57, "fire_bolt"), answered(58, "fire_bolt"));
    let (whole, tick) = (bare.damage_to(A)[0], shielded.hits_on(A)[0]);
    assert!((shielded.damage_to(A)[0] - whole * 0.8).abs() < 0.01);
    let mana = shielded.track(A, [tick - 1, tick], |actor| actor.pools.mana.to_number());
    assert!((mana[0] + 6.5 / 25.0 - mana[1] - whole * 0.4).abs() < 0.02, "{mana:?}");
}

#[test]
fn warmth_and_the_three_masteries_each_add_their_share() {
    let mut arena = cast(&support::content(&[]), 54, ROW[1], &[], 1);
    let mana = arena.run(40).track(A, [14, 39], |actor| actor.pools.mana.to_number());
    assert_eq!(mana[1] - mana[0], 5.0 * 1.3);
    for (element, dealt) in [("fire", 130.0), ("lightning", 150.0), ("cold", 120.0), ("physical", 100.0)] {
        let damage = json!({ "damage": { "amount": [100, 100], "element": element } });
        let skill = json!({ "learnedBy": ["sorceress"], "number": 900, "aim": { "unit": { "range": 9000 } },
            "effects": [super::arena::on_aimed(&[damage])] });
        let content = support::content(&[&json!({ "version": 1, "skills": { "probe": skill } }).to_string()]);
        assert_eq!(cast(&content, 900, ROW[1], &[ROW[1]], 1).run(2).damage_to(B), [dealt]);
    }
}
