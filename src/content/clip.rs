//! Logic clips: what an action does on each frame, and how its picture is stretched over them.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::effect::{self, Cue, Effect};
use super::label::Tag;
use super::selector::Selector;
use super::skill::SkillDef;
use super::{Content, Definition, Id, MAX_LIST, MAX_SPEED, MAX_TRAITS, Report};

/// One state of an action. `next` leads to its other states.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ClipDef {
    /// Its length in ticks at normal speed.
    pub frames: u16,
    /// The animation of the actor's shape that shows it.
    pub animation: Option<String>,
    /// How many pictures the animation is cut into. By default, one a frame.
    pub render_frames: Option<u16>,
    /// Stretches or squeezes runs of pictures. They must cover all pictures and all frames.
    #[serde(default)]
    pub splits: Vec<Split>,
    #[serde(default, rename = "loop")]
    pub loops: bool,
    #[serde(default)]
    pub key_frames: Vec<KeyFrame>,
    pub phases: Option<Phases>,
    #[serde(default)]
    pub cancels: Vec<Cancel>,
    /// Ways out; the first that holds is taken.
    #[serde(default)]
    pub next: Vec<Next>,
    /// Thousandths of its speed at which the actor may still walk.
    #[serde(default)]
    pub walk: u16,
    /// Whether the actor hangs in the air meanwhile.
    #[serde(default)]
    pub hover: bool,
}

/// Shows the pictures from `start` up to, but not including, `end` over `length` frames.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Split {
    pub start: u16,
    pub end: u16,
    pub length: u16,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KeyFrame {
    pub frame: u16,
    pub scripts: Vec<Script>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub enum Script {
    /// Pays and starts the cooldown, each time that it is passed. The action ends if it cannot.
    Commit,
    /// Runs the skill's effects.
    Apply,
    HitOn(HitOn),
    HitOff {
        #[serde(default)]
        group: u8,
    },
    /// Moves the actor by this much each frame, until the next `velocity`. `up` is a single leap.
    Velocity {
        #[serde(default)]
        forward: i32,
        #[serde(default)]
        right: i32,
        up: Option<i32>,
    },
    TagOn(Tag),
    TagOff(Tag),
    /// Turns the actor and the aim to the target, or to where the actor points now.
    Face,
    Cue(Cue),
}

/// Opens a hit group, which strikes each target once while it is open.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HitOn {
    #[serde(default)]
    pub group: u8,
    pub selector: Selector,
    /// By default, the skill's.
    pub effects: Option<Vec<Effect>>,
    #[serde(default)]
    pub stop: HitStop,
}

/// Ticks for which a hit freezes each party.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct HitStop {
    pub attacker: u8,
    pub victim: u8,
}

/// The lengths of the three phases, which add up to the clip's.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Phases {
    pub wind_up: u16,
    pub active: u16,
    pub recovery: u16,
    /// Phases that drop a press that cannot start at once. The others buffer it.
    #[serde(default)]
    pub drop: Vec<Phase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    WindUp,
    Active,
    Recovery,
}

/// Frames on which another skill may cut in.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cancel {
    /// The first and the last.
    pub frames: [u16; 2],
    #[serde(default)]
    pub into: Vec<Id<SkillDef>>,
    /// Any skill with one of these tags may cut in too.
    #[serde(default)]
    pub tags: Vec<Tag>,
    #[serde(default)]
    pub when: Outcome,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    #[default]
    Always,
    Hit,
    Whiff,
}

#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Next {
    pub when: Exit,
    /// Not before this frame.
    #[serde(default)]
    pub from: u16,
    /// Without one, the action ends.
    pub clip: Option<Id<ClipDef>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Exit {
    /// The last frame has run.
    End,
    /// The key that started the action is up.
    Released,
    /// The actor is on the ground.
    Landed,
    /// The action has hit something.
    Hit,
}

impl ClipDef {
    pub fn pictures(&self) -> u16 {
        self.render_frames.unwrap_or(self.frames)
    }

    /// The picture, in thousandths, that shows at `progress` thousandths of a frame into the clip.
    pub fn picture(&self, progress: u32) -> u32 {
        let whole = [Split { start: 0, end: self.pictures(), length: self.frames }];
        let mut left = u64::from(progress);
        for split in if self.splits.is_empty() { &whole[..] } else { &self.splits } {
            let length = u64::from(split.length);
            if left < length * 1000 {
                return u32::from(split.start) * 1000 + (left * u64::from(split.end - split.start) / length) as u32;
            }
            left -= length * 1000;
        }
        u32::from(self.pictures()) * 1000
    }

    pub fn phase(&self, frame: u16) -> Option<Phase> {
        self.phases.as_ref().map(|phases| match frame.checked_sub(phases.wind_up) {
            None => Phase::WindUp,
            Some(since) if since < phases.active => Phase::Active,
            Some(_) => Phase::Recovery,
        })
    }

