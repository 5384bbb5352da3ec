// Answers requests for a page's files, its packs and its baked overlays. It needs only Node.
import { once } from "node:events";
import { readFile, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { constants } from "node:zlib";
import { compression, send } from "../../../pkg/lib/static-files.js";
import { errorCode } from "../errors.js";
import { isPlainName } from "./public-files.js";
import { RELOAD_EVENTS_PATH, RELOAD_SCRIPT, RELOAD_SCRIPT_PATH } from "./reloader.js";
import { PACK_FILES_FOLDER, ServedPacks } from "./served-packs.js";
import { findWithin } from "./sites.js";

const BAKED_FOLDER = "baked";
/** The folder may hold anything else too, even the server's database. */
const BAKED_FILE = /^(overlays\.json|[^/]+\.png)$/i;
export const OVERLAYS_QUERY = `overlays=${BAKED_FOLDER}/overlays.json`;

const HTML = "text/html; charset=utf-8";
const PLAIN_TEXT = "text/plain; charset=utf-8";
const KEPT_FILE = "application/octet-stream";
/** By their usual media types, a browser would save these and not show them. */
const SHOWN_AS_TEXT = /\.(md|ts)$/i;

/** A window of 256 kB in place of 4 MB, since each visitor who reads slowly holds one. */
const compress = compression({ brotli: { params: { [constants.BROTLI_PARAM_LGWIN]: 18 } } });

/**
 * @typedef {object} Page
 * @property {import("./sites.js").Site} site
 * @property {string} [base] The URL path that the site hangs under, such as "/games/runemason/". Default: "/".
 * @property {import("./reloader.js").Reloader} [reloader] With one, each HTML file is given the script that hears it.
 * @property {string} [overlays] A folder made by `runemason bake`, whose manifest and pages are served as `baked/`.
 * @property {string[]} [packs] The paths of content packs, whose texts are served as one list at `packs`. With
 *   `packs?files` come the URLs of the files that they name.
 * @property {string[]} [hidden] The server's own files and folders, which no pack may name.
 */

/**
 * @typedef {object} Reply
 * @property {number} status
 * @property {Record<string, string | number>} [headers]
 * @property {string | Buffer} [body]
 * @property {string} [file] The real path of a file to send in place of a body.
 */

/** @type {Reply} */
const NOT_FOUND = { status: 404, body: "Not found\n" };

/**
 * @param {Page} options
 * @param {ServedPacks} [served]
 * @returns {import("node:http").RequestListener}
 */
export function fileServer(options, served = new ServedPacks(options)) {
  const page = { ...options, served, base: slashed(options.base) };
  return async (request, response) => {
    // One connection can ask for thousands of files at once, so each is opened only when its turn comes.
    if (!response.socket) await once(response, "socket");
    if (page.reloader && request.url === RELOAD_EVENTS_PATH) return page.reloader.subscribe(response);
    const reply = await answer(request, page);
    // A browser asks again on each load, by the file's ETag, so an edit shows at once.
    response.setHeader("cache-control", "no-cache").setHeader("x-content-type-options", "nosniff");
    for (const [name, value] of Object.entries(reply.headers ?? {})) response.setHeader(name, value);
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

export function slashed(base = "/") {
  return `/${base}/`.replace(/\/+/g, "/");
}

/**
 * @param {import("node:http").IncomingMessage} request
 * @param {Page & { base: string, served: ServedPacks }} page
 * @returns {Promise<Reply>}
 */
async function answer({ method, url = "/" }, page) {
  if (method !== "GET" && method !== "HEAD") {
    return { status: 405, headers: { allow: "GET, HEAD" }, body: "Method not allowed\n" };
  }
  try {
    return await route(new URL(`http://localhost${url}`), page);
  } catch (error) {
    if (error instanceof URIError || errorCode(error) === "ERR_INVALID_URL") {
      return { status: 400, body: "Malformed address\n" };
    }
    if (["ENOENT", "ENOTDIR", "ENAMETOOLONG", "ELOOP"].includes(errorCode(error) ?? "")) return NOT_FOUND;
    return { status: 500, body: `The file cannot be read: ${errorCode(error)}\n` };
  }
}

/**
 * @param {URL} url
 * @param {Page & { base: string, served: ServedPacks }} page
 * @returns {Promise<Reply>}
 */
async function route({ pathname, search, searchParams }, { site, base, overlays, packs, served, reloader }) {
  if (reloader && pathname === RELOAD_SCRIPT_PATH) return { status: 200, file: RELOAD_SCRIPT };
  if (`${pathname}/` === base) return redirect(base + search);
  if (!pathname.startsWith(base)) return NOT_FOUND;

  const path = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, "$1index.html");
  const names = path.split("/");
  if (!names.every(isPlainName)) return NOT_FOUND;
  if (overlays && site.takesOverlaysQuery && path === "index.html" && !searchParams.has("overlays")) {
    return redirect(`${base}${search ? `${search}&` : "?"}${OVERLAYS_QUERY}`);
  }
  if (packs && path === "packs") {
    const options = await served.options();
    const body = JSON.stringify(searchParams.has("files") ? options : options.content);
    return { status: 200, headers: { ...served.headers, "content-type": "application/json" }, body };
  }

  const [first, ...rest] = names;
  const named = first === PACK_FILES_FOLDER ? await served.find(rest) : undefined;
  if (typeof named === "string") return { status: 200, headers: served.headers, file: named };
  if (named) return { status: 200, headers: { ...served.headers, "content-type": KEPT_FILE }, body: named };
  const isBaked = overlays && first === BAKED_FOLDER && BAKED_FILE.test(rest.join("/"));
  const file = await (isBaked ? findWithin(overlays, rest) : site.find(names));
  if (!file) return NOT_FOUND;
  const stats = await stat(file);
  if (stats.isDirectory()) return redirect(`${pathname}/${search}`);
  // Reading a pipe or a device might never end.
  if (!stats.isFile()) return NOT_FOUND;
  if (!reloader || !/\.html?$/i.test(file)) return { status: 200, file };
  // The tag first, so that an edit made during the read still counts as a change.
  const { tag } = reloader;
  return { status: 200, headers: { "content-type": HTML }, body: (await readFile(file, "utf8")) + tag };
}

/** @param {string} location */
function redirect(location) {
  return { status: 302, headers: { location } };
}
