//! An animation sampled at even steps, so that posing a figure costs one blend a joint.

use glam::{Affine3A, Mat3A, Quat, Vec3, Vec3A, Vec4};

use crate::content::shape::{Animation, JointPose, ShapeDef};
use crate::scene::mesh::rotation;

const STEPS_PER_FRAME: usize = 2;
const MAX_STEPS: usize = 128;

/// How far one of a shape's joints is from its rest, or where one of a model's nodes is in its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JointState {
    /// A quaternion. Blending shortens it.
    pub turn: Vec4,
    pub shift: Vec3A,
    pub scale: Vec3A,
}

impl JointState {
    pub const REST: Self = Self { turn: Vec4::W, shift: Vec3A::ZERO, scale: Vec3A::ONE };

    fn rotation(self) -> Quat {
        Quat::from_vec4(self.turn.normalize_or(Vec4::W))
    }

    #[inline]
    pub fn matrix(self) -> Affine3A {
        let Mat3A { x_axis, y_axis, z_axis } = Mat3A::from_quat(self.rotation());
        Affine3A::from_cols(x_axis * self.scale.x, y_axis * self.scale.y, z_axis * self.scale.z, self.shift)
    }

    #[must_use]
    #[inline]
    pub fn toward(self, other: Self, share: f32) -> Self {
        let near_way = if self.turn.dot(other.turn) < 0.0 { -other.turn } else { other.turn };
        Self {
            turn: self.turn.lerp(near_way, share),
            shift: self.shift.lerp(other.shift, share),
            scale: self.scale.lerp(other.scale, share),
        }
    }

    /// Both movements at once.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        let turn = (other.rotation() * self.rotation()).into();
        Self { turn, shift: self.shift + other.shift, scale: self.scale * other.scale }
    }
}

#[derive(Debug)]
pub struct SampledAnimation {
    pub frames: f32,
    is_looped: bool,
    /// The joints that it names.
    joints: Vec<usize>,
    /// For each step and the end, a state for each of those joints.
    states: Vec<JointState>,
    steps: usize,
}

impl SampledAnimation {
    pub fn new(shape: &ShapeDef, animation: &Animation) -> Self {
        let frames = f32::from(animation.frames);
        let steps = (usize::from(animation.frames) * STEPS_PER_FRAME).min(MAX_STEPS);
        let tracks = shape.joints.iter().map(|joint| Track::new(animation, &joint.name)).enumerate();
        let (joints, tracks): (Vec<_>, Vec<_>) = tracks.filter(|(_, track)| !track.0.is_empty()).unzip();
        let at_step = |step| tracks.iter().map(move |track| track.at(frames * step as f32 / steps as f32));
        Self { frames, is_looped: animation.looped, joints, states: (0..=steps).flat_map(at_step).collect(), steps }
    }

    /// Moves the joints that it names by a share of the way to their state this far through.
    pub fn blend_into(&self, pose: &mut [JointState], progress: f32, share: f32) {
        if share > 0.0 {
            for (joint, state) in self.at(progress) {
                pose[joint] = if share < 1.0 { pose[joint].toward(state, share) } else { state };
            }
        }
    }

    /// The joints that it names, each with its state this far through. Past 1 it loops or holds.
    pub fn at(&self, progress: f32) -> impl Iterator<Item = (usize, JointState)> {
        let progress = if self.is_looped { progress - progress.floor() } else { progress.clamp(0.0, 1.0) };
        let place = progress * self.steps as f32;
        let step = (place as usize).min(self.steps - 1);
        let (before, after) = self.states[step * self.joints.len()..].split_at(self.joints.len());
        let states = before.iter().zip(after).map(move |(before, after)| before.toward(*after, place - step as f32));
        self.joints.iter().copied().zip(states)
    }
}

/// A joint's degrees, shift and scale.
type Channels = [f32; 7];

/// One joint's keys by frame. A loop also has its neighbours from the rounds before and after.
struct Track(Vec<(f32, Channels)>);

impl Track {
    fn new(animation: &Animation, joint: &str) -> Self {
        let channels =
            |&JointPose { turn: [a, b, c], shift: [x, y, z], scale }| [a, b, c, x, y, z, scale.unwrap_or(1.0)];
        let round = |round: i8| {
            let start = f32::from(round) * f32::from(animation.frames);
            animation.keys.iter().filter_map(move |key| Some((start + key.frame, channels(key.pose.get(joint)?))))
        };
        Self(if animation.looped { -2..=2 } else { 0..=0 }.flat_map(round).collect())
    }

    fn at(&self, frame: f32) -> JointState {
        let next = self.0.partition_point(|(at, _)| *at <= frame);
        let key = |offset: isize| &self.0[next.saturating_add_signed(offset).min(self.0.len() - 1)];
        let keys = [key(-2), key(-1), key(0), key(1)];
        let [a, b, c, x, y, z, scale] =
            std::array::from_fn(|channel| curve(keys.map(|(at, channels)| (*at, channels[channel])), frame));
        JointState { turn: rotation(Vec3::new(a, b, c)).into(), shift: Vec3A::new(x, y, z), scale: Vec3A::splat(scale) }
    }
}

/// The value between the middle two of four keys, on a smooth curve that never overshoots them.
fn curve(keys: [(f32, f32); 4], frame: f32) -> f32 {
    let [_, (start, from), (end, to), _] = keys;
    if end <= start {
        return from;
    }
    let slope = |index: usize| (keys[index + 1].1 - keys[index].1) / (keys[index + 1].0 - keys[index].0).max(1e-6);
    let tangent =
        |before: f32, after: f32| if before * after > 0.0 { 2.0 * before * after / (before + after) } else { 0.0 };
    let (leaving, arriving) = (tangent(slope(0), slope(1)), tangent(slope(1), slope(2)));
    let (share, length) = ((frame - start) / (end - start), end - start);
    let bow = length * share * (1.0 - share) * (leaving * (1.0 - share) - arriving * share);
    from + (to - from) * share * share * (3.0 - 2.0 * share) + bow
}
