//! Saves: the whole world, with its terrain and the commands that wait for its next tick.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::StoredError;
use super::envelope::Format;
use super::names::Names;
use crate::content::Content;
use crate::sim::build::Site;
use crate::sim::building::ReadError;
use crate::sim::limits::{MAX_QUEUED_COMMANDS, at_most};
use crate::sim::terrain::Plan;
use crate::sim::{Command, State, Terrain, World};

const FORMAT: Format = Format { magic: *b"RMSV", version: 1 };

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    names: Names,
    terrain: Cow<'a, Plan>,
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
    FORMAT.seal(&Save { names, terrain: Cow::Borrowed(world.terrain().plan()), live, site })
}

pub fn load(bytes: &[u8], content: Rc<Content>) -> Result<World, StoredError> {
    let Save { names, terrain, live, site } = FORMAT.open(bytes)?;
    names.check(&live, &content)?;
    let well_formed = live.queue.iter().all(|it| it.malformation().is_none());
    if !(well_formed && live.state.is_sound()) {
        return Err(StoredError::Altered);
    }
    let stored = |error| match error {
        ReadError::CutShort | ReadError::Altered => StoredError::Altered,
        other => StoredError::MissingContent(other.to_string()),
    };
    let terrain = Terrain::restore(&content, terrain.into_owned()).map_err(stored)?;
    let site = Site::from_bytes(&site, &content, &terrain).map_err(stored)?;
    Ok(World::from_parts(content, terrain, site, live.state.into_owned(), live.queue.into_owned()))
}
