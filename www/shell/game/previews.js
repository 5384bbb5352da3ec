// Small copies of the built-in atlas pages, which a game draws from until the full ones have come.

/** How many of a page's pixels, each way, make one of its preview's. */
export const PREVIEW_SCALE = 4;

/**
 * Literal URLs are what bundlers look for.
 * @returns {Record<string, URL>} By the page's file.
 */
export const previewUrls = () => ({
  "overlays-0.png": new URL("../../assets/previews/overlays-0.webp?no-inline", import.meta.url),
  "effects-0.png": new URL("../../assets/previews/effects-0.webp?no-inline", import.meta.url),
  "effects-1.png": new URL("../../assets/previews/effects-1.webp?no-inline", import.meta.url),
});

/**
 * Scales a preview up to its page's size, so that every sprite is where the manifest says.
 * @param {ImageBitmap} small It is closed.
 */
export async function enlarge(small) {
  const [resizeWidth, resizeHeight] = [small.width * PREVIEW_SCALE, small.height * PREVIEW_SCALE];
  const large = await createImageBitmap(small, { resizeWidth, resizeHeight, premultiplyAlpha: "premultiply" });
  small.close();
  if (large.width !== resizeWidth) throw new Error("This browser cannot resize a bitmap.");
  return large;
}
