//! Which of a look's props stands where, and their copies in the land's meshes.

use std::f32::consts::TAU;
use std::rc::Rc;

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};

use super::relief::{BANK, Relief, SIDE};
use crate::content::Content;
use crate::content::level::{LevelLook, PROP_USES};
use crate::scene::assets::Assets;

use crate::math::{Aabb, CELL};
use crate::scene::draws::{Light, rgb};
use crate::scene::mesh::{Bounds, Instance, Mesh, MeshBuilder, Paint, Vertex};
use crate::sim::terrain::{Kind, WAYS};

/// A square of land takes no more props past this many vertices. Litter is the first to be left out.
const MAX_VERTICES: usize = 1 << 17;
/// A part whose glow is at least this, out of 15, gives light.
const LEAST_GLOW: u8 = 6;
const LAMP_RADIUS: f32 = 4600.0;
const GLOW_RADIUS: f32 = 2700.0;
/// Indoors, a lamp stands at one cell in this many along a wall.
const LAMP_SPACING: i32 = 6;
/// In cells. Nothing is strewn on the paving that `plaza.glsl` lays.
const PLAZA_RADIUS: f32 = 3.1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PropUse {
    Obstacle,
    Wild,
    Litter,
    Shore,
    Lamp,
    /// Over the sites of one of the look's groups.
    Site(usize),
}

impl PropUse {
    /// In the order of [`PROP_USES`], and then of the groups.
    fn index(self) -> usize {
        match self {
            Self::Obstacle => 0,
            Self::Wild => 1,
            Self::Litter => 2,
            Self::Shore => 3,
            Self::Lamp => 4,
            Self::Site(group) => PROP_USES.len() + group,
        }
    }
}

pub struct Props {
    /// A look's shapes, by [`PropUse`].
    models: Vec<Vec<Model>>,
    /// The groups of sites that have shapes.
    groups: Vec<String>,
    has_plaza: bool,
}

struct Model {
    mesh: Rc<Mesh>,
    light: Option<Light>,
}

/// One copy of a model.
pub struct Prop {
    role: PropUse,
    model: usize,
    at: Vec3,
    /// The cosine and sine of its turn.
    facing: Vec2,
    size: f32,
    tone: f32,
}

impl Props {
    /// A shape that the content lacks is left out, as when a save outlives a pack.
    pub fn new(content: &Content, assets: &Assets, look: &LevelLook, has_plaza: bool) -> Self {
        let groups: Vec<String> = look.props.names().filter(|name| !PROP_USES.contains(name)).map(Into::into).collect();
        let models = PROP_USES.into_iter().chain(groups.iter().map(String::as_str)).map(|name| -> Vec<_> {
            let model = |&id| {
                let shape = assets.with_shapes(content).shapes.get(id)?;
                let mut mesh = assets.still(content, id, shape);
                let (top, surfaces) = (mesh.bounds.max.z, mesh.surfaces.iter_mut().flat_map(|it| &mut it.vertices));
                for vertex in mesh.vertices.iter_mut().chain(surfaces.map(|it| &mut it.plain)) {
                    let height = vertex.position[2].max(0.0) / top;
                    let is_tree = shape.sway > 0 && top > SIDE / 2.0;
                    vertex.reach = [(f32::from(shape.sway) * height * height) as u8, 0, is_tree.into(), 0];
                }
                Some(Model { light: glow_of(&mesh), mesh: Rc::new(mesh) })
            };
            look.props.list(name).iter().filter_map(model).collect()
        });
        let mut models: Vec<_> = models.collect();
        for light in models[PropUse::Lamp.index()].iter_mut().filter_map(|lamp| lamp.light.as_mut()) {
            (light.radius, light.color) = (LAMP_RADIUS, look.lamplight.map_or(light.color, rgb));
        }
        // What stops a body must be seen.
        for role in [PropUse::Obstacle, PropUse::Lamp] {
            if models[role.index()].is_empty() {
                let mut builder = MeshBuilder::new();
                let post = Aabb::standing(Default::default(), CELL / 5, CELL * 3 / 4);
                builder.cuboid(post.into(), Paint { color: look.rock, ..Paint::default() });
                let mut mesh = builder.finish();
                mesh.vertices.iter_mut().for_each(|vertex| vertex.reach = [0; 4]);
                models[role.index()].push(Model { mesh: Rc::new(mesh), light: None });
            }
        }
        Self { models, groups, has_plaza }
    }

