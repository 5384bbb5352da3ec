//! The whole picture of one world: where the camera is, and the draw lists of each frame. It only reads the world.

use std::rc::Rc;

use super::actors::Actors;
use super::assets::{Asset, Assets, Key, lacks_props};
use super::atlas::{Atlas, Page};
use super::build_tool::Hand;
use super::building::{BuildingScene, Viewpoint};
use super::camera::{Camera, Orbit};
use super::debug::Debug;
use super::draws::{Draws, Light};
use super::drops::Drops;
use super::follow::Follower;
use super::ghost::{Ghosts, PendingBuilds, draw_plans};
use super::models::Models;
use super::moment::Moment;
use super::occupancy::Occupancy;
use super::overlays::{draw_missiles, draw_overlays};
use super::routes::Routes;
use super::standing::Standing;
use super::terrain::TerrainView;
use crate::content::Content;
use crate::math::{CELL, Sorting, VOXEL};
use crate::sim::{Actor, ActorId, World};

/// Keep one for as long as its world lasts.
pub struct Scene {
    /// [`Scene::aim`] sets its perspective, and moves its centre while `follows_hero` holds.
    pub camera: Camera,
    /// What is asked of the perspective view, which is shown while `is_in_perspective` holds.
    pub orbit: Orbit,
    pub is_in_perspective: bool,
    /// The actor whom the camera follows, and for whom roofs are taken off.
    pub hero: Option<ActorId>,
    pub follows_hero: bool,
    /// Paints each piece by its stability.
    pub shows_stability: bool,
    /// From 0 at night to 1 by day, in place of the world's own.
    pub daylight: Option<f32>,
    pub debug: Debug,
    pub building: BuildingScene,
    /// What the hero builds with.
    pub hand: Hand,
    pub pending: PendingBuilds,
    pub routes: Routes,
    /// The latest frame. Add to it before it is drawn, for ghosts and outlines.
    pub draws: Draws,
    assets: Assets,
    atlas: Atlas,
    standing: Standing,
    pub(super) terrain: TerrainView,
    /// The digest of the terrain that is shown.
    level: u64,
    actors: Actors,
    models: Models,
    drops: Drops,
    ghosts: Ghosts,
    follower: Follower,
    has_new_assets: bool,
}

impl Scene {
    pub fn new(world: &World) -> Self {
        let (mut camera, assets) = (Camera::default(), Assets::default());
        camera.center.z = world.terrain().floor_at(Default::default()) as f32;
        Self {
            camera,
            orbit: Orbit::default(),
            is_in_perspective: false,
            hero: None,
            follows_hero: true,
            shows_stability: false,
            daylight: None,
            debug: Debug::default(),
            building: BuildingScene::new(&assets),
            hand: Hand::default(),
            pending: PendingBuilds::default(),
            routes: Routes::default(),
            draws: Draws::default(),
            atlas: Atlas::new(world.content()),
            standing: Standing::default(),
            terrain: TerrainView::new(world.content(), &assets, world.terrain()),
            level: world.terrain().digest(),
            actors: Actors::new(&assets),
            models: Models::new(&assets),
            drops: Drops::default(),
            ghosts: Ghosts::default(),
            follower: Follower::default(),
            assets,
            has_new_assets: false,
        }
    }

    /// It shows from the next frame.
    pub fn add_asset(&mut self, key: Key, asset: Asset) {
        self.assets.insert(key, asset);
        self.has_new_assets = true;
    }

    /// Draws shapes from this content, which has those that the world's leaves empty.
    pub fn set_shapes(&mut self, world: &World, whole: Rc<Content>) {
        self.assets.set_shapes(whole);
        (self.actors, self.models) = (Actors::new(&self.assets), Models::new(&self.assets));
        self.has_new_assets |= lacks_props(world);
    }

    /// The assets that would have been shown, had they been added. Each is given once.
    pub fn take_wanted(&self) -> Vec<Key> {
        self.assets.take_wanted()
    }

    /// Takes the overlays' pictures from content that has more of them than the world's.
    pub fn set_atlas(&mut self, content: &Content) {
        (self.atlas, self.standing) = (Atlas::new(content), Standing::default());
    }

    /// The atlas pages that the renderer needs, in order.
    pub fn pages(&self) -> &[Page] {
        &self.atlas.pages
    }

