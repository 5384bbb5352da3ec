// A room's chat and pings: what may be passed on, and how often. Nothing of them is stored, or reaches the world.
import { readRemark } from "./engine.js";

/** @import { Remark } from "../www/shell/net/chat.js" */
/** @import { ChatMessage } from "../www/shell/net/protocol.js" */

/** The longest text, at four bytes a character, fits with room to spare. */
const MAX_BYTES = 2048;
/** How many may come at once, and then how many a second. `traffic` counts refused ones too, by each 256 bytes. */
const RATES = { chat: [5, 1], ping: [3, 1], traffic: [256, 16] };
const TRAFFIC_BYTES = 256;

const REFUSALS = {
  malformed: "That message cannot be read.",
  tooLarge: "That message is too long.",
  tooFrequent: "Messages are coming too fast.",
  flood: "Far too many messages came.",
};

export class Chat {
  #now;
  /** @type {Map<string, { left: number, at: number }>} By seat and not by connection, so joining again refills none. */
  #buckets = new Map();

  /** @param {() => number} [now] In milliseconds. */
  constructor(now = () => performance.now()) {
    this.#now = now;
  }

  /**
   * Gives what to tell the whole room, or a refusal for the sender alone.
   * @param {{ seat: number, name: string }} sender
   * @param {Buffer} bytes
   * @returns {ChatMessage}
   */
  receive({ seat, name }, bytes) {
    if (!this.#spend(seat, "traffic", Math.ceil((bytes.length + 1) / TRAFFIC_BYTES))) return refuse("flood");
    if (bytes.length > MAX_BYTES) return refuse("tooLarge");
    const remark = parse(bytes);
    if (!remark) return refuse("malformed");
    return this.#spend(seat, remark.type, 1) ? { ...remark, seat, name } : refuse("tooFrequent", remark);
  }

  /**
   * Says whether the seat had that much left.
   * @param {number} seat
   * @param {keyof typeof RATES} kind
   * @param {number} cost
   */
  #spend(seat, kind, cost) {
    const [[burst, perSecond], key, now] = [RATES[kind], `${seat} ${kind}`, this.#now()];
    const { left, at } = this.#buckets.get(key) ?? { left: burst, at: now };
    const available = Math.min(burst, left + ((now - at) / 1000) * perSecond);
    if (available >= cost) this.#buckets.set(key, { left: available - cost, at: now });
    return available >= cost;
  }
}

/** @param {Buffer} bytes */
function parse(bytes) {
  try {
    return readRemark(JSON.parse(bytes.toString()));
  } catch {
    return undefined;
  }
}

/**
 * @param {keyof typeof REFUSALS} reason
 * @param {Remark} [refused]
 * @returns {ChatMessage}
 */
function refuse(reason, refused) {
  return { type: "rejected", reason, message: REFUSALS[reason], ...(refused && { refused }) };
}
