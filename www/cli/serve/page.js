// From the options to the page that is served, with rooms or without.
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../errors.js";
import { say } from "../terminal.js";
import { existingPath, findOverlays, findPack } from "./inputs.js";
import { GAME_PATHS, listedSite, makerSite, PACKAGE_ROOT, realPathOf } from "./sites.js";

/** @import { Values } from "./options.js" */

const SERVERS_OWN = /^(runemason\.sqlite|reports$|\.)/;

/**
 * @param {string | undefined} folder A maker's, or none for the checkout's own game.
 * @param {Values} values
 * @returns {import("./file-server.js").Page}
 */
export function readPage(folder, values) {
  return {
    site: folder === undefined ? gameSite(values) : folderSite(folder, values),
    ...readInputs(values),
  };
}

/**
 * The packs and the overlays, and what no pack may name.
 * @param {Values} values
 */
export function readInputs(values) {
  return {
    packs: (values.content ?? []).map((typed) => findPack(typed).path),
    overlays: values.overlays === undefined ? undefined : findOverlays(values.overlays),
    hidden: hiddenBy(values),
  };
}

/** @param {Values} values */
function hiddenBy({ data, authenticate }) {
  return authenticate === undefined ? [data] : [data, authenticate];
}

/** @param {Values} values */
export function gameSite({ data }) {
  const [site, folder] = [listedSite(PACKAGE_ROOT, GAME_PATHS), realPathOf(data)];
  if (folder !== site.root && site.shows(folder, false)) {
    throw new UserError(`--data: ${folder} is among the game's files, which anyone can download.`);
  }
  return site;
}

/**
 * @param {string} folder
 * @param {Values} values
 */
function folderSite(folder, values) {
  const { data } = values;
  if (!statSync(existingPath("FOLDER", folder)).isDirectory()) {
    throw new UserError(`${folder} is not a folder. Give the folder that holds the page, and packs with --content.`);
  }
  if (realPathOf(data) === realPathOf(folder)) {
    throw new UserError(`--data: ${realPathOf(data)} is the folder that is served. Give another, such as one in it.`);
  }
  return makerSite(folder, hiddenBy(values));
}

/**
 * Tells a maker of what would otherwise show only as "Not found".
 * @param {string} folder
 * @param {Values} values
 */
export function warnOfUnserved(folder, values) {
  const [site, data] = [makerSite(folder, []), realPathOf(values.data)];
  if (!existsSync(join(site.root, "index.html"))) say(`warning: ${site.root} holds no index.html.`);
  const isInSite = site.shows(data, false) && statSync(data, { throwIfNoEntry: false })?.isDirectory();
  if (isInSite && readdirSync(data).some((name) => !SERVERS_OWN.test(name))) {
    say(`warning: nothing in ${data} is served, since it is for the database. Choose another folder with --data.`);
  }
}
