//! Poses one actor from what it is doing, and fades between animations so that nothing pops.
//!
//! It keeps time in ticks, never by a clock, so drawing one moment twice gives one picture.

use std::f32::consts::{PI, TAU};

use glam::FloatExt;

use super::rig::Rig;
use super::sampled::JointState;

/// Ticks that a change of animation takes.
const FADE: f32 = 3.0;
/// Ticks from standing to a full run.
const SPEED_UP: f32 = 4.0;
/// Radians a tick.
const TURN_RATE: f32 = 0.9;

/// How an actor is getting about.
#[derive(Clone, Copy, Debug)]
pub enum Movement<'a> {
    Gait(Gait),
    /// An animation that plays by itself from when it starts.
    Timed(&'a str),
    /// An animation at this frame, which a climb sets by its height.
    AtFrame(&'a str, f32),
    /// An animation this far through, from 0 to 1.
    Stretched(&'a str, f32),
}

/// The blend of `idle`, `walk` and `run`. Speeds are in units a tick.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub wanted: f32,
    pub walk: f32,
    pub run: f32,
    /// The sum of its wanted speeds so far.
    pub distance: f64,
}

/// What an actor is doing at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Motion<'a> {
    /// World time, in ticks.
    pub time: f64,
    /// The same, less the ticks for which it was frozen.
    pub own_time: f64,
    /// Radians from +x toward +y.
    pub facing: f32,
    pub movement: Movement<'a>,
    /// A clip's animation and how far through it is, laid over the movement.
    pub action: Option<(&'a str, f32)>,
    pub ticks_since_hurt: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct Animator {
    /// The world's time and its own when it was last posed.
    times: Option<(f64, f64)>,
    facing: f32,
    speed: f32,
    distance: f64,
    /// From 0 to 1, and shared by `walk` and `run` so that their steps agree.
    stride: f64,
    /// The animations of the movement and the action.
    playing: (Option<usize>, Option<usize>),
    /// Its own time when the movement began.
    moving_since: f64,
    action_progress: f32,
    /// Ticks left of the fade from an earlier pose.
    fade_left: f32,
    fading_from: Vec<JointState>,
    /// The latest pose, before any flinch.
    shown: Vec<JointState>,
}

impl Animator {
    /// Fills `pose`, and gives the way that the figure faces.
    pub fn pose(&mut self, rig: &Rig, motion: &Motion, pose: &mut Vec<JointState>) -> f32 {
        // A figure that was not in view has had all the time that it needs.
        let (time, own_time) = self.times.replace((motion.time, motion.own_time)).unwrap_or((-1e6, -1e6));
        let (elapsed, own_elapsed) = ((motion.time - time).abs() as f32, (motion.own_time - own_time).abs() as f32);
        let movement = match motion.movement {
            Movement::Gait(_) => None,
            Movement::Timed(name) | Movement::AtFrame(name, _) | Movement::Stretched(name, _) => rig.find(name),
        };
        let action = motion.action.and_then(|(name, progress)| Some((rig.find(name)?, progress)));
        self.switch_to(movement, action, motion.own_time);
        self.fade_left -= elapsed;

        pose.clone_from(&rig.rest);
        self.start_pose(rig, motion, pose);
        match motion.movement {
            Movement::Gait(gait) => self.stride_on(rig, gait, motion.own_time, own_elapsed, pose),
            _ => self.speed = 0.0,
        }
        if let Some((animation, progress)) = action {
            rig.blend(animation, pose, progress, 1.0);
        }
        if self.fade_left > 0.0 {
            let share = (self.fade_left / FADE).powi(2);
            pose.iter_mut().zip(&self.fading_from).for_each(|(state, from)| *state = state.toward(*from, share));
        }
        self.shown.clone_from(pose);
        flinch(rig, motion.ticks_since_hurt, self.playing == (None, None), pose);

        let left_to_turn = (motion.facing - self.facing + PI).rem_euclid(TAU) - PI;
        let most = elapsed * TURN_RATE;
        self.facing =
            if left_to_turn.abs() <= most { motion.facing } else { self.facing + most.copysign(left_to_turn) };
        self.facing
    }

    fn switch_to(&mut self, movement: Option<usize>, action: Option<(usize, f32)>, own_time: f64) {
        let (playing, progress) =
            ((movement, action.map(|(animation, _)| animation)), action.map_or(0.0, |(_, at)| at));
        let has_restarted = progress < self.action_progress;
        if playing != self.playing || has_restarted {
            self.fading_from.clone_from(&self.shown);
            self.fade_left = FADE;
        }
        if movement != self.playing.0 {
            self.moving_since = own_time;
        }
        (self.playing, self.action_progress) = (playing, progress);
    }

    /// The movement's own animation, or else `idle`.
    fn start_pose(&self, rig: &Rig, motion: &Motion, pose: &mut [JointState]) {
        let Some(animation) = self.playing.0.or(rig.gaits[0]) else { return };
        let frames = rig.frames(animation);
        let progress = match (self.playing.0, motion.movement) {
            (None, _) => looped(motion.own_time, frames),
            (_, Movement::AtFrame(_, frame)) => frame / frames,
            (_, Movement::Stretched(_, progress)) => progress,
            _ => (motion.own_time - self.moving_since) as f32 / frames,
        };
        rig.blend(animation, pose, progress, 1.0);
    }

    /// Blends `walk` and `run` into the idle pose, by speed.
    fn stride_on(&mut self, rig: &Rig, gait: Gait, time: f64, elapsed: f32, pose: &mut [JointState]) {
        let Gait { wanted, walk, run, distance } = gait;
        let most = elapsed * run.max(wanted).max(self.speed) / SPEED_UP;
        self.speed += (wanted - self.speed).clamp(-most, most);
        let covered = distance - std::mem::replace(&mut self.distance, distance);
        let [_, walking, running] = rig.gaits;
        let (Some(walking), Some(running)) = (walking.or(running), running.or(walking)) else { return };

        let walk = if walk > 0.0 { walk } else { (run / 2.0).max(1.0) };
        let run_share = |speed: f32| ((speed - walk) / (run - walk).max(1.0)).clamp(0.0, 1.0);
        let stride_length = (rig.frames(walking) * walk).lerp(rig.frames(running) * run.max(walk), run_share(wanted));
        self.stride = (self.stride + covered / f64::from(stride_length)).rem_euclid(1.0);

        // A file does not say how far a step goes, so its loops keep their own time.
        let progress =
            |animation| if rig.model().is_some() { looped(time, rig.frames(animation)) } else { self.stride as f32 };
        if run_share(self.speed) < 1.0 {
            rig.blend(walking, pose, progress(walking), self.speed / walk);
        }
        rig.blend(running, pose, progress(running), run_share(self.speed));
    }
}

fn looped(time: f64, frames: f32) -> f32 {
    (time / f64::from(frames)).rem_euclid(1.0) as f32
}

/// Adds the `hurt` animation to whatever else is playing. A model's is a whole pose, so it plays only over a gait.
fn flinch(rig: &Rig, ticks_since_hurt: Option<f32>, is_free: bool, pose: &mut [JointState]) {
    let Some((ticks, hurt)) = ticks_since_hurt.and_then(|ticks| Some((ticks, rig.find("hurt")?))) else { return };
    let (progress, ticks_left) = (ticks / rig.frames(hurt), rig.frames(hurt) - ticks);
    if ticks_left > 0.0 && rig.model().is_none() {
        rig.sampled(hurt).at(progress).for_each(|(joint, state)| pose[joint] = pose[joint].and(state));
    } else if ticks_left > 0.0 && is_free {
        rig.blend(hurt, pose, progress, (ticks + 1.0).min(ticks_left) / FADE);
    }
}
