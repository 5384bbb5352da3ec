//! Every built-in actor has a figure, with an animation for all that it can do.

use std::collections::BTreeSet;

use runemason::content::Content;
use runemason::content::actor::ActorDef;
use runemason::content::effect::Effect;
use runemason::content::label::ARMOUR;

use crate::support::content;

/// The animations of its skills' clips, of the clips that those lead to, and of its stagger.
fn clip_animations<'a>(actor: &ActorDef, content: &'a Content) -> impl Iterator<Item = &'a str> {
    let first_clips = actor.skills.iter().filter_map(|&skill| content.skills[skill].clip);
    let mut waiting: Vec<_> = first_clips.chain(actor.stagger).collect();
    let mut reached = BTreeSet::new();
    while let Some(clip) = waiting.pop().map(|clip| actor.own_clip(clip)) {
        if reached.insert(clip) {
            waiting.extend(content.clips[clip].next.iter().filter_map(|next| next.clip));
        }
    }
    reached.into_iter().filter_map(|clip| content.clips[clip].animation.as_deref())
}

fn movement_animations(actor: &ActorDef, content: &Content) -> impl Iterator<Item = &'static str> {
    let effects = || actor.skills.iter().flat_map(|&skill| &content.skills[skill].effects);
    let locomotion = actor.locomotion;
    let moves = locomotion.run > 0;
    let can_be_thrown = !actor.tags.contains(&ARMOUR);
    [
        ("idle", moves),
        ("walk", moves),
        ("run", moves),
        ("jump", can_be_thrown || effects().any(|effect| matches!(effect, Effect::Jump { forward: 0, .. }))),
        ("dashJump", effects().any(|effect| matches!(effect, Effect::Jump { forward: 1.., .. }))),
        ("fall", moves || can_be_thrown),
        ("ladder", locomotion.ladder > 0),
        ("wall", locomotion.wall > 0),
        ("mantle", locomotion.ladder > 0 || locomotion.wall > 0 || locomotion.mantle_reach > 0),
        ("dead", actor.corpse > 0),
    ]
    .into_iter()
    .filter_map(|(name, is_reachable)| is_reachable.then_some(name))
}

/// Each as "actor: what it lacks".
fn gaps(content: &Content) -> BTreeSet<String> {
    let mut gaps = BTreeSet::new();
    for (_, actor) in content.actors.iter() {
        let Some(shape) = actor.def.shape else {
            gaps.insert(format!("{}: a shape", actor.name));
            continue;
        };
        let animations = content.shapes[shape].with_borrowed_animations(content).animations;
        let mut needed: Vec<_> = clip_animations(&actor.def, content).collect();
        needed.extend(movement_animations(&actor.def, content).map(|name| name as &str));
        needed.retain(|&name| !animations.contains_key(name));
        gaps.extend(needed.iter().map(|name| format!("{}: {name}", actor.name)));
    }
    gaps
}

#[test]
fn every_clip_and_way_of_moving_has_an_animation() {
    assert_eq!(gaps(&content(&[])), BTreeSet::new());
}

#[test]
fn a_warden_with_no_animations_of_his_own_is_found_out() {
    let pack = r#"{ "version": 1, "shapes": { "warden": { "parts": [], "animationsFrom": "humanoid" } } }"#;
    let gaps = gaps(&content(&[pack]));
    for name in ["run", "dead", "slash", "heavyHold", "launcherRise"] {
        assert!(gaps.contains(&format!("warden: {name}")), "{name} is not among {gaps:?}");
    }
    assert!(!gaps.contains("warden: ladder"));
}
