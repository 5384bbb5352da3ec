// Sappers find the legs of towers, and what falls crushes what is under it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { builtIn, ofType, open, place, refusal, rim, run, tower, until, wall, yard } from "../support/yard.js";

const LEVELS = process.env.RUNEMASON_FULL ? [2, 9, 20, 45, 80, 105, 120] : [2];
const SHARE = builtIn("modes").modes.campaign.crush / 1000;

function walledTower(world, [x, y]) {
  place(world, "foundation", [x, y, 0]);
  for (const yaw of [0, 1, 2, 3]) place(world, "wall", [x, y, 1], { yaw });
  place(world, "ceiling", [x, y, 2]);
}

/** Each leaves a floor two storeys up, in the cell that it is given. The first two are tried by default. */
const TOWERS = {
  "on pillars": (world, at) => tower(world, at, 2),
  "with walls": walledTower,
  "on pillars inside a fence": (world, [x, y]) => {
    tower(world, [x, y], 2);
    for (const [dx, dy, yaw] of rim(1)) wall(world, [x + dx, y + dy], yaw);
  },
  "on corner posts": (world, [x, y]) => {
    for (const z of [0, 1]) for (const yaw of [0, 2]) place(world, "corner_post", [x, y, z], { yaw });
    place(world, "ceiling", [x, y, 2]);
  },
  "that overhangs its leg": (world, [x, y]) => {
    tower(world, [x, y + 1], 2);
    place(world, "ceiling", [x, y, 2]);
  },
  "in the middle of a hall's roof": (world, [x, y]) => {
    for (const [dx, dy, yaw] of rim(1)) wall(world, [x + dx, y + dy], yaw);
    for (const dx of [-1, 0, 1])
      for (const dy of [-1, 0, 1]) if (dx || dy) place(world, "ceiling", [x + dx, y + dy, 2]);
    place(world, "ceiling", [x, y, 2]);
  },
  "on four fence foundations": (world, [x, y]) => {
    for (const yaw of [0, 1, 2, 3]) wall(world, [x, y], yaw);
    place(world, "ceiling", [x, y, 2]);
  },
};

async function siege(t, level) {
  const world = await open(t, { mode: "sapping", level, seed: level });
  const actor = world.join({ actor: "warden" });
  const { x, y } = world.actor(world.mode().runestone);
  run(world, { type: "teleport", actor, at: [x - 2, y] });
  const callNight = () => {
    world.send({ type: "ready", actor });
    world.send({ type: "despawn", actor });
  };
  return { world, callNight, near: (dx, dy) => [Math.floor(x) + dx, Math.floor(y) + dy] };
}

for (const level of LEVELS) {
  for (const [name, build] of Object.entries(TOWERS).slice(0, process.env.RUNEMASON_FULL ? undefined : 2)) {
    test(`in level ${level}, they bring down a tower ${name}, and only then go for the runestone`, async (t) => {
      const { world, callNight, near } = await siege(t, level);
      build(world, near(3, 0));
      const { id } = place(world, "mending_totem", [...near(3, 0), 2]);
      callNight();
      const { runestone } = world.mode();
      const events = until(world, ({ type, pieces }) => type === "collapsed" && pieces.includes(id), 2000);
      assert.ok(!ofType(events, "hit").some(({ target }) => target === runestone));
      until(world, ({ type, target }) => type === "hit" && target === runestone, 600);
    });
  }
}

// In jumble 22, stairs bear a load.
for (const seed of process.env.RUNEMASON_FULL ? Array.from({ length: 60 }, (_, index) => index + 1) : [22]) {
  test(`they work through generated jumble ${seed} to the runestone, or it buries them`, async (t) => {
    const { world, callNight, near } = await siege(t, 1);
    let state = seed * 7919 + 13;
    const roll = (sides) => {
      state = (state * 48271) % 2147483647;
      return state % sides;
    };
    const kinds = ["foundation", "fence_foundation", "wall", "wall", "pillar", "corner_post", "ceiling", "stairs"];
    // What breaks a rule of building is left out.
    for (let count = 0; count < 160; count++) {
      const cell = [...near(1 + roll(4), roll(4) - 2), Math.floor(count / 40)];
      world.send({ type: "place", kind: kinds[roll(kinds.length)], cell, yaw: roll(4), team: 0 });
    }
    callNight();
    world.step(100);
    assert.notDeepEqual(world.mode().undermined, []);
    const { runestone, monsters } = world.mode();
    let fallen = 0;
    const isOver = ({ type, kind, target }) =>
      (type === "hit" && target === runestone) || (type === "died" && kind === "sapper" && ++fallen === monsters);
    until(world, isOver, 5000);
  });
}

test("they choose the leg that carries a defence over one that carries a floor, and pass bare walls by", async (t) => {
  const { world, callNight, near } = await siege(t, 2);
  const [, loaded] = [-3, 3].map((dy) => tower(world, near(0, dy), 2));
  place(world, "mending_totem", [...near(0, 3), 2]);
  wall(world, near(3, 0), 1);
  callNight();
  const events = until(world, ({ type }) => type === "collapsed", 2000);
  assert.deepEqual([...new Set(ofType(events, "pieceHit").map(({ piece }) => piece))], [loaded.id]);
});

test("an order to break a piece is carried out from afar, and ends with the piece", async (t) => {
  const world = await yard(t);
  const [aside, leg] = [2, 0].map((y) => tower(world, [0, y], 2));
  const actor = world.spawn({ actor: "ghoul", at: [6, 4], team: 1 });
  assert.equal(refusal(world, { type: "order", actor, piece: 999 }), "noPiece");
  run(world, { type: "order", actor, piece: leg.id });
  until(world, ({ type, piece }) => type === "removed" && piece === leg.id, 400);
  assert.deepEqual(ofType(world.step(100), "pieceHit"), []);
  assert.equal(world.piece(aside.id).hp, aside.hp);
});

async function underTower(t) {
  const world = await yard(t);
  const leg = tower(world, [0, 0], 3);
  // Within the floor's square and the upper pillar's spread; within the floor's alone; clear of both.
  const posts = [0.85, 1.2, 2].map((x) => world.spawn({ actor: "post", at: [x, 0.5] }));
  return { world, leg, lost: () => posts.map((id) => Math.round(5000 - world.actor(id).hp)) };
}

test("a collapse takes a share of life for each piece that lands on an actor", async (t) => {
  const { world, leg, lost } = await underTower(t);
  const actor = world.spawn({ actor: "sapper", at: [-3, 0.5], team: 1 });
  run(world, { type: "order", actor, piece: leg.id });
  until(world, ({ type }) => type === "collapsed", 200);
  run(world, { type: "despawn", actor });
  assert.deepEqual(
    ofType(world.step(15), "crushed").map(({ pieces }) => pieces),
    [2, 1],
  );
  assert.deepEqual(lost(), [2 * SHARE * 5000, SHARE * 5000, 0]);
});

test("what is dismantled crushes nobody", async (t) => {
  const { world, leg, lost } = await underTower(t);
  assert.equal(ofType(run(world, { type: "remove", piece: leg.id }), "collapsed").length, 1);
  world.step(20);
  assert.deepEqual(lost(), [0, 0, 0]);
});
