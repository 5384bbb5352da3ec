//! Puts a site right after it is read from data that was stored under other rules.

use std::cmp::Reverse;

use super::history::Way;
use crate::content::item::Counts;
use crate::math::Sorting;
use crate::sim::building::{Building, Piece};
use crate::sim::event::Events;
use crate::sim::items::Inventory;
use crate::sim::seats::Seat;
use crate::sim::{ActorId, Command, State, World};

impl World {
    /// Takes a later moment of the same level whole, but for the steps to undo.
    pub fn skip_to(&mut self, state: State, mut building: Building, queue: Vec<Command>) {
        building.recompute_stability(&self.content, &self.terrain);
        self.site.replace_building(building);

        (self.state, self.queue) = (state, queue);
        self.resume_route_search(None);
    }

    /// Version 1 counted materials apart from actors, and had no other items.
    pub fn put_in_bag(&mut self, actor: ActorId, materials: &Counts) {
        if self.state.anyone(actor).is_none()
            && let Some(index) = self.state.seats.iter().position(|seat| seat.hero == actor)
        {
            let now = self.state.tick;
            let hero = self.seats(&mut Events::new(now, Vec::new())).fresh_hero(index, now, None);
            self.state.seats[index].remains = Some(Box::new(hero));
        }
        if let Some(actor) = self.state.anyone_mut(actor) {
            actor.inventory = Some(Inventory::starting(&self.content, actor.kind, Some(materials)).into());
        }
    }

    /// Gives pieces that name only a team to that team's players. A piece goes to whoever can undo its placing, and
    /// any other to whoever has built the most.
    pub fn infer_builders(&mut self) {
        let (content, site) = (&*self.content, &mut self.site);
        let mut runs = Vec::new();
        for (actor, history) in site.histories().filter_map(|(builder, history)| Some((builder?, history))) {
            let seat = self.state.seat_of(actor).map(|seat| seat.number);
            runs.extend(history.placed().map(|run| (run, seat)));
        }
        runs.order_by(|(run, _)| run.first);
        let steps = |seat: &Seat| site.history(Some(seat.hero)).map_or(0, |history| history.depth(Way::Undo));
        let mut busiest: Vec<_> = self.state.seats.iter().map(|it| (Reverse(steps(it)), it.number, it.team)).collect();
        busiest.order_by(|&seat| seat);

        let (mut open, mut runs) = (Vec::new(), runs.into_iter().peekable());
        for piece in site.building.pieces().collect::<Vec<_>>() {
            open.extend(std::iter::from_fn(|| runs.next_if(|(run, _)| run.first <= piece.id)));
            while open.pop_if(|(run, _)| piece.id.0 - run.first.0 >= run.count).is_some() {}
            let guess = || busiest.iter().find(|&&(.., team)| Some(team) == piece.owner).map(|&(_, seat, _)| seat);
            if let Some(seat) = open.last().map_or_else(guess, |&(_, seat)| seat).filter(|_| piece.seat.is_none()) {
                site.building.set_seats(content, piece.id, Some(seat), Some(seat));
            }
        }
    }

    /// Version 1 had no trust, so its commands are run again with everyone trusting everyone.
    pub fn set_trust_among_all(&mut self, trusted: bool) {
        let all: Vec<_> = self.state.seats.iter().map(|seat| seat.number).filter(|_| trusted).collect();
        self.state.seats.iter_mut().for_each(|seat| seat.trusts.clone_from(&all));
    }

    /// Makes the building what was recorded, and charges or refunds the players for each piece that differs.
    pub fn reconcile(&mut self, mut recorded: Building) {
        let content = &*self.content.clone();
        let mut differing = Vec::new();
        for change in recorded.changes_since(&self.site.building) {
            if let Some((ours, theirs)) = change.before.zip(change.after)
                && ours.at.cell == theirs.at.cell
            {
                recorded.set_seats(content, theirs.id, ours.seat, ours.payer);
            }
            let essence = |piece: Option<Piece>| piece.map(|piece| (piece.at, piece.damage, piece.open));
            if essence(change.before) != essence(change.after) {
                differing.push(change);
            }
        }
        if differing.is_empty() {
            return;
        }
        // Blows cost nothing, so only a piece of another kind or tier is paid for.
        let price = |piece: Option<Piece>| piece.map(|piece| (piece.at.kind, piece.at.tier));
        differing.retain(|change| price(change.before) != price(change.after) && !self.site.is_free);
        for gone in differing.iter().filter_map(|change| change.before) {
            if let Some(hero) = gone.payer.and_then(|seat| self.state.seat(seat)).map(|seat| seat.hero) {
                self.items(&mut Events::new(0, Vec::new())).refund(hero, &gone.worth(content));
            }
        }
        for come in differing.iter().filter_map(|change| recorded.piece(change.after?.id)) {
            let (mut owed, team) =
                (come.worth(content), self.state.seats.iter().filter(|it| Some(it.team) == come.owner));
            let payers: Vec<_> =
                team.clone().filter(|seat| Some(seat.number) == come.payer).chain(team).map(|seat| seat.hero).collect();
            for payer in payers {
                let Some(payer) = self.state.anyone_mut(payer) else { continue };
                let held = payer.inventory(content).bag.counts();
                payer.spend(content, &owed);
                owed = owed.less(&held);
            }
        }
        recorded.recompute_stability(content, &self.terrain);
        self.site.replace_building(recorded);
        self.infer_builders();
    }
}
