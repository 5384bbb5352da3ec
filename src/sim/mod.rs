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
mod denial;
mod event;
mod generator;
pub mod host;
pub mod items;
pub mod limits;
mod movement;
mod order;
mod overlay;
mod overlay_list;
mod scaling;
pub mod seats;
mod signal;
mod sky;
mod space;
mod spawn;
mod state;
mod step;
pub mod terrain;
pub mod travel;
pub mod vars;
mod view;
mod world;

pub use action::{Action, Input, Press, Request};
pub use actor::{Actor, ActorId};
pub use ai::{Forecast, Job as RouteSearch, RouteQuery, Waypoint};
pub use combat::{Area, Missile, Status, region_outline, resisted};
pub use command::{Command, MAX_BATCH};
pub use denial::{Denial, Rejection};
pub use event::{Cap, Event, EventKind, Reason};
pub use movement::{Mode, Motion};
pub use order::Order;
pub use overlay::{Overlay, OverlayForm, OverlayId, OverlayTiming};
pub use scaling::{Scaling, SkillRank};
pub use signal::{Json, Signal};
pub use sky::Sky;
pub use space::{Obstacle, RayHit, Space, WALL_MARGIN};
pub use spawn::{NEUTRAL_TEAM, Spawn};
pub use state::State;
pub use terrain::Terrain;
pub use world::{LimitReached, World};
