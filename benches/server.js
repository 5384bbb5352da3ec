// One real server on the loopback address: bytes to each fighting player, the size of a join, how many rooms it holds,
// and how long one player can hold the others up. Name cases to run only those: node benches/server.js burst
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, connect as openSocket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../pkg/lib/colyseus-node.js";
import { CoreReplica } from "../pkg/runemason.js";
import { runRoomServer } from "../scripts/lib/room-server.js";
import { needServerNode } from "../scripts/lib/services.js";
import { pick, ROOT, readJson } from "../scripts/lib/shell.js";
import { connect } from "../www/shell/net.js";
import { openCore } from "../www/shell/open.js";
import { judge } from "./lib/figures.js";

/** @typedef {{ actor: number, send: (command: import("../www/shell/index.js").Command) => void }} Fighter */
/** @typedef {Awaited<ReturnType<typeof runRoomServer>>} Server */

const [ROOMS, PLAYERS, MONSTERS, SECONDS] = [50, 4, 50, 20];
const FRAME = 20;
const SPELLS = ["fire_bolt", "ice_bolt", "charged_bolt", "fire_ball"];
const TIERS = /** @type {const} */ (["wood", "stone", "iron"]);
const SANDBOX = { mode: "sandbox", level: "flat" };

/** Nobody dies or runs dry, so the fight is as thick at the end as at the start. */
const builtIn = (/** @type {string} */ file) => readJson(join(ROOT, "www/assets/content", file)).actors;
const content = {
  version: 1,
  actors: {
    ghoul: { ...builtIn("monsters.json").ghoul, life: 1_000_000 },
    sorceress: { ...builtIn("sorceress.json").sorceress, life: 1_000_000, mana: 100_000 },
  },
};

/** @param {() => unknown} condition */
async function until(condition) {
  for (let waited = 0; !condition(); waited += 20) {
    if (waited > 60_000) throw new Error(`It never came true that ${condition}`);
    await sleep(20);
  }
}

/** @param {Fighter} fighter */
function summonAll({ actor, send }) {
  for (let index = 0; index < MONSTERS; index++) {
    const at = /** @type {const} */ ([8 * Math.cos(index), 8 * Math.sin(index)]);
    send({ type: "summon", actor, monster: "ghoul", at, awake: true });
  }
}

/**
 * Each turns and casts three times a second, and points somewhere new every so many frames.
 * @param {Fighter[]} fighters
 * @param {number} aimFrames
 */
async function fight(fighters, aimFrames) {
  const start = performance.now();
  for (let frame = 0; frame < (SECONDS * 1000) / FRAME; frame++) {
    for (const [index, { actor, send }] of fighters.entries()) {
      const own = frame + index * 7;
      const [x, y] = [Math.cos(own / 9), Math.sin(own / 9)];
      if (own % aimFrames === 0) send({ type: "aim", actor, at: [x * 6, y * 6] });
      if (own % 16 === 0) send({ type: "move", actor, direction: [y, x] });
      if (own % 16 === 4) send({ type: "cast", actor, skill: SPELLS[(own >> 4) % 4], at: [x * 6, y * 6], key: "cast" });
      if (own % 16 === 10) send({ type: "release", actor, key: "cast" });
    }
    if (performance.now() > start + 2000 * SECONDS) break;
    await sleep(start + (frame + 1) * FRAME - performance.now());
  }
  return (performance.now() - start) / 1000;
}

/**
 * Counts all that the server sends over TCP, with WebSocket's and HTTP's framing.
 * @param {Server} server
 */
