//! Reads `Overlay.txt`.

use std::collections::BTreeMap;

use super::cells::{Cells, Column};
use super::{Row, Table};
use crate::bake::files::folded;
use crate::bake::log::{Log, quoted};
use crate::content::MAX_NUMBER;
use crate::content::overlay::OverlayDef;

const MAX_CHOICES: i32 = 32;

#[derive(Clone, Debug)]
pub struct OverlayRow {
    pub line: u64,
    pub name: String,
    /// Under its table's folder of art, without an extension. Nothing for `null`.
    pub filename: Option<String>,
    /// Has no box and no sprites, and the frame count that the table claims.
    pub def: OverlayDef,
    /// The table's `1ofN`. It is more than `def.one_of` holds if the table ends too soon.
    pub choices: usize,
}

/// In table order. Of rows with one name, in any letter case, the first is kept.
pub fn read(table: &Table, log: &mut Log) -> Option<Vec<OverlayRow>> {
    let mut cells = Cells::new(table, log);
    let columns = Columns::find(&mut cells);
    if cells.has_failed() {
        return None;
    }
    let sources = cells.rows(columns.name);
    let rows: Vec<_> = sources.iter().map(|row| columns.read(&mut cells, row)).collect();
    let mut first_rows = BTreeMap::new();
    for row in &rows {
        first_rows.entry(folded(&row.name)).or_insert(row);
    }
    let first_of = |row: &OverlayRow| first_rows[&folded(&row.name)];

    let mut overlays = Vec::new();
    for (index, (row, source)) in rows.iter().zip(sources).enumerate() {
        let first_line = first_of(row).line;
        if first_line != row.line {
            cells.warn(source, format!("{} is also on line {first_line}, which is the one used", quoted(&row.name)));
            continue;
        }
        let choices = rows[index..].iter().take(if row.choices > 1 { row.choices } else { 0 });
        let one_of = choices.map(|choice| first_of(choice).name.clone()).collect();
        overlays.push(OverlayRow { def: OverlayDef { one_of, ..row.def.clone() }, ..row.clone() });
    }
    (!cells.has_failed()).then_some(overlays)
}

struct Columns {
    name: Column,
    filename: Column,
    frames: Column,
    directions: Column,
    choices: Column,
    pre_draw: Column,
    offset: [Column; 2],
    heights: [Column; 4],
    anim_rate: Column,
    trans: Column,
    init_radius: Column,
    radius: Column,
    color: [Column; 3],
}

impl Columns {
    fn find(cells: &mut Cells) -> Self {
        Self {
            name: cells.column("overlay"),
            filename: cells.column("Filename"),
            frames: cells.column("Frames"),
            directions: cells.optional_column("NumDirections"),
            choices: cells.optional_column("1ofN"),
            pre_draw: cells.column("PreDraw"),
            offset: ["Xoffset", "Yoffset"].map(|name| cells.column(name)),
            heights: ["Height1", "Height2", "Height3", "Height4"].map(|name| cells.column(name)),
            anim_rate: cells.column("AnimRate"),
            trans: cells.column("Trans"),
            init_radius: cells.column("InitRadius"),
            radius: cells.column("Radius"),
            color: ["Red", "Green", "Blue"].map(|name| cells.column(name)),
        }
    }

    fn read(&self, cells: &mut Cells, row: &Row) -> OverlayRow {
        let def = OverlayDef {
            frames: cells.number(row, self.frames, 0..=MAX_NUMBER),
            directions: cells.number::<u32>(row, self.directions, 0..=MAX_NUMBER).max(1),
            anim_rate: cells.number(row, self.anim_rate, 0..=u16::MAX.into()),
            trans: cells.number(row, self.trans, 0..=8),
            pre_draw: cells.flag(row, self.pre_draw),
            init_radius: cells.number(row, self.init_radius, 0..=255),
            radius: cells.number(row, self.radius, 0..=255),
            color: self.color.map(|column| cells.number(row, column, 0..=255)),
            offset: self.offset.map(|column| cells.number(row, column, -MAX_NUMBER..=MAX_NUMBER)),
            heights: self.heights.map(|column| cells.number(row, column, -MAX_NUMBER..=MAX_NUMBER)),
            ..OverlayDef::default()
        };
        let filename = cells.text(row, self.filename);
        OverlayRow {
            line: row.line,
            name: cells.name(row, self.name),
            filename: (!filename.eq_ignore_ascii_case("null")).then(|| filename.into()),
            def,
            choices: cells.number(row, self.choices, 0..=MAX_CHOICES),
        }
    }
}
