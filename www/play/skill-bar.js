// The skill bar, and the book from which its slots are filled.

import { button, element, hotkey } from "./dom.js";

/** @import { ActorInfo, Game, SkillInfo } from "../shell/index.js" */

const TICKS_PER_SECOND = 25;
/** @type {Record<string, string>} What to press for each of an actor's keys. */
const KEY_LABELS = { attack: "J", heavy: "K", launch: "L", dodge: "Shift", block: "Q", jump: "Space" };
/** @type {Record<string, string>} */
const HINTS = {
  sorceress: "WASD walks · 1 to 8 cast at the pointer · Space jumps · click a skill to change it",
  warden: "WASD walks · J three times for the combo · hold K to charge · L, then J in the air · Q just in time parries",
};

export class SkillBar {
  element = element("div", "skills panel");
  book = element("div", "book panel");
  hint = element("p", "hint");
  #game;
  #iconFor;
  /** What the bar was built for. */
  #builtFor = "";
  /** @type {{ skill: string, tile: HTMLElement }[]} */
  #tiles = [];

  /**
   * @param {Game} game
   * @param {(skill: string) => HTMLElement} iconFor
   */
  constructor(game, iconFor) {
    this.#game = game;
    this.#iconFor = iconFor;
    this.#closeBook();
    hotkey("Escape", () => this.#closeBook());
    game.canvas.addEventListener("mousedown", () => this.#closeBook());
  }

  /** @param {ActorInfo} hero */
  update(hero) {
    const skills = this.#game.world.skills(hero.id);
    const { slots } = this.#game.controls;
    if (this.#builtFor !== String([hero.actor, slots])) this.#build(hero, skills, slots);
    for (const { skill, tile } of this.#tiles) {
      const { cooldown = 0, cooldownLeft = 0, refusal } = skills.find((info) => info.skill === skill) ?? {};
      tile.style.setProperty("--cooling", String(cooldown > 0 ? cooldownLeft / cooldown : 0));
      tile.classList.toggle("unaffordable", refusal === "resource");
      tile.classList.toggle("active", hero.action?.skill === skill);
    }
  }

  /**
   * @param {ActorInfo} hero
   * @param {SkillInfo[]} skills
   * @param {(string | number | undefined)[]} slots
   */
  #build(hero, skills, slots) {
    this.#builtFor = String([hero.actor, slots]);
    this.#closeBook();
    const inSlots = slots.flatMap((name, slot) => {
      const info = skills.find(({ skill }) => skill === name);
      return info ? [{ info, label: String(slot + 1), onPress: () => this.#openBook(skills, slot) }] : [];
    });
    const onKeys = Object.entries(KEY_LABELS).flatMap(([key, label]) => {
      const info = skills.find((skill) => skill.key === key);
      return info ? [{ info, label, onPress: undefined }] : [];
    });
    this.#tiles = (inSlots.length > 0 ? inSlots : onKeys).map(({ info, label, onPress }) => {
      const tile = this.#tile(info, onPress);
      tile.append(element("kbd", "", label));
      return { skill: info.skill, tile };
    });
    this.element.replaceChildren(...this.#tiles.map(({ tile }) => tile));
    this.hint.textContent = HINTS[hero.actor] ?? "";
  }

  /**
   * @param {SkillInfo[]} skills
   * @param {number} slot
   */
  #openBook(skills, slot) {
    const { controls } = this.#game;
    const choose = (/** @type {string} */ chosen) => {
      controls.slots = controls.slots.map((skill, index) => (index === slot ? chosen : skill));
      this.#closeBook();
    };
    const spells = skills.filter(({ number }) => number !== null);
    const tiles = spells.map((info) =>
      this.#tile(info, info.trigger === "active" ? () => choose(info.skill) : undefined),
    );
    this.book.replaceChildren(element("h2", "", `Choose the skill for key ${slot + 1}`), ...tiles);
    this.book.hidden = false;
  }

  #closeBook() {
    this.book.hidden = true;
  }

  /**
   * @param {SkillInfo} info
   * @param {(() => void) | undefined} onPress
   */
  #tile(info, onPress) {
    const tip = element("span", "tip panel", element("b", "", info.name), describe(info));
    const parts = [this.#iconFor(info.skill), element("span", "name", info.name), tip];
    const tile = onPress ? button("tile", onPress, ...parts) : element("div", "tile", ...parts);
    tile.classList.toggle("passive", info.trigger !== "active");
    tile.ariaLabel = info.name;
    return tile;
  }
}

/** @param {SkillInfo} info */
function describe({ trigger, mana, stamina, cooldown }) {
  const figures = [
    trigger !== "active" && "Always at work",
    mana > 0 && `${Number(mana.toFixed(2))} mana`,
    stamina > 0 && `${stamina} stamina`,
    cooldown > 0 && `${cooldown / TICKS_PER_SECOND} s cooldown`,
  ];
  return figures.filter(Boolean).join(" · ");
}
