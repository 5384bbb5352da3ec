//! The building's meshes: what is merged, what is left out, and what is rebuilt.

use std::rc::Rc;

use glam::Vec3;
use runemason::math::{CELL, IVec3, Points};
use runemason::scene::building::{BuildingScene, Viewpoint, plain_mesh, stability_color};
use runemason::scene::draws::Draws;
use runemason::scene::mesh::{Mesh, Vertex};
use runemason::sim::building::{Piece, PieceId, Placement};

use super::lot::{Lot, at};
use super::materials::{IRON, STONE, WOOD};

fn frame(scene: &mut BuildingScene, lot: &Lot, viewpoint: Viewpoint, ticks: f64) -> Draws {
    let mut draws = Draws::default();
    scene.draw(&lot.content, &lot.terrain, &lot.building, viewpoint, ticks, &mut draws);
    draws
}

fn fresh(lot: &Lot, viewpoint: Viewpoint) -> Draws {
    frame(&mut BuildingScene::default(), lot, viewpoint, 0.0)
}

fn meshes(draws: &Draws) -> impl Iterator<Item = &Rc<Mesh>> {
    draws.meshes.iter().map(|draw| &draw.mesh)
}

fn points(draws: &Draws) -> Vec<Vec3> {
    meshes(draws).flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position.into()).collect()
}

/// Two rooms of one cell, one above the other, and a hero in the lower.
fn tower() -> (Lot, Viewpoint) {
    let mut lot = Lot::founded();
    for z in 1..=2 {
        (0..4).for_each(|yaw| _ = lot.put("wall", [0, 0, z], yaw));
        lot.put("ceiling", [0, 0, z + 1], 0);
    }
    (lot, Viewpoint { hero: Some(IVec3::new(640, 640, CELL)), ..Viewpoint::default() })
}

#[test]
fn every_look_fits_its_solids_and_the_tiers_differ() {
    let content = Lot::new().content;
    for (_, entry) in content.pieces.iter() {
        let mut colors = Vec::new();
        for tier in [WOOD, STONE, IRON].into_iter().filter(|&tier| entry.def.tiers.get(tier).is_some()) {
            let at = Placement { tier, mirror: true, ..at(&entry.name, [0, 0, 0], 1) };
            let look = plain_mesh(&content, &Piece::new(at, None));
            let solid = at.form(&content).unwrap().bounds;
            let apart =
                (look.bounds.min - solid.min.as_vec3()).abs().max((look.bounds.max - solid.max.as_vec3()).abs());
            assert!(apart.max_element() < 420.0, "{} in {tier:?} is {apart} from its solids", entry.name);
            let paint: Vec<_> = look.vertices.iter().map(|vertex| vertex.color).collect();
            assert!(!colors.contains(&paint), "{}", entry.name);
            colors.push(paint);
        }
        let is_locked = entry.def.door && colors.len() == 1;
        assert!(entry.def.is_furniture() || is_locked || colors.len() == 3, "{}", entry.name);
    }
}

#[test]
fn faces_between_foundations_are_left_out_until_one_goes() {
    let mut lot = Lot::new();
    for (x, y) in (14..17).flat_map(|x| (0..3).map(move |y| (x, y))) {
        lot.put("foundation", [x, y, 0], (x + y) as u8 % 4);
    }
    let is_an_inner_side = |vertex: &&Vertex| {
        let point = Vec3::from(vertex.position);
        let from_middle = (point.truncate() / 1280.0 - glam::Vec2::new(15.5, 1.5)).abs().max_element();
        vertex.normal[2] > -100 && point.z < 1100.0 && from_middle < 1.0
    };
    let inner_sides = |draws: &Draws| meshes(draws).flat_map(|mesh| &mesh.vertices).filter(is_an_inner_side).count();
    let mut scene = BuildingScene::default();
    assert_eq!(inner_sides(&frame(&mut scene, &lot, Viewpoint::default(), 0.0)), 0);
    lot.remove(PieceId(5));
    let after = frame(&mut scene, &lot, Viewpoint::default(), 1.0);
    assert!(inner_sides(&after) > 0);
    assert_eq!(
        points(&after),
        points(&fresh(&lot, Viewpoint::default())),
        "the neighbour in the next mesh is rebuilt too"
    );
}

#[test]
fn an_edit_rebuilds_its_own_mesh_and_an_idle_frame_none() {
    let mut lot = Lot::founded();
    lot.put("foundation", [40, 4, 0], 0);
    let mut scene = BuildingScene::default();
    frame(&mut scene, &lot, Viewpoint::default(), 0.0);
    frame(&mut scene, &lot, Viewpoint::default(), 1.0);
    assert_eq!(scene.rebuilt(), 2);
    lot.put("foundation", [41, 4, 0], 0);
    assert_eq!(frame(&mut scene, &lot, Viewpoint::default(), 2.0).meshes.len(), 2);
    assert_eq!(scene.rebuilt(), 3);
}

