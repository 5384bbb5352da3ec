// A Tiled map's colours reach `levelMap`, however the level is named.
import assert from "node:assert/strict";
import { test } from "node:test";
import { coreOf, packFiles } from "../../www/shell/handles.js";
import { createWorld } from "../../www/shell/index.js";
import { yardGame } from "../support/art-packs.js";

test("a map is painted by its level's id, by its number and by default, and no other level is", async () => {
  const content = { version: 1, levels: { yard: { map: "yard.tmx", number: 137 } } };
  const files = Object.fromEntries(Object.entries(yardGame()).map(([path, file]) => [path, Buffer.from(file)]));
  const world = await createWorld({ content, files, level: 137 });
  // The real painter needs a browser's canvas.
  packFiles.get(coreOf(world)).mapPainters.set("yard", ({ pixels }) => pixels.fill(7));
  const isPainted = (level) => world.levelMap(level).pixels.every((value) => value === 7);
  assert.deepEqual(["yard", 137, undefined, 1].map(isPainted), [true, true, true, false]);
});
