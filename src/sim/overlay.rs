//! Live overlays: when they start, what they follow, which frame they show and when they end.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::event::Events;
use super::limits::MAX_OVERLAYS;
use super::state::{State, in_world};
use super::{Actor, ActorId, Cap, EventKind};
use crate::content::actor::Size;
use crate::content::overlay::OverlayDef;
use crate::content::{Content, Id};
use crate::math::{Heading, IVec3, TICKS_PER_SECOND, Tick};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Tsify)]
pub struct OverlayId(pub u32);

/// How an overlay's `animRate` is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum OverlayTiming {
    /// As frames a second.
    #[default]
    PerSecond,
    /// As sixteenths of a frame a tick, as Diablo II does.
    Original,
}

impl OverlayTiming {
    /// What `animRate` is divided by, to give frames a tick.
    pub fn divisor(self) -> u64 {
        match self {
            Self::PerSecond => TICKS_PER_SECOND.into(),
            Self::Original => 16,
        }
    }

    /// Whole frames gone by after `age` ticks.
    pub fn frames_after(self, def: &OverlayDef, age: u32) -> u64 {
        u64::from(age) * u64::from(def.anim_rate) / self.divisor()
    }

    /// The age at which the run under way at `age` is over. A held frame has no end.
    fn end_of_run(self, def: &OverlayDef, age: u32) -> Option<u32> {
        let frames = u64::from(def.frames);
        let last = (self.frames_after(def, age) / frames + 1) * frames;
        (def.anim_rate > 0).then(|| (last * self.divisor()).div_ceil(def.anim_rate.into()) as u32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OverlayForm {
    /// Stands facing the viewer.
    Upright,
    /// Lies parallel to the ground this far above its position, turned to its facing.
    Flat { height: i32 },
    /// Is stretched from its position to this one.
    Beam { to: IVec3 },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Overlay {
    pub id: OverlayId,
    pub kind: Id<OverlayDef>,
    /// The actor at whose feet it started. It follows for as long as that actor is there.
    pub caster: Option<ActorId>,
    pub size: Size,
    pub position: IVec3,
    pub previous: IVec3,
    pub facing: Heading,
    pub form: OverlayForm,
    pub started: Tick,
    /// The tick at whose end it is removed; none while it loops or holds.
    pub ends: Option<Tick>,
}

impl Overlay {
    /// Ticks since the one on which it appeared, in a world that has run `ticks`.
    pub fn age(&self, ticks: Tick) -> u32 {
        ticks.saturating_sub(1).saturating_sub(self.started)
    }

    pub fn frame(&self, def: &OverlayDef, timing: OverlayTiming, ticks: Tick) -> u32 {
        (timing.frames_after(def, self.age(ticks)) % u64::from(def.frames)) as u32
    }

    /// In subtiles.
    pub fn light_radius(&self, def: &OverlayDef, ticks: Tick) -> u8 {
        let moved = self.age(ticks).min(def.radius.abs_diff(def.init_radius).into()) as u8;
        if def.radius > def.init_radius { def.init_radius + moved } else { def.init_radius - moved }
    }

    /// Whether it loops where it stands, so that no tick changes it.
    #[inline(always)]
    pub fn is_fixed(&self) -> bool {
        self.caster.is_none() && self.ends.is_none() && matches!(self.form, OverlayForm::Upright)
    }

    /// Adds a fixed overlay to a digest. Its id would not do: a prediction that is run again may
    /// give that to another.
    #[inline(always)]
    pub(super) fn digested(&self, digest: u64) -> u64 {
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let place = pair(self.position.x as u32, self.position.y as u32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let rest = pair(self.started, self.kind.bits() ^ self.position.z as u32).wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
        (digest.rotate_left(29) ^ place.wrapping_add(rest)).wrapping_mul(0x1656_67b1_9e37_79f9)
    }

    pub(super) fn is_sound(&self) -> bool {
        let form_is_sound = match self.form {
            OverlayForm::Upright => true,
            OverlayForm::Flat { height } => in_world(IVec3::Z * height),
            OverlayForm::Beam { to } => in_world(to),
        };
        in_world(self.position) && in_world(self.previous) && form_is_sound
    }
}

/// An overlay about to start.
pub(super) struct Start {
    pub kind: Id<OverlayDef>,
    pub caster: Option<ActorId>,
    pub position: IVec3,
    pub facing: Heading,
    pub form: OverlayForm,
    pub loops: bool,
    /// Loops for this long.
    pub ticks: Option<u16>,
}

impl Start {
    pub fn at(kind: Id<OverlayDef>, position: IVec3) -> Self {
        let (facing, form) = (Heading::default(), OverlayForm::Upright);
        Self { kind, caster: None, position, facing, form, loops: false, ticks: None }
    }

    pub fn on(kind: Id<OverlayDef>, actor: &Actor) -> Self {
        Self { caster: Some(actor.id), facing: actor.facing, ..Self::at(kind, actor.position) }
    }
}

/// Starts, stops and ages a world's overlays.
pub(super) struct Overlays<'a> {
    pub content: &'a Content,
    pub state: &'a mut State,
    pub events: &'a mut Events,
}

impl Overlays<'_> {
    pub(super) fn start(&mut self, start: Start) -> Option<OverlayId> {
        self.check_room()?;
        let Start { mut kind, caster, position, facing, form, loops, ticks } = start;
        let mut entry = self.content.overlays.entry(kind)?;
        if let choices @ [_, ..] = &entry.def.one_of[..] {
            kind = Id::of(&choices[self.state.dice.index(choices.len())]);
            entry = self.content.overlays.entry(kind)?;
        }
        let once = self.state.overlay_timing.end_of_run(&entry.def, 0).filter(|_| !loops);
        let (started, owner) = (self.state.tick, caster.and_then(|id| self.state.actor(id)));
        let size = owner.map_or(Size::default(), |actor| self.content.actors[actor.kind].size);
        let ends = ticks.map(u32::from).or(once).map(|life| started.saturating_add(life));

        let (id, previous) = (OverlayId(0), position);
        Some(self.add(Overlay { id, kind, caster, size, position, previous, facing, form, started, ends }))
    }

    /// Starts one at each place, until there is no room.
    pub(super) fn start_all(&mut self, kind: Id<OverlayDef>, loops: bool, mut places: impl Iterator<Item = IVec3>) {
        let mut model: Option<Overlay> = None;
        _ = places.try_for_each(|position| {
            if let Some(model) = model {
                self.check_room()?;
                self.add(Overlay { position, previous: position, ..model });
            } else {
                self.start(Start { loops, ..Start::at(kind, position) })?;
                // One that stands for a choice of others is rolled each time.
                model = self.state.overlays.last().copied().filter(|started| started.kind == kind);
            }
            Some(())
        });
    }

    #[inline(always)]
    fn check_room(&mut self) -> Option<()> {
        if self.state.overlays.len() >= MAX_OVERLAYS || self.state.last_overlay == u32::MAX {
            self.events.cap(Cap::Overlays);
            return None;
        }
        Some(())
    }

    /// Gives it the next id.
    #[inline(always)]
    fn add(&mut self, overlay: Overlay) -> OverlayId {
        self.state.last_overlay += 1;
        let id = OverlayId(self.state.last_overlay);
        self.state.overlays.push(Overlay { id, ..overlay });
        if self.events.has_overlays {
            let overlay_name = self.content.overlays.name(overlay.kind).into();
            self.events.emit(EventKind::OverlayStarted { id, overlay_name, caster_id: overlay.caster });
        }
        id
    }

    /// Ends an overlay on this tick, if it is playing.
    pub(super) fn stop(&mut self, id: OverlayId) -> bool {
        self.state.overlays.end(id, self.state.tick)
    }

    pub(super) fn age(&mut self) {
        let (now, mut overlays) = (self.state.tick, std::mem::take(&mut self.state.overlays));
        overlays.retain_due(now, |overlay| {
            if let Some(caster) = overlay.caster {
                self.follow(overlay, caster);
            }
            let stays = overlay.ends.is_none_or(|end| end > now);
            if !stays && self.events.has_overlays {
                let overlay_name = self.content.overlays.name(overlay.kind).into();
                self.events.emit(EventKind::OverlayExpired { id: overlay.id, overlay_name, caster_id: overlay.caster });
            }
            stays
        });
        self.state.overlays = overlays;
    }

    /// Once its actor is gone, it stays where it is until the end of its run.
    #[inline(always)]
    fn follow(&self, overlay: &mut Overlay, caster: ActorId) {
        if let Some(caster) = self.state.actor(caster) {
            (overlay.position, overlay.previous) = (caster.position, caster.previous);
            if matches!(overlay.form, OverlayForm::Upright) {
                overlay.facing = caster.facing;
            }
        } else {
            let now = self.state.tick;
            overlay.previous = overlay.position;
            let end = self.state.overlay_timing.end_of_run(&self.content.overlays[overlay.kind], overlay.age(now));
            overlay.ends.get_or_insert(end.map_or(now, |age| overlay.started.saturating_add(age)));
        }
    }
}
