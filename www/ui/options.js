// Checks on what makers pass to the parts.

import { ArgumentError } from "../shell/index.js";
import { MOST_LISTS } from "./bag/quick.js";
import { KEYS } from "./keyboard.js";

/** The options that leave a part out of the HUD. */
export const SWITCHES = ["vitals", "skills", "materials", "build", "bag", "crosshair", "stick"];
/** The form of a `KeyboardEvent.code`. The usual mistake is a `key`, such as "b". */
const KEY_CODE = /^(?!Mouse|Pad)[A-Z][A-Za-z\d]+$/;

/**
 * @param {string} caller
 * @param {import("../shell/index.js").Game} game
 * @param {import("./index.js").HudOptions} options
 * @param {string[]} known Besides those that every part takes.
 */
export function check(caller, game, options, known) {
  expect(Boolean(game?.canvas && game.world), `${caller} takes a game, as \`await createGame()\` gives.`);
  expect(typeof options === "object" && options !== null, `${caller} takes an object of options.`);
  for (const [name, value] of Object.entries(options)) {
    expectOneOf(`option of ${caller}`, name, ["translate", "icon", ...known]);
    if (name === "labels" || name === "quick") continue;
    if (name === "pieces" || (name === "materials" && typeof value !== "boolean")) {
      if (value !== undefined) checkNames(caller, game, name, value);
      continue;
    }
    const type = SWITCHES.includes(name) ? "boolean" : name === "keys" ? "object" : "function";
    expect(value === undefined || typeof value === type, `${caller}: ${name} should be of type ${type}.`);
  }
  const { labels = true, quick = [] } = options;
  expect([true, false, "all"].includes(labels), `${caller}: labels should be true, false or "all".`);
  const areLists = Array.isArray(quick) && quick.length <= MOST_LISTS && quick.every(Array.isArray);
  expect(areLists, `${caller}: quick should be a list of at most ${MOST_LISTS} lists of items.`);
  const usable = quick.length > 0 ? game.world.items().flatMap((info) => (info.usable ? [info.item] : [])) : [];
  for (const item of quick.flat()) expectOneOf("usable item", item, usable);
  for (const [action, code] of Object.entries(options.keys ?? {})) {
    expectOneOf("action", action, Object.keys(KEYS));
    const isKey = typeof code === "string" && KEY_CODE.test(code);
    expect(isKey || code == null, `keys.${action}: should be a KeyboardEvent.code, such as "KeyB", or null.`);
  }
}

/**
 * @param {string} caller
 * @param {import("../shell/index.js").Game} game
 * @param {"pieces" | "materials"} option
 * @param {unknown} names
 */
function checkNames(caller, { world }, option, names) {
  const isPieces = option === "pieces";
  expect(Array.isArray(names), `${caller}: ${option} should be a list of names${isPieces ? "" : ", or a boolean"}.`);
  const known = isPieces ? world.pieceKinds().map(({ kind }) => kind) : world.items().map(({ item }) => item);
  for (const name of /** @type {string[]} */ (names)) expectOneOf(isPieces ? "kind of piece" : "item", name, known);
}

/** @param {{ item: string }} info */
export function checkItem(info) {
  expect(typeof info?.item === "string", "itemIcon takes one of `world.items()`.");
}

/**
 * @param {string} what
 * @param {string} name
 * @param {string[]} known
 */
export function expectOneOf(what, name, known) {
  expect(known.includes(name), `There is no ${what} "${name}". There are: ${known.join(", ")}.`);
}

/**
 * @param {boolean} holds
 * @param {string} message
 */
function expect(holds, message) {
  if (!holds) throw new ArgumentError(message);
}
