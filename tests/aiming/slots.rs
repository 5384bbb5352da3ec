//! Where one piece goes.

use glam::Vec2;
use runemason::scene::build_tool::Gesture;
use runemason::sim::building::{Placement, Refusal};

use super::mason::Mason;

#[test]
fn a_wall_takes_the_nearest_edge_from_every_side_of_the_camera() {
    let mut mason = Mason::on_floor(1, 1);
    mason.take("wall");
    for turn in 0..4 {
        mason.scene.camera.turn = turn;
        for (yaw, [x, y]) in (0..).zip([[0.5, 0.15], [0.85, 0.5], [0.5, 0.85], [0.15, 0.5]]) {
            assert_eq!(mason.ghost([x, y, 1.0]), ([0, 0, 1], yaw, Some(100)), "turn {turn}");
        }
    }
}

#[test]
fn of_two_slots_on_the_ray_the_farther_is_taken_until_it_is_filled() {
    let mut mason = Mason::new();
    // The ray through the top of the far wall's slot goes on up through the slot on the near stack.
    for cell in [[0, 0, 0], [1, 1, 0], [1, 1, 1]] {
        mason.game.build(None, "fence_foundation", cell, 0);
    }
    mason.take("railing");
    let far = [0.5, 0.0, 1.3];
    assert_eq!(mason.ghost(far).0[2], 1);
    mason.click(far);
    assert_eq!(mason.ghost(far).0[2], 2);
}

#[test]
fn pointing_into_an_open_room_covers_it_and_high_on_a_wall_builds_above() {
    let mut mason = Mason::on_floor(1, 1);
    mason.game.build(None, "wall", [0, 0, 1], 0);
    mason.take("ceiling");
    let (cell, _, stability) = mason.ghost([0.2, 0.07, 1.6]);
    assert_eq!((cell, stability), ([0, 0, 2], Some(80)));
    mason.take("window_wall");
    assert_eq!(mason.ghost([0.5, 0.07, 1.9]).0[2], 2);
    mason.take("roof");
    assert_eq!(mason.ghost([0.5, 0.07, 1.9]), ([0, 0, 2], 2, Some(80)));
}

#[test]
fn a_trembling_pointer_never_moves_the_ghost_back_and_forth() {
    for (kind, from, to) in [("wall", [0.1, 0.3], [2.9, 2.4]), ("foundation", [0.1, 1.3], [2.9, 1.8])] {
        let mut mason = Mason::on_floor(3, 3);
        mason.take(kind);
        let [from, to] = [from, to].map(|[x, y]| mason.pixel([x, y, 1.0]));
        let mut visited = Vec::new();
        for step in 0..200 {
            let tremor = Vec2::new([2.0, -2.0][step % 2], [1.0, 1.0, -1.0][step % 3]);
            visited.push(mason.point(from.lerp(to, step as f32 / 200.0) + tremor, Gesture::Hover).ghosts[0].at);
        }
        visited.dedup();
        assert!(visited.len() >= 3, "{kind}");
        assert!((1..visited.len()).all(|index| !visited[..index].contains(&visited[index])), "{visited:?}");
    }
}

#[test]
fn with_no_legal_slot_the_nearest_is_refused_with_its_reason() {
    let mut mason = Mason::on_floor(1, 1);
    (1..5).for_each(|x| _ = mason.game.build(None, "ceiling", [x, 0, 1], 0));
    mason.take("ceiling");
    let plan = mason.click([5.5, 0.5, 1.0]);
    assert_eq!((plan.ghosts[0].at.cell.to_array(), plan.refusal), ([5, 0, 1], Some(Refusal::Unstable)));
    mason.take("wall");
    assert_eq!(mason.click([-6.5, 6.1, 0.0]).refusal, Some(Refusal::NoSocket));
}

#[test]
fn reach_and_bystanders_redden_the_ghost_where_it_is() {
    let mut mason = Mason::new();
    mason.scene.hero = Some(mason.game.spawn("sorceress", &[0.5, 0.5], 0));
    mason.take("foundation");
    for (x, refusal) in [(0, Refusal::Actor), (-14, Refusal::Reach)] {
        let plan = mason.click([x as f32 + 0.5, 0.5, 0.0]);
        assert_eq!((plan.ghosts[0].at.cell.to_array(), plan.refusal), ([x, 0, 0], Some(refusal)));
    }
}

