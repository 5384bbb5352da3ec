// Reads a clip's scripts: when it hits, and which scripts turn on what a later one turns off.

import { split } from "../forms/schema.js";

/** @import { Clip } from "./edits.js" */

/**
 * From each `hitOn` to the next script of its group. One that `isOpen` has none, and lasts as long as the clip.
 * @param {Clip} clip
 */
export function hitWindows(clip) {
  const scripts = scriptsOf(clip);
  return scripts.flatMap(({ frame, name, fields, target }, index) => {
    if (name !== "hitOn") return [];
    const end = scripts.slice(index + 1).find((later) => later.target === target);
    return [
      { from: frame, to: end?.frame ?? clip.frames, isOpen: !end, shape: split(fields.selector?.shape ?? "")[0] },
    ];
  });
}

/**
 * The first frame on which a clip hits or runs its skill's effects, and the one after the last.
 * @param {Clip} clip
 * @returns {[number, number] | undefined}
 */
export function hitSpan(clip) {
  const applied = scriptsOf(clip).filter(({ name }) => name === "apply");
  const all = [...hitWindows(clip), ...applied.map(({ frame }) => ({ from: frame, to: frame + 1 }))];
  if (all.length === 0) return undefined;
  return [Math.min(...all.map(({ from }) => from)), Math.max(...all.map(({ to }) => to))];
}

/**
 * The first and last frames to which a key frame can go without meeting another that switches the same thing.
 * @param {Clip} clip
 * @param {number} index
 */
export function roomFor(clip, index) {
  const [scripts, now] = [scriptsOf(clip), clip.keyFrames?.[index].frame ?? 0];
  const own = scripts.filter(({ key, target }) => key === index && target);
  // Clips that are out of order already can still be put right.
  const isInOrder = (/** @type {(typeof own)[0]} */ other) =>
    own.some(({ target, isOff }) => target === other.target && (other.key < index ? !other.isOff : !isOff));
  const others = scripts.filter((other) => other.key !== index && isInOrder(other));
  return [
    Math.min(now, Math.max(0, ...others.filter(({ key }) => key < index).map(({ frame }) => frame + 1))),
    Math.max(now, Math.min(clip.frames - 1, ...others.filter(({ key }) => key > index).map(({ frame }) => frame - 1))),
  ];
}

/**
 * What the engine accepts but a maker is unlikely to mean.
 * @param {Clip} clip
 */
export function warningsOf(clip) {
  return hitWindows(clip).flatMap(({ from, to, isOpen }) => {
    if (isOpen) return [`No Hit off follows the Hit on at frame ${from}, so its box stays open until the clip ends.`];
    return from === to ? [`The hit box at frame ${from} is shut on the frame that opens it.`] : [];
  });
}

/** @param {Clip} clip */
function scriptsOf({ keyFrames = [] }) {
  return keyFrames.flatMap(({ frame, scripts }, key) =>
    scripts.map(split).map(([name, fields]) => {
      const isStop = name === "velocity" && Object.keys(fields).length === 0;
      return { key, frame, name, fields, target: targetOf(name, fields), isOff: isStop || name.endsWith("Off") };
    }),
  );
}

/**
 * What a script switches, if it is a switch.
 * @param {string} name
 * @param {import("../draft/json.js").Json} fields
 */
function targetOf(name, fields) {
  if (name === "hitOn" || name === "hitOff") return `hit ${fields.group ?? 0}`;
  if (name === "tagOn" || name === "tagOff") return `tag ${fields}`;
  return name === "velocity" ? name : undefined;
}
