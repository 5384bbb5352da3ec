//! A hand that points at places in a flat world. It builds as the host until it is given a hero.

use glam::{UVec2, Vec2, Vec3};
use runemason::content::Id;
use runemason::scene::Scene;
use runemason::scene::build_tool::{Gesture, Plan, Tool};
use runemason::scene::camera::Orbit;
use runemason::sim::Command;
use runemason::sim::building::Placement;

use crate::building::game::Game;
use crate::building::materials::WOOD;

pub struct Mason {
    pub game: Game,
    pub scene: Scene,
}

impl Mason {
    pub fn new() -> Self {
        let game = Game::new();
        let mut scene = Scene::new(&game.0);
        (scene.camera.size, scene.follows_hero) = (UVec2::new(1280, 720), false);
        Self { game, scene }
    }

    /// With foundations from the origin, whose tops are at z = 1.
    pub fn on_floor(width: i32, depth: i32) -> Self {
        let mut mason = Self::new();
        for (x, y) in (0..width).flat_map(|x| (0..depth).map(move |y| (x, y))) {
            mason.game.build(None, "foundation", [x, y, 0], 0);
        }
        mason
    }

    /// With a room from the origin, whose floor is at z = 1 and ceiling at z = 2.
    pub fn with_room(width: f32, depth: f32) -> Self {
        let mut mason = Self::new();
        mason.hold(Tool::Room { kind: Id::of("wall"), tier: Some(WOOD) });
        mason.drag([0.5, 0.5, 0.0], [width - 0.5, depth - 0.5, 0.0]);
        mason
    }

    /// Looks in perspective at a point from some cells away.
    pub fn look(&mut self, center: [f32; 3], yaw: f32, pitch: f32, cells: f32) {
        (self.scene.camera.center, self.scene.is_in_perspective) = (Vec3::from(center) * 1280.0, true);
        self.scene.orbit = Orbit { yaw, pitch, distance: cells * 1280.0, fov: 70.0 };
        self.scene.build(&self.game.0, 1.0);
    }

    pub fn hold(&mut self, tool: Tool) {
        self.scene.hand.hold(&self.game.0, Some(tool)).expect("a sound tool");
    }

    pub fn take(&mut self, kind: &str) {
        self.hold(Tool::Place { kind: Id::of(kind), tier: Some(WOOD) });
    }

    pub fn pixel(&self, cells: [f32; 3]) -> Vec2 {
        self.scene.camera.pixel_of(Vec3::from(cells) * 1280.0)
    }

    pub fn point(&mut self, pixel: Vec2, gesture: Gesture) -> Plan {
        self.scene.point(&self.game.0, Some(pixel), gesture);
        self.scene.hand.plan().clone()
    }

    /// Comes from nowhere, so that no earlier ghost holds on.
    pub fn hover(&mut self, at: [f32; 3]) -> Plan {
        self.scene.point(&self.game.0, None, Gesture::Hover);
        self.point(self.pixel(at), Gesture::Hover)
    }

    /// The cell and yaw of the one ghost, and its stability.
    pub fn ghost(&mut self, at: [f32; 3]) -> ([i32; 3], u8, Option<u8>) {
        let [ghost] = self.hover(at).ghosts[..] else { panic!("there is not one ghost at {at:?}") };
        (ghost.at.cell.into(), ghost.at.yaw, ghost.stability)
    }

    pub fn click(&mut self, at: [f32; 3]) -> Plan {
        self.drag(at, at)
    }

    /// Carries the plan out, and checks that each ghost that was not red now stands as it was shown.
    pub fn drag(&mut self, from: [f32; 3], to: [f32; 3]) -> Plan {
        self.hover(from);
        self.point(self.pixel(from), Gesture::Drag);
        let plan = self.point(self.pixel(to), Gesture::Drag);
        self.carry_out(&plan);
        plan
    }

    pub fn carry_out(&mut self, plan: &Plan) {
        self.game.0.send(Command::Build(plan.command.clone().expect("a command"))).expect("the queue is empty");
        let events = self.game.wait(1);
        let reason = events.iter().find_map(|event| event["reason"].as_str());
        assert_eq!(reason, plan.refusal.as_ref().map(|refusal| refusal.reason()));
        let pieces = self.game.pieces();
        for ghost in plan.ghosts.iter().filter(|ghost| ghost.stability.is_some()) {
            assert_eq!(pieces.iter().find(|piece| piece.at == ghost.at).map(|piece| piece.stability), ghost.stability);
        }
    }

    pub fn built(&self, kind: &str) -> Vec<Placement> {
        self.game.pieces().iter().map(|piece| piece.at).filter(|at| at.kind == Id::of(kind)).collect()
    }

    /// The cells and yaws of one kind, in order.
    pub fn places(&self, kind: &str) -> Vec<([i32; 3], u8)> {
        let mut places: Vec<_> = self.built(kind).iter().map(|at| (at.cell.into(), at.yaw)).collect();
        places.sort_unstable();
        places
    }
}
