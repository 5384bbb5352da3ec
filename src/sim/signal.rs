//! Signals: messages between a page and its rules. The engine only passes them on.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use tsify::Tsify;

use super::ActorId;
use crate::content::MAX_NAME;

const MAX_DATA_BYTES: usize = 4096;

/// JSON that is kept as its text, so that it comes out exactly as it went in.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(transparent)]
pub struct Json(pub String);

/// The fields of the command, and of its event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Signal {
    pub name: String,
    /// The hero of the player who sends it.
    #[tsify(optional)]
    pub actor: Option<ActorId>,
    /// In a room, only this hero's player and the sender get the event.
    #[tsify(optional)]
    pub to: Option<ActorId>,
    #[tsify(type = "any", optional)]
    pub data: Option<Json>,
}

impl Json {
    pub fn is_well_formed(&self) -> bool {
        serde_json::from_str::<&RawValue>(&self.0).is_ok()
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serde_json::from_str::<&RawValue>(&self.0).ok().serialize(serializer)
        } else {
            serializer.serialize_str(&self.0)
        }
    }
}

impl Signal {
    pub(super) fn malformation(&self) -> Option<&'static str> {
        if !(1..=MAX_NAME).contains(&self.name.len()) {
            Some("\"name\" should have 1 to 128 bytes")
        } else {
            let is_bad = |data: &Json| data.0.len() > MAX_DATA_BYTES || !data.is_well_formed();
            self.data.as_ref().is_some_and(is_bad).then_some("\"data\" should be at most 4,096 bytes of JSON")
        }
    }
}
