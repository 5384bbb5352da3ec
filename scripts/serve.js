// Serves the checkout's files on the loopback address, for the tests and the benchmarks.
import { listen } from "../www/cli/serve/page-server.js";
import { GAME_PATHS, listedSite } from "../www/cli/serve/sites.js";
import { ROOT } from "./lib/shell.js";

export { GAME_PATHS };

/**
 * @typedef {object} Options
 * @property {string} [root] The folder to serve. Default: the checkout.
 * @property {string[]} [paths] The top-level names in it that may be read. Default: `GAME_PATHS`.
 * @property {number} [port] A busy one gives way to the next free one. Default: any.
 */

/** @param {Options & Omit<import("../www/cli/serve/file-server.js").Page, "site">} [options] */
export function serve({ root = ROOT, paths = GAME_PATHS, port, ...page } = {}) {
  return listen({ ...page, site: listedSite(root, paths) }, { port });
}
