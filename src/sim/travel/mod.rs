//! Going on to another level in the same world, and going back to a checkpoint.

mod forts;
mod kept;

use std::rc::Rc;

pub use forts::{Fort, Forts, StoredForts};
pub(super) use kept::KeptActors;

use self::forts::{Checkpoint, Holdings};
use super::event::Events;
use super::{ActorId, Denial, EventKind, Terrain, World};
use crate::content::Id;
use crate::content::level::LevelDef;

impl World {
    fn holdings(&self) -> Holdings {
        Holdings { building: self.site.building().clone(), goods: self.state.goods.clone() }
    }

    /// Notes what the level can go back to. What heroes carry goes with it, so that no piece or item is ever free.
    pub(super) fn checkpoint(&mut self) {
        let carried = |hero| Some((hero, self.state.anyone(hero)?.inventory(&self.content).into_owned()));
        let inventories = self.state.seats.iter().filter_map(|seat| carried(seat.hero)).collect();
        self.forts.checkpoint = Some(Rc::new(Checkpoint::new(self.holdings(), inventories)));
    }

    /// Going back gives a newcomer what they came with.
    pub(super) fn add_to_checkpoint(&mut self, hero: ActorId) {
        if let Some((checkpoint, actor)) = self.forts.checkpoint.as_mut().zip(self.state.anyone(hero)) {
            let inventories =
                [&checkpoint.inventories[..], &[(hero, actor.inventory(&self.content).into_owned())]].concat();
            *checkpoint = Rc::new(Checkpoint::new(checkpoint.holdings.clone(), inventories));
        }
    }

    /// The level that is left keeps what stands and lies on it or, with `restore`, what did at its checkpoint.
    pub(super) fn change_level(
        &mut self,
        level: Id<LevelDef>,
        restore: bool,
        keep_actors: bool,
        events: &mut Events,
    ) -> Result<(), Denial> {
        let content = Rc::clone(&self.content);
        // What is spilled belongs in the fort, and only once that is packed is it known whether there is room for it.
        let (before, told) = (self.state.clone(), events.list.len());
        self.items(events).spill_bags(&|_| true);
        let (checkpoint, name) = (self.forts.checkpoint.clone().filter(|_| restore), content.levels.name(level));
        let mut holdings = self.holdings();
        if let Some(checkpoint) = &checkpoint {
            holdings.building.replace_with(checkpoint.holdings.building.clone());
            holdings.goods = checkpoint.holdings.goods.clone();
        }
        let kept = (keep_actors && name != self.terrain.id()).then(|| Rc::new(KeptActors::of(self)));
        if name != self.terrain.id() {
            let leaving = Fort::pack(&self.terrain, &holdings, kept.is_some(), &content);
            let found = self.forts.exchange(leaving, name, &content);
            let found = found.inspect_err(|_| {
                self.state = before;
                events.list.truncate(told);
            })?;
            let terrain;
            (terrain, holdings) = found.unwrap_or_else(|| (Terrain::of(&content, level), Holdings::default()));
            self.change_terrain(Rc::new(terrain));
            self.forts.checkpoint = None;
        }
        for (hero, inventory) in checkpoint.iter().flat_map(|checkpoint| &checkpoint.inventories) {
            self.state.anyone_mut(*hero).into_iter().for_each(|hero| hero.inventory = Some(Rc::new(inventory.clone())));
        }
        self.site.replace_building(holdings.building);
        (self.state.goods, self.state.holds_respawns) = (holdings.goods, false);
        self.resume_route_search(None);
        self.clear(events);
        self.seats(events).renew_heroes();
        self.man_all_pieces(events);
        match std::mem::replace(&mut self.state.kept, kept).filter(|kept| kept.level == name) {
            Some(kept) => self.bring_back(&kept, events),
            None => self.spawn_marked(level),
        }
        events.emit(EventKind::Travelled { level: name.into() });
        Ok(())
    }

    /// Takes all but the heroes out of the world.
    fn clear(&mut self, events: &mut Events) {
        let state = &mut self.state;
        for gone in state.actors.extract_if(.., |actor| state.seats.iter().all(|seat| seat.hero != actor.id)) {
            events.emit(EventKind::Despawned { actor: gone.id });
        }
        state.missiles.clear();
        state.areas.clear();
        state.rubble.clear();
        for overlay in std::mem::take(&mut state.overlays).iter() {
            let overlay_name = self.content.overlays.name(overlay.kind).into();
            events.emit(EventKind::OverlayExpired { id: overlay.id, overlay_name, caster_id: overlay.caster });
        }
    }
}
