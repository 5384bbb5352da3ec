// What one real server refuses, while an honest player in the same room goes on.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { after, before, test } from "node:test";
import { Client } from "../../pkg/lib/colyseus-node.js";
import { runRoomServer } from "../../scripts/lib/room-server.js";
import { connect } from "../../www/shell/net.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { cellsOf, collect, foundation, hashesOf, join, logsOf, order, until } from "./tooling/play.js";
import { greeting, joinUnruly, post } from "./tooling/wire.js";

const data = makeFolder();
let server;
let witness;
let troubles;
before(async () => {
  server = await runRoomServer(["--data", data]);
  witness = await connect({ url: server.url, room: "keep", rivals: true });
  troubles = collect(witness, "snapshot", "desync", "rejected");
});
after(async () => {
  await witness.leave();
  await server.stop();
  removeFolder(data);
});

async function unruly(t) {
  const player = await joinUnruly(t, server);
  await until(() => player.actor);
  return player;
}

/** The witness has followed every tick on one connection, and has heard of nobody else's refusals. */
async function assertUntroubled() {
  await hashesOf(witness);
  assert.deepEqual(troubles, []);
}

test("illegal commands are refused with their reasons", async (t) => {
  const room = await join(t, server);
  await order(witness, foundation(-5, -5));
  const reasonFor = async (command, type) => {
    const { reason, message } = await order(room, command, type);
    assert.match(message, /\w+ .*\.$/);
    return reason;
  };
  assert.equal(await reasonFor({ type: "move", actor: witness.actor, direction: [1, 0] }), "notYours");
  assert.equal(await reasonFor({ ...foundation(4, 4), actor: undefined }), "hostOnly");
  assert.equal(await reasonFor({ ...foundation(4, 4), actor: undefined, team: 1 }), "hostOnly");
  assert.equal(
    await reasonFor({ type: "giveMaterials", actor: undefined, to: room.actor, materials: { wood: 9 } }),
    "hostOnly",
  );
  assert.equal(await reasonFor(foundation(40, 4)), "reach");
  assert.equal(await reasonFor({ type: "place", kind: "wall", cell: [4, 4, 3] }), "noSocket");
  assert.equal(await reasonFor(foundation(-6, -5)), "permission");
  assert.equal(await reasonFor({ type: "remove", piece: 1 }), "permission");
  const pieces = Array.from({ length: 400 }, (_, at) => ({
    kind: "foundation",
    cell: [4 + (at % 20), 4 + Math.floor(at / 20), 0],
  }));
  assert.equal(await reasonFor({ type: "placeAll", pieces }), "cost");
  // One that is ready again soon would only be buffered.
  const blizzard = { type: "cast", actor: room.actor, skill: "blizzard", at: [6, -6] };
  const casts = collect(room, "castStarted", "rejected");
  room.on("castStarted", () => casts.length < 20 && room.send(blizzard));
  room.on("rejected", ({ reason }) => reason !== "cooldown" && casts.length < 20 && room.send(blizzard));
  room.send(blizzard);
  await until(() => casts.some(({ reason }) => reason === "cooldown"));
  assert.deepEqual(cellsOf(room), ["-5,-5,0"]);
  await assertUntroubled();
});

test("repeated, malformed and oversized messages are refused, and their sender plays on", async (t) => {
  const player = await unruly(t);
  const build = player.encode(foundation(6, 6));
  const steps = [
    [() => [build, build].forEach(player.send), "repeated"],
    [() => player.send(Uint8Array.of(255, 255, 255)), "malformed"],
    [() => player.send(player.encode(foundation(7, 6)).slice(0, -3)), "malformed"],
    // Frames of Colyseus's own: empty, a name that claims 4 GB, a request, and input that no room defined.
    ...[[], [13, 0xdb, 255, 255, 255, 255], [21, 0xcb], [19, 1, 2], [10]].map((frame) => [
      () => player.sendFrame(frame),
      "malformed",
    ]),
    [() => player.send(new Uint8Array(65_537)), "tooLarge"],
  ];
  for (const [index, [send, reason]] of steps.entries()) {
    send();
    await until(() => player.reasons.length > index);
    assert.equal(player.reasons[index], reason, `step ${index}`);
  }
  await until(() => cellsOf(witness).includes("6,6,0"));
  player.send(new Uint8Array(300_000));
  assert.equal(await until(() => player.closeCode), 1009);
  await assertUntroubled();
});

test("orders that come too fast are refused, and a flood is cut off", async (t) => {
  const room = await join(t, server);
  const refusals = collect(room, "rejected");
  for (let count = 0; count < 500; count++) room.send({ type: "release", actor: room.actor, key: "attack" });
  await until(() => refusals.length > 0);
  assert.equal(refusals[0].reason, "tooFrequent");

  const player = await unruly(t);
  const stop = player.encode({ type: "releaseAll" });
  for (let count = 0; count < 20_000; count++) player.send(stop);
  assert.equal(JSON.parse(await until(() => player.farewell)).code, "flood");
  await until(() => !witness.world.actor(player.actor));
  assert.ok((await server.metrics())['runemason_refusals_total{reason="tooFrequent"}'] < 5000);
  assert.equal(room.state === "closed", false);
  await assertUntroubled();
});

