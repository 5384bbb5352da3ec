// What programs are written against: the package's types and the commands' flags. Each is pinned, so that a change shows
// in review. After one that breaks no program, pin them again with RUNEMASON_REWRITE=1.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { runemason } from "../support/game-folder.js";

function assertPinned(name, text) {
  const file = join(ROOT, "tests/fixtures/surface", name);
  if (process.env.RUNEMASON_REWRITE) writeFileSync(file, text);
  assert.equal(text, readFileSync(file, "utf8"));
}

/** The declarations in a file, without comments. Of wasm-bindgen's only the data types are public, not the calls. */
function declarations(file) {
  const text = readFileSync(file, "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
  const statements = text.split(/^(?=[a-z])/m).map((statement) => statement.replace(/^\s*\n/gm, ""));
  const isGlue = /^export (class|function|default|interface InitOutput|type (Sync)?InitInput)\b/;
  // wasm-bindgen's order depends on the build.
  return (file.includes(join("pkg", "types")) ? statements : statements.filter((s) => !isGlue.test(s)).sort()).join("");
}

/** Every declaration file that an entry of the exports map leads to, by its path. */
function publicTypes() {
  const entries = Object.values(readJson(join(ROOT, "package.json")).exports);
  const files = new Set(entries.flatMap(({ types }) => (types ? [join(ROOT, types)] : [])));
  const texts = {};
  for (const file of files) {
    const text = declarations(file);
    texts[relative(ROOT, file).replaceAll("\\", "/")] = text;
    for (const [, path] of text.matchAll(/["'](\.[^"']*)\.js["']/g)) files.add(join(dirname(file), `${path}.d.ts`));
  }
  return texts;
}

test("no public type is `any`, but for a maker's own JSON in `vars`, signals and markers", () => {
  const MAKERS_OWN = /\b(vars|properties)\b.*Record<string, any>|\bRules<any>|\bdata\??: any/gi;
  const withoutStrings = (line) => line.replace(/"[^"]*"/g, "").replace(MAKERS_OWN, "");
  const lines = Object.entries(publicTypes()).flatMap(([path, text]) => text.split("\n").map((line) => [path, line]));
  assert.ok(lines.some(([, line]) => line.includes("function createGame")));
  assert.deepEqual(
    lines.filter(([, line]) => /\bany\b/.test(withoutStrings(line))),
    [],
  );
});

test("the public types are as pinned", () => {
  const { exports, bin } = readJson(join(ROOT, "package.json"));
  const files = Object.entries(publicTypes()).map(([path, text]) => `// ${path}\n${text}`);
  assertPinned("types.txt", `${[...Object.keys(exports), ...Object.keys(bin)].join(" ")}\n${files.sort().join("")}`);
});

test("the commands and their flags are as pinned", async () => {
  const names = [...runemason("--help").stdout.matchAll(/^ {2}([a-z]+) /gm)].map(([, name]) => name);
  const lines = [];
  for (const name of names) {
    const { options } = (await import(`../../www/cli/commands/${name}.js`))[name];
    lines.push(`runemason ${name}`);
    for (const [flag, option] of Object.entries(options)) lines.push(`  --${flag} ${JSON.stringify(option)}`);
  }
  // `npm run serve` takes the flags of `runemason serve`.
  lines.push(
    "npm start",
    ...readFileSync(join(ROOT, "scripts/start.js"), "utf8").match(/^ {2}--[a-z-]+( [A-Z]+\b)?/gm),
  );
  assertPinned("flags.txt", `${lines.join("\n")}\n`);
});
