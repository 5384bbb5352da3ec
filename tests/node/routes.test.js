// A route that is shown is the way that the monster then takes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ofType, rim, run, wall, yard } from "../support/yard.js";

const [FROM, TO] = [
  [9.5, 0.5],
  [0.5, 0.5],
];

/** A fence round the goal, of iron but for what `odd` says of a side's middle, by its yaw. */
function fence(world, odd) {
  for (const [x, y, yaw] of rim(2)) {
    const tier = x * y === 0 && yaw in odd ? odd[yaw] : "iron";
    if (tier) wall(world, [x, y], yaw, tier);
  }
}

function distanceToPath([x, y], path) {
  const toLeg = ([ax, ay], [bx, by]) => {
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1);
    const share = Math.min(1, Math.max(0, along));
    return Math.hypot(x - ax - share * (bx - ax), y - ay - share * (by - ay));
  };
  return Math.min(...path.slice(1).map((to, index) => toLeg(path[index], to)));
}

/** How far a monster strays from a path on its way to the goal, and the cells of the pieces that it breaks. */
function march(world, kind, path) {
  const cells = new Map(world.pieces().map(({ id, cell }) => [id, cell]));
  const [target, actor] = [world.spawn({ actor: "post", at: TO }), world.spawn({ actor: kind, at: FROM, team: 1 })];
  run(world, { type: "order", actor, target });
  const [broken, began] = [[], world.tick];
  for (let strayed = 0; world.tick < began + 1500; ) {
    const events = world.step(5);
    const { x, y } = world.actor(actor);
    strayed = Math.max(strayed, distanceToPath([x, y], path));
    broken.push(...ofType(events, "removed").map(({ piece }) => cells.get(piece)));
    if (ofType(events, "hit").length > 0) return { strayed, broken };
  }
  assert.fail("it never arrived");
}

for (const [name, actor, odd, breach] of [
  ["walks round to a gap", "ghoul", { 3: null }, null],
  ["breaks the one weak piece", "ghoul", { 0: "wood" }, [0, -2, 1]],
  ["goes through what a ghoul walks round", "sapper", { 1: "wood", 3: null }, [2, 0, 1]],
  ["walks round what a sapper goes through", "ghoul", { 1: "wood", 3: null }, null],
  ["climbs over", "crawler", {}, null],
]) {
  test(`a ${actor} ${name}, as its route said`, async (t) => {
    const world = await yard(t);
    fence(world, odd);
    const hash = world.hash();
    const route = world.route({ actor, from: FROM, to: TO });
    assert.equal(world.hash(), hash);
    const breaches = route.filter((it) => it.breach).map(({ at }) => at);
    assert.equal(breaches.length > 0, breach !== null);
    for (const [x, y] of breaches) assert.ok(Math.hypot(x - breach[0] - 0.5, y - breach[1] - 0.5) < 1.2);
    const { strayed, broken } = march(world, actor, [FROM, ...route.map(({ at }) => at), TO]);
    assert.deepEqual(broken, breach ? [breach] : []);
    assert.ok(strayed < 1, `it strayed ${strayed} cells`);
  });
}

test("there is none through a team's own fence, or for one who breaks nothing", async (t) => {
  const world = await yard(t);
  const query = { actor: "walker", from: FROM, to: TO };
  assert.notDeepEqual(world.route(query), []);
  fence(world, {});
  assert.deepEqual([world.route(query), world.route({ ...query, actor: "ghoul", team: 0 })], [[], []]);
});
