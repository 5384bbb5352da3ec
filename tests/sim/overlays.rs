//! The life cycle of overlays.

use std::rc::Rc;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use runemason::content::{Content, Id, Layer, LayerKind};
use runemason::games::World;
use runemason::sim::OverlayTiming;
use serde_json::{Value, json};

use super::arena::{A, Arena, B, both, cells};
use crate::support;

/// Name, frames, the tick on which it ends at 16 frames a second, and the skills that start with it.
const CAST_OVERLAYS: [(&str, u32, u32, &[u32]); 8] = [
    ("fire_cast_1", 14, 22, &[36]),
    ("fire_cast_2", 16, 25, &[46, 47, 51, 56, 62]),
    ("ice_cast_1", 15, 24, &[39, 40, 45]),
    ("ice_cast_2", 15, 24, &[44, 50, 55]),
    ("ice_cast_3", 16, 25, &[59, 60, 64]),
    ("light_cast_1", 10, 16, &[38, 42, 48, 49, 53]),
    ("light_cast_2", 10, 16, &[43, 57, 58]),
    ("teleport", 18, 29, &[54]),
];

fn ticks(arena: &Arena, kind: &str, name: &str) -> Vec<u32> {
    arena.ticks(json!({ "type": kind, "overlayName": name }))
}

/// The first overlay's frame and light radius.
fn shown(arena: &Arena) -> (u32, u8) {
    let state = arena.world.state();
    let (overlay, def) = (&state.overlays[0], &arena.world.content().overlays[state.overlays[0].kind]);
    (overlay.frame(def, state.overlay_timing, state.tick), overlay.light_radius(def, state.tick))
}

fn baked(overlays: Value, skills: Value) -> Content {
    let json = json!({ "version": 1, "overlays": overlays, "skills": skills }).to_string();
    support::content(&[]).with(&[Layer { kind: LayerKind::Overlays, source: "baked", json: &json }]).expect("it loads")
}

fn overlay(changes: Value) -> Value {
    let plain = json!({
        "frames": 4, "directions": 1, "animRate": 25, "trans": 3, "preDraw": false, "initRadius": 3, "radius": 1,
        "color": [1, 2, 3], "offset": [0, 0], "heights": [0, 0, 0, 0], "sprites": [],
        "box": { "left": 0, "top": 0, "width": 1, "height": 1 },
    });
    both(plain, changes)
}

#[test]
fn all_eight_end_on_their_ticks_in_both_timings_for_heroes_and_monsters() {
    let skill =
        |name: &str| (name.to_owned() + "_rite", json!({ "learnedBy": ["sorceress", "ghoul"], "castOverlay": name }));
    let pack = json!({ "version": 1, "skills": CAST_OVERLAYS.iter().map(|row| skill(row.0)).collect::<Value>() });
    let content = Rc::new(support::content(&[&pack.to_string()]));
    for (name, frames, end, _) in CAST_OVERLAYS {
        for (timing, end, divisor) in [(OverlayTiming::PerSecond, end, 25), (OverlayTiming::Original, frames, 16)] {
            for caster in ["sorceress", "ghoul"] {
                let mut arena = Arena::of(World::new(content.clone(), Id::of("flat"), 0, timing));
                arena.spawn(caster, [0, 0], 0);
                arena.cast(3, A, format!("{name}_rite"));
                let radius = if name == "teleport" { 5 } else { 9 };
                for age in 0..end {
                    assert_eq!(shown(arena.run(3 + age)), (age * 16 / divisor, (1 + age as u8).min(radius)));
                }
                assert!(arena.run(3 + end).world.state().overlays.is_empty());
                assert_eq!(
                    [ticks(&arena, "overlayStarted", name), ticks(&arena, "overlayExpired", name)],
                    [[3], [3 + end]]
                );
            }
        }
    }
}

#[test]
fn all_24_skills_start_with_their_overlay_however_they_are_aimed() {
    let content = support::content(&[]);
    for (name, skill) in CAST_OVERLAYS.iter().flat_map(|row| row.3.iter().map(|skill| (row.0, skill))) {
        for aim in [json!({}), json!({ "at": [3, 1] }), json!({ "at": [0, 0] }), json!({ "target": B })] {
            let mut arena = Arena::with_hero(&content, "sorceress", 0);
            arena.spawn("dummy", [2000, 0], 1);
            arena.send(0, both(json!({ "type": "cast", "actor": A, "skill": skill }), aim)).run(0);
            let started = arena.events(json!({ "type": "overlayStarted", "overlayName": name, "casterId": A }));
            assert_eq!((started.len(), arena.world.state().overlays.len()), (1, 1), "skill {skill}");
        }
    }
}

