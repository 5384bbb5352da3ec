//! Skills: who asks, whether it can be cast, on whom, and with what effect.

use schemars::JsonSchema;
use serde::Deserialize;

use super::actor::{ActorDef, Pools};
use super::clip::ClipDef;
use super::effect::{self, Effect};
use super::item::Counts;
use super::label::{Key, Tag};
use super::overlay::OverlayDef;
use super::selector::{Condition, Side};
use super::{Content, Definition, Id, MAX_LIST, Report};
use crate::math::{CELL, Points, scale};

/// The most keys in a sequence or chord, and the most presses that an actor remembers.
pub const MAX_COMBINATION: usize = 8;
/// The longest that a press is remembered, in ticks.
pub const MAX_MEMORY: u8 = 100;

/// Something that an actor does, or that happens for it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SkillDef {
    /// What players see it called.
    pub name: Option<String>,
    /// Its row in `Skills.txt`, by which commands and baked overlays can name it.
    pub number: Option<u32>,
    /// Actors that have it without listing it, so that a pack can add to a hero without copying the hero.
    #[serde(default)]
    pub learned_by: Vec<Id<ActorDef>>,
    #[serde(default)]
    pub tags: Vec<Tag>,
    #[serde(default)]
    pub trigger: Trigger,
    #[serde(default)]
    pub gate: Gate,
    #[serde(default)]
    pub aim: AimRule,
    /// Without one, the effects come at once and the actor stays free.
    pub clip: Option<Id<ClipDef>>,
    pub cast_overlay: Option<Id<OverlayDef>>,
    /// Chooses among presses that could all start. It never opens a cancel window.
    #[serde(default)]
    pub priority: i32,
    /// The frame that pays and starts the cooldown: 0, unless the clip leaves that to a `commit` script.
    pub commit: Option<u16>,
    /// What the clip's `apply` does. They start out acting on the caster.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// Who asks for a skill.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Trigger {
    /// A key or a `cast` command.
    Active(Active),
    /// Nobody: it starts whenever it can and the actor is free.
    Auto {
        /// Ticks between tries.
        #[serde(default)]
        every: u16,
    },
    /// A combat event.
    Passive(Passive),
}

