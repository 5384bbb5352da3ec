//! Lines, rectangles, rooms, roofs and sweeps.

use runemason::content::Id;
use runemason::scene::build_tool::{Gesture, Tool};
use runemason::sim::building::Refusal;
use serde_json::json;

use super::mason::Mason;

#[test]
fn a_rectangle_fills_round_what_is_built_and_is_undone_in_one_step() {
    let mut mason = Mason::new();
    mason.game.build(None, "foundation", [1, -1, 0], 0);
    mason.take("foundation");
    assert_eq!(mason.drag([2.5, 0.5, 0.0], [0.5, -1.5, 0.0]).ghosts.len(), 8);
    mason.game.send(json!({ "type": "undo" }));
    assert_eq!(mason.places("foundation"), [([1, -1, 0], 0)]);
}

#[test]
fn walls_keep_to_their_line_through_a_wobble_and_go_round_a_rectangle() {
    let mut mason = Mason::on_floor(3, 2);
    mason.take("wall");
    mason.drag([0.5, 0.1, 1.0], [2.5, -0.4, 1.0]);
    assert_eq!(mason.places("wall"), [([0, 0, 1], 0), ([1, 0, 1], 0), ([2, 0, 1], 0)]);
    mason.game.send(json!({ "type": "undo" }));
    mason.drag([0.5, 0.1, 1.0], [2.5, 1.5, 1.0]);
    let facing = |yaw| mason.built("wall").iter().filter(|at| at.yaw == yaw).count();
    assert_eq!([0, 1, 2, 3].map(facing), [3, 2, 3, 2]);
}

#[test]
fn what_cannot_stand_is_left_out_in_red_whichever_end_the_drag_starts_from() {
    for (from, to) in [(1.5, 5.5), (5.5, 1.5)] {
        let mut mason = Mason::on_floor(1, 1);
        (1..5).for_each(|x| _ = mason.game.build(None, "ceiling", [x, 0, 1], 0));
        mason.take("ceiling");
        let plan = mason.drag([from, 0.5 + f32::from(from < to), 1.0], [to, 1.5, 1.0]);
        assert_eq!(plan.left_out, Some(Refusal::Unstable));
        let second_row: Vec<_> =
            mason.built("ceiling").iter().filter(|at| at.cell.y == 1).map(|at| at.cell.x).collect();
        assert_eq!((second_row.len(), second_row.iter().max()), (3, Some(&3)));
    }
}

#[test]
fn a_room_stands_on_foundations_and_the_next_on_its_ceiling() {
    let mut mason = Mason::with_room(3.0, 2.0);
    let counts = |mason: &Mason| ["foundation", "wall", "ceiling"].map(|kind| mason.built(kind).len());
    assert_eq!(counts(&mason), [6, 10, 6]);
    mason.drag([2.5, 1.5, 2.0], [0.5, 0.5, 2.0]);
    assert_eq!(counts(&mason), [6, 20, 12]);
}

#[test]
fn a_room_that_cannot_be_paid_for_is_refused_whole() {
    let mut mason = Mason::new();
    mason.scene.hero = Some(mason.game.spawn("sorceress", &[-1.0, -1.0], 0));
    mason.hold(Tool::Room { kind: Id::of("wall"), tier: None });
    let plan = mason.drag([0.5, 0.5, 0.0], [7.5, 7.5, 0.0]);
    assert!(
        matches!(plan.refusal, Some(Refusal::Cost(_))) && plan.ghosts.iter().all(|ghost| ghost.stability.is_none())
    );
    assert_eq!(mason.game.pieces(), []);
}

#[test]
fn a_dragged_roof_rises_from_every_side_to_a_ridge_or_a_peak() {
    for (width, depth, wanted) in
        [(3.0, 3.0, [4, 4, 0, 1, 0]), (4.0, 4.0, [8, 8, 0, 0, 0]), (5.0, 3.0, [8, 4, 3, 0, 2])]
    {
        let mut mason = Mason::with_room(width, depth);
        mason.take("roof");
        assert_eq!(mason.drag([0.5, 0.5, 2.0], [width - 0.5, depth - 0.5, 2.0]).left_out, None);
        assert_eq!(
            ["roof", "roof_corner", "roof_ridge", "roof_peak", "gable_peak"].map(|kind| mason.built(kind).len()),
            wanted
        );
        assert!(mason.places("roof").contains(&([1, 0, 2], 2)) && mason.places("roof").contains(&([0, 1, 2], 1)));
    }
}

#[test]
fn stairs_dragged_along_their_slope_make_a_flight() {
    let mut mason = Mason::on_floor(1, 1);
    mason.take("stairs");
    mason.drag([0.5, 0.5, 1.0], [0.5, -1.5, 1.0]);
    assert_eq!(mason.places("stairs"), [([0, -2, 3], 0), ([0, -1, 2], 0), ([0, 0, 1], 0)]);
}

#[test]
fn a_sweep_lays_a_row_and_never_a_tower_or_a_heap() {
    for kind in ["foundation", "table"] {
        let mut mason = Mason::new();
        mason.take(kind);
        mason.hover([0.5, 0.5, 0.0]);
        for x in [0.5, 0.5, 0.5, 1.5, 1.5, 2.5] {
            let plan = mason.point(mason.pixel([x, 0.5, 0.0]), Gesture::Sweep);
            mason.carry_out(&plan);
        }
        assert_eq!(mason.places(kind), [([0, 0, 0], 0), ([1, 0, 0], 0), ([2, 0, 0], 0)], "{kind}");
    }
}
