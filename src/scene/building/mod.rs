//! Draws a building: one mesh for each 16 x 16 cells of a storey, rebuilt only when something in it changes.
//!
//! Keep one [`BuildingScene`] for as long as the world and its content last, and call [`BuildingScene::draw`] each frame:
//!
//! ```
//! # use runemason::{content::Content, scene::draws::Draws, sim::{Terrain, building::Building}};
//! # use runemason::scene::building::{BuildingScene, Viewpoint};
//! # fn frame(scene: &mut BuildingScene, content: &Content, terrain: &Terrain, building: &Building, draws: &mut Draws) {
//! let viewpoint = Viewpoint::default();
//! scene.draw(content, terrain, building, viewpoint, 12.5, draws);
//! scene.draw_lights(draws); // once the figures are in too
//! # }
//! ```
//!
//! It finds by itself what has changed, drops new pieces into place, and lets those that have gone fall as debris. It needs
//! no events.

mod arrivals;
mod cutaway;
mod debris;
mod look;
mod merge;
mod template;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use glam::Affine3A;

use self::arrivals::Arrivals;
use self::cutaway::Cutaway;
use self::debris::Debris;
pub use self::look::{plain_mesh, triangles};
pub use self::merge::stability_color;
use self::template::Templates;
use super::assets::Assets;
use super::draws::{Draws, Finish, Light, MeshDraw, rgb};
use super::mesh::Mesh;
use crate::content::Content;
use crate::content::piece::Group;
use crate::math::{Aabb, CELL, IVec3, SUBTILE};
use crate::sim::Terrain;
use crate::sim::building::{Building, Piece, PieceId, Placement};

/// The cells that one mesh covers.
const REGION: IVec3 = IVec3::new(16, 16, 1);

/// How a building is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// The feet of the hero for whom storeys are hidden and near walls cut down, when under cover.
    pub hero: Option<IVec3>,
    /// The camera's `turn`.
    pub quarter_turns: u8,
    /// Paints each piece in its [`stability_color`].
    pub shows_stability: bool,
    /// Paints each damaged piece by the life that it has left, as for someone who is repairing.
    pub shows_damage: bool,
}

/// The meshes of one building, and its debris.
#[derive(Default)]
pub struct BuildingScene {
    /// The building as last drawn.
    seen: Building,
    viewpoint: Viewpoint,
    cutaway: Cutaway,
    templates: Templates,
    /// By storey first, so that lower ones can be picked out.
    meshes: BTreeMap<[i32; 3], Rc<Mesh>>,
    dirty: BTreeSet<[i32; 3]>,
    /// What is cut away, for its shadow.
    cut: Option<Rc<Mesh>>,
    debris: Debris,
    arrivals: Arrivals,
    /// What is there on the first frame has not just been built.
    has_drawn: bool,
    lights: BTreeMap<PieceId, Light>,
    rebuilt: u32,
}

impl BuildingScene {
    pub fn new(assets: &Assets) -> Self {
        let mut scene = Self::default();
        scene.templates.assets = assets.clone();
        scene
    }

    /// Adds the building and its debris to a frame. `ticks` is the world's tick plus the share of the next that has passed.
    pub fn draw(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        building: &Building,
        viewpoint: Viewpoint,
        ticks: f64,
        draws: &mut Draws,
    ) {
        let edited = self.note_changes(content, terrain, building, ticks, draws.has_motion);
        self.note_viewpoint(content, viewpoint, edited);
        let mut arrivals = std::mem::take(&mut self.arrivals);
        let cannot_wait = |piece: &Piece| {
            !draws.has_motion || self.hides(piece) || building.piece(piece.id).is_none_or(|now| now.at != piece.at)
        };
        arrivals.settle(ticks, cannot_wait).iter().for_each(|piece| self.soil(content, piece));
        self.arrivals = arrivals;
        let first_hidden = [self.cutaway.storey.map_or(i32::MAX, |storey| storey + 1), i32::MIN, i32::MIN];
        for key in std::mem::take(&mut self.dirty) {
            self.rebuild(content, key);
        }
        draws.meshes.extend(self.meshes.range(..first_hidden).map(|(_, mesh)| MeshDraw::fixed(mesh)));
        draws.casters.extend(self.meshes.values().chain(&self.cut).cloned());
        self.debris.draw(ticks, draws);
        self.arrivals.draw(ticks, draws);
    }

