// Playing under a maker's rules, in rooms that share one server.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { runRoomServer } from "../../scripts/lib/room-server.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { sqlite } from "./tooling/databases.js";
import { berriesOf, buy, CONTENT, enter, MARKET, signal } from "./tooling/market.js";
import { cellsOf, collect, foundation, hashesOf, logged, ONLY_FULL, order, serve, until } from "./tooling/play.js";

const data = makeFolder();
let server;
before(async () => {
  server = await runRoomServer(["--data", data, ...MARKET]);
});
after(async () => {
  await server?.stop();
  removeFolder(data);
});

const pair = async (t, room) => [await enter(t, server, { room }), await enter(t, server, { room })];

test("all players see the same vars and cannot write them, and another room has its own", async (t) => {
  const [ann, bob] = await pair(t, "vars");
  const other = await enter(t, server, { room: "other vars" });
  const fresh = { opened: 0, sales: [], heard: 0, ticks: 0, asked: 0 };
  assert.deepEqual(ann.world.vars, fresh);
  const changes = collect(bob, "varsChanged");
  await buy(ann);
  await until(() => berriesOf(bob, ann.actor) === 2);
  await hashesOf(ann, bob);
  const sold = { ...fresh, sales: [ann.actor], heard: 1 };
  assert.deepEqual([ann.world.vars, bob.world.vars, other.world.vars], [sold, sold, fresh]);
  assert.deepEqual(changes, [{ type: "varsChanged", vars: sold }]);
  assert.throws(() => ann.world.vars.sales.push(1), TypeError);
  assert.throws(() => Object.assign(ann.world, { vars: {} }), /read-only/);
  assert.throws(() => ann.world.random(2), /read-only/);
});

test("a signal reaches everyone, or with `to` only that player and its sender", async (t) => {
  const [ann, bob] = await pair(t, "signals");
  const cid = await enter(t, server, { room: "signals" });
  const heard = [ann, bob, cid].map((room) => collect(room, "signal"));
  await buy(bob);
  signal(ann, "whisper", { to: cid.actor });
  signal(ann, "shout", { data: { words: ["ho"] } });
  await until(() => heard.every((events) => events.at(-1)?.name === "shout"));
  assert.deepEqual(
    heard.map((events) => events.map(({ name }) => name).join(" ")),
    ["buy whisper shout", "buy receipt shout", "buy whisper shout"],
  );
  const [, receipt, shout] = heard[1];
  assert.deepEqual([receipt.data, shout.data, shout.actor], [{ number: 1 }, { words: ["ho"] }, ann.actor]);
});

test("signals past the rate are refused, and the rules hear only the others", async (t) => {
  const ann = await enter(t, server, { room: "rate" });
  const [heard, refused] = [collect(ann, "signal"), collect(ann, "rejected")];
  // Each counts as four messages, so together they are twice what may come at once.
  for (let sent = 0; sent < 128; sent++) signal(ann, "spam", { data: "x".repeat(800) });
  await until(() => heard.length + refused.length === 128);
  assert.deepEqual([...new Set(refused.map(({ reason }) => reason))], ["tooFrequent"]);
  assert.ok(heard.length > 0);
  assert.equal(ann.world.vars.heard, heard.length);
});

test("`allow` is asked once for each build, and only the builder hears its refusal", async (t) => {
  const [ann, bob] = await pair(t, "allow");
  const [own, others] = [collect(ann, "rejected"), collect(bob, "rejected")];
  await order(ann, foundation(-4, 4));
  assert.equal((await order(ann, foundation(4, 4))).type, "placed");
  await until(() => cellsOf(bob).length > 0);
  assert.deepEqual(
    own.map(({ reason, message }) => [reason, message]),
    [["forbidden", "The west is common land."]],
  );
  assert.deepEqual([cellsOf(bob), bob.world.vars.asked, others], [["4,4,0"], 2, []]);
});

test("a player cannot give the host's commands, nor signal as the host or as another", async (t) => {
  const [ann, bob] = await pair(t, "host");
  const { actor } = ann;
  const give = { type: "give", to: actor, item: "berry" };
  const refused = collect(ann, "rejected");
  const commands = [
    give,
    { type: "batch", commands: [give] },
    { type: "take", from: bob.actor, item: "wood" },
    { type: "damage", target: bob.actor, amount: 5 },
    { type: "heal", target: actor, amount: 5 },
    { type: "teleport", actor, at: [9, 9] },
    { type: "setTeam", actor, team: 3 },
    { type: "giveExperience", to: actor, amount: 100 },
    { type: "changeLevel", level: "flat" },
    { type: "end", outcome: "won" },
    { type: "signal", name: "buy" },
  ];
  for (const command of [...commands, { type: "signal", name: "buy", actor: bob.actor }]) ann.send(command);
  await until(() => refused.length > commands.length);
  assert.deepEqual(
    refused.map(({ reason }) => reason),
    [...commands.map(() => "hostOnly"), "notYours"],
  );
  await hashesOf(ann, bob);
  assert.deepEqual([berriesOf(ann), ann.world.vars.heard], [0, 0]);
});

