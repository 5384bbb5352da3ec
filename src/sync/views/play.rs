//! A mode's game as the API shows it.

use serde::Serialize;
use tsify::Tsify;

use super::games::SeatInfo;
use super::items::{Amounts, amounts};
use super::outings::{CampInfo, GoalInfo, HomeInfo};
use crate::content::Id;
use crate::content::Pairs;
use crate::content::actor::ActorDef;
use crate::content::game::FULL_DAYLIGHT;
use crate::content::hero::Talent;
use crate::content::level::LevelDef;
use crate::games::content::GoalKind;
use crate::games::content::{ModeKind, Modes};
use crate::games::{Deposit, PlayPhase, Sites, World};
use crate::math::in_cells;
use crate::sim::ActorId;
use crate::sim::Order;
use crate::sim::building::PieceId;

/// How the game stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct ModeInfo<'a> {
    id: &'a str,
    /// What players see it called.
    name: &'a str,
    kind: ModeKind,
    level: &'a str,
    /// The level that winning this one opens.
    next: Option<&'a str>,
    phase: PlayPhase,
    /// From 1. By day, the one that is coming.
    night: u16,
    /// How many win the level, or 0 where nights win nothing.
    nights: usize,
    /// Until the night, on a day that ends by itself.
    ticks_left: Option<u32>,
    /// The whole length of such a day.
    day_ticks: Option<u32>,
    /// From 0 to 1.
    daylight: f64,
    /// Those alive outside the camps, and those of the wave that have yet to come.
    monsters: usize,
    runestone: Option<ActorId>,
    boss: Option<ActorId>,
    /// Where this night's wave enters, or by day the coming one's.
    gates: Vec<[f64; 3]>,
    deposits: Vec<DepositInfo<'a>>,
    /// The kinds of actor that can be played.
    heroes: Vec<&'a str>,
    summonable: Vec<&'a str>,
    seats: Vec<SeatInfo<'a>>,
    /// Ticks of this level, until it is won or lost.
    elapsed: u32,
    /// What wins the level besides its `nights`.
    goal: Option<GoalInfo>,
    camps: Vec<CampInfo<'a>>,
    /// Their statuses are their modifiers.
    elites: &'a [ActorId],
    /// The pieces that monsters are going for, since they hold others up.
    undermined: Vec<PieceId>,
    /// The kinds that this night's wave, or by day the coming one's, may have.
    raiders: Vec<&'a str>,
    home: Option<HomeInfo<'a>>,
    /// The item that each kind of locked door needs, in a dungeon.
    #[tsify(type = "Record<string, string>")]
    locks: Pairs<&'a str, &'a str>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DepositInfo<'a> {
    /// It is gone from the world while it is spent, and grows back as a new one.
    actor: ActorId,
    material: &'a str,
    blows_left: u8,
}

/// What a seat's hero has earned and chosen.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct HeroInfo<'a> {
    seat: u8,
    level: u8,
    /// Gained since this level began.
    experience: u32,
    /// What `experience` must come to for the next level, if there is one.
    experience_needed: Option<u32>,
    /// Skill points to spend.
    points: u8,
    ready: bool,
    /// Ticks until it comes back from the dead.
    respawn_in: Option<u32>,
    /// The skills that have ranks. It has its others from the start.
    skills: Vec<TalentInfo<'a>>,
    /// The price of taking a point back, in a game that allows it.
    #[tsify(type = "Record<string, number> | null")]
    unlearn_cost: Option<Amounts<'a>>,
    /// The piece beside which it wakes.
    bed: Option<PieceId>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TalentInfo<'a> {
    id: &'a str,
    rank: u8,
    max_rank: u8,
    /// The hero's level that the first rank needs.
    level: u8,
    /// The same for the next rank, if there is one.
    next_level: Option<u8>,
    requires: Vec<&'a str>,
    can_learn: bool,
    #[tsify(type = "\"maxRank\" | \"prerequisite\" | \"heroLevel\" | \"noPoints\" | null")]
    refusal: Option<&'static str>,
    /// Why `unlearn` would be refused.
    #[tsify(type = "\"noMode\" | \"noRank\" | \"prerequisite\" | \"cost\" | null")]
    unlearn_refusal: Option<&'static str>,
}

/// Levels, by name.
#[derive(Serialize, Tsify)]
pub struct ProgressInfo<'a> {
    won: Vec<&'a str>,
    /// Those that `travel` can go to.
    open: Vec<&'a str>,
    /// Those whose last night brings a boss.
    bosses: Vec<&'a str>,
    /// The other levels on which something is built.
    forts: Vec<FortInfo<'a>>,
    /// The levels that have a goal besides their nights.
    #[tsify(type = "Record<string, GoalKind>")]
    goals: Pairs<&'a str, GoalKind>,
}

#[derive(Serialize, Tsify)]
pub struct FortInfo<'a> {
    level: &'a str,
    pieces: u32,
}

