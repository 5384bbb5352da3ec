//! Shows items on the ground, with a shaft of light over the better ones, and flies each to whoever picks it up.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Quat, Vec2, Vec3};

use super::draws::{Draws, Finish, Shadow};
use super::models::Models;
use super::moment::Moment;
use super::primitives::{Primitive, SIZE};
use crate::content::Id;
use crate::content::item::{ItemDef, Rarity};
use crate::math::CELL;
use crate::sim::{Actor, ActorId};

/// A new drop hops this high, for this many ticks, and then bounces.
const HOP: f32 = 620.0;
const HOP_TICKS: f32 = 10.0;
const BOUNCE_TICKS: f32 = 5.0;
/// Then it hovers and turns, so that it is told from the litter.
const HOVER: f32 = 70.0;
const BOB: f32 = 30.0;
const TURN_TICKS: f64 = 110.0;
const FLIGHT_TICKS: f32 = 9.0;
/// A drop that goes with no hero this near was not picked up.
const FURTHEST_FLIGHT: f32 = 4.0 * CELL as f32;

#[derive(Default)]
pub struct Drops {
    /// Those of the latest frame.
    shown: Vec<Shown>,
    /// With who took each, and when.
    flights: Vec<(Shown, ActorId, f64)>,
}

#[derive(Clone, Copy)]
struct Shown {
    id: u32,
    item: Id<ItemDef>,
    at: Vec3,
    turn: f32,
}

impl Drops {
    /// Leaves out those at or above `hidden_from`, and those that are for another than the hero.
    pub fn draw(
        &mut self,
        moment: Moment,
        hero: Option<ActorId>,
        hidden_from: f32,
        models: &mut Models,
        draws: &mut Draws,
    ) {
        let (content, earlier) = (moment.world.content(), std::mem::take(&mut self.shown));
        for drop in &moment.world.state().goods.drops {
            let floor = drop.position.as_vec3();
            if floor.z >= hidden_from
                || drop.owner.zip(hero).is_some_and(|(owner, hero)| owner != hero)
                || !draws.camera.shows(floor, 3000.0)
            {
                continue;
            }
            let (age, turn) = (moment.since(drop.fell_at), moment.time() / TURN_TICKS + f64::from(drop.id) * 0.38);
            let turn = turn.fract() as f32 * TAU;
            let arc = |share: f32| (PI * share.clamp(0.0, 1.0)).sin();
            let hop = HOP * (arc(age / HOP_TICKS) + 0.18 * arc((age - HOP_TICKS) / BOUNCE_TICKS));
            let at = floor + Vec3::Z * (hop + HOVER + BOB * (2.0 * turn).sin());
            let place = Affine3A::from_rotation_translation(Quat::from_rotation_z(turn), at);
            let radius = models.draw_item(moment, drop.stack.item, place, draws);
            if draws.ground.is_some() && radius > 0.0 {
                draws.shadows.push(Shadow { at: floor, radius, darkness: 0.45 });
            }
            draw_shaft(drop.stack.rarity(content), floor, age, turn, draws);
            self.shown.push(Shown { id: drop.id, item: drop.stack.item, at, turn });
        }
        if draws.has_motion {
            self.launch(moment, hero, earlier);
            self.flights.retain(|&(drop, taker, since)| {
                let flown = (moment.time() - since) as f32 / FLIGHT_TICKS;
                let taker = moment.world.state().actor(taker).filter(|_| (0.0..1.0).contains(&flown));
                taker.inspect(|taker| draw_flight(moment, drop, taker, flown, models, draws)).is_some()
            });
        } else {
            self.flights.clear();
        }
    }

    /// Sends those that have gone to the nearest hero.
    fn launch(&mut self, moment: Moment, hero: Option<ActorId>, mut earlier: Vec<Shown>) {
        let state = moment.world.state();
        // Nearly all are still shown, in the same order, so the whole list is seldom searched.
        let mut shown = self.shown.iter().peekable();
        earlier.retain(|it| {
            while shown.next_if(|next| next.id < it.id).is_some() {}
            shown.peek().is_none_or(|next| next.id != it.id) && state.goods.drops.iter().all(|drop| drop.id != it.id)
        });
        for drop in earlier {
            let heroes = state.seats.iter().map(|seat| seat.hero).chain(hero).filter_map(|id| state.actor(id));
            let near = heroes.map(|hero| (hero.position.as_vec3().distance(drop.at) as u32, hero.id)).min();
            let taker = near.filter(|&(distance, _)| distance < FURTHEST_FLIGHT as u32);
            self.flights.extend(taker.map(|(_, taker)| (drop, taker, moment.time())));
        }
    }
}

/// `flown` is from 0 to 1.
fn draw_flight(moment: Moment, drop: Shown, taker: &Actor, flown: f32, models: &mut Models, draws: &mut Draws) {
    let height = moment.world.content().actors[taker.kind].body.height as f32;
    let chest = moment.place(taker.previous, taker.position) + Vec3::Z * height * 0.6;
    let place = |flown: f32, size: f32| {
        let at = drop.at.lerp(chest, flown * flown) + Vec3::Z * 520.0 * (PI * flown).sin();
        Affine3A::from_scale_rotation_translation(Vec3::splat(size), Quat::from_rotation_z(drop.turn + 7.0 * flown), at)
    };
    models.draw_item(moment, drop.item, place(flown, 1.0 - 0.75 * flown.powi(3)), draws);
    for behind in [0.1, 0.2, 0.3].into_iter().filter(|&behind| behind < flown) {
        draws.primitive(Primitive::Spark, place(flown - behind, 0.5 - behind), Finish::tinted([255, 232, 160], 1.0));
    }
}

/// The shaft shoots up as the drop lands. It has a pale core, which is solid since only the nearest translucent
/// surface shows.
fn draw_shaft(rarity: Rarity, floor: Vec3, age: f32, turn: f32, draws: &mut Draws) {
    let (color, cells, sparks) = match rarity {
        Rarity::Common => return,
        Rarity::Magic => ([100, 150, 255], 0.9, 2),
        Rarity::Rare => ([255, 226, 80], 1.6, 4),
        Rarity::Unique => ([255, 136, 40], 2.6, 7),
    };
    let risen = 1.0 - (1.0 - (age / HOP_TICKS).clamp(0.05, 1.0)).powi(2);
    let (height, light) = (cells * CELL as f32 * risen, Finish::tinted(color, 1.0));
    let mut put = |primitive, radius: f32, height: f32, offset: Vec3, finish| {
        let size = Vec3::new(radius, radius, height) / SIZE;
        draws.primitive(
            primitive,
            Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, floor + offset),
            finish,
        );
    };
    put(Primitive::Cone, 30.0, height * 0.9, Vec3::ZERO, Finish::tinted(color, 0.5));
    put(Primitive::Cone, 105.0, height, Vec3::ZERO, light.with_opacity(0.5));
    put(Primitive::Ring, (230.0 + 14.0 * (3.0 * turn).sin()) * risen, SIZE, Vec3::Z * 45.0, light.with_opacity(0.9));
    for spark in 0..sparks {
        let up = (turn / PI + spark as f32 / sparks as f32).fract();
        let (aside, size) = (Vec2::from_angle(spark as f32 * 2.4 + 5.0 * up) * 190.0, 48.0 * (PI * up).sin() + 1.0);
        put(Primitive::Spark, size, size, aside.extend(up * height * 0.7), light);
    }
}
