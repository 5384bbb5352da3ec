// `runemason bake`, run as users run it, on a real disk.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { writeOutput } from "../../www/cli/output.js";
import { createProgress } from "../../www/cli/terminal.js";
import {
  CAST_SPRITES,
  generatedTables,
  paletteColor,
  REAL_FILES,
  runemason,
  solidFrame,
  writeGameFolder,
} from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";

const snapshot = (folder) => new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
const manifest = (folder) => JSON.parse(readFileSync(join(folder, "overlays.json"), "utf8"));

function succeed(...args) {
  const result = runemason(...args);
  assert.equal(result.status, 0, result.stderr);
  return result;
}

function fail(status, pattern, ...args) {
  const result = runemason(...args);
  assert.match(result.stderr, pattern);
  assert.doesNotMatch(result.stderr, /^\s+at |panicked/m);
  assert.deepEqual([result.status, result.stdout], [status, ""]);
  return result;
}

/** A game with one overlay, `fire`. */
function smallGame(t, frames = [solidFrame(7)]) {
  const root = testFolder(t);
  const game = writeGameFolder(join(root, "game"), {
    tables: generatedTables({ fire: "Flame" }),
    sprites: { Flame: frames },
  });
  return { root, game, out: join(root, "new", "out"), flame: join(game, "data/global/overlays/Flame.dcc") };
}

test("stand-ins under the eight DCC names come out with their own pixels, bound to Fire Bolt", (t) => {
  const root = testFolder(t);
  const indices = Array.from({ length: 9 * 6 }, (_, pixel) => [40, 0, 90, 250][(pixel * pixel + (pixel >> 2)) % 4]);
  const patterned = { left: -5, top: -7, width: 9, height: 6, indices };
  const sprites = Object.fromEntries(Object.values(CAST_SPRITES).map((name) => [name, [solidFrame(1), patterned]]));
  const [game, out] = [writeGameFolder(join(root, "game"), { sprites }), join(root, "out")];
  assert.match(succeed("bake", game, "--only", Object.keys(CAST_SPRITES).join(), "--out", out).stdout, /8 overlays/);

  assert.deepEqual(readdirSync(out).sort(), ["overlays-0.png", "overlays.d.ts", "overlays.json"]);
  const { overlays, skills } = manifest(out);
  assert.deepEqual(skills[36], { name: "Fire Bolt", castOverlay: "fire_cast_1" });
  const { page, x, y, ...placed } = overlays.fire_cast_1.sprites[1];
  assert.deepEqual(placed, { width: 9, height: 6, anchorX: -5, anchorY: -7 });
  const cut = new PNG({ width: 9, height: 6 });
  PNG.bitblt(PNG.sync.read(readFileSync(join(out, page))), cut, x, y, 9, 6, 0, 0);
  assert.deepEqual(
    [...cut.data],
    indices.flatMap((index) => (index ? [...paletteColor(index), 255] : [0, 0, 0, 0])),
  );
});

test("the real install and the mod give the same files", { skip: !REAL_FILES && "no RUNEMASON_D2_FILES" }, (t) => {
  const [install, mod] = ["install", "mod"].map((source) => {
    const out = testFolder(t);
    const only = ["--only", "archmage_front, ARCHMAGE_back", "--only=commander_front,commander_back"];
    succeed("bake", join(REAL_FILES, source), ...only, "--out", out);
    assert.equal(Object.keys(manifest(out).overlays).length, 4);
    return snapshot(out);
  });
  assert.deepEqual(install, mod);
});

test("a failed bake names the file and leaves the earlier output whole", (t) => {
  const { root, game, out, flame } = smallGame(t);
  succeed("bake", game, "--out", out);
  const before = snapshot(out);
  writeFileSync(flame, readFileSync(flame).subarray(0, 40));
  fail(1, /Flame\.dcc: is truncated/, "bake", game, "--out", out);
  rmSync(flame);
  fail(1, /Flame\.dcc[\s\S]*--only.*--skip-missing/, "bake", game, "--out", out);
  fail(1, /absent: does not exist/, "bake", join(root, "absent"), "--out", join(root, "unmade"));
  assert.deepEqual(snapshot(out), before);
  assert.deepEqual(readdirSync(root).sort(), ["game", "new"]);
  assert.match(succeed("bake", game, "--skip-missing", "--out", out).stderr, /^warning: .*"fire" has no art/);
  assert.match(succeed("bake", game, "--skip-missing", "--only", "fire", "--out", out).stderr, /none of them has art/);
});

