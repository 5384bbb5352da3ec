//! New items: their affixes, and those that actors give by dying or by being struck.

use super::{Affix, ItemEvent, Items, Stack};
use crate::content::Content;
use crate::content::item::{Affixes, Item, Loot, LootTableDef, Resource};
use crate::math::{IVec3, Points, scale};
use crate::sim::budget::{Budget, cost};
use crate::sim::limits::MAX_DROPS;
use crate::sim::space::chest;
use crate::sim::{Actor, ActorId, Cap};

/// Of the items that are made at once, only this many roll affixes, since each is then a stack of its own.
const MAX_ROLLED: u32 = 64;
/// For one death. Tables may name one another.
const MAX_DRAWS: u32 = 256;

impl Items<'_> {
    pub fn make(&mut self, item: Item, count: u32) -> Vec<Stack> {
        self.make_with(item, count, None)
    }

    fn make_with(&mut self, item: Item, count: u32, affix_count: Option<[u8; 2]>) -> Vec<Stack> {
        let Some(affixes) = &self.content.items[item].affixes else { return vec![Stack::plain(item, count)] };
        let (rolled, affix_count) = (count.min(MAX_ROLLED), affix_count.unwrap_or(affixes.count));
        let mut stacks: Vec<_> =
            (0..rolled).map(|_| Stack { item, count: 1, affixes: self.roll(affixes, affix_count) }).collect();
        stacks.extend((count > rolled).then(|| Stack::plain(item, count - rolled)));
        stacks
    }

    fn roll(&mut self, affixes: &Affixes, [fewest, most]: [u8; 2]) -> Vec<Affix> {
        let (defs, mut choices, mut rolled) = (&self.content.affixes, affixes.from.clone(), Vec::new());
        for _ in 0..self.state.dice.between(fewest.into(), most.into()) {
            let Some(&kind) = self.state.dice.weighted(&choices, |&kind| defs[kind].weight) else { break };
            choices.retain(|&other| other != kind);
            let [least, most] = defs[kind].roll.map(i32::from);
            let power = scale(self.state.dice.between(least, most), affixes.power.into(), 1000);
            rolled.push(Affix { kind, power: power.min(u16::MAX.into()) as u16 });
        }
        rolled
    }

    pub fn drop_loot(&mut self, drops: &[Loot], at: IVec3, budget: &Budget) {
        self.roll_loot(drops, budget).into_iter().for_each(|stack| self.lay(stack, at, None));
    }

    pub fn roll_loot(&mut self, drops: &[Loot], budget: &Budget) -> Vec<Stack> {
        let mut waiting: Vec<_> = drops.iter().rev().copied().collect();
        let (mut stacks, mut draws) = (Vec::new(), 0);
        while let Some(loot) = waiting.pop() {
            if !self.state.dice.chance(loot.chance) {
                continue;
            }
            let count = self.state.dice.between(loot.range()[0] as i32, loot.range()[1] as i32) as u32;
            if let Some(item) = loot.item {
                for stack in self.make_with(item, count, loot.affixes) {
                    // Finding a drop to merge with looks at them all.
                    let lying = (self.state.goods.drops.len() + stacks.len()).min(MAX_DROPS);
                    if !budget.spend(cost::OUTCOME + lying as u32 / 8) {
                        return stacks;
                    }
                    stacks.push(stack);
                }
            } else if let Some(table) = loot.table {
                let LootTableDef { entries, all } = &self.content.tables[table];
                for _ in 0..count {
                    draws += 1;
                    if draws > MAX_DRAWS || !budget.spend(cost::LOOK * entries.len() as u32) {
                        self.events.cap(Cap::ChainSize);
                        break;
                    }
                    let drawn = if *all {
                        &entries[..]
                    } else {
                        self.state.dice.weighted(entries, |entry| entry.weight).map_or(&[][..], std::slice::from_ref)
                    };
                    waiting.extend(drawn.iter().rev().map(|&it| Loot { affixes: it.affixes.or(loot.affixes), ..it }));
                }
            }
        }
        stacks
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
