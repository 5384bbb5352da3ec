//! Advances clips, and moves an action from one clip to the next or to its end.

use super::Actions;
use super::{Action, Aim};
use crate::content::clip::Exit;
use crate::content::label::ARMOUR;
use crate::content::skill::Stance;
use crate::content::{Content, MAX_SPEED};
use crate::math::{IVec2, scale};
use crate::sim::event::Events;
use crate::sim::{Actor, EventKind, Mode};

impl Actor {
    /// Ends its action early, if it has one.
    pub(in crate::sim) fn interrupt(&mut self, content: &Content, events: &mut Events) {
        if let Some(skill) = self.action.take().and_then(|action| action.skill) {
            events.emit(EventKind::CastInterrupted { actor: self.id, skill: content.skills.name(skill).into() });
        }
    }

    pub(in crate::sim) fn stagger(&mut self, content: &Content, events: &mut Events) {
        let Some(clip) = content.actors[self.kind].stagger else { return };
        if self.is_dead() || self.has_tag(content, ARMOUR) {
            return;
        }
        self.interrupt(content, events);
        self.action = Some(Action::new(None, clip, Aim::own(self), self.clock));
        if self.motion.is_in(Stance::Ladder) || self.motion.is_in(Stance::Wall) {
            self.motion.let_go();
        }
        events.emit(EventKind::Staggered { actor: self.id });
    }

    /// Thousandths of a frame by which its action advances each tick. Nothing slows a stagger.
    fn action_speed(&self, content: &Content) -> u32 {
        let skill = self.action.as_ref().and_then(|action| action.skill);
        skill.map_or(1000, |skill| self.clip_speed(content, &content.skills[skill].tags))
    }

    /// How far its clip moves it on this tick. A lunge is as long at any speed of the clip.
    pub(in crate::sim) fn scripted_velocity(&self, content: &Content) -> IVec2 {
        let Some(action) = self.action.as_ref().filter(|action| action.velocity != IVec2::ZERO) else {
            return IVec2::ZERO;
        };
        let pace = self.action_speed(content) as i32;
        let velocity = action.velocity.map(|speed| scale(speed, pace, 1000).clamp(-MAX_SPEED, MAX_SPEED));
        action.aim.heading.times(velocity.x) + action.aim.heading.times(velocity.y).perp()
    }
}

impl Actions<'_> {
    pub(in crate::sim) fn advance_clip(&mut self, index: usize) {
        let (content, actor) = (self.content, &self.state.actors[index]);
        // A stagger is entered at the end of a tick, so its frame 0 has yet to run.
        let Some(action) = actor.action.as_ref().filter(|action| action.unrun > 0) else { return };
        let (clip, def) = (&content.clips[action.clip], &content.actors[actor.kind]);
        let speed = actor.action_speed(content);
        let (length, mut progress) = (u32::from(clip.frames) * 1000, action.progress + speed);

        // A fast clip may not run off its end past a key frame.
        let pending = action.commit_frame.is_some() || clip.scripts(action.unrun..=u16::MAX).next().is_some();
        if progress >= length && pending && action.unrun < clip.frames {
            progress = length - 1;
        }
        let ended = progress >= length;
        let exit = clip.next.iter().find(|next| {
            progress / 1000 >= next.from.into()
                && match next.when {
                    Exit::End => ended,
                    Exit::Released => action.key.is_none_or(|key| !actor.input.held.contains(&key)),
                    Exit::Landed => actor.motion.mode == Mode::Ground,
                    Exit::Hit => action.connected,
                }
        });
        let next = exit.map(|next| next.clip.map(|clip| def.own_clip(clip)));
        let next = next.or(ended.then_some(clip.loops.then_some(action.clip)));

        let slot = &mut self.state.actors[index].action;
        match (next, slot.as_mut()) {
            (None, Some(action)) => action.progress = progress,
            (Some(Some(clip)), Some(action)) => action.enter(clip),
            _ => *slot = None,
        }
    }
}
