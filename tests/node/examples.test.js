// The examples that need no browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";
import { runemason } from "../support/game-folder.js";

const EXAMPLES = join(ROOT, "examples");

test("the headless example fights each duel to its end, the same way twice", () => {
  const run = () => execFileSync(process.execPath, [join(EXAMPLES, "headless/duel.js")], { encoding: "utf8" });
  const printed = run();
  assert.match(printed, /^([\w ]+: the (sorceress|brute) wins after [\d.]+ s \(state \w{16}\)\n){3}$/);
  assert.equal(run(), printed);
});

test("`runemason check` passes the examples' packs", () => {
  const packs = readdirSync(EXAMPLES, { recursive: true }).filter((name) => name.endsWith(".pack.json"));
  const { stdout, stderr } = runemason("check", ...packs.map((name) => join(EXAMPLES, name)));
  assert.equal(stdout, "No faults in 5 packs.\n", stderr);
});

test("the embedded game takes 15 lines", () => {
  assert.ok(readFileSync(join(EXAMPLES, "embed/index.html"), "utf8").trim().split("\n").length <= 15);
});
