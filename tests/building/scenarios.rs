//! Fifteen small buildings whose stabilities were worked out by hand.

use runemason::content::piece::Orientation;
use runemason::math::IVec3;
use runemason::sim::building::{Building, Piece, PieceId, Placement};

use super::lot::{Lot, at};

fn ceilings(lot: &mut Lot, xs: impl IntoIterator<Item = i32>) -> Vec<Result<u8, &'static str>> {
    xs.into_iter().map(|x| lot.attempt("ceiling", [x, 0, 1], 0)).collect()
}

/// Foundations at x = 0 and `far`, and ceilings from both ends up to four cells out.
fn bridge(far: i32) -> (Lot, PieceId) {
    let mut lot = Lot::founded();
    let far_foundation = lot.put("foundation", [far, 0, 0], 0);
    ceilings(&mut lot, (1..=4).chain((far - 4..far).rev()));
    (lot, far_foundation)
}

fn propped_arm() -> (Lot, PieceId) {
    let mut lot = Lot::founded();
    ceilings(&mut lot, 1..=4);
    let pillar = lot.put("pillar", [4, 0, 0], 0);
    (lot, pillar)
}

/// Lays every ceiling that fits in a square, and counts those at 80, 60, 40 and 20.
fn cover(lot: &mut Lot, side: std::ops::Range<i32>) -> [usize; 4] {
    for _ in 0..4 {
        for (x, y) in side.clone().flat_map(|x| side.clone().map(move |y| (x, y))) {
            lot.attempt("ceiling", [x, y, 1], 0).ok();
        }
    }
    [80, 60, 40, 20].map(|value| lot.row("ceiling").iter().filter(|&&found| found == value).count())
}

fn fenced(side: i32) -> Lot {
    let mut lot = Lot::new();
    for along in 0..side {
        for (yaw, [x, y]) in (0..).zip([[along, 0], [side - 1, along], [along, side - 1], [0, along]]) {
            lot.put("fence_foundation", [x, y, 0], yaw);
        }
    }
    lot
}

#[test]
fn s01_floors_reach_four_cells() {
    assert_eq!(ceilings(&mut Lot::founded(), 1..=5), [Ok(80), Ok(60), Ok(40), Ok(20), Err("unstable")]);
}

#[test]
fn s02_height_is_free() {
    let mut lot = Lot::founded();
    assert_eq!([1, 2, 3, 4, 5].map(|z| lot.attempt("wall", [0, 0, z], 0)), [Ok(100); 5]);
}

#[test]
fn s03_foundations_in_the_air_give_nothing_back() {
    let mut lot = Lot::founded();
    ceilings(&mut lot, [1]);
    assert_eq!([1, 2].map(|z| lot.attempt("foundation", [1, 0, z], 0)), [Ok(80); 2]);
    assert_eq!(lot.row("ceiling"), [80]);
}

#[test]
fn s04_wedges_lose_half_as_much_and_survive_a_save() {
    let mut lot = Lot::new();
    let steps = [
        ("pillar", 0, 0, 0),
        ("ceiling", 0, 1, 0),
        ("wedge_ceiling", 1, 1, 0),
        ("wedge_ceiling", 1, 1, 2),
        ("ceiling", 2, 1, 0),
    ];
    assert_eq!(steps.map(|(kind, x, z, yaw)| lot.attempt(kind, [x, 0, z], yaw)), [100, 80, 70, 60, 40].map(Ok));
    assert_eq!(lot.reloaded().pieces().map(|piece| piece.stability).collect::<Vec<_>>(), [100, 80, 70, 60, 40]);
}

#[test]
fn s05_supports_do_not_add_up() {
    assert_eq!(bridge(9).0.row("ceiling"), [80, 60, 40, 20, 20, 40, 60, 80]);
    assert_eq!(ceilings(&mut bridge(10).0, [5]), [Err("unstable")]);
}

#[test]
fn s06_half_a_bridge_falls() {
    let (mut lot, far) = bridge(9);
    assert_eq!(lot.remove(far), [7, 8, 9, 10]);
    assert_eq!(lot.row("ceiling"), [80, 60, 40, 20]);
}

#[test]
fn s07_a_pillar_raises_what_is_already_there() {
    let (mut lot, _) = propped_arm();
    assert_eq!(lot.row("ceiling"), [80, 60, 60, 80]);
    assert_eq!(ceilings(&mut lot, 5..=8), [Ok(60), Ok(40), Ok(20), Err("unstable")]);
}

