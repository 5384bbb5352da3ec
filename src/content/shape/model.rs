//! Looks that come from a maker's files. The host reads the files, so only what they mean to the picture is checked here.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{MAX_ANIMATIONS, MAX_LENGTH, ShapeDef, check_lengths, check_range, check_scale};
use crate::content::overlay::OverlayDef;
use crate::content::{Id, MAX_LIST, Report};
use crate::math::SmallMap;

/// A hero of 980 units is 1.75 metres tall.
pub const UNITS_PER_METRE: f32 = 560.0;

/// A glTF model. Its +Z is the shape's front, and its +Y is up.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ModelDef {
    /// A `.glb` or a `.gltf`, relative to the pack.
    pub file: String,
    /// Fits what is shown, at rest, to this many units.
    pub height: Option<f32>,
    /// The units for each of the file's metres, in place of `height`. By default 560.
    pub scale: Option<f32>,
    /// Where the file's origin lies. By default the shape's or, on a piece, under the middle of its solids.
    pub at: Option<[f32; 3]>,
    /// Degrees about x, then y, then z. By default none or, on a piece, enough to face -y as pieces do.
    pub turn: Option<[f32; 3]>,
    /// Nodes to leave out, with all that they carry. `*` stands for any letters.
    #[serde(default)]
    pub hide: Vec<String>,
    /// Exceptions to `hide`, or else the only nodes to draw.
    #[serde(default)]
    pub show: Vec<String>,
    /// The file's name for each of ours. Usual names are found unasked.
    #[serde(default)]
    pub animations: SmallMap<String, String>,
    /// More files to take animations from. Their nodes match the model's by name.
    #[serde(default)]
    pub animation_files: Vec<String>,
}

/// Something that moves with a joint. It has an `overlay`, or else a `shape`, a `slot` or both.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Attachment {
    /// One of the shape's joints, or a node of its model.
    pub joint: String,
    /// It is there unless an item in `slot` takes its place.
    pub shape: Option<Id<ShapeDef>>,
    /// The item that is worn in this slot shows its shape there.
    pub slot: Option<String>,
    /// It plays there, and not at the feet.
    pub overlay: Option<Id<OverlayDef>>,
    /// Units from the joint, along its axes.
    #[serde(default)]
    pub at: [f32; 3],
    /// Degrees about x, then y, then z.
    #[serde(default)]
    pub turn: [f32; 3],
    /// Makes it this many times as large.
    pub scale: Option<f32>,
}

impl ModelDef {
    pub(super) fn check(&self, report: &Report) {
        if self.height.is_some() && self.scale.is_some() {
            report.at("scale").fault("cannot be given with \"height\"");
        }
        check_range(report, "height", self.height.as_slice(), 1.0, MAX_LENGTH);
        if self.scale.is_some_and(|scale| scale <= 0.0) {
            report.at("scale").fault("should be more than 0");
        }
        check_lengths(report, "at", self.at.as_slice().as_flattened());
        report.at_most("animations", self.animations.len(), MAX_ANIMATIONS);
        for (field, list) in [("hide", &self.hide), ("show", &self.show), ("animationFiles", &self.animation_files)] {
            report.at_most(field, list.len(), MAX_LIST);
        }
    }
}

impl Attachment {
    pub(super) fn check(&self, shape: &ShapeDef, report: &Report) {
        if (self.shape.is_some() || self.slot.is_some()) == self.overlay.is_some() {
            report.fault("should have either \"overlay\", or \"shape\" or \"slot\"");
        }
        check_scale(report, self.scale);
        check_lengths(report, "at", &self.at);
        if shape.model.is_none() {
            shape.check_joint_name(&self.joint, &report.at("joint"));
        }
    }
}