async function startMeter({ port }) {
  const meter = { url: "", bytes: 0 };
  const proxy = createServer((client) => {
    const upstream = openSocket(port, "127.0.0.1").on("data", ({ length }) => (meter.bytes += length));
    for (const socket of [client, upstream])
      socket
        .setNoDelay()
        .on("error", () => {})
        .unref();
    client.pipe(upstream).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1").unref(), "listening");
  meter.url = `ws://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (proxy.address()).port}`;
  return meter;
}

/** @param {Server} server */
async function measureFight(server) {
  const meter = await startMeter(server);
  const rooms = await Promise.all(
    Array.from({ length: 8 }, () => connect({ ...SANDBOX, url: meter.url, room: "fight", content })),
  );
  const fighters = rooms.map((room) => ({ actor: room.actor, send: room.send.bind(room) }));
  let hits = 0;
  rooms[0].on("hit", () => hits++);
  summonAll(fighters[0]);
  const [before, firstTick] = [meter.bytes, rooms[0].world.tick];
  const seconds = await fight(fighters, 1);
  // By the game's clock, so that a server that falls behind does not look thrifty.
  const rate = (meter.bytes - before) / 8 / ((rooms[0].world.tick - firstTick) / 25) / 1000;
  judge("To each of 8 fighting players", rate, { atMost: 2, unit: "kB/s" });
  judge("  Blows in that fight", hits / seconds, { atLeast: 5, unit: "a second" });
  await Promise.all(rooms.map((room) => room.leave()));
}

/**
 * 40 by 40 pieces, in random tiers and order and with windows at random, since a regular building packs into almost nothing.
 * @param {string} kind
 * @param {number} z
 * @param {number} yaw
 */
function haphazardLayer(kind, z, yaw) {
  const pieces = Array.from({ length: 1600 }, (_, at) => {
    const dice = createHash("sha256").update(`${kind} ${z} ${yaw} ${at}`).digest();
    const cell = /** @type {[number, number, number]} */ ([4 + (at % 40), 4 + Math.floor(at / 40), z]);
    const piece = { kind: kind === "wall" && dice[0] < 64 ? "window_wall" : kind, tier: TIERS[dice[1] % 3], yaw, cell };
    return { piece, turn: dice.readUInt32LE(2) };
  });
  return pieces.sort((a, b) => a.turn - b.turn).map(({ piece }) => piece);
}

/** @param {Server} server */
async function measureJoin(server) {
  const builder = await connect({ ...SANDBOX, url: server.url, room: "lot", content });
  /** @type {[string, number, number][]} Foundations, then five storeys of walls on both axes under ceilings. */
  const layers = [["foundation", 0, 0]];
  for (let z = 1; z <= 5; z++) layers.push(["wall", z, 0], ["wall", z, 3], ["ceiling", z + 1, 0]);
  for (const [done, [kind, z, yaw]] of layers.entries()) {
    builder.send({ type: "placeAll", actor: builder.actor, pieces: haphazardLayer(kind, z, yaw) });
    // No faster than the server's limit on rate.
    await Promise.all([until(() => builder.world.piece((done + 1) * 1600)), sleep(1700)]);
  }
  const [meter, start] = [await startMeter(server), performance.now()];
  const guest = await connect({ url: meter.url, room: "lot", content });
  const milliseconds = Math.round(performance.now() - start);
  judge(`Joining a room of ${guest.world.pieces().length} pieces, in ${milliseconds} ms`, meter.bytes / 1000, {
    atMost: 100,
    unit: "kB",
  });
  await Promise.all([builder.leave(), guest.leave()]);
}

/**
 * A player who sends as any does, and runs no tick, so that 200 of them leave the machine to the server.
 * @param {Server} server
 * @param {string} room
 * @param {import("../pkg/runemason.js").CoreWorld} blank
 * @param {{ token?: string, onMessage?: () => void }} [options]
 */
async function joinBlind({ url }, room, blank, { token, onMessage } = {}) {
  const replica = new CoreReplica(blank);
  const body = JSON.stringify({ room, token, greeting: replica.greeting(), create: SANDBOX });
  const reply = await (await fetch(`${url}join`, { method: "POST", body })).json();
  const line = await new Client(url).consumeSeatReservation(reply.reservation);
  const flush = () => replica.takeMessages().map((bytes) => line.sendBytes(0, bytes));
  line.reconnection.enabled = false;
  line.onMessage(0, (bytes) => {
    onMessage?.();
    if (!replica.hero()) replica.receive(bytes, 0, blank);
  });
  line.onMessage(1, () => {});
  replica.rest(false);
  flush();
  await until(() => replica.hero());
  const pinging = setInterval(() => {
    replica.ping(0);
    flush();
  }, 250);
  line.onLeave(() => clearInterval(pinging));
  /** @type {Fighter["send"]} */
  const send = (command) => {
    replica.send(JSON.stringify(command));
    flush();
  };
  return { actor: replica.hero() ?? 0, send, token: String(reply.token), leave: () => line.leave() };
}

/** @param {Server} server */
async function measureRooms(server) {
  const [{ core: blank }, empty] = [await openCore({ content }), await server.metrics()];
  const names = Array.from({ length: ROOMS * PLAYERS }, (_, index) => `room ${index % ROOMS}`);
  const fighters = await Promise.all(names.map((room) => joinBlind(server, room, blank)));
  fighters.slice(0, ROOMS).forEach(summonAll);
  await sleep(3000);
  const [before, start] = [await server.metrics(), performance.now()];
  await fight(fighters, 16);
  const [after, seconds] = [await server.metrics(), (performance.now() - start) / 1000];
  const grown = (/** @type {string} */ name) => after[name] - before[name];
  const ticks = grown("runemason_tick_seconds_count");

  const witness = await connect({ url: server.url, room: names[0], content });
  const monsters = witness.world.mode()?.monsters;
  await witness.leave();
  const title = `${after.runemason_rooms} rooms of ${after.runemason_players / ROOMS} players and ${monsters} monsters`;
  judge(title, ticks / ROOMS / seconds, { atLeast: 24.9, unit: "ticks a second" });
  if (monsters !== MONSTERS || after.runemason_players !== ROOMS * PLAYERS) process.exitCode = 1;
  const [idle, busy] = [empty, after].map((metrics) => metrics.process_resident_memory_bytes / 1e6);
  const tick = (1000 * grown("runemason_tick_seconds_sum")) / ticks;
  console.log(
    `  One room's tick: ${tick.toFixed(2)} ms. The process: ${Math.round((100 * grown("process_cpu_seconds_total")) / seconds)}% of a core.`,
  );
  console.log(
    `  Memory: ${Math.round(idle)} MB with no room, and ${((busy - idle) / ROOMS).toFixed(1)} MB more for each.`,
  );
  console.log(
    `  Writes: ${(grown("runemason_write_seconds_count") / ROOMS / seconds).toFixed(2)} a second for each room.`,
  );
}

/**
 * 55 storeys on one foundation, which is piece 1. The walls that stand on it are pieces 2 to 5.
 * @param {Server} server
 * @param {Fighter} builder
 */
async function buildTower(server, { actor, send }) {
  const walls = (/** @type {number} */ z) => [0, 1, 2, 3].map((yaw) => ({ kind: "wall", yaw, cell: [8, 8, z] }));
  const floor = (/** @type {number} */ z) =>
    Array.from({ length: 9 }, (_, at) => ({ kind: "ceiling", cell: [7 + (at % 3), 7 + Math.floor(at / 3), z] }));
  const storeys = Array.from({ length: 55 }, (_, z) => [...walls(z + 1), ...floor(z + 2)]);
  const pieces = [{ kind: "foundation", cell: [8, 8, 0] }, ...storeys.flat()];
  send(/** @type {Parameters<typeof send>[0]} */ ({ type: "placeAll", actor, pieces }));
  await sleep(3000);
  const witness = await connect({ url: server.url, room: "tower", content });
  judge("A tower", witness.world.pieces().length, { atLeast: pieces.length, unit: "pieces" });
  return witness;
}

/**
 * All rooms share one thread, so the slowest answer of the health route is the longest that any of them was held up.
 * @param {Server} server
 */
async function measureAbuse(server) {
  const { core: blank } = await openCore({ content });
  const { actor, send } = await joinBlind(server, "tower", blank);
  const witness = await buildTower(server, { actor, send });

  let slowest = 0;
  for (let round = 0; round < 100; round++) {
    if (round % 10 === 0) {
      for (let count = 0; count < 30; count++) {
        send({ type: "movePiece", actor, piece: 1, yaw: 1 });
        send({ type: "move", actor: witness.actor, direction: [1, 0] });
        send({ type: "place", actor, kind: "ceiling", cell: [200, 200, 9] });
      }
    }
    const start = performance.now();
    await (await fetch(`${server.url}health`)).text();
    slowest = Math.max(slowest, performance.now() - start);
    await sleep(FRAME);
  }
  judge("  900 refused commands under it hold others up for", slowest, { atMost: 40, unit: "ms at worst" });
  await witness.leave();
}

/**
 * A wall at the tower's foot is taken out and put back, as often as one burst may, by a player who joins again for each
 * burst. The stall is how much later than 40 ms after the one before a tick reaches a player in another room.
 * @param {Server} server
 */
async function measureBurst(server) {
  const [BURSTS, PAIRS] = [5, 120];
  const { core: blank } = await openCore({ content });
  let builder = await joinBlind(server, "tower", blank);
  let witness = await buildTower(server, builder);
  const standing = witness.world.pieces().length;
  /** @type {number[]} */
  const arrivals = [];
  await joinBlind(server, "other", blank, { onMessage: () => arrivals.push(performance.now()) });

  const newest = () => Math.max(...witness.world.pieces().map(({ id }) => id));
  const stalls = [];
  for (let burst = 0; burst < BURSTS; burst++) {
    const first = newest();
    // It would run the burst too, on the thread that notes the arrivals.
    await Promise.all([witness.leave(), builder.leave()]);
    builder = await joinBlind(server, "tower", blank, { token: builder.token });
    const { actor, send } = builder;
    for (let pair = 0; pair < PAIRS; pair++) {
      send({ type: "remove", actor, piece: burst + pair === 0 ? 2 : first + pair });
      send({ type: "place", actor, kind: "wall", cell: [8, 8, 1], yaw: 0 });
    }
    arrivals.splice(0, Infinity, performance.now());
    await sleep(6000);
    stalls.push(Math.max(...arrivals.slice(1).map((time, index) => time - arrivals[index])) - 40);
    witness = await connect({ url: server.url, room: "tower", content });
  }
  const title = `  Bursts of ${2 * PAIRS} removes and places at its foot stall another room for`;
  judge(title, Math.max(...stalls), { atMost: 40, unit: "ms at worst" });
  console.log(`  Each burst: ${stalls.map(Math.round).join(", ")} ms.`);
  judge("  The wall was put back", newest() - standing, { atLeast: BURSTS, unit: "times" });
  judge("  Left standing", witness.world.pieces().length, { atLeast: standing - 1, unit: "pieces" });
  await witness.leave();
}

const CASES = [
  { name: "fight", measure: measureFight },
  { name: "join", measure: measureJoin },
  { name: "rooms", measure: measureRooms },
  { name: "refusals", measure: measureAbuse },
  { name: "burst", measure: measureBurst },
];

await needServerNode();
for (const { measure } of pick(CASES, process.argv.slice(2), "case")) {
  const data = mkdtempSync(join(tmpdir(), "runemason-bench-"));
  writeFileSync(join(data, "pack.json"), JSON.stringify(content));
  const server = await runRoomServer(["--data", data, "--content", join(data, "pack.json")]);
  try {
    await measure(server);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
