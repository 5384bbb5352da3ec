// Files in memory, or dropped on a page, as the baker reads them.

import { expect } from "../arguments.js";

/**
 * @typedef {Record<string, Uint8Array | Blob>} Files By path, with `/` between folders. A `Blob` or `File` is read only
 *   as far as it is needed, which browsers allow only in a worker.
 */

const ROOT = ".";

/**
 * @param {Files} files
 * @returns {import("../../../pkg/cli/runemason_cli.js").HostFiles}
 */
export function hostFiles(files) {
  expect(typeof files === "object" && files !== null, "files: should be an object of bytes by path.");
  /** @type {Map<string, Uint8Array | Blob | Set<string>>} A folder is the set of its names. */
  const nodes = new Map([[ROOT, new Set()]]);
  for (const [path, data] of Object.entries(files)) {
    const isReadable = data instanceof Uint8Array || (data instanceof Blob && "FileReaderSync" in globalThis);
    expect(isReadable, `files: ${path} should be a Uint8Array or, in a worker, a Blob.`);
    let place = ROOT;
    for (const step of steps(path)) {
      const folder = nodes.get(place) ?? new Set();
      expect(folder instanceof Set, `files: ${place} is both a file and a folder.`);
      nodes.set(place, folder.add(step));
      place += `/${step}`;
    }
    expect(!nodes.has(place), `files: ${path} is given twice, or is a folder too.`);
    nodes.set(place, data);
  }

  const placeOf = (/** @type {string} */ path) => [ROOT, ...steps(path)].join("/");
  const find = (/** @type {string} */ path) => {
    const node = nodes.get(placeOf(path));
    if (!node) throw new Error("does not exist");
    return node;
  };
  return {
    stat(path) {
      const node = find(path);
      const size = node instanceof Set ? 0 : node instanceof Blob ? node.size : node.length;
      return { isFolder: node instanceof Set, size, realPath: `/files${placeOf(path).slice(ROOT.length)}` };
    },
    list(path) {
      const node = find(path);
      if (node instanceof Set) return [...node];
      throw new Error("is not a folder");
    },
    read(path, offset, length) {
      const node = find(path);
      if (node instanceof Set) throw new Error("is a folder");
      return node instanceof Blob
        ? readNow(node.slice(offset, offset + length))
        : node.subarray(offset, offset + length);
    },
  };
}

/** @param {string} path */
function steps(path) {
  return path.split("/").filter((step) => step !== "" && step !== ".");
}

/** @param {Blob} blob */
function readNow(blob) {
  try {
    return new Uint8Array(new (Reflect.get(globalThis, "FileReaderSync"))().readAsArrayBuffer(blob));
  } catch (cause) {
    throw new Error(`cannot be read: ${/** @type {Error} */ (cause).message}`);
  }
}
