// The pictures that an item's `icon` may name, and the drawing of any item.

import { element } from "../dom.js";
import { drawing, hash } from "./icons.js";
import { BOLT, dark, FLAME, HAMMER, line, lit, put, round, SHIELD, SNOW, STAR, SWORD, solid } from "./shapes.js";

const LOG = solid("M6 8.500h13a3.5 3.5 0 0 1 0 7H6z") + lit(round(6, 12, 3.5)) + dark(round(6, 12, 1.2));
const BONE = solid(
  `M10.3 4h3.400v16h-3.400z${[10, 14].flatMap((x) => [3, 21].map((y) => `M${x - 2.6} ${y}a2.6 2.6 0 1 1 5.2 0a2.6 2.6 0 1 1-5.2 0`)).join("")}`,
);

const HELMET =
  solid("M3.5 19V11a8.5 9 0 0 1 17 0v8l-6 3.500V15l3.5-1.500V11l-6 2-6-2v2.500L9.5 15v7.500z") +
  lit("M12 2a8.5 9 0 0 1 8.3 7L12 11z");
const ARMOUR =
  solid("M8 2.500c1.5 3 6.5 3 8 0l7 4-2.5 5L18 10.500v9c-4 3-8 3-12 0v-9l-2.5 1L1 6.500z") +
  lit("M12 6l6 4.500v9c-2 1.5-4 2.2-6 2.200z");

