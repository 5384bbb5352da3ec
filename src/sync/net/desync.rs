//! Explains a hash that differs: which part of the state it is in, and the ticks that led there.

use std::collections::VecDeque;

use xxhash_rust::xxh64::xxh64;

use super::CHECK_TICKS;
use super::wire::{Commands, encode};
use crate::games::World;
use crate::math::Tick;
use crate::sync::Session;

/// A complaint about an older check than these can no longer be looked into.
const CHECKS_KEPT: usize = 8;
/// The digests of this many parts fit in a message.
const MAX_PARTS: usize = 8192;

/// What the server knows of a client whose hash differed.
#[derive(Clone, Debug)]
pub struct Report {
    /// The count of ticks at which the hashes were compared.
    pub tick: Tick,
    pub part: String,
    /// From the check before, at which they agreed, to that tick.
    pub replay: Vec<u8>,
}

/// Names each part of a world, with its digest.
fn parts(world: &World) -> impl Iterator<Item = (String, u32)> {
    let (state, digest) = (world.state(), |bytes: Vec<u8>| xxh64(&bytes, 0));
    let before = [
        ("the terrain", world.terrain().digest()),
        ("the building", world.site().building().digest()),
        ("the builders' histories", world.site().digest()),
        ("the number of actors", state.actors.len() as u64),
    ];
    let after = [
        ("the missiles", digest(encode(&state.missiles))),
        ("the areas", digest(encode(&state.areas))),
        ("the overlays", digest(encode(&state.overlays))),
        ("the drops or the chests", digest(encode(&state.goods))),
        ("the rules' vars", digest(encode(&state.vars))),
        ("the dice, the counters, the seats, the mode or its forts", world.hash()),
    ];
    let actors = state.actors.iter().take(MAX_PARTS).map(move |actor| {
        (format!("actor {} ({})", actor.id.0, world.content().actors.name(actor.kind)), digest(encode(actor)))
    });
    let named = |(name, digest): (&str, u64)| (name.to_owned(), digest);
    let all = before.into_iter().map(named).chain(actors).chain(after.into_iter().map(named));
    all.map(|(name, digest)| (name, digest as u32))
}

pub(super) fn digests(world: &World) -> Vec<u32> {
    parts(world).map(|(_, digest)| digest).collect()
}

/// The world at each of the latest checks, and the commands since that one.
pub(super) struct TickHistory(VecDeque<(World, Vec<Commands>)>);

impl TickHistory {
    pub fn new(world: &World) -> Self {
        Self([(world.clone(), Vec::new())].into())
    }

    /// Takes a tick, and the world after it.
    pub fn note(&mut self, commands: &Commands, world: &World) {
        self.0.back_mut().into_iter().for_each(|(_, ticks)| ticks.push(commands.clone()));
        if world.state().tick.is_multiple_of(CHECK_TICKS) {
            if self.0.len() > CHECKS_KEPT {
                self.0.pop_front();
            }
            self.0.push_back((world.clone(), Vec::new()));
        }
    }

    /// Nothing if the tick is not a recent check, or if the digests are right after all.
    pub fn report(&self, tick: Tick, theirs: &[u32]) -> Option<Report> {
        let (start, ticks) = self.0.iter().find(|(start, ticks)| start.state().tick + ticks.len() as u32 == tick)?;
        let mut session = Session::new(start.clone());
        session.record();
        for commands in ticks {
            commands.before.iter().for_each(|entry| session.apply(entry));
            commands.iter().for_each(|command| _ = session.send(command.clone()));
            session.step(&mut Vec::new());
            commands.after.iter().for_each(|entry| session.apply(entry));
        }
        let mut theirs = theirs.iter();
        let (part, _) = parts(session.world()).find(|(_, ours)| theirs.next() != Some(ours))?;
        Some(Report { tick, part, replay: session.replay()? })
    }
}
