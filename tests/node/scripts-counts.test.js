// Reading the runners' results: Node and Playwright really run here, and cargo's lines are as it prints them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { countCargo, countNode, countPlaywright, formatCounts, judge } from "../../scripts/lib/counts.js";
import { packageProgram } from "../../scripts/lib/node-modules.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { testFolder } from "./tooling/folders.js";

/** With an environment of its own, since a runner that sees this one's variables reports to it. */
function outputOf([program, ...args], cwd, env = {}) {
  return spawnSync(program, args, { cwd, env: { FORCE_COLOR: "1", ...env }, encoding: "utf8" }).stdout;
}

test("cargo's test programs are added up", () => {
  const output = [
    "test reads_a_table ... ok",
    "test result: ok. 12 passed; 0 failed; 1 ignored; 0 measured; 0 filtered out; finished in 0.01s",
    "    left: test result: ok. 99 passed; 0 failed; 0 ignored",
    "test result: \x1b[31mFAILED\x1b(B\x1b[m. 3 passed; 2 failed; 0 ignored; 0 measured; 0 filtered out; finished in 1.20s",
    "Loading Wasm module...   \rtest result: ok. 4 passed; 0 failed; 2 ignored; 0 filtered out; finished in 0.30s\r",
  ].join("\n");
  assert.deepEqual(countCargo(output), { passed: 19, failed: 2, skipped: 3 });
});

test("Node's results are read, and a file without tests counts for nothing", (t) => {
  const folder = testFolder(t, {
    "package.json": '{ "type": "module" }',
    "empty.test.js": "",
    "some.test.js": `
      import { test } from "node:test";
      for (const name of ["a", "b", "c"]) test(name, () => {});
      test("fails", () => { throw new Error("no"); });
      test.skip("skipped", () => {});
      test.todo("planned");`,
  });
  const command = [process.execPath, "--test", "--test-reporter=spec"];
  assert.deepEqual(countNode(outputOf(command, folder)), { passed: 3, failed: 1, skipped: 2 });
  assert.deepEqual(countNode(outputOf([...command, "empty.test.js"], folder)), { passed: 0, failed: 0, skipped: 0 });
});

test("Playwright's results are read, and a test tagged @full counts only when it is run", (t) => {
  const folder = testFolder(t, {
    "playwright.config.js": `
      import settings from ${JSON.stringify(pathToFileURL(join(ROOT, "playwright.config.js")))};
      export default { grepInvert: settings.grepInvert };`,
    "package.json": '{ "type": "module" }',
    "some.spec.js": `
      import { test } from "@playwright/test";
      for (const name of ["a", "b", "c"]) test(name, () => {});
      test.skip("skipped", () => {});
      test("slow", { tag: "@full" }, () => {});
      test.describe.serial("in order", () => {
        test("fails", () => { throw new Error("no"); });
        test("never reached", () => {});
      });`,
  });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  const command = [...packageProgram("@playwright/test", "playwright"), "test", "--reporter=list"];
  // The settings want a browser, though no test here starts one.
  const counts = (env) => countPlaywright(outputOf(command, folder, { RUNEMASON_CHROMIUM: process.execPath, ...env }));
  assert.deepEqual(counts({}), { passed: 3, failed: 1, skipped: 2 });
  assert.deepEqual(counts({ RUNEMASON_FULL: "1" }), { passed: 4, failed: 1, skipped: 2 });
});

test("a suite fails if it ran no test, or ended badly outside any test", () => {
  const verdict = (passed, failed, skipped, exitedWell) =>
    formatCounts(judge({ passed, failed, skipped }, exitedWell).counts);
  assert.equal(verdict(5, 0, 1, true), "5 passed, 0 failed, 1 skipped");
  assert.equal(verdict(5, 2, 0, false), "5 passed, 2 failed, 0 skipped");
  assert.equal(verdict(5, 0, 0, false), "5 passed, 1 failed, 0 skipped");
  assert.equal(verdict(0, 0, 3, true), "0 passed, 1 failed, 3 skipped");
  assert.equal(judge(countCargo("no tests to run!"), true).remark, "it ran no test");
});
