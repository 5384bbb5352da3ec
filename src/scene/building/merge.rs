//! Merges the pieces of a region into one mesh, leaving out the faces that their neighbours hide.

use glam::{Affine3A, Vec3};

use super::Viewpoint;
use super::arrivals::Arrivals;
use super::cutaway::Cutaway;
use super::look::turn_of;
use super::template::{Cover, Face, Templates};
use crate::content::Content;
use crate::content::piece::Group;
use crate::math::{Aabb, IVec3, scale};
use crate::scene::mesh::{Instance, Mesh, Paint, Vertex};
use crate::sim::building::{Building, Piece, Placement};

/// Pieces whose bounds are nearer than this are neighbours, in units.
pub const TOUCHING: i32 = 16;
/// A piece cracks and darkens in this many steps as it loses life. The first comes with any damage at all.
const WEAR_STEPS: i32 = 4;
/// A stability colour shows even in the dark: this is its glow, out of 15.
const STABILITY_GLOW: u8 = 8;

/// From orange at 0, through yellow, to blue at 100. It does not rest on telling red from green.
pub fn stability_color(stability: u8) -> [u8; 3] {
    const STOPS: [[u8; 3]; 6] =
        [[170, 40, 10], [235, 95, 20], [250, 180, 50], [240, 235, 170], [130, 200, 235], [50, 115, 225]];
    let (step, rest) = (usize::from(stability.min(100) / 20), f32::from(stability % 20) / 20.0);
    let [from, to] = [step, (step + 1).min(5)].map(|stop| Vec3::from(STOPS[stop].map(f32::from)));
    from.lerp(to, rest).to_array().map(|channel| channel as u8)
}

/// How many steps a piece has worn.
pub fn wear(content: &Content, piece: &Piece) -> i32 {
    scale(piece.damage.0, WEAR_STEPS, piece.at.tier_def(content).life.0) + i32::from(piece.damage.0 > 0)
}

/// Higher storeys can be hidden, so they cover nothing below. Furniture is too small to be worth asking.
pub fn may_cover(content: &Content, cover: &Piece, covered: &Piece) -> bool {
    let is_structure = |piece: &Piece| !content.pieces[piece.at.kind].is_furniture();
    cover.id != covered.id && cover.at.cell.z <= covered.at.cell.z && is_structure(cover) && is_structure(covered)
}

pub struct Merger<'a> {
    pub content: &'a Content,
    pub building: &'a Building,
    pub cutaway: &'a Cutaway,
    pub viewpoint: Viewpoint,
}

impl Merger<'_> {
    /// Leaves out those that are still arriving.
    pub fn mesh(&self, templates: &mut Templates, cells: Aabb, arrivals: &Arrivals) -> Mesh {
        let (mut mesh, mut undersides, mut is_hidden) = (Mesh::default(), Vec::new(), Vec::new());
        for piece in self.building.pieces_anchored_in(cells) {
            if arrivals.holds(piece.id) {
                continue;
            }
            let id = templates.of(self.content, &piece, self.cutaway.cuts(piece.id));
            let origin = piece.at.origin(self.content);
            is_hidden.clear();
            is_hidden.resize(templates[id].faces.len(), false);
            let around = piece.at.bounds(self.content).grown(IVec3::splat(TOUCHING));
            self.building.pieces_near(self.content, around, &mut |other, _| {
                if may_cover(self.content, &other, &piece) && !arrivals.holds(other.id) {
                    let cover = Cover {
                        template: templates.of(self.content, &other, self.cutaway.cuts(other.id)),
                        apart: (other.at.origin(self.content) - origin).into(),
                        wins_ties: (other.at.cell.z, other.id) < (piece.at.cell.z, piece.id),
                    };
                    templates.hidden_by(id, cover).iter().for_each(|&face| is_hidden[usize::from(face)] = true);
                }
            });
            let (template, first) = (&templates[id], mesh.vertices.len());
            for (face, _) in template.faces.iter().zip(&is_hidden).filter(|(_, is_hidden)| !**is_hidden) {
                let indices = if face.is_underside() { &mut undersides } else { &mut mesh.indices };
                add_face(&mut mesh.vertices, indices, &template.mesh, face, origin.as_vec3());
            }
            self.repaint(&piece, &mut mesh.vertices[first..]);
            if !template.mesh.surfaces.is_empty() {
                self.add_model(&mut mesh, templates, &piece, self.cutaway.cuts(piece.id));
            }
        }
        mesh.undersides = undersides.len();
        mesh.indices.append(&mut undersides);
        mesh.finished()
    }

    /// The pieces that are cut down, whole, so that the room which they close stays in their shadow.
    pub fn cut_pieces(&self, templates: &mut Templates) -> Mesh {
        let mut mesh = Mesh::default();
        for piece in self.cutaway.pieces().filter_map(|id| self.building.piece(id)) {
            let (id, origin) = (templates.of(self.content, &piece, false), piece.at.origin(self.content).as_vec3());
            for face in &templates[id].faces {
                add_face(&mut mesh.vertices, &mut mesh.indices, &templates[id].mesh, face, origin);
            }
            self.add_model(&mut mesh, templates, &piece, false);
        }
        mesh.finished()
    }

    /// The pieces of one look share a draw call, however they are turned.
    fn add_model(&self, mesh: &mut Mesh, templates: &mut Templates, piece: &Piece, is_cut: bool) {
        let unturned = Piece { at: Placement { yaw: 0, twist: 0, ..piece.at }, ..*piece };
        let id = templates.of(self.content, &unturned, is_cut);
        let origin = Affine3A::from_translation(piece.at.origin(self.content).as_vec3());
        let mut instance = Instance::at(origin * turn_of(&Placement { mirror: false, ..piece.at }));
        self.repaint(piece, std::slice::from_mut(&mut instance.paint));
        mesh.add_instance(&templates[id].mesh, instance);
    }

    fn repaint(&self, piece: &Piece, vertices: &mut [Vertex]) {
        let (wear, is_roof) = (wear(self.content, piece), self.content.pieces[piece.at.kind].group == Group::Roofs);
        let cracks = if self.viewpoint.shows_stability { 0 } else { wear as i8 };
        vertices.iter_mut().for_each(|vertex| vertex.joint = if is_roof { 1 + cracks } else { -cracks });
        if self.viewpoint.shows_stability {
            let color = stability_color(piece.stability);
            vertices.iter_mut().for_each(|vertex| (vertex.color, vertex.material) = (color, STABILITY_GLOW << 4));
        } else if wear > 0 {
            let left = (WEAR_STEPS - wear) as u8;
            for vertex in vertices {
                if self.viewpoint.shows_damage {
                    (vertex.color, vertex.material) = (stability_color(left * 15), STABILITY_GLOW << 4);
                } else {
                    vertex.color =
                        Paint { color: vertex.color, ..Paint::default() }.shaded(1.0 - 0.11 * wear as f32).color;
                }
            }
        }
    }
}

fn add_face(vertices: &mut Vec<Vertex>, indices: &mut Vec<u32>, from: &Mesh, face: &Face, origin: Vec3) {
    let first = vertices.len() as u32;
    indices.extend(from.indices[face.indices.clone()].iter().map(|index| index - face.vertices.start as u32 + first));
    let moved = |vertex: &Vertex| Vertex { position: (Vec3::from(vertex.position) + origin).into(), ..*vertex };
    vertices.extend(from.vertices[face.vertices.clone()].iter().map(moved));
}