/** @type {Record<string, string>} */
export const ITEM_ICONS = {
  gem: solid("M7 3h10l5 6.500L12 22 2 9.500z") + lit("M7 3h10l-1.5 6.500h-7z") + lit("M2 9.500h6.500L12 22z"),
  wood: put(LOG, 12, 8, 0.92, -12) + put(LOG, 12, 16, 0.92, -12),
  stone:
    solid("M2 17 5.5 7.5 13 4l7 4.5 2 9-6 3H7z") + lit("M5.5 7.5 13 4l7 4.5-7.5 3z") + dark("M12.5 11.5 16 20.500h-1z"),
  iron: solid("M1 15.5 4 10l12-5 5 2.5 2 5.5-14.5 7z") + lit("M4 10l12-5 5 2.5-12.5 5.500z"),
  bone: put(BONE, 12, 12, 0.95, 45),
  leaf: solid("M4 19C2 8 10 3 22 2c0 12-5 20-16 18z") + dark("M5 19 17 7 6.2 20.200z") + line("M2 22l4-4", 1.5),
  berry:
    solid(round(7, 16.5, 4.8) + round(17, 16.5, 4.8)) +
    line("M7 12c1-5 4-8 7-10 .5 4 1.5 7 3 10", 1.4) +
    lit(round(5.6, 15, 1.3) + round(15.6, 15, 1.3)),
  meat: put(
    lit(`M10.8 15h2.400v7h-2.400z${round(10.3, 23, 2)}${round(13.7, 23, 2)}`) +
      solid("M12-1c9 0 8 12 2 18h-4C4 11 3-1 12-1z"),
    12,
    12,
    0.95,
    45,
  ),
  potion:
    solid("M9.5 5h5v4.300a7 7 0 1 1-5 0z") +
    lit("M8.5 1.500h7v2.700h-7z") +
    lit("M7 16c0-2.5 1.5-4 3.3-4.500C9 13 8.5 14.5 8.6 17z"),
  scroll:
    solid("M6 3h13a3 3 0 0 1 3 3v1.500h-4V18a3 3 0 0 1-3 3H5a3 3 0 0 1-3-3v-1.500h4z") +
    dark("M8.5 7.500h7v1.200h-7zM8.5 10.500h7v1.200h-7zM8.5 13.500h5v1.200h-5z"),
  coin:
    solid(round(12, 12, 9.5)) +
    dark(round(12, 12, 7.3)) +
    solid(round(12, 12, 6.5)) +
    put(STAR.replace("<path", '<path class="lit"'), 12, 12, 0.45),
  key: put(line(round(12, 3.5, 3.6), 2.4) + line("M12 7.500V24M12 22.500h4M12 18.500h3", 2.2), 12, 12, 0.95, 45),
  heart: solid("M12 21C6 16.5 2.5 13 2.5 8.500A5 5 0 0 1 12 6.300a5 5 0 0 1 9.5 2.200C21.5 13 18 16.5 12 21z"),
  flag: solid("M6 3c5-2.5 9 3 15 0v11c-6 3-10-2.5-15 0z") + line("M4.5 2v20", 1.8),
  sword: put(SWORD, 12, 12, 1, 45),
  axe: put(
    line("M12 1v23", 2.2) +
      solid("M11 3.500c3.5.5 6-.5 8-2.5 3 4 3 9 0 13-2-3-4.5-4.5-8-4.500z") +
      lit("M19 1c3 4 3 9 0 13 1-4 1-9 0-13z"),
    11.5,
    12,
    0.95,
    35,
  ),
  hammer: put(HAMMER, 12, 12.5, 0.95, 40),
  bow: line("M4 3c12 0 17 5 17 17", 2.2) + line("M4 3l17 17", 0.8) + line("M4 20 20 4M16 3.500h4.500V8", 1.3),
  staff: put(line("M12 7v18", 2) + solid(round(12, 3.5, 3.6)) + lit(round(12, 3.5, 1.7)), 12, 12, 1, 45),
  shield: SHIELD + lit("M12 1.500c2.7 1.7 5.5 2.5 9 2.7 0 9.3-2 14.5-9 18.300z"),
  helmet: HELMET,
  helm: HELMET,
  armor: ARMOUR,
  armour: ARMOUR,
  amulet:
    line("M4.500 1.500C4 7 8 10 12 11.500c4-1.500 8-4.500 7.500-10", 1.4) +
    solid("M12 10l6 6.500-6 7-6-7z") +
    lit("M12 13.200l3 3.300-3 3.500-3-3.500z"),
  charm:
    line(round(12, 3.5, 2.2), 1.3) +
    solid("M8 6h8l3 4v9l-7 4.500L5 19v-9z") +
    dark("M7.500 14.500c2.500-4 6.500-4 9 0-2.500 4-6.500 4-9 0z") +
    lit(round(12, 14.5, 1.7)),
  elixir:
    solid("M10 5h4v4l6.500 11.500c.5 1-.2 2-1.200 2H4.700c-1 0-1.700-1-1.200-2L10 9z") +
    lit(`M9 1.500h6v2.700H9z${round(10, 18, 1.6)}${round(13.6, 15, 1.1)}${round(14.8, 19.3, 0.9)}`),
  bomb:
    solid(`${round(10, 15, 8)}M13.500 5.500l5 4.500-3 3-4.500-4.500z`) +
    line("M16 7.500c1.500-2.500 3-3 4.500-3", 1.3) +
    lit("M4.700 15c0-3 2-5 4.700-5.300C7.500 11 6.500 13 6.400 15.500z") +
    put(STAR.replace("<path", '<path class="lit"'), 20.5, 4, 0.38),
  scrap:
    solid("M2 11l7-6 3 4-2 2.500 2 3.500-7 2.500zM14 4l7 2-1 6-4-1zM11 18l5-4.500 6 2-2 6z") +
    lit("M2 11l7-6 1.500 2zM11 18l5-4.500 6 2z") +
    dark(round(6.5, 13, 1.1) + round(18, 8, 1)),
  essence:
    solid("M13 1c-1 5 6 8 6 14a7 7 0 0 1-14 0c0-5 4-7 8-14z") +
    put(STAR.replace("<path", '<path class="lit"'), 12, 15, 0.45),
  rune:
    solid("M7 2h9l4 4.500-.5 12L15 22.500H7.500L4 18V6z") +
    lit("M7 2h9l4 4.500-4.500-2.300H8L4 6z") +
    dark("M9 7h1.800v12H9zM10 7l6 3.500-3.800 2.800 4 4.500-1.400 1.200-5.300-6 3.300-2.400L9.500 8.700z"),
  ring: line(round(12, 15, 6.5), 2.6) + solid("M9 1.500h6L17 5l-5 4.500L7 5z") + lit("M9 1.500h6L17 5H7z"),
  flame: FLAME,
  snow: SNOW,
  bolt: BOLT,
  star: STAR,
};

/**
 * A word that names no icon would not fit, and gives a gem. An item with no colour gets one from its id.
 * @param {{ item: string, icon?: string | null, color?: number[] | null }} info
 * @param {Element | string | null} [picture] A maker's own.
 */
export function itemEmblem({ item, icon, color }, picture) {
  const name = icon && Object.hasOwn(ITEM_ICONS, icon) ? icon : "gem";
  const character = icon && !/^[\w -]{3,}$/.test(icon) ? icon : "";
  const made = element("span", "item-icon", picture || character || drawing(ITEM_ICONS[name], "icon"));
  // It is lightened, since a dark colour would be lost on a dark panel.
  made.style.color = color ? `color-mix(in srgb, rgb(${color}) 82%, #fff)` : `oklch(76% 0.13 ${hash(item) % 360})`;
  made.ariaHidden = "true";
  return made;
}
