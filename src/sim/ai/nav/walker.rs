//! Where a body can get to, found by trying it with the code that moves actors.

use serde::{Deserialize, Serialize};

use crate::content::actor::{ActorDef, Body};
use crate::content::brain::Breach;
use crate::content::level::Surface;
use crate::math::{
    Aabb, CELL, IVec2, IVec3, Points, Sorting, TICKS_PER_SECOND, VOXEL, WORLD_LIMIT, length, saturate, scale,
};
use crate::sim::building::PieceId;
use crate::sim::movement::{Hold, grip, mantle, sweep, vertical};
use crate::sim::space::clearance;
use crate::sim::{Mode, Obstacle, Space};

/// Open ground is passed over in lengths of this.
const OPEN_STRETCH: i32 = 4 * CELL;
/// The most things that one breach goes through.
const MAX_LAYERS: usize = 3;
/// No piece costs more than this, which keeps the sum along any route in range.
const MAX_TOLL: i32 = 400 * CELL;

/// All that decides which ways are open to a monster, and what they cost. Those alike in it share a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Walker {
    pub body: Body,
    pub climbs: bool,
    scales: bool,
    team: u16,
    /// How far it could have walked while it takes a point of life from a piece. Without it, it breaks nothing.
    toll: Option<i32>,
    breaks_hatches: bool,
}

/// What a chase can break.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct BreachPower {
    /// The damage a second that it does to pieces.
    pub rate: u16,
    pub breaks_hatches: bool,
}

impl BreachPower {
    pub fn of(breach: Option<Breach>) -> Self {
        breach.map_or(Self::default(), |it| Self { rate: it.rate, breaks_hatches: it.overhead.is_some() })
    }
}

/// How a straight walk ended.
pub struct Walk {
    pub end: IVec3,
    /// What stopped it, and the direction along an axis in which that lies.
    pub blocked: Option<(Obstacle, IVec2)>,
}

impl Walker {
    pub fn of(def: &ActorDef, team: u16, BreachPower { rate, breaks_hatches }: BreachPower) -> Self {
        let toll = (def.locomotion.run * TICKS_PER_SECOND as i32).checked_div(rate.into());
        let (climbs, scales) = (def.locomotion.ladder > 0, def.locomotion.scales);
        Self { body: def.body, climbs, scales, team, toll, breaks_hatches }
    }

    pub fn breaks(self) -> bool {
        self.toll.is_some()
    }

    pub fn hold(self) -> Hold {
        Hold { surface: Surface::Ladder, scales: self.scales }
    }

    /// Walks a straight line, up and down steps and off edges, until it touches something.
    pub fn walk(self, space: Space, from: IVec3, to: IVec2) -> Walk {
        let mut walk = Walk { end: from, blocked: None };
        for stop in stops(from.truncate(), to, OPEN_STRETCH) {
            if self.is_open(space, walk.end, stop) {
                walk.end = stop.extend(walk.end.z);
                continue;
            }
            for stop in stops(walk.end.truncate(), stop, CELL) {
                walk = self.stride(space, walk.end, stop);
                if walk.blocked.is_some() {
                    return walk;
                }
            }
        }
        walk
    }

    fn is_open(self, space: Space, from: IVec3, to: IVec2) -> bool {
        let path = clearance(from, self.body).union(clearance(to.extend(from.z), self.body));
        space.terrain.floor_throughout(path) == from.z && space.top_in(path).is_none()
    }

    fn stride(self, space: Space, from: IVec3, to: IVec2) -> Walk {
        let swept = sweep(space, self.body, from, to - from.truncate(), true);
        if swept.supported {
            return Walk { end: swept.position, blocked: swept.blocked };
        }
        // A monster falls straight down from where it loses its footing, so that place has to be found.
        let mut walk = Walk { end: from, blocked: None };
        for stop in stops(from.truncate(), to, VOXEL / 2) {
            let swept = sweep(space, self.body, walk.end, stop - walk.end.truncate(), true);
            let end = if swept.supported { swept.position } else { landing(space, self.body, swept.position) };
            walk = Walk { end, blocked: swept.blocked };
            if walk.blocked.is_some() {
                break;
            }
        }
        walk
    }

    pub fn arrives(self, space: Space, from: IVec3, to: IVec3) -> bool {
        let walk = self.walk(space, from, to.truncate());
        walk.blocked.is_none() && walk.end == to
    }

