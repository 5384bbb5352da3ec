// Rooms in SQLite.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join as path } from "node:path";
import { test } from "node:test";
import { SERVER_ENV, serverNode } from "../../scripts/lib/room-server.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { run, sqlite } from "./tooling/databases.js";
import { assertFixture, buildFixture, isToBePinned, testStore } from "./tooling/stores.js";

const FIXTURE = path(ROOT, "tests/server/fixtures/v1.sqlite");

testStore({
  newStore: sqlite.newStore,
  async breakWrites({ sql }) {
    await sql(
      "CREATE TRIGGER fault BEFORE INSERT ON runemason_entries BEGIN SELECT RAISE(FAIL, 'the disk is full'); END",
    );
    return () => sql("DROP TRIGGER fault");
  },
});

test("a backup of a running server restores its rooms and tokens, and overwrites nothing", async (t) => {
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
  if (isToBePinned(FIXTURE)) {
    copyFileSync(restored.file, FIXTURE);
    writeFileSync(`${FIXTURE}.token`, token);
  }
  await assertFixture(t, restored, token);
});

test("a database of version 1 still opens", async (t) => {
  const store = await sqlite.newStore(t);
  copyFileSync(FIXTURE, store.file);
  await assertFixture(t, store, readFileSync(`${FIXTURE}.token`, "utf8"));
});
