// Rooms whose packs name files: what the server needs of them, and what must match to join.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join as path } from "node:path";
import { test } from "node:test";
import { serverNode } from "../../scripts/lib/room-server.js";
import { testFolder, writeFiles } from "../node/tooling/folders.js";
import { followRevisions, startServing } from "../node/tooling/serving.js";
import { modelsPack, pyramidFiles, yardFiles, yardGame, yardPack } from "../support/art-packs.js";
import { COMMAND } from "../support/game-folder.js";
import { hashesOf, join, logged, ONLY_FULL, serve } from "./tooling/play.js";

/** What a page passes to `connect`. */
async function servedOptions({ url }) {
  const { content, files } = await (await fetch(`${url}packs?files`)).json();
  const located = (own) => Object.fromEntries(Object.entries(own).map(([name, at]) => [name, new URL(at, url)]));
  return { content, files: files.map(located) };
}

const asBytes = (files) => Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)]));

test(
  "a server needs no look, and a player needs its layout but none of its looks, names or sounds",
  ONLY_FULL,
  async (t) => {
    const folder = testFolder(t, { "my/pack.json": yardPack() });
    const my = path(folder, "my");
    writeFiles(my, yardFiles());
    const server = await serve(t, ["--data", path(folder, "data"), "--content", path(my, "pack.json")]);
    assert.match(logged(server, "a look cannot be shown")[0].detail, /shapes\.knight: art\/hero\.gltf does not exist/);

    for (const file of ["yard.tmx", "tiles"]) rmSync(path(my, file), { recursive: true });
    const plain = await join(t, server, await servedOptions(server));
    assert.equal(plain.world.level.id, "yard");

    const sounds = { hit: { layers: [{ waveform: "sine", hz: [440], seconds: 0.1, gain: 0.5 }] } };
    const content = [
      yardPack("Chevalier"),
      modelsPack({ knight: "mine.glb", ghoul: "mine.glb" }),
      { version: 1, sounds },
    ];
    const restyled = await join(t, server, { content, files: asBytes(yardFiles({ shade: 200 })) });
    const [one, other] = await hashesOf(plain, restyled);
    assert.equal(one, other);

    const moved = { content: yardPack(), files: asBytes(yardFiles({ wall: 2 })) };
    await assert.rejects(join(t, server, moved), { code: "content" });
  },
);

test("a server does not start on a map outside its pack's folder", ONLY_FULL, async (t) => {
  const folder = testFolder(t, { ...yardFiles(), "my/pack.json": yardPack().replace("yard.tmx", "../yard.tmx") });
  await assert.rejects(
    serve(t, ["--data", path(folder, "data"), "--content", path(folder, "my/pack.json")]),
    /^Error: error: .*levels\.yard: \.\.\/yard\.tmx is outside its pack's folder/,
  );
});

test("--watch reloads pages for a look, and restarts rooms only for a layout", ONLY_FULL, async (t) => {
  const cwd = testFolder(t, { "site/index.html": "" });
  const my = path(cwd, "my");
  writeFiles(my, yardGame());
  const server = await startServing([serverNode(), COMMAND, "serve", "site", "--watch", "--content=my/pack.json"], cwd);
  t.after(() => server.stop());
  const revisions = await followRevisions(server);
  await revisions.next();
  const room = await join(t, server, await servedOptions(server));
  const commented = `${yardFiles()["yard.tmx"]}<!-- the same layout -->`;
  for (const edit of [pyramidFiles("art/hero", { buffer: "new.bin" }), { "yard.tmx": commented }]) {
    writeFiles(my, edit);
    await revisions.next();
  }
  const [files] = (await servedOptions(server)).files;
  assert.equal((await fetch(files["art/new.bin"])).status, 200);
  assert.equal(await (await fetch(files["yard.tmx"])).text(), commented);
  assert.equal(server.lines.filter((line) => line.includes('"msg":"listening"')).length, 1);
  await room.leave();

  const restart = server.printed(/"msg":"listening"/);
  writeFiles(my, yardFiles({ wall: 2 }));
  await restart;
  await join(t, server, { content: yardPack(), files: asBytes(yardFiles({ wall: 2 })) });
});
