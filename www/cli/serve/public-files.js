// Which files of a maker's folder anyone may download.
import { open } from "node:fs/promises";
import { extname } from "node:path";

/** What a page loads. Listing these, and not the private ones, keeps out databases, keys, logs and archives by any name. */
const WEB_TYPES = new Set(
  `html htm css js mjs map wasm json webmanifest xml txt md csv tsv pdf vtt glsl vert frag wgsl
   png jpg jpeg gif webp avif svg ico bmp ktx2 glb gltf bin vox save replay
   mp3 ogg oga opus wav flac m4a aac mp4 webm woff woff2 ttf otf`.split(/\s+/),
);

const PRIVATE_FILES = [
  /^(package|package-lock|npm-shrinkwrap|credentials|secrets)\.json$/i,
  // The server's reports, which a run with another --data may have left.
  /^(panic|desync)-\d{4}-.+\.(json|replay)$/i,
];

/** A backup, an exported room or a key, under a name that does not say so. */
const PRIVATE_CONTENT = /^SQLite format 3\0|^\{\s*"format": "runemason-room"|-----BEGIN [A-Z ]*PRIVATE KEY/;
const SNIFFED_BYTES = 4096;

/**
 * Whether a step of a path is an ordinary name on every system: not hidden, not "..", and no path of its own.
 * @param {string} name
 */
export function isPlainName(name) {
  return name !== "" && !name.startsWith(".") && !/[\\:\0]/.test(name);
}

/**
 * @param {string[]} names The steps from the maker's folder.
 * @param {boolean} isFile
 */
export function isPublicPath(names, isFile) {
  if (!names.every((name) => isPlainName(name) && name.toLowerCase() !== "node_modules")) return false;
  const last = names.at(-1) ?? "";
  return !isFile || (WEB_TYPES.has(extname(last).slice(1).toLowerCase()) && !PRIVATE_FILES.some((it) => it.test(last)));
}

/** @param {string} path */
export async function hasPrivateContent(path) {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(SNIFFED_BYTES), 0, SNIFFED_BYTES, 0);
    return PRIVATE_CONTENT.test(buffer.toString("latin1", 0, bytesRead));
  } finally {
    await file.close();
  }
}
