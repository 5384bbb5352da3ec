// Refuses a misspelt name, and offers the nearest. Names from content are checked by the core, in the same words.

import { ArgumentError } from "./errors.js";

const MAX_NAME = 64;

/**
 * @param {string} noun
 * @param {unknown} name
 * @param {readonly string[]} known
 */
export function expectKnown(noun, name, known) {
  if (typeof name === "string" && known.includes(name)) return;
  const shown = String(name).slice(0, MAX_NAME);
  const distances = known.map((candidate) => distance(shown.toLowerCase(), candidate.toLowerCase()));
  const least = Math.min(...distances);
  const hint = least <= Math.max(1, shown.length / 3) ? ` (did you mean "${known[distances.indexOf(least)]}"?)` : "";
  throw new ArgumentError(`no ${noun} "${shown}"${hint}`);
}

/**
 * The fewest letters to add, drop, change or swap with a neighbour.
 * @param {string} a
 * @param {string} b
 */
function distance(a, b) {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    rows[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const changed = isSwap ? rows[i - 2][j - 2] + 1 : rows[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]);
      rows[i][j] = Math.min(changed, rows[i - 1][j] + 1, rows[i][j - 1] + 1);
    }
  }
  return rows[a.length][b.length];
}
