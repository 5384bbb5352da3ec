// What `runemason serve` calls: the server, its backup, and the commands on stored rooms.
import { resolve } from "node:path";
import { UserError } from "./engine.js";
import { captureConsole, makeLog } from "./log.js";
import { readSettings, readStorage } from "./settings.js";
import { backUpSqlite } from "./store/sqlite.js";

/** @import { ServerPackage } from "../www/cli/serve/server-package.js" */

export { runRoomsCommand } from "./commands.js";

/** @type {ServerPackage["serve"]} */
export async function serve(values, serveFile) {
  const settings = await readSettings(values);
  // Only here, since the commands need none of Colyseus.
  const { startServer } = await import("./server.js");
  const log = makeLog();
  // Colyseus does not wait for its own calls to Redis, and rooms can go on without it.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled failure"));
  const server = await startServer(settings, serveFile, log);
  captureConsole(log);
  return { ...server, announce: () => log.info({ url: server.url }, "listening") };
}

/** @type {ServerPackage["backUp"]} */
export async function backUp(file, values) {
  const { data, database } = readStorage(values);
  if (database) throw new UserError("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
  await backUpSqlite(data, resolve(file));
  console.log(`Backed up to ${file}.`);
}
