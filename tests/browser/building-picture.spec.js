// What building looks like, in pixels: ghosts, the stability view, what is hidden and what hides.
import { expect } from "@playwright/test";
import { Picture, startGame } from "./picture/driver.js";
import { test } from "./picture/shared.js";

const place = (kind, cell, yaw = 0) => ({ type: "place", kind, cell, yaw });

/** The pixels at which two pictures clearly differ, as `x,y`. */
function differences(a, b, tolerance = 6) {
  const differs = (pixel, x, y) => b.at(x, y).some((value, channel) => Math.abs(value - pixel[channel]) > tolerance);
  return new Set(a.where(differs).map(String));
}

const BLACK = [0, 0, 0];
/** No shadow shows on its ground. */
const SOOT = {
  extent: 16,
  look: { ambient: [128, 128, 128], sun: [90, 90, 90], ground: [BLACK, BLACK], rock: BLACK, sky: BLACK },
};

async function startLot(page, center, zoom = 1, options = { level: "flat" }) {
  const game = await startGame(page, options);
  await game.call("setCamera", { center, zoom });
  game.hold = (tool) => game.handle.evaluate((game, tool) => game.builder.hold(tool), tool);
  game.aim = (at) => game.handle.evaluate((game, at) => game.builder.aim(game.project(at)), at);
  game.colorAt = async (at) => (await game.picture()).around(await game.call("project", at));
  return game;
}

test("a piece fills the very pixels that its ghost did", async ({ page }) => {
  const game = await startLot(page, [0.5, 0.5, 0.5], 1, {
    level: "soot",
    content: { version: 1, levels: { soot: SOOT } },
  });
  const empty = await game.picture();
  for (const kind of ["wedge_foundation", "workbench"]) {
    await game.hold({ type: "place", kind });
    await game.handle.evaluate(({ builder }) => builder.turn(3) ?? builder.mirror());
    const { command } = await game.aim([0.45, 0.6, 0]);
    const ghost = differences(await game.picture(), empty);
    await game.hold(null);
    await game.run(command);
    const piece = differences(await game.picture(), empty);
    await game.run({ type: "undo" });
    await game.call("step", 100);
    const shared = [...piece].filter((pixel) => ghost.has(pixel)).length;
    expect(piece.size, kind).toBeGreaterThan(2000);
    // A structure's ghost also has an outline, and some texels of either match the ground.
    expect([shared / piece.size > 0.95, shared / ghost.size > 0.85], kind).toEqual([true, true]);
  }
});

test("a refused ghost is magenta, and the stability view runs from blue to orange", async ({ page }) => {
  const game = await startLot(page, [3, 0.5, 1], 0.5);
  await game.run(place("foundation", [0, 0, 0]), ...[1, 2, 3, 4].map((x) => place("ceiling", [x, 0, 1])));
  await game.hold({ type: "place", kind: "ceiling" });
  expect(await game.aim([5.5, 0.5, 1])).toMatchObject({ reason: "unstable", stability: null });
  const [red, green, blue] = await game.colorAt([5.5, 0.5, 1]);
  // Its blue is what sets it apart from a weak piece, for those who cannot tell red from green.
  expect(Math.min(red, blue)).toBeGreaterThan(1.2 * green);

  await game.handle.evaluate(({ builder }) => builder.showStability(true));
  const blues = [];
  for (const x of [0, 3, 4]) {
    const [red, , blue] = await game.colorAt([x + 0.5, 0.5, 1]);
    blues.push(blue > red);
  }
  expect(blues).toEqual([true, false, false]);
});

for (const tier of ["wood", "stone", "iron"]) {
  test(`an actor that walks behind ${tier} stairs shows nothing through them`, async ({ page }) => {
    const game = await startLot(page, [0.2, 0.3, 1.5]);
    const floor = [-1, 0].flatMap((x) => [-1, 0, 1].map((y) => place("foundation", [x, y, 0])));
    await game.run(...floor);
    const bare = await game.picture();
    await game.run({ ...place("stairs", [0, 0, 1]), tier });
    const alone = await game.picture();
    const outline = differences(alone, bare);
    const isDeep = (pixel) => {
      const [x, y] = pixel.split(",").map(Number);
      // Pixels at the edge are blended with whatever is behind.
      return [-1, 1].every((step) => outline.has(`${x + step},${y}`) && outline.has(`${x},${y + step}`));
    };
    const onStairs = async (other) => [...differences(await game.picture(), other)].filter(isDeep).length;

    const actor = await game.spawn({ actor: "warden", at: [-0.5, 0.6, 1] });
    await game.run({ type: "move", actor, direction: [0, -0.5] });
    while ((await game.handle.evaluate((game, actor) => game.world.actor(actor).y, actor)) > -0.3) {
      await game.call("step", 3);
      expect(await onStairs(alone)).toBe(0);
    }
    await game.run({ type: "move", actor, direction: [0, 0] }, { type: "undo" });
    await game.call("step", 100);
    expect(await onStairs(bare), "without the stairs, it shows there").toBeGreaterThan(200);
  });
}

