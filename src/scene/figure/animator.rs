//! Poses one actor from what it is doing, and fades between animations so that nothing pops.
//!
//! It keeps time in ticks, never by a clock, so drawing one moment twice gives one picture.

use std::f32::consts::{PI, TAU};

use super::reel::JointState;
use super::rig::Rig;

/// Ticks that a change of animation takes.
const FADE: f32 = 3.0;
/// Ticks from standing to a full run.
const SPEED_UP: f32 = 4.0;
/// Radians a tick.
const TURN_RATE: f32 = 0.9;

/// How an actor is getting about.
#[derive(Clone, Copy, Debug)]
pub enum Movement<'a> {
    /// The blend of `idle`, `walk` and `run`. Speeds are in units a tick.
    Gait { wanted: f32, walk: f32, run: f32 },
    /// An animation that plays by itself from when it starts.
    Timed(&'a str),
    /// An animation at this frame, which a climb sets by its height.
    AtFrame(&'a str, f32),
    /// An animation this far through, from 0 to 1.
    Stretched(&'a str, f32),
}

/// What an actor is doing at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Motion<'a> {
    /// World time, in ticks.
    pub time: f64,
    /// Its own clock is stopped.
    pub is_frozen: bool,
    /// Radians from +x toward +y.
    pub facing: f32,
    pub movement: Movement<'a>,
    /// A clip's animation and how far through it is, laid over the movement.
    pub action: Option<(&'a str, f32)>,
    pub ticks_since_hurt: Option<f32>,
}

#[derive(Clone, Debug, Default)]
pub struct Animator {
    /// When it was last posed.
    time: Option<f64>,
    facing: f32,
    speed: f32,
    /// From 0 to 1, and shared by `walk` and `run` so that their steps agree.
    stride: f32,
    /// Ticks of its own for which it has had this movement.
    age: f64,
    /// The reels of the movement and the action.
    playing: (Option<usize>, Option<usize>),
    action_progress: f32,
    /// Ticks since `playing` changed, and the pose that it changed from.
    faded: f32,
    fading_from: Vec<JointState>,
    /// The latest pose, before any flinch.
    shown: Vec<JointState>,
}

impl Animator {
    /// `offset` is a number of ticks by which it idles out of step with others.
    pub fn new(offset: f64) -> Self {
        Self { age: offset, faded: FADE, ..Self::default() }
    }

    /// Fills `pose`, and gives the way that the figure faces.
    pub fn pose(&mut self, rig: &Rig, motion: &Motion, pose: &mut Vec<JointState>) -> f32 {
        let elapsed = self.time.replace(motion.time).map(|before| (motion.time - before).abs() as f32);
        let own_elapsed = if motion.is_frozen { 0.0 } else { elapsed.unwrap_or(0.0) };
        let movement = match motion.movement {
            Movement::Gait { .. } => None,
            Movement::Timed(name) | Movement::AtFrame(name, _) | Movement::Stretched(name, _) => rig.find(name),
        };
        let action = motion.action.and_then(|(name, progress)| Some((rig.find(name)?, progress)));
        self.switch_to(movement, action);
        self.age += f64::from(own_elapsed);
        self.faded += elapsed.unwrap_or(FADE);

        pose.clear();
        pose.resize(rig.joint_count(), JointState::REST);
        self.move_about(rig, motion.movement, elapsed.map(|_| own_elapsed), pose);
        if let Some((reel, progress)) = action {
            rig.reel(reel).at(progress).for_each(|(joint, state)| pose[joint] = state);
        }
        if self.faded < FADE {
            let left = 1.0 - self.faded / FADE;
            pose.iter_mut().zip(&self.fading_from).for_each(|(state, from)| *state = state.toward(*from, left * left));
        }
        self.shown.clone_from(pose);
        flinch(rig, motion.ticks_since_hurt, pose);

        let left_to_turn = (motion.facing - self.facing + PI).rem_euclid(TAU) - PI;
        let most = elapsed.map_or(PI, |elapsed| elapsed * TURN_RATE);
        self.facing = motion.facing - left_to_turn + left_to_turn.clamp(-most, most);
        self.facing
    }

    fn switch_to(&mut self, movement: Option<usize>, action: Option<(usize, f32)>) {
        let (playing, progress) = ((movement, action.map(|(reel, _)| reel)), action.map_or(0.0, |(_, at)| at));
        let has_restarted = progress < self.action_progress;
        if playing != self.playing || has_restarted {
            self.fading_from.clone_from(&self.shown);
            self.faded = 0.0;
        }
        if movement != self.playing.0 {
            self.age = 0.0;
        }
        (self.playing, self.action_progress) = (playing, progress);
    }

    fn move_about(&mut self, rig: &Rig, movement: Movement, elapsed: Option<f32>, pose: &mut [JointState]) {
        let own = self.playing.0.map(|reel| rig.reel(reel));
        let Some(reel) = own.or(rig.gaits[0].map(|idle| rig.reel(idle))) else {
            return self.stride_on(rig, movement, elapsed, pose);
        };
        let progress = match movement {
            Movement::AtFrame(_, frame) if own.is_some() => frame / reel.frames,
            Movement::Stretched(_, progress) if own.is_some() => progress,
            _ => {
                // Whole rounds would only cost precision, but a reel that holds must stay past its end.
                let rounds = self.age / f64::from(reel.frames);
                (rounds.fract() + rounds.floor().min(1.0)) as f32
            }
        };
        reel.at(progress).for_each(|(joint, state)| pose[joint] = state);
        self.stride_on(rig, movement, elapsed, pose);
    }

    /// Blends `walk` and `run` into the idle pose, by speed.
    fn stride_on(&mut self, rig: &Rig, movement: Movement, elapsed: Option<f32>, pose: &mut [JointState]) {
        let Movement::Gait { wanted, walk, run } = movement else { return };
        let most = elapsed.map_or(f32::MAX, |elapsed| elapsed * run.max(wanted).max(self.speed) / SPEED_UP);
        self.speed += (wanted - self.speed).clamp(-most, most);
        let [_, walking, running] = rig.gaits;
        let (Some(walking), Some(running)) = (walking.or(running), running.or(walking)) else { return };
        if self.speed <= 0.0 {
            return;
        }
        let (walking, running) = (rig.reel(walking), rig.reel(running));
        let walk = if walk > 0.0 { walk } else { (run / 2.0).max(1.0) };
        let run_share = ((self.speed - walk) / (run - walk).max(1.0)).clamp(0.0, 1.0);
        let stride_length = walking.frames * walk * (1.0 - run_share) + running.frames * run * run_share;
        self.stride =
            (self.stride + elapsed.unwrap_or(0.0) * self.speed.max(walk / 2.0) / stride_length.max(1.0)).fract();

        let mut blend = |states: &mut dyn Iterator<Item = (usize, JointState)>, share: f32| {
            states.for_each(|(joint, state)| pose[joint] = pose[joint].toward(state, share));
        };
        if run_share < 1.0 {
            blend(&mut walking.at(self.stride), (self.speed / walk).min(1.0));
        }
        if run_share > 0.0 {
            blend(&mut running.at(self.stride), run_share);
        }
    }
}

/// Adds the `hurt` animation to whatever else is playing.
fn flinch(rig: &Rig, ticks_since_hurt: Option<f32>, pose: &mut [JointState]) {
    let Some((ticks, reel)) = ticks_since_hurt.and_then(|ticks| Some((ticks, rig.reel(rig.find("hurt")?)))) else {
        return;
    };
    if ticks < reel.frames {
        reel.at(ticks / reel.frames).for_each(|(joint, state)| pose[joint] = pose[joint].and(state));
    }
}
