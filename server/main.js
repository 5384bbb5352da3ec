// What `runemason serve` calls: the server, its backup, and the commands on stored rooms.
import { resolve } from "node:path";
import { DestroyedError, UserError } from "./engine.js";
import { captureConsole, makeLog } from "./log.js";
import { RulesLog } from "./rules-log.js";
import { readSettings, readStorage } from "./settings.js";
import { backUpSqlite } from "./store/sqlite.js";

/** @import { ServerPackage } from "../www/cli/serve/server-package.js" */

export { runRoomsCommand } from "./commands.js";

/** @type {ServerPackage["serve"]} */
export async function serve(values, serveFile, served) {
  const settings = await readSettings(values, served);
  // Only here, since the commands need none of Colyseus.
  const { startServer } = await import("./server.js");
  const log = makeLog();
  for (const detail of settings.lookFaults) log.warn({ detail }, "a look cannot be shown");
  // Colyseus does not wait for its own calls to Redis, and rooms can go on without it.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled failure"));
  if (settings.rules) surviveTimers(log);
  const server = await startServer(settings, serveFile, log);
  captureConsole(log);
  return { ...server, announce: () => log.info({ url: server.url }, "listening") };
}

/**
 * Rules that use their world from a timer get a `DestroyedError` that nothing catches, which must not end every room.
 * @param {import("pino").Logger} log
 */
function surviveTimers(log) {
  const rulesLog = new RulesLog(log);
  process.on("uncaughtException", (err) => {
    if (err instanceof DestroyedError) {
      const stack = err.stack?.replace(err.message, "Rules can use their world only while a handler runs.");
      return rulesLog.add({ handler: "timer", stack });
    }
    log.fatal({ err }, "uncaught failure");
    process.exit(1);
  });
}

/** @type {ServerPackage["backUp"]} */
export async function backUp(file, values) {
  const { data, database } = readStorage(values);
  if (database) throw new UserError("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
  await backUpSqlite(data, resolve(file));
  console.log(`Backed up to ${file}.`);
}
