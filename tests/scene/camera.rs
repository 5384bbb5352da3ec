//! The projection and the clock.

use glam::{UVec2, Vec2, Vec3};
use runemason::scene::camera::{Camera, Rect};
use runemason::scene::clock::Clock;
use runemason::scene::mesh::Bounds;

use super::{Dice, assert_near};

fn camera(turn: u8) -> Camera {
    let (center, size) = (Vec3::new(900.0, -400.0, 160.0), UVec2::new(641, 360));
    Camera { center, zoom: 0.75, turn, size, pixel_ratio: 2.0, perspective: None }
}

#[test]
fn a_cell_is_160_by_80_pixels_and_98_high() {
    let camera = Camera { size: UVec2::new(200, 100), ..Camera::default() };
    let pixels = Vec3::AXES.map(|axis| camera.pixel_of(axis * 1280.0) - Vec2::new(100.0, 50.0));
    assert_eq!(pixels, [Vec2::new(80.0, 40.0), Vec2::new(-80.0, 40.0), Vec2::new(0.0, -98.0)]);
}

#[test]
fn each_turn_takes_the_picture_a_quarter_clockwise() {
    let spans = [0, 1, 2, 3].map(|turn| camera(turn).span_of(Vec3::X * 1280.0).to_array());
    assert_eq!(spans, [[80.0, 40.0], [-80.0, 40.0], [-80.0, -40.0], [80.0, -40.0]]);
}

#[test]
fn a_pixel_leads_back_to_its_point() {
    for turn in 0..4 {
        let point = Vec3::new(-3000.0, 1234.0, 2560.0);
        assert_near(camera(turn).point_at(camera(turn).pixel_of(point), point.z), point.into());
    }
}

#[test]
fn a_box_covers_just_the_pixels_of_its_corners() {
    let bounds = Bounds { min: Vec3::new(-512.0, 256.0, 0.0), max: Vec3::new(2048.0, 512.0, 1280.0) };
    for camera in (0..4).map(camera) {
        let corner = |bits: u8| Vec3::select([1, 2, 4].map(|bit| bits & bit != 0).into(), bounds.max, bounds.min);
        let pixels = (0..8).map(|bits| Rect::around(camera.pixel_of(corner(bits)), Vec2::ZERO));
        let (wanted, found) = (pixels.fold(Rect::EMPTY, Rect::union), camera.rect_of(bounds));
        assert!(wanted.min.distance(found.min) + wanted.max.distance(found.max) < 0.01, "{found:?}");
    }
}

#[test]
fn the_matrix_that_draws_agrees_with_the_pixel_of_a_point_and_puts_the_nearer_in_front() {
    let mut dice = Dice::new(1);
    for round in 0..200_u8 {
        let camera = Camera { perspective: (round % 2 == 0).then(|| dice.orbit().into()), ..camera(round / 2 % 4) };
        let drawn = |point: Vec3| {
            let [x, y, z, w] = camera.view_projection().map(|row| row.dot((point - camera.center).extend(1.0)));
            Vec3::new(x, y, z) / w
        };
        let point = camera.center + dice.within(500.0) - camera.axes().back * 2000.0;
        assert!(drawn(point).truncate().distance(camera.pixel_of(point)) < 0.05, "{camera:?}");
        let (near, far) = (drawn(point).z, drawn(point - camera.axes().back * 300.0).z);
        assert!(-1.0 < near && near < far && far < 1.0, "{camera:?}");
    }
}

#[test]
fn in_perspective_no_box_with_a_point_on_the_canvas_is_culled_and_most_others_are() {
    let (mut dice, mut shown, mut kept) = (Dice::new(2), 0, 0);
    for _ in 0..2000 {
        let camera = Camera { perspective: Some(dice.orbit().into()), ..camera(0) };
        let (middle, half) = (camera.center + dice.within(30_000.0), dice.within(1000.0).abs());
        let is_shown = (0..20).any(|_| {
            let pixel = camera.pixel_of(middle + dice.within(1.0) * half);
            pixel.cmpgt(Vec2::ZERO).all() && pixel.cmplt(camera.size.as_vec2()).all()
        });
        let is_kept = camera.sees(Bounds::around(middle, half));
        assert!(is_kept || !is_shown, "{middle} from {camera:?}");
        (shown, kept) = (shown + u32::from(is_shown), kept + u32::from(is_kept));
    }
    assert!(shown > 200 && kept < shown * 5 / 4, "{kept} were kept for {shown}");
}

#[test]
fn the_clock_keeps_the_remainder_and_drops_long_gaps() {
    let mut clock = Clock::default();
    assert_eq!(clock.between(), 1.0);
    let frames = [500.0, 530.0, 590.0, 580.0, 600_580.0].map(|now| (clock.advance(now), clock.between()));
    assert_eq!(frames, [(1, 0.0), (0, 0.75), (2, 0.25), (0, 0.25), (5, 0.25)]);
}
