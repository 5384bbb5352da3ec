//! The order in which Aseprite plays a tag's frames.

use super::takes::Take;
use crate::bake::art::sheet_json::{Playback, Tag};

/// Deeper tags are played once each.
const MAX_NESTING: usize = 16;

/// The sprite's frames, as they are shown. Nothing if there are more than `room`.
pub fn frames(take: &Take, room: usize) -> Option<Vec<u32>> {
    let player = Player { tags: take.tags, room };
    match take.tag {
        Some(tag) => player.play(tag, 0),
        None => (((take.last - take.first) as usize) < room).then(|| (take.first..=take.last).collect()),
    }
}

struct Player<'a> {
    /// The sprite's.
    tags: &'a [Tag],
    room: usize,
}

impl Player<'_> {
    fn play(&self, tag: &Tag, depth: usize) -> Option<Vec<u32>> {
        let mut pass = self.forward(tag, depth)?;
        if matches!(tag.direction, Playback::Reverse | Playback::PingpongReverse) {
            pass.reverse();
        }
        let bounces = matches!(tag.direction, Playback::Pingpong | Playback::PingpongReverse) && pass.len() > 1;
        let mut played = pass.clone();
        for _ in 1..tag.passes().unwrap_or(1 + usize::from(bounces)) {
            if bounces {
                pass.reverse();
            }
            played.extend(&pass[usize::from(bounces)..]);
            if played.len() > self.room {
                return None;
            }
        }
        // An endless ping-pong loops back to its first frame.
        if bounces && tag.passes().is_none() {
            played.pop();
        }
        Some(played)
    }

    /// One pass, in which a tag inside this one is played out if it has a repeat count.
    fn forward(&self, tag: &Tag, depth: usize) -> Option<Vec<u32>> {
        let repeats_inside = |inner: &&Tag| tag.surrounds(inner) && inner.passes().is_some() && depth < MAX_NESTING;
        let mut inside: Vec<_> = self.tags.iter().filter(repeats_inside).collect();
        inside.sort_by_key(|inner| (inner.from, std::cmp::Reverse(inner.to)));
        if tag.length() > self.room as u64 {
            return None;
        }
        let (mut pass, mut next) = (Vec::new(), u64::from(tag.from));
        for inner in inside {
            if u64::from(inner.from) >= next && pass.len() <= self.room {
                pass.extend(next as u32..inner.from);
                pass.extend(self.play(inner, depth + 1)?);
                next = u64::from(inner.to) + 1;
            }
        }
        pass.extend((next..=tag.to.into()).map(|frame| frame as u32));
        (pass.len() <= self.room).then_some(pass)
    }
}
