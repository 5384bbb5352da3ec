//! An actor's skills sorted by trigger, so that a tick need not look through them all.

use super::actor::ActorDef;
use super::label::Key;
use super::skill::{CombatEvent, SkillDef, Trigger};
use super::{Content, Id};

#[derive(Clone, Debug, Default)]
pub struct Kit {
    /// Active skills, by each key that can complete them.
    pub keyed: Vec<(Key, Id<SkillDef>)>,
    /// Highest priority first.
    pub autos: Vec<Id<SkillDef>>,
    pub passives: Vec<(CombatEvent, Id<SkillDef>)>,
    /// Whether `heroes` has an entry for the kind.
    pub is_hero: bool,
}

impl Kit {
    pub(super) fn of(actor: Id<ActorDef>, content: &Content) -> Self {
        let mut kit =
            Self { is_hero: content.heroes.iter().any(|(_, hero)| hero.def.actor == actor), ..Self::default() };
        content.actors[actor].skills.iter().for_each(|&skill| kit.add(skill, content));
        kit
    }

    pub fn add(&mut self, skill: Id<SkillDef>, content: &Content) {
        match &content.skills[skill].trigger {
            Trigger::Active(active) => {
                self.keyed.extend(active.key.iter().chain(&active.with).map(|&key| (key, skill)))
            }
            Trigger::Auto { .. } => {
                let priority = |skill| content.skills[skill].priority;
                self.autos.insert(self.autos.partition_point(|&other| priority(other) >= priority(skill)), skill);
            }
            Trigger::Passive(passive) => self.passives.push((passive.event, skill)),
        }
    }
}
