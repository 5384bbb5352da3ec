//! Draws through glow on a real WebGL2 context, and reads the pixels back.

use std::rc::Rc;

use glam::{UVec2, Vec2, Vec3};
use runemason::render::Renderer;
use runemason::scene::camera::{Camera, Orbit};
use runemason::scene::draws::{Draws, Finish, MeshDraw};
use runemason::scene::mesh::{Bounds, Mesh, MeshBuilder, Paint};
use runemason::scene::sprites::{Blend, Frame, Layer, Placement};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::{ImageBitmap, WebGl2RenderingContext};

const SIDE: u32 = 64;

#[wasm_bindgen(inline_js = r#"
export const context = (side) => new OffscreenCanvas(side, side).getContext("webgl2", { antialias: false });
export function page(color) {
  const canvas = new OffscreenCanvas(8, 8);
  Object.assign(canvas.getContext("2d"), { fillStyle: color }).fillRect(0, 0, 8, 8);
  return canvas.transferToImageBitmap();
}
"#)]
extern "C" {
    fn context(side: u32) -> WebGl2RenderingContext;
    fn page(color: &str) -> ImageBitmap;
}

struct Canvas {
    context: WebGl2RenderingContext,
    renderer: Renderer,
    draws: Draws,
}

impl Canvas {
    fn new() -> Self {
        let context = context(SIDE);
        let mut renderer = Renderer::new(glow::Context::from_webgl2_context(context.clone())).expect("WebGL2 works");
        renderer.add_page(&page("rgb(30 60 90)")).expect("WebGL2 works");
        let mut draws = Draws::default();
        draws.begin(Camera { size: UVec2::splat(SIDE), ..Camera::default() });
        Self { context, renderer, draws }
    }

    /// Draws the frame, and reads a pixel counted from the top.
    fn pixel(&mut self, x: i32, y: i32) -> [u8; 4] {
        self.renderer.draw(&self.draws).expect("WebGL2 works");
        let (mut pixel, row) = ([0; 4], SIDE as i32 - 1 - y);
        let (format, kind) = (glow::RGBA, glow::UNSIGNED_BYTE);
        self.context.read_pixels_with_opt_u8_array(x, row, 1, 1, format, kind, Some(&mut pixel)).expect("it fits");
        assert_eq!(self.context.get_error(), glow::NO_ERROR);
        pixel
    }
}

/// A slab whose top is at z = 0, which glows so that it shows its own colour.
fn slab(color: [u8; 3]) -> Rc<Mesh> {
    let mut builder = MeshBuilder::new();
    let bounds = Bounds { min: Vec3::new(-200.0, -200.0, -40.0), max: Vec3::new(200.0, 200.0, 0.0) };
    builder.cuboid(bounds, Paint { color, glow: 1.0, ..Paint::default() });
    Rc::new(builder.finish())
}

#[wasm_bindgen_test]
fn an_additive_sprite_adds_its_colour_to_a_mesh_and_to_nothing() {
    let mut canvas = Canvas::new();
    canvas.draws.meshes.push(MeshDraw::fixed(&slab([100, 20, 0])));
    let frame = Frame { page: 0, place: [0, 0, 8, 8], corner: Vec2::ZERO };
    for offset in [Vec2::ZERO, Vec2::splat(-32.0)] {
        let (layer, blend) = (Layer::Front, Blend::Add);
        let placement = Placement { at: Vec3::ZERO, floor: 0.0, offset, axes: None, layer, blend, opacity: 1.0 };
        canvas.draws.sprites.add(&canvas.draws.camera, &frame, &placement);
    }
    assert_eq!(canvas.pixel(31, 31), [100, 20, 0, 255]);
    assert_eq!(canvas.pixel(32, 32), [130, 80, 90, 255]);
    assert_eq!(canvas.pixel(7, 7), [30, 60, 90, 90]);
    assert_eq!(canvas.pixel(8, 8), [0; 4]);
}

#[wasm_bindgen_test]
fn a_ghost_is_tinted_and_sheer_and_a_line_shows_over_it() {
    let mut canvas = Canvas::new();
    let finish = Finish::tinted([0, 0, 200], 1.0).with_opacity(0.4);
    canvas.draws.figure(&slab([255, 0, 0]), &[glam::Affine3A::IDENTITY], finish);
    assert_eq!(canvas.pixel(32, 32), [0, 0, 80, 102]);
    canvas.draws.outline(Bounds { min: Vec3::new(0.0, 0.0, -300.0), max: Vec3::new(900.0, 900.0, 300.0) }, [9, 250, 9]);
    assert_eq!(canvas.pixel(32, 30), [9, 250, 9, 255]);
}

#[wasm_bindgen_test]
fn in_perspective_a_mesh_is_seen_from_above_and_below_and_the_nearer_hides_the_farther() {
    let mut canvas = Canvas::new();
    let lower = MeshDraw {
        transform: glam::Affine3A::from_translation(Vec3::Z * -100.0),
        ..MeshDraw::fixed(&slab([0, 90, 0]))
    };
    canvas.draws.meshes = vec![MeshDraw::fixed(&slab([90, 0, 0])), lower];
    for (pitch, color) in [(80.0, [90, 0, 0, 255]), (-80.0, [0, 90, 0, 255])] {
        canvas.draws.camera.perspective = Some(Orbit { pitch, distance: 2000.0, ..Orbit::default() }.into());
        assert_eq!([canvas.pixel(32, 32), canvas.pixel(4, 4)], [color, [0; 4]]);
    }
}

#[wasm_bindgen_test]
fn a_mesh_stays_on_the_gpu_for_just_as_long_as_it_lives() {
    let mut canvas = Canvas::new();
    let mut counts = Vec::new();
    for red in [10, 20, 30] {
        canvas.draws.meshes = vec![MeshDraw::fixed(&slab([red, 0, 0]))];
        assert_eq!(canvas.pixel(32, 32), [red, 0, 0, 255]);
        counts.push(canvas.renderer.objects());
    }
    canvas.draws.meshes.clear();
    assert_eq!(canvas.pixel(32, 32), [0; 4]);
    // A vertex array and two buffers.
    assert_eq!(counts, [canvas.renderer.objects() + 3; 3]);
}
