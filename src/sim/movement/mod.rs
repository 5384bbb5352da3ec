//! How actors get about: on the ground, through the air, and up ladders, walls and ledges.

mod climb;
mod jostle;
mod sweep;

use serde::{Deserialize, Serialize};

pub(super) use climb::{Hold, grip, mantle};
pub(super) use sweep::{sweep, vertical};

use super::Space;
use super::actor_index::ActorIndex;
use super::event::Events;
use super::state::{in_world, kept_in_world};
use super::{Actor, EventKind};
use crate::content::Content;
use crate::content::MAX_SPEED;
use crate::content::actor::ActorDef;
use crate::content::label::STUNNED;
use crate::content::skill::Stance;
use crate::math::{CELL, IVec2, IVec3, Stick, scale};

const TERMINAL_SPEED: i32 = CELL;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Mode {
    #[default]
    Ground,
    Jump,
    DashJump,
    Fall,
    Ladder,
    Wall,
    /// Hauling itself over an edge, `done` ticks into it.
    Mantle {
        from: IVec3,
        to: IVec3,
        done: u8,
    },
}

impl Mode {
    /// Its name in the API, and the name of the animation that shows it off the ground.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Jump | Self::DashJump | Self::Fall)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Motion {
    pub mode: Mode,
    /// Units a tick upward.
    pub rise: i32,
    /// The speed at which it wanted to walk or climb on the latest tick, whether or not it could.
    pub wanted_speed: i32,
    /// The sum of its wanted speeds, which gives idle, walk and run one phase.
    pub stride: u32,
    /// A dash jump's velocity.
    pub(super) carry: IVec2,
    /// A dash or knock-back: its velocity and the ticks left of it.
    pub(super) shove: Option<(IVec2, u8)>,
    pub(super) coyote: u8,
}

impl Motion {
    pub fn is_in(&self, stance: Stance) -> bool {
        match stance {
            Stance::Ground => self.mode == Mode::Ground || self.coyote > 0,
            Stance::Air => self.mode.is_airborne(),
            Stance::Ladder => self.mode == Mode::Ladder,
            Stance::Wall => self.mode == Mode::Wall,
            Stance::Mantle => matches!(self.mode, Mode::Mantle { .. }),
        }
    }

    pub(super) fn leap(&mut self, up: i32, carry: IVec2) {
        self.mode = if carry == IVec2::ZERO { Mode::Jump } else { Mode::DashJump };
        (self.rise, self.carry, self.coyote) = (up, carry, 0);
    }

    pub(super) fn shove(&mut self, velocity: IVec2, ticks: u8) {
        self.shove = (ticks > 0).then_some((velocity, ticks));
        self.let_go();
    }

    /// Drops from whatever it is climbing.
    pub(super) fn let_go(&mut self) {
        if self.mode != Mode::Ground && !self.mode.is_airborne() {
            (self.mode, self.rise) = (Mode::Fall, 0);
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let speeds = [self.carry, self.shove.map_or(IVec2::ZERO, |(velocity, _)| velocity), IVec2::splat(self.rise)];
        speeds.iter().flat_map(IVec2::to_array).all(|speed| speed.unsigned_abs() <= MAX_SPEED as u32)
            && !matches!(self.mode, Mode::Mantle { from, to, .. } if !in_world(from) || !in_world(to))
    }
}

/// Moves actors, and changes nothing else.
pub(super) struct Movement<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub actors: &'a mut [Actor],
    pub actor_index: &'a ActorIndex,
    pub events: &'a mut Events,
}

impl Movement<'_> {
    pub fn move_actors(&mut self) {
        for index in 0..self.actors.len() {
            if !self.actors[index].frozen {
                self.move_actor(index);
            }
        }
    }

    fn move_actor(&mut self, index: usize) {
        let (content, actor) = (self.content, &self.actors[index]);
        let def = &content.actors[actor.kind];
        let able = actor.input.stick != Stick::STILL && !actor.is_dead() && !actor.has_tag(content, STUNNED);
        let stick = if able { actor.input.stick } else { Stick::STILL };

        if !self.climb(index, def, stick) {
            self.travel(index, def, stick);
        }
        let actor = &mut self.actors[index];
        actor.position = kept_in_world(actor.position);
        actor.motion.stride = actor.motion.stride.wrapping_add(actor.motion.wanted_speed as u32);
    }

    /// Walks, or flies.
    fn travel(&mut self, index: usize, def: &ActorDef, stick: Stick) {
        let (content, actor) = (self.content, &self.actors[index]);
        let clip = actor.action.as_ref().map(|action| &content.clips[action.clip]);
        let (grounded, hovers) = (actor.motion.mode == Mode::Ground, clip.is_some_and(|clip| clip.hover));
        let top = if stick == Stick::STILL {
            0
        } else {
            actor.speed(content, if grounded { def.locomotion.run } else { def.locomotion.air })
        };
        let top = scale(top, clip.map_or(1000, |clip| clip.walk.into()), 1000);
        let scripted = actor.scripted_velocity(content);
        let velocity = match (actor.motion.shove, actor.motion.mode) {
            (Some((velocity, _)), _) => velocity,
            (None, Mode::DashJump) if !hovers && scripted == IVec2::ZERO => actor.motion.carry,
            (None, _) => scripted + stick.velocity(top),
        };
        let velocity = self.among_others(index, def, velocity);
        let swept = sweep(self.space, def.body, actor.position, velocity, grounded);

        let actor = &mut self.actors[index];
        let (free, motion) = (actor.action.is_none() && actor.motion.shove.is_none(), &mut actor.motion);
        actor.position = swept.position;
        motion.wanted_speed = if grounded && motion.shove.is_none() { stick.speed(top) } else { 0 };
        motion.shove = motion.shove.and_then(|(velocity, left)| (left > 1).then(|| (velocity, left - 1)));
        motion.coyote = motion.coyote.saturating_sub(1);
        if free && motion.mode != Mode::DashJump && def.locomotion.run > 0 {
            actor.facing = stick.heading().unwrap_or(actor.facing);
        }
        if grounded && !swept.supported {
            (motion.mode, motion.rise, motion.coyote) = (Mode::Fall, 0, def.locomotion.coyote);
        }
        if free && self.catch_hold(index, def, stick, &swept) {
            return;
        }
        if !grounded {
            self.fly_up_or_down(index, def, hovers);
        }
    }

    fn fly_up_or_down(&mut self, index: usize, def: &ActorDef, hovers: bool) {
        let Actor { id, position, motion, .. } = &mut self.actors[index];
        if hovers {
            motion.rise = 0;
            return;
        }
        let (z, stopped) = sweep::vertical(self.space, def.body, *position, motion.rise);
        position.z = z;
        if stopped && motion.rise <= 0 {
            *motion = Motion { stride: motion.stride, shove: motion.shove, ..Motion::default() };
            let actor = *id;
            return self.events.emit(EventKind::Landed { actor });
        }
        motion.rise = (if stopped { 0 } else { motion.rise } - def.locomotion.gravity).max(-TERMINAL_SPEED);
    }
}
