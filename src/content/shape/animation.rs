//! Animations: key poses of a shape's joints.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{MAX_SCALE, ShapeDef, check_lengths, check_range};
use crate::content::Report;
use crate::math::SmallMap;

const MAX_KEYS: usize = 64;

/// Key poses, joined by smooth curves.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Animation {
    /// Its length. Left to itself it plays a frame a tick; a clip or a stride stretches it to fit.
    pub frames: u16,
    /// Whether the last key leads back to the first. Otherwise the last one holds.
    #[serde(default, rename = "loop")]
    pub looped: bool,
    /// In order of frame.
    pub keys: Vec<Key>,
}

/// The pose at one frame.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Key {
    pub frame: f32,
    /// By joint. A joint that only other keys name passes smoothly between those. One that no key names is at rest,
    /// or during a clip goes on with the actor's movement.
    pub pose: SmallMap<String, JointPose>,
}

/// How a joint differs from its rest, about its pivot and in its parent's axes.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct JointPose {
    /// Degrees about x, then y, then z. Positive y tips the top forward, and positive z turns to the right.
    #[serde(default)]
    pub turn: [f32; 3],
    #[serde(default, rename = "move")]
    pub shift: [f32; 3],
    /// A factor on its size; 0 hides it.
    pub scale: Option<f32>,
}

impl Animation {
    pub(super) fn check(&self, shape: &ShapeDef, report: &Report) {
        report.within("frames", self.frames, 1..=10_000);
        if !(1..=MAX_KEYS).contains(&self.keys.len()) {
            report.at("keys").fault(format!("should be 1 to {MAX_KEYS} keys"));
            return;
        }
        for (index, key) in self.keys.iter().enumerate() {
            let report = report.at("keys").item(index);
            check_range(&report, "frame", &[key.frame], 0.0, self.frames.into());
            if index > 0 && key.frame <= self.keys[index - 1].frame {
                report.at("frame").fault("should be later than the key before");
            }
            if self.looped && key.frame == f32::from(self.frames) {
                report.at("frame").fault("is where the loop starts again: leave it to the key at frame 0");
            }
            for (joint, pose) in key.pose.iter().take(crate::content::MAX_FAULTS) {
                let report = report.at("pose").at(joint);
                shape.check_joint_name(joint, &report);
                check_lengths(&report, "move", &pose.shift);
                check_range(&report, "scale", pose.scale.as_slice(), 0.0, MAX_SCALE);
            }
        }
    }
}
