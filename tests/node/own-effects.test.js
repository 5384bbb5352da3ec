// Skills for a maker's own renderer: how overlays, missiles and areas look, and where their sprites are.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { createWorld } from "runemason";
import { testFolder } from "./tooling/folders.js";
import { CELL, only, run } from "./tooling/kit.js";

/** Two frames in each of its directions. A sprite's `x` is its place in the list. */
function overlay(directions, fields) {
  const sprite = (_, x) => ({ page: "my page.png", x, y: 0, width: 1, height: 1, anchorX: -3, anchorY: -4 });
  return {
    ...{ frames: 2, directions, animRate: 25, trans: 3, preDraw: false, initRadius: 0, radius: 4, color: [1, 2, 3] },
    ...{ offset: [5, 6], heights: [10, 10, 10, 10], box: { left: 0, top: 0, width: 1, height: 1 } },
    sprites: Array.from({ length: 2 * directions }, sprite),
    ...fields,
  };
}

const manifest = { version: 1, overlays: { ring: overlay(8), dart: overlay(1, { trans: 1 }) } };
const atlas = { manifest, pages: { "my page.png": new Blob(["its bytes"]) } };
const near = (found, expected) =>
  assert.ok(
    expected.every((part, axis) => Math.abs(found[axis] - part) < 0.01),
    `${found} is not ${expected}`,
  );

test("an overlay's direction is the file's for the way that it faces on the screen", async () => {
  const world = await createWorld({ overlays: atlas });
  // A DCC's order, from the isometric view: SW, NW, NE, SE, S, W, N, E.
  const facings = [
    [0, 1],
    [-1, 0],
    [0, -1],
    [1, 0],
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ];
  for (const [index, facing] of facings.entries()) {
    const actor = world.spawn({ actor: "dummy", at: [2 * index, 0], facing });
    world.send({ type: "playOverlay", overlay: "ring", actor });
  }
  run(world, { type: "playOverlay", overlay: "dart", at: [0, 5] });
  const directions = (view) => world.overlays(view).map(({ direction }) => direction);
  assert.deepEqual(directions(), [0, 1, 2, 3, 4, 5, 6, 7, 0]);
  // Seen from +y, whatever faces +y faces south, and +x is east.
  assert.deepEqual(directions({ yaw: 90 }).slice(0, 4), [4, 5, 6, 7]);

  const looks = world.overlays().map(({ blend, opacity, offset, form }) => [blend, opacity, offset, form]);
  assert.deepEqual(
    [looks[0], looks[8]],
    [
      ["add", 1, [5, 16], "upright"],
      ["normal", 0.5, [5, 6], "upright"],
    ],
  );
  assert.deepEqual(world.overlays()[1].facing, [-1, 0]);
  for (const view of [null, { yaw: NaN }, { turn: 1 }])
    assert.throws(() => world.missiles(view), { name: "ArgumentError" });
});

test("chain lightning's beams run from body to body, and a swing lies flat along its blow", async () => {
  const world = await createWorld();
  const hero = world.spawn({ actor: "sorceress", at: [0, 0] });
  const [target] = [
    [0, 2],
    [1, 3],
  ].map((at) => world.spawn({ actor: "dummy", at, team: 1 }));
  const until = (form, count) => {
    const found = () => world.overlays().filter((overlay) => overlay.form === form);
    for (let left = 40; left > 0 && found().length < count; left--) world.step();
    return found();
  };
  run(world, { type: "cast", actor: hero, skill: "chain_lightning", target });
  const [first, second] = until("beam", 2);
  near([first.x, first.y, ...first.to.slice(0, 2)], [0, 0, 0, 2]);
  near([second.x, second.y, ...second.to.slice(0, 2)], [0, 2, 1, 3]);

  world.step(25);
  run(world, { type: "press", actor: hero, key: "attack", at: [-3, -4] });
  const [swing] = until("flat", 1);
  near(swing.facing, [-0.6, -0.8]);
  assert.ok(swing.height > 0 && swing.height < world.actor(hero).height && swing.to === null);
});

test("a missile has its heading, its velocity and its art's frame", async () => {
  const fly = (overlay) => ({ overlay, speed: CELL / 4, ticks: 50 });
  const missiles = { dart: fly("dart"), ring: fly("ring"), unseen: fly() };
  const world = await createWorld({ overlays: atlas, content: { version: 1, missiles } });
  const actor = world.spawn({ actor: "dummy", at: [0, 0] });
  run(world, {
    type: "runEffects",
    actor,
    at: [-4, 3],
    effects: Object.keys(missiles).map((missile) => ({ missile })),
  });
  for (let age = 0; age < 4; age++) {
    const [dart, ring, unseen] = world.missiles();
    near([...dart.facing, ...dart.velocity], [-0.8, 0.6, -0.2, 0.15, 0]);
    assert.deepEqual([dart.overlayName, dart.frame, dart.turns, dart.blend], ["dart", age % 2, true, "normal"]);
    assert.deepEqual([ring.direction, ring.turns, ring.lightRadius, ring.lightColor], [5, false, 4, [1, 2, 3]]);
    assert.equal(unseen.overlayName, null);
    world.step();
    near([world.missiles()[0].x, world.missiles()[0].y], [dart.x - 0.2, dart.y + 0.15]);
  }
});

