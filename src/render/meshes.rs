//! The GPU's copies of meshes, each kept for as long as its mesh lives.

use std::rc::{Rc, Weak};

use super::gl::{Geometry, GlError, Gpu};
use super::programs::Unit;
use super::records::Rows;
use crate::math::SmallMap;
use crate::scene::draws::{matrix_rows, rgb};
use crate::scene::mesh::{Instance, Mesh};

/// The rows of one instance.
pub const INSTANCE_ROWS: usize = 5;

pub struct Uploaded {
    pub plain: Geometry,
    pub surfaces: Vec<Geometry>,
    /// Each list of instances in turn.
    pub instances: Rows,
}

/// By address. The `Weak` keeps that address from going to another mesh.
#[derive(Default)]
pub struct Meshes(SmallMap<usize, (Weak<Mesh>, Uploaded)>);

impl Meshes {
    pub fn uploaded(&mut self, gpu: &Gpu, mesh: &Rc<Mesh>) -> Result<&Uploaded, GlError> {
        let address = Rc::as_ptr(mesh).addr();
        if !self.0.contains_key(&address) {
            self.0.insert(address, (Rc::downgrade(mesh), Uploaded::new(gpu, mesh)?));
        }
        Ok(&self.0[&address].1)
    }

    pub fn forget_dropped(&mut self) {
        self.0.retain(|_, (mesh, _)| mesh.strong_count() > 0);
    }
}

impl Uploaded {
    fn new(gpu: &Gpu, mesh: &Mesh) -> Result<Self, GlError> {
        let (mut instances, all) = (Rows::default(), mesh.instances.iter().flat_map(|(_, instances)| instances));
        let mut rows: Vec<_> = all.flat_map(rows_of).map(|row| row.map(f32::to_bits)).collect();
        if !rows.is_empty() {
            instances.pad_and_upload(gpu, Unit::Instances as u32, &mut rows)?;
        }
        let surfaces = mesh.surfaces.iter().map(|surface| Geometry::of_surface(gpu, surface));
        Ok(Self { plain: Geometry::of_mesh(gpu, mesh)?, surfaces: surfaces.collect::<Result<_, _>>()?, instances })
    }
}

/// As a figure's, with its cracks and its tone after the finish. A colour that glows replaces the picture's.
fn rows_of(Instance { transform, paint }: &Instance) -> [[f32; 4]; INSTANCE_ROWS] {
    let ([x, y, z], color) = (matrix_rows(transform), rgb(paint.color));
    [color.extend((paint.material > 0).into()).into(), [1.0, 0.0, paint.joint.into(), color.x], x, y, z]
}
