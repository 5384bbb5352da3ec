// The server's command line, and its signals.
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { pino } from "pino";
import { findOverlays, readPort, typedPath } from "../scripts/lib/options.js";
import { ROOT, ScriptError } from "../scripts/lib/shell.js";
import { GAME_PATHS } from "../scripts/serve.js";
import { startServer } from "./server.js";
import { backUpSqlite } from "./store/sqlite.js";

const HELP = `Serves Runemason and its rooms.

Usage: npm run serve -- [OPTION...]

  --port N                 Default 2567; 0 takes any.
  --host ADDRESS           Default 127.0.0.1, which only this machine can reach.
  --data DIR               For the SQLite database and for desync reports. Default ./data.
  --database URL           Store rooms in PostgreSQL. Default: $RUNEMASON_DATABASE.
  --redis URL              Share rooms with other processes. Needs --database. Default: $RUNEMASON_REDIS.
  --public-address HOST    With --redis, how players reach this process, such as game.example.com/1.
  --content FILE           A content pack. May be given several times.
  --overlays DIR           The overlays that \`runemason bake --out DIR\` wrote.
  --authenticate FILE      A module whose default export says who a player is.
  --max-rooms N            Rooms open at once in this process. Default 100.
  --max-stored-rooms N     Rooms in the database. Default 100000.
  --backup FILE            Copy the SQLite database to a new file, and exit. The server may be running.
  --help                   Show this text.`;

const PARENT = process.ppid;
const TEXT = /** @type {const} */ ({ type: "string" });

export async function runServer() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { ...TEXT, default: "2567" },
      host: { ...TEXT, default: "127.0.0.1" },
      data: { ...TEXT, default: "data" },
      database: TEXT,
      redis: TEXT,
      "public-address": TEXT,
      content: { ...TEXT, multiple: true },
      overlays: TEXT,
      authenticate: TEXT,
      "max-rooms": { ...TEXT, default: "100" },
      "max-stored-rooms": { ...TEXT, default: "100000" },
      backup: TEXT,
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  if (positionals.length > 0) {
    throw new ScriptError(`"${positionals[0]}" follows no option. Options go after "--": npm run serve -- --port N`);
  }
  const { database = process.env.RUNEMASON_DATABASE, redis = process.env.RUNEMASON_REDIS } = values;
  const data = readDataFolder(values.data);
  if (values.backup !== undefined) {
    if (database) throw new ScriptError("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
    await backUpSqlite(data, typedPath(values.backup));
    return console.log(`Backed up to ${values.backup}.`);
  }
  if (redis && !database) throw new ScriptError("--redis needs --database, since all processes must share one store.");
  if (redis && !values["public-address"] && ["0.0.0.0", "::"].includes(values.host)) {
    throw new ScriptError(
      `With --redis and --host ${values.host}, say how players reach this process: --public-address.`,
    );
  }

  const log = pino({ formatters: { level: (level) => ({ level }) }, timestamp: pino.stdTimeFunctions.isoTime });
  const server = await startServer({
    log,
    data,
    port: readPort(values.port),
    host: values.host,
    database: readUrl("--database", database, "postgres"),
    redis: readUrl("--redis", redis, "redis"),
    publicAddress: values["public-address"]?.replace(/^\w+:\/\/|\/+$/g, ""),
    packs: (values.content ?? []).map((file) => existing("--content", file)).map(readPack),
    overlays: values.overlays === undefined ? undefined : findOverlays(values.overlays),
    authenticate: values.authenticate === undefined ? undefined : await loadHook(values.authenticate),
    maxRooms: readCount("--max-rooms", values["max-rooms"]),
    maxStoredRooms: readCount("--max-stored-rooms", values["max-stored-rooms"]),
  });

  // Colyseus does not wait for its own calls to Redis, and rooms can go on without it.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled failure"));
  // A second signal, as when both npm and the terminal pass one on, must not cut the storing short.
  new Promise((resolve) => {
    process.on("SIGTERM", resolve).on("SIGINT", resolve);
    // npm passes a signal only to the shell that it runs us in, and Debian's dies without passing it on.
    if (process.env.npm_lifecycle_event === "serve") setInterval(() => process.ppid !== PARENT && resolve(null), 100);
  })
    .then(server.stop)
    .then((isClean) => process.exit(isClean ? 0 : 1));
  log.info({ url: server.url }, "listening");
}

/** @param {string} typed */
function readDataFolder(typed) {
  const folder = typedPath(typed);
  if (GAME_PATHS.some((name) => (folder + sep).startsWith(resolve(ROOT, name) + sep))) {
    throw new ScriptError(`--data: ${folder} is among the game's files, which anyone can download.`);
  }
  return folder;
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
 * @param {string} option
 * @param {string} text
 */
function readCount(option, text) {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new ScriptError(`${option} takes a whole number from 1, not "${text}".`);
  return Number(text);
}

/**
 * @param {string} option
 * @param {string} typed
 */
function existing(option, typed) {
  const path = typedPath(typed);
  if (!existsSync(path)) throw new ScriptError(`${option}: ${path} does not exist.`);
  return path;
}

/** @param {string} path */
function readPack(path) {
  const text = statSync(path).isFile() ? new TextDecoder().decode(readFileSync(path)) : "";
  if (!text.trimStart().startsWith("{")) throw new ScriptError(`--content: ${path} is not a content pack.`);
  return text;
}

/** @param {string} typed */
async function loadHook(typed) {
  const { default: hook } = await import(pathToFileURL(existing("--authenticate", typed)).href);
  if (typeof hook !== "function")
    throw new ScriptError(`--authenticate: ${typed} should export a function by default.`);
  return hook;
}