    /// Adds the lights of braziers and the like. Call it with the other lights, after the meshes and figures.
    pub fn draw_lights(&self, draws: &mut Draws) {
        let top = self.cutaway.storey.map_or(f32::MAX, |storey| ((storey + 1) * CELL) as f32);
        self.lights.values().filter(|light| light.at.z < top).for_each(|&light| draws.light(light));
    }

    /// Adds one piece that need not stand, such as a ghost. Copies of one look share a draw call.
    pub fn draw_loose(&mut self, content: &Content, at: &Placement, finish: Finish, draws: &mut Draws) {
        if let Some(mesh) = self.loose_mesh(content, at) {
            draws.figure(&mesh, &[Affine3A::from_translation(at.origin(content).as_vec3())], finish);
        }
    }

    /// A piece's whole look, turned, about its origin. Nothing if its kind is unknown or cannot be turned so.
    pub fn loose_mesh(&mut self, content: &Content, at: &Placement) -> Option<Rc<Mesh>> {
        at.form(content)?;
        Some(self.templates.with_actor(content, &Piece::new(*at, None)))
    }

    /// Whether the last frame left a piece out or cut it down, so that aiming can pass through it.
    pub fn hides(&self, piece: &Piece) -> bool {
        self.cutaway.storey.is_some_and(|storey| piece.at.cell.z > storey) || self.cutaway.cuts(piece.id)
    }

    /// Whether the last frame left out a piece's part at a height. The stump of a wall still shows.
    pub fn hides_at(&self, content: &Content, piece: &Piece, z: i32) -> bool {
        let has_stump = self.cutaway.cuts(piece.id) && content.pieces[piece.at.kind].group != Group::Roofs;
        self.hides(piece) && !(has_stump && z <= piece.at.cell.z * CELL + look::STUMP as i32)
    }

    /// The highest storey that the last frame showed, if it hid those above.
    pub fn top_storey(&self) -> Option<i32> {
        self.cutaway.storey
    }

    /// How many meshes have been built so far.
    pub fn rebuilt(&self) -> u32 {
        self.rebuilt
    }

    fn note_changes(
        &mut self,
        content: &Content,
        terrain: &Terrain,
        building: &Building,
        ticks: f64,
        has_motion: bool,
    ) -> bool {
        let changes = building.changes_since(&self.seen);
        self.seen = building.clone();
        let new = || changes.iter().filter(|change| change.before.is_none()).filter_map(|change| change.after);
        let count = new().count();
        if std::mem::replace(&mut self.has_drawn, true) && has_motion && self.arrivals.has_room_for(count) {
            for (index, piece) in new().enumerate() {
                if let Some(mesh) = self.loose_mesh(content, &piece.at).filter(|mesh| !mesh.bounds.is_empty()) {
                    let origin = piece.at.origin(content);
                    let (ground, since) = (terrain.floor_at(origin.truncate()), ticks + Arrivals::delay(index, count));
                    self.arrivals.add(piece, mesh, origin.as_vec3(), ground as f32, since);
                }
            }
        }
        let mut gone = Vec::new();
        for change in &changes {
            let stability = |piece: Option<Piece>| piece.map(|piece| piece.stability);
            let wear = |piece: Option<Piece>| piece.map(|piece| merge::wear(content, &piece));
            let recoloured = self.viewpoint.shows_stability && stability(change.before) != stability(change.after);
            let is_arriving = change.before.is_none() && change.after.is_some_and(|it| self.arrivals.holds(it.id));
            if !is_arriving && (change.alters_solids() || recoloured || wear(change.before) != wear(change.after)) {
                [change.before, change.after].iter().flatten().for_each(|piece| self.soil(content, piece));
            }
            match change.after.and_then(|piece| Some((piece.id, light_of(content, &piece.at)?))) {
                Some((id, light)) => self.lights.insert(id, light),
                None => change.before.and_then(|piece| self.lights.remove(&piece.id)),
            };
            gone.extend(change.before.filter(|_| change.after.is_none()));
        }
        for piece in debris::sample(&gone) {
            if !self.hides(piece)
                && let Some(mesh) = self.loose_mesh(content, &piece.at)
            {
                self.debris.add(content, terrain, building, piece, mesh, ticks);
            }
        }
        !changes.is_empty()
    }