test("rules that spawn, draw and write on every tick keep all in step, and a late joiner too", async (t) => {
  const [ann, bob] = await pair(t, "busy");
  const upsets = [ann, bob].map((room) => collect(room, "desync", "snapshot"));
  signal(ann, "busy");
  await buy(bob);
  await until(() => ann.world.vars.ticks > 20);
  const cid = await enter(t, server, { room: "busy" });
  upsets.push(collect(cid, "desync", "snapshot"));
  assert.deepEqual([cid.world.vars.sales, berriesOf(cid, bob.actor)], [[bob.actor], 2]);
  const joined = cid.world.vars.ticks;
  await until(() => cid.world.vars.ticks > joined + 20);
  assert.equal(new Set(await hashesOf(ann, bob, cid)).size, 1);
  assert.ok(cid.world.actors().filter(({ actor }) => actor === "ghoul").length >= 4);
  assert.deepEqual([upsets.flat(), logged(server, "desync")], [[], []]);
});

test("a handler that throws loses its changes, is logged once with its stack, and the room goes on", async (t) => {
  const ann = await enter(t, server, { room: "throwing" });
  for (const name of ["throw", "throw", "throw", "late"]) signal(ann, name);
  await buy(ann);
  assert.deepEqual([ann.world.vars.sales, ann.world.vars.heard, berriesOf(ann)], [[ann.actor], 2, 2]);
  await until(() => logged(server, "rules failed").some(({ handler }) => handler === "timer"));
  const [thrown, late, ...more] = logged(server, "rules failed");
  assert.deepEqual([thrown.room, thrown.handler, more], ["throwing", "on.signal", []]);
  assert.match(thrown.stack, /The till is stuck\.\n +at .*market\/rules\.js:\d+/);
  assert.match(late.stack, /only while a handler runs.*market\/rules\.js:\d+/s);
  assert.equal(logged(server, "console")[0].detail, "A timer is set.");
  assert.equal((await server.metrics()).runemason_rules_errors_total, 3);
  assert.equal(ann.world.actors().length, 1);
});

test("a new room plays one of the packs' games, and a player cannot choose a way round them", async (t) => {
  const playing = async (options) => {
    const { world, actor } = await enter(t, server, options);
    return [world.game().id, world.actor(actor).actor];
  };
  assert.deepEqual(await playing({ room: "default", level: "flat" }), ["market", "warden"]);
  assert.deepEqual(await playing({ room: "named", game: "fair" }), ["fair", "sorceress"]);
  for (const [options, message] of [
    [{ mode: "sandbox" }, /^mode: .* only "market", "fair"/],
    [{ game: "sandbox" }, /^game: /],
    [{ game: null }, /^game: /],
    [{ game: 7 }, /^game: should be/],
    [{ level: 2 }, /^level: /],
    [{ rivals: true }, /^rivals: /],
  ]) {
    await assert.rejects(enter(t, server, { room: "dodge", ...options }), { code: "request", message });
  }
  await assert.rejects(enter(t, server, { room: "dodge", create: false }), { code: "noRoom" });
});

test("--game lays rules over a mode, and without rules or --game a player chooses freely", ONLY_FULL, async (t) => {
  const { args } = await sqlite.newStore(t);
  await assert.rejects(serve(t, [...args, ...MARKET, "--game=sandbx"]), /no game or mode "sandbx".*"sandbox"/);
  const laid = await serve(t, [...args, ...MARKET, "--game=sandbox"]);
  const { world } = await enter(t, laid, { level: 2 });
  assert.deepEqual([world.mode().id, world.level.number, world.vars.sales], ["sandbox", 2, []]);
  await assert.rejects(enter(t, laid, { room: "b", game: "market" }), { code: "request" });

  const free = await serve(t, [...(await sqlite.newStore(t)).args, ...CONTENT]);
  assert.equal((await enter(t, free, { game: "fair" })).world.game().id, "fair");
  assert.equal((await enter(t, free, { room: "b", game: null, rivals: true })).world.game(), undefined);
  await assert.rejects(enter(t, free, { room: "c", game: "fair", rivals: true }), { code: "request" });
});
