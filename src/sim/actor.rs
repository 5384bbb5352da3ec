//! One actor's state, and the tags and stats that follow from it.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::ai::Mind;
use super::building::PieceId;
use super::items::Inventory;
use super::limits::{MAX_STATUSES, at_most};
use super::state::in_world;
use super::{Action, Input, Motion, Order, Scaling, Status};
use crate::content::actor::{ActorDef, Body, MAX_SKILLS, Pools};
use crate::content::game::GameDef;
use crate::content::item::Resource;
use crate::content::label::{NEUTRAL, Tag};
use crate::content::skill::SkillDef;
use crate::content::status::{Modifier, Stat};
use crate::content::{Content, Id, Kit, MAX_SPEED, MAX_TRAITS};
use crate::math::{Aabb, Heading, IVec3, Points, Sorting, Tick, saturate, scale};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, tsify::Tsify)]
pub struct ActorId(pub u32);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Actor {
    pub id: ActorId,
    pub kind: Id<ActorDef>,
    pub team: u16,
    /// Its feet.
    pub position: IVec3,
    /// Where it was a tick ago, to draw between the two. A teleport moves both.
    pub previous: IVec3,
    pub facing: Heading,
    pub previous_facing: Heading,
    pub pools: Pools,
    pub motion: Motion,
    pub input: Input,
    pub action: Option<Action>,
    #[serde(deserialize_with = "at_most::<MAX_STATUSES, _, _, _>")]
    pub statuses: Vec<Status>,
    /// Actor time: the ticks for which it was not frozen.
    pub clock: u32,
    /// Ticks of hit-stop still to come.
    pub hit_stop: u8,
    pub paused: bool,
    /// Whether its time stood still on the latest tick.
    pub frozen: bool,
    pub spawned_at: Tick,
    pub hurt_at: Option<Tick>,
    pub died_at: Option<Tick>,
    /// The tick at whose end it is removed.
    pub leaves_at: Option<Tick>,
    /// Who summoned, built or was given it.
    #[serde(rename = "summoner")]
    pub owner: Option<ActorId>,
    #[serde(rename = "prowess")]
    pub scaling: Scaling,

    /// The experience that its death gives.
    pub(super) bounty: u32,
    pub(super) cooldowns: Vec<ActiveCooldown>,
    pub(super) mind: Mind,
    #[serde(default)]
    pub order: Option<Order>,
    /// Besides its kind's, as are its modifiers and skills.
    #[serde(default, deserialize_with = "at_most::<MAX_TRAITS, _, _, _>")]
    pub tags: Vec<Tag>,
    #[serde(default, deserialize_with = "at_most::<MAX_OWN_MODIFIERS, _, _, _>")]
    pub modifiers: Vec<Modifier>,
    #[serde(default, deserialize_with = "at_most::<MAX_SKILLS, _, _, _>")]
    pub(super) taught: Vec<Id<SkillDef>>,
    #[serde(default)]
    pub resource: Option<Resource>,
    /// The piece that it lives and dies with.
    #[serde(default)]
    pub piece: Option<PieceId>,
    /// Nothing while it has what its kind starts with, and wears nothing.
    #[serde(default)]
    pub(super) inventory: Option<Rc<Inventory>>,
}

/// The most stats that the host has set on one actor.
pub(super) const MAX_OWN_MODIFIERS: usize = 64;

/// The tick on which all of a cooldown's charges are back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct ActiveCooldown {
    pub of: CooldownKey,
    pub full_at: Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum CooldownKey {
    Skill(Id<SkillDef>),
    Group(Tag),
}

/// What a stat is wanted for, which decides the modifiers that count.
#[derive(Clone, Copy, Default)]
pub(super) struct StatContext<'a> {
    pub skill_tags: &'a [Tag],
    pub element: Option<Tag>,
    pub frontal: bool,
}

impl StatContext<'_> {
    pub fn has(&self, tag: Tag) -> bool {
        self.element == Some(tag) || self.skill_tags.contains(&tag)
    }
}

impl Actor {
    pub(super) fn new(id: ActorId, kind: Id<ActorDef>, content: &Content, team: u16, at: IVec3, tick: Tick) -> Self {
        let def = &content.actors[kind];
        let mut actor = Self {
            id,
            kind,
            team,
            position: at,
            previous: at,
            facing: Heading::default(),
            previous_facing: Heading::default(),
            pools: def.pools(),
            motion: Motion::default(),
            input: Input::default(),
            action: None,
            statuses: Vec::new(),
            clock: 0,
            hit_stop: 0,
            paused: false,
            frozen: false,
            spawned_at: tick,
            hurt_at: None,
            died_at: None,
            leaves_at: None,
            owner: None,
            scaling: Scaling::default(),
            bounty: def.experience,
            cooldowns: Vec::new(),
            mind: Mind::default(),
            order: None,
            tags: Vec::new(),
            modifiers: Vec::new(),
            taught: Vec::new(),
            resource: def.resource,
            piece: None,
            inventory: (!def.equipped.is_empty()).then(|| Inventory::starting(content, kind, None).into()),
        };
        actor.pools = actor.most(content);
        actor
    }

    pub fn is_dead(&self) -> bool {
        self.died_at.is_some()
    }

    pub fn bounds(&self, body: Body) -> Aabb {
        Aabb::standing(self.position, body.radius, body.height)
    }

    /// Whether it has the tag for good, or its clip or a status gives it.
    pub fn has_tag(&self, content: &Content, tag: Tag) -> bool {
        self.action.as_ref().is_some_and(|action| action.tags.contains(&tag))
            || self.statuses.iter().any(|status| content.statuses[status.kind].tags.contains(&tag))
            || self.has_lasting_tag(content, tag)
    }

