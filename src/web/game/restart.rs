//! Puts another world behind a game's canvas, and keeps what is slow to make again: the shaders and the textures.

use wasm_bindgen::prelude::*;
use web_sys::ImageBitmap;

use super::CoreGame;

#[wasm_bindgen]
impl CoreGame {
    /// Takes the scene of a game that has no canvas, and its pages if they differ. The view stays as it is set.
    #[wasm_bindgen(js_name = takeOver)]
    pub fn take_over(&mut self, next: &mut Self, pages: Option<Vec<ImageBitmap>>) {
        std::mem::swap(&mut self.scene, &mut next.scene);
        self.images = std::mem::take(&mut next.images);
        let (scene, before) = (&mut self.scene, &next.scene);
        (scene.camera, scene.follows_hero) = (before.camera, before.follows_hero);
        (scene.orbit, scene.is_in_perspective) = (before.orbit, before.is_in_perspective);
        (scene.debug, scene.shows_stability) = (before.debug, before.shows_stability);
        (scene.daylight, scene.draws.is_calm) = (before.daylight, before.draws.is_calm);
        scene.draws.is_steady = before.draws.is_steady;
        self.stop_clock();
        if let Some((screen, pages)) = self.screen.as_mut().zip(pages) {
            screen.set_pages(pages);
        }
    }
}
