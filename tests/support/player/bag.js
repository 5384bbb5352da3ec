// What the scripted player does with what it finds: wears the best, salvages the rest, and drinks when it must.

import { least } from "./places.js";

/** What a hundredth more of a stat is worth, beside a hundredth more damage. */
const WORTH = {
  sorceress: {
    damage: 1,
    actionSpeed: 0.8,
    maxLife: 0.5,
    damageTaken: -0.6,
    cooldown: -0.5,
    area: 0.5,
    manaRegeneration: 0.3,
    maxMana: 0.2,
    moveSpeed: 0.2,
    lifeRegeneration: 0.03,
  },
  warden: {
    damage: 1,
    actionSpeed: 1,
    maxLife: 0.7,
    damageTaken: -1,
    area: 0.8,
    moveSpeed: 0.5,
    lifeRegeneration: 0.05,
  },
};
/** How much of a hero's fighting has each tag. */
const USE = {
  sorceress: { spell: 1, lightning: 0.4, cold: 0.4, fire: 0.4, missile: 0.4, burst: 0.4 },
  warden: { attack: 1, melee: 1, physical: 1, heavyBlow: 0.4, whirl: 0.3 },
};
/** A skill that an item grants is taken to be worth so many hundredths. */
const SKILL_WORTH = 8;
/** How the names of what it drinks begin. */
const DRINKS = { life: "life_potion", mana: "mana_potion", elixir: "elixir" };
/** A little longer than a potion's cooldown. */
const TICKS_A_POTION = 253;

export class Bag {
  #world;
  #actor;
  #kind;
  #send;
  #items;
  #use;
  #favourite;
  #potions = {};
  #nextTicks = { life: 0, mana: 0, elixir: 0 };
  #crafted = new Set();

  /** It always wears its `favourite` item, if it has one, and values gear by `tags` if it is given those. */
  constructor(world, actor, send, { favourite, tags }) {
    [this.#world, this.#actor, this.#send, this.#favourite] = [world, actor, send, favourite];
    this.#kind = world.actor(actor).actor;
    this.#items = new Map(world.items().map((it) => [it.item, it]));
    this.#use = tags ? Object.fromEntries(tags.map((tag) => [tag, 1])) : USE[this.#kind];
  }

  #worth(stack, self) {
    if (stack.item === this.#favourite) return Infinity;
    const parts = [this.#items.get(stack.item), ...stack.affixes];
    const wholes = { maxLife: self.maxHp, maxMana: self.maxMana, damage: 40, lifeRegeneration: 1, manaRegeneration: 5 };
    const worthOf = ({ stat, tag, flat, percent }) => {
      if (stat === "resistance") return flat * (tag ? 0.1 : 0.6);
      const share = !tag ? 1 : stat === "damageTaken" ? 0.3 : (this.#use[tag] ?? 0);
      if (stat === "missileCount") return flat * share * (this.#kind === "sorceress" ? 20 : 0);
      return (percent + (100 * flat) / (wholes[stat] ?? 100)) * (WORTH[this.#kind][stat] ?? 0) * share;
    };
    return parts.reduce(
      (sum, it) => it.modifiers.reduce((sum, it) => sum + worthOf(it), sum + it.skills.length * SKILL_WORTH),
      0,
    );
  }

  /** Says whether it changed anything. What it takes off is looked at the next time. */
  tidy() {
    const [{ slots, worn }, self] = [this.#world.inventory(this.#actor), this.#world.actor(this.#actor)];
    const stacks = slots.flatMap((stack, place) => (stack ? [{ ...stack, place }] : []));
    const gear = stacks.filter(({ item }) => this.#items.get(item).slot);
    const chosen = [...new Set(gear.map(({ item }) => this.#items.get(item).slot))].flatMap((slot) => {
      const best = least(
        gear.filter(({ item }) => this.#items.get(item).slot === slot),
        (it) => -this.#worth(it, self),
      );
      return !worn[slot] || this.#worth(best, self) > this.#worth(worn[slot], self) ? [best] : [];
    });
    for (const { place, item, salvage } of gear.filter((it) => !chosen.includes(it))) {
      this.#send(Object.keys(salvage).length > 0 ? "salvage" : "drop", { item, place });
    }
    for (const { place, item } of chosen) this.#send("equip", { item, place });
    const names = stacks.map(({ item }) => item).sort();
    for (const [use, prefix] of Object.entries(DRINKS))
      this.#potions[use] = names.findLast((it) => it.startsWith(prefix));
    return gear.length > 0;
  }

  /** Makes a potion that it has none of, or gear that is better than what it wears, and says whether it did. */
  craft() {
    const [{ worn }, self] = [this.#world.inventory(this.#actor), this.#world.actor(this.#actor)];
    const isWanted = (item) => {
      const { slot } = this.#items.get(item);
      if (!slot) return item.startsWith(DRINKS.life) && !this.#potions.life;
      return this.#worth({ item, affixes: [] }, self) > (worn[slot] ? this.#worth(worn[slot], self) : 0);
    };
    const recipes = this.#world
      .recipes(this.#actor)
      .filter(({ recipe, refusal }) => !refusal && !this.#crafted.has(recipe));
    const recipe = recipes.findLast(({ makes }) => Object.keys(makes).some(isWanted))?.recipe;
    if (recipe) this.#send("craft", { recipe });
    this.#crafted.add(recipe);
    return !!recipe;
  }

  drink(self) {
    if (self.hp < self.maxHp * 0.45) this.#take("life");
    if (this.#kind === "sorceress" && self.mana < self.maxMana * 0.3) this.#take("mana");
  }

  takeElixir(self) {
    if (!self.statuses.some(({ status }) => status.startsWith(DRINKS.elixir))) this.#take("elixir");
  }

  #take(use) {
    if (!this.#potions[use] || this.#world.tick < this.#nextTicks[use]) return;
    this.#nextTicks[use] = this.#world.tick + TICKS_A_POTION;
    this.#send("use", { item: this.#potions[use] });
  }
}
