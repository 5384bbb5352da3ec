// What a game maker first tries on "flat", with the built-in content.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "../../www/shell/index.js";

function buildSealedRoom(world, side) {
  const place = (kind, cell, yaw) => world.send({ type: "place", kind, cell, yaw });
  const along = Array.from({ length: side }, (_, index) => index);
  const cells = along.flatMap((x) => along.map((y) => [x, y]));
  for (const cell of cells) place("foundation", [...cell, 0]);
  for (const at of along) {
    place("wall", [at, 0, 1], 0);
    place("wall", [side - 1, at, 1], 1);
    place("wall", [at, side - 1, 1], 2);
    place("wall", [0, at, 1], 3);
  }
  for (const cell of cells) place("ceiling", [...cell, 2]);
  assert.equal(world.step().filter(({ type }) => type === "placed").length, 2 * side * side + 4 * side);
}

for (const side of [1, 2, 3, 5]) {
  test(`a ghoul gets into a sealed wooden room of ${side} x ${side} within a minute`, async () => {
    const world = await createWorld();
    buildSealedRoom(world, side);
    const dummy = world.spawn({ actor: "dummy", at: [side / 2, side / 2, 1] });
    world.spawn({ actor: "ghoul", at: [side + 3, side / 2], team: 1 });
    const events = world.step(1500);
    const [broken, hit] = [
      events.find(({ type }) => type === "removed"),
      events.find(({ target }) => target === dummy),
    ];
    assert.ok(broken?.tick < hit?.tick, `broke in at ${broken?.tick}, and hit at ${hit?.tick}`);
  });
}

for (const actor of ["sorceress", "warden"]) {
  test(`the ${actor} is stopped by a foundation, and mantles on to it with a jump`, async () => {
    const world = await createWorld();
    for (const x of [1, 2]) world.send({ type: "place", kind: "foundation", cell: [x, 0, 0] });
    const hero = world.spawn({ actor, at: [0, 0.5] });
    world.send({ type: "move", actor: hero, direction: [1, 0] });
    world.step(20);
    assert.equal(world.actor(hero).z, 0);
    world.send({ type: "press", actor: hero, key: "Jump" });
    world.step(20);
    assert.deepEqual([world.actor(hero).z, world.actor(hero).mode], [1, "ground"]);
  });
}

test("Fire Bolt costs exactly 2.5, and mana comes back only between casts", async () => {
  const world = await createWorld();
  const hero = world.spawn({ actor: "sorceress" });
  const { mana } = world.actor(hero);
  world.send({ type: "cast", actor: hero, skill: 36 });
  world.step(14);
  assert.equal(world.actor(hero).mana, mana - 2.5);
  world.step(25);
  assert.equal(world.actor(hero).mana, mana);
});
