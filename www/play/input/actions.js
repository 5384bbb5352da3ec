// Everything that can be bound: what it is bound to, and when it applies.

import { KEYS } from "../../ui/keyboard.js";
import { LONG } from "../../ui/pad.js";
import { changeSettings, settings } from "../settings.js";

/** @import { Binding } from "../../shell/index.js" */

/**
 * A hero with more spells than keyed skills is a `caster`, and any other a `fighter`. `fight` is either, out of Build mode.
 * Those of a `room` apply always, but only a room handles them.
 * @typedef {"always" | "room" | "fight" | "caster" | "fighter" | "build"} When
 */
/** @typedef {[string | null, string | null, string | null]} Codes Two keys or mouse buttons, and a gamepad's button or a long press of one. */
/** @typedef {{ name: string, when: When, codes: Codes, binding?: Binding }} Action The page handles those without a `binding`. */

export const PAD_COLUMN = 2;
export const SLOT_COUNT = 8;
/** Firefox opens its own menu on Shift with the right button, and no page can stop it. */
export const IS_SHIFT_UNSAFE = navigator.userAgent.includes("Gecko/");
const SLOT_BUTTONS = [7, 6, 5, 4, 3, 1, `14${LONG}`, `15${LONG}`];

/**
 * @param {When} when
 * @param {...[name: string, codes: string, binding?: Binding]} rows
 * @returns {Action[]}
 */
function group(when, ...rows) {
  return rows.map(([name, list, binding]) => {
    const all = list.split(" ");
    const [first = null, second = null] = all.filter((code) => !code.startsWith("Pad"));
    return { name, when, binding, codes: [first, second, all.find((code) => code.startsWith("Pad")) ?? null] };
  });
}

export const ACTIONS = [
  ...group(
    "always",
    ["up", "KeyW ArrowUp", { move: [0, -1] }],
    ["left", "KeyA ArrowLeft", { move: [-1, 0] }],
    ["down", "KeyS ArrowDown", { move: [0, 1] }],
    ["right", "KeyD ArrowRight", { move: [1, 0] }],
    ["jump", "Space Pad0", { key: "jump" }],
    ["door", `${KEYS.door} Pad13`],
    ["bag", `${KEYS.bag} Pad12`],
    ["build", `${KEYS.build} Pad8`],
    ["night", `KeyG Pad12${LONG}`],
    ["stability", "Backslash"],
    ["view", "KeyV"],
    ["cursor", KEYS.cursor],
    ["viewLeft", KEYS.viewLeft],
    ["viewRight", `${KEYS.viewRight} Pad11`],
    ["zoomIn", "Equal"],
    ["zoomOut", "Minus"],
    ["menu", "Pad9"],
  ),
  ...group("fight", ["skills", "KeyC Pad10"], ["map", "KeyM"], ["home", "KeyN"], ["sandbox", "KeyH"]),
  ...group(
    "fight",
    ["quick1", `${KEYS.quick1} Pad14`],
    ["quick2", `${KEYS.quick2} Pad15`],
    ["quick3", `${KEYS.quick3} Pad13${LONG}`],
    ["quick4", `${KEYS.quick4} Pad11${LONG}`],
  ),
  ...SLOT_BUTTONS.flatMap((pad, slot) => {
    const codes = [`Digit${slot + 1}`, ["Mouse0", "Mouse2"][slot], `Pad${pad}`].filter(Boolean).join(" ");
    return group("caster", [`slot${slot + 1}`, codes, { slot }]);
  }),
  ...group("caster", ["strike", "KeyJ KeyE Pad2", { key: "attack" }]),
  ...group(
    "fighter",
    ["attack", "KeyJ Mouse0 Pad2", { key: "attack" }],
    ["heavy", "KeyK Mouse2 Pad3", { key: "heavy" }],
    ["launch", "KeyL KeyE Pad5", { key: "launch" }],
    ["dodge", IS_SHIFT_UNSAFE ? "KeyR Pad1" : "ShiftLeft Pad1", { key: "dodge" }],
    ["block", "KeyQ Pad4", { key: "block" }],
  ),
  ...group(
    "build",
    ["place", "Pad7"],
    ["back", "Pad1"],
    ["repeat", KEYS.repeat],
    ["nextPiece", "Pad5"],
    ["formerPiece", "Pad4"],
    ["nextGroup", `${KEYS.nextGroup} Pad15`],
    ["formerGroup", "Pad14"],
    ["tier", `${KEYS.tier} Pad6`],
    ["turn", `${KEYS.turn} Pad3`],
    ["mirror", KEYS.mirror],
    ["nextTool", "Pad2"],
    ["room", KEYS.room],
    ["pick", KEYS.pick],
    ["remove", KEYS.remove],
    ["move", KEYS.move],
    ["upgrade", KEYS.upgrade],
    ["repair", KEYS.repair],
    ["select", "KeyC"],
    ["plans", "KeyL"],
    ["undo", "Pad10"],
  ),
  ...group("room", ["chat", "Enter"], ["ping", "Backquote Mouse1"], ["players", "KeyP"]),
];

export const FIGHTER_KEYS = ACTIONS.filter(({ when }) => when === "fighter").map(({ name }) => name);

/**
 * @param {string} name
 * @returns {Codes}
 */
export function codesOf(name) {
  const action = ACTIONS.find((it) => it.name === name);
  if (!action) return [null, null, null];
  const chosen = chosenCodes(name);
  if (chosen) return chosen;
  // A default that is newer than the player's own bindings gives way to them.
  const isTaken = (/** @type {string | null} */ code) =>
    ACTIONS.some((other) => chosenCodes(other.name)?.some((held) => clash(action, code, other, held)));
  return /** @type {Codes} */ (action.codes.map((code) => (isTaken(code) ? null : code)));
}

/** @param {string} name */
function chosenCodes(name) {
  const own = settings.bindings[name];
  const fits = Array.isArray(own) && own.length === 3 && own.every((code) => code === null || typeof code === "string");
  return fits ? /** @type {Codes} */ (own) : undefined;
}

/**
 * Binds a code, and takes it from every action that could apply at the same time. Gives those actions.
 * @param {Action} action
 * @param {number} column
 * @param {string | null} code
 */
export function rebind(action, column, code) {
  const without = (/** @type {Action} */ other) =>
    codesOf(other.name).map((held) => (clash(action, code, other, held) ? null : held));
  const rivals = ACTIONS.filter(
    (other) => other !== action && codesOf(other.name).some((held) => clash(action, code, other, held)),
  );
  const changed = Object.fromEntries(rivals.map((rival) => [rival.name, without(rival)]));
  changed[action.name] = without(action).with(column, code);
  changeSettings({ bindings: { ...settings.bindings, ...changed } });
  return rivals;
}

/**
 * The game's own actions start as their button goes down, so they cannot share it with a long press.
 * @param {Action} one
 * @param {string | null} code
 * @param {Action} other
 * @param {string | null} held
 */
function clash(one, code, other, held) {
  if (!code || !held || !overlap(one.when, other.when)) return false;
  return code === held || Boolean((one.binding && held === code + LONG) || (other.binding && code === held + LONG));
}

/**
 * @param {When} one
 * @param {When} other
 */
function overlap(one, other) {
  const pair = [one, other];
  const isAlways = pair.includes("always") || pair.includes("room");
  return one === other || isAlways || (pair.includes("fight") && !pair.includes("build"));
}
