// Paths of files, with `/` between folders. One may begin with `..`.

/** @typedef {Record<string, Blob>} Files By path. */

/** @param {string} path */
export function nameOf(path) {
  return path.replace(/^.*[\\/]/s, "");
}

/** @param {string} path Gives its name without its extensions: `wall` for `kit/wall.gltf.glb`. */
export function stemOf(path) {
  return nameOf(path).replace(/(?<=.)(\.(gltf|pack))?\.[^.]*$/i, "");
}

/** @param {string} path */
export function folderOf(path) {
  return joined(path, "..");
}

/** @param {string[]} parts */
export function joined(...parts) {
  /** @type {string[]} */
  const steps = [];
  for (const step of parts.flatMap((part) => part.split(/[\\/]/))) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step !== "" && step !== ".") steps.push(step);
  }
  return steps.join("/");
}

/**
 * The same files, once what was in one folder is in another.
 * @param {Files} files
 * @param {string} from
 * @param {string} to
 * @returns {Files}
 */
export function moved(files, from, to) {
  const home = from === "" ? [] : from.split("/");
  const move = (/** @type {string} */ path) => {
    const steps = path.split("/");
    const shared = [...home, undefined].findIndex((step, at) => step !== steps[at] || at === steps.length - 1);
    return joined(to, ...home.slice(shared).map(() => ".."), ...steps.slice(shared));
  };
  return Object.fromEntries(Object.entries(files).map(([path, file]) => [move(path), file]));
}

/**
 * A folder so deep that none of these paths, taken from it, leads out of its top.
 * @param {Files} files
 * @param {string} step The name of each level.
 */
export function roomFor(files, step) {
  const climbs = Object.keys(files).map((path) => path.split("/").filter((one) => one === "..").length);
  return joined(...Array(Math.max(0, ...climbs)).fill(step));
}

/**
 * Whether two paths may be one file's, dropped with more or fewer of its folders.
 * @param {string} one
 * @param {string} other
 */
export function isSameFile(one, other) {
  const [first, second] = [one, other].map((path) => `/${joined(path).normalize().toLowerCase()}`);
  return first.endsWith(second) || second.endsWith(first);
}

/**
 * A `File` stops being readable once it changes on the disk.
 * @param {Blob} file
 */
export async function copyOf(file) {
  return file instanceof File ? new Blob([await file.arrayBuffer()]) : file;
}
