import assert from "node:assert/strict";
import { test } from "node:test";
import { plantedBug } from "../../scripts/monkey/catalogue.js";
import { explore, play, shrink } from "../../scripts/monkey/run.js";

const RUNS = process.env.RUNEMASON_FULL ? 40 : 3;

test("the world agrees with the model through random building", async () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= RUNS; seed++) {
    const run = await explore(seed, 400, []);
    assert.equal(run.mismatch, undefined);
    assert.ok(run.mostPieces > 20, `seed ${seed} built only ${run.mostPieces} pieces`);
    for (const outcome of run.outcomes) outcomes.add(outcome);
  }
  const done = ["place", "remove", "turn", "upgrade", "paste", "undo", "redo", "reload"].map((step) => `${step} ok`);
  const refused = ["place occupied", "place noSocket", "place voxel", "place cost", "paste occupied", "turn bearing"];
  assert.deepEqual(
    [...done, ...refused].filter((outcome) => !outcomes.has(outcome)),
    [],
  );
});

test("a planted bug is caught, and shrunk to a few steps that only it fails", async () => {
  const content = [plantedBug()];
  let found = { mismatch: undefined };
  for (let seed = 1; seed <= 10 && !found.mismatch; seed++) found = await explore(seed, 400, content);
  assert.ok(found.mismatch);
  const { steps, replay } = await shrink(found, content);
  assert.ok(steps.length <= 8 && steps.length < found.steps.length, JSON.stringify(steps));
  assert.ok((await play(steps, content)).mismatch);
  assert.equal((await play(steps, [])).mismatch, undefined);
  assert.equal(Buffer.from(replay).toString("latin1", 0, 4), "RMRP");
});
