//! The commands that only the host gives, which are how rules change the world.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::Id;
use crate::content::MAX_NAME;
use crate::content::item::{Item, LootTableDef};
use crate::content::label::Tag;
use crate::content::level::LevelDef;
use crate::content::skill::SkillDef;
use crate::content::status::{Stat, StatusDef};
use crate::math::{Cells, Points, Share, Spot};
use crate::sim::build_commands::Place;
use crate::sim::building::PieceId;
use crate::sim::{ActorId, Json};

const MAX_EFFECTS_BYTES: usize = 16 << 10;
const MAX_MESSAGE_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum GameOutcome {
    Won,
    Lost,
}

/// A host command's fields, by its type. Lengths are in cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum HostCommand {
    /// Makes items in an actor's bag, in a chest or on the ground. What does not fit falls to the ground.
    Give {
        #[tsify(optional)]
        to: Option<ActorId>,
        #[tsify(optional)]
        piece: Option<PieceId>,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[tsify(type = "string")]
        item: Item,
        #[serde(default = "crate::content::one::<u32>")]
        count: u32,
    },
    /// Takes all of them or none, from an actor or a chest.
    Take {
        #[tsify(optional)]
        from: Option<ActorId>,
        #[tsify(optional)]
        piece: Option<PieceId>,
        #[tsify(type = "string")]
        item: Item,
        #[serde(default = "crate::content::one::<u32>")]
        count: u32,
    },
    RemoveDrop {
        drop: u32,
    },
    /// A blow like any other, so resistances count and a death drops loot.
    Damage {
        target: ActorId,
        #[tsify(type = "number")]
        amount: Points,
        /// Who deals it.
        #[tsify(optional)]
        by: Option<ActorId>,
        #[tsify(type = "string", optional)]
        element: Option<Tag>,
    },
    Heal {
        target: ActorId,
        #[tsify(type = "number")]
        amount: Points,
    },
    /// Runs effects as a pack writes them, as if the actor cast them for nothing.
    RunEffects {
        actor: ActorId,
        #[tsify(type = "readonly (object | string)[]")]
        effects: Json,
        /// They act on it in place of the actor.
        #[tsify(optional)]
        target: Option<ActorId>,
        /// The aimed point.
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
    },
    /// It dies with no killer, loot or experience.
    Kill {
        actor: ActorId,
    },
    Teleport {
        actor: ActorId,
        #[tsify(type = "Position")]
        at: Spot,
    },
    /// Sets what is given, up to the actor's most. Its life stays above 0.
    SetPools {
        actor: ActorId,
        #[tsify(type = "number", optional)]
        life: Option<Points>,
        #[tsify(type = "number", optional)]
        mana: Option<Points>,
        #[tsify(type = "number", optional)]
        stamina: Option<Points>,
    },
    /// Sets the actor's own modifier of a stat or, with `add`, adds to it.
    SetStat {
        actor: ActorId,
        stat: Stat,
        #[serde(default)]
        #[tsify(type = "number")]
        flat: Points,
        #[serde(default)]
        per_mille: i16,
        /// Only for skills or damage with this tag.
        #[tsify(type = "string", optional)]
        tag: Option<Tag>,
        #[serde(default)]
        add: bool,
    },
    /// Sets what is given of the factors on a monster's figures. Its summons take them on.
    SetScale {
        actor: ActorId,
        #[tsify(type = "number", optional)]
        life: Option<Share>,
        #[tsify(type = "number", optional)]
        damage: Option<Share>,
        /// On the damage that it does to pieces.
        #[tsify(type = "number", optional)]
        to_pieces: Option<Share>,
        /// Whether stuns pass it by, and blows that take a share of life take little.
        #[tsify(optional)]
        steadfast: Option<bool>,
    },
    SetTeam {
        actor: ActorId,
        team: u16,
    },
    Teach {
        actor: ActorId,
        #[tsify(type = "string | number")]
        skill: Id<SkillDef>,
        /// With `false`, it forgets a skill that it was taught.
        #[tsify(optional)]
        known: Option<bool>,
    },
    GiveExperience {
        to: ActorId,
        amount: u32,
    },
    /// Sends an actor against a `target` or a `piece`, or to a place, or has it `guard`. With none of them it is left to its brain.
    Order {
        actor: ActorId,
        #[tsify(optional)]
        target: Option<ActorId>,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[serde(default)]
        guard: bool,
        /// It turns to an enemy that is this near and in sight. By default, to none.
        #[serde(default)]
        #[tsify(type = "number")]
        notice: Cells,
        /// How near to the place is near enough. By default, half a cell.
        #[tsify(type = "number", optional)]
        within: Option<Cells>,
        #[serde(default)]
        #[tsify(optional)]
        piece: Option<PieceId>,
    },
    /// Starts a hero afresh, dead or alive.
    Respawn {
        actor: ActorId,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
    },
    /// Keeps dead heroes dead, until it is lifted or the level changes.
    HoldRespawns {
        held: bool,
    },
    /// Goes forward to the next such hour, from 0 to 24.
    SetHour {
        #[tsify(type = "number")]
        hour: Share,
    },
    /// Sets the light, from 0 at night to 1 by day. Without it, the light follows the hour again.
    SetDaylight {
        #[tsify(type = "number", optional)]
        daylight: Option<Share>,
    },
    /// Notes the building, the chests, the drops and what heroes carry.
    Checkpoint {},
    /// Goes to a level, which may be this one. All actors but the heroes go, and each level keeps its fort.
    ChangeLevel {
        #[tsify(type = "string | number")]
        level: Id<LevelDef>,
        /// Whether this level and the heroes' items first go back to the checkpoint.
        #[serde(default)]
        restore: bool,
        /// Whether this level keeps its actors, for as long as the next change of level may come back to it.
        #[serde(default)]
        keep_actors: bool,
    },
    End {
        outcome: GameOutcome,
        #[tsify(optional)]
        team: Option<u16>,
    },
    /// Gives a player a `rejected` event, whose reason is `forbidden`.
    Refuse {
        actor: ActorId,
        message: String,
    },
    /// Makes a hero, present or away, as one who has just joined: it respawns with its starting items, and without its
    /// experience, ranks, stats and taught skills.
    ResetHero {
        actor: ActorId,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
    },
    /// Draws from a table, on to the ground or into a chest.
    DropLoot {
        #[tsify(type = "string")]
        table: Id<LootTableDef>,
        /// How many times.
        #[serde(default = "crate::content::one::<u32>")]
        count: u32,
        #[tsify(type = "Position", optional)]
        at: Option<Spot>,
        #[tsify(optional)]
        piece: Option<PieceId>,
        /// With `at`: the only one who can pick it up, or sees it.
        #[tsify(optional)]
        owner: Option<ActorId>,
    },
    GiveStatus {
        actor: ActorId,
        #[tsify(type = "string")]
        status: Id<StatusDef>,
        /// By default, the status's own.
        #[tsify(optional)]
        ticks: Option<u32>,
    },
    /// Makes a blueprint part of the terrain, on land that is levelled to its storey.
    Stamp {
        blueprint: String,
        cell: [i16; 3],
        #[serde(default)]
        yaw: u8,
        #[serde(default)]
        mirror: bool,
        /// What a game knows it by.
        #[tsify(optional)]
        name: Option<String>,
    },
    /// Places a piece that needs no support, such as a door in a stamped frame.
    Fit {
        #[tsify(type = "Omit<Place, \"actor\" | \"team\">")]
        piece: Place,
        #[tsify(optional)]
        team: Option<u16>,
    },
}

