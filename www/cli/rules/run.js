// One watched run of a maker's rules: it notes which handlers ran, which threw, and which used chance or the clock.
import { PanicError, RulesError } from "../../shell/errors.js";
import { errorListeners } from "../../shell/handles.js";
import { openCore } from "../../shell/open.js";
import { withRules } from "../../shell/world.js";
import { watchChance } from "./chance.js";
import { freshRules, placeIn } from "./copies.js";
import { RulesTimeout, withTimeLimit } from "./time-limit.js";

/** @import { AnyCommand, AnyEvent } from "../../../pkg/runemason.js" */
/** @import { Rules } from "../../shell/rules/form.js" */
/** @import { World } from "../../shell/world.js" */

/** Every field of a date differs by it, down to the last digit. */
const RESTORED_CLOCK_MILLISECONDS = 34_567_890_123;

/** @type {((what: string) => number) | undefined} While a handler runs. */
let onChance;
watchChance((what) => onChance?.(what) ?? 0);

/** The rules failed in a way that ends the run. It is among the run's faults. */
export class RunEnded extends Error {}

export class Run {
  /** @type {Map<string, string>} The first of each kind for each handler. */
  faults = new Map();
  /** @type {Map<string, boolean>} Whether each handler has run. */
  handlers = new Map();
  /** @type {AnyEvent[]} Of the latest tick. */
  events = [];
  /** @type {World | undefined} */
  #world;
  #file;
  #options;
  #isRestored;
  #latest = "";

  /**
   * @param {string} file
   * @param {Parameters<typeof openCore>[0]} options
   * @param {boolean} isRestored Such a run is silent, and its clock is ahead.
   */
  constructor(file, options, isRestored) {
    this.#file = file;
    this.#options = options;
    this.#isRestored = isRestored;
  }

  get world() {
    if (!this.#world) throw new Error("The run is not open.");
    return this.#world;
  }

  /** Starts the world or, from then on, saves and loads it. Each time has a fresh copy of the rules. */
  async open() {
    const rules = this.#watched(await freshRules(this.#file));
    const save = this.#world?.save();
    this.#world?.destroy();
    const { core } = await openCore({ ...this.#options, save });
    this.#world = this.#guard(() => withRules(core, { rules, save }), core.tick());
    errorListeners.set(this.#world, (error) => {
      if (error instanceof RulesError) this.#noteThrow(error);
      return true;
    });
  }

  /** @param {AnyCommand[]} commands */
  step(commands) {
    const { world } = this;
    this.events = this.#guard(() => {
      for (const command of commands) world.send(command);
      return world.step();
    }, world.tick);
  }

  /**
   * @template T
   * @param {() => T} work
   * @param {number} tick
   */
  #guard(work, tick) {
    const { log, info, debug, warn, error } = console;
    const quiet = () => {};
    if (this.#isRestored) Object.assign(console, { log: quiet, info: quiet, debug: quiet, warn: quiet, error: quiet });
    try {
      return withTimeLimit(work, () => this.#latest);
    } catch (thrown) {
      if (thrown instanceof RulesError) this.#noteThrow(thrown);
      else if (thrown instanceof PanicError && thrown.cause instanceof RulesTimeout) {
        this.faults.set("timeout", `After tick ${tick}: ${thrown.cause.message}`);
      } else throw thrown;
      throw new RunEnded();
    } finally {
      Object.assign(console, { log, info, debug, warn, error });
      onChance = undefined;
    }
  }

  /** @param {RulesError} error */
  #noteThrow({ handler, message, stack }) {
    if (!this.faults.has(handler)) this.faults.set(handler, message + placeIn(stack));
  }

  /**
   * @param {Rules} rules
   * @returns {Rules}
   */
  #watched(rules) {
    const watch = (/** @type {object} */ members, /** @type {string} */ prefix) =>
      Object.fromEntries(
        Object.entries(members).map(([name, member]) => [
          name,
          typeof member === "function" ? this.#watchedHandler(prefix + name, member.bind(rules)) : member,
        ]),
      );
    const { version, start, tick, allow, on = {} } = rules;
    return { ...watch({ version, start, tick, allow }, ""), on: watch(on, "on.") };
  }

  /**
   * @param {string} name
   * @param {(world: World, argument: unknown) => unknown} handler
   * @returns {typeof handler}
   */
  #watchedHandler(name, handler) {
    if (!this.handlers.has(name)) this.handlers.set(name, false);
    return (world, argument) => {
      this.handlers.set(name, true);
      this.#latest = name;
      onChance = (what) => {
        const key = `${name} ${what}`;
        if (!this.faults.has(key)) {
          const advice = what === "Math.random" ? "Use world.random." : "Use world.tick.";
          this.faults.set(
            key,
            `The rules' ${name} used ${what} at tick ${world.tick}${placeIn(new Error().stack)}. ${advice}`,
          );
        }
        return this.#isRestored ? RESTORED_CLOCK_MILLISECONDS : 0;
      };
      try {
        return handler(world, argument);
      } finally {
        onChance = undefined;
      }
    };
  }
}
