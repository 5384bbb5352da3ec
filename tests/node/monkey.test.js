import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { plantedBug } from "../../scripts/monkey/catalogue.js";
import { explore, play, shrink } from "../../scripts/monkey/run.js";
import { runemason } from "../support/game-folder.js";

const FULL = Boolean(process.env.RUNEMASON_FULL);
const RUNS = FULL ? 40 : 3;

test("the world agrees with the model through random building", async () => {
  const outcomes = new Set();
  let pieces = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    const run = await explore(seed, 400, []);
    assert.equal(run.mismatch, undefined);
    pieces += run.mostPieces;
    for (const outcome of run.outcomes) outcomes.add(outcome);
  }
  assert.ok(pieces / RUNS > 30, `a run builds only ${pieces / RUNS} pieces on average`);
  const done = ["place", "remove", "turn", "upgrade", "paste", "undo", "redo", "reload"].map((step) => `${step} ok`);
  const refused = ["place occupied", "place noSocket", "place voxel", "place cost", "paste occupied", "turn bearing"];
  assert.deepEqual(
    [...done, ...refused].filter((outcome) => !outcomes.has(outcome)),
    [],
  );
});

test("a planted bug is caught, and shrunk to a few steps that only it fails", async (t) => {
  const content = [plantedBug()];
  // Seed 7 meets the fault within about 20 steps, and seed 2 after 100, which take long to shrink.
  const found = await explore(FULL ? 2 : 7, 400, content);
  assert.ok(found.mismatch);
  const { steps, replay } = await shrink(found, content);
  assert.ok(steps.length <= 8 && steps.length < found.steps.length, JSON.stringify(steps));
  assert.ok((await play(steps, content)).mismatch);
  assert.equal((await play(steps, [])).mismatch, undefined);

  const folder = mkdtempSync(join(tmpdir(), "runemason-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [file, pack] = [join(folder, "found.replay"), join(folder, "bug.pack.json")];
  writeFileSync(file, replay);
  writeFileSync(pack, JSON.stringify(content[0]));
  assert.match(runemason("replay", file, "--content", pack).stdout, /every hash matches/);
});
