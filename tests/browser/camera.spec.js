// The perspective view through the public API: its formula, pointing in it, its billboards, and its settings.
import { expect } from "@playwright/test";
import { seeded } from "../../benches/lib/monsters.js";
import { place, play, serveBlocks } from "./picture/art.js";
import { startGame } from "./picture/driver.js";
import { layer, settings, sum, walls } from "./picture/light.js";
import { test } from "./picture/shared.js";

const SIZE = [200, 150];

const dot = (a, b) => sum(a.map((value, axis) => value * b[axis]));
const minus = (a, b) => a.map((value, axis) => value - b[axis]);
const apart = (a, b) => Math.hypot(...minus(a, b));

/** The documented camera. A point's `depth` is its cells before the eye. */
function model({ center, yaw, pitch, distance, fov }) {
  const [[cosYaw, sinYaw], [cosPitch, sinPitch], [cosHalf, sinHalf]] = [yaw, pitch, fov / 2]
    .map((degrees) => (degrees * Math.PI) / 180)
    .map((angle) => [Math.cos(angle), Math.sin(angle)]);
  const back = [cosPitch * cosYaw, cosPitch * sinYaw, sinPitch];
  const eye = center.map((value, axis) => value + distance * back[axis]);
  const [right, up] = [
    [sinYaw, -cosYaw, 0],
    [-sinPitch * cosYaw, -sinPitch * sinYaw, cosPitch],
  ];
  return (point) => {
    const offset = minus(point, eye);
    const depth = -dot(offset, back);
    const scale = ((SIZE[1] / 2) * cosHalf) / sinHalf / depth;
    const pixel = [SIZE[0] / 2 + dot(offset, right) * scale, SIZE[1] / 2 - dot(offset, up) * scale];
    return { pixel, depth, isShown: depth > 0.3 && pixel.every((along, axis) => along > 0 && along < SIZE[axis]) };
  };
}

function dice() {
  const random = seeded();
  const between = (low, high) => low + (high - low) * random();
  const camera = (center, pitches, distances) => ({
    ...{ view: "perspective", center, yaw: between(-360, 720), fov: between(20, 110) },
    ...{ pitch: between(...pitches), distance: between(...distances) },
  });
  return { between, camera };
}

test("project follows the formula from any viewpoint, and what is behind the eye is off the canvas", async ({
  page,
}) => {
  const [game, { between, camera }] = [await startGame(page, { size: SIZE, level: "none" }), dice()];
  const trials = Array.from({ length: 200 }, () => {
    const center = [between(-100, 100), between(-100, 100), between(0, 9)];
    const points = Array.from({ length: 20 }, () => center.map((value) => value + between(-12, 12)));
    return { camera: camera(center, [-90, 90], [0, 20]), points };
  });
  const project = (game, trials) =>
    trials.map(({ camera, points }) => game.setCamera(camera) ?? points.map((point) => game.project(point)));
  const found = await game.handle.evaluate(project, trials);
  const all = trials.flatMap(({ camera, points }, trial) =>
    points.map((point, index) => ({ camera, point, found: found[trial][index], ...model(camera)(point) })),
  );
  const [shown, behind] = [all.filter(({ isShown }) => isShown), all.filter(({ depth }) => depth < 0)];
  expect(Math.min(shown.length, behind.length)).toBeGreaterThan(500);
  expect(shown.filter(({ found, pixel }) => !(apart(found, pixel) < 0.05))).toEqual([]);
  expect(behind.filter(({ found }) => found.every((along, axis) => along >= 0 && along <= SIZE[axis]))).toEqual([]);
});

