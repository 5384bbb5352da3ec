// `runemason/ui`: interface parts for any framework or none. Importing it touches no DOM.

import { boundSkills } from "./bound-skills.js";
import { ENGLISH } from "./english.js";
import { drawBuildMenu, drawHud, drawMaterials, drawVitals } from "./layouts.js";
import { check, expectOneOf, SWITCHES } from "./options.js";
import { createPart } from "./part.js";
import { keepOver } from "./shadow.js";

/** @import { Game } from "../shell/index.js" */

/**
 * Gives the text for a key, or nothing to keep the usual one. `{name}` in the text stands for a figure.
 * @typedef {(key: string, figures: Record<string, string | number>) => string | null | undefined} Translate
 */

/** @typedef {"build" | "door" | "viewLeft" | "viewRight" | "repeat" | "nextGroup" | "tier" | "turn" | "mirror" | "room" | "pick" | "remove" | "move" | "upgrade" | "repair"} Action */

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
 * @property {(isBuilding: boolean) => void} [onBuilding] Is told when Build mode begins or ends.
 */

/** @typedef {PartOptions & SkillOptions & BuildOptions & { vitals?: boolean, skills?: boolean, materials?: boolean, build?: boolean }} HudOptions */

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

const BUILD_OPTIONS = ["keys", "onBuilding"];

/** @type {Readonly<Record<string, string>>} The parts' own texts, by the keys that `translate` is asked for. */
export const english = ENGLISH;

/**
 * Lays all the parts over a game's canvas.
 * @param {Game} game
 * @param {HudOptions} [options]
 * @returns {Part & BuildControls}
 */
export function mountHud(game, options = {}) {
  check("mountHud", game, options, [...SWITCHES, ...BUILD_OPTIONS, "onSkill"]);
  return buildingPart(game, "hud", options, (scope, inner, outer) => {
    scope.eachFrame(() => keepOver(outer, game.canvas));
    return drawHud(scope, inner, options);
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
 * @param {PartOptions} [options]
 * @returns {Part}
 */
export function materials(game, options = {}) {
  check("materials", game, options, []);
  return createPart(game, "materials", options, drawMaterials);
}

/**
 * Pieces, tiers and tools, with building by pointer on the game's canvas, undo and doors.
 * @param {Game} game
 * @param {PartOptions & BuildOptions} [options]
 * @returns {Part & BuildControls}
 */
export function buildMenu(game, options = {}) {
  check("buildMenu", game, options, BUILD_OPTIONS);
  return buildingPart(game, "build-menu", options, (scope, inner) => drawBuildMenu(scope, inner, options));
}

/**
 * @param {Game} game
 * @param {string} name
 * @param {PartOptions & BuildOptions} options
 * @param {(...args: Parameters<Parameters<typeof createPart>[3]>) => import("./build/mode.js").BuildMode | undefined} draw
 * @returns {Part & BuildControls}
 */
function buildingPart(game, name, options, draw) {
  /** @type {ReturnType<typeof draw>} */
  let mode;
  const part = createPart(game, name, options, (scope, inner, outer) => {
    mode = draw(scope, inner, outer);
    scope.onEnd(() => (mode = undefined));
  });
  return {
    ...part,
    get building() {
      return mode?.isOn ?? false;
    },
    set building(isOn) {
      mode?.switch(Boolean(isOn));
    },
    choose(kind, tier) {
      const kinds = new Map(game.world.pieceKinds().map((info) => [info.kind, info.tiers.map((it) => it.tier)]));
      const tiers = kinds.get(kind) ?? [];
      expectOneOf("kind of piece", kind, [...kinds.keys()]);
      if (tier !== undefined) expectOneOf("tier", tier, tiers);
      mode?.switch(true);
      mode?.menu.choose(
        kind,
        tiers.find((known) => known === tier),
      );
    },
  };
}
