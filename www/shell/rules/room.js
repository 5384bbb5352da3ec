// A maker's rules in one of a server's rooms. All that they do goes out with the tick, so clients never load them.

import { cores } from "../handles.js";
import { World } from "../world.js";
import { Runner } from "./runner.js";

/** @import { CoreAuthority, CoreWorld } from "../../../pkg/runemason.js" */

/** @typedef {<T>(work: () => T, handler: () => string) => T} Guard Runs handlers, and may stop them. `handler` names the latest. */

export class RoomRules {
  #world = new World();
  #rules;
  #core;
  #authority;
  #guard;
  #runner;

  /**
   * Starts a new room or migrates a stored one, and throws if that fails. What it does is in the next snapshot.
   * @param {import("./form.js").Rules<any>} rules Whose form has been checked.
   * @param {{ authority: CoreAuthority, spare: CoreWorld, isNew: boolean }} room `spare` is any world, with which the
   *   room's changes places while rules run. The caller frees it.
   * @param {Guard} guard
   */
  constructor(rules, { authority, spare, isNew }, guard) {
    this.#rules = rules;
    this.#core = spare;
    this.#authority = authority;
    this.#guard = guard;
    authority.swap(spare);
    this.#runner = new Runner(spare, rules);
    authority.swap(spare);
    this.#run(() => this.#runner.open(this.#world, isNew));
  }

  /** Runs the tick that the authority will seal next, with the rules before and after it. Gives the handlers that threw. */
  tick() {
    const { allow, on = {}, tick } = this.#rules;
    /** @type {[connection: number, sequence: number, command: import("./form.js").JudgedCommand][]} */
    const orders = allow ? JSON.parse(this.#authority.takeUnjudged()) : [];
    if (orders.length > 0) {
      const refusals = this.#run(() => orders.map(([, , command]) => this.#runner.judge(this.#world, command)));
      for (const [index, refusal] of refusals.entries()) {
        if (refusal) this.#authority.forbid(orders[index][0], orders[index][1], refusal);
      }
    }
    const events = this.#authority.tick();
    // The guard is not free.
    if (tick || events.some(({ type }) => on[type])) this.#run(() => this.#runner.afterTick(this.#world, events));
    return this.#runner.takeErrors();
  }

  /**
   * Between calls the world counts as destroyed, so a timer that rules have set can do nothing to it.
   * @template T
   * @param {() => T} work
   */
  #run(work) {
    this.#authority.swap(this.#core);
    cores.set(this.#world, this.#core);
    try {
      return this.#guard(work, () => this.#runner.latestHandler);
    } finally {
      cores.delete(this.#world);
      this.#authority.swap(this.#core);
    }
  }
}
