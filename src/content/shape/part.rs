//! The primitives that a shape is made of.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{MAX_LENGTH, MAX_SCALE, ShapeDef, check_lengths, check_range};
use crate::content::Report;

const MAX_SIDES: i64 = 32;
const MAX_RINGS: usize = 32;

/// One primitive with its paint. It is scaled, then turned, then moved to `at`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Part {
    pub form: Form,
    /// Where the form's origin lies in the shape at rest.
    #[serde(default)]
    pub at: [f32; 3],
    /// Degrees about x, then y, then z.
    #[serde(default)]
    pub turn: [f32; 3],
    /// A factor along each of the form's own axes.
    pub scale: Option<[f32; 3]>,
    /// Red, green and blue, from 0 to 255.
    pub color: [u8; 3],
    /// From 0 to 1: how far it shows its own colour whatever the light.
    #[serde(default)]
    pub glow: f32,
    #[serde(default)]
    pub pattern: Pattern,
    /// Shades a rod, lathe or sphere as round instead of faceted.
    #[serde(default)]
    pub smooth: bool,
    /// The joint that carries it. Without one it stays still.
    pub joint: Option<String>,
    /// Adds a reflection across y = 0. If the joint's name begins with `left` or `right`, the other side carries that.
    #[serde(default)]
    pub mirror: bool,
}

/// The geometry of a part.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum Form {
    /// A box centred on the origin.
    Box {
        size: [f32; 3],
        /// The size of the top in x and y, if it differs: a zero makes a wedge, and two a pyramid.
        top: Option<[f32; 2]>,
    },
    /// A prism, tapered prism or cone between two points.
    Rod {
        from: [f32; 3],
        to: [f32; 3],
        radius: f32,
        /// The radius at `to`, if it differs.
        end_radius: Option<f32>,
        #[serde(default = "usual_sides")]
        sides: u8,
    },
    /// An outline spun round the z axis, and closed at both ends.
    Lathe {
        /// Pairs of height and radius, up the outside from the bottom.
        rings: Vec<[f32; 2]>,
        #[serde(default = "usual_sides")]
        sides: u8,
    },
    /// A ball centred on the origin.
    Sphere {
        radius: f32,
        #[serde(default = "usual_sides")]
        sides: u8,
    },
    /// Any surface. Each face is seen from both sides.
    Triangles {
        points: Vec<[f32; 3]>,
        /// Three places in `points` each, counted from 0.
        faces: Vec<[u16; 3]>,
    },
}

/// Fine detail laid over a surface's colour. It repeats every cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Pattern {
    #[default]
    Plain,
    /// Boards that lie level.
    Planks,
    /// Courses of dressed blocks.
    Masonry,
    /// Riveted metal plates.
    Plates,
    Shingles,
    /// Straw, thatch or fur.
    Thatch,
    /// Cracked natural rock.
    Rock,
    /// Soil with grit and grass.
    Ground,
    /// Upright grain, for posts and beams.
    Grain,
    /// Paving slabs.
    Flagstones,
}

fn usual_sides() -> u8 {
    8
}

impl Part {
    /// The joint that carries the reflection.
    pub fn mirrored_joint(&self) -> Option<Cow<'_, str>> {
        let name = self.joint.as_deref()?;
        Some(match (name.strip_prefix("left"), name.strip_prefix("right")) {
            (Some(rest), _) => format!("right{rest}").into(),
            (_, Some(rest)) => format!("left{rest}").into(),
            _ => name.into(),
        })
    }

    pub(super) fn most_triangles(&self) -> usize {
        let one = match &self.form {
            Form::Box { .. } => 12,
            Form::Rod { sides, .. } => 4 * usize::from(*sides),
            Form::Lathe { rings, sides } => 2 * rings.len() * usize::from(*sides),
            Form::Sphere { sides, .. } => usize::from(*sides) * (usize::from(*sides) + 2),
            Form::Triangles { faces, .. } => 2 * faces.len(),
        };
        if self.mirror { 2 * one } else { one }
    }

    pub(super) fn check(&self, shape: &ShapeDef, report: &Report) {
        check_lengths(report, "at", &self.at);
        check_range(report, "glow", &[self.glow], 0.0, 1.0);
        check_range(report, "scale", self.scale.as_slice().as_flattened(), 0.0, MAX_SCALE);
        if let Some(joint) = &self.joint {
            shape.check_joint_name(joint, &report.at("joint"));
        }
        if let Some(joint) = self.mirrored_joint().filter(|joint| self.mirror && self.joint.as_deref() != Some(joint)) {
            shape.check_joint_name(&joint, &report.at("mirror"));
        }
        self.form.check(&report.at("form"));
    }
}

impl Form {
    fn check(&self, report: &Report) {
        let check_sizes = |report: &Report, field, sizes: &[f32]| check_range(report, field, sizes, 0.0, MAX_LENGTH);
        match self {
            Self::Box { size, top } => {
                let report = report.at("box");
                check_sizes(&report, "size", size);
                check_sizes(&report, "top", top.as_slice().as_flattened());
            }
            Self::Rod { from, to, radius, end_radius, sides } => {
                let report = report.at("rod");
                check_lengths(&report, "from", from);
                check_lengths(&report, "to", to);
                check_sizes(&report, "radius", &[*radius]);
                check_sizes(&report, "endRadius", end_radius.as_slice());
                report.within("sides", *sides, 3..=MAX_SIDES);
                if from == to {
                    report.at("to").fault("should differ from \"from\"");
                }
            }
            Self::Lathe { rings, sides } => {
                let report = report.at("lathe");
                report.within("sides", *sides, 3..=MAX_SIDES);
                check_lengths(&report, "rings", rings.as_flattened());
                if !(2..=MAX_RINGS).contains(&rings.len()) || rings.iter().any(|[_, radius]| *radius < 0.0) {
                    report
                        .at("rings")
                        .fault(format!("should be 2 to {MAX_RINGS} heights, each with a radius of 0 or more"));
                }
            }
            Self::Sphere { radius, sides } => {
                let report = report.at("sphere");
                check_sizes(&report, "radius", &[*radius]);
                report.within("sides", *sides, 3..=MAX_SIDES);
            }
            Self::Triangles { points, faces } => {
                let report = report.at("triangles");
                check_lengths(&report, "points", points.as_flattened());
                if let Some(index) =
                    faces.iter().position(|face| face.iter().any(|&at| usize::from(at) >= points.len()))
                {
                    report.at("faces").item(index).fault(format!("names a point past the {} given", points.len()));
                }
            }
        }
    }
}
