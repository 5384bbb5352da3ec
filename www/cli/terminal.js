// Everything that goes to stderr: faults, warnings and progress.

/** @typedef {import("../../pkg/cli/runemason_cli.js").Log} Log */

/**
 * Names from files stay text: they can neither start a line nor steer the terminal.
 * @param {string} text
 */
export function plain(text) {
  return text.replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** @param {string} line */
export function say(line) {
  process.stderr.write(`${plain(line)}\n`);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {Log} log */
export function printLog({ warnings, faults, advice }) {
  for (const warning of warnings) say(`warning: ${describe(warning)}`);
  for (const fault of faults) say(`error: ${describe(fault)}`);
  for (const sentence of advice) say(sentence);
}

/** @param {Log["faults"][number]} fault */
export function describe({ source, path, message }) {
  return [source, path, message].filter(Boolean).join(": ");
}

/** Shows one line that changes on a terminal, and a line a second elsewhere. Short work shows nothing. */
export function createProgress() {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 1000;
  let due = performance.now() + 200;
  let isShown = false;
  return {
    /** @param {string} text */
    update(text) {
      if (performance.now() < due) return;
      due = performance.now() + interval;
      isShown = true;
      if (stderr.isTTY) stderr.write(`\r${plain(text).slice(0, (stderr.columns || 80) - 1)}\x1b[K`);
      else say(text);
    },
    clear() {
      if (isShown && stderr.isTTY) stderr.write("\r\x1b[K");
    },
  };
}
