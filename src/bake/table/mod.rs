//! The game's tables, as the game ships them and as spreadsheets save them again.

mod cells;
pub mod missiles;
pub mod overlays;
pub mod skills;

use csv::StringRecord;

use super::files::{file_name, text};
use super::log::{fault, fault_on_line};
use crate::content::Fault;
use strum::IntoEnumIterator;

const MAX_TABLE_BYTES: usize = 16 << 20;
const MAX_ROWS: usize = 65_536;
const SEPARATORS: [u8; 4] = *b"\t,;|";
/// How far down the header is looked for, in rows with something in them.
const HEADER_SEARCH_ROWS: usize = 20;

/// A table that the baker uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
pub enum Kind {
    #[strum(serialize = "Overlay.txt")]
    Overlays,
    #[strum(serialize = "Skills.txt")]
    Skills,
    #[strum(serialize = "Missiles.txt")]
    Missiles,
}

impl Kind {
    pub fn file_name(self) -> &'static str {
        self.into()
    }

    /// Any two telling columns will do, so that a table with one missing is still known for what it is.
    fn of_header(header: &Row) -> Option<Self> {
        let has = |name: &str| header.cells().any(|cell| is_heading(cell, name));
        let has_two = |names: &[&str]| names.iter().filter(|name| has(name)).count() >= 2;
        if has_two(&["overlay", "Filename", "PreDraw", "InitRadius", "Height1"]) {
            Some(Self::Overlays)
        } else if has_two(&["Missile", "CelFile", "AnimLen", "LoopAnim"]) {
            Some(Self::Missiles)
        } else {
            // States.txt has `skill` and `castoverlay` too.
            (has_two(&["skill", "castoverlay", "charclass"]) && !has("state")).then_some(Self::Skills)
        }
    }
}

pub struct Table {
    pub source: String,
    /// Told by the columns or, failing that, by the file's name.
    pub kind: Option<Kind>,
    pub header: Row,
    /// Without empty rows and `Expansion` dividers.
    pub rows: Vec<Row>,
}

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    record: StringRecord,
}

impl Row {
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.record.iter().map(clean)
    }

    /// Editors drop a row's last cells when they are empty.
    pub fn cell(&self, column: usize) -> &str {
        self.record.get(column).map_or("", clean)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// Resurrected gives its dividers a number.
    fn is_divider(&self) -> bool {
        let is_word = |cell: &str| cell.eq_ignore_ascii_case("Expansion");
        self.filled().any(is_word) && self.filled().filter(|cell| !is_word(cell)).count() <= 1
    }
}

impl Table {
    pub fn read(source: &str, bytes: &[u8]) -> Result<Self, Fault> {
        if bytes.len() > MAX_TABLE_BYTES {
            return Err(fault(source, format!("is over the limit of {} MB for a table", MAX_TABLE_BYTES >> 20)));
        }
        // Old DOS tools end a file with Ctrl-Z. Line numbers count any of the three line endings.
        let text = text(bytes).trim_end_matches('\x1A').replace("\r\n", "\n").replace('\r', "\n");
        if text.contains('\0') {
            return Err(fault(source, "is corrupt, or is not a text table: save it as tab-separated text in UTF-8"));
        }
        let (separator, header) = find_header(&text).ok_or_else(|| fault(source, "is empty: it has no header row"))?;
        let below = rows(&text, separator).filter(|row| row.line > header.line && !row.is_divider());
        let rows: Vec<_> = below.take(MAX_ROWS + 1).collect();
        if rows.len() > MAX_ROWS {
            return Err(fault(source, format!("has more than the limit of {MAX_ROWS} rows")));
        }
        let by_name = Kind::iter().find(|kind| file_name(source).eq_ignore_ascii_case(kind.file_name()));
        let table = Self { source: source.into(), kind: Kind::of_header(&header).or(by_name), header, rows };
        table.check_shape(separator, text.ends_with('\n'))?;
        Ok(table)
    }

    /// Refuses rows whose cells cannot be under the right columns.
    fn check_shape(&self, separator: u8, ends_with_newline: bool) -> Result<(), Fault> {
        let width = self.header.record.len();
        if self.kind.is_none() && (self.header.filled().count() < 2 || self.rows.is_empty()) {
            return Err(fault(&self.source, "is not a table: it has no header with rows under it"));
        }
        for row in &self.rows {
            let fail = |message: &str| Err(fault_on_line(&self.source, row.line, message));
            let swallows_cells = |cell: &str| match cell.matches(char::from(separator)).count() {
                0 => false,
                held => (cell.contains('\n') && held >= width / 2) || (separator == b'\t' && row.record.len() < width),
            };
            if row.record.iter().any(swallows_cells) {
                return fail("a cell opens a quote and does not close it");
            }
            if row.cells().skip(width).any(|cell| !cell.is_empty()) {
                return fail(&format!("has {} cells, but the header has {width}", row.record.len()));
            }
        }
        match self.rows.split_last() {
            Some((last, others))
                if !ends_with_newline
                    && last.record.len() < width
                    && others.iter().all(|row| row.record.len() >= width) =>
            {
                let message = format!("the file is truncated: its last row has {} of {width} cells", last.record.len());
                Err(fault_on_line(&self.source, last.line, message))
            }
            _ => Ok(()),
        }
    }
}

/// The row with a known table's columns or, for other tables, the first that is not much emptier than the rest.
fn find_header(text: &str) -> Option<(u8, Row)> {
    let tops =
        SEPARATORS.map(|separator| (separator, rows(text, separator).take(HEADER_SEARCH_ROWS).collect::<Vec<_>>()));
    let known = tops
        .iter()
        .find_map(|(separator, top)| Some((*separator, top.iter().find(|row| Kind::of_header(row).is_some())?)));
    let widest = |top: &[Row]| top.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let (separator, header) = known.or_else(|| {
        let (separator, top) = tops.iter().min_by_key(|(_, top)| std::cmp::Reverse(widest(top)))?;
        let most = widest(top);
        Some((*separator, top.iter().find(|row| row.filled().count() * 2 > most)?))
    })?;
    Some((separator, header.clone()))
}

/// The rows that have something in them.
fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let reader =
        csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
    // Text in memory, in rows of any length, leaves the reader nothing to fail on.
    let rows = reader.into_records().flatten().map(|record| {
        let (line, start) = record.position().map_or((0, 0), |position| (position.line(), position.byte() as usize));
        // The reader counts a record from the blank lines before it.
        let blank_lines = text.as_bytes()[start..].iter().take_while(|byte| **byte == b'\n').count();
        Row { line: line + blank_lines as u64, record }
    });
    rows.filter(|row| row.filled().next().is_some())
}

/// `Init Radius` and `init_radius` are both `InitRadius`.
fn is_heading(cell: &str, name: &str) -> bool {
    let letters = cell.bytes().filter(|byte| !b" _-".contains(byte));
    letters.map(|byte| byte.to_ascii_lowercase()).eq(name.bytes().map(|byte| byte.to_ascii_lowercase()))
}

/// Padding hides a cell's quotes from the reader, so they come off here.
fn clean(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(cell, str::trim)
}
