//! The GPU's copies of meshes, each kept for as long as its mesh lives.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::rc::{Rc, Weak};

use super::gl::{Geometry, GlError, Gpu};
use crate::scene::mesh::Mesh;

/// By address. The `Weak` keeps that address from going to another mesh.
#[derive(Default)]
pub struct Meshes(BTreeMap<usize, (Weak<Mesh>, Vec<Geometry>)>);

impl Meshes {
    /// The plain part, and then each of the surfaces.
    pub fn geometry(&mut self, gpu: &Gpu, mesh: &Rc<Mesh>) -> Result<&[Geometry], GlError> {
        let (_, parts) = match self.0.entry(Rc::as_ptr(mesh).addr()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let surfaces = mesh.surfaces.iter().map(|surface| Geometry::of_surface(gpu, surface));
                let parts = [Geometry::of_mesh(gpu, mesh)].into_iter().chain(surfaces).collect::<Result<_, _>>()?;
                place.insert((Rc::downgrade(mesh), parts))
            }
        };
        Ok(parts)
    }

    pub fn forget_dropped(&mut self) {
        self.0.retain(|_, (mesh, _)| mesh.strong_count() > 0);
    }
}
