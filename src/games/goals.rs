//! The goals that win some levels in place of holding every night: a hunt, an escort and a breach.

use serde::{Deserialize, Serialize};

use super::camps::{GUARD_NOTICE, LEASH};
use super::content::{GoalDef, GoalKind, MAX_WAVE, Modes, SiegeDef};
use super::monsters::monster;
use super::plots::Plot;
use super::runner::ModeRunner;
use super::{HEROES, MONSTERS, ModeEvent, Sites, monsters};
use crate::math::{CELL, Heading, IVec3, Spot, length, scale};
use crate::sim::{Actor, ActorId, Command, Scaling, Spawn};

/// A traveller walks while a hero is this near, and no monster is nearer than the other.
const COMPANY: i32 = 6 * CELL;
const FRIGHT: i32 = 3 * CELL;
/// It is safe this near to the runestone, so that a fort need not be opened for it.
const SAFETY: i32 = 6 * CELL;
/// An ambush springs from about this far off.
const AMBUSH: i32 = 5 * CELL;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Goal {
    pub kind: GoalKind,
    pub actor: ActorId,
    /// Where that was last seen.
    pub at: Spot,
    /// Where it began.
    pub(super) origin: Spot,
    /// For an escort, whether the traveller has been freed. For the others, whether their actor has been hurt.
    pub has_begun: bool,
    /// How many have been sprung.
    pub ambushes: u8,
    pub is_done: bool,
}

impl Goal {
    /// In thousandths.
    pub fn progress(&self, world: &crate::sim::World) -> i32 {
        let Some(actor) = world.state().actor(self.actor).filter(|_| !self.is_done) else {
            return 1000 * i32::from(self.is_done);
        };
        let left = if self.kind == GoalKind::Escort {
            let way = |from: Spot| (length(from.flat - world.terrain().heart().truncate()) - SAFETY).max(1);
            scale(1000, way(self.at), way(self.origin))
        } else {
            scale(1000, actor.pools.life.0, actor.most(world.content()).life.0)
        };
        (1000 - left).clamp(0, 1000)
    }
}

impl<'a> ModeRunner<'a> {
    /// Nothing on a level that is an ordinary siege.
    pub fn goal(&self, siege: &'a SiegeDef) -> Option<(Goal, &'a GoalDef)> {
        self.play.goal.zip(siege.goal(self.play.stage)).filter(|(goal, def)| goal.kind == def.kind)
    }

    pub fn set_goal(&mut self, siege: &SiegeDef, def: &GoalDef, plot: Plot) -> Option<()> {
        let at = self.content.camps()[def.camp].prize.map_or(plot.middle(), |at| plot.place(at));
        let actor = match def.kind {
            GoalKind::Escort => {
                self.set_out(Spawn::new(def.actor, Some(at), HEROES), self.world.terrain().heart().into())?
            }
            GoalKind::Hunt | GoalKind::Breach => {
                let actor = self.post_guard(&Spawn::new(def.actor, Some(at), MONSTERS), GUARD_NOTICE)?;
                self.set_scale(actor, &Scaling { steadfast: true, ..self.monster_scaling(siege) });
                actor
            }
        };
        let at = self.world.state().actor(actor)?.position.into();
        self.play.goal =
            Some(Goal { kind: def.kind, actor, at, origin: at, has_begun: false, ambushes: 0, is_done: false });
        Some(())
    }

    /// Says whether the goal can still be done.
    pub fn pursue_goal(&mut self, siege: &'a SiegeDef) -> bool {
        let Some((mut goal, def)) = self.goal(siege).filter(|(goal, _)| !goal.is_done) else { return true };
        let (had_begun, actor) = (goal.has_begun, self.world.state().actor(goal.actor).filter(|it| !it.is_dead()));
        match (actor.map(|Actor { position, order, .. }| (*position, order.is_none())), goal.kind) {
            (None, GoalKind::Escort) => return false,
            (None, _) => goal.is_done = true,
            (Some((at, _)), GoalKind::Escort) => self.escort(siege, def, &mut goal, at),
            (Some((at, is_awake)), _) => {
                (goal.at, goal.has_begun) = (at.into(), had_begun || goal.progress(self.world) > 0);
                if is_awake && goal.kind == GoalKind::Hunt && self.hero_near(at.truncate(), LEASH).is_none() {
                    self.order(goal.actor, None, GUARD_NOTICE);
                }
            }
        }
        let (kind, at) = (goal.kind, goal.at);
        if goal.has_begun && !had_begun {
            self.emit(ModeEvent::GoalBegun { kind, at });
        }
        let is_due = goal.progress(self.world) * (i32::from(def.ambushes) + 1) >= 1000 * (i32::from(goal.ambushes) + 1);
        if goal.is_done {
            self.emit(ModeEvent::GoalDone { kind, at });
            self.share_loot(|spoils| spoils.boss, 1, at);
            self.raze_works();
        } else if is_due && goal.ambushes < def.ambushes {
            goal.ambushes += 1;
            self.ambush(siege, def, &goal);
        }
        self.play.goal = Some(goal);
        true
    }

