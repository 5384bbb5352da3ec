//! Kinds of piece: what each occupies, provides and needs, and what it costs in each tier.

mod catalogue;
mod form;
mod mask;
mod orientation;
mod rings;
mod tier;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use catalogue::Catalogue;
pub(super) use catalogue::check_catalogue;
pub use form::{Form, FormId, Probe, SiteRole, SiteTable};
pub use mask::{Colour, Mask};
pub use orientation::{Orientation, TWISTS};
pub use tier::{MAX_TIERS, Tier, TierDef, TierLook, Tiers};

use super::actor::ActorDef;
use super::item::MAX_SLOTS;
use super::level::Surface;
use super::{Content, Definition, Id, Report};
use crate::math::{Aabb, CELL, IVec3};

/// A piece reaches at most this many cells from its anchor.
pub const MAX_REACH: i32 = 3;
const MAX_SITES: usize = 128;
const MAX_SOLIDS: usize = 64;

/// A kind of piece. Sites are offsets from the anchor cell's centre in half cells, at yaw 0, which faces -y.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PieceDef {
    /// What menus call it.
    pub title: String,
    pub group: Group,
    /// Its place in its group's menu, lowest first.
    #[serde(default)]
    pub order: u16,
    /// It is for dressing stamps. Menus leave it out, and only the host can place it.
    #[serde(default)]
    pub scenery: bool,
    /// Only a game that lists this word in its `recipeBooks` lets players build it.
    pub book: Option<String>,
    #[serde(default)]
    pub occupies: Vec<Slots>,
    #[serde(default)]
    pub provides: Vec<Sockets>,
    /// Any one of them is enough.
    #[serde(default)]
    pub needs: Vec<Needs>,
    /// It has stability 100 where the ground's surface lies in its cell.
    #[serde(default)]
    pub on_ground: bool,
    /// It can be opened, and then blocks nothing.
    #[serde(default)]
    pub door: bool,
    /// Furniture can stand on it.
    #[serde(default)]
    pub bears: bool,
    /// What blocks actors, missiles and sight. Furniture takes its own from its red voxels.
    #[serde(default)]
    pub solids: Vec<SolidDef>,
    /// Makes it furniture: its voxels at 0, 1, 2 and 3 sixteenths of a turn. Quarter turns give the other twelve.
    pub masks: Option<[Mask; TWISTS as usize]>,
    pub light: Option<LightDef>,
    /// Makes it a chest with this many slots.
    #[serde(default)]
    pub storage: u16,
    /// It stands on top of the piece, on its team, and lives and dies with it. That makes a turret or a trap.
    pub actor: Option<Id<ActorDef>>,
    pub tiers: Tiers,
}

/// The light that a piece gives.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LightDef {
    /// Units above the piece's origin.
    pub height: u16,
    /// In subtiles, which are a fifth of a cell.
    pub radius: u8,
    /// Red, green and blue, from 0 to 255.
    pub color: [u8; 3],
}

/// A page of the piece menu. Walls and doors are also what is cut down to show a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Group {
    Foundations,
    Floors,
    Walls,
    Doors,
    Stairs,
    Roofs,
    Supports,
    Furniture,
    Workbenches,
    Defences,
}

/// Sites that no other piece may take.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Slots {
    pub at: Vec<[i8; 3]>,
    /// Without it, all four quarters.
    #[serde(default)]
    pub parts: Vec<Part>,
}

/// A share of a site: a triangular quarter, which turns with the piece, or the insert that a door fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Part {
    Front,
    Right,
    Back,
    Left,
    Insert,
}

/// Sites at which a piece holds others up.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Sockets {
    /// Any word. Pieces link where one provides the word that the other needs.
    pub socket: String,
    pub at: Vec<[i8; 3]>,
}

/// Sites at which a piece can be held up.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Needs {
    pub socket: String,
    pub at: Vec<[i8; 3]>,
    /// The stability lost across the link, from 0 to 99.
    pub loss: u8,
}

/// A box in units from the middle of the anchor cell's bottom. A cell is 1,280 units.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SolidDef {
    pub min: [i16; 3],
    pub max: [i16; 3],
    #[serde(default)]
    pub surface: Surface,
}

impl SolidDef {
    pub fn bounds(&self) -> Aabb {
        Aabb::new(IVec3::from(self.min.map(i32::from)), IVec3::from(self.max.map(i32::from)))
    }
}

impl PieceDef {
    pub fn is_furniture(&self) -> bool {
        self.masks.is_some()
    }

    fn sites(&self) -> impl Iterator<Item = IVec3> {
        let occupied = self.occupies.iter().flat_map(|slots| &slots.at);
        let provided = self.provides.iter().flat_map(|sockets| &sockets.at);
        let needed = self.needs.iter().flat_map(|needs| &needs.at);
        occupied.chain(provided).chain(needed).map(|&at| site(at))
    }

    /// Reports what would make its forms wrong or costly to work out.
    fn check_geometry(&self, report: &Report) {
        match &self.masks {
            Some(masks) => self.check_furniture(masks, report),
            None => self.check_structure(report),
        }
    }

    fn check_furniture(&self, masks: &[Mask], report: &Report) {
        if self.sites().next().is_some() || !self.solids.is_empty() || self.on_ground || self.door {
            report.at("masks").fault("furniture has no sites, solids, door or onGround");
        }
        for (index, mask) in masks.iter().enumerate() {
            mask.check(&report.at("masks").item(index));
        }
    }

    fn check_structure(&self, report: &Report) {
        if self.occupies.iter().all(|slots| slots.at.is_empty()) {
            report.at("occupies").fault("needs a site, or two could stand in one place");
        }
        if !self.on_ground && self.needs.iter().all(|needs| needs.at.is_empty()) {
            report.at("needs").fault("needs a socket or onGround, or it could never stand");
        }
        let furthest = 2 * MAX_REACH + 1;
        if self.sites().count() > MAX_SITES || self.sites().any(|at| at.abs().max_element() > furthest || at.z < -1) {
            report.fault(format!("should have at most {MAX_SITES} sites, within {furthest} of 0 and not below z = -1"));
        }
        report.within("solids", self.solids.len() as i64, 1..=MAX_SOLIDS as i64);
        let reach = MAX_REACH * CELL;
        for (index, solid) in self.solids.iter().enumerate() {
            let Aabb { min, max } = solid.bounds();
            let within = min.min_element() >= -reach && max.max_element() <= reach && min.z >= -Form::OVERHANG;
            if !(within && min.cmplt(max).all()) {
                let floor = Form::OVERHANG;
                let message = format!("min should be below max, both within {reach} of 0, and z at least -{floor}");
                report.at("solids").item(index).fault(message);
            }
        }
    }
}

impl Definition for PieceDef {
    const REFERENCE: &'static str = "@piece";

    fn check(&self, _: &Content, report: Report) {
        self.check_geometry(&report);
        report.within("storage", self.storage, 0..=MAX_SLOTS as i64);
        self.tiers.check(&report.at("tiers"));
        for (index, needs) in self.needs.iter().enumerate() {
            report.at("needs").item(index).within("loss", needs.loss, 0..=99);
        }
    }

    fn derive(content: &mut Content) {
        content.catalogue = Catalogue::new(&content.pieces).into();
    }
}

fn site(at: [i8; 3]) -> IVec3 {
    IVec3::from(at.map(i32::from))
}
