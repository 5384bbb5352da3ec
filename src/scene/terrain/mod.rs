//! Draws a level: its ground, blocks, land and stamps, under the light of the hour.

mod blocks;
mod cliffs;
mod grass;
mod grid;
mod ground;
mod horizon;
mod land;
mod props;
mod relief;
mod works;

use std::rc::Rc;

use glam::Vec3;

use self::grid::GridView;
use self::land::LandView;
use super::assets::Assets;
use super::building::{BuildingScene, Viewpoint};
use super::daylight::Daylight;
use super::draws::{Draws, Ground, Light, MeshDraw, rgb};
use super::mesh::Mesh;
use super::moment::Moment;
use super::quality::Quality;
use crate::content::Content;
use crate::content::level::Liquid;
use crate::math::TICKS_PER_SECOND;
use crate::sim::Terrain;

/// The hero's own light, by which the next few steps can be seen in the dark.
const HERO_LIGHT: Light = Light { at: Vec3::new(0.0, 0.0, 800.0), radius: 4600.0, color: Vec3::new(0.4, 0.37, 0.33) };
/// Indoors and among lava, day takes only this much from the lamps.
const GLOOMY_DAY: f32 = 0.35;
/// Ticks in which ripples come back to where they began.
const RIPPLE_PERIOD: f64 = 80.0 * TICKS_PER_SECOND as f64;

/// The meshes of one terrain. Drop it when the terrain changes, and they leave the GPU.
#[derive(Default)]
pub struct TerrainView {
    /// The stamped pieces.
    pub fixtures: BuildingScene,
    /// The top of level ground.
    slab: Option<Rc<Mesh>>,
    /// What lies past the edge in perspective.
    plain: Option<Rc<Mesh>>,
    solids: Vec<Rc<Mesh>>,
    land: Option<LandView>,
    grid: Option<GridView>,
}

impl TerrainView {
    pub fn new(content: &Content, assets: &Assets, terrain: &Terrain) -> Self {
        let mut view = Self { fixtures: BuildingScene::new(assets), ..Self::default() };
        let Some(look) = &terrain.level().look else { return view };
        view.solids = blocks::blocks(terrain, look);
        let ground = terrain.ground_at(Default::default()) as f32;
        if terrain.land().is_empty() {
            let [top, cliffs @ ..] = blocks::slab(terrain, look);
            (view.slab, view.plain) = (Some(top), Some(blocks::plain(terrain.extent() as f32, ground)));
            view.solids.extend(cliffs);
        } else if terrain.level().layout.is_none() {
            view.grid = Some(GridView::new(assets, assets.map(content, terrain.id()), terrain));
            view.plain = Some(blocks::plain(0.0, ground - grid::CLIFF));
        } else {
            view.land = Some(LandView::new(content, assets, terrain, look));
        }
        view
    }

    /// `day` runs from 0 at night to 1. A level without a look adds nothing.
    pub fn draw(&mut self, moment: Moment, day: f32, hour: Option<f32>, viewpoint: Viewpoint, draws: &mut Draws) {
        let (content, terrain) = (moment.world.content(), moment.world.terrain());
        let Some(look) = &terrain.level().look else { return };
        // Each step of the sun draws the shadows again.
        let step = if draws.quality == Quality::Low { 1.0 } else { 0.125 };
        draws.daylight = Daylight::new(look, terrain.level().is_indoors(), day, hour, step);
        let plain = self.plain.iter().filter(|_| draws.camera.perspective.is_some());
        let mut ground = Ground {
            meshes: [self.slab.iter().chain(plain).cloned().collect(), Vec::new()],
            is_land: self.land.is_some(),
            cover: look.cover,
            colors: look.ground.map(rgb),
            rock: rgb(look.rock),
            sky: rgb(look.sky),
            liquid: look.liquid,
            plaza: None,
            waters: look.waters().map(rgb),
            ripple: (moment.time() / RIPPLE_PERIOD).rem_euclid(1.0) as f32,
        };
        if let Some(land) = &mut self.land {
            land.draw(terrain, look, &mut ground, draws);
        }
        self.grid.iter_mut().for_each(|grid| grid.draw(moment, look, &mut ground, draws));
        draws.ground = Some(ground);
        draws.meshes.extend(self.solids.iter().map(MeshDraw::fixed));
        draws.casters.extend(self.solids.iter().cloned());
        let viewpoint = Viewpoint { shows_stability: false, shows_damage: false, ..viewpoint };
        self.fixtures.draw(content, terrain, terrain.fixtures(), viewpoint, moment.time(), draws);
    }

    /// Call it after the other lights, which matter more.
    pub fn draw_lights(&self, terrain: &Terrain, day: f32, hero: Option<Vec3>, draws: &mut Draws) {
        let has_lava = terrain.level().look.as_ref().is_some_and(|look| look.liquid == Liquid::Lava);
        let dark = 1.0 - day * if terrain.level().is_indoors() || has_lava { GLOOMY_DAY } else { 1.0 };
        if let Some(feet) = hero.filter(|_| draws.ground.is_some()) {
            draws.light(Light { at: feet + HERO_LIGHT.at, color: HERO_LIGHT.color * dark, ..HERO_LIGHT });
        }
        self.fixtures.draw_lights(draws);
        self.land.iter().for_each(|land| land.draw_lights(dark, draws));
    }
}
