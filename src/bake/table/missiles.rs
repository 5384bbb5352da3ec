//! Reads the art that `Missiles.txt` names, as overlays.

use std::collections::BTreeMap;

use super::Table;
use super::cells::Cells;
use super::overlays::OverlayRow;
use crate::bake::files::folded;
use crate::bake::log::{Log, quoted};
use crate::content::overlay::OverlayDef;
use crate::content::{MAX_NAME, MAX_NUMBER};

/// It sets their names apart from those of `Overlay.txt`, which has some of the same.
pub const PREFIX: &str = "missile:";
/// An overlay's `trans` for each of this table's: opaque, additive and multiplied.
const BLENDS: [u8; 3] = [5, 3, 4];

/// In table order. Of rows with one name, in any letter case, the first is kept.
pub fn read(table: &Table, log: &mut Log) -> Option<Vec<OverlayRow>> {
    let mut cells = Cells::new(table, log);
    let [name, filename, frames, rate, trans, light] =
        ["Missile", "CelFile", "AnimLen", "AnimSpeed", "Trans", "Light"].map(|name| cells.column(name));
    let color = ["Red", "Green", "Blue"].map(|name| cells.column(name));
    let offset = ["xoffset", "yoffset", "zoffset"].map(|name| cells.optional_column(name));
    let directions = cells.optional_column("NumDirections");
    if cells.has_failed() {
        return None;
    }
    let (mut missiles, mut lines) = (Vec::new(), BTreeMap::new());
    for row in cells.rows(name) {
        let own_name = cells.name(row, name);
        let first_line = *lines.entry(folded(&own_name)).or_insert(row.line);
        if first_line != row.line {
            cells.warn(row, format!("{} is also on line {first_line}, which is the one used", quoted(&own_name)));
            continue;
        }
        let most = MAX_NAME - PREFIX.len();
        if (most + 1..=MAX_NAME).contains(&own_name.len()) {
            cells.fail(row, format!("Missile {} is over the limit of {most} bytes", quoted(&own_name)));
        }
        let [x, y, z]: [i32; 3] = offset.map(|column| cells.number(row, column, i16::MIN.into()..=i16::MAX.into()));
        let radius = cells.number(row, light, 0..=255);
        let def = OverlayDef {
            frames: cells.number(row, frames, 0..=MAX_NUMBER),
            directions: cells.number::<u32>(row, directions, 0..=MAX_NUMBER).max(1),
            anim_rate: cells.number(row, rate, 0..=u16::MAX.into()),
            trans: BLENDS[cells.number::<usize>(row, trans, 0..=2)],
            init_radius: radius,
            radius,
            color: color.map(|column| cells.number(row, column, 0..=255)),
            offset: [x, y + z],
            ..OverlayDef::default()
        };
        let filename = Some(cells.text(row, filename)).filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case("null"));
        let (name, filename) = (format!("{PREFIX}{own_name}"), filename.map(Into::into));
        missiles.push(OverlayRow { line: row.line, name, filename, def, choices: 0 });
    }
    (!cells.has_failed()).then_some(missiles)
}
