import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "../../www/shell/index.js";

/** A foundation with four ceilings off it. */
async function arm(context) {
  const world = await createWorld();
  context.after(() => world.destroy());
  world.send({ type: "place", kind: "foundation", cell: [0, 0, 0] });
  for (const x of [1, 2, 3, 4]) world.send({ type: "place", kind: "ceiling", cell: [x, 0, 1] });
  world.step();
  return world;
}

test("pieces and checks have their fixed shapes", async (context) => {
  const world = await arm(context);
  const ceiling = { kind: "ceiling", cell: [1, 0, 1], yaw: 0, mirror: false, tier: "wood" };
  assert.deepEqual(world.pieces()[1], { id: 2, ...ceiling, hp: 160, stability: 80 });
  assert.deepEqual([world.piece(2), world.piece(99)], [world.pieces()[1], undefined]);
  assert.deepEqual(world.checkPlacement({ kind: "ceiling", cell: [1, 1, 1] }), { ok: true, stability: 60 });
  assert.deepEqual(world.checkPlacement({ kind: "ceiling", cell: [5, 0, 1] }), { ok: false, reason: "unstable" });
  assert.throws(() => world.checkPlacement({ kind: "celing", cell: [5, 0, 1] }), /did you mean "ceiling"/);
  const actor = world.spawn({ actor: "sorceress", at: [40, 0] });
  assert.equal(world.checkPlacement({ kind: "ceiling", cell: [1, 1, 1], actor }).reason, "reach");
});

test("a preview changes nothing, and the piece is then exactly where it was", async (context) => {
  const world = await arm(context);
  const command = { type: "place", kind: "table", cell: [1, 0, 1], offset: [7, 4, 0], yaw: 2, mirror: true };
  const hash = world.hash();
  const preview = world.previewBuild(command);
  assert.deepEqual(world.previewBuild({ type: "remove", piece: 3 }).gone, [3, 4, 5]);
  assert.equal(world.previewBuild({ ...command, cell: [4, 0, 1] }).message, "It needs something under every foot.");
  assert.equal(world.hash(), hash);
  world.send(command);
  assert.deepEqual([world.piece(world.step()[0].piece)], preview.pieces);
});

test("a range is a ball that finds what reaches into it", async (context) => {
  const world = await arm(context);
  assert.deepEqual(world.piecesInRange({ center: [2.5, 0.5, 1], radius: 0.4 }), [3]);
  assert.deepEqual(world.piecesInRange({ center: [2.5, 0.5, 1], radius: 0.6 }), [2, 3, 4]);
  assert.deepEqual(world.piecesInRange({ center: [-0.5, 0.5], radius: 0.6 }), [1]);
  assert.deepEqual(world.piecesInRange({ center: [0, 0], radius: 1e9 }), [1, 2, 3, 4, 5]);
  assert.throws(() => world.piecesInRange({ center: [0, 0], radius: -1 }), /radius/);
});

test("a blueprint is described, checked and pasted", async (context) => {
  const world = await arm(context);
  const blueprint = world.exportBlueprint({ min: [0, 0, 0], max: [2, 0, 1] });
  const { pieces, ...summary } = world.describeBlueprint(`\n ${blueprint}\r\n`);
  const materials = { wood: 16, stone: 0, iron: 0 };
  assert.deepEqual(summary, { size: [3, 1, 2], materials, kinds: { ceiling: 2, foundation: 1 } });
  assert.deepEqual(pieces[2].cell, [2, 0, 1]);
  assert.throws(() => world.describeBlueprint(blueprint.slice(0, 30)), /The blueprint is cut short/);

  const paste = { blueprint, cell: [10, 10, 0], yaw: 3 };
  assert.deepEqual(world.checkPaste(paste), { ok: true, stability: 60 });
  world.send({ type: "paste", ...paste });
  assert.deepEqual(
    world.step().map((event) => world.piece(event.piece).cell),
    [
      [10, 12, 0],
      [10, 11, 1],
      [10, 10, 1],
    ],
  );
  assert.deepEqual(world.checkPaste(paste), { ok: false, reason: "occupied" });
  assert.deepEqual(world.builder(), { materials: null, undo: 6, redo: 0 });
});

test("the kinds come in menu order, with their tiers", async (context) => {
  const kinds = (await arm(context)).pieceKinds();
  assert.deepEqual([kinds[0].kind, kinds[0].group, kinds.at(-1).group], ["foundation", "foundations", "defences"]);
  assert.deepEqual(
    kinds[0].tiers.map(({ tier }) => tier),
    ["wood", "stone", "iron"],
  );
});
