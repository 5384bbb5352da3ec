// Puts one server process together, and takes it apart again.
import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { format } from "node:util";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Cluster } from "./cluster.js";
import { step, within } from "./deadline.js";
import { errorCode, UserError } from "./engine.js";
import { startExpiry } from "./expiry.js";
import { Limits } from "./limits.js";
import { Matchmaker } from "./matchmaker.js";
import { makeMetrics } from "./metrics.js";
import { Reports } from "./reports.js";
import { ROOM_TYPE, WorldRoom } from "./room.js";
import { makeRoutes } from "./routes.js";
import { PlayerSocket } from "./socket.js";
import { openStore } from "./store/open.js";
import { loadWorlds } from "./worlds.js";

/** The core refuses a message past 64 kB with the reason. Past this, it is not read, and the connection is closed. */
const MAX_FRAME_BYTES = 256 << 10;
const SEAT_PATH = /^(\/[\w.-]+)*(\/[\w-]+){2}\?sessionId=[\w-]+$/;
const STOPPING_MILLISECONDS = 2000;

/**
 * What the parts of a process share.
 * @typedef {object} Services
 * @property {import("./settings.js").Settings} settings
 * @property {import("pino").Logger} log
 * @property {import("./store/store.js").Store} store
 * @property {ReturnType<typeof makeMetrics>} metrics
 * @property {Reports} reports
 * @property {Set<WorldRoom>} rooms Those that are open here, or are being opened.
 * @property {import("./worlds.js").Worlds} worlds
 * @property {Cluster} cluster
 * @property {Limits} limits
 * @property {boolean} isStopping
 */

/**
 * @param {import("./settings.js").Settings} settings
 * @param {import("node:http").RequestListener} serveFile
 * @param {import("pino").Logger} log
 */
export async function startServer(settings, serveFile, log) {
  const worlds = await loadWorlds(settings);
  const store = await openStore(settings, (detail) => log.warn({ detail }, "a database connection was lost"));

  const http = createServer({ requestTimeout: 15_000, headersTimeout: 10_000, connectionsCheckingInterval: 5000 });
  await once(http.listen(settings.port, settings.host), "listening").catch((error) => {
    throw new UserError(`Port ${settings.port} of ${settings.host} cannot be used (${errorCode(error)}).`);
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (http.address());
  const address = `${isIPv6(settings.host) ? `[${settings.host}]` : settings.host}:${port}`;
  const publicAddress = settings.publicAddress ?? (settings.redis && address);
  /** @type {import("node:http").RequestListener} */
  let answer = (_, response) => response.writeHead(503).end();
  http.on("request", (request, response) => answer(request, response));

  /** @type {Services["rooms"]} */
  const rooms = new Set();
  const cluster = new Cluster(settings.redis, publicAddress, log);
  const limits = new Limits(settings, log, rooms, cluster.redis);
  const [metrics, reports] = [makeMetrics(rooms), new Reports(join(settings.data, "reports"), log)];
  const services = { settings, log, store, metrics, reports, rooms, worlds, cluster, limits, isStopping: false };
  limits.guard(http);
  const colyseus = await step("Redis", startColyseus(http, services, publicAddress));
  await startExpiry(services);
  answer = makeRoutes(services, new Matchmaker(services), serveFile);

  return {
    url: `http://${address}/`,
    /** Says whether every room was stored. */
    async stop() {
      services.isStopping = true;
      log.info({ rooms: rooms.size }, "stopping");
      const isClean = (await Promise.all([...rooms].map((room) => room.stop()))).every(Boolean);
      const leaving = Promise.all([cluster.leave(), colyseus.gracefullyShutdown(false), store.close()]);
      await within(STOPPING_MILLISECONDS, leaving).catch((err) => log.warn({ err }, "some connections did not close"));
      log.info({ isClean }, "stopped");
      return isClean;
    },
  };
}

/**
 * Colyseus gets the sockets, but none of its HTTP routes: they would let anyone make rooms past the matchmaker's checks.
 * @param {import("node:http").Server} http
 * @param {Services} services
 * @param {string} [publicAddress]
 */
async function startColyseus(http, services, publicAddress) {
  const { cluster, log } = services;
  /** @param {import("node:http").IncomingMessage} request */
  const isSeat = ({ url = "", socket }) => SEAT_PATH.test(url) && !socket.destroyed;
  const transport = new WebSocketTransport({
    // Its routes go to this one, which never listens.
    server: createServer(),
    // The class has several constructors, which JSDoc cannot repeat.
    WebSocket: /** @type {typeof import("ws").WebSocket} */ (/** @type {unknown} */ (PlayerSocket)),
    maxPayload: MAX_FRAME_BYTES,
    pingInterval: 0,
  });

  const levels = /** @type {const} */ (["trace", "debug", "info", "warn", "error"]);
  /** @type {(level: import("pino").Level) => (...parts: unknown[]) => void} */
  const logAt =
    (level) =>
    (...parts) =>
      log[level]({ detail: format(...parts) }, "colyseus");
  const colyseus = new Server({
    transport,
    publicAddress,
    presence: cluster.presence,
    selectProcessIdToCreateRoom: () => cluster.chooseProcess(),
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
  await colyseus.serverless();
  transport.attachToServer(http, { filter: isSeat });
  http.on("upgrade", (request, socket) => isSeat(request) || socket.destroy());
  await cluster.join();
  return colyseus;
}
