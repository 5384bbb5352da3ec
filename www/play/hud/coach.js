// Teaches the game with one prompt at a time. A prompt goes for good once the player has done what it asks.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { byDevice } from "../input/caps.js";
import { t } from "../text/text.js";
import { Course } from "./course.js";
import { learn } from "./learning.js";

/** How near, in pixels, a mark may come to the prompt. */
const CLEARANCE = 8;

export class Coach {
  /** @type {import("./markers.js").Sign[]} Where the prompt sends the player. */
  goals = [];
  #session;
  #course;
  #takeInHand;
  #words = element("p");
  #box;
  /** Over the belt, where the prompt belongs. */
  #home = element("div", "prompt-place");
  #shown = "";
  /** @type {string | undefined} The kind that it last put in hand, while Build mode lasts. */
  #handed;
  /** @type {DOMRect | undefined} Where it was at home, while it has moved up to keep off a mark. */
  #leftAt;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   * @param {HTMLElement} parent
   * @param {(kind: string) => void} takeInHand
   */
  constructor(scope, session, parent, takeInHand) {
    this.#session = session;
    this.#course = new Course(scope, session.loadout);
    this.#takeInHand = takeInHand;
    const skip = labelled(
      button("shut", () => learn(this.#shown), icon("cross")),
      t("coach.skip"),
    );
    this.#box = labelled(element("div", "coach plate", this.#words, skip), t("coach"), "status");
    parent.appendChild(this.#home).append(this.#box);
    scope.eachFrame(() => this.#show());
  }

  /** Call it once the marks are in their places. */
  keepOffMarks() {
    if (this.goals.length === 0 && !this.#leftAt) return;
    const { floaters, top } = this.#session.parts;
    const home = this.#leftAt ?? this.#box.getBoundingClientRect();
    const marks = [...floaters.querySelectorAll(".marker.goal")].map((mark) => mark.getBoundingClientRect());
    const isInTheWay = marks.some((mark) => isNear(mark, home));
    if (isInTheWay === Boolean(this.#leftAt)) return;
    this.#leftAt = isInTheWay ? home : undefined;
    (isInTheWay ? top : this.#home).append(this.#box);
  }

  #show() {
    const { name: lesson = "", piece } = this.#course.lesson ?? {};
    const wanted = this.#session.loadout.isBuilding ? piece : undefined;
    if (wanted && wanted !== this.#handed) this.#takeInHand(wanted);
    this.#handed = wanted;
    this.goals = this.#course.marks;
    this.#box.hidden = !lesson;
    if (lesson === this.#shown) return;
    this.#shown = lesson;
    this.#leftAt = undefined;
    this.#home.append(this.#box);
    if (lesson) this.#words.replaceChildren(...byDevice(`coach.${lesson}`));
  }
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function isNear(one, other) {
  const across = Math.max(one.left - other.right, other.left - one.right);
  return Math.max(across, one.top - other.bottom, other.top - one.bottom) < CLEARANCE;
}
