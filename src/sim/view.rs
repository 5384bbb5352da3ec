//! The read-only questions that the parts of a tick ask of the world, each paid for from the budget.

use super::actor_index::{ActorIndex, Member};
use super::budget::{Budget, cost};
use super::space::chest;
use super::{Space, State};
use crate::content::Content;
use crate::math::{CELL, IVec2, IVec3};

#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    pub content: &'a Content,
    pub space: Space<'a>,
    pub state: &'a State,
    pub actor_index: &'a ActorIndex,
    pub budget: &'a Budget,
}

impl<'a> View<'a> {
    pub fn new(space: Space<'a>, state: &'a State, actor_index: &'a ActorIndex, budget: &'a Budget) -> Self {
        Self { content: space.content, space, state, actor_index, budget }
    }

    /// Visits those who may be within `reach` of `center`, until `visit` says to stop or the budget is spent.
    pub fn search(&self, center: IVec2, reach: i32, mut visit: impl FnMut(&Member) -> bool) {
        if self.budget.spend(cost::EFFECT) {
            self.actor_index.near(center, reach, |member| self.budget.spend(cost::LOOK) && visit(member));
        }
    }

    /// The index of the wanted actor whose side is nearest to `center` and within `reach`. Ties go by id.
    pub fn nearest_actor(&self, center: IVec2, reach: i32, wanted: impl Fn(&Member) -> bool) -> Option<usize> {
        let mut best = None;
        self.search(center, reach, |member| {
            let rank = (member.gap(center), member.index);
            if rank.0 <= reach && best.is_none_or(|best| rank < best) && wanted(member) {
                best = Some(rank);
            }
            true
        });
        best.map(|(_, index)| index)
    }

    /// Whether nothing solid lies between the chests of two who stand at these places.
    pub fn sees_from(&self, from: IVec3, to: IVec3) -> bool {
        let cells = (to - from).abs().max_element() / CELL + 1;
        self.budget.spend(cost::SIGHT * cells as u32) && self.space.in_sight(chest(from), chest(to))
    }
}
