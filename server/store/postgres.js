// The store in PostgreSQL. Each step of a server is one statement, so a process that hangs holds no lock.
import pg from "pg";
import { CLOSED, checkVersion, newSecret } from "./store.js";

/** Processes that start together take turns, under a lock whose number is "Rune". */
const SET_UP = `DO $$ BEGIN
  PERFORM pg_advisory_xact_lock(1383427685);
  IF to_regclass('runemason') IS NULL THEN
    CREATE TABLE runemason (version integer NOT NULL, secret text NOT NULL);
    CREATE TABLE runemason_rooms (name text PRIMARY KEY, holder text NOT NULL, snapshot bytea NOT NULL);
    CREATE TABLE runemason_entries (
      room text NOT NULL REFERENCES runemason_rooms ON DELETE CASCADE,
      number bigint GENERATED ALWAYS AS IDENTITY,
      bytes bytea NOT NULL,
      PRIMARY KEY (room, number)
    );
    INSERT INTO runemason VALUES (1, '');
  END IF;
  IF (SELECT version FROM runemason) = 1 THEN
    -- Version 1 did not note whether a room had progress, so none of its rooms may expire.
    ALTER TABLE runemason_rooms
      ADD may_expire boolean NOT NULL DEFAULT false,
      ADD used_at timestamptz,
      ADD panic text,
      ADD token_hashes text[] NOT NULL DEFAULT '{}';
    UPDATE runemason SET version = 2;
  END IF;
END $$`;

const ENTRIES = "ARRAY(SELECT bytes FROM runemason_entries WHERE room = $1 ORDER BY number) AS entries";
const REMOVE = "DELETE FROM runemason_rooms WHERE name = $1 RETURNING 1";

/** Adds the entries in `$4` to the room in `held`. */
const ADD_ENTRIES = `
  INSERT INTO runemason_entries (room, bytes)
  SELECT name, bytes FROM held, unnest($4::bytea[]) WITH ORDINALITY AS entry (bytes, place) ORDER BY place`;

/** The update locks the room's row, so a write and a change of holder never overlap. */
const WRITE = `
  WITH held AS (
    UPDATE runemason_rooms SET snapshot = coalesce($3, snapshot), may_expire = may_expire AND NOT $5, used_at = now()
    WHERE name = $1 AND holder = $2 RETURNING name
  ), cleared AS (
    DELETE FROM runemason_entries WHERE $3::bytea IS NOT NULL AND room IN (SELECT name FROM held)
  ), added AS (${ADD_ENTRIES})
  SELECT name FROM held`;

const PUT = `
  WITH held AS (
    INSERT INTO runemason_rooms (name, holder, snapshot, token_hashes, used_at)
    VALUES ($1, $2, $3, $5, now()) ON CONFLICT DO NOTHING RETURNING name
  ), added AS (${ADD_ENTRIES})
  SELECT name FROM held`;

/**
 * @param {string} url
 * @param {(message: string) => void} onLostConnection
 * @returns {Promise<import("./store.js").Store>}
 */
export async function openPostgres(url, onLostConnection) {
  const pool = new pg.Pool({ connectionString: url, max: 4, connectionTimeoutMillis: 5000, query_timeout: 10_000 });
  // Only the message, since the error carries its client, and so the password.
  pool.on("error", ({ message }) => onLostConnection(message));
  /** @type {(sql: string, ...values: unknown[]) => Promise<pg.QueryResultRow[]>} */
  const rows = async (sql, ...values) => (await pool.query(sql, values)).rows;
  /** @type {(sql: string, ...values: unknown[]) => Promise<boolean>} */
  const any = async (sql, ...values) => (await rows(sql, ...values)).length > 0;

  await rows(SET_UP);
  checkVersion((await rows("SELECT version FROM runemason"))[0]?.version);
  await rows("UPDATE runemason SET secret = $1 WHERE secret = ''", newSecret());
  return {
    secret: (await rows("SELECT secret FROM runemason"))[0].secret,

    count: async () => Number((await rows("SELECT count(*) FROM runemason_rooms"))[0].count),

    async find(room) {
      const [row] = await rows("SELECT holder, panic FROM runemason_rooms WHERE name = $1", room);
      return row ? { holder: row.holder, isQuarantined: row.panic !== null } : null;
    },

    create(room, holder, snapshot) {
      const sql = `INSERT INTO runemason_rooms (name, holder, snapshot, may_expire, used_at)
        VALUES ($1, $2, $3, true, now()) ON CONFLICT DO NOTHING RETURNING 1`;
      return any(sql, room, holder, snapshot);
    },

    async take(room, from, to) {
      const taking = `UPDATE runemason_rooms SET holder = $3, used_at = now()
        WHERE name = $1 AND holder = $2 AND panic IS NULL RETURNING 1`;
      if (!(await any(taking, room, from, to))) return null;
      // A statement of its own, which sees the write that the update may have waited for.
      const reading = `SELECT snapshot, ${ENTRIES} FROM runemason_rooms WHERE name = $1 AND holder = $2`;
      const [stored] = await rows(reading, room, to);
      return stored ? { snapshot: stored.snapshot, entries: stored.entries } : null;
    },

    write: (room, holder, snapshot, entries, hasProgress) => any(WRITE, room, holder, snapshot, entries, hasProgress),

    async markClosed(room, holder, panic) {
      const sql = "UPDATE runemason_rooms SET holder = $3, panic = $4 WHERE name = $1 AND holder = $2";
      await rows(sql, room, holder, CLOSED + holder, panic);
    },

    release(room) {
      const sql = `UPDATE runemason_rooms SET panic = NULL, used_at = now()
        WHERE name = $1 AND panic IS NOT NULL RETURNING 1`;
      return any(sql, room);
    },

    async expire(seconds) {
      const sql = `DELETE FROM runemason_rooms
        WHERE may_expire AND panic IS NULL AND used_at < now() - make_interval(secs => $1) RETURNING name`;
      return (await rows(sql, seconds)).map(({ name }) => name);
    },

    tokenHashes: async (room) =>
      (await rows("SELECT token_hashes FROM runemason_rooms WHERE name = $1", room))[0]?.token_hashes ?? [],

    async list() {
      const sql = `SELECT name, holder, length(snapshot) AS bytes, may_expire AS "mayExpire",
        floor(extract(epoch FROM used_at))::float8 AS "usedAt", panic FROM runemason_rooms`;
      return /** @type {import("./store.js").Summary[]} */ (await rows(sql));
    },

    async read(room) {
      const [row] = await rows(`SELECT snapshot, token_hashes, ${ENTRIES} FROM runemason_rooms WHERE name = $1`, room);
      return row ? { snapshot: row.snapshot, entries: row.entries, tokenHashes: row.token_hashes } : null;
    },

    async put(room, holder, { snapshot, entries, tokenHashes }, overwrites) {
      const client = await pool.connect();
      try {
        await client.query("BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'");
        if (overwrites) await client.query(REMOVE, [room]);
        const { rowCount } = await client.query(PUT, [room, holder, snapshot, entries, tokenHashes]);
        await client.query("COMMIT");
        return rowCount === 1;
      } finally {
        // Closing the connection rolls back whatever was not committed.
        client.release(true);
      }
    },

    remove: (room) => any(REMOVE, room),

    close: () => pool.end(),
  };
}
