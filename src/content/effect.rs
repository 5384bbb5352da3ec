//! Effects: everything that a skill, missile, area or status can do.

use schemars::JsonSchema;
use serde::Deserialize;

use super::actor::{ActorDef, Pools};
use super::label::Tag;
use super::missile::{AreaDef, MissileDef};
use super::overlay::OverlayDef;
use super::selector::{Condition, Place, Selector};
use super::skill::SkillDef;
use super::status::StatusDef;
use super::{Id, MAX_LIST, MAX_NAME, MAX_SPEED, Report};
use crate::math::Points;

const MAX_NESTING: usize = 8;

/// One thing done to the subject or at the place in hand. `select` changes the subject and `spread` the place.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Effect {
    /// Runs effects on each actor that the selector finds.
    Select {
        selector: Selector,
        effects: Vec<Effect>,
    },
    Spread(Spread),
    If {
        condition: Option<Condition>,
        /// In thousandths.
        #[serde(default = "super::per_mille_whole")]
        chance: u16,
        #[serde(default)]
        then: Vec<Effect>,
        #[serde(default, rename = "else")]
        otherwise: Vec<Effect>,
    },
    Damage(Damage),
    Heal(Pools),
    Status {
        status: Id<StatusDef>,
        /// In place of the status's own length.
        ticks: Option<u32>,
    },
    /// Ends the statuses with this tag.
    Dispel(Tag),
    /// Forces the subject's stagger clip, unless it has armour.
    Stagger,
    /// Knocks the subject away from the blow, unless it has armour. A negative speed pulls.
    Push {
        #[serde(default)]
        speed: i32,
        #[serde(default)]
        ticks: u8,
        /// The speed at which it is thrown upward.
        #[serde(default)]
        up: i32,
    },
    /// Carries the subject along the aim.
    Dash {
        speed: i32,
        ticks: u8,
    },
    /// With `forward` it is a dash jump, which cannot be steered.
    Jump {
        up: i32,
        #[serde(default)]
        forward: i32,
    },
    /// Moves the subject to the nearest free spot to the aimed point.
    Teleport,
    Missile(Id<MissileDef>),
    Area(Id<AreaDef>),
    /// Makes an actor here, on the caster's team.
    Summon {
        actor: Id<ActorDef>,
        /// Without it, the summon stays until it dies.
        ticks: Option<u32>,
        /// The most of this kind for one caster; the oldest goes first.
        #[serde(default = "super::one::<u8>")]
        limit: u8,
    },
    /// Runs another skill's effects, free and at once.
    Cast(Id<SkillDef>),
    /// Gives experience, if the subject is a player's hero.
    Experience(u32),
    Cue(Cue),
}

/// Runs effects at another place, or at several in a pattern.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Spread {
    #[serde(default)]
    pub at: Place,
    #[serde(default = "super::one::<u8>")]
    pub count: u8,
    /// Degrees over which their headings open. 360 makes an even ring.
    #[serde(default)]
    pub fan: u16,
    /// Degrees by which the heading turns with each period of a missile, area or status.
    #[serde(default)]
    pub spin: i16,
    /// Sets them this far apart, in a row across the heading.
    #[serde(default)]
    pub spacing: u16,
    /// Moves each this far along its heading.
    #[serde(default)]
    pub distance: i16,
    /// Moves each at random within this radius.
    #[serde(default)]
    pub scatter: u16,
    pub effects: Vec<Effect>,
}

/// The sum of a roll and two shares. Shares round down to whole points and get no bonus.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Damage {
    /// The least and the most.
    pub amount: [Points; 2],
    /// Thousandths of the damage that a passive answers.
    pub of_event: u16,
    /// Thousandths of the subject's present life.
    pub of_life: u16,
    /// Added against a building piece.
    pub to_pieces: u16,
    pub element: Option<Tag>,
}

/// Something to see or hear, which changes no outcome.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Cue {
    pub overlay: Option<Id<OverlayDef>>,
    pub mount: Mount,
    /// Loops the overlay for this long. Without it, it plays once.
    pub ticks: Option<u16>,
    /// Sends a `cue` event of this name, for sounds and the like.
    pub name: Option<String>,
}

/// How a cue's overlay is set in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Mount {
    /// On the floor here.
    #[default]
    Ground,
    /// At the subject's chest, or where the missile is.
    Impact,
    /// At the subject's feet, following it.
    Body,
    /// Flat round the subject's chest, turned along the heading.
    Swing,
    /// From where the blow came from to the subject.
    Beam,
}

impl Cue {
    pub(super) fn check(&self, report: &Report) {
        report.short("name", self.name.as_deref(), MAX_NAME);
    }
}

pub(super) fn check_all(effects: &[Effect], report: &Report) {
    check_nested(effects, report, 1);
}

fn check_nested(effects: &[Effect], report: &Report, depth: usize) {
    if effects.len() > MAX_LIST || (depth > MAX_NESTING && !effects.is_empty()) {
        return report.fault(format!("effects come at most {MAX_LIST} to a list, and {MAX_NESTING} lists deep"));
    }
    for (index, effect) in effects.iter().enumerate() {
        let report = report.item(index);
        let nested = |effects, kind, field| check_nested(effects, &report.at(kind).at(field), depth + 1);
        let speed =
            |kind, field, speed: i32| report.at(kind).within(field, speed, (-MAX_SPEED).into()..=MAX_SPEED.into());
        match effect {
            Effect::Select { selector, effects } => {
                selector.check(&report.at("select").at("selector"));
                nested(effects, "select", "effects");
            }
            Effect::Spread(spread) => {
                report.at("spread").within("count", spread.count, 1..=255);
                report.at("spread").within("fan", spread.fan, 0..=360);
                nested(&spread.effects, "spread", "effects");
            }
            Effect::If { chance, then, otherwise, .. } => {
                report.at("if").within("chance", *chance, 0..=1000);
                nested(then, "if", "then");
                nested(otherwise, "if", "else");
            }
            Effect::Damage(Damage { amount: [least, most], .. }) if *least < Points::ZERO || least > most => {
                report.at("damage").at("amount").fault("should be the least, then the most, and not negative");
            }
            Effect::Heal(pools) => pools.check(&report.at("heal")),
            Effect::Push { speed: along, up, .. } => {
                speed("push", "speed", *along);
                speed("push", "up", *up);
            }
            Effect::Dash { speed: along, .. } => speed("dash", "speed", *along),
            Effect::Jump { up, forward } => {
                speed("jump", "up", *up);
                speed("jump", "forward", *forward);
            }
            Effect::Summon { limit, .. } => report.at("summon").within("limit", *limit, 1..=255),
            Effect::Cue(cue) => cue.check(&report.at("cue")),
            _ => {}
        }
    }
}
