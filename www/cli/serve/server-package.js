// Finds and loads `runemason-server`, the package that runs rooms, or says what to install.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { setEnvironmentData } from "node:worker_threads";
import { errorCode, UserError } from "../errors.js";
import { PACKAGE_ROOT } from "./sites.js";

/** @import { RequestListener } from "node:http" */
/** @import { Values } from "./options.js" */
/** @import { ServedPacks } from "./served-packs.js" */

export const OLDEST_SERVER_NODE = "22.16";
const NAME = "runemason-server";

/**
 * What `server/main.js` exports.
 * @typedef {object} ServerPackage
 * @property {(values: Values, serveFile: RequestListener, served: ServedPacks) => Promise<RunningServer>} serve
 * @property {(words: string[], values: Values) => Promise<void>} runRoomsCommand
 * @property {(file: string, values: Values) => Promise<void>} backUp
 */

/** @typedef {{ url: string, stop: () => Promise<boolean>, announce: () => void }} RunningServer */

export function needServerNode() {
  if (process.versions.node.localeCompare(OLDEST_SERVER_NODE, "en", { numeric: true }) >= 0) return;
  throw new UserError(
    `The room server needs Node ${OLDEST_SERVER_NODE} or later, and this is Node ${process.versions.node}. ` +
      "Get one from https://nodejs.org. To play alone, add --no-rooms.",
  );
}

/** The path of its package.json, once it is known to be fit to run. */
export function needServerPackage() {
  const version = versionIn(join(PACKAGE_ROOT, "package.json"));
  const advice =
    `Run \`npm install ${NAME}-${version}.tgz\`, with the file that \`npm pack ./server\` ` +
    `makes in a checkout of Runemason ${version}.`;
  const manifest = inCheckout() ?? [PACKAGE_ROOT, process.cwd()].map(installedFor).find(Boolean);
  if (!manifest) {
    throw new UserError(
      `Rooms need the package ${NAME}, and Node ${OLDEST_SERVER_NODE} or later. ${advice} To play alone, add --no-rooms.`,
    );
  }
  if (versionIn(manifest) !== version) {
    throw new UserError(
      `${NAME} is ${versionIn(manifest)}, and runemason is ${version}. They must be equal. ${advice}`,
    );
  }
  needServerNode();
  return manifest;
}

/** @returns {Promise<ServerPackage>} */
export function loadServerPackage() {
  const manifest = pathToFileURL(needServerPackage());
  // `server/engine.js` loads the engine from here, so there is one copy of it however the two were installed.
  setEnvironmentData("runemason", new URL("../../../", import.meta.url).href);
  return import(new URL("main.js", manifest).href);
}

/** A checkout has the server as a folder, whose dependencies `npm run serve` installs. */
function inCheckout() {
  const folder = join(PACKAGE_ROOT, "server");
  return existsSync(join(folder, "node_modules")) ? join(folder, "package.json") : undefined;
}

/** @param {string} folder */
function installedFor(folder) {
  try {
    return createRequire(join(folder, "package.json")).resolve(`${NAME}/package.json`);
  } catch (error) {
    if (errorCode(error) !== "MODULE_NOT_FOUND") throw error;
  }
}

/**
 * @param {string} manifest
 * @returns {string}
 */
function versionIn(manifest) {
  return JSON.parse(readFileSync(manifest, "utf8")).version;
}
