// Says where two worlds that should be equal differ.

/** @import { World } from "../../shell/world.js" */

const MAX_SHOWN = 60;

/** @type {Record<string, (world: World) => unknown>} The likeliest causes first. */
const VIEWS = {
  vars: (world) => world.vars,
  "actors()": (world) => world.actors(),
  "drops()": (world) => world.drops(),
  "pieces()": (world) => world.pieces(),
  "time()": (world) => world.time(),
};

/**
 * @param {{ world: World, events: unknown[] }} whole
 * @param {{ world: World, events: unknown[] }} restored
 * @returns {string | undefined}
 */
export function differenceOf(whole, restored) {
  const inEvents = firstDifference("events", whole.events, restored.events);
  if (whole.world.hash() === restored.world.hash()) return inEvents;
  for (const [name, view] of Object.entries(VIEWS)) {
    const found = firstDifference(name, view(whole.world), view(restored.world));
    if (found) return found;
  }
  return inEvents ?? "the world, in the commands that the rules sent or in their draws from world.random";
}

/**
 * @param {string} path
 * @param {any} whole
 * @param {any} restored
 * @returns {string | undefined}
 */
function firstDifference(path, whole, restored) {
  const texts = [whole, restored].map((value) => JSON.stringify(value) ?? "missing");
  if (texts[0] === texts[1]) return undefined;
  const isArray = Array.isArray(whole);
  if ([whole, restored].every((value) => typeof value === "object" && value && Array.isArray(value) === isArray)) {
    for (const key of new Set([...Object.keys(whole), ...Object.keys(restored)])) {
      const step = isArray ? `[${key}]` : /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      const found = firstDifference(path + step, whole[key], restored[key]);
      if (found) return found;
    }
    return `${path} has its keys in another order`;
  }
  const [first, second] = texts.map((text) => (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}...` : text));
  return `${path} is ${first} in the whole run, and ${second} in the restored one`;
}
