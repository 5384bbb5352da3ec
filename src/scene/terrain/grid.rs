//! Land that was given cell by cell, with its map's pictures if it has any. Squares are built as they come into view.

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};

use super::relief::{SIDE, cells_between};
use crate::content::Id;
use crate::content::level::LevelLook;
use crate::content::shape::ShapeDef;
use crate::math::SmallMap;
use crate::scene::assets::{Asset, Assets, Billboards, Picture};
use crate::scene::draws::{Draws, Finish, Ground, MeshDraw};
use crate::scene::mesh::{Bounds, Instance, Material, Mesh, MeshBuilder, Paint, Pattern, Surface, TexturedVertex};
use crate::scene::models::Models;
use crate::scene::moment::Moment;
use crate::sim::Terrain;
use crate::sim::terrain::{HIGHEST_LAND, Kind, WAYS};

/// The side of a square, in cells.
const SQUARE: i32 = 16;
/// How far what stands on a square is taken to reach past it.
const OVERHANG: f32 = 6.0 * SIDE;
/// Past this many in a square, props that are made of parts are left out.
const MAX_VERTICES: usize = 1 << 19;
/// How deep the cliff at the land's edge goes.
pub const CLIFF: f32 = SIDE;
/// Marks a cell of a map's ground whose picture has holes.
const HAS_HOLES: u32 = 1 << 31;
/// How far under such a picture the bare ground lies.
const UNDERLAY: f32 = 12.0;

pub struct GridView {
    assets: Assets,
    art: Option<Rc<Asset>>,
    squares: SmallMap<[i32; 2], Square>,
    stills: SmallMap<Id<ShapeDef>, Rc<Mesh>>,
    /// Props that are sprites.
    models: Models,
    billboards: Billboards,
}

#[derive(Default)]
struct Square {
    /// Places in the map's lists.
    uprights: Vec<usize>,
    props: Vec<usize>,
    built: Option<Built>,
}

struct Built {
    /// The tops of the cells that have no picture.
    bare: Rc<Mesh>,
    scenery: Rc<Mesh>,
    /// The cells whose pictures change, with their flipbooks.
    animated: Vec<(IVec2, usize)>,
    /// Those cells, and the frame that each shows.
    shown: (Rc<Mesh>, Vec<usize>),
}

impl GridView {
    pub fn new(assets: &Assets, art: Option<Rc<Asset>>, terrain: &Terrain) -> Self {
        let last = (i32::from(terrain.level().extent) - 1) / SQUARE;
        let keys = cells_between(IVec2::splat(-last - 1), IVec2::splat(last + 1));
        let mut squares: SmallMap<_, _> = keys.map(|key| (key.to_array(), Square::default())).collect();
        let key_of = |at: Vec2| {
            (at / SQUARE as f32).floor().as_ivec2().clamp(IVec2::splat(-last - 1), IVec2::splat(last)).to_array()
        };
        if let Some(map) = art.as_ref().map(|art| &art.map) {
            map.uprights.iter().enumerate().for_each(|(index, it)| {
                squares.get_or_insert_with(key_of(it.0), Default::default).uprights.push(index)
            });
            map.props
                .iter()
                .enumerate()
                .for_each(|(index, it)| squares.get_or_insert_with(key_of(it.0), Default::default).props.push(index));
        }
        let (stills, billboards) = Default::default();
        Self { assets: assets.clone(), art, squares, stills, models: Models::new(assets), billboards }
    }

    pub fn draw(&mut self, moment: Moment, look: &LevelLook, into: &mut Ground, draws: &mut Draws) {
        let (content, terrain, none) = (moment.world.content(), moment.world.terrain(), Asset::default());
        let art = self.art.as_deref().unwrap_or(&none);
        let (cells, standing) = (Cells { terrain, look, art }, |at: Vec2| {
            (at * SIDE).extend(terrain.floor_at((at * SIDE).as_ivec2()) as f32)
        });
        let place_of = |&(at, _, yaw): &(Vec2, _, u8)| {
            Affine3A::from_rotation_translation(Quat::from_rotation_z(f32::from(yaw) * FRAC_PI_2), standing(at))
        };
        for (&key, Square { uprights, props, built }) in self.squares.iter_mut() {
            let corner = IVec2::from(key) * SQUARE;
            let (min, max) = (corner.as_vec2() * SIDE - OVERHANG, (corner + SQUARE).as_vec2() * SIDE + OVERHANG);
            if !draws.camera.sees(Bounds { min: min.extend(-CLIFF), max: max.extend(HIGHEST_LAND as f32) }) {
                draws.casters.extend(built.as_ref().map(|built| built.scenery.clone()));
                continue;
            }
            let props =
                props.iter().map(|&index| &art.map.props[index]).filter(|it| content.shapes.get(it.1).is_some());
            let built = built.get_or_insert_with(|| {
                let (bare, mut scenery, animated) = cells.build(corner);
                for prop @ &(_, shape, _) in props.clone() {
                    let still = || Rc::new(self.assets.still(content, shape, &content.shapes[shape]));
                    let (still, place) = (self.stills.get_or_insert_with(shape, still), place_of(prop));
                    if scenery.vertices.len() < MAX_VERTICES {
                        scenery.append(still, |vertex| vertex.transformed(&place));
                    }
                    scenery.add_instance(still, Instance::at(place));
                }
                Built { bare: Rc::new(bare), scenery: Rc::new(scenery.finished()), animated, shown: Default::default() }
            });
            let frames: Vec<_> =
                built.animated.iter().map(|&(_, it)| art.flipbooks[it].looped_frame(moment.seconds())).collect();
            if frames != built.shown.1 {
                let mut mesh = Mesh::default();
                for (&(cell, flipbook), &frame) in built.animated.iter().zip(&frames) {
                    cells.add_top(&mut mesh, cell, &art.flipbooks[flipbook].pictures[frame]);
                }
                built.shown = (Rc::new(mesh.finished()), frames);
            }
            into.meshes[0].extend(Some(&built.bare).filter(|mesh| draws.camera.sees(mesh.bounds)).cloned());
            draws.meshes.extend([&built.scenery, &built.shown.0].map(MeshDraw::fixed));
            draws.casters.push(built.scenery.clone());
            for prop in props.filter(|it| content.shapes[it.1].sprite.is_some()) {
                self.models.draw(moment, prop.1, place_of(prop), Finish::PLAIN, draws);
            }
            for (at, flipbook) in uprights.iter().map(|&index| art.map.uprights[index]) {
                let flipbook = &art.flipbooks[flipbook];
                self.billboards.draw(
                    &flipbook.pictures[flipbook.looped_frame(moment.seconds())],
                    standing(at),
                    Finish::PLAIN,
                    draws,
                );
            }
        }
    }
}

