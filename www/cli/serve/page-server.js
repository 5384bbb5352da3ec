// A server of only a page's files, for `runemason serve --no-rooms`, `npm start`, the tests and the benchmarks.
import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { errorCode, UserError } from "../errors.js";
import { fileServer, OVERLAYS_QUERY, slashed } from "./file-server.js";
import { readPort } from "./inputs.js";

/** @import { Page } from "./file-server.js" */
/** @import { ServedPacks } from "./served-packs.js" */

const LOOPBACK = "127.0.0.1";
const PORTS_TRIED = 100;

/**
 * `url` is the site's root, with a closing slash, and `pageUrl` is what a player opens.
 * @param {Page} page
 * @param {{ port?: number, host?: string }} address A busy `port` gives way to the next free one. Default: any.
 * @param {ServedPacks} [served]
 */
export async function listen(page, { port = 0, host = LOOPBACK }, served) {
  const server = createServer(fileServer(page, served));
  const boundPort = await bind(server, port, host);
  const url = `http://${isIPv6(host) ? `[${host}]` : host}:${boundPort}${slashed(page.base)}`;
  return {
    url,
    pageUrl: page.overlays && page.site.takesOverlaysQuery ? `${url}?${OVERLAYS_QUERY}` : url,
    port: boundPort,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * Listens as a command's options say, and prints the address.
 * @param {Page} page
 * @param {{ port: string, host?: string }} values
 * @param {ServedPacks} [served]
 */
export async function startPageServer(page, { port: typed, host = LOOPBACK }, served) {
  const port = readPort(typed);
  const server = await listen(page, { port, host }, served).catch((error) => {
    throw new UserError(`Port ${port} of ${host} cannot be used (${errorCode(error)}). Choose another with --port.`);
  });
  if (port !== 0 && server.port !== port) console.log(`Port ${port} is busy.`);
  console.log(`Runemason is at ${server.pageUrl}\nPress Ctrl+C to stop.`);
}

/**
 * @param {import("node:http").Server} server
 * @param {number} firstPort
 * @param {string} host
 */
async function bind(server, firstPort, host) {
  const lastPort = Math.min(firstPort + PORTS_TRIED, 65_535);
  for (let port = firstPort; ; port++) {
    try {
      await once(server.listen(port, host), "listening");
      return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    } catch (error) {
      if (errorCode(error) !== "EADDRINUSE" || port === lastPort) throw error;
    }
  }
}
