// The training ground's bar: choosing a hero, calling monsters, and looking closely.

import { button, element, labelled } from "../dom.js";
import { codeCap } from "../input/caps.js";
import { canSpawn } from "../packs/catalogue.js";
import { heroName, t } from "../text/text.js";
import { showBakedOverlays } from "./baked.js";
import { Inspector } from "./inspector.js";

/** @import { Scope } from "../scope.js" */

const MONSTERS = { ghoul: 4, archer: 1, caster: 1, brute: 1, boss: 1 };

/**
 * @param {Scope} scope
 * @param {import("../session.js").Session} session
 * @param {import("./ground.js").TrainingGround} ground
 */
export function showToolbar(scope, { app, parts }, ground) {
  const { game } = scope;
  const { shown } = ground;
  const inspector = new Inspector(game, parts.side);
  scope.eachFrame(() => inspector.update(shown.frameData));
  if (app.overlays) showBakedOverlays(ground.baked, parts.side);

  /** @type {(label: string, isOn: () => boolean, onPress: () => void, code?: string) => HTMLElement} */
  const toggle = (label, isOn, onPress, code) => {
    const made = button("", onPress, label, code ? codeCap(code) : "");
    if (code) scope.onPress(code, onPress);
    scope.eachFrame(() => {
      if (made.ariaPressed !== String(isOn())) made.ariaPressed = String(isOn());
    });
    return made;
  };
  const show = (/** @type {keyof typeof shown} */ name, /** @type {string} */ code) => {
    const flip = () => {
      shown[name] = !shown[name];
      game.setDebug({ hitBoxes: shown.hitBoxes, logicWalls: shown.logicWalls });
    };
    return toggle(t(`training.${name}`), () => shown[name], flip, code);
  };
  const stepOnce = () => {
    game.pause();
    game.step();
  };
  scope.onPress("Period", stepOnce, { repeats: true });

  const heroes = game.world.heroes().map((hero) =>
    toggle(
      heroName(hero),
      () => ground.hero === hero.actor,
      () => ground.chooseHero(hero.actor),
    ),
  );
  const calls = Object.entries(MONSTERS)
    .filter(([actor]) => canSpawn(game.world, actor))
    .map(([actor, count]) => button("", () => ground.summon(actor, count), t(`training.${actor}`)));
  const pause = toggle(
    t("training.pause"),
    () => game.paused,
    () => (game.paused ? game.resume() : game.pause()),
    "KeyP",
  );
  parts.top.append(
    element(
      "div",
      "toolbar plate",
      group("hero", ...heroes),
      group(
        "call",
        ...calls,
        button("", () => ground.clear(), t("training.clear")),
      ),
      group("time", pause, button("", stepOnce, t("training.step"), codeCap("Period"))),
      group("show", show("hitBoxes", "KeyH"), show("logicWalls", "KeyG"), show("frameData", "Comma")),
    ),
  );
}

/**
 * @param {string} name
 * @param {...HTMLElement} buttons
 */
function group(name, ...buttons) {
  const label = t(`training.${name}`);
  return labelled(element("div", "group", element("span", "label", label), ...buttons), label, "group");
}
