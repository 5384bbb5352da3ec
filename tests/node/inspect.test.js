// `runemason inspect`, run as users run it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { encodeDcc } from "../support/dcc.js";
import { COMMAND, generatedTables, runemason, solidFrame } from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";

function inspect(t, name, content) {
  const { status, stdout, stderr } = runemason("inspect", join(testFolder(t, { [name]: content }), name));
  assert.deepEqual([status, stderr], [0, ""]);
  return JSON.parse(stdout);
}

test("a table is known by its columns, also in UTF-16", (t) => {
  const tables = generatedTables();
  const { overlays } = inspect(t, "Skills.txt", Buffer.from(`\ufeff${tables["Overlay.txt"]}`, "utf16le"));
  assert.deepEqual(overlays.teleport.color, [255, 178, 64]);
  assert.deepEqual(inspect(t, "copy", tables["Skills.txt"]), {
    skills: { 36: { name: "Fire Bolt", castOverlay: "fire_cast_1" } },
  });
});

test("a DCC gives its counts and boxes", (t) => {
  const directions = [[solidFrame(1)], [solidFrame(2, { left: 5, top: 1, width: 7, height: 2 })]];
  assert.deepEqual(inspect(t, "sprite.bin", encodeDcc(directions)), {
    directions: 2,
    frames: 1,
    box: { left: -8, top: -16, width: 20, height: 19 },
    sprites: [
      { width: 16, height: 16, anchorX: -8, anchorY: -16 },
      { width: 7, height: 2, anchorX: 5, anchorY: 1 },
    ],
  });
});

test("a palette gives red, green and blue", (t) => {
  const { palette } = inspect(t, "pal.dat", Buffer.alloc(768, Buffer.from([1, 2, 3])));
  assert.deepEqual(palette, Array(256).fill([3, 2, 1]));
});

test("a file that cannot be read gives one line and exits with 1", (t) => {
  const folder = testFolder(t, { "cut.dcc": "t\x06\x01", "empty.txt": "", "a.mpq": "MPQ\x1a", "huge.txt": "" });
  truncateSync(join(folder, "huge.txt"), 65 << 20);
  const causes = {
    "cut.dcc": "is truncated",
    "empty.txt": "is empty",
    "a.mpq": "is an MPQ",
    "huge.txt": "is over the limit",
    absent: "does not exist",
    ".": "is a folder",
  };
  for (const [name, cause] of Object.entries(causes)) {
    const { status, stdout, stderr } = runemason("inspect", join(folder, name));
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, new RegExp(`^error: .*runemason test-.*: ${cause}.*\n$`));
  }
  assert.equal(runemason("inspect").status, 2);
  assert.equal(runemason("inspect", "a", "b").status, 2);
});

test("a reader that stops early is no error", async (t) => {
  const folder = testFolder(t, { "long.txt": `a\tb\n${"1\t2\n".repeat(20_000)}` });
  const child = spawn(process.execPath, [COMMAND, "inspect", join(folder, "long.txt")]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  assert.deepEqual([status, stderr], [0, ""]);
});
