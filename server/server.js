// Puts one server process together, and takes it apart again.
import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { format } from "node:util";
import { matchMaker, Server } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { errorCode, ScriptError } from "../scripts/lib/shell.js";
import { within } from "./deadline.js";
import { Door } from "./door.js";
import { makeMetrics } from "./metrics.js";
import { Peers } from "./peers.js";
import { Reports } from "./reports.js";
import { ROOM_TYPE, WorldRoom } from "./room.js";
import { makeRoutes } from "./routes.js";
import { openPostgres } from "./store/postgres.js";
import { openSqlite } from "./store/sqlite.js";
import { loadWorlds } from "./worlds.js";

/** The core refuses a message past 64 kB with the reason. Past this, it is not read, and the connection is closed. */
const MAX_FRAME_BYTES = 256 << 10;
const SEAT_PATH = /^(\/[\w.-]+)*(\/[\w-]+){2}\?sessionId=[\w-]+$/;
const STARTING_MILLISECONDS = 10_000;
const STOPPING_MILLISECONDS = 2000;

/**
 * @typedef {object} Settings
 * @property {import("pino").Logger} log
 * @property {number} port
 * @property {string} host
 * @property {string} data
 * @property {string} [database]
 * @property {string} [redis]
 * @property {string} [publicAddress]
 * @property {string[]} packs As JSON.
 * @property {string} [overlays] A folder.
 * @property {import("./identity.js").Hook} [authenticate]
 * @property {number} maxRooms
 * @property {number} maxStoredRooms
 */

/**
 * What the parts of a process share.
 * @typedef {object} Services
 * @property {Settings} settings
 * @property {import("pino").Logger} log
 * @property {import("./store/store.js").Store} store
 * @property {ReturnType<typeof makeMetrics>} metrics
 * @property {Reports} reports
 * @property {Set<WorldRoom>} rooms Those that are open here, or are being opened.
 * @property {Awaited<ReturnType<typeof loadWorlds>>} openWorld
 * @property {boolean} isStopping
 */

/** @param {Settings} settings */
export async function startServer(settings) {
  const { log, data, database } = settings;
  const openWorld = await loadWorlds(settings);
  const store = await step("The database", database ? openPostgres(database, log) : openSqlite(data));
  /** @type {Services["rooms"]} */
  const rooms = new Set();
  const [metrics, reports] = [makeMetrics(rooms), new Reports(join(data, "reports"), log)];
  const services = { settings, log, store, metrics, reports, rooms, openWorld, isStopping: false };

  const http = createServer({ requestTimeout: 15_000, headersTimeout: 10_000, connectionsCheckingInterval: 5000 });
  await once(http.listen(settings.port, settings.host), "listening").catch((error) => {
    throw new ScriptError(`Port ${settings.port} of ${settings.host} cannot be used (${errorCode(error)}).`);
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());
  const address = `${isIPv6(settings.host) ? `[${settings.host}]` : settings.host}:${port}`;
  const publicAddress = settings.publicAddress ?? (settings.redis && address);
  /** @type {import("node:http").RequestListener} */
  let answer = (_, response) => response.writeHead(503).end();
  http.on("request", (request, response) => answer(request, response));
  const colyseus = await step("Redis", startColyseus(http, services, publicAddress));
  const peers = await step("Redis", Peers.join(publicAddress));
  answer = makeRoutes(services, new Door(services, peers));

  return {
    url: `http://${address}/`,
    /** Says whether every room was stored. */
    async stop() {
      services.isStopping = true;
      log.info({ rooms: rooms.size }, "stopping");
      const isClean = (await Promise.all([...rooms].map((room) => room.stop()))).every(Boolean);
      const leaving = Promise.all([peers.leave(), colyseus.gracefullyShutdown(false), store.close()]);
      await within(STOPPING_MILLISECONDS, leaving).catch((err) => log.warn({ err }, "some connections did not close"));
      log.info({ isClean }, "stopped");
      return isClean;
    },
  };
}

/**
 * Colyseus gets the sockets, but none of its HTTP routes: they would let anyone make rooms past the door's checks.
 * @param {import("node:http").Server} http
 * @param {Services} services
 * @param {string} [publicAddress]
 */
async function startColyseus(http, services, publicAddress) {
  const { log, settings } = services;
  const isSeat = (/** @type {import("node:http").IncomingMessage} */ { url = "" }) => SEAT_PATH.test(url);
  const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  transport.attachToServer(http, { filter: isSeat });
  http.on("upgrade", (request, socket) => isSeat(request) || socket.destroy());

  const levels = /** @type {const} */ (["trace", "debug", "info", "warn", "error"]);
  /** @type {(level: import("pino").Level) => (...parts: unknown[]) => void} */
  const logAt =
    (level) =>
    (...parts) =>
      log[level]({ detail: format(...parts) }, "colyseus");
  const colyseus = new Server({
    transport,
    publicAddress,
    ...(settings.redis && { presence: new RedisPresence(settings.redis), driver: new RedisDriver(settings.redis) }),
    logger: Object.fromEntries(levels.map((level) => [level, logAt(level)])),
    greet: false,
    gracefullyShutdown: false,
  });
  colyseus.define(
    ROOM_TYPE,
    class extends WorldRoom {
      constructor() {
        super(services);
      }
    },
  );
  await matchMaker.accept();
  return colyseus;
}

/**
 * @template T
 * @param {string} subject
 * @param {Promise<T>} work
 */
function step(subject, work) {
  return within(STARTING_MILLISECONDS, work).catch((error) => {
    throw new ScriptError(`${subject} cannot be used: ${error.message || errorCode(error)}`);
  });
}
