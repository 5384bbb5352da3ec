// The best time in which each dungeon has been won in this browser.

import { hash } from "../../ui/art/icons.js";
import { readLocal, writeLocal } from "./local.js";

/** Those that were won longest ago are forgotten. */
const MOST_KEPT = 200;

/**
 * Notes the time of a dungeon that is won, and gives its best, in ticks. One that is edited is another dungeon.
 * @param {import("../session.js").Session} session
 */
export function bestTime({ game, options, packs }) {
  const { id, kind, level, phase, elapsed = 0 } = game.world.mode() ?? {};
  if (kind !== "dungeon") return undefined;
  const key = `d${hash(JSON.stringify([id, level, options.content ?? packs.packs]))}`;
  const { [key]: stored, ...others } = readLocal("times");
  const former = typeof stored === "number" && stored > 0 ? stored : undefined;
  if (phase !== "won") return former;
  const best = Math.min(elapsed, former ?? Infinity);
  writeLocal("times", Object.fromEntries([...Object.entries(others), [key, best]].slice(-MOST_KEPT)));
  return best;
}
