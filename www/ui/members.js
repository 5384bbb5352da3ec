// The members through which a maker works a part's Build mode and its bag.

import { offeredKinds } from "./content.js";
import { expectOneOf } from "./options.js";
import { createPart } from "./part.js";

/** @import { Game } from "../shell/index.js" */
/** @import { BagControls, BuildControls, BuildOptions, Part, PartOptions } from "./index.js" */
/** @typedef {{ mode?: import("./build/mode.js").BuildMode, bag?: import("./bag/bag.js").Bag }} Drawn */

/**
 * Gives a part, and a function for what it has drawn last.
 * @param {Game} game
 * @param {string} name
 * @param {PartOptions & BuildOptions} options
 * @param {(...args: Parameters<Parameters<typeof createPart>[3]>) => Drawn} draw
 */
export function partWithState(game, name, options, draw) {
  /** @type {Drawn} */
  let latest = {};
  const part = createPart(game, name, options, (scope, inner, outer) => {
    latest = draw(scope, inner, outer);
    scope.onEnd(() => (latest = {}));
  });
  return { part, drawn: () => latest };
}

/**
 * @param {Part} part
 * @param {Game} game
 * @param {() => Drawn} drawn
 * @param {BuildOptions} [options]
 * @returns {Part & BuildControls}
 */
export function withBuilding(part, game, drawn, { pieces } = {}) {
  return {
    ...part,
    get building() {
      return drawn().mode?.isOn ?? false;
    },
    set building(isOn) {
      drawn().mode?.switch(Boolean(isOn));
    },
    choose(kind, tier) {
      const offered = offeredKinds(game.world, pieces);
      const kinds = new Map(offered.map((info) => [info.kind, info.tiers.map((it) => it.tier)]));
      expectOneOf("kind of piece", kind, [...kinds.keys()]);
      if (tier !== undefined) expectOneOf("tier", tier, kinds.get(kind) ?? []);
      drawn().mode?.switch(true);
      drawn().mode?.menu.choose(kind, tier);
    },
  };
}

/**
 * @template {Part} Made
 * @param {Made} part
 * @param {() => Drawn} drawn
 */
export function withBag(part, drawn) {
  const members = Object.defineProperty(part, "bagOpen", {
    enumerable: true,
    get: () => drawn().bag?.isOpen ?? false,
    set: (isOpen) => drawn().bag?.switch(Boolean(isOpen)),
  });
  return /** @type {Made & BagControls} */ (members);
}
