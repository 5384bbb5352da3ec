// `check`, `replay` and `inspect` with packs that name files.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { createWorld } from "runemason";
import { modelsPack, pyramidFiles, yardFiles, yardGame } from "../support/art-packs.js";
import { runemason } from "../support/game-folder.js";
import { testFolder, writeFiles } from "./tooling/folders.js";

const ONLY_FULL = { skip: !process.env.RUNEMASON_FULL };

test("check names each missing or faulty file, and its cause", (t) => {
  const folder = testFolder(t, {
    "pack.json": modelsPack({ cut: "art/cut.gltf", gone: "Gone.glb", sound: "sound.gltf" }),
    ...pyramidFiles("art/cut"),
    ...pyramidFiles("sound"),
    "art/points.bin": "short",
  });
  const pack = join(folder, "pack.json");
  const { status, stdout, stderr } = runemason("check", pack);
  assert.deepEqual([status, stdout], [1, ""]);
  const lines = stderr.replaceAll(pack, "PACK").trim().split("\n");
  assert.equal(lines.length, 2);
  assert.match(lines[0], /^error: PACK: shapes\.cut: art\/points\.bin is cut short/);
  assert.match(lines[1], /^error: PACK: shapes\.gone: Gone\.glb does not exist/);
});

test("check says of a faulty map what createWorld does", ONLY_FULL, async (t) => {
  const folder = testFolder(t, yardGame());
  const pack = join(folder, "pack.json");
  assert.equal(runemason("check", pack).stdout, "No faults in 1 pack.\n");
  rmSync(join(folder, "tiles/ground.png"));
  assert.match(runemason("check", pack).stderr, /^error: .*levels\.yard: tiles\/ground\.png does not exist/);
  writeFiles(folder, { "yard.tmx": yardFiles()["yard.tmx"].slice(0, 200) });
  const { faults } = await createWorld({ content: pack }).catch((error) => error);
  for (const args of [["check"], ["replay", pack, "--content"], ["inspect", pack, "--content"]]) {
    const { status, stderr } = runemason(...args, pack);
    assert.deepEqual([status, stderr], [1, `error: ${pack}: levels.yard: ${faults[0].message}\n`]);
  }
});

test("replays, saves and rules on a map need its layout, and none of its looks", ONLY_FULL, async (t) => {
  const folder = testFolder(t, { ...yardGame(), "rules.mjs": "export default { tick() {} };" });
  const [pack, replay, save, rules] = ["pack.json", "a.replay", "a.save", "rules.mjs"].map((it) => join(folder, it));
  const world = await createWorld({ content: pack });
  world.record();
  world.send({ type: "move", actor: world.join({ actor: "knight" }), direction: [-1, -1] });
  world.step(60);
  writeFiles(folder, { "a.replay": world.replay(), "a.save": world.save() });
  assert.match(runemason("check", "--rules", rules, "--content", pack, "--ticks=30").stdout, /^No faults .* in yard/);

  for (const look of ["art", "tiles/ground.png"]) rmSync(join(folder, look), { recursive: true });
  assert.equal(runemason("replay", replay, "--content", pack).stdout, "60 ticks played, and every hash matches.\n");
  assert.equal(JSON.parse(runemason("inspect", save, "--content", pack).stdout).save.hash, world.hash());
  writeFiles(folder, yardFiles({ wall: 2 }));
  assert.match(runemason("replay", replay, "--content", pack).stdout, /made under other content/);
});

test("a replay with a pack's own overlay is compared by that sheet's length", ONLY_FULL, async (t) => {
  const sheet = (frames) => PNG.sync.write(new PNG({ width: 16 * frames, height: 16 }));
  const overlays = { glow: { file: "glow.png", grid: [16, 16] } };
  const folder = testFolder(t, { "pack.json": JSON.stringify({ version: 1, overlays }), "glow.png": sheet(4) });
  const [pack, replay] = [join(folder, "pack.json"), join(folder, "a.replay")];
  const world = await createWorld({ content: pack });
  world.record();
  world.send({ type: "playOverlay", overlay: "glow", at: [0, 0] });
  world.step(12);
  writeFiles(folder, { "a.replay": world.replay() });
  assert.equal(runemason("replay", replay, "--content", pack).stdout, "12 ticks played, and every hash matches.\n");
  writeFiles(folder, { "glow.png": sheet(5) });
  assert.match(runemason("replay", replay, "--content", pack).stdout, /made under other content/);
});
