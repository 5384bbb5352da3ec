// What the studio's own worlds need besides the draft, which may have removed it or started from nothing.

import { gameOptions } from "./draft.js";

/** @import { Doc } from "./draft.js" */

export const PROP = "studio prop: ";

const PLAIN = `${PROP}plain level`;
const FLOOR = [38, 37, 46];
const PLAIN_LEVEL = {
  extent: 32,
  look: {
    ambient: [165, 162, 172],
    sun: [120, 112, 98],
    ground: [FLOOR, FLOOR],
    cover: "sand",
    rock: FLOOR,
    sky: FLOOR,
  },
};

/**
 * Options for a world that is made only to ask about some content, which need have no level of its own.
 * @param {Pick<import("../../shell/index.js").WorldOptions, "content" | "overlays">} options
 */
export function checkOptions({ content = [], overlays }) {
  return {
    content: [content, { version: 1, levels: { [PLAIN]: PLAIN_LEVEL } }].flat(),
    overlays,
    level: PLAIN,
    game: null,
  };
}

/**
 * Options for a world with the draft, a dummy to strike, and no game.
 * @param {Pick<Doc, "pack" | "atlas">} doc
 */
export function stageOptions({ pack, atlas }, isPlain = false) {
  /** @type {(section: string, name: string) => boolean} */
  const lacks = (section, name) => pack[section]?.[name] === null || (pack.builtIn === false && !pack[section]?.[name]);
  const levels = { ...pack.levels, [PLAIN]: PLAIN_LEVEL };
  const actors = lacks("actors", "dummy") ? { ...pack.actors, dummy: { life: 5000 } } : pack.actors;
  const level = isPlain || lacks("levels", "flat") ? PLAIN : "flat";
  return { ...gameOptions({ pack: { ...pack, levels, actors }, atlas }), level, game: null };
}
