// The file of an exported room, and what the `rooms` commands refuse. Their work on each database is in stores.js.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join as path } from "node:path";
import { test } from "node:test";
import { readJson } from "../../scripts/lib/shell.js";
import { contentsOf } from "./tooling/contents.js";
import { sqlite } from "./tooling/databases.js";
import { join, listRooms, ONLY_FULL, roomsCommand, serve } from "./tooling/play.js";
import { FIXTURES } from "./tooling/stores.js";

/** The room "killed" of 0.1.0's SQLite database. */
const FILE = path(FIXTURES, "room-v1.json");

test("a room file of version 1 imports whole, its tokens outlast a second move, and a damaged one replaces nothing", async (t) => {
  const [first, second] = [await sqlite.newStore(t), await sqlite.newStore(t)];
  const copy = path(first.data, "copy.json");
  await roomsCommand(first, "import", FILE, "--as", "moved");
  await roomsCommand(first, "export", "moved", copy);
  await roomsCommand(second, "import", copy);
  writeFileSync(copy, JSON.stringify({ ...readJson(copy), snapshot: readJson(copy).snapshot.slice(0, 80) }));
  await assert.rejects(roomsCommand(second, "import", copy, "--overwrite"), /cannot be opened.*cut short/);
  const server = await serve(t, second.args);
  const seats = readJson(path(FIXTURES, "0.1.0/sqlite.json")).filter(({ room }) => room === "killed");
  assert.equal(seats.length, 3);
  for (const { room: _, token, ...contents } of seats) {
    assert.deepEqual(contentsOf(await join(t, server, { room: "moved", token, create: false })), contents);
  }
});

test("a bad command or file is named, and changes nothing", ONLY_FULL, async (t) => {
  const store = await sqlite.newStore(t);
  const refuses = (words, message) =>
    assert.rejects(roomsCommand(store, ...words), ({ code, stderr }) => {
      assert.match(stderr, message);
      return code === 1 && !/\n +at /.test(stderr);
    });
  await refuses(["list"], /holds no runemason\.sqlite/);
  assert.equal(existsSync(store.file), false);
  await roomsCommand(store, "import", FILE);
  const before = await listRooms(store);

  const [good, bad] = [readJson(FILE), path(store.data, "bad.json")];
  for (const [text, message] of [
    [readFileSync(FILE, "utf8").slice(0, 500), /not an exported room, or is cut short/],
    [JSON.stringify({ ...good, version: 2 }), /of version 2/],
    [JSON.stringify({ ...good, entries: [7] }), /is damaged/],
    [JSON.stringify({ ...good, name: "a\nb" }), /no control characters/],
  ]) {
    writeFileSync(bad, text);
    await refuses(["import", bad, "--overwrite"], message);
  }
  await refuses(["export", "killed", bad], /exists already/);
  await refuses(["delete", "kiled"], /no room "kiled"/);
  await refuses(["release", "killed"], /not quarantined/);
  await refuses(["delete"], /Usage: rooms delete NAME/);
  await refuses(["constructor"], /one of: list, export/);
  assert.deepEqual(await listRooms(store), before);
});
