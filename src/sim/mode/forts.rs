//! What each level keeps while the heroes are elsewhere, and what a lost level goes back to.

use std::borrow::Cow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::{Denial, MAX_SEATS};
use crate::content::actor::ActorDef;
use crate::content::level::LevelDef;
use crate::content::mode::{MAX_LEVELS, MAX_PLACED};
use crate::content::piece::{Materials, PieceDef};
use crate::content::{Content, Id};
use crate::math::IVec3;
use crate::sim::Terrain;
use crate::sim::building::{Building, Patch, ReadError};
use crate::sim::limits::at_most;
use crate::sim::state::in_world;
use crate::sim::terrain::Plan;
use crate::stored::Format;

const FORMAT: Format = Format { magic: *b"RMFT", version: 2 };
/// Of all the forts that a world has left. It is millions of pieces, and keeps a save well within what can be opened.
const MAX_PACKED_BYTES: usize = 8 << 20;

/// What was built on a level, and what each seat had left over. They go together, so that no piece is ever free.
#[derive(Clone, Debug, Default)]
pub(super) struct Holdings {
    pub building: Building,
    pub materials: Vec<(u8, Materials)>,
}

/// A level as it was left.
#[derive(Default)]
pub(super) struct Visit {
    /// A fort keeps its land, since the generator may change. Nothing where nothing stands.
    pub terrain: Option<Rc<Terrain>>,
    pub holdings: Holdings,
    /// Those summoned in a sandbox, which are a dungeon in the making.
    pub monsters: Vec<(Id<ActorDef>, IVec3)>,
}

#[derive(Serialize, Deserialize)]
struct PackedVisit<'a> {
    terrain: Option<Cow<'a, Plan>>,
    #[serde(with = "serde_bytes")]
    building: Vec<u8>,
    #[serde(deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    materials: Vec<(u8, Materials)>,
    #[serde(deserialize_with = "at_most::<MAX_PLACED, _, _, _>")]
    monsters: Vec<(Id<ActorDef>, IVec3)>,
}

/// A visit is packed once, on leaving, so that saving and loading cost little more after a hundred levels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fort {
    pub level: Id<LevelDef>,
    pub pieces: u32,
    /// The content that `packed` needs, where a save's check of its names can see it.
    kinds: (Vec<Id<PieceDef>>, Vec<Id<ActorDef>>),
    digest: u64,
    #[serde(with = "serde_bytes")]
    packed: Vec<u8>,
}

/// Copies share all of it.
#[derive(Clone, Debug, Default)]
pub struct Forts {
    left: Rc<Vec<Rc<Fort>>>,
    /// This level at its last dawn or arrival, in a mode that can be lost.
    pub(super) checkpoint: Option<Rc<Holdings>>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct StoredForts {
    #[serde(deserialize_with = "at_most::<{ MAX_LEVELS + 1 }, _, _, _>")]
    left: Vec<Rc<Fort>>,
    checkpoint: Option<StoredCheckpoint>,
}

#[derive(Serialize, Deserialize)]
struct StoredCheckpoint {
    /// From the building as it stands, which is mostly the same.
    patch: Patch,
    #[serde(deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    materials: Vec<(u8, Materials)>,
}

impl Holdings {
    fn digest(&self) -> u64 {
        xxh64(&postcard::to_allocvec(&self.materials).expect("materials are plain data"), self.building.pieces_digest())
    }
}

impl Fort {
    pub(super) fn pack(level: Id<LevelDef>, Visit { terrain, holdings, monsters }: Visit, content: &Content) -> Self {
        let stamped = terrain.iter().flat_map(|terrain| terrain.fixtures().pieces());
        let pieces = distinct(holdings.building.pieces().chain(stamped).map(|piece| piece.at.kind));
        let kinds = (pieces, distinct(monsters.iter().map(|&(kind, _)| kind)));
        let outline = (level, terrain.as_ref().map(|terrain| terrain.digest()), &monsters);
        let digest = xxh64(&postcard::to_allocvec(&outline).expect("it is plain data"), holdings.digest());
        let packed = FORMAT.seal(&PackedVisit {
            terrain: terrain.as_ref().map(|terrain| Cow::Borrowed(terrain.plan())),
            building: holdings.building.to_bytes(content),
            materials: holdings.materials,
            monsters,
        });
        Self { level, pieces: holdings.building.len() as u32, kinds, digest, packed }
    }

    /// Nothing if it was forged, since loading does not look inside.
    fn unpack(&self, content: &Content) -> Option<Visit> {
        let (PackedVisit { terrain, building, materials, monsters }, _) = FORMAT.open(&self.packed).ok()?;
        let terrain = terrain.map(|plan| Terrain::restore(content, plan.into_owned())).transpose().ok()?;
        let building = terrain.as_ref().map(|terrain| Building::from_bytes(&building, content, terrain));
        let holdings = Holdings { building: building.transpose().ok()?.unwrap_or_default(), materials };
        let is_sound = monsters.iter().all(|&(kind, at)| content.actors.get(kind).is_some() && in_world(at));
        is_sound.then(|| Visit { terrain: terrain.map(Rc::new), holdings, monsters })
    }
}

impl Forts {
    /// In the order that they were left.
    pub fn left(&self) -> impl Iterator<Item = &Fort> {
        self.left.iter().map(Rc::as_ref)
    }

    pub fn digest(&self) -> u64 {
        let start = self.checkpoint.as_ref().map_or(0, |holdings| holdings.digest());
        self.left().fold(start, |digest, fort| xxh64(&fort.digest.to_le_bytes(), digest))
    }

    /// Keeps the fort that is being left, and takes out the visit to a level, which may be that same one.
    pub(super) fn exchange(
        &mut self,
        leaving: Option<Fort>,
        level: Id<LevelDef>,
        content: &Content,
    ) -> Result<Option<Visit>, Denial> {
        let all = self.left.iter().cloned().chain(leaving.map(Rc::new));
        let (found, left): (Vec<_>, Vec<_>) = all.partition(|fort| fort.level == level);
        if left.len() > MAX_LEVELS || left.iter().map(|fort| fort.packed.len()).sum::<usize>() > MAX_PACKED_BYTES {
            return Err(Denial::TooManyForts);
        }
        let visit = found.last().map(|fort| fort.unpack(content).ok_or(Denial::DamagedFort)).transpose()?;
        self.left = Rc::new(left);
        Ok(visit)
    }

    pub fn stored(&self, standing: &Building, content: &Content) -> StoredForts {
        let checkpoint = self.checkpoint.as_deref().map(|Holdings { building, materials }| StoredCheckpoint {
            patch: building.patch_from(standing, content),
            materials: materials.clone(),
        });
        StoredForts { left: self.left.to_vec(), checkpoint }
    }

    pub fn from_stored(
        StoredForts { left, checkpoint }: StoredForts,
        standing: &Building,
        content: &Content,
        terrain: &Terrain,
    ) -> Result<Self, ReadError> {
        let restore = |StoredCheckpoint { patch, materials }| {
            let mut building = standing.clone();
            building.apply(&patch, content, terrain).map(|()| Rc::new(Holdings { building, materials }))
        };
        Ok(Self { left: Rc::new(left), checkpoint: checkpoint.map(restore).transpose()? })
    }
}

fn distinct<T>(kinds: impl Iterator<Item = Id<T>>) -> Vec<Id<T>> {
    kinds.fold(Vec::new(), |mut seen, kind| {
        if !seen.contains(&kind) {
            seen.push(kind);
        }
        seen
    })
}
