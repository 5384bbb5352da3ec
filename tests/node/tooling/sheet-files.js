// A sheet as Aseprite exports it.
import { png } from "../../support/maps.js";

/** By path: `NAME.json` and its picture. Each tag has two square frames, each of a colour of its own. */
export function sheetFiles(name, tags, side) {
  const [count, size] = [2 * tags.length, { w: side, h: side }];
  const frames = Array.from({ length: count }, (_, at) => ({
    filename: `${name} ${at}.aseprite`,
    frame: { x: at * side, y: 0, ...size },
    spriteSourceSize: { x: 0, y: 0, ...size },
    sourceSize: size,
    duration: 100,
  }));
  const frameTags = tags.map((tag, at) => ({ name: tag, from: 2 * at, to: 2 * at + 1, direction: "forward" }));
  const meta = {
    app: "https://www.aseprite.org/",
    image: `${name}.png`,
    size: { w: count * side, h: side },
    frameTags,
  };
  return {
    [`${name}.json`]: JSON.stringify({ frames, meta }),
    [`${name}.png`]: png(count * side, side, (x) => [60 * Math.floor(x / side), 200, 90]),
  };
}
