// The SQLite store's own thread.
import { DatabaseSync } from "node:sqlite";
import { parentPort, workerData } from "node:worker_threads";
import { CLOSED, checkVersion, newSecret } from "./store.js";

/** @import { SQLInputValue } from "node:sqlite" */

const VERSION_1 = `
  CREATE TABLE runemason (version INTEGER NOT NULL, secret TEXT NOT NULL) STRICT;
  CREATE TABLE runemason_rooms (name TEXT PRIMARY KEY, holder TEXT NOT NULL, snapshot BLOB NOT NULL) STRICT;
  CREATE TABLE runemason_entries (
    number INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES runemason_rooms ON DELETE CASCADE,
    bytes BLOB NOT NULL
  ) STRICT;
  CREATE INDEX runemason_entries_by_room ON runemason_entries (room, number);`;

/** Version 1 did not note whether a room had progress, so none of its rooms may expire. */
const TO_VERSION_2 = `
  ALTER TABLE runemason_rooms ADD may_expire INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE runemason_rooms ADD used_at INTEGER;
  ALTER TABLE runemason_rooms ADD panic TEXT;
  ALTER TABLE runemason_rooms ADD token_hashes TEXT NOT NULL DEFAULT '[]';
  CREATE INDEX runemason_rooms_by_age ON runemason_rooms (used_at) WHERE may_expire;
  UPDATE runemason SET version = 2;`;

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

/** @type {(room: string) => unknown[]} */
const entriesOf = (room) =>
  rows("SELECT bytes FROM runemason_entries WHERE room = ? ORDER BY number", room).map(({ bytes }) => bytes);

/**
 * @param {string} room
 * @param {Uint8Array[]} entries
 */
function addEntries(room, entries) {
  for (const bytes of entries) rows("INSERT INTO runemason_entries (room, bytes) VALUES (?, ?)", room, bytes);
}

/** @type {Record<string, (...args: never[]) => unknown>} */
const METHODS = {
  setUp() {
    database().exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    return atomically(() => {
      const version = () => rows("SELECT version FROM runemason")[0]?.version;
      if (rows("SELECT 1 FROM sqlite_schema WHERE name = 'runemason'").length === 0) {
        database().exec(VERSION_1);
        rows("INSERT INTO runemason VALUES (1, ?)", newSecret());
      }
      if (version() === 1) database().exec(TO_VERSION_2);
      checkVersion(version());
      return rows("SELECT secret FROM runemason")[0].secret;
    });
  },

  count: () => rows("SELECT count(*) AS count FROM runemason_rooms")[0].count,

  find(room) {
    const [row] = rows("SELECT holder, panic FROM runemason_rooms WHERE name = ?", room);
    return row ? { holder: row.holder, isQuarantined: row.panic !== null } : null;
  },

  create(room, holder, snapshot) {
    const sql = `INSERT INTO runemason_rooms (name, holder, snapshot, may_expire, used_at)
      VALUES (?, ?, ?, 1, unixepoch()) ON CONFLICT DO NOTHING RETURNING 1`;
    return rows(sql, room, holder, snapshot).length > 0;
  },

  take: (room, from, to) =>
    atomically(() => {
      const sql = `UPDATE runemason_rooms SET holder = ?, used_at = unixepoch()
        WHERE name = ? AND holder = ? AND panic IS NULL RETURNING snapshot`;
      const [taken] = rows(sql, to, room, from);
      return taken ? { snapshot: taken.snapshot, entries: entriesOf(room) } : null;
    }),

  write: (room, holder, snapshot, entries, hasProgress) =>
    atomically(() => {
      if (rows("SELECT 1 FROM runemason_rooms WHERE name = ? AND holder = ?", room, holder).length === 0) return false;
      if (hasProgress) rows("UPDATE runemason_rooms SET may_expire = 0 WHERE name = ? AND may_expire", room);
      if (snapshot) {
        rows("UPDATE runemason_rooms SET snapshot = ?, used_at = unixepoch() WHERE name = ?", snapshot, room);
        rows("DELETE FROM runemason_entries WHERE room = ?", room);
      }
      addEntries(room, entries);
      return true;
    }),

  markClosed(room, holder, panic) {
    const sql = "UPDATE runemason_rooms SET holder = ?, panic = ? WHERE name = ? AND holder = ?";
    rows(sql, CLOSED + holder, panic, room, holder);
  },

  release(room) {
    const sql = `UPDATE runemason_rooms SET panic = NULL, used_at = unixepoch()
      WHERE name = ? AND panic IS NOT NULL RETURNING 1`;
    return rows(sql, room).length > 0;
  },

  expire(seconds) {
    const sql = `DELETE FROM runemason_rooms
      WHERE may_expire AND panic IS NULL AND used_at < unixepoch() - ? RETURNING name`;
    return rows(sql, seconds).map(({ name }) => name);
  },

  tokenHashes: (room) =>
    rows("SELECT token_hashes FROM runemason_rooms WHERE name = ?", room).flatMap(({ token_hashes }) =>
      JSON.parse(String(token_hashes)),
    ),

  list() {
    const sql = `SELECT name, holder, length(snapshot) AS bytes, may_expire AS mayExpire, used_at AS usedAt, panic
      FROM runemason_rooms`;
    return rows(sql).map((row) => ({ ...row, mayExpire: row.mayExpire === 1 }));
  },

  read: (room) =>
    atomically(() => {
      const [row] = rows("SELECT snapshot, token_hashes FROM runemason_rooms WHERE name = ?", room);
      if (!row) return null;
      return { snapshot: row.snapshot, entries: entriesOf(room), tokenHashes: JSON.parse(String(row.token_hashes)) };
    }),

  put: (room, holder, /** @type {import("./store.js").Portable} */ { snapshot, entries, tokenHashes }, overwrites) =>
    atomically(() => {
      if (overwrites) METHODS.remove(room);
      const sql = `INSERT INTO runemason_rooms (name, holder, snapshot, token_hashes, used_at)
        VALUES (?, ?, ?, ?, unixepoch()) ON CONFLICT DO NOTHING RETURNING 1`;
      if (rows(sql, room, holder, snapshot, JSON.stringify(tokenHashes)).length === 0) return false;
      addEntries(room, entries);
      return true;
    }),

  remove: (room) => rows("DELETE FROM runemason_rooms WHERE name = ? RETURNING 1", room).length > 0,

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
