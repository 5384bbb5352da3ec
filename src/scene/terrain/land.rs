//! Generated land, in squares that are built when they first come into view.

use std::rc::Rc;

use glam::{IVec2, Vec2, Vec3};

use super::props::Props;
use super::relief::{REACH, Relief, cells_between};
use super::{cliffs, ground, works};
use crate::content::Content;
use crate::content::level::{LevelLook, Liquid};
use crate::math::CELL;
use crate::scene::draws::{Draws, Ground, Light, MeshDraw, rgb};
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder};
use crate::sim::Terrain;
use crate::sim::terrain::{Kind, WAYS};

/// The side of a square, in cells.
const SQUARE: i32 = 12;
const SQUARES: i32 = 2 * REACH / SQUARE;
/// How far a square's props may reach past its cells and above its highest ground.
const OVERHANG: Vec3 = Vec3::new(1600.0, 1600.0, 3600.0);
const LAVA_LIGHT: Light = Light { at: Vec3::new(0.0, 0.0, 450.0), radius: 3400.0, color: Vec3::splat(0.42) };
/// What the plaza's runes give off, before their colour.
const PLAZA_LIGHT: Light = Light { at: Vec3::new(0.0, 0.0, 900.0), radius: 5200.0, color: Vec3::splat(0.25) };

pub struct LandView {
    props: Props,
    squares: Vec<Square>,
    /// The camera's turn that the squares were built for. Shadows follow it, and props have no backs.
    turn: u8,
    lights: Vec<Light>,
    plaza: Option<[u8; 3]>,
}

struct Square {
    corner: IVec2,
    bounds: Bounds,
    /// The ground, and all that stands on it.
    meshes: Option<[Rc<Mesh>; 2]>,
}

impl LandView {
    pub fn new(content: &Content, terrain: &Terrain, look: &LevelLook) -> Self {
        let plaza = terrain.level().generator(content).and_then(|generator| generator.plaza);
        let (relief, props) = (Relief::new(terrain, look, Vec2::X), Props::new(content, look, plaza.is_some()));
        let square = |place: IVec2| {
            let corner = place * SQUARE - REACH;
            let ground = Bounds::of(cells_between(corner, corner + SQUARE).map(|cell| relief.middle(cell)));
            let (min, max) = (ground.min - OVERHANG, ground.max + OVERHANG);
            Square { corner, bounds: Bounds { min: min.with_z(relief.plane - CELL as f32), max }, meshes: None }
        };
        let squares = cells_between(IVec2::ZERO, IVec2::splat(SQUARES)).map(square).collect();

        let glow = |color| Light {
            at: relief.middle(IVec2::ZERO) + PLAZA_LIGHT.at,
            color: PLAZA_LIGHT.color * rgb(color) * rgb(color),
            ..PLAZA_LIGHT
        };
        let mut lights = Vec::from_iter(plaza.map(glow));
        for cell in cells_between(IVec2::splat(-REACH), IVec2::splat(REACH)).filter(|&it| relief.is_shown(it)) {
            lights.extend(props.standing(&relief, cell).and_then(|prop| props.light_of(&prop)));
            let is_liquid = |cell| relief.tile(cell).kind == Kind::Water;
            let is_shore = || is_liquid(cell) && !WAYS.iter().all(|&way| is_liquid(cell + way));
            if look.liquid == Liquid::Lava && (cell.x + 2 * cell.y) % 3 == 0 && is_shore() {
                let color = LAVA_LIGHT.color * rgb(look.waters()[0]).midpoint(rgb(look.waters()[1]));
                lights.push(Light { at: relief.middle(cell) + LAVA_LIGHT.at, color, ..LAVA_LIGHT });
            }
        }
        Self { props, squares, turn: 0, lights, plaza }
    }

    pub fn draw(&mut self, terrain: &Terrain, look: &LevelLook, into: &mut Ground, draws: &mut Draws) {
        let camera = draws.camera;
        let (relief, has_turned) = (Relief::new(terrain, look, camera.rotor()), self.turn != camera.turn);
        (self.turn, into.plaza) = (camera.turn, self.plaza);
        for square in &mut self.squares {
            square.meshes.take_if(|_| has_turned);
            if camera.sees(square.bounds) {
                let [ground, scenery] = square.meshes.get_or_insert_with(|| build(&relief, &self.props, square.corner));
                into.meshes.extend(camera.sees(ground.bounds).then(|| ground.clone()));
                draws.land.extend(camera.sees(scenery.bounds).then(|| MeshDraw::fixed(scenery)));
            }
        }
    }

    /// `dark` runs from 0 by day to 1.
    pub fn draw_lights(&self, dark: f32, draws: &mut Draws) {
        self.lights.iter().for_each(|&light| draws.light(Light { color: light.color * dark, ..light }));
    }
}

fn build(relief: &Relief, props: &Props, corner: IVec2) -> [Rc<Mesh>; 2] {
    let cells = || cells_between(corner, corner + SQUARE).filter(|&cell| relief.is_shown(cell));
    let mut builder = MeshBuilder::new();
    for cell in cells() {
        cliffs::add(&mut builder, relief, cell);
        works::add(&mut builder, relief, cell);
    }
    let mut scenery = builder.finish();
    let mut shades = Vec::new();
    for cell in cells_between(corner - 3, corner + SQUARE + 3).filter(|&cell| relief.is_shown(cell)) {
        let Some(prop) = props.standing(relief, cell) else { continue };
        shades.push(props.bounds_of(&prop));
        if cell.clamp(corner, corner + SQUARE - 1) == cell {
            props.add(&mut scenery, relief, &prop);
        }
    }
    cells().for_each(|cell| props.strew(&mut scenery, relief, cell));
    let ground = ground::mesh(relief, &mut cells(), &shades);
    [ground, scenery].map(|mut mesh| {
        mesh.vertices.shrink_to_fit();
        mesh.indices.shrink_to_fit();
        mesh.bounds = Bounds::of(mesh.vertices.iter().map(|vertex| vertex.position.into()));
        Rc::new(mesh)
    })
}
