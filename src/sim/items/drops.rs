//! Items on the ground: how they fall, merge, age and are picked up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ItemEvent, Items, Stack};
use crate::content::actor::Body;
use crate::content::item::Item;
use crate::content::status::Stat;
use crate::math::{CELL, Heading, IVec2, IVec3, Sorting, Tick, length, length_squared};
use crate::sim::budget::{Budget, cost};
use crate::sim::limits::MAX_DROPS;
use crate::sim::space::chest;
use crate::sim::state::kept_in_world;
use crate::sim::{Actor, ActorId, Denial, Space};

/// The room that a drop needs.
const BODY: Body = Body { radius: 60, height: 160, step: 200 };
/// Drops fall this far from where they come from, so that a spill is not one heap.
const SCATTER: i32 = CELL / 4;
const LOOT_TICKS: Tick = 15;
/// Ticks between a drop's looks at whether its floor has come or gone.
const SETTLE_EVERY: u32 = 16;
/// The most items of one drop that act on being picked up in one tick.
const MAX_ACTING: u32 = 16;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drop {
    pub id: u32,
    pub stack: Stack,
    pub position: IVec3,
    pub fell_at: Tick,
    /// Its dropper, until they have walked away.
    shunned_by: Option<ActorId>,
    ticks_left: Option<u32>,
    /// The only one who can pick it up.
    #[serde(default)]
    pub owner: Option<ActorId>,
    /// Nobody picks it up before this tick.
    #[serde(default)]
    lands_at: Tick,
}

impl Drop {
    /// Takes another's items, unless it would then have more than can be counted.
    fn absorb(&mut self, count: u32, ticks_left: Option<u32>) -> bool {
        let Some(sum) = self.stack.count.checked_add(count) else { return false };
        (self.stack.count, self.ticks_left) = (sum, self.ticks_left.zip(ticks_left).map(|(own, other)| own.max(other)));
        true
    }
}

/// On the floor, and out of any piece.
fn settled(space: Space, at: IVec3) -> IVec3 {
    kept_in_world(space.floor_under(space.free_spot(at, BODY)))
}

