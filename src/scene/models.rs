//! Shows the shapes that are not posed: drops, missiles, and what actors carry.

use std::collections::BTreeMap;
use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use glam::{Affine3A, Quat, Vec3};

use super::assets::{Asset, Assets, Billboards};
use super::draws::{Draws, Finish, Shadow};
use super::mesh::{Mesh, MeshBuilder};
use crate::content::item::Rarity;
use crate::sim::ActorId;

use super::moment::Moment;
use crate::content::Id;
use crate::content::shape::{Form, Part, Pattern, ShapeDef};

/// The colour of an item that has neither a shape nor one of its own.
const GEM_COLOR: [u8; 3] = [240, 200, 110];
/// A new drop hops this high, for this many ticks.
const HOP: f32 = 420.0;
const HOP_TICKS: f32 = 9.0;
/// Then it hovers and turns, so that it is told from the litter.
const HOVER: f32 = 70.0;
const BOB: f32 = 30.0;
const TURN_TICKS: f64 = 110.0;

pub struct Models {
    assets: Assets,
    shapes: BTreeMap<Id<ShapeDef>, Still>,
    gems: BTreeMap<[u8; 3], Still>,
    beam: Option<Rc<Mesh>>,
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
        Self { assets: assets.clone(), shapes, gems, beam: None, billboards }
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
        let (content, assets) = (moment.world.content(), &self.assets);
        let still = self.shapes.entry(shape).or_insert_with(|| {
            let def = content.shapes[shape].clone().facing_forward();
            Still::new(
                assets.still(content, shape, &def),
                assets.shape(content, shape).filter(|_| def.sprite.is_some()),
            )
        });
        still.draw(moment, place, finish, &mut self.billboards, draws)
    }

    /// Leaves out those at or above `hidden_from`, and those that are for another than the hero.
    pub fn draw_drops(&mut self, moment: Moment, hero: Option<ActorId>, hidden_from: f32, draws: &mut Draws) {
        let content = moment.world.content();
        for drop in &moment.world.state().goods.drops {
            let (def, floor) = (&content.items[drop.stack.item], drop.position.as_vec3());
            if floor.z >= hidden_from || drop.owner.zip(hero).is_some_and(|(owner, hero)| owner != hero) {
                continue;
            }
            if let Some((color, height)) =
                beam_of(drop.stack.rarity(content)).filter(|_| draws.camera.shows(floor, 3000.0))
            {
                let risen = (moment.since(drop.fell_at) / HOP_TICKS).clamp(0.05, 1.0);
                let place =
                    Affine3A::from_translation(floor) * Affine3A::from_scale(Vec3::new(1.0, 1.0, height * risen));
                draws.figure(
                    self.beam.get_or_insert_with(beam),
                    &[place],
                    Finish::tinted(color, 1.0).with_opacity(0.45),
                );
            }
            let turn = (moment.time() / TURN_TICKS + f64::from(drop.id) * 0.38).fract() as f32 * TAU;
            let hop = HOP * (PI * (moment.since(drop.fell_at) / HOP_TICKS).min(1.0)).sin();
            let at = floor + Vec3::Z * (hop + HOVER + BOB * (2.0 * turn).sin());
            let place = Affine3A::from_rotation_translation(Quat::from_rotation_z(turn), at);
            let radius = match def.shape {
                Some(shape) => self.draw(moment, shape, place, Finish::PLAIN, draws),
                None => {
                    let gem = self.gems.entry(def.color.unwrap_or(GEM_COLOR)).or_insert_with_key(|&color| gem(color));
                    gem.draw(moment, place, Finish::PLAIN, &mut self.billboards, draws)
                }
            };
            if draws.ground.is_some() && radius > 0.0 {
                draws.shadows.push(Shadow { at: floor, radius, darkness: 0.45 });
            }
        }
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

/// The colour of the shaft of light over a find, and its height in cells.
fn beam_of(rarity: Rarity) -> Option<([u8; 3], f32)> {
    match rarity {
        Rarity::Common => None,
        Rarity::Magic => Some(([110, 150, 255], 0.8)),
        Rarity::Rare => Some(([255, 226, 90], 1.5)),
        Rarity::Unique => Some(([255, 140, 50], 2.4)),
    }
}

fn beam() -> Rc<Mesh> {
    Rc::new(lathe(vec![[0.0, 150.0], [90.0, 50.0], [1280.0, 0.0]], 8, [255; 3], 1.0))
}

fn gem(color: [u8; 3]) -> Still {
    Still::new(lathe(vec![[0.0, 0.0], [170.0, 120.0], [250.0, 75.0]], 5, color, 0.45), None)
}

fn lathe(rings: Vec<[f32; 2]>, sides: u8, color: [u8; 3], glow: f32) -> Mesh {
    let (form, (at, turn, scale, joint, smooth, mirror)) = (Form::Lathe { rings, sides }, Default::default());
    let parts = vec![Part { form, at, turn, scale, color, glow, pattern: Pattern::Plain, smooth, joint, mirror }];
    let mut builder = MeshBuilder::new();
    builder.shape(&ShapeDef { parts, ..ShapeDef::default() });
    builder.finish()
}
