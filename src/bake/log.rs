//! What a bake or an inspection has to say against its input.

use serde::Serialize;

use crate::content::Fault;

/// Work goes on after a fault wherever it can, so that one run lists every case.
#[derive(Clone, Debug, Default, Serialize, tsify::Tsify)]
pub struct Log {
    /// Any of these means that there is no output.
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
    /// Ways past the faults, as sentences.
    pub advice: Vec<String>,
}

impl Log {
    /// The value, or nothing once its fault is recorded.
    pub fn keep<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.fail(fault)).ok()
    }

    pub fn fail(&mut self, fault: Fault) {
        // Neighbouring overlays often share a file.
        if self.faults.last() != Some(&fault) {
            self.faults.push(fault);
        }
    }

    pub fn advise(&mut self, advice: &str) {
        if !self.advice.iter().any(|given| given == advice) {
            self.advice.push(advice.into());
        }
    }

    pub fn has_failed(&self) -> bool {
        !self.faults.is_empty()
    }
}

/// A fault in a file as a whole.
pub fn fault(source: &str, message: impl Into<String>) -> Fault {
    Fault { source: source.into(), path: String::new(), message: message.into() }
}

pub fn fault_on_line(source: &str, line: u64, message: impl Into<String>) -> Fault {
    Fault { path: format!("line {line}"), ..fault(source, message) }
}

/// Text from a file, in quotes and cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(160)];
    format!("\"{shown}{}\"", if shown.len() < text.len() { "..." } else { "" })
}
