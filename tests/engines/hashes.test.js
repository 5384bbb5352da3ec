// A world has one hash in Node and in every engine: from a seed, from a stored save, and in one room.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runRoomServer } from "../../scripts/lib/room-server.js";
import { createWorld } from "../../www/shell/index.js";
import { connect } from "../../www/shell/net.js";
import { makeFolder, removeFolder } from "../node/tooling/folders.js";
import { PLAYS } from "./page/plays.js";
import { needing, OTHER_ENGINES, open, until } from "./tooling/browsers.js";
import { fixture } from "./tooling/scenes.js";

const ENGINES = ["Chromium", ...OTHER_ENGINES];
const WORLDS = {
  "a new campaign": { seed: 7, mode: "campaign", level: 40 },
  ...Object.fromEntries(
    ["first/siege", "first/melee", "second/siege"].map((name) => [name, { save: fixture(`${name}.save`) }]),
  ),
};

for (const engine of ENGINES) {
  test(
    `${engine} plays new and stored worlds to Node's hash, and Node opens its saves`,
    needing([engine]),
    async () => {
      const page = await open(engine);
      for (const [name, options] of Object.entries(WORLDS)) {
        const [found, world] = await Promise.all([page.job("play", { options, play: "onward" }), createWorld(options)]);
        assert.equal(found.pieces, world.pieces().length, name);
        PLAYS.onward(world);
        const reopened = await createWorld({ save: Buffer.from(found.save, "base64") });
        assert.deepEqual([found.hash, reopened.hash()], [world.hash(), world.hash()], name);
      }
    },
  );
}

test("all three and Node agree on every tick of one room", needing(ENGINES), async (t) => {
  const pages = await Promise.all(ENGINES.map((engine) => open(engine)));
  const data = makeFolder();
  const server = await runRoomServer(["--data", data]);
  const options = { url: server.url.replace("http", "ws"), room: "engines", level: 1, hero: "sorceress" };
  let room;
  t.after(async () => {
    room?.leave();
    await server.stop();
    removeFolder(data);
  });
  room = await connect(options);
  const hashes = {};
  room.on("tick", ({ tick }) => (hashes[tick] = room.world.hash()));
  const heroes = await Promise.all(pages.map((page) => page.job("join", options)));
  await until(() => heroes.every((hero) => room.world.actor(hero)));
  for (const [seat, page] of pages.entries()) {
    await page.job("send", { type: "cast", skill: "fire_bolt", at: [9, 3 * seat] });
    await page.job("send", { type: "move", direction: [1, seat - 1] });
  }
  const first = room.world.tick;
  const ticks = Array.from({ length: 50 }, (_, at) => first + 25 + at);
  for (const [index, page] of pages.entries()) {
    const seen = await until(async () => {
      const seen = await page.job("seen");
      return seen.casts.length >= heroes.length && [seen.hashes, hashes].every((it) => it[ticks.at(-1)]) && seen;
    });
    const shared = (all) => ticks.map((tick) => all[tick]);
    assert.equal(new Set(shared(hashes)).size, ticks.length);
    assert.deepEqual(shared(seen.hashes), shared(hashes), ENGINES[index]);
    assert.deepEqual([new Set(seen.casts), seen.desyncs], [new Set(heroes), []], ENGINES[index]);
  }
});
