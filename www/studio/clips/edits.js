// The timeline's changes to a clip. Each keeps the clip's parts in order and inside its length.

import { clamp, isEqual, withMember } from "../draft/json.js";
import { hitSpan, roomFor } from "./scripts.js";

/** @import { Json } from "../draft/json.js" */

/** @typedef {{ frame: number, scripts: Json[] }} KeyFrame */
/** @typedef {{ start: number, end: number, length: number }} Split */
/** @typedef {{ frames: number[], into?: string[], tags?: string[], when?: string }} Cancel */

/**
 * @typedef {object} Clip
 * @property {number} frames
 * @property {number} [renderFrames]
 * @property {KeyFrame[]} [keyFrames]
 * @property {Split[]} [splits]
 * @property {Cancel[]} [cancels]
 * @property {{ windUp: number, active: number, recovery: number }} [phases]
 * @property {{ from?: number, clip?: string }[]} [next]
 */

/** @typedef {{ list: "keyFrames" | "cancels" | "splits", index: number }} Item */
/** @typedef {{ clip: Clip, item?: Item }} Edit `item` is what to select afterward. */

/**
 * @param {Clip} clip
 * @param {number} frames
 * @returns {Edit}
 */
export function setLength(clip, frames) {
  const inside = (/** @type {number} */ frame) => Math.min(frame, frames - 1);
  const next = { ...clip, frames };
  if (clip.keyFrames) next.keyFrames = clip.keyFrames.map((key) => ({ ...key, frame: inside(key.frame) }));
  if (clip.next) next.next = clip.next.map((way) => (way.from ? { ...way, from: inside(way.from) } : way));
  if (clip.cancels) {
    // A window that ran to the end still does.
    const fit = (/** @type {number[]} */ [first, last]) => [
      inside(first),
      last === clip.frames - 1 ? frames - 1 : inside(last),
    ];
    next.cancels = clip.cancels.map((cancel) => ({ ...cancel, frames: fit(cancel.frames) }));
  }
  if (clip.phases) next.phases = phasesAt(next, clip.phases.windUp, clip.phases.windUp + clip.phases.active);
  if (clip.splits?.length) {
    next.renderFrames = clip.renderFrames ?? clip.frames;
    const [edges, count] = [splitEdges(clip), clip.splits.length];
    const fitted = edges.map((edge, index) => (index === count ? frames : Math.min(edge, frames - count + index)));
    next.splits =
      count > frames
        ? []
        : clip.splits.map((split, index) => ({ ...split, length: fitted[index + 1] - fitted[index] }));
  }
  return { clip: next };
}

/**
 * @param {Clip} clip
 * @param {number} first The first active frame.
 * @param {number} after The first frame of recovery.
 */
export function phasesAt(clip, first, after) {
  const windUp = clamp(first, 0, clip.frames);
  const active = clamp(after, windUp, clip.frames) - windUp;
  return { ...clip.phases, windUp, active, recovery: clip.frames - windUp - active };
}

/**
 * Moves the edges of the active phase. All that is timed moves with them, each keeping its place in its phase.
 * @param {Clip} clip
 * @param {number} first The first active frame.
 * @param {number} after The first frame of recovery. If the two cross, the one that was moved pushes the other.
 * @returns {Clip}
 */
export function retime(clip, first, after) {
  const { frames, phases = { windUp: 0, active: 0 } } = clip;
  const before = [0, phases.windUp, phases.windUp + phases.active, frames];
  // A key frame that is pushed off the end would never run.
  const end = clip.keyFrames?.some(({ frame }) => frame >= before[2]) ? frames - 1 : frames;
  const start = clamp(first === before[1] ? Math.min(first, after - 1) : first, 0, Math.max(0, end - 1));
  const edges = [0, start, clamp(after, Math.min(start + 1, frames), Math.max(end, 1)), frames];
  /** @type {(frame: number) => number} */
  const moved = (frame) => {
    if (frame >= frames) return frames;
    const phase = before.findLastIndex((edge) => edge <= frame);
    const share = (frame - before[phase]) / (before[phase + 1] - before[phase]);
    const length = edges[phase + 1] - edges[phase];
    return Math.min(frames - 1, edges[phase] + clamp(Math.round(share * length), 0, Math.max(0, length - 1)));
  };
  const next = { ...clip, phases: phasesAt(clip, edges[1], edges[2]) };
  if (clip.keyFrames) next.keyFrames = clip.keyFrames.map((key) => ({ ...key, frame: moved(key.frame) }));
  if (clip.next) next.next = clip.next.map((way) => (way.from ? { ...way, from: moved(way.from) } : way));
  if (clip.cancels) {
    next.cancels = clip.cancels.map(({ frames: [from, to], ...cancel }) => ({
      frames: [moved(from), Math.max(moved(from), moved(to + 1) - 1)],
      ...cancel,
    }));
  }
  return withMember(next, "splits", movedSplits(clip, before, moved));
}

/**
 * Splits that show each phase's pictures over its new frames, so that the pose keeps in step with the hit.
 * @param {Clip} clip
 * @param {number[]} phaseEdges
 * @param {(frame: number) => number} moved
 */
