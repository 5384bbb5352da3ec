// Each level of the campaign can be besieged: a sample, or all 136 under RUNEMASON_FULL.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";

const SAMPLE = [1, 39, 57, 74, 90, 102, 108, 121, 136];
const LEVELS = process.env.RUNEMASON_FULL ? Array.from({ length: 136 }, (_, index) => index + 1) : SAMPLE;
const read = (name) =>
  JSON.parse(readFileSync(new URL(`../../www/assets/content/${name}.json`, import.meta.url), "utf8"));

/** The campaign with one night that uses every gate, a runestone that outlasts it, and a hero who stays dead. */
function unopposed() {
  const [{ modes, sieges }, { actors }] = [read("modes"), read("landmarks")];
  return {
    version: 1,
    actors: { runestone: { ...actors.runestone, life: 50_000 } },
    modes: { campaign: { ...modes.campaign, respawn: 60_000 } },
    sieges: { keep: { ...sieges.keep, goals: [], nights: [{ day: 100, threat: 26, gates: 4, packs: 1 }] } },
  };
}

for (const level of LEVELS) {
  test(`in level ${level}, every monster of a wave strikes the runestone`, async (t) => {
    const world = await createWorld({ mode: "campaign", level, seed: level, content: unopposed() });
    t.after(() => world.destroy());
    const actor = world.join({ actor: "warden" });
    const { runestone, gates, deposits } = world.mode();
    assert.equal(gates.length, world.level.gates.length);
    assert.equal(deposits.filter(({ blowsLeft }) => blowsLeft > 0).length, 12);
    const residents = new Set(world.actors().map(({ id }) => id));
    world.send({ type: "ready", actor });
    world.send({ type: "despawn", actor });
    world.step();

    // Each is taken away once it has struck, to make room for the rest.
    const [wave, struck] = [world.mode().monsters, new Set()];
    while (world.mode().phase === "night" && world.tick < 1500) {
      for (const { type, actor, target } of world.step(10)) {
        if (type !== "hit" || target !== runestone || struck.has(actor)) continue;
        struck.add(actor);
        world.send({ type: "despawn", actor });
      }
    }
    const isStuck = ({ id, team, dead }) => team === 1 && !dead && !residents.has(id);
    assert.deepEqual(
      world
        .actors()
        .filter(isStuck)
        .map(({ actor, x, y }) => [actor, x, y]),
      [],
    );
    assert.ok(wave >= gates.length && struck.size >= wave, `${struck.size} of ${wave} struck`);
  });
}
