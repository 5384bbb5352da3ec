// The tests' scripted player. It has no types, so it is loaded in a way that `tsc` does not follow.

/** @param {string} file */
const load = (file) => import(new URL(`../../tests/support/player/${file}`, import.meta.url).href);

export const [{ startTrial, tablesOf }, { SPELLS }, { DEFENCES }] = await Promise.all(
  ["trial.js", "attacks.js", "layout.js"].map(load),
);
