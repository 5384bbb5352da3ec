//! Areas: patches of ground that run effects for a while.

use serde::{Deserialize, Serialize};

use super::Combat;
use super::{Context, Source, region_outline};
use crate::content::missile::AreaDef;
use crate::content::{Content, Id};
use crate::math::{Heading, IVec2, IVec3, Sorting, Tick, scale};
use crate::sim::action::{Aim, Subject};
use crate::sim::limits::MAX_AREAS;
use crate::sim::overlay::Start;
use crate::sim::space::chest;
use crate::sim::state::{in_world, kept_in_world};
use crate::sim::{ActorId, Cap, OverlayId, State};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Area {
    pub kind: Id<AreaDef>,
    pub position: IVec3,
    pub heading: Heading,
    laid: Tick,
    source: Source,
    /// Sorted, and kept only by an area that acts on each once.
    struck: Vec<Subject>,
    #[serde(default)]
    pub overlay: Option<OverlayId>,
}

impl Area {
    pub fn owner(&self) -> ActorId {
        self.source.actor
    }

    /// On the latest tick that ran.
    pub fn age(&self, state: &State) -> u32 {
        state.tick.saturating_sub(1).saturating_sub(self.laid)
    }

    /// The corners of the ground that it covered on that tick.
    pub fn outline(&self, content: &Content, state: &State) -> Vec<IVec2> {
        let def = &content.areas[self.kind];
        let Some(selector) = &def.selector else { return Vec::new() };
        let size = self.source.enlarged(content, state, size_at(def, self.age(state)));
        let mut corners = region_outline(selector.shape, IVec2::ZERO, self.heading);
        for corner in &mut corners {
            *corner = self.position.truncate() + corner.map(|length| scale(length, size, 1000));
        }
        corners
    }

    pub(in crate::sim) fn is_sound(&self) -> bool {
        in_world(self.position)
    }
}

/// In thousandths of its full size.
fn size_at(def: &AreaDef, age: u32) -> i32 {
    if def.grows { scale(1000, age.min(def.ticks.into()) as i32, def.ticks.into()) } else { 1000 }
}

impl Combat<'_> {
    pub(super) fn lay_area(&mut self, kind: Id<AreaDef>, context: Context) {
        if self.state.areas.len() >= MAX_AREAS {
            return self.events.cap(Cap::Areas);
        }
        let (def, position) = (&self.content.areas[kind], kept_in_world(self.space.floor_under(chest(context.here))));
        let (heading, laid, source) = (context.aim.heading, self.state.tick, context.source);
        let start = def.overlay.map(|overlay| Start { ticks: Some(def.ticks), ..Start::at(overlay, position) });
        let overlay = start.and_then(|start| self.overlays().start(start));
        self.state.areas.push(Area { kind, position, heading, laid, source, struck: Vec::new(), overlay });
    }

    pub(in crate::sim) fn run_areas(&mut self) {
        let (content, now) = (self.content, self.state.tick);
        for place in 0..self.state.areas.len() {
            let area = &self.state.areas[place];
            let (def, age) = (&content.areas[area.kind], now.saturating_sub(area.laid));
            let aim = Aim { point: area.position, unit: None, heading: area.heading };
            let context = Context::at(area.source, area.position, aim);
            if age > 0 && (age - 1).is_multiple_of(def.period.into()) {
                self.pulse(place, def, age, Context { pulse: (age - 1) / u32::from(def.period), ..context });
            }
            if age >= def.ticks.into() {
                self.run_effects(&def.on_expire, context);
            }
        }
        self.state.areas.retain(|area| now.saturating_sub(area.laid) < content.areas[area.kind].ticks.into());
    }

    fn pulse(&mut self, place: usize, def: &AreaDef, age: u32, context: Context) {
        let Some(selector) = &def.selector else { return self.run_effects(&def.effects, context) };
        let mut struck = std::mem::take(&mut self.state.areas[place].struck);
        for found in self.select(selector, context, size_at(def, age), &struck) {
            struck.extend(found.subject.filter(|_| def.once));
            self.run_effects(&def.effects, found);
        }
        // A trap that can strike nobody else must not look armed. One with more to do on expiry still is.
        let is_spent = def.on_expire.is_empty() && selector.limit.is_some_and(|limit| struck.len() >= limit.into());
        if let Some(overlay) = self.state.areas[place].overlay.take_if(|_| is_spent) {
            self.overlays().stop(overlay);
        }
        struck.order();
        self.state.areas[place].struck = struck;
    }
}