test("pick and unproject lead back from project, to the ground, a piece's top and an actor", async ({ page }) => {
  const [game, { between, camera }] = [await startGame(page, { size: SIZE }), dice()];
  await game.run(...layer("foundation", [-22, 8, 0], 4));
  const actor = await game.spawn({ actor: "dummy", at: [30, -30] });
  const pieces = await game.handle.evaluate(({ world }) => world.pieces());
  const pieceUnder = ([x, y]) => pieces.find(({ cell }) => cell[0] === Math.floor(x) && cell[1] === Math.floor(y)).id;
  const inCell = (first) => Math.floor(between(first, first + 4)) + between(0.1, 0.9);
  const trials = Array.from({ length: 300 }, (_, index) => {
    const point = [
      [between(-9, 9), between(-9, -4), 0],
      [inCell(-22), inCell(8), 1],
      [30, -30, 0.4],
    ][index % 3];
    const center = [point[0] + between(-1, 1), point[1] + between(-1, 1), point[2] + between(0, 1)];
    const wanted = { piece: index % 3 === 1 ? pieceUnder(point) : null, actor: index % 3 === 2 ? actor : null };
    return { point, wanted, camera: camera(center, [8, 90], [2, 40]) };
  }).filter(({ camera, point }) => model(camera)(point).isShown);
  expect(trials.length).toBeGreaterThan(250);
  const lookAt = (game, trials) =>
    trials.map((trial) => {
      game.setCamera(trial.camera);
      const pixel = game.project(trial.point);
      return { ...trial, picked: game.pick(pixel), level: game.unproject(pixel, trial.point[2]) };
    });
  const isRight = ({ point, wanted, picked, level }) =>
    apart(level, point) < 0.01 &&
    picked.piece === wanted.piece &&
    picked.actor === wanted.actor &&
    (wanted.actor !== null || apart(picked.at, point) < 0.05);
  expect((await game.handle.evaluate(lookAt, trials)).filter((trial) => !isRight(trial))).toEqual([]);
});

test("a camera moves in under a roof while it follows, and stays put once it has a centre", async ({ page }) => {
  const game = await startGame(page, { size: [16, 16] });
  await game.run(...layer("foundation", [0, 0, 0], 3), ...walls([0, 0, 1], 3), ...layer("ceiling", [0, 0, 2], 3));
  const actor = await game.spawn({ actor: "warden", at: [1.5, 1.5, 1] });
  const [following, put, later] = await game.handle.evaluate((game, actor) => {
    game.player = actor;
    game.setCamera({ view: "perspective", yaw: -270, pitch: 10, distance: 8 });
    const cameras = [game.camera];
    game.setCamera({ center: [1.5, 1.5, 1.5] });
    cameras.push(game.camera);
    game.world.send({ type: "move", actor, direction: [1, 0] });
    game.step(5);
    return [...cameras, game.camera];
  }, actor);
  expect(following.distance).toBeLessThan(1.5);
  expect(put).toMatchObject({ view: "perspective", center: [1.5, 1.5, 1.5], yaw: 90, pitch: 10, distance: 8 });
  expect(later).toEqual(put);
});

for (const { name, quality, details } of settings("low, perspective").filter(({ view }) => view === "perspective")) {
  test(
    `a billboard shows where project says, shrinks with distance, and a wall hides it: ${name}`,
    details,
    async ({ page }) => {
      const overlays = await serveBlocks(page, { block: { colors: [[0, 0, 255]], box: [-15, -60, 30, 30] } });
      const game = await startGame(page, { size: SIZE, quality, overlays });
      await game.run(...[-1, 0, 1].map((x) => place("fence_foundation", [x, 0, 0])), play("block", [0.5, -0.6, 0]));
      const blue = async (camera) => {
        await game.call("setCamera", { view: "perspective", center: [0.2, -0.6, 0.4], pitch: 5, ...camera });
        return (await game.picture()).where(([red, , blue]) => blue === 255 && red < 200);
      };
      const near = await blue({ yaw: -90, distance: 2 });
      const [x] = await game.call("project", [0.5, -0.6, 0]);
      expect(near.length).toBeGreaterThan(300);
      expect(Math.abs(sum(near.map(([x]) => x + 0.5)) / near.length - x)).toBeLessThan(1.5);
      expect((await blue({ distance: 4 })).length / near.length).toBeCloseTo(0.25, 1);
      expect(await blue({ yaw: 90, distance: 2 })).toEqual([]);
    },
  );
}