    /// Brings the camera to the hero. `between` runs from 0, the tick before last, to 1, the last.
    pub fn aim(&mut self, world: &World, between: f32) {
        let has_travelled = std::mem::replace(&mut self.level, world.terrain().digest()) != self.level;
        if has_travelled {
            (self.follower, self.drops, self.draws.occupancy) = Default::default();
        }
        if self.has_new_assets {
            (self.actors, self.models) = (Actors::new(&self.assets), Models::new(&self.assets));
        }
        if std::mem::take(&mut self.has_new_assets) || has_travelled {
            // The old meshes go first, so that the new take their memory. What stood in the old level leaves no debris.
            self.draws.begin(self.camera);
            (self.terrain, self.ghosts) = Default::default();
            self.building = BuildingScene::new(&self.assets);
            self.terrain = TerrainView::new(world.content(), &self.assets, world.terrain());
        }
        self.camera.perspective = self.is_in_perspective.then(|| self.orbit.into());
        match self.hero_in(world).filter(|_| self.follows_hero) {
            Some(hero) => self.follower.follow(Moment { world, between }, hero, &mut self.camera),
            None => self.follower.forget(),
        }
    }

    /// Fills [`Scene::draws`].
    pub fn build(&mut self, world: &World, between: f32) {
        self.aim(world, between);
        let moment = Moment { world, between };
        // In perspective the camera goes under a roof with the hero, so nothing is cut away.
        let hero = self.hero_in(world).filter(|_| !self.is_in_perspective).map(|hero| hero.position);
        let feet = self.hero_in(world).map(|hero| moment.place(hero.previous, hero.position));
        let day = self.daylight.unwrap_or(f32::from(world.daylight()) / 1000.0);
        let sky = world.state().sky;
        let hour = sky.hour().filter(|_| self.daylight.is_none() && sky.daylight.is_none());
        let draws = &mut self.draws;
        draws.begin(self.camera);
        draws.has_motion = between < 1.0 && !draws.is_steady;
        draws.follows_hero = self.follows_hero && feet.is_some() && !self.follower.is_first_person();
        let (shows_stability, shows_damage) = (self.shows_stability, self.hand.repairs());
        let viewpoint = Viewpoint { hero, quarter_turns: self.camera.turn, shows_stability, shows_damage };
        self.terrain.draw(moment, day, hour.map(|hour| hour as f32 / 1000.0), viewpoint, draws);
        if draws.ground.is_some() {
            self.building.draw(
                world.content(),
                world.terrain(),
                world.site().building(),
                viewpoint,
                moment.time(),
                draws,
            );
            self.pending.draw(world.content(), world.terrain(), &mut self.building, draws);
            draw_plans(world, &mut self.building, draws);
            self.ghosts.draw(world, self.hero, &self.hand, &mut self.building, draws);
        }
        let (hidden_from, hero) = (self.hidden_from(), self.hero_in(world));
        let draws = &mut self.draws;
        let unseen = self.hero.filter(|_| self.follower.is_first_person());
        self.actors.draw(moment, hero, unseen, hidden_from, &mut self.models, draws);
        self.drops.draw(moment, self.hero, hidden_from, &mut self.models, draws);
        self.routes.draw(moment, hidden_from, draws);
        self.models.draw_missiles(moment, draws);
        // Missiles are few and their light matters most, so they come first to the limit on lights.
        draw_missiles(moment, &self.atlas, draws);
        draw_overlays(moment, &self.atlas, &mut self.standing, &self.actors, hidden_from, draws);
        self.building.draw_lights(draws);
        self.terrain.draw_lights(world.terrain(), day, feet, draws);
        if draws.ground.is_some() {
            // Of two lights that the voxels cannot both hold, the first is kept.
            let center = self.camera.center;
            let is_far = |light: &Light| (light.at - center).abs().cmpgt(Occupancy::SURE_RANGE).any();
            if draws.lights.iter().any(is_far) {
                draws.lights.order_by(|light| light.at.distance(center) as u32);
            }
            draws.occupancy.prepare(world, &mut draws.lights);
        }
        draws.sprites.sort();
        self.debug.draw(world, self.camera.center, draws);
    }

    /// The height from which the latest frame left floors out, with whoever is on them.
    pub(super) fn hidden_from(&self) -> f32 {
        let top_storey = self.building.top_storey().into_iter().chain(self.terrain.fixtures.top_storey()).min();
        top_storey.map_or(f32::MAX, |storey| ((storey + 1) * CELL - VOXEL) as f32)
    }

    pub(super) fn hero_in<'a>(&self, world: &'a World) -> Option<&'a Actor> {
        world.state().actor(self.hero?)
    }
}
