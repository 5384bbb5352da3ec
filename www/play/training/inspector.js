// The player's frame data and input buffer, tick by tick.

import { element, figures } from "../dom.js";
import { hasText, isEnglish, listText, nameOf, t } from "../text/text.js";

/** @import { ActorInfo, Game } from "../../shell/index.js" */
/** @typedef {NonNullable<ActorInfo["action"]>} Action */

const PHASES = ["wind-up", "active", "recovery"];

/**
 * English shows the content's own ids, which an author looks for. Other languages show words where they have them.
 * @param {"action" | "tag"} table
 * @param {string} id
 */
function wordFor(table, id) {
  return isEnglish() || !hasText(`${table}.${id}`) ? id : t(`${table}.${id}`);
}

/** @param {string} id */
function skillWord(id) {
  return isEnglish() ? id : nameOf("skills", id);
}

/** @param {Action} action A clip has no name but its id, so other languages call it by its skill. */
function clipWord({ clip, skill }) {
  return isEnglish() ? clip : skill ? skillWord(skill) : t("frames.stagger");
}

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
        ? `${action.skill ? skillWord(action.skill) : t("frames.stagger")}${action.connected ? t("frames.hit") : ""}`
        : t("frames.free"),
      frame: action ? t("frames.place", { frame: action.frame, frames: action.frames, clip: clipWord(action) }) : "",
      hitStop: hero.frozen || hero.hitStop > 0 ? t("frames.toCome", { count: hero.hitStop }) : "",
      tags: listText(action?.tags.map((tag) => wordFor("tag", tag)) ?? []),
      held: listText(hero.held.map((key) => wordFor("action", key))),
      buffer: listText(
        hero.buffer.map(({ key, skill, age }) =>
          t("frames.press", { press: skill ? skillWord(skill) : wordFor("action", key ?? ""), age }),
        ),
      ),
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
function timelineOf(action, now) {
  const { frames, phases, cancels } = action;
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
  return [
    element("div", "timeline", ...cells),
    element("p", "faint", t("frames.caption", { clip: clipWord(action), lengths })),
  ];
}
