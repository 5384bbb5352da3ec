//! Missiles: launched, swept along their whole path, and stopped by the first thing on it.

use serde::{Deserialize, Serialize};

use super::Combat;
use super::{Context, Source};
use crate::content::actor::Body;
use crate::content::label::INVULNERABLE;
use crate::content::missile::MissileDef;
use crate::content::overlay::OverlayDef;
use crate::content::status::Stat;
use crate::content::{Id, MAX_SPEED};
use crate::math::{Aabb, CELL, Heading, IVec3, Sorting, Tick, length, scale};
use crate::sim::action::{Aim, Subject};
use crate::sim::budget::cost;
use crate::sim::limits::MAX_MISSILES;
use crate::sim::space::between;
use crate::sim::space::{CHEST, chest};
use crate::sim::state::{in_world, kept_in_world};
use crate::sim::{ActorId, Cap, State};

/// A missile bursts this far short of a wall, so that the burst sees only the near side.
const STAND_OFF: i32 = 16;
/// A falling missile moves one unit along the ground for this many down.
const FALL_STEEPNESS: i32 = 3;
/// The most missiles that a stat makes of one, and the degrees between them.
const MAX_VOLLEY: i32 = 16;
const VOLLEY_DEGREES: i32 = 10;
/// How far a homing missile looks for a target, and the ticks between its looks.
const HOMING_RANGE: i32 = 8 * CELL;
const HOMING_LOOK_EVERY: u32 = 4;
/// A wandering missile sets out true, and may swerve by this many more degrees each tick.
const WANDER_GROWTH: u32 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Missile {
    pub id: u32,
    pub kind: Id<MissileDef>,
    pub position: IVec3,
    pub previous: IVec3,
    /// Units a tick.
    pub velocity: IVec3,
    pub launched: Tick,
    heading: Heading,
    source: Source,
    /// Those that it has passed through, in order of id.
    pierced: Vec<ActorId>,
    /// Whom it homes in on.
    #[serde(default)]
    target: Option<ActorId>,
}

impl Missile {
    pub fn owner(&self) -> ActorId {
        self.source.actor
    }

    /// The way that it flies over the ground.
    pub fn facing(&self) -> Heading {
        Heading::of(self.velocity.truncate()).unwrap_or(Heading::X)
    }

    /// Its art loops for as long as it flies.
    pub fn frame(&self, art: &OverlayDef, state: &State) -> u32 {
        let age = state.tick.saturating_sub(1).saturating_sub(self.launched);
        (state.overlay_timing.frames_after(art, age) % u64::from(art.frames)) as u32
    }

    fn context(&self, at: IVec3) -> Context {
        let here = at - IVec3::Z * CHEST;
        let point = kept_in_world(here + self.heading.times(CELL).extend(0));
        Context::at(self.source, here, Aim { point, unit: None, heading: self.heading })
    }

    pub(in crate::sim) fn is_sound(&self) -> bool {
        let slow_enough = self.velocity.to_array().iter().all(|speed| speed.unsigned_abs() <= MAX_SPEED as u32);
        in_world(self.position) && in_world(self.previous) && slow_enough
    }
}

