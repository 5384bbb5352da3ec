// How the parts are laid out in a maker's page: each alone, or all together over the canvas.

import { Bag } from "./bag/bag.js";
import { gainList } from "./bag/gains.js";
import { boundSkills } from "./bound-skills.js";
import { History } from "./build/history.js";
import { BuildMode } from "./build/mode.js";
import { questionBox } from "./build/question.js";
import { showCrosshair } from "./crosshair.js";
import { element } from "./dom.js";
import { materialList } from "./materials.js";
import { showNotices } from "./notice.js";
import { doorUse, showReach } from "./reach.js";
import { isAlive } from "./scope.js";
import { keepOver, shadowed } from "./shadow.js";
import { markTouch, showStick } from "./touch.js";
import { turnViewByKeys } from "./view.js";
import { vitalGauges } from "./vitals.js";

/** @import { BuildOptions, HudOptions } from "./index.js" */
/** @import { Scope } from "./scope.js" */

/**
 * @param {Scope} scope
 * @param {HTMLElement} root
 */
export function drawVitals(scope, root) {
  const { life, mana, stamina, growth } = vitalGauges(scope);
  root.append(element("div", "vitals", life, mana, stamina, growth));
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} root
 * @param {HudOptions} options
 */
export function drawMaterials(scope, root, options) {
  root.append(element("div", "stock plate", materialList(scope, options)));
}

/**
 * The menu is wherever the maker puts it, and what follows the pointer has an element of its own over the canvas.
 * @param {Scope} scope
 * @param {HTMLElement} root
 * @param {BuildOptions} options
 */
export function drawBuildMenu(scope, root, options) {
  const { layer, above } = overlay(scope);
  const mode = startBuilding(scope, root, layer, options.pieces, (isOn) => {
    layer.classList.toggle("building", isOn);
    options.onBuilding?.(isOn);
  });
  showReach(scope, layer, [doorUse(scope)]);
  above.append(mode.menu.hint);
  root.append(element("div", "menu", element("div", "belt plate", mode.menu.element, mode.button), mode.tools.element));
  return { mode };
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} root
 */
export function drawBag(scope, root) {
  const { layer } = overlay(scope);
  const bag = startBag(scope);
  showReach(scope, layer, [bag.use]);
  layer.append(element("div", "bag-place", gainList(scope)));
  root.append(element("div", "menu", bag.button, bag.element));
  return { bag };
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} root
 * @param {HudOptions} options
 */
export function drawHud(scope, root, options) {
  const { vitals = true, skills = true, materials = true, build = true, bag: hasBag = true, onBuilding } = options;
  const [layer, corner, above] = ["layer", "corner", "above"].map((name) => element("div", name));
  const belt = element("div", "belt plate", skills ? boundSkills(scope, options) : "");
  const mode = build ? startBuilding(scope, root, layer, options.pieces, onBuilding) : undefined;
  const { life = "", mana = "", stamina = "", growth = "" } = vitals ? vitalGauges(scope) : {};
  if (options.crosshair ?? true) showCrosshair(scope, layer);
  if (options.stick ?? true) showStick(scope, layer);
  if (materials) drawMaterials(scope, corner, options);
  showNotices(scope, above);
  if (mode) {
    corner.append(mode.tools.element);
    above.append(mode.menu.hint);
    belt.append(mode.menu.element, mode.button);
  }
  belt.append(growth);
  const bag = hasBag ? startBag(scope) : undefined;
  showReach(scope, layer, [doorUse(scope), ...(bag ? [bag.use] : [])]);
  root.append(layer, corner, element("div", "bottom", life, element("div", "middle", above, stamina, belt), mana));
  if (bag) root.append(element("div", "bag-place", bag.element, gainList(scope), bag.button));
  return { mode, bag };
}

/**
 * A layer over the canvas, for a part that is elsewhere. It says why commands are refused.
 * @param {Scope} scope
 */
function overlay(scope) {
  const { outer, inner: layer } = shadowed("overlay");
  scope.eachFrame(() => keepOver(outer, scope.game.canvas));
  scope.onEnd(() => outer.remove());
  markTouch(scope, layer);
  const above = element("div", "above");
  layer.append(element("div", "bottom", above));
  showNotices(scope, above);
  return { layer, above };
}

/** @param {Scope} scope */
function startBag(scope) {
  const bag = new Bag(scope, (command) => scope.game.world.send(command));
  scope.onPress("Escape", () => bag.back(), { when: () => bag.isOpen });
  return bag;
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} screen
 * @param {HTMLElement} layer
 * @param {BuildOptions["pieces"]} pieces
 * @param {(isOn: boolean) => void} [onSwitch]
 */
function startBuilding(scope, screen, layer, pieces, onSwitch) {
  const { game } = scope;
  const send = (/** @type {import("../shell/index.js").Command} */ command) => game.world.send(command);
  const history = new History(scope, { send, ask: questionBox(scope, layer) });
  const mode = new BuildMode(scope, { screen, layer, history, send, pieces, onSwitch });
  turnViewByKeys(scope, () => mode.isOn);
  scope.onEnd(() => isAlive(game) && mode.switch(false));
  return mode;
}
