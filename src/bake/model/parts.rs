//! Gathers faces into a shape's parts: one for each colour.

use std::collections::BTreeMap;

use glam::UVec3;
use serde_json::{Value, json};

use super::{Face, Look};

/// Well under a shape's limit, so that parts that must be split have room.
const MAX_COLOURS: usize = 512;
/// A part numbers its points in 16 bits, and no face brings more than three.
const MAX_PART_FACES: usize = u16::MAX as usize / 3;
/// Points are rounded to this share of a unit, and those that then meet are joined.
const STEPS: f32 = 10.0;

pub fn shape(faces: &[Face]) -> Value {
    let mut groupings = (0..8).map(|lost_bits| by_colour(faces, lost_bits));
    let groups = groupings.find(|groups| groups.len() <= MAX_COLOURS).expect("one bit a channel gives few colours");
    let parts = groups.values().flat_map(|group| group.chunks(MAX_PART_FACES)).map(part);
    json!({ "front": "-y", "parts": parts.collect::<Vec<_>>() })
}

fn by_colour(faces: &[Face], lost_bits: u8) -> BTreeMap<Look, Vec<&Face>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for face in faces {
        groups
            .entry(Look { color: face.look.color.map(|channel| channel >> lost_bits), ..face.look })
            .or_default()
            .push(face);
    }
    groups
}

fn part(group: &[&Face]) -> Value {
    let (mut numbers, mut points, mut faces) = (BTreeMap::new(), Vec::new(), Vec::new());
    for face in group {
        let [a, b, c] = face.corners.map(|corner| {
            let steps = (corner * STEPS).round().as_ivec3().to_array();
            *numbers.entry(steps).or_insert_with(|| {
                points.push(steps.map(|steps| f64::from(steps) / f64::from(STEPS)));
                points.len() - 1
            })
        });
        if a != b && b != c && c != a {
            faces.push([a, b, c]);
        }
    }
    let sum: UVec3 = group.iter().map(|face| UVec3::from(face.look.color.map(u32::from))).sum();
    let mut part = json!({
        "color": (sum / group.len() as u32).to_array(),
        "form": { "triangles": { "points": points, "faces": faces } },
    });
    if let tenths @ 1.. = group[0].look.glow_tenths {
        part["glow"] = json!(f64::from(tenths) / 10.0);
    }
    part
}
