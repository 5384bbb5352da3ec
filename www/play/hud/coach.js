// Teaches the game with one prompt at a time. A prompt goes for good once the player has done what it asks.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { byDevice } from "../input/caps.js";
import { changeSettings, settings } from "../settings.js";
import { t } from "../text/text.js";

/** @import { Scope } from "../scope.js" */
/** @import { Session } from "../session.js" */

/** How far a hero walks, in cells, to have learned it. */
const WALK = 2;
/** How many blows on a deposit, and how many walls, make a lesson. */
const [BLOWS, WALLS] = [3, 4];

export class Coach {
  /** @type {import("./markers.js").Sign | undefined} Where the prompt sends the player. */
  goal;
  #scope;
  #session;
  #words = element("p");
  #box;
  #shown = "";

  /**
   * @param {Scope} scope
   * @param {Session} session
   * @param {HTMLElement} parent
   */
  constructor(scope, session, parent) {
    this.#scope = scope;
    this.#session = session;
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
    const groups = new Map(game.world.pieceKinds().map(({ kind, group }) => [kind, group]));
    const start = scope.hero;
    let [blows, walls] = [0, 0];
    scope.eachTick(() => {
      const hero = settings.taught.walk ? undefined : scope.hero;
      if (hero && start && Math.hypot(hero.x - start.x, hero.y - start.y) > WALK) learn("walk");
    });
    scope.on(
      "castStarted",
      ({ actor, skill }) => actor === game.player && !skill.endsWith("jump") && learn(this.#attack),
    );
    scope.on("gathered", ({ actor }) => actor === game.player && ++blows >= BLOWS && learn("gather"));
    scope.on("placed", ({ actor, kind }) => {
      if (actor !== game.player) return;
      learn("found");
      if (groups.get(kind) === "walls" && ++walls >= WALLS) learn("wall");
    });
    scope.on("repaired", ({ actor }) => actor === game.player && learn("repair"));
    scope.on("phaseChanged", ({ phase, night }) => phase === "night" && learn(night === 1 ? "night" : "repair"));
    scope.on(
      "summoned",
      ({ summoner }) => summoner === game.player && game.world.mode()?.kind === "sandbox" && learn("workshop"),
    );
  }

  get #attack() {
    return this.#session.loadout.isCaster ? "cast" : "fight";
  }

  /** The lessons that suit this moment, in their order. */
  #lessons() {
    const { kind, phase, night = 1 } = this.#scope.game.world.mode() ?? {};
    const isDay = kind === "siege" && phase === "day";
    if (this.#session.loadout.isBuilding) return isDay ? ["found", "wall"] : [];
    const siege = isDay ? ["gather", "build", night === 1 ? "night" : "repair"] : [];
    return [this.#attack, "walk", ...siege, ...(kind === "sandbox" ? ["build", "workshop"] : [])];
  }

  #show() {
    const isTaught = (/** @type {string} */ name) =>
      settings.taught[name] || (name === "build" && settings.taught.found);
    const lesson = (settings.prompts && this.#lessons().find((name) => !isTaught(name))) || "";
    this.goal = lesson === "gather" ? this.#nearestTree() : undefined;
    this.#box.hidden = !lesson;
    if (lesson === this.#shown) return;
    this.#shown = lesson;
    if (lesson) this.#words.replaceChildren(...byDevice(`coach.${lesson}`));
  }

  /** @returns {import("./markers.js").Sign | undefined} */
  #nearestTree() {
    const { hero, game } = this.#scope;
    if (!hero) return undefined;
    const trees = (game.world.mode()?.deposits ?? []).flatMap(
      ({ actor, material }) => (material === "wood" && game.world.actor(actor)) || [],
    );
    const gap = (/** @type {typeof hero} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
    const [tree] = trees.filter(({ dead }) => !dead).sort((a, b) => gap(a) - gap(b));
    return tree && { glyph: "wood", at: [tree.x, tree.y, tree.z + tree.height + 0.5] };
  }
}

/** @param {string} lesson */
function learn(lesson) {
  if (!settings.taught[lesson]) changeSettings({ taught: { ...settings.taught, [lesson]: true } });
}
