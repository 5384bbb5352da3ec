// What becomes of rooms with rules through a crash, a new version of the rules, and rules that never return.
import assert from "node:assert/strict";
import { join as path } from "node:path";
import { test } from "node:test";
import { sqlite } from "./tooling/databases.js";
import { berriesOf, buy, enter, MARKET, marketWith, signal } from "./tooling/market.js";
import { cellsOf, collect, foundation, hashesOf, logged, order, roomsCommand, serve, until } from "./tooling/play.js";

/** A store whose server was killed after a sale. The build makes sure that the sale was written. */
async function crashedStore(t) {
  const store = await sqlite.newStore(t);
  const server = await serve(t, [...store.args, ...MARKET]);
  const ann = await enter(t, server);
  await buy(ann);
  await order(ann, foundation(4, 4));
  await server.stop();
  await ann.leave();
  return { store, token: ann.token, vars: { opened: 0, sales: [ann.actor], heard: 1, ticks: 0, asked: 1 } };
}

test("vars and items outlast a crash and a move to another server, and `start` does not run again", async (t) => {
  const { store, token, vars } = await crashedStore(t);
  const [other, file] = [await sqlite.newStore(t), path(store.data, "keep.json")];
  await roomsCommand(store, "export", "keep", file);
  await roomsCommand(other, "import", file, ...MARKET);
  const ann = await enter(t, await serve(t, [...other.args, ...MARKET]), { token, create: false });
  assert.deepEqual([ann.world.vars, berriesOf(ann), cellsOf(ann)], [vars, 2, ["4,4,0"]]);
  await buy(ann);
  assert.deepEqual(ann.world.vars.sales, [ann.actor, ann.actor]);
});

test("a room is migrated once, and is refused with nothing lost if that fails or it is newer", async (t) => {
  const { store, token, vars } = await crashedStore(t);
  const visit = async (rules) => {
    const server = await serve(t, [...store.args, ...rules]);
    const outcome = await enter(t, server, { token }).catch((error) => error);
    return { server, outcome };
  };

  const failing = "(world) { world.vars.sales = []; throw new Error('Not yet.'); }";
  const broken = await visit(marketWith(t, `version: 2, migrate${failing}, start${failing}`));
  assert.equal(broken.outcome.code, "rules");
  await assert.rejects(enter(t, broken.server, { room: "new" }), { code: "rules" });
  await assert.rejects(enter(t, broken.server, { room: "new", create: false }), { code: "noRoom" });
  assert.equal(await broken.server.stop("SIGTERM"), 0);
  assert.deepEqual(
    logged(broken.server, "rules failed").map(({ room, handler, stack }) => [room, handler, /Not yet/.test(stack)]),
    [
      ["keep", "migrate", true],
      ["new", "start", true],
    ],
  );

  const second = marketWith(
    t,
    `version: 2, migrate(world, from) {
      world.vars.from = [...(world.vars.from ?? []), from];
      world.send({ type: "give", to: world.vars.sales[0], item: "berry" });
    }`,
  );
  const assertMigrated = async () => {
    const { server, outcome: ann } = await visit(second);
    assert.deepEqual([ann.world.vars, berriesOf(ann)], [{ ...vars, from: [1] }, 3]);
    await server.stop();
    await ann.leave();
  };
  await assertMigrated();
  const older = await visit(MARKET);
  assert.equal(older.outcome.code, "unreadable");
  assert.match(older.outcome.message, /version 2 of the rules, and these are version 1/);
  await older.server.stop();
  await assertMigrated();
});

test("rules that never return quarantine their room by name, and the others go on under theirs", async (t) => {
  const store = await sqlite.newStore(t);
  const server = await serve(t, [...store.args, ...MARKET]);
  const [ann, bob, cid] = [await enter(t, server), await enter(t, server), await enter(t, server, { room: "stuck" })];
  await buy(cid);
  await order(cid, foundation(4, 4));
  signal(ann, "busy");
  await buy(ann);
  const lag = ann.world.tick - ann.world.vars.ticks;
  const [ending, rebuilt, desyncs] = [collect(cid, "state"), collect(ann, "snapshot"), collect(ann, "desync")];

  signal(cid, "hang");
  await until(() => cid.state === "closed" && rebuilt.length > 0);
  assert.equal(ending.at(-1).error.code, "quarantined");
  await buy(bob);
  await until(() => ann.world.vars.sales.length === 2);
  assert.deepEqual(ann.world.vars.sales, [ann.actor, bob.actor]);
  assert.equal(ann.world.tick - ann.world.vars.ticks, lag, "the rules missed no tick, and ran none twice");
  assert.deepEqual([new Set(await hashesOf(ann, bob)).size, desyncs], [1, []]);
  assert.deepEqual(
    logged(server, "room quarantined").map(({ room, handler }) => [room, handler]),
    [["stuck", "on.signal"]],
  );

  assert.match(await roomsCommand(store, "list"), /stuck\n {2}Its rules did not return from on\.signal/);
  await roomsCommand(store, "release", "stuck");
  const back = await enter(t, server, { room: "stuck", token: cid.token });
  assert.deepEqual([back.world.vars.sales, berriesOf(back), cellsOf(back)], [[cid.actor], 2, ["4,4,0"]]);
});
