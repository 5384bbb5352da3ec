// `runemason replay`, `check`, and `inspect` of what a world writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";
import { createWorld } from "../../www/shell/index.js";
import { runemason } from "../support/game-folder.js";

const folder = mkdtempSync(join(tmpdir(), "runemason-"));
after(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Both heroes fight every monster round a small building, casting each skill in turn. */
async function battle(ticks, options = {}) {
  const world = await createWorld({ seed: 7, level: "training", ...options });
  world.record();
  const [sorceress, warden] = ["sorceress", "warden"].map((actor, x) => world.spawn({ actor, at: [x, 0] }));
  const monsters = ["ghoul", "ghoul", "archer", "caster", "brute", "boss"];
  for (const [y, actor] of monsters.entries()) world.spawn({ actor, at: [9, y - 2], team: 1 });
  world.send({ type: "place", kind: "foundation", cell: [3, 0, 0] });
  world.send({ type: "place", kind: "wall", cell: [3, 0, 1], yaw: 1 });
  let hits = 0;
  for (let tick = 0; tick < ticks; tick++) {
    if (tick % 14 === 0)
      world.send({ type: "cast", actor: sorceress, skill: 36 + (((tick / 14) * 7) % 30), at: [4, 1] });
    if (tick % 30 === 0) world.send({ type: "move", actor: warden, direction: [Math.cos(tick), Math.sin(tick)] });
    world.send({ type: tick % 6 ? "release" : "press", actor: warden, key: tick % 60 < 54 ? "attack" : "jump" });
    hits += world.step().filter(({ type }) => type === "hit").length;
  }
  return { world, hits };
}

test("a battle recorded in wasm has the same hashes in another process, and natively", async () => {
  const { world, hits } = await battle(500);
  assert.ok(hits > 20, `only ${hits} hits`);
  const replay = file("battle.replay", world.replay());
  const { status, stdout } = runemason("replay", replay);
  assert.deepEqual([status, stdout], [0, "500 ticks played, and every hash matches.\n"]);

  const options = { cwd: ROOT, encoding: "utf8" };
  const native = spawnSync("cargo", ["run", "-q", "--all-features", "--example", "replay", "--", replay], options);
  assert.equal(native.status, 0, native.stderr);
  assert.equal(native.stdout, `500 ticks, ${world.hash()}\n`);
});

test("a replay made under other content plays, and is compared only when given that content", async () => {
  const pack = { version: 1, statuses: { warmth: { modifiers: [{ stat: "manaRegeneration", perMille: 900 }] } } };
  const replay = file("modded.replay", (await battle(30, { content: [pack] })).world.replay());
  assert.match(runemason("replay", replay).stdout, /^30 ticks played.*other content.*cannot be compared/);
  const packFile = file("warm.pack.json", `\uFEFF${JSON.stringify(pack, null, 4).replaceAll("\n", "\r\n")}`);
  assert.match(runemason("replay", replay, "--content", packFile).stdout, /every hash matches/);
});

test("a replay that is cut, altered, absent or something else fails with the file and the cause", async () => {
  const { world } = await battle(5);
  const bytes = world.replay();
  for (const [path, cause] of [
    [file("cut.replay", bytes.subarray(0, -9)), "cut short"],
    [file("altered.replay", bytes.with(40, bytes[40] ^ 1)), "altered"],
    [file("save.replay", world.save()), "other kind of file"],
    [join(folder, "absent.replay"), "does not exist"],
  ]) {
    const { status, stdout, stderr } = runemason("replay", path);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.ok(stderr.includes(path) && stderr.includes(cause), stderr);
  }
});

test("inspect describes a save, a replay and a blueprint", async () => {
  const { world } = await battle(20);
  const inspect = (name, contents) => JSON.parse(runemason("inspect", file(name, contents)).stdout);
  const { save } = inspect("a.save", world.save());
  assert.deepEqual([save.tick, save.hash], [20, world.hash()]);
  assert.deepEqual([save.actors, save.pieces, save.overlays], [world.actors(), world.pieces(), world.overlays()]);
  assert.deepEqual(inspect("a.replay", world.replay()).replay, { ticks: 20, end: save });

  const text = world.exportBlueprint({ min: [3, 0, 0], max: [3, 0, 1] });
  const { blueprint } = inspect("a.txt", `\uFEFF ${text.slice(0, 20)}\r\n${text.slice(20)}\r\n`);
  assert.deepEqual(blueprint.pieces.map(({ kind }) => kind).sort(), ["foundation", "wall"]);
  assert.match(runemason("inspect", file("cut.txt", text.slice(0, -10))).stderr, /blueprint is cut short/);
});

test("check passes a clip whose animation no shape has, with a warning", () => {
  const clips = { jab: { frames: 1, animation: "slahs" } };
  const pack = file("slip.pack.json", JSON.stringify({ version: 1, clips }));
  const { status, stderr } = runemason("check", pack);
  const message = 'no shape has the animation "slahs" (did you mean "slash"?)';
  assert.deepEqual([status, stderr], [0, `warning: ${pack}: clips.jab.animation: ${message}\n`]);
});

test("check reports every fault of every pack with its file, path and nearest name", () => {
  const good = file("good.pack.json", JSON.stringify({ version: 1, tags: { holy: "Holy damage" } }));
  assert.deepEqual(runemason("check", good).stdout, "No faults in 1 pack.\n");

  const skills = { smite: { tags: ["holly"], clip: "csat", priorty: 1 } };
  const bad = file("bad.pack.json", JSON.stringify({ version: 1, skills }));
  const { status, stderr } = runemason("check", good, bad);
  assert.equal(status, 1);
  assert.deepEqual(stderr.trim().split("\n").sort(), [
    `error: ${bad}: skills.smite.clip: no clip "csat" (did you mean "cast"?)`,
    `error: ${bad}: skills.smite.priorty: no field "priorty" (did you mean "priority"?)`,
    `error: ${bad}: skills.smite.tags[0]: no tag "holly" (did you mean "holy"?)`,
  ]);
});
