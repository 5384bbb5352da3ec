//! The perspective camera behind a hero.

use glam::Vec3;
use runemason::math::{Aabb, IVec3};
use runemason::scene::camera::Orbit;
use serde_json::json;

use super::worlds::Show;
use super::{Dice, assert_near};

impl Show {
    /// Follows a new hero, and gives the point that she sees from.
    fn follow(&mut self, at: &[f32]) -> Vec3 {
        let hero = self.spawn(&json!({ "actor": "sorceress", "at": at }).to_string());
        (self.scene.hero, self.scene.follows_hero, self.scene.is_in_perspective) = (Some(hero), false, true);
        self.scene.aim(&self.world, 1.0);
        self.scene.follows_hero = true;
        let head = self.eye_for(Orbit { distance: 0.0, ..Orbit::default() });
        let actor = self.world.state().actor(hero).expect("she lives");
        assert!(actor.bounds(self.world.content().actors[actor.kind].body).contains(head.as_ivec3()));
        head
    }

    fn eye_for(&mut self, orbit: Orbit) -> Vec3 {
        self.scene.orbit = orbit;
        self.scene.aim(&self.world, 1.0);
        self.scene.camera.eye()
    }

    /// A room of 3 x 3 cells from (2, 2), with its floor at z = 1, a window and an empty doorway.
    fn room(&mut self) {
        let mut place = |kind: &str, [x, y, z]: [i32; 3], yaw: usize| {
            self.send(&json!({ "type": "place", "kind": kind, "cell": [x + 2, y + 2, z], "yaw": yaw }).to_string());
        };
        let cells = || (0..9).map(|index| (index % 3, index / 3));
        cells().for_each(|(x, y)| place("foundation", [x, y, 0], 0));
        for along in 0..3 {
            for (yaw, [x, y]) in [[along, 0], [2, along], [along, 2], [0, along]].into_iter().enumerate() {
                place(if along == 1 { ["window_wall", "door_frame"][yaw % 2] } else { "wall" }, [x, y, 1], yaw);
            }
        }
        cells().for_each(|(x, y)| place("ceiling", [x, y, 2], 0));
        self.run(1);
        assert_eq!(self.world.site().building().len(), 30);
    }

    /// The first point on a way that lies in the land or in a piece. The steps are far shorter than a wall is thick.
    fn obstruction(&self, from: Vec3, to: Vec3) -> Option<IVec3> {
        let (world, mut solids) = (&self.world, Vec::new());
        let area = Aabb::spanning(from.as_ivec3(), to.as_ivec3());
        world.site().building().solids_in(world.content(), area, |solid| solids.push(solid.bounds));
        let steps = from.distance(to) as u32 / 40 + 1;
        (0..=steps).map(|step| from.lerp(to, step as f32 / steps as f32).as_ivec3()).find(|&point| {
            point.z < world.terrain().floor_at(point.truncate()) || solids.iter().any(|solid| solid.contains(point))
        })
    }

    /// Looks at a hero from many sides, and counts those from which the camera had to move in.
    fn circle(&mut self, at: &[f32], dice: &mut Dice) -> usize {
        let head = self.follow(at);
        let moves_in = |_: &u32| {
            let orbit = dice.orbit();
            let eye = self.eye_for(orbit);
            assert_eq!(self.obstruction(head, eye), None, "for a hero at {at:?}, from {orbit:?}");
            self.scene.camera.perspective.is_some_and(|it| it.distance < orbit.distance)
        };
        (0..20).filter(moves_in).count()
    }
}

#[test]
fn no_wall_floor_or_ceiling_comes_between_the_camera_and_the_hero() {
    let (mut show, mut dice) = (Show::new("flat", &[]), Dice::new(1));
    show.room();
    let mut moved_in = 0;
    for round in 0..60 {
        // In the room, on its roof, and in the yard beside it.
        let [x, y] = [(); 2].map(|()| dice.between(2.1, 4.9));
        moved_in += show.circle(&[[x, y, 1.0], [x, y, 2.0], [x, y / 3.0, 0.0]][round % 3], &mut dice);
    }
    assert!((600..1100).contains(&moved_in), "{moved_in} of 1200");
}

#[test]
fn no_hill_comes_between_them() {
    let (mut show, mut dice) = (Show::new("heather_steps", &[]), Dice::new(2));
    let mut heights = Vec::new();
    for _ in 0..40 {
        show.circle(&dice.within(24.0).to_array()[..2], &mut dice);
        heights.extend(show.world.state().actors.last().map(|hero| hero.position.z));
    }
    assert!(heights.iter().any(|&z| z != heights[0]), "the level is flat");
}

#[test]
fn the_camera_keeps_its_distance_in_the_open_and_goes_to_first_person_against_a_wall() {
    let mut show = Show::new("flat", &[]);
    show.room();
    let (toward_y, from_y) = (Orbit { yaw: -90.0, pitch: 10.0, ..Orbit::default() }, 90.0);
    let head = show.follow(&[2.5, 1.7, 0.0]);
    let is_seen = |show: &mut Show| {
        show.run(0);
        show.scene.draws.figure_batches.iter().all(|batch| batch.count == 0 || !batch.is_unseen)
    };
    assert!((show.eye_for(toward_y).distance(show.scene.camera.center) - toward_y.distance).abs() < 1.0);
    assert!(is_seen(&mut show));
    assert!(show.eye_for(Orbit { yaw: from_y, ..toward_y }).distance(head) < 400.0);
    assert!(!is_seen(&mut show), "her head would fill the picture");
}

#[test]
fn a_camera_that_is_given_a_centre_stays_where_it_is_put() {
    let mut show = Show::new("flat", &[]);
    show.room();
    show.follow(&[3.5, 3.5, 1.0]);
    (show.scene.follows_hero, show.scene.camera.center) = (false, Vec3::new(3.5, 3.5, 1.5) * 1280.0);
    // It is beyond a wall, and under the ground.
    let eye = show.eye_for(Orbit { yaw: 90.0, pitch: -30.0, distance: 8.0 * 1280.0, fov: 50.0 });
    assert_near(eye, [3.5, 3.5 + 8.0 * 0.75_f32.sqrt(), 1.5 - 4.0].map(|cells| cells * 1280.0));
    show.send(r#"{ "type": "move", "actor": 2, "direction": [1, 0] }"#);
    show.run(5);
    assert_eq!(show.scene.camera.eye(), eye);
}
