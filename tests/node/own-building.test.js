// Building for a maker's own renderer: changes, meshes, rays and heights.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { only, run } from "./tooling/kit.js";

const place = (kind, cell, fields) => ({ type: "place", kind, cell, ...fields });
const down = (x, y) => ({ origin: [x, y, 20], direction: [0, 0, -1] });
const toward = (origin, point) => ({ origin, direction: point.map((part, axis) => part - origin[axis]) });
const cells = (pieces) => pieces.map(({ cell }) => cell.join()).sort();
const NOTHING = { reset: false, added: [], changed: [], removed: [] };

/** Sixteen cells each way, with each one's height in voxels. */
function onLand(heightAt) {
  const heights = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, at) => heightAt(at - 8, row - 8)),
  );
  return createWorld({ level: "own", content: { version: 1, levels: { own: { grid: { heights } } } } });
}

function apply(shown, { reset, added, changed, removed }) {
  if (reset) shown.clear();
  for (const id of removed) assert.ok(shown.delete(id), `${id} was removed without having been added`);
  for (const piece of added) assert.ok(!shown.has(piece.id), `${piece.id} was added twice`);
  for (const piece of changed) assert.ok(shown.has(piece.id), `${piece.id} changed without having been added`);
  for (const piece of [...added, ...changed]) shown.set(piece.id, piece);
  return [...shown.values()].sort((a, b) => a.id - b.id);
}

test("applying the changes always gives pieces(), however often they are asked for", async () => {
  const world = await createWorld({ seed: 5, content: { version: 1, levels: { other: { extent: 8 } } } });
  const pick = (list) => list[world.random(list.length)];
  const kinds = ["foundation", "foundation", "wall", "ceiling", "ceiling", "door_frame", "door", "pillar", "chest"];
  const build = (kind = pick(kinds)) =>
    place(kind, [world.random(4), world.random(2), kind === "foundation" ? 0 : 1 + world.random(2)], {
      yaw: pick([0, 2]),
    });
  const followers = [1, 7].map((every) => ({ every, tracker: world.trackPieces(), shown: new Map() }));
  const heard = new Set();
  for (let tick = 1; tick <= 280; tick++) {
    const piece = pick([...world.pieces(), { id: 1 }]).id;
    const door = world.pieces().find(({ open }) => open !== undefined)?.id ?? piece;
    const edits = [
      { type: "remove", piece },
      { type: "upgrade", piece },
      { type: "door", piece: door },
      { type: "movePiece", piece, cell: build().cell },
      { type: "undo" },
    ];
    for (const command of [build(), build(), pick(edits)]) world.send(command);
    if (tick % 90 === 0) world.send({ type: "changeLevel", level: tick % 180 ? "other" : "flat" });
    for (const { type } of world.step()) heard.add(type);
    const expected = world.pieces().sort((a, b) => a.id - b.id);
    for (const piece of expected) delete piece.contents;
    for (const { every, tracker, shown } of followers) {
      if (tick % every === 0) assert.deepEqual(apply(shown, tracker.changes()), expected, `tick ${tick}`);
    }
  }
  for (const type of ["removed", "collapsed", "upgraded", "doorMoved", "moved", "travelled"])
    assert.ok(heard.has(type), type);
});

