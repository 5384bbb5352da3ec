//! All 136 levels, measured from the boxes that stop bodies. It knows nothing of tiles or of the generator's own check.

use std::collections::BTreeSet;

use runemason::content::Id;
use runemason::math::{Aabb, CELL, IVec2, IVec3, VOXEL};
use runemason::sim::Terrain;
use runemason::sim::terrain::Kind;

use crate::support;

const ACTS: [(u8, std::ops::RangeInclusive<u16>); 5] =
    [(1, 1..=39), (2, 40..=74), (3, 75..=102), (4, 103..=108), (5, 109..=136)];

fn shipped() -> Vec<Terrain> {
    let content = support::content(&[]);
    (1..=136).map(|number| Terrain::of(&content, content.level_numbered(number).expect("it is shipped"))).collect()
}

/// The height at which a square three cells wide would rest, less the voxel by which a stamp's wall may stand out.
fn rest(terrain: &Terrain, cell: IVec2) -> i32 {
    let (mut top, middle) = (terrain.ground_at(cell * CELL), cell * CELL + CELL / 2);
    terrain.blocks_in(Aabb::standing(middle.extend(0), 3 * CELL / 2 - VOXEL, 99 * CELL), |block| {
        top = top.max(block.max[2])
    });
    top
}

/// Where that square gets from the heart, if it never rises or drops more in a cell than stairs do.
fn wide_ways(terrain: &Terrain) -> BTreeSet<[i16; 2]> {
    let (mut reached, mut open) = (BTreeSet::from([[0, 0]]), vec![(IVec2::ZERO, rest(terrain, IVec2::ZERO))]);
    while let Some((cell, height)) = open.pop() {
        for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| cell + way) {
            if terrain.contains(next * CELL) && !reached.contains(&next.as_i16vec2().to_array()) {
                let there = rest(terrain, next);
                if (there - height).abs() <= 4 * VOXEL {
                    reached.insert(next.as_i16vec2().into());
                    open.push((next, there));
                }
            }
        }
    }
    reached
}

#[test]
fn a_way_three_cells_wide_leads_from_the_heart_to_every_gate_and_deposit() {
    for terrain in shipped() {
        let (sites, ways, id) = (terrain.sites().expect("it has sites"), wide_ways(&terrain), terrain.id());
        let (gates, deposits) = (sites.groups.list("gates"), sites.groups.list("deposits"));
        assert!(gates.len() >= 2, "{id}");
        for gate in gates.iter().map(|gate| gate.cell) {
            assert!(ways.contains(&gate), "{id}: {gate:?}");
            assert!(gate[0].pow(2) + gate[1].pow(2) >= 28 * 28, "{id}: {gate:?}");
        }
        for site in deposits {
            assert!(ways.contains(&site.cell), "{id}: {:?}", site.cell);
        }
        let count = |item| deposits.iter().filter(|site| site.material == Some(Id::of(item))).count();
        assert_eq!(["wood", "stone", "iron"].map(count), [6, 4, 2], "{id}");
        assert!(ways.iter().flatten().all(|at| at.abs() < 37), "{id} is open to the world's edge");

        let heart = terrain.place_of(sites.heart);
        let clearing = Aabb::standing(heart, 9 * CELL / 2, 99 * CELL);
        terrain.blocks_in(clearing, |block| panic!("{id}: {block:?} stands in the clearing"));
        for cell in Aabb::spanning(IVec3::new(-4, -4, 0), IVec3::new(4, 4, 0)).points() {
            assert_eq!(terrain.floor_at(cell.truncate() * CELL + CELL / 2), heart.z, "{id}");
        }
    }
}

#[test]
fn the_levels_fill_five_acts_and_no_two_are_alike() {
    let levels = shipped();
    let kinds = |terrain: &Terrain| -> Vec<_> {
        let cells = Aabb::spanning(IVec3::new(-30, -30, 0), IVec3::new(30, 30, 0)).points();
        cells.map(|cell| terrain.land().tile(cell.truncate())).map(|tile| (tile.kind, tile.storey)).collect()
    };
    let lands: Vec<_> = levels.iter().map(kinds).collect();
    for (act, numbers) in ACTS {
        let of_act = &levels[usize::from(*numbers.start()) - 1..usize::from(*numbers.end())];
        assert!(of_act.iter().all(|terrain| terrain.level().act == Some(act)));
        let indoors = of_act.iter().filter(|terrain| terrain.level().is_indoors()).count();
        assert!((2..of_act.len() - 1).contains(&indoors), "act {act}");
    }
    for (index, (terrain, land)) in levels.iter().zip(&lands).enumerate() {
        let (level, id) = (terrain.level(), terrain.id());
        let has = |wanted| land.iter().any(|&(kind, _)| kind == wanted);
        let marks: &[_] = if level.is_indoors() { &[Kind::Wall] } else { &[Kind::Crag, Kind::Water] };
        assert!(marks.iter().copied().all(has) && has(Kind::Prop), "{id}");
        for (other, other_land) in levels.iter().zip(&lands).take(index) {
            let ambient = |terrain: &Terrain| terrain.level().look.as_ref().expect("it has a look").ambient;
            assert!(level.name != other.level().name && ambient(terrain) != ambient(other), "{id}");
            let unlike = land.iter().zip(other_land).filter(|(one, another)| one != another).count();
            assert!(unlike > 300, "{id} and {} differ in {unlike} cells", other.id());
        }
    }
}
