// Two real processes that share rooms through Redis and PostgreSQL.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { startPostgres, startRedis } from "./tooling/databases.js";
import { cellsOf, collect, foundation, hashesOf, join, logsOf, order, serve, until } from "./tooling/play.js";
import { joinUnruly } from "./tooling/wire.js";

let postgres;
before(async () => {
  postgres = await startPostgres();
});
after(() => postgres.stop());

async function startTwo(t) {
  const [store, redis] = await Promise.all([postgres.newStore(t), startRedis()]);
  t.after(redis.stop);
  const servers = await Promise.all([0, 1].map(() => serve(t, [...store.args, "--redis", redis.url])));
  return { store, redis, servers };
}

const opened = (server) => logsOf(server).filter(({ msg }) => msg === "room opened").length;

/** The one that has opened the room, and then the other. */
async function holderFirst(servers) {
  await until(() => servers.some(opened));
  return servers.toSorted((a, b) => opened(b) - opened(a));
}

test("players who ask both processes at once meet in one room, and rooms are spread", async (t) => {
  const { servers } = await startTwo(t);
  const players = await Promise.all(Array.from({ length: 6 }, (_, index) => join(t, servers[index % 2])));
  await until(() => players.every((room) => room.players.length === 6));
  assert.equal(new Set(await hashesOf(...players)).size, 1);
  assert.deepEqual(servers.map(opened).sort(), [0, 1]);
  await join(t, servers[0], { room: "second", token: players[1].token });
  await join(t, servers[0], { room: "third" });
  await until(() => servers.every(opened));
});

for (const signal of ["SIGKILL", "SIGTERM"]) {
  test(`${signal} to one process moves its room to the other, and the players go on`, async (t) => {
    const { servers } = await startTwo(t);
    const players = [await join(t, servers[0]), await join(t, servers[1])];
    const [heroes, snapshots] = [players.map(({ actor }) => actor), players.map((room) => collect(room, "snapshot"))];
    await order(players[0], foundation(4, 4));
    const [holder, other] = await holderFirst(servers);

    await holder.stop(signal);
    await until(() => snapshots.every(({ length }) => length > 0));
    for (const [index, room] of players.entries()) await order(room, foundation(5 + index, 4));
    assert.deepEqual([players.map(({ actor }) => actor), opened(other)], [heroes, 1]);
    assert.deepEqual(cellsOf(players[1]), ["4,4,0", "5,4,0", "6,4,0"]);
    assert.equal(new Set(await hashesOf(...players)).size, 1);
  });
}

test("a process that was paused, and wakes, cannot write", async (t) => {
  const { servers, store } = await startTwo(t);
  const ann = await join(t, servers[0]);
  await order(ann, foundation(4, 4));
  const [sleeper, other] = await holderFirst(servers);
  // This one never gives up on its connection, so its build is waiting when the process wakes.
  const faithful = await joinUnruly(t, sleeper);
  await until(() => faithful.actor);

  const snapshots = collect(ann, "snapshot");
  sleeper.signal("SIGSTOP");
  faithful.send(faithful.encode(foundation(-4, -4)));
  await until(() => snapshots.length > 0);
  await order(ann, foundation(5, 4));
  sleeper.signal("SIGCONT");
  assert.equal(JSON.parse(await until(() => faithful.farewell)).code, "moved");
  await until(() => logsOf(sleeper).some(({ msg }) => msg === "room fenced off"));

  // What the database holds is read by a third process, with no last word from the second.
  await ann.leave();
  await Promise.all([sleeper.stop("SIGTERM"), other.stop("SIGKILL")]);
  assert.deepEqual(cellsOf(await join(t, await serve(t, store.args))), ["4,4,0", "5,4,0"]);
});

test("rooms play on while Redis is down, health says so, and joins work again once it is back", async (t) => {
  const { servers, redis } = await startTwo(t);
  const ann = await join(t, servers[0]);
  await redis.stop();
  assert.equal((await order(ann, foundation(4, 4))).type, "placed");
  const response = await fetch(`${servers[0].url}health`);
  assert.deepEqual(
    [response.status, await response.json()],
    [503, { status: "failing", database: true, redis: false }],
  );

  t.after((await startRedis(redis.port)).stop);
  await until(async () => (await fetch(`${servers[0].url}health`)).ok && (await fetch(`${servers[1].url}health`)).ok);
  const bob = await join(t, servers[1]);
  await until(() => bob.players.length === 2);
  assert.deepEqual(cellsOf(bob), ["4,4,0"]);
});