test("changes name only what changed: in stability, by a blow, or all after travel or a load", async () => {
  const world = await createWorld();
  const tracker = world.trackPieces();
  assert.deepEqual(tracker.changes(), { ...NOTHING, reset: true });
  const bridge = [1, 2, 3].map((x) => place("ceiling", [x, 0, 1]));
  run(world, place("foundation", [0, 0, 0]), place("foundation", [4, 0, 0]), ...bridge);
  const brief = (pieces) => pieces.map(({ id, stability }) => [id, stability]);
  assert.deepEqual(brief(tracker.changes().added), [
    [1, 100],
    [2, 100],
    [3, 80],
    [4, 60],
    [5, 80],
  ]);
  world.step();
  assert.deepEqual(tracker.changes(), NOTHING);

  run(world, { type: "remove", piece: 2 });
  const { added, changed, removed } = tracker.changes();
  assert.deepEqual([added, brief(changed), removed], [[], [[5, 40]], [2]]);

  const [{ hp }, hero] = [world.piece(1), world.spawn({ actor: "sorceress", at: [0.5, 2.5] })];
  world.send({ type: "cast", actor: hero, skill: "fire_bolt", at: [0.5, 0.5, 0] });
  const [blow] = only("pieceHit", world.step(25));
  assert.deepEqual(
    tracker.changes().changed.map(({ id, hp }) => [id, hp]),
    [[1, hp - blow.damage]],
  );

  const pieces = world.pieces();
  const loaded = await createWorld({ save: world.save() });
  assert.deepEqual(loaded.trackPieces().changes(), { ...NOTHING, reset: true, added: pieces });
  for (const [level, added] of [
    ["training", []],
    ["flat", pieces],
  ]) {
    run(world, { type: "changeLevel", level });
    assert.deepEqual(tracker.changes(), { ...NOTHING, reset: true, added });
  }
  world.destroy();
  assert.throws(() => tracker.changes(), { name: "DestroyedError" });
});

const triples = (numbers) =>
  Array.from({ length: numbers.length / 3 }, (_, at) => [...numbers.slice(3 * at, 3 * at + 3)]);
const boundsOf = ({ positions }) =>
  [Math.min, Math.max].map((most) => [0, 1, 2].map((axis) => most(...triples(positions).map((it) => it[axis])) + 0));

/** By the divergence theorem. It is negative if the triangles are wound the other way. */
function volumeOf({ positions, indices }) {
  const corners = triples(positions);
  return triples(indices).reduce((sum, triangle) => {
    const [a, b, c] = triangle.map((index) => corners[index]);
    const part = (i, j, k) => a[i] * (b[j] * c[k] - b[k] * c[j]);
    return sum + (part(0, 1, 2) + part(1, 2, 0) + part(2, 0, 1)) / 6;
  }, 0);
}

test("a mesh is its kind's shape in cells, mirrored and then turned, and faces outward", async () => {
  const box = { form: { box: { size: [320, 160, 640] } }, at: [480, -320, 320], color: [200, 100, 50], glow: 1 };
  const tier = (shape) => ({ life: 1, cost: {}, shape });
  const content = {
    version: 1,
    shapes: { stub: { parts: [box] }, carved: { model: { file: "absent.glb" } } },
    pieces: {
      stub: {
        title: "Stub",
        group: "supports",
        onGround: true,
        occupies: [{ at: [[0, 0, 0]] }],
        solids: [{ min: [-640, -640, 0], max: [640, 640, 320] }],
        tiers: { wood: tier("stub"), stone: tier("carved") },
      },
    },
  };
  const world = await createWorld({ content });
  for (const mirror of [false, true]) {
    let [x, y] = [mirror ? -0.375 : 0.375, -0.25];
    for (const yaw of [0, 1, 2, 3]) {
      const mesh = world.pieceMesh({ kind: "stub", yaw, mirror });
      const [wide, deep] = yaw % 2 ? [0.0625, 0.125] : [0.125, 0.0625];
      assert.deepEqual(boundsOf(mesh), [
        [x - wide, y - deep, 0],
        [x + wide, y + deep, 0.5],
      ]);
      assert.ok(Math.abs(volumeOf(mesh) - 0.25 * 0.125 * 0.5) < 1e-6);
      const normals = triples(mesh.normals);
      for (const [index, corner] of triples(mesh.positions).entries()) {
        const outward = [x, y, 0.25].reduce(
          (sum, middle, axis) => sum + (corner[axis] - middle) * normals[index][axis],
          0,
        );
        assert.ok(outward > 0 && Math.hypot(...normals[index]) === 1);
      }
      assert.deepEqual(triples(mesh.colors), Array(normals.length).fill(box.color));
      assert.deepEqual([...mesh.glows], Array(normals.length).fill(1));
      [x, y] = [-y, x];
    }
  }
  // A world reads no model, so that tier shows its solids.
  assert.deepEqual(boundsOf(world.pieceMesh({ kind: "stub", tier: "stone" })), [
    [-0.5, -0.5, 0],
    [0.5, 0.5, 0.25],
  ]);
});

