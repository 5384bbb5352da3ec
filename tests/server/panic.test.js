// What follows a panic in the server's wasm, which all its rooms share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { readJson } from "../../scripts/lib/shell.js";
import { sqlite } from "./tooling/databases.js";
import {
  cellsOf,
  collect,
  foundation,
  hashesOf,
  join,
  listRooms,
  logged,
  order,
  roomsCommand,
  serve,
  until,
} from "./tooling/play.js";
import { post } from "./tooling/wire.js";

const HOOK = ["--authenticate", fileURLToPath(new URL("tooling/panicking.js", import.meta.url))];
const arm = (server, token) => post(server, { room: "any", greeting: "", token });
const quarantined = (joining) => assert.rejects(joining, { code: "quarantined" });

/** Walks a little, which no record holds for some seconds, and gives where the hero stopped. */
async function walk(room) {
  const place = () => room.world.actor(room.actor).y;
  const start = place();
  room.send({ type: "move", actor: room.actor, direction: [0, -1] });
  await until(() => place() < start - 0.1);
  room.send({ type: "move", actor: room.actor, direction: [0, 0] });
  const places = [];
  const stop = room.on("tick", () => places.unshift(place()));
  await until(() => places.length > 3 && places[0] === places[3]);
  stop();
  return place();
}

test("wherever a room panics it is set aside until its host lets it back, and the others go on", async (t) => {
  const store = await sqlite.newStore(t);
  const server = await serve(t, [...store.args, ...HOOK]);
  const [ann, bob] = [await join(t, server, { token: "ann" }), await join(t, server, { token: "bob" })];
  const [states, steps] = [collect(ann, "state"), collect(ann, "tick", "snapshot")];

  const occasions = {
    tick: () => arm(server, "panic in seal"),
    message: () => arm(server, "panic in receive"),
    async join(victim) {
      await arm(server, "panic in admit");
      await quarantined(join(t, server, { room: victim.name, token: "dan" }));
    },
    async leave(victim) {
      const visitor = await join(t, server, { room: victim.name, token: "dan" });
      await arm(server, "panic in dismiss");
      await visitor.leave();
    },
  };
  for (const [round, [room, provoke]] of Object.entries(occasions).entries()) {
    const victim = await join(t, server, { room, token: "cid" });
    const [ending, snapshots] = [collect(victim, "state"), collect(ann, "snapshot")];
    await order(victim, foundation(4, 4));
    assert.equal((await order(ann, foundation(4 + round, 4))).type, "placed");
    const place = await walk(ann);
    await provoke(victim);
    await until(() => victim.state === "closed" && snapshots.length > 0);
    assert.equal(ending.at(-1).error.code, "quarantined");
    assert.deepEqual([ann.world.actor(ann.actor).y, cellsOf(ann).length], [place, round + 1], room);
  }
  assert.equal(new Set(await hashesOf(ann, bob)).size, 1);
  assert.ok(!states.some(({ state }) => state === "reconnecting"));
  assert.ok(
    steps.every(({ tick }, index) => index === 0 || tick > steps[index - 1].tick),
    "no tick came twice",
  );
  assert.deepEqual(
    logged(server, "player left").filter(({ room }) => room === "keep"),
    [],
  );

  const reports = logged(server, "room quarantined").map(({ file }) => readJson(file));
  assert.deepEqual(
    reports.map(({ room, during }) => [room, during]),
    Object.keys(occasions).map((occasion) => [occasion, occasion]),
  );
  assert.ok(reports.every(({ message }) => message.startsWith("panicked at")) && reports[1].received);
  const { runemason_rooms, runemason_panics_total } = await server.metrics();
  assert.deepEqual([runemason_rooms, runemason_panics_total], [1, 4]);

  await arm(server, "panic in any snapshot");
  assert.equal(await server.stop("SIGTERM"), 1, "a room was not stored as a snapshot");
  assert.deepEqual([logged(server, "colyseus"), logged(server, "unhandled failure")], [[], []]);
  await Promise.all([ann.leave(), bob.leave()]);

  const later = await serve(t, [...store.args, ...HOOK]);
  const visit = (room) => join(t, later, { room, token: "cid" });
  await quarantined(visit("tick"));
  assert.match(
    await roomsCommand(store, "list"),
    /^quarantined .* tick\n {2}It panicked during tick.*panic-.*\.json$/m,
  );
  await roomsCommand(store, "release", "tick");
  await arm(later, "panic in any restore");
  await quarantined(visit("tick"));
  assert.equal((await listRooms(store)).find(({ name }) => name === "tick").panic.during, "opening");
  await roomsCommand(store, "release", "tick");
  assert.deepEqual(cellsOf(await visit("tick")), ["4,4,0"]);
});

test("rooms that wait long to be rebuilt keep their players, and what those send meanwhile", async (t) => {
  const server = await serve(t, [...(await sqlite.newStore(t)).args, ...HOOK]);
  const rooms = [];
  for (const room of "abcdef") rooms.push(await join(t, server, { room, token: "ann" }));
  const states = rooms.map((room) => collect(room, "state"));
  await arm(server, "slow restore");
  await arm(server, "panic in any snapshot");
  // Making a new room takes a snapshot first.
  await quarantined(join(t, server, { room: "never made", token: "bob" }));
  rooms.at(-1).send({ actor: rooms.at(-1).actor, ...foundation(4, 4) });
  await until(() => cellsOf(rooms.at(-1)).length === 1);
  await until(() => logged(server, "room rebuilt").length === rooms.length);
  assert.ok(!states.flat().some(({ state }) => state === "reconnecting"));
});
