// The files that come with each pack: models, maps, sheets and sounds.

/**
 * @typedef {Record<string, Uint8Array | string | null>} Folder One pack's, by their paths from it: a file's bytes, its
 *   URL on the page's own server, or `null` for one that a save does not hold.
 */

/** In base64, and with an atlas, it still makes a file that opens. */
const MAX_CARRIED_BYTES = 64 * 2 ** 20;
/** A definition that names a file has one of these keys, unless it is spelt with escapes. */
const FILE_KEY = /"(file|map)"\s*:|\\u006/;

/**
 * @template From, To
 * @param {Record<string, From>[]} folders
 * @param {(file: From, path: string, pack: number) => To} change
 * @returns {Record<string, To>[]}
 */
export function mapFiles(folders, change) {
  return folders.map((folder, pack) =>
    Object.fromEntries(Object.entries(folder).map(([path, file]) => [path, change(file, path, pack)])),
  );
}

/**
 * The folder of a pack that came with some files. One that names none has none, so that its saves stay small.
 * @param {string} text The pack's.
 * @param {string} place Its path, from wherever theirs are.
 * @param {[path: string, bytes: Uint8Array][]} files
 * @returns {Folder}
 */
export function folderOf(text, place, files) {
  if (!FILE_KEY.test(text)) return {};
  const home = place.split("/").slice(0, -1);
  const entries = files.map(([path, bytes]) => {
    const names = path.split("/");
    const parting = [...home, undefined].findIndex((name, at) => name !== names[at]);
    return /** @type {const} */ (["../".repeat(home.length - parting) + names.slice(parting).join("/"), bytes]);
  });
  return Object.fromEntries(entries);
}

/**
 * What a save holds: the smallest files that fit, since maps are small and are rules, and the others' paths.
 * @param {Folder[]} folders
 */
export function carriedFiles(folders) {
  const all = folders.flatMap((folder) => Object.values(folder)).filter((file) => file instanceof Uint8Array);
  let room = MAX_CARRIED_BYTES;
  const fitting = new Set();
  for (const file of all.sort((a, b) => a.length - b.length)) {
    room -= file.length;
    if (room >= 0) fitting.add(file);
    else fitting.delete(file);
  }
  return mapFiles(folders, (file) => (fitting.has(file) ? /** @type {Uint8Array} */ (file) : null));
}

/**
 * Fetches the server's files, as far as a save could hold them. Gives the same list if there was none to fetch.
 * @param {Folder[]} folders
 * @param {AbortSignal} [signal]
 * @returns {Promise<Folder[]>}
 */
export async function withServedBytes(folders, signal) {
  /** @type {Map<unknown, Uint8Array>} */
  const fetched = new Map();
  let room = MAX_CARRIED_BYTES;
  for (const url of folders.flatMap((folder) => Object.values(folder))) {
    if (typeof url !== "string" || room <= 0) continue;
    const buffer = await fetch(url, { signal, priority: "low" })
      .then((response) => (response.ok ? response.arrayBuffer() : undefined))
      .catch(() => undefined);
    if (buffer) fetched.set(url, new Uint8Array(buffer));
    room -= buffer?.byteLength ?? 0;
  }
  return fetched.size > 0 ? mapFiles(folders, (file) => fetched.get(file) ?? file) : folders;
}

/** @param {Folder[]} folders Gives the paths of the files that they do not hold. */
export function lackedFiles(folders) {
  return [...new Set(folders.flatMap((folder) => Object.keys(folder).filter((path) => folder[path] === null)))];
}

/**
 * By its path, or else by its name, since files that are chosen together have no folders.
 * @param {Folder[]} folders The first that has it wins.
 * @param {string} path
 */
export function findFile(folders, path) {
  const all = folders.flatMap((folder) => Object.entries(folder));
  const found = all.find(([other]) => other === path) ?? all.find(([other]) => nameIn(other) === nameIn(path));
  return found?.[1] ?? null;
}

/** @param {string} path */
export function nameIn(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
