//! What the host has read from a maker's files: models, sprites and the pictures of maps.

mod flipbook;
mod model;
mod track;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use glam::Vec2;

pub use flipbook::{Billboards, Flipbook, Picture};
pub use model::{Joint, Model, Node};
pub use track::{Interpolation, ModelAnimation, Property, Track};

use super::mesh::{Mesh, MeshBuilder};
use crate::content::level::LevelDef;
use crate::content::shape::ShapeDef;
use crate::content::{Content, Id};
use crate::math::SmallMap;
use crate::sim::World;

/// The files of one shape or one map.
#[derive(Debug, Default)]
pub struct Asset {
    pub model: Model,
    /// A sprite's animations, or a map's pictures.
    pub flipbooks: Vec<Flipbook>,
    pub map: MapArt,
}

/// Places are in cells.
#[derive(Debug, Default)]
pub struct MapArt {
    pub width: i32,
    /// For each cell, row by row: 0 for none, or else one more than its flipbook.
    pub ground: Vec<u32>,
    /// Whether a cell is the diamond inside its picture, and not all of it.
    pub is_isometric: bool,
    /// Each with its flipbook.
    pub uprights: Vec<(Vec2, usize)>,
    /// Each with its quarter turns.
    pub props: Vec<(Vec2, Id<ShapeDef>, u8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Shape(Id<ShapeDef>),
    Map(Id<LevelDef>),
}

/// Its clones share what it holds.
#[derive(Clone, Default)]
pub struct Assets {
    store: Rc<RefCell<Store>>,
    /// It has the shapes that a game may start without.
    whole: Rc<OnceCell<Rc<Content>>>,
}

#[derive(Default)]
struct Store {
    /// Nothing for one that is yet to come.
    known: SmallMap<Key, Option<Rc<Asset>>>,
    wanted: Vec<Key>,
}

impl Assets {
    pub(super) fn insert(&self, key: Key, asset: Asset) {
        self.store.borrow_mut().known.insert(key, Some(Rc::new(asset)));
    }

    pub(super) fn set_shapes(&self, whole: Rc<Content>) {
        self.whole.get_or_init(|| whole);
    }

    /// The content to take figures' and props' shapes from.
    pub fn with_shapes<'a>(&'a self, content: &'a Content) -> &'a Content {
        self.whole.get().map_or(content, Rc::as_ref)
    }

    /// Those that something would have shown since this was last asked. Each is given once.
    pub fn take_wanted(&self) -> Vec<Key> {
        std::mem::take(&mut self.store.borrow_mut().wanted)
    }

    fn get(&self, key: Key) -> Option<Rc<Asset>> {
        let Store { known, wanted } = &mut *self.store.borrow_mut();
        let asked = || {
            wanted.push(key);
            None
        };
        known.get_or_insert_with(key, asked).clone()
    }

    pub fn shape(&self, content: &Content, shape: Id<ShapeDef>) -> Option<Rc<Asset>> {
        content.shapes.get(shape).filter(|def| def.has_file()).and_then(|_| self.get(Key::Shape(shape)))
    }

    pub fn map(&self, content: &Content, level: &str) -> Option<Rc<Asset>> {
        let level = content.land_of(content.levels.find(level)?);
        content.levels[level].map.as_ref().and_then(|_| self.get(Key::Map(level)))
    }

    /// A shape at rest, all on a figure's first matrix. `def` is its definition, turned as its user needs.
    pub fn still(&self, content: &Content, shape: Id<ShapeDef>, def: &ShapeDef) -> Mesh {
        let mut builder = MeshBuilder::new();
        builder.shape(def);
        let mut mesh = builder.finish();
        mesh.vertices.iter_mut().for_each(|vertex| vertex.joint = 0);
        if let Some((asset, def)) = self.shape(content, shape).zip(def.model.as_ref()) {
            mesh.surfaces = asset.model.posed(asset.model.placement(def), &asset.model.rest());
        }
        mesh.finished()
    }
}

/// Whether the world's content leaves one of its level's props empty.
pub fn lacks_props(world: &World) -> bool {
    let lists = world.terrain().level().look.iter().flat_map(|look| &look.props.0);
    let mut shapes = lists.flat_map(|(_, list)| list).filter_map(|&shape| world.content().shapes.get(shape));
    shapes.any(|shape| shape.parts.is_empty() && !shape.has_file())
}