    fn pick(&self, relief: &Relief, role: PropUse, cell: IVec2, salt: u32, spread: f32) -> Option<Prop> {
        let (count, chance) = (self.models[role.index()].len(), |what| relief.chance(cell, salt + what));
        (count > 0).then(|| Prop {
            role,
            model: (chance(0) * count as f32) as usize % count,
            at: relief.middle(cell) + (relief.stray(cell, salt + 1) * spread).extend(0.0),
            facing: Vec2::from_angle(chance(3) * TAU),
            size: 0.82 + 0.3 * chance(4),
            tone: 0.88 + 0.22 * chance(5),
        })
    }

    /// The large prop of a cell.
    pub fn standing(&self, relief: &Relief, cell: IVec2) -> Option<Prop> {
        let (kind, level) = (relief.tile(cell).kind, relief.terrain.level());
        let squared = |prop: Prop, facing: IVec2| Prop { facing: facing.as_vec2(), size: 1.0, ..prop };
        let beside = |wanted: &dyn Fn(Kind) -> bool| WAYS.into_iter().find(|&way| wanted(relief.tile(cell + way).kind));
        let is_site = |group: &String| {
            relief.terrain.sites().is_some_and(|sites| {
                sites.groups.list(group).iter().any(|site| site.cell == cell.as_i16vec2().to_array())
            })
        };
        if let Some(group) = self.groups.iter().position(is_site) {
            let inward = (-cell).as_vec2().normalize_or(Vec2::X);
            return self.pick(relief, PropUse::Site(group), cell, 100, 0.0).map(|prop| Prop {
                facing: inward,
                size: 1.0,
                ..prop
            });
        }
        // Thin at the edge, where it would stand before the game.
        let wildness = || if beside(&|kind| kind != Kind::Crag).is_some() { 0.22 } else { 0.5 };
        match kind {
            Kind::Prop if relief.is_built => {
                self.pick(relief, PropUse::Obstacle, cell, 100, 0.0).map(|it| squared(it, IVec2::X))
            }
            Kind::Prop => self.pick(relief, PropUse::Obstacle, cell, 100, 70.0),
            Kind::Lamp => self.pick(relief, PropUse::Lamp, cell, 100, 0.0).map(|lamp| squared(lamp, IVec2::X)),
            Kind::Crag if relief.chance(cell, 99) < wildness() => self.pick(relief, PropUse::Wild, cell, 100, 250.0),
            Kind::Wall if relief.chance(cell, 99) < 0.3 && beside(&|kind| kind != Kind::Wall).is_some() => self
                .pick(relief, PropUse::Wild, cell, 100, 150.0)
                .map(|it| Prop { size: it.size * 0.6, tone: 0.6, ..it }),
            Kind::Open | Kind::Road if level.is_indoors() => {
                let wall = beside(&|kind| kind == Kind::Wall)?;
                let spacing = if relief.is_built { LAMP_SPACING } else { 2 * LAMP_SPACING - 1 };
                let lamp = self
                    .pick(relief, PropUse::Lamp, cell, 100, 0.0)
                    .filter(|_| (cell.dot(wall.perp()) + 3) % spacing == 0)?;
                Some(squared(Prop { at: relief.place(2 * cell + 1 + wall).0.extend(lamp.at.z), ..lamp }, -wall))
            }
            _ => None,
        }
    }

    /// Adds the small props of a cell.
    pub fn strew(&self, mesh: &mut Mesh, relief: &Relief, cell: IVec2) {
        let kind = relief.tile(cell).kind;
        let (role, tries, share) = match kind {
            _ if self.has_plaza && cell.as_vec2().length() < PLAZA_RADIUS => return,
            Kind::Open | Kind::Prop if relief.is_built => (PropUse::Litter, 1, 0.3),
            Kind::Open | Kind::Prop | Kind::Crag => {
                (PropUse::Litter, 3, 0.06 + 0.7 * relief.chance(cell >> 1, 98).powi(3))
            }
            Kind::Water if !WAYS.iter().all(|&way| relief.is_wet(cell + way)) => (PropUse::Shore, 2, 0.32),
            _ => return,
        };
        for salt in (0..tries).map(|index| 110 + 10 * index).filter(|&salt| relief.chance(cell, salt + 9) < share) {
            let spread = if role == PropUse::Shore { 200.0 } else { 0.33 * SIDE };
            let Some(mut prop) = self.pick(relief, role, cell, salt, spread) else { return };
            prop.size = prop.size.min(1.0);
            prop.at.z -= if role == PropUse::Shore && !relief.is_built { 0.7 * BANK } else { 0.0 };
            self.add(mesh, &prop);
        }
    }

