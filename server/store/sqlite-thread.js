// The SQLite store's own thread.
import { DatabaseSync } from "node:sqlite";
import { parentPort, workerData } from "node:worker_threads";
import { checkVersion, newSecret, VERSION } from "./store.js";

/** @import { SQLInputValue } from "node:sqlite" */

const TABLES = `
  CREATE TABLE runemason (version INTEGER NOT NULL, secret TEXT NOT NULL) STRICT;
  CREATE TABLE runemason_rooms (name TEXT PRIMARY KEY, holder TEXT NOT NULL, snapshot BLOB NOT NULL) STRICT;
  CREATE TABLE runemason_entries (
    number INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES runemason_rooms ON DELETE CASCADE,
    bytes BLOB NOT NULL
  ) STRICT;
  CREATE INDEX runemason_entries_by_room ON runemason_entries (room, number);`;

/** @type {DatabaseSync | undefined} */
let opened;

function database() {
  if (!opened) {
    opened = new DatabaseSync(workerData);
    opened.exec("PRAGMA busy_timeout = 5000");
  }
  return opened;
}

/** @type {(sql: string, ...values: SQLInputValue[]) => Record<string, unknown>[]} */
const rows = (sql, ...values) =>
  database()
    .prepare(sql)
    .all(...values);

/**
 * @template T
 * @param {() => T} work
 */
function atomically(work) {
  database().exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database().exec("COMMIT");
    return result;
  } catch (error) {
    // A full disk has rolled it back already, and this would hide the cause.
    if (database().isTransaction) database().exec("ROLLBACK");
    throw error;
  }
}

/** @type {Record<string, (...args: never[]) => unknown>} */
const METHODS = {
  setUp() {
    database().exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    return atomically(() => {
      if (rows("SELECT 1 FROM sqlite_schema WHERE name = 'runemason'").length === 0) {
        database().exec(TABLES);
        rows("INSERT INTO runemason VALUES (?, ?)", VERSION, newSecret());
      }
      checkVersion(rows("SELECT version FROM runemason")[0]?.version);
      return rows("SELECT secret FROM runemason")[0].secret;
    });
  },

  count: () => rows("SELECT count(*) AS count FROM runemason_rooms")[0].count,

  holder: (room) => rows("SELECT holder FROM runemason_rooms WHERE name = ?", room)[0]?.holder ?? null,

  create: (room, holder, snapshot) =>
    rows("INSERT INTO runemason_rooms VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING 1", room, holder, snapshot)
      .length > 0,

  take: (room, from, to) =>
    atomically(() => {
      const sql = "UPDATE runemason_rooms SET holder = ? WHERE name = ? AND holder = ? RETURNING snapshot";
      const [taken] = rows(sql, to, room, from);
      if (!taken) return null;
      const entries = rows("SELECT bytes FROM runemason_entries WHERE room = ? ORDER BY number", room);
      return { snapshot: taken.snapshot, entries: entries.map(({ bytes }) => bytes) };
    }),

  write: (room, holder, snapshot, /** @type {Uint8Array[]} */ entries) =>
    atomically(() => {
      if (rows("SELECT 1 FROM runemason_rooms WHERE name = ? AND holder = ?", room, holder).length === 0) return false;
      if (snapshot) {
        rows("UPDATE runemason_rooms SET snapshot = ? WHERE name = ?", snapshot, room);
        rows("DELETE FROM runemason_entries WHERE room = ?", room);
      }
      for (const bytes of entries) rows("INSERT INTO runemason_entries (room, bytes) VALUES (?, ?)", room, bytes);
      return true;
    }),

  copyTo: (file) => void rows("VACUUM INTO ?", file),

  close() {
    opened?.close();
    setImmediate(() => parentPort?.close());
  },
};

parentPort?.on("message", (/** @type {{ method: string, args: never[] }} */ { method, args }) => {
  try {
    parentPort?.postMessage({ result: METHODS[method](...args) });
  } catch (error) {
    parentPort?.postMessage({ error: /** @type {Error} */ (error).message });
  }
});
