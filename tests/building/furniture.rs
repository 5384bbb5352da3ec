//! Furniture: red, white and green voxels, at sixteen angles.

use runemason::content::piece::Orientation;
use runemason::math::IVec3;
use runemason::sim::building::{Building, Piece, PieceId, Placement};

use super::lot::{Lot, at};

/// Furniture whose origin is this many voxels from the world's.
fn stood(kind: &str, voxels: [i32; 3]) -> Placement {
    Placement { offset: voxels.map(|voxel| voxel.rem_euclid(8) as u8), ..at(kind, voxels.map(|voxel| voxel >> 3), 0) }
}

/// `awning` is a red post with a white cloth over the voxel beside it, and `post` is two red voxels.
fn with_awning() -> Lot {
    let kind = |layers: &str| {
        let mask = format!(r#"{{ "corner": [0, 0], "layers": {layers} }}"#);
        format!(
            r#"{{ "title": "", "group": "furniture", "masks": [{mask}, {mask}, {mask}, {mask}], "tiers": {{ "wood": {{ "life": 1, "cost": {{}} }} }} }}"#
        )
    };
    let (awning, post) = (kind(r#"["g.", "r.", "rw"]"#), kind(r#"["g", "r", "r"]"#));
    Lot::with(&[&format!(r#"{{ "version": 1, "pieces": {{ "awning": {awning}, "post": {post} }} }}"#)])
}

#[test]
fn white_is_filled_but_not_tested() {
    let (mut lot, awning, post) = (with_awning(), stood("awning", [0, 0, 0]), stood("post", [1, 0, 0]));
    assert_eq!([lot.place(awning), lot.place(post)], [Ok(100), Err("voxel")]);
    lot.remove(PieceId(1));
    assert_eq!([lot.place(post), lot.place(awning)], [Ok(100), Ok(100)]);
    assert_eq!(lot.reloaded().len(), 2, "loading checks nothing again");
    let pasted = Building::default().place_all(
        &lot.content,
        &lot.terrain,
        &[awning, post].map(|at| Piece::new(at, None)),
        &|_| false,
    );
    assert!(pasted.is_ok(), "a paste's own pieces are tested only red to red");
}

#[test]
fn white_that_overlaps_stays_filled_until_both_are_gone() {
    let mut lot = with_awning();
    lot.place(stood("awning", [0, 0, 0])).unwrap();
    lot.place(Placement { yaw: 2, ..stood("awning", [3, 1, 0]) }).unwrap();
    lot.remove(PieceId(1));
    assert_eq!(lot.place(stood("post", [1, 0, 0])), Err("voxel"));
    lot.remove(PieceId(2));
    assert_eq!(lot.place(stood("post", [1, 0, 0])), Ok(100));
}

#[test]
fn walls_and_furniture_keep_out_of_each_other() {
    let mut lot = Lot::founded();
    lot.put("foundation", [1, 0, 0], 0);
    lot.place(stood("table", [8, 4, 8])).unwrap();
    assert_eq!(lot.attempt("wall", [0, 0, 1], 1), Err("voxel"));
    lot.remove(PieceId(3));
    assert_eq!(lot.attempt("wall", [0, 0, 1], 1), Ok(100));
    assert_eq!(lot.place(stood("table", [10, 4, 8])), Err("voxel"));
    assert_eq!(lot.place(stood("table", [12, 4, 8])), Ok(100));
}

#[test]
fn furniture_falls_with_any_of_its_backing_and_takes_what_is_on_it() {
    let mut lot = Lot::founded();
    let ceiling = lot.put("ceiling", [1, 0, 1], 0);
    for at in [stood("table", [8, 4, 8]), stood("candlestick", [7, 4, 11]), stood("stool", [2, 2, 8])] {
        assert_eq!(lot.place(at), Ok(100));
    }
    assert_eq!(lot.place(stood("candlestick", [7, 4, 13])), Err("voxel"), "nothing floats");
    assert_eq!(lot.remove(ceiling), [3, 4]);
    assert_eq!(lot.building.len(), 2);
}

#[test]
fn every_kind_stands_at_sixteen_angles_and_comes_back_when_turned_round() {
    let mut lot = Lot::new();
    let content = lot.content.clone();
    let kinds: Vec<_> = content.pieces.iter().filter(|(_, entry)| entry.def.is_furniture()).collect();
    assert!(kinds.len() >= 10);
    for ((_, entry), angle) in kinds.iter().flat_map(|kind| (0..16).map(move |angle| (kind, angle))) {
        let at = Placement { yaw: angle / 4, twist: angle % 4, ..stood(&entry.name, [-1, 6, 0]) };
        assert_eq!([lot.place(at), lot.place(at)], [Ok(100), Err("voxel")], "{} at {angle}", entry.name);
        lot.remove(lot.pieces()[0].id);
        let quarter = |at: Placement, _| at.turned(&content, Orientation { yaw: 1, mirror: false }, IVec3::ZERO);
        assert_eq!((0..4).fold(at, quarter), at);
    }
}

#[cfg(feature = "bake")]
mod baking {
    use glam::Vec3;
    use runemason::bake::voxel::{VoxelError, masks};
    use runemason::math::Aabb;
    use runemason::scene::building::{BuildingScene, triangles};
    use runemason::scene::mesh::{Bounds, MeshBuilder, Paint};

    use super::*;
    use crate::building::materials::WOOD;

    /// A box's triangles, without the sides that face `open`.
    fn cuboid(min: [f32; 3], max: [f32; 3], open: &[Vec3]) -> Vec<[Vec3; 3]> {
        let mut builder = MeshBuilder::new();
        builder
            .cuboid_sides(Bounds { min: min.into(), max: max.into() }, Paint::default(), |side| !open.contains(&side));
        let mesh = builder.finish();
        mesh.indices
            .as_chunks()
            .0
            .iter()
            .map(|face| face.map(|at: u32| mesh.vertices[at as usize].position.into()))
            .collect()
    }

    #[test]
    fn a_box_on_voxel_lines_is_all_red_even_without_a_bottom() {
        for open in [&[][..], &[Vec3::NEG_Z]] {
            let mask = &masks(&cuboid([-320.0, -160.0, 0.0], [320.0, 160.0, 480.0], open)).unwrap()[0];
            assert_eq!(mask.corner, [-2, -1]);
            assert_eq!(mask.layers, ["gggg gggg", "rrrr rrrr", "rrrr rrrr", "rrrr rrrr"]);
        }
    }

    #[test]
    fn what_is_only_grazed_is_white_and_an_open_box_is_hollow() {
        assert_eq!(masks(&cuboid([0.0; 3], [160.0, 160.0, 170.0], &[])).unwrap()[0].layers, ["g", "r", "w"]);
        let tub = masks(&cuboid([80.0, 80.0, 0.0], [400.0, 400.0, 160.0], &[Vec3::Z, Vec3::NEG_Z])).unwrap();
        assert_eq!(tub[0].layers, ["ggg g.g ggg", "rrr r.r rrr"]);
    }

    #[test]
    fn a_mesh_that_cannot_be_furniture_is_refused() {
        assert_eq!(masks(&[]), Err(VoxelError::NoFoot));
        assert_eq!(masks(&cuboid([0.0, 0.0, 100.0], [300.0; 3], &[])), Err(VoxelError::NoFoot));
        assert_eq!(masks(&cuboid([0.0; 3], [300.0, 300.0, 5.0], &[])), Err(VoxelError::TooThin));
        assert_eq!(masks(&cuboid([0.0; 3], [9000.0; 3], &[])), Err(VoxelError::TooLarge));
        assert_eq!(masks(&[[Vec3::NAN; 3]]), Err(VoxelError::TooLarge));
    }

    #[test]
    fn the_committed_masks_are_those_of_the_meshes() {
        use runemason::content::piece::PieceDef;

        let content = Lot::new().content;
        // A defence or a piece of scenery has one mask for all its tiers' shapes.
        let has_own_masks = |def: &PieceDef| def.is_furniture() && def.actor.is_none() && !def.scenery;
        for (_, entry) in content.pieces.iter().filter(|(_, it)| has_own_masks(&it.def)) {
            let shape = &content.shapes[entry.def.tiers.nearest(WOOD).1.shape.unwrap()];
            let baked = masks(&triangles(shape)).unwrap();
            assert_eq!(baked, entry.def.masks.clone().unwrap(), "{}: voxelise its shape again", entry.name);
        }
    }

    #[test]
    fn the_drawn_mesh_lies_in_its_voxels_at_every_angle_and_mirrored() {
        let (content, mut scene) = (Lot::new().content, BuildingScene::default());
        for (kind, angle, mirror) in
            Aabb::new(IVec3::ZERO, IVec3::new(2, 16, 2)).points().map(|at| (at.x, at.y as u8, at.z == 1))
        {
            let kind = ["anvil", "bed"][kind as usize];
            let at = Placement { yaw: angle / 4, twist: angle % 4, mirror, ..stood(kind, [0; 3]) };
            let form = at.form(&content).unwrap();
            let filled: Vec<_> = form
                .solids
                .iter()
                .map(|(red, _)| red)
                .chain(&form.white)
                .map(|filled| filled.grown(IVec3::splat(4)))
                .collect();
            for vertex in &scene.loose_mesh(&content, &at).unwrap().vertices {
                assert!(filled.iter().any(|filled| filled.contains(Vec3::from(vertex.position).as_ivec3())), "{at:?}");
            }
        }
    }
}
