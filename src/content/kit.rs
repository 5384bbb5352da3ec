//! An actor's skills sorted by trigger, so that a tick need not look through them all.

use super::actor::ActorDef;
use super::label::Key;
use super::skill::{CombatEvent, SkillDef, Trigger};
use super::{Content, Id};

#[derive(Debug, Default)]
pub struct Kit {
    /// Active skills, by each key that can complete them.
    pub keyed: Vec<(Key, Id<SkillDef>)>,
    /// Highest priority first.
    pub autos: Vec<Id<SkillDef>>,
    pub passives: Vec<(CombatEvent, Id<SkillDef>)>,
}

impl Kit {
    pub(super) fn of(actor: &ActorDef, content: &Content) -> Self {
        let mut kit = Self::default();
        for &skill in &actor.skills {
            match &content.skills[skill].trigger {
                Trigger::Active(active) => {
                    kit.keyed.extend(active.key.iter().chain(&active.with).map(|&key| (key, skill)));
                }
                Trigger::Auto { .. } => {
                    let priority = |skill| content.skills[skill].priority;
                    kit.autos.insert(kit.autos.partition_point(|&other| priority(other) >= priority(skill)), skill);
                }
                Trigger::Passive(passive) => kit.passives.push((passive.event, skill)),
            }
        }
        kit
    }
}