impl Combat<'_> {
    /// Only what the caster launches itself is multiplied, or missiles that split would multiply again.
    pub(super) fn volley(&mut self, kind: Id<MissileDef>, context: Context) {
        let caster = self
            .state
            .subject_index(context)
            .map(|index| &self.state.actors[index])
            .filter(|it| it.id == context.source.actor);
        let count = caster
            .map_or(1, |caster| caster.whole_stat(self.content, Stat::MissileCount, 1, context.source.skill))
            .clamp(1, MAX_VOLLEY);
        self.launch(kind, context);
        let budget = self.budget;
        for place in (1..count).take_while(|_| budget.spend(cost::OUTCOME)) {
            // One always flies true, and the rest to either side in turn.
            let (side, mut aside) = ((place + 1) / 2 * if place % 2 == 0 { -1 } else { 1 }, context);
            if self.content.missiles[kind].falls {
                aside.here = kept_in_world(context.here + context.aim.heading.times(side * CELL).perp().extend(0));
            } else {
                aside.aim.heading = context.aim.heading.turned(side * VOLLEY_DEGREES);
            }
            self.launch(kind, aside);
        }
    }

    /// Turns a missile toward its target's chest.
    fn home(&mut self, place: usize, def: &MissileDef) {
        let (missile, state) = (&self.state.missiles[place], &*self.state);
        let is_prey = |index: usize| {
            let actor = &state.actors[index];
            actor.team != missile.source.team
                && missile.pierced.binary_search(&actor.id).is_err()
                && !actor.has_tag(self.content, INVULNERABLE)
        };
        let looks = state.tick.wrapping_sub(missile.launched).is_multiple_of(HOMING_LOOK_EVERY);
        let nearest = || {
            self.view().nearest_actor(missile.position.truncate(), HOMING_RANGE, |it| {
                is_prey(it.index) && !state.actors[it.index].is_neutral(self.content)
            })
        };
        let kept = missile.target.and_then(|id| state.living(id)).filter(|&index| is_prey(index));
        let Some(target) = kept.or_else(|| looks.then(nearest)?).map(|index| &state.actors[index]) else { return };
        let (id, line, degrees) = (target.id, chest(target.position) - missile.position, i32::from(def.homing));
        let hand = if missile.heading.along(line.truncate().perp()) > 0 { -1 } else { 1 };
        let straight = Heading::of(line.truncate()).filter(|_| missile.heading.covers(line.truncate(), degrees));
        let heading = straight.unwrap_or(missile.heading.turned(hand * degrees));
        let climb = scale(def.speed, line.z, length(line.truncate()).max(line.z.abs()).max(CELL));
        let missile = &mut self.state.missiles[place];
        (missile.target, missile.heading, missile.velocity) =
            (Some(id), heading, heading.times(def.speed).extend(climb));
    }

    fn launch(&mut self, kind: Id<MissileDef>, context: Context) {
        if self.state.missiles.len() >= MAX_MISSILES {
            return self.events.cap(Cap::Missiles);
        }
        let (def, heading) = (&self.content.missiles[kind], context.aim.heading);
        let (position, velocity) = if def.falls {
            let velocity = heading.turned(90).times(def.speed / FALL_STEEPNESS).extend(-def.speed);
            (context.here - velocity * i32::from(def.ticks) - IVec3::Z, velocity)
        } else {
            let offset = context.aim.point - context.here;
            let climb = scale(def.speed, offset.z, length(offset.truncate()).max(offset.z.abs()).max(CELL));
            (chest(context.here), heading.times(def.speed).extend(climb))
        };
        self.state.last_missile = self.state.last_missile.wrapping_add(1);
        let (id, position, launched, source) =
            (self.state.last_missile, kept_in_world(position), self.state.tick, context.source);
        let (pierced, target) = (Vec::new(), context.aim.unit.filter(|_| def.homing > 0));
        self.state.missiles.push(Missile {
            id,
            kind,
            position,
            previous: position,
            velocity,
            launched,
            heading,
            source,
            pierced,
            target,
        });
    }

    pub(in crate::sim) fn move_missiles(&mut self) {
        for place in 0..self.state.missiles.len() {
            let def = &self.content.missiles[self.state.missiles[place].kind];
            if def.homing > 0 && !def.falls {
                self.home(place, def);
            }
            let missile = &mut self.state.missiles[place];
            if def.wander > 0 && !def.falls {
                let age = self.state.tick.saturating_sub(missile.launched);
                let most = age.saturating_mul(WANDER_GROWTH).min(def.wander.into()) as i32;
                let swerve = self.state.dice.between(-most, most);
                missile.velocity = missile.heading.turned(swerve).times(def.speed).extend(missile.velocity.z);
            }
            missile.previous = missile.position;
            missile.position = kept_in_world(missile.position + missile.velocity);
        }
    }

    pub(in crate::sim) fn strike_with_missiles(&mut self) {
        // Each is copied out, since its effects may launch more, which wait for the next tick.
        let mut spent = Vec::new();
        for place in 0..self.state.missiles.len() {
            let pierced = std::mem::take(&mut self.state.missiles[place].pierced);
            let mut missile = Missile { pierced, ..self.state.missiles[place].clone() };
            spent.push(!self.fly(&mut missile));
            self.state.missiles[place] = missile;
        }
        let mut spent = spent.into_iter();
        self.state.missiles.retain(|_| !spent.next().unwrap_or(false));
    }

    /// Deals with the stretch that a missile flew on this tick, and says whether it flies on.
    fn fly(&mut self, missile: &mut Missile) -> bool {
        let (def, start) = (&self.content.missiles[missile.kind], missile.previous);
        let wall = self.space.ray(start, missile.position);
        let end = wall.map_or(missile.position, |wall| wall.point);
        let behind = |point: IVec3| point - missile.heading.times(CELL).extend(0);

        for (share, index) in if def.falls { Vec::new() } else { self.crossed(missile, def, end) } {
            let (id, feet) = (self.state.actors[index].id, self.state.actors[index].position);
            let context = missile.context(between(start, end, share, Aabb::WHOLE));
            self.run_effects(&def.on_hit, context.on(Subject::Actor(id), feet, behind(feet)));
            if missile.pierced.len() >= def.pierce.into() {
                self.run_effects(&def.on_stop, context);
                return false;
            }
            missile.pierced.insert(missile.pierced.partition_point(|&other| other < id), id);
        }
        if let Some(wall) = wall {
            // A fall ends on a floor, which is where its burst stands; anything else bursts at its own height.
            let short = if def.falls { chest(wall.point) } else { wall.point - missile.velocity.signum() * STAND_OFF };
            let context = missile.context(short);
            if let Some(piece) = wall.piece {
                self.run_effects(&def.on_hit, context.on(Subject::Piece(piece), context.here, behind(context.here)));
            }
            self.run_effects(&def.on_stop, context);
            return false;
        }
        let (age, period) = (self.state.tick.saturating_sub(missile.launched), u32::from(def.period));
        if age.is_multiple_of(period) {
            self.run_effects(
                &def.on_period,
                Context { pulse: (age / period).saturating_sub(1), ..missile.context(end) },
            );
        }
        // One that was aimed above the floor goes on falling until it lands.
        let expired = if def.falls { missile.position == start } else { age >= def.ticks.into() };
        if expired {
            self.run_effects(&def.on_expire, missile.context(end));
        }
        !expired
    }

    /// The enemies on the way to `end`, first met first.
    fn crossed(&self, missile: &Missile, def: &MissileDef, end: IVec3) -> Vec<(i32, usize)> {
        let (start, radius, mut crossed) = (missile.previous, i32::from(def.radius), Vec::new());
        let reach = (end - start).truncate().abs().max_element() / 2 + radius + 1;
        self.view().search((start + end).truncate() / 2, reach, |member| {
            let actor = &self.state.actors[member.index];
            // Missiles fly at chest height, and would pass over anything small.
            let body = Body { height: member.body.height.max(CHEST + 1), ..member.body };
            if member.team != missile.source.team
                && let Some(share) = actor.bounds(body).grown(IVec3::splat(radius)).entry(start, end)
                && missile.pierced.binary_search(&actor.id).is_err()
                && self.budget.spend(cost::EFFECT * actor.weight())
                && !actor.has_tag(self.content, INVULNERABLE)
                // Its width must not reach through a wall beside its path.
                && self.view().sees_from(start - IVec3::Z * CHEST, actor.position)
            {
                crossed.push((share, member.index));
            }
            true
        });
        crossed.order();
        crossed
    }
}
