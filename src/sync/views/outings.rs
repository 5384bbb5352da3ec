//! A level's camps and its goal, and the home, as the API shows them.

use serde::Serialize;
use tsify::Tsify;

use crate::content::Content;
use crate::games::content::{GoalKind, Modes};
use crate::games::{Camp, Goal, Play};
use crate::math::Spot;
use crate::sim::{ActorId, World};

#[derive(Serialize, Tsify)]
pub struct CampInfo<'a> {
    camp: &'a str,
    /// What players see it called.
    name: &'a str,
    #[tsify(type = "[number, number, number]")]
    at: Spot,
    /// Those that live.
    guards: Vec<ActorId>,
    /// Those that are shut.
    chests: &'a [ActorId],
    /// Those that are unspent.
    shrines: &'a [ActorId],
}

#[derive(Serialize, Tsify)]
pub struct GoalInfo {
    kind: GoalKind,
    /// The quarry, the traveller, or what the fort guards. A traveller who is freed is a new actor.
    actor: ActorId,
    /// Where that was last seen.
    #[tsify(type = "[number, number, number]")]
    at: Spot,
    /// Whether the traveller has been freed, or the monster hurt.
    begun: bool,
    /// From 0 to 1.
    progress: f64,
    done: bool,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HomeInfo<'a> {
    /// `travel` goes there by this.
    level: &'a str,
    /// Whether the heroes are there.
    here: bool,
    /// From there: the level that they left or, if that was won, the next.
    back: Option<&'a str>,
    /// Whether that waits as it was left. Travel to any other gives it up.
    waits: bool,
}

impl<'a> CampInfo<'a> {
    pub fn new(world: &'a World, camp: &'a Camp) -> Self {
        let (camps, flat) = (world.content().camps(), camp.middle.flat);
        Self {
            camp: camps.name(camp.kind),
            name: camps[camp.kind].name.as_deref().unwrap_or(camps.name(camp.kind)),
            at: flat.extend(world.terrain().floor_at(flat)).into(),
            guards: camp.guards.iter().map(|&(guard, _)| guard).collect(),
            chests: &camp.chests,
            shrines: &camp.shrines,
        }
    }
}

impl GoalInfo {
    pub fn new(world: &World, goal: Goal) -> Self {
        let (Goal { kind, actor, at, has_begun, is_done, .. }, progress) = (goal, goal.progress(world));
        Self { kind, actor, at, begun: has_begun, progress: f64::from(progress) / 1000.0, done: is_done }
    }
}

impl<'a> HomeInfo<'a> {
    pub fn of(content: &'a Content, play: &Play) -> Option<Self> {
        let (home, back) = (play.mode(content).home.as_ref()?, play.way_back(content));
        Some(Self {
            level: content.levels.name(home.level),
            here: play.is_home(content),
            back: back.map(|(level, _)| content.levels.name(level)),
            waits: back.is_some_and(|(_, waits)| waits),
        })
    }
}
