// Paces the lessons: one at a time, a pause between two, and none that nags.

import { settings } from "../settings.js";
import { learn, watchLearning } from "./learning.js";
import { isDue, lessonsFor } from "./lessons.js";
import { Situation } from "./situation.js";

/** @import { Lesson } from "./lessons.js" */

/** In ticks: the time to read news, the pause after a lesson, and how long one is ignored before it waits for dawn. */
const [READING, PAUSE, PATIENCE] = [250, 125, 1125];

export class Course {
  /** @type {Lesson | undefined} The one to show. */
  lesson;
  /** @type {import("./markers.js").Sign[]} Where it sends the player. */
  marks = [];
  #now;
  /** @type {Map<string, number>} The ticks for which each has been shown today. */
  #shownFor = new Map();
  #quietUntil = -Infinity;
  #tick;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../input/loadout.js").Loadout} loadout
   */
  constructor(scope, loadout) {
    this.#now = new Situation(scope, loadout);
    this.#tick = scope.game.world.tick;
    watchLearning(scope, loadout);
    scope.on("phaseChanged", () => this.#shownFor.clear());
    const watched = () => [loadout.isBuilding, settings.prompts, Object.keys(settings.taught).length];
    scope.eachTick(() => this.#update(), watched);
  }

  #update() {
    const [now, former, { tick }] = [this.#now, this.lesson, this.#now.world];
    if (former) this.#spend(former, Math.max(0, tick - this.#tick));
    this.#tick = tick;
    if (former && (settings.taught[former.name] || this.#isPutOff(former))) this.#quietUntil = tick + PAUSE;
    const isWanted = (/** @type {Lesson} */ lesson) => !this.#isPutOff(lesson) && isDue(lesson, now);
    const next = settings.prompts ? lessonsFor(now).find(isWanted) : undefined;
    this.lesson = next?.isPressing || tick >= this.#quietUntil ? next : undefined;
    this.marks = this.lesson?.marks?.(now) ?? [];
  }

  /**
   * @param {Lesson} lesson
   * @param {number} ticks
   */
  #spend({ name, isNews }, ticks) {
    const shown = (this.#shownFor.get(name) ?? 0) + ticks;
    this.#shownFor.set(name, shown);
    if (isNews && shown >= READING) learn(name);
  }

  /** @param {Lesson} lesson */
  #isPutOff({ name, isPressing }) {
    return !isPressing && (this.#shownFor.get(name) ?? 0) >= PATIENCE;
  }
}