    /// Whether a slimmer body would not fall on the way either. A line that only grazes its support cannot be relied on.
    pub fn has_margin(self, space: Space, from: IVec3, to: IVec3) -> bool {
        let slim = Self { body: Body { radius: (self.body.radius - VOXEL / 2).max(1), ..self.body }, ..self };
        let lowest = to.z - 2 * self.body.step;
        lowest <= space.terrain.floor_throughout(Aabb::spanning(from, to))
            || slim.walk(space, from, to.truncate()).end.z >= lowest
    }

    /// Walks on through the pieces that stopped a walk. Gives where it ends, and the cost of breaking them.
    pub fn breach(self, space: Space, mut walk: Walk, to: IVec2) -> Option<(IVec3, i32)> {
        let mut broken = Vec::new();
        for _ in 0..MAX_LAYERS {
            let Some((_, toward)) = walk.blocked else { break };
            // What a body is already inside does not hold it.
            let inside = walk.end + toward.extend(0);
            let room = clearance(inside, self.body);
            space.obstacles_in(Aabb::new(room.min + IVec3::Z * self.body.step, room.max), |it| broken.push(it.piece));
            walk = self.walk(space, inside, to);
        }
        walk.blocked.is_none().then_some((walk.end, self.toll_for(space, broken)?))
    }

    /// Climbs the ladder that a walk has run into, and through a hatch. Gives where it steps off, and the cost.
    pub fn climb(self, space: Space, walk: &Walk) -> Option<(IVec3, i32)> {
        let (_, toward) = walk.blocked.filter(|_| self.climbs)?;
        let mut top = walk.end;
        while let Some(z) = grip(space, self.body, top, toward, self.hold(), 1).filter(|&z| z > top.z) {
            top.z = z;
        }
        if top == walk.end {
            return None;
        }
        let (mut hatches, mut open) = (Vec::new(), true);
        space.obstacles_in(clearance(walk.end, self.body).union(clearance(top, self.body)), |obstacle| {
            open &= obstacle.door && self.breaks_hatches;
            hatches.push(obstacle.piece);
        });
        let ways = [toward, toward.perp(), -toward.perp(), -toward];
        let Mode::Mantle { to, .. } = mantle(space, self.body, top, top.z, &ways).filter(|_| open)? else {
            return None;
        };
        Some((to, 2 * (top.z - walk.end.z) + self.toll_for(space, hatches)?))
    }

    /// The turns of a way to a place close by: none, or one to get round a corner or a hole.
    pub fn approach(self, space: Space, from: IVec3, to: IVec3) -> Option<Option<IVec3>> {
        if self.arrives(space, from, to) {
            return Some(None);
        }
        [to.truncate().with_y(from.y), to.truncate().with_x(from.x)].into_iter().find_map(|corner| {
            let walk = self.walk(space, from, corner);
            (walk.blocked.is_none() && self.arrives(space, walk.end, to)).then_some(Some(walk.end))
        })
    }

    pub fn can_break(self, space: Space, obstacle: Obstacle) -> bool {
        self.toll_for(space, vec![obstacle.piece]).is_some()
    }

    /// It counts pieces' full life, so that blows change no link.
    fn toll_for(self, space: Space, mut pieces: Vec<Option<PieceId>>) -> Option<i32> {
        pieces.order();
        pieces.dedup();
        pieces.into_iter().try_fold(0, |sum: i32, piece| {
            let piece = space.building.piece(piece?).filter(|piece| piece.owner != Some(self.team))?;
            let life = piece.at.tier_def(space.content).life;
            let toll = saturate(i64::from(life.0 / Points::ONE.0) * i64::from(self.toll?));
            Some(sum.saturating_add(toll).min(MAX_TOLL))
        })
    }
}

/// Where a body lands if it falls from `feet`.
pub fn landing(space: Space, body: Body, feet: IVec3) -> IVec3 {
    let depth = (feet.z - space.terrain.ground_at(feet.truncate())).min(WORLD_LIMIT);
    if depth <= 0 { feet } else { feet.with_z(vertical(space, body, feet, -depth).0) }
}

/// Evenly spaced points along a line, at most `most` apart, the last at its end.
fn stops(from: IVec2, to: IVec2, most: i32) -> impl Iterator<Item = IVec2> {
    let count = (length(to - from) + most - 1) / most;
    (1..=count).map(move |stop| from + (to - from).map(|run| scale(run, stop, count)))
}
