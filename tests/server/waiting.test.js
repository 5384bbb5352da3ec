// What takes the server's own timers to show. These tests only wait, so they run together.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { sqlite } from "./tooling/databases.js";
import { foundation, join, logged, logsOf, ONLY_FULL, order, serve, until } from "./tooling/play.js";
import { joinUnruly, startProxy } from "./tooling/wire.js";

describe("waiting", { concurrency: true }, () => {
  test("health, metrics and the log tell what the server does, and an empty room is stored and closed", async (t) => {
    const store = await sqlite.newStore(t);
    const server = await serve(t, [...store.args, "--max-rooms=2", "--max-stored-rooms=3"]);
    assert.match(server.url, /^http:\/\/127\.0\.0\.1:/);
    assert.deepEqual(await (await fetch(`${server.url}health`)).json(), { status: "ok", database: true });
    const [ann, bob] = [await join(t, server, { room: "one", name: "Ann" }), await join(t, server, { room: "two" })];
    await assert.rejects(join(t, server, { room: "three" }), { code: "rooms" });
    await order(ann, foundation(4, 4));
    await order(ann, { ...foundation(4, 4), actor: undefined });
    const metrics = await server.metrics();
    assert.deepEqual(
      [metrics.runemason_rooms, metrics.runemason_players, metrics['runemason_refusals_total{reason="hostOnly"}']],
      [2, 2, 1],
    );
    for (const name of ["tick_seconds_count", "write_seconds_count", "sent_bytes_total", "received_bytes_total"]) {
      assert.ok(metrics[`runemason_${name}`] > 0, name);
    }

    await Promise.all([ann.leave(), bob.leave()]);
    await until(() => logsOf(server).filter(({ msg }) => msg === "room closed").length === 2);
    assert.equal(await store.sql("SELECT count(*) FROM runemason_entries"), "0");
    const story = logsOf(server).filter(({ room }) => room === "one");
    assert.deepEqual(
      story.map(({ level, msg }) => `${level} ${msg}`),
      ["info room opened", "info player joined", "info player left", "info room closed"],
    );
    assert.equal(story.at(-1).reason, "empty");
    await join(t, server, { room: "three" });
    await assert.rejects(join(t, server, { room: "four" }), { code: "rooms" });
    assert.equal((await join(t, server, { room: "one" })).world.pieces().length, 1);
  });

  test("a client whose snapshot is held up for 12 seconds is not dropped", async (t) => {
    const server = await serve(t, (await sqlite.newStore(t)).args);
    let hold;
    // The first binary frame of more than 125 bytes is the snapshot.
    const isSnapshot = (bytes) => bytes.includes(Buffer.of(0x82, 126));
    const alter = async (bytes) => {
      if (isSnapshot(bytes)) hold ??= sleep(12_000);
      await hold;
      return bytes;
    };
    const line = await startProxy(server.port, { alter });
    t.after(line.close);
    const room = await join(t, line, { mode: "campaign", level: 1 });
    assert.ok(hold);
    assert.equal((await order(room, foundation(3, 3))).type, "placed");
    assert.deepEqual([logged(server, "player joined").length, logged(server, "player left")], [1, []]);
  });

  test("a client that answers no ping is dropped in the end", ONLY_FULL, async (t) => {
    const server = await serve(t, (await sqlite.newStore(t)).args);
    let isDeaf = false;
    const line = await startProxy(server.port, { alter: (bytes) => (isDeaf ? "" : bytes) });
    t.after(line.close);
    const player = await joinUnruly(t, line);
    await until(() => player.actor);
    isDeaf = true;
    assert.equal((await until(() => logged(server, "player left")[0])).isLost, true);
  });
});
