//! Which of a shape's animations shows an actor's action, and how far through it is.

use crate::content::clip::{ClipDef, Script};
use crate::content::shape::ShapeDef;
use crate::content::{Content, Id};
use crate::sim::Actor;

/// `has` says whether the shape's file has an animation. `lag` is how many ticks the picture is behind.
pub fn animation_of<'a>(
    content: &'a Content,
    actor: &Actor,
    shape: &ShapeDef,
    has: &dyn Fn(&str) -> bool,
    lag: f32,
) -> Option<(&'a str, f32)> {
    let action = actor.action.as_ref()?;
    let (clip, tags) = (&content.clips[action.clip], action.skill.map(|skill| &content.skills[skill].tags));
    let speed = tags.map_or(1000, |tags| actor.clip_speed(content, tags));
    let progress = share_of(clip, action.progress.saturating_sub((lag * speed as f32) as u32));
    let own = clip.animation.as_deref().or(tags.is_none().then_some("stagger"));
    if !shape.has_file() {
        return Some((own?, progress));
    }
    // A file was made for no game's clips, so each takes the nearest thing that it has.
    let is_blow = |script: &Script| matches!(script, Script::HitOn(_) | Script::Apply);
    let blow = clip.key_frames.iter().find(|key| key.scripts.iter().any(is_blow));
    let spell = tags.is_some_and(|tags| tags.contains(&Id::of("spell"))).then_some("cast");
    let attack = blow.filter(|_| spell.is_some() || tags.is_some_and(|tags| !tags.contains(&Id::of("evade"))));
    let names = [own, spell, attack.map(|_| "attack"), tags.is_none().then_some("hurt")];
    let name = names.into_iter().flatten().find(|name| has(name))?;
    let moments = blow.map(|key| share_of(clip, u32::from(key.frame) * 1000)).zip(shape.blows.get(name));
    let progress = match moments {
        Some((ours, theirs)) if progress < ours => progress / ours * theirs,
        Some((ours, theirs)) => theirs + (progress - ours) / (1.0 - ours).max(1e-6) * (1.0 - theirs),
        None => progress,
    };
    Some((name, progress))
}

fn share_of(clip: &ClipDef, progress: u32) -> f32 {
    clip.picture(progress) as f32 / (f32::from(clip.pictures()) * 1000.0)
}
