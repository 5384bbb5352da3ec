// The bar along the top: choosing a hero, calling monsters, and looking closely.

import { button, element, hotkey } from "./dom.js";
import { HEROES } from "./training.js";

/** @import { Game } from "../shell/index.js" */
/** @import { HeroKind, TrainingGround } from "./training.js" */

/** @type {[label: string, actor: string, count: number][]} */
const MONSTERS = [
  ["Ghouls", "ghoul", 4],
  ["Archer", "archer", 1],
  ["Caster", "caster", 1],
  ["Brute", "brute", 1],
  ["Boss", "boss", 1],
];

/**
 * @param {Game} game
 * @param {HTMLElement} bar
 * @param {TrainingGround} ground
 * @param {import("./inspector.js").Inspector} inspector
 * @param {HTMLElement[]} building The switches of Build mode and the stability view.
 */
export function buildToolbar(game, bar, ground, inspector, building) {
  const summons = MONSTERS.map(([label, actor, count]) => button("", () => ground.summon(actor, count), label));
  const pause = toggle("Pause", "KeyP", (isOn) => (isOn ? game.pause() : game.resume()));
  const stepOnce = () => {
    if (!game.paused) pause.click();
    game.step();
  };
  hotkey("Period", stepOnce);
  bar.append(
    element("div", "group", ...building),
    group("Hero", ...heroButtons(ground)),
    group(
      "Call",
      ...summons,
      button("", () => ground.clear(), "Clear"),
    ),
    group(
      "Show",
      toggle("Hit boxes", "KeyH", (hitBoxes) => game.setDebug({ hitBoxes })),
      toggle("Logic walls", "KeyG", (logicWalls) => game.setDebug({ logicWalls })),
      toggle("Frame data", "KeyI", (isOn) => inspector.show(isOn)),
    ),
    group("Time", pause, button("", stepOnce, "Step", element("kbd", "", "."))),
  );
}

/** @param {TrainingGround} ground */
function heroButtons(ground) {
  const kinds = /** @type {HeroKind[]} */ (Object.keys(HEROES));
  const mark = (/** @type {number} */ chosen) => {
    for (const [index, choice] of buttons.entries()) choice.ariaPressed = String(index === chosen);
  };
  const buttons = kinds.map((kind, index) => {
    const choose = () => {
      ground.chooseHero(kind);
      mark(index);
    };
    return button("", choose, HEROES[kind].name);
  });
  mark(0);
  return buttons;
}

/**
 * @param {string} label
 * @param {...HTMLElement} buttons
 */
function group(label, ...buttons) {
  const made = element("div", "group", element("span", "label", label), ...buttons);
  made.role = "group";
  made.ariaLabel = label;
  return made;
}

/**
 * @param {string} label
 * @param {string} code
 * @param {(isOn: boolean) => void} onChange
 */
function toggle(label, code, onChange) {
  const flip = () => {
    made.ariaPressed = String(made.ariaPressed !== "true");
    onChange(made.ariaPressed === "true");
  };
  const made = button("", flip, label, element("kbd", "", code.replace("Key", "")));
  made.ariaPressed = "false";
  hotkey(code, (event) => event.repeat || flip());
  return made;
}
