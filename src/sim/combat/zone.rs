//! The geometry of selectors' shapes.

use crate::content::selector::Region;
use crate::math::{Heading, IVec2, IVec3, length, scale};

/// A region set down in the world.
#[derive(Clone, Copy)]
pub(super) struct Zone {
    pub region: Region,
    pub center: IVec3,
    pub heading: Heading,
    /// Thousandths of its full size.
    pub size: i32,
}

impl Zone {
    fn sized(self, length: u16) -> i32 {
        scale(length.into(), self.size, 1000)
    }

    pub fn reach(self) -> i32 {
        match self.region {
            Region::Aimed | Region::Caster => 0,
            Region::Circle { radius } | Region::Cone { radius, .. } | Region::Chain { radius, .. } => {
                self.sized(radius)
            }
            Region::Box { length: ahead, width, behind } => {
                length(IVec2::new(self.sized(ahead.max(behind)), self.sized(width) / 2)) + 1
            }
        }
    }

    /// Whether a disc on the ground touches it.
    pub fn touches(self, point: IVec2, radius: i32) -> bool {
        let offset = point - self.center.truncate();
        let (along, across) = (self.heading.along(offset), self.heading.along(offset.perp()).abs());
        length(offset) - radius <= self.reach()
            && match self.region {
                Region::Cone { degrees, .. } => {
                    let (half, folded) = (i32::from(degrees) / 2, IVec2::new(along, across));
                    let edge = Heading::X.turned(half);
                    let nearest_on_edge = edge.times(edge.along(folded).clamp(0, self.reach()));
                    Heading::X.covers(folded, half) || length(folded - nearest_on_edge) <= radius
                }
                Region::Box { length: ahead, width, behind } => {
                    let past_end = along - along.clamp(-self.sized(behind), self.sized(ahead));
                    length(IVec2::new(past_end, (across - self.sized(width) / 2).max(0))) <= radius
                }
                _ => true,
            }
    }
}

/// The corners of a region's outline on the ground, for drawing hit boxes.
pub fn region_outline(region: Region, center: IVec2, heading: Heading) -> Vec<IVec2> {
    let arc = |radius: u16, degrees: i32| {
        (0..=24).map(move |step| center + heading.turned(degrees * step / 24 - degrees / 2).times(radius.into()))
    };
    match region {
        Region::Aimed | Region::Caster => Vec::new(),
        Region::Circle { radius } | Region::Chain { radius, .. } => arc(radius, 360).collect(),
        Region::Cone { radius, degrees } => arc(radius, degrees.into()).chain([center]).collect(),
        Region::Box { length, width, behind } => {
            let side = heading.times(i32::from(width) / 2).perp();
            let (front, back) = (center + heading.times(length.into()), center - heading.times(behind.into()));
            vec![front + side, front - side, back - side, back + side]
        }
    }
}
