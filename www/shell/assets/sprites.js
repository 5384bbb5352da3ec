// Reads the sheets of sprites and overlays. This and all that it imports are fetched only by a game that names one.

import { findName, mapAnimations } from "./animation-names.js";
import { unlessFault, withCutter } from "./sprites/cutter.js";
import { groupByDirection, spread, waysOf } from "./sprites/directions.js";
import { chooseAnimation, chooseRuns, durationsOf, framesOf, listAnimations, longest } from "./sprites/runs.js";

export { bakeOverlays, measureOverlay } from "./sprites/overlays.js";

/** @import { Sprite } from "../atlas.js" */
/** @import { Flipbook, SpriteData } from "./looks.js" */
/** @import { Open } from "./pack-files.js" */
/** @import { Cutter, Sheet } from "./sprites/cutter.js" */
/** @import { Animation, Run } from "./sprites/runs.js" */

/** @typedef {{ name: string, sheet: Sheet, animation: Animation, sequence?: any }} Source One of a sheet's animations, or a sequence. */
/** @typedef {Run & { source: Source }} OwnedRun */

/** As in Aseprite. */
const USUAL_FPS = 10;
/** Each takes up to 16 MB of the GPU's memory. */
const MAX_PAGES = 16;

/**
 * @param {any} sprite
 * @param {Open} open
 * @param {readonly string[]} clipAnimations
 * @returns {Promise<SpriteData>}
 */
export function readSprite(sprite, open, clipAnimations) {
  return withCutter(async (cutter) => {
    const sources = await listSources(cutter, sprite, open);
    const { file } = sources[0].sheet;
    const animations = joinDirections(sources, sprite);
    const offered = [...animations.keys()];
    for (const written of Object.values(sprite.animations ?? {})) {
      // One direction of an animation may be asked for by its own name.
      const source = findName(written, offered) === undefined && sources.find(({ name }) => findName(written, [name]));
      if (source) animations.set(source.name, () => runsOf(source, undefined));
    }
    const mapped = mapAnimations(file, [...animations.keys()], sprite.animations ?? {}, clipAnimations);
    const runsNamed = (/** @type {string} */ name) => animations.get(name)?.() ?? [];
    const standing = chooseStanding(mapped, offered, runsNamed);

    const played = new Map([...new Set(mapped.values())].map((name) => [name, runsNamed(name)]));
    const runs = [...played.values()].flat();
    await Promise.all(runs.map(({ source }) => cutter.fetchPictures(source.sheet)));
    const indices = runs.map(({ source: { sheet, sequence }, ...run }) =>
      cutter.pack(sheet, [{ frames: framesOf(run) }], sequence?.anchor ?? sprite.anchor),
    );
    const { packed, pages } = cutter.finish();
    if (pages.length > MAX_PAGES) {
      throw file.fault(`fills ${pages.length} pages of 2048 x 2048 pixels, and the limit for a sprite is ${MAX_PAGES}`);
    }
    const spritesOf = (/** @type {OwnedRun} */ run) => packed[indices[runs.indexOf(run)]].sprites;
    const pageNames = pages.map(([name]) => name);
    const books = new Map([...played].map(([name, own]) => [name, flipbookOf(own, spritesOf, pageNames, sprite)]));
    const book = (/** @type {string} */ name) => /** @type {Omit<Flipbook, "name">} */ (books.get(name));

    const secondsOfAll = (/** @type {string} */ name) => {
      try {
        return (books.get(name)?.seconds ?? secondsOf(longest(runsNamed(name)), sprite)).reduce((a, b) => a + b);
      } catch (error) {
        return unlessFault(error) ?? 0;
      }
    };
    return {
      pages: pages.map(([, bytes]) => ({
        bytes,
        size: [16, 20].map((at) => new DataView(bytes.buffer).getUint32(at)),
        fault: (cause) => file.fault(cause),
      })),
      flipbooks: [...mapped]
        .sort(([a], [b]) => Number(b === standing) - Number(a === standing))
        .map(([name, theirs]) => ({ name, ...book(theirs) })),
      contents: {
        animations: offered.map((name) => ({ name, seconds: secondsOfAll(name) })),
        mapped: Object.fromEntries(mapped),
        nodes: [],
      },
    };
  });
}

/**
 * The sequences, and the file's own animations unless the sequences are cut from its only one. There is at least one.
 * @param {Cutter} cutter
 * @param {any} sprite
 * @param {Open} open
 * @returns {Promise<Source[]>}
 */