test("seats that are reserved and never taken keep nobody out, and only the latest 256 are held", async (t) => {
  const request = { room: "keep", greeting: await greeting() };
  const replies = [];
  for (let count = 0; count < 257; count++) replies.push(await post(server, request));
  assert.deepEqual(new Set(replies.map(({ status }) => status)), new Set([200]));
  const take = ({ reservation }) => new Client(server.url).consumeSeatReservation(reservation);
  await assert.rejects(take(replies[0]), /expired/);
  const line = await take(replies[1]);
  line.onMessage("*", () => {});
  await line.leave();
  await join(t, server);
  await assertUntroubled();
});

test("a forged token, other content, another version and bad requests are refused, and make no room", async (t) => {
  const [id, signature] = witness.token.split(".");
  const rooms = (await server.metrics()).runemason_rooms;
  for (const token of ["", id, `${id}.`, `x${id}.${signature}`, `${witness.token}.`, `${id}.${"é".repeat(43)}`]) {
    await assert.rejects(join(t, server, { room: "new", token }), { name: "ConnectError", code: "token" });
  }
  const content = { version: 1, actors: { rat: { life: 1 } } };
  for (const room of ["keep", "new"]) await assert.rejects(join(t, server, { room, content }), { code: "content" });
  assert.equal((await post(server, { room: "new", greeting: "0.0 0", create: {} })).code, "version");
  await assert.rejects(join(t, server, { hero: "boss" }), { code: "hero" });
  await assert.rejects(join(t, server, { room: "new", create: false }), { code: "noRoom" });
  const faults = [
    [{ level: 137 }, /^level:/],
    [{ level: {} }, /^level:/],
    [{ mode: "campain" }, /campaign/],
    [{ seed: 0.5 }, /^seed:/],
    [{ mode: "sandbox", rivals: true }, /^rivals:/],
    [{ room: " " }, /^room:/],
    [{ room: "x".repeat(65) }, /^room:.* 64/],
    [{ room: "a\0b" }, /^room:/],
    [{ room: "\ud800" }, /^room:/],
    [{ name: "x".repeat(33) }, /^name:.* 32/],
    [{ name: "Ann\n{}" }, /^name:/],
    [{ name: 7 }, /^name:/],
  ];
  for (const [options, message] of faults) {
    await assert.rejects(join(t, server, { room: "new", ...options }), { code: "request", message });
  }
  for (const body of ["", "null", "[]", "{", '"keep"', "[".repeat(16_000)])
    assert.equal((await post(server, body)).status, 400);
  assert.equal((await post(server, { room: "x".repeat(17_000) })).status, 413);
  assert.equal((await server.metrics()).runemason_rooms, rooms);
  await assertUntroubled();
});

test("names stay text in the database, the log and the data folder, and are the same however they were typed", async (t) => {
  const [room, name] = [`../../x'); DROP TABLE runemason_rooms;-- "é 城"`, `"},{"level":"<b>%s${"😀".repeat(14)}`];
  const first = await join(t, server, { room, name });
  const second = await join(t, server, { room: ` ${room.normalize("NFD")} `, create: false });
  assert.equal(await until(() => second.players.find(({ actor }) => actor === first.actor)?.name), name);
  assert.equal(logsOf(server).find((line) => line.player === name).room, room);
  assert.deepEqual(
    readdirSync(data).filter((file) => !file.startsWith("runemason.sqlite")),
    [],
  );
  assert.ok(!server.lines.join().includes(first.token.split(".")[1]));
});

test("the server hands out the game's files and no others, and none of Colyseus's routes", async () => {
  const ask = async (path, options) => {
    const asking = request({ host: "127.0.0.1", port: server.port, path, ...options }).end();
    const [response] = await once(asking, "response");
    return response.resume().statusCode;
  };
  for (const path of ["/", "/pkg/runemason_bg.wasm", "/www/shell/net.js"]) assert.equal(await ask(path), 200, path);
  const hidden = [
    "/package.json",
    "/server/main.js",
    "/.git/HEAD",
    "/data/runemason.sqlite",
    "/www/../Cargo.toml",
    "/www/%2e%2e%2fCargo.toml",
  ];
  for (const path of hidden) assert.equal(await ask(path), 404, path);
  assert.equal(await ask("/matchmake/create/world", { method: "POST" }), 405);
  await assert.rejects(ask("/", { headers: { connection: "upgrade", upgrade: "websocket" } }), { code: "ECONNRESET" });
  await assertUntroubled();
});
