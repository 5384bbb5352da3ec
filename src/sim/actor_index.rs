//! An index of living actors by column, so that nothing searches all pairs. It is rebuilt, never saved.

use super::Actor;
use crate::content::Content;
use crate::content::actor::Body;
use crate::math::{CELL, IVec2, IVec3, length};

const END: u32 = u32::MAX;

/// What a search needs to know of an actor, packed together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    /// Its place in the list of actors.
    pub index: usize,
    pub team: u16,
    pub position: IVec3,
    pub body: Body,
    column: IVec2,
    next: u32,
}

impl Member {
    /// From a point to the actor's side, along the ground; 0 or less inside it.
    pub fn gap(&self, point: IVec2) -> i32 {
        length(self.position.truncate() - point) - self.body.radius
    }
}

/// Columns hash to buckets, each a linked list of members.
#[derive(Clone, Debug, Default)]
pub(super) struct ActorIndex {
    members: Vec<Member>,
    heads: Vec<u32>,
    widest: i32,
}

impl ActorIndex {
    pub fn rebuild(&mut self, content: &Content, actors: &[Actor]) {
        self.members.clear();
        self.heads.clear();
        self.heads.resize((actors.len() * 2).next_power_of_two(), END);
        self.widest = 0;
        for (index, actor) in actors.iter().enumerate().filter(|(_, actor)| !actor.is_dead()) {
            let (body, column) = (content.actors[actor.kind].body, column_of(actor.position.truncate()));
            let bucket = self.bucket(column);
            let next = std::mem::replace(&mut self.heads[bucket], self.members.len() as u32);
            self.members.push(Member { index, team: actor.team, position: actor.position, body, column, next });
            self.widest = self.widest.max(body.radius);
        }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Visits, until `visit` says to stop, everyone whose body may come within `reach` of `center`, and some more.
    /// The order follows from the state alone.
    pub fn near(&self, center: IVec2, reach: i32, mut visit: impl FnMut(&Member) -> bool) {
        let reach = reach + self.widest;
        let (low, high) = (column_of(center - reach), column_of(center + reach));
        if (high - low + 1).as_i64vec2().element_product() > self.members.len() as i64 {
            let inside = |member: &&Member| member.column.cmpge(low).all() && member.column.cmple(high).all();
            self.members.iter().filter(inside).all(visit);
            return;
        }
        for y in low.y..=high.y {
            for x in low.x..=high.x {
                let column = IVec2::new(x, y);
                let mut link = self.heads[self.bucket(column)];
                while let Some(member) = self.members.get(link as usize) {
                    if member.column == column && !visit(member) {
                        return;
                    }
                    link = member.next;
                }
            }
        }
    }

    fn bucket(&self, column: IVec2) -> usize {
        let mixed = (column.x as u32).wrapping_add((column.y as u32).wrapping_mul(0x9E37_79B1));
        mixed as usize & (self.heads.len() - 1)
    }
}

fn column_of(point: IVec2) -> IVec2 {
    // By a constant, each is a product. The vector's own method is not inlined, and divides.
    IVec2::new(point.x.div_euclid(CELL), point.y.div_euclid(CELL))
}
