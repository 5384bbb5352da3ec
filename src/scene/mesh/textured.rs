//! Triangles that a maker's pictures colour.

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec2, Vec3};

use super::Vertex;

/// The host's number for a picture and the way that it is sampled. 0 is plain white.
pub type ImageId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct TexturedVertex {
    /// Its colour multiplies the picture's.
    pub plain: Vertex,
    /// In the colour's picture, and then in the emission's.
    pub places: [f32; 4],
    /// Which of a figure's matrices move it, and by what shares of 255.
    pub joints: [u16; 4],
    pub weights: [u8; 4],
    pub alpha: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Material {
    pub color: ImageId,
    pub emissive: ImageId,
    /// Linear light, which the emissive picture multiplies.
    pub emission: Vec3,
    /// Nothing is drawn where alpha is below this.
    pub cutoff: f32,
    pub is_blended: bool,
    pub is_double_sided: bool,
    pub is_unlit: bool,
    /// Each copy says which part of the picture it shows.
    pub is_billboard: bool,
}

/// One draw call of a mesh.
#[derive(Clone, Debug, Default)]
pub struct Surface {
    pub material: Material,
    pub vertices: Vec<TexturedVertex>,
    pub indices: Vec<u32>,
}

/// One more showing of another mesh's surfaces, which costs no vertices.
#[derive(Clone, Copy, Debug)]
pub struct Instance {
    /// It must not mirror.
    pub transform: Affine3A,
    /// Its colour, glow and cracks stand for those of every vertex.
    pub paint: Vertex,
}

impl Instance {
    pub fn at(transform: Affine3A) -> Self {
        Self { transform, paint: Vertex { color: [255; 3], ..Zeroable::zeroed() } }
    }
}

impl TexturedVertex {
    pub fn white(position: Vec3, normal: Vec3, place: Vec2) -> Self {
        let plain = Vertex { color: [255; 3], ..Zeroable::zeroed() }.moved(position, normal);
        Self { plain, places: [place.x, place.y, 0.0, 0.0], joints: [0; 4], weights: [255, 0, 0, 0], alpha: 1.0 }
    }
}

impl Surface {
    /// The one of this material among some, which is added if it is not there.
    pub fn among(surfaces: &mut Vec<Self>, material: Material) -> &mut Self {
        let index = surfaces.iter().position(|surface| surface.material == material).unwrap_or(surfaces.len());
        if index == surfaces.len() {
            surfaces.push(Self { material, ..Self::default() });
        }
        &mut surfaces[index]
    }

    /// The corners go across and then down, or the other way, whichever makes it face as the first one's normal does.
    pub fn add_quad(&mut self, corners: [TexturedVertex; 4]) {
        let ([a, b, c, _], first) = (corners.map(|it| Vec3::from(it.plain.position)), self.vertices.len() as u32);
        let is_outward = (b - a).cross(c - a).dot(corners[0].plain.outward()) > 0.0;
        self.indices.extend(if is_outward { [0, 1, 2, 2, 1, 3] } else { [0, 2, 1, 1, 2, 3] }.map(|it| first + it));
        self.vertices.extend(corners);
    }
}
