// Finds running rooms and other processes through Redis, or in this process alone if there is none.
//
// No list of rooms is kept in Redis, since one is wrong after an outage or a restart. A room or a process is alive if
// it is subscribed to its channel. Redis does not persist that, and each process subscribes again when it reconnects.
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import { refusal } from "./refusals.js";
import { CLOSED } from "./store/store.js";

const ADDRESSES = "runemason:addresses";
const MOST_PEERS = 4;
const RETRY_MILLISECONDS = 250;
const COMMAND_MILLISECONDS = 5000;
/** A room that was not closed is given this many retries to subscribe again, as it must after Redis restarts. */
const ABSENCE_RETRIES = 8;
/** A room that does not answer for this long is taken from its process. */
const SILENCE_MILLISECONDS = 4000;

const roomChannel = (/** @type {string} */ id) => `runemason:room:${id}`;
const processChannel = (/** @type {string} */ id) => `runemason:process:${id}`;

/** Colyseus subscribes on a duplicate of the connection that it is given, and that one must be watched too. */
class Connection extends Redis {
  /** @type {Redis[]} */
  duplicates = [];

  /** @param {Partial<import("ioredis").RedisOptions>} [options] */
  duplicate(options) {
    const duplicate = super.duplicate(options);
    this.duplicates.push(duplicate);
    return duplicate;
  }
}

export class Cluster {
  /** @type {Connection | undefined} */
  redis;
  /** @type {RedisPresence | undefined} */
  presence;
  /** @type {Redis[]} */
  #connections = [];
  #address;

  /**
   * @param {string | undefined} url
   * @param {string | undefined} address This process's, for players.
   * @param {import("pino").Logger} log
   */
  constructor(url, address, log) {
    this.#address = address;
    if (!url) return;
    this.redis = new Connection(url, {
      retryStrategy: () => RETRY_MILLISECONDS,
      commandTimeout: COMMAND_MILLISECONDS,
      // Colyseus does it, and leaves out the rooms that have closed meanwhile.
      autoResubscribe: false,
    });
    this.presence = new RedisPresence(this.redis);
    this.#connections = [this.redis, ...this.redis.duplicates];
    let isLost = false;
    for (const connection of this.#connections) {
      // Colyseus would log each retry.
      connection.removeAllListeners("error").on("error", ({ message }) => {
        if (!isLost) log.error({ detail: message }, "Redis is lost");
        isLost = true;
      });
      connection.on("ready", () => {
        if (!isLost || !this.#isUp) return;
        isLost = false;
        log.info("Redis is back");
      });
    }
  }

  get #isUp() {
    return this.#connections.every(({ status }) => status === "ready");
  }

  /** Makes this process known, now and whenever Redis comes back, and clears away those that have died. */
  async join() {
    const { redis } = this;
    if (!redis) return;
    const announce = () =>
      Promise.all([redis.hset(ADDRESSES, matchMaker.processId, this.#address ?? ""), matchMaker.stats.persist(true)]);
    await this.presence?.subscribe(processChannel(matchMaker.processId), () => {});
    redis.on("ready", announce);
    await announce();
    const known = (await matchMaker.stats.fetchAll()).map(({ processId }) => processId);
    for (const id of await redis.hkeys(ADDRESSES)) if (!known.includes(id)) await redis.hdel(ADDRESSES, id);
  }

  async leave() {
    const { processId } = matchMaker;
    await Promise.all([this.redis?.hdel(ADDRESSES, processId), this.presence?.unsubscribe(processChannel(processId))]);
  }

  /** @param {string} roomId */
  async addRoom(roomId) {
    await this.presence?.subscribe(roomChannel(roomId), () => {});
  }

  /** @param {string} roomId */
  removeRoom(roomId) {
    // If Redis is down, the subscription has gone with the connection.
    this.presence?.unsubscribe(roomChannel(roomId)).catch(() => {});
  }

  /** Fails unless Redis answers. */
  async check() {
    this.#needRedis();
    await this.redis?.ping();
  }

  /**
   * @param {string} holder
   * @returns {Promise<string | undefined>} The holder, or nothing if no process is running that room.
   */
  async findRoom(holder) {
    const isHere = Boolean(matchMaker.getLocalRoomById(holder));
    if (!isHere && (!this.redis || holder.startsWith(CLOSED))) return undefined;
    for (let retries = 0; !isHere && !(await this.#areSubscribed([roomChannel(holder)]))[0]; retries++) {
      if (retries === ABSENCE_RETRIES) return undefined;
      await sleep(RETRY_MILLISECONDS);
    }
    const asking = matchMaker.remoteRoomCall(holder, "roomId", undefined, SILENCE_MILLISECONDS);
    // If it is Redis that has gone silent, the room may well be running.
    return asking.catch(() => this.check().then(() => undefined));
  }

  /** The process that should open the next room: the one with the fewest. */
  async chooseProcess() {
    const processes = this.redis ? await this.#living() : [];
    return processes.sort((a, b) => a.roomCount - b.roomCount)[0]?.processId ?? matchMaker.processId;
  }

  /**
   * The addresses of other processes, for players to turn to when their own is lost.
   * @param {string} [address]
   */
  async peersBesides(address) {
    if (!this.redis || !this.#isUp) return [];
    const [addresses, living] = await Promise.all([this.redis.hgetall(ADDRESSES), this.#living()]);
    const others = living.map(({ processId }) => addresses[processId]).filter((other) => other && other !== address);
    return [...new Set(others)].slice(0, MOST_PEERS);
  }

  async #living() {
    this.#needRedis();
    const processes = await matchMaker.stats.fetchAll();
    const isAlive = await this.#areSubscribed(processes.map(({ processId }) => processChannel(processId)));
    return processes.filter((_, index) => isAlive[index]);
  }

  /** @param {string[]} channels */
  async #areSubscribed(channels) {
    this.#needRedis();
    const namesAndCounts = (await this.redis?.pubsub("NUMSUB", ...channels)) ?? [];
    return channels.map((_, index) => Number(namesAndCounts[2 * index + 1]) > 0);
  }

  #needRedis() {
    if (!this.#isUp) throw refusal("busy");
  }
}
