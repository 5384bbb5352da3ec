/**
 * Nothing for art that faces as it is drawn.
 * @param {string[] | number | null | undefined} directions As a pack gives them.
 */
export declare function waysOf(directions: string[] | number | null | undefined): number[] | undefined;
export type Member = {
    index: number;
    way?: number;
};
export type Group = {
    name: string;
    members: Member[];
};
/** @typedef {{ index: number, way?: number }} Member One of the names that were given. */
/** @typedef {{ name: string, members: Member[] }} Group */
/**
 * Joins the names that are one animation's directions. Each other is a group of its own, with no way.
 * @param {string[]} names
 * @param {number[]} [numberedWays] What `walk_0`, `walk_1` and so on face, if the pack says.
 * @returns {Group[]}
 */
export declare function groupByDirection(names: string[], numberedWays?: number[]): Group[];
export type Parts = {
    base: string;
    kind: "word" | "letters" | "number" | "variant";
    way?: number;
    number?: number;
};
/**
 * What shows each of some evenly spaced ways, clockwise from the first. A side that is missing is the other one flipped.
 * @template {{ way?: number }} Run
 * @param {Run[]} runs
 * @returns {{ run: Run, isFlipped: boolean }[]}
 */
export declare function spread<Run extends {
    way?: number;
}>(runs: Run[]): {
    run: Run;
    isFlipped: boolean;
}[];
