// Pictures of things that are not in the game being played, drawn by a small game of their own.

import { createGame } from "../../shell/index.js";
import { element } from "../dom.js";

/**
 * @param {import("../../shell/index.js").WorldOptions} options
 * @param {[width: number, height: number]} size In CSS pixels.
 * @param {(game: import("../../shell/index.js").Game) => void} arrange Sets the scene and the camera.
 */
export async function photograph(options, [width, height], arrange) {
  const container = document.body.appendChild(element("div", "unseen"));
  Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
  /** @type {import("../../shell/index.js").Game | undefined} */
  let game;
  try {
    game = await createGame({ ...options, game: null, container, paused: true, player: null });
    game.controls.enabled = false;
    arrange(game);
    game.render();
    const picture = Object.assign(element("canvas"), { width: game.canvas.width, height: game.canvas.height });
    picture.getContext("2d")?.drawImage(game.canvas, 0, 0);
    return picture;
  } finally {
    game?.destroy();
    container.remove();
  }
}
