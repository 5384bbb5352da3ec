//! Saves: the whole world, with its terrain and the commands that wait for its next tick.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::names::Names;
use crate::content::Content;
use crate::sim::build_commands::{Site, StoredSite};
use crate::sim::building::ReadError;
use crate::sim::limits::{MAX_QUEUED_COMMANDS, at_most};
use crate::sim::mode::{Forts, StoredForts};
use crate::sim::terrain::Plan;
use crate::sim::{Command, RouteSearch, State, Terrain, World};
use crate::stored::{Format, StoredError};

const FORMAT: Format = Format { magic: *b"RMSV", version: 2 };

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    names: Names,
    terrain: Cow<'a, Plan>,
    live: Live<'a>,
    site: StoredSite,
}

/// The part that refers to content by id.
#[derive(Serialize, Deserialize)]
struct Live<'a> {
    state: Cow<'a, State>,
    #[serde(deserialize_with = "at_most::<MAX_QUEUED_COMMANDS, _, _, _>")]
    queue: Cow<'a, [Command]>,
    #[serde(default)]
    forts: StoredForts,
    #[serde(default)]
    route_search: Option<Cow<'a, RouteSearch>>,
}

impl From<ReadError> for StoredError {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::CutShort | ReadError::Altered => Self::Altered,
            other => Self::MissingContent(other.to_string()),
        }
    }
}

pub fn is_save(bytes: &[u8]) -> bool {
    bytes.starts_with(&FORMAT.magic)
}

pub fn save(world: &World) -> Vec<u8> {
    let (content, site) = (world.content(), world.site());
    let forts = world.forts().stored(site.building(), content);
    let route_search = world.route_search().map(Cow::Borrowed);
    let live = Live { state: Cow::Borrowed(world.state()), queue: Cow::Borrowed(world.queue()), forts, route_search };
    let (names, terrain) = (Names::of(&live, content), Cow::Borrowed(world.terrain().plan()));
    FORMAT.seal(&Save { names, terrain, live, site: site.stored(content) })
}

pub fn load(bytes: &[u8], content: Rc<Content>) -> Result<World, StoredError> {
    let (Save { names, terrain, live, site }, version) = FORMAT.open(bytes)?;
    names.check(&live, &content)?;
    let well_formed = live.queue.iter().all(|it| it.malformation().is_none());
    if !(well_formed && live.state.is_sound()) {
        return Err(StoredError::Altered);
    }
    let terrain = Terrain::restore(&content, terrain.into_owned())?;
    let site = Site::from_stored(site, &content, &terrain)?;
    let forts = Forts::from_stored(live.forts, site.building(), &content, &terrain)?;
    let mut world = World::from_parts(content, terrain, site, forts, live.state.into_owned(), live.queue.into_owned());
    let search = live.route_search.map(|search| search.into_owned().restored().ok_or(StoredError::Altered));
    world.resume_route_search(search.transpose()?);
    migrate(&mut world, version);
    Ok(world)
}

/// One step for each version whose data needs more than defaults for its new fields.
fn migrate(world: &mut World, version: u16) {
    if version < 2 {
        world.infer_builders();
        world.infer_mode_records();
    }
}
