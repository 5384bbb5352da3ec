// Whatever rules do, a save, a replay and the length of a step make no difference to the game.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { createWorld } from "runemason";
import { runemason } from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";
import { dice, seeds } from "./tooling/kit.js";
import { content, playersCommand, rules } from "./tooling/skirmish.js";

const TICKS = 150;
const VARIETY = "died hit placed crafted given taken dropped pickedUp levelledUp arrived travelled rejected".split(" ");

/** The players' commands for each tick. */
function script(seed) {
  const below = dice(seed);
  return Array.from({ length: TICKS }, () =>
    [1, 2].filter(() => below(2)).map((actor) => playersCommand(below, actor)),
  );
}

function play(world, commands) {
  for (const command of commands) world.send(command);
  return world.step();
}

test("a world that is saved and restored at any tick goes on the same, and ends the same", async () => {
  const seen = new Set();
  for (const seed of seeds(3, 6)) {
    const [world, below] = [await createWorld({ content, rules, seed }), dice(seed)];
    let twin = await createWorld({ content, rules, seed });
    for (const [tick, commands] of script(seed).entries()) {
      for (const command of commands) twin.send(command);
      // Reading the packs again is most of the cost, so the quick sweep restores at fewer ticks.
      if (process.env.RUNEMASON_FULL || tick === 0 || below(8) === 0) {
        const save = twin.save();
        twin.destroy();
        twin = await createWorld({ content, rules, save });
      }
      const events = play(world, commands);
      assert.deepEqual(twin.step(), events, `seed ${seed}, tick ${tick}`);
      assert.equal(twin.hash(), world.hash(), `seed ${seed}, tick ${tick}`);
      for (const { type } of events) seen.add(type);
    }
    assert.equal(JSON.stringify(twin.vars), JSON.stringify(world.vars));
  }
  assert.deepEqual(
    VARIETY.filter((type) => !seen.has(type)),
    [],
  );
});

test("rules that keep state outside vars do go another way after a load", async () => {
  const careless = () => {
    let ticks = 0;
    return { tick: (world) => void Object.assign(world.vars, { ticks: ++ticks }) };
  };
  const world = await createWorld({ rules: careless() });
  world.step(5);
  const twin = await createWorld({ rules: careless(), save: world.save() });
  assert.equal(twin.hash(), world.hash());
  for (const each of [world, twin]) each.step();
  assert.notEqual(twin.hash(), world.hash());
});

test("step(100) equals a hundred step(1), whether or not anyone looks at vars meanwhile", async () => {
  for (const seed of seeds(3, 25)) {
    const [long, short] = await Promise.all([0, 1].map(() => createWorld({ content, rules, seed })));
    for (const command of script(seed).flat().slice(0, 20)) for (const world of [long, short]) world.send(command);
    const events = Array.from({ length: 100 }, () => short.vars && short.step(1)).flat();
    assert.deepEqual(long.step(100), events);
    assert.equal(long.hash(), short.hash());
    assert.ok(long.vars.hits > 0);
  }
});

test("a replay verifies without the rules, though some of their handlers threw", async (t) => {
  const faulty = {
    ...rules,
    tick(world) {
      rules.tick(world);
      world.vars.hits = world.random(100);
      if (world.random(5) === 0) throw new Error("slip");
    },
  };
  for (const seed of seeds(1, 5)) {
    const world = await createWorld({ content, rules: faulty, seed });
    world.record();
    let failures = 0;
    for (const commands of script(seed)) {
      try {
        play(world, commands);
      } catch (error) {
        assert.equal(error.cause?.message, "slip");
        failures++;
      }
    }
    assert.ok(failures > 0);
    const packs = content.map((pack, index) => [`${index}.pack.json`, JSON.stringify(pack)]);
    const folder = testFolder(t, { "game.replay": world.replay(), ...Object.fromEntries(packs) });
    const flags = packs.flatMap(([name]) => ["--content", join(folder, name)]);
    const { stdout, stderr } = runemason("replay", join(folder, "game.replay"), ...flags);
    assert.equal(stdout, `${TICKS} ticks played, and every hash matches.\n`, stderr);
  }
});
