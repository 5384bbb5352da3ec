//! A canvas's context and atlas pages, from which the renderer is built again after the context is lost.

use wasm_bindgen::JsCast;
use web_sys::{ImageBitmap, WebGl2RenderingContext};

use crate::render::{Bitmaps, GlError, Renderer};
use crate::scene::draws::Draws;

pub struct Screen {
    context: WebGl2RenderingContext,
    pages: Vec<ImageBitmap>,
    renderer: Option<Renderer>,
}

impl Screen {
    pub fn new(context: WebGl2RenderingContext, pages: Vec<ImageBitmap>) -> Self {
        Self { context, pages, renderer: None }
    }

    /// Drops every GL object. A lost context's objects stay dead when it is restored.
    pub fn forget(&mut self) {
        self.renderer = None;
    }

    pub fn set_pages(&mut self, pages: Vec<ImageBitmap>) {
        self.pages = pages;
        // If they cannot be put on the GPU, the next frame tries afresh and says why.
        self.renderer = self.renderer.take().and_then(|mut renderer| {
            renderer.forget_pages();
            self.pages.iter().try_for_each(|page| renderer.add_page(page)).ok().map(|()| renderer)
        });
    }

    pub fn set_page(&mut self, index: usize, page: ImageBitmap) {
        let Some(place) = self.pages.get_mut(index) else { return };
        // The context may be lost before its event comes. Either way, the next frame builds the renderer afresh.
        let renderer = self.renderer.take().filter(|_| !self.context.is_context_lost());
        self.renderer = renderer.and_then(|mut renderer| renderer.set_page(index, &page).ok().map(|()| renderer));
        *place = page;
    }

    pub fn has_drawn_page(&self, page: u16) -> bool {
        self.renderer.as_ref().is_some_and(|renderer| renderer.has_drawn_page(page))
    }

    /// Says how many draw calls it took: none while the context is lost.
    pub fn draw(&mut self, draws: &Draws, images: &Bitmaps) -> Result<u32, GlError> {
        self.with_renderer(images, |renderer| renderer.draw(draws)).map(Option::unwrap_or_default)
    }

    /// Nothing while the context is lost.
    pub fn picture(&mut self, draws: &Draws, images: &Bitmaps) -> Result<Option<Vec<u8>>, GlError> {
        self.with_renderer(images, |renderer| renderer.picture(draws))
    }

    fn with_renderer<T>(
        &mut self,
        images: &Bitmaps,
        work: impl FnOnce(&mut Renderer) -> Result<T, GlError>,
    ) -> Result<Option<T>, GlError> {
        // glow panics if it is given a lost context.
        if self.context.is_context_lost() {
            self.forget();
            return Ok(None);
        }
        let done = self.renderer().and_then(|renderer| renderer.hold_images(images).and_then(|()| work(renderer)));
        if done.is_err() {
            self.forget();
        }
        done.map(Some).or_else(|error| if self.context.is_context_lost() { Ok(None) } else { Err(error) })
    }

    pub fn objects(&self) -> u32 {
        self.renderer.as_ref().map_or(0, Renderer::objects)
    }

    fn renderer(&mut self) -> Result<&mut Renderer, GlError> {
        match &mut self.renderer {
            Some(renderer) => Ok(renderer),
            missing => {
                use_first_vertex(&self.context);
                let mut renderer = Renderer::new(glow::Context::from_webgl2_context(self.context.clone()))?;
                self.pages.iter().try_for_each(|page| renderer.add_page(page))?;
                Ok(missing.insert(renderer))
            }
        }
    }
}

/// Metal and Direct3D take a `flat` value from a triangle's first vertex, and emulate WebGL's choice of the last slowly.
/// Ours are the same at all three.
fn use_first_vertex(context: &WebGl2RenderingContext) -> Option<()> {
    const FIRST_VERTEX_CONVENTION: u32 = 0x8E4D;
    let extension = context.get_extension("WEBGL_provoking_vertex").ok()??;
    let set: js_sys::Function = js_sys::Reflect::get(&extension, &"provokingVertexWEBGL".into()).ok()?.unchecked_into();
    set.call1(&extension, &FIRST_VERTEX_CONVENTION.into()).ok().map(drop)
}