    fn model(&self, prop: &Prop) -> &Model {
        &self.models[prop.role.index()][prop.model]
    }

    /// A box about as wide as the prop, for the dark at its foot.
    pub fn bounds_of(&self, prop: &Prop) -> Bounds {
        let size = self.model(prop).mesh.bounds.size().max(Vec3::ZERO) * prop.size;
        let half = Vec2::splat((size.x + size.y) / 4.6).extend(0.0);
        let height = if matches!(prop.role, PropUse::Site(_)) { 0.0 } else { size.z };
        Bounds { min: prop.at - half, max: prop.at + half.with_z(height) }
    }

    pub fn light_of(&self, prop: &Prop) -> Option<Light> {
        let light = self.model(prop).light.filter(|_| prop.role != PropUse::Wild)?;
        // A little before it, so that the wall behind a lamp is lit.
        Some(Light { at: prop.placed(light.at + Vec3::X * 300.0), ..light })
    }

    /// One of those that grow wild, set down anywhere.
    pub fn wild(&self, relief: &Relief, salt: IVec2, at: Vec3, size: f32) -> Option<Prop> {
        self.pick(relief, PropUse::Wild, salt, 200, 0.0).map(|prop| Prop { at, size: prop.size * size, ..prop })
    }

    /// Whether the paving at the heart covers a place.
    pub fn is_paved(&self, place: Vec2) -> bool {
        self.has_plaza && (place / SIDE - 0.5).length() < PLAZA_RADIUS + 0.9
    }

    pub fn add(&self, mesh: &mut Mesh, prop: &Prop) {
        if mesh.vertices.len() > MAX_VERTICES {
            return;
        }
        let model = &self.model(prop).mesh;
        let toned = |vertex: Vertex| Vertex {
            color: Paint { color: vertex.color, ..Paint::default() }.shaded(prop.tone).color,
            ..vertex
        };
        mesh.append(model, |vertex| Vertex {
            position: prop.placed(vertex.position.into()).into(),
            normal: prop.turned(vertex.normal.map(f32::from).into()).to_array().map(|part| part as i8),
            ..toned(vertex)
        });
        if !model.surfaces.is_empty() {
            let turn = Quat::from_rotation_z(prop.facing.to_angle());
            let instance =
                Instance::at(Affine3A::from_scale_rotation_translation(Vec3::splat(prop.size), turn, prop.at));
            mesh.add_instance(model, Instance { paint: toned(instance.paint), ..instance });
        }
    }
}

impl Prop {
    fn turned(&self, vector: Vec3) -> Vec3 {
        self.facing.rotate(vector.truncate()).extend(vector.z)
    }

    fn placed(&self, point: Vec3) -> Vec3 {
        self.at + self.turned(point) * self.size
    }
}

/// A light in the midst of a mesh's glowing parts, and high enough to fall on the ground.
fn glow_of(mesh: &Mesh) -> Option<Light> {
    let (mut at, mut color, mut count) = (Vec3::ZERO, Vec3::ZERO, 0.0);
    let emitting = mesh.surfaces.iter().filter(|it| it.material.emission.max_element() * 15.0 >= LEAST_GLOW.into());
    let emitting = emitting.flat_map(|surface| {
        let color = (surface.material.emission / surface.material.emission.max_element() * 255.0).as_u8vec3().into();
        surface.vertices.iter().map(move |it| Vertex { color, ..it.plain })
    });
    for vertex in mesh.vertices.iter().copied().filter(|vertex| vertex.material >> 4 >= LEAST_GLOW).chain(emitting) {
        (at, color, count) = (at + Vec3::from(vertex.position), color + rgb(vertex.color), count + 1.0);
    }
    let at = at / count;
    (count > 0.0).then(|| Light {
        at: at.with_z(at.z.clamp(500.0, 950.0)),
        radius: GLOW_RADIUS,
        color: 0.55 * color / count,
    })
}
