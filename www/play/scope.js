// One life of the page's interface round a game, with the page's own words, icons, key caps and input.

import { Scope as PartScope } from "../ui/scope.js";
import { skillPicture } from "./art/skill-icons.js";
import { caps } from "./input/caps.js";
import { input } from "./input/input.js";
import { words } from "./text/text.js";

/** @typedef {NonNullable<ReturnType<import("../shell/index.js").World["mode"]>>} Mode */

export class Scope extends PartScope {
  /** @type {{ tick: number, mode: Mode | undefined } | undefined} */
  #known;

  /** @param {import("../shell/index.js").Game} game */
  constructor(game) {
    super(game, { words, caps, input, icon: (type, id) => (type === "skill" ? skillPicture(id) : undefined) });
  }

  /** How the game stands. Many parts ask, so it is read once a tick. */
  get mode() {
    const { world } = this.game;
    if (this.#known?.tick !== world.tick) this.#known = { tick: world.tick, mode: world.mode() };
    return this.#known.mode;
  }
}
