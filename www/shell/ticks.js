// Runs a world's ticks together with its rules, and reports what their handlers throw.

import { expect } from "./arguments.js";
import { coreOf, cores, errorListeners } from "./handles.js";
import { runners } from "./rules/runner.js";

/** @import * as Core from "../../pkg/runemason.js" */
/** @import { Runner } from "./rules/runner.js" */
/** @import { World } from "./world.js" */

/** Eleven hours of game time. */
const MAX_STEPS = 1_000_000;

/**
 * @param {World} world
 * @param {number} count
 * @param {string} call
 * @param {string[]} [wanted] The only types of event to make, besides those that the rules hear.
 * @returns {Core.AnyEvent[]}
 */
export function runTicks(world, count, call, wanted) {
  expect(
    Number.isInteger(count) && count >= 0 && count <= MAX_STEPS,
    `${call} takes a whole number up to ${MAX_STEPS}.`,
  );
  const core = coreOf(world);
  const runner = runners.get(core);
  if (!runner) return core.step(count, wanted?.join());
  runner.settle(call);
  const types = wanted?.concat(runner.heardTypes).join();
  const all = [];
  // A game's listener who hears of a failure may destroy the world.
  for (let left = count; left > 0 && cores.get(world) === core; left--) {
    const events = core.step(1, types);
    runner.afterTick(world, events);
    for (const event of events) if (!wanted || wanted.includes(event.type)) all.push(event);
    reportErrors(world, runner, all);
  }
  return all;
}

/**
 * A world's core, with all changes to `vars` in it.
 * @param {World} world
 * @param {string} call
 */
export function settled(world, call) {
  const core = coreOf(world);
  runners.get(core)?.settle(call);
  return core;
}

/**
 * Hands the errors of handlers to a game's listeners, or else throws the first.
 * @param {World} world
 * @param {Runner | undefined} runner
 * @param {Core.AnyEvent[]} events
 */
export function reportErrors(world, runner, events = []) {
  if (!runner || runner.isRunning) return;
  const [unheard] = runner.takeErrors().filter((error) => !errorListeners.get(world)?.(error));
  if (unheard) throw Object.assign(unheard, { events });
}