async function listSources(cutter, sprite, open) {
  const sheetOf = (/** @type {any} */ own) =>
    cutter.open(open(own.file ?? sprite.file), own.grid ?? sprite.grid, sprite.palette && open(sprite.palette));
  const sequences = Object.entries(sprite.sequences ?? {});
  const [main, ...cut] = await Promise.all([
    sprite.file && !(sequences.length > 0 && open(sprite.file).extension === "png") ? sheetOf({}) : undefined,
    ...sequences.map(async ([name, sequence]) => {
      const [sheet, ways] = [await sheetOf(sequence), waysOf(sequence.directions ?? sprite.directions)];
      const animation = chooseAnimation(cutter, sheet, sequence.animation, { likely: name, ways });
      return { name, sheet, sequence, animation };
    }),
  ]);
  if (!main || (main.animations.length === 1 && cut.some(({ sheet }) => sheet === main))) return cut;
  const own = listAnimations(cutter, main).filter(({ name }) => !sequences.some(([other]) => other === name));
  return [...own.map((animation) => ({ name: animation.name, sheet: main, animation })), ...cut];
}

/**
 * By name, how to get each animation's runs. One of the file's that is not played need not divide into directions.
 * @param {Source[]} sources
 * @param {any} sprite
 * @returns {Map<string, () => OwnedRun[]>}
 */
function joinDirections(sources, sprite) {
  const ways = waysOf(sprite.directions);
  const names = sources.map(({ name }) => name);
  const groups = groupByDirection(names, ways);
  const hasNamedWays = groups.some(({ members }) => members.length > 1);
  return new Map(
    groups.map(({ name, members }) => {
      const runs = () =>
        members.flatMap(({ index, way }) => {
          const { sequence } = sources[index];
          if (sequence?.directions) return runsOf(sources[index], waysOf(sequence.directions));
          if (way !== undefined) return runsOf(sources[index], [way]);
          return runsOf(sources[index], hasNamedWays && !sequence && ways?.length !== 1 ? undefined : ways);
        });
      if (members.some(({ index }) => sources[index].sequence)) runs();
      return [name || "walk", runs];
    }),
  );
}

/**
 * @param {Source} source
 * @param {number[] | undefined} ways
 * @returns {OwnedRun[]}
 */
function runsOf(source, ways) {
  return chooseRuns(source.sheet, source.animation, source.sequence ?? {}, ways).map((run) => ({ ...run, source }));
}

/**
 * Which of ours it stands on. If it has no usual one, an animation that is otherwise unused is mapped to one.
 * @param {Map<string, string>} mapped
 * @param {string[]} offered
 * @param {(name: string) => Run[]} runsNamed
 */
function chooseStanding(mapped, offered, runsNamed) {
  const usual = ["idle", "walk", "run"].find((name) => mapped.has(name));
  const used = new Set(mapped.values());
  const spare = offered.find((name) => !used.has(name));
  if (usual || spare === undefined) return usual ?? [...mapped.keys()].find((name) => !["dead", "hurt"].includes(name));
  const ours = runsNamed(spare).length > 1 ? "walk" : "idle";
  mapped.set(ours, spare);
  return ours;
}

/**
 * @param {OwnedRun} run
 * @param {any} sprite
 */
function secondsOf(run, sprite) {
  const fps = run.source.sequence?.fps ?? sprite.fps;
  const durations = fps ? undefined : durationsOf(run.source.sheet, run);
  return durations?.map((it) => Math.max(it, 1) / 1000) ?? framesOf(run).map(() => 1 / (fps ?? USUAL_FPS));
}

/**
 * @param {OwnedRun[]} runs
 * @param {(run: OwnedRun) => Sprite[]} spritesOf
 * @param {string[]} pageNames
 * @param {any} sprite
 * @returns {Omit<Flipbook, "name">}
 */
function flipbookOf(runs, spritesOf, pageNames, sprite) {
  const shown = runs.map((run) => {
    const sprites = spritesOf(run);
    // A grid is as wide as its longest animation, so the others end in empty cells.
    const hasSpareCells = run.source.sheet.columns && !run.source.sequence?.frames;
    const isDrawn = sprites.map(({ width }) => width > 0);
    return { ...run, sprites, count: (hasSpareCells && isDrawn.lastIndexOf(true) + 1) || run.count };
  });
  const [seconds, scale] = [secondsOf(longest(shown), sprite), sprite.scale ?? 1];
  const pictures = spread(shown).flatMap(({ run, isFlipped }) =>
    framesOf(run, seconds.length).map((frame) => {
      const { page, x, y, width, height, anchorX, anchorY } = run.sprites[frame - run.first];
      const left = isFlipped ? 0 - anchorX - width : anchorX;
      return {
        page: pageNames.indexOf(page),
        place: isFlipped ? [x + width, y, x, y + height] : [x, y, x + width, y + height],
        extent: [left, anchorY, left + width, anchorY + height].map((pixels) => pixels * scale),
      };
    }),
  );
  return { seconds, pictures };
}
