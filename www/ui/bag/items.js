// Puts together all that shows a hero's items: the bag, the quick bar, the labels on the ground and the notices.

import { element } from "../dom.js";
import { Bag } from "./bag.js";
import { Finds } from "./finds.js";
import { gainList } from "./gains.js";
import { Ground } from "./ground.js";
import { showLabels } from "./labels.js";
import { Offer } from "./offer.js";
import { QuickItems } from "./quick.js";

/**
 * @param {import("../scope.js").Scope} scope
 * @param {object} options
 * @param {(command: import("../../shell/index.js").Command) => void} options.send
 * @param {HTMLElement} options.layer It lies over the canvas.
 * @param {boolean | "all"} [options.labels]
 * @param {readonly (readonly string[])[]} [options.quick] The items of each tile, best first.
 * @param {() => boolean} [options.isBuilding]
 * @param {string} [options.padButton] It opens the bag.
 */
export function startItems(scope, { send, layer, labels = true, quick: lists = [], isBuilding, padButton }) {
  const [finds, ground] = [new Finds(scope), new Ground(scope)];
  const quick = new QuickItems(scope, lists, send, () => !isBuilding?.());
  const bag = new Bag(scope, { send, finds, quick, padButton });
  const offer = new Offer(scope, finds, send);
  scope.eachFrame(() => bag.isOpen && offer.isShown && offer.withdraw());
  if (labels) showLabels(scope, layer, ground, labels === "all");
  return { bag, quick, offer, feed: element("div", "feed", gainList(scope, finds, ground), offer.element) };
}
