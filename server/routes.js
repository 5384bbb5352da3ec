// What the server answers over HTTP: joins, health, metrics, and the page's files.
import { within } from "./deadline.js";
import { ConnectError } from "./engine.js";
import { mayReadMetrics } from "./metrics.js";
import { refusal, statusOf } from "./refusals.js";

/** @import { IncomingMessage, RequestListener, ServerResponse } from "node:http" */

const MAX_REQUEST_BYTES = 16 << 10;
const HEALTH_MILLISECONDS = 2000;

/**
 * @param {import("./server.js").Services} services
 * @param {import("./matchmaker.js").Matchmaker} matchmaker
 * @param {RequestListener} serveFile
 * @returns {RequestListener}
 */
export function makeRoutes(services, matchmaker, serveFile) {
  const { cluster, limits, log, metrics, settings, store } = services;
  /** @type {Record<string, (request: IncomingMessage, response: ServerResponse) => Promise<void>>} */
  const routes = {
    "POST /join": async (request, response) => {
      const address = limits.addressOf(request);
      await limits.countJoin(address);
      sendJson(response, 200, await matchmaker.join(await readBody(request), request.headers, address));
    },
    "GET /packs": async (request, response) => {
      // By this the page tells a room server from one with no rooms, which has packs too.
      await serveFile(request, response.setHeader("runemason-rooms", "1"));
    },
    "GET /health": async (_, response) => {
      const [database, redis] = await Promise.all([works(store.find("")), works(cluster.check())]);
      const status = services.isStopping ? "stopping" : database && redis ? "ok" : "failing";
      sendJson(response, status === "ok" ? 200 : 503, { status, database, ...(settings.redis && { redis }) });
    },
    "GET /metrics": async (request, response) => {
      if (!mayReadMetrics(request, settings.metricsToken)) {
        throw refusal("denied", "Metrics are for the server's own machine, or for whoever has its metrics token.");
      }
      const text = await metrics.registry.metrics();
      response.writeHead(200, { "content-type": metrics.registry.contentType }).end(text);
    },
  };

  return async (request, response) => {
    const route = routes[`${request.method === "HEAD" ? "GET" : request.method} ${request.url?.split("?")[0]}`];
    try {
      await (route ?? serveFile)(request, response);
    } catch (err) {
      const error = err instanceof ConnectError ? err : refusal("failed");
      if (error !== err) log.error({ err }, "request failed");
      metrics.refusals.inc({ reason: error.code });
      if (!request.complete) response.setHeader("connection", "close");
      sendJson(response, statusOf(error), error);
    }
  };
}

/**
 * @param {IncomingMessage} request
 * @returns {Promise<string>}
 */
function readBody(request) {
  return new Promise((resolve, reject) => {
    let body = Buffer.alloc(0);
    request.on("data", (chunk) => {
      if (body.length + chunk.length > MAX_REQUEST_BYTES) reject(refusal("tooLarge"));
      else body = Buffer.concat([body, chunk]);
    });
    request.on("end", () => resolve(body.toString()));
    request.on("error", () => reject(refusal("request")));
  });
}

/**
 * Any page may read it, since a game may be served from elsewhere.
 * @param {ServerResponse} response
 * @param {number} status
 * @param {unknown} value
 */
function sendJson(response, status, value) {
  response.writeHead(status, {
    "access-control-allow-origin": "*",
    "cache-control": "no-store",
    "content-type": "application/json",
    "x-content-type-options": "nosniff",
  });
  response.end(JSON.stringify(value));
}

/** @param {Promise<unknown>} probe */
function works(probe) {
  return within(HEALTH_MILLISECONDS, probe).then(
    () => true,
    () => false,
  );
}
