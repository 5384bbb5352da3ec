//! Sweeps a body among obstacles. It slides along walls, takes steps, and passes through nothing at any speed.

use crate::content::actor::Body;
use crate::math::{Aabb, IVec2, IVec3, VOXEL, scale};
use crate::sim::space::clearance;
use crate::sim::{Obstacle, Space};

/// Moves are taken an axis at a time, in strides short enough that this cuts no corner and misses no stair.
const STRIDE: i32 = VOXEL;

pub struct Sweep {
    pub position: IVec3,
    /// Whether it set out on the ground and is on it still.
    pub supported: bool,
    /// The last thing that stopped it, and the direction along an axis in which that lies.
    pub blocked: Option<(Obstacle, IVec2)>,
}

/// Moves the body along the ground plane.
pub fn sweep(space: Space, body: Body, from: IVec3, velocity: IVec2, grounded: bool) -> Sweep {
    let edge = IVec2::splat(space.terrain.extent());
    let velocity = (from.truncate() + velocity).clamp(-edge, edge) - from.truncate();
    let ground = space.terrain.ground_at(from.truncate());
    let mut swept = Sweep { position: from, supported: grounded, blocked: None };
    if velocity == IVec2::ZERO && from.z == ground {
        return swept;
    }
    let strides = (velocity.abs().max_element() - 1).max(0) / STRIDE + 1;
    let path = clearance(from, body).union(clearance(from + velocity.extend(0), body));
    let mut obstacles = Vec::new();
    space.obstacles_in(path.grown(IVec3::Z * (2 * strides * body.step + 1)), |obstacle| obstacles.push(obstacle));
    let surroundings = Surroundings { obstacles: &obstacles, body, ground };

    for stride in 0..strides {
        let part = velocity.map(|run| scale(run, stride + 1, strides) - scale(run, stride, strides));
        for axis in 0..2 {
            surroundings.slide(&mut swept, axis, part[axis]);
        }
    }
    swept
}

/// Moves the body up or down. Gives its new height, and whether a floor or ceiling stopped it.
pub fn vertical(space: Space, body: Body, from: IVec3, rise: i32) -> (i32, bool) {
    let room = clearance(from, body);
    let (mut floor, mut ceiling) = (space.terrain.ground_at(from.truncate()), i32::MAX);
    space.obstacles_in(room.union(room.shifted(IVec3::Z * rise)).grown(IVec3::Z), |Obstacle { bounds, .. }| {
        if bounds.max.z <= room.min.z {
            floor = floor.max(bounds.max.z);
        } else if bounds.min.z >= room.max.z {
            ceiling = ceiling.min(bounds.min.z - body.height);
        }
    });
    let z = (from.z + rise).min(ceiling).max(floor);
    (z, if rise > 0 { z == ceiling } else { z == floor })
}

struct Surroundings<'a> {
    obstacles: &'a [Obstacle],
    body: Body,
    ground: i32,
}

impl Surroundings<'_> {
    fn slide(&self, swept: &mut Sweep, axis: usize, run: i32) {
        let start = swept.position;
        let step = if swept.supported { self.body.step } else { 0 };
        let (mut reached, mut blocker) = self.advance(start, axis, run, step);
        if swept.supported {
            let mut floor = self.floor(reached, step);
            if floor > start.z && !self.has_room(reached.with_z(floor), start) {
                (reached, blocker) = self.advance(start, axis, run, 0);
                floor = self.floor(reached, 0);
            }
            swept.supported = floor >= start.z - step;
            if swept.supported {
                reached.z = floor;
            }
        }
        swept.position = reached;
        swept.blocked = blocker.map(|obstacle| (obstacle, IVec2::AXES[axis] * run.signum())).or(swept.blocked);
    }

    /// Goes as far as it can along one axis, over anything no higher than `step`.
    /// What the body is already inside does not hold it, so that it can always get out.
    fn advance(&self, from: IVec3, axis: usize, run: i32, step: i32) -> (IVec3, Option<Obstacle>) {
        let room = clearance(from, self.body);
        let (mut allowed, mut blocker) = (run, None);
        let path = room.union(room.shifted(IVec3::AXES[axis] * run));
        for obstacle in self.obstacles {
            let bounds = obstacle.bounds;
            if bounds.max.z > from.z + step && bounds.overlaps(path) && !bounds.overlaps(room) {
                let gap = if run > 0 { bounds.min[axis] - room.max[axis] } else { bounds.max[axis] - room.min[axis] };
                if gap.abs() < allowed.abs() {
                    (allowed, blocker) = (gap, Some(*obstacle));
                }
            }
        }
        (from + IVec3::AXES[axis] * allowed, blocker)
    }

    /// The highest surface under the body that is at most `step` above its feet.
    fn floor(&self, feet: IVec3, step: i32) -> i32 {
        let room = clearance(feet, self.body);
        let column = Aabb::new(room.min.with_z(i32::MIN), room.max);
        let tops = self.obstacles.iter().filter(|obstacle| obstacle.bounds.overlaps(column)).map(|it| it.bounds.max.z);
        tops.filter(|&top| top <= feet.z + step).fold(self.ground, i32::max)
    }

    fn has_room(&self, feet: IVec3, start: IVec3) -> bool {
        let (room, before) = (clearance(feet, self.body), clearance(start, self.body));
        self.obstacles.iter().all(|obstacle| !obstacle.bounds.overlaps(room) || obstacle.bounds.overlaps(before))
    }
}
