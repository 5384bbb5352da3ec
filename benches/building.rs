//! Measures a lot of 40 x 40 cells and 25,600 pieces against its targets, and fails if one is missed.

#[path = "../tests/support/mod.rs"]
mod support;

use std::alloc::System;
use std::hint::black_box;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Instant;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};
use runemason::content::{Content, Id};
use runemason::games::World;
use runemason::math::{Aabb, CELL, IVec3};
use runemason::scene::building::{BuildingScene, Viewpoint};
use runemason::scene::draws::Draws;
use runemason::sim::build_commands::{BuildCommand, Place};
use runemason::sim::building::PieceId;
use runemason::sim::{Command, OverlayTiming};
use runemason::sync::storage::save::save;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

const SIDE: i32 = 40;
/// 12 x 12 holds an eleventh of the pieces.
const SMALL_SIDE: i32 = 12;

/// Prints each figure beside its target.
#[derive(Default)]
struct Report {
    missed: bool,
}

impl Report {
    fn at_most(&mut self, name: &str, found: f64, target: f64, detail: &str) {
        self.row(name, found, &format!("at most {target}"), found <= target, detail);
    }

    fn at_least(&mut self, name: &str, found: f64, target: f64, detail: &str) {
        self.row(name, found, &format!("at least {target}"), found >= target, detail);
    }

    fn row(&mut self, name: &str, found: f64, target: &str, is_met: bool, detail: &str) {
        println!("{name:<52}{found:>9.2}  {target:<13} {:<7}{detail}", if is_met { "met" } else { "MISSED" });
        self.missed |= !is_met;
    }
}

