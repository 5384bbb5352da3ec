// Says why something that the player asked for was refused, and when the hero falls.

/** @import { Game } from "../shell/index.js" */

/** Mashing a key is part of play, and is not worth a message. */
const UNSAID = ["busy", "bufferFull", "blocked"];

/**
 * @param {Game} game
 * @param {HTMLElement} notice
 */
export function showNotices(game, notice) {
  const say = (/** @type {string} */ message) => {
    notice.textContent = message;
    notice.animate([{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }], 2200);
  };
  game.on("rejected", ({ actor, reason, message }) => {
    if (actor === game.player && !UNSAID.includes(reason)) say(message);
  });
  game.on("died", ({ actor }) => {
    if (actor === game.player) say("You have fallen. The monsters will leave, and you will stand again.");
  });
}