#[test]
fn under_cover_upper_storeys_hide_and_near_walls_are_cut_down() {
    let (lot, inside) = tower();
    let mut scene = BuildingScene::default();
    for (quarter_turns, cut_yaws) in [(0, [1, 2]), (1, [0, 1]), (2, [0, 3]), (3, [2, 3])] {
        let draws = frame(&mut scene, &lot, Viewpoint { quarter_turns, ..inside }, 0.0);
        assert!(points(&draws).iter().all(|point| point.z < 2560.0));
        let cut = lot.pieces().into_iter().filter(|piece| piece.at.cell.z == 1 && scene.hides(piece));
        assert!(cut.map(|piece| piece.at.yaw).eq(cut_yaws));
    }
    let near_corner = |point: &&Vec3| point.x > 1000.0 && point.y > 1000.0 && point.z > 1700.0;
    assert_eq!(points(&frame(&mut scene, &lot, inside, 0.0)).iter().filter(near_corner).count(), 0);
    let outside = Viewpoint { hero: Some(IVec3::new(2000, 640, 0)), ..inside };
    assert_eq!(points(&frame(&mut scene, &lot, outside, 0.0)), points(&fresh(&lot, Viewpoint::default())));
}

#[test]
fn what_is_hidden_or_cut_down_still_casts_its_shadow_as_it_is_edited() {
    let (mut lot, inside) = tower();
    let mut scene = BuildingScene::default();
    let casts = |draws: &Draws, [x, y, z]: [f32; 3]| {
        let is_beyond = |vertex: &Vertex| Vec3::from(vertex.position).cmpgt(Vec3::new(x, y, z)).all();
        draws.casters.iter().any(|mesh| mesh.bounds.min.z < z && mesh.vertices.iter().any(is_beyond))
    };
    let (near_corner, on_the_roof) = ([1000.0, 1000.0, 1700.0], [-200.0, -200.0, 4500.0]);
    let draws = frame(&mut scene, &lot, inside, 0.0);
    assert!(casts(&draws, near_corner) && !casts(&draws, on_the_roof));
    lot.put("wall", [0, 0, 3], 0);
    assert!(casts(&frame(&mut scene, &lot, inside, 1.0), on_the_roof));
}

#[test]
fn every_look_covers_as_much_from_each_side_as_from_the_opposite_one() {
    let (content, mut scene) = (Lot::new().content, BuildingScene::default());
    let mut open = Vec::new();
    for (_, entry) in content.pieces.iter() {
        for tier in [WOOD, STONE, IRON].into_iter().filter(|&tier| entry.def.tiers.get(tier).is_some()) {
            let look = scene.loose_mesh(&content, &Placement { tier, ..at(&entry.name, [0, 0, 0], 0) }).unwrap();
            // Over a closed surface, the faces' areas toward any side cancel those away from it.
            let (mut net, mut all) = (Vec3::ZERO, Vec3::ZERO);
            for corners in look.indices.chunks(3) {
                let [a, b, c] = [0, 1, 2].map(|at| Vec3::from(look.vertices[corners[at] as usize].position));
                let area = (b - a).cross(c - a);
                (net, all) = (net + area, all + area.abs());
            }
            if net.abs().cmpgt(all * 0.02).any() {
                open.push(format!("{} in {tier:?}: {}", entry.name, net / all));
            }
        }
    }
    assert_eq!(open, [""; 0]);
}

#[test]
fn the_stability_view_follows_changes_in_stability() {
    let mut lot = Lot::founded();
    (1..=2).for_each(|x| _ = lot.put("ceiling", [x, 0, 1], 0));
    let (mut scene, viewpoint) =
        (BuildingScene::default(), Viewpoint { shows_stability: true, ..Viewpoint::default() });
    let has = |draws: &Draws, stability| {
        meshes(draws).flat_map(|mesh| &mesh.vertices).any(|vertex| vertex.color == stability_color(stability))
    };
    assert!(!has(&frame(&mut scene, &lot, Viewpoint::default(), 0.0), 60));
    assert!(has(&frame(&mut scene, &lot, viewpoint, 0.0), 60));
    lot.put("pillar", [2, 0, 0], 0);
    assert!(!has(&frame(&mut scene, &lot, viewpoint, 0.0), 60));
}

#[test]
fn damage_darkens_a_piece() {
    let (mut lot, mut scene) = (Lot::founded(), BuildingScene::default());
    let red = |draws: Draws| draws.meshes[0].mesh.vertices[0].color[0];
    let whole = red(frame(&mut scene, &lot, Viewpoint::default(), 0.0));
    lot.building.damage(&lot.content, &lot.terrain, PieceId(1), Points::whole(300)).unwrap();
    assert!(red(frame(&mut scene, &lot, Viewpoint::default(), 0.0)) < whole);
}

#[test]
fn a_collapse_falls_as_debris_and_then_is_gone() {
    let (mut lot, mut scene) = (tower().0, BuildingScene::default());
    frame(&mut scene, &lot, Viewpoint::default(), 0.0);
    lot.remove(PieceId(1));
    let mut debris = |ticks| {
        frame(&mut scene, &lot, Viewpoint::default(), ticks)
            .figure_batches
            .iter()
            .map(|batch| batch.count)
            .sum::<usize>()
    };
    assert_eq!(debris(1.0), 11);
    assert!((1..11).contains(&debris(22.0)), "the lowest land first");
    assert_eq!(debris(60.0), 0);
}
