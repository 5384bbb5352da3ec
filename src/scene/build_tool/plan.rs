//! Turns the tool's intent into a command, and tries it on a copy of the world, so that a ghost cannot lie.

use glam::Vec3;

use super::select;
use crate::content::item::Counts;
use crate::content::piece::Orientation;
use crate::math::{Aabb, IVec3, TICKS_PER_SECOND, Tick};
use crate::sim::build_commands::{BuildCommand, Paste, Place, Preview};
use crate::sim::building::{PieceId, Placement, Refusal};
use crate::sim::{ActorId, World};

/// A plan of more pieces than this is tried again once a second, not each tick, unless it or the building changes.
const MANY_PIECES: usize = 256;

/// What the pointer asks for, before anything is checked.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Place(Placement),
    Replace(PieceId, Placement),
    /// As many of these as can stand.
    Batch(Vec<Placement>),
    Move(PieceId, Placement),
    Paste(String, IVec3, Orientation),
    Remove(PieceId),
    Repair(PieceId),
    Upgrade(PieceId),
    Point(PieceId),
    Columns(IVec3, IVec3),
    Joined(PieceId),
}

/// A piece that is not there yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub at: Placement,
    /// Nothing if it is refused.
    pub stability: Option<u8>,
}

/// What a click would do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub command: Option<BuildCommand>,
    /// Why the command would be refused.
    pub refusal: Option<Refusal>,
    /// Why the first of a drag's refused pieces is not in the command.
    pub left_out: Option<Refusal>,
    pub ghosts: Vec<Ghost>,
    /// The piece that the tool works on.
    pub piece: Option<PieceId>,
    /// The pieces that are pointed at or selected.
    pub marked: Vec<Placement>,
    /// The pieces that would come down with the one that is dismantled.
    pub falling: Vec<Placement>,
    /// The selected cells.
    pub cells: Option<Aabb>,
    pub cost: Counts,
    pub refund: Counts,
    /// Where the offered slots are marked.
    pub offers: Vec<Vec3>,
}

/// Keeps the latest plan for as long as it holds.
#[derive(Default)]
pub struct Planner {
    plan: Plan,
    made_for: Option<(Option<Intent>, Option<ActorId>, u64, Tick)>,
}

impl Planner {
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Says whether the plan changed.
    pub fn update(&mut self, world: &World, actor: Option<ActorId>, intent: Option<Intent>, offers: Vec<Vec3>) -> bool {
        let is_large = self.plan.ghosts.len() + self.plan.marked.len() > MANY_PIECES;
        let tick = world.state().tick;
        let occasion =
            (intent, actor, world.site().digest(), if is_large { tick - tick % TICKS_PER_SECOND } else { tick });
        if self.made_for.as_ref() == Some(&occasion) && self.plan.offers == offers {
            return false;
        }
        let plan = occasion.0.as_ref().map(|intent| Trial { world, actor }.plan(intent));
        let plan = Plan { offers, ..plan.unwrap_or_default() };
        let is_new = self.made_for.replace(occasion).is_none() || plan != self.plan;
        self.plan = plan;
        is_new
    }
}

#[derive(Clone, Copy)]
struct Trial<'a> {
    world: &'a World,
    actor: Option<ActorId>,
}

