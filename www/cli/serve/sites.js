// Which file a path leads to: in a checkout's own game, or in a maker's folder.
import { existsSync, realpathSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { hasPublicContent, isPlainName, isPublicPath } from "./public-files.js";

export const PACKAGE_ROOT = resolve(fileURLToPath(new URL("../../..", import.meta.url)));

/** The top-level names that make up a checkout's game. */
export const GAME_PATHS = ["index.html", "service-worker.js", "www", "pkg", "docs", "examples"];

/** What a page loads of this package. */
const ENGINE = listedSite(PACKAGE_ROOT, ["www", "pkg"]);

/**
 * @typedef {object} Site
 * @property {string} root
 * @property {(path: string, isFile: boolean) => boolean} shows Whether a real path is, or may hold, one of its files.
 * @property {(names: string[]) => Promise<string | undefined>} find The real path of a file or a folder that may be
 *   read, from the plain names of a URL's path. It may throw, as the disk does.
 * @property {boolean} takesOverlaysQuery Whether its page is told of baked overlays by `?overlays=`.
 */

/**
 * A folder of which only some top-level names may be read.
 * @param {string} folder
 * @param {string[]} paths
 * @returns {Site}
 */
export function listedSite(folder, paths) {
  const root = realPathOf(folder);
  return {
    root,
    shows: (path) => path === root || paths.some((name) => isWithin(join(root, name), path)),
    find: async ([first, ...rest]) => (paths.includes(first) ? findWithin(join(root, first), rest) : undefined),
    takesOverlaysQuery: true,
  };
}

/**
 * A maker's folder, less what is private. This package is at `node_modules/runemason/` wherever it is installed, so
 * the page runs the same engine as the rooms, and the same import map serves on a static host.
 * @param {string} folder
 * @param {string[]} hidden Files and folders, which need not exist yet.
 * @returns {Site}
 */
export function makerSite(folder, hidden) {
  const root = realPathOf(folder);
  const inside = hidden.map(realPathOf).filter((path) => isWithin(root, path));
  // The package's own examples name it as `../../www`, which from the top of a site is `/www`.
  const isExample = isWithin(realPathOf(join(PACKAGE_ROOT, "examples")), root);
  /** @type {Site["shows"]} */
  const shows = (path, isFile) =>
    path === root ||
    (isWithin(root, path) &&
      !inside.some((it) => isWithin(it, path)) &&
      isPublicPath(relative(root, path).split(sep), isFile));
  return {
    root,
    shows,
    async find(names) {
      if (names[0] === "node_modules" && names[1] === "runemason") return ENGINE.find(names.slice(2));
      if (isExample && ["www", "pkg"].includes(names[0])) return ENGINE.find(names);
      // By the real path, since a link may lead to something private in the folder.
      const path = await realpath(join(root, ...names));
      const isFile = (await stat(path)).isFile();
      return shows(path, isFile) && (!isFile || (await hasPublicContent(path))) ? path : undefined;
    },
    takesOverlaysQuery: false,
  };
}

/**
 * The real path of a file, unless a link leads it out of `folder` or to something hidden.
 * @param {string} folder
 * @param {string[]} names
 */
export async function findWithin(folder, names) {
  const [realFolder, file] = await Promise.all([realpath(folder), realpath(join(folder, ...names))]);
  return file === realFolder || relative(realFolder, file).split(sep).every(isPlainName) ? file : undefined;
}

/**
 * @param {string} folder
 * @param {string} path It may be the folder itself.
 */
export function isWithin(folder, path) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/**
 * With its links followed, as far as it exists.
 * @param {string} typed
 * @returns {string}
 */
export function realPathOf(typed) {
  const path = resolve(typed);
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}
