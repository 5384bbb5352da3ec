//! Shows the world's actors as posed figures on their shadows.

use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3};

use super::action::animation_of;
use super::assets::{Asset, Assets, Flipbook};
use super::camera::ART_PIXEL;
use super::climber::sag;
use super::draws::{Draws, Finish, Outline, Shadow, rgb};
use super::figure::{Animator, Gait, JointState, Motion, Movement, Rig, flip};
use super::impact::Impact;
use super::mesh::rotation;
use super::models::Models;
use super::moment::{Moment, direction};
use crate::content::actor::ActorDef;
use crate::content::overlay::OverlayDef;
use crate::content::shape::{Attachment, ShapeDef};
use crate::content::{Content, Id};
use crate::math::SmallMap;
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

pub struct Actors {
    assets: Assets,
    looks: SmallMap<Id<ShapeDef>, Look>,
    /// For those in view, in order of id.
    animators: Vec<(ActorId, Animator)>,
    /// Where the latest frame has the overlays that follow a joint, in order of actor.
    anchors: Vec<(ActorId, Id<OverlayDef>, Vec3)>,
    pose: Vec<JointState>,
    matrices: Vec<Affine3A>,
}

struct Look {
    rig: Rig,
    sprite: Option<Rc<Asset>>,
    /// For each of the shape's attachments: which matrix it follows, and its place in that.
    mounts: Vec<Option<(usize, Affine3A)>>,
}

impl Look {
    fn new(content: &Content, assets: &Assets, shape: Id<ShapeDef>) -> Self {
        let (def, asset) =
            (content.shapes[shape].with_borrowed_animations(content).facing_forward(), assets.shape(content, shape));
        let (sprite, mut rig) = (asset.clone().filter(|_| def.sprite.is_some()), Rig::with_asset(&def, asset));
        if let Some(flipbooks) = sprite.as_ref().map(|sprite| &sprite.flipbooks) {
            let extents = || flipbooks.iter().flat_map(|it| &it.pictures).map(|picture| picture.extent);
            rig.reach =
                extents().map(|it| it.min.abs().max(it.max).max_element()).fold(0.0, f32::max) * 1.5 * ART_PIXEL;
            rig.shadow = def.shadow.or(flipbooks.first().map(Flipbook::shadow)).unwrap_or(0.0);
        }
        let mount = |it: &Attachment| {
            let (matrix, mount) = rig.mount(&it.joint)?;
            let size = Vec3::splat(it.scale.unwrap_or(1.0));
            Some((
                matrix,
                mount * Affine3A::from_scale_rotation_translation(size, rotation(it.turn.into()), it.at.into()),
            ))
        };
        Self { mounts: def.attach.iter().map(mount).collect(), rig, sprite }
    }

    fn has(&self, animation: &str) -> bool {
        self.rig.find(animation).is_some()
            || self.sprite.iter().flat_map(|it| &it.flipbooks).any(|it| it.name == animation)
    }
}

impl Actors {
    pub fn new(assets: &Assets) -> Self {
        let (looks, animators, anchors, pose, matrices) = Default::default();
        Self { assets: assets.clone(), looks, animators, anchors, pose, matrices }
    }

    pub fn has_anchors(&self) -> bool {
        !self.anchors.is_empty()
    }

    pub fn anchor(&self, actor: ActorId, overlay: Id<OverlayDef>) -> Option<Vec3> {
        let own = self.anchors[self.anchors.partition_point(|it| it.0 < actor)..].iter().take_while(|it| it.0 == actor);
        own.filter(|it| it.1 == overlay).map(|it| it.2).next()
    }

