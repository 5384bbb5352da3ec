//! Saves: the whole world, with its terrain and the commands that wait for its next tick.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::StoredError;
use super::envelope::Format;
use super::names::Names;
use crate::content::Content;
use crate::content::level::LevelDef;
use crate::sim::build::Site;
use crate::sim::building::ReadError;
use crate::sim::limits::{MAX_QUEUED_COMMANDS, at_most};
use crate::sim::{Command, State, Terrain, World};

const FORMAT: Format = Format { magic: *b"RMSV", version: 1 };

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    names: Names,
    level: Cow<'a, LevelDef>,
    live: Live<'a>,
    site: Vec<u8>,
}

/// The part that refers to content by id.
#[derive(Serialize, Deserialize)]
struct Live<'a> {
    state: Cow<'a, State>,
    #[serde(deserialize_with = "at_most::<MAX_QUEUED_COMMANDS, _, _, _>")]
    queue: Cow<'a, [Command]>,
}

pub fn is_save(bytes: &[u8]) -> bool {
    bytes.starts_with(&FORMAT.magic)
}

pub fn save(world: &World) -> Vec<u8> {
    let live = Live { state: Cow::Borrowed(world.state()), queue: Cow::Borrowed(world.queue()) };
    let (names, site) = (Names::of(&live, world.content()), world.site().to_bytes(world.content()));
    FORMAT.seal(&Save { names, level: Cow::Borrowed(world.terrain().level()), live, site })
}

pub fn load(bytes: &[u8], content: Rc<Content>) -> Result<World, StoredError> {
    let Save { names, level, live, site } = FORMAT.open(bytes)?;
    names.check(&live, &content)?;
    let well_formed = live.queue.iter().all(|it| it.malformation().is_none());
    if !(well_formed && live.state.is_sound() && content.faults_in("", &*level).is_empty()) {
        return Err(StoredError::Altered);
    }
    let terrain = Terrain::new(level.into_owned());
    let site = Site::from_bytes(&site, &content, &terrain).map_err(|error| match error {
        ReadError::CutShort | ReadError::Altered => StoredError::Altered,
        other => StoredError::MissingContent(other.to_string()),
    })?;
    Ok(World::from_parts(content, terrain, site, live.state.into_owned(), live.queue.into_owned()))
}
