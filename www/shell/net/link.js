// What a game needs of a room. It is reached through the room, so that a game on its own loads none of this.

import { expect } from "../arguments.js";
import { PanicError } from "../errors.js";
import { givenOverlays, packFiles } from "../handles.js";
import { PredictedWorld } from "./views.js";

/** @import { AnyCommand, AnyEvent, CoreGame, CoreReplica, CoreWorld } from "../../../pkg/runemason.js" */

export class Link {
  #replica;
  #runtime;
  #send;
  #files;
  #isShown = false;

  /**
   * @param {object} parts
   * @param {CoreReplica} parts.replica
   * @param {import("../runtime.js").Runtime} parts.runtime
   * @param {import("../open.js").WorldOptions["overlays"]} parts.overlays
   * @param {CoreWorld} parts.source The world that the replica was made from, which has the packs' files.
   * @param {(command: AnyCommand) => void} parts.send It must outlive the room, since a game's controls do.
   */
  constructor({ replica, runtime, overlays, source, send }) {
    this.#files = packFiles.get(source);
    this.#replica = replica;
    this.#runtime = runtime;
    this.#send = send;
    this.overlays = overlays;
  }

  get actor() {
    return this.#replica.hero() ?? null;
  }

  /** A core for `advance` to keep up to date. */
  open() {
    const core = this.#replica.view();
    if (this.#files) packFiles.set(core, this.#files);
    givenOverlays.set(core, this.overlays);
    return { core, runtime: this.#runtime };
  }

  /**
   * Makes the game's world, which has no core yet.
   * @param {() => void} onDestroy
   * @returns {import("../world.js").World}
   */
  show(onDestroy) {
    expect(!this.#isShown, "room: another game shows this room. Destroy that one first.");
    this.#isShown = true;
    return new PredictedWorld({ send: this.#send, onDestroy });
  }

  hide() {
    this.#isShown = false;
    unlessPanicked(() => this.#replica.stopPredicting());
  }

  /**
   * Brings the core to the prediction for a frame's time, and returns the events that have not been shown.
   * @param {CoreWorld} core
   * @param {number} now
   * @returns {AnyEvent[]}
   */
  advance(core, now) {
    return this.#replica.predict(now, core);
  }

  /** @param {CoreGame} game Is told the moment to draw, and the builds that wait for the server. */
  follow(game) {
    game.follow(this.#replica);
  }
}

/**
 * A panic has closed the room already, and told its listeners.
 * @param {() => void} work
 */
export function unlessPanicked(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof PanicError)) throw error;
  }
}