impl HostCommand {
    /// A message that is too long is cut short.
    pub fn refuse(actor: ActorId, message: &str) -> Self {
        Self::Refuse { actor, message: message[..message.floor_char_boundary(MAX_MESSAGE_BYTES)].into() }
    }

    /// The actor that it is for.
    pub fn subject(&self) -> Option<ActorId> {
        match *self {
            Self::Give { to: actor, .. } | Self::Take { from: actor, .. } => actor,
            Self::Damage { target: actor, .. }
            | Self::Heal { target: actor, .. }
            | Self::GiveExperience { to: actor, .. }
            | Self::RunEffects { actor, .. }
            | Self::Kill { actor }
            | Self::Teleport { actor, .. }
            | Self::SetPools { actor, .. }
            | Self::SetStat { actor, .. }
            | Self::SetScale { actor, .. }
            | Self::SetTeam { actor, .. }
            | Self::Teach { actor, .. }
            | Self::Order { actor, .. }
            | Self::Respawn { actor, .. }
            | Self::ResetHero { actor, .. }
            | Self::GiveStatus { actor, .. }
            | Self::Refuse { actor, .. } => Some(actor),
            Self::RemoveDrop { .. }
            | Self::DropLoot { .. }
            | Self::Stamp { .. }
            | Self::Fit { .. }
            | Self::HoldRespawns { .. }
            | Self::SetHour { .. }
            | Self::SetDaylight { .. }
            | Self::Checkpoint {}
            | Self::ChangeLevel { .. }
            | Self::End { .. } => None,
        }
    }

