//! A level's camps: stamping them, manning them, and their guards, chests and shrines.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::content::{CampDef, MAX_CAMPS, Modes, Raider, SiegeDef};
use super::plots::Plot;
use super::runner::ModeRunner;
use super::{HEROES, MONSTERS, ModeEvent};
use crate::content::label::{INVULNERABLE, NEUTRAL};
use crate::content::piece::Orientation;
use crate::content::{Id, MAX_LIST};
use crate::math::{CELL, Heading, IVec2, Spot, Stick, cell_of, length};
use crate::sim::build_commands::{BuildCommand, Place};
use crate::sim::building::Blueprint;
use crate::sim::building::text::from_text;
use crate::sim::host::HostCommand;
use crate::sim::limits::at_most;
use crate::sim::{ActorId, Command, Order, Spawn};

/// Cells from the heart at which the first camp would best lie, at which the others would, and a goal's.
const DISTANCES: [i32; 3] = [16, 21, 24];
/// As drawn, or with x and y swapped. Either way its low sides are at the back, where their walls hide nothing.
const TURNS: [Orientation; 2] = [Orientation { yaw: 0, mirror: false }, Orientation { yaw: 3, mirror: true }];
/// A pack wakes when one of it sees a hero this near.
pub(super) const GUARD_NOTICE: u16 = 5 * CELL as u16;
/// It goes back to its posts when no hero is this near to its camp.
pub(super) const LEASH: i32 = 11 * CELL;
/// How near a hero must come to a chest or a shrine.
const TOUCH: i32 = 5 * CELL / 4;
/// A first level's packs have this many, and each level adds one for as long as there are posts.
const FIRST_PACK: usize = 3;
/// No guard is taller, so that all fit through doors.
const TALLEST_GUARD: i32 = 1100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Camp {
    pub kind: Id<CampDef>,
    pub middle: Spot,
    /// Those that live, each with its post.
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub guards: Vec<(ActorId, Spot)>,
    /// Those that are shut.
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub chests: Vec<ActorId>,
    /// Those that are unspent.
    #[serde(deserialize_with = "at_most::<MAX_LIST, _, _, _>")]
    pub shrines: Vec<ActorId>,
}

