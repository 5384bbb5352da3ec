// A world with no picture: which spell kills a brute soonest? Run it with `node examples/headless/duel.js`.
import { createWorld } from "runemason";

const TICKS_PER_SECOND = 25;

/** @param {string} skill */
async function duel(skill) {
  const world = await createWorld({ seed: 1 });
  const hero = world.spawn({ actor: "sorceress", at: [0, 0] });
  const brute = world.spawn({ actor: "brute", at: [8, 0], team: 1 });
  let fallen;
  while (!fallen && world.tick < 120 * TICKS_PER_SECOND) {
    if (!world.actor(hero)?.action) world.send({ type: "cast", actor: hero, skill, target: brute });
    [fallen] = world.step().filter((event) => event.type === "died");
  }
  const winner = !fallen ? "nobody" : fallen.actor === brute ? "the sorceress" : "the brute";
  console.log(`${skill}: ${winner} wins after ${world.tick / TICKS_PER_SECOND} s (state ${world.hash()})`);
  world.destroy();
}

// The same seed and commands give the same state, on any machine.
for (const skill of ["Fire Ball", "Glacial Spike", "Lightning"]) await duel(skill);
