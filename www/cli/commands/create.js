// `runemason create`.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError, UserError } from "../errors.js";
import { causeOf, portable } from "../files.js";
import { plain } from "../terminal.js";

const PACKAGE = resolve(fileURLToPath(new URL("../../..", import.meta.url)));
const TEMPLATE = join(PACKAGE, "www/cli/template");
/** It stands for the game's name in the template's page and README. */
const TITLE = "GAME_TITLE";

/** @type {import("../command.js").Command} */
export const create = {
  summary: "Write a small working game to start from.",
  help: `Usage: runemason create FOLDER

Writes a page, a pack, rules, a test, a README and a package.json into FOLDER,
which must be new or empty. There, run "npm install" and then "npm start".`,
  options: {},

  async run(words) {
    if (words.length !== 1 || words[0] === "") throw new UsageError("give one FOLDER, such as my-game");
    const folder = resolve(words[0]);
    try {
      if (existsSync(folder) && readdirSync(folder).length > 0) throw new UserError("it is not empty");
      mkdirSync(folder, { recursive: true });
      for (const [name, text] of filesFor(folder)) writeFileSync(join(folder, name), text, { flag: "wx" });
    } catch (error) {
      throw new UserError(`${folder}: no game can be made there: ${causeOf(error)}`);
    }
    console.log(`Your game is in ${plain(folder)}. In that folder, run:\n\n  npm install\n  npm start`);
    return true;
  },
};

/** @param {string} folder */
function filesFor(folder) {
  // HTML and Markdown both read a numeric reference as text.
  const title = plain(basename(folder)).replace(/[^\p{L}\p{M}\p{N} -]/gu, (sign) => `&#${sign.codePointAt(0)};`);
  const read = (/** @type {string} */ name) => readFileSync(join(TEMPLATE, name), "utf8").replaceAll(TITLE, title);
  const manifest = {
    name: (
      basename(folder)
        .toLowerCase()
        .match(/[a-z\d]+/g) ?? ["game"]
    )
      .join("-")
      .slice(0, 100),
    private: true,
    type: "module",
    scripts: {
      start: "runemason serve --no-rooms --watch --content pack.json",
      test: "node --test && runemason check --content pack.json --rules rules.js",
    },
    dependencies: { runemason: sourceFor(realpathSync(folder)) },
  };
  return new Map([
    ...readdirSync(TEMPLATE).map((name) => /** @type {const} */ ([name, read(name)])),
    ["package.json", `${JSON.stringify(manifest, null, 2)}\n`],
    // npm would leave this out of the template.
    [".gitignore", "node_modules/\ndata/\n"],
  ]);
}

/**
 * What `npm install` needs in order to get the Runemason that is running: the tarball, git URL or version by which a project
 * or npx installed it, or else its own folder.
 * @param {string} folder
 */
function sourceFor(folder) {
  const local = (/** @type {string} */ path) => `file:${portable(relative(folder, path))}`;
  const installer = dirname(dirname(PACKAGE));
  const manifest = join(installer, "package.json");
  if (basename(dirname(PACKAGE)) !== "node_modules" || !existsSync(manifest)) return local(PACKAGE);
  const { dependencies, devDependencies } = JSON.parse(readFileSync(manifest, "utf8").trim());
  const source = dependencies?.runemason ?? devDependencies?.runemason;
  if (typeof source !== "string") return local(PACKAGE);
  if (!source.startsWith("file:")) return source;
  const tarball = resolve(installer, source.slice("file:".length));
  return local(existsSync(tarball) ? tarball : PACKAGE);
}