test("every built-in kind has a mesh, a door swings open, and a wrong look is refused", async () => {
  const world = await createWorld();
  for (const { kind } of world.pieceKinds()) {
    const { positions, normals, indices } = world.pieceMesh({ kind });
    assert.ok(indices.length > 0 && indices.every((index) => 3 * index < positions.length), kind);
    assert.ok(normals.length === positions.length && normals.every(Number.isFinite), kind);
  }
  const spans = (look) => boundsOf(world.pieceMesh(look)).reduce((min, max) => max.map((end, at) => end - min[at]));
  const [shut, open] = [false, true].map((open) => spans({ kind: "door", open }));
  assert.ok(shut[0] > shut[1] && open[1] > open[0]);
  assert.deepEqual(spans({ kind: "wall", open: true }), spans({ kind: "wall" }));
  assert.ok(spans({ kind: "bench", twist: 2 })[1] > spans({ kind: "bench" })[1]);

  const refusals = [
    [undefined, /"kind"/],
    [{ kind: "wal" }, /did you mean "wall"/],
    [{ kind: "wall", tier: "gold" }, /gold/],
    [{ kind: "wall", yaw: 200 }, /"yaw" should be from 0 to 3/],
    [{ kind: "wall", twist: 1 }, /only furniture/],
    [{ kind: "door", open: 1 }, /true or false/],
  ];
  for (const [look, message] of refusals)
    assert.throws(() => world.pieceMesh(look), { name: "ArgumentError", message });
});

test("a ray from any side and distance builds in the cell that it meets, on the maker's heights", async () => {
  const heightAt = (x, y) => 3 * (x + 8) + ((y + 8) % 2);
  const world = await onLand(heightAt);
  const builder = world.createBuilder();
  for (let trial = 0; trial < 60; trial++) {
    const [x, y] = [world.random(16) - 8, world.random(16) - 8];
    const point = [x + 0.5, y + 0.5, heightAt(x, y) / 8];
    const far = [1, 10, 400][trial % 3];
    const origin = [world.random(100) / 100 - 0.5, world.random(100) / 100 - 0.5, 1].map(
      (it, at) => point[at] + it * far,
    );
    builder.hold({ type: "place", kind: "foundation" });
    const { command, stability } = builder.aim(toward(origin, point));
    assert.deepEqual([command.cell, stability], [[x, y, Math.floor(point[2])], 100]);

    builder.hold({ type: "place", kind: "stool" });
    const { reason, pieces } = builder.aim(toward(origin, point));
    assert.deepEqual([reason, pieces[0].cell.map((low, axis) => low + pieces[0].offset[axis] / 8)], [null, point]);
  }
});

