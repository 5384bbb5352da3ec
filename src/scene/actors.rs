//! Shows the world's actors as posed figures on their shadows.

use std::collections::BTreeMap;

use glam::{Affine3A, Quat, Vec3};

use super::climber::sag;
use super::draws::{Draws, Finish, Outline, Shadow, rgb};
use super::figure::{Animator, Gait, JointState, Motion, Movement, Rig};
use super::models::Models;
use super::moment::{Moment, direction};
use crate::content::Id;
use crate::content::actor::ActorDef;
use crate::content::shape::ShapeDef;
use crate::sim::{Actor, ActorId, Mode, World};

const TINT_STRENGTH: f32 = 0.5;
const HURT_COLOR: [u8; 3] = [255, 226, 200];
const HURT_FLASH_TICKS: f32 = 3.0;
/// A corpse or a summon fades over its last ticks.
const LEAVING_TICKS: f32 = 12.0;
const SHADOW_DARKNESS: f32 = 0.6;
/// At this height above its floor, an actor's shadow is half as dark.
const SHADOW_HALVING: f32 = 900.0;
/// Ticks by which each actor idles out of step with the one before.
const IDLE_STAGGER: f64 = 17.0;

#[derive(Default)]
pub struct Actors {
    rigs: BTreeMap<Id<ShapeDef>, Rig>,
    /// The shapes of statuses.
    carried: Models,
    /// For those in view, in order of id.
    animators: Vec<(ActorId, Animator)>,
    pose: Vec<JointState>,
    matrices: Vec<Affine3A>,
}

impl Actors {
    /// Leaves out those whose floor is at or above `hidden_from`. Of the `unseen` one, only its shadow shows.
    pub fn draw(
        &mut self,
        moment: Moment,
        hero: Option<&Actor>,
        unseen: Option<ActorId>,
        hidden_from: f32,
        draws: &mut Draws,
    ) {
        let content = moment.world.content();
        let room = Vec::with_capacity(self.animators.len());
        let mut earlier = std::mem::replace(&mut self.animators, room).into_iter().peekable();
        for actor in &moment.world.state().actors {
            let def = &content.actors[actor.kind];
            let Some(shape) = def.shape else { continue };
            let new_rig = || Rig::new(&content.shapes[shape].with_borrowed_animations(content).facing_forward());
            let rig = self.rigs.entry(shape).or_insert_with(new_rig);
            let feet = moment.place(actor.previous, actor.position);
            if !draws.camera.shows(feet, rig.reach) {
                continue;
            }
            let floor = if actor.motion.mode == Mode::Ground { feet.z } else { moment.floor_under(actor.position) };
            if floor >= hidden_from {
                continue;
            }
            let feet = feet - Vec3::Z * sag(moment, actor, def, feet, floor);
            while earlier.next_if(|(id, _)| *id < actor.id).is_some() {}
            let mut animator = earlier.next_if(|(id, _)| *id == actor.id).map(|(_, its)| its).unwrap_or_default();
            let facing = animator.pose(rig, &motion(moment, actor, def, feet), &mut self.pose);
            self.animators.push((actor.id, animator));

            let stand = Affine3A::from_rotation_translation(Quat::from_rotation_z(facing), feet);
            rig.place(stand, &self.pose, &mut self.matrices);
            // In perspective one can look round a wall, so nothing shows through it.
            let outline = outline(moment.world, hero.filter(|_| draws.camera.perspective.is_none()), actor);
            let finish =
                Finish { outline, is_unseen: unseen == Some(actor.id), ..finish(moment, actor, draws.is_calm) };
            draws.figure(&rig.mesh, &self.matrices, finish);
            for shape in actor.statuses.iter().filter_map(|status| content.statuses[status.kind].shape) {
                draws.figure(&self.carried.shape(content, shape).mesh, &[stand], Finish { strength: 0.0, ..finish });
            }
            if draws.ground.is_some() && rig.shadow > 0.0 {
                let darkness = finish.opacity * SHADOW_DARKNESS / (1.0 + (feet.z - floor).max(0.0) / SHADOW_HALVING);
                draws.shadows.push(Shadow { at: feet.with_z(floor), radius: rig.shadow, darkness });
            }
        }
    }
}

