// What follows a panic in the server's wasm, which all its rooms share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { sqlite } from "./tooling/databases.js";
import { cellsOf, collect, foundation, join, order, serve, until } from "./tooling/play.js";
import { post } from "./tooling/wire.js";

const HOOK = fileURLToPath(new URL("tooling/panicking.js", import.meta.url));

test("wherever the core panics, every room closes, and opens again with all that was confirmed", async (t) => {
  const store = await sqlite.newStore(t);
  const server = await serve(t, [...store.args, "--authenticate", HOOK]);
  const arm = (method) => post(server, { room: "any", greeting: "", token: `panic in ${method}` });
  const logged = (msg) => server.lines.filter((line) => line.includes(`"msg":"${msg}"`)).map((it) => JSON.parse(it));
  const rooms = [await join(t, server, { token: "ann" }), await join(t, server, { room: "other", token: "bob" })];
  const [heroes, built] = [rooms.map(({ actor }) => actor), []];

  let visitor;
  const occasions = {
    seal() {},
    receive() {},
    admit: async () => (visitor = await join(t, server, { token: "cid" })),
    dismiss: () => visitor.leave(),
  };
  for (const [method, provoke] of Object.entries(occasions)) {
    const build = foundation(4 + built.length, 4);
    await Promise.all(rooms.map((room) => order(room, build)));
    built.push(String(build.cell));
    const snapshots = rooms.map((room) => collect(room, "snapshot"));
    await arm(method);
    await provoke();
    await until(() => snapshots.every(({ length }) => length > 0));
    assert.deepEqual(rooms.map(cellsOf), [built, built], method);
  }
  assert.deepEqual(
    rooms.map(({ actor }) => actor),
    heroes,
  );
  assert.deepEqual(
    logged("room failed").map(({ err }) => err.type),
    Array(8).fill("PanicError"),
  );
  assert.equal((await server.metrics()).runemason_rooms, 2);

  await arm("snapshot");
  assert.equal(await server.stop("SIGTERM"), 1, "the rooms were not stored as snapshots");
  assert.deepEqual([logged("colyseus"), logged("unhandled failure")], [[], []]);
});
