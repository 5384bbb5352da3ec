// The settings that the options of `runemason serve` come to.
import { resolve } from "node:path";
import proxyAddr from "proxy-addr";
import {
  describe,
  findOverlays,
  importDefault,
  loadRules,
  readInputs,
  readPort,
  ServedPacks,
  UsageError,
  UserError,
} from "./engine.js";

const SHORTEST_METRICS_TOKEN = 16;

/** @typedef {import("../www/cli/serve/options.js").Values} Values */
/** @typedef {Awaited<ReturnType<typeof readSettings>>} Settings */

/**
 * Where rooms are stored.
 * @param {Values} values
 */
export function readStorage({ data, database = process.env.RUNEMASON_DATABASE }) {
  return { data: resolve(data), database: readUrl("--database", database, "postgres") };
}

/**
 * The packs as JSON, the folder of overlays, and the rules. The last pack may hold what was read from the others' files.
 * @param {Values} values
 * @param {ServedPacks} [served]
 */
export async function readContent(values, served = new ServedPacks(readInputs(values), true)) {
  const { overlays, rules } = values;
  const { texts, measured, faults, warnings } = await served.latest();
  if (faults.length > 0) throw new UserError(`The content was refused: ${faults.map(describe).join("; ")}`);
  return {
    packs: measured ? [...texts, measured] : texts,
    lookFaults: warnings.map(describe),
    overlays: overlays === undefined ? undefined : findOverlays(overlays),
    rules: rules === undefined ? undefined : await loadRules(rules),
  };
}

/**
 * @param {Values} values
 * @param {ServedPacks} [served]
 */
export async function readSettings(values, served) {
  const { host, redis = process.env.RUNEMASON_REDIS, authenticate } = values;
  const { "metrics-token": metricsToken = process.env.RUNEMASON_METRICS_TOKEN } = values;
  const storage = readStorage(values);
  if (redis && !storage.database) {
    throw new UsageError("--redis needs --database, since all processes must share one store.");
  }
  if (redis && !values["public-address"] && ["0.0.0.0", "::"].includes(host)) {
    throw new UsageError(`With --redis and --host ${host}, say how players reach this process: --public-address.`);
  }
  if (metricsToken && metricsToken.length < SHORTEST_METRICS_TOKEN) {
    throw new UsageError(`--metrics-token should have at least ${SHORTEST_METRICS_TOKEN} characters.`);
  }
  return {
    ...storage,
    ...(await readContent(values, served)),
    games: values.game,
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
    throw new UsageError(`${option} takes a URL that begins with ${scheme}://.`);
  }
  return url || undefined;
}

/**
 * @param {Values} values
 * @param {keyof Values} option
 */
function readCount(values, option) {
  const text = String(values[option]);
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new UsageError(`--${option} takes a whole number from 1, not "${text}".`);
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
    throw new UsageError(`--trust-proxy takes addresses, ranges such as 10.0.0.0/8, or loopback, not "${lists}".`);
  }
}

/**
 * @param {string} typed
 * @returns {Promise<import("./identity.js").Hook>}
 */
async function loadHook(typed) {
  const hook = await importDefault("--authenticate", typed);
  if (typeof hook !== "function") {
    throw new UserError(`--authenticate: ${typed} should export a function by default.`);
  }
  return hook;
}
