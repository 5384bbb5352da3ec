// Bakes whatever was dropped into the draft's atlas.

import { runJob } from "../baking/jobs.js";
import { gameOptions } from "../draft/draft.js";
import { count } from "../parts/messages.js";
import { resetValues, withBake } from "./atlas.js";

/** @import { Dropped } from "../draft/drop.js" */

const PALETTE = /\.(dat|pl2)$/i;
const GAME_ARCHIVE = /^(d2data|d2exp|patch_d2)\.mpq$/i;
const ABSENT = /has no art:|dangles:/;
const ART = /\.(png|json|dcc|dc6)$/i;

/** @type {File | undefined} A DCC has no colours of its own, so the last palette serves those that come later. */
let lastPalette;

/**
 * @param {import("../studio.js").Studio} studio
 * @param {Dropped} dropped
 */
export async function bakeFiles(studio, dropped) {
  const { files, sources, palette } = arrange(dropped);
  if (palette && sources.length === 0) return keepPalette(studio, files[palette]);
  const options = { sources, palette, skipMissing: true };
  const { atlas: baked, warnings } = await runJob(studio, "Reading the files", "bake", { files, options }).catch(
    (error) => {
      for (const fault of error.faults ?? []) fault.message = inStudioWords(fault.message);
      throw error;
    },
  );

  if (palette) lastPalette = files[palette];
  const defs = Object.entries(baked.manifest.overlays);
  const [first] = defs.find(([, def]) => def.sprites.length > 0) ?? defs[0] ?? [];
  if (first === undefined) throw new Error("No overlay has art among those files.");
  await studio.preview.vet(gameOptions({ pack: { version: 1 }, atlas: withBake(studio, baked).changes.atlas }));
  const { changes, kept } = withBake(studio, baked);
  studio.draft.edit("Bake", changes);
  const shown = Object.hasOwn(baked.manifest.overlays, studio.view.overlay) ? studio.view.overlay : first;
  studio.look({ tool: "overlays", overlay: shown });
  const reset = () => {
    resetValues(studio, kept);
    studio.tell();
  };
  const keeping = kept.length > 0 ? ` Your edits to ${count(kept.length, "overlay")} were kept.` : "";
  studio.tell({
    tone: "good",
    title: `Baked ${count(defs.length, "overlay")}, ready to use.${keeping}`,
    ...notesOf(warnings),
    action: kept.length > 0 ? { label: "Use the files' values", run: reset } : undefined,
  });
}

/**
 * A game's table lists hundreds of overlays, and few sources have art for all. Warnings of that are no news, and come last.
 * @param {import("../../shell/bake.js").Fault[]} warnings
 */
function notesOf(warnings) {
  const absent = warnings.filter(({ message }) => ABSENT.test(message));
  const others = warnings.filter(({ message }) => !ABSENT.test(message));
  const summary = [
    others.length > 0 && `${count(others.length, "note")} on the files.`,
    absent.length > 0 && "Table rows whose art is not among these files were passed over.",
  ];
  return { details: [...others, ...absent], summary: summary.filter(Boolean).join(" ") };
}

/**
 * The baker reads a palette only along with art, so this one is tried on a dot.
 * @param {import("../studio.js").Studio} studio
 * @param {File} palette
 */
async function keepPalette(studio, palette) {
  const dot = new OffscreenCanvas(1, 1);
  dot.getContext("2d")?.fillRect(0, 0, 1, 1);
  const files = { [palette.name]: palette, "dot.png": await dot.convertToBlob() };
  await runJob(studio, "Reading the palette", "bake", {
    files,
    options: { sources: ["dot.png"], palette: palette.name },
  });
  lastPalette = palette;
  studio.tell({ tone: "good", title: `${palette.name} will colour the DCCs that you drop next.` });
}

/**
 * Puts loose files in folders, where the baker knows which archive wins and which frames make a series.
 * @param {Dropped} dropped
 */
function arrange(dropped) {
  const loose = Object.keys(dropped).filter((path) => !path.includes("/"));
  const pictures = loose.filter((name) => /\.png$/i.test(name));
  const stem = (pictures[0] ?? "dropped art").replace(pictures.length > 1 ? /[\s_-]*\d*\.png$/i : /\.png$/i, "");
  const artFolder = /^\.*$/.test(stem) ? "frames" : stem;
  const placeOf = (/** @type {string} */ path) => {
    if (!loose.includes(path)) return path;
    return GAME_ARCHIVE.test(path) ? `game archives/${path}` : ART.test(path) ? `${artFolder}/${path}` : path;
  };
  const files = Object.fromEntries(Object.entries(dropped).map(([path, file]) => [placeOf(path), file]));

  const given = loose.find((name) => PALETTE.test(name));
  const isOnlyDccs = Object.keys(dropped).every((path) => /\.dc[c6]$/i.test(path));
  const palette = given ? dropped[given] : isOnlyDccs ? lastPalette : undefined;
  if (palette) files[palette.name] = palette;

  // Later sources win: a game, then its mods and tables, then loose art.
  const rank = (/** @type {string} */ name) =>
    name === "game archives" ? 0 : name === artFolder ? 3 : name in files ? 2 : 1;
  const tops = new Set(Object.keys(files).map((path) => path.split("/")[0]));
  const sources = [...tops].filter((name) => !PALETTE.test(name)).sort((one, other) => rank(one) - rank(other));
  return { files, sources, palette: palette?.name };
}

/** @param {string} message */
function inStudioWords(message) {
  const needsPalette = /^has no palette/.test(message);
  return needsPalette ? "needs a palette: drop a pal.dat, a PL2 or d2data.mpq along with it" : message;
}
