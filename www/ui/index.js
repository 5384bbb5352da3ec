// `runemason/ui`: interface parts for any framework or none. Importing it touches no DOM.

import { ITEM_ICONS, itemEmblem } from "./art/item-icons.js";
import { boundSkills } from "./bound-skills.js";
import { showCrosshair } from "./crosshair.js";
import { ENGLISH } from "./english.js";
import { drawBag, drawBuildMenu, drawHud, drawMaterials, drawVitals } from "./layouts.js";
import { partWithState, withBag, withBuilding } from "./members.js";
import { check, checkItem, SWITCHES } from "./options.js";
import { createPart } from "./part.js";
import { keepOver, shadowed } from "./shadow.js";

/** @import { Game } from "../shell/index.js" */

/**
 * Gives the text for a key, or nothing to keep the usual one. `{name}` in the text stands for a figure.
 * @typedef {(key: string, figures: Record<string, string | number>) => string | null | undefined} Translate
 */

/** @typedef {"build" | "door" | "bag" | "quick1" | "quick2" | "quick3" | "quick4" | "cursor" | "viewLeft" | "viewRight" | "repeat" | "nextGroup" | "tier" | "turn" | "mirror" | "room" | "pick" | "remove" | "move" | "upgrade" | "repair"} Action */

/**
 * Gives a new element, or a text such as an emoji, or nothing to keep the usual picture.
 * @typedef {(type: "skill" | "item", id: string) => Element | string | null | undefined} Icon
 */

/** @typedef {{ translate?: Translate, icon?: Icon }} PartOptions */

/**
 * @typedef {object} SkillOptions
 * @property {(skill: string | null, slot: number | null) => void} [onSkill] Takes presses of tiles, which by default use the skill.
 */

/**
 * @typedef {object} BuildOptions
 * @property {Partial<Record<Action, string | null>>} [keys] By `KeyboardEvent.code`. `null` leaves an action with no key.
 * @property {readonly string[]} [pieces] The kinds of piece to offer, in this order. By default, all.
 * @property {(isBuilding: boolean) => void} [onBuilding] Is told when Build mode begins or ends.
 */

/**
 * @typedef {object} ItemOptions
 * @property {boolean | "all"} [labels] Whether drops are named. By default, those that are worn, used or better than common are.
 * @property {readonly (readonly string[])[]} [quick] Up to four lists of items, best first. Each gets a tile and a key.
 */

/** @typedef {PartOptions & SkillOptions & BuildOptions & ItemOptions & { vitals?: boolean, skills?: boolean, materials?: boolean | readonly string[], build?: boolean, bag?: boolean, crosshair?: boolean, stick?: boolean }} HudOptions */

/**
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {() => void} refresh Draws it afresh, as for another language.
 * @property {() => void} destroy Removes it. It may be called twice, and after the game's end.
 */

/**
 * @typedef {object} BuildControls
 * @property {boolean} building Whether Build mode is on. It may be set.
 * @property {(kind: string, tier?: string) => void} choose Begins Build mode with a kind of piece in hand.
 */

/** @typedef {{ bagOpen: boolean }} BagControls Whether the bag is open. It may be set. */

const BUILD_OPTIONS = ["keys", "onBuilding", "pieces"];
const ITEM_OPTIONS = ["labels", "quick"];

/** @type {Readonly<Record<string, string>>} The parts' own texts, by the keys that `translate` is asked for. */
export const english = ENGLISH;

/** @type {readonly string[]} Those that an item's `icon` may name. */
export const iconNames = Object.freeze(Object.keys(ITEM_ICONS));

/**
 * An item's picture, as the bag draws it, for any page. It is as large as the text round it.
 * @param {{ item: string, icon?: string | null, color?: number[] | null }} info As `world.items()` gives.
 * @returns {HTMLElement}
 */
export function itemIcon(info) {
  checkItem(info);
  const { outer, inner } = shadowed("icon");
  inner.replaceWith(itemEmblem(info));
  return outer;
}

/**
 * Lays all the parts over a game's canvas.
 * @param {Game} game
 * @param {HudOptions} [options]
 * @returns {Part & BuildControls & BagControls}
 */
export function mountHud(game, options = {}) {
  check("mountHud", game, options, [...SWITCHES, ...BUILD_OPTIONS, ...ITEM_OPTIONS, "onSkill"]);
  const { part, drawn } = partWithState(game, "hud", options, (scope, inner, outer) => {
    scope.eachFrame(() => keepOver(outer, game.canvas));
    return drawHud(scope, inner, options);
  });
  return withBag(withBuilding(part, game, drawn, options), drawn);
}

/**
 * Lays a crosshair over a game's canvas, which shows while the player aims at its middle.
 * @param {Game} game
 * @param {PartOptions & Pick<BuildOptions, "keys">} [options]
 * @returns {Part}
 */
export function crosshair(game, options = {}) {
  check("crosshair", game, options, ["keys"]);
  return createPart(game, "crosshair", options, (scope, inner, outer) => {
    scope.eachFrame(() => keepOver(outer, game.canvas));
    showCrosshair(scope, inner);
  });
}

/**
 * The player's life, mana or stamina, and experience.
 * @param {Game} game
 * @param {PartOptions} [options]
 * @returns {Part}
 */
export function vitals(game, options = {}) {
  check("vitals", game, options, []);
  return createPart(game, "vitals", options, drawVitals);
}

/**
 * The skills that `game.controls` has keys for.
 * @param {Game} game
 * @param {PartOptions & SkillOptions} [options]
 * @returns {Part}
 */
export function skillBar(game, options = {}) {
  check("skillBar", game, options, ["onSkill"]);
  return createPart(game, "skill-bar", options, (scope, inner) => inner.append(boundSkills(scope, options)));
}

/**
 * What the player has to build with.
 * @param {Game} game
 * @param {PartOptions & Pick<BuildOptions, "pieces"> & { materials?: readonly string[] }} [options] By default it shows
 *   the items that `pieces` cost.
 * @returns {Part}
 */
export function materials(game, options = {}) {
  check("materials", game, options, ["materials", "pieces"]);
  return createPart(game, "materials", options, (scope, inner) => drawMaterials(scope, inner, options));
}

/**
 * Pieces, tiers and tools, with building by pointer on the game's canvas, undo and doors.
 * @param {Game} game
 * @param {PartOptions & BuildOptions} [options]
 * @returns {Part & BuildControls}
 */
export function buildMenu(game, options = {}) {
  check("buildMenu", game, options, BUILD_OPTIONS);
  const { part, drawn } = partWithState(game, "build-menu", options, (scope, inner) =>
    drawBuildMenu(scope, inner, options),
  );
  return withBuilding(part, game, drawn, options);
}

/**
 * What the player carries and wears, with a chest or the recipes beside it.
 * @param {Game} game
 * @param {PartOptions & Pick<BuildOptions, "keys"> & ItemOptions} [options]
 * @returns {Part & BagControls}
 */
export function bag(game, options = {}) {
  check("bag", game, options, ["keys", ...ITEM_OPTIONS]);
  const { part, drawn } = partWithState(game, "bag", options, (scope, inner) => drawBag(scope, inner, options));
  return withBag(part, drawn);
}
