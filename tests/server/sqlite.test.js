// Rooms in SQLite.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join as path } from "node:path";
import { test } from "node:test";
import { SERVER_ENV, serverNode } from "../../scripts/lib/room-server.js";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { run, sqlite } from "./tooling/databases.js";
import { ONLY_FULL } from "./tooling/play.js";
import { assertFixture, buildFixture, FIXTURES, testStore } from "./tooling/stores.js";

const FIXTURE = path(FIXTURES, "v1.sqlite");

testStore({
  newStore: sqlite.newStore,
  daysAgo: (days) => `unixepoch('now', '-${days} days')`,
  async released(t) {
    const store = await sqlite.newStore(t);
    copyFileSync(path(FIXTURES, "0.1.0/runemason.sqlite"), store.file);
    return { store, expected: readJson(path(FIXTURES, "0.1.0/sqlite.json")) };
  },
  async breakWrites({ sql }) {
    await sql(
      "CREATE TRIGGER fault BEFORE INSERT ON runemason_entries BEGIN SELECT RAISE(FAIL, 'the disk is full'); END",
    );
    return () => sql("DROP TRIGGER fault");
  },
});

test("a backup of a running server restores its rooms and tokens, and overwrites nothing", ONLY_FULL, async (t) => {
  const [live, restored] = [await sqlite.newStore(t), await sqlite.newStore(t)];
  const { token } = await buildFixture(t, live);
  const backUp = () =>
    run(serverNode(), ["scripts/server.js", ...live.args, "--backup", restored.file], { cwd: ROOT, env: SERVER_ENV });
  await backUp();
  await assert.rejects(backUp(), /exists already/);
  assert.deepEqual(
    [live, restored].map(({ file }) => statSync(file).mode & 0o077),
    [0, 0],
  );
  await assertFixture(t, restored, token);
});

test("a database of version 1 still opens", async (t) => {
  const store = await sqlite.newStore(t);
  copyFileSync(FIXTURE, store.file);
  await assertFixture(t, store, readFileSync(`${FIXTURE}.token`, "utf8"));
});
