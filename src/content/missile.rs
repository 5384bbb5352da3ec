//! Missiles and areas: effects that live on in the world after their cast.

use schemars::JsonSchema;
use serde::Deserialize;

use super::effect::{self, Effect};
use super::overlay::OverlayDef;
use super::selector::Selector;
use super::shape::ShapeDef;
use super::{Content, Definition, Id, MAX_SPEED, Report};
use crate::math::CELL;

/// Something that flies along the heading until it hits, meets a wall or runs out.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MissileDef {
    /// Its art, flying to the right, and its light.
    pub overlay: Option<Id<OverlayDef>>,
    /// A model for it, flying toward +x.
    pub shape: Option<Id<ShapeDef>>,
    /// Whether the art is turned along its flight.
    #[serde(default = "super::yes")]
    pub turns: bool,
    /// Units a tick.
    pub speed: i32,
    pub ticks: u16,
    #[serde(default)]
    pub radius: u16,
    /// How many enemies it passes through before one stops it.
    #[serde(default)]
    pub pierce: u16,
    /// The most degrees by which it swerves from its heading. It sets out true.
    #[serde(default)]
    pub wander: u8,
    /// The most degrees a tick by which it turns toward the aimed unit, or else the nearest enemy within 8 cells.
    #[serde(default)]
    pub homing: u8,
    /// It falls from the sky on to the place instead, landing after `ticks`. It passes actors by.
    #[serde(default)]
    pub falls: bool,
    /// These act on each enemy or piece that it hits.
    #[serde(default)]
    pub on_hit: Vec<Effect>,
    /// These run where an enemy, a wall or the ground stops it.
    #[serde(default)]
    pub on_stop: Vec<Effect>,
    /// These run where its time ends.
    #[serde(default)]
    pub on_expire: Vec<Effect>,
    /// Ticks between runs of `onPeriod`.
    #[serde(default = "super::one::<u8>")]
    pub period: u8,
    #[serde(default)]
    pub on_period: Vec<Effect>,
}

/// A patch of ground that acts for a while.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AreaDef {
    /// Loops while it lasts.
    pub overlay: Option<Id<OverlayDef>>,
    pub ticks: u16,
    /// Ticks between runs of `effects`. The first is on the tick after it is made.
    #[serde(default = "super::one::<u8>")]
    pub period: u8,
    /// Whom `effects` act on. Without it they run at its centre.
    pub selector: Option<Selector>,
    /// The selector's shape grows from nothing to full size over the area's life.
    #[serde(default)]
    pub grows: bool,
    /// It acts on each actor only once.
    #[serde(default)]
    pub once: bool,
    #[serde(default)]
    pub effects: Vec<Effect>,
    /// These run at its centre on its last tick.
    #[serde(default)]
    pub on_expire: Vec<Effect>,
}

impl Definition for MissileDef {
    const REFERENCE: &'static str = "@missile";

    fn check(&self, _: &Content, report: Report) {
        report.within("speed", self.speed, 1..=MAX_SPEED.into());
        report.within("ticks", self.ticks, 1..=60_000);
        report.within("radius", self.radius, 0..=(4 * CELL).into());
        report.within("period", self.period, 1..=255);
        report.within("homing", self.homing, 0..=180);
        if self.falls && i64::from(self.speed) * i64::from(self.ticks) > (64 * CELL).into() {
            report.at("falls").fault("speed x ticks should be at most 64 cells");
        }
        let lists = [&self.on_hit, &self.on_stop, &self.on_expire, &self.on_period];
        for (field, effects) in ["onHit", "onStop", "onExpire", "onPeriod"].into_iter().zip(lists) {
            effect::check_all(effects, &report.at(field));
        }
    }
}

impl Definition for AreaDef {
    const REFERENCE: &'static str = "@area";

    fn check(&self, _: &Content, report: Report) {
        report.within("ticks", self.ticks, 1..=60_000);
        report.within("period", self.period, 1..=255);
        effect::check_all(&self.effects, &report.at("effects"));
        effect::check_all(&self.on_expire, &report.at("onExpire"));
        match &self.selector {
            Some(selector) => selector.check(&report.at("selector")),
            None if self.grows || self.once => report.fault("\"grows\" and \"once\" need a \"selector\""),
            None => {}
        }
    }
}
