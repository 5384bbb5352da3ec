// The page's icons, besides those of the interface parts.

import { drawing, icon as partIcon } from "../../ui/art/icons.js";
import { ITEM_ICONS } from "../../ui/art/item-icons.js";
import {
  BOLT,
  dark,
  FLAME,
  HAMMER,
  line,
  put,
  ring,
  round,
  SHIELD,
  SNOW,
  STAR,
  SWORD,
  solid,
} from "../../ui/art/shapes.js";

/** @type {Record<string, string>} */
const GLYPHS = {
  ...ITEM_ICONS,
  check: line("M5 12.500l5 5L19.5 7", 3),
  menu: line("M4.5 6.500h15M4.5 12h15M4.5 17.500h15", 2.2),
  skills: put(STAR, 10, 13.5, 0.85) + put(STAR, 19, 5, 0.4),
  map: solid("M2 5.5 8 3.500v15l-6 2zM9.2 3.500l5.6 2v15l-5.6-2zM16 5.500l6-2v15l-6 2z"),
  stability: solid(
    "M4 2.500h16v3H4zM3 18.500h18v3H3zM6.5 6.500H9v11H6.500zM10.75 6.500h2.500v11h-2.500zM15 6.500h2.500v11H15z",
  ),
  view:
    line("M2 12C4.5 7.5 8 5.5 12 5.500s7.5 2 10 6.500c-2.5 4.5-6 6.5-10 6.500S4.5 16.5 2 12z", 1.9) +
    solid(round(12, 12, 3.6)),
  sandbox: put(SWORD, 12, 12, 0.9, -45) + put(HAMMER, 12, 12.5, 0.85, 45),
  sun: solid(round(12, 12, 5)) + ring(solid("M12 0l1.7 5h-3.400z"), 8),
  moon: solid("M10 2a10 10 0 1 0 12 12.500A8.5 8.5 0 0 1 10 2z"),
  skull:
    solid("M12 2c5.5 0 9 3.5 9 8.5 0 3-1.3 5-3.5 6V21h-11v-4.500C4.3 15.5 3 13.5 3 10.5 3 5.5 6.5 2 12 2z") +
    dark(
      `${round(8.2, 11.3, 2.4)}${round(15.8, 11.3, 2.4)}M12 13.500l1.4 3h-2.800zM9.3 18h1.200v3H9.300zM13.5 18h1.200v3h-1.200z`,
    ),
  runestone:
    solid("M12 1l6 4.500L19.5 22h-15L6 5.500z") +
    dark("M9.3 6.500h1.500l4.5 3.3-3.5 3.2 3.7 5.500h-2l-2.6-4.200v4.200H9.300zM10.9 8.600v3.100l1.9-1.700z").replace(
      "<path",
      '<path fill-rule="evenodd"',
    ),
  lock: solid("M5 10.500h14V21H5z") + line("M8 10.500V7.500a4 4 0 0 1 8 0v3", 2.2) + dark(round(12, 15.5, 1.8)),
  crown: solid("M2 7l5.5 4.500L12 3.500l4.5 8L22 7l-2 11H4zM4 19.300h16v2H4z"),
  arrow: solid("M23 12 8 20l4-8-4-8z"),
  fire: FLAME,
  cold: SNOW,
  lightning: BOLT,
  steel: put(SWORD, 12, 12, 1, 45),
  sorceress:
    line("M12 11v12.5", 1.5) +
    line("M7.3 3.500a5.2 5.2 0 1 0 9.4 0", 1.3) +
    put(FLAME, 12, 4.6, 0.36) +
    put(STAR, 4, 14, 0.24) +
    put(STAR, 19.5, 16.5, 0.3),
  warden: put(SHIELD, 12, 12.5, 0.95) + put(SWORD.replaceAll("<path", '<path class="dark"'), 12, 12, 0.6, 180),
  export: line("M12 3v12M7 10.500l5 5 5-5M4 17v3.500h16V17", 2),
  import: line("M12 16V4M7 8.500l5-5 5 5M4 17v3.500h16V17", 2),
  rename: line("M4 20l1-4.500L16.5 4 20 7.5 8.5 19zM14 6.500l3.5 3.5", 1.8),
  fort: solid("M3 21V4h4v3.500h3V4h4v3.500h3V4h4v17h-6v-5a3 3 0 0 0-6 0v5z"),
  ping:
    solid("M12 1.500a7.5 7.5 0 0 1 7.5 7.500c0 5-7.5 13.5-7.5 13.500S4.5 14 4.5 9A7.5 7.5 0 0 1 12 1.500z") +
    dark(round(12, 9, 3)),
  chat: solid("M2 3.500h20v13H11l-6 5v-5H2z"),
  players: solid(`${round(8.5, 7.5, 4)}M1 21a7.5 8 0 0 1 15 0z${round(17.5, 8.5, 3)}M18 21h5.500a6 7 0 0 0-8-6.500z`),
  home: solid("M12 2l11 10h-3v9.500h-5.500V15h-5v6.500H4V12H1z"),
  camp: solid("M12 4l11 17h-7.500L12 13.500 8.500 21H1z") + line("M9.500 1.500l5 6M14.500 1.500l-5 6", 1.4),
  chest: solid(
    "M2 11V9a5 5 0 0 1 5-5h10a5 5 0 0 1 5 5v2h-7.500V9h-5v2zM2 12.500h7.500v3h5v-3H22V21H2zM11 10.500h2V14h-2z",
  ),
  shrine: solid("M12 1l4.500 6.500L12 14 7.500 7.500zM6 15.500h12V18H6zM3.500 19.300h17V22h-17z"),
  hunt: line(`${round(12, 12, 7.5)}M12 1.500V7M12 17v5.500M1.500 12H7M17 12h5.500`, 2) + solid(round(12, 12, 2.2)),
  escort: solid(`${round(10.5, 5, 3.6)}M4 22l3.500-12h6L17 22z`) + line("M20 5v17", 1.6),
  breach: solid("M4 22V3h3.500v3h2.700V3H13l-2 7 3 2.500-3.500 9.500zM15 3h1.500v3h1V3H20v19h-7l4-10.300-3.500-2.500z"),
  plans: line("M3.500 3.500h17v17h-17z", 1.6) + line("M7.500 17v-5.500L12 7l4.500 4.500V17z", 1.6),
  erase: line("M4 6.500h16M9 6V3.500h6V6M6 7l1 13.500h10L18 7", 1.8),
};

/** @param {string} name */
export function icon(name) {
  return Object.hasOwn(GLYPHS, name) ? drawing(GLYPHS[name], `icon ${name}-icon`) : partIcon(name);
}

/** @param {string} name For a canvas. It must be of plain paths, in a square of 24. */
export function glyphPaths(name) {
  const tags = [...GLYPHS[name].matchAll(/<path[^>]* d="([^"]+)"[^>]*>/g)];
  return tags.map(([tag, data]) => ({ path: new Path2D(data), isLine: tag.includes("stroke-width") }));
}

/** @param {string} name */
export function hasIcon(name) {
  return Object.hasOwn(GLYPHS, name);
}
