// What a room keeps across restarts: who is banned, its lock, who built what, each level's fort, and what was paid.
import assert from "node:assert/strict";
import { join as path } from "node:path";
import { test } from "node:test";
import { testFolder } from "../node/tooling/folders.js";
import { contentsOf } from "./tooling/contents.js";
import { sqlite } from "./tooling/databases.js";
import { cellsOf, collect, foundation, join, order, serve, until } from "./tooling/play.js";

const CAMPAIGN = { mode: "campaign", level: 1 };

/** Ends a server, and with it its players' visits, and starts another on the same store. */
async function restart(t, server, signal, args, players) {
  await server.stop(signal);
  await Promise.all(players.map((room) => room.leave()));
  return serve(t, args);
}

test("a guest cannot dismantle, and the founder's ban and lock hold after a crash until they are lifted", async (t) => {
  const { args } = await sqlite.newStore(t);
  const server = await serve(t, args);
  const ann = await join(t, server, CAMPAIGN);
  const [bob, cid] = [await join(t, server, { hero: "warden" }), await join(t, server)];
  const { piece } = await order(ann, foundation(3, 3));
  await order(bob, foundation(4, 3));
  assert.equal((await order(bob, { type: "remove", piece }, "removed")).reason, "untrusted");
  assert.equal((await order(bob, { type: "ban", target: cid.actor }, "banned")).reason, "notFounder");

  const [states, bobs] = [collect(bob, "state"), contentsOf(bob)];
  await order(ann, { type: "ban", target: bob.actor }, "banned");
  await until(() => bob.state === "closed" && ann.players.length === 2);
  assert.equal(states.at(-1).error.code, "banned");
  await order(ann, { type: "lock" }, "locked");
  const assertShut = async (at) => {
    await assert.rejects(join(t, at, { token: bob.token }), { code: "banned" });
    await assert.rejects(join(t, at), { code: "locked" });
  };
  await assertShut(server);

  const later = await restart(t, server, "SIGKILL", args, [ann, cid]);
  await assertShut(later);
  const [founder, guest] = [await join(t, later, { token: ann.token }), await join(t, later, { token: cid.token })];
  assert.equal((await order(guest, { type: "remove", piece }, "removed")).reason, "untrusted");
  await order(founder, { type: "ban", target: bob.actor, banned: false }, "banned");
  await order(founder, { type: "lock", locked: false }, "locked");
  assert.deepEqual(contentsOf(await join(t, later, { token: bob.token })), bobs);
  assert.equal((await join(t, later)).world.permissions().seats.length, 4);
});

test("each level keeps its fort across travel and a crash", async (t) => {
  const { args } = await sqlite.newStore(t);
  const server = await serve(t, args);
  const travel = async (room, level) => {
    room.send({ type: "travel", actor: room.actor, level });
    await until(() => room.world.level.id === level);
  };
  const ann = await join(t, server, { mode: "sandbox", level: 1 });
  const [home, away] = ann.world.levels().map(({ id }) => id);
  await order(ann, foundation(3, 3));
  await travel(ann, away);
  assert.deepEqual(cellsOf(ann), []);
  await order(ann, foundation(4, 3));

  const again = await join(t, await restart(t, server, "SIGKILL", args, [ann]), { token: ann.token });
  assert.deepEqual([cellsOf(again), again.world.progress().forts], [["4,3,0"], [{ level: home, pieces: 1 }]]);
  await travel(again, home);
  assert.deepEqual([cellsOf(again), again.world.progress().forts], [["3,3,0"], [{ level: away, pieces: 1 }]]);
});

test("after a crash and then other content, pieces and what paid for them are in step", async (t) => {
  const { args } = await sqlite.newStore(t);
  const server = await serve(t, args);
  const ann = await join(t, server, CAMPAIGN);
  const start = contentsOf(ann).materials.wood;
  const { piece } = await order(ann, foundation(3, 3));
  await order(ann, foundation(4, 3));
  const bob = await join(t, server, { hero: "warden" });
  await order(bob, foundation(5, 3));
  await order(ann, { type: "remove", piece }, "removed");
  await until(() => String(cellsOf(bob)) === String(cellsOf(ann)));
  const before = [ann, bob].map(contentsOf);
  assert.ok(before.every(({ materials }) => materials.wood < start));

  const content = { version: 1, actors: { rat: { life: 1 } } };
  const pack = path(testFolder(t, { "rats.json": JSON.stringify(content) }), "rats.json");
  const later = await restart(t, server, "SIGKILL", [...args, "--content", pack], [ann, bob]);
  const players = [
    await join(t, later, { content, token: ann.token }),
    await join(t, later, { content, token: bob.token }),
  ];
  assert.deepEqual(players.map(contentsOf), before);
});