struct Cells<'a> {
    terrain: &'a Terrain,
    look: &'a LevelLook,
    art: &'a Asset,
}

impl Cells<'_> {
    /// Nothing where there is no land.
    fn top(&self, cell: IVec2) -> Option<f32> {
        let (extent, tile) = (i32::from(self.terrain.level().extent), self.terrain.land().tile(cell));
        let is_land = tile.kind != Kind::Void && cell.min_element() >= -extent && cell.max_element() < extent;
        is_land.then(|| (self.terrain.ground_at(IVec2::ZERO) + tile.rise()) as f32)
    }

    /// With whether it has holes.
    fn flipbook(&self, cell: IVec2) -> Option<(usize, bool)> {
        let map = &self.art.map;
        let size = IVec2::new(map.width, map.ground.len() as i32 / map.width.max(1));
        let place = Some(cell + size / 2).filter(|place| place.min_element() >= 0 && place.cmplt(size).all())?;
        let entry = map.ground[(place.y * size.x + place.x) as usize];
        Some((((entry & !HAS_HOLES) as usize).checked_sub(1)?, entry & HAS_HOLES != 0))
    }

    fn build(&self, corner: IVec2) -> (Mesh, Mesh, Vec<(IVec2, usize)>) {
        let (mut bare, mut solids, mut pictured) = (MeshBuilder::new(), MeshBuilder::new(), Mesh::default());
        let (mut animated, rock) = (Vec::new(), Paint::new(self.look.rock, Pattern::Rock));
        for (cell, top) in cells_between(corner, corner + SQUARE).filter_map(|cell| Some((cell, self.top(cell)?))) {
            let column = |from: f32, to: f32| Bounds {
                min: (cell.as_vec2() * SIDE).extend(from),
                max: ((cell + 1).as_vec2() * SIDE).extend(to),
            };
            let is_up = |side: Vec3| side.z > 0.0;
            let (flipbook, has_holes) = self.flipbook(cell).unzip();
            if has_holes == Some(true) {
                // It reaches under its neighbours, or the step down to it would show as a crack.
                let reach = |way: IVec2| if self.top(cell + way) >= Some(top) { 4.0 * UNDERLAY } else { 0.0 };
                let mut under = column(top - 2.0 * UNDERLAY, top - UNDERLAY);
                under.min -= Vec3::new(reach(IVec2::NEG_X), reach(IVec2::NEG_Y), 0.0);
                under.max += Vec3::new(reach(IVec2::X), reach(IVec2::Y), 0.0);
                bare.cuboid_sides(under, Paint::default(), is_up);
            }
            match (flipbook, self.terrain.land().tile(cell).kind) {
                (Some(index), _) if self.art.flipbooks[index].ends.len() > 1 => animated.push((cell, index)),
                (Some(index), _) => self.add_top(&mut pictured, cell, &self.art.flipbooks[index].pictures[0]),
                // A map shows what is in the way by its own means.
                (None, Kind::Solid) if self.art.map.width == 0 => solids.cuboid(column(top, top + SIDE), rock),
                (None, Kind::Water) if self.art.map.width == 0 => {
                    solids.cuboid_sides(
                        column(top - 1.0, top),
                        Paint::new(self.look.waters()[0], Pattern::Plain),
                        is_up,
                    );
                }
                (None, _) => bare.cuboid_sides(column(top - 1.0, top), Paint::default(), is_up),
            }
            for way in WAYS {
                let foot = self.top(cell + way).unwrap_or(self.terrain.ground_at(IVec2::ZERO) as f32 - CLIFF);
                if foot < top {
                    solids.cuboid_sides(column(foot, top), rock.shaded(0.8), |side| side == way.as_vec2().extend(0.0));
                }
            }
        }
        (bare.finish(), Mesh { surfaces: pictured.surfaces, ..solids.finish() }, animated)
    }

    fn add_top(&self, mesh: &mut Mesh, cell: IVec2, picture: &Picture) {
        let (top, place) = (self.top(cell).unwrap_or(0.0), picture.place);
        let vertex = |corner: Vec2| {
            let diamond = Vec2::new(1.0 + corner.x - corner.y, corner.x + corner.y) / 2.0;
            let share = if self.art.map.is_isometric { diamond } else { corner };
            let position = ((cell.as_vec2() + corner) * SIDE).extend(top);
            TexturedVertex::white(position, Vec3::Z, place.min + (place.max - place.min) * share)
        };
        let material = Material { color: picture.image, cutoff: 0.3, ..Material::default() };
        Surface::among(&mut mesh.surfaces, material).add_quad([Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(vertex));
    }
}
