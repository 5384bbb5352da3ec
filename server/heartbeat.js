// Drops the WebSockets that no longer answer pings. It takes the place of the transport's own, which would drop a
// client whose ping is waiting behind a snapshot.

/** @import { WebSocket, WebSocketServer } from "ws" */

const PING_MILLISECONDS = 3000;
const MISSED_PINGS = 2;
/** A little longer than the 30 seconds that a client waits for a snapshot. */
const MISSED_PINGS_AFTER_SNAPSHOT = 11;

/** @type {WeakMap<WebSocket, number>} How many more each may miss. */
const allowances = new WeakMap();

/** @param {WebSocketServer} server */
export function startHeartbeat(server) {
  server.on("connection", (socket) => {
    allowForSnapshot(socket);
    socket.on("pong", () => allow(socket, MISSED_PINGS));
  });
  setInterval(() => {
    for (const socket of server.clients) {
      const left = allowances.get(socket) ?? 0;
      allowances.set(socket, left - 1);
      if (left > 0) socket.ping();
      else socket.terminate();
    }
  }, PING_MILLISECONDS).unref();
}

/** @param {WebSocket} socket */
export function allowForSnapshot(socket) {
  allow(socket, MISSED_PINGS_AFTER_SNAPSHOT);
}

/**
 * @param {WebSocket} socket
 * @param {number} pings
 */
function allow(socket, pings) {
  allowances.set(socket, Math.max(pings, allowances.get(socket) ?? 0));
}
