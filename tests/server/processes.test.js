// Two real processes that share rooms through Redis and PostgreSQL.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres, startRedis } from "./tooling/databases.js";
import {
  cellsOf,
  collect,
  foundation,
  hashesOf,
  IS_FULL,
  join,
  logged,
  logsOf,
  order,
  serve,
  until,
} from "./tooling/play.js";
import { greeting, joinUnruly, post } from "./tooling/wire.js";

let postgres;
before(async () => {
  postgres = await startPostgres();
});
after(() => postgres.stop());

async function startTwo(t, args = []) {
  const [store, redis] = await Promise.all([postgres.newStore(t), startRedis(t)]);
  const servers = await Promise.all([0, 1].map(() => serve(t, [...store.args, "--redis", redis.url, ...args])));
  return { store, redis, servers };
}

const opened = (server) => logsOf(server).filter(({ msg }) => msg === "room opened").length;

/** The one that has opened the room, and then the other. */
async function holderFirst(servers) {
  await until(() => servers.some(opened));
  return servers.toSorted((a, b) => opened(b) - opened(a));
}

const areHealthy = async (servers) =>
  (await Promise.all(servers.map(({ url }) => fetch(`${url}health`)))).every(({ ok }) => ok);

// They mostly wait.
describe("two processes", { concurrency: 3 }, () => {
  test("a room that empties while Redis is down opens again after Redis restarts from its snapshot", async (t) => {
    const { servers, redis } = await startTwo(t);
    const ann = await join(t, servers[0]);
    await order(ann, foundation(4, 4));
    await redis.stop();
    await ann.leave();
    await Promise.all([until(() => servers.some((it) => logged(it, "room closed")[0])), sleep(IS_FULL ? 60_000 : 0)]);

    await startRedis(t, redis);
    await until(() => areHealthy(servers));
    for (const server of servers) assert.deepEqual(cellsOf(await join(t, server)), ["4,4,0"]);
    // `logsOf` would throw at a line that is not JSON.
    assert.deepEqual(
      servers.map((server) => logged(server, "Redis is lost").length),
      [1, 1],
    );
  });

  test("players who ask both processes at once meet in one room, rooms are spread, and limits are shared", async (t) => {
    const { servers } = await startTwo(t, ["--max-new-rooms-per-address=6"]);
    const players = await Promise.all(Array.from({ length: 6 }, (_, index) => join(t, servers[index % 2])));
    await until(() => players.every((room) => room.players.length === 6));
    assert.equal(new Set(await hashesOf(...players)).size, 1);
    assert.deepEqual(servers.map(opened).sort(), [0, 1]);
    await join(t, servers[0], { room: "second", token: players[1].token });
    await join(t, servers[0], { room: "third" });
    await until(() => servers.every(opened));
    const [request, codes] = [{ greeting: await greeting(), create: {} }, []];
    for (const room of ["4", "5", "6", "7"]) codes.push((await post(servers[1], { ...request, room })).code);
    assert.deepEqual(codes, [undefined, undefined, undefined, "tooMany"]);
  });

  for (const signal of IS_FULL ? ["SIGKILL", "SIGTERM"] : ["SIGKILL"]) {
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

  test("rooms play on while Redis is down, health says so, and when it restarts empty no room is reopened", async (t) => {
    const { servers, redis } = await startTwo(t);
    const ann = await join(t, servers[0]);
    await redis.stop();
    assert.equal((await order(ann, foundation(4, 4))).type, "placed");
    const response = await fetch(`${servers[0].url}health`);
    assert.deepEqual(
      [response.status, await response.json()],
      [503, { status: "failing", database: true, redis: false }],
    );

    // The room's process is the last to find Redis again, so the other is asked while Redis knows nothing of the room.
    const [[holder, other], snapshots] = [await holderFirst(servers), collect(ann, "snapshot")];
    holder.signal("SIGSTOP");
    await startRedis(t, { port: redis.port });
    await until(() => areHealthy([other]));
    const request = { room: "keep", greeting: await greeting() };
    const asking = post(other, request);
    await sleep(300);
    holder.signal("SIGCONT");
    assert.equal((await asking).reservation.publicAddress, `127.0.0.1:${holder.port}`);

    const bob = await join(t, other);
    await until(() => bob.players.length === 2);
    assert.deepEqual([cellsOf(bob), snapshots, opened(holder), opened(other)], [["4,4,0"], [], 1, 0]);
    assert.deepEqual((await post(other, request)).peers, [`127.0.0.1:${other.port}`]);
  });
});
