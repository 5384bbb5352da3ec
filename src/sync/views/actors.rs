//! Actors and their skills, as the API shows them.

use serde::Serialize;
use tsify::Tsify;

use super::figures::SkillFigures;
use crate::content::clip::{Outcome, Phase};
use crate::content::skill::{SkillDef, Trigger};
use crate::content::{Content, Id};
use crate::math::in_cells;
use crate::sim::building::PieceId;
use crate::sim::{Action, Actor, ActorId, Order, Reason, World};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ActorInfo<'a> {
    id: ActorId,
    /// Its kind.
    actor: &'a str,
    /// What players see it called.
    name: &'a str,
    team: u16,
    /// Who summoned, built or was given it.
    owner: Option<ActorId>,
    /// The piece that it lives and dies with.
    piece: Option<PieceId>,
    /// Whether nothing attacks it unasked.
    neutral: bool,
    #[tsify(type = "\"guard\" | \"attack\" | \"move\" | \"break\" | null")]
    order: Option<&'static str>,
    x: f64,
    y: f64,
    z: f64,
    /// Its body's height, in cells.
    height: f64,
    /// A vector of length 1.
    facing: [f64; 2],
    hp: f64,
    max_hp: f64,
    mana: f64,
    max_mana: f64,
    stamina: f64,
    max_stamina: f64,
    dead: bool,
    /// Whether its time stood still on the latest tick, by hit-stop or a pause.
    frozen: bool,
    /// Ticks of hit-stop still to come.
    hit_stop: u8,
    #[tsify(type = "\"ground\" | \"jump\" | \"dashJump\" | \"fall\" | \"ladder\" | \"wall\" | \"mantle\"")]
    mode: &'static str,
    action: Option<ActionInfo<'a>>,
    /// Presses that wait to start, oldest first.
    buffer: Vec<PressInfo<'a>>,
    held: Vec<&'a str>,
    statuses: Vec<StatusInfo<'a>>,
}

/// The clip that an actor is playing, with its frame data.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ActionInfo<'a> {
    /// Null during a stagger.
    skill: Option<&'a str>,
    clip: &'a str,
    frame: u16,
    frames: u16,
    /// The picture that shows, after splits.
    picture: u32,
    phase: Option<Phase>,
    /// The lengths of wind-up, active and recovery.
    phases: Option<[u16; 3]>,
    cancels: Vec<CancelInfo>,
    /// Whether it has hit anything.
    connected: bool,
    tags: Vec<&'a str>,
}

#[derive(Serialize, Tsify)]
pub struct CancelInfo {
    /// The first and the last.
    frames: [u16; 2],
    when: Outcome,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PressInfo<'a> {
    key: Option<&'a str>,
    skill: Option<&'a str>,
    age: u8,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct StatusInfo<'a> {
    status: &'a str,
    stacks: u8,
    /// Null if it lasts until dispelled.
    ticks_left: Option<u32>,
}

/// One of an actor's skills, and whether it could start now.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct SkillInfo<'a> {
    skill: &'a str,
    /// What players see it called.
    name: &'a str,
    number: Option<u32>,
    #[tsify(type = "\"active\" | \"auto\" | \"passive\"")]
    trigger: &'static str,
    key: Option<&'a str>,
    tags: Vec<&'a str>,
    cast_overlay: Option<&'a str>,
    /// 0 until it is learned. A skill that has no ranks is at 1.
    rank: u8,
    /// Those of its first rank, until it is learned.
    #[serde(flatten)]
    figures: SkillFigures<'a>,
    /// Those of its next rank, if it has one.
    next: Option<SkillFigures<'a>>,
    cooldown_left: u32,
    /// The gate's first reason against it, or null.
    refusal: Option<Reason>,
}