impl ModeRunner<'_> {
    /// A level has the same camps in every world, so their choice goes by its name and uses no dice.
    fn level_roll(&self, salt: usize, count: usize) -> usize {
        (xxh64(self.content.levels.name(self.play.level).as_bytes(), salt as u64) % count.max(1) as u64) as usize
    }

    /// Stamps the camps that the land lacks, and gives all that it then has.
    pub fn found_camps(&mut self, siege: &SiegeDef) -> Vec<(Id<CampDef>, Plot)> {
        let goal = siege.goal(self.play.stage).map(|goal| goal.camp);
        if let Some(camp) = goal.filter(|&camp| self.stamped_camps().iter().all(|&(other, _)| other != camp)) {
            self.stamp_camp(camp, 0, DISTANCES[2]);
        }
        if let Some(outings) =
            siege.outings.as_ref().filter(|_| self.stamped_camps().iter().all(|it| Some(it.0) == goal))
        {
            let (number, is_indoors) =
                (self.play.stage + 1, self.world.terrain().level().layout.is_some_and(|it| it.is_indoors()));
            let mut choices = outings.camps.clone();
            choices.retain(|&camp| {
                let CampDef { levels: [first, last], indoors, .. } = self.content.camps()[camp];
                (first..=last).contains(&number)
                    && indoors.is_none_or(|indoors| indoors == is_indoors)
                    && Some(camp) != goal
            });
            let [fewest, most] = outings.count.map(usize::from);
            let (wanted, mut made) = (fewest + self.level_roll(0, most - fewest + 1), 0);
            while made < wanted && !choices.is_empty() {
                let camp = choices.remove(self.level_roll(choices.len(), choices.len()));
                made += usize::from(self.stamp_camp(camp, made + 1, DISTANCES[made.min(1)]).is_some());
            }
        }
        self.stamped_camps()
    }

    fn stamp_camp(&mut self, camp: Id<CampDef>, index: usize, distance: i32) -> Option<()> {
        let (blueprint, heart) =
            (&self.content.camps()[camp].blueprint, cell_of(self.world.terrain().heart()).truncate());
        let size = from_text(blueprint, self.content).ok()?.size;
        let turn @ Orientation { yaw, mirror } = TURNS[self.level_roll(100 + index, TURNS.len())];
        let bearing = Heading::X.turned((self.level_roll(99, 360) + 100 * index) as i32);
        let plot = [0, 180]
            .into_iter()
            .find_map(|degrees| Plot::find(self.world, size, turn, heart + bearing.turned(degrees).times(distance)))?;
        let (blueprint, name) = (blueprint.clone(), Some(self.content.camps().name(camp).into()));
        let stamp = HostCommand::Stamp { blueprint, cell: plot.cell.as_i16vec3().into(), yaw, mirror, name };
        self.world.try_run(Command::Host(stamp), self.events).ok()
    }

    fn stamped_camps(&self) -> Vec<(Id<CampDef>, Plot)> {
        let camps = self.world.terrain().level().stamps.iter().filter_map(|stamp| {
            let (camp, turn) = (
                self.content.camps().find(stamp.name.as_ref()?)?,
                Orientation { yaw: stamp.yaw, mirror: stamp.mirror },
            );
            let size = from_text(&stamp.blueprint, self.content).ok()?.size;
            Some((camp, Plot { cell: stamp.cell.map(i32::from).into(), turn, size }))
        });
        camps.take(MAX_CAMPS).collect()
    }

    /// Takes down all that monsters have built.
    pub fn raze_works(&mut self) {
        let works = self.world.site().building().pieces().filter(|piece| piece.owner == Some(MONSTERS));
        for piece in works.map(|piece| piece.id).collect::<Vec<_>>() {
            _ = self.world.try_run(Command::Build(BuildCommand::Remove { piece, actor: None }), self.events);
        }
    }

    pub fn man_camp(&mut self, siege: &SiegeDef, kind: Id<CampDef>, plot: Plot) {
        let def = &self.content.camps()[kind];
        if let Some(works) = def.works.as_ref().and_then(|text| from_text(text, self.content).ok()) {
            let placed = Blueprint { size: plot.size, ..works }.placed(self.content, plot.cell, plot.turn);
            let pieces = placed.into_iter().map(Place::from).collect();
            self.quietly(Command::Build(BuildCommand::PlaceAll { pieces, actor: None, team: Some(MONSTERS) }));
        }
        let mut camp =
            Camp { kind, middle: plot.middle(), guards: Vec::new(), chests: Vec::new(), shrines: Vec::new() };
        let posts = def.guards.iter().take(FIRST_PACK + usize::from(self.play.stage)).map(|&at| plot.place(at));
        camp.guards = self.post_pack(siege, &posts.collect::<Vec<_>>());
        if let Some(outings) = &siege.outings {
            for &at in &def.chests {
                camp.chests.extend(self.set_out(Spawn::new(outings.chest, Some(plot.place(at)), HEROES), camp.middle));
            }
            for &at in def.shrines.iter().filter(|_| !outings.shrines.is_empty()) {
                let shrine = outings.shrines[self.random(outings.shrines.len())].actor;
                camp.shrines.extend(self.set_out(Spawn::new(shrine, Some(plot.place(at)), HEROES), camp.middle));
            }
        }
        self.play.camps.push(camp);
    }

    /// Makes an actor that no blow touches, facing a place.
    pub fn set_out(&mut self, spawn: Spawn, toward: Spot) -> Option<ActorId> {
        let facing = Stick::toward(toward.flat - spawn.at.map_or(IVec2::ZERO, |at| at.flat));
        self.world.spawn(&Spawn { facing, tags: vec![NEUTRAL, INVULNERABLE], ..spawn }).ok()
    }

    /// An elite and its followers, of whom every other is of its kind.
    fn post_pack(&mut self, siege: &SiegeDef, posts: &[Spot]) -> Vec<(ActorId, Spot)> {
        // A kind that a later night brings in is first met then.
        let now = [self.play.stage + 1, 1];
        let fits =
            |it: &&Raider| it.from <= now && !it.saps && self.content.actors[it.actor].body.height <= TALLEST_GUARD;
        let choices: Vec<_> = siege.monsters.iter().filter(fits).collect();
        let kinds = [(); 2].map(|()| choices.get(self.random(choices.len())).copied().unwrap_or(&siege.monsters[0]));
        let mut guards = Vec::new();
        for (index, &post) in posts.iter().enumerate() {
            let (raider, is_leader) = (kinds[index % 2], index == 0);
            let experience = Some(siege.bounty(u32::from(raider.threat) * u32::from(siege.experience), is_leader));
            let facing = Stick::new(Heading::X.turned(self.random(360) as i32), 1000);
            let spawn = Spawn { facing, experience, ..Spawn::new(raider.actor, Some(post), MONSTERS) };
            let Some(guard) = self.post_guard(&spawn, GUARD_NOTICE) else { continue };
            self.set_scale(guard, &self.monster_scaling(siege));
            if is_leader {
                self.promote(siege, guard, 0);
            } else if let Some(status) = siege.elites.as_ref().and_then(|elites| elites.follower) {
                self.quietly(Command::Host(HostCommand::GiveStatus { actor: guard, status, ticks: None }));
            }
            guards.push((guard, post));
        }
        guards
    }

    pub fn tend_camps(&mut self, siege: &SiegeDef) {
        let mut camps = std::mem::take(&mut self.play.camps);
        for camp in &mut camps {
            let was_guarded = !camp.guards.is_empty();
            camp.guards.retain(|&(guard, _)| self.is_alive(guard));
            if was_guarded && camp.guards.is_empty() {
                let at = self.world.space().locate(camp.middle).into();
                self.emit(ModeEvent::CampCleared { camp: self.content.camps().name(camp.kind).into(), at });
            }
            self.keep_watch(camp);
            camp.chests
                .retain(|&chest| self.is_alive(chest) && !(camp.guards.is_empty() && self.open_chest(chest).is_some()));
            camp.shrines.retain(|&shrine| self.is_alive(shrine) && self.use_shrine(siege, shrine).is_none());
        }
        self.play.camps = camps;
    }

    /// A pack wakes as one, and is not drawn off to the runestone.
    fn keep_watch(&mut self, camp: &Camp) {
        let state_of = |runner: &Self, guard| runner.world.state().actor(guard).map(|it| (it.order, it.position));
        let is_awake = camp.guards.iter().any(|&(guard, _)| matches!(state_of(self, guard), Some((None, _))));
        let is_threatened = self.hero_near(camp.middle.flat, LEASH).is_some();
        for &(guard, post) in &camp.guards {
            let Some((order, at)) = state_of(self, guard) else { continue };
            let is_at_post = length(at.truncate() - post.flat) <= CELL;
            match order {
                Some(Order::Guard { .. }) if is_awake && is_threatened => self.release(guard),
                None if is_threatened => {}
                None if is_at_post => self.order(guard, None, GUARD_NOTICE),
                None => self.send_to(guard, post, CELL / 2, GUARD_NOTICE),
                Some(_) => {}
            }
        }
    }

    /// The hero who has come up to an actor, and where that stands.
    pub fn visitor(&self, actor: ActorId) -> Option<(ActorId, Spot)> {
        let at = self.world.state().actor(actor)?.position;
        let hero = self.world.state().actor(self.hero_near(at.truncate(), TOUCH)?)?;
        let [eye, own] = [hero.position, at].map(|feet| feet.with_z(feet.z + CELL / 2));
        ((eye.z - own.z).abs() < CELL / 2 && self.world.space().in_sight(eye, own)).then_some((hero.id, at.into()))
    }

    fn open_chest(&mut self, chest: ActorId) -> Option<()> {
        let (actor, at) = self.visitor(chest)?;
        self.quietly(Command::Host(HostCommand::Kill { actor: chest }));
        self.emit(ModeEvent::ChestOpened { actor, at });
        self.share_loot(|spoils| spoils.chest, 1, at);
        Some(())
    }

    fn use_shrine(&mut self, siege: &SiegeDef, shrine: ActorId) -> Option<()> {
        let ((actor, at), kind) = (self.visitor(shrine)?, self.world.state().actor(shrine)?.kind);
        let status = siege.outings.as_ref()?.shrines.iter().find(|it| it.actor == kind)?.status;
        self.quietly(Command::Host(HostCommand::Kill { actor: shrine }));
        self.emit(ModeEvent::ShrineUsed { actor, status: self.content.statuses.name(status).into(), at });
        self.heroes().into_iter().for_each(|actor| self.host(HostCommand::GiveStatus { actor, status, ticks: None }));
        Some(())
    }
}
