//! How an actor's figures are scaled from its kind's, by a hero's levels and ranks, or by the host.

use serde::{Deserialize, Serialize};

use super::Actor;
use super::actor::StatContext;
use super::limits::at_most;
use crate::content::actor::Pools;
use crate::content::hero::MAX_TALENTS;
use crate::content::label::Tag;
use crate::content::skill::{Cooldown, SkillDef};
use crate::content::status::{Modifier, Stat};
use crate::content::{Content, Id};
use crate::math::{Points, saturate, scale};

/// Shares are in thousandths.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scaling {
    pub life: i32,
    /// Of its kind's mana, and of the rate at which that comes back.
    pub mana: i32,
    pub damage: i32,
    /// What pieces take of its blows.
    pub to_pieces: i32,
    /// Whether statuses that stun pass it by, and it loses only a little to blows that take a share of life.
    pub steadfast: bool,
    /// A skill that is not here is as its content says.
    #[serde(rename = "lessons", deserialize_with = "at_most::<MAX_TALENTS, _, _, _>")]
    pub skill_ranks: Vec<SkillRank>,
}

impl Default for Scaling {
    fn default() -> Self {
        Self { life: 1000, mana: 1000, damage: 1000, to_pieces: 1000, steadfast: false, skill_ranks: Vec::new() }
    }
}

/// One skill at one rank. Shares are in thousandths.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SkillRank {
    pub skill: Id<SkillDef>,
    /// At 0 it cannot be used.
    pub rank: u8,
    /// Of its damage, healing and modifiers.
    pub power: i32,
    /// Of its cost and cooldown.
    pub price: u16,
}

impl SkillRank {
    pub fn cost(self, content: &Content) -> Pools {
        let Pools { life, mana, stamina } = content.skills[self.skill].gate.cost.pools();
        let [life, mana, stamina] = [life, mana, stamina].map(|amount| amount.per_mille(self.price.into()));
        Pools { life, mana, stamina }
    }

    /// After the modifiers of the actor who has it.
    pub fn cooldown(self, content: &Content, actor: &Actor) -> Option<Cooldown> {
        let cooldown = content.skills[self.skill].gate.cooldown?;
        let ticks = actor.whole_stat(
            content,
            Stat::Cooldown,
            scale(cooldown.ticks.into(), self.price.into(), 1000),
            Some(self.skill),
        );
        Some(Cooldown { ticks: ticks.min(u16::MAX.into()) as u16, ..cooldown })
    }
}

impl Modifier {
    /// Its flat part and its share, from a skill of this power. A rank never raises a price.
    pub fn at_power(&self, power: i32) -> (Points, i32) {
        let power = if self.stat == Stat::ManaShieldCost { 1000 } else { power };
        (self.flat.per_mille(power), saturate(i64::from(self.per_mille) * i64::from(power) / 1000))
    }
}

impl Scaling {
    pub(super) fn is_sound(&self) -> bool {
        [self.life, self.mana, self.damage, self.to_pieces].iter().all(|&share| share >= 0)
            && self.skill_ranks.iter().all(|skill_rank| skill_rank.power >= 0 && skill_rank.price <= 1000)
    }
}

impl Actor {
    /// Its life, mana and stamina when they are full.
    pub fn most(&self, content: &Content) -> Pools {
        let def = &content.actors[self.kind];
        let most = |stat, base: Points, share| self.stat(content, stat, base.per_mille(share), StatContext::default());
        let life = most(Stat::MaxLife, def.life, self.scaling.life).max(Points(1));
        Pools { life, mana: most(Stat::MaxMana, def.mana, self.scaling.mana).max(Points::ZERO), stamina: def.stamina }
    }

    /// A skill that is taught or worn can be used without being learned.
    pub fn skill_rank(&self, content: &Content, skill: Id<SkillDef>) -> SkillRank {
        let learned = self.scaling.skill_ranks.iter().find(|skill_rank| skill_rank.skill == skill);
        match learned.copied() {
            Some(unlearned @ SkillRank { rank: 0, .. }) if self.granted_skills(content).any(|it| it == skill) => {
                SkillRank { rank: 1, ..unlearned }
            }
            found => found.unwrap_or(SkillRank { skill, rank: 1, power: 1000, price: 1000 }),
        }
    }

    /// What those whom it summons with a skill of this power have of its strength.
    pub fn summon_scaling(&self, power: i32) -> Scaling {
        let damage = scale(self.scaling.damage, power, 1000);
        Scaling { life: self.scaling.life, damage, to_pieces: self.scaling.to_pieces, ..Scaling::default() }
    }

    /// The damage of a roll, after its level, the skill's power and its modifiers.
    pub fn dealt(
        &self,
        content: &Content,
        rolled: Points,
        power: i32,
        skill: Option<Id<SkillDef>>,
        element: Option<Tag>,
    ) -> Points {
        let skill_tags = skill.map_or(&[][..], |skill| &content.skills[skill].tags);
        let trained = rolled.per_mille(self.scaling.damage).per_mille(power);
        self.stat(content, Stat::Damage, trained, StatContext { skill_tags, element, frontal: false }).max(Points::ZERO)
    }

    /// What a skill's blows take from their victims' resistance.
    pub fn pierce(&self, content: &Content, skill: Id<SkillDef>, element: Option<Tag>) -> Points {
        let stat_context = StatContext { skill_tags: &content.skills[skill].tags, element, frontal: false };
        self.stat(content, Stat::Pierce, Points::ZERO, stat_context)
    }

    /// The share of its content's figures that a skill has. A passive that a status grants goes by that status's skill.
    pub(super) fn power(&self, content: &Content, skill: Option<Id<SkillDef>>) -> i32 {
        let Some(skill) = skill.filter(|_| !self.scaling.skill_ranks.is_empty()) else { return 1000 };
        let granting = self.statuses.iter().find(|status| content.statuses[status.kind].passives.contains(&skill));
        self.skill_rank(content, granting.and_then(|status| status.own_skill(self.id)).unwrap_or(skill)).power
    }

    /// Gives it other figures.
    pub(super) fn train(&mut self, content: &Content, scaling: Scaling) {
        self.grow(content, |actor| actor.scaling = scaling);
    }

    /// Makes a lasting change. What its life and mana gain in size by that, they gain at once.
    pub(super) fn grow(&mut self, content: &Content, change: impl FnOnce(&mut Self)) {
        let before = self.most(content);
        change(self);
        let most = self.most(content);
        if !self.is_dead() {
            let [life, mana] = [most.life - before.life, most.mana - before.mana].map(|gain| gain.max(Points::ZERO));
            self.pools.gain(Pools { life, mana, stamina: Points::ZERO }, most);
        }
    }
}
