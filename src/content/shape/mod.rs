//! Shapes: the looks of actors and pieces, as parts on joints with named animations.
//!
//! Lengths are in units. A shape stands on the origin and faces +x, with +y to its right and +z up.

mod animation;
mod model;
mod part;

use schemars::JsonSchema;
use serde::Deserialize;

pub use animation::{Animation, JointPose, Key};
pub use model::{Attachment, ModelDef, UNITS_PER_METRE};
pub use part::{Form, Part, Pattern};

use super::sheet::SpriteDef;
use super::{Content, Definition, Id, MAX_LIST, Report, unknown};
use crate::math::SmallMap;

pub const MAX_JOINTS: usize = 63;
const MAX_PARTS: usize = 1024;
pub const MAX_TRIANGLES: usize = 131_072;
pub(super) const MAX_ANIMATIONS: usize = 128;
const MAX_LENDERS: usize = 8;
/// No length in a shape is further from zero than this: 16 cells.
pub const MAX_LENGTH: f32 = 20_480.0;
const MAX_SCALE: f32 = 16.0;

/// A look: parts, a model or a sprite. Lengths are in units: a cell is 1280, and a hero about 980 tall.
/// It stands on the origin and faces +x, with +y to its right and +z up.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ShapeDef {
    /// Each comes after its parent.
    #[serde(default)]
    pub joints: Vec<Joint>,
    #[serde(default)]
    pub parts: Vec<Part>,
    pub model: Option<ModelDef>,
    pub sprite: Option<SpriteDef>,
    /// With `false`, its files are fetched when it is first drawn, and a game does not wait for them to start.
    pub preload: Option<bool>,
    /// For an animation of its file, the share of the way through at which the blow lands. That moment is shown on its
    /// clip's first `hitOn` or `apply`.
    #[serde(default)]
    pub blows: SmallMap<String, f32>,
    #[serde(default)]
    pub attach: Vec<Attachment>,
    /// By name: `idle`, `walk`, `run` and the other movement names, and those that clips give.
    #[serde(default)]
    pub animations: SmallMap<String, Animation>,
    /// Another shape, whose animations an actor plays where this one has none of the name. Joints match by name.
    pub animations_from: Option<Id<ShapeDef>>,
    /// The radius of the soft shadow under an actor. The default follows the shape's width; 0 gives none.
    pub shadow: Option<f32>,
    /// Draws an actor, a drop, a missile or an attachment this many times as large, with all that it carries.
    pub scale: Option<f32>,
    /// How many units its top moves in the wind, when it is a level's prop.
    #[serde(default)]
    pub sway: u8,
    /// The side that is its front. An actor turns that to face forward, and a piece does not.
    #[serde(default)]
    pub front: Front,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Front {
    /// As an actor faces.
    #[default]
    #[serde(rename = "+x")]
    PlusX,
    /// As a piece faces at yaw 0.
    #[serde(rename = "-y")]
    MinusY,
}

/// A pivot that carries parts and other joints.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Joint {
    pub name: String,
    pub parent: Option<String>,
    /// Where the pivot lies in the shape at rest.
    pub at: [f32; 3],
}

impl ShapeDef {
    pub fn has_file(&self) -> bool {
        self.model.is_some() || self.sprite.is_some()
    }

    pub fn joint_index(&self, name: &str) -> Option<usize> {
        self.joints.iter().position(|joint| joint.name == name)
    }

    /// This shape, with the animations that it takes from others among its own.
    #[must_use]
    pub fn with_borrowed_animations(&self, content: &Content) -> Self {
        let mut shape = self.clone();
        for (name, animation) in self.lenders(content).flat_map(|lender| &lender.animations) {
            shape.animations.get_or_insert_with(name.clone(), || animation.clone());
        }
        shape
    }

    /// This shape as an actor has it: with its front toward +x, where a model's always is.
    #[must_use]
    pub fn facing_forward(mut self) -> Self {
        if std::mem::take(&mut self.front) == Front::MinusY {
            let turned = |[x, y, z]: [f32; 3]| [-y, x, z];
            self.joints.iter_mut().for_each(|joint| joint.at = turned(joint.at));
            for part in &mut self.parts {
                part.at = turned(part.at);
                part.turn[2] += 90.0;
            }
        }
        self
    }

    /// The shapes that `animations_from` leads through, nearest first. Until it is checked, it may never end.
    fn lenders<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Self> {
        let lender = |shape: &Self| content.shapes.get(shape.animations_from?);
        std::iter::successors(lender(self), move |shape| lender(shape))
    }

