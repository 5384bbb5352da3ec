// The public world, in Node.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";

test("an actor exists at once, and a cast shows its overlay and hits", async () => {
  const world = await createWorld({ seed: 1, level: "flat" });
  const hero = world.spawn({ actor: "sorceress", at: [1, 2] });
  const dummy = world.spawn({ actor: "dummy", at: [4, 2], team: 1 });
  const { actor, x, y, z, hp, maxHp, mana } = world.actor(hero);
  assert.deepEqual([actor, x, y, z, hp], ["sorceress", 1, 2, 0, maxHp]);
  assert.ok(mana >= 100 && world.actor(dummy).hp >= 1000);

  world.send({ type: "cast", actor: hero, skill: 36, target: dummy });
  assert.deepEqual(
    world
      .step()
      .map(({ type, tick }) => `${type} ${tick}`)
      .slice(0, 2),
    ["castStarted 0", "overlayStarted 0"],
  );
  assert.deepEqual(world.overlays(), [
    {
      id: 1,
      overlayName: "fire_cast_1",
      casterId: hero,
      x: 1,
      y: 2,
      z: 0,
      frame: 0,
      maxFrames: 14,
      animRate: 16,
      preDraw: false,
      trans: 3,
      lightRadius: 1,
      lightColor: [255, 178, 64],
      expired: false,
      facing: [1, 0],
      direction: 0,
      blend: "add",
      opacity: 1,
      offset: [0, 0],
      form: "upright",
      height: 0,
      to: null,
    },
  ]);
  assert.ok(world.step(30).some((event) => event.type === "hit" && event.target === dummy));
  assert.equal(world.tick, 31);

  world.send({ type: "despawn", actor: dummy });
  world.step();
  assert.deepEqual([world.actor(dummy), world.actors().length], [undefined, 1]);
});

test("the seed and the overlay timing count", async () => {
  const hashes = await Promise.all([{}, { seed: 0 }, { seed: 1 }].map(async (it) => (await createWorld(it)).hash()));
  assert.ok(hashes[0] === hashes[1] && hashes[1] !== hashes[2]);
  for (const [overlayTiming, end] of Object.entries({ perSecond: 22, original: 14 })) {
    const world = await createWorld({ overlayTiming, level: "none" });
    world.send({ type: "playOverlay", overlay: "fire_cast_1", at: [0, 0] });
    assert.equal(world.step(30).find((event) => event.type === "overlayExpired").tick, end);
  }
});

test("bad options are refused by name", async () => {
  for (const options of [{ sead: 1 }, { seed: 0.5 }, { level: "flta" }, { overlayTiming: "fast" }, { save: "text" }]) {
    await assert.rejects(createWorld(options), { name: "ArgumentError" }, JSON.stringify(options));
  }
  await assert.rejects(createWorld({ content: "no-such-pack.json" }), { name: "LoadError" });
  await assert.rejects(createWorld({ signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("malformed calls throw, illegal commands are rejected, and neither changes the world", async () => {
  const [world, twin] = await Promise.all([createWorld(), createWorld()]);
  const [actor] = [world, twin].map((each) => each.spawn({ actor: "sorceress", at: [0, 0] }));
  for (const at of [[Number.NaN, 0], [0, Number.POSITIVE_INFINITY], [1e9, 0], [0], "here"]) {
    assert.throws(() => world.send({ type: "cast", actor, skill: 36, at }), { name: "CommandError" });
    assert.throws(() => world.spawn({ actor: "dummy", at }), { name: "ArgumentError" });
  }
  for (const command of [undefined, null, 7, {}, { type: "dance" }, { type: "move", actor }]) {
    assert.throws(() => world.send(command), { name: "CommandError" });
  }
  assert.throws(() => world.step(-1), { name: "ArgumentError" });
  world.send({ type: "cast", actor: 99, skill: 36 });
  world.send({ type: "cast", actor, skill: "Teleport", at: [100, 100] });
  const rejected = world.step(5).filter((event) => event.type === "rejected" && event.message);
  assert.deepEqual(
    rejected.map((event) => event.reason),
    ["noActor", "outOfRange"],
  );
  twin.step(5);
  assert.equal(world.hash(), twin.hash());
});

test("a tick takes 65,536 commands", async () => {
  const world = await createWorld();
  for (let sent = 0; sent < 65_536; sent++) world.send({ type: "playOverlay", overlay: "teleport", at: [0, 0] });
  assert.equal(world.step().filter((event) => event.type === "overlayStarted").length, 65_536);
});

test("destroy may be called twice, and then every call throws by name", async () => {
  const world = await createWorld();
  world.destroy();
  world.destroy();
  assert.throws(() => world.tick, { name: "DestroyedError" });
  for (const method of ["step", "hash", "save", "actors", "overlays", "pieces"]) {
    assert.throws(() => world[method](), { name: "DestroyedError" }, method);
  }
  assert.throws(() => world.spawn({ actor: "dummy" }), { name: "DestroyedError" });
  assert.throws(() => world.send({ type: "undo" }), { name: "DestroyedError" });
});

test("a shown name is looked for among the actor's own skills first", async () => {
  const bolt = { name: "Fire Bolt", aim: "direction" };
  const content = {
    version: 1,
    skills: { a_bolt: bolt, z_bolt: bolt },
    actors: { monk: { life: 9, skills: ["z_bolt"] } },
  };
  const world = await createWorld({ content });
  for (const actor of ["monk", "sorceress"]) {
    world.send({ type: "cast", actor: world.spawn({ actor }), skill: "Fire Bolt", at: [3, 0] });
  }
  const casts = world.step().filter(({ type }) => type === "castStarted");
  assert.deepEqual(
    casts.map(({ skill }) => skill),
    ["z_bolt", "fire_bolt"],
  );
  world.destroy();
});
