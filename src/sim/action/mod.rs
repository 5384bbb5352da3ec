//! From presses to clips: the buffer, the gate, the aim, and the action that results.

mod aim;
mod choose;
mod gate;
mod input;
mod play;
mod scripts;

use serde::{Deserialize, Serialize};

pub(super) use aim::{Aim, Target};
pub(super) use gate::gate;
pub(super) use input::Inputs;
pub use input::{Input, Press, Request};

use super::actor_index::ActorIndex;
use super::budget::Budget;
use super::combat::{Combat, Pending};
use super::event::Events;
use super::state::in_world;
use super::view::View;
use super::{ActorId, building::PieceId};
use super::{Space, State};
use crate::content::clip::{ClipDef, HitOn, Script};
use crate::content::item::Item;
use crate::content::label::{Key, Tag};
use crate::content::skill::SkillDef;
use crate::content::{Content, Id, MAX_SPEED};
use crate::math::IVec2;

/// A skill under way, or a stagger.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Action {
    /// None for a stagger.
    pub skill: Option<Id<SkillDef>>,
    pub clip: Id<ClipDef>,
    /// Thousandths of a frame into the clip.
    pub progress: u32,
    /// Whether it has hit anything.
    pub connected: bool,
    pub tags: Vec<Tag>,
    /// The actor time at which it started.
    pub(super) began: u32,
    /// The first frame whose scripts have not run.
    pub(super) unrun: u16,
    pub(super) aim: Aim,
    pub(super) key: Option<Key>,
    pub(super) committed: bool,
    /// The frame of this clip that pays, unless a script does.
    pub(super) commit_frame: Option<u16>,
    /// Forward and to the right, in units a tick.
    pub(super) velocity: IVec2,
    pub(super) groups: Vec<HitGroup>,
    /// The item whose use it is, until that is paid.
    #[serde(default)]
    pub(super) item: Option<Item>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct HitGroup {
    pub number: u8,
    /// The address of the script that opened it, while it is open.
    pub opened_by: Option<[u8; 2]>,
    pub struck: Vec<Subject>,
}

/// Whom an effect acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Subject {
    Actor(ActorId),
    Piece(PieceId),
}

impl Action {
    pub(super) fn new(skill: Option<Id<SkillDef>>, clip: Id<ClipDef>, aim: Aim, began: u32) -> Self {
        Self {
            skill,
            clip,
            progress: 0,
            connected: false,
            tags: Vec::new(),
            began,
            unrun: 0,
            aim,
            key: None,
            committed: skill.is_none(),
            commit_frame: None,
            velocity: IVec2::ZERO,
            groups: Vec::new(),
            item: None,
        }
    }

    pub fn frame(&self) -> u16 {
        (self.progress / 1000) as u16
    }

    /// How far through its animation the picture is, in thousandths of the whole, `ahead` thousandths of a frame on.
    pub fn shown(&self, content: &Content, ahead: u32) -> u32 {
        let clip = &content.clips[self.clip];
        clip.picture(self.progress + ahead) / u32::from(clip.pictures())
    }

    pub fn open_hits<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a HitOn> {
        self.groups.iter().filter_map(|group| match content.clips[self.clip].script(group.opened_by?) {
            Some(Script::HitOn(hit)) => Some(hit),
            _ => None,
        })
    }

    /// Leaving a clip, for whatever reason, closes its groups and removes its tags.
    pub(super) fn enter(&mut self, clip: Id<ClipDef>) {
        let commit_frame = self.commit_frame.map(|_| 0);
        let Self { skill, aim, key, committed, connected, began, item, .. } = *self;
        *self = Self { key, committed, connected, commit_frame, item, ..Self::new(skill, clip, aim, began) };
    }

    pub(super) fn is_sound(&self) -> bool {
        self.progress <= u32::from(u16::MAX) * 1000
            && in_world(self.aim.point)
            && self.velocity.to_array().iter().all(|speed| speed.unsigned_abs() <= MAX_SPEED as u32)
    }
}

/// Chooses actions and plays their clips.
pub(super) struct Actions<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a mut State,
    pub actor_index: &'a ActorIndex,
    pub budget: &'a Budget,
    pub events: &'a mut Events,
    pub pending: &'a mut Pending,
}

impl Actions<'_> {
    fn view(&self) -> View<'_> {
        View::new(self.space, self.state, self.actor_index, self.budget)
    }

    pub fn inputs(&mut self) -> Inputs<'_> {
        let Self { content, space, actor_index, budget, .. } = *self;
        Inputs { content, space, actor_index, budget, state: self.state, events: self.events }
    }

    pub fn combat(&mut self) -> Combat<'_> {
        let Self { content, space, actor_index, budget, .. } = *self;
        Combat { content, space, actor_index, budget, state: self.state, events: self.events, pending: self.pending }
    }

    /// Runs a stage for each actor whose time does not stand still.
    pub fn for_unfrozen(&mut self, stage: impl Fn(&mut Self, usize)) {
        for index in 0..self.state.actors.len() {
            if !self.state.actors[index].frozen {
                stage(self, index);
            }
        }
    }
}