impl<'a> ModeInfo<'a> {
    pub fn of(world: &'a World) -> Option<Self> {
        let (content, state) = (&**world.content(), world.state());
        let (play, mode, sites) = (world.play()?, world.mode()?, Sites::of(world.terrain()));
        let (id, kind_name) = (content.modes().name(play.mode), |kind: Id<ActorDef>| content.actors.name(kind));
        let gates = play.gates.iter().filter_map(|&gate| sites.gates.get(usize::from(gate)));
        // A kind may be listed again, at another price from a later level.
        let mut raiders = Vec::new();
        for raider in mode.siege(content).into_iter().flat_map(|siege| &siege.monsters) {
            if raider.from <= [play.stage + 1, play.night] && !raiders.contains(&kind_name(raider.actor)) {
                raiders.push(kind_name(raider.actor));
            }
        }
        let describe = |&Deposit { actor, material, .. }: &Deposit| DepositInfo {
            actor,
            material: content.items.name(material),
            blows_left: state.actor(actor).map_or(0, |deposit| deposit.blows_left(content)),
        };
        Some(Self {
            id,
            name: mode.name.as_deref().filter(|name| !name.trim().is_empty()).unwrap_or(id),
            kind: mode.kind,
            level: content.levels.name(play.level),
            next: play.next(content).map(|level| content.levels.name(level)),
            phase: play.phase,
            night: play.night,
            nights: play.nights(content),
            ticks_left: play.ticks_left(content),
            day_ticks: play.day_length(content),
            daylight: f64::from(play.daylight) / f64::from(FULL_DAYLIGHT),
            monsters: play.monsters_left(world),
            runestone: play.runestone,
            boss: play.boss,
            gates: gates.map(|gate| gate.to_array().map(in_cells)).collect(),
            deposits: play.deposits.iter().map(describe).collect(),
            heroes: mode.heroes.iter().map(|&hero| kind_name(content.heroes[hero].actor)).collect(),
            summonable: mode.summons.iter().copied().map(kind_name).collect(),
            seats: SeatInfo::all(world),
            elapsed: play.elapsed,
            goal: play.goal.map(|goal| GoalInfo::new(world, goal)),
            camps: play.camps.iter().map(|camp| CampInfo::new(world, camp)).collect(),
            elites: &play.elites,
            undermined: play
                .sappers
                .iter()
                .filter_map(|&id| match state.actor(id)?.order? {
                    Order::Break { piece, .. } => world.site().building().piece(piece).map(|piece| piece.id),
                    _ => None,
                })
                .collect(),
            raiders,
            home: HomeInfo::of(content, play),
            locks: Pairs(
                mode.locks.iter().map(|it| (content.pieces.name(it.door), content.items.name(it.key))).collect(),
            ),
        })
    }
}

impl<'a> HeroInfo<'a> {
    pub fn of(world: &'a World, hero: ActorId) -> Option<Self> {
        let (content, seat, game) = (&**world.content(), world.state().seat_of(hero)?, world.game());
        let (career, curve) = (&seat.career, game.and_then(|game| game.experience));
        let level = game.map_or(1, |game| career.level(game));
        let reached = curve.map_or(0, |curve| curve.total_for(level));
        let skills = game.and_then(|game| {
            let def = game.hero(content, seat.kind)?;
            let describe = |talent: &Talent| {
                let (rank, denial) = (career.rank(game, talent), career.may_learn(game, def, talent).err());
                TalentInfo {
                    id: content.skills.name(talent.skill),
                    rank,
                    max_rank: talent.ranks,
                    level: talent.level,
                    next_level: (rank < talent.ranks).then(|| talent.level_for(rank + 1)),
                    requires: talent.requires.iter().map(|&skill| content.skills.name(skill)).collect(),
                    can_learn: denial.is_none(),
                    refusal: denial.map(Into::into),
                    unlearn_refusal: world
                        .state()
                        .anyone(hero)
                        .and_then(|actor| career.may_unlearn(content, game, actor, talent).err())
                        .map(|why| why.reason),
                }
            };
            Some(def.skills.iter().map(describe).collect())
        });
        Some(Self {
            seat: seat.number,
            level,
            experience: career.experience - reached,
            experience_needed: curve.filter(|it| level < it.top).map(|it| it.total_for(level + 1) - reached),
            points: game.map_or(0, |game| career.points(game)),
            ready: seat.ready,
            respawn_in: seat.rises_at.map(|tick| tick.saturating_add(1).saturating_sub(world.state().tick)),
            skills: skills.unwrap_or_default(),
            unlearn_cost: game.and_then(|game| game.unlearn.as_ref()).map(|price| amounts(content, price)),
            bed: world.state().bed_of(world.space(), seat).map(|bed| bed.id),
        })
    }
}

impl<'a> ProgressInfo<'a> {
    pub fn of(world: &'a World) -> Option<Self> {
        let (content, play) = (&**world.content(), world.play()?);
        let names = |levels: &[Id<LevelDef>]| levels.iter().map(|&level| content.levels.name(level)).collect();
        let bosses = play.mode(content).boss_levels(content);
        let forts = world.forts().left().filter(|fort| fort.pieces > 0);
        let forts = forts.map(|fort| FortInfo { level: &fort.level, pieces: fort.pieces }).collect();
        let siege = play.mode(content).siege(content).filter(|_| play.mode(content).kind == ModeKind::Siege);
        let road = (0..).zip(play.mode(content).road(content));
        let goals = Pairs(
            road.filter_map(|(stage, level)| Some((content.levels.name(level), siege?.goal(stage)?.kind))).collect(),
        );
        Some(Self { goals, won: names(&play.won), open: names(&play.open(content)), bosses: names(&bosses), forts })
    }
}
