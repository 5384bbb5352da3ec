//! The eight overlays that rise round a caster.

mod fire;
mod ice;
mod lightning;
mod teleport;

use super::Painters;

pub const PAINTERS: Painters = &[
    ("fire_cast_1", fire::column),
    ("fire_cast_2", fire::whirl),
    ("ice_cast_1", ice::swirl),
    ("ice_cast_2", ice::spiral),
    ("ice_cast_3", ice::blizzard),
    ("light_cast_1", lightning::leaping_arcs),
    ("light_cast_2", lightning::rune_pillar),
    ("teleport", teleport::collapse),
];