#[test]
fn turning_goes_through_the_ways_that_fit() {
    let mut mason = Mason::on_floor(1, 1);
    for (kind, at, ways) in [("stairs", [0.5, 0.5, 1.0], 4), ("wall", [0.5, 0.1, 1.0], 2)] {
        mason.take(kind);
        let mut yaws = Vec::new();
        for _ in 0..=ways {
            yaws.push(mason.ghost(at).1);
            mason.scene.hand.turn(&mason.game.0, 1);
        }
        assert_eq!(yaws, (0..=ways).map(|step| step * 4 / ways % 4).collect::<Vec<u8>>(), "{kind}");
    }
}

#[test]
fn the_free_sides_of_the_latest_piece_are_offered_and_each_mark_takes_its_slot() {
    let mut mason = Mason::on_floor(1, 1);
    mason.take("ceiling");
    mason.click([1.5, 0.5, 1.0]);
    let marks = mason.hover([9.0, 9.0, 0.0]).offers;
    let mut cells: Vec<_> = marks.iter().map(|&mark| mason.ghost((mark / 1280.0).into()).0).collect();
    cells.sort_unstable();
    assert_eq!(cells, [[1, -1, 1], [1, 1, 1], [2, 0, 1]]);
}

#[test]
fn furniture_follows_by_voxels_turns_by_sixteenths_and_rests_against_a_wall() {
    let mut mason = Mason::on_floor(3, 3);
    mason.game.build(None, "wall", [1, 0, 1], 0);
    mason.take("table");
    for angle in 0..17 {
        let at = mason.hover([1.25, 1.625, 1.0]).ghosts[0].at;
        assert_eq!((at.cell.to_array(), at.offset, at.yaw * 4 + at.twist), ([1, 1, 1], [2, 5, 0], angle % 16));
        mason.scene.hand.turn(&mason.game.0, 1);
    }
    let plan = mason.click([1.5, 0.1, 1.0]);
    assert_eq!(plan.refusal, None);
    assert!(plan.ghosts[0].at.offset[1] > 1);
}

#[test]
fn every_kind_lands_where_its_ghost_was_wherever_it_is_aimed() {
    let mut mason = Mason::with_room(2.0, 2.0);
    let content = mason.game.0.content().clone();
    let mut placed = 0;
    for (index, (_, entry)) in content.pieces.iter().enumerate() {
        mason.take(&entry.name);
        mason.scene.camera.turn = index as u8 % 4;
        for round in 0..3 {
            let share = (index * 3 + round) as f32;
            let at =
                [(share * 0.7549).fract() * 4.0 - 1.0, (share * 0.5698).fract() * 4.0 - 1.0, 1.0 + round as f32 / 2.0];
            placed += usize::from(mason.click(at).refusal.is_none());
            mason.scene.hand.mirror();
        }
    }
    assert!(placed > 50, "only {placed} were placed");
}

#[test]
fn the_rarer_kinds_go_where_one_would_point_for_them() {
    let mut mason = Mason::with_room(2.0, 2.0);
    let steps = [
        ("hatch_frame", [0.5, 0.5, 2.0], [0, 0, 2]),
        ("hatch", [0.5, 0.5, 2.0], [0, 0, 2]),
        ("ladder", [1.5, 2.06, 1.5], [1, 2, 1]),
        ("pillar", [1.5, 1.5, 2.0], [1, 1, 2]),
        ("gate_frame", [6.5, 0.1, 0.0], [6, 0, 0]),
        ("gate", [6.5, 0.0, 1.2], [6, 0, 0]),
    ];
    for (kind, at, cell) in steps {
        mason.take(kind);
        let plan = mason.click(at);
        let slot = |at: &Placement| at.bounds(mason.game.0.content());
        let wanted = Placement { cell: cell.into(), yaw: 0, ..plan.ghosts[0].at };
        assert_eq!((plan.refusal, slot(&plan.ghosts[0].at)), (None, slot(&wanted)), "{kind}");
    }
}