impl<'a> ActorInfo<'a> {
    pub fn new(world: &'a World, actor: &Actor) -> Self {
        let (content, now) = (&**world.content(), world.state().tick);
        let (def, kind) = (&content.actors[actor.kind], content.actors.name(actor.kind));
        let ([x, y, z], most) = (actor.position.to_array().map(in_cells), actor.most(content));
        let presses = actor.input.buffer.iter().map(|press| PressInfo {
            key: press.request.key().map(|key| content.keys.name(key)),
            skill: press.request.skill().map(|skill| content.skills.name(skill)),
            age: press.age,
        });
        let statuses = actor.statuses.iter().map(|status| StatusInfo {
            status: content.statuses.name(status.kind),
            stacks: status.stacks,
            ticks_left: status.ends.map(|last| last.saturating_add(1).saturating_sub(now)),
        });
        Self {
            id: actor.id,
            actor: kind,
            name: def.name.as_deref().unwrap_or(kind),
            team: actor.team,
            owner: actor.owner,
            piece: actor.piece,
            neutral: actor.is_neutral(content),
            order: actor.order.map(|order| match order {
                Order::Guard { .. } => "guard",
                Order::Attack { .. } => "attack",
                Order::Move { .. } => "move",
                Order::Break { .. } => "break",
            }),
            x,
            y,
            z,
            height: in_cells(def.body.height),
            facing: actor.facing.times(crate::math::CELL).to_array().map(in_cells),
            hp: actor.pools.life.to_number(),
            max_hp: most.life.to_number(),
            mana: actor.pools.mana.to_number(),
            max_mana: most.mana.to_number(),
            stamina: actor.pools.stamina.to_number(),
            max_stamina: most.stamina.to_number(),
            dead: actor.is_dead(),
            frozen: actor.frozen,
            hit_stop: actor.hit_stop,
            mode: actor.motion.mode.name(),
            action: actor.action.as_ref().map(|action| ActionInfo::new(content, action)),
            buffer: presses.collect(),
            held: actor.input.held.iter().map(|&key| content.keys.name(key)).collect(),
            statuses: statuses.collect(),
        }
    }
}

impl<'a> ActionInfo<'a> {
    fn new(content: &'a Content, action: &Action) -> Self {
        let clip = &content.clips[action.clip];
        Self {
            skill: action.skill.map(|skill| content.skills.name(skill)),
            clip: content.clips.name(action.clip),
            frame: action.frame(),
            frames: clip.frames,
            picture: clip.picture(action.progress) / 1000,
            phase: clip.phase(action.frame()),
            phases: clip.phases.as_ref().map(|phases| [phases.wind_up, phases.active, phases.recovery]),
            cancels: clip
                .cancels
                .iter()
                .map(|cancel| CancelInfo { frames: cancel.frames, when: cancel.when })
                .collect(),
            connected: action.connected,
            tags: action.tags.iter().map(|&tag| content.tags.name(tag)).collect(),
        }
    }
}

impl<'a> SkillInfo<'a> {
    pub fn new(world: &'a World, actor: &Actor, id: Id<SkillDef>) -> Self {
        let content = &**world.content();
        let (def, skill) = (&content.skills[id], content.skills.name(id));
        let (skill_rank, game) = (actor.skill_rank(content, id), world.state().seat_of(actor.id).and(world.game()));
        let talent = game.and_then(|game| game.hero(content, actor.kind)?.talent(id));
        let talent = talent.filter(|talent| skill_rank.rank < talent.ranks);
        Self {
            skill,
            name: def.name.as_deref().unwrap_or(skill),
            number: def.number,
            trigger: match def.trigger {
                Trigger::Active(_) => "active",
                Trigger::Auto { .. } => "auto",
                Trigger::Passive(_) => "passive",
            },
            key: def.active().and_then(|active| active.key).map(|key| content.keys.name(key)),
            tags: def.tags.iter().map(|&tag| content.tags.name(tag)).collect(),
            cast_overlay: def.cast_overlay.map(|overlay| content.overlays.name(overlay)),
            rank: skill_rank.rank,
            figures: SkillFigures::new(content, actor, skill_rank),
            next: talent.map(|talent| SkillFigures::new(content, actor, talent.skill_rank(skill_rank.rank + 1))),
            cooldown_left: actor.cooldown_left(content, id, world.state().tick),
            refusal: world.gate(actor, id).err(),
        }
    }
}
