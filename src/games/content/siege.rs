//! Days, nights and waves. A wave is bought with threat, and each kind of monster has its price.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Elites, GoalDef, Outings};
use crate::content::actor::ActorDef;
use crate::content::item::{Item, Resource};
use crate::content::{Content, Definition, Id, MAX_LIST, Report};

/// The most monsters in one night's wave.
pub const MAX_WAVE: usize = 400;

/// Shares are in thousandths. A level's number is its place in the mode's list, from 1.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SiegeDef {
    /// It stands at the level's heart, and the waves come for it. Its life grows as their damage does.
    pub runestone: Id<ActorDef>,
    /// The share of its life that comes back at dawn.
    #[schemars(range(max = 1000))]
    pub mend: u16,
    #[schemars(length(min = 1, max = MAX_LIST))]
    pub nights: Vec<Night>,
    /// Ticks between the packs of a wave.
    pub gap: u16,
    /// What is left of a wave perishes after this many ticks with no blow given or taken, unless its boss lives.
    pub patience: u16,
    /// Ticks that dusk and dawn take.
    #[schemars(range(min = 1, max = 1000))]
    pub twilight: u16,
    /// A monster turns from the runestone to a hero who is this many units off, and in sight.
    pub notice: u16,
    /// The share of their damage that a wave's blows do to pieces.
    pub to_pieces: u16,
    /// The first must come from the start.
    #[schemars(length(min = 1, max = MAX_LIST))]
    pub monsters: Vec<Raider>,
    #[serde(default)]
    pub bosses: Vec<Boss>,
    /// What each level after the first adds to a night's threat.
    #[serde(default)]
    pub per_level: u16,
    /// What is added for each level that a hero gains by holding every night before.
    #[serde(default)]
    pub per_hero_level: Growth,
    /// What each player after the first adds.
    #[serde(default)]
    pub per_player: Growth,
    /// Experience for each point of threat that is killed. Every hero gets it all, and more players do not raise it.
    #[serde(default)]
    pub experience: u16,
    /// How many of the first kind of monster lurk by the deposits on the first day.
    #[serde(default)]
    pub lurkers: u8,
    #[serde(default)]
    pub deposits: Vec<DepositDef>,
    /// What the actors of the heroes' pieces gain for each level that a hero gains by holding every night before.
    #[serde(default)]
    pub defences: Growth,
    pub elites: Option<Elites>,
    pub outings: Option<Outings>,
    /// The first that fits a level is its goal.
    #[serde(default)]
    pub goals: Vec<GoalDef>,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Night {
    /// The length of the day before it, in ticks.
    pub day: u32,
    pub threat: u16,
    /// How many of the level's gates it uses.
    #[schemars(range(min = 1))]
    pub gates: u8,
    /// How many packs it comes in. Each is spread over the gates.
    #[schemars(range(min = 1))]
    pub packs: u8,
    /// How many of its monsters are elites.
    #[serde(default)]
    pub elites: u8,
}

/// A kind of monster that waves may have.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Raider {
    pub actor: Id<ActorDef>,
    #[schemars(range(min = 1))]
    pub threat: u8,
    /// How often it is chosen, beside the others.
    #[serde(default = "crate::content::one::<u8>")]
    #[schemars(range(min = 1))]
    pub weight: u8,
    /// The number of its first level, and its first night there. That night is sure to have one.
    #[serde(default = "from_the_start")]
    pub from: [u16; 2],
    /// Whether it goes for the pieces that hold the most up, with its brain's `breach`, before the runestone.
    #[serde(default)]
    pub saps: bool,
}

fn from_the_start() -> [u16; 2] {
    [1, 1]
}

/// It comes with the last night's last pack, and takes half of that night's threat.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// Its level's place among the mode's levels, from 1.
    pub level: u16,
    pub actor: Id<ActorDef>,
    /// Of its kind's, before levels and players add to it.
    #[serde(default = "crate::content::per_mille_whole")]
    pub life: u16,
    pub experience: u16,
}

/// Shares added to a wave's threat, and to its monsters' life and damage.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Growth {
    pub threat: u16,
    pub life: u16,
    pub damage: u16,
}

/// What stands on a level's sites of one material. Any blow gathers from it, and it is whole again at dawn.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DepositDef {
    pub material: Item,
    pub actor: Id<ActorDef>,
    /// What one blow gives.
    pub amount: u16,
    #[schemars(range(min = 1))]
    pub blows: u8,
}

