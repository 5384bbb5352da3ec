// Saves through the public API, in wasm.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";

const CAST = ["sorceress", "warden", "ghoul", "ghoul", "archer", "caster", "brute", "boss"];
const KEYS = ["attack", "heavy", "launch", "dodge", "block", "jump"];

/** Gives one random command a call. */
function player(seed) {
  let state = seed;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const near = () => [below(11) - 5, below(11) - 5];
  const commands = [
    () => ({ type: "press", actor: 1 + below(2), key: KEYS[below(KEYS.length)] }),
    () => ({ type: "release", actor: 1 + below(2), key: KEYS[below(KEYS.length)] }),
    () => ({ type: "move", actor: 1 + below(2), direction: near() }),
    () => ({ type: "cast", actor: 1, skill: 36 + below(30), at: near() }),
    () => ({ type: "place", kind: ["foundation", "fence_foundation"][below(2)], cell: [...near(), 0] }),
  ];
  return () => commands[below(commands.length)]();
}

async function battle(seed) {
  const world = await createWorld({ seed });
  for (const [place, actor] of CAST.entries()) world.spawn({ actor, at: [place - 4, place % 3], team: +(place > 1) });
  return world;
}

test("under random play, a world restored before every tick goes on the same", async () => {
  for (let seed = 1; seed <= (process.env.RUNEMASON_FULL ? 20 : 2); seed++) {
    const [world, next, seen] = [await battle(seed), player(seed), new Set()];
    let twin = await battle(seed);
    for (let tick = 0; tick < 250; tick++) {
      const command = next();
      for (const each of [world, twin]) each.send(command);
      const save = twin.save();
      twin.destroy();
      twin = await createWorld({ save });
      const events = world.step();
      assert.deepEqual(twin.step(), events);
      assert.equal(twin.hash(), world.hash(), `seed ${seed}, tick ${tick}`);
      for (const event of events) seen.add(event.type);
    }
    assert.ok(seen.has("hit") && seen.has("placed"));
  }
});

test("a bad save gives a SaveError with its cause", async () => {
  const content = { version: 1, actors: { newt: { life: 1 } } };
  const world = await createWorld({ content });
  world.spawn({ actor: "newt" });
  const save = world.save();
  const cases = {
    truncated: save.subarray(0, -1),
    foreign: new TextEncoder().encode("<!doctype html>"),
    newer: save.with(4, 200),
    altered: save.with(30, save[30] ^ 1),
    missingContent: save,
  };
  for (const [code, bytes] of Object.entries(cases)) {
    await assert.rejects(createWorld({ save: bytes }), { name: "SaveError", code });
  }
  await assert.rejects(createWorld({ save }), /actor "newt"/);
  assert.equal((await createWorld({ save, content })).hash(), world.hash());
});
