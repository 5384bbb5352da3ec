// Brings dropped art into the draft as one step, and says what became of each file.

import { Content } from "../draft/content.js";
import { Draft } from "../draft/draft.js";
import { groupBy } from "../draft/json.js";
import { nameOf } from "../draft/paths.js";
import { count } from "../parts/messages.js";
import { addArt, partsAmong } from "./adding.js";
import { actorsOf } from "./roles.js";

/** @import { Dropped } from "../draft/drop.js" */
/** @import { Studio } from "../studio.js" */
/** @import { Outcome } from "./adding.js" */

const MOST_NAMED = 3;

/** @type {{ files: Dropped, names: Set<string> } | undefined} What was left out for want of files of these names. */
let waiting;

/**
 * A drop with the files that have been waiting for it.
 * @param {Dropped} dropped
 */
export function withWaiting(dropped) {
  const isAwaited = Object.keys(dropped).some((path) => waiting?.names.has(nameOf(path).toLowerCase()));
  const names = new Set(Object.keys(dropped).map(nameOf));
  const earlier = Object.entries(isAwaited ? (waiting?.files ?? {}) : {}).filter(([path]) => !names.has(nameOf(path)));
  return { ...Object.fromEntries(earlier), ...dropped };
}

/**
 * Whether any of some files is a new version of one in the draft, or one that it lacks.
 * @param {Studio} studio
 * @param {Dropped} files
 */
export async function replacesAny(studio, files) {
  // A palette serves the baker too.
  const paths = Object.keys(files).filter((path) => !/\.(dat|pl2)$/i.test(path));
  return (await partsAmong(studio, paths)).length > 0;
}

/**
 * @param {Studio} studio
 * @param {Dropped} files
 * @param {import("../draft/sort.js").Sorted} sorted
 */
export async function importArt(studio, files, sorted) {
  const { draft } = studio;
  const { outcome, doc } = await asJob(studio, async (onProgress) => {
    const chosen = studio.view.tool === "art" ? studio.view.asset.replace(/^shapes\./, "") : undefined;
    // An edit that is made meanwhile must not be lost.
    for (;;) {
      const before = draft.doc;
      const copy = new Content(studio.builtIn, studio.schema, new Draft(before));
      const outcome = await addArt(copy, files, sorted, { chosen, onProgress });
      if (draft.doc === before) return { outcome, doc: copy.draft.doc };
    }
  });

  const { added, faults, lacking, passed } = outcome;
  const kept = Object.entries(files).filter(([path]) => lacking.has(path) || !isMain(sorted, path));
  const names = new Set([...lacking.values()].flat().map((path) => nameOf(path).toLowerCase()));
  waiting = names.size > 0 ? { files: Object.fromEntries(kept), names } : undefined;
  if (doc === draft.doc) {
    const details = faults.length > 0 ? faults : [{ source: "", path: "", message: "No art is among those files." }];
    return studio.tell({ tone: "bad", title: "Nothing was added, and the draft is as it was.", details });
  }

  draft.endStep();
  draft.edit("Add art", doc);
  draft.endStep();
  const shown = added.find(({ isHero }) => isHero) ?? added[0];
  const [actor = studio.view.actor] = shown?.isHero ? actorsOf(studio, shown.name) : [];
  if (shown) studio.look({ tool: "art", asset: `${shown.section}.${shown.name}`, actor });
  const title = summaryOf(studio, outcome);
  if (faults.length > 0)
    return studio.tell({
      tone: "bad",
      title: `${title} ${count(faults.length, "file")} could not be used.`,
      details: faults,
    });
  const details = passed.map((path) => ({ source: "", path: "", message: path }));
  studio.tell({ tone: "good", title, details, summary: `${count(passed.length, "other file")} left out` });
}

/**
 * @param {import("../draft/sort.js").Sorted} sorted
 * @param {string} path
 */
function isMain({ model, map, sheet, sound }, path) {
  return [model, map, sheet, sound].some((paths) => paths.includes(path));
}

/**
 * Shows the work's progress, and stops it at its next report once it is cancelled.
 * @template T
 * @param {Studio} studio
 * @param {(onProgress: (path: string, share: number) => void) => Promise<T>} work
 */
async function asJob(studio, work) {
  studio.job?.cancel();
  const stop = new AbortController();
  /** @type {import("../studio.js").Job} */
  const job = { title: "Reading the files", cancel: () => stop.abort() };
  studio.job = job;
  try {
    const output = await work((path, share) => {
      stop.signal.throwIfAborted();
      Object.assign(job, { title: `Reading ${path}`, share });
      studio.changed();
    });
    stop.signal.throwIfAborted();
    return output;
  } finally {
    if (studio.job === job) studio.job = undefined;
    studio.changed();
  }
}

/**
 * @param {Studio} studio
 * @param {Outcome} outcome
 */
function summaryOf(studio, { added, replaced, animations }) {
  /** @type {(names: string[], noun: string) => string} */
  const listed = (names, noun) =>
    names.length > MOST_NAMED ? count(names.length, noun) : new Intl.ListFormat("en").format(names);
  const groups = [...groupBy(added, ({ kind, isHero }) => (isHero ? "playable hero" : kind))];
  const phrases = groups.map(([noun, all]) => {
    const plural = count(all.length, noun).replace(/heros$/, "heroes");
    return all.length > 1 ? plural : `the ${noun} ${studio.titleOf(all[0].section, all[0].name)}`;
  });
  const sentences = [
    phrases.length > 0 && `Added ${new Intl.ListFormat("en").format(phrases)}.`,
    animations.length > 0 && `Took animations from ${listed(animations, "file")}.`,
    replaced.length > 0 && `Took the new ${listed(replaced, "file").replace(/^\d/, "versions of $&")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
