// The skills in the bar's slots, and the game's bindings as they suit the hero and Build mode.

import { ArgumentError } from "../../shell/index.js";
import { onSettings } from "../settings.js";
import { aboutOf } from "../text/text.js";
import { ACTIONS, codesOf, SLOT_COUNT } from "./actions.js";
import { input } from "./input.js";

/** @import { Binding, SkillInfo } from "../../shell/index.js" */

/** For a hero who knows them all: one skill for each of the eight cast overlays. */
const SHOWCASE = [
  "fire_bolt",
  "fire_ball",
  "ice_bolt",
  "frost_nova",
  "frozen_orb",
  "chain_lightning",
  "thunder_storm",
  "teleport",
];

/** @param {SkillInfo} info */
export function fitsSlot({ trigger, tags }) {
  return trigger === "active" && tags.includes("spell");
}

export class Loadout {
  /** @type {(string | null)[]} */
  bar = [];
  /** Whether the hero has spells, and so a bar of slots. */
  isCaster = false;
  /** The kind of hero that it suits. */
  kind = "";
  /** @type {((bar: (string | null)[]) => void) | undefined} Is told of each change to a slot. */
  onAssign;
  #scope;
  #isBuilding = false;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {(string | null)[]} [saved]
   */
  constructor(scope, saved) {
    this.#scope = scope;
    scope.game.controls.repeats = true;
    this.#follow(saved);
    this.#bind();
    scope.eachFrame(() => this.#follow());
    scope.on("learned", ({ actor, skill, rank }) => {
      const isNewSpell = actor === scope.game.player && rank === 1 && this.#spells().includes(skill);
      if (isNewSpell && this.bar.includes(null)) this.assign(this.bar.indexOf(null), skill);
    });
    scope.onEnd(() => (input.when = []));
    onSettings(({ bindings }) => bindings && this.#bind(), scope.signal);
  }

  get isBuilding() {
    return this.#isBuilding;
  }

  set isBuilding(isBuilding) {
    this.#isBuilding = isBuilding;
    this.#bind();
  }

  /**
   * A skill that is in another slot changes places with this slot's.
   * @param {number} slot
   * @param {string | null} skill
   */
  assign(slot, skill) {
    this.#setBar(
      this.bar.map((held, index) => (index === slot ? skill : skill && held === skill ? this.bar[slot] : held)),
    );
    this.onAssign?.(this.bar);
  }

  /** @param {(string | null)[]} [saved] */
  #follow(saved) {
    const { hero, game } = this.#scope;
    if (!hero || hero.actor === this.kind) return;
    const spells = this.#spells();
    // A pack's own spells, which the page has no words for, come first: they are what its author came to try.
    const added = spells.filter((skill) => !aboutOf("skills", skill));
    const usual = SHOWCASE.every((skill) => spells.includes(skill)) ? [...added, ...SHOWCASE] : spells;
    this.kind = hero.actor;
    this.isCaster = game.world.skills(hero.id).some(fitsSlot);
    this.#setBar(saved?.map((skill) => (skill && spells.includes(skill) ? skill : null)) ?? usual);
    this.#bind();
  }

  /** Those that the hero has learned. */
  #spells() {
    const { world, player } = this.#scope.game;
    return world.skills(player ?? 0).flatMap((info) => (fitsSlot(info) && info.rank > 0 ? [info.skill] : []));
  }

  /** @param {(string | null)[]} skills */
  #setBar(skills) {
    this.bar = Array.from({ length: SLOT_COUNT }, (_, slot) => skills[slot] ?? null);
    this.#scope.game.controls.slots = this.bar.map((skill) => skill ?? undefined);
  }

  #bind() {
    const { controls } = this.#scope.game;
    /** @type {typeof input.when} */
    const mode = this.#isBuilding ? ["build"] : ["fight", this.isCaster ? "caster" : "fighter"];
    input.when = ["always", "room", ...mode];
    /** @type {Record<string, Binding | undefined>} */
    const wanted = {};
    for (const { name, when, binding } of ACTIONS) {
      for (const code of codesOf(name)) if (code && binding && input.when.includes(when)) wanted[code] = binding;
    }
    // Binding a code lets go of it, so those that stay as they are must be left alone.
    const present = controls.bindings;
    for (const code of Object.keys({ ...present, ...wanted })) {
      if (JSON.stringify(present[code]) === JSON.stringify(wanted[code])) continue;
      try {
        controls.bind(code, wanted[code] ?? null);
      } catch (error) {
        // The stored settings may name a key that the game does not know, which must not keep it from starting.
        if (!(error instanceof ArgumentError)) throw error;
      }
    }
  }
}