    fn check_joint_name(&self, name: &str, report: &Report) {
        if self.joint_index(name).is_none() {
            report.fault(unknown("joint", name, self.joints.iter().map(|joint| joint.name.as_str())));
        }
    }

    fn check_files(&self, content: &Content, report: &Report) {
        self.model.iter().for_each(|model| model.check(&report.at("model")));
        self.sprite.iter().for_each(|sprite| sprite.check(&report.at("sprite")));
        if self.sprite.is_some() && (self.model.is_some() || !self.parts.is_empty()) {
            report.at("sprite").fault("cannot be given with \"model\" or \"parts\"");
        }
        if self.has_file() && !(self.joints.is_empty() && self.animations.is_empty() && self.animations_from.is_none())
        {
            report.fault("takes its joints and animations from its file: name them in its \"model\" or \"sprite\"");
        }
        let is_this = |shape| content.shapes.get(shape).is_some_and(|shape| std::ptr::eq(shape, self));
        let mut pieces = content.pieces.iter().filter(|_| self.sprite.is_some());
        if let Some((_, piece)) =
            pieces.find(|(_, it)| it.def.tiers.iter().any(|(_, tier)| tier.shape.is_some_and(is_this)))
        {
            report.at("sprite").fault(format!("cannot be the look of the piece \"{}\"", piece.name));
        }
        report.at_most("attach", self.attach.len(), MAX_LIST);
        self.attach.iter().enumerate().for_each(|(index, it)| it.check(self, &report.at("attach").item(index)));
        self.blows.iter().for_each(|(name, &share)| check_range(&report.at("blows"), name, &[share], 0.0, 1.0));
    }

    fn check_joints(&self, report: &Report) {
        for (index, joint) in self.joints.iter().enumerate() {
            let report = report.item(index);
            check_lengths(&report, "at", &joint.at);
            if self.joint_index(&joint.name) != Some(index) {
                report.at("name").fault("is the name of an earlier joint");
            }
            if let Some(parent) = &joint.parent {
                self.check_joint_name(parent, &report.at("parent"));
                if self.joint_index(parent).is_some_and(|parent| parent >= index) {
                    report.at("parent").fault("should come before its child");
                }
            }
        }
    }
}

impl Definition for ShapeDef {
    const REFERENCE: &'static str = "@shape";

    fn check(&self, content: &Content, report: Report) {
        report.at_most("joints", self.joints.len(), MAX_JOINTS);
        report.at_most("parts", self.parts.len(), MAX_PARTS);
        report.at_most("animations", self.animations.len(), MAX_ANIMATIONS);
        if self.joints.len() > MAX_JOINTS || self.parts.len() > MAX_PARTS || self.animations.len() > MAX_ANIMATIONS {
            return;
        }
        check_range(&report, "shadow", self.shadow.as_slice(), 0.0, MAX_LENGTH);
        check_scale(&report, self.scale);
        if self.lenders(content).nth(MAX_LENDERS).is_some() {
            report.at("animationsFrom").fault(format!("leads in a circle, or through more than {MAX_LENDERS} shapes"));
        }
        self.check_joints(&report.at("joints"));
        self.check_files(content, &report);
        for (index, part) in self.parts.iter().enumerate() {
            part.check(self, &report.at("parts").item(index));
        }
        let triangles: usize = self.parts.iter().map(Part::most_triangles).sum();
        if triangles > MAX_TRIANGLES {
            report.at("parts").fault(format!("make {triangles} triangles, and the limit is {MAX_TRIANGLES}"));
        }
        for (name, animation) in &self.animations {
            animation.check(self, &report.at("animations").at(name));
        }
    }
}

fn check_range(report: &Report, field: &str, values: &[f32], least: f32, most: f32) {
    if values.iter().any(|value| !(least..=most).contains(value)) {
        report.at(field).fault(format!("should be from {} to {}", least as i32, most as i32));
    }
}

fn check_lengths(report: &Report, field: &str, values: &[f32]) {
    check_range(report, field, values, -MAX_LENGTH, MAX_LENGTH);
}

fn check_scale(report: &Report, scale: Option<f32>) {
    if scale.is_some_and(|scale| scale <= 0.0 || scale > MAX_SCALE) {
        report.at("scale").fault(format!("should be more than 0, and at most {}", MAX_SCALE as i32));
    }
}