/// A player must always see their own hero, the other players and whatever can hurt them.
pub(super) fn outline(world: &World, hero: Option<&Actor>, actor: &Actor) -> Outline {
    match hero.filter(|_| !actor.is_dead()) {
        Some(hero) if hero.team != actor.team && !actor.is_neutral(world.content()) => Outline::Enemy,
        Some(hero) if hero.id == actor.id || world.state().seat_of(actor.id).is_some() => Outline::Hero,
        _ => Outline::Neutral,
    }
}

fn motion<'a>(moment: Moment<'a>, actor: &Actor, def: &ActorDef, feet: Vec3) -> Motion<'a> {
    let content = moment.world.content();
    let own_lag = if actor.frozen { 0.0 } else { moment.lag() };
    let action = actor.action.as_ref().and_then(|action| {
        let clip = &content.clips[action.clip];
        let name = clip.animation.as_deref().or(action.skill.is_none().then_some("stagger"))?;
        let speed = action.skill.map_or(1000, |skill| actor.clip_speed(content, &content.skills[skill].tags));
        let progress = action.progress.saturating_sub((own_lag * speed as f32) as u32);
        Some((name, clip.picture(progress) as f32 / (f32::from(clip.pictures()) * 1000.0)))
    });
    Motion {
        time: moment.time(),
        own_time: f64::from(actor.clock) - f64::from(own_lag) + f64::from(actor.id.0) * IDLE_STAGGER,
        facing: direction(actor.facing).to_angle(),
        movement: movement(moment, actor, def, feet, own_lag),
        action,
        ticks_since_hurt: actor.hurt_at.map(|tick| moment.since(tick)),
    }
}

fn movement(moment: Moment, actor: &Actor, def: &ActorDef, feet: Vec3, own_lag: f32) -> Movement<'static> {
    let (mode, locomotion) = (actor.motion.mode, def.locomotion);
    if let Some(tick) = actor.died_at {
        return Movement::AtFrame("dead", moment.since(tick));
    }
    match mode {
        Mode::Ground => {
            let wanted = actor.motion.wanted_speed as f32;
            let distance = f64::from(actor.motion.stride) - f64::from(wanted * own_lag);
            Movement::Gait(Gait { wanted, walk: locomotion.walk as f32, run: locomotion.run as f32, distance })
        }
        Mode::Ladder => Movement::AtFrame(mode.name(), feet.z / locomotion.ladder.max(1) as f32),
        Mode::Wall => Movement::AtFrame(mode.name(), feet.z / locomotion.wall.max(1) as f32),
        Mode::Mantle { done, .. } => {
            Movement::Stretched(mode.name(), (f32::from(done) - own_lag) / f32::from(locomotion.mantle_ticks))
        }
        Mode::Jump | Mode::DashJump | Mode::Fall => Movement::Timed(mode.name()),
    }
}

fn finish(moment: Moment, actor: &Actor, is_calm: bool) -> Finish {
    let content = moment.world.content();
    let tint = actor.tint(content, moment.world.state().game(content));
    let mut finish = tint.map_or(Finish::PLAIN, |tint| Finish::tinted(tint, TINT_STRENGTH));
    let flash = actor.hurt_at.map_or(0.0, |tick| 0.6 * (1.0 - moment.since(tick) / HURT_FLASH_TICKS));
    if flash > finish.strength && !is_calm {
        (finish.tint, finish.strength) = (rgb(HURT_COLOR), flash);
    }
    let ticks_left = actor.leaves_at.map_or(f32::MAX, |tick| (f64::from(tick) + 1.0 - moment.time()) as f32);
    finish.with_opacity((ticks_left / LEAVING_TICKS).clamp(0.0, 1.0))
}