function movedSplits(clip, phaseEdges, moved) {
  const cut = phaseEdges.reduce((own, edge) => addSplit(own, edge).clip, clip);
  const edges = splitEdges(cut).map((edge) => edge && moved(edge));
  /** @type {Split[]} */
  const splits = [];
  for (const [index, { end }] of splitsOf(cut).entries()) {
    const last = splits.at(-1);
    const split = { start: last?.end ?? 0, end, length: edges[index + 1] - edges[index] };
    const isSameRate = last && (last.end - last.start) * split.length === (end - split.start) * last.length;
    if (last && (isSameRate || split.length === 0)) Object.assign(last, { end, length: last.length + split.length });
    else if (split.length > 0) splits.push(split);
  }
  return splits.length > 1 ? splits : undefined;
}

/**
 * Selects the key frame that is there already, if there is one.
 * @param {Clip} clip
 * @param {number} frame
 * @returns {Edit}
 */
export function addKey(clip, frame) {
  const index = (clip.keyFrames ?? []).findIndex((key) => key.frame === frame);
  return index < 0
    ? placeKey(clip, clip.keyFrames ?? [], { frame, scripts: [] })
    : { clip, item: { list: "keyFrames", index } };
}

/**
 * @param {Clip} clip
 * @param {number} frame
 * @returns {Edit}
 */
export function addCancel(clip, frame) {
  const cancels = [...(clip.cancels ?? []), { frames: [frame, clip.frames - 1], tags: ["evade"] }];
  return { clip: { ...clip, cancels }, item: { list: "cancels", index: cancels.length - 1 } };
}

/**
 * Cuts the run of pictures that shows at a frame in two, so that each half can be stretched.
 * @param {Clip} clip
 * @param {number} frame
 * @returns {Edit}
 */
export function addSplit(clip, frame) {
  const [splits, edges] = [splitsOf(clip), splitEdges(clip)];
  if (edges.includes(frame) || frame > edges[splits.length]) return { clip };
  const index = edges.findLastIndex((edge) => edge < frame);
  const [{ start, end, length }, before] = [splits[index], frame - edges[index]];
  const picture = start + Math.round(((end - start) * before) / length);
  const halves = [
    { start, end: picture, length: before },
    { start: picture, end, length: length - before },
  ];
  return {
    clip: { ...clip, splits: splits.toSpliced(index, 1, ...halves) },
    item: { list: "splits", index: index + 1 },
  };
}

/**
 * Moves a key frame, a cancel window or one of its `ends`, or the start of a split.
 * @param {Clip} clip
 * @param {Item} item
 * @param {number} by Frames.
 * @param {number[]} [ends] 0 is the first frame, and 1 the last.
 * @returns {Edit}
 */
export function move(clip, item, by, ends = [0, 1]) {
  const [{ keyFrames = [], cancels = [], splits = [] }, { list, index }, last] = [clip, item, clip.frames - 1];
  if (list === "keyFrames") {
    const [key, [least, most]] = [keyFrames[index], roomFor(clip, index)];
    const edit = placeKey(clip, keyFrames.toSpliced(index, 1), { ...key, frame: clamp(key.frame + by, least, most) });
    const [{ phases }, span] = [clip, hitSpan(edit.clip)];
    // An active phase that marked the hit goes on doing so.
    const isMarked = phases && span && isEqual(hitSpan(clip), [phases.windUp, phases.windUp + phases.active]);
    return isMarked ? { ...edit, clip: { ...edit.clip, phases: phasesAt(clip, ...span) } } : edit;
  }
  if (list === "cancels") {
    const [from, to] = cancels[index].frames;
    const shift = clamp(by, ends.includes(0) ? -from : from - to, ends.includes(1) ? last - to : to - from);
    const frames = [from, to].map((frame, end) => (ends.includes(end) ? frame + shift : frame));
    return { clip: { ...clip, cancels: cancels.with(index, { ...cancels[index], frames }) }, item };
  }
  if (index === 0) return { clip, item };
  const [before, own] = [splits[index - 1], splits[index]];
  const shift = clamp(by, 1 - before.length, own.length - 1);
  const pair = [
    { ...before, length: before.length + shift },
    { ...own, length: own.length - shift },
  ];
  return { clip: { ...clip, splits: splits.toSpliced(index - 1, 2, ...pair) }, item };
}

/**
 * A split joins its neighbour.
 * @param {Clip} clip
 * @param {Item} item
 * @returns {Edit}
 */
export function remove(clip, { list, index }) {
  let left = /** @type {object[]} */ (clip[list] ?? []).toSpliced(index, 1);
  if (list === "splits" && left.length > 0) {
    const [splits, first] = [splitsOf(clip), Math.max(0, index - 1)];
    const [one, other] = splits.slice(first);
    const joined = { start: one.start, end: other.end, length: one.length + other.length };
    left = splits.length > 2 ? splits.toSpliced(first, 2, joined) : [];
  }
  return { clip: withMember(clip, list, left.length > 0 ? left : undefined) };
}

/**
 * A clip without splits shows all its pictures evenly.
 * @param {Clip} clip
 */
export function splitsOf({ splits, frames, renderFrames }) {
  return splits?.length ? splits : [{ start: 0, end: renderFrames ?? frames, length: frames }];
}

/**
 * The frame on which each split starts, and then the end of the last.
 * @param {Clip} clip
 */
export function splitEdges(clip) {
  let edge = 0;
  return [0, ...splitsOf(clip).map(({ length }) => (edge += length))];
}

/**
 * @param {Clip} clip
 * @param {KeyFrame[]} others
 * @param {KeyFrame} key
 * @returns {Edit}
 */
function placeKey(clip, others, key) {
  const index = others.findLastIndex(({ frame }) => frame <= key.frame) + 1;
  return { clip: { ...clip, keyFrames: others.toSpliced(index, 0, key) }, item: { list: "keyFrames", index } };
}
