// Playing together through `runemason/net`, against one real server.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join as path } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ArgumentError, CommandError, createWorld, DestroyedError } from "runemason";
import { connect } from "runemason/net";
import { runRoomServer, serverNode } from "../../scripts/lib/room-server.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { links } from "../../www/shell/handles.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { freePort, run } from "./tooling/databases.js";
import { cellsOf, collect, foundation, hashesOf, join, logsOf, order, until } from "./tooling/play.js";
import { startProxy } from "./tooling/wire.js";

const data = makeFolder();
let server;
before(async () => {
  server = await runRoomServer(["--data", data]);
});
after(async () => {
  await server.stop();
  removeFolder(data);
});

async function proxy(t, options) {
  const made = await startProxy(server.port, options);
  t.after(made.close);
  return made;
}

test("two players see each other's spells and buildings, a late one too, and their hashes agree", async (t) => {
  const ann = await join(
    t,
    { url: `ws://127.0.0.1:${server.port}` },
    { room: t.name.slice(0, 60), level: "flat", name: "Ann" },
  );
  assert.equal((await order(ann, foundation(4, 4))).type, "placed");
  const bob = await join(t, server, { room: ann.name, level: 7, name: "Bob", hero: "warden" });
  assert.deepEqual([bob.world.level.id, cellsOf(bob), bob.world.actor(bob.actor).actor], ["flat", ["4,4,0"], "warden"]);

  const seen = collect(bob, "castStarted");
  ann.send({ type: "cast", actor: ann.actor, skill: "Fire Bolt", at: [9, 9] });
  await order(bob, foundation(5, 4));
  await until(() => seen.length > 0 && ann.world.pieces().length === 2 && ann.players.length === 2);
  assert.deepEqual([seen[0].actor, seen[0].skill], [ann.actor, "fire_bolt"]);
  assert.deepEqual(ann.players, [
    { actor: ann.actor, seat: 0, name: "Ann" },
    { actor: bob.actor, seat: 1, name: "Bob" },
  ]);
  assert.equal(new Set(await hashesOf(ann, bob)).size, 1);

  await bob.leave();
  await until(() => !ann.world.actor(bob.actor) && ann.players.length === 1);
  assert.equal(logsOf(server).find(({ msg, room }) => msg === "player left" && room === ann.name).isLost, false);
});

test("of two who take one slot on one tick, one gets it and the other pays nothing", async (t) => {
  const players = [await join(t, server, { room: "tie" }), await join(t, server, { room: "tie" })];
  const wood = () => players.map((room) => room.world.builder(room.actor).materials.wood);
  // Both orders leave together, but a tick can still fall between them.
  for (let x = -8, isTie = false; !isTie; x++) {
    assert.ok(x < 8, "the orders never met on one tick");
    const before = wood();
    const answers = await Promise.all(players.map((room) => order(room, foundation(x, 5))));
    const winner = answers.findIndex(({ type }) => type === "placed");
    assert.equal(answers[1 - winner].reason, "occupied");
    assert.equal(wood()[1 - winner], before[1 - winner]);
    assert.ok(wood()[winner] < before[winner]);
    isTie = answers[0].tick === answers[1].tick;
  }
});

test("with 150 ms of round trip and 30 ms of jitter, an action shows on the next tick, and nothing twice", async (t) => {
  const ann = await join(t, await proxy(t, { roundTrip: 150, jitter: 30 }), { room: "slow" });
  const bob = await join(t, server, { room: "slow", hero: "warden" });
  // What a game does on each frame.
  const link = links.get(ann);
  const [view, shown] = [link.open().core, []];
  const frames = setInterval(() => shown.push(...link.advance(view, performance.now())), 8);
  t.after(() => clearInterval(frames));
  const confirmed = collect(ann, "castStarted", "overlayStarted", "cue");
  const own = (events) => events.filter(({ type, actor }) => type === "castStarted" && actor === ann.actor);
  await until(() => ann.delay > 0 && view.tick() >= ann.world.tick + 4);
  assert.ok(ann.delay >= 115, `${ann.delay}`);

  for (let round = 0; round < 6; round++) {
    do {
      await sleep(10);
      shown.push(...link.advance(view, performance.now()));
    } while (view.tick() === ann.world.tick + 8 && ann.state === "online");
    const next = view.tick();
    ann.send({ type: "cast", actor: ann.actor, skill: "Fire Bolt", at: [20, 20] });
    bob.send({ type: "cast", actor: bob.actor, skill: "slash", at: [-20, -20] });
    // The next tick's frame is drawn at once, so that nothing from the server can have come between.
    for (let time = performance.now(); view.tick() === next && time < performance.now() + 2000; time += 8)
      shown.push(...link.advance(view, time));
    assert.deepEqual([own(shown)[round]?.tick, own(confirmed).length], [next, round]);
    await until(() => own(confirmed).length > round);
    await until(() => [ann, bob].every(({ actor }) => !ann.world.actor(actor).action));
  }
  await sleep(500);
  const tally = (events, type) => events.filter((event) => event.type === type).length;
  for (const type of ["castStarted", "overlayStarted", "cue"]) {
    assert.ok(tally(confirmed, type) >= 6);
    assert.equal(tally(shown, type), tally(confirmed, type), type);
  }
});

