// `runemason create`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NPM } from "../../scripts/lib/node-modules.js";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { runemason } from "../support/game-folder.js";
import { runAsUser } from "./tooling/consumer.js";
import { testFolder, writeFiles } from "./tooling/folders.js";
import { createProject } from "./tooling/projects.js";

test("the new game installs, and passes its own tests", { skip: !process.env.RUNEMASON_FULL }, (t) => {
  assert.match(runAsUser([...NPM, "test"], createProject(testFolder(t))), /pass 2\b/);
});

test("an empty folder will do, and one that holds anything is left as it is", (t) => {
  assert.equal(runemason("create", testFolder(t)).status, 0);

  const folder = testFolder(t, { ".notes": "mine" });
  for (const [path, cause] of [
    [folder, /is not empty/],
    [join(folder, ".notes"), /not a directory/],
  ]) {
    const { status, stderr } = runemason("create", path);
    assert.equal(status, 1);
    assert.match(stderr, cause);
  }
  assert.deepEqual(readdirSync(folder), [".notes"]);
  assert.equal(readFileSync(join(folder, ".notes"), "utf8"), "mine");
});

test("it takes exactly one folder", (t) => {
  const folder = testFolder(t);
  for (const words of [[], [""], [join(folder, "a"), join(folder, "b")]])
    assert.equal(runemason("create", ...words).status, 2);
  assert.deepEqual(readdirSync(folder), []);
});

test("the folder's name stays text", { skip: process.platform === "win32" }, (t) => {
  const folder = join(testFolder(t), 'Zoë <b>"$&" [x](y)\n`z`');
  const { stdout } = runemason("create", folder);
  const title = "Zoë &#60;b&#62;&#34;&#36;&#38;&#34; &#91;x&#93;&#40;y&#41;&#92;x0a&#96;z&#96;";
  assert.ok(readFileSync(join(folder, "index.html"), "utf8").includes(`<title>${title}</title>`));
  assert.ok(readFileSync(join(folder, "README.md"), "utf8").startsWith(`# ${title}\n`));
  assert.equal(readJson(join(folder, "package.json")).name, "zo-b-x-y-z");
  assert.match(stdout, /\(y\)\\x0a`z`/);
});

test("the new game depends on the Runemason that made it, however that was installed", (t) => {
  const folder = testFolder(t, { "runemason.tgz": "" });
  const installed = join(folder, "tools/node_modules/runemason");
  for (const path of ["package.json", "www/cli", "www/shell"])
    cpSync(join(ROOT, path), join(installed, path), { recursive: true });
  const cases = [
    ["file:../runemason.tgz", "file:../../runemason.tgz"],
    ["git+https://example.com/runemason.git#v1", "git+https://example.com/runemason.git#v1"],
    ["file:../gone.tgz", "file:../../tools/node_modules/runemason"],
    [undefined, "file:../../tools/node_modules/runemason"],
  ];
  for (const [index, [source, wanted]] of cases.entries()) {
    writeFiles(folder, { "tools/package.json": JSON.stringify({ dependencies: { runemason: source } }) });
    execFileSync(process.execPath, [join(installed, "www/cli/runemason.js"), "create", `games/${index}`], {
      cwd: folder,
    });
    assert.equal(readJson(join(folder, `games/${index}/package.json`)).dependencies.runemason, wanted);
  }
});
