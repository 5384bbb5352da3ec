//! Tools that work on what is built.

use runemason::content::Id;
use runemason::math::{Aabb, IVec3};
use runemason::scene::build_tool::Tool;
use runemason::sim::building::{Blueprint, PieceId, text};
use serde_json::json;

use super::mason::Mason;

#[test]
fn dismantling_shows_what_would_fall_and_what_comes_back() {
    let mut mason = Mason::on_floor(1, 1);
    (1..4).for_each(|x| _ = mason.game.build(None, "ceiling", [x, 0, 1], 0));
    mason.hold(Tool::Remove {});
    let plan = mason.click([1.5, 0.5, 1.0]);
    assert_eq!(plan.falling.iter().map(|at| at.cell.x).collect::<Vec<_>>(), [2, 3]);
    assert_eq!((plan.piece, plan.refund.get(Id::of("wood")), mason.game.pieces().len()), (Some(PieceId(2)), 12, 1));
}

#[test]
fn a_frame_takes_a_walls_place_and_its_open_door_can_still_be_pointed_at() {
    let mut mason = Mason::with_room(1.0, 1.0);
    for kind in ["door_frame", "door"] {
        mason.take(kind);
        mason.click([0.5, 1.06, 1.5]);
        assert_eq!(mason.places(kind), [([0, 0, 1], 2)]);
    }
    assert_eq!(mason.built("wall").len(), 3);
    let door = mason.game.pieces().last().expect("the door").id;
    mason.game.send(json!({ "type": "door", "piece": door }));
    mason.hold(Tool::Pick {});
    assert_eq!(mason.hover([0.5, 1.0, 1.4]).piece, Some(door));
}

#[test]
fn indoors_the_ray_passes_what_is_hidden_and_stairs_open_the_ceiling_and_face_a_landing() {
    let mut mason = Mason::with_room(3.0, 3.0);
    mason.scene.hero = Some(mason.game.spawn("sorceress", &[2.5, 2.5, 1.0], 0));
    mason.scene.build(&mason.game.0, 1.0);
    mason.take("stairs");
    mason.click([1.5, 0.5, 1.0]);
    let [([1, 0, 1], 1 | 3)] = mason.places("stairs")[..] else { panic!("{:?}", mason.places("stairs")) };
    assert_eq!(mason.built("ceiling").len(), 8);
}

#[test]
fn a_moved_piece_is_not_in_its_own_way() {
    let mut mason = Mason::new();
    mason.take("table");
    mason.click([0.5, 0.5, 0.0]);
    mason.hold(Tool::MovePiece { piece: PieceId(1) });
    mason.click([0.625, 0.5, 0.0]);
    assert_eq!(mason.built("table").iter().map(|at| at.offset).collect::<Vec<_>>(), [[5, 4, 0]]);
}

#[test]
fn a_click_selects_one_building_and_its_blueprint_is_pasted_turned_under_the_pointer() {
    let mut mason = Mason::with_room(3.0, 1.0);
    mason.game.build(None, "foundation", [5, 0, 0], 0);
    mason.hold(Tool::Select {});
    let cells = mason.hover([1.5, 0.5, 2.0]).cells.expect("a selection");
    assert_eq!(cells, Aabb::new(IVec3::ZERO, IVec3::new(3, 1, 3)));

    let blueprint = Blueprint::copy(mason.game.0.site().building(), cells.min, cells.max - 1).expect("it is small");
    mason.hold(Tool::Paste { blueprint: text::to_text(&blueprint, mason.game.0.content()) });
    mason.scene.hand.turn(&mason.game.0, 1);
    assert_eq!(mason.click([0.5, 6.5, 0.0]).ghosts.len(), 14);
    assert!([5, 6, 7].iter().all(|&y| mason.places("foundation").contains(&([0, y, 0], 1))));
}

#[test]
fn a_wall_that_is_cut_down_is_pointed_at_by_its_stump() {
    let mut mason = Mason::with_room(3.0, 3.0);
    let partition = PieceId(mason.game.build(None, "wall", [1, 1, 1], 2));
    mason.scene.hero = Some(mason.game.spawn("sorceress", &[0.5, 0.5, 1.0], 0));
    mason.scene.build(&mason.game.0, 1.0);
    mason.hold(Tool::Pick {});
    assert_eq!(mason.hover([1.5, 2.06, 1.1]).piece, Some(partition));
    assert_ne!(mason.hover([1.5, 2.06, 1.6]).piece, Some(partition));
}
