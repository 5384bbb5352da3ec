// Tells the usual ways in which a file is not what its name says.

const IMPOSTORS = /** @type {const} */ ([
  [/^version https:\/\/git-lfs/, "is a pointer of Git LFS: run `git lfs pull`"],
  // Development servers answer a wrong path with their index page.
  [/^\s*<(!doctype\s+)?html/i, "is a web page: check its path, and that the server has it"],
]);

/**
 * The cause, if a file holds something that is often got in place of the real one.
 * @param {Uint8Array} bytes
 */
export function impostorOf(bytes) {
  const start = new TextDecoder().decode(bytes.subarray(0, 64));
  return IMPOSTORS.find(([pattern]) => pattern.test(start))?.[1];
}

/**
 * Whether a PNG, a JPEG or a WebP lacks its end. A browser may draw the part that is there, and a check decodes nothing.
 * @param {Uint8Array} bytes
 */
export function isCutShort(bytes) {
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, 12));
  if (start.startsWith("PNG", 1)) return !new TextDecoder().decode(bytes.subarray(-1024)).includes("IEND");
  if (start.startsWith("WEBP", 8))
    return 8 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(4, true) > bytes.length;
  if (bytes[0] !== 0xff || bytes[1] !== 0xd8) return false;
  // A thumbnail in the headers has an end marker of its own, and cameras add data after the real one.
  let at = 2;
  while (bytes[at] === 0xff && bytes[at + 1] !== 0xda)
    at += bytes[at + 1] === 0xff ? 1 : 2 + 256 * bytes[at + 2] + bytes[at + 3];
  for (; at < bytes.length; at++) if (bytes[at] === 0xff && bytes[at + 1] === 0xd9) return false;
  return true;
}
