import type { Cutter, Sheet } from "./cutter.js";
export type Run = {
    first: number;
    count: number;
    way?: number;
};
export type Animation = {
    name: string;
    runs: Run[];
};
export type Choice = {
    row?: number | null;
    first?: number | null;
    frames?: number | null;
};
/** @import { Cutter, Sheet } from "./cutter.js" */
/** @typedef {{ first: number, count: number, way?: number }} Run Frames in a row, of one direction. */
/** @typedef {{ name: string, runs: Run[] }} Animation */
/** @typedef {{ row?: number | null, first?: number | null, frames?: number | null }} Choice */
export declare const MAX_FRAMES = 256;
/**
 * As the file has them.
 * @param {Cutter} cutter
 * @param {Sheet} sheet
 * @returns {Animation[]}
 */
export declare function listAnimations(cutter: Cutter, { animations, directions, file }: Sheet): Animation[];
/**
 * The animation of a name, with all its directions. With no name, the only one.
 * @param {Cutter} cutter
 * @param {Sheet} sheet
 * @param {string | null | undefined} name
 * @param {{ likely?: string, ways?: number[] }} [hints] `likely` is a name to try among several.
 * @returns {Animation}
 */
export declare function chooseAnimation(cutter: Cutter, sheet: Sheet, name: string | null | undefined, { likely, ways }?: {
    likely?: string;
    ways?: number[];
}): Animation;
/**
 * A run for each direction. An animation that has ways of its own keeps them.
 * @param {Sheet} sheet
 * @param {Animation} animation
 * @param {Choice} choice
 * @param {(number | undefined)[]} [ways]
 * @returns {Run[]}
 */
export declare function chooseRuns({ file, columns }: Sheet, { name, runs }: Animation, { row, first, frames }: Choice, ways?: (number | undefined)[]): Run[];
/**
 * @param {Run} run
 * @param {number} [count] Over which they are stretched.
 */
export declare function framesOf(run: Run, count?: number): number[];
/**
 * The one that sets the time for all directions.
 * @template {Run} T
 * @param {T[]} runs
 */
export declare function longest<T extends Run>(runs: T[]): T;
/**
 * In milliseconds, if the sheet has them all.
 * @param {Sheet} sheet
 * @param {Run} run
 */
export declare function durationsOf({ milliseconds }: Sheet, run: Run): number[] | undefined;
