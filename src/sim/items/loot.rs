//! New items: their affixes, and those that actors give by dying or by being struck.

use super::{Affix, ItemEvent, Items, Stack};
use crate::content::Content;
use crate::content::item::{Affixes, Item, Loot, Resource};
use crate::math::{IVec3, Points, scale};
use crate::sim::budget::{Budget, cost};
use crate::sim::space::chest;
use crate::sim::{Actor, ActorId, Cap};

/// Of the items that are made at once, only this many roll affixes, since each is then a stack of its own.
const MAX_ROLLED: u32 = 64;
/// For one death. Tables may name one another.
const MAX_DRAWS: u32 = 256;

impl Items<'_> {
    pub fn make(&mut self, item: Item, count: u32) -> Vec<Stack> {
        let Some(affixes) = &self.content.items[item].affixes else { return vec![Stack::plain(item, count)] };
        let rolled = count.min(MAX_ROLLED);
        let mut stacks: Vec<_> = (0..rolled).map(|_| Stack { item, count: 1, affixes: self.roll(affixes) }).collect();
        stacks.extend((count > rolled).then(|| Stack::plain(item, count - rolled)));
        stacks
    }

    fn roll(&mut self, affixes: &Affixes) -> Vec<Affix> {
        let (defs, mut choices, mut rolled) = (&self.content.affixes, affixes.from.clone(), Vec::new());
        for _ in 0..self.state.dice.between(affixes.count[0].into(), affixes.count[1].into()) {
            let Some(&kind) = self.state.dice.weighted(&choices, |&kind| defs[kind].weight) else { break };
            choices.retain(|&other| other != kind);
            let [least, most] = defs[kind].roll.map(i32::from);
            rolled.push(Affix { kind, power: self.state.dice.between(least, most) as u16 });
        }
        rolled
    }

    pub fn drop_loot(&mut self, drops: &[Loot], at: IVec3, budget: &Budget) {
        let (mut waiting, mut draws): (Vec<_>, _) = (drops.iter().rev().collect(), 0);
        while let Some(loot) = waiting.pop() {
            if !self.state.dice.chance(loot.chance) {
                continue;
            }
            let count = self.state.dice.between(loot.range()[0] as i32, loot.range()[1] as i32) as u32;
            if let Some(item) = loot.item {
                for stack in self.make(item, count) {
                    // Finding a drop to merge with looks at them all.
                    if !budget.spend(cost::OUTCOME + self.state.goods.drops.len() as u32 / 8) {
                        return;
                    }
                    self.lay(stack, at, None);
                }
            } else if let Some(table) = loot.table {
                let entries = &self.content.tables[table].entries;
                for _ in 0..count {
                    draws += 1;
                    if draws > MAX_DRAWS || !budget.spend(cost::LOOK * entries.len() as u32) {
                        self.events.cap(Cap::ChainSize);
                        break;
                    }
                    waiting.extend(self.state.dice.weighted(entries, |entry| entry.weight));
                }
            }
        }
    }

    /// A blow to a resource, whose life shows how many are left. Says whether it was the last.
    pub fn harvest(&mut self, gatherer: ActorId, index: usize, Resource { item, amount, blows }: Resource) -> bool {
        let struck = &self.state.actors[index];
        let (left, target, at) = (struck.blows_left(self.content), struck.id, chest(struck.position).into());
        if left == 0 || !self.state.actor(gatherer).is_some_and(|actor| self.gathers(actor)) {
            return false;
        }
        let struck = &mut self.state.actors[index];
        struck.hurt_at = Some(self.state.tick);
        struck.pools.life = Points(scale(struck.most(self.content).life.0, i32::from(left) - 1, blows.into()));
        let is_felled = struck.pools.life == Points::ZERO;
        self.emit(ItemEvent::Harvested { actor: gatherer, target, item: self.name(item), count: amount.into(), at });
        self.make(item, amount.into()).into_iter().for_each(|stack| self.give(gatherer, stack));
        is_felled
    }
}

impl Actor {
    /// Of a resource.
    pub fn blows_left(&self, content: &Content) -> u8 {
        let (life, most) = (self.pools.life.0.max(0) as u64, self.most(content).life.0 as u64);
        self.resource.map_or(0, |resource| (life.min(most) * u64::from(resource.blows)).div_ceil(most) as u8)
    }
}
