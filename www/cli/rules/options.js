// The options of `runemason check --rules`.
import { UsageError } from "../errors.js";

const TEXT = /** @type {const} */ ({ type: "string" });

export const RULES_OPTIONS = /** @type {const} */ ({
  rules: TEXT,
  game: TEXT,
  mode: TEXT,
  level: TEXT,
  seed: TEXT,
  ticks: TEXT,
  players: TEXT,
  signal: { ...TEXT, multiple: true },
});

export const RULES_HELP = `  --rules FILE     A module whose default export is a game's rules.
  --game NAME      The game to play. Default: each that the packs add.
  --mode NAME      A mode to play instead, such as sandbox.
  --level NAME     Default: the game's first.
  --seed N         Default 0.
  --ticks N        Default 3000, which is two minutes of play.
  --players N      Stand-ins who walk, fight, craft and build. From 0 to 16; default 2.
  --signal NAME    A signal that they send at times, or NAME=JSON for one with data.
                   It may be given more than once.`;

/** @typedef {ReturnType<typeof import("node:util").parseArgs<{ options: typeof RULES_OPTIONS }>>["values"]} Values */
/** @typedef {NonNullable<ReturnType<typeof readPlan>>} Plan */

/**
 * Nothing without `--rules`.
 * @param {Values} values
 */
export function readPlan(values) {
  const { rules: file, game, mode, level, seed = "0", ticks = "3000", players = "2", signal = [] } = values;
  if (file === undefined) {
    const stray = Object.keys(RULES_OPTIONS).find((name) => name in values);
    if (stray) throw new UsageError(`--${stray} needs --rules`);
    return undefined;
  }
  return {
    file,
    game,
    mode,
    level,
    seed: readNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER),
    ticks: readNumber("ticks", ticks, 1, 1_000_000),
    players: readNumber("players", players, 0, 16),
    signals: signal.map(readSignal),
  };
}

/**
 * @param {string} option
 * @param {string} text
 * @param {number} least
 * @param {number} most
 */
function readNumber(option, text, least, most) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`--${option} takes a whole number from ${least} to ${most}, not "${text}"`);
}

/**
 * @param {string} text
 * @returns {import("./players.js").Signal}
 */
function readSignal(text) {
  const [name, json] = text.split(/=(.*)/s);
  try {
    return json === undefined ? { name } : { name, data: JSON.parse(json) };
  } catch {
    throw new UsageError(`--signal takes NAME or NAME=JSON, such as 'buy={"item":"berry"}', not ${text}`);
  }
}
