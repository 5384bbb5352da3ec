// Jobs that can be made any size, each with the size that users really bring.
import { createWorld } from "../../www/shell/index.js";
import { list, named, overlayTable, png } from "./tools.js";

/**
 * @typedef {object} Job
 * @property {number} usual
 * @property {(tools: import("./tools.js").Tools, size: number) => Promise<() => unknown>} prepare
 */

const ROW = 100;

/** @param {number} pieces Foundations, each with a wall on it. */
async function builtWorld(pieces) {
  const world = await createWorld();
  for (let index = 0; index < pieces / 2; index++) {
    const [x, y] = [(index % ROW) - ROW, Math.floor(index / ROW) - ROW];
    world.send({ type: "place", kind: "foundation", cell: [x, y, 0] });
    world.send({ type: "place", kind: "wall", cell: [x, y, 1] });
  }
  world.step();
  if (world.pieces().length !== pieces) throw new Error("The building did not stand.");
  return world;
}

/** @type {Record<string, Job>} */
export const JOBS = {
  "Load a pack of skills": {
    usual: 800,
    async prepare(_, size) {
      const skill = (/** @type {number} */ index) => ({
        name: `Skill ${index}`,
        gate: { cost: { mana: 3 } },
        effects: [{ missile: "fire_bolt" }, { cast: "fire_bolt" }],
      });
      const content = JSON.stringify({ version: 1, skills: named(size, skill) });
      return async () => (await createWorld({ content })).destroy();
    },
  },
  "Place pieces": { usual: 4000, prepare: async (_, size) => async () => (await builtWorld(size)).destroy() },
  "Save and load pieces": {
    usual: 4000,
    async prepare(_, size) {
      const world = await builtWorld(size);
      return async () => (await createWorld({ save: world.save() })).destroy();
    },
  },
  "Copy and paste pieces": {
    usual: 4000,
    async prepare(_, size) {
      const world = await builtWorld(size);
      return () => {
        const blueprint = world.exportBlueprint({ min: [-ROW, -ROW, 0], max: [0, ROW, 1] });
        world.send({ type: "paste", blueprint, cell: [2, -ROW, 0] });
        if (world.step().length < size) throw new Error("The paste was refused.");
      };
    },
  },
  "Record ticks": {
    usual: 15_000,
    async prepare(_, size) {
      const world = await createWorld();
      const actor = world.spawn({ actor: "warden", at: [0, 0] });
      return () => {
        world.record();
        for (let tick = 0; tick < size; tick += 5) {
          world.send({ type: "move", actor, direction: [Math.cos(tick), Math.sin(tick)] });
          world.step(5);
        }
        world.replay();
      };
    },
  },
  "Bake a table's rows": {
    usual: 800,
    prepare: async ({ prepareBake }, size) => prepareBake({ "Overlay.txt": overlayTable(size) }),
  },
  "Bake 128 x 128 frames": {
    usual: 160,
    async prepare({ prepareBake }, size) {
      const frame = (/** @type {number} */ index) => [
        `spell${index >> 4}/${index % 16}.png`,
        png(128 - (index >> 7), 128, { shade: 100 + (index % 128) }),
      ];
      return prepareBake(Object.fromEntries(list(size, frame)));
    },
  },
};