    /// Leaves out those whose floor is at or above `hidden_from`. Of the `unseen` one, only its shadow shows.
    pub fn draw(
        &mut self,
        moment: Moment,
        hero: Option<&Actor>,
        unseen: Option<ActorId>,
        hidden_from: f32,
        models: &mut Models,
        draws: &mut Draws,
    ) {
        let content = moment.world.content();
        self.anchors.clear();
        let room = Vec::with_capacity(self.animators.len());
        let mut earlier = std::mem::replace(&mut self.animators, room).into_iter().peekable();
        for actor in &moment.world.state().actors {
            let def = &content.actors[actor.kind];
            let Some(shape) = def.shape else { continue };
            let whole = self.assets.with_shapes(content);
            let look = &*self.looks.get_or_insert_with(shape, || Look::new(whole, &self.assets, shape));
            let (rig, shape) = (&look.rig, &whole.shapes[shape]);
            let feet = moment.place(actor.previous, actor.position);
            let swelling = actor.statuses.iter().filter_map(|status| content.statuses[status.kind].scale).max();
            let size = shape.scale.unwrap_or(1.0) * swelling.map_or(1.0, |share| f32::from(share) / 1000.0);
            if !draws.camera.shows(feet, rig.reach * size) {
                continue;
            }
            let floor = if actor.motion.mode == Mode::Ground { feet.z } else { moment.floor_under(actor.position) };
            if floor >= hidden_from {
                continue;
            }
            let feet = feet - Vec3::Z * sag(moment, actor, def, feet, floor);
            while earlier.next_if(|(id, _)| *id < actor.id).is_some() {}
            let mut animator = earlier.next_if(|(id, _)| *id == actor.id).map(|(_, its)| its).unwrap_or_default();
            let mut motion = motion(moment, actor, def, shape, look, feet);
            if let Movement::Gait(gait) = &mut motion.movement {
                // Longer legs take fewer steps.
                gait.distance /= f64::from(size);
            }
            let facing = animator.pose(rig, &motion, &mut self.pose);
            self.animators.push((actor.id, animator));

            let mut stand =
                Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(facing), feet);
            if draws.has_motion {
                if let Some(impact) = Impact::of(moment, actor, def) {
                    stand *= impact.deformation();
                    if unseen != Some(actor.id) {
                        impact.draw(&rig.mesh, feet, floor, facing, draws);
                    }
                }
                if actor.is_dead() {
                    // A corpse sinks as it fades. It is flattened, or it would show through the ceiling below.
                    stand.matrix3.z_axis *= presence(moment, actor).max(0.05);
                }
            }
            rig.place(stand, &self.pose, &mut self.matrices);
            // In perspective one can look round a wall, so nothing shows through it.
            let outline = outline(moment.world, hero.filter(|_| draws.camera.perspective.is_none()), actor);
            let finish =
                Finish { outline, is_unseen: unseen == Some(actor.id), ..finish(moment, actor, draws.is_calm) };
            match look.sprite.as_ref().map(|sprite| flip(&sprite.flipbooks, &motion)) {
                None if rig.mesh.is_empty() => {}
                None => draws.figure(&rig.mesh, &self.matrices, finish),
                Some(None) => continue,
                Some(Some((flipbook, frame))) => {
                    models.billboards.draw(
                        flipbook.picture(frame, &draws.camera, feet, motion.facing),
                        feet,
                        finish,
                        draws,
                    );
                }
            }
            for (attachment, &(matrix, mount)) in
                shape.attach.iter().zip(&look.mounts).filter_map(|(it, mount)| Some((it, mount.as_ref()?)))
            {
                let place = self.matrices[matrix] * mount;
                self.anchors.extend(attachment.overlay.map(|overlay| (actor.id, overlay, place.translation.into())));
                if let Some(held) =
                    attachment.slot.as_deref().and_then(|slot| worn_shape(content, actor, slot)).or(attachment.shape)
                {
                    let is_unsized =
                        content.shapes[held].model.as_ref().is_some_and(|it| it.height.or(it.scale).is_none());
                    let size = Affine3A::from_scale(Vec3::splat(if is_unsized { rig.kit_scale() } else { 1.0 }));
                    models.draw(moment, held, place * size, finish, draws);
                }
            }
            for shape in actor.statuses.iter().filter_map(|status| content.statuses[status.kind].shape) {
                models.draw(moment, shape, stand, Finish { strength: 0.0, ..finish }, draws);
            }
            if draws.ground.is_some() && rig.shadow > 0.0 {
                let darkness = finish.opacity * SHADOW_DARKNESS / (1.0 + (feet.z - floor).max(0.0) / SHADOW_HALVING);
                draws.shadows.push(Shadow { at: feet.with_z(floor), radius: rig.shadow * size, darkness });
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

fn worn_shape(content: &Content, actor: &Actor, slot: &str) -> Option<Id<ShapeDef>> {
    let mut items = actor.worn().iter().map(|stack| &content.items[stack.item]);
    items.find(|item| item.slot.as_deref() == Some(slot)).and_then(|item| item.worn_shape.or(item.shape))
}

fn motion<'a>(
    moment: Moment<'a>,
    actor: &Actor,
    def: &ActorDef,
    shape: &ShapeDef,
    look: &Look,
    feet: Vec3,
) -> Motion<'a> {
    let own_lag = if actor.frozen { 0.0 } else { moment.lag() };
    let action = animation_of(moment.world.content(), actor, shape, &|name| look.has(name), own_lag);
    // The first actor plays a file's loop from its start.
    let place = actor.id.0.saturating_sub(shape.has_file().into());
    Motion {
        time: moment.time(),
        own_time: f64::from(actor.clock) - f64::from(own_lag) + f64::from(place) * IDLE_STAGGER,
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
    finish.with_opacity(presence(moment, actor))
}

/// From 1, until its last ticks, to 0 as it leaves.
fn presence(moment: Moment, actor: &Actor) -> f32 {
    let ticks_left = actor.leaves_at.map_or(f32::MAX, |tick| (f64::from(tick) + 1.0 - moment.time()) as f32);
    (ticks_left / LEAVING_TICKS).clamp(0.0, 1.0)
}
