// Decodes a game's pictures, each once, and numbers them for the core.

/** @import { Encoded, Sampling } from "./looks.js" */

/** Larger pictures are shrunk to this. One takes 85 MB of the GPU's memory. */
const MAX_SIDE = 4096;
/** Every WebGL2 device takes this. */
const SAFE_SIDE = 2048;
const DECODING = /** @type {const} */ ({ colorSpaceConversion: "none", premultiplyAlpha: "none" });

/** Numbers are never used again, so a renderer that outlives a world keeps no stale picture. */
let lastId = 0;
/** @type {number | undefined} */
let deviceSide;

/** Pictures are decoded before their game has a context, so this asks one of its own. */
function longestSide() {
  if (!deviceSide) {
    const context = document.createElement("canvas").getContext("webgl2");
    deviceSide = context?.getParameter(context.MAX_TEXTURE_SIZE);
    context?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return Math.min(deviceSide || SAFE_SIDE, MAX_SIDE);
}

export class Images {
  /** @type {Map<string, { bytes: Uint8Array, id: Promise<number> }[]>} By length and sampling. */
  #known = new Map();
  #add;

  /** @param {(id: number, bitmap: ImageBitmap, sampling: Sampling) => void} add */
  constructor(add) {
    this.#add = add;
  }

  /**
   * The files of a kit each carry the same picture, and share a draw call once that is seen.
   * @param {Encoded} picture
   * @param {Sampling} sampling
   */
  ofFile({ bytes, size, fault }, sampling) {
    const key = JSON.stringify([bytes.length, sampling]);
    const alike = this.#known.get(key) ?? [];
    const same = alike.find((it) => it.bytes === bytes || it.bytes.every((byte, at) => byte === bytes[at]));
    if (same) return same.id;
    const longest = Math.max(...size) > SAFE_SIDE ? longestSide() : SAFE_SIDE;
    const [resizeWidth, resizeHeight] = size.map((side) => Math.min(side, longest));
    const shrinking = Math.max(...size) > longest && {
      resizeWidth,
      resizeHeight,
      resizeQuality: /** @type {const} */ ("high"),
    };
    const id = createImageBitmap(new Blob([/** @type {BlobPart} */ (bytes)]), { ...DECODING, ...shrinking }).then(
      (bitmap) => this.#numbered(bitmap, sampling),
      () => Promise.reject(fault("is damaged, and cannot be decoded")),
    );
    this.#known.set(key, [...alike, { bytes, id }]);
    return id;
  }

  /**
   * @param {OffscreenCanvas} canvas
   * @param {Sampling} sampling
   */
  async ofCanvas(canvas, sampling) {
    return this.#numbered(await createImageBitmap(canvas, DECODING), sampling);
  }

  /**
   * @param {ImageBitmap} bitmap
   * @param {Sampling} sampling
   */
  #numbered(bitmap, sampling) {
    this.#add(++lastId, bitmap, sampling);
    return lastId;
  }
}
