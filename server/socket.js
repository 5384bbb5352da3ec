// A player's WebSocket, as the transport is told to make them. It has a heartbeat, and shows each frame to its room first.
import { WebSocket } from "ws";

const PING_MILLISECONDS = 3000;
const MISSED_PINGS = 2;
/** A little longer than the 30 seconds that a client waits for a snapshot. */
const MISSED_PINGS_AFTER_SNAPSHOT = 11;

export class PlayerSocket extends WebSocket {
  /**
   * Colyseus hears only the frames that this passes on, since it trusts their lengths, and knows nothing of our rates.
   * @type {(frame: Buffer, passOn: () => void) => void}
   */
  onFrame = () => {};
  /** How many more pings it may miss. */
  #allowance = MISSED_PINGS_AFTER_SNAPSHOT;

  /** @param {ConstructorParameters<typeof WebSocket>} args */
  constructor(...args) {
    super(...args);
    // In place of the transport's own heartbeat, which would drop a client whose ping is waiting behind a snapshot.
    this.once("open", () => {
      const timer = setInterval(() => (this.#allowance-- > 0 ? this.ping() : this.terminate()), PING_MILLISECONDS);
      this.once("close", () => clearInterval(timer));
      timer.unref();
    });
    this.on("pong", () => (this.#allowance = Math.max(this.#allowance, MISSED_PINGS)));
  }

  allowForSnapshot() {
    this.#allowance = MISSED_PINGS_AFTER_SNAPSHOT;
  }

  /**
   * @param {string | symbol} event
   * @param {unknown[]} args
   */
  emit(event, ...args) {
    if (event !== "message") return super.emit(event, ...args);
    this.onFrame(/** @type {Buffer} */ (args[0]), () => super.emit(event, ...args));
    return true;
  }
}

/** @param {import("@colyseus/core").Client} client */
export function socketOf(client) {
  return /** @type {PlayerSocket} */ (client.ref);
}