    pub(in crate::sim) fn is_deferred(&self) -> bool {
        matches!(self, Self::Damage { .. } | Self::Heal { .. } | Self::RunEffects { .. })
    }

    pub(in crate::sim) fn malformation(&self) -> Option<&'static str> {
        let count = |given: &[bool]| given.iter().filter(|&&is_given| is_given).count();
        let is_length = |length: &Cells| u16::try_from(length.0).is_ok();
        let (is_sound, rule) = match self {
            Self::Give { to, piece, at, .. } => (
                count(&[to.is_some(), piece.is_some(), at.is_some()]) == 1,
                "needs one of \"to\", \"piece\" and \"at\"",
            ),
            Self::Take { from, piece, .. } => (from.is_some() != piece.is_some(), "needs either \"from\" or \"piece\""),
            Self::Damage { amount, .. } | Self::Heal { amount, .. } => {
                (*amount >= Points::ZERO, "\"amount\" should not be negative")
            }
            Self::RunEffects { effects, .. } => {
                (effects.0.len() <= MAX_EFFECTS_BYTES, "\"effects\" should be at most 16 kB of JSON")
            }
            Self::SetScale { life, damage, to_pieces, .. } => (
                [life, damage, to_pieces].into_iter().flatten().all(|factor| factor.0 >= 0),
                "a factor should not be negative",
            ),
            Self::Order { target, at, guard, piece, .. }
                if count(&[target.is_some(), at.is_some(), piece.is_some(), *guard]) > 1 =>
            {
                (false, "takes only one of \"target\", \"piece\", \"at\" and \"guard\"")
            }
            Self::DropLoot { at, piece, owner, .. } => (
                at.is_some() != piece.is_some() && (owner.is_none() || at.is_some()),
                "needs either \"at\" or \"piece\", and only \"at\" takes an \"owner\"",
            ),
            Self::Stamp { yaw, name, .. } => (
                *yaw <= 3 && name.as_ref().is_none_or(|name| name.len() <= MAX_NAME),
                "\"yaw\" should be from 0 to 3, and \"name\" at most 128 bytes",
            ),
            Self::Fit { piece, .. } => return piece.malformation(),
            Self::Order { notice, within, .. } => {
                (is_length(notice) && within.iter().all(is_length), "\"notice\" and \"within\" should be from 0 to 51")
            }
            Self::SetHour { hour } => ((0..=24_000).contains(&hour.0), "\"hour\" should be from 0 to 24"),
            Self::SetDaylight { daylight } => {
                (daylight.is_none_or(|share| (0..=1000).contains(&share.0)), "\"daylight\" should be from 0 to 1")
            }
            Self::Refuse { message, .. } => {
                (message.len() <= MAX_MESSAGE_BYTES, "\"message\" should have at most 1,024 bytes")
            }
            _ => return None,
        };
        (!is_sound).then_some(rule)
    }
}
