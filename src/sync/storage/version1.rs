//! Migrates a save of version 1, in which the engine knew the modes, and counted three materials apart from its actors.

use serde::{Deserialize, Serialize};

use crate::content::item::Counts;
use crate::content::label::{NEUTRAL, OBJECTIVE};
use crate::content::{Content, Id};
use crate::games::content::Modes;
use crate::games::{Play, PlayPhase, World};
use crate::sim::{ActorId, Order, State};

/// The fields that today's types no longer have.
#[derive(Serialize, Deserialize)]
pub(super) struct Retired {
    live: Live,
    site: Site,
}

#[derive(Serialize, Deserialize)]
struct Live {
    state: OldState,
}

#[derive(Serialize, Deserialize)]
struct OldState {
    actors: Vec<OldActor>,
    #[serde(rename = "_play")]
    play: Option<Play>,
}

#[derive(Serialize, Deserialize)]
struct OldActor {
    #[serde(rename = "_role")]
    role: Role,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Role {
    None,
    Runestone,
    Deposit,
    Guard { notice: u16 },
    Raider { goal: ActorId, notice: u16 },
}

#[derive(Serialize, Deserialize)]
struct Site {
    accounts: Vec<Account>,
}

#[derive(Serialize, Deserialize)]
struct Account {
    builder: Option<ActorId>,
    #[serde(rename = "_materials")]
    materials: Counts,
}

impl Retired {
    /// Turns roles into orders, tags and resources, and gives the mode's game.
    pub fn migrate_state(&self, state: &mut State, content: &Content) -> Option<Play> {
        let OldState { actors, play } = &self.live.state;
        let resource = |id| {
            let (play, siege) = play.as_ref().and_then(|play| Some((play, play.mode(content).siege(content)?)))?;
            Some(siege.deposit(play.deposits.iter().find(|deposit| deposit.actor == id)?.material)?.resource())
        };
        for (actor, old) in state.actors.iter_mut().zip(actors) {
            match old.role {
                Role::None => {}
                Role::Runestone => actor.tags.push(OBJECTIVE),
                Role::Deposit => {
                    actor.resource = resource(actor.id);
                    actor.tags.extend(actor.resource.is_none().then_some(NEUTRAL));
                }
                Role::Guard { notice } => actor.order = Some(Order::Guard { notice }),
                Role::Raider { goal, notice } => actor.order = Some(Order::Attack { target: goal, notice }),
            }
        }
        let play = play.clone()?;
        state.game = Some(Id::of(content.modes().name(play.mode)));
        (state.sky.daylight, state.holds_respawns) = (Some(play.daylight), play.phase == PlayPhase::Lost);
        Some(play)
    }

    pub fn migrate_world(self, world: &mut World) {
        for Account { builder, materials } in self.site.accounts {
            builder.into_iter().for_each(|actor| world.put_in_bag(actor, &materials));
        }
        world.infer_builders();
        world.infer_mode_records();
    }
}
