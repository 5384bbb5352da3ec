// Rooms in PostgreSQL.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join as path } from "node:path";
import { after, before, test } from "node:test";
import { findPostgres } from "../../scripts/lib/services.js";
import { readJson } from "../../scripts/lib/shell.js";
import { psql, run, startPostgres } from "./tooling/databases.js";
import { collect, foundation, join, ONLY_FULL, order, serve, until } from "./tooling/play.js";
import { assertFixture, buildFixture, FIXTURES, testStore } from "./tooling/stores.js";

const FIXTURE = path(FIXTURES, "v1.sql");

let postgres;
before(async () => {
  postgres = await startPostgres();
});
after(() => postgres.stop());

testStore({
  newStore: (t) => postgres.newStore(t),
  daysAgo: (days) => `now() - interval '${days} days'`,
  async released(t) {
    const store = await postgres.newStore(t);
    await psql(store.url, "--file", path(FIXTURES, "0.1.0/postgres.sql"));
    return { store, expected: readJson(path(FIXTURES, "0.1.0/postgres.json")) };
  },
  async breakWrites({ sql }) {
    await sql(`CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'the disk is full'; END $$;
      CREATE TRIGGER fault BEFORE INSERT ON runemason_entries FOR EACH ROW EXECUTE FUNCTION fault()`);
    return () => sql("DROP FUNCTION fault CASCADE");
  },
});

test("while a write is slow, later ticks wait behind it and other rooms do not", async (t) => {
  const store = await postgres.newStore(t);
  const server = await serve(t, store.args);
  const [slow, other] = [await join(t, server, { room: "slow" }), await join(t, server, { room: "other" })];
  await store.sql(`CREATE TABLE gate (); CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      WHILE NEW.room = 'slow' AND NOT EXISTS (SELECT FROM gate) LOOP PERFORM pg_sleep(0.02); END LOOP; RETURN NEW; END $$;
    CREATE TRIGGER stall BEFORE INSERT ON runemason_entries FOR EACH ROW EXECUTE FUNCTION stall()`);
  const placed = collect(slow, "placed");
  slow.send({ actor: slow.actor, ...foundation(4, 4) });
  await until(() => slow.state === "waiting");
  const { tick } = slow.world;
  assert.equal((await order(other, foundation(4, 4))).type, "placed");
  assert.deepEqual([placed, slow.world.tick], [[], tick]);
  await store.sql("INSERT INTO gate DEFAULT VALUES");
  await until(() => placed.length === 1 && slow.state === "online");
});

test("pg_dump of a running server restores its rooms and tokens", ONLY_FULL, async (t) => {
  const [live, restored] = [await postgres.newStore(t), await postgres.newStore(t)];
  const { token } = await buildFixture(t, live);
  const dump = path(restored.data, "dump.sql");
  await run(findPostgres("pg_dump"), ["--no-owner", "--inserts", "--file", dump, live.url]);
  await psql(restored.url, "--file", dump);
  await assertFixture(t, restored, token);
});

test("a database of version 1 still opens", async (t) => {
  const store = await postgres.newStore(t);
  await psql(store.url, "--file", FIXTURE);
  await assertFixture(t, store, readFileSync(`${FIXTURE}.token`, "utf8"));
});