impl Items<'_> {
    /// Puts a stack on the ground near a place.
    pub fn lay(&mut self, stack: Stack, at: IVec3, dropper: Option<ActorId>) {
        let aside = Heading::X.turned((self.state.last_drop % 360 * 137) as i32);
        self.lay_at(stack, self.beside(at, aside.times(SCATTER)), dropper);
    }

    /// The same for loot, which is spread wider and lies for a moment, so that each find can be seen.
    pub fn scatter(&mut self, stack: Stack, at: IVec3, owner: Option<ActorId>) {
        let turn = (self.state.last_drop % 360) as i32;
        let aside = Heading::X.turned(turn * 137).times(SCATTER * (1 + turn % 4));
        let (last, lands_at) = (self.state.last_drop, self.state.tick.saturating_add(LOOT_TICKS));
        self.lay_owned(stack, self.beside(at, aside), None, owner);
        if let Some(drop) = self.state.goods.drops.last_mut().filter(|_| self.state.last_drop != last) {
            drop.lands_at = lands_at;
        }
    }

    pub(super) fn lay_before(&mut self, stack: Stack, at: IVec3, facing: Heading, dropper: ActorId) {
        self.lay_at(stack, self.beside(at, facing.times(SCATTER)), Some(dropper));
    }

    /// Never through a wall.
    fn beside(&self, at: IVec3, offset: IVec2) -> IVec3 {
        Some(at + offset.extend(0)).filter(|&spot| self.space.in_sight(chest(at), chest(spot))).unwrap_or(at)
    }

    pub fn lay_at(&mut self, stack: Stack, at: IVec3, dropper: Option<ActorId>) {
        self.lay_owned(stack, at, dropper, None);
    }

    fn lay_owned(&mut self, mut stack: Stack, at: IVec3, dropper: Option<ActorId>, mut owner: Option<ActorId>) {
        if stack.count == 0 {
            return;
        }
        let (position, ticks_left) = (settled(self.space, at), self.content.items[stack.item].drop_ticks);
        let (item, count) = (self.name(stack.item), stack.count);
        let mut merged = None;
        if self.state.goods.drops.len() >= MAX_DROPS {
            merged = self.merge_into_nearest(&stack, owner, position, ticks_left);
            // With nothing else to give way, its affixes and its owner do, so that the number of drops stays bounded.
            if merged.is_none() && !self.merge_two() {
                stack.affixes.clear();
                owner = None;
                merged = self.merge_into_nearest(&stack, owner, position, ticks_left);
            }
        }
        let rarity = stack.rarity(self.content);
        let (drop, at) = merged.unwrap_or_else(|| {
            self.state.last_drop = self.state.last_drop.wrapping_add(1);
            let (id, fell_at) = (self.state.last_drop, self.state.tick);
            self.state.goods.drops.push(Drop {
                id,
                stack,
                position,
                fell_at,
                shunned_by: dropper,
                ticks_left,
                owner,
                lands_at: 0,
            });
            (id, position)
        });
        self.emit(ItemEvent::Dropped { drop, item, count, actor: dropper, at: at.into(), rarity, owner });
    }

    fn merge_into_nearest(
        &mut self,
        stack: &Stack,
        owner: Option<ActorId>,
        at: IVec3,
        ticks_left: Option<u32>,
    ) -> Option<(u32, IVec3)> {
        let like = self.state.goods.drops.iter_mut().filter(|drop| {
            drop.owner == owner && drop.stack.is_like(stack) && drop.stack.count.checked_add(stack.count).is_some()
        });
        let nearest = like.min_by_key(|drop| length_squared((drop.position - at).truncate()))?;
        nearest.absorb(stack.count, ticks_left).then_some((nearest.id, nearest.position))
    }

    /// Makes room by merging the oldest drop that is like an earlier one into that.
    fn merge_two(&mut self) -> bool {
        let (drops, mut seen) = (&mut self.state.goods.drops, BTreeMap::new());
        let mut pairs = drops.iter().enumerate().filter_map(|(index, drop)| {
            Some((seen.insert((drop.stack.item, &drop.stack.affixes, drop.owner), index)?, index))
        });
        let Some((kept, gone)) = pairs.find(|&(a, b)| drops[a].stack.count.checked_add(drops[b].stack.count).is_some())
        else {
            return false;
        };
        let Drop { stack, ticks_left, .. } = drops.remove(gone);
        drops[kept].absorb(stack.count, ticks_left)
    }

    pub fn remove_drop(&mut self, id: u32) -> Result<(), Denial> {
        let index = self.state.goods.drops.iter().position(|drop| drop.id == id).ok_or(Denial::NoDrop)?;
        let Stack { item, count, .. } = self.state.goods.drops.remove(index).stack;
        self.emit(ItemEvent::DropRemoved { drop: id, item: self.name(item), count });
        Ok(())
    }

    pub(super) fn age_drops(&mut self) {
        let (tick, mut expired) = (self.state.tick, Vec::new());
        for drop in &mut self.state.goods.drops {
            if self.space.building.is_used() && tick.wrapping_add(drop.id).is_multiple_of(SETTLE_EVERY) {
                drop.position = settled(self.space, drop.position);
            }
            drop.ticks_left = drop.ticks_left.map(|left| left.saturating_sub(1));
            expired.extend((drop.ticks_left == Some(0)).then_some(drop.id));
        }
        expired.into_iter().for_each(|id| _ = self.remove_drop(id));
    }

    /// Whether it picks items up and harvests: a hero does, and so does any kind with a `pickUp`.
    pub fn gathers(&self, actor: &Actor) -> bool {
        self.content.actors[actor.kind].pick_up.is_some()
            || self.content.kit(actor.kind).is_hero
            || self.state.seat_of(actor.id).is_some()
    }

    /// Each drop goes to the nearest who has room for it. Gives the items that act on being picked up, with who got each.
    pub fn pick_up(&mut self, budget: &Budget) -> Vec<(usize, Item)> {
        let (content, now, mut acting) = (self.content, self.state.tick, Vec::new());
        if self.state.goods.drops.is_empty() {
            return acting;
        }
        let reach = |actor: &Actor| {
            actor.whole_stat(
                content,
                Stat::PickUpRadius,
                content.actors[actor.kind].pick_up.map_or(CELL, i32::from),
                None,
            )
        };
        let living = self.state.actors.iter().enumerate().filter(|(_, actor)| !actor.is_dead() && self.gathers(actor));
        let pickers: Vec<_> = living.map(|(index, actor)| (index, actor.id, actor.position, reach(actor))).collect();
        for place in 0..self.state.goods.drops.len() {
            if !budget.spend(cost::LOOK * (1 + pickers.len() as u32 / 4)) {
                break;
            }
            let (drop, mut near) = (&mut self.state.goods.drops[place], Vec::new());
            for &(index, id, feet, reach) in &pickers {
                let offset = drop.position - feet;
                let is_within = |reach: i32| {
                    length_squared(offset.truncate()) <= i64::from(reach).pow(2) && offset.z.abs() <= reach.max(CELL)
                };
                if drop.shunned_by == Some(id) {
                    drop.shunned_by.take_if(|_| !is_within(reach + SCATTER));
                } else if reach > 0
                    && drop.lands_at <= now
                    && is_within(reach)
                    && drop.owner.is_none_or(|owner| owner == id)
                {
                    near.push((length(offset.truncate()), index, feet));
                }
            }
            near.order_by(|&(distance, index, _)| (distance, index));
            let at = drop.position;
            for (distance, index, feet) in near {
                let is_left = self.state.goods.drops[place].stack.count > 0;
                if is_left
                    && budget.spend(cost::OUTCOME + cost::SIGHT * (distance / CELL) as u32)
                    && self.space.in_sight(chest(feet), chest(at))
                {
                    self.pick_one(place, index, &mut acting);
                }
            }
        }
        self.state.goods.drops.retain(|drop| drop.stack.count > 0);
        acting
    }

    fn pick_one(&mut self, place: usize, index: usize, acting: &mut Vec<(usize, Item)>) {
        let (slots, drop, picker) =
            (self.slots_of(index), &mut self.state.goods.drops[place], &mut self.state.actors[index]);
        let (item, before, rarity) = (drop.stack.item, drop.stack.count, drop.stack.rarity(self.content));
        if self.content.items[item].on_pick_up.is_some() {
            acting.extend((0..drop.stack.split(MAX_ACTING).count).map(|_| (index, item)));
        } else {
            let rest = picker.inventory_mut(self.content).bag.add(self.content, slots, drop.stack.clone());
            drop.stack.count = rest.map_or(0, |rest| rest.count);
        }
        let (actor, count, drop) = (picker.id, before - drop.stack.count, drop.id);
        if count > 0 {
            self.emit(ItemEvent::PickedUp { actor, drop, item: self.name(item), count, rarity });
        }
    }
}
