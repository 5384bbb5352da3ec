// What must hold of a room's storage, whichever database it is in.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join as path } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ROOT, readJson } from "../../../scripts/lib/shell.js";
import { contentsOf } from "./contents.js";
import {
  cellsOf,
  collect,
  foundation,
  IS_FULL,
  join,
  listRooms,
  logged,
  logsOf,
  ONLY_FULL,
  order,
  roomsCommand,
  serve,
  until,
} from "./play.js";

export const FIXTURES = path(ROOT, "tests/server/fixtures");
const KILLS = IS_FULL ? 20 : 1;
const MOST_BUILDS_A_ROUND = 20;

/** The same moments on every run. */
function dice(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/** What the v1 fixtures hold: a snapshot with one piece, and entries with two more. Gives the builder's token. */
export async function buildFixture(t, store) {
  const first = await serve(t, store.args);
  const ann = await join(t, first, { room: "old keep 城", mode: "sandbox", level: "flat", hero: "warden" });
  await order(ann, foundation(4, 4));
  await ann.leave();
  await first.stop("SIGTERM");
  const second = await serve(t, store.args);
  const again = await join(t, second, { room: ann.name, token: ann.token });
  await order(again, foundation(5, 4));
  await order(again, { type: "place", kind: "wall", cell: [5, 4, 1] });
  return { token: ann.token, server: second };
}

export async function assertFixture(t, store, token) {
  const room = await join(t, await serve(t, store.args), { room: "old keep 城", token, create: false });
  assert.deepEqual(cellsOf(room), ["4,4,0", "5,4,0", "5,4,1"]);
  assert.deepEqual([room.world.actor(room.actor).actor, room.world.mode().id], ["warden", "sandbox"]);
}

/**
 * `breakWrites` has the database refuse new entries, and gives the way to mend it. `released` gives a store that 0.1.0
 * made, and what 0.1.0 found in it. `daysAgo` gives SQL for a time.
 */
export function testStore({ newStore, breakWrites, released, daysAgo }) {
  test("a database of 0.1.0 opens whole, its rooms never expire, and only unused rooms without progress do", async (t) => {
    const { store, expected } = await released(t);
    const server = await serve(t, store.args);
    for (const { room, token, ...contents } of expected) {
      assert.deepEqual(contentsOf(await join(t, server, { room, token, create: false })), contents, room);
    }

    const fresh = { mode: "campaign", level: 1 };
    await join(t, server, { room: "old and empty", ...fresh });
    await join(t, server, { room: "recent and empty", mode: "sandbox" });
    await order(await join(t, server, { room: "built", ...fresh }), foundation(3, 3));
    const undone = await join(t, server, { room: "built and undone", ...fresh });
    await order(undone, foundation(3, 3));
    await order(undone, { type: "undo" }, "removed");
    assert.equal(await server.stop("SIGTERM"), 0);
    await store.sql(`UPDATE runemason_rooms SET used_at = ${daysAgo(8)}`);
    await store.sql(`UPDATE runemason_rooms SET used_at = ${daysAgo(6)} WHERE name = 'recent and empty'`);

    const later = await serve(t, store.args);
    assert.deepEqual(
      logged(later, "room expired").map(({ room }) => room),
      ["old and empty"],
    );
    assert.deepEqual(
      (await listRooms(store)).map(({ name, state }) => `${name}: ${state}`),
      [
        "built: kept",
        "built and undone: kept",
        "killed: kept",
        "recent and empty: expiring",
        "stopped 城: kept",
        "untouched: kept",
      ],
    );
    const { room, token, ...contents } = expected.findLast((it) => it.room === "killed");
    assert.deepEqual(contentsOf(await join(t, later, { room, token, create: false })), contents, "stored again");
  });

  test("a room is exported, imported and deleted while servers run, and its players keep their heroes", async (t) => {
    const [here, there] = [await newStore(t), await newStore(t)];
    const [server, other] = await Promise.all([serve(t, here.args), serve(t, there.args)]);
    const name = "the 'keep' 城";
    const ann = await join(t, server, { room: name, mode: "campaign", level: 1 });
    const bob = await join(t, server, { room: name, hero: "warden" });
    await order(ann, foundation(3, 3));
    await order(bob, foundation(4, 3));
    await until(() => cellsOf(ann).length === 2);
    const [file, before] = [path(here.data, "keep.json"), [ann, bob].map(contentsOf)];
    await roomsCommand(here, "export", name, file);
    assert.ok(readJson(file).entries.length > 0, "the builds are in entries");
    for (const secret of [await here.sql("SELECT secret FROM runemason"), ...ann.token.split(".")]) {
      assert.ok(!readFileSync(file, "utf8").includes(secret));
    }

    await roomsCommand(there, "import", file);
    const visit = (token, room = name) => join(t, other, { room, token });
    const moved = [await visit(bob.token), await visit(ann.token)].reverse();
    assert.deepEqual(moved.map(contentsOf), before);
    await assert.rejects(visit(`${ann.token.split(".")[0]}.${bob.token.split(".")[1]}`), { code: "token" });
    await assert.rejects(visit(ann.token, "another"), { code: "token" });

    await order(moved[0], foundation(5, 3));
    await assert.rejects(roomsCommand(there, "import", file), /There is a room .* already.*--overwrite/);
    assert.equal((await order(moved[0], foundation(3, 4))).type, "placed");
    const snapshots = collect(moved[0], "snapshot");
    await roomsCommand(there, "import", file, "--overwrite");
    // A build makes the running room write, and so find that it has been replaced.
    moved[0].send({ actor: ann.actor, ...foundation(4, 4) });
    await until(() => snapshots.length > 0);
    assert.deepEqual(contentsOf(moved[0]), before[0]);

    const states = collect(ann, "state");
    await roomsCommand(here, "delete", name);
    ann.send({ actor: ann.actor, ...foundation(4, 4) });
    await until(() => ann.state === "closed");
    assert.equal(states.at(-1).error.code, "noRoom");
    assert.equal(
      await here.sql("SELECT (SELECT count(*) FROM runemason_rooms) + count(*) FROM runemason_entries"),
      "0",
    );
  });

  test("after kill -9 at random moments, every confirmed build is there", async (t) => {
    const [store, roll, confirmed] = [await newStore(t), dice(7), new Set()];
    // Cells within reach, away from where the hero stands.
    const cells = Array.from({ length: 15 * 15 }, (_, at) => [(at % 15) - 7, Math.floor(at / 15) - 7]).filter(
      ([x, y]) => Math.hypot(x, y) > 3,
    );
    let token;
    for (let round = 0; ; round++) {
      const server = await serve(t, store.args);
      const room = await join(t, server, { mode: "sandbox", level: "flat", token });
      token = room.token;
      const standing = new Set(room.world.pieces().map(({ id, kind, cell, yaw }) => `${id} ${kind} ${cell} ${yaw}`));
      assert.deepEqual(
        [...confirmed].filter((piece) => !standing.has(piece)),
        [],
        `lost in round ${round}`,
      );
      if (round === KILLS) break;

      const before = confirmed.size;
      room.on("placed", ({ piece }) => {
        const { id, kind, cell, yaw } = room.world.piece(piece);
        confirmed.add(`${id} ${kind} ${cell} ${yaw}`);
      });
      const own = cells.slice(round * 9, round * 9 + 9);
      const builds = own.flatMap(([x, y]) => [
        foundation(x, y),
        ...[0, 2].map((yaw) => ({ type: "place", kind: "wall", cell: [x, y, 1], yaw })),
      ]);
      builds.length = MOST_BUILDS_A_ROUND;
      const building = setInterval(() => builds.length > 0 && room.send({ actor: room.actor, ...builds.shift() }), 15);
      await until(() => confirmed.size > before)
        .finally(() => sleep(roll() * 200))
        .finally(() => clearInterval(building));
      await server.stop("SIGKILL");
      await until(() => room.state === "reconnecting");
      await room.leave();
    }
    assert.ok(confirmed.size >= KILLS);
  });

  test("when storage fails nothing is confirmed, and play goes on once it is mended", async (t) => {
    const store = await newStore(t);
    const server = await serve(t, store.args);
    const [ann, bob] = [await join(t, server), await join(t, server)];
    await order(ann, foundation(4, 4));
    await until(() => cellsOf(bob).length === 1);
    const [placed, states] = [[ann, bob].map((room) => collect(room, "placed")), collect(ann, "state")];
    const { materials } = ann.world.builder(ann.actor);

    const mend = await breakWrites(store);
    ann.send({ actor: ann.actor, ...foundation(5, 4) });
    await until(() => states.some(({ state }) => state === "reconnecting"));
    await mend();
    await until(() => ann.state === "online" && bob.state === "online");
    assert.deepEqual([placed, cellsOf(ann), ann.world.builder(ann.actor).materials], [[[], []], ["4,4,0"], materials]);
    assert.equal((await order(ann, foundation(5, 4))).type, "placed");
    assert.ok((await server.metrics()).runemason_write_failures_total >= 1);
    assert.match(logsOf(server).find(({ msg }) => msg === "storage failed").err.message, /the disk is full/);
  });

  test("SIGTERM stores each room as one snapshot, and its players go on when the server is back", async (t) => {
    const store = await newStore(t);
    const server = await serve(t, store.args);
    const rooms = [await join(t, server, { room: "a'; --" }), await join(t, server, { room: "b" })];
    for (const room of rooms) await order(room, foundation(4, 4));
    assert.notEqual(await store.sql("SELECT count(*) FROM runemason_entries"), "0");

    assert.equal(await server.stop("SIGTERM"), 0);
    assert.equal(await store.sql("SELECT count(*) FROM runemason_entries"), "0");
    assert.equal(await store.sql("SELECT name FROM runemason_rooms ORDER BY name"), "a'; --\nb");
    await until(() => rooms.every(({ state }) => state === "reconnecting"));
    const ticks = rooms.map((room) => room.world.tick);
    const snapshots = rooms.map((room) => collect(room, "snapshot"));
    await serve(t, [...store.args, `--port=${server.port}`]);
    await until(() => rooms.every(({ state }) => state === "online"));
    for (const [index, room] of rooms.entries()) {
      assert.ok(snapshots[index][0].tick > ticks[index], "no tick was lost");
      assert.equal((await order(room, { type: "undo" }, "removed")).type, "removed");
    }
  });

  test("a newer database and a damaged room are refused, and left as they are", ONLY_FULL, async (t) => {
    const store = await newStore(t);
    const server = await serve(t, store.args);
    await (await join(t, server)).leave();
    await server.stop("SIGTERM");
    await store.sql("UPDATE runemason SET version = 3");
    await assert.rejects(serve(t, store.args), /error: The database cannot be used: it is of version 3/);
    await store.sql("UPDATE runemason SET version = 2");
    await store.sql("UPDATE runemason_rooms SET snapshot = substr(snapshot, 1, 30)");
    const later = await serve(t, store.args);
    await assert.rejects(join(t, later), { code: "unreadable", message: /cut short/ });
    assert.equal(await store.sql("SELECT length(snapshot) FROM runemason_rooms"), "30");
    await join(t, later, { room: "other" });
  });
}
