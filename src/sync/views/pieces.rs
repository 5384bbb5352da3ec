//! Pieces, kinds and blueprints as the outside sees them, with content by name.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::items::{Amounts, amounts, materials};
use crate::content::piece::{Group, PieceDef, TierDef};
use crate::content::{Content, Entry};
use crate::math::Sorting;
use crate::sim::build_commands::BuildPlan;
use crate::sim::building::{Blueprint, Piece, PieceId, Placement};
use crate::sim::{ActorId, World};

/// A piece at a place, in the fields that `place` takes.
#[derive(Serialize, Tsify)]
pub struct PlacementInfo<'a> {
    kind: &'a str,
    cell: [i32; 3],
    yaw: u8,
    mirror: bool,
    #[tsify(type = "Tier")]
    tier: &'a str,
    /// Furniture only.
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<[u8; 3]>,
    /// Furniture only.
    #[serde(skip_serializing_if = "Option::is_none")]
    twist: Option<u8>,
}

#[derive(Serialize, Tsify)]
pub struct PieceInfo<'a> {
    id: PieceId,
    #[serde(flatten)]
    at: PlacementInfo<'a>,
    hp: f64,
    stability: u8,
    /// Doors, hatches and gates only.
    #[serde(skip_serializing_if = "Option::is_none")]
    open: Option<bool>,
    /// The team that built it. The host's pieces have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<u16>,
    /// The seat of the player who built it.
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<u8>,
    /// What a chest holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Record<string, number>")]
    contents: Option<Amounts<'a>>,
    /// The actor that lives and dies with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    actor: Option<ActorId>,
}

/// A kind of piece, for menus.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct KindInfo<'a> {
    kind: &'a str,
    title: &'a str,
    group: Group,
    furniture: bool,
    /// Whether players can build it in this game.
    offered: bool,
    door: bool,
    /// A chest's number of slots, and otherwise 0.
    storage: u16,
    /// The kind of actor that stands on it.
    actor: Option<&'a str>,
    /// Those that it comes in, lowest first.
    tiers: Vec<TierInfo<'a>>,
}

#[derive(Serialize, Tsify)]
pub struct TierInfo<'a> {
    #[tsify(type = "Tier")]
    tier: &'a str,
    /// What players see it called.
    name: &'a str,
    color: [u8; 3],
    life: f64,
    #[tsify(type = "Materials")]
    cost: Amounts<'a>,
}

#[derive(Serialize, Tsify)]
pub struct BlueprintInfo<'a> {
    /// Its box, in cells.
    size: [i32; 3],
    #[tsify(type = "Materials")]
    materials: Amounts<'a>,
    /// How many there are of each kind.
    #[tsify(type = "Record<string, number>")]
    kinds: BTreeMap<&'a str, u32>,
    /// Their cells are from the low corner of the box.
    pieces: Vec<PlacementInfo<'a>>,
}

impl<'a> PlacementInfo<'a> {
    pub fn new(content: &'a Content, at: &Placement) -> Self {
        let Placement { kind, cell, yaw, mirror, tier, offset, twist } = *at;
        let (offset, twist) = content.pieces[kind].is_furniture().then_some((offset, twist)).unzip();
        let tier = content.tiers.name(content.pieces[kind].tiers.nearest(tier).0);
        Self { kind: content.pieces.name(kind), cell: cell.into(), yaw, mirror, tier, offset, twist }
    }
}

impl<'a> PieceInfo<'a> {
    pub fn new(world: &'a World, piece: &Piece) -> Self {
        let (content, state) = (&**world.content(), world.state());
        let (def, held) = (&content.pieces[piece.at.kind], state.goods.chest(piece.id).map(|chest| chest.bag.counts()));
        Self {
            contents: (def.storage > 0 || held.is_some()).then(|| amounts(content, &held.unwrap_or_default())),
            actor: def
                .actor
                .and_then(|_| state.actors.iter().find(|actor| actor.piece == Some(piece.id)))
                .map(|actor| actor.id),
            ..Self::alone(content, piece)
        }
    }

    /// Only what the building knows of it.
    pub fn alone(content: &'a Content, piece: &Piece) -> Self {
        Self {
            id: piece.id,
            at: PlacementInfo::new(content, &piece.at),
            hp: piece.hp(content).to_number(),
            stability: piece.stability,
            open: content.pieces[piece.at.kind].door.then_some(piece.open),
            team: piece.owner,
            seat: piece.seat,
            contents: None,
            actor: None,
        }
    }
}

impl<'a> KindInfo<'a> {
    /// Every kind, in the order of the menus.
    pub fn all(world: &'a World) -> Vec<Self> {
        let content = world.content();
        let mut entries: Vec<_> = content.pieces.iter().map(|(_, entry)| entry).filter(|it| !it.def.scenery).collect();
        entries.order_by(|entry| (entry.def.group, entry.def.order, &entry.name));
        let describe = |entry: &'a Entry<PieceDef>| {
            let def = &entry.def;
            let in_tier = |(id, it): (_, &TierDef)| {
                let (look, tier) = (&content.tiers[id], content.tiers.name(id));
                TierInfo {
                    tier,
                    name: look.name.as_deref().unwrap_or(tier),
                    color: look.paint(),
                    life: it.life.to_number(),
                    cost: materials(content, &it.cost),
                }
            };
            let tiers = def.tiers.iter().map(in_tier).collect();
            Self {
                kind: &entry.name,
                title: &def.title,
                group: def.group,
                furniture: def.is_furniture(),
                offered: world.state().has_book(content, def.book.as_ref()),
                door: def.door,
                storage: def.storage,
                actor: def.actor.map(|kind| content.actors.name(kind)),
                tiers,
            }
        };
        entries.into_iter().map(describe).collect()
    }
}

impl<'a> BlueprintInfo<'a> {
    pub fn new(content: &'a Content, blueprint: &Blueprint) -> Self {
        let pieces: Vec<_> = blueprint.pieces.iter().map(|at| PlacementInfo::new(content, at)).collect();
        let mut kinds = BTreeMap::new();
        for piece in &pieces {
            *kinds.entry(piece.kind).or_default() += 1;
        }
        Self { size: blueprint.size.into(), materials: materials(content, &blueprint.cost(content)), kinds, pieces }
    }
}

/// A blueprint that is being built as its materials come.
#[derive(Serialize, Tsify)]
pub struct BuildPlanInfo<'a> {
    /// Its builder.
    actor: ActorId,
    /// How many are left to build.
    pieces: usize,
    /// What those cost.
    #[tsify(type = "Materials")]
    materials: Amounts<'a>,
}

impl<'a> BuildPlanInfo<'a> {
    pub fn new(content: &'a Content, plan: &BuildPlan) -> Self {
        Self { actor: plan.builder, pieces: plan.pieces.len(), materials: materials(content, &plan.cost(content)) }
    }
}
