// V8 may throw a caller's optimised code away at any time, even while the wasm is making its answer.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

const PROGRAM = `
  const { cachedDataVersionTag } = await import("node:v8");
  const flagsBefore = cachedDataVersionTag();
  const { createWorld } = await import(${JSON.stringify(new URL("../../www/shell/index.js", import.meta.url))});
  const world = await createWorld({ mode: "campaign" });
  const ask = () => world.mode();
  let isArmed = false;
  Object.defineProperty(Object.prototype, "nights", { set() { if (isArmed) %DeoptimizeFunction(ask); } });
  %PrepareFunctionForOptimization(ask);
  for (let call = 0; call < 300; call++) ask();
  %OptimizeFunctionOnNextCall(ask);
  ask();
  isArmed = true;
  console.log(ask().phase, cachedDataVersionTag() === flagsBefore ? "same flags" : "other flags");
`;

function run(prelude = "") {
  const options = ["--allow-natives-syntax", "--input-type=module", "--eval", prelude + PROGRAM];
  return spawnSync(process.execPath, options, { encoding: "utf8" });
}

test("the process outlives a caller that is deoptimised during a query, and keeps its V8 flags", () => {
  assert.equal(run().stdout.trim(), "day same flags");
});

const isMended = Number.parseInt(process.versions.node, 10) >= 24 && "this V8 does not have the fault";

test("without the glue's proxies, that program aborts", { skip: isMended }, () => {
  const { status, stderr } = run("globalThis.Proxy = function (target) { return target; };");
  assert.notEqual(status, 0);
  assert.match(stderr, /Fatal error/);
});
