//! A faulty pack is refused whole, with every fault at its path.

use serde_json::{Value, json};

use crate::support;

fn faults(text: &str) -> Vec<(String, String)> {
    let faults = support::try_content(&[text]).err().unwrap_or_default();
    faults.into_iter().map(|fault| (fault.path, fault.message)).collect()
}

/// The pack has these faults, each a path and part of a message, and no others.
#[track_caller]
fn expect(mut pack: Value, expected: &[(&str, &str)]) {
    pack["version"] = 1.into();
    let found = faults(&pack.to_string());
    let has = |(path, part): &(&str, &str)| found.iter().any(|fault| fault.0 == *path && fault.1.contains(part));
    assert!(expected.iter().all(has) && found.len() == expected.len(), "{found:#?}");
}

#[test]
fn faults_of_every_kind_in_one_definition_are_all_found() {
    let skill = json!({
        "clip": "casst", "priorty": 1, "number": "seven", "gate": { "cost": { "mana": -1 } },
        "effects": [{ "damag": {} }, { "missile": "fire_blt" }, { "damage": { "amount": [5, 1] } }, { "dash": { "speed": 1 } }],
    });
    let expected = [
        ("skills.x.clip", "did you mean \"cast\""),
        ("skills.x.priorty", "did you mean \"priority\""),
        ("skills.x.number", "should be a whole number"),
        ("skills.x.gate.cost.mana", "negative"),
        ("skills.x.effects[0]", "did you mean \"damage\""),
        ("skills.x.effects[1].missile", "did you mean \"fire_bolt\""),
        ("skills.x.effects[2].damage.amount", "the least, then the most"),
        ("skills.x.effects[3].dash", "needs \"ticks\""),
    ];
    expect(json!({ "skills": { "x": skill } }), &expected);
}

#[test]
fn a_clips_frames_splits_and_phases_must_add_up() {
    let split = |start, end, length| json!({ "start": start, "end": end, "length": length });
    let clip = json!({
        "frames": 10, "loop": "yes", "keyFrames": [{ "frame": 10, "scripts": [] }],
        "splits": [split(0, 3, 3), split(4, 7, 3), split(6, 10, 3)],
        "phases": { "windUp": 1, "active": 1, "recovery": 1 }, "cancels": [{ "frames": [5, 10] }],
    });
    let expected = [
        ("clips.x.loop", "true or false"),
        ("clips.x.keyFrames[0].frame", "10 is not from 0 to 9"),
        ("clips.x.splits[1].start", "gap"),
        ("clips.x.splits[2].start", "overlaps"),
        ("clips.x.splits", "add up to 9"),
        ("clips.x.phases", "add up to 3"),
        ("clips.x.cancels[0].frames", "from 0 to 9"),
    ];
    expect(json!({ "clips": { "x": clip } }), &expected);
}

#[test]
fn one_fault_brings_no_false_ones() {
    let keys = json!([{ "frame": 7, "scripts": ["apply"] }]);
    let pack = json!({
        "clips": { "x": { "frames": "ten", "keyFrames": keys }, "y": { "keyFrames": keys } },
        "skills": { "x": { "clip": "x", "commit": 7 }, "y": { "clip": 4, "commit": 7 } },
    });
    expect(
        pack,
        &[("clips.x.frames", "not text"), ("clips.y", "needs \"frames\""), ("skills.y.clip", "should be text")],
    );
}

#[test]
fn definitions_must_agree_with_one_another() {
    let transition = json!({ "during": "slash", "key": "attack", "skill": "whirl" });
    let pack = json!({
        "actors": { "x": { "life": 0, "skills": ["slash", "slash"], "transitions": [transition] } },
        "statuses": { "x": { "passives": ["slash"] } },
        "skills": { "x": { "learnedBy": ["sorcress"] } },
        "skils": {},
    });
    let expected = [
        ("actors.x.life", "more than 0"),
        ("actors.x.skills[1]", "twice"),
        ("actors.x.transitions[0].skill", "not among its skills"),
        ("statuses.x.passives[0]", "not passive"),
        ("skills.x.learnedBy[0]", "did you mean \"sorceress\""),
        ("skils", "did you mean \"skills\""),
    ];
    expect(pack, &expected);
}

