// The options of `runemason serve` and `npm run serve`. `server/settings.js` reads those that are for rooms.

const TEXT = /** @type {const} */ ({ type: "string" });
const FLAG = /** @type {const} */ ({ type: "boolean" });

export const OPTIONS = /** @type {const} */ ({
  port: { ...TEXT, default: "2567" },
  host: { ...TEXT, default: "127.0.0.1" },
  "no-rooms": FLAG,
  watch: FLAG,
  data: { ...TEXT, default: "data" },
  database: TEXT,
  redis: TEXT,
  "public-address": TEXT,
  content: { ...TEXT, multiple: true },
  overlays: TEXT,
  rules: TEXT,
  game: { ...TEXT, multiple: true },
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
});

/** @typedef {ReturnType<typeof import("node:util").parseArgs<{ options: typeof OPTIONS }>>["values"]} Values */

/** Those that mean something with `--no-rooms`. */
export const PAGE_OPTIONS = ["port", "host", "no-rooms", "watch", "data", "content", "overlays"];

/** Those that name a module of the host's, which the server imports. Under `--watch`, an edit to one restarts it. */
export const MODULE_OPTIONS = /** @type {const} */ (["rules", "authenticate"]);

export const OPTIONS_HELP = `  --port N                 Default 2567; 0 takes any.
  --host ADDRESS           Default 127.0.0.1, which only this machine can reach.
  --no-rooms               Serve only the page and its packs. Node 20 is enough, with nothing more installed.
  --watch                  Reload open pages when a file changes, and restart the rooms when a pack, a map or the rules do.
  --data DIR               For the SQLite database and for reports. Default ./data.
  --database URL           Store rooms in PostgreSQL. Default: $RUNEMASON_DATABASE.
  --redis URL              Share rooms with other processes. Needs --database. Default: $RUNEMASON_REDIS.
  --public-address HOST    With --redis, how players reach this process, such as game.example.com/1.
  --content FILE           A content pack, with the files that it names in its folder. May be given several times.
  --overlays DIR           The overlays that \`runemason bake --out DIR\` wrote.
  --rules FILE             A module whose default export is a game's rules. They run in every room.
  --game NAME              A game or mode that new rooms may play. May be given several times; the first is the
                           default. With --rules, the default is the packs' own games, and otherwise any.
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
  rooms import FILE [--as NAME] [--overwrite]  Store a room from a file. Give it --content, --overlays and --rules too.
  rooms delete NAME                            Delete a room for good.
  rooms release NAME                           Let players back into a room that is quarantined.`;
