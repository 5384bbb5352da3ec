//! Finds a table's columns by name, and reads names and numbers from them.

use std::ops::RangeInclusive;

use super::{Row, Table, is_heading};
use crate::bake::log::{Log, fault_on_line, quoted};
use crate::content::{MAX_FAULTS, MAX_NAME};

#[derive(Clone, Copy)]
pub struct Column {
    name: &'static str,
    index: Option<usize>,
}

/// Reads one table. A faulty cell is logged and reads as nothing, so check [`Cells::has_failed`] at the end.
pub struct Cells<'a> {
    table: &'a Table,
    log: &'a mut Log,
    fault_count: usize,
}

impl<'a> Cells<'a> {
    pub fn new(table: &'a Table, log: &'a mut Log) -> Self {
        Self { table, log, fault_count: 0 }
    }

    pub fn has_failed(&self) -> bool {
        self.fault_count > 0
    }

    /// The rows that define something. Notes and totals, which have one cell or no name, are left out with a warning.
    pub fn rows(&mut self, name: Column) -> Vec<&'a Row> {
        let table = self.table;
        if table.rows.is_empty() {
            self.warn(&table.header, "there are no rows under the header".into());
        }
        let is_definition = |row: &&Row| !self.text(row, name).is_empty() && row.filled().count() > 1;
        let (definitions, notes): (Vec<_>, Vec<_>) = table.rows.iter().partition(is_definition);
        for note in notes {
            self.warn(note, format!("this row is left out: it has no {} name, or nothing else", name.name));
        }
        definitions
    }

    /// Resurrected puts a `*` before the columns that it ignores, so such a column serves if there is no other.
    pub fn optional_column(&mut self, name: &'static str) -> Column {
        let header = &self.table.header;
        let named = |star: &str| -> Vec<_> {
            let is_named = |cell: &str| cell.strip_prefix(star).is_some_and(|rest| is_heading(rest, name));
            header.cells().enumerate().filter(|(_, cell)| is_named(cell)).map(|(index, _)| index).collect()
        };
        let plain = named("");
        if plain.len() > 1 {
            self.fail(header, format!("has {} columns named \"{name}\": keep one", plain.len()));
        }
        Column { name, index: plain.first().or(named("*").first()).copied() }
    }

    pub fn column(&mut self, name: &'static str) -> Column {
        let column = self.optional_column(name);
        if column.index.is_none() {
            self.fail(&self.table.header, format!("the header has no column \"{name}\""));
        }
        column
    }

    pub fn text<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        column.index.map_or("", |index| row.cell(index))
    }

    pub fn name(&mut self, row: &Row, column: Column) -> String {
        let name = self.text(row, column);
        if name.len() > MAX_NAME {
            self.fail(row, format!("{} {} is over the limit of {MAX_NAME} bytes", column.name, quoted(name)));
        } else if name.contains(char::REPLACEMENT_CHARACTER) {
            self.warn(row, format!("{} {} has lost letters: save the table as UTF-8", column.name, quoted(name)));
        }
        name.into()
    }

    /// An empty cell is zero.
    pub fn number<T: TryFrom<i32> + Default>(&mut self, row: &Row, column: Column, range: RangeInclusive<i32>) -> T {
        let text = self.text(row, column);
        let number = whole_number(text).filter(|number| range.contains(number));
        number.and_then(|number| T::try_from(number).ok()).unwrap_or_else(|| {
            let (name, least, most) = (column.name, range.start(), range.end());
            self.fail(row, format!("{name} is {}, and should be a whole number from {least} to {most}", quoted(text)));
            T::default()
        })
    }

    pub fn flag(&mut self, row: &Row, column: Column) -> bool {
        let word = self.text(row, column).to_ascii_lowercase().parse();
        word.unwrap_or_else(|_| self.number::<u8>(row, column, 0..=255) != 0)
    }

    pub fn fail(&mut self, row: &Row, message: String) {
        self.fault_count += 1;
        let message = match self.fault_count {
            ..=MAX_FAULTS => message,
            count if count == MAX_FAULTS + 1 => "has faults from here on too".into(),
            _ => return,
        };
        self.log.fail(fault_on_line(&self.table.source, row.line, message));
    }

    pub fn warn(&mut self, row: &Row, message: String) {
        self.log.warnings.push(fault_on_line(&self.table.source, row.line, message));
    }
}

/// Takes `16`, `16.0`, `16,00` and `1.6E+01`. `1,000` and `1.000` could mean either of two numbers.
fn whole_number(text: &str) -> Option<i32> {
    if text.is_empty() {
        return Some(0);
    }
    let text = text.replace(',', ".").replace('\u{2212}', "-");
    let number: f64 = text.parse().ok()?;
    let may_be_thousands = number != 0.0 && text.ends_with(".000");
    (number.fract() == 0.0 && !may_be_thousands).then_some(number as i32)
}
