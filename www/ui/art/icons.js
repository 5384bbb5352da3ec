// The icons of tools and buttons, and the drawing of any icon.

import { dark, HAMMER, line, lit, put, ring, round, STAR, solid } from "./shapes.js";

const SVG = "http://www.w3.org/2000/svg";
const TURN_BACK = line("M8 5 3.5 9.5 8 14M4 9.500h10.500a5.3 5.3 0 0 1 0 10.500H10", 2);

/** @type {Record<string, string>} */
const GLYPHS = {
  warning: solid("M12 2l11 19H1z") + dark(`M10.8 8.500h2.400l-.5 7h-1.400z${round(12, 18, 1.3)}`),
  cross: line("M6 6l12 12M18 6 6 18", 2),
  gain: solid("M12 2l12 20H0z"),
  loss: solid("M12 22 24 2H0z"),
  lock: solid("M4 10h16v12H4z") + line("M8 10V7a4 4 0 0 1 8 0v3", 2.4) + dark(round(12, 16, 2)),
  bag:
    solid(
      "M7.5 1.500l3 1L12 1.300l1.5 1.2 3-1-2 4.500h-5zM9.3 8h5.400c4 3 6.3 6.5 6.3 10 0 3.5-3.5 4.5-9 4.500S3 21.5 3 18c0-3.5 2.3-7 6.3-10z",
    ) + lit("M6 17.500c0-2.5 1.5-5 4-7-1.3 2.5-2.2 5-2 8z"),
  build: put(HAMMER, 12, 12.5, 0.95, 40),
  room: line("M12 3l8 4.500v9L12 21l-8-4.500v-9zM4 7.500l8 4.5 8-4.500M12 12v9"),
  pick: line(`${round(12, 12, 6.5)}M12 2v6M12 16v6M2 12h6M16 12h6`),
  remove: put(solid("M1 8C6 1 18 1 23 8 17 5 7 5 1 8zM10.7 2h2.600l.4 21h-3.400z"), 12, 12, 0.95, 40),
  move: ring(line("M12 12V2.500M9 5.500l3-3 3 3"), 4),
  upgrade: line("M5 12l7-7 7 7M5 19l7-7 7 7", 2.2),
  repair: solid("M9.5 3.500h5v6h6v5h-6v6h-5v-6h-6v-5h6z"),
  select: line("M3.5 8V3.500H8M16 3.500h4.500V8M20.5 16v4.500H16M8 20.500H3.500V16") + solid("M12 7l5 4v5.500H7V11z"),
  turn: line("M19.5 12a7.5 7.5 0 1 1-2.7-5.800M17.5 2v5h-5", 2),
  mirror: solid("M10 5v14H2z") + line("M14.5 6.500V18.300H21z", 1.4),
  confirm: line("M5 12.500l5 5L19.5 7", 3),
  stretch: line("M6 18 18 6M12 5.500h6.500V12", 2) + solid(round(5.5, 18.5, 3)),
  storeyUp: line("M12 17V4M6.5 9.500 12 4l5.5 5.500M4 21h16", 2),
  storeyDown: line("M12 3v13M6.5 10.500 12 16l5.5-5.500M4 21h16", 2),
  tools: solid(`${round(4.5, 12, 2.4)}${round(12, 12, 2.4)}${round(19.5, 12, 2.4)}`),
  turnView: line(
    "M9 18.500C4.5 18 2 16.5 2 14.500s3-3.5 10-3.500 10 1.5 10 3.500-3 3.7-8 4M16.5 15.500l-3 3 3 3M12 3v5",
    1.8,
  ),
  jump: line("M12 16V4M6.5 9.500 12 4l5.5 5.500M6 20.500c4-2 8-2 12 0", 2.2),
  undo: TURN_BACK,
  redo: `<g transform="matrix(-1 0 0 1 24 0)">${TURN_BACK}</g>`,
};

/** @param {string} name */
export function icon(name) {
  return drawing(Object.hasOwn(GLYPHS, name) ? GLYPHS[name] : STAR, `icon ${name}-icon`);
}

/** @param {string} name Gives the same whole number every time, and unlike ones for like names. */
export function hash(name) {
  return [...name].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5) >>> 4;
}

/**
 * The markup is read here, since a page that requires Trusted Types allows no parser of the browser's.
 * @param {string} markup Our own paths and groups, never a user's text.
 * @param {string} className
 */
export function drawing(markup, className, viewBox = "0 0 24 24") {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("class", className);
  svg.ariaHidden = "true";
  /** @type {Element[]} The innermost is first. */
  const open = [svg];
  for (const [tag, name] of markup.matchAll(/<(\w*)[^>]*>/g)) {
    if (!name) {
      open.shift();
      continue;
    }
    const shape = open[0].appendChild(document.createElementNS(SVG, name));
    // As in HTML, the first of two attributes of one name counts.
    for (const [, key, value] of [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].reverse()) shape.setAttribute(key, value);
    if (!tag.endsWith("/>")) open.unshift(shape);
  }
  return svg;
}
