//! What each level keeps while the heroes are elsewhere, and what this one can go back to.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use crate::content::game::MAX_LEVELS;
use crate::content::item::{AffixDef, Item};
use crate::content::piece::PieceDef;
use crate::content::{Content, Id};
use crate::sim::building::{Building, Patch, ReadError};
use crate::sim::items::{Goods, Inventory};
use crate::sim::limits::at_most;
use crate::sim::seats::MAX_SEATS;
use crate::sim::terrain::Plan;
use crate::sim::{ActorId, Denial, Terrain};
use crate::stored::Format;

const FORMAT: Format = Format { magic: *b"RMFT", version: 2 };
/// Of all the forts that a world has left. It is millions of pieces, and keeps a save well within what can be opened.
const MAX_PACKED_BYTES: usize = 8 << 20;

/// What stands and lies on a level.
#[derive(Clone, Debug, Default)]
pub(super) struct Holdings {
    pub building: Building,
    pub goods: Goods,
}

#[derive(Debug)]
pub(super) struct Checkpoint {
    pub holdings: Holdings,
    pub inventories: Vec<(ActorId, Inventory)>,
    digest: u64,
}

#[derive(Serialize, Deserialize)]
struct Packed<'a> {
    /// A fort keeps its land, since the generator may change.
    terrain: Cow<'a, Plan>,
    #[serde(with = "serde_bytes")]
    building: Vec<u8>,
    goods: Cow<'a, Goods>,
}

/// A level as it was left. It is packed once, on leaving, so that saving and loading cost little more after a hundred levels.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fort {
    pub level: String,
    pub pieces: u32,
    needs: Needs,
    digest: u64,
    #[serde(with = "serde_bytes")]
    packed: Vec<u8>,
}

/// The content that a packed fort refers to, where a save's check of its names can see it.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Needs {
    pieces: Vec<Id<PieceDef>>,
    items: Vec<Item>,
    affixes: Vec<Id<AffixDef>>,
}

/// Copies share all of it.
#[derive(Clone, Debug, Default)]
pub struct Forts {
    left: Rc<Vec<Rc<Fort>>>,
    pub(super) checkpoint: Option<Rc<Checkpoint>>,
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
    goods: Goods,
    #[serde(deserialize_with = "at_most::<MAX_SEATS, _, _, _>")]
    inventories: Vec<(ActorId, Inventory)>,
}

impl Holdings {
    fn digest(&self, rest: &impl Serialize) -> u64 {
        xxh64(&postcard::to_allocvec(&(&self.goods, rest)).expect("it is plain data"), self.building.pieces_digest())
    }
}

impl Checkpoint {
    pub fn new(holdings: Holdings, inventories: Vec<(ActorId, Inventory)>) -> Self {
        Self { digest: holdings.digest(&inventories), holdings, inventories }
    }
}

impl Fort {
    /// Nothing where nothing stands, lies or is planned, unless actors wait there.
    pub(super) fn pack(terrain: &Terrain, holdings: &Holdings, has_actors: bool, content: &Content) -> Option<Self> {
        let Holdings { building, goods } = holdings;
        let planned = goods.plans.iter().flat_map(|plan| &plan.pieces).map(|place| place.kind);
        (has_actors || !building.is_empty() || goods.stacks().next().is_some() || !goods.plans.is_empty()).then(|| {
            Self {
                level: terrain.id().into(),
                pieces: building.len() as u32,
                needs: Needs {
                    pieces: distinct(
                        &mut building
                            .pieces()
                            .chain(terrain.fixtures().pieces())
                            .map(|piece| piece.at.kind)
                            .chain(planned),
                    ),
                    items: distinct(&mut goods.stacks().map(|stack| stack.item)),
                    affixes: distinct(&mut goods.stacks().flat_map(|stack| &stack.affixes).map(|affix| affix.kind)),
                },
                digest: holdings.digest(&terrain.digest()),
                packed: FORMAT.seal(&Packed {
                    terrain: Cow::Borrowed(terrain.plan()),
                    building: building.to_bytes(content),
                    goods: Cow::Borrowed(goods),
                }),
            }
        })
    }

    /// Nothing if it was forged, since loading does not look inside.
    fn unpack(&self, content: &Content) -> Option<(Terrain, Holdings)> {
        let (Packed { terrain, building, goods }, _) = FORMAT.open(&self.packed).ok()?;
        let terrain = Terrain::restore(content, terrain.into_owned()).ok()?;
        let building = Building::from_bytes(&building, content, &terrain).ok()?;
        let mut planned = goods.plans.iter().flat_map(|plan| &plan.pieces);
        (goods.is_sound()
            && planned.all(|place| content.pieces.get(place.kind).is_some())
            && goods.stacks().all(|stack| stack.is_in(content)))
        .then(|| (terrain, Holdings { building, goods: goods.into_owned() }))
    }
}

impl Forts {
    /// In the order that they were left.
    pub fn left(&self) -> impl Iterator<Item = &Fort> {
        self.left.iter().map(Rc::as_ref)
    }

    pub fn digest(&self) -> u64 {
        let start = self.checkpoint.as_ref().map_or(0, |checkpoint| checkpoint.digest);
        self.left().fold(start, |digest, fort| xxh64(&fort.digest.to_le_bytes(), digest))
    }

    /// Keeps the fort that is being left, and takes out that of another level.
    pub(super) fn exchange(
        &mut self,
        leaving: Option<Fort>,
        level: &str,
        content: &Content,
    ) -> Result<Option<(Terrain, Holdings)>, Denial> {
        let all = self.left.iter().cloned().chain(leaving.map(Rc::new));
        let (found, left): (Vec<_>, Vec<_>) = all.partition(|fort| fort.level == level);
        if left.len() > MAX_LEVELS || left.iter().map(|fort| fort.packed.len()).sum::<usize>() > MAX_PACKED_BYTES {
            return Err(Denial::TooManyForts);
        }
        let found = found.last().map(|fort| fort.unpack(content).ok_or(Denial::DamagedFort)).transpose()?;
        self.left = Rc::new(left);
        Ok(found)
    }

    pub fn stored(&self, standing: &Building, content: &Content) -> StoredForts {
        let checkpoint = self.checkpoint.as_deref().map(|Checkpoint { holdings, inventories, .. }| StoredCheckpoint {
            patch: holdings.building.patch_from(standing, content),
            goods: holdings.goods.clone(),
            inventories: inventories.clone(),
        });
        StoredForts { left: self.left.to_vec(), checkpoint }
    }

    pub fn from_stored(
        StoredForts { left, checkpoint }: StoredForts,
        standing: &Building,
        content: &Content,
        terrain: &Terrain,
    ) -> Result<Self, ReadError> {
        let restore = |StoredCheckpoint { patch, goods, inventories }| {
            let mut building = standing.clone();
            building.apply(&patch, content, terrain)?;
            building.recompute_stability(content, terrain);
            goods
                .is_sound()
                .then(|| Rc::new(Checkpoint::new(Holdings { building, goods }, inventories)))
                .ok_or(ReadError::Altered)
        };
        Ok(Self { left: Rc::new(left), checkpoint: checkpoint.map(restore).transpose()? })
    }
}

fn distinct<T>(kinds: &mut dyn Iterator<Item = Id<T>>) -> Vec<Id<T>> {
    let mut seen = BTreeSet::new();
    kinds.filter(|kind| seen.insert(kind.bits())).collect()
}
