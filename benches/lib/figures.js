// What benchmarks do with their figures.

/** @param {number[]} figures */
export const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];

/**
 * Prints a figure beside its target. A miss fails the run.
 * @param {string} name
 * @param {number} figure
 * @param {{ atMost: number, unit: string } | { atLeast: number, unit: string }} target
 */
export function judge(name, figure, target) {
  const isCap = "atMost" in target;
  const isMet = isCap ? figure <= target.atMost : figure >= target.atLeast;
  const wanted = isCap ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${name}: ${Number(figure.toPrecision(3))} ${target.unit} (${wanted}${isMet ? "" : ": MISSED"})`);
  if (!isMet) process.exitCode = 1;
}
