// pkg/build.json: what each part of pkg/ was made from and what came out, as hashes. Checking it needs only Node.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { readJson } from "./shell.js";

export const PARTS = /** @type {const} */ (["game", "cli", "sheets", "content", "lib", "page", "types"]);

const STAMP_FILE = "pkg/build.json";
const STAMP_VERSION = 1;

/**
 * @typedef {(typeof PARTS)[number]} Part
 * @typedef {Record<string, string>} Hashes By path from the checkout's root.
 * @typedef {{ dev: boolean, inputs: Hashes, outputs: Hashes }} Entry
 */

/**
 * A stamp that is missing, of another version or broken by a merge vouches for nothing.
 * @param {string} root
 * @returns {Partial<Record<Part, Entry>>}
 */
export function readStamp(root) {
  try {
    const { version, parts } = readJson(join(root, STAMP_FILE));
    return version === STAMP_VERSION ? parts : {};
  } catch {
    return {};
  }
}

/**
 * @param {string} root
 * @param {Part} part
 * @param {{ dev: boolean, inputs: string[], outputs: string[], startedAt: number }} build
 */
export function recordBuild(root, part, { dev, inputs, outputs, startedAt }) {
  const entry = { dev, inputs: hashFiles(root, inputs), outputs: hashFiles(root, outputs) };
  for (const path of Object.keys(entry.inputs)) {
    const { mtimeMs } = statSync(join(root, path));
    // The compiler may have read the file before that change.
    if (mtimeMs > startedAt && mtimeMs < Date.now() + 1) entry.inputs[path] = "changed during the build";
  }
  const entries = { ...readStamp(root), [part]: entry };
  const parts = Object.fromEntries(PARTS.map((name) => [name, entries[name]]));
  writeFileSync(join(root, STAMP_FILE), `${JSON.stringify({ version: STAMP_VERSION, parts }, null, 2)}\n`);
}

/**
 * Why a part of pkg/ is not what the sources would give. Empty if it is.
 * @param {string} root
 * @param {Part} part
 */
export function findChanges(root, part) {
  const entry = readStamp(root)[part];
  if (!entry) return [`${STAMP_FILE} has no record of it`];
  return Object.entries({ ...entry.inputs, ...entry.outputs }).flatMap(([path, hash]) => {
    if (!existsSync(join(root, path))) return [`${path} is missing`];
    return hashFile(join(root, path)) === hash ? [] : [`${path} has changed`];
  });
}

/**
 * Why pkg/ is not fit to commit. Empty if it is.
 * @param {string} root
 */
export function checkPkg(root) {
  const stamp = readStamp(root);
  return PARTS.flatMap((part) => {
    const faults = [...(stamp[part]?.dev ? ["it was built with --dev"] : []), ...findChanges(root, part)];
    return faults.map((fault) => `${part}: ${fault}`);
  });
}

/**
 * @param {string} root
 * @param {string[]} files
 * @returns {Hashes}
 */
function hashFiles(root, files) {
  const paths = files.map((file) => relative(root, resolve(root, file)).replaceAll(sep, "/")).sort();
  return Object.fromEntries(paths.map((path) => [path, hashFile(join(root, path))]));
}

/**
 * Line ends do not count in text, since git may change them. As in git, a file with a zero byte is not text.
 * @param {string} path
 */
function hashFile(path) {
  const bytes = readFileSync(path);
  const content = bytes.includes(0) ? bytes : bytes.toString("latin1").replaceAll("\r\n", "\n");
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
