//! Picks a sprite's frame from what its actor is doing.

use super::{Motion, Movement, is_loop};
use crate::math::TICKS_PER_SECOND;
use crate::scene::assets::Flipbook;

/// A sprite that has no `idle` stands on the first frame of its first animation. One that has no `dead` leaves no corpse.
pub fn flip<'a>(flipbooks: &'a [Flipbook], motion: &Motion) -> Option<(&'a Flipbook, usize)> {
    let find = |name: &str| flipbooks.iter().find(|it| it.name == name);
    if matches!(motion.movement, Movement::AtFrame("dead", _)) && find("dead").is_none() {
        return None;
    }
    let looped = |it: &'a Flipbook| (it, it.looped_frame(motion.own_time / f64::from(TICKS_PER_SECOND)));
    let stretched = |(name, progress): (&str, f32)| find(name).map(|it| (it, it.frame_at(progress * it.seconds())));
    let at_tick = |name: &str, ticks: f32| {
        let (it, seconds) = (find(name)?, ticks / TICKS_PER_SECOND as f32);
        Some((it, if is_loop(name) { it.looped_frame(seconds.into()) } else { it.frame_at(seconds) }))
    };
    let hurt = || {
        let is_under_way = |ticks: &f32| find("hurt").is_some_and(|it| *ticks < it.seconds() * TICKS_PER_SECOND as f32);
        at_tick("hurt", motion.ticks_since_hurt.filter(is_under_way)?)
    };
    let moving = || match motion.movement {
        Movement::Gait(gait) => hurt().or_else(|| {
            let names = if gait.wanted > gait.walk.midpoint(gait.run) { ["run", "walk"] } else { ["walk", "run"] };
            names.into_iter().find_map(find).filter(|_| gait.wanted > 0.0).map(looped)
        }),
        Movement::Timed(name) => find(name).or_else(|| find("jump")).map(looped),
        Movement::AtFrame(name, ticks) => at_tick(name, ticks),
        Movement::Stretched(name, progress) => stretched((name, progress)),
    };
    let standing = || find("idle").map(looped).or(flipbooks.first().map(|it| (it, 0)));
    motion.action.and_then(stretched).or_else(moving).or_else(standing)
}
