//! The world and its tick: a pure function of state, content and commands.

#![deny(clippy::disallowed_types, clippy::float_arithmetic)]

mod action;
mod actor;
mod actor_index;
mod ai;
mod budget;
pub mod build_commands;
pub mod building;
mod combat;
mod command;
mod event;
mod generator;
pub mod limits;
mod denial;
pub mod host;
pub mod items;
mod order;
pub mod seats;
mod signal;
mod sky;
mod spawn;
pub mod travel;
pub mod vars;
mod movement;
mod overlay;
mod scaling;
mod space;
mod state;
mod step;
pub mod terrain;
mod view;
mod world;

pub use action::{Action, Input, Press, Request};
pub use actor::{Actor, ActorId};
pub use ai::Job as RouteSearch;
pub use combat::{Area, Missile, Status, region_outline, resisted};
pub use command::{Command, MAX_BATCH};
pub use event::{Cap, Event, EventKind, Reason};
pub use denial::{Denial, Rejection};
pub use order::Order;
pub use signal::{Json, Signal};
pub use sky::Sky;
pub use spawn::{NEUTRAL_TEAM, Spawn};
pub use movement::{Mode, Motion};
pub use overlay::{Overlay, OverlayForm, OverlayId, OverlayTiming};
pub use scaling::{Scaling, SkillRank};
pub use space::{Obstacle, Space, WALL_MARGIN};
pub use state::State;
pub use terrain::Terrain;
pub use world::{LimitReached, World};
