// The server's command line, and its signals.
import { parseArgs } from "node:util";
import { scriptArguments } from "../scripts/lib/npm-arguments.js";
import { typedPath } from "../scripts/lib/options.js";
import { ScriptError } from "../scripts/lib/shell.js";
import { runRoomsCommand } from "./commands.js";
import { captureConsole, makeLog } from "./log.js";
import { OPTIONS, readSettings, readStorage } from "./settings.js";
import { backUpSqlite } from "./store/sqlite.js";

const HELP = `Serves Runemason and its rooms.

Usage: npm run serve -- [COMMAND] [OPTION...]

  --port N                 Default 2567; 0 takes any.
  --host ADDRESS           Default 127.0.0.1, which only this machine can reach.
  --data DIR               For the SQLite database and for reports. Default ./data.
  --database URL           Store rooms in PostgreSQL. Default: $RUNEMASON_DATABASE.
  --redis URL              Share rooms with other processes. Needs --database. Default: $RUNEMASON_REDIS.
  --public-address HOST    With --redis, how players reach this process, such as game.example.com/1.
  --content FILE           A content pack. May be given several times.
  --overlays DIR           The overlays that \`runemason bake --out DIR\` wrote.
  --authenticate FILE      A module whose default export says who a player is.
  --trust-proxy LIST       Your proxies, whose X-Forwarded-For is believed: addresses, ranges or loopback.
  --metrics-token TEXT     The bearer token that /metrics then needs. Default: $RUNEMASON_METRICS_TOKEN.
  --expire-after DAYS      Delete unused rooms in which nothing was built or earned. Default 7.
  --max-rooms N            Rooms open at once in this process. Default 100.
  --max-stored-rooms N     Rooms in the database. Default 100000.
  --backup FILE            Copy the SQLite database to a new file, and exit. The server may be running.
  --help                   Show this text.

Limits on one address:

  --max-joins-per-address N        In a minute. Default 600.
  --max-new-rooms-per-address N    In a day. Default 300.
  --max-rooms-per-address N        Open at once in this process. Default 60.
  --max-players-per-address N      Connected at once to this process. Default 256.

Commands, which take the server's --data or --database. The server may be running.

  rooms list [--json]                          Show every stored room.
  rooms export NAME FILE                       Write a room to a new file.
  rooms import FILE [--as NAME] [--overwrite]  Store a room from a file. Give it --content and --overlays too.
  rooms delete NAME                            Delete a room for good.
  rooms release NAME                           Let players back into a room that panicked.`;

const PARENT = process.ppid;

export async function runServer() {
  const args = scriptArguments("serve", OPTIONS);
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  if (positionals[0] === "rooms") return runRoomsCommand(positionals.slice(1), values);
  if (positionals.length > 0) {
    throw new ScriptError(`"${positionals[0]}" follows no option. Options go after "--": npm run serve -- --port N`);
  }
  if (values.backup === undefined) return serve(await readSettings(values));

  const { data, database } = readStorage(values);
  if (database) throw new ScriptError("--backup is for SQLite. Back PostgreSQL up with pg_dump.");
  await backUpSqlite(data, typedPath(values.backup));
  console.log(`Backed up to ${values.backup}.`);
}

/** @param {import("./settings.js").Settings} settings */
async function serve(settings) {
  // Only here, since the commands need none of Colyseus.
  const { startServer } = await import("./server.js");
  const log = makeLog();
  // Colyseus does not wait for its own calls to Redis, and rooms can go on without it.
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled failure"));
  const server = await startServer(settings, log);
  captureConsole(log);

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
