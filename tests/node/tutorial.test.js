// The tutorial, run as it is written.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const page = readFileSync(join(root, "docs/tutorial.md"), "utf8").replaceAll("\r\n", "\n");
const block = (language) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the tutorial adds a skill in 20 lines of JSON, and prints what it says", (t) => {
  const project = mkdtempSync(join(tmpdir(), "runemason-tutorial-"));
  t.after(() => rmSync(project, { recursive: true }));
  mkdirSync(join(project, "node_modules"));
  symlinkSync(root, join(project, "node_modules/runemason"), "junction");
  writeFileSync(join(project, "ember-ring.json"), block("json"));
  writeFileSync(join(project, "try.mjs"), block("js"));

  assert.ok(block("json").trim().split("\n").length <= 20);
  assert.equal(execFileSync(process.execPath, ["try.mjs"], { cwd: project, encoding: "utf8" }), block("text"));
});
