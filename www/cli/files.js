// The disk, as the Rust core reads it.
import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { sep } from "node:path";
import { getSystemErrorMap } from "node:util";

/**
 * The core's paths use `/` on every system.
 * @param {string} path
 */
export function portable(path) {
  return path.replaceAll(sep, "/");
}

/**
 * The system's words for a failure, without the call and path that Node adds.
 * @param {unknown} error
 */
export function causeOf(error) {
  const { errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/**
 * @template T
 * @param {() => T} read
 */
function reading(read) {
  try {
    return read();
  } catch (error) {
    const isAbsent = /** @type {NodeJS.ErrnoException} */ (error).code === "ENOENT";
    throw new Error(isAbsent ? "does not exist" : `cannot be read: ${causeOf(error)}`);
  }
}

/** @type {import("../../pkg/cli/runemason_cli.js").HostFiles} */
export const diskFiles = {
  stat: (path) =>
    reading(() => {
      const stats = statSync(path);
      // Reading a pipe or a device might never end.
      if (!stats.isFile() && !stats.isDirectory()) throw new Error("it is neither a file nor a folder");
      return { isFolder: stats.isDirectory(), size: stats.size, realPath: portable(realpathSync(path)) };
    }),

  list: (folder) => reading(() => readdirSync(folder)),

  read: (path, offset, length) =>
    reading(() => {
      const bytes = new Uint8Array(length);
      const file = openSync(path, "r");
      try {
        return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
      } finally {
        closeSync(file);
      }
    }),
};
