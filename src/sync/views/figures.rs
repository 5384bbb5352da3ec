//! What a skill does in numbers, read from its content as one actor would cast it.

use serde::Serialize;
use tsify::Tsify;

use super::items::{Amounts, amounts};
use crate::content::clip::{Exit, Next, Script};
use crate::content::effect::Effect;
use crate::content::skill::SkillDef;
use crate::content::status::Stat;
use crate::content::{Content, Id};
use crate::math::Points;
use crate::sim::{Actor, SkillRank, resisted};

/// The most lists of effects that are read for one skill, and the most figures of each sort that it gives.
const MAX_LISTS: usize = 128;
const MAX_FIGURES: usize = 8;

/// A skill's figures at one rank, after the actor's level and modifiers, against a victim with no resistance.
#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SkillFigures<'a> {
    mana: f64,
    stamina: f64,
    /// What it takes from the bag.
    #[tsify(type = "Record<string, number>")]
    items: Amounts<'a>,
    /// In ticks.
    cooldown: u16,
    /// Each different blow, the most direct first.
    damage: Vec<DamageFigure<'a>>,
    /// All the life that it gives back.
    heal: f64,
    /// In ticks: the longest of the statuses and summons that it leaves.
    duration: Option<u32>,
    /// The status that lasts that long, if it is one that the skill's victims get.
    inflicted: Option<&'a str>,
    bonuses: Vec<BonusFigure<'a>>,
}

#[derive(PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct DamageFigure<'a> {
    min: f64,
    max: f64,
    /// The percentage of the victim's present life that it takes besides.
    of_life: f64,
    /// The percentage of the blow that it answers that it deals besides.
    of_event: f64,
    element: Option<&'a str>,
    /// Ticks between blows, if it strikes again and again.
    every: Option<u16>,
    /// Whether the key must be held for it.
    charged: bool,
}

/// A modifier of a status that the skill gives.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct BonusFigure<'a> {
    #[tsify(type = "string")]
    stat: Stat,
    tag: Option<&'a str>,
    flat: f64,
    percent: f64,
}

/// A list of effects, and how it comes to run.
#[derive(Clone, Copy)]
struct Run<'a> {
    effects: &'a [Effect],
    /// Whose tags the caster's modifiers go by. A summon has no such modifiers.
    skill: Option<Id<SkillDef>>,
    on_caster: bool,
    every: Option<u16>,
    times: u32,
    charged: bool,
}

struct Reading<'a, 'b> {
    content: &'a Content,
    actor: &'b Actor,
    skill_rank: SkillRank,
    runs: Vec<Run<'a>>,
    figures: SkillFigures<'a>,
}

impl<'a> SkillFigures<'a> {
    pub fn new(content: &'a Content, actor: &Actor, skill_rank: SkillRank) -> Self {
        let cost = skill_rank.cost(content);
        let figures = Self {
            mana: cost.mana.to_number(),
            stamina: cost.stamina.to_number(),
            items: amounts(content, &content.skills[skill_rank.skill].gate.cost.items),
            cooldown: skill_rank.cooldown(content, actor).map_or(0, |cooldown| cooldown.ticks),
            ..Self::default()
        };
        let mut reading = Reading { content, actor, skill_rank, runs: Vec::new(), figures };
        reading.add_skill(
            skill_rank.skill,
            Run { effects: &[], skill: Some(skill_rank.skill), on_caster: true, every: None, times: 1, charged: false },
        );
        let mut next = 0;
        while let Some(&run) = reading.runs.get(next) {
            run.effects.iter().for_each(|effect| reading.read(effect, run));
            next += 1;
        }
        reading.figures
    }
}

