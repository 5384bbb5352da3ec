//! Bad commands, and content that multiplies without end.

use runemason::sync::request;
use serde_json::{Value, json};

use super::arena::{A, Arena, B, both, damage, fixture, instant, select};
use super::samples;

#[test]
fn a_malformed_command_says_what_is_wrong() {
    let content = fixture(json!({}));
    let cases = [
        (json!([]), "should be an object"),
        (json!({ "actor": 1 }), "needs a \"type\""),
        (json!({ "type": "prss" }), "did you mean \"press\""),
        (json!({ "type": "press", "actor": 1 }), "needs \"key\""),
        (json!({ "type": "press", "actor": 1.5, "key": "attack" }), "press.actor: should be a whole number"),
        (json!({ "type": "press", "actor": 1, "key": "atack" }), "did you mean \"attack\""),
        (json!({ "type": "cast", "actor": 1, "skill": 7 }), "no skill has the number 7"),
        (json!({ "type": "cast", "actor": 1, "skill": "bolt", "at": [513, 0] }), "within 512 cells"),
        (json!({ "type": "cast", "actor": 1, "skill": "bolt", "at": [1] }), "[x, y] or [x, y, z]"),
        (json!({ "type": "cast", "actor": 1, "skill": "bolt", "at": [null, 0] }), "cast.at[0]"),
        (json!({ "type": "move", "actor": 1, "direction": [1, 0], "speed": 9 }), "no field \"speed\""),
    ];
    for (command, message) in cases {
        let error = request::command(&command.to_string(), &content).unwrap_err();
        assert!(error.contains(message), "{command}: {error}");
    }
}

#[test]
fn an_illegal_command_is_rejected_and_leaves_no_trace() {
    let cases = [
        (json!({ "type": "move", "actor": 99, "direction": [1, 0] }), "noActor"),
        (json!({ "type": "stopOverlay", "id": 4 }), "noOverlay"),
        (json!({ "type": "cast", "actor": A, "skill": "zap" }), "unknownSkill"),
        (json!({ "type": "cast", "actor": A, "skill": "bolt" }), "cooldown"),
        (json!({ "type": "cast", "actor": A, "skill": "slash", "target": 99 }), "noTarget"),
        (json!({ "type": "cast", "actor": B, "skill": "slash", "key": "up" }), "dead"),
        (json!({ "type": "press", "actor": B, "key": "attack" }), "dead"),
        (json!({ "type": "move", "actor": B, "direction": [1, 0] }), "dead"),
    ];
    for (command, reason) in cases {
        let [mut arena, mut twin] = [(); 2].map(|()| Arena::duel(json!({ "actors": { "fighter": { "life": 20 } } })));
        arena.cast(0, A, "bolt").send(13, command).run(17);
        assert_eq!(arena.rejections().iter().map(|it| it.1).collect::<Vec<_>>(), [reason]);
        assert_eq!(arena.world.hash(), twin.cast(0, A, "bolt").run(17).world.hash(), "{reason}");
    }
}

fn nested(inner: Value, wrap: impl Fn(Value) -> Value) -> Value {
    (0..7).fold(inner, |effect, _| wrap(effect))
}

fn everyone() -> Value {
    json!({ "shape": { "circle": { "radius": 60_000 } }, "team": "anyone" })
}

/// Every fighter runs these effects on every tick, all from one spot, and some limit must say that it was reached.
fn is_capped(effects: &[Value], patch: Value) {
    let skills = json!({ "storm": both(instant(effects), json!({ "trigger": "auto" })) });
    let mut arena = Arena::empty(both(json!({ "skills": skills }), patch)).without_twin();
    for index in 0..samples(300, 16_384) {
        arena.spawn("fighter", [0, 0], index as u16 % 2);
    }
    let mut events = Vec::new();
    let is_cap = |event: &runemason::sim::Event| matches!(event.what, runemason::sim::EventKind::CapReached { .. });
    for _ in 0..3 {
        arena.world.step(&mut events);
    }
    assert!(events.iter().any(is_cap) && events.len() < 500_000, "{} events", events.len());
}

fn ring(effect: Value) -> Value {
    json!({ "spread": { "count": 255, "fan": 360, "scatter": 100, "effects": [effect] } })
}

#[test]
fn nested_spreads_are_capped() {
    is_capped(&[nested(json!({ "cue": { "name": "x" } }), ring)], json!({}));
}

#[test]
fn nested_selects_are_capped() {
    is_capped(&[nested(damage(0), |effect| select(everyone(), &[effect]))], json!({}));
}

#[test]
fn a_skill_that_casts_itself_is_capped() {
    is_capped(&vec![json!({ "cast": "storm" }); 64], json!({}));
}

#[test]
fn missiles_that_multiply_are_capped() {
    let split = [ring(json!({ "missile": "swarm" }))];
    let swarm =
        json!({ "speed": 1, "ticks": 999, "radius": 5000, "pierce": 65_535, "onPeriod": split, "onHit": split });
    is_capped(&split, json!({ "missiles": { "swarm": swarm } }));
}

#[test]
fn summons_that_summon_are_capped() {
    is_capped(&[ring(json!({ "summon": { "actor": "fighter", "limit": 255 } }))], json!({}));
}

#[test]
fn passives_and_aims_in_a_crush_are_capped() {
    let trigger = json!({ "passive": { "reactions": true } });
    let reflect =
        json!({ "learnedBy": ["fighter"], "trigger": trigger, "effects": [select(everyone(), &[damage(0)])] });
    let skills = json!({ "reflect": reflect, "storm": { "aim": { "unit": { "range": 9000, "sight": true } } } });
    is_capped(&[damage(0)], json!({ "skills": skills }));
}
