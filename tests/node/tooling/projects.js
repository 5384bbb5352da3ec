// Makers' projects: as `runemason create` writes one, and as the tutorial leaves it.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { NPM } from "../../../scripts/lib/node-modules.js";
import { ROOT } from "../../../scripts/lib/shell.js";
import { runemason } from "../../support/game-folder.js";
import { runAsUser } from "./consumer.js";
import { writeFiles } from "./folders.js";

export function linkPackage(project) {
  mkdirSync(join(project, "node_modules"));
  symlinkSync(ROOT, join(project, "node_modules/runemason"), "junction");
}

/** Makes and installs one in `parent`, and gives its folder. */
export function createProject(parent) {
  const project = join(parent, "my-game");
  const { status, stderr } = runemason("create", project);
  assert.equal(status, 0, stderr);
  runAsUser([...NPM, "install", "--offline", "--no-audit", "--no-fund", `--cache=${join(parent, "cache")}`], project);
  return project;
}

/** The blocks in one language of a page under docs/, from a heading on. */
export function codeBlocks(page, language, heading = "#") {
  const text = readFileSync(join(ROOT, "docs", page), "utf8").replaceAll("\r\n", "\n");
  const [, ...blocks] = text.slice(text.indexOf(heading)).split(`\`\`\`${language}\n`);
  return blocks.map((block) => block.split("```")[0]);
}

/** Each block of JavaScript says in its first line where it goes. */
export function followTutorial(project) {
  const read = (name) => readFileSync(join(project, name), "utf8");
  const sections = JSON.parse(codeBlocks("tutorial.md", "json")[0]);
  writeFiles(project, { "pack.json": JSON.stringify({ ...JSON.parse(read("pack.json")), ...sections }) });
  for (const block of codeBlocks("tutorial.md", "js")) {
    const [, name, place = "whole"] = block.match(/^\/\/ ([\w.]+)(?:, (.+))?/);
    const texts = {
      whole: block,
      "at the top": block + read(name),
      "at the end": read(name) + block,
      "inside `on`": read(name).replace("  on: {\n", (opening) => opening + block),
    };
    writeFiles(project, { [name]: texts[place] });
  }
}
