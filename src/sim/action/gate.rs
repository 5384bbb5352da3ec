//! The gate, which only reads, and the commit, which pays.

use crate::content::actor::Pools;
use crate::content::clip::Outcome;
use crate::content::label::STUNNED;
use crate::content::selector::Condition;
use crate::content::skill::{Cooldown, SkillDef, Stance};
use crate::content::{Content, Id};
use crate::math::{Points, Tick};
use crate::sim::actor::{ActiveCooldown, CooldownKey};
use crate::sim::budget::cost;
use crate::sim::view::View;
use crate::sim::{Action, Actor, Reason, State};

/// The first reason why the actor cannot start the skill now. `enemy_within` answers for a distance.
pub fn gate(
    content: &Content,
    state: &State,
    actor: &Actor,
    id: Id<SkillDef>,
    enemy_within: impl Fn(i32) -> bool,
) -> Result<(), Reason> {
    let skill = &content.skills[id];
    let acts = skill.passive().is_none();
    let has = |&tag| actor.has_tag(content, tag);
    let stances = skill.gate.states.as_deref().or(acts.then_some(&[Stance::Ground, Stance::Air]));
    let in_stance = stances.is_none_or(|stances| stances.iter().any(|&stance| actor.motion.is_in(stance)));
    let skill_rank = actor.skill_rank(content, id);

    if skill_rank.rank == 0 {
        Err(Reason::Unlearned)
    } else if actor.is_dead() {
        Err(Reason::Dead)
    } else if !in_stance
        || (acts && has(&STUNNED))
        || !skill.gate.requires.iter().all(has)
        || skill.gate.forbids.iter().any(has)
    {
        Err(Reason::Blocked)
    } else if acts
        && !skill.gate.while_busy
        && actor.action.as_ref().is_some_and(|action| !can_cancel(content, action, id))
    {
        Err(Reason::Busy)
    } else if actor.cooldown_left(content, id, state.tick) > 0 {
        Err(Reason::Cooldown)
    } else if !affords(actor.pools, skill_rank.cost(content)) {
        Err(Reason::Resource)
    } else if !actor.can_spend(content, &skill.gate.cost.items) {
        Err(Reason::NoItem)
    } else if !skill.gate.conditions.iter().all(|condition| holds(content, actor, condition, &enemy_within)) {
        Err(Reason::Condition)
    } else {
        Ok(())
    }
}

fn can_cancel(content: &Content, action: &Action, into: Id<SkillDef>) -> bool {
    content.clips[action.clip].cancels.iter().any(|cancel| {
        (cancel.frames[0]..=cancel.frames[1]).contains(&action.frame())
            && (cancel.into.contains(&into) || cancel.tags.iter().any(|tag| content.skills[into].tags.contains(tag)))
            && match cancel.when {
                Outcome::Always => true,
                Outcome::Hit => action.connected,
                Outcome::Whiff => !action.connected,
            }
    })
}

/// A cost in life never kills.
fn affords(pools: Pools, cost: Pools) -> bool {
    pools.mana >= cost.mana && pools.stamina >= cost.stamina && (cost.life == Points::ZERO || pools.life > cost.life)
}

fn holds(content: &Content, actor: &Actor, condition: &Condition, enemy_within: &dyn Fn(i32) -> bool) -> bool {
    match *condition {
        Condition::Moving => actor.input.stick.heading().is_some(),
        Condition::LifeBelow(share) => actor.pools.life < actor.most(content).life.per_mille(share.into()),
        Condition::HasTag(tag) => actor.has_tag(content, tag),
        Condition::Key { key, within } => actor.input.is_down(key, within, actor.clock),
        Condition::EnemyWithin(reach) => enemy_within(reach.into()),
        Condition::Not(ref inner) => !holds(content, actor, inner, enemy_within),
    }
}

fn cooldown_key(id: Id<SkillDef>, cooldown: Cooldown) -> CooldownKey {
    cooldown.group.map_or(CooldownKey::Skill(id), CooldownKey::Group)
}

impl Actor {
    /// Ticks from `now` until the skill has a charge.
    pub fn cooldown_left(&self, content: &Content, id: Id<SkillDef>, now: Tick) -> u32 {
        let Some(cooldown) = self.skill_rank(content, id).cooldown(content, self) else { return 0 };
        let cooling = self.cooldowns.iter().find(|cooling| cooling.of == cooldown_key(id, cooldown));
        let spare = u32::from(cooldown.charges - 1) * u32::from(cooldown.ticks);
        cooling.map_or(0, |cooling| cooling.full_at.saturating_sub(now).saturating_sub(spare))
    }

    /// Pays for the skill and takes a charge, if it can afford to.
    pub(in crate::sim) fn pay(&mut self, content: &Content, id: Id<SkillDef>, now: Tick) -> bool {
        let skill_rank = self.skill_rank(content, id);
        let cost = skill_rank.cost(content);
        let items = &content.skills[id].gate.cost.items;
        if !affords(self.pools, cost) || !self.can_spend(content, items) {
            return false;
        }
        self.spend(content, items);
        self.pools.life -= cost.life;
        self.pools.mana -= cost.mana;
        self.pools.stamina -= cost.stamina;
        if let Some(cooldown) = skill_rank.cooldown(content, self) {
            let (of, ticks) = (cooldown_key(id, cooldown), u32::from(cooldown.ticks));
            match self.cooldowns.iter_mut().find(|cooling| cooling.of == of) {
                Some(cooling) => cooling.full_at = cooling.full_at.max(now).saturating_add(ticks),
                None => self.cooldowns.push(ActiveCooldown { of, full_at: now.saturating_add(ticks) }),
            }
        }
        true
    }
}

impl View<'_> {
    pub(in crate::sim) fn gate(&self, index: usize, skill: Id<SkillDef>) -> Result<(), Reason> {
        let (actor, rules) = (&self.state.actors[index], &self.content.skills[skill].gate);
        let questions = 1 + rules.requires.len() + rules.forbids.len() + rules.conditions.len();
        self.budget.spend(cost::EFFECT * questions as u32 * actor.weight());
        gate(self.content, self.state, actor, skill, |reach| self.enemy_within(actor, reach))
    }

    pub(in crate::sim) fn holds(&self, index: usize, condition: &Condition) -> bool {
        let actor = &self.state.actors[index];
        self.budget.spend(cost::EFFECT * actor.weight());
        holds(self.content, actor, condition, &|reach| self.enemy_within(actor, reach))
    }

    fn enemy_within(&self, actor: &Actor, reach: i32) -> bool {
        let (center, mut found) = (actor.position.truncate(), false);
        self.search(center, reach, |other| {
            found = other.team != actor.team
                && other.gap(center) <= reach
                && !actor.passes_over(self.content, &self.state.actors[other.index]);
            !found
        });
        found
    }
}
