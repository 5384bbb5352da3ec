//! Where props stand, and where materials lie.

use super::draft::{Draft, Map, cells, square};
use super::noise::Noise;
use crate::content::level::{GeneratorDef, Site};
use crate::math::{IVec2, length};
use crate::sim::terrain::{Kind, Tile};

/// Props gather in groves, with a few strays between.
pub fn scatter_props(draft: &mut Draft, growth: u8, noise: Noise) {
    for cell in cells() {
        let grove = (noise.smooth(cell, 5, 30) - 20).max(0);
        let has_room = !draft.is_indoors || square(1).all(|step| draft.tiles[cell + step].kind == Kind::Open);
        let is_free = draft.tiles[cell].kind == Kind::Open && !draft.kept[cell] && has_room;
        if is_free && noise.roll(cell, 31, 30_000) < i32::from(growth) * (22 + grove) {
            draft.tiles[cell].kind = Kind::Prop;
        }
    }
}

/// Each has open ground all round it, which the widest body can get to, and is off the roads.
pub fn clusters<'a>(
    draft: &Draft,
    reached: &Map<bool>,
    def: &'a GeneratorDef,
    noise: Noise,
) -> Vec<(&'a String, Site)> {
    let is_fit = |&cell: &IVec2| {
        let ground = Tile::new(Kind::Open, draft.tiles[cell].storey);
        let is_in_the_way = |step| draft.tiles[cell + step].is_steps() || draft.tiles[cell + step].kind == Kind::Bridge;
        reached[cell]
            && length(cell) > super::CLEARING
            && square(1).all(|step| draft.tiles[cell + step] == ground)
            && !square(2).any(is_in_the_way)
            // A stamp's walls stand a little way out of its cells.
            && !square(2).any(|step| draft.stamped[cell + step])
            // A corridor would be stopped up.
            && square(1).filter(|&step| reached[cell + step]).count() > 3
    };
    let (mut spots, mut sites): (Vec<_>, _) = (cells().filter(is_fit).collect(), Vec::new());
    for (turn, cluster) in (0..).zip(&def.clusters) {
        let mut wanted = noise.heading(32).turned(turn * 140).times(cluster.distance.into());
        for _ in 0..cluster.count {
            let Some(&cell) = spots.iter().min_by_key(|spot| spot.distance_squared(wanted)) else { return sites };
            spots.retain(|spot| (spot - cell).abs().max_element() > 1);
            sites.push((&cluster.sites, Site { material: cluster.material, cell: cell.as_i16vec2().into() }));
            wanted = cell;
        }
    }
    sites
}
