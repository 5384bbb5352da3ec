//! Lets each event through once, however often its tick is run again.
//!
//! An event is known by its kind, its source, and its ordinal among the unconfirmed ones of that kind and source.
//! Its tick only has to be near, since a late command moves all that follows from it.

use xxhash_rust::xxh64::xxh64;

use super::MAX_LEAD;
use crate::math::Tick;
use crate::sim::{ActorId, Event, EventKind};

struct Entry {
    identity: u64,
    /// When it was last predicted for.
    tick: Tick,
    /// Whether the present prediction has given it.
    is_foreseen: bool,
}

/// The events that were emitted from a prediction and are not yet confirmed, oldest first.
#[derive(Default)]
pub(super) struct SeenEvents(Vec<Entry>);

impl SeenEvents {
    /// Whether a predicted event is to be emitted now.
    pub fn predicted(&mut self, event: &Event) -> bool {
        let Some(identity) = identity(&event.what) else { return false };
        let entry = Entry { identity, tick: event.tick, is_foreseen: true };
        match self.0.iter_mut().find(|old| old.identity == identity && !old.is_foreseen) {
            Some(old) => *old = entry,
            None => {
                self.0.push(entry);
                return true;
            }
        }
        false
    }

    /// Whether a confirmed event has yet to be emitted.
    pub fn confirmed(&mut self, event: &Event) -> bool {
        let place = identity(&event.what).and_then(|identity| self.0.iter().position(|old| old.identity == identity));
        place.map(|place| self.0.remove(place)).is_none()
    }

    /// A new prediction starts from the confirmed world. What is no longer foreseen, and was due well before the oldest
    /// tick that is still in doubt, is forgotten. A stall of the page or the line must not bring that about.
    pub fn start_again(&mut self, in_doubt: Tick) {
        self.0.retain(|old| old.is_foreseen || old.tick.saturating_add(MAX_LEAD) >= in_doubt);
        self.0.iter_mut().for_each(|old| old.is_foreseen = false);
    }
}

/// Only what is seen and heard at once has one. Deaths, builds, refusals and the mode's events wait for the server.
fn identity(what: &EventKind) -> Option<u64> {
    let nobody = ActorId(0);
    let (kind, source, other, name): (u8, _, _, &str) = match what {
        EventKind::CastStarted { actor, skill, .. } => (0, *actor, nobody, skill),
        EventKind::CastInterrupted { actor, skill } => (1, *actor, nobody, skill),
        EventKind::Hit { actor, target, skill, .. } => (2, *actor, *target, skill),
        EventKind::Healed { actor, target, .. } => (3, *actor, *target, ""),
        EventKind::Staggered { actor } => (4, *actor, nobody, ""),
        EventKind::Teleported { actor, .. } => (5, *actor, nobody, ""),
        EventKind::Landed { actor } => (6, *actor, nobody, ""),
        EventKind::Cue { actor, name, .. } => (7, *actor, nobody, name),
        EventKind::OverlayStarted { caster_id, overlay_name, .. } => {
            (8, caster_id.unwrap_or(nobody), nobody, overlay_name)
        }
        _ => return None,
    };
    Some(xxh64(name.as_bytes(), u64::from(source.0) << 32 | u64::from(other.0)) ^ u64::from(kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn landing(tick: Tick) -> Event {
        Event { tick, what: EventKind::Landed { actor: ActorId(1) } }
    }

    #[test]
    fn an_event_that_a_stall_puts_off_is_told_once() {
        let mut seen = SeenEvents::default();
        assert!(seen.predicted(&landing(10)));
        seen.start_again(100);
        assert!(!seen.predicted(&landing(100)));
        assert!(!seen.confirmed(&landing(101)));
    }

    #[test]
    fn an_event_that_never_came_does_not_silence_a_later_one() {
        let mut seen = SeenEvents::default();
        assert!(seen.predicted(&landing(10)));
        (11..100).for_each(|tick| seen.start_again(tick));
        assert!(seen.confirmed(&landing(100)));
    }
}
