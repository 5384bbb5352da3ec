//! Saves: the whole world, with its terrain and the commands that wait for its next tick.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::names::Names;
use super::version1::Retired;
use crate::content::Content;
use crate::games::{Play, World};
use crate::sim::build_commands::{Site, StoredSite};
use crate::sim::building::ReadError;
use crate::sim::limits::{MAX_QUEUED_COMMANDS, at_most};
use crate::sim::terrain::Plan;
use crate::sim::travel::{Forts, StoredForts};
use crate::sim::{self, Command, RouteSearch, State, Terrain};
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
    #[serde(default)]
    play: Option<Cow<'a, Play>>,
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
    let live = Live {
        state: Cow::Borrowed(world.state()),
        queue: Cow::Borrowed(world.queue()),
        forts,
        route_search,
        play: world.play().map(Cow::Borrowed),
    };
    let (names, terrain) = (Names::of(&live, content), Cow::Borrowed(world.terrain().plan()));
    FORMAT.seal(&Save { names, terrain, live, site: site.stored(content) })
}

pub fn load(bytes: &[u8], content: Rc<Content>) -> Result<World, StoredError> {
    let (Save { names, terrain, mut live, site }, version) = FORMAT.open(bytes)?;
    let retired: Option<Retired> = (version == 1).then(|| FORMAT.open_part(bytes)).transpose()?;
    names.check(&(&live, &retired), &content)?;
    if let Some(retired) = &retired {
        live.play = retired.migrate_state(live.state.to_mut(), &content).map(Cow::Owned);
    }
    let well_formed = live.queue.iter().all(|it| it.malformation().is_none());
    if !(well_formed && live.state.is_sound() && live.play.as_deref().is_none_or(Play::is_sound)) {
        return Err(StoredError::Altered);
    }
    let terrain = Terrain::restore(&content, terrain.into_owned())?;
    let site = Site::from_stored(site, &content, &terrain)?;
    let forts = Forts::from_stored(live.forts, site.building(), &content, &terrain)?;
    let engine =
        sim::World::from_parts(content, terrain, site, forts, live.state.into_owned(), live.queue.into_owned());
    let mut world = World::from_parts(engine, live.play.map(Cow::into_owned));
    let search = live.route_search.map(|search| search.into_owned().restored().ok_or(StoredError::Altered));
    world.resume_route_search(search.transpose()?);
    retired.into_iter().for_each(|retired| retired.migrate_world(&mut world));
    Ok(world)
}
