// Reads how many tests passed, failed and were skipped from what each test runner prints.
import { stripVTControlCharacters } from "node:util";

/** @typedef {{ passed: number, failed: number, skipped: number }} Counts */

/**
 * cargo and wasm-bindgen-test close each test program with one line.
 * @param {string} output
 * @returns {Counts}
 */
export function countCargo(output) {
  const results = matchLines(output, /^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored/);
  return sumCounts(
    results.map(([, passed, failed, skipped]) => ({
      passed: Number(passed),
      failed: Number(failed),
      skipped: Number(skipped),
    })),
  );
}

/**
 * Node's spec reporter closes with one line for each outcome.
 * @param {string} output
 * @returns {Counts}
 */
export function countNode(output) {
  const totals = new Map(matchLines(output, /^ℹ (\w+) (\d+)$/).map(([, outcome, count]) => [outcome, Number(count)]));
  const total = (/** @type {string} */ outcome) => totals.get(outcome) ?? 0;
  // Node reports a file that holds no test as one test that passed.
  const emptyFiles = matchLines(output, /^✔ .*[\\/][\w.-]+\.test\.js \([\d.]+ms\)$/).length;
  return {
    passed: Math.max(total("pass") - emptyFiles, 0),
    failed: total("fail") + total("cancelled"),
    skipped: total("skipped") + total("todo"),
  };
}

/**
 * Playwright's list reporter closes with one line for each outcome that occurred.
 * @param {string} output
 * @returns {Counts}
 */
export function countPlaywright(output) {
  const lines = matchLines(output, /^ {2}(\d+) (passed|failed|flaky|interrupted|skipped|did not run)( \(.+\))?$/);
  const totals = new Map(lines.map(([, count, outcome]) => [outcome, Number(count)]));
  const total = (/** @type {string} */ outcome) => totals.get(outcome) ?? 0;
  return {
    passed: total("passed"),
    failed: total("failed") + total("flaky") + total("interrupted"),
    skipped: total("skipped") + total("did not run"),
  };
}

/**
 * A suite that ran no test, or failed outside any test, counts as one failure.
 * @param {Counts} counts
 * @param {boolean} exitedWell
 * @returns {{ counts: Counts, remark?: string }}
 */
export function judge(counts, exitedWell) {
  if (counts.failed > 0 || (exitedWell && counts.passed > 0)) return { counts };
  return { counts: { ...counts, failed: 1 }, remark: exitedWell ? "it ran no test" : "it failed outside any test" };
}

/**
 * @param {Counts[]} list
 * @returns {Counts}
 */
export function sumCounts(list) {
  const sum = (/** @type {keyof Counts} */ outcome) => list.reduce((total, counts) => total + counts[outcome], 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

/** @param {Counts} counts */
export function formatCounts({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

/**
 * @param {string} output
 * @param {RegExp} pattern
 */
function matchLines(output, pattern) {
  const lines = stripVTControlCharacters(output).split(/[\r\n]+/);
  return lines.map((line) => line.trimEnd().match(pattern)).filter((match) => match !== null);
}
