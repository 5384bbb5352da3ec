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
 * @param {Pick<import("../../shell/index.js").WorldOptions, "content" | "files" | "overlays">} options
 */
export function checkOptions({ content = [], files, overlays }) {
  return {
    content: [content, { version: 1, levels: { [PLAIN]: PLAIN_LEVEL } }].flat(),
    files,
    overlays,
    level: PLAIN,
    game: null,
  };
}

/**
 * Options for a world with the draft, a dummy to strike, and no game.
 * @param {Pick<Doc, "pack" | "atlas" | "files">} doc
 */
export function stageOptions({ pack, atlas, files }, isPlain = false) {
  /** @type {(section: string, name: string) => boolean} */
  const lacks = (section, name) => pack[section]?.[name] === null || (pack.builtIn === false && !pack[section]?.[name]);
  const levels = { ...pack.levels, [PLAIN]: PLAIN_LEVEL };
  const actors = lacks("actors", "dummy") ? { ...pack.actors, dummy: { life: 5000 } } : pack.actors;
  const level = isPlain || lacks("levels", "flat") ? PLAIN : "flat";
  return { ...gameOptions({ pack: withoutIdleFiles({ ...pack, levels, actors }), atlas, files }), level, game: null };
}

/**
 * A kit has hundreds of models, and each edit starts the game again. So those that nothing names are not read.
 * @param {Doc["pack"]} pack
 */
function withoutIdleFiles(pack) {
  const { shapes, ...rest } = pack;
  const names = Object.keys(shapes ?? {}).filter((name) => shapes[name]?.model || shapes[name]?.sprite);
  if (names.length === 0) return pack;
  const users = JSON.stringify([rest, Object.values(shapes).map((shape) => [shape?.attach, shape?.extend])]);
  const idle = names.filter((name) => !users.includes(JSON.stringify(name)));
  const put = idle.map((name) => [name, { ...shapes[name], preload: false }]);
  return put.length > 0 ? { ...pack, shapes: { ...shapes, ...Object.fromEntries(put) } } : pack;
}
