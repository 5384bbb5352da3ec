// Says why something that the player asked for was refused.

/** @import { Game } from "../shell/index.js" */

/** Mashing a key is part of play, and is not worth a message. */
const UNSAID = ["busy", "bufferFull", "blocked"];

/**
 * @param {Game} game
 * @param {HTMLElement} notice
 */
export function showRefusals(game, notice) {
  game.on("rejected", ({ actor, reason, message }) => {
    if (actor !== game.player || UNSAID.includes(reason)) return;
    notice.textContent = message;
    notice.animate([{ opacity: 1 }, { opacity: 1, offset: 0.75 }, { opacity: 0 }], 2200);
  });
}