impl DepositDef {
    pub fn resource(&self) -> Resource {
        Resource { item: self.material, amount: self.amount, blows: self.blows }
    }
}

impl SiegeDef {
    /// The night with this number, from 1. Those past the last are like the last.
    pub fn night(&self, number: u16) -> Night {
        self.nights[usize::from(number).clamp(1, self.nights.len()) - 1]
    }

    /// The boss of a night, in the level that `stage` others come before.
    pub fn boss(&self, stage: u16, night: u16) -> Option<&Boss> {
        self.boss_in(stage).filter(|_| usize::from(night) == self.nights.len())
    }

    pub(super) fn boss_in(&self, stage: u16) -> Option<&Boss> {
        self.bosses.iter().find(|boss| boss.level.checked_sub(1) == Some(stage))
    }

    /// The goal of the level that `stage` others come before.
    pub fn goal(&self, stage: u16) -> Option<&GoalDef> {
        self.goals.iter().find(|goal| goal.comes_in(stage + 1)).filter(|_| self.boss_in(stage).is_none())
    }

    /// A night's threat for one player, less its boss. Each night past the last adds half as much as the last has.
    pub fn threat(&self, stage: u16, night: u16) -> u32 {
        let halves = 2 + u64::from(night).saturating_sub(self.nights.len() as u64);
        let share = 1000 + u64::from(stage) * u64::from(self.per_level);
        let threat = (u64::from(self.night(night).threat) * halves).saturating_mul(share) / 2000;
        (threat >> u8::from(self.boss(stage, night).is_some())).min(u16::MAX.into()) as u32
    }

    /// The experience for holding every night of the first `stages` levels.
    pub fn experience_before(&self, stages: u16) -> u32 {
        let of_night = |stage, night| {
            let boss = self.boss(stage, night).map_or(0, |boss| boss.experience.into());
            (self.threat(stage, night) * u32::from(self.experience)).saturating_add(boss)
        };
        let nights = |stage| (1..=self.nights.len() as u16).map(move |night| of_night(stage, night));
        (0..stages).flat_map(nights).fold(0, u32::saturating_add)
    }

    pub fn deposit(&self, material: Item) -> Option<&DepositDef> {
        self.deposits.iter().find(|deposit| deposit.material == material)
    }
}

impl Definition for SiegeDef {
    const REFERENCE: &'static str = "@siege";

    fn check(&self, _: &Content, report: Report) {
        report.at_most("nights", self.nights.len(), MAX_LIST);
        report.at_most("monsters", self.monsters.len(), MAX_LIST);
        report.at_most("bosses", self.bosses.len(), MAX_LIST);
        report.at_most("deposits", self.deposits.len(), MAX_LIST);
        report.within("mend", self.mend, 0..=1000);
        report.at_most("goals", self.goals.len(), MAX_LIST);
        self.outings.iter().for_each(|outings| outings.check(&report.at("outings")));
        for (index, goal) in self.goals.iter().enumerate() {
            report.at("goals").item(index).within("every", goal.every, 1..=u16::MAX.into());
            report.at("goals").item(index).within("ambushes", goal.ambushes, 0..=16);
        }
        if let Some(elites) = &self.elites {
            report.at("elites").at_most("modifiers", elites.modifiers.len(), MAX_LIST);
            report.at("elites").at_most("moreFrom", elites.more_from.len(), 7);
        }
        report.within("twilight", self.twilight, 1..=1000);
        if self.nights.is_empty() {
            report.at("nights").fault("needs at least one");
        }
        if self.monsters.first().is_none_or(|first| first.from != from_the_start()) {
            report.at("monsters").fault("needs a first one, which comes from the start");
        }
        for (index, night) in self.nights.iter().enumerate() {
            report.at("nights").item(index).within("gates", night.gates, 1..=255);
            report.at("nights").item(index).within("packs", night.packs, 1..=255);
        }
        for (index, raider) in self.monsters.iter().enumerate() {
            report.at("monsters").item(index).within("threat", raider.threat, 1..=255);
            report.at("monsters").item(index).within("weight", raider.weight, 1..=255);
        }
        for (index, deposit) in self.deposits.iter().enumerate() {
            report.at("deposits").item(index).within("blows", deposit.blows, 1..=255);
        }
    }
}
