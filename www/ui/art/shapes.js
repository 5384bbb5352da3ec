// The shapes that icons are put together from, each in a square of 24. `lit` is a highlight and `line` a stroke.

/** @param {string} d */
export const solid = (d) => `<path d="${d}"/>`;
/** @param {string} d */
export const lit = (d) => `<path class="lit" d="${d}"/>`;
/** @param {string} d */
export const dark = (d) => `<path class="dark" d="${d}"/>`;
/** @type {(d: string, width?: number) => string} */
export const line = (d, width = 1.7) => `<path class="line" stroke-width="${width}" d="${d}"/>`;
/** @type {(x: number, y: number, radius: number) => string} */
export const round = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {(shape: string, x: number, y: number, scale?: number, degrees?: number) => string} */
export const put = (shape, x, y, scale = 1, degrees = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale}) translate(-12 -12)">${shape}</g>`;

/** @type {(shape: string, count: number) => string} Copies, turned evenly about the middle. */
export const ring = (shape, count) =>
  Array.from({ length: count }, (_, index) => put(shape, 12, 12, 1, (index * 360) / count)).join("");

export const FLAME =
  solid("M12.5 1c.5 4.5 6.5 7 6.5 14a7 7.5 0 0 1-14 0c0-2.5 1-5 3-6.5 0 2 .7 3.2 1.7 3.500C9 8 10 3.5 12.5 1z") +
  lit("M12.2 12.500c1.3 2 3 3.2 3 5.200a3.2 3.2 0 0 1-6.4 0c0-2 2.2-2.7 3.4-5.200z");
export const COMET =
  solid("M6 17.500C6 13 7.5 10 7.5 5.500l2.3 3.700L12-2l2.2 10.500L17 4c-.5 5 1 9 1 13.500a6 6 0 0 1-12 0z") +
  lit("M8.8 18c0-3 2-4.5 3.2-8.5 1.2 4 3.2 5.5 3.2 8.500a3.2 3.2 0 0 1-6.4 0z");
export const SHARD = solid("M12 0l4 15-4 9-4-9z") + lit("M12 0l4 15-4 1.500z");
export const BOLT = solid("M15.5 0 4.5 13.500h6L8 24 19.5 9.500h-6.300z") + lit("M15.5 0 8 11.700h4.300z");
export const SNOW = ring(line("M12 12V1.500M9.2 3.7 12 6.500l2.8-2.8"), 6);
export const SHIELD = solid(
  "M12 1.500c2.7 1.7 5.5 2.5 9 2.7 0 9.3-2 14.5-9 18.300C5 18.7 3 13.5 3 4.200c3.5-.2 6.3-1 9-2.700z",
);
export const HOLLOW_SHIELD = SHIELD + put(SHIELD.replace("<path", '<path class="dark"'), 12, 11.8, 0.8);
export const SWORD =
  solid(`M12-1l2.2 3.500V16H9.800V2.500zM6.5 16h11l-1 2h-9zM11 18h2v4h-2z${round(12, 23, 1.6)}`) +
  lit("M12-1l2.2 3.500V16H12z");
export const STAR = solid("M12 1c1 7 4 10 11 11-7 1-10 4-11 11-1-7-4-10-11-11 7-1 10-4 11-11z");
export const CLOUD = solid("M6 12a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10-.5A4.3 4.3 0 1 1 18 12z");
export const ARC = solid("M2 20C3 8 11 2 22 3 13 5 6 10 2 20z");
export const HAMMER = solid("M5 2h11l4 2.500v2L16 9H5zM10.5 9.800h3L14 23h-4z") + lit("M5 2h11l4 2.500H5z");
export const HALO = line(round(12, 12, 10.5), 1) + ring(solid("M12-.6l1.6 2.100L12 3.600l-1.6-2.100z"), 4);
