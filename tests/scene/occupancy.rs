//! The voxels that stop light, against the solids that stop actors.

use std::collections::BTreeSet;

use glam::Vec3;
use runemason::math::{Aabb, IVec3};
use runemason::scene::draws::Light;
use runemason::scene::occupancy::{CHUNK, Occupancy, SLOTS};
use serde_json::json;

use super::Dice;
use crate::building::game::Game;

type Voxels = BTreeSet<[i32; 3]>;

fn lamp(cells: [f32; 3]) -> Light {
    Light { at: Vec3::from(cells) * 1280.0, radius: 5.0 * 1280.0, color: Vec3::ONE }
}

/// Those that are set within four cells of a point on the ground, read as the shader reads them.
fn found(occupancy: &Occupancy, middle: IVec3) -> Voxels {
    let chunks: Vec<_> = occupancy.chunks().filter_map(|(corner, chunk)| Some((corner, chunk?))).collect();
    let is_set = |voxel: &IVec3| {
        let (in_grid, within) = (voxel.rem_euclid(CHUNK * SLOTS), voxel.rem_euclid(CHUNK));
        let byte = ((within.z / 8 * CHUNK.y + within.y) * CHUNK.x + within.x) as usize;
        chunks.iter().any(|(corner, chunk)| *corner == in_grid - within && chunk.bytes[byte] >> (within.z % 8) & 1 == 1)
    };
    let area = Aabb::new(IVec3::new(-32, -32, 0), IVec3::new(32, 32, 40)).shifted(middle * 8);
    area.points().filter(is_set).map(Into::into).collect()
}

/// For each solid of a structure, the voxels whose middles it holds, and those that it reaches into.
fn model(game: &Game) -> Vec<(Voxels, Voxels)> {
    let (content, building, mut solids) = (game.0.content(), game.0.site().building(), Vec::new());
    for piece in building.pieces().filter(|piece| !piece.open && !content.pieces[piece.at.kind].is_furniture()) {
        building.solids_in(content, piece.at.bounds(content), |solid| {
            solids.extend((solid.piece == piece.id).then_some(solid.bounds));
        });
    }
    let voxels = |solid: Aabb, reach: i32| {
        let near = Aabb::spanning(solid.min / 160 - 2, solid.max / 160 + 2).points();
        let cube = |voxel: IVec3| {
            let middle = voxel * 160 + IVec3::Z * 80;
            Aabb::new(middle - reach, middle + reach)
        };
        near.filter(|&voxel| solid.overlaps(cube(voxel))).map(Into::into).collect()
    };
    // The foot of a stair may lie under the ground.
    solids.into_iter().filter(|solid| solid.max.z > 0).map(|solid| (voxels(solid, 0), voxels(solid, 80))).collect()
}

#[test]
fn they_follow_the_solids_of_a_jumble_through_its_edits_wherever_it_stands() {
    let (mut game, mut occupancy, mut dice) = (Game::new(), Occupancy::default(), Dice::new(1));
    let kinds: Vec<_> = game.0.content().pieces.names().map(str::to_owned).collect();
    // Each is where four chunks meet, and the second takes the slots of the first.
    for middle in [IVec3::ZERO, IVec3::new(-64, 64, 0)] {
        for round in 0..3 {
            for _ in 0..400 {
                let cell = middle + IVec3::from([4, 4, 3].map(|count| dice.below(count) as i32)) - IVec3::new(2, 2, 0);
                let (kind, yaw, mirror) = (&kinds[dice.below(kinds.len())], dice.below(4), dice.below(2) == 0);
                game.send(json!({ "type": "place", "kind": kind, "cell": cell, "yaw": yaw, "mirror": mirror }));
            }
            for piece in game.pieces() {
                game.send(json!({ "type": if dice.below(8) == 0 { "remove" } else { "door" }, "piece": piece.id }));
            }
            occupancy.prepare(&game.0, &mut vec![lamp((middle.as_vec3() + Vec3::Z * 2.0).into())]);

            let (found, model) = (found(&occupancy, middle), model(&game));
            assert!(model.len() > 40, "only {} solids", model.len());
            for (held, reached) in &model {
                assert!(held.is_subset(&found), "round {round}: {:?} let light by", held.difference(&found).next());
                assert!(!reached.is_disjoint(&found), "round {round}: a thin solid at {:?} is lost", reached.first());
            }
            let reached: Voxels = model.into_iter().flat_map(|(_, reached)| reached).collect();
            assert_eq!(found.difference(&reached).next(), None, "round {round}: it is in the open");
        }
        for piece in game.pieces() {
            game.send(json!({ "type": "remove", "piece": piece.id }));
        }
    }
}

#[test]
fn a_light_in_a_wall_comes_out_on_the_nearer_side_and_a_buried_one_is_dropped() {
    let mut game = Game::new();
    for cell in Aabb::new(IVec3::new(-1, -1, 0), IVec3::new(2, 2, 1)).points() {
        game.build(None, "foundation", cell.into(), 0);
    }
    game.build(None, "wall", [0, 0, 1], 0);
    let places = [[0.5, 0.03, 1.5], [0.5, -0.03, 1.5], [0.5, 0.5, 0.4], [0.5, 0.5, 1.5], [30.0, 0.0, 0.5]];
    let (mut occupancy, mut lights) = (Occupancy::default(), places.map(lamp).to_vec());
    occupancy.prepare(&game.0, &mut lights);
    let [front, back, free, far] = lights[..] else { panic!("{lights:?}") };
    assert!((80.0..240.0).contains(&front.at.y) && (-240.0..-80.0).contains(&back.at.y), "{lights:?}");
    assert_eq!([free, far], [places[3], places[4]].map(lamp));
    assert_eq!(occupancy.near_solids, [true, true, true, false]);
}
