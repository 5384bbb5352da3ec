//! Generates land. A layout sketches it, roads are cut outward, and a draft that cannot be crossed is thrown away.

mod draft;
mod furnish;
mod indoors;
mod noise;
mod outdoors;
mod roads;

use self::draft::Draft;
use self::noise::Noise;
use super::terrain::{Kind, Land, Tile};
use crate::content::Pairs;
use crate::content::level::{GeneratorDef, LAND_EXTENT, Layout, Site, Sites};
use crate::math::{Aabb, IVec2};

/// Most levels take one or two drafts.
const MAX_DRAFTS: u32 = 24;
/// The ground is level and clear this many cells round the heart.
const CLEARING: i32 = 6;
/// The largest square in the clearing runs this many cells each way.
const KEEP: i32 = 4;

/// `plots` are the cells that stamps will stand in.
pub(super) fn generate(layout: Layout, seed: u16, growth: u8, def: &GeneratorDef, plots: &[Aabb]) -> (Land, Sites) {
    let mut attempt = 0;
    loop {
        let noise = Noise::new(u32::from(seed) << 16 | (layout as u32) << 8 | attempt);
        let mut draft =
            if layout.is_indoors() { indoors::sketch(layout, noise) } else { outdoors::sketch(layout, noise) };
        level_plots(&mut draft, plots, noise);
        let ends = roads::cut(&mut draft, plots, noise);
        furnish::scatter_props(&mut draft, growth, noise);
        draft.close_pockets(if layout.is_indoors() { Kind::Wall } else { Kind::Crag });
        let wide = draft.reach(1);
        let clustered = furnish::clusters(&draft, &wide, def, noise);
        // A stamp's plot, or the road up to it, may have cut into the clearing.
        let is_level = draft::square(KEEP).all(|cell| draft.tiles[cell].storey == draft.tiles[IVec2::ZERO].storey);
        let is_whole =
            is_level && ends.len() >= 2 && ends.iter().all(|&end| wide[end]) && clustered.len() == def.site_count();
        attempt += 1;
        // Only stamps that wall the heart in use up every draft, and then the last is as good as any.
        if is_whole || attempt == MAX_DRAFTS {
            let at_ends = def.road_ends.iter().flat_map(|name| {
                ends.iter().map(move |end| (name, Site { cell: end.as_i16vec2().into(), material: None }))
            });
            return (
                Land::new(LAND_EXTENT, draft.tiles.into_vec()),
                Sites { heart: [0, 0], groups: grouped(at_ends.chain(clustered)) },
            );
        }
    }
}

fn grouped<'a>(sites: impl Iterator<Item = (&'a String, Site)>) -> Pairs<String, Vec<Site>> {
    let mut groups: Vec<(String, Vec<Site>)> = Vec::new();
    for (name, site) in sites {
        match groups.iter_mut().find(|(other, _)| other == name) {
            Some((_, group)) => group.push(site),
            None => groups.push((name.clone(), vec![site])),
        }
    }
    Pairs(groups)
}

/// Levels the heart's clearing, and the ground under and round each stamp.
fn level_plots(draft: &mut Draft, plots: &[Aabb], noise: Noise) {
    let heart = Tile::new(Kind::Open, draft.tiles[IVec2::ZERO].storey);
    for cell in draft::cells() {
        let reach = 16 * CLEARING + 22 + noise.smooth(cell, 4, 40) / 20;
        let is_near = |plot: &&Aabb| plot.grown([2, 2, 0].into()).contains(cell.extend(plot.min.z));
        if let Some(plot) = plots.iter().find(is_near) {
            draft.tiles[cell] = Tile::new(Kind::Open, plot.min.z.clamp(0, 4) as u8);
            draft.kept[cell] = true;
        } else if (cell * 16).length_squared() <= reach * reach {
            (draft.tiles[cell], draft.kept[cell]) = (heart, true);
        }
        draft.stamped[cell] = plots.iter().any(|plot| plot.contains(cell.extend(plot.min.z)));
    }
}
