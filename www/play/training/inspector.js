// The player's frame data and input buffer, tick by tick.

import { element } from "../dom.js";
import { figures } from "../menus/parts.js";
import { listText, t } from "../text/text.js";

/** @import { ActorInfo, Game } from "../../shell/index.js" */
/** @typedef {NonNullable<ActorInfo["action"]>} Action */

const PHASES = ["wind-up", "active", "recovery"];

export class Inspector {
  #game;
  #panel = element("section", "inspector plate");
  #shownTick = -1;
  /** @type {Action | undefined} The latest action, kept after its end so that it can be read. */
  #action;

  /**
   * @param {Game} game
   * @param {HTMLElement} parent
   */
  constructor(game, parent) {
    this.#game = game;
    this.#panel.ariaLabel = t("training.frameData");
    parent.append(this.#panel);
  }

  /** @param {boolean} isShown */
  update(isShown) {
    this.#panel.hidden = !isShown;
    const { world, player } = this.#game;
    const hero = this.#panel.hidden || world.tick === this.#shownTick ? undefined : world.actor(player ?? 0);
    if (!hero) return;
    this.#shownTick = world.tick;
    this.#action = hero.action ?? this.#action;
    const { action } = hero;
    const rows = {
      tick: String(world.tick),
      movement: t(`frames.mode.${hero.mode}`),
      action: action
        ? `${action.skill ?? t("frames.stagger")}${action.connected ? t("frames.hit") : ""}`
        : t("frames.free"),
      frame: action ? t("frames.place", { frame: action.frame, frames: action.frames, clip: action.clip }) : "",
      hitStop: hero.frozen || hero.hitStop > 0 ? t("frames.toCome", { count: hero.hitStop }) : "",
      tags: listText(action?.tags ?? []),
      held: listText(hero.held),
      buffer: listText(hero.buffer.map(({ key, skill, age }) => t("frames.press", { press: skill ?? key ?? "", age }))),
    };
    const table = figures(Object.entries(rows).map(([name, text]) => [t(`frames.${name}`), text || "–"]));
    const timeline = this.#action ? timelineOf(this.#action, action?.frame) : [];
    this.#panel.replaceChildren(element("h2", "", t("training.frameData")), table, ...timeline);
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
  const lengths = phases
    ? t("frames.phases", { windUp: phases[0], active: phases[1], recovery: phases[2] })
    : t("frames.count", { frames });
  return [element("div", "timeline", ...cells), element("p", "faint", t("frames.caption", { clip, lengths }))];
}
