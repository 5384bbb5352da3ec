// Which files of a maker's folder anyone may download.
import { open } from "node:fs/promises";
import { extname } from "node:path";

/** What a page loads. Listing these, and not the private ones, keeps out databases, keys, logs and archives by any name. */
const WEB_TYPES = new Set(
  `html htm css js mjs map wasm json webmanifest xml txt md csv tsv pdf vtt glsl vert frag wgsl
   png jpg jpeg gif webp avif svg ico bmp ktx2 glb gltf bin pl2 vox save replay
   mp3 ogg oga opus wav flac m4a aac mp4 webm woff woff2 ttf otf`.split(/\s+/),
);

/** What a pack's readers take. */
const ART_TYPES = new Set(
  `glb gltf bin glbin glbuf png jpg jpeg gif webp avif bmp json xml tmx tsx tx tmj tsj tj dcc dc6 dat pl2
   mp3 ogg oga opus wav flac m4a aac mp4 webm weba`.split(/\s+/),
);

const TILED_XML = /^(\xef\xbb\xbf)?\s*(<[?!][^>]*>\s*)*<(map|tileset|template)[\s>]/;
const JSON_OBJECT = /^(\xef\xbb\xbf)?\s*\{/;
const PALETTE_BYTES = 768;

/**
 * Types of art that a page has no other use for, and that other files share, as TypeScript does `.tsx`. A file of one is
 * public only if it is that art, by its start and its size.
 * @type {Record<string, (start: string, size: number) => boolean>}
 */
const SHARED_TYPES = {
  tmx: matching(TILED_XML),
  tsx: matching(TILED_XML),
  tx: matching(TILED_XML),
  tmj: matching(JSON_OBJECT),
  tsj: matching(JSON_OBJECT),
  tj: matching(JSON_OBJECT),
  dcc: (start) => start.startsWith("t\x06"),
  dc6: (start) => start.startsWith("\x06\0\0\0"),
  dat: (_, size) => size === PALETTE_BYTES,
};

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
  return (
    !isFile || ((WEB_TYPES.has(typeOf(last)) || Object.hasOwn(SHARED_TYPES, typeOf(last))) && !isPrivateName(last))
  );
}

/** @param {string} name Of a file that a pack names. */
export function isArtName(name) {
  return ART_TYPES.has(typeOf(name)) && !isPrivateName(name);
}

/** @param {string} path */
export async function hasPrivateContent(path) {
  return PRIVATE_CONTENT.test((await sniff(path)).start);
}

/** @param {string} path Of a file whose name is public. */
export async function hasPublicContent(path) {
  const { start, size } = await sniff(path);
  return !PRIVATE_CONTENT.test(start) && (SHARED_TYPES[typeOf(path)]?.(start, size) ?? true);
}

/** @param {RegExp} pattern */
function matching(pattern) {
  // Without its byte-order mark and its zeros, UTF-16 starts the same.
  return (/** @type {string} */ start) => pattern.test(start.replace(/^(\xff\xfe|\xfe\xff)/, "").replaceAll("\0", ""));
}

/** @param {string} name */
function typeOf(name) {
  return extname(name).slice(1).toLowerCase();
}

/** @param {string} name */
function isPrivateName(name) {
  return PRIVATE_FILES.some((it) => it.test(name));
}

/** @param {string} path */
async function sniff(path) {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(SNIFFED_BYTES), 0, SNIFFED_BYTES, 0);
    return { start: buffer.toString("latin1", 0, bytesRead), size: (await file.stat()).size };
  } finally {
    await file.close();
  }
}