fn main() -> ExitCode {
    let content = Rc::new(support::content(&[]));
    let mut report = Report::default();
    let before = live_bytes();
    let large = built(&content, lot(SIDE));
    let count = large.site().building().len() as f64;
    report.at_most(
        "Simulation memory, bytes a piece",
        (live_bytes() - before) / count,
        64.0,
        &format!("{count} pieces"),
    );
    edits(&mut report, &large, &built(&content, lot(SMALL_SIDE)));
    collapse(&mut report, &content);
    range_queries(&mut report, &large);
    saves(&mut report, &large);
    meshes(&mut report, large);
    #[cfg(feature = "bake")]
    voxeliser(&mut report);
    if report.missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn live_bytes() -> f64 {
    ALLOCATOR.stats().bytes_allocated as f64 - ALLOCATOR.stats().bytes_deallocated as f64
}

/// The median microseconds of each job. They take turns, so that a busy machine slows all alike.
fn medians<const N: usize>(rounds: usize, mut jobs: [&mut dyn FnMut(usize); N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for round in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job(round);
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| times.select_nth_unstable(rounds / 2).1.as_secs_f64() * 1e6)
}

fn place(kind: &str, cell: IVec3, yaw: u8) -> Place {
    let (kind, cell) = (Id::of(kind), cell.into());
    Place { kind, cell, yaw, mirror: false, tier: None, offset: None, twist: 0, actor: None, team: None }
}

/// Foundations, then five storeys of walls on both axes under ceilings. It is off the chunks' grid, as lots are.
fn lot(side: i32) -> Vec<Place> {
    let ground = || Aabb::new(IVec3::new(-3, -3, 0), IVec3::new(side - 3, side - 3, 1)).points();
    let layers = (1..=5).flat_map(|z| [("wall", z, 0), ("wall", z, 3), ("ceiling", z + 1, 0)]);
    let layers = [("foundation", 0, 0)].into_iter().chain(layers);
    layers.flat_map(|(kind, z, yaw)| ground().map(move |cell| place(kind, cell.with_z(z), yaw))).collect()
}

fn run(world: &mut World, command: BuildCommand) {
    world.send(Command::Build(command)).expect("the queue is empty");
    world.step(&mut Vec::new());
}

fn built(content: &Rc<Content>, pieces: Vec<Place>) -> World {
    let (mut world, count) = (World::new(content.clone(), Id::of("flat"), 0, OverlayTiming::default()), pieces.len());
    run(&mut world, BuildCommand::PlaceAll { pieces, actor: None, team: None });
    assert_eq!(world.site().building().len(), count);
    world
}

/// Removes and places again a wall or ceiling from the middle of the lot, hashing after each.
///
/// With `keep`, a copy of the world is alive meanwhile, as under prediction, so that every write must copy.
fn edit(world: &mut World, round: usize, keep: bool) {
    let cell = IVec3::new(round as i32 % 6, round as i32 / 6 % 6, 2 + round as i32 / 36 % 4);
    let pieces = world.site().building().pieces_anchored_in(Aabb::spanning(cell, cell));
    let piece = pieces[round / 144 % pieces.len()];
    let again = Place { kind: piece.at.kind, ..place("", cell, piece.at.yaw) };
    for command in [BuildCommand::Remove { piece: piece.id, actor: None }, BuildCommand::Place(again)] {
        let copy = keep.then(|| world.clone());
        run(world, command);
        black_box((world.hash(), copy));
    }
}

fn edits(report: &mut Report, large: &World, small: &World) {
    for (keep, name) in
        [(false, "Place, remove and hash, against an eleventh"), (true, "The same, with the world copied each tick")]
    {
        let (mut large, mut small, count) = (large.clone(), small.clone(), large.site().building().len());
        let [slow, quick] =
            medians(4000, [&mut |round| edit(&mut large, round, keep), &mut |round| edit(&mut small, round, keep)]);
        assert_eq!(large.site().building().len(), count);
        report.at_most(name, slow / quick, 1.5, &format!("{slow:.1} and {quick:.1} us"));
    }
    let (mut world, mut whole) = (large.clone(), large.site().building().clone());
    let [pair] = medians(4000, [&mut |round| edit(&mut world, round, false)]);
    let [all] = medians(15, [&mut |_| whole.recompute_stability(large.content(), large.terrain())]);
    let detail = format!("{:.1} us and {:.1} ms", pair / 2.0, all / 1e3);
    report.at_least("An edit, times faster than recomputing stability", all / (pair / 2.0), 500.0, &detail);
}

fn collapse(report: &mut Report, content: &Rc<Content>) {
    let mut pieces = vec![place("foundation", IVec3::ZERO, 0)];
    let floors = Aabb::new(IVec3::new(-3, -3, 2), IVec3::new(4, 4, 134))
        .points()
        .filter(|cell| cell.x.abs() + cell.y.abs() <= 3);
    pieces.extend((1..134).map(|z| place("pillar", IVec3::Z * z, 0)));
    pieces.extend(floors.flat_map(|cell| [place("ceiling", cell, 0), place("wall", cell, 0), place("wall", cell, 3)]));
    let tower = built(content, pieces);
    let [time] = medians(
        15,
        [&mut |_| {
            let mut world = tower.clone();
            run(&mut world, BuildCommand::Remove { piece: PieceId(1), actor: None });
            assert!(world.site().building().is_empty());
        }],
    );
    report.at_most(
        "Cutting the only support, ms",
        time / 1e3,
        10.0,
        &format!("{} pieces", tower.site().building().len()),
    );
}

fn range_queries(report: &mut Report, world: &World) {
    let (content, building) = (world.content(), world.site().building());
    let corners = |bounds: Aabb| (bounds.min.as_i64vec3().to_array(), bounds.max.as_i64vec3().to_array());
    let boxes = building.pieces().map(|piece| {
        let (min, max) = corners(piece.at.bounds(content));
        GeomWithData::new(Rectangle::from_corners(min, max), piece.id)
    });
    let tree = RTree::bulk_load(boxes.collect());
    let mut dice = Pcg32::new(1, 1);
    let mut roll = |cells: i32| (dice.next_u32() % (cells * CELL) as u32) as i32;
    let centres: Vec<_> = (0..200).map(|_| IVec3::new(roll(SIDE) - 3 * CELL, roll(SIDE) - 3 * CELL, roll(6))).collect();
    for cells in [1, 2, 4, 8] {
        let radius = cells * CELL;
        let ours = |centre: IVec3| building.pieces_in_range(content, centre, radius);
        let unsorted = |centre: IVec3| -> Vec<_> {
            let found = tree.locate_within_distance(centre.as_i64vec3().to_array(), i64::from(radius).pow(2));
            found.map(|entry| entry.data).collect()
        };
        let theirs = |centre: IVec3| {
            let mut ids = unsorted(centre);
            ids.sort_unstable();
            ids
        };
        assert!(centres.iter().all(|&centre| ours(centre) == theirs(centre)));
        let all =
            |query: &dyn Fn(IVec3) -> Vec<PieceId>| centres.iter().for_each(|&centre| drop(black_box(query(centre))));
        let [quick, slow, bare] = medians(41, [&mut |_| all(&ours), &mut |_| all(&theirs), &mut |_| all(&unsorted)])
            .map(|time| time / centres.len() as f64);
        let name = format!("Range query of radius {cells}, times faster than rstar");
        report.at_least(&name, slow / quick, 2.0, &format!("{quick:.2} and {slow:.2} us; rstar unsorted {bare:.2}"));
    }
}

fn saves(report: &mut Report, ordered: &World) {
    let mut pieces = lot(SIDE);
    let mut dice = Pcg32::new(2, 2);
    pieces.sort_by_cached_key(|_| dice.next_u32());
    for (name, world, target) in [
        ("Saved bytes a piece", ordered, 2.0),
        ("The same, built in random order", &built(ordered.content(), pieces), 6.0),
    ] {
        let bytes = save(world).len() as f64;
        report.at_most(name, bytes / world.site().building().len() as f64, target, &format!("{bytes} bytes"));
    }
}

fn meshes(report: &mut Report, mut world: World) {
    let mut scene = BuildingScene::default();
    let mut frame = |world: &World| {
        let (mut draws, before, start) = (Draws::default(), scene.rebuilt(), Instant::now());
        scene.draw(world.content(), world.terrain(), world.site().building(), Viewpoint::default(), 0.0, &mut draws);
        (draws, scene.rebuilt() - before, start.elapsed())
    };
    let (draws, _, time) = frame(&world);
    let triangles: usize = draws.meshes.iter().map(|draw| draw.mesh.indices.len() / 3).sum();
    report.at_most(
        "Draw calls",
        draws.meshes.len() as f64,
        200.0,
        &format!("{triangles} triangles, meshed in {time:.0?}"),
    );
    let piece =
        world.site().building().pieces_anchored_in(Aabb::spanning(IVec3::new(8, 8, 3), IVec3::new(8, 8, 3)))[1].id;
    run(&mut world, BuildCommand::Remove { piece, actor: None });
    let (_, rebuilt, time) = frame(&world);
    report.at_most(
        "Meshes rebuilt by an edit: its storey and the next",
        rebuilt.into(),
        2.0,
        &format!("in {time:.1?}"),
    );
}

/// A ball of 50,000 triangles and more, open at the top, as large as a table.
#[cfg(feature = "bake")]
fn voxeliser(report: &mut Report) {
    let point = |at: IVec3| {
        let (around, up) = (at.x as f32 / 160.0 * std::f32::consts::TAU, at.y as f32 / 180.0 * std::f32::consts::PI);
        glam::Vec3::new(around.cos() * up.sin(), around.sin() * up.sin(), 1.0 - up.cos()) * 600.0
    };
    let quads = Aabb::new(IVec3::ZERO, IVec3::new(160, 160, 1)).points();
    let halves =
        |at: IVec3| [[at, at + IVec3::X, at + IVec3::Y], [at + IVec3::X, at + IVec3::new(1, 1, 0), at + IVec3::Y]];
    let triangles: Vec<_> = quads.flat_map(halves).map(|corners| corners.map(point)).collect();
    let [time] = medians(5, [&mut |_| assert!(runemason::bake::voxel::masks(&triangles).is_ok())]);
    report.at_most("Voxelising at all angles, ms", time / 1e3, 1000.0, &format!("{} triangles", triangles.len()));
}