test("rays snap, drag, hold steady and refuse as a game's builder does", async () => {
  const world = await onLand((x) => (x < 3 ? 7 : 20));
  const builder = world.createBuilder();
  builder.hold({ type: "place", kind: "foundation", tier: "stone" });
  const first = builder.aim(down(0.5, 0.5));
  assert.equal(builder.aim(down(1.02, 0.5)), first);
  assert.deepEqual(builder.aim(down(1.2, 0.5)).command.cell, [1, 0, 0]);

  builder.aim(down(1.5, 0.5));
  builder.aim(down(1.5, 0.5), "drag");
  const drag = builder.aim(down(3.5, 1.5), "drag");
  assert.deepEqual(cells(drag.command.pieces), ["1,0,0", "1,1,0", "2,0,0", "2,1,0"]);
  assert.deepEqual(cells(drag.ghosts.filter(({ stability }) => stability === null)), ["3,0,0", "3,1,0"]);
  assert.deepEqual([drag.leftOut, drag.ghosts.length], [2, 6]);
  run(world, drag.command);

  builder.hold({ type: "place", kind: "wall" });
  const wall = builder.aim(toward([5, 5, 8], [1.05, 0.5, 1]));
  assert.deepEqual([wall.command.cell, wall.command.yaw], [[1, 0, 1], 3]);
  builder.turn();
  const turned = builder.aim(toward([5, 5, 8], [1.05, 0.5, 1]));
  assert.deepEqual([turned.command.cell, turned.command.yaw], [[0, 0, 1], 1]);
  run(world, wall.command);
  assert.equal(builder.aim(down(-6.5, -6.5)).reason, "noSocket");

  builder.hold({ type: "remove" });
  assert.deepEqual(builder.aim({ origin: [-5, 0.5, 1.5], direction: [9, 0, 0] }).command.piece, 5);
  assert.equal(builder.aim({ origin: [-5, 0.5, 1.5], direction: [0, 0, 1] }).command, null);
  assert.equal(builder.aim(null).command, null);

  const hero = world.spawn({ actor: "warden", at: [-7.5, -7.5] });
  const own = world.createBuilder(hero);
  own.hold({ type: "place", kind: "foundation" });
  assert.equal(own.aim(down(7.5, 7.5)).reason, "reach");
  const { command, cost } = own.aim(down(-5.5, -5.5));
  const { wood } = world.builder(hero).materials;
  run(world, command);
  assert.ok(cost.wood > 0);
  assert.equal(world.builder(hero).materials.wood, wood - cost.wood);
});

test("any ray gives a plan, and what is no ray is refused", async () => {
  const world = await onLand((x) => x + 8);
  const builder = world.createBuilder(99);
  const tools = [
    { type: "place", kind: "wall" },
    { type: "place", kind: "bed" },
    { type: "room", kind: "wall" },
  ];
  for (const tool of tools) {
    builder.hold(tool);
    for (const origin of [
      [0, 0, 0],
      [512, -512, 512],
      [0, 0, -512],
    ]) {
      for (const direction of [
        [0, 0, 1],
        [1e-30, 0, 0],
        [-1e30, 1e30, -1e30],
      ]) {
        assert.ok(builder.aim({ origin, direction }).reason, JSON.stringify([tool, origin, direction]));
      }
    }
  }
  const refusals = [
    [undefined, /should be given a ray/],
    [{ origin: [0, 0], direction: [0, 0, 1] }, /should be given a ray/],
    [{ origin: [0, 0, NaN], direction: [0, 0, 1] }, /should be given a ray/],
    [{ origin: [0, 0, 1], direction: [0, 0, 0] }, /should have a length/],
    [{ origin: [0, 0, 513], direction: [0, 0, -1] }, /within 512 cells/],
  ];
  for (const [ray, message] of refusals) assert.throws(() => builder.aim(ray), { name: "ArgumentError", message });
  assert.throws(() => world.createBuilder("warden"), { name: "ArgumentError" });
  world.destroy();
  assert.throws(() => builder.aim(null), { name: "DestroyedError" });
});

test("heroes and monsters walk up one voxel a cell, and a step of two stops them", async () => {
  const world = await onLand((x) => (x < 4 ? x + 8 : 13));
  const hero = world.spawn({ actor: "sorceress", at: [-3.5, 0.5] });
  assert.equal(world.actor(hero).z, 4 / 8);
  run(world, { type: "move", actor: hero, direction: [1, 0] });
  world.step(100);
  const { x, z } = world.actor(hero);
  assert.deepEqual([Math.floor(x), z], [3, 11 / 8]);
  world.spawn({ actor: "ghoul", at: [-1.5, 0.5], team: 1 });
  assert.ok(only("hit", world.step(150)).some(({ target }) => target === hero));
});