    fn note_viewpoint(&mut self, content: &Content, viewpoint: Viewpoint, edited: bool) {
        let (earlier, is_reshaped) = (std::mem::replace(&mut self.viewpoint, viewpoint), !self.dirty.is_empty());
        if (earlier.shows_stability, earlier.shows_damage) != (viewpoint.shows_stability, viewpoint.shows_damage) {
            self.dirty.extend(self.meshes.keys());
        }
        let place = |viewpoint: Viewpoint| (viewpoint.hero.map(cutaway::cell_of_hero), viewpoint.quarter_turns);
        if edited || place(earlier) != place(viewpoint) {
            let cutaway = Cutaway::new(content, &self.seen, viewpoint);
            let differences = cutaway.differences(&self.cutaway);
            for &id in &differences {
                if let Some(piece) = self.seen.piece(id) {
                    self.soil(content, &piece);
                }
            }
            self.cutaway = cutaway;
            if is_reshaped || !differences.is_empty() {
                let merger = merge::Merger { content, building: &self.seen, cutaway: &self.cutaway, viewpoint };
                self.cut = Some(merger.cut_pieces(&mut self.templates)).filter(|it| !it.is_empty()).map(Rc::new);
            }
        }
    }

    /// Marks the piece's mesh, and those of the neighbours whose faces it may cover.
    fn soil(&mut self, content: &Content, piece: &Piece) {
        self.dirty.insert(region_of(piece.at.cell));
        if self.meshes.is_empty() {
            return;
        }
        let bounds = piece.at.bounds(content).grown(IVec3::splat(merge::TOUCHING));
        let dirty = &mut self.dirty;
        self.seen.pieces_near(content, bounds, &mut |neighbour, _| {
            if merge::may_cover(content, piece, &neighbour) {
                dirty.insert(region_of(neighbour.at.cell));
            }
        });
    }

    fn rebuild(&mut self, content: &Content, key: [i32; 3]) {
        let low = IVec3::new(key[2], key[1], key[0]) * REGION;
        let merger = merge::Merger { content, building: &self.seen, cutaway: &self.cutaway, viewpoint: self.viewpoint };
        let mesh = merger.mesh(&mut self.templates, Aabb::new(low, low + REGION), &self.arrivals);
        self.rebuilt += 1;
        if mesh.is_empty() {
            self.meshes.remove(&key);
        } else {
            self.meshes.insert(key, Rc::new(mesh));
        }
    }
}

fn light_of(content: &Content, at: &Placement) -> Option<Light> {
    let light = content.pieces[at.kind].light.as_ref()?;
    let flame = at.origin(content) + IVec3::Z * i32::from(light.height);
    Some(Light { at: flame.as_vec3(), radius: (i32::from(light.radius) * SUBTILE) as f32, color: rgb(light.color) })
}

fn region_of(cell: IVec3) -> [i32; 3] {
    let IVec3 { x, y, z } = cell.div_euclid(REGION);
    [z, y, x]
}
