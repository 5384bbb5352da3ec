// A maker's rules in one of a server's rooms. All that they do goes out with the tick, so clients never load them.

import { cores } from "../handles.js";
import { World } from "../world.js";
import { Runner } from "./runner.js";

/** @import { CoreAuthority, CoreWorld } from "../../../pkg/runemason.js" */

export class RoomRules {
  #world = new World();
  #core;
  #authority;
  #runner;
  #judges;

  /**
   * Starts a new room or migrates a stored one, and throws if that fails. Take a snapshot before the room's next tick.
   * @param {import("./form.js").Rules<any>} rules Whose form has been checked.
   * @param {CoreAuthority} authority
   * @param {CoreWorld} core Any world, with which the room's changes places while rules run. The caller frees it.
   * @param {boolean} isNew
   */
  constructor(rules, authority, core, isNew) {
    this.#core = core;
    this.#authority = authority;
    this.#judges = rules.allow !== undefined;
    this.#runner = this.#lend(() => new Runner(core, rules));
    this.#lend(() => this.#runner.open(this.#world, isNew));
  }

  /** Runs the tick that the authority will seal next, with the rules before and after it. Gives the handlers that threw. */
  tick() {
    for (const [connection, sequence, command] of this.#judges ? JSON.parse(this.#authority.takeUnjudged()) : []) {
      const refusal = this.#lend(() => this.#runner.judge(this.#world, command));
      if (refusal) this.#authority.forbid(connection, sequence, refusal);
    }
    const events = this.#authority.tick();
    this.#lend(() => this.#runner.afterTick(this.#world, events));
    return this.#runner.takeErrors();
  }

  /**
   * Between calls the world counts as destroyed, so a timer that rules have set can do nothing to it.
   * @template T
   * @param {() => T} work
   */
  #lend(work) {
    this.#authority.swap(this.#core);
    cores.set(this.#world, this.#core);
    try {
      return work();
    } finally {
      cores.delete(this.#world);
      this.#authority.swap(this.#core);
    }
  }
}
