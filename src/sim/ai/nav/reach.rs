//! Which actors a hero can get to on foot, with jumps and climbs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

use super::grid::{Grid, SPACING};
use super::{BreachPower, Walker, landing};
use crate::content::Content;
use crate::content::actor::ActorDef;
use crate::content::effect::Effect;
use crate::content::level::Surface;
use crate::content::skill::AimRule;
use crate::math::{Aabb, CELL, IVec2, IVec3, VOXEL, length};
use crate::sim::building::Piece;
use crate::sim::space::chest;

use crate::sim::movement::{sweep, vertical};
use crate::sim::space::clearance;
use crate::sim::{Actor, Space, World};

/// A monster can be struck by hand from this near to its side.
const STRIKE: i32 = CELL;
/// A hero who can shoot needs only to see it from this near.
const SHOT: i32 = 7 * CELL;
/// A drop is sure to be picked up from this near on each axis.
const GRASP: i32 = 2 * CELL / 3;
/// The longest jump that is looked for, in columns.
const MAX_JUMP: i32 = 8;

/// Says whether a door stays shut.
type IsBarred<'a> = &'a dyn Fn(&Piece) -> bool;

impl World {
    /// Those of the targets that some hero could not strike, from the first seat's place and through all doors but some.
    pub fn unreachable<'a>(&self, targets: impl Iterator<Item = &'a Actor>, is_barred: IsBarred) -> Vec<&'a Actor> {
        self.explore(is_barred, |searches| {
            targets.filter(|monster| !searches.iter_mut().all(|reach| reach.can_strike(monster))).collect()
        })
    }

    /// For each place, whether every hero could pick up what lay there.
    pub fn can_fetch(&self, places: &[IVec3], is_barred: IsBarred) -> Vec<bool> {
        self.explore(is_barred, |searches| {
            places.iter().map(|&at| searches.iter_mut().all(|reach| reach.gets_within(GRASP, at, 0))).collect()
        })
    }

    fn explore<T>(&self, is_barred: IsBarred, ask: impl FnOnce(&mut [Reach]) -> T) -> T {
        let (content, state) = (&*self.content, &self.state);
        let mut building = self.site.building().clone();
        let ceiling = building.top().max(self.terrain.ceiling());
        for piece in self.site.building().pieces() {
            _ = building.set_open(content, piece.id, !is_barred(&piece), &|_| false);
        }
        let space = Space::new(content, &self.terrain, &building);
        let first = state.seats.iter().find_map(|seat| state.actor(seat.hero));
        let start = first.map_or_else(|| self.terrain.heart(), |hero| hero.position);
        let mut kinds: Vec<_> =
            self.game().iter().flat_map(|it| &it.heroes).map(|&it| content.heroes[it].actor).collect();
        kinds.extend(first.map(|hero| hero.kind).filter(|_| kinds.is_empty()));
        let mut movers: Vec<_> = kinds.iter().map(|&kind| Mover::of(content, &content.actors[kind])).collect();
        movers.dedup();

        let mut searches: Vec<_> = movers.into_iter().map(|mover| Reach::new(space, mover, start, ceiling)).collect();
        ask(&mut searches)
    }
}

/// How a hero gets about.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Mover {
    walker: Walker,
    /// Of its best jumps.
    height: i32,
    length: i32,
    /// How far above its feet it catches a ledge.
    mantle: i32,
    climbs_walls: bool,
    shoots: bool,
}

impl Mover {
    fn of(content: &Content, def: &ActorDef) -> Self {
        let (gravity, mut height, mut length) = (i64::from(def.locomotion.gravity.max(1)), 0, 0);
        for effect in def.skills.iter().flat_map(|&skill| &content.skills[skill].effects) {
            if let &Effect::Jump { up, forward } = effect {
                let ticks = i64::from(up.max(0)) / gravity;
                height = height.max(i64::from(up) * (ticks + 1) / 2);
                length = length.max(i64::from(forward.max(def.locomotion.air)) * (2 * ticks + 1));
            }
        }
        let [height, length] = [height, length].map(|units| units.min((MAX_JUMP * SPACING).into()) as i32);
        let shoots = def.skills.iter().map(|&skill| &content.skills[skill]).any(|skill| {
            matches!(skill.aim, AimRule::Unit(aim) if i32::from(aim.range) >= SHOT)
                || skill.effects.iter().any(|effect| matches!(effect, Effect::Missile(_)))
        });
        let (walker, locomotion) = (Walker::of(def, 0, BreachPower::default()), def.locomotion);
        Self { walker, height, length, mantle: locomotion.mantle_reach, climbs_walls: locomotion.wall > 0, shoots }
    }

    /// Whether it can jump or climb from one place to another: up, across and down.
    fn leaps(self, space: Space, from: IVec3, to: IVec3) -> bool {
        let body = self.walker.body;
        if to.z > from.z + self.height + self.mantle && !self.scales(space, from, to) {
            return false;
        }
        let lowest = from.z.max(to.z);
        let highest = vertical(space, body, from, (from.z + self.height).max(lowest) - from.z).0;
        [lowest, highest].into_iter().filter(|_| highest >= lowest).any(|z| {
            let flight = sweep(space, body, from.with_z(z), (to - from).truncate(), false);
            flight.blocked.is_none() && landing(space, body, flight.position) == to
        })
    }

