//! A model's animations, read between their keys as glTF says.

use glam::{Quat, Vec4};

use super::Node;
use crate::math::TICKS_PER_SECOND;
use crate::scene::figure::{JointState, is_loop};

#[derive(Debug)]
pub struct ModelAnimation {
    /// Ours.
    pub name: String,
    pub seconds: f32,
    /// In order of node.
    pub tracks: Vec<Track>,
}

#[derive(Debug)]
pub struct Track {
    pub node: usize,
    pub property: Property,
    pub interpolation: Interpolation,
    /// In seconds, and in order. There is at least one.
    pub times: Vec<f32>,
    /// One for each time or, on a cubic, three: the tangent that arrives, the value, and the tangent that leaves.
    pub values: Vec<Vec4>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Property {
    Translation,
    Rotation,
    Scale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Interpolation {
    Step,
    Linear,
    Cubic,
}

impl ModelAnimation {
    /// Its length in ticks. One that is a single pose lasts a moment.
    pub fn frames(&self) -> f32 {
        (self.seconds * TICKS_PER_SECOND as f32).max(0.001)
    }

    /// Moves every node by a share of the way to its state this far through. Past 1 it loops or holds.
    pub fn blend_into(&self, nodes: &[Node], pose: &mut [JointState], progress: f32, share: f32) {
        if share <= 0.0 {
            return;
        }
        let progress = if is_loop(&self.name) { progress - progress.floor() } else { progress };
        // A step that falls on a tick must not be missed by rounding.
        let (time, mut tracks) = (progress * self.seconds + 1e-5, self.tracks.iter().peekable());
        for (index, (node, shown)) in nodes.iter().zip(pose).enumerate() {
            let mut state = node.rest;
            while let Some(track) = tracks.next_if(|track| track.node == index) {
                let value = track.at(time);
                match track.property {
                    Property::Translation => state.shift = value.truncate().into(),
                    Property::Rotation => state.turn = value,
                    Property::Scale => state.scale = value.truncate().into(),
                }
            }
            *shown = if share < 1.0 { shown.toward(state, share) } else { state };
        }
    }
}

impl Track {
    fn at(&self, time: f32) -> Vec4 {
        let is_cubic = self.interpolation == Interpolation::Cubic;
        let value = |key: usize| self.values[if is_cubic { 3 * key + 1 } else { key }];
        let next = self.times.partition_point(|&at| at <= time);
        let key = next.saturating_sub(1);
        if next == 0 || next == self.times.len() || self.interpolation == Interpolation::Step {
            return value(key);
        }
        let (from, to, length) = (value(key), value(next), self.times[next] - self.times[key]);
        let share = (time - self.times[key]) / length;
        if is_cubic {
            let (leaving, arriving) = (self.values[3 * key + 2], self.values[3 * next]);
            let bow = (leaving * (1.0 - share) - arriving * share) * (length * share * (1.0 - share));
            from.lerp(to, share * share * (3.0 - 2.0 * share)) + bow
        } else if self.property == Property::Rotation {
            let [from, to] = [from, to].map(|turn| Quat::from_vec4(turn.normalize_or(Vec4::W)));
            from.slerp(to, share).into()
        } else {
            from.lerp(to, share)
        }
    }
}
