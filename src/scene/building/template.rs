//! Each look as a ready mesh, and which of its faces a neighbour hides. Both are worked out once and kept.

use std::collections::BTreeMap;
use std::ops::{Index, Range};
use std::rc::Rc;

use glam::Vec3;

use super::look;
use crate::content::Content;
use crate::content::piece::Group;
use crate::content::shape::{Form, Part};
use crate::math::IVec3;
use crate::scene::assets::Assets;
use crate::scene::mesh::{Bounds, Mesh, MeshBuilder};
use crate::sim::building::Piece;

/// Lengths closer than this are the same, in units.
const SLACK: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TemplateId(u32);

/// One flat polygon of a template's mesh.
pub struct Face {
    pub vertices: Range<usize>,
    pub indices: Range<usize>,
    bounds: Bounds,
    outward: Vec3,
}

impl Face {
    pub fn is_underside(&self) -> bool {
        self.outward.z < -0.9
    }
}

/// One look, turned, about the piece's origin.
pub struct Template {
    pub mesh: Rc<Mesh>,
    /// Those that can be seen on a piece that stands alone.
    pub faces: Vec<Face>,
    /// Its plain boxes that lie along the axes, in which other faces can be hidden.
    cores: Vec<Bounds>,
}

/// A template's neighbour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cover {
    pub template: TemplateId,
    /// Units from the covered piece's origin to its own.
    pub apart: [i32; 3],
    /// Where both have a face in one place, as walls do at the post that they share, only the neighbour's is drawn.
    pub wins_ties: bool,
}

#[derive(Default)]
pub struct Templates {
    pub assets: Assets,
    all: Vec<Template>,
    by_look: BTreeMap<([u32; 2], [u8; 4]), TemplateId>,
    hidden: BTreeMap<(TemplateId, Cover), Vec<u16>>,
    with_actors: BTreeMap<TemplateId, Rc<Mesh>>,
}

impl Templates {
    pub fn of(&mut self, content: &Content, piece: &Piece, is_cut: bool) -> TemplateId {
        let at = &piece.at;
        let look = [at.orientation().index(), at.twist, piece.open.into(), is_cut.into()];
        *self.by_look.entry(([at.kind.bits(), at.tier.bits()], look)).or_insert_with(|| {
            self.all.push(Template::new(content, &self.assets, piece, is_cut));
            TemplateId(self.all.len() as u32 - 1)
        })
    }

    /// A piece's mesh with its actor at rest on it, for where no actor is drawn: ghosts, pictures and debris.
    pub fn with_actor(&mut self, content: &Content, piece: &Piece) -> Rc<Mesh> {
        let id = self.of(content, piece, false);
        let bare = &self.all[id.0 as usize].mesh;
        let Some((shape, stand)) = look::actor(content, &piece.at) else { return bare.clone() };
        let whole = self.with_actors.entry(id).or_insert_with(|| {
            let mut builder = MeshBuilder::new();
            let figure = shape.parts.iter().map(|part| (Part { joint: None, ..part.clone() }, stand));
            for (part, transform) in look::parts(content, piece, false).into_iter().chain(figure) {
                builder.transform = transform;
                look::add_part(&mut builder, part);
            }
            let surfaces = look::model(content, &self.assets, piece, false).unwrap_or_default();
            Rc::new(Mesh { surfaces, ..builder.finish() }.finished())
        });
        whole.clone()
    }

    /// The places in a template's faces of those that a neighbour hides.
    pub fn hidden_by(&mut self, id: TemplateId, cover: Cover) -> &[u16] {
        let (template, neighbour) = (&self.all[id.0 as usize], &self.all[cover.template.0 as usize]);
        self.hidden.entry((id, cover)).or_insert_with(|| {
            let shift = -IVec3::from(cover.apart).as_vec3();
            let is_hidden = |face: &Face| {
                neighbour.holds(face, shift + face.outward) || cover.wins_ties && neighbour.holds(face, shift)
            };
            (0..=u16::MAX).zip(&template.faces).filter(|(_, face)| is_hidden(face)).map(|(index, _)| index).collect()
        })
    }
}

impl Index<TemplateId> for Templates {
    type Output = Template;

    fn index(&self, id: TemplateId) -> &Template {
        &self.all[id.0 as usize]
    }
}

impl Template {
    fn new(content: &Content, assets: &Assets, piece: &Piece, is_cut: bool) -> Self {
        let mut builder = MeshBuilder::new();
        let is_wall = matches!(content.pieces[piece.at.kind].group, Group::Walls | Group::Doors) && !piece.open;
        builder.solid = piece.at.form(content).filter(|_| is_wall).map(|form| form.bounds.into());
        let mut cores = Vec::new();
        for (part, transform) in look::parts(content, piece, is_cut) {
            if let Form::Box { size, top: None } = part.form
                && (part.turn, part.scale) == ([0.0; 3], None)
                && transform.matrix3.abs().to_cols_array().iter().all(|&entry| entry == 0.0 || entry == 1.0)
            {
                cores.push(Bounds::around(part.at.into(), Vec3::from(size) / 2.0).transformed(&transform));
            }
            builder.transform = transform;
            look::add_part(&mut builder, part);
        }
        let mut surfaces = look::model(content, assets, piece, is_cut).unwrap_or_default();
        for vertex in surfaces.iter_mut().flat_map(|surface| &mut surface.vertices) {
            vertex.plain.reach = builder.reach_from(vertex.plain.position.into());
        }
        let mut template =
            Self { mesh: Rc::new(Mesh { surfaces, ..builder.finish() }.finished()), faces: Vec::new(), cores };
        let can_be_seen = |face: &Face| !template.holds(face, face.outward);
        template.faces = faces(&template.mesh).filter(can_be_seen).collect();
        template
    }

    /// Whether a face, once shifted, lies in one of its cores.
    fn holds(&self, face: &Face, shift: Vec3) -> bool {
        let (min, max) = (face.bounds.min + shift + SLACK, face.bounds.max + shift - SLACK);
        self.cores.iter().any(|core| core.min.cmple(min).all() && max.cmple(core.max).all())
    }
}

/// The builder makes each polygon a fan round its first vertex.
fn faces(mesh: &Mesh) -> impl Iterator<Item = Face> {
    let mut next = 0;
    mesh.indices.as_chunks::<3>().0.chunk_by(|a, b| a[0] == b[0]).map(move |fan| {
        let first = fan[0][0] as usize;
        // A smooth part's polygons share vertices with those before them.
        let corners = fan.as_flattened().iter().map(|&index| index as usize);
        let vertices = corners.clone().fold(first, usize::min)..corners.clone().fold(first, usize::max) + 1;
        let indices = next..next + 3 * fan.len();
        next = indices.end;
        let bounds = Bounds::of(corners.map(|index| mesh.vertices[index].position.into()));
        Face { vertices, indices, bounds, outward: Vec3::from(mesh.vertices[first].normal.map(f32::from)) / 127.0 }
    })
}
