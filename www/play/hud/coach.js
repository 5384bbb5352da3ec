// Teaches the game with one prompt at a time. A prompt goes for good once the player has done what it asks.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { byDevice } from "../input/caps.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text/text.js";

/** @import { Scope } from "../scope.js" */
/** @import { Session } from "../session.js" */
/** @import { Sign } from "./markers.js" */

/** How far a hero walks, in cells, to have learned it. */
const WALK = 2;
/** How many blows on a deposit make a lesson. */
const BLOWS = 3;
/** @type {Record<string, [kind: string, count: number]>} A first fort: what each lesson puts in hand, and how many end it. */
const FORT = { footing: ["fence_foundation", 8], wall: ["wall", 8], doorway: ["door_frame", 1], door: ["door", 1] };
/** From the runestone to a spot in that fort's corner cells, in cells along each axis. */
const FORT_REACH = 1.1;

export class Coach {
  /** @type {Sign[]} Where the prompt sends the player. */
  goals = [];
  #scope;
  #session;
  #takeInHand;
  #words = element("p");
  #box;
  #shown = "";

  /**
   * @param {Scope} scope
   * @param {Session} session
   * @param {HTMLElement} parent
   * @param {(kind: string) => void} takeInHand
   */
  constructor(scope, session, parent, takeInHand) {
    this.#scope = scope;
    this.#session = session;
    this.#takeInHand = takeInHand;
    const skip = labelled(
      button("shut", () => learn(this.#shown), icon("cross")),
      t("coach.skip"),
    );
    this.#box = parent.appendChild(labelled(element("div", "coach plate", this.#words, skip), t("coach"), "status"));
    this.#watch();
    scope.eachFrame(() => this.#show());
  }

  #watch() {
    const scope = this.#scope;
    const { game } = scope;
    const start = scope.hero;
    const isIn = (/** @type {string} */ kind) => game.world.mode()?.kind === kind;
    /** @type {Record<string, number>} */
    const counts = {};
    const practise = (/** @type {string} */ lesson, /** @type {number} */ enough) => {
      counts[lesson] = (counts[lesson] ?? 0) + 1;
      if (counts[lesson] >= enough) learn(lesson);
    };
    scope.eachTick(() => {
      const hero = settings.taught.walk ? undefined : scope.hero;
      if (hero && start && Math.hypot(hero.x - start.x, hero.y - start.y) > WALK) learn("walk");
    });
    scope.on(
      "castStarted",
      ({ actor, skill }) => actor === game.player && !skill.endsWith("jump") && learn(this.#attack),
    );
    scope.on("gathered", ({ actor }) => actor === game.player && practise("gather", BLOWS));
    scope.on("placed", ({ actor, kind }) => {
      if (actor !== game.player) return;
      learn("build");
      const lesson = Object.entries(FORT).find(([, [taught]]) => taught === kind);
      if (lesson && isIn("siege")) practise(lesson[0], lesson[1][1]);
      // Whoever has walls up has found a way to stand them.
      if (settings.taught.wall) learn("footing");
    });
    scope.on("repaired", ({ actor }) => actor === game.player && learn("repair"));
    scope.on("phaseChanged", ({ phase, night }) => {
      if (phase === "night" && isIn("siege")) learn(night === 1 ? "night" : "repair");
    });
    scope.on("summoned", ({ summoner }) => summoner === game.player && isIn("sandbox") && learn("workshop"));
  }

  get #attack() {
    return this.#session.loadout.isCaster ? "cast" : "fight";
  }

  /** The lessons that suit this moment, in their order. */
  #lessons() {
    const { kind, phase, night } = this.#scope.game.world.mode() ?? {};
    if (phase === "won" || phase === "lost") return [];
    const isDay = kind === "siege" && phase === "day";
    if (this.#session.loadout.isBuilding) return isDay && night === 1 ? [...Object.keys(FORT), "night"] : [];
    const siege = isDay ? ["gather", "build", night === 1 ? "night" : "repair"] : [];
    return [this.#attack, "walk", ...siege, ...(kind === "sandbox" ? ["build", "workshop"] : [])];
  }

  #show() {
    const lesson = (settings.prompts && this.#lessons().find((name) => !settings.taught[name])) || "";
    this.goals =
      lesson === "gather" ? this.#nearestTree() : ["footing", "wall"].includes(lesson) ? this.#corners() : [];
    this.#box.hidden = !lesson;
    if (lesson === this.#shown) return;
    this.#shown = lesson;
    if (lesson) this.#words.replaceChildren(...byDevice(`coach.${lesson}`));
    if (lesson in FORT) this.#takeInHand(FORT[lesson][0]);
  }

  /** @returns {Sign[]} */
  #corners() {
    const [x, y, z] = this.#scope.game.world.level.heart ?? [0, 0, 0];
    return [-FORT_REACH, FORT_REACH].map((aside) => ({ glyph: "build", at: [x + aside, y - aside, z] }));
  }

  /** @returns {Sign[]} */
  #nearestTree() {
    const { hero, game } = this.#scope;
    if (!hero) return [];
    const woods = game.world.mode()?.deposits.filter(({ material, blowsLeft }) => material === "wood" && blowsLeft > 0);
    const gap = (/** @type {typeof hero} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
    const trees = (woods ?? []).flatMap(({ actor }) => game.world.actor(actor) ?? []).sort((a, b) => gap(a) - gap(b));
    return trees.slice(0, 1).map(({ x, y, z, height }) => ({ glyph: "wood", at: [x, y, z + height * 0.75] }));
  }
}

/** @param {string} lesson */
function learn(lesson) {
  if (!settings.taught[lesson]) changeSettings({ taught: { ...settings.taught, [lesson]: true } });
}
