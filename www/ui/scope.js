// One life of the interface round a game. All that is hooked through it is undone together.

import { RunemasonError } from "../shell/index.js";
import { itemEmblem } from "./art/item-icons.js";

/** @import { Game, SkillInfo, WorldEvent } from "../shell/index.js" */
/** @typedef {{ repeat: boolean, shiftKey: boolean }} Press */
/** @typedef {{ when: () => boolean, down: (press: Press) => void, up?: () => void }} Handler */

/**
 * What parts need of the page that they are in.
 * @typedef {object} Host
 * @property {import("./words.js").Words} words
 * @property {import("./caps.js").Caps} caps
 * @property {import("./index.js").Icon} [icon]
 * @property {{ handle: (name: string, handler: Handler, signal: AbortSignal) => void }} input
 */

export class Scope {
  #life = new AbortController();
  #input;
  /** @type {(() => void)[]} */
  #updates = [];
  /** @type {{ at: string, skills: SkillInfo[] } | undefined} */
  #known;

  /**
   * @param {Game} game
   * @param {Host} host
   */
  constructor(game, { words, caps, icon, input }) {
    this.game = game;
    this.words = words;
    this.caps = caps;
    this.icon = icon;
    this.#input = input;
    this.signal = this.#life.signal;
    this.items = new Map(game.world.items().map((info) => [info.item, info]));
    words.readNames(game.world);
  }

  /** Whether its game can still be called. */
  get isAlive() {
    return isAlive(this.game);
  }

  /** The player's hero, while there is one. */
  get hero() {
    return this.game.world.actor(this.game.player ?? 0);
  }

  /** The player's skills, with those that are taught or worn. Their figures are worked out once a tick. */
  get skills() {
    const { world, player } = this.game;
    const at = `${world.tick} ${player}`;
    if (this.#known?.at !== at) this.#known = { at, skills: world.skills(player ?? 0) };
    return this.#known.skills;
  }

  /** @param {string} skill Any one, with its figures as the player would have them. */
  skill(skill) {
    return this.game.world.skill(this.game.player ?? 0, skill);
  }

  /** @param {string} item */
  itemIcon(item) {
    return itemEmblem(this.items.get(item) ?? { item }, this.icon?.("item", item));
  }

  /**
   * @template {WorldEvent["type"]} Type
   * @param {Type} type
   * @param {(event: Extract<WorldEvent, { type: Type }>) => void} listener
   */
  on(type, listener) {
    this.onEnd(this.game.on(type, listener));
  }

  /**
   * @param {string} name An action, or the code of a fixed key.
   * @param {(press: Press) => void} down
   * @param {{ up?: () => void, repeats?: boolean, when?: () => boolean }} [options] It takes the key only `when`.
   */
  onPress(name, down, { up, repeats = false, when = () => true } = {}) {
    const onDown = (/** @type {Press} */ press) => (repeats || !press.repeat) && when() && down(press);
    this.#input.handle(name, { when, down: onDown, up }, this.signal);
  }

  /** @param {() => void} update */
  eachFrame(update) {
    this.#updates.push(update);
  }

  /**
   * @param {() => void} update Runs on a frame only if the world has moved on, or the hero is another.
   * @param {() => unknown} [watched] Or if this gives another text.
   */
  eachTick(update, watched) {
    let shown = "";
    this.eachFrame(() => {
      const now = `${this.game.world.tick} ${this.game.player} ${watched?.()}`;
      if (now !== shown) update();
      shown = now;
    });
  }

  /** @param {() => void} undo */
  onEnd(undo) {
    this.signal.addEventListener("abort", () => undo());
  }

  update() {
    for (const update of this.#updates) if (!this.signal.aborted) update();
  }

  end() {
    this.#life.abort();
  }
}

/** @param {Game} game Says whether it has neither been destroyed nor stopped on a fault. */
export function isAlive(game) {
  try {
    return Boolean(game.camera);
  } catch (error) {
    if (error instanceof RunemasonError) return false;
    throw error;
  }
}
