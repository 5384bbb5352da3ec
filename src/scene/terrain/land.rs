//! Generated land, in squares that are built when they or their shadows first come into view.

use std::rc::Rc;

use glam::{IVec2, Vec3};

use super::props::Props;
use super::relief::{REACH, Relief, cells_between};
use super::{cliffs, grass, ground, horizon, works};
use crate::content::Content;
use crate::content::level::{LevelLook, Liquid};
use crate::math::CELL;
use crate::scene::assets::Assets;
use crate::scene::draws::{Draws, Ground, Light, MeshDraw, rgb};
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder};
use crate::scene::quality::Quality;
use crate::sim::Terrain;
use crate::sim::terrain::{Kind, WAYS};

/// The side of a square, in cells.
const SQUARE: i32 = 12;
const SQUARES: i32 = 2 * REACH / SQUARE;
/// How far a square's props may reach past its cells and above its highest ground.
const OVERHANG: Vec3 = Vec3::new(1600.0, 1600.0, 3600.0);
/// In perspective, grass and litter are drawn within this many units of the eye. `solid.vert` relies on the first.
const DETAIL: [f32; 2] = [13.0 * CELL as f32, 24.0 * CELL as f32];
/// Shadows are looked for at most this far from what casts them.
const LONGEST_SHADOW: f32 = 12.0 * CELL as f32;
const LAVA_LIGHT: Light = Light { at: Vec3::new(0.0, 0.0, 450.0), radius: 3400.0, color: Vec3::splat(0.42) };
/// What the plaza's runes give off, before their colour.
const PLAZA_LIGHT: Light = Light { at: Vec3::new(0.0, 0.0, 900.0), radius: 5200.0, color: Vec3::splat(0.25) };

pub struct LandView {
    props: Props,
    squares: Vec<Square>,
    /// The wedges of the [`horizon`], once it has been seen: the ground and the props of each.
    horizon: Vec<[Rc<Mesh>; 2]>,
    lights: Vec<Light>,
    plaza: Option<[u8; 3]>,
}

struct Square {
    corner: IVec2,
    bounds: Bounds,
    /// The two parts of the ground, all that stands on it, and its litter.
    meshes: Option<[Rc<Mesh>; 4]>,
    grass: Option<Rc<Mesh>>,
}

impl LandView {
    pub fn new(content: &Content, assets: &Assets, terrain: &Terrain, look: &LevelLook) -> Self {
        let plaza = terrain.level().generator(content).and_then(|generator| generator.plaza);
        let (relief, props) = (Relief::new(terrain, look), Props::new(content, assets, look, plaza.is_some()));
        let square = |place: IVec2| {
            let corner = place * SQUARE - REACH;
            let ground = Bounds::of(cells_between(corner, corner + SQUARE).map(|cell| relief.middle(cell)));
            let (min, max) = (ground.min - OVERHANG, ground.max + OVERHANG);
            Square {
                corner,
                bounds: Bounds { min: min.with_z(relief.plane - CELL as f32), max },
                meshes: None,
                grass: None,
            }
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
        Self { props, squares, horizon: Vec::new(), lights, plaza }
    }

    pub fn draw(&mut self, terrain: &Terrain, look: &LevelLook, into: &mut Ground, draws: &mut Draws) {
        let (camera, relief, to_sun) = (draws.camera, Relief::new(terrain, look), draws.daylight.to_sun);
        let seen = |mesh: &Rc<Mesh>| camera.sees(mesh.bounds).then(|| mesh.clone());
        let eye = camera.perspective.map(|_| camera.eye());
        let away = |bounds: Bounds| eye.map(|eye| eye.distance(eye.clamp(bounds.min, bounds.max)));
        into.plaza = self.plaza;
        for Square { corner, bounds, meshes, grass } in &mut self.squares {
            let throw =
                (to_sun.with_z(0.0) * (relief.plane - bounds.max.z) / to_sun.z).clamp_length_max(LONGEST_SHADOW);
            if camera.sees(bounds.union(Bounds { min: bounds.min + throw, max: bounds.max + throw })) {
                meshes.get_or_insert_with(|| build(&relief, &self.props, *corner));
            }
            let Some([plain, mixed, scenery, litter]) = meshes else { continue };
            draws.casters.extend([plain.clone(), mixed.clone(), scenery.clone()]);
            into.meshes[0].extend(seen(plain));
            into.meshes[1].extend(seen(mixed));
            let away = away(plain.bounds.union(mixed.bounds));
            if draws.quality > Quality::Low && away.is_some_and(|away| away < DETAIL[0]) {
                grass
                    .get_or_insert_with(|| Rc::new(grass::mesh(&relief, &self.props, &mut cells_of(&relief, *corner))));
            } else {
                grass.take_if(|_| away.is_none_or(|away| away > DETAIL[1]) || draws.quality == Quality::Low);
            }
            let near = |range: f32| away.is_none_or(|away| away < range);
            let shown =
                [Some(&*scenery), near(DETAIL[1]).then_some(litter), grass.as_ref().filter(|_| near(DETAIL[0]))];
            draws.land.extend(shown.into_iter().flatten().filter_map(seen).map(|mesh| MeshDraw::fixed(&mesh)));
        }
        if eye.is_none() || draws.daylight.is_indoors {
            return;
        }
        if self.horizon.is_empty() {
            self.horizon.extend((0..horizon::WEDGES).map(|it| horizon::wedge(&relief, &self.props, it).map(Rc::new)));
        }
        for [ground, scenery] in &self.horizon {
            into.meshes[1].extend(seen(ground));
            draws.land.extend(seen(scenery).map(|mesh| MeshDraw::fixed(&mesh)));
        }
    }

    /// `dark` runs from 0 by day to 1.
    pub fn draw_lights(&self, dark: f32, draws: &mut Draws) {
        self.lights.iter().for_each(|&light| draws.light(Light { color: light.color * dark, ..light }));
    }
}

fn cells_of(relief: &Relief, corner: IVec2) -> impl Iterator<Item = IVec2> {
    cells_between(corner, corner + SQUARE).filter(|&cell| relief.is_shown(cell))
}

fn build(relief: &Relief, props: &Props, corner: IVec2) -> [Rc<Mesh>; 4] {
    let (mut builder, mut litter, mut boxes) = (MeshBuilder::new(), Mesh::default(), Vec::new());
    for cell in cells_of(relief, corner) {
        cliffs::add(&mut builder, relief, cell);
        works::add(&mut builder, relief, cell);
        props.strew(&mut litter, relief, cell);
    }
    let mut scenery = builder.finish();
    // On land these say how a vertex moves.
    scenery.vertices.iter_mut().for_each(|vertex| vertex.reach = [0; 4]);
    for cell in cells_between(corner - 2, corner + SQUARE + 2).filter(|&cell| relief.is_shown(cell)) {
        let Some(prop) = props.standing(relief, cell) else { continue };
        boxes.push(props.bounds_of(&prop));
        if cell.clamp(corner, corner + SQUARE - 1) == cell {
            props.add(&mut scenery, &prop);
        }
    }
    let ground = ground::mesh(relief, &mut cells_of(relief, corner), &boxes);
    let [plain, mixed] = ground::split(&ground, &|place| props.is_paved(place));
    [plain, mixed, scenery.finished(), litter.finished()].map(Rc::new)
}
