// How the parts are laid out in a maker's page: each alone, or all together over the canvas.

import { startItems } from "./bag/items.js";
import { boundSkills } from "./bound-skills.js";
import { History } from "./build/history.js";
import { BuildMode } from "./build/mode.js";
import { questionBox } from "./build/question.js";
import { showCrosshair } from "./crosshair.js";
import { element } from "./dom.js";
import { materialList } from "./materials.js";
import { showNotices } from "./notice.js";
import { bedUse, doorUse, showReach } from "./reach.js";
import { isAlive } from "./scope.js";
import { keepOver, shadowed } from "./shadow.js";
import { markTouch, showStick } from "./touch.js";
import { turnViewByKeys } from "./view.js";
import { vitalGauges } from "./vitals.js";

/** @import { BuildOptions, HudOptions, ItemOptions } from "./index.js" */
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
 * @param {ItemOptions} options
 */
export function drawBag(scope, root, options) {
  const { layer } = overlay(scope);
  const { bag, quick, offer, feed } = startBag(scope, layer, options);
  showReach(scope, layer, [bag.use, bedUse(scope)], offer);
  layer.append(element("div", "bag-place", feed));
  root.append(element("div", "menu", bag.button, quick.element, bag.element));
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
  const { bag, quick, offer, feed = "" } = hasBag ? startBag(scope, layer, options, () => Boolean(mode?.isOn)) : {};
  showReach(scope, layer, [doorUse(scope), bedUse(scope), ...(bag ? [bag.use] : [])], offer);
  const middle = element("div", "middle", above, stamina, belt);
  root.append(layer, corner, element("div", "bottom", quick?.element ?? "", life, middle, mana));
  if (bag) root.append(element("div", "bag-place", bag.element, feed, bag.button));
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

/**
 * @param {Scope} scope
 * @param {HTMLElement} layer
 * @param {ItemOptions} options
 * @param {() => boolean} [isBuilding]
 */
function startBag(scope, layer, { labels, quick }, isBuilding) {
  const send = (/** @type {import("../shell/index.js").Command} */ command) => scope.game.world.send(command);
  const parts = startItems(scope, { send, layer, labels, quick, isBuilding, padButton: "Pad8" });
  scope.onPress("Escape", () => parts.bag.back(), { when: () => parts.bag.isOpen });
  return parts;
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