#[test]
fn s08_without_the_pillar_the_arm_is_as_it_was() {
    let (mut lot, pillar) = propped_arm();
    ceilings(&mut lot, 5..=8);
    assert_eq!(lot.remove(pillar).len(), 3);
    assert_eq!(lot.row("ceiling"), [80, 60, 40, 20]);
}

#[test]
fn s09_a_ring_does_not_hold_itself_up() {
    let mut lot = Lot::founded();
    assert_eq!(
        [[1, 0], [2, 0], [2, 1], [1, 1]].map(|[x, y]| lot.attempt("ceiling", [x, y, 1], 0)),
        [80, 60, 40, 60].map(Ok)
    );
    assert_eq!(lot.remove(PieceId(1)), [2, 3, 4, 5]);
    assert!(lot.building.is_empty());
}

#[test]
fn s10_one_foundation_carries_a_diamond() {
    assert_eq!(cover(&mut Lot::founded(), -6..7), [4, 8, 12, 16]);
}

#[test]
fn s11_the_widest_hall_is_eight_cells() {
    assert_eq!(cover(&mut fenced(8), 0..8), [28, 20, 12, 4]);
    let mut wider = fenced(9);
    assert_eq!(cover(&mut wider, 0..9).iter().sum::<usize>(), 80);
    assert_eq!(wider.attempt("ceiling", [4, 4, 1], 0), Err("unstable"));
}

#[test]
fn s12_a_face_holds_one_piece_and_its_insert() {
    let mut lot = Lot::founded();
    assert_eq!(lot.attempt("door_frame", [0, 0, 1], 0), Ok(100));
    assert_eq!(lot.attempt("door", [0, 0, 1], 0), Ok(100));
    assert_eq!(lot.attempt("wall", [0, -1, 1], 2), Err("occupied"));
    assert_eq!(lot.attempt("railing", [0, 0, 1], 0), Err("occupied"));
    assert_eq!(lot.attempt("pillar", [0, 0, 1], 0), Ok(100));
    assert_eq!(lot.attempt("stairs", [0, 0, 1], 0), Err("occupied"));
    assert_eq!(lot.remove(PieceId(2)), [3]);
}

#[test]
fn s13_stairs_carry_a_landing() {
    let mut lot = Lot::founded();
    let steps = [("stairs", [0, 0, 1]), ("stairs", [0, -1, 2]), ("ceiling", [0, -2, 3]), ("railing", [0, -2, 3])];
    assert_eq!(steps.map(|(kind, cell)| lot.attempt(kind, cell, 0)), [80, 60, 40, 40].map(Ok));
}

#[test]
fn s14_a_table_needs_room_and_a_floor() {
    let mask = r#"{ "corner": [0, 0], "layers": ["g..g g..g", "rrrr rrrr", "rrrr rrrr", "rrrr rrrr"] }"#;
    let mut lot = Lot::with(&[&format!(
        r#"{{ "version": 1, "pieces": {{ "trestle": {{ "title": "Trestle", "group": "furniture",
            "masks": [{mask}, {mask}, {mask}, {mask}], "tiers": {{ "wood": {{ "life": 10, "cost": {{}} }} }} }} }} }}"#
    )]);
    lot.put("foundation", [0, 0, 0], 0);
    let table = |x| Placement { offset: [x, 3, 0], ..at("trestle", [0, 0, 1], 0) };
    assert_eq!(lot.place(table(2)), Ok(100));
    let refusal = |x| {
        lot.building
            .check(&lot.content, &lot.terrain, &table(x), &|_| false)
            .map_err(|refusal| (refusal.reason(), refusal.to_string()))
    };
    assert_eq!(refusal(6), Err(("voxel", "It needs something under every foot.".into())));
    assert_eq!(refusal(2), Err(("voxel", "Something is in the way.".into())));
}

#[test]
fn s15_values_depend_on_neither_orientation_nor_order() {
    let lot = Lot::jumbled();
    let mut pieces = lot.pieces();
    assert!(pieces.len() > 300 && pieces.iter().any(|piece| piece.stability <= 40));
    for turn in Orientation::all() {
        pieces.reverse();
        pieces.rotate_left(97);
        let turned: Vec<_> =
            pieces.iter().map(|piece| Piece::new(piece.at.turned(&lot.content, turn, IVec3::X), None)).collect();
        let mut building = Building::default();
        building.place_all(&lot.content, &lot.terrain, &turned, &|_| false).expect("what stands can be built again");
        assert!(
            building.pieces().map(|piece| piece.stability).eq(pieces.iter().map(|piece| piece.stability)),
            "{turn:?}"
        );
    }
}
