// The monsters that benchmarks set fighting.
import { readFile } from "node:fs/promises";

/** @import { World } from "../../www/shell/index.js" */

export const MIX = ["ghoul", "ghoul", "ghoul", "ghoul", "ghoul", "ghoul", "archer", "archer", "caster", "brute"];

/** The built-in monsters with life enough that their number stays the same, and a hero to match. */
export async function undying() {
  const { actors } = JSON.parse(
    await readFile(new URL("../../www/assets/content/monsters.json", import.meta.url), "utf8"),
  );
  actors.runner = { tags: ["armour"], locomotion: { run: 130 } };
  for (const actor of Object.values(actors)) actor.life = 1_000_000;
  return { version: 1, actors };
}

/** Numbers from 0 up to 1, the same on every run. */
export function seeded() {
  let seed = 1;
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

/**
 * Two teams mixed at one monster to a cell.
 * @param {World} world
 * @param {number} count
 * @returns {undefined}
 */
export function battle(world, count) {
  const [random, side] = [seeded(), Math.sqrt(count)];
  for (let number = 0; number < count; number++) {
    const actor = MIX[Math.floor(number / 2) % MIX.length];
    world.spawn({ actor, at: [random() * side, random() * side], team: number % 2 });
  }
}