test("a hero under cover is seen from every side, and one on the roof leaves the house whole", async ({ page }) => {
  const game = await startLot(page, [0.5, 0.5, 1.3]);
  const walls = [0, 1, 2, 3].map((yaw) => place("wall", [0, 0, 1], yaw));
  await game.run(place("foundation", [0, 0, 0]), ...walls, place("ceiling", [0, 0, 2]));
  const actor = await game.spawn({ actor: "warden", at: [0.5, 0.5, 1] });
  const control = (actor) => game.handle.evaluate((game, actor) => (game.player = actor), actor);
  for (const turn of [0, 1, 2, 3]) {
    await game.call("setCamera", { turn });
    await control(null);
    const shut = await game.picture();
    await control(actor);
    const changed = differences(await game.picture(), shut, 1);
    const [x, y] = (await game.call("project", [0.5, 0.5, 1.35])).map(Math.round);
    // Here and there, his colour may be that of the wall which hid him.
    const round = [-2, 0, 2].flatMap((across) => [-2, 0, 2].map((down) => `${x + across},${y + down}`));
    expect(round.filter((pixel) => changed.has(pixel)).length, `turn ${turn}`).toBeGreaterThan(5);
    expect((await game.call("pick", await game.call("project", [0.5, 0.5, 1]))).at[2]).toBe(1);
  }
  const above = await game.spawn({ actor: "warden", at: [0.5, 0.5, 2] });
  await control(null);
  const whole = await game.picture();
  await control(above);
  expect(differences(await game.picture(), whole).size).toBe(0);
});

test("a menu's picture shows its piece upright on a clear ground, and leaves the game's as it was", async ({
  page,
}) => {
  const game = await startLot(page, [0.5, 0.5, 0.5]);
  await game.run(place("foundation", [0, 0, 0]));
  const before = await game.picture();
  const portrait = async (kind, tier) => {
    const draw = ({ builder }, portrait) => Array.from(builder.picture(portrait).data);
    return new Picture({ width: 48, height: 48, data: await game.handle.evaluate(draw, { kind, tier, size: 48 }) });
  };
  const [wood, stone] = [await portrait("foundation", "wood"), await portrait("foundation", "stone")];
  expect([wood.at(0, 0)[3], wood.at(24, 24)[3], wood.at(47, 47)[3]]).toEqual([0, 255, 0]);
  expect(differences(wood, stone).size).toBeGreaterThan(500);
  // A table's top is above its legs.
  const rows = (await portrait("table", "wood")).where((pixel) => pixel[3] === 255).map(([, y]) => y);
  expect(rows.filter((y) => y < 24).length).toBeGreaterThan(rows.filter((y) => y >= 24).length);
  expect((await game.picture()).data.equals(before.data)).toBe(true);
});

test("the builder refuses bad arguments by name, and keeps what it held", async ({ page }) => {
  const game = await startLot(page, [0, 0, 0]);
  await game.hold({ type: "place", kind: "foundation" });
  const errors = await game.handle.evaluate(({ builder }) => {
    const calls = [
      () => builder.hold({ type: "place", kind: "fundation" }),
      () => builder.hold({ type: "hammer" }),
      () => builder.hold({ type: "paste", blueprint: "1AAAA" }),
      () => builder.hold(),
      () => builder.aim([1, Number.NaN]),
      () => builder.aim([1, 1], "fling"),
      () => builder.turn(0.5),
      () => builder.picture({ kind: "wall", size: 0 }),
      () => builder.stabilityColor(101),
    ];
    return calls.map((call) => {
      try {
        return call();
      } catch (error) {
        return error.name;
      }
    });
  });
  expect(errors).toEqual(Array(9).fill("ArgumentError"));
  expect(await game.handle.evaluate(({ builder }) => builder.aim([1e30, -1e300]).reason)).toBe("bounds");
  expect((await game.aim([0.5, 0.5, 0])).command).toMatchObject({ type: "place", kind: "foundation", cell: [0, 0, 0] });
});

for (const [cover, hide] of Object.entries({
  "a roofless wall": (game) => game.run(place("fence_foundation", [0, 0, 0], 2), place("wall", [0, 0, 1], 2)),
  "a runestone": (game) => game.spawn({ actor: "runestone", at: [0.7, 1] }),
})) {
  test(`${cover} shows the enemy behind it in red, and only to a player`, async ({ page }) => {
    const game = await startLot(page, [0.5, 0.5, 0.5]);
    await hide(game);
    const hero = await game.spawn({ actor: "warden", at: [-9, 9] });
    const actor = await game.spawn({ actor: "brute", at: [0.1, 0.4], team: 1 });
    await game.run({ type: "pause", actor, paused: true });
    const [coverRed, coverGreen] = await game.colorAt([0.1, 0.4, 0.6]);
    await game.handle.evaluate((game, hero) => (game.player = hero), hero);
    await game.call("setCamera", { center: [0.5, 0.5, 0.5] });
    const [red, green] = await game.colorAt([0.1, 0.4, 0.6]);
    expect(red - green).toBeGreaterThan(coverRed - coverGreen + 20);
  });
}

test("one blow cracks a piece, and Repair in hand makes it stand out", async ({ page }) => {
  const game = await startLot(page, [0.5, 0.5, 0.5]);
  await game.run(place("foundation", [0, 0, 0]));
  const whole = await game.picture();
  const actor = await game.spawn({ actor: "warden", at: [1.3, 0.5], team: 1 });
  await game.run({ type: "press", actor, key: "attack", at: [0.5, 0.5] });
  expect((await game.call("step", 20)).filter(({ type }) => type === "pieceHit")).toHaveLength(1);
  await game.run({ type: "despawn", actor });
  await game.call("step", 50);
  const struck = await game.picture();
  // Darkening alone changes no pixel by this much.
  expect(differences(struck, whole, 40).size).toBeGreaterThan(100);
  await game.hold({ type: "repair" });
  expect(differences(await game.picture(), struck, 40).size).toBeGreaterThan(5000);
});
