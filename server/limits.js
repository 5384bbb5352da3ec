// The limits on one address. Rates are shared by all processes through Redis. What is open is counted in each process,
// since it is that process's rooms and sockets that run out.
import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import { clientOf, hasProxySigns, networkOf } from "./addresses.js";
import { refusal } from "./refusals.js";

/** @import { IncomingMessage } from "node:http" */
/** @import { Socket } from "node:net" */

const [MINUTE, DAY] = [60, 24 * 60 * 60];
/** A browser opens up to six for files, besides its room's. */
const CONNECTIONS_A_PLAYER = 8;

export class Limits {
  #most;
  #trust;
  #log;
  #rooms;
  #joins;
  #newRooms;
  /** @type {Map<string, number>} */
  #connections = new Map();
  #hasWarned = false;

  /**
   * @param {import("./settings.js").Settings} settings
   * @param {import("pino").Logger} log
   * @param {Set<import("./room.js").WorldRoom>} rooms
   * @param {import("ioredis").Redis} [redis]
   */
  constructor({ perAddress, trustProxy }, log, rooms, redis) {
    this.#most = perAddress;
    this.#trust = trustProxy;
    this.#log = log;
    this.#rooms = rooms;
    this.#joins = makeLimiter({ keyPrefix: "runemason:joins", points: perAddress.joins, duration: MINUTE }, redis);
    this.#newRooms = makeLimiter({ keyPrefix: "runemason:rooms", points: perAddress.newRooms, duration: DAY }, redis);
  }

  /** @param {IncomingMessage} request */
  addressOf(request) {
    const [address, proxy] = [clientOf(request, this.#trust), request.socket.remoteAddress];
    if (!this.#hasWarned && address === networkOf(proxy) && hasProxySigns(request)) {
      this.#hasWarned = true;
      const advice = "Have it set X-Forwarded-For, and name it with --trust-proxy.";
      this.#log.warn({ proxy, advice }, "if this is your proxy, all its players count as one address");
    }
    return address;
  }

  /** @param {string} address */
  countJoin(address) {
    return consume(this.#joins, address, "Too many joins have come from your address. Try again in a minute.");
  }

  /** @param {string} address */
  countNewRoom(address) {
    return consume(this.#newRooms, address, "Too many rooms have been made from your address today.");
  }

  /** @param {string} address Whose new room was counted, and then not made. */
  async refundNewRoom(address) {
    await this.#newRooms.reward(address);
  }

  /** @param {string} address That wants a room opened here. */
  checkRooms(address) {
    if ([...this.#rooms].filter(({ opener }) => opener === address).length >= this.#most.rooms) {
      throw refusal("tooMany", "Too many rooms are open from your address.");
    }
  }

  /**
   * @param {string} address That wants to play in a room here.
   * @returns Why it may not, if so.
   */
  refusePlayer(address) {
    const addresses = [...this.#rooms].flatMap((room) => room.addresses);
    const isCrowded = addresses.filter((other) => other === address).length >= this.#most.players;
    return isCrowded ? refusal("tooMany", "Too many players are connected from your address.") : undefined;
  }

  /**
   * Closes the connections that are past the limit. Those of a trusted proxy count only once they are WebSockets,
   * since until then one may carry anybody's requests.
   * @param {import("node:http").Server} http
   */
  guard(http) {
    const isProxy = (/** @type {Socket} */ { remoteAddress = "" }) => this.#trust(remoteAddress, 0);
    http.on("connection", (socket) => isProxy(socket) || this.#count(socket, networkOf(socket.remoteAddress)));
    http.on("upgrade", (request) => isProxy(request.socket) && this.#count(request.socket, this.addressOf(request)));
  }

  /**
   * @param {Socket} socket
   * @param {string} address
   */
  #count(socket, address) {
    const count = () => this.#connections.get(address) ?? 0;
    if (count() >= this.#most.players * CONNECTIONS_A_PLAYER) return void socket.destroy();
    this.#connections.set(address, count() + 1);
    socket.once("close", () => {
      if (count() > 1) this.#connections.set(address, count() - 1);
      else this.#connections.delete(address);
    });
  }
}

/**
 * While Redis is down, each process counts for itself.
 * @param {{ keyPrefix: string, points: number, duration: number }} rate
 * @param {import("ioredis").Redis} [redis]
 */
function makeLimiter(rate, redis) {
  const own = new RateLimiterMemory(rate);
  if (!redis) return own;
  return new RateLimiterRedis({ ...rate, storeClient: redis, rejectIfRedisNotReady: true, insuranceLimiter: own });
}

/**
 * @param {ReturnType<typeof makeLimiter>} limiter
 * @param {string} address
 * @param {string} message
 */
async function consume(limiter, address, message) {
  await limiter.consume(address).catch((error) => {
    throw error instanceof RateLimiterRes ? refusal("tooMany", message) : error;
  });
}
