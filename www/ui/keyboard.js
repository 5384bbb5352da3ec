// Hands keys to the parts, ahead of the game's own controls. The page has its own input in its place.

import { watchPointers } from "../shell/index.js";
import { isAlive } from "./scope.js";

/** @import { Game } from "../shell/index.js" */
/** @import { Handler } from "./scope.js" */

/** @type {Record<import("./index.js").Action, string>} */
export const KEYS = {
  build: "KeyB",
  door: "KeyF",
  bag: "KeyI",
  quick1: "KeyZ",
  quick2: "KeyX",
  quick3: "KeyT",
  quick4: "KeyY",
  cursor: "Tab",
  viewLeft: "BracketLeft",
  viewRight: "BracketRight",
  repeat: "KeyE",
  nextGroup: "KeyZ",
  tier: "KeyT",
  turn: "KeyR",
  mirror: "KeyM",
  room: "KeyO",
  pick: "KeyQ",
  remove: "KeyX",
  move: "KeyN",
  upgrade: "KeyU",
  repair: "KeyY",
};

/** With the focus, these keep every key for themselves. */
const FIELDS = "input, textarea, select, [role=alertdialog] *";
/** And these keep Space and Enter. */
const PRESSABLE = "button, a[href], summary, [role=button]";

/** @type {Keyboard[]} As with a game's own keys, they go to the last one's game: the newest, or the one last clicked. */
let byRecency = [];

export class Keyboard {
  #game;
  #codes;
  /** @type {Map<string, Handler>} */
  #handlers = new Map();
  /** @type {Map<string, Handler>} */
  #held = new Map();

  /**
   * @param {Game} game
   * @param {Record<string, string | null | undefined>} codes By action.
   * @param {AbortSignal} signal
   */
  constructor(game, codes, signal) {
    this.#game = game;
    this.#codes = codes;
    const leave = () => (byRecency = byRecency.filter((other) => other !== this));
    const lead = () => leave().push(this);
    lead();
    signal.addEventListener("abort", leave);
    watchPointers(game.canvas, { down: () => void lead() }, { signal });
    addEventListener("keydown", (event) => this.#onDown(event), { capture: true, signal });
    addEventListener("keyup", ({ code }) => this.#onUp(code), { signal });
  }

  /**
   * @param {string} name
   * @param {Handler} handler
   * @param {AbortSignal} signal
   */
  handle(name, handler, signal) {
    this.#handlers.set(name, handler);
    signal.addEventListener("abort", () => this.#handlers.get(name) === handler && this.#handlers.delete(name));
  }

  /** @param {KeyboardEvent} event */
  #onDown(event) {
    const [game, last] = [this.#game, byRecency.at(-1)];
    if (!last || last.#game !== game || !isAlive(game) || !game.controls.enabled || isForThePage(event)) return;
    // Shortcuts go by the letter on the key, as they do in every other program.
    const code = event.ctrlKey || event.metaKey ? `Ctrl+${event.key.toLowerCase()}` : event.code;
    const actions = Object.keys(this.#codes).filter((action) => this.#codes[action] === code);
    const handler = [...actions, code].map((name) => this.#handlers.get(name)).find((found) => found?.when());
    if (!handler) return;
    // The game's controls pass over a key that has been taken.
    event.preventDefault();
    this.#held.set(code, handler);
    handler.down(event);
  }

  /** @param {string} code */
  #onUp(code) {
    this.#held.get(code)?.up?.();
    this.#held.delete(code);
  }
}

/** @param {KeyboardEvent} event */
function isForThePage(event) {
  const [target] = event.composedPath();
  if (event.defaultPrevented || event.isComposing || event.altKey) return true;
  if (!(target instanceof HTMLElement)) return false;
  if (target.isContentEditable || target.matches(FIELDS)) return true;
  return ["Space", "Enter"].includes(event.code) && target.matches(PRESSABLE);
}
