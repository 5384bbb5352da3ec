// Finds the frames that a definition means among those of its sheet.

import { findName, unknownName } from "../animation-names.js";
import { nameOf } from "./cutter.js";
import { groupByDirection } from "./directions.js";

/** @import { Cutter, Sheet } from "./cutter.js" */

/** @typedef {{ first: number, count: number, way?: number }} Run Frames in a row, of one direction. */
/** @typedef {{ name: string, runs: Run[] }} Animation */
/** @typedef {{ row?: number | null, first?: number | null, frames?: number | null }} Choice */

export const MAX_FRAMES = 256;

/**
 * As the file has them.
 * @param {Cutter} cutter
 * @param {Sheet} sheet
 * @returns {Animation[]}
 */
export function listAnimations(cutter, { animations, directions, file }) {
  let next = 0;
  return animations.map(([own, count]) => {
    const [name, first] = [own || nameOf(file).replace(/\.[^.]*$/, ""), next];
    next += count;
    if (!directions || directions === 1) return { name, runs: [{ first, count }] };
    const length = count / directions;
    const run = (/** @type {number} */ place, /** @type {number} */ at) => ({
      first: place * length,
      count: length,
      way: at / directions,
    });
    return { name, runs: Array.from(cutter.core.fileOrder(directions), run) };
  });
}

/**
 * The animation of a name, with all its directions. With no name, the only one.
 * @param {Cutter} cutter
 * @param {Sheet} sheet
 * @param {string | null | undefined} name
 * @param {{ likely?: string, ways?: number[] }} [hints] `likely` is a name to try among several.
 * @returns {Animation}
 */
export function chooseAnimation(cutter, sheet, name, { likely = "", ways } = {}) {
  const own = listAnimations(cutter, sheet);
  if (own.length === 1 && !name) return own[0];
  const namesOf = (/** @type {{ name: string }[]} */ list) => list.map((it) => it.name);
  const joined = groupByDirection(namesOf(own), ways).map(({ name, members }) => ({
    name,
    runs: members.flatMap(({ index, way }) => own[index].runs.map((run) => ({ way, ...run }))),
  }));
  if (joined.length === 1 && !name) return joined[0];
  const all = [...joined, ...own];
  const found = findName(name ?? likely, namesOf(all));
  if (found !== undefined && (name || likely)) return all[namesOf(all).indexOf(found)];
  if (name) throw unknownName(sheet.file, "animation", name, namesOf(joined));
  throw sheet.file.fault(
    `has several animations: give one as "animation". It has ${namesOf(joined).slice(0, 400).join(", ")}`,
  );
}

/**
 * A run for each direction. An animation that has ways of its own keeps them.
 * @param {Sheet} sheet
 * @param {Animation} animation
 * @param {Choice} choice
 * @param {(number | undefined)[]} [ways]
 * @returns {Run[]}
 */
export function chooseRuns({ file, columns }, { name, runs }, { row, first, frames }, ways = [undefined]) {
  const from = first ?? 0;
  const take = (/** @type {Run} */ run, /** @type {string} */ where, times = 1) => {
    const [has, left] = [`has ${run.count} frames${where}`, run.count - from];
    if (left <= 0) throw file.fault(`${has}, so "first" cannot be ${from}: it counts from 0`);
    const count = frames ?? left / times;
    if (!Number.isInteger(count)) {
      throw file.fault(`${has}, and the ${left} from frame ${from} do not make ${times} equal directions`);
    }
    if (count * times > left) {
      throw file.fault(`${has}, too few for ${times > 1 ? `${times} directions of ` : ""}${count} from frame ${from}`);
    }
    if (count > MAX_FRAMES) throw file.fault(`${has}, and the limit for one direction is ${MAX_FRAMES}`);
    return { ...run, first: run.first + from, count };
  };
  const inAnimation = columns ? "" : ` in "${name}"`;
  if (typeof row === "number") {
    if (!columns) throw file.fault('has no rows: "row" is for a PNG with a "grid"');
    const rows = runs[0].count / columns;
    if (row + ways.length > rows) {
      const wanted =
        ways.length > 1 ? `${ways.length} directions cannot start at row ${row}` : `"row" cannot be ${row}`;
      throw file.fault(`has ${rows} rows, so ${wanted}: they count from 0`);
    }
    return ways.map((way, at) => take({ first: (row + at) * columns, count: columns, way }, " in a row"));
  }
  if (runs[0].way !== undefined) return runs.map((run) => take(run, `${inAnimation} for a direction`));
  const whole = take(runs[0], inAnimation, ways.length);
  return ways.map((way, at) => ({ first: whole.first + at * whole.count, count: whole.count, way }));
}

/**
 * @param {Run} run
 * @param {number} [count] Over which they are stretched.
 */
export function framesOf(run, count = run.count) {
  return Array.from({ length: count }, (_, at) => run.first + Math.floor((at * run.count) / count));
}

/**
 * The one that sets the time for all directions.
 * @template {Run} T
 * @param {T[]} runs
 */
export function longest(runs) {
  return runs.reduce((best, run) => (run.count > best.count ? run : best));
}

/**
 * In milliseconds, if the sheet has them all.
 * @param {Sheet} sheet
 * @param {Run} run
 */
export function durationsOf({ milliseconds }, run) {
  const all = framesOf(run).map((frame) => milliseconds[frame]);
  return all.every((it) => typeof it === "number") ? all : undefined;
}
