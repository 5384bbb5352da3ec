// What a maker's rules are, and the check of their form.

import { expect } from "../arguments.js";
import { WORLD_EVENTS } from "../events.js";
import { expectKnown } from "../names.js";
import { isPlainObject } from "./json.js";

/** @import * as Core from "../../../pkg/runemason.js" */

/**
 * @template [Vars=Record<string, any>]
 * @typedef {Omit<import("../world.js").World, "vars"> & { vars: Vars }} RulesWorld
 */

/** @typedef {Extract<Core.AnyCommand, { type: Core.AnyBuildCommand["type"] | "craft" | "use" | "travel" }> & { actor: number }} JudgedCommand */

/**
 * @template [Vars=Record<string, any>]
 * @typedef {{ [Type in Core.AnyEvent["type"]]?: (world: RulesWorld<Vars>, event: Extract<Core.AnyEvent, { type: Type }>) => void }} Handlers
 */

/**
 * A game's own rules. They run between ticks on the host, and keep their state in `world.vars`.
 * @template [Vars=Record<string, any>]
 * @typedef {object} Rules
 * @property {number} [version] A whole number; 0 by default.
 * @property {(world: RulesWorld<Vars>) => void} [start] Once in a new world, before its first tick. Never after a load.
 * @property {Handlers<Vars>} [on] After a tick, for each of its events in order.
 * @property {(world: RulesWorld<Vars>) => void} [tick] After those.
 * @property {(world: RulesWorld<Vars>, command: JudgedCommand) => string | boolean | null | void} [allow] On a player's build,
 *   craft, use or travel. A text refuses it, as the message.
 * @property {(world: RulesWorld<Vars>, from: number) => void} [migrate] On loading a save of a lower `version`.
 */

const FUNCTIONS = /** @type {const} */ (["start", "tick", "allow", "migrate"]);
const MEMBERS = ["version", "on", ...FUNCTIONS];
const MAX_VERSION = 2 ** 32 - 1;

/** @param {Rules<any>} rules */
export function checkRules(rules) {
  expect(
    typeof rules === "object" && rules !== null && !("default" in rules || "then" in rules || rules instanceof URL),
    `rules: should be the object that the rules' file exports, as from \`import rules from "./rules.js"\`.`,
  );
  for (const name of Object.keys(rules)) {
    expect(!WORLD_EVENTS.includes(name), `rules.${name}: is an event, so its handler goes inside "on".`);
    expectKnown("member of rules", name, MEMBERS);
  }
  const { version = 0, on = {} } = rules;
  expect(
    Number.isInteger(version) && version >= 0 && version <= MAX_VERSION,
    "rules.version: should be a whole number.",
  );
  // The handlers of a Map or of a class would never be found.
  expect(isPlainObject(on), "rules.on: should be an object of functions, by type of event.");
  for (const name of FUNCTIONS) {
    expect(rules[name] === undefined || typeof rules[name] === "function", `rules.${name}: should be a function.`);
  }
  for (const [type, handler] of Object.entries(on)) {
    expect(!MEMBERS.includes(type), `rules.on.${type}: is no event. It goes beside "on".`);
    expectKnown("event", type, WORLD_EVENTS);
    expect(handler === undefined || typeof handler === "function", `rules.on.${type}: should be a function.`);
  }
}
