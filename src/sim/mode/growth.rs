//! A hero's experience, levels and choice of skills.

use serde::{Deserialize, Serialize};

use super::{Denial, ModeTick, PlayEvent};
use crate::content::actor::ActorDef;
use crate::content::mode::{HeroDef, ModeDef, Talent};
use crate::content::skill::{CombatEvent, SkillDef};
use crate::content::{Content, Id};
use crate::sim::limits::at_most;
use crate::sim::{ActorId, Scaling, SkillRank};

/// All that a hero has earned and chosen. Levels, ranks and figures follow from it and the mode.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Career {
    pub experience: u32,
    /// The skill that each point went to.
    #[serde(deserialize_with = "at_most::<255, _, _, _>")]
    chosen: Vec<Id<SkillDef>>,
}

impl Career {
    pub fn level(&self, rules: &ModeDef) -> u8 {
        rules.level_at(self.experience)
    }

    /// Whether it holds more than any newcomer is given.
    pub(super) fn has_grown_past(&self, given: u32) -> bool {
        self.experience > given || !self.chosen.is_empty()
    }

    pub fn points(&self, rules: &ModeDef) -> u8 {
        (self.level(rules) - 1).saturating_sub(self.chosen.len() as u8)
    }

    pub fn rank(&self, rules: &ModeDef, talent: &Talent) -> u8 {
        let spent = self.chosen.iter().filter(|&&skill| skill == talent.skill).count() as u8;
        talent.start.max(rules.rank).saturating_add(spent).min(talent.ranks)
    }

    /// The first reason against a talent's next rank.
    pub fn may_learn(&self, rules: &ModeDef, hero: &HeroDef, talent: &Talent) -> Result<(), Denial> {
        let rank = self.rank(rules, talent);
        let is_learned = |&skill| hero.talent(skill).is_some_and(|it| self.rank(rules, it) > 0);
        if rank >= talent.ranks {
            Err(Denial::MaxRank)
        } else if !talent.requires.iter().all(is_learned) {
            Err(Denial::Prerequisite)
        } else if self.level(rules) < talent.level_for(rank + 1) {
            Err(Denial::HeroLevel)
        } else if self.points(rules) == 0 {
            Err(Denial::NoPoints)
        } else {
            Ok(())
        }
    }

    pub(super) fn scaling(&self, content: &Content, rules: Option<&ModeDef>, kind: Id<ActorDef>) -> Scaling {
        let Some((rules, hero)) = rules.and_then(|rules| Some((rules, rules.hero(content, kind)?))) else {
            return Scaling::default();
        };
        let gained = i32::from(self.level(rules) - 1);
        let share = |each: u16| 1000 + gained * i32::from(each);
        Scaling {
            life: share(hero.life),
            mana: share(hero.mana),
            damage: share(hero.damage),
            skill_ranks: hero.skills.iter().map(|talent| talent.skill_rank(self.rank(rules, talent))).collect(),
            ..Scaling::default()
        }
    }
}

impl Talent {
    /// Its figures at a rank. One that is not learned has those of its first.
    pub fn skill_rank(&self, rank: u8) -> SkillRank {
        let further = rank.saturating_sub(1);
        let power = i32::from(self.power[0]) + i32::from(further) * i32::from(self.power[1]);
        let price = 1000u16.saturating_sub(self.ease.saturating_mul(further.into()));
        SkillRank { skill: self.skill, rank, power, price }
    }
}

impl ModeTick<'_> {
    /// Gives a hero who came late, or was away, what the levels before this one would have given.
    pub(super) fn catch_up(&mut self, index: usize) {
        let career = &mut self.state.seats[index].career;
        career.experience = career.experience.max(self.state.play.as_ref().map_or(0, |play| play.earned));
    }

    /// Brings a hero's figures up to its career.
    pub(super) fn apply_career(&mut self, index: usize) {
        let seat = &self.state.seats[index];
        let scaling = seat.career.scaling(self.content, self.rules(), seat.kind);
        if let Some(hero) = self.state.index_of(seat.hero) {
            self.state.actors[hero].train(self.content, scaling);
        }
    }

    /// Fills a living hero's life, mana and stamina.
    pub(super) fn refresh(&mut self, hero: ActorId) {
        if let Some(index) = self.state.living(hero) {
            self.state.actors[index].pools = self.state.actors[index].most(self.content);
        }
    }

    /// Gives experience to every hero who is present, alive or dead.
    pub(super) fn award(&mut self, experience: u32) {
        let Some(rules) = self.rules().filter(|_| experience > 0) else { return };
        for index in 0..self.state.seats.len() {
            let seat = &mut self.state.seats[index];
            if !seat.is_present() {
                continue;
            }
            let before = seat.career.level(rules);
            seat.career.experience = seat.career.experience.saturating_add(experience);
            let (actor, level) = (seat.hero, seat.career.level(rules));
            if level > before {
                self.apply_career(index);
                self.refresh(actor);
                self.emit(PlayEvent::LevelledUp { actor, level });
            }
        }
    }

    pub(super) fn learn(&mut self, actor: ActorId, skill: Id<SkillDef>) -> Result<(), Denial> {
        let (rules, index) = self.check_hero(actor)?;
        let seat = &mut self.state.seats[index];
        let hero = rules.hero(self.content, seat.kind).ok_or(Denial::UnknownSkill)?;
        let talent = hero.talent(skill).ok_or(Denial::UnknownSkill)?;
        seat.career.may_learn(rules, hero, talent)?;
        seat.career.chosen.push(skill);
        let rank = seat.career.rank(rules, talent);
        self.apply_career(index);

        // A passive that a hero is born with has missed its moment, so the hero is greeted again.
        let is_inborn = self.content.skills[skill].passive().is_some_and(|it| it.event == CombatEvent::Spawned);
        if let Some(hero) = self.state.living(actor).filter(|_| is_inborn && rank == 1) {
            self.state.actors[hero].spawned_at = self.state.tick;
        }
        self.emit(PlayEvent::Learned { actor, skill: self.content.skills.name(skill).into(), rank });
        Ok(())
    }
}
