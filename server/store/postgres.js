// The store in PostgreSQL. Each step is one statement, so a process that hangs holds no lock.
import pg from "pg";
import { checkVersion, newSecret, VERSION } from "./store.js";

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
    INSERT INTO runemason VALUES (${VERSION}, '');
  END IF;
END $$`;

/** The update locks the room's row, so a write and a change of holder never overlap. */
const WRITE = `
  WITH held AS (
    UPDATE runemason_rooms SET snapshot = coalesce($3, snapshot) WHERE name = $1 AND holder = $2 RETURNING name
  ), cleared AS (
    DELETE FROM runemason_entries WHERE $3::bytea IS NOT NULL AND room IN (SELECT name FROM held)
  ), added AS (
    INSERT INTO runemason_entries (room, bytes)
    SELECT name, bytes FROM held, unnest($4::bytea[]) WITH ORDINALITY AS entry (bytes, place) ORDER BY place
  )
  SELECT name FROM held`;

/**
 * @param {string} url
 * @param {import("pino").Logger} log
 * @returns {Promise<import("./store.js").Store>}
 */
export async function openPostgres(url, log) {
  const pool = new pg.Pool({ connectionString: url, max: 4, connectionTimeoutMillis: 5000, query_timeout: 10_000 });
  // Only the message, since the error carries its client, and so the password.
  pool.on("error", ({ message }) => log.warn({ detail: message }, "a database connection was lost"));
  /** @type {(sql: string, ...values: unknown[]) => Promise<pg.QueryResultRow[]>} */
  const rows = async (sql, ...values) => (await pool.query(sql, values)).rows;

  await rows(SET_UP);
  checkVersion((await rows("SELECT version FROM runemason"))[0]?.version);
  await rows("UPDATE runemason SET secret = $1 WHERE secret = ''", newSecret());
  return {
    secret: (await rows("SELECT secret FROM runemason"))[0].secret,

    count: async () => Number((await rows("SELECT count(*) FROM runemason_rooms"))[0].count),

    holder: async (room) => (await rows("SELECT holder FROM runemason_rooms WHERE name = $1", room))[0]?.holder ?? null,

    async create(room, holder, snapshot) {
      const sql = "INSERT INTO runemason_rooms VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING 1";
      return (await rows(sql, room, holder, snapshot)).length > 0;
    },

    async take(room, from, to) {
      const taking = "UPDATE runemason_rooms SET holder = $3 WHERE name = $1 AND holder = $2 RETURNING 1";
      if ((await rows(taking, room, from, to)).length === 0) return null;
      // A statement of its own, which sees the write that the update may have waited for.
      const reading = `SELECT snapshot, ARRAY(SELECT bytes FROM runemason_entries WHERE room = $1 ORDER BY number) AS entries
        FROM runemason_rooms WHERE name = $1 AND holder = $2`;
      const [stored] = await rows(reading, room, to);
      return stored ? { snapshot: stored.snapshot, entries: stored.entries } : null;
    },

    write: async (room, holder, snapshot, entries) => (await rows(WRITE, room, holder, snapshot, entries)).length > 0,

    close: () => pool.end(),
  };
}
