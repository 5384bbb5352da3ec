//! Trees, boulders and veins: each blow gathers from one, and the dawn makes it whole.

use serde::{Deserialize, Serialize};

use super::{MONSTERS, ModeTick, Play, PlayEvent, Role, Sites};
use crate::content::mode::{DepositDef, SiegeDef};
use crate::content::piece::{Materials, Tier};
use crate::math::{Heading, IVec3, Points, scale};
use crate::sim::space::{chest};
use crate::sim::combat::Gathering;
use crate::sim::{Actor, ActorId, EventKind};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Deposit {
    /// It is gone from the world while it is spent.
    pub actor: ActorId,
    pub material: Tier,
    pub blows_left: u8,
    /// Its place among the level's deposits.
    site: u16,
}

impl ModeTick<'_> {
    pub(super) fn lay_deposits(&mut self, play: &mut Play, siege: &SiegeDef) {
        for (site, &(material, _)) in (0..=u16::MAX).zip(&Sites::of(self.space.terrain).deposits) {
            if siege.deposit(material).is_some() && self.state.last_actor < u32::MAX {
                self.state.last_actor += 1;
                play.deposits.push(Deposit { actor: ActorId(self.state.last_actor), material, blows_left: 0, site });
            }
        }
        self.refill_deposits(play, siege);
    }

    /// One that has been built over does not grow back.
    pub(super) fn refill_deposits(&mut self, play: &mut Play, siege: &SiegeDef) {
        let sites = Sites::of(self.space.terrain);
        for deposit in &mut play.deposits {
            let site = sites.deposits.get(usize::from(deposit.site));
            let Some((def, &(_, at))) = siege.deposit(deposit.material).zip(site) else { continue };
            if let Some(index) = self.state.living(deposit.actor) {
                let standing = &mut self.state.actors[index];
                standing.pools = standing.most(self.content);
            } else if !self.whole_deposit(deposit.actor, def, at).is_some_and(|actor| self.state.put_back(actor)) {
                continue;
            }
            deposit.blows_left = def.blows;
        }
    }

    fn whole_deposit(&self, id: ActorId, def: &DepositDef, at: IVec3) -> Option<Actor> {
        let kind = &self.content.actors[def.actor];
        let spot = Some(self.space.free_spot(at, kind.body)).filter(|&spot| spot == at)?;
        let mut actor = Actor::new(id, def.actor, kind, MONSTERS, spot, self.state.tick);
        // Each faces its own way, so that a grove is not a row of copies.
        actor.facing = Heading::X.turned((id.0 % 360 * 137) as i32);
        (actor.role, actor.previous_facing) = (Role::Deposit, actor.facing);
        Some(actor)
    }

    /// What a hero's blow took from a deposit. Its life shows what is left, and the last blow fells it.
    pub(super) fn gather(&mut self, &Gathering { gatherer, deposit: id }: &Gathering) -> Option<Materials> {
        self.state.seat_of(gatherer)?;
        let (siege, index) = (self.siege()?, self.state.living(id)?);
        let deposit = self.state.play.as_mut()?.deposits.iter_mut().find(|deposit| deposit.actor == id)?;
        let &DepositDef { material, amount, blows, .. } = siege.deposit(deposit.material)?;
        deposit.blows_left = deposit.blows_left.checked_sub(1)?;

        let (now, left, struck) = (self.state.tick, deposit.blows_left, &mut self.state.actors[index]);
        let def = &self.content.actors[struck.kind];
        struck.hurt_at = Some(now);
        struck.pools.life = Points(scale(def.life.0, left.min(blows).into(), blows.into()));
        if left == 0 {
            (struck.died_at, struck.leaves_at) = (Some(now), Some(now.saturating_add(def.corpse)));
        }
        let at = chest(struck.position).into();
        self.emit(PlayEvent::Gathered { actor: gatherer, deposit: id, material, amount, at });
        if left == 0 {
            self.tell(EventKind::Died { actor: id, killer: Some(gatherer) });
        }
        let [wood, stone, iron] = Tier::ALL.map(|tier| if tier == material { amount.into() } else { 0 });
        Some(Materials { wood, stone, iron })
    }
}
