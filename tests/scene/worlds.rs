//! The draw lists of running worlds.

use std::rc::Rc;

use glam::{UVec2, Vec2, Vec3};
use runemason::content::Id;
use runemason::scene::Scene;
use runemason::scene::draws::MAX_LIGHTS;
use runemason::scene::sprites::SpriteRecord;
use runemason::sim::{ActorId, OverlayTiming, World};
use runemason::sync::request;

use super::assert_near;
use crate::support;

/// Has a hero at the origin, whose id is 1, and a camera that stays there.
pub struct Show {
    pub world: World,
    pub scene: Scene,
}

impl Show {
    pub fn new(level: &str, packs: &[&str]) -> Self {
        let world = World::new(Rc::new(support::content(packs)), Id::of(level), 0, OverlayTiming::PerSecond);
        let mut show = Self { scene: Scene::new(&world), world };
        show.scene.hero = Some(show.spawn(r#"{ "actor": "sorceress" }"#));
        (show.scene.camera.size, show.scene.follows_hero) = (UVec2::new(1280, 720), false);
        show
    }

    pub fn spawn(&mut self, json: &str) -> ActorId {
        let spawn = request::argument(json, self.world.content()).expect("it is well formed");
        self.world.spawn(&spawn).expect("there is room")
    }

    pub fn send(&mut self, json: &str) {
        self.world.send(request::command(json, self.world.content()).expect("it is well formed")).expect("it fits");
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.world.step(&mut Vec::new()));
        self.scene.build(&self.world, 1.0);
    }

    fn sprites(&self) -> Vec<SpriteRecord> {
        let mut all = Vec::new();
        self.scene.draws.sprites.pack(|records| all.extend(records));
        all
    }

    /// From the first matrix of the first figure.
    fn feet(&self) -> Vec3 {
        Vec3::from([2, 3, 4].map(|row| self.scene.draws.figure_batches[0].rows[row][3]))
    }

    /// The pixels that the x axis of the one turned sprite covers, for each pixel of art.
    fn turned_axis(&self) -> Vec2 {
        let turned: Vec<_> = self.sprites().into_iter().filter(|sprite| sprite.is_exact == 0).collect();
        assert_eq!(turned.len(), 1);
        Vec2::new(turned[0].axes[0].into(), turned[0].axes[1].into()) / 512.0
    }
}

#[test]
fn an_actor_her_overlay_and_its_light_move_together_between_ticks() {
    let mut show = Show::new("flat", &[]);
    show.send(r#"{ "type": "playOverlay", "overlay": "fire_cast_1", "actor": 1 }"#);
    show.send(r#"{ "type": "move", "actor": 1, "direction": [1, 0] }"#);
    show.run(3);
    let (speed, corner) = (show.feet().x / 3.0, show.sprites()[0].corner);
    show.scene.build(&show.world, 0.25);
    assert_near(show.feet(), [2.25 * speed, 0.0, 0.0]);
    assert_near(show.scene.draws.lights[0].at.with_z(0.0), show.feet().into());
    assert_near(show.scene.draws.shadows[0].at, show.feet().into());
    assert!((corner[0] - show.sprites()[0].corner[0] - 0.75 * speed / 16.0).abs() <= 1.0);
}

#[test]
fn a_teleport_is_not_drawn_as_a_slide() {
    let mut show = Show::new("flat", &[]);
    show.send(r#"{ "type": "cast", "actor": 1, "skill": 54, "at": [2, 0] }"#);
    let mut places = Vec::new();
    for _ in 0..10 {
        show.run(1);
        show.scene.build(&show.world, 0.5);
        places.push(show.feet().x);
    }
    places.dedup();
    assert_eq!(places, [0.0, 2560.0]);
}

#[test]
fn a_missile_is_turned_along_its_flight_on_screen() {
    let mut show = Show::new("flat", &[]);
    show.send(r#"{ "type": "cast", "actor": 1, "skill": 36, "at": [0, 5] }"#);
    show.run(9);
    assert!(show.turned_axis().distance(Vec2::new(-2.0, 1.0).normalize()) < 0.01);
}

#[test]
fn a_beam_spans_from_caster_to_victim() {
    let mut show = Show::new("flat", &[]);
    show.spawn(r#"{ "actor": "dummy", "at": [2, 0], "team": 1 }"#);
    show.send(r#"{ "type": "cast", "actor": 1, "skill": 53, "at": [2, 0] }"#);
    show.run(8);
    assert!((show.turned_axis() * 128.0).distance(Vec2::new(160.0, 80.0)) < 1.0);
}

#[test]
fn a_swing_lies_flat_so_it_is_half_as_long_down_the_screen() {
    let mut show = Show::new("flat", &[]);
    show.send(r#"{ "type": "cast", "actor": 1, "skill": "staff_strike", "at": [3, 3] }"#);
    show.run(5);
    assert!(show.turned_axis().distance(Vec2::new(0.0, 0.5)) < 0.01);
}

#[test]
fn what_is_out_of_view_is_left_out_and_lights_have_a_limit() {
    let mut show = Show::new("flat", &[]);
    show.spawn(r#"{ "actor": "sorceress", "at": [2, 0] }"#);
    show.spawn(r#"{ "actor": "sorceress", "at": [40, 0] }"#);
    for x in [0, 40].repeat(MAX_LIGHTS + 1) {
        show.send(&format!(r#"{{ "type": "playOverlay", "overlay": "teleport", "at": [{x}, 0] }}"#));
    }
    show.run(5);
    let draws = &show.scene.draws;
    // Two of her, each with a staff, a circlet and a mantle.
    assert_eq!(draws.figure_batches.iter().map(|batch| batch.count).sum::<usize>(), 8);
    assert_eq!(draws.lights.len(), MAX_LIGHTS);

    // So many are left to the GPU to clip, but a few are not.
    let mut show = Show::new("flat", &[]);
    for x in [0, 40, 1] {
        show.send(&format!(r#"{{ "type": "playOverlay", "overlay": "teleport", "at": [{x}, 0] }}"#));
    }
    show.run(5);
    assert_eq!(show.scene.draws.sprites.count, 2);
}

#[test]
fn a_spell_just_under_a_ceiling_keeps_its_light_there_and_one_on_it_has_its_light_above() {
    for (z, is_upstairs) in [(1.8, false), (1.88, false), (1.9, false), (2.0, true)] {
        let mut show = Show::new("flat", &[]);
        for (kind, z) in [("foundation", 0), ("wall", 1), ("ceiling", 2)] {
            show.send(&format!(r#"{{ "type": "place", "kind": "{kind}", "cell": [1, 1, {z}] }}"#));
        }
        show.send(&format!(r#"{{ "type": "playOverlay", "overlay": "teleport", "at": [1.5, 1.5, {z}] }}"#));
        show.run(5);
        assert_eq!(show.scene.draws.lights[0].at.z > 2560.0, is_upstairs, "at {z}");
    }
}

#[test]
fn a_level_without_a_look_shows_only_actors_and_effects() {
    let mut show = Show::new("none", &[]);
    show.send(r#"{ "type": "place", "kind": "foundation", "cell": [1, 1, 0] }"#);
    show.run(1);
    let draws = &show.scene.draws;
    assert!(draws.ground.is_none() && draws.meshes.is_empty() && draws.shadows.is_empty());
    assert_eq!(draws.figure_batches[0].count, 1);
}

#[test]
fn the_camera_stays_level_through_a_jump_and_the_shadow_on_the_floor() {
    let mut show = Show::new("flat", &[]);
    show.scene.follows_hero = true;
    show.run(1);
    show.send(r#"{ "type": "cast", "actor": 1, "skill": "jump" }"#);
    show.run(6);
    assert!(show.feet().z > 200.0);
    assert_eq!((show.scene.camera.center.z, show.scene.draws.shadows[0].at.z), (0.0, 0.0));
}

#[test]
fn the_largest_ladder_that_a_level_may_hold_makes_a_bounded_mesh() {
    let look =
        r#"{ "ambient": [9,9,9], "sun": [9,9,9], "ground": [[9,9,9], [9,9,9]], "rock": [9,9,9], "sky": [9,9,9] }"#;
    let block =
        |surface| format!(r#"{{ "min": [900, -300000, 0], "max": [300000, 300000, 300000], "surface": "{surface}" }}"#);
    let level =
        format!(r#"{{ "extent": 256, "look": {look}, "blocks": [{}, {}] }}"#, block("ladder"), block("climbable"));
    let mut show = Show::new("huge", &[&format!(r#"{{ "version": 1, "levels": {{ "huge": {level} }} }}"#)]);
    show.run(0);
    let vertices: usize = show.scene.draws.meshes.iter().map(|draw| draw.mesh.vertices.len()).sum();
    assert!((40..1_000_000).contains(&vertices), "{vertices}");
}

#[test]
fn a_climber_is_drawn_below_the_top_until_she_mantles_and_never_jumps_or_sinks() {
    let tower = r#"{ "version": 1, "levels": { "tower": { "extent": 9, "blocks": [
        { "min": [400, -900, 0], "max": [9000, 900, 2500], "surface": "ladder" }] } } }"#;
    let mut show = Show::new("tower", &[tower]);
    show.send(r#"{ "type": "move", "actor": 1, "direction": [1, 0] }"#);
    let mut heights = Vec::new();
    for _ in 0..52 {
        show.run(1);
        heights.push((show.world.state().actors[0].position.z, show.feet().z));
    }
    let (_, drawn_on_arrival) = heights.iter().find(|(logic, _)| *logic == 2500).expect("she reaches the top");
    assert!((1800.0..2100.0).contains(drawn_on_arrival), "the edge should be at her waist: {drawn_on_arrival}");
    assert!(heights.windows(2).all(|pair| (0.0..150.0).contains(&(pair[1].1 - pair[0].1))), "{heights:?}");
    assert_eq!(heights.last(), Some(&(2500, 2500.0)));
}
