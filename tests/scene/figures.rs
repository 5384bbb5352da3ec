//! Poses: key frames, the gait blend, and fades.

use glam::{Affine3A, Vec3};
use runemason::scene::figure::{Animator, Gait, Motion, Movement, Rig};

use super::{assert_near, shape};

/// Most animations lift the body to a height of their own, which tells which is showing, and how much of it.
const PUPPET: &str = r#"{
  "joints": [{ "name": "body", "at": [0, 0, 0] }, { "name": "arm", "parent": "body", "at": [0, 0, 100] }],
  "parts": [],
  "animations": {
    "idle": { "frames": 9, "loop": true, "keys": [{ "frame": 0, "pose": { "body": { "move": [0, 0, 10] } } }] },
    "walk": { "frames": 20, "loop": true, "keys": [
      { "frame": 0, "pose": { "body": { "move": [50, 0, 110] } } },
      { "frame": 10, "pose": { "body": { "move": [-50, 0, 110] } } }] },
    "run": { "frames": 10, "loop": true, "keys": [{ "frame": 0, "pose": { "body": { "move": [0, 0, 310] } } }] },
    "fall": { "frames": 4, "keys": [
      { "frame": 0, "pose": { "body": { "move": [0, 0, 500] } } },
      { "frame": 4, "pose": { "body": { "move": [0, 0, 900] } } }] },
    "point": { "frames": 1, "keys": [{ "frame": 0, "pose": { "arm": { "turn": [0, 90, 0], "scale": 2 } } }] },
    "spin": { "frames": 8, "keys": [
      { "frame": 0, "pose": { "body": {}, "arm": { "turn": [0, 90, 0] } } },
      { "frame": 8, "pose": { "body": { "turn": [0, 0, 360] } } }] },
    "hurt": { "frames": 4, "keys": [{ "frame": 0, "pose": { "body": { "move": [0, 7, 0] } } }] }
  }
}"#;

struct Puppet(Rig, Animator);

impl Puppet {
    fn new() -> Self {
        Self(Rig::new(&shape(PUPPET)), Animator::default())
    }

    /// Where the point 10 above the arm's pivot goes, less its 110 at rest.
    fn tip(&mut self, motion: Motion) -> Vec3 {
        let (mut pose, mut matrices) = (Vec::new(), Vec::new());
        let facing = self.1.pose(&self.0, &motion, &mut pose);
        self.0.place(Affine3A::from_rotation_z(facing), &pose, &mut matrices);
        matrices[2].transform_point3(Vec3::Z * 110.0) - Vec3::Z * 110.0
    }
}

fn moving(time: f64, movement: Movement) -> Motion {
    Motion { time, own_time: time, facing: 0.0, movement, action: None, ticks_since_hurt: None }
}

fn walking(time: f64, wanted: f32, distance: f64) -> Motion<'static> {
    moving(time, Movement::Gait(Gait { wanted, walk: 40.0, run: 120.0, distance }))
}

#[test]
fn idle_walk_and_run_blend_by_speed() {
    for (speed, height) in [(0.0, 10.0), (20.0, 60.0), (40.0, 110.0), (80.0, 210.0), (120.0, 310.0), (500.0, 310.0)] {
        assert!((Puppet::new().tip(walking(0.0, speed, 0.0)).z - height).abs() < 0.01, "at {speed}");
    }
}

#[test]
fn a_walk_takes_its_frames_at_walking_speed_and_loops() {
    let mut puppet = Puppet::new();
    for (tick, x) in [(0.0, 50.0), (5.0, 0.0), (10.0, -50.0), (15.0, 0.0), (20.0, 50.0), (30.0, -50.0)] {
        assert_near(puppet.tip(walking(tick, 40.0, tick * 40.0)), [x, 0.0, 110.0]);
    }
}

#[test]
fn a_timed_animation_starts_at_its_start_and_holds_its_end() {
    let mut puppet = Puppet::new();
    let heights = [70.0, 72.0, 74.0, 99.0].map(|time| puppet.tip(moving(time, Movement::Timed("fall"))).z.round());
    assert_eq!(heights, [500.0, 700.0, 900.0, 900.0]);
}

#[test]
fn an_unknown_animation_falls_back_to_idle() {
    let motion = Motion { action: Some(("juggle", 0.5)), ..moving(0.0, Movement::Timed("ladder")) };
    assert_near(Puppet::new().tip(motion), [0.0, 0.0, 10.0]);
}

#[test]
fn a_clip_leaves_the_joints_that_it_does_not_name_to_the_movement() {
    let motion = Motion { action: Some(("point", 0.0)), ..walking(0.0, 120.0, 0.0) };
    assert_near(Puppet::new().tip(motion), [20.0, 0.0, 300.0]);
}

#[test]
fn keys_may_be_a_whole_turn_apart() {
    let motion = Motion { action: Some(("spin", 0.5)), ..walking(0.0, 0.0, 0.0) };
    assert_near(Puppet::new().tip(motion), [-10.0, 0.0, -10.0]);
}

#[test]
fn a_flinch_adds_to_the_pose_while_it_lasts() {
    for (ticks, y) in [(3.0, 7.0), (4.0, 0.0)] {
        let motion = Motion { ticks_since_hurt: Some(ticks), ..walking(0.0, 120.0, 0.0) };
        assert_near(Puppet::new().tip(motion), [0.0, y, 310.0]);
    }
}

#[test]
fn nothing_pops_when_the_animation_speed_and_facing_change_at_once() {
    let mut puppet = Puppet::new();
    let mut last = puppet.tip(walking(0.0, 0.0, 0.0));
    for step in 1..300 {
        let time = f64::from(step) / 20.0;
        let motion = match step {
            ..100 => Motion { facing: 3.0, ..walking(time, 120.0, 0.0) },
            100..120 => moving(time, Movement::Timed("fall")),
            _ => walking(time, 0.0, 0.0),
        };
        let tip = puppet.tip(motion);
        assert!(tip.distance(last) < 20.0, "it leaps from {last} to {tip} at {time}");
        assert_eq!(puppet.tip(motion), tip, "one moment has one pose");
        last = tip;
    }
    assert_near(last, [0.0, 0.0, 10.0]);
}
