// pkg/offline.js: the files that make up a release of the game, with their hashes, for the service worker. It needs only Node.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const LIST_FILE = "pkg/offline.js";
const SOURCES = ["index.html", "pkg", "www/assets", "www/play", "www/shell", "www/studio", "www/ui"];
/** What no page loads. All else is listed, so that a new kind of file cannot be forgotten. */
const LEFT_OUT = [
  /\/\./,
  /\.(d\.ts|md|txt)$/,
  /^pkg\/(types\/|build\.json$|offline\.js$)/,
  /^pkg\/lib\/(colyseus-node|static-files|watcher)\.js$/,
  // These are in pkg/page. The studio loads sources, but of the style sheets only the base.
  /^www\/play\/(?!(boot|preload)\.js$|offline\/(registration|worker)\.js$).*\.js$/,
  /^www\/(play|ui)\/(?!style\/base\.css$).*\.css$/,
];

/** @param {string} root */
export function writeOfflineList(root) {
  const entries = Object.entries(hashRelease(root)).map(([path, hash]) => `  ${JSON.stringify(path)}: "${hash}",\n`);
  // With a line between entries, git merges two branches that have changed different files.
  const text = `// Made by \`npm run build:pkg\`.\nself.releaseFiles = {\n${entries.join("\n")}};\n`;
  writeFileSync(join(root, LIST_FILE), text);
}

/**
 * Why the list is not that of the present files. Empty if it is.
 * @param {string} root
 */
export function checkOfflineList(root) {
  const [listed, present] = [readList(root), hashRelease(root)];
  if (!listed) return [`${LIST_FILE} cannot be read`];
  return Object.keys({ ...listed, ...present })
    .filter((path) => listed[path] !== present[path])
    .map((path) => `${path} ${!listed[path] ? "is new" : present[path] ? "has changed" : "is missing"}`);
}

/**
 * @param {string} root
 * @returns {Record<string, string> | undefined}
 */
function readList(root) {
  try {
    const text = readFileSync(join(root, LIST_FILE), "utf8");
    return JSON.parse(text.slice(text.indexOf("{")).replace(/,\s*\};\s*$/, "}"));
  } catch {
    return undefined;
  }
}

/** @param {string} root */
function hashRelease(root) {
  const paths = SOURCES.flatMap((path) => filesAt(root, path)).sort();
  return Object.fromEntries(paths.map((path) => [path, hashOf(readFileSync(join(root, path)))]));
}

/**
 * @param {string} root
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(root, path) {
  const place = join(root, path);
  if (LEFT_OUT.some((pattern) => pattern.test(path)) || !existsSync(place)) return [];
  return statSync(place).isDirectory()
    ? readdirSync(place).flatMap((name) => filesAt(root, `${path}/${name}`))
    : [path];
}

/**
 * As the worker has it. Line ends do not count in text, since git or an upload may change them.
 * @param {Buffer} bytes
 */
function hashOf(bytes) {
  const content = bytes.includes(0) ? bytes : Buffer.from(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1");
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}
