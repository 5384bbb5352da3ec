// Slimes come, and leave gems when they die. Ten gems win.

const GEMS = 10;

/** @typedef {{ gems: number, goal: string, outcome: "won" | "lost" | null }} Vars */

/** @type {import("runemason").Rules<Vars>} */
export default {
  start(world) {
    world.vars = { gems: 0, goal: `Gather ${GEMS} gems. W, A, S and D walk, and a click strikes.`, outcome: null };
  },

  // There are 25 ticks in a second.
  tick(world) {
    if (world.tick % 50 !== 0 || world.vars.outcome) return;
    world.spawn({ actor: "slime", team: 1, at: [world.random(2) ? -6 : 6, world.random(13) - 6] });
  },

  on: {
    pickedUp(world, { item, count }) {
      if (item !== "gem") return;
      world.vars.gems += count;
      world.vars.goal = `${world.vars.gems} of ${GEMS} gems`;
      if (world.vars.gems >= GEMS) world.vars.outcome ??= "won";
    },

    died(world, { kind }) {
      if (kind === "hero") world.vars.outcome ??= "lost";
    },
  },
};
