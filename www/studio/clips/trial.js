// Trying a skill: hands the controls to the player, and lists what happens.

import { html, useLayoutEffect, useState } from "../lib.js";

const MOST_LINES = 7;

/** @param {{ studio: import("../studio.js").Studio }} props */
export function Trial({ studio }) {
  const { game } = studio.preview;
  const [lines, setLines] = useState(/** @type {string[]} */ ([]));
  useLayoutEffect(() => {
    let castAt = 0;
    const say = (/** @type {string} */ line) => setLines((earlier) => [...earlier.slice(1 - MOST_LINES), line]);
    const stops = [
      game.on("castStarted", ({ tick, skill }) => {
        castAt = tick;
        say(`Cast ${studio.titleOf("skills", skill)}`);
      }),
      game.on("hit", ({ tick, damage }) => say(`Hit for ${Number(damage.toFixed(1))} after ${tick - castAt} ticks`)),
      game.on("statusStarted", ({ status }) => say(`Status: ${studio.titleOf("statuses", status)}`)),
      game.on("rejected", ({ message }) => say(`Refused: ${message}`)),
    ];
    game.controls.enabled = true;
    return () => {
      game.controls.enabled = false;
      for (const stop of stops) stop();
    };
  }, []);
  return html`
    <div class="trial card">
      <p>You have the game's own controls. <kbd>1</kbd> casts the skill, and <kbd>Esc</kbd> goes back.</p>
      <ol role="log">${lines.map((line) => html`<li>${line}</li>`)}</ol>
    </div>`;
}
