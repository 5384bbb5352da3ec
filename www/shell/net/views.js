// A room's worlds as callers see them. Only the server moves them on.

import { RunemasonError } from "../errors.js";
import { coreOf } from "../handles.js";
import { World } from "../world.js";

/** @import { AnyCommand } from "../../../pkg/runemason.js" */

/** @returns {never} */
function refuse() {
  throw new RunemasonError("A room's world is read-only. Send commands to the room, or use its save() for a copy.");
}

/** The state that the server has confirmed. */
export class ConfirmedWorld extends World {
  spawn = refuse;
  join = refuse;
  step = refuse;
  advance = refuse;
  playOverlays = refuse;
  record = refuse;
  random = refuse;

  #vars = { revision: 0, frozen: Object.freeze({}) };

  /** @returns {Record<string, any>} */
  get vars() {
    const revision = coreOf(this).varsRevision();
    if (revision !== this.#vars.revision) {
      this.#vars = { revision, frozen: JSON.parse(coreOf(this).vars(), (_, value) => Object.freeze(value)) };
    }
    return this.#vars.frozen;
  }

  set vars(_vars) {
    refuse();
  }

  /** @param {AnyCommand} _command */
  send(_command) {
    refuse();
  }

  destroy() {
    refuse();
  }
}

/** The world of a game that shows a room. Commands go to the room, and destroying it ends only the game. */
export class PredictedWorld extends ConfirmedWorld {
  #hooks;

  /** @param {{ send: (command: AnyCommand) => void, onDestroy: () => void }} hooks */
  constructor(hooks) {
    super();
    this.#hooks = hooks;
  }

  /** @param {AnyCommand} command */
  send(command) {
    if (coreOf(this)) this.#hooks.send(command);
  }

  destroy() {
    this.#hooks.onDestroy();
    World.prototype.destroy.call(this);
  }
}
