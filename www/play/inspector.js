// The player's frame data and input buffer, tick by tick.

import { element } from "./dom.js";

/** @import { ActorInfo, Game } from "../shell/index.js" */
/** @typedef {NonNullable<ActorInfo["action"]>} Action */

const PHASES = ["wind-up", "active", "recovery"];

export class Inspector {
  #game;
  #panel = element("section", "inspector panel");
  #shownTick = -1;
  /** @type {Action | undefined} The latest action, kept after its end so that it can be read. */
  #action;

  /**
   * @param {Game} game
   * @param {HTMLElement} parent
   */
  constructor(game, parent) {
    this.#game = game;
    this.#panel.ariaLabel = "Frame data";
    this.show(false);
    parent.append(this.#panel);
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.#panel.hidden = !isShown;
    this.#shownTick = -1;
  }

  update() {
    const { world, player } = this.#game;
    const hero = this.#panel.hidden || world.tick === this.#shownTick ? undefined : world.actor(player ?? 0);
    if (!hero) return;
    this.#shownTick = world.tick;
    this.#action = hero.action ?? this.#action;
    const { action } = hero;
    const rows = {
      Tick: String(world.tick),
      Movement: hero.mode,
      Action: action ? `${action.skill ?? "stagger"}${action.connected ? " (hit)" : ""}` : "free",
      Frame: action ? `${action.frame} of ${action.frames} in ${action.clip}` : "",
      "Hit-stop": hero.frozen || hero.hitStop > 0 ? `${hero.hitStop} to come` : "",
      Tags: action?.tags.join(", "),
      Held: hero.held.join(", "),
      Buffer: hero.buffer.map(({ key, skill, age }) => `${skill ?? key} (age ${age})`).join(", "),
    };
    const cells = Object.entries(rows).flatMap(([name, text]) => [
      element("dt", "", name),
      element("dd", "", text || "–"),
    ]);
    const timeline = this.#action ? timelineOf(this.#action, action?.frame) : [];
    this.#panel.replaceChildren(element("h2", "", "Frame data"), element("dl", "", ...cells), ...timeline);
  }
}

/**
 * @param {Action} action
 * @param {number | undefined} now
 */
function timelineOf({ clip, frames, phases, cancels }, now) {
  const [windUp, active] = phases ?? [];
  const cells = Array.from({ length: frames }, (_, frame) => {
    const cell = element("i");
    if (windUp !== undefined && active !== undefined) {
      cell.dataset.phase = PHASES[Number(frame >= windUp) + Number(frame >= windUp + active)];
    }
    cell.classList.toggle("now", frame === now);
    cell.classList.toggle(
      "cancels",
      cancels.some(({ frames: [first, last] }) => first <= frame && frame <= last),
    );
    return cell;
  });
  const lengths = phases?.map((length, index) => `${length} ${PHASES[index]}`).join(", ") ?? `${frames} frames`;
  return [
    element("div", "timeline", ...cells),
    element("p", "caption", `${clip}: ${lengths}. Dots mark cancel windows.`),
  ];
}
