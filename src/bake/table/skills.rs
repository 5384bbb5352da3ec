//! Reads the names and cast overlays in `Skills.txt`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::Table;
use super::cells::Cells;
use crate::bake::log::Log;
use crate::content::MAX_NUMBER;
use crate::content::overlay::SkillBinding;

#[derive(Clone, Debug)]
pub struct SkillRow {
    pub line: u64,
    pub binding: SkillBinding,
}

/// By skill number. Of rows with one number, the first is kept.
pub fn read(table: &Table, log: &mut Log) -> Option<BTreeMap<u32, SkillRow>> {
    let mut cells = Cells::new(table, log);
    let [name, id, cast_overlay] = ["skill", "Id", "castoverlay"].map(|name| cells.column(name));
    if cells.has_failed() {
        return None;
    }
    let mut skills = BTreeMap::<u32, SkillRow>::new();
    for row in cells.rows(name) {
        // The game numbers skills by position, so modders may leave the column empty.
        let position = table.rows.partition_point(|earlier| earlier.line < row.line) as u32;
        let number = if cells.text(row, id).is_empty() && position > 0 {
            cells.warn(row, format!("this skill has no Id, and takes its position, {position}"));
            position
        } else {
            cells.number(row, id, 0..=MAX_NUMBER)
        };
        let cast_overlay = Some(cells.name(row, cast_overlay)).filter(|overlay| !overlay.is_empty());
        let binding = SkillBinding { name: cells.name(row, name), cast_overlay };
        match skills.entry(number) {
            Entry::Vacant(place) => {
                place.insert(SkillRow { line: row.line, binding });
            }
            Entry::Occupied(first) if !cells.has_failed() => {
                cells.warn(row, format!("skill {number} is also on line {}, which is the one used", first.get().line));
            }
            // A number that could not be read counts as 0, which is no real clash.
            Entry::Occupied(_) => {}
        }
    }
    (!cells.has_failed()).then_some(skills)
}
