//! Aiming in perspective: from all round, from below, from inside, and at the sky.

use glam::Vec2;
use runemason::content::Id;
use runemason::scene::build_tool::{Gesture, Tool};
use runemason::sim::building::Refusal;

use super::mason::Mason;

const CROSSHAIR: Vec2 = Vec2::new(640.0, 360.0);

/// Yaws, pitches and distances, from a crouch to far overhead.
fn viewpoints() -> impl Iterator<Item = (f32, f32, f32)> {
    (0..12).map(|step| (step as f32 * 67.0, [15.0, 40.0, 65.0, 90.0][step % 4], [2.5, 8.0, 30.0][step % 3]))
}

#[test]
fn a_foundation_takes_the_cell_that_is_pointed_at() {
    let mut mason = Mason::new();
    mason.take("foundation");
    for (yaw, pitch, distance) in viewpoints() {
        mason.look([0.0, 0.0, 0.0], yaw, pitch, distance);
        for [x, y] in [[0, 0], [-1, 0], [0, -1], [-1, -1]] {
            let (cell, _, stability) = mason.ghost([x as f32 + 0.5, y as f32 + 0.5, 0.0]);
            assert_eq!((cell, stability), ([x, y, 0], Some(100)), "from {yaw}, {pitch}, {distance}");
        }
    }
}

#[test]
fn a_wall_takes_the_nearest_edge() {
    let mut mason = Mason::on_floor(1, 1);
    mason.take("wall");
    for (yaw, pitch, distance) in viewpoints() {
        mason.look([0.5, 0.5, 1.0], yaw, pitch, distance);
        for (side, [x, y]) in (0..).zip([[0.5, 0.15], [0.85, 0.5], [0.5, 0.85], [0.15, 0.5]]) {
            assert_eq!(mason.ghost([x, y, 1.0]), ([0, 0, 1], side, Some(100)), "from {yaw}, {pitch}, {distance}");
        }
    }
}

#[test]
fn a_ceiling_is_laid_from_below_against_the_sky() {
    for (yaw, pitch) in [(90.0, -30.0), (60.0, -60.0), (200.0, -45.0), (0.0, -89.0)] {
        let mut mason = Mason::on_floor(3, 3);
        mason.game.build(None, "wall", [1, 1, 1], 0);
        mason.take("ceiling");
        mason.look([1.5, 1.5, 2.0], yaw, pitch, 0.5);
        assert_eq!(mason.click([1.5, 1.5, 2.0]).refusal, None, "from {yaw}, {pitch}");
        assert_eq!(mason.built("ceiling")[0].cell.to_array(), [1, 1, 2], "from {yaw}, {pitch}");
    }
}

#[test]
fn a_roofed_room_is_furnished_from_inside_and_its_ceiling_can_be_pointed_at() {
    let mut mason = Mason::with_room(3.0, 3.0);
    mason.scene.hero = Some(mason.game.spawn("sorceress", &[2.5, 2.5, 1.0], 0));
    mason.look([2.5, 2.5, 1.7], 45.0, 20.0, 0.0);
    mason.take("table");
    assert_eq!(mason.click([1.25, 1.625, 1.0]).refusal, None);
    let table = mason.built("table")[0];
    assert_eq!((table.cell.to_array(), table.offset), ([1, 1, 1], [2, 5, 0]));

    // Pointing at a wall stands it at the wall's foot, on this side.
    mason.take("barrel");
    assert_eq!(mason.click([2.5, 0.07, 1.5]).refusal, None);
    assert_eq!(mason.built("barrel")[0].cell.to_array(), [2, 0, 1]);

    mason.hold(Tool::Pick {});
    let overhead = mason.hover([1.5, 1.5, 1.9]).piece.and_then(|id| mason.game.piece(id.0)).expect("a piece").at;
    assert_eq!((overhead.kind, overhead.cell.to_array()), (Id::of("ceiling"), [1, 1, 2]));
}

#[test]
fn a_drag_fills_the_rectangle_between_its_ends() {
    for (yaw, pitch, distance) in viewpoints().filter(|&(.., distance)| distance > 5.0) {
        let mut mason = Mason::new();
        mason.look([1.0, 0.0, 0.0], yaw, pitch, distance);
        mason.take("foundation");
        mason.drag([2.5, 0.5, 0.0], [0.5, -0.5, 0.0]);
        let cells: Vec<_> = mason.places("foundation").into_iter().map(|([x, y, _], _)| [x, y]).collect();
        assert_eq!(cells, [[0, -1], [0, 0], [1, -1], [1, 0], [2, -1], [2, 0]], "from {yaw}, {pitch}, {distance}");
    }
}

#[test]
fn a_drag_past_the_horizon_runs_ahead_and_no_further_than_any_other() {
    let mut mason = Mason::new();
    mason.look([0.5, 0.5, 0.0], 180.0, 15.0, 4.0);
    mason.take("foundation");
    mason.point(CROSSHAIR, Gesture::Hover);
    mason.point(CROSSHAIR, Gesture::Drag);
    let plan = mason.point(CROSSHAIR.with_y(0.0), Gesture::Drag);
    let cells: Vec<_> = plan.ghosts.iter().map(|ghost| ghost.at.cell.to_array()).collect();
    assert_eq!(cells, (0..24).map(|x| [x, 0, 0]).collect::<Vec<_>>());
}

#[test]
fn pointing_at_the_sky_builds_nothing_in_the_air_and_takes_nothing_behind_the_eye() {
    let mut mason = Mason::on_floor(1, 1);
    for pitch in [0.0, -30.0, -90.0] {
        // The foundation is behind and below.
        mason.look([3.0, 0.5, 1.5], 180.0, pitch, 0.0);
        for kind in ["wall", "ceiling", "roof"] {
            mason.take(kind);
            assert_eq!(mason.point(CROSSHAIR, Gesture::Hover).refusal, Some(Refusal::NoSocket), "{kind} at {pitch}");
        }
        for kind in ["foundation", "table"] {
            mason.take(kind);
            let plan = mason.point(CROSSHAIR, Gesture::Hover);
            let cell = plan.ghosts[0].at.cell;
            assert!((2..12).contains(&cell.x) && (plan.refusal.is_some() || cell.z == 0), "{kind} at {pitch}: {cell}");
        }
        mason.hold(Tool::Remove {});
        assert_eq!(mason.point(CROSSHAIR, Gesture::Hover).piece, None, "at {pitch}");
    }
}
