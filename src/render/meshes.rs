//! The GPU's copies of meshes, each kept for as long as its mesh lives.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::{Rc, Weak};

use super::gl::{Geometry, GlError, Gpu};
use crate::scene::mesh::Mesh;

/// By address. The `Weak` keeps that address from going to another mesh.
#[derive(Default)]
pub struct Meshes(BTreeMap<usize, (Weak<Mesh>, Geometry)>);

impl Meshes {
    pub fn geometry(&mut self, gpu: &Gpu, mesh: &Rc<Mesh>) -> Result<&Geometry, GlError> {
        let (_, geometry) = match self.0.entry(Rc::as_ptr(mesh).addr()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert((Rc::downgrade(mesh), Geometry::of_mesh(gpu, mesh)?)),
        };
        Ok(geometry)
    }

    pub fn forget_dropped(&mut self) {
        self.0.retain(|_, (mesh, _)| mesh.strong_count() > 0);
    }
}