#[test]
fn the_file_must_be_a_json_object_of_this_version() {
    let deep = format!("{{\"version\":1,\"skills\":{}", "[".repeat(100_000));
    let cases =
        [("{}", "is missing"), ("{\"version\":2}", "newer"), ("[]", "object"), ("", "not JSON"), (&deep, "recursion")];
    for (text, part) in cases {
        assert!(matches!(&faults(text)[..], [(_, message)] if message.contains(part)), "{part}");
    }
    assert_eq!(faults("\u{feff}{\r\n\"version\": 1.0\r\n}\r\n"), []);
}

#[test]
fn nesting_and_the_number_of_faults_are_limited() {
    let deep = (0..35).fold(json!("stagger"), |inner, _| json!({ "if": { "then": [inner] } }));
    let path = format!("skills.x.effects{}", "[0].if.then".repeat(8));
    expect(json!({ "skills": { "x": { "effects": [deep] } } }), &[(&path, "8 lists deep")]);
    let nonsense = json!({ "version": 1, "skills": { "x": { "effects": vec![7; 5000] } } });
    assert_eq!(faults(&nonsense.to_string()).len(), 200);
    let block = json!({ "min": [0, 0, 0], "max": [9, 9, 9] });
    expect(json!({ "levels": { "x": { "extent": 9, "blocks": vec![block; 65] } } }), &[("levels.x.blocks", "[0, 0]")]);
}

#[test]
fn a_name_that_appears_twice_is_a_fault() {
    let skill = r#"{ "effects": [{ "damage": { "amount": [1, 2], "amount": [3, 4] } }] }"#;
    let found = faults(&format!(r#"{{ "version": 1, "skills": {{ "x": {{}}, "y": {skill}, "x": {{}} }} }}"#));
    let paths: Vec<_> = found.iter().filter(|(_, message)| message.contains("twice")).map(|(path, _)| path).collect();
    assert_eq!(paths, ["skills.y.effects[0].damage.amount", "skills.x"]);
}

#[test]
fn a_name_that_is_near_none_gets_no_hint() {
    let missile = json!({ "speed": 1, "ticks": 1, "radius": 1, "bouncy": true, "onhitt": [] });
    let found = faults(&json!({ "version": 1, "missiles": { "x": missile } }).to_string());
    let messages: Vec<_> = found.iter().map(|(_, message)| message).collect();
    assert_eq!(messages, ["no field \"bouncy\"", "no field \"onhitt\" (did you mean \"onHit\"?)"]);
}

#[test]
fn an_animation_that_no_shape_has_loads_with_a_warning() {
    let warnings = |packs: &[Value]| -> Vec<_> {
        let texts: Vec<_> = packs.iter().map(Value::to_string).collect();
        let content = support::content(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        content.warnings().iter().map(|warning| format!("{}: {}", warning.path, warning.message)).collect()
    };
    let clip = |animation: &str| json!({ "frames": 1, "animation": animation });
    let clips = json!({ "a": clip("csat"), "b": clip("curtsey"), "c": clip("pirouette"), "d": clip("cast") });
    let shape =
        json!({ "parts": [], "animations": { "curtsey": { "frames": 1, "keys": [{ "frame": 0, "pose": {} }] } } });
    assert_eq!(
        warnings(&[json!({ "version": 1, "clips": clips }), json!({ "version": 1, "shapes": { "x": shape } })]),
        [
            r#"clips.a.animation: no shape has the animation "csat" (did you mean "cast"?)"#,
            r#"clips.c.animation: no shape has the animation "pirouette""#,
        ]
    );
    let bare = json!({ "version": 1, "shapes": { "warden": { "parts": [] } } });
    assert_eq!([warnings(&[]), warnings(&[bare])].concat(), [""; 0]);
}

#[test]
fn an_actor_that_is_listed_as_a_hero_is_told_of_the_entry_that_it_lacks() {
    let modes = json!({ "x": { "kind": "sandbox", "heroes": ["monk", "wardn", "nun"] } });
    let actors = json!({ "monk": { "life": 1 }, "nun": { "life": 1 } });
    expect(
        json!({ "modes": modes, "actors": actors, "heroes": { "nun": { "actor": "nun" } } }),
        &[
            ("modes.x.heroes[0]", r#"is an actor with no entry in "heroes": add "monk": { "actor": "monk" }"#),
            ("modes.x.heroes[1]", r#"no hero "wardn" (did you mean "warden"?)"#),
        ],
    );
}
