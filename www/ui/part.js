// The life of a part in a maker's page: it follows its game each frame, and ends with it.

import { Caps } from "./caps.js";
import { KEYS, Keyboard } from "./keyboard.js";
import { isAlive, Scope } from "./scope.js";
import { shadowed } from "./shadow.js";
import { markTouch } from "./touch.js";
import { Words } from "./words.js";

/** @import { Game } from "../shell/index.js" */
/** @import { BuildOptions, Part, PartOptions } from "./index.js" */

/**
 * @param {Game} game
 * @param {string} name Its element is `runemason-NAME`.
 * @param {PartOptions & BuildOptions} options
 * @param {(scope: Scope, inner: HTMLElement, outer: HTMLElement) => void} draw Is called again for another hero or world.
 * @returns {Part}
 */
export function createPart(game, name, { translate, icon, keys }, draw) {
  const { outer, inner } = shadowed(name);
  const life = new AbortController();
  /** @type {Record<string, string | null>} */
  const codes = { ...KEYS, back: "Escape" };
  for (const [action, code] of Object.entries(keys ?? {})) if (code !== undefined) codes[action] = code;
  const input = new Keyboard(game, codes, life.signal);
  /** @type {Scope | undefined} */
  let scope;
  /** @type {{ tick: number, hero?: string }} */
  let shown = { tick: 0 };
  let frame = 0;

  const refresh = () => {
    if (life.signal.aborted) return;
    scope?.end();
    const words = new Words(translate);
    scope = new Scope(game, { words, caps: new Caps(words, (action) => [codes[action]]), icon, input });
    shown = { tick: game.world.tick, hero: scope.hero?.actor };
    inner.className = "root";
    inner.replaceChildren();
    markTouch(scope, inner);
    draw(scope, inner, outer);
    scope.update();
  };
  const destroy = () => {
    cancelAnimationFrame(frame);
    life.abort();
    scope?.end();
    outer.remove();
  };
  const onFrame = () => {
    if (!isAlive(game)) return destroy();
    frame = requestAnimationFrame(onFrame);
    const [{ tick }, hero] = [game.world, scope?.hero?.actor ?? shown.hero];
    // Time runs backward only when the game has been restarted, perhaps with other content.
    if (tick < shown.tick || hero !== shown.hero) return refresh();
    shown.tick = tick;
    scope?.update();
  };

  try {
    refresh();
  } catch (error) {
    destroy();
    throw error;
  }
  frame = requestAnimationFrame(onFrame);
  return { element: outer, refresh, destroy };
}