impl Default for Trigger {
    fn default() -> Self {
        Self::Active(Active::default())
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Active {
    /// Without one, only a `cast` command or a transition starts it.
    pub key: Option<Key>,
    pub on: Edge,
    /// A sequence: the keys pressed just before, in order.
    pub after: Vec<Key>,
    /// A chord: the keys that are held too, or were just pressed.
    pub with: Vec<Key>,
    /// The most ticks between the presses of a sequence or chord.
    pub within: u8,
}

impl Default for Active {
    fn default() -> Self {
        Self { key: None, on: Edge::Press, after: Vec::new(), with: Vec::new(), within: 6 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Edge {
    Press,
    /// On the press, and again for as long as the key is down.
    Hold,
    Release,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Passive {
    pub event: CombatEvent,
    /// The event's skill and element must have all of these between them.
    #[serde(default)]
    pub filter: Vec<Tag>,
    /// In thousandths.
    #[serde(default = "super::per_mille_whole")]
    pub chance: u16,
    /// Whether it answers what other passives did.
    #[serde(default)]
    pub reactions: bool,
}

/// What a passive can answer. The other party, if any, is the aimed unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum CombatEvent {
    /// The owner's first tick.
    Spawned,
    /// The owner paid for a skill.
    Cast,
    /// The owner hit someone.
    Hit,
    /// Someone hit the owner.
    Struck,
    Killed,
    Died,
}

/// Whether a skill can be cast.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Gate {
    /// Where it can start. By default, on the ground or in the air; a passive, anywhere.
    pub states: Option<Vec<Stance>>,
    pub requires: Vec<Tag>,
    pub forbids: Vec<Tag>,
    pub cooldown: Option<Cooldown>,
    pub cost: Cost,
    pub conditions: Vec<Condition>,
    /// Whether it can be cast during an action, which then goes on, as for a potion. It needs a skill without a clip.
    pub while_busy: bool,
}

/// What a skill takes from its caster. A cost in life never kills.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Cost {
    pub life: Points,
    pub mana: Points,
    pub stamina: Points,
    /// From its bag.
    pub items: Counts,
}

impl Cost {
    pub fn pools(&self) -> Pools {
        Pools { life: self.life, mana: self.mana, stamina: self.stamina }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Stance {
    Ground,
    Air,
    Ladder,
    Wall,
    Mantle,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cooldown {
    /// For one charge to come back.
    pub ticks: u16,
    /// Skills of one group share their cooldown.
    pub group: Option<Tag>,
    #[serde(default = "super::one::<u8>")]
    pub charges: u8,
}

/// On whom or where a skill is cast.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum AimRule {
    #[default]
    #[serde(rename = "self")]
    Caster,
    /// The given target, or else the one nearest to the given point or the caster.
    Unit(Reach),
    Point(Reach),
    Direction {
        #[serde(default)]
        lock: Lock,
        /// Given no point, the caster turns to an enemy this near.
        #[serde(default)]
        assist: u16,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Reach {
    /// From the caster's centre to the point, or to the target's side.
    pub range: u16,
    /// Thousandths of `range` that it gains for each cell that the caster stands above its aim, up to 4.
    #[serde(default)]
    pub high_ground: u16,
    #[serde(default)]
    pub team: Side,
    /// Whether nothing solid may lie between.
    #[serde(default)]
    pub sight: bool,
    #[serde(default)]
    pub lock: Lock,
    #[serde(default)]
    pub if_lost: IfLost,
}

impl Reach {
    /// The most height that adds to a range.
    pub const MAX_RISE: i32 = 4 * CELL;

    /// From so many units above the aim.
    pub fn range_from(self, rise: i32) -> i32 {
        let share = scale(self.high_ground.into(), rise.clamp(0, Self::MAX_RISE), CELL);
        scale(self.range.into(), 1000 + share, 1000).min(u16::MAX.into())
    }
}

/// When the aim stops following its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Lock {
    #[default]
    Start,
    Commit,
}

/// What happens if the target dies or goes before the effect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum IfLost {
    #[default]
    LastPosition,
    Fizzle,
}

impl AimRule {
    pub fn lock(self) -> Lock {
        match self {
            Self::Caster => Lock::Start,
            Self::Unit(Reach { lock, .. }) | Self::Point(Reach { lock, .. }) | Self::Direction { lock, .. } => lock,
        }
    }

    pub fn fizzles(self) -> bool {
        matches!(self, Self::Unit(reach) | Self::Point(reach) if reach.if_lost == IfLost::Fizzle)
    }
}

impl SkillDef {
    pub fn active(&self) -> Option<&Active> {
        if let Trigger::Active(active) = &self.trigger { Some(active) } else { None }
    }

    pub fn passive(&self) -> Option<&Passive> {
        if let Trigger::Passive(passive) = &self.trigger { Some(passive) } else { None }
    }
}

impl Definition for SkillDef {
    const REFERENCE: &'static str = "@skill";
    const OWN_FIELDS: &'static [&'static str] = &["number", "learnedBy"];

    fn check(&self, content: &Content, report: Report) {
        report.at_most("tags", self.tags.len(), MAX_LIST);
        report.at_most("learnedBy", self.learned_by.len(), MAX_LIST);
        effect::check_all(&self.effects, &report.at("effects"));
        self.check_trigger(&report);

        let gate = report.at("gate");
        self.gate.cost.pools().check(&gate.at("cost"));
        self.gate.cost.items.check(&gate.at("cost"), "items");
        gate.at_most("states", self.gate.states.as_ref().map_or(0, Vec::len), MAX_LIST);
        gate.at_most("requires", self.gate.requires.len(), MAX_LIST);
        gate.at_most("forbids", self.gate.forbids.len(), MAX_LIST);
        gate.at_most("conditions", self.gate.conditions.len(), MAX_LIST);
        if self.gate.while_busy && self.clip.is_some() {
            gate.at("whileBusy").fault("is only for a skill without a clip");
        }
        if let Some(cooldown) = self.gate.cooldown {
            gate.at("cooldown").within("charges", cooldown.charges, 1..=255);
        }
        match (self.commit, self.clip.map(|clip| content.clips.get(clip))) {
            (Some(frame), Some(Some(clip))) => report.within("commit", frame, 0..=i64::from(clip.frames) - 1),
            (Some(1..), None) => report.at("commit").fault("needs a clip to count frames in"),
            _ => {}
        }
    }
}

impl SkillDef {
    fn check_trigger(&self, report: &Report) {
        if let Some(active) = self.active() {
            let report = report.at("trigger").at("active");
            report.at_most("after", active.after.len(), MAX_COMBINATION - 1);
            report.at_most("with", active.with.len(), MAX_COMBINATION - 1);
            report.within("within", active.within, 0..=i64::from(MAX_MEMORY) / MAX_COMBINATION as i64);
            if active.key.is_none() && !(active.after.is_empty() && active.with.is_empty()) {
                report.fault("a sequence or chord needs a \"key\" to end it");
            }
        }
        if let Some(passive) = self.passive() {
            report.at("trigger").at("passive").within("chance", passive.chance, 0..=1000);
            report.at("trigger").at("passive").at_most("filter", passive.filter.len(), MAX_LIST);
            if self.clip.is_some() {
                report.at("clip").fault("a passive plays no clip");
            }
        }
    }
}
