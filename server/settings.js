// The server's options, and the settings that they come to.
import { resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import proxyAddr from "proxy-addr";
import { existingPath, findOverlays, findPack, readPort, typedPath } from "../scripts/lib/options.js";
import { ROOT, ScriptError } from "../scripts/lib/shell.js";
import { GAME_PATHS } from "../scripts/serve.js";

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAG = /** @type {const} */ ({ type: "boolean" });
const SHORTEST_METRICS_TOKEN = 16;

export const OPTIONS = /** @type {const} */ ({
  port: { ...TEXT, default: "2567" },
  host: { ...TEXT, default: "127.0.0.1" },
  data: { ...TEXT, default: "data" },
  database: TEXT,
  redis: TEXT,
  "public-address": TEXT,
  content: { ...TEXT, multiple: true },
  overlays: TEXT,
  authenticate: TEXT,
  "trust-proxy": { ...TEXT, multiple: true },
  "metrics-token": TEXT,
  "expire-after": { ...TEXT, default: "7" },
  "max-rooms": { ...TEXT, default: "100" },
  "max-stored-rooms": { ...TEXT, default: "100000" },
  // A school may be one address. These let several classes of 40 play at once, or one class with a room for each.
  "max-joins-per-address": { ...TEXT, default: "600" },
  "max-new-rooms-per-address": { ...TEXT, default: "300" },
  "max-rooms-per-address": { ...TEXT, default: "60" },
  "max-players-per-address": { ...TEXT, default: "256" },
  backup: TEXT,
  as: TEXT,
  overwrite: FLAG,
  json: FLAG,
  help: { ...FLAG, short: "h" },
});

/** @typedef {ReturnType<typeof import("node:util").parseArgs<{ options: typeof OPTIONS }>>["values"]} Values */
/** @typedef {Awaited<ReturnType<typeof readSettings>>} Settings */

/**
 * Where rooms are stored.
 * @param {Values} values
 */
export function readStorage({ data, database = process.env.RUNEMASON_DATABASE }) {
  const folder = typedPath(data);
  if (GAME_PATHS.some((name) => (folder + sep).startsWith(resolve(ROOT, name) + sep))) {
    throw new ScriptError(`--data: ${folder} is among the game's files, which anyone can download.`);
  }
  return { data: folder, database: readUrl("--database", database, "postgres") };
}

/**
 * The packs as JSON, and the folder of overlays.
 * @param {Values} values
 */
export function readContent({ content = [], overlays }) {
  return {
    packs: content.map((typed) => findPack(typed).text),
    overlays: overlays === undefined ? undefined : findOverlays(overlays),
  };
}

/** @param {Values} values */
export async function readSettings(values) {
  const { host, redis = process.env.RUNEMASON_REDIS, authenticate } = values;
  const { "metrics-token": metricsToken = process.env.RUNEMASON_METRICS_TOKEN } = values;
  const storage = readStorage(values);
  if (redis && !storage.database) {
    throw new ScriptError("--redis needs --database, since all processes must share one store.");
  }
  if (redis && !values["public-address"] && ["0.0.0.0", "::"].includes(host)) {
    throw new ScriptError(`With --redis and --host ${host}, say how players reach this process: --public-address.`);
  }
  if (metricsToken && metricsToken.length < SHORTEST_METRICS_TOKEN) {
    throw new ScriptError(`--metrics-token should have at least ${SHORTEST_METRICS_TOKEN} characters.`);
  }
  return {
    ...storage,
    ...readContent(values),
    host,
    port: readPort(values.port),
    redis: readUrl("--redis", redis, "redis"),
    publicAddress: values["public-address"]?.replace(/^\w+:\/\/|\/+$/g, ""),
    authenticate: authenticate === undefined ? undefined : await loadHook(authenticate),
    trustProxy: readProxies(values["trust-proxy"] ?? []),
    metricsToken,
    expiryDays: readCount(values, "expire-after"),
    maxRooms: readCount(values, "max-rooms"),
    maxStoredRooms: readCount(values, "max-stored-rooms"),
    perAddress: {
      joins: readCount(values, "max-joins-per-address"),
      newRooms: readCount(values, "max-new-rooms-per-address"),
      rooms: readCount(values, "max-rooms-per-address"),
      players: readCount(values, "max-players-per-address"),
    },
  };
}

/**
 * The URL is never shown, since it may hold a password.
 * @param {string} option
 * @param {string | undefined} url
 * @param {string} scheme
 */
function readUrl(option, url, scheme) {
  if (url && !(url.startsWith(scheme) && url.includes("://"))) {
    throw new ScriptError(`${option} takes a URL that begins with ${scheme}://.`);
  }
  return url || undefined;
}

/**
 * @param {Values} values
 * @param {keyof Values} option
 */
function readCount(values, option) {
  const text = String(values[option]);
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new ScriptError(`--${option} takes a whole number from 1, not "${text}".`);
  return Number(text);
}

/**
 * @param {string[]} lists
 * @returns {import("./addresses.js").Trust}
 */
function readProxies(lists) {
  const proxies = lists.flatMap((list) => list.split(",")).map((it) => it.trim());
  try {
    // Other servers take a count of proxies here, and the library would read that as an address.
    if (proxies.some((it) => /^\d+$/.test(it))) throw new TypeError();
    return proxyAddr.compile(proxies);
  } catch {
    throw new ScriptError(`--trust-proxy takes addresses, ranges such as 10.0.0.0/8, or loopback, not "${lists}".`);
  }
}

/**
 * @param {string} typed
 * @returns {Promise<import("./identity.js").Hook>}
 */
async function loadHook(typed) {
  const { default: hook } = await import(pathToFileURL(existingPath("--authenticate", typed)).href);
  if (typeof hook !== "function") {
    throw new ScriptError(`--authenticate: ${typed} should export a function by default.`);
  }
  return hook;
}