impl Trial<'_> {
    fn plan(self, intent: &Intent) -> Plan {
        let (actor, space) = (self.actor, self.world.space());
        match *intent {
            Intent::Place(at) => self.attempt(BuildCommand::Place(Place { actor, ..at.into() })),
            Intent::Replace(piece, at) => {
                Plan { piece: Some(piece), ..self.attempt(BuildCommand::Replace { piece, with: at.into(), actor }) }
            }
            Intent::Batch(ref places) => self.batch(places),
            Intent::Move(piece, at) => self.shift(piece, at),
            Intent::Paste(ref blueprint, cell, turn) => self.paste(blueprint, cell, turn),
            Intent::Remove(piece) => self.marking(piece, self.attempt(BuildCommand::Remove { piece, actor })),
            Intent::Repair(piece) => self.marking(piece, self.attempt(BuildCommand::Repair { piece, actor })),
            Intent::Upgrade(piece) => {
                self.marking(piece, self.attempt(BuildCommand::Upgrade { piece, tier: None, actor }))
            }
            Intent::Point(piece) => self.marking(piece, Plan::default()),
            Intent::Columns(from, to) => self.selection(select::columns(space, from, to)),
            Intent::Joined(piece) => self.selection(select::joined(space, piece)),
        }
    }

    fn attempt(self, command: BuildCommand) -> Plan {
        let (content, mut plan) = (self.world.content(), Plan::default());
        match self.world.preview_build(&command) {
            Ok(Preview { site, .. }) => {
                let (mut had, mut has) = (Counts::NONE, Counts::NONE);
                for change in site.building().changes_since(self.world.site().building()) {
                    had = change.before.iter().fold(had, |sum, piece| sum.plus(&piece.worth(content)));
                    has = change.after.iter().fold(has, |sum, piece| sum.plus(&piece.worth(content)));
                    match (change.before, change.after) {
                        (before, Some(new)) if before.is_none_or(|old| old.at != new.at) => {
                            plan.ghosts.push(Ghost { at: new.at, stability: Some(new.stability) });
                        }
                        (Some(old), None) if !names(&command, old.id) => plan.falling.push(old.at),
                        _ => {}
                    }
                }
                (plan.cost, plan.refund) = (has.less(&had), had.less(&has));
            }
            Err(refusal) => {
                let places = command.placements(content).unwrap_or_default();
                plan.cost = places.iter().fold(Counts::NONE, |sum, at| sum.plus(&at.tier_def(content).cost));
                (plan.ghosts, plan.refusal) = (refused(places), Some(refusal));
            }
        }
        Plan { command: Some(command), ..plan }
    }

    /// Passes over what is built already, and leaves out in red what cannot stand.
    fn batch(self, places: &[Placement]) -> Plan {
        let (content, terrain) = (self.world.content(), self.world.terrain());
        let (mut trial, mut standing, mut waiting, mut barred) =
            (self.world.site().building().clone(), Vec::new(), Vec::new(), Vec::new());
        for &at in places {
            match self.world.check_placement(&at, None) {
                Err(Refusal::Occupied) => {}
                Err(refusal @ (Refusal::Bounds | Refusal::Rock | Refusal::Actor)) => barred.push((at, refusal)),
                _ => waiting.push((at, Refusal::NoSocket)),
            }
        }
        // One piece may hang on another that comes later, so go round until no more stand.
        loop {
            let before = standing.len();
            waiting.retain_mut(|(at, reason)| {
                match trial.place(content, terrain, at, &|_| false) {
                    Ok(_) => standing.push(Place::from(*at)),
                    Err(Refusal::Occupied) => {}
                    Err(refusal) => {
                        *reason = refusal;
                        return true;
                    }
                }
                false
            });
            if standing.len() == before {
                break;
            }
        }
        barred.append(&mut waiting);
        let reason = barred.first().map(|(_, reason)| reason.clone());
        let mut plan = if standing.is_empty() {
            Plan { refusal: reason.or(Some(Refusal::Occupied)), ..Plan::default() }
        } else {
            Plan {
                left_out: reason,
                ..self.attempt(BuildCommand::PlaceAll { pieces: standing, actor: self.actor, team: None })
            }
        };
        plan.ghosts.extend(refused(barred.into_iter().map(|(at, _)| at)));
        plan
    }

    fn shift(self, piece: PieceId, at: Placement) -> Plan {
        let Placement { cell, yaw, mirror, offset, twist, .. } = at;
        let mut plan = self.attempt(BuildCommand::MovePiece {
            piece,
            cell: Some(cell.into()),
            yaw: Some(yaw),
            mirror: Some(mirror),
            offset: Some(offset),
            twist: Some(twist),
            actor: self.actor,
        });
        if plan.refusal.is_some() {
            plan.ghosts = refused([at]);
        }
        self.marking(piece, plan)
    }

    /// A blueprint of walls stands a storey above ground that one with foundations is sunk in, so three are tried.
    fn paste(self, blueprint: &str, cell: IVec3, Orientation { yaw, mirror }: Orientation) -> Plan {
        let at_height = |rise: i32, actor| {
            let cell = (cell + IVec3::Z * rise).into();
            BuildCommand::Paste(Paste { blueprint: blueprint.into(), cell, yaw, mirror, actor, team: None })
        };
        let could_stand =
            |&rise: &i32| matches!(self.world.preview_build(&at_height(rise, None)), Ok(_) | Err(Refusal::Actor));
        let level = self.attempt(at_height(0, self.actor));
        let may_be_the_height = matches!(level.refusal, Some(Refusal::NoSocket | Refusal::Rock | Refusal::Collides));
        let rise = may_be_the_height.then(|| [1, -1].into_iter().find(could_stand)).flatten();
        rise.map_or(level, |rise| self.attempt(at_height(rise, self.actor)))
    }

    fn marking(self, piece: PieceId, plan: Plan) -> Plan {
        let marked = self.world.site().building().piece(piece).map(|piece| piece.at);
        Plan { piece: Some(piece), marked: marked.into_iter().collect(), ..plan }
    }

    fn selection(self, cells: Option<Aabb>) -> Plan {
        let pieces = cells.map_or_else(Vec::new, |cells| self.world.site().building().pieces_anchored_in(cells));
        Plan { cells, marked: pieces.iter().map(|piece| piece.at).collect(), ..Plan::default() }
    }
}

fn names(command: &BuildCommand, id: PieceId) -> bool {
    matches!(*command, BuildCommand::Remove { piece, .. } | BuildCommand::Replace { piece, .. } if piece == id)
}

fn refused(places: impl IntoIterator<Item = Placement>) -> Vec<Ghost> {
    places.into_iter().map(|at| Ghost { at, stability: None }).collect()
}