impl<'a> Reading<'a, '_> {
    /// Content may refer to itself, so each list is read once.
    fn add(&mut self, effects: &'a [Effect], run: Run<'a>) {
        let is_new = self.runs.iter().all(|other| !std::ptr::eq(other.effects, effects));
        if is_new && !effects.is_empty() && self.runs.len() < MAX_LISTS {
            self.runs.push(Run { effects, ..run });
        }
    }

    fn add_skill(&mut self, skill: Id<SkillDef>, run: Run<'a>) {
        let (content, def) = (self.content, &self.content.skills[skill]);
        self.add(&def.effects, run);
        let (mut clips, mut next) = (Vec::from_iter(def.clip.map(|clip| (clip, run.charged))), 0);
        while let Some(&(clip, charged)) = clips.get(next).filter(|_| next < MAX_FIGURES) {
            let clip = &content.clips[clip];
            for (_, script) in clip.scripts(0..=u16::MAX) {
                if let Script::HitOn(hit) = script {
                    self.add(hit.effects.as_deref().unwrap_or_default(), Run { on_caster: false, charged, ..run });
                    // A hit box with no effects of its own gives the skill's to its victims.
                    let own = self.runs.iter_mut().find(|other| std::ptr::eq(other.effects, &*def.effects));
                    own.filter(|_| hit.effects.is_none()).into_iter().for_each(|own| own.on_caster = false);
                }
            }
            let can_be_let_go = clip.next.iter().any(|next| matches!(next.when, Exit::Released) && next.clip.is_some());
            let is_held = |next: &Next| charged || (can_be_let_go && matches!(next.when, Exit::End));
            clips.extend(clip.next.iter().filter_map(|next| Some((next.clip?, is_held(next)))));
            next += 1;
        }
    }

    fn last(&mut self, ticks: Option<u32>, inflicted: Option<&'a str>) {
        if ticks > self.figures.duration {
            (self.figures.duration, self.figures.inflicted) = (ticks, inflicted);
        }
    }

    fn read(&mut self, effect: &'a Effect, run: Run<'a>) {
        let (content, onward) = (self.content, Run { on_caster: false, ..run });
        match effect {
            Effect::Select { effects, .. } => self.add(effects, onward),
            Effect::Spread(spread) => self.add(&spread.effects, run),
            Effect::If { then, otherwise, .. } => [then, otherwise].into_iter().for_each(|it| self.add(it, run)),
            &Effect::Cast(skill) => self.add(&content.skills[skill].effects, run),
            &Effect::Missile(missile) => {
                let def = &content.missiles[missile];
                [&def.on_hit, &def.on_stop, &def.on_expire, &def.on_period]
                    .into_iter()
                    .for_each(|it| self.add(it, onward));
            }
            &Effect::Area(area) => {
                let def = &content.areas[area];
                self.add(&def.effects, Run { every: (!def.once).then_some(def.period.into()), ..onward });
                self.add(&def.on_expire, onward);
            }
            &Effect::Summon { actor, ticks, .. } => {
                self.last(ticks, None);
                for &skill in &content.actors[actor].skills {
                    self.add(&content.skills[skill].effects, Run { skill: None, ..onward });
                }
            }
            &Effect::Status { status, ticks } => {
                let (def, power) =
                    (&content.statuses[status], if run.on_caster { self.skill_rank.power } else { 1000 });
                let ticks = ticks.or(def.ticks);
                self.last(ticks, (!run.on_caster).then(|| content.statuses.name(status)));
                let times = ticks.and_then(|ticks| ticks.checked_div(def.period.into())).unwrap_or(1);
                self.add(&def.effects, Run { every: Some(def.period), times, ..run });
                for &passive in &def.passives {
                    self.add(&content.skills[passive].effects, Run { skill: Some(passive), ..onward });
                }
                let bonuses = def.modifiers.iter().filter(|_| run.on_caster).map(|modifier| {
                    let ((flat, share), tag) = (modifier.at_power(power), modifier.tag.map(|it| content.tags.name(it)));
                    BonusFigure { stat: modifier.stat, tag, flat: flat.to_number(), percent: f64::from(share) / 10.0 }
                });
                self.figures.bonuses.extend(bonuses);
                self.figures.bonuses.truncate(MAX_FIGURES);
            }
            Effect::Heal(pools) => {
                self.figures.heal += pools.life.per_mille(self.skill_rank.power).to_number() * f64::from(run.times);
            }
            Effect::Damage(damage) => {
                let dealt = |rolled: Points| match run.skill {
                    Some(skill) => {
                        self.actor.dealt(content, rolled, self.skill_rank.power, Some(skill), damage.element)
                    }
                    None => rolled.per_mille(self.actor.summon_scaling(self.skill_rank.power).damage),
                };
                let pierce = run.skill.map_or(Points::ZERO, |it| self.actor.pierce(content, it, damage.element));
                let [min, max] = damage.amount.map(|rolled| resisted(dealt(rolled), Points::ZERO - pierce).to_number());
                let [of_life, of_event] = [damage.of_life, damage.of_event]
                    .map(|share| resisted(Points::whole(share.into()), Points::ZERO - pierce).to_number() / 10.0);
                let (element, Run { every, charged, .. }) = (damage.element.map(|it| content.tags.name(it)), run);
                let figure = DamageFigure { min, max, of_life, of_event, element, every, charged };
                if !self.figures.damage.contains(&figure) && self.figures.damage.len() < MAX_FIGURES {
                    self.figures.damage.push(figure);
                }
            }
            _ => {}
        }
    }
}
