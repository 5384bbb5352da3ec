//! A hero's experience, levels and choice of skills.

use serde::{Deserialize, Serialize};

use super::{SeatEvent, Seats};
use crate::content::actor::ActorDef;
use crate::content::game::GameDef;
use crate::content::hero::{HeroDef, Talent};
use crate::content::item::Counts;
use crate::content::skill::SkillDef;
use crate::content::{Content, Id};
use crate::sim::building::Refusal;
use crate::sim::limits::at_most;
use crate::sim::{Actor, ActorId, Denial, Rejection, Scaling, SkillRank};

/// Who gets some experience.
#[derive(Clone, Copy, Debug)]
pub(in crate::sim) enum Earner {
    /// Present or away.
    Hero(ActorId),
    /// Each of its heroes who is present, alive or dead.
    Team(u16),
}

/// All that a hero has earned and chosen. Levels, ranks and figures follow from it and the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Career {
    pub experience: u32,
    /// The skill that each point went to.
    #[serde(deserialize_with = "at_most::<255, _, _, _>")]
    chosen: Vec<Id<SkillDef>>,
}

impl Career {
    pub fn level(&self, game: &GameDef) -> u8 {
        game.level_at(self.experience)
    }

    /// Whether it holds more than any newcomer is given.
    pub fn has_grown_past(&self, given: u32) -> bool {
        self.experience > given || !self.chosen.is_empty()
    }

    pub fn points(&self, game: &GameDef) -> u8 {
        (self.level(game) - 1).saturating_sub(self.chosen.len() as u8)
    }

    pub fn rank(&self, game: &GameDef, talent: &Talent) -> u8 {
        let spent = self.chosen.iter().filter(|&&skill| skill == talent.skill).count() as u8;
        talent.start.max(game.rank).saturating_add(spent).min(talent.ranks)
    }

    /// The first reason against a talent's next rank.
    pub fn may_learn(&self, game: &GameDef, hero: &HeroDef, talent: &Talent) -> Result<(), Denial> {
        let rank = self.rank(game, talent);
        let is_learned = |&skill| hero.talent(skill).is_some_and(|it| self.rank(game, it) > 0);
        if rank >= talent.ranks {
            Err(Denial::MaxRank)
        } else if !talent.requires.iter().all(is_learned) {
            Err(Denial::Prerequisite)
        } else if self.level(game) < talent.level_for(rank + 1) {
            Err(Denial::HeroLevel)
        } else if self.points(game) == 0 {
            Err(Denial::NoPoints)
        } else {
            Ok(())
        }
    }

    /// The first reason against taking a point back from a talent. Gives the price.
    pub fn may_unlearn<'a>(
        &self,
        content: &Content,
        game: &'a GameDef,
        actor: &Actor,
        talent: &Talent,
    ) -> Result<&'a Counts, Rejection> {
        let price = game.unlearn.as_ref().ok_or(Denial::NoMode)?;
        let mut others = game.hero(content, actor.kind).into_iter().flat_map(|hero| &hero.skills);
        let needs_it = |other: &Talent| other.requires.contains(&talent.skill) && self.chosen.contains(&other.skill);
        let missing = price.less(&actor.inventory(content).bag.counts());
        if !self.chosen.contains(&talent.skill) {
            Err(Denial::NoRank.into())
        } else if self.rank(game, talent) == 1 && others.any(needs_it) {
            Err(Denial::NeededSkill.into())
        } else if !missing.is_empty() {
            Err(Refusal::Cost(content.describe(&missing)).into())
        } else {
            Ok(price)
        }
    }

    pub(super) fn scaling(&self, content: &Content, game: Option<&GameDef>, kind: Id<ActorDef>) -> Scaling {
        let Some((game, hero)) = game.and_then(|game| Some((game, game.hero(content, kind)?))) else {
            return Scaling::default();
        };
        let gained = i32::from(self.level(game) - 1);
        let share = |each: u16| 1000 + gained * i32::from(each);
        Scaling {
            life: share(hero.life),
            mana: share(hero.mana),
            damage: share(hero.damage),
            skill_ranks: hero.skills.iter().map(|talent| talent.skill_rank(self.rank(game, talent))).collect(),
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

impl Seats<'_> {
    /// Brings a hero's figures up to its career.
    pub(super) fn apply_career(&mut self, index: usize) {
        let seat = &self.state.seats[index];
        let scaling = seat.career.scaling(self.content, self.game(), seat.kind);
        if let Some(hero) = self.state.anyone_mut(seat.hero) {
            hero.train(self.content, scaling);
        }
    }

    /// A new level fills a living hero's life, mana and stamina.
    pub fn award(&mut self, earner: Earner, experience: u32) {
        let Some(game) = self.game() else { return };
        for index in 0..self.state.seats.len() {
            let seat = &mut self.state.seats[index];
            let earns = match earner {
                Earner::Hero(hero) => seat.hero == hero,
                Earner::Team(team) => seat.team == team && seat.is_present(),
            };
            if !earns {
                continue;
            }
            let before = seat.career.level(game);
            seat.career.experience = seat.career.experience.saturating_add(experience);
            let (actor, level) = (seat.hero, seat.career.level(game));
            if level > before {
                self.apply_career(index);
                if let Some(hero) = self.state.anyone_mut(actor).filter(|hero| !hero.is_dead()) {
                    hero.pools = hero.most(self.content);
                }
                self.emit(SeatEvent::LevelledUp { actor, level });
            }
        }
    }

    pub(super) fn learn(&mut self, actor: ActorId, skill: Id<SkillDef>) -> Result<(), Denial> {
        let (game, index) = self.check_hero(actor)?;
        let seat = &mut self.state.seats[index];
        let hero = game.hero(self.content, seat.kind).ok_or(Denial::UnknownSkill)?;
        let talent = hero.talent(skill).ok_or(Denial::UnknownSkill)?;
        seat.career.may_learn(game, hero, talent)?;
        seat.career.chosen.push(skill);
        let rank = seat.career.rank(game, talent);
        self.apply_career(index);

        if rank == 1 {
            self.state.greet_again(self.content, actor, skill);
        }
        self.emit(SeatEvent::Learned { actor, skill: self.content.skills.name(skill).into(), rank });
        Ok(())
    }

    pub(super) fn unlearn(&mut self, actor: ActorId, skill: Id<SkillDef>) -> Result<(), Rejection> {
        let ((game, index), content, now) = (self.check_hero(actor)?, self.content, self.state.tick);
        let hero = self.state.anyone(actor).ok_or(Denial::NoActor)?;
        let talent = game.hero(content, hero.kind).and_then(|def| def.talent(skill)).ok_or(Denial::UnknownSkill)?;
        let price = self.state.seats[index].career.may_unlearn(content, game, hero, talent)?;
        let career = &mut self.state.seats[index].career;
        if let Some(place) = career.chosen.iter().rposition(|&other| other == skill) {
            career.chosen.remove(place);
        }
        let rank = career.rank(game, talent);
        self.apply_career(index);

        let hero = self.state.anyone_mut(actor).ok_or(Denial::NoActor)?;
        hero.spend(content, price);
        // A mastery is a status that never ends by itself.
        let is_lost = hero.skill_rank(content, skill).rank == 0;
        for status in hero.statuses.iter_mut().filter(|status| is_lost && status.own_skill(actor) == Some(skill)) {
            status.ends = Some(now);
        }
        self.emit(SeatEvent::Unlearned { actor, skill: content.skills.name(skill).into(), rank });
        Ok(())
    }
}
