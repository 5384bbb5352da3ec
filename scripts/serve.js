// A static file server, for `npm start`, the room server, the tests and the benchmarks. It needs only Node.
import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, dirname, join, sep } from "node:path";
import { constants } from "node:zlib";
import { compression, send } from "../pkg/lib/static-files.js";
import { errorCode, ROOT } from "./lib/shell.js";

/** The top-level names that make up the game. */
export const GAME_PATHS = ["index.html", "www", "pkg", "docs", "examples"];

const HOST = "127.0.0.1";
const BAKED_FOLDER = "baked";
/** The folder may hold anything else too, even the server's database. */
const BAKED_FILE = /^(overlays\.json|[^/]+\.png)$/i;
const OVERLAYS_QUERY = `overlays=${BAKED_FOLDER}/overlays.json`;
const PORTS_TRIED = 100;

const PLAIN_TEXT = "text/plain; charset=utf-8";
/** By their usual media types, a browser would save these and not show them. */
const SHOWN_AS_TEXT = /\.(md|ts)$/i;

/** A window of 256 kB in place of 4 MB, since each visitor who reads slowly holds one. */
const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_LGWIN]: 18 } } });

/**
 * @typedef {object} Site
 * @property {string} root The folder to serve. Default: the checkout.
 * @property {string[]} paths The top-level names in it that may be read. Default: `GAME_PATHS`.
 * @property {string} base The URL path that the site hangs under, such as "/games/runemason/". Default: "/".
 * @property {string} [overlays] A folder made by `runemason bake`, whose manifest and pages are served as `baked/`.
 * @property {string[]} [packs] The paths of content packs, whose texts are served as one list at `packs`.
 */

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {Record<string, string | number>} [headers]
 * @property {string} [body]
 * @property {string} [file] The real path of a file to send in place of a body.
 */

/** @type {Reply} */
const NOT_FOUND = { status: 404, body: "Not found\n" };

/**
 * Starts one on the loopback address. `url` is the site's root, with a closing slash, and `pageUrl` is what a player opens.
 * @param {Partial<Site> & { port?: number }} [options] A busy `port` gives way to the next free one. Default: any.
 */
export async function serve({ port = 0, ...site } = {}) {
  const server = createServer(fileServer(site));
  const boundPort = await listen(server, port);
  const url = `http://${HOST}:${boundPort}${slashed(site.base)}`;
  return {
    url,
    pageUrl: site.overlays ? `${url}?${OVERLAYS_QUERY}` : url,
    port: boundPort,
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * Answers requests for a site's files.
 * @param {Partial<Site>} options
 * @returns {import("node:http").RequestListener}
 */
export function fileServer({ root = ROOT, paths = GAME_PATHS, base, overlays, packs }) {
  const site = { root, paths, overlays, packs, base: slashed(base) };
  return async (request, response) => {
    // One connection can ask for thousands of files at once, so each is opened only when its turn comes.
    if (!response.socket) await once(response, "socket");
    const reply = await answer(request, site);
    // A browser asks again on each load, by the file's ETag, so an edit shows at once.
    response.setHeader("cache-control", "no-cache").setHeader("x-content-type-options", "nosniff");
    compress(request, response, () =>
      reply.file ? sendFile(request, response, reply.file) : sendText(response, reply),
    );
  };
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {import("node:http").ServerResponse} response
 * @param {string} file
 */
function sendFile(request, response, file) {
  if (SHOWN_AS_TEXT.test(file)) response.setHeader("content-type", PLAIN_TEXT);
  send(request, encodeURIComponent(basename(file)), {
    root: dirname(file),
    // `route` has checked the path.
    dotfiles: "allow",
    // A range would be of the file, and not of what is compressed.
    acceptRanges: false,
    // It counts whole seconds, so it would hide a quick edit.
    lastModified: false,
  }).pipe(response);
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {Reply} reply
 */
function sendText(response, { status, headers, body = "" }) {
  response.writeHead(status, { "content-length": Buffer.byteLength(body), "content-type": PLAIN_TEXT, ...headers });
  response.end(body);
}

function slashed(base = "/") {
  return `/${base}/`.replace(/\/+/g, "/");
}

/**
 * @param {import("node:http").Server} server
 * @param {number} firstPort
 */
async function listen(server, firstPort) {
  const lastPort = Math.min(firstPort + PORTS_TRIED, 65_535);
  for (let port = firstPort; ; port++) {
    try {
      await once(server.listen(port, HOST), "listening");
      return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
    } catch (error) {
      if (errorCode(error) !== "EADDRINUSE" || port === lastPort) throw error;
    }
  }
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {Site} site
 * @returns {Promise<Reply>}
 */
async function answer({ method, url = "/" }, site) {
  if (method !== "GET" && method !== "HEAD") {
    return { status: 405, headers: { allow: "GET, HEAD" }, body: "Method not allowed\n" };
  }
  try {
    return await route(new URL(`http://${HOST}${url}`), site);
  } catch (error) {
    if (error instanceof URIError || errorCode(error) === "ERR_INVALID_URL") {
      return { status: 400, body: "Malformed address\n" };
    }
    if (["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(errorCode(error) ?? "")) return NOT_FOUND;
    return { status: 500, body: `The file cannot be read: ${errorCode(error)}\n` };
  }
}

/**
 * @param {URL} url
 * @param {Site} site
 * @returns {Promise<Reply>}
 */
async function route({ pathname, search, searchParams }, { root, paths, base, overlays, packs }) {
  if (`${pathname}/` === base) return redirect(base + search);
  if (!pathname.startsWith(base)) return NOT_FOUND;

  const path = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, "$1index.html");
  const names = path.split("/");
  if (!names.every(isPlainName)) return NOT_FOUND;
  if (overlays && path === "index.html" && !searchParams.has("overlays")) {
    return redirect(`${base}${search ? `${search}&` : "?"}${OVERLAYS_QUERY}`);
  }
  if (packs && path === "packs") {
    const texts = await Promise.all(packs.map(async (pack) => new TextDecoder().decode(await readFile(pack))));
    return { status: 200, headers: { "content-type": "application/json" }, body: JSON.stringify(texts) };
  }

  const [first, ...rest] = names;
  const isBaked = overlays && first === BAKED_FOLDER && BAKED_FILE.test(rest.join("/"));
  if (!isBaked && !paths.includes(first)) return NOT_FOUND;
  const file = await findWithin(isBaked ? overlays : join(root, first), rest);
  if (!file) return NOT_FOUND;
  return (await stat(file)).isDirectory() ? redirect(`${pathname}/${search}`) : { status: 200, file };
}

/**
 * Whether a step of a path is an ordinary name on every system: not hidden, not "..", and no path of its own.
 * @param {string} name
 */
function isPlainName(name) {
  return name !== "" && !name.startsWith(".") && !/[\\:\0]/.test(name);
}

/**
 * The real path of a file, unless a link leads it out of `folder`.
 * @param {string} folder
 * @param {string[]} names
 */
async function findWithin(folder, names) {
  const [realFolder, file] = await Promise.all([realpath(folder), realpath(join(folder, ...names))]);
  return (file + sep).startsWith(realFolder + sep) ? file : undefined;
}

/** @param {string} location */
function redirect(location) {
  return { status: 302, headers: { location } };
}