    fn scales(self, space: Space, from: IVec3, to: IVec3) -> bool {
        let (mut is_climbable, top) = (false, clearance(from.with_z(to.z - VOXEL), self.walker.body));
        space.obstacles_in(top.grown(IVec2::splat(SPACING).extend(0)), |it| {
            is_climbable |= it.surface == Surface::Climbable
        });
        self.climbs_walls && is_climbable && length((to - from).truncate()) <= 2 * SPACING
    }
}

/// What is known of a place.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mark {
    #[default]
    Unmet,
    Reachable,
    /// The present search has met it, and this is the next place on its way to a goal. After a search that fails, it
    /// is known to be out of reach.
    Met(Option<u32>),
}

/// Searches back from each monster toward the start, so that a sealed room is soon found to be one.
struct Reach<'a> {
    space: Space<'a>,
    mover: Mover,
    grid: Grid,
    start: IVec3,
    marks: Vec<Mark>,
}

impl<'a> Reach<'a> {
    fn new(space: Space<'a>, mover: Mover, start: IVec3, ceiling: i32) -> Self {
        let (mut grid, start) = (Grid::new(mover.walker), landing(space, mover.walker.body, start));
        grid.ceiling = ceiling;
        let mut near = grid.places_near(space, start.truncate(), start);
        near.retain(|&place| space.in_sight(chest(start), chest(grid.feet(place))));
        let mut reach = Self { space, mover, grid, start, marks: Vec::new() };
        near.into_iter().for_each(|place| *reach.mark(place) = Mark::Reachable);
        reach
    }

    fn mark(&mut self, place: u32) -> &mut Mark {
        self.marks.resize(self.grid.places.len(), Mark::Unmet);
        &mut self.marks[place as usize]
    }

    fn can_strike(&mut self, monster: &Actor) -> bool {
        let body = self.space.content.actors[monster.kind].body;
        let feet = landing(self.space, body, monster.position);
        self.gets_within(STRIKE, feet, body.radius) || (self.mover.shoots && self.gets_within(SHOT, feet, body.radius))
    }

    fn gets_within(&mut self, range: i32, feet: IVec3, radius: i32) -> bool {
        let (space, around) =
            (self.space, Aabb::spanning(feet, feet).grown(IVec2::splat(radius + range).extend(range)));
        let mut stands = self.grid.places_in(space, around);
        stands.retain(|&place| space.in_sight(chest(self.grid.feet(place)), chest(feet)));
        self.is_any_reached(&stands)
    }

    fn is_any_reached(&mut self, goals: &[u32]) -> bool {
        // Jumps are dear to find, so a place is searched for them on a second turn, once no walk is left.
        const SECOND_TURN: u64 = 1 << 63;
        let (mut queue, mut met) = (BinaryHeap::new(), Vec::new());
        let mut found: Vec<_> = goals.iter().map(|&goal| (goal, None)).collect();
        loop {
            for (place, mut next) in found.drain(..) {
                if *self.mark(place) == Mark::Unmet {
                    *self.mark(place) = Mark::Met(next);
                    met.push(place);
                    let distance = length((self.grid.feet(place) - self.start).truncate());
                    queue.push(Reverse((distance as u64) << 32 | u64::from(place)));
                } else if *self.mark(place) == Mark::Reachable {
                    while let Some(Mark::Met(onward)) = next.map(|it| replace(self.mark(it), Mark::Reachable)) {
                        next = onward;
                    }
                    met.retain(|&place| *self.mark(place) != Mark::Reachable);
                    met.into_iter().for_each(|place| *self.mark(place) = Mark::Unmet);
                    return true;
                }
            }
            let Some(Reverse(entry)) = queue.pop() else { return false };
            let place = entry as u32;
            if entry & SECOND_TURN == 0 {
                let (links, _) = self.grid.links_to(self.space, place);
                found.extend(links.map(|link| (self.grid.links[link as usize].from, Some(place))));
                queue.push(Reverse(entry | SECOND_TURN));
            } else {
                found.extend(self.leaps_to(place).into_iter().map(|from| (from, Some(place))));
            }
        }
    }

    /// The places not yet met from which a jump or a climb ends at this one.
    fn leaps_to(&mut self, place: u32) -> Vec<u32> {
        let (to, far) = (self.grid.feet(place), self.mover.length.max(2 * SPACING));
        let shaft = Aabb::spanning(to.with_z(0), to.with_z(self.grid.ceiling));
        let mut starts = self.grid.places_in(self.space, shaft.grown(IVec2::splat(far).extend(0)));
        starts.retain(|&from| {
            let (feet, is_new) = (self.grid.feet(from), !matches!(self.mark(from), Mark::Met(_)));
            is_new && length((to - feet).truncate()) <= far && self.mover.leaps(self.space, feet, to)
        });
        starts
    }
}
