//! Failures as they cross into JavaScript, where the shell turns them into named errors.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use crate::content::Fault;
use crate::sim::LimitReached;
use crate::sync::StoredError;

#[derive(Serialize, Tsify)]
#[serde(tag = "failure", rename_all = "camelCase")]
pub enum Failure {
    /// A bad option or argument.
    Argument {
        message: String,
    },
    Command {
        message: String,
    },
    Content {
        message: String,
        faults: Vec<Fault>,
    },
    Limit {
        message: String,
    },
    Save {
        message: String,
        code: &'static str,
    },
}

impl Failure {
    pub fn argument(name: &str, message: impl std::fmt::Display) -> Self {
        Self::Argument { message: format!("{name}: {message}") }
    }
}

impl From<Vec<Fault>> for Failure {
    fn from(faults: Vec<Fault>) -> Self {
        let lines: String = faults.iter().map(|fault| format!("\n  {fault}")).collect();
        Self::Content { message: format!("The content was refused:{lines}"), faults }
    }
}

impl From<LimitReached> for Failure {
    fn from(limit: LimitReached) -> Self {
        Self::Limit { message: format!("Refused, since {limit}.") }
    }
}

impl From<StoredError> for Failure {
    fn from(error: StoredError) -> Self {
        Self::Save { message: format!("The save {error}."), code: error.code() }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        super::to_js(&failure)
    }
}