    fn escort(&mut self, siege: &SiegeDef, def: &GoalDef, goal: &mut Goal, at: IVec3) {
        let heart = self.world.terrain().heart();
        goal.at = at.into();
        if !goal.has_begun {
            let is_guarded = self.play.camps.iter().any(|camp| camp.kind == def.camp && !camp.guards.is_empty());
            // A captive can come to no harm, so the one who walks is a new actor.
            if self.visitor(goal.actor).is_some()
                && !is_guarded
                && let Ok(freed) = self.world.spawn(&Spawn::new(def.actor, Some(goal.at), HEROES))
            {
                self.quietly(Command::Despawn { actor: goal.actor });
                self.set_scale(
                    freed,
                    &Scaling { life: siege.strength(self.play.pace, 1).damage, ..Scaling::default() },
                );
                (goal.actor, goal.has_begun) = (freed, true);
            }
        } else if length((at - heart).truncate()) <= SAFETY {
            goal.is_done = true;
        } else if self.hero_near(at.truncate(), COMPANY).is_some()
            && !monsters(self.world).any(|it| {
                (it.position - at).abs().max_element() < FRIGHT
                    && self.world.space().in_sight(it.position + CELL / 2 * IVec3::Z, at + CELL / 2 * IVec3::Z)
            })
        {
            // There is no route to a runestone that is walled in, so it makes for the edge of the clearing.
            let outward = Heading::of(goal.origin.flat - heart.truncate()).unwrap_or_default();
            self.send_to(goal.actor, (heart + outward.times(SAFETY - CELL / 2).extend(0)).into(), CELL / 4, 0);
        } else {
            self.release(goal.actor);
        }
    }

    /// A quarry leaves its pack to cover its flight to the next gate.
    fn ambush(&mut self, siege: &SiegeDef, def: &GoalDef, goal: &Goal) {
        let (at, sites) = (self.world.space().locate(goal.at), Sites::of(self.world.terrain()));
        let target =
            if goal.kind == GoalKind::Escort { Some(goal.actor) } else { self.hero_near(at.truncate(), i32::MAX) };
        let crowding = siege.strength(self.play.pace, self.world.state().players()).threat;
        let threat = scale(scale(siege.threat(self.play.stage, 1) as i32, def.threat.into(), 1000), crowding, 1000);
        let room = MAX_WAVE.saturating_sub(self.play.monsters_left(self.world));
        let mut pack = self.choose_monsters(siege, threat, room);
        pack.retain(|raider| !raider.saps);
        let inward = Heading::of((sites.heart - at).truncate()).unwrap_or_default();
        for (index, raider) in (0..).zip(&pack) {
            // Each comes from where there is a clear run, so that none is left behind a wall or on a cliff.
            let ways = (0..8).map(|turn| inward.turned(index * 77 + turn * 45));
            let mut spots = [AMBUSH, AMBUSH / 2]
                .into_iter()
                .flat_map(|far| ways.clone().map(move |way| at + way.times(far).extend(0)));
            let is_clear = |&spot: &IVec3| {
                let free = self.world.free_spot(raider.actor, Spot { z: None, ..spot.into() });
                free.truncate() == spot.truncate() && (free.z - at.z).abs() < CELL / 2
            };
            let spot =
                spots.find(is_clear).map_or(at, |spot| spot.with_z(self.world.terrain().floor_at(spot.truncate())));
            let experience = Some(scale(i32::from(raider.threat) * i32::from(siege.experience), 1000, crowding) as u32);
            let Ok(actor) = self.world.spawn(&Spawn { experience, ..monster(raider.actor, spot) }) else { continue };
            self.set_scale(actor, &self.monster_scaling(siege));
            if target.is_some() {
                self.order(actor, target, siege.notice);
            }
        }
        self.emit(ModeEvent::Ambush { at: goal.at, count: pack.len() as u16 });
        let further = sites.gates.iter().filter(|&&gate| length((gate - at).truncate()) > LEASH);
        if let Some(&gate) =
            further.min_by_key(|&&gate| length((gate - at).truncate())).filter(|_| goal.kind == GoalKind::Hunt)
        {
            self.send_to(goal.actor, gate.into(), 3 * CELL, 0);
        }
    }
}