test("bad settings of the camera and the quality give named errors, and change nothing", async ({ page }) => {
  const game = await startGame(page, { size: [16, 16], level: "none", quality: "medium" });
  const { refusals, before, after } = await game.handle.evaluate(async (game) => {
    const state = () => ({ ...game.camera, quality: game.quality });
    const before = state();
    const camera = (options) => () => game.setCamera({ view: "perspective", yaw: 10, center: [5, 5], ...options });
    const calls = [
      [camera({ view: "perspectiv" }), 'did you mean "perspective"'],
      ...[null, 1, ["perspective"]].map((view) => [camera({ view }), "view"]),
      ...[90.1, -91, "30", null].map((pitch) => [camera({ pitch }), "pitch"]),
      ...[-1, 201, Number.NaN].map((distance) => [camera({ distance }), "distance"]),
      ...[0, 180].map((fov) => [camera({ fov }), "fov"]),
      [camera({ yaw: Number.POSITIVE_INFINITY }), "yaw"],
      [camera({ center: [1e9, 0] }), "center"],
      [camera({ roll: 5 }), "roll"],
      [() => game.setCamera(null), "setCamera"],
      [() => game.setQuality("hihg"), 'did you mean "high"'],
      ...[undefined, null, 2, ["auto"]].map((quality) => [() => game.setQuality(quality), "quality"]),
      [() => runemason.createGame({ container: box(), quality: "ultra" }), "quality"],
      [() => game.restart({ quality: "high" }), "quality"],
    ];
    const refusals = [];
    for (const [call, words] of calls) refusals.push([await refusal(call), words]);
    return { refusals, before, after: state() };
  });
  for (const [message, words] of refusals) expect.soft(message).toMatch(new RegExp(`^ArgumentError: .*${words}`));
  expect(after).toEqual(before);
  await expect(page.locator("canvas")).toHaveCount(1);
});

test("the ends of each setting's range are drawn and pointed at without fault", async ({ page }) => {
  const game = await startGame(page, { size: [32, 24], player: "sorceress" });
  await game.run(place("foundation", [1, 0, 0]), play("fire_cast_1", [0, 0]));
  const numbers = await game.handle.evaluate((game) => {
    game.builder.hold({ type: "place", kind: "wall" });
    return Array.from({ length: 16 }, (_, bits) => {
      const [pitch, distance, fov, center] = [
        [-90, 90],
        [0, 200],
        [5, 140],
        [null, [0, 0, 0]],
      ].map((ends, bit) => ends[(bits >> bit) & 1]);
      game.setCamera({ view: "perspective", yaw: 1e300, pitch, distance, fov, center });
      game.builder.aim([16, 12]);
      game.render();
      const pixels = [
        [16, 12],
        [1e30, -1e300],
      ];
      return [game.project([0, 0, 0]), ...pixels.map((pixel) => [game.pick(pixel).at, game.unproject(pixel)])].flat(2);
    });
  });
  expect(numbers.filter((list) => !list.every(Number.isFinite))).toEqual([]);
});

test('the quality is "auto" unless it is set, which in software is low, and a restart keeps it and the view', async ({
  page,
}) => {
  const game = await startGame(page, { size: [16, 16], level: "none" });
  const state = () =>
    game.handle.evaluate((game) => game.render() ?? [game.quality, game.stats().quality, game.camera.view]);
  expect(await state()).toEqual(["auto", "low", "isometric"]);
  await game.call("setQuality", "high");
  await game.call("setCamera", { view: "perspective" });
  await game.call("restart", { level: "none", player: null });
  expect(await state()).toEqual(["high", "high", "perspective"]);
  await game.call("setQuality", "auto");
  expect(await state()).toEqual(["auto", "low", "perspective"]);
});
