// Plays the games that it is sent, one at a time.
import { parentPort } from "node:worker_threads";
import { startTrial } from "./player.js";

/**
 * @typedef {object} Result
 * @property {boolean} won
 * @property {number} night The last that was reached.
 * @property {number} margin The least share of its life that the runestone had.
 * @property {number} wave The most monsters in one night.
 */

/** Where nobody fights, a monster can hack at a wall for as long as that is repaired. Such a game is not won. */
const LONGEST_NIGHT = 15_000;

parentPort?.on("message", async (options) => {
  const { world, player } = await startTrial(options);
  let [wave, dusk] = [0, 0];
  /** @param {{ phase: string, monsters: number }} mode */
  const isEnough = ({ phase, monsters }) => {
    wave = Math.max(wave, monsters);
    if (phase === "day") dusk = world.tick;
    return world.tick > dusk + LONGEST_NIGHT;
  };
  const { phase, night } = player.play({ isEnough, most: Infinity });
  world.destroy();
  parentPort?.postMessage({ won: phase === "won", night, margin: player.margin, wave });
});