test("a new bake removes its own stale pages and nothing else", (t) => {
  const frames = [solidFrame(1, { width: 2044, height: 1 }), solidFrame(2, { width: 1, height: 2044 })];
  const { root, game, out } = smallGame(t, frames);
  succeed("bake", game, "--out", out);
  const edited = manifest(out);
  edited.overlays.fire.sprites.push({ page: "mine.png" }, { page: "../overlays-3.png" });
  writeFileSync(join(out, "overlays.json"), JSON.stringify(edited));
  for (const name of ["mine.png", "overlays-7.png", "../overlays-3.png"]) writeFileSync(join(out, name), "mine");
  assert.ok(readdirSync(out).includes("overlays-1.png"));

  succeed("bake", smallGame(t).game, "--out", out);
  assert.deepEqual(readdirSync(out).sort(), [
    "mine.png",
    "overlays-0.png",
    "overlays-7.png",
    "overlays.d.ts",
    "overlays.json",
  ]);
  assert.equal(readFileSync(join(root, "new/overlays-3.png"), "utf8"), "mine");
});

test("output that cannot be written changes nothing", (t) => {
  const { game, out, flame } = smallGame(t);
  fail(1, /Flame\.dcc: the output cannot be written/, "bake", game, "--out", flame);
  mkdirSync(join(out, "overlays.d.ts"), { recursive: true });
  fail(1, /overlays\.d\.ts is a folder/, "bake", game, "--out", out);
  assert.deepEqual(readdirSync(out), ["overlays.d.ts"]);
});

test("a swap that fails half way is undone", (t) => {
  const out = testFolder(t, { "overlays-0.png": "old page", "overlays.json": "old manifest" });
  const before = snapshot(out);
  // The second file of one name has nothing left to move.
  const files = ["overlays-0.png", "overlays-0.png", "overlays.json"].map((name) => ({
    name,
    bytes: Buffer.from("new"),
  }));
  assert.throws(() => writeOutput(out, files), /cannot be written/);
  assert.deepEqual(snapshot(out), before);
});

test("links lead neither out of the sources nor out of the output", { skip: process.platform === "win32" }, (t) => {
  const { root, game, out, flame } = smallGame(t);
  const outside = join(root, "game-secrets.dcc");
  renameSync(flame, outside);
  symlinkSync(outside, flame);
  fail(1, /Flame\.dcc: .*leaves the sources/, "bake", game, "--out", out);

  renameSync(outside, join(game, "inside.dcc"));
  rmSync(flame);
  symlinkSync(join(game, "inside.dcc"), flame);
  symlinkSync(game, join(root, "alias"));
  mkdirSync(out, { recursive: true });
  writeFileSync(outside, "mine");
  symlinkSync(outside, join(out, "overlays-0.png"));
  succeed("bake", join(root, "alias"), "--out", out);
  assert.equal(readFileSync(outside, "utf8"), "mine");
});

test("a name cannot steer the terminal", (t) => {
  const game = writeGameFolder(testFolder(t), { tables: generatedTables({ "a\x1b[2Jb": "Absent" }), sprites: {} });
  assert.ok(!fail(1, /"a\\x1b\[2Jb"/, "bake", game, "--out", game).stderr.includes("\x1b"));
});

test("a folder of frames can be baked into itself again and again", (t) => {
  const picture = new PNG({ width: 2, height: 2 });
  picture.data.fill(200);
  const folder = testFolder(t, { "1.png": PNG.sync.write(picture), "overlay.json": '{ "name": "glow" }' });
  succeed("bake", folder, "--out", folder);
  const first = snapshot(folder);
  succeed("bake", `${folder}/.`, "--out", folder);
  assert.deepEqual(snapshot(folder), first);
  assert.equal(manifest(folder).overlays.glow.frames, 1);
});

test("long work shows a line a second when stderr is no terminal", (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const write = t.mock.method(process.stderr, "write", () => true);
  const progress = createProgress();
  for (; now <= 2000; now += 100) progress.update(`at ${now}`);
  progress.clear();
  assert.deepEqual(
    write.mock.calls.map((call) => call.arguments[0]),
    ["at 200\n", "at 1200\n"],
  );
});

test("wrong arguments exit with 2, and help with 0", () => {
  fail(2, /give a command/);
  fail(2, /no command "bkae"/, "bkae");
  fail(2, /SOURCE/, "bake", "--out", "x");
  fail(2, /--out/, "bake", "x");
  fail(2, /--out/, "bake", "x", "--out");
  fail(2, /--only/, "bake", "x", "--out", "y", "--only", ",");
  fail(2, /--skip'[\s\S]*runemason bake --help/, "bake", "x", "--skip");
  assert.match(succeed("--help").stdout, /bake[\s\S]*inspect/);
  assert.match(succeed("bake", "-h").stdout, /--skip-missing/);
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  assert.equal(succeed("--version").stdout, `${version}\n`);
});