test("a player whose line is cut comes back as the same hero, moving as before", async (t) => {
  const line = await proxy(t);
  const [ann, bob] = [await join(t, line, { room: "cut" }), await join(t, server, { room: "cut" })];
  const [hero, states, left] = [ann.actor, collect(ann, "state"), collect(bob, "left")];
  ann.send({ type: "move", actor: hero, direction: [-0.1, 0] });
  const offline = new Promise((resolve) => {
    const stop = ann.on("state", () => {
      stop();
      resolve(order(ann, foundation(4, 4)));
    });
  });
  line.cut();
  assert.equal((await offline).reason, "offline");
  await order(bob, foundation(5, 4));
  await until(() => ann.state === "online" && cellsOf(ann).length > 0);
  const { x } = ann.world.actor(hero);
  await until(() => ann.world.actor(hero).x < x - 0.1);
  assert.deepEqual([states[0].state, ann.actor, left], ["reconnecting", hero, []]);
  assert.equal(new Set(await hashesOf(ann, bob)).size, 1);
});

test("a token keeps its hero and materials across visits, and its second use ends the first", async (t) => {
  const first = await join(t, server, { room: "visits", hero: "warden" });
  await order(first, foundation(4, 4));
  const { materials } = first.world.builder(first.actor);
  await first.leave();
  const other = await join(t, server, { room: "visits" });
  const second = await join(t, server, { room: "visits", token: first.token });
  assert.notEqual(other.actor, first.actor);
  assert.deepEqual([second.actor, second.world.builder(second.actor).materials], [first.actor, materials]);

  const states = collect(second, "state");
  await join(t, server, { room: "visits", token: first.token });
  await until(() => second.state === "closed");
  assert.equal(states.at(-1).error.code, "replaced");
});

test("a client that has gone astray is mended, and the server writes a report with a replay", async (t) => {
  // The line turns the cell [6, 7, 0], as postcard writes it, into [6, 8, 0].
  let isArmed = false;
  const alter = (bytes) => {
    const at = isArmed ? bytes.indexOf(Buffer.from([12, 14, 0, 0, 0])) : -1;
    if (at >= 0) [bytes[at + 1], isArmed] = [16, false];
    return bytes;
  };
  const ann = await join(t, await proxy(t, { alter }), { room: "../astray" });
  const bob = await join(t, server, { room: "../astray" });
  const news = collect(ann, "desync", "snapshot");
  isArmed = true;
  await order(bob, foundation(6, 7));
  await until(() => news.length === 2);
  assert.deepEqual([news[0].part, cellsOf(ann)], ["the building", ["6,7,0"]]);
  assert.equal(new Set(await hashesOf(ann, bob)).size, 1);

  const { file } = await until(() => logsOf(server).find(({ msg }) => msg === "desync"));
  const { replay, ...report } = JSON.parse(readFileSync(file, "utf8"));
  assert.deepEqual(report, { version: 1, room: "../astray", seat: 0, tick: news[0].tick, part: "the building" });
  assert.equal(readdirSync(path(data, "reports")).length, 2);
  const { stdout } = await run(process.execPath, [
    path(ROOT, "www/cli/runemason.js"),
    "replay",
    path(data, "reports", replay),
  ]);
  assert.match(stdout, /\b10 ticks/);
});

test("sixteen play a campaign together, and the seventeenth is told that it is full", async (t) => {
  const options = { room: "sixteen", mode: "campaign" };
  const players = await Promise.all(Array.from({ length: 16 }, () => join(t, server, options)));
  await assert.rejects(join(t, server, options), { name: "ConnectError", code: "full" });
  for (const room of players) room.send({ type: "ready", actor: room.actor });
  await until(() => players.every((room) => room.world.mode().phase === "night" && room.players.length === 16));
  assert.equal(new Set(await hashesOf(...players)).size, 1);
});

test("a room's world is read-only, can be copied, and outlives the room", async (t) => {
  const room = await join(t, server, { room: "read-only" });
  for (const method of ["spawn", "join", "send", "step", "record", "destroy"]) {
    assert.throws(() => room.world[method]({ actor: "ghoul" }), /read-only/, method);
  }
  assert.throws(() => room.send({ type: "dance" }), CommandError);
  await Promise.all([room.leave(), room.leave()]);
  assert.throws(() => room.send(foundation(4, 4)), DestroyedError);
  assert.equal((await createWorld({ save: room.world.save() })).hash(), room.world.hash());
});

test("connect says what is wrong with its options, or that nobody is there, and can be aborted", async (t) => {
  await assert.rejects(connect({ url: "localhost:2567", room: "keep" }), ArgumentError);
  await assert.rejects(connect({ url: server.url }), /room: should be/);
  await assert.rejects(connect({ url: server.url, room: "keep", levle: 1 }), /no option "levle"/);
  await assert.rejects(connect({ url: `ws://127.0.0.1:${await freePort()}`, room: "keep" }), { code: "unreachable" });
  await assert.rejects(connect({ url: `${server.url}www/`, room: "keep" }), { code: "unreachable", message: /405/ });
  const [slow, giveUp] = [await proxy(t, { roundTrip: 2000 }), new AbortController()];
  const joining = connect({ url: slow.url, room: "aborted", signal: giveUp.signal });
  setTimeout(() => giveUp.abort(), 200);
  await assert.rejects(joining, { name: "AbortError" });
});

test("a program ends by itself once it has left, on this Node and on the server's", async () => {
  const program = `import { connect } from "runemason/net";
    const room = await connect({ url: "${server.url}", room: "program", level: "flat" });
    console.log(room.world.actor(room.actor).actor);
    await connect({ url: "${server.url}", room: "program", hero: "boss" }).catch(({ code }) => console.log(code));
    await room.leave();`;
  for (const node of new Set([process.execPath, serverNode()])) {
    const { stdout, stderr } = await run(node, ["--input-type=module", "--eval", program], {
      cwd: ROOT,
      timeout: 60_000,
    });
    assert.deepEqual([stdout, stderr], ["sorceress\nhero\n", ""]);
  }
});