test("an area's outline is the ground that it strikes, as it grows and under the caster's stat", async () => {
  const hurt = [{ damage: { amount: [1, 1] } }];
  const areas = {
    wave: { ticks: 10, grows: true, once: true, selector: { shape: { circle: { radius: 2 * CELL } } }, effects: hurt },
    lane: { ticks: 3, overlay: "small_fire", selector: { shape: { box: { length: 2 * CELL, width: CELL } } } },
    timer: { ticks: 3 },
  };
  const world = await createWorld({ content: { version: 1, areas } });
  const actor = world.spawn({ actor: "dummy", at: [1, 1] });
  run(world, { type: "runEffects", actor, at: [1, 9], effects: [{ area: "lane" }, { area: "timer" }] });
  const [lane, timer] = world.areas();
  assert.deepEqual(lane.outline.map(String).sort(), ["0.5,1", "0.5,3", "1.5,1", "1.5,3"]);
  assert.deepEqual(
    [lane.area, lane.owner, lane.facing, lane.overlayId],
    ["lane", actor, [0, 1], world.overlays()[0].id],
  );
  assert.deepEqual([timer.outline, timer.overlayId, timer.ticks], [[], null, 3]);
  world.step(3);
  assert.deepEqual(world.areas(), []);

  world.spawn({ actor: "dummy", at: [3.45, 1], team: 1 });
  run(world, { type: "setStat", actor, stat: "area", perMille: 500 });
  run(world, { type: "runEffects", actor, effects: [{ area: "wave" }] });
  for (let age = 1; age < 10; age++) {
    const hits = only("hit", world.step());
    const [wave] = world.areas();
    assert.equal(wave.age, age);
    for (const [x, y] of wave.outline) near([Math.hypot(x - 1, y - 1)], [0.3 * age]);
    assert.equal(hits.length, age === 8 ? 1 : 0, `at ${age}`);
  }
});

test("every built-in overlay's sprites are its manifest's, in a page that can be read", async () => {
  const world = await createWorld();
  const sprites = await world.overlaySprites();
  assert.deepEqual(Object.keys(sprites).sort(), world.overlayNames());
  for (const folder of ["overlays", "effects"]) {
    const url = new URL(`../../www/assets/${folder}/overlays.json`, import.meta.url);
    for (const [name, baked] of Object.entries(JSON.parse(readFileSync(url)).overlays)) {
      assert.deepEqual(sprites[name], [baked.sprites.map((it) => ({ ...it, page: new URL(it.page, url).href }))]);
    }
  }
});

test("baked overlays have their pages' URLs, from a folder or from memory", async (t) => {
  const folder = testFolder(t, { "overlays.json": JSON.stringify(manifest) });
  const { ring } = await (await createWorld({ overlays: join(folder, "overlays.json") })).overlaySprites();
  assert.deepEqual([ring.length, ring[3][1].x], [8, 7]);
  assert.equal(ring[3][1].page, pathToFileURL(join(folder, "my page.png")).href);

  const { dart } = await (await createWorld({ overlays: atlas })).overlaySprites();
  assert.equal(await (await fetch(dart[0][1].page)).text(), "its bytes");
  const lacking = await createWorld({ overlays: { manifest, pages: {} } });
  await assert.rejects(lacking.overlaySprites(), { name: "LoadError", message: /my page.png/ });
});

test("a pack's own overlay has sprites that show its sheet's frames", async () => {
  const sheet = new PNG({ width: 4, height: 2 });
  for (let at = 0; at < 8; at++) sheet.data.set(at % 4 < 2 ? [255, 0, 0, 255] : [0, 0, 255, 255], 4 * at);
  const content = { version: 1, overlays: { blink: { file: "blink.png", grid: [2, 2] } } };
  const world = await createWorld({ content, files: { "blink.png": PNG.sync.write(sheet) } });
  const { blink } = await world.overlaySprites();
  const page = PNG.sync.read(Buffer.from(await (await fetch(blink[0][0].page)).arrayBuffer()));
  const colorOf = ({ x, y }) => [...page.data.subarray(4 * (y * page.width + x)).subarray(0, 4)];
  assert.deepEqual(blink[0].map(colorOf), [
    [255, 0, 0, 255],
    [0, 0, 255, 255],
  ]);
});
