// The skills in the bar's slots, and the game's bindings as they suit the hero and Build mode.

import { ArgumentError } from "../../shell/index.js";
import { LONG } from "../../ui/pad.js";
import { onSettings } from "../settings.js";
import { aboutOf } from "../text/text.js";
import { ACTIONS, codesOf, FIGHTER_KEYS, SLOT_COUNT } from "./actions.js";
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

/** @param {SkillInfo} info An attack that has no key is a later step of a combo. */
export function fitsSlot({ trigger, key, tags }) {
  return trigger === "active" && (tags.includes("spell") || (!key && !tags.includes("attack")));
}

export class Loadout {
  /** @type {(string | null)[]} */
  bar = [];
  /** Whether the hero has more spells than keyed skills, and so has the mouse's buttons for its slots. */
  isCaster = false;
  /** Whether a finger on a slot chooses its skill, and does not cast it. */
  isChoosing = false;
  /** The kind of hero that it suits. */
  kind = "";
  /** @type {((bar: (string | null)[]) => void) | undefined} Is told of each change to a slot. */
  onAssign;
  #scope;
  #isBuilding = false;
  /** @type {string[]} The spells that the hero had when last looked at. */
  #known = [];
  /** @type {string[]} And the keys. */
  #keys = [];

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
    scope.eachTick(() => this.#followSkills());
    scope.on("learned", () => this.#followSkills());
    scope.onEnd(() => (input.when = []));
    // Only a long press comes to these handlers.
    for (const { name, binding } of ACTIONS) {
      let release = () => {};
      if (binding) scope.onPress(name, () => (release = scope.game.controls.press(binding)), { up: () => release() });
    }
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
    this.isChoosing = false;
    this.#setBar(
      this.bar.map((held, index) => (index === slot ? skill : skill && held === skill ? this.bar[slot] : held)),
    );
    this.onAssign?.(this.bar);
  }

  /** @param {(string | null)[]} [saved] */
  #follow(saved) {
    const { hero } = this.#scope;
    if (!hero || hero.actor === this.kind) return;
    const spells = this.#spells();
    // A pack's own spells, which the page has no words for, come first: they are what its author came to try.
    const added = spells.filter((skill) => !aboutOf("skills", skill));
    const usual = SHOWCASE.every((skill) => spells.includes(skill)) ? [...added, ...SHOWCASE] : spells;
    this.kind = hero.actor;
    this.#known = spells;
    this.#keys = this.#fighterKeys();
    this.isCaster = this.#scope.skills.filter(fitsSlot).length > this.#keys.length;
    this.#setBar(saved?.map((skill) => (skill && spells.includes(skill) ? skill : null)) ?? usual);
    this.#bind();
  }

  /** A spell that is learned, taught or worn takes the first free slot, and one that is lost leaves its own. */
  #followSkills() {
    if (this.#scope.hero?.actor !== this.kind) return;
    const [spells, keys, known] = [this.#spells(), this.#fighterKeys(), this.#known];
    if (String([spells, keys]) === String([known, this.#keys])) return;
    [this.#known, this.#keys] = [spells, keys];
    const gained = spells.filter((skill) => !known.includes(skill) && !this.bar.includes(skill));
    this.#setBar(this.bar.map((held) => (held && spells.includes(held) ? held : (gained.shift() ?? null))));
    this.#bind();
    this.onAssign?.(this.bar);
  }

  /** Those that the hero has learned. */
  #spells() {
    return this.#scope.skills.flatMap((info) => (fitsSlot(info) && info.rank > 0 ? [info.skill] : []));
  }

  #fighterKeys() {
    return FIGHTER_KEYS.filter((key) => this.#scope.skills.some((info) => info.key === key));
  }

  /**
   * Whether it belongs to the other sort of hero, and this one has a use for it.
   * @param {import("./actions.js").Action} action
   */
  #borrows({ name, when, binding = { key: "" } }) {
    if (this.#isBuilding) return false;
    if (this.isCaster) return when === "fighter" && name !== "attack" && this.#keys.includes(name);
    return "slot" in binding && this.#known.length > 0;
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
    // A hero's own actions come last, so that they keep their codes.
    const own = ACTIONS.filter(({ when }) => input.when.includes(when));
    for (const { name, binding } of [...ACTIONS.filter((action) => this.#borrows(action)), ...own]) {
      for (const code of codesOf(name)) if (code && binding && !code.endsWith(LONG)) wanted[code] = binding;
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
