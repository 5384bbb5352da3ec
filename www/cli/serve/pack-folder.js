// Which files a pack may have a server read and give out: art, inside the pack's own folder.
import { stat } from "node:fs/promises";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { hasPrivateContent, isArtName, isPlainName } from "./public-files.js";
import { isWithin, realPathOf } from "./sites.js";

const ADVICE = "and a server reads only what is in it";

export class PackFolder {
  #root;
  #hidden;

  /**
   * @param {string} pack Its absolute path.
   * @param {string[]} hidden The server's own files and folders.
   */
  constructor(pack, hidden) {
    this.#root = dirname(pack);
    this.#hidden = hidden;
  }

  /**
   * A file's path from the pack, with `/`. Its faults, and those of `find`, follow the file's name.
   * @param {URL} url
   */
  pathOf(url) {
    const path = url.protocol === "file:" && url.host === pathToFileURL(this.#root).host && fileURLToPath(url);
    if (!path || !isWithin(this.#root, path)) throw new Error(`is outside its pack's folder, ${ADVICE}`);
    return relative(this.#root, path).split(sep).join("/");
  }

  /**
   * Where a path is, with its links not followed.
   * @param {string} path
   */
  placeOf(path) {
    return join(this.#root, path);
  }

  /**
   * The real path of a file that may be given out, which need not exist. It throws for any other.
   * @param {string} path
   */
  async find(path) {
    const [root, real] = [realPathOf(this.#root), realPathOf(this.placeOf(path))];
    if (!isWithin(root, real)) throw new Error(`leads out of its pack's folder by a link, ${ADVICE}`);
    const ways = [path.split("/"), relative(root, real).split(sep)];
    if (!ways.every((names) => isArtName(names.at(-1) ?? ""))) {
      throw new Error("is not of a type that a server gives out: a model, a map, a sheet, a picture or a sound");
    }
    const stats = await stat(real).catch(() => undefined);
    // Reading a pipe or a device might never end.
    if (stats && !stats.isFile()) throw new Error("is not a file");
    const isHidden = this.#hidden.map(realPathOf).some((it) => !isWithin(it, root) && isWithin(it, real));
    if (isHidden || !ways.flat().every(isPlainName) || (stats && (await hasPrivateContent(real)))) {
      throw new Error("is hidden or private, so a server does not give it out");
    }
    return real;
  }
}