    /// Whether it has the tag from its kind, or from being spawned with it.
    pub fn has_lasting_tag(&self, content: &Content, tag: Tag) -> bool {
        self.tags.contains(&tag) || content.actors[self.kind].tags.contains(&tag)
    }

    /// Whether nothing attacks it unasked.
    pub fn is_neutral(&self, content: &Content) -> bool {
        self.resource.is_some() || self.has_lasting_tag(content, NEUTRAL)
    }

    /// The skills that it was taught or that what it wears gives, some of which its kind may have too.
    pub(super) fn granted_skills<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<SkillDef>> {
        self.taught.iter().chain(self.worn().iter().flat_map(|stack| stack.skills(content))).copied()
    }

    /// Its kind's first.
    pub fn skills<'a>(&self, content: &'a Content) -> Cow<'a, [Id<SkillDef>]> {
        let mut skills = Cow::Borrowed(&content.actors[self.kind].skills[..]);
        for skill in self.granted_skills(content) {
            if !skills.contains(&skill) {
                skills.to_mut().push(skill);
            }
        }
        skills
    }

    pub(super) fn kit<'a>(&self, content: &'a Content) -> Cow<'a, Kit> {
        let mut kit = Cow::Borrowed(content.kit(self.kind));
        if !self.taught.is_empty() || self.inventory.is_some() {
            for &skill in &self.skills(content)[content.actors[self.kind].skills.len()..] {
                kit.to_mut().add(skill, content);
            }
        }
        kit
    }

    fn sorted_tags(&self, content: &Content) -> Vec<Tag> {
        let of_statuses = self.statuses.iter().flat_map(|status| &content.statuses[status.kind].tags);
        let of_clip = self.action.iter().flat_map(|action| &action.tags);
        let mut tags: Vec<_> =
            of_statuses.chain(of_clip).chain(&content.actors[self.kind].tags).chain(&self.tags).copied().collect();
        tags.order();
        tags
    }

    pub(super) fn stat(&self, content: &Content, stat: Stat, base: Points, stat_context: StatContext) -> Points {
        let of_kind = &content.actors[self.kind].modifiers;
        if of_kind.is_empty() && self.statuses.is_empty() && self.modifiers.is_empty() && self.inventory.is_none() {
            return base;
        }
        let (mut flat, mut per_mille) = (0, 0);
        // Gathered at most once, however many modifiers ask.
        let tags = LazyCell::new(|| self.sorted_tags(content));
        let mut add = |modifiers: &[Modifier], stacks: u8, power: i32| {
            for modifier in modifiers.iter().filter(|modifier| modifier.stat == stat) {
                if modifier.tag.is_none_or(|tag| stat_context.has(tag))
                    && modifier.during.is_none_or(|tag| tags.binary_search(&tag).is_ok())
                    && (stat_context.frontal || !modifier.frontal)
                {
                    let (more, share) = modifier.at_power(power);
                    flat += i64::from(more.0) * i64::from(stacks);
                    per_mille += i64::from(share) * i64::from(stacks);
                }
            }
        };
        add(of_kind, 1, 1000);
        add(&self.modifiers, 1, 1000);
        for stack in self.worn() {
            add(&content.items[stack.item].modifiers, 1, 1000);
            stack.affixes.iter().for_each(|affix| add(&content.affixes[affix.kind].modifiers, 1, affix.power.into()));
        }
        for status in &self.statuses {
            let power = status.own_skill(self.id).map_or(1000, |skill| self.skill_rank(content, skill).power);
            add(&content.statuses[status.kind].modifiers, status.stacks, power);
        }
        (base + Points(saturate(flat))).per_mille(saturate(1000 + per_mille).max(0))
    }

    /// A whole number after its modifiers, rounded down.
    pub(super) fn whole_stat(&self, content: &Content, stat: Stat, base: i32, skill: Option<Id<SkillDef>>) -> i32 {
        let stat_context = StatContext {
            skill_tags: skill.map_or(&[], |skill| &content.skills[skill].tags),
            ..StatContext::default()
        };
        (self.stat(content, stat, Points::whole(base), stat_context).0 / Points::ONE.0).max(0)
    }

    /// A speed in units a tick, after its modifiers.
    pub(super) fn speed(&self, content: &Content, base: i32) -> i32 {
        if base == 0 {
            return 0;
        }
        self.whole_stat(content, Stat::MoveSpeed, base, None).min(MAX_SPEED)
    }

    /// Thousandths of a frame by which the clips of a skill with these tags advance each tick.
    pub fn clip_speed(&self, content: &Content, skill_tags: &[Tag]) -> u32 {
        const FASTEST: i32 = 16_000;
        let stat_context = StatContext { skill_tags, ..StatContext::default() };
        let percent = self.stat(content, Stat::ActionSpeed, Points::whole(100), stat_context);
        scale(percent.0, 10, Points::ONE.0).clamp(0, FASTEST) as u32
    }

    /// The colour that its newest tinted status gives it, or else its team.
    pub fn tint(&self, content: &Content, game: Option<&GameDef>) -> Option<[u8; 3]> {
        let of_team = || game?.team_colors.get(usize::from(self.team)).copied().filter(|_| !self.is_neutral(content));
        self.statuses.iter().rev().find_map(|status| content.statuses[status.kind].tint).or_else(of_team)
    }

    pub(super) fn is_sound(&self) -> bool {
        in_world(self.position)
            && in_world(self.previous)
            && self.motion.is_sound()
            && self.input.is_sound()
            && self.mind.is_sound()
            && self.scaling.is_sound()
            && self.order.is_none_or(Order::is_sound)
            && self.resource.is_none_or(|resource| resource.blows > 0)
            && self.action.as_ref().is_none_or(Action::is_sound)
    }
}