    /// The scripts of these frames in order, each with its address for [`ClipDef::script`].
    pub fn scripts(&self, frames: RangeInclusive<u16>) -> impl Iterator<Item = ([u8; 2], &Script)> {
        (0..=u8::MAX).zip(&self.key_frames).filter(move |(_, key)| frames.contains(&key.frame)).flat_map(
            |(key_index, key)| (0..=u8::MAX).zip(&key.scripts).map(move |(index, script)| ([key_index, index], script)),
        )
    }

    pub fn script(&self, [key_index, index]: [u8; 2]) -> Option<&Script> {
        self.key_frames.get(usize::from(key_index))?.scripts.get(usize::from(index))
    }

    fn check_splits(&self, report: &Report) {
        let mut covered = 0;
        for (index, split) in self.splits.iter().enumerate() {
            let report = report.item(index);
            if split.start != covered {
                let fault = if split.start > covered { "leaves a gap" } else { "overlaps the one before" };
                report.at("start").fault(format!("{fault}: it should be {covered}"));
            }
            report.within("end", split.end, i64::from(split.start)..=i64::from(u16::MAX));
            report.within("length", split.length, 1..=i64::from(u16::MAX));
            covered = split.end;
        }
        if covered != self.pictures() {
            report.fault(format!("end at picture {covered}, but the clip has {}", self.pictures()));
        }
        self.check_sum(self.splits.iter().map(|split| split.length), report);
    }

    fn check_sum(&self, lengths: impl IntoIterator<Item = u16>, report: &Report) {
        let sum: u64 = lengths.into_iter().map(u64::from).sum();
        if sum != u64::from(self.frames) {
            report.fault(format!("lengths add up to {sum}, but the clip has {} frames", self.frames));
        }
    }
}

impl Script {
    fn check(&self, report: &Report) {
        match self {
            Self::HitOn(hit) => {
                hit.selector.check(&report.at("hitOn").at("selector"));
                effect::check_all(hit.effects.as_deref().unwrap_or_default(), &report.at("hitOn").at("effects"));
            }
            Self::Velocity { forward, right, up } => {
                for (field, speed) in [("forward", *forward), ("right", *right), ("up", up.unwrap_or(0))] {
                    report.at("velocity").within(field, speed, (-MAX_SPEED).into()..=MAX_SPEED.into());
                }
            }
            Self::Cue(cue) => cue.check(&report.at("cue")),
            _ => {}
        }
    }
}

impl Definition for ClipDef {
    const REFERENCE: &'static str = "@clip";

    fn check(&self, _: &Content, report: Report) {
        let last = i64::from(self.frames) - 1;
        report.within("frames", self.frames, 1..=60_000);
        report.within("renderFrames", self.render_frames.unwrap_or(1), 1..=60_000);
        report.within("walk", self.walk, 0..=1000);
        let lists = [self.splits.len(), self.key_frames.len(), self.cancels.len(), self.next.len()];
        for (field, count) in ["splits", "keyFrames", "cancels", "next"].into_iter().zip(lists) {
            report.at_most(field, count, MAX_LIST);
        }
        if !self.splits.is_empty() {
            self.check_splits(&report.at("splits"));
        }
        let tags = self.scripts(0..=u16::MAX).filter(|(_, script)| matches!(script, Script::TagOn(_))).count();
        if tags > MAX_TRAITS {
            report.at("keyFrames").fault(format!("have {tags} \"tagOn\" scripts, and the limit is {MAX_TRAITS}"));
        }
        if let Some(phases) = &self.phases {
            self.check_sum([phases.wind_up, phases.active, phases.recovery], &report.at("phases"));
            report.at("phases").at_most("drop", phases.drop.len(), MAX_LIST);
        }
        for (index, key) in self.key_frames.iter().enumerate() {
            let report = report.at("keyFrames").item(index);
            report.within("frame", key.frame, 0..=last);
            report.at_most("scripts", key.scripts.len(), MAX_LIST);
            if index > 0 && key.frame < self.key_frames[index - 1].frame {
                report.at("frame").fault("comes before the key frame above it");
            }
            for (index, script) in key.scripts.iter().enumerate() {
                script.check(&report.at("scripts").item(index));
            }
        }
        for (index, cancel) in self.cancels.iter().enumerate() {
            let (report, [from, to]) = (report.at("cancels").item(index), cancel.frames);
            if from > to || i64::from(to) > last {
                report.at("frames").fault(format!("should be a first and a last frame from 0 to {last}"));
            }
            report.at_most("into", cancel.into.len() + cancel.tags.len(), MAX_LIST);
        }
        for (index, next) in self.next.iter().enumerate() {
            report.at("next").item(index).within("from", next.from, 0..=last);
        }
    }
}
