//! A dungeon's doors, keys, chests and traps, and whether a sandbox would make one that can be won.

use super::content::ModeKind;
use super::runner::ModeRunner;
use super::{HEROES, MONSTERS, ModeDenial, World, placed_monsters};
use crate::content::item::Item;
use crate::math::{Aabb, IVec3};
use crate::sim::build_commands::{BuildCommand, BuildEvent};
use crate::sim::building::{Piece, PieceId, Refusal};
use crate::sim::host::HostCommand;
use crate::sim::{Actor, Command, EventKind, Rejection};

impl ModeRunner<'_> {
    /// A level that has been played keeps what is left of them.
    pub fn furnish(&mut self) {
        if !self.world.site().building().is_empty() || self.world.state().goods.stacks().next().is_some() {
            return;
        }
        for fitting in &self.mode.fittings {
            let def = &self.content.pieces[fitting.kind];
            let (team, mut events) = (Some(if def.actor.is_some() { MONSTERS } else { HEROES }), Vec::new());
            _ = self.world.try_run(Command::Host(HostCommand::Fit { piece: fitting.place(), team }), &mut events);
            let Some(&EventKind::Build(BuildEvent::Placed { piece, .. })) = events.first().map(|event| &event.what)
            else {
                continue;
            };
            for (item, count) in fitting.items.iter() {
                self.quietly(Command::Host(HostCommand::Give { to: None, piece: Some(piece), at: None, item, count }));
            }
            if let Some(spoils) =
                self.mode.spoils(self.play.stage).filter(|_| def.storage > 0 && fitting.items.is_empty())
            {
                self.quietly(Command::Host(HostCommand::DropLoot {
                    table: spoils.chest,
                    count: 1,
                    at: None,
                    piece: Some(piece),
                    owner: None,
                }));
            }
        }
        for it in &self.mode.items {
            self.quietly(Command::Host(HostCommand::Give {
                to: None,
                piece: None,
                at: Some(it.at),
                item: it.item,
                count: 1,
            }));
        }
    }

    /// Heroes may open a dungeon's fittings, but not take them down.
    pub fn check_build(&self, command: &BuildCommand) -> Result<(), Rejection> {
        use BuildCommand::{Door, MovePiece, Remove, Replace};
        if self.mode.kind != ModeKind::Dungeon || command.actor().is_none() {
            return Ok(());
        }
        let is_fitting = |piece| self.world.site().building().piece(piece).is_some_and(|piece| piece.seat.is_none());
        match *command {
            Door { piece, .. } if self.key_to(piece).is_some_and(|key| !self.has_key(key)) => {
                Err(ModeDenial::NoKey.into())
            }
            Remove { piece, .. } | MovePiece { piece, .. } | Replace { piece, .. } if is_fitting(piece) => {
                Err(Refusal::Permission.into())
            }
            _ => Ok(()),
        }
    }

    fn key_to(&self, door: PieceId) -> Option<Item> {
        self.mode.key_to(self.world.site().building().piece(door).filter(|door| !door.open)?.at.kind)
    }

    /// A player who leaves with it does not shut the others out.
    fn has_key(&self, key: Item) -> bool {
        let mut heroes = self.heroes().into_iter().filter_map(|hero| self.world.state().anyone(hero));
        heroes.any(|hero| hero.inventory(self.content).bag.count(key) > 0)
    }
}

impl World {
    /// The monsters that a dungeon made of this world would have.
    pub fn dungeon_monsters(&self) -> impl Iterator<Item = &Actor> {
        placed_monsters(self).filter(|monster| self.play().is_none_or(|play| !play.is_resident(monster)))
    }

    /// The keys that it would have, each on its stand.
    pub fn dungeon_keys(&self) -> Vec<(Item, IVec3)> {
        let locks = self.mode().map_or(&[][..], |mode| &mode.locks);
        let on_stand = |piece: Piece| {
            let (key, Aabb { min, max }) =
                (locks.iter().find(|it| it.stand == Some(piece.at.kind))?.key, piece.at.bounds(self.content()));
            Some((key, ((min + max) / 2).with_z(max.z)))
        };
        self.site().building().pieces().filter_map(on_stand).collect()
    }

    /// Those of its monsters that some hero could not strike, even with every key that can be fetched.
    pub fn unreachable_monsters(&self) -> Vec<&Actor> {
        let (mut keys, mut held) = (self.dungeon_keys(), Vec::new());
        let is_barred = |held: &[Item], door: &Piece| {
            self.mode().and_then(|mode| mode.key_to(door.at.kind)).is_some_and(|key| !held.contains(&key))
        };
        while !keys.is_empty() {
            let places: Vec<_> = keys.iter().map(|&(_, at)| at).collect();
            let (fetched, before) = (self.can_fetch(&places, &|door| is_barred(&held, door)), keys.len());
            held.extend(keys.iter().zip(fetched).filter(|&(_, is_fetched)| is_fetched).map(|(&(key, _), _)| key));
            keys.retain(|(key, _)| !held.contains(key));
            if keys.len() == before {
                break;
            }
        }
        self.unreachable(self.dungeon_monsters(), &|door| is_barred(&held, door))
    }
}
