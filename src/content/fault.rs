//! What is wrong with content, and where.

use std::cell::RefCell;
use std::fmt;

use serde::Serialize;

/// Reading stops at this many faults, so that a file of nonsense is refused quickly.
pub const MAX_FAULTS: usize = 200;
/// The longest name of a definition, in bytes.
pub const MAX_NAME: usize = 128;
/// The longest description of one, in bytes.
pub const MAX_ABOUT: usize = 1024;

/// One thing wrong with content.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, tsify::Tsify)]
pub struct Fault {
    /// The pack or file.
    pub source: String,
    /// Where in its JSON, such as `skills.fire_ball.effects[0]`. Empty for the file as a whole.
    pub path: String,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let separator = if self.path.is_empty() { "" } else { ": " };
        write!(formatter, "{}: {}{separator}{}", self.source, self.path, self.message)
    }
}

/// A place in a file's JSON, at which faults can be recorded.
#[derive(Clone)]
pub struct Report<'a> {
    faults: &'a RefCell<Vec<Fault>>,
    source: &'a str,
    path: String,
    /// Without this the path stays empty, which saves most of the time that reading takes.
    is_placed: bool,
}

impl<'a> Report<'a> {
    pub fn new(faults: &'a RefCell<Vec<Fault>>, source: &'a str) -> Self {
        Self { faults, source, path: String::new(), is_placed: true }
    }

    /// For where no fault is expected.
    pub(super) fn unplaced(&self) -> Self {
        Self { path: String::new(), is_placed: false, ..*self }
    }

    #[must_use]
    pub fn at(&self, field: &str) -> Self {
        if !self.is_placed {
            return self.unplaced();
        }
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { path: format!("{}{dot}{}", self.path, shortened(field)), ..*self }
    }

    #[must_use]
    pub fn item(&self, index: usize) -> Self {
        if !self.is_placed {
            return self.unplaced();
        }
        Self { path: format!("{}[{index}]", self.path), ..*self }
    }

    pub fn fault(&self, message: impl Into<String>) {
        self.add(Fault { source: self.source.into(), path: self.path.clone(), message: message.into() });
    }

    pub(super) fn add(&self, fault: Fault) {
        let mut faults = self.faults.borrow_mut();
        if faults.len() < MAX_FAULTS && !faults.contains(&fault) {
            faults.push(fault);
        }
    }

    /// Records a fault at `field` unless `value` lies in `range`.
    pub fn within(&self, field: &str, value: impl Into<i64>, range: std::ops::RangeInclusive<i64>) {
        let value = value.into();
        if !range.contains(&value) {
            self.at(field).fault(format!("{value} is not from {} to {}", range.start(), range.end()));
        }
    }

    /// Records a fault at `field` if its list is longer than `most`.
    pub fn at_most(&self, field: &str, count: usize, most: usize) {
        if count > most {
            self.at(field).fault(format!("has {count} entries, and the limit is {most}"));
        }
    }

    /// Records a fault at `field` if its text is longer than `most` bytes.
    pub fn short(&self, field: &str, text: Option<&str>, most: usize) {
        if text.is_some_and(|text| text.len() > most) {
            self.at(field).fault(format!("should have at most {most} bytes"));
        }
    }

    /// The same place, with its faults going to another list.
    pub(super) fn redirected<'b>(&'b self, faults: &'b RefCell<Vec<Fault>>) -> Report<'b> {
        Report { faults, source: self.source, path: self.path.clone(), is_placed: self.is_placed }
    }

    pub(super) fn path(&self) -> &str {
        &self.path
    }

    pub(super) fn is_full(&self) -> bool {
        self.faults.borrow().len() >= MAX_FAULTS
    }
}

/// Says that there is no such `noun`, and offers the nearest known name if one is near.
pub fn unknown<'a>(noun: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name = shortened(name);
    match nearest(name, known) {
        Some(nearest) => format!("no {noun} \"{name}\" (did you mean \"{nearest}\"?)"),
        None => format!("no {noun} \"{name}\""),
    }
}

/// The known name that is fewest edits away, if that is one edit or a third of the letters at most.
pub(super) fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wanted = shortened(name).to_ascii_lowercase();
    let most = (wanted.chars().count() / 3).max(1);
    let distance = |candidate: &str| strsim::osa_distance(&wanted, &shortened(candidate).to_ascii_lowercase());
    let (distance, nearest) = known.into_iter().map(|candidate| (distance(candidate), candidate)).min()?;
    (distance <= most).then_some(nearest)
}

fn shortened(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_NAME)]
}
