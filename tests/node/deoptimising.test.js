// V8 may throw a caller's optimised code away at any time, even while the wasm is making its answer.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

const PROGRAM = `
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
  console.log(ask().phase);
`;

test("the process outlives a caller that is deoptimised during a query", () => {
  const options = ["--allow-natives-syntax", "--input-type=module", "--eval", PROGRAM];
  assert.equal(execFileSync(process.execPath, options, { encoding: "utf8" }).trim(), "day");
});
