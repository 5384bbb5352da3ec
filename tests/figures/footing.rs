//! The built-in figures stand on the ground, and their feet do not slide over it.

use glam::{Affine3A, Vec3};
use runemason::content::actor::Locomotion;
use runemason::scene::figure::{Animator, Gait, Motion, Movement, Rig};

use crate::support::content;

/// Two pixels at zoom 1.
const TOUCHING: f32 = 26.0;
const STEPS_PER_TICK: u16 = 2;
const TICKS: u16 = 64;

fn walkers() -> Vec<(String, Locomotion, Rig)> {
    let content = content(&[]);
    let walkers: Vec<_> = (content.actors.iter().map(|(_, actor)| actor))
        .filter(|actor| actor.def.locomotion.run > 0)
        .map(|actor| {
            let shape = content.shapes[actor.def.shape.expect("it has a shape")].with_borrowed_animations(&content);
            (actor.name.clone(), actor.def.locomotion, Rig::new(&shape))
        })
        .collect();
    assert!(!walkers.is_empty());
    walkers
}

/// Where its vertices are at each step, as it goes along +x.
fn film(rig: &Rig, locomotion: Locomotion, speed: i32) -> Vec<Vec<Vec3>> {
    let (mut animator, mut pose, mut matrices) = (Animator::default(), Vec::new(), Vec::new());
    let at_step = |step: u16| {
        let time = f64::from(step) / f64::from(STEPS_PER_TICK);
        let distance = time * f64::from(speed);
        let gait = Gait { wanted: speed as f32, walk: locomotion.walk as f32, run: locomotion.run as f32, distance };
        let movement = Movement::Gait(gait);
        let motion = Motion { time, own_time: time, facing: 0.0, movement, action: None, ticks_since_hurt: None };
        animator.pose(rig, &motion, &mut pose);
        rig.place(Affine3A::from_translation(Vec3::X * distance as f32), &pose, &mut matrices);
        let vertices = rig.mesh.vertices.iter();
        vertices.map(|vertex| matrices[vertex.joint as usize].transform_point3(vertex.position.into())).collect()
    };
    (0..TICKS * STEPS_PER_TICK).map(at_step).collect()
}

#[test]
fn feet_neither_float_nor_sink_while_standing_or_walking() {
    for (name, locomotion, rig) in walkers() {
        for speed in [0, locomotion.walk] {
            for vertices in film(&rig, locomotion, speed) {
                let lowest = vertices.iter().map(|vertex| vertex.z).fold(f32::MAX, f32::min);
                assert!(lowest.abs() <= TOUCHING, "{name} at speed {speed} reaches down to {lowest}");
            }
        }
    }
}

#[test]
fn a_planted_foot_stays_where_it_is() {
    for (name, locomotion, rig) in walkers() {
        for speed in [locomotion.walk, locomotion.run] {
            let film = film(&rig, locomotion, speed);
            let slip = |steps: &[Vec<Vec3>]| {
                let planted = steps[0].iter().zip(&steps[1]).filter(|(from, to)| from.z.max(to.z) <= TOUCHING);
                planted.map(|(from, to)| (to.x - from.x).abs() * f32::from(STEPS_PER_TICK)).reduce(f32::min)
            };
            let mut slips: Vec<_> = film.windows(2).filter_map(slip).collect();
            assert!(slips.len() > film.len() / 3, "{name} at speed {speed} hardly touches the ground");
            slips.sort_by(f32::total_cmp);
            let median = slips[slips.len() / 2];
            assert!(median < speed as f32 / 5.0, "{name} at speed {speed} slides {median} a tick");
        }
    }
}
