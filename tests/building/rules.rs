//! Rules that similar games have got wrong, the rest of the catalogue, and the loader's checks on it.

use runemason::content::Id;
use runemason::content::level::{Block, LevelDef, Surface};
use runemason::content::piece::Orientation;
use runemason::math::{Aabb, CELL, IVec3, Points};
use runemason::sim::Terrain;
use runemason::sim::building::{Building, Damaged, Piece, PieceId, Placement, ReadError, Refusal};

use super::lot::{Lot, at};
use super::materials::STONE;
use crate::support::try_content;

fn faults_of(kind: &str) -> String {
    let rest = r#""title": "", "group": "walls", "solids": [{ "min": [0, 0, 0], "max": [9, 9, 9] }], "tiers": { "wood": { "life": 1, "cost": {} } }"#;
    let pack = format!(r#"{{ "version": 1, "pieces": {{ "rope": {{ {kind}, {rest} }} }} }}"#);
    try_content(&[&pack]).err().unwrap_or_default().iter().map(ToString::to_string).collect()
}

#[test]
fn one_slot_never_holds_two_pieces_from_any_side() {
    let mut lot = Lot::founded();
    lot.put("wall", [0, 0, 1], 0);
    for (kind, mirror) in ["wall", "window_wall", "door_frame", "railing", "gable_wall", "fence_foundation"]
        .into_iter()
        .flat_map(|kind| [(kind, false), (kind, true)])
    {
        for (cell, yaw) in [([0, 0, 1], 0), ([0, -1, 1], 2)] {
            assert_eq!(lot.place(Placement { mirror, ..at(kind, cell, yaw) }), Err("occupied"), "{kind}");
        }
    }
    lot.put("corner_post", [3, 3, 0], 0);
    for (cell, yaw) in [([3, 3, 0], 0), ([2, 3, 0], 1), ([2, 2, 0], 2), ([3, 2, 0], 3)] {
        assert_eq!(lot.attempt("corner_post", cell, yaw), Err("occupied"));
        assert_eq!(lot.place(Placement { mirror: true, ..at("corner_post", cell, (yaw + 3) % 4) }), Err("occupied"));
    }
    assert_eq!(lot.attempt("ceiling", [0, 0, 1], 0), Err("occupied"), "a foundation has its own top");
    lot.put("wedge_ceiling", [1, 0, 1], 0);
    assert_eq!(
        [0, 1, 3, 2].map(|yaw| lot.attempt("wedge_ceiling", [1, 0, 1], yaw).is_ok()),
        [false, false, false, true]
    );
}

#[test]
fn cutting_the_only_support_of_ten_thousand_pieces_fells_them_all() {
    let mut lot = Lot::new();
    let diamond = Aabb::new(IVec3::new(-4, -4, 1), IVec3::new(5, 5, 240))
        .points()
        .filter(|cell| cell.x.abs() + cell.y.abs() <= 3);
    let mut pieces: Vec<_> = (0..240).map(|z| at("pillar", [0, 0, z], 0)).collect();
    pieces.extend(diamond.flat_map(|cell| [at("ceiling", cell.into(), 0), at("railing", cell.into(), 0)]));
    let pieces: Vec<_> = pieces.into_iter().map(|at| Piece::new(at, None)).collect();
    lot.building.place_all(&lot.content, &lot.terrain, &pieces, &|_| false).unwrap();
    assert!(pieces.len() > 10_000);
    assert!(lot.remove(PieceId(1)).into_iter().eq(2..=pieces.len() as u32));
    assert!(lot.building.is_empty());
}

#[test]
fn upgrading_a_middle_piece_keeps_its_id_its_wear_and_everything_on_it() {
    let mut lot = Lot::founded();
    let ids = [1, 2, 3].map(|x| lot.put("ceiling", [x, 0, 1], 0));
    lot.building.damage(&lot.content, &lot.terrain, ids[1], Points::whole(80)).unwrap();
    lot.building.set_tier(&lot.content, ids[1], STONE).unwrap();
    assert_eq!(lot.row("ceiling"), [80, 60, 40]);
    assert_eq!((lot.piece(ids[1]).at.tier, lot.piece(ids[1]).hp(&lot.content)), (STONE, Points::whole(240)));
    let broke = lot.building.damage(&lot.content, &lot.terrain, ids[1], Points::whole(240));
    assert!(matches!(broke, Ok(Damaged::Broke { fell }) if fell.len() == 1 && fell[0].id == ids[2]));
}

#[test]
fn every_kind_mirrored_twice_is_back_and_its_solids_mirror_with_it() {
    let content = Lot::new().content;
    let mirror = Orientation { yaw: 0, mirror: true };
    for (name, turn) in content.pieces.names().flat_map(|name| Orientation::all().map(move |turn| (name, turn))) {
        let at = Placement { mirror: turn.mirror, ..at(name, [3, -2, 1], turn.yaw) };
        let mirrored = at.turned(&content, mirror, IVec3::ZERO);
        assert_eq!(mirrored.bounds(&content), mirror.apply_to_box(at.bounds(&content)), "{name}");
        assert_eq!(mirrored.turned(&content, mirror, IVec3::ZERO), at);
    }
}

#[test]
fn what_is_removed_fits_again_under_a_new_id() {
    let mut lot = Lot::new();
    for (round, kind) in (1..).zip(["gate_frame", "gate_frame", "foundation", "foundation"]) {
        let id = lot.put(kind, [7, 7, 0], 1);
        assert_eq!((id, lot.remove(id)), (PieceId(round), vec![]));
    }
    assert_eq!(lot.building.remove(&lot.content, &lot.terrain, PieceId(1)), Err(Refusal::NoPiece));
}

#[test]
fn a_gate_takes_six_faces_and_holds_what_is_on_it() {
    let mut lot = Lot::new();
    let frame = lot.put("gate_frame", [0, 0, 0], 0);
    let taken = Aabb::new(IVec3::new(-2, 0, 0), IVec3::new(3, 1, 3)).points().filter(|&cell| {
        lot.building.check(&lot.content, &lot.terrain, &at("wall", cell.into(), 0), &|_| false)
            == Err(Refusal::Occupied)
    });
    assert_eq!(taken.count(), 6);
    assert_eq!(lot.attempt("gate", [0, -1, 0], 2), Ok(100));
    assert_eq!(lot.attempt("railing", [1, 0, 2], 0), Ok(100));
    assert_eq!(lot.attempt("wall", [2, 0, 1], 0), Ok(80));
    assert_eq!(lot.remove(frame), [2, 3, 4]);
}

#[test]
fn the_other_kinds_find_their_places() {
    let mut lot = Lot::founded();
    let steps = [
        ("wedge_foundation", [1, 0, 0], 0, 100),
        ("wedge_foundation", [1, 0, 0], 2, 100),
        ("wall", [0, 0, 1], 0, 100),
        ("ladder", [0, 0, 1], 0, 100),
        ("hatch_frame", [0, 0, 2], 0, 80),
        ("hatch", [0, 0, 2], 1, 80),
        ("gable_wall", [0, 0, 2], 0, 100),
        ("gable_peak", [0, 0, 2], 1, 80),
        ("roof", [0, 0, 2], 2, 80),
        ("roof_corner", [1, 0, 2], 3, 60),
        ("roof_inner_corner", [-1, 0, 2], 3, 60),
        ("roof_ridge", [0, 1, 3], 0, 60),
        ("roof_peak", [0, 2, 3], 0, 40),
        ("corner_post", [1, 0, 1], 1, 100),
        ("beam", [2, 0, 2], 0, 90),
    ];
    for (kind, cell, yaw, stability) in steps {
        assert_eq!(lot.attempt(kind, cell, yaw), Ok(stability), "{kind}");
    }
}

#[test]
fn reasons_come_in_order() {
    let lot = Lot::founded();
    let check =
        |at, actor| lot.building.check(&lot.content, &lot.terrain, &at, &|_| actor).map_err(|refusal| refusal.reason());
    for cell in [[128, 0, 0], [0, -129, 0], [0, 0, -1], [0, 0, 500], [i32::MAX, i32::MIN, 0]] {
        assert_eq!(check(at("foundation", cell, 0), true), Err("bounds"));
    }
    assert_eq!(check(at("foundation", [-128, 127, 0], 0), false), Ok(100));
    assert_eq!(check(at("wall", [9, 9, 0], 0), true), Err("occupied"));
    assert_eq!(check(at("wall", [9, 9, 0], 0), false), Err("noSocket"));
    for malformed in [at("wal", [0; 3], 0), at("wall", [0; 3], 4), Placement { twist: 1, ..at("wall", [0; 3], 0) }] {
        assert_eq!(check(malformed, false), Err("invalid"));
    }
}

#[test]
fn rock_refuses_what_is_in_it_and_grounds_what_is_on_it() {
    let mut lot = Lot::new();
    let crag = Block { min: [CELL, 0, 0], max: [2 * CELL, CELL, 2 * CELL + 1120], surface: Surface::Plain };
    lot.terrain =
        Terrain::new(LevelDef { ground: 7, blocks: vec![crag], ..lot.content.levels[Id::of("flat")].clone() });
    assert_eq!(
        [0, 1, 3, 2].map(|z| lot.attempt("foundation", [1, 0, z], 0)),
        [Err("occupied"), Err("occupied"), Err("noSocket"), Ok(100)]
    );
    assert_eq!(lot.attempt("foundation", [0, 0, 0], 0), Ok(100));
    assert_eq!(lot.attempt("wall", [0, 0, 1], 1), Ok(100), "it may lean on the crag");
    assert_eq!(lot.attempt("ceiling", [1, 0, 2], 0), Err("occupied"));
}

#[test]
fn the_loader_refuses_a_ring_that_loses_nothing() {
    let rope = |loss| {
        format!(
            r#""occupies": [{{ "at": [[0, 0, 0]] }}], "provides": [{{ "socket": "knot", "at": [[1, 0, 0]] }}],
            "needs": [{{ "socket": "knot", "at": [[-1, 0, 0]], "loss": {loss} }}]"#
        )
    };
    assert!(faults_of(&rope(0)).contains("pieces.rope.needs: can hang on \"rope\" with no loss"));
    assert_eq!(faults_of(&rope(1)), "");
    let hanging = r#""occupies": [{ "at": [[0, 0, 0]] }], "provides": [{ "socket": "edge", "at": [[0, -1, -1]] }],
        "needs": [{ "socket": "edge", "at": [[0, -1, 1]], "loss": 0 }]"#;
    assert!(faults_of(hanging).contains("ring"));
}

#[test]
fn the_loader_names_other_faults_in_a_kind() {
    let misspelt =
        r#""occupies": [{ "at": [[0, 0, 0]] }], "needs": [{ "socket": "egde", "at": [[0, 0, 1]], "loss": 5 }]"#;
    assert!(
        faults_of(misspelt).contains(r#"needs[0].socket: no piece provides the socket "egde" (did you mean "edge"?)"#)
    );
    assert!(faults_of(r#""onGround": true"#).contains("occupies: needs a site"));
    assert!(faults_of(r#""onGround": true, "occupies": [{ "at": [[127, 0, 0]] }]"#).contains("within 7 of 0"));
}

#[test]
fn a_save_under_stricter_rules_loses_nothing() {
    let mut lot = Lot::founded();
    (1..=4).for_each(|x| _ = lot.put("ceiling", [x, 0, 1], 0));
    let pieces = include_str!("../../www/assets/content/pieces.json").replace("\"loss\": 20", "\"loss\": 40");
    let stricter = Lot::with(&[&pieces]);
    let loaded =
        Building::from_bytes(&lot.building.to_bytes(&lot.content), &stricter.content, &stricter.terrain).unwrap();
    assert!(loaded.pieces().map(|piece| piece.stability).eq([100, 60, 20, 0, 0]));
}

#[test]
fn a_damaged_save_is_an_error() {
    let lot = Lot::founded();
    let bytes = lot.building.to_bytes(&lot.content);
    let load = |bytes: &[u8]| Building::from_bytes(bytes, &lot.content, &lot.terrain).map(|building| building.digest());
    for place in 0..bytes.len() {
        assert_eq!(load(&bytes[..place]), Err(ReadError::CutShort));
        let mut altered = bytes.clone();
        altered[place] ^= 2;
        assert!(load(&altered).ok().is_none_or(|digest| digest == lot.building.digest()));
    }
    assert_eq!(load(&[&[2], &bytes[1..]].concat()), Err(ReadError::Newer));
}

#[test]
fn a_copy_is_untouched_by_edits_and_tells_exactly_what_they_changed() {
    let mut lot = Lot::founded();
    (1..=2).for_each(|x| _ = lot.put("ceiling", [x, 0, 1], 0));
    let (copy, pieces) = (lot.building.clone(), lot.pieces());
    assert_eq!(lot.building.changes_since(&copy), []);
    lot.put("pillar", [2, 0, 0], 0);
    let changes = lot.building.changes_since(&copy);
    assert!(
        changes.iter().map(|change| (change.after.unwrap().id.0, change.alters_solids())).eq([(3, false), (4, true)])
    );
    assert!(copy.pieces().eq(pieces));
}

#[test]
fn queries_agree_with_looking_at_every_solid() {
    let lot = Lot::jumbled();
    let solids_of = |piece: Piece| {
        let (form, origin) = (piece.at.form(&lot.content).unwrap(), piece.at.origin(&lot.content));
        form.solids.iter().map(move |(solid, _)| (piece.id, solid.shifted(origin)))
    };
    let all: Vec<_> = lot.building.pieces().flat_map(solids_of).collect();
    for index in 0..400 {
        let centre = IVec3::new(index * 377 % 16_000 - 5000, index * 911 % 18_000 - 9000, index * 160 % 7000);
        let radius = if index == 0 { 400 * CELL } else { index % 20 * 130 };
        let is_near =
            |solid: Aabb| centre.clamp(solid.min, solid.max).as_dvec3().distance(centre.as_dvec3()) <= radius.into();
        let mut near: Vec<_> = all.iter().filter(|(_, solid)| is_near(*solid)).map(|(id, _)| *id).collect();
        near.dedup();
        assert_eq!(lot.building.pieces_in_range(&lot.content, centre, radius), near);

        let (area, mut found) = (Aabb::new(centre - radius, centre + radius + 1), Vec::new());
        lot.building.solids_in(&lot.content, area, |solid| found.push((solid.piece, solid.bounds)));
        found.sort_by_key(|(id, _)| *id);
        assert!(found.iter().eq(all.iter().filter(|(_, solid)| solid.overlaps(area))), "{area:?}");
    }
}

#[test]
fn after_any_removal_stability_equals_a_full_recomputation() {
    let mut lot = Lot::jumbled();
    while let Some(piece) = lot.pieces().get(lot.building.len() * 7 / 19).copied() {
        lot.remove(piece.id);
        let mut afresh = lot.building.clone();
        afresh.recompute_stability(&lot.content, &lot.terrain);
        assert_eq!(afresh.changes_since(&lot.building), []);
        assert!(afresh.pieces().all(|piece| piece.stability > 0));
    }
}
