//! Shows the shapes that are not posed: drops, missiles, and what actors carry.

use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3};

use super::assets::{Asset, Assets, Billboards};
use super::draws::{Draws, Finish};
use super::mesh::Mesh;
use super::moment::Moment;
use super::primitives::mesh_of;
use crate::content::Id;
use crate::content::item::ItemDef;
use crate::content::shape::{Form, ShapeDef};
use crate::math::SmallMap;

/// The colour of an item that has neither a shape nor one of its own.
const GEM_COLOR: [u8; 3] = [240, 200, 110];
/// Radians from upright at which a long thing that is made to be held leans, as a drop.
const LEAN: f32 = 1.0;

pub struct Models {
    assets: Assets,
    shapes: SmallMap<Id<ShapeDef>, Still>,
    gems: SmallMap<[u8; 3], Still>,
    pub(super) billboards: Billboards,
}

struct Still {
    mesh: Rc<Mesh>,
    sprite: Option<Rc<Asset>>,
    /// The radius of its shadow.
    shadow: f32,
}

impl Still {
    fn new(mesh: Mesh, sprite: Option<Rc<Asset>>) -> Self {
        Self { shadow: mesh.bounds.size().truncate().max_element().max(0.0) * 0.7, mesh: Rc::new(mesh), sprite }
    }

    /// Sets it on the ground. One that reaches below its origin, as what is held or worn does, is lifted clear.
    fn resting(&self) -> Affine3A {
        let bounds = self.mesh.bounds;
        if bounds.is_empty() || bounds.min.z > -1.0 {
            return Affine3A::IDENTITY;
        }
        let is_long = bounds.size().z > 1.7 * bounds.size().truncate().max_element();
        let leant = Affine3A::from_rotation_x(if is_long { LEAN } else { 0.0 });
        let bounds = bounds.transformed(&leant);
        Affine3A::from_translation(-bounds.center().with_z(bounds.min.z)) * leant
    }

    /// Gives the radius of its shadow, which is 0 if it is out of view.
    fn draw(
        &self,
        moment: Moment,
        place: Affine3A,
        finish: Finish,
        billboards: &mut Billboards,
        draws: &mut Draws,
    ) -> f32 {
        let (at, bounds) = (place.translation.into(), self.mesh.bounds);
        if let Some(flipbooks) = self.sprite.as_ref().map(|sprite| &sprite.flipbooks)
            && let Some(flipbook) = flipbooks.iter().find(|it| it.name == "idle").or(flipbooks.first())
        {
            let (frame, ahead) = (flipbook.looped_frame(moment.seconds()), place.matrix3.x_axis);
            billboards.draw(flipbook.picture(frame, &draws.camera, at, ahead.y.atan2(ahead.x)), at, finish, draws);
            return flipbook.shadow();
        } else if !bounds.is_empty() && draws.camera.shows(at, bounds.min.abs().max(bounds.max).max_element() * 1.5) {
            draws.figure(&self.mesh, &[place], finish);
            return self.shadow;
        }
        0.0
    }
}

impl Models {
    pub fn new(assets: &Assets) -> Self {
        let (shapes, gems, billboards) = Default::default();
        Self { assets: assets.clone(), shapes, gems, billboards }
    }

    /// Gives the radius of its shadow, which is 0 if it is out of view.
    pub fn draw(
        &mut self,
        moment: Moment,
        shape: Id<ShapeDef>,
        place: Affine3A,
        finish: Finish,
        draws: &mut Draws,
    ) -> f32 {
        self.draw_shape(moment, shape, place, false, finish, draws)
    }

    /// An item as it lies on the ground. Gives the radius of its shadow.
    pub fn draw_item(&mut self, moment: Moment, item: Id<ItemDef>, place: Affine3A, draws: &mut Draws) -> f32 {
        let def = &moment.world.content().items[item];
        if let Some(shape) = def.shape {
            return self.draw_shape(moment, shape, place, true, Finish::PLAIN, draws);
        }
        let color = def.color.unwrap_or(GEM_COLOR);
        let gem = self.gems.get_or_insert_with(color, || gem(color));
        gem.draw(moment, place, Finish::PLAIN, &mut self.billboards, draws)
    }

    fn draw_shape(
        &mut self,
        moment: Moment,
        shape: Id<ShapeDef>,
        place: Affine3A,
        is_drop: bool,
        finish: Finish,
        draws: &mut Draws,
    ) -> f32 {
        let (content, assets) = (self.assets.with_shapes(moment.world.content()), &self.assets);
        let still = self.shapes.get_or_insert_with(shape, || {
            let def = content.shapes[shape].clone().facing_forward();
            Still::new(
                assets.still(content, shape, &def),
                assets.shape(content, shape).filter(|_| def.sprite.is_some()),
            )
        });
        let size = content.shapes[shape].scale.unwrap_or(1.0);
        let place = place * Affine3A::from_scale(Vec3::splat(size));
        let place = if is_drop { place * still.resting() } else { place };
        size * still.draw(moment, place, finish, &mut self.billboards, draws)
    }

    pub fn draw_missiles(&mut self, moment: Moment, draws: &mut Draws) {
        let content = moment.world.content();
        for missile in &moment.world.state().missiles {
            let def = &content.missiles[missile.kind];
            let Some(shape) = def.shape else { continue };
            let at = moment.place(missile.previous, missile.position);
            let way = if def.turns { missile.velocity.as_vec3() } else { Vec3::X };
            let turn = Quat::from_rotation_z(way.y.atan2(way.x))
                * Quat::from_rotation_y(-way.z.atan2(way.truncate().length()));
            self.draw(moment, shape, Affine3A::from_rotation_translation(turn, at), Finish::PLAIN, draws);
        }
    }
}

fn gem(color: [u8; 3]) -> Still {
    let form = Form::Lathe { rings: vec![[0.0, 0.0], [170.0, 120.0], [250.0, 75.0]], sides: 5 };
    Still::new(mesh_of(form, color, 0.45, false), None)
}
