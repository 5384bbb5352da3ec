// The tutorial and the first skill of Content packs, run as they are written.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NPM } from "../../scripts/lib/node-modules.js";
import { runAsUser } from "./tooling/consumer.js";
import { testFolder, writeFiles } from "./tooling/folders.js";
import { codeBlocks, createProject, followTutorial, linkPackage } from "./tooling/projects.js";

test("a first skill takes 20 lines of JSON, and prints what the docs say", (t) => {
  const [json, js, text] = ["json", "js", "text"].map(
    (language) => codeBlocks("content.md", language, "## A first skill")[0],
  );
  const project = testFolder(t, { "ember-ring.json": json, "try.mjs": js });
  linkPackage(project);

  assert.ok(json.trim().split("\n").length <= 20);
  assert.equal(runAsUser([process.execPath, "try.mjs"], project), text);
});

test("the tutorial's game passes its test and its check, and its king's death wins it", (t) => {
  const project = createProject(testFolder(t));
  followTutorial(project);
  assert.match(readFileSync(join(project, "rules.test.js"), "utf8"), /four gems/);
  assert.match(runAsUser([...NPM, "test"], project), /pass 1\b/);

  writeFiles(project, {
    "win.js": `import { createWorld } from "runemason";
      import rules from "./rules.js";
      const world = await createWorld({ content: "pack.json", rules });
      const actor = world.join({ actor: "hero" });
      for (const [stat, flat] of [["damage", 500], ["maxLife", 9000], ["cooldown", -14]]) {
        world.send({ type: "setStat", actor, stat, flat });
      }
      world.step(25 * 119);
      const before = world.vars.outcome;
      world.step(25 * 30);
      console.log(before, world.vars.outcome);`,
  });
  assert.equal(runAsUser([process.execPath, "win.js"], project), "null won\n");
});
