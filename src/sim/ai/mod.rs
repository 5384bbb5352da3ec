//! Brains, which give the same commands as players do.

mod chase;

mod leaves;
mod nav;
mod orders;
mod senses;
mod steer;
mod stuck;
mod tree;

use serde::{Deserialize, Serialize};

use super::action::Inputs;
use super::state::in_world;
use super::{ActorId, Cap, Command, Mode, Order};
use crate::content::brain::{BrainDef, MAX_NODES};
use crate::content::label::{Key, STUNNED};
use crate::math::{IVec3, Stick};
use nav::{Course, Gait, Way};
pub use nav::{Forecast, Job, RouteQuery, Waypoint};
pub(super) use nav::{Navigation, Planner};
use senses::Camps;
use tree::{Address, Memo, Thought};

/// Nodes run, enemies looked at and lines traced by all brains in one tick.
const MAX_THINKING: u32 = 1 << 18;
/// Ticks between the thoughts of an actor that has an order and no brain.
const USUAL_EVERY: u8 = 4;

/// What a brain remembers. Its times are on the actor's own clock.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Mind {
    /// Where it stood on its first thought.
    home: Option<IVec3>,
    target: Option<ActorId>,
    /// When it next looks for a nearer target.
    looks_at: u32,
    /// The leaf that is running.
    running: Option<Address>,
    /// When that leaf ends, if it is timed.
    until: u32,
    /// When it thinks again, if that may be before its turn.
    wakes_at: Option<u32>,
    /// Kept for as long as it chases.
    way: Option<Way>,
    /// Whether it has cast, and thinks no more until the action is over.
    acting: bool,
    held: Option<Key>,
    memos: Vec<Memo>,
    /// The hand on which it passes those in its way.
    passes_left: bool,
    #[serde(default)]
    progress: Option<stuck::Progress>,
}

impl Mind {
    /// Whether its route goes up from here. One who scales walls does not start up each that it brushes.
    pub fn means_to_climb(&self) -> bool {
        let course = self.way.as_ref().map(|way| &way.course);
        matches!(course, Some(Course::Route(legs)) if legs.last().is_some_and(|leg| matches!(leg.gait, Gait::Climb(_))))
    }

    pub fn hunts(&self, id: ActorId) -> bool {
        self.target == Some(id)
    }

    /// It thinks, and looks for a target, on its next tick.
    pub fn forget_target(&mut self) {
        (self.target, self.way, self.running, self.progress) = (None, None, None, None);
        (self.looks_at, self.wakes_at) = (0, Some(0));
    }

    pub fn is_sound(&self) -> bool {
        self.home.into_iter().chain(self.progress.map(|progress| progress.at)).all(in_world)
            && self.memos.len() <= MAX_NODES
            && self.way.as_ref().is_none_or(Way::is_sound)
    }
}

/// What the brains share during one tick.
#[derive(Default)]
struct BrainContext {
    /// Made when the first brain looks far for an enemy.
    camps: Option<Camps>,
    work: u32,
}

/// Runs brains, which reach their actors only through input.
pub(super) struct Brains<'a>(pub Inputs<'a>);

impl Brains<'_> {
    pub fn think(&mut self) {
        let (content, count, mut context) = (self.0.content, self.0.state.actors.len(), BrainContext::default());
        // The first to think changes from tick to tick, so that the same ones do not always miss a spent budget.
        let first = self.0.state.tick.wrapping_mul(0x9E37_79B1) % (count as u32).max(1);
        for index in (first as usize..count).chain(0..first as usize) {
            let actor = &self.0.state.actors[index];
            let busy = actor.mind.acting && (actor.action.is_some() || !actor.input.buffer.is_empty());
            if busy || actor.is_dead() || actor.paused || actor.hit_stop > 0 {
                continue;
            }
            let brain = content.actors[actor.kind].brain;
            if (brain.is_none() && !matches!(actor.order, Some(Order::Move { .. }))) || self.stays_on_guard(index) {
                continue;
            }
            if context.work > MAX_THINKING {
                self.0.events.cap(Cap::Work);
                break;
            }
            self.run_brain(index, brain.map(|brain| &content.brains[brain]), &mut context);
        }
    }

    fn run_brain(&mut self, index: usize, brain: Option<&BrainDef>, context: &mut BrainContext) {
        let actor = &self.0.state.actors[index];
        let (id, mind) = (actor.id, &actor.mind);
        let due = actor.clock.wrapping_add(id.0).is_multiple_of(brain.map_or(USUAL_EVERY, |brain| brain.every).into())
            || mind.acting
            || mind.home.is_none()
            || mind.wakes_at.is_some_and(|time| time <= actor.clock);
        if !due || actor.has_tag(self.0.content, STUNNED) || matches!(actor.motion.mode, Mode::Mantle { .. }) {
            return;
        }
        let stick = Thought::run(&mut self.0, index, context, brain);
        self.push_stick(index, stick);
    }

    fn push_stick(&mut self, index: usize, direction: Stick) {
        let actor = &self.0.state.actors[index];
        if actor.input.stick != direction {
            self.0.take(&Command::Move { actor: actor.id, direction });
        }
    }
}
