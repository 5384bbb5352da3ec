//! Pictures that are shown in turn, and the upright quads that show them among solids.

use std::f32::consts::TAU;
use std::rc::Rc;

use glam::{Affine3A, Vec2, Vec3, Vec3A};

use crate::math::SmallMap;
use crate::scene::camera::{ART_PIXEL, Axes, Camera, Rect};
use crate::scene::draws::{Draws, Finish};
use crate::scene::mesh::{ImageId, Material, Mesh, Surface, TexturedVertex};

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub image: ImageId,
    /// As shares of the image. If it runs backward, the picture is flipped.
    pub place: Rect,
    /// In pixels of art from the point that it stands on, with y down.
    pub extent: Rect,
}

#[derive(Debug)]
pub struct Flipbook {
    pub name: String,
    /// The second at which each frame ends. There is at least one.
    pub ends: Vec<f32>,
    /// Each direction's frames in turn. Directions go clockwise from straight down the screen.
    pub pictures: Vec<Picture>,
}

impl Flipbook {
    pub fn seconds(&self) -> f32 {
        self.ends[self.ends.len() - 1]
    }

    /// The radius of a shadow that suits it.
    pub fn shadow(&self) -> f32 {
        let widths = self.pictures.iter().map(|picture| picture.extent.max.x - picture.extent.min.x);
        widths.sum::<f32>() / self.pictures.len() as f32 * 0.4 * ART_PIXEL
    }

    /// Past the end, the last.
    pub fn frame_at(&self, seconds: f32) -> usize {
        // A frame that starts on a tick must not be missed by rounding.
        self.ends.partition_point(|&end| end <= seconds + 1e-4).min(self.ends.len() - 1)
    }

    pub fn looped_frame(&self, seconds: f64) -> usize {
        self.frame_at((seconds + 2e-5).rem_euclid(self.seconds().into()) as f32)
    }

    /// For something at a point that faces so many radians from +x toward +y.
    pub fn picture(&self, frame: usize, camera: &Camera, at: Vec3, facing: f32) -> &Picture {
        let directions = self.pictures.len() / self.ends.len();
        let to_eye = if camera.perspective.is_some() { camera.eye() - at } else { camera.axes().back };
        let turns = (facing - to_eye.y.atan2(to_eye.x)) / TAU;
        // Half way between two, as the world's axes are for art in four directions, it takes the side view.
        let sideways = 0.002 * (2.0 * turns * TAU).sin();
        let direction = ((turns + sideways) * directions as f32).round().rem_euclid(directions as f32) as usize;
        &self.pictures[direction * self.ends.len() + frame]
    }
}

/// A quad for each image, of which every picture on that image is a copy.
#[derive(Default)]
pub struct Billboards(SmallMap<ImageId, Rc<Mesh>>);

impl Billboards {
    pub fn draw(&mut self, picture: &Picture, feet: Vec3, finish: Finish, draws: &mut Draws) {
        let (camera, Rect { min, max }) = (draws.camera, picture.extent);
        if min.cmpge(max).any() || !camera.shows(feet, 1.5 * ART_PIXEL * min.abs().max(max).max_element()) {
            return;
        }
        let Axes { right, up, back } = camera.axes();
        // It stands upright until the view is so steep that it would be lost, and is stretched to look its true height.
        let rise = (up + back * (back.z / up.z.max(0.01)).clamp(-1.0, 1.0)) * ART_PIXEL;
        // What reaches below the feet would be in the ground, so all of it comes toward the eye.
        let mut at = feet + back * (max.y.max(0.0) * rise.z / back.z.max(0.4));
        if camera.perspective.is_none() {
            let off = ((camera.pixel_of(feet) + 0.5).floor() - camera.pixel_of(at)) / camera.scale();
            at += right * ART_PIXEL * off.x - rise * off.y;
        }
        let (across, size) = (right * ART_PIXEL, max - min);
        let corner = at + across * min.x - rise * max.y;
        let quad = Affine3A::from_cols((across * size.x).into(), back.into(), (rise * size.y).into(), corner.into());
        // The first row of a second matrix carries its place in the image.
        let (from, span) = (picture.place.min, picture.place.max - picture.place.min);
        let [a, b, c, d] = [from.x, from.y, span.x, span.y].map(Vec3A::splat);
        let mesh = self.0.get_or_insert_with(picture.image, || quad_of(picture.image));
        draws.figure(mesh, &[quad, Affine3A::from_cols(a, b, c, d)], finish);
    }
}

/// What is opaque hides as a solid does, and the rest is blended over it.
fn quad_of(image: ImageId) -> Rc<Mesh> {
    let mut mesh = Mesh::default();
    for (cutoff, is_blended) in [(0.98, false), (0.004, true)] {
        let material = Material {
            color: image,
            cutoff,
            is_blended,
            is_double_sided: true,
            is_billboard: true,
            ..Material::default()
        };
        let corner = |place: Vec2| TexturedVertex::white(Vec3::new(place.x, 0.0, 1.0 - place.y), Vec3::Y, place);
        Surface::among(&mut mesh.surfaces, material).add_quad([Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(corner));
    }
    Rc::new(mesh.finished())
}
