// `runemason check --rules`, on rules with each of the mistakes that it is to find.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { COMMAND } from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";

/** Checks `rules.js`, or the file that a later `--rules` names, for 40 ticks unless told otherwise. */
function check(t, files, ...args) {
  const all = typeof files === "string" ? { "rules.js": files } : files;
  const cwd = testFolder(t, { "package.json": '{ "type": "module" }', ...all });
  const words = [COMMAND, "check", "--rules=rules.js", "--ticks=40", ...args];
  return spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
}

function assertFails({ status, stderr, stdout }, ...messages) {
  for (const message of messages) assert.match(stderr, message);
  assert.deepEqual([status, stdout], [1, ""]);
}

test("sound rules pass, with players who join, fight, build, signal and leave", (t) => {
  const rules = `
    const LIMIT = { ghouls: 3 };
    const note = (name) => (world) => void (world.vars.seen[name] = world.tick);
    export default {
      start(world) { world.vars.seen = {}; world.send({ type: "checkpoint" }); console.log("started"); },
      tick(world) {
        if (world.tick % 20 === 0 && world.actors().length < LIMIT.ghouls + 2) {
          world.spawn({ actor: "ghoul", at: [world.random(5), 3], team: 1, life: 1 });
        }
        world.vars.epoch = new Date(0).getTime();
      },
      allow: note("allow"),
      on: {
        joined: note("joined"), left: note("left"), died: note("died"), hourChanged: note("hour"),
        signal(world, { name, data }) { if (name !== "buy" || data.item !== "a=b") throw new Error("Wrong signal."); },
      },
    };`;
  const { status, stdout, stderr } = check(t, rules, "--ticks=300", '--signal=buy={"item":"a=b"}');
  assert.equal(stderr, "warning: rules.js: these never ran, so they were not checked: on.hourChanged\n");
  assert.deepEqual([status, stdout], [0, "started\nNo faults in rules.js: 300 ticks with 2 players.\n"]);
});

test("state in a module's variable is found at the first tick that shows it, in an imported file too", (t) => {
  const files = {
    "rules.js": `import { next } from "./lib/counter.js";
      export default { tick(world) { const count = next(); if (world.tick === 20) world.vars.wave = { sizes: [7, count] }; } };`,
    "lib/counter.js": "let count = 0; export const next = () => ++count;",
  };
  // Ticks 14 to 20 follow the restore at 13.
  const difference = /Tick 20 is the first that differs: vars\.wave\.sizes\[1\] is 20 in the whole run, and 7 in the/;
  assertFails(check(t, files), difference, /last restore was at tick 13/);
});

test("CommonJS rules, as a compiler writes them, start afresh at each restore too", (t) => {
  const rules = `let goal = 0;
    exports.__esModule = true;
    exports.default = { start() { goal = 5; }, tick(world) { world.vars.goal = goal; } };`;
  assertFails(check(t, { "rules.cjs": rules }, "--rules=rules.cjs"), /vars\.goal is 5 in the whole run, and 0 in the/);
});

test("a difference that is not in vars is named in the world", (t) => {
  const rules = `let kind = "sorceress";
    export default { start() { kind = "ghoul"; }, tick(world) { if (world.tick === 9) world.spawn({ actor: kind, at: [9, 9] }); } };`;
  assertFails(
    check(t, rules, "--players=0"),
    /Tick 9 .*: actors\(\)\[0\]\.actor is "ghoul" in the whole run, and "sorc/,
  );
});

test("Math.random and the clocks are named with their lines, even before they change anything", (t) => {
  const rules = `export default {
    start() { Math.random(); },
    on: { joined() { performance.now(); } },
    tick(world) { if (world.tick === 5) world.vars.year = new Date().getFullYear(); },
  };`;
  assertFails(
    check(t, rules),
    /start used Math\.random at tick 0 \(rules\.js:2:\d+\)\. Use world\.random/,
    /on\.joined used the clock at tick 1 \(rules\.js:3:/,
    /tick used the clock at tick 5 \(rules\.js:4:/,
    /Tick 5 is the first that differs: vars\.year/,
  );
});

test("each handler that throws is reported once with its line, and so is one that throws only after a restore", (t) => {
  const rules = `let names;
    export default {
      start() { names = []; },
      tick(world) { if (world.tick > 2) world.spawn({ actor: "goul" }); },
      on: { joined() { names.push("a"); } },
    };`;
  const result = check(t, rules);
  assertFails(
    result,
    /^error: rules\.js: The rules' tick failed at tick 3: .*"ghoul".*\(rules\.js:4:\d+\)$/m,
    /Only in the restored run: The rules' on\.joined failed at tick 1: .*\(rules\.js:5:/,
  );
  assert.equal(result.stderr.trim().split("\n").length, 2);
});

test("rules that never return are stopped", (t) => {
  const rules = "export default { tick(world) { while (world.tick === 4) world.actors(); } };";
  assertFails(check(t, rules), /After tick 3: The rules ran for 2 seconds on end, and were stopped in tick/);
});

test("each game of the packs is checked", { skip: !process.env.RUNEMASON_FULL }, (t) => {
  const games = { calm: { heroes: ["warden"], order: 1 }, cursed: { heroes: ["warden"], order: 2 } };
  const files = {
    "pack.json": JSON.stringify({ version: 1, games }),
    "rules.js": `export default { start(world) { if (world.game().id === "cursed") throw new Error("No."); } };`,
  };
  const { status, stdout, stderr } = check(t, files, "--content=pack.json");
  assert.match(stderr, /^error: rules\.js in cursed: The rules' start failed at tick 0: No\./);
  assert.deepEqual([status, stdout], [1, "No faults in rules.js in calm: 40 ticks with 2 players.\n"]);
});

test("a file that is not rules, and a wrong option, are explained", { skip: !process.env.RUNEMASON_FULL }, (t) => {
  assertFails(check(t, "export const tick = () => {};"), /should export an object by default/);
  assertFails(check(t, "export default { tik() {} };"), /"tik".*"tick"/);
  assertFails(check(t, "export default {\n\n  tick( };"), /cannot be loaded\. SyntaxError.*rules\.js:3\)/);
  const typed = check(t, { "rules.ts": "const version: number = 1; export default { version };" }, "--rules=rules.ts");
  if (process.features.typescript) assert.equal(typed.status, 0, typed.stderr);
  else assertFails(typed, /TypeScript needs Node 22\.18/);
  for (const [option, message] of [
    ["--players=17", /from 0 to 16/],
    ["--signal=buy={", /NAME=JSON/],
    ["--mode=sandbx", /"sandbox"/],
  ]) {
    const { status, stderr } = check(t, "export default {};", option);
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});