#[test]
fn an_overlay_follows_through_a_teleport_and_finishes_where_its_caster_went() {
    let mut arena = Arena::with_hero(&support::content(&[]), "sorceress", 0);
    arena.cast_at(0, A, 54, [5000, 0]).walk(0, A, [0, 1]).send(20, json!({ "type": "despawn", "actor": A }));
    for tick in 0..20 {
        arena.run(tick);
        assert_eq!(arena.world.state().overlays[0].position, arena.after(tick, A).position);
    }
    assert_eq!(arena.run(28).world.state().overlays[0].position.to_array(), [5000, 6 * 130, 0]);
    assert_eq!(ticks(arena.run(40), "overlayExpired", "teleport"), [29]);
}

#[test]
fn a_loop_wraps_until_it_is_stopped_and_rate_0_holds() {
    let content = baked(json!({ "spin": overlay(json!({})), "still": overlay(json!({ "animRate": 0 })) }), json!({}));
    for (name, loops, frames) in [("spin", true, [0, 1, 2, 3, 0, 1]), ("still", false, [0; 6])] {
        let mut arena = Arena::with_hero(&content, "dummy", 0);
        arena.send(0, json!({ "type": "playOverlay", "overlay": name, "at": cells([0, 0]), "loop": loops }));
        let expected: Vec<_> = frames.into_iter().zip([3, 2, 1, 1, 1, 1]).collect();
        assert_eq!((0..6).map(|tick| shown(arena.run(tick))).collect::<Vec<_>>(), expected);
        arena.send(50, json!({ "type": "stopOverlay", "id": 1 })).run(60);
        assert_eq!(ticks(&arena, "overlayExpired", name), [50]);
    }
}

#[test]
fn a_baked_manifest_rebinds_a_skill_and_one_of_picks_among_its_rows() {
    let overlays = json!({ "head": overlay(json!({ "oneOf": ["head", "tail"] })), "tail": overlay(json!({})) });
    let bindings = json!({ "36": { "name": "Fire Bolt", "castOverlay": "head" }, "999": { "name": "Other" } });
    let mut arena = Arena::with_hero(&baked(overlays, bindings), "sorceress", 0).without_twin();
    for cast in 0..40 {
        arena.cast(cast * 14, A, 36);
    }
    arena.run(40 * 14);
    let [heads, tails] = ["head", "tail"].map(|name| ticks(&arena, "overlayStarted", name).len());
    assert!(heads + tails == 40 && heads.min(tails) >= 10, "{heads} and {tails}");
}

#[test]
fn overlays_of_mixed_lives_stay_in_order_until_each_ends_or_is_stopped() {
    let content = support::content(&[]);
    for seed in 0..6_u32 {
        let mut dice = Pcg32::new(seed.into(), 0);
        let mut arena = Arena::with_hero(&content, "dummy", 0);
        let (mut playing, mut last_id) = (Vec::<(u32, u32)>::new(), 0);
        for tick in 0..150 {
            // Bursts and lulls, so that gaps open at the head, in the middle and at the tail.
            for _ in 0..dice.next_u32() % if tick % 50 < 30 { 6 } else { 1 } {
                let (name, _, life, _) = CAST_OVERLAYS[dice.next_u32() as usize % CAST_OVERLAYS.len()];
                let loops = dice.next_u32() % 20 < seed;
                let place =
                    if dice.next_u32().is_multiple_of(4) { json!({ "actor": A }) } else { json!({ "at": [1, 2] }) };
                arena.send(tick, both(json!({ "type": "playOverlay", "overlay": name, "loop": loops }), place));
                last_id += 1;
                playing.push((last_id, if loops { u32::MAX } else { tick + life }));
            }
            let stopped = dice.next_u32() as usize % (4 * playing.len() + 1);
            if let Some((id, end)) = playing.get_mut(stopped) {
                arena.send(tick, json!({ "type": "stopOverlay", "id": id }));
                *end = tick;
            }
            playing.retain(|&(_, end)| end > tick);
            let ids: Vec<_> = arena.run(tick).world.state().overlays.iter().map(|overlay| overlay.id.0).collect();
            assert_eq!(ids, Vec::from_iter(playing.iter().map(|&(id, _)| id)), "seed {seed}, tick {tick}");
        }
    }
}
