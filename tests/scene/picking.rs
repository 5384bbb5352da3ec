//! What is under a pixel, when something hides a hero or an enemy.

use glam::Vec3;
use runemason::scene::pick::Picked;
use serde_json::json;

use super::worlds::Show;

impl Show {
    fn pick(&self, cells: [f32; 3]) -> Picked {
        self.scene.pick(&self.world, self.scene.camera.pixel_of(Vec3::from(cells) * 1280.0))
    }

    /// Three cells of roofless wall, two storeys high, along y = 3.
    fn wall(&mut self) {
        for x in 1..4 {
            for (kind, z) in [("fence_foundation", 0), ("wall", 1)] {
                self.send(&json!({ "type": "place", "kind": kind, "cell": [x, 2, z], "yaw": 2 }).to_string());
            }
        }
    }

    fn still(&mut self, actor: &str, at: [f32; 2], team: u16) -> runemason::sim::ActorId {
        let id = self.spawn(&json!({ "actor": actor, "at": at, "team": team }).to_string());
        self.send(&json!({ "type": "pause", "actor": id, "paused": true }).to_string());
        id
    }
}

#[test]
fn an_enemy_comes_before_a_friend_who_stands_in_front_of_it() {
    for (team, picks_ghoul) in [(1, true), (0, false)] {
        let mut show = Show::new("flat", &[]);
        let (stone, ghoul) = (show.still("runestone", [4.0, 4.0], 0), show.still("ghoul", [3.5, 3.5], team));
        show.run(1);
        assert_eq!(show.pick([3.5, 3.5, 0.3]).actor, Some(if picks_ghoul { ghoul } else { stone }));
    }
}

#[test]
fn a_wall_that_hides_an_enemy_takes_no_aim() {
    let mut show = Show::new("flat", &[]);
    show.wall();
    show.run(1);
    assert!(show.pick([2.0, 2.4, 0.3]).piece.is_some(), "with nobody there, it is the wall that is pointed at");

    let ghoul = show.still("ghoul", [2.0, 2.4], 1);
    show.run(1);
    let picked = show.pick([2.0, 2.4, 0.3]);
    assert_eq!((picked.actor, picked.piece), (Some(ghoul), None));
    assert!(picked.at.y < 3 * 1280 - 200, "the floor is on the ghoul's side: {picked:?}");
}

#[test]
fn only_heroes_and_enemies_show_through_a_building() {
    let mut show = Show::new("flat", &[]);
    for (actor, team) in [("ghoul", 1), ("archer", 0), ("runestone", 0)] {
        show.still(actor, [2.0, 2.4], team);
    }
    show.run(1);
    let marked: Vec<_> = show.scene.draws.figure_batches.iter().map(|batch| batch.is_marked).collect();
    // The hero has three attachments.
    assert_eq!(marked, [true, true, true, true, true, false, false]);
}
