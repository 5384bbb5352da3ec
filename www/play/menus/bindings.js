// The table in which keys, mouse buttons and the gamepad are bound.

import { button, element, labelled } from "../dom.js";
import { ACTIONS, codesOf, IS_SHIFT_UNSAFE, PAD_COLUMN, rebind } from "../input/actions.js";
import { codeName } from "../input/caps.js";
import { input } from "../input/input.js";
import { changeSettings } from "../settings.js";
import { listText, t } from "../text/text.js";
import { command } from "./parts.js";

/** @import { Action } from "../input/actions.js" */
/** @import { Dialog } from "./dialog.js" */

const COLUMNS = ["bind.key", "bind.other", "bind.pad"];
/** A gamepad has no button to spare for giving up, so the wait ends by itself. */
const PATIENCE_MS = 8000;

/**
 * @param {Dialog} dialog
 * @param {{ note: string }} state
 */
export function drawBindings(dialog, state) {
  const row = (/** @type {Action} */ action) => {
    const cells = codesOf(action.name).map((code, column) => {
      const cell = button("binding", () => listen(dialog, state, action, column, cell), code ? codeName(code) : "–");
      const label = `${actionText(action)}, ${t(COLUMNS[column])}: ${code ? codeName(code) : t("bind.none")}`;
      return Object.assign(labelled(cell, label), { name: `${action.name} ${column}` });
    });
    return element("div", "binding-row", element("span", "", actionText(action)), ...cells);
  };
  const groups = [...new Set(ACTIONS.map(({ when }) => when))].flatMap((when) => [
    element("h3", "rule", t(`bind.${when}`)),
    ...ACTIONS.filter((action) => action.when === when).map(row),
  ]);
  const reset = command(t("bind.reset"), () => {
    changeSettings({ bindings: {} });
    state.note = "";
    dialog.redraw();
  });
  const note = Object.assign(element("p", "faint note", state.note || t("bind.hint")), { role: "status" });
  return [
    element("div", "binding-row heads", element("span"), ...COLUMNS.map((name) => element("span", "", t(name)))),
    element("div", "scroll", ...groups),
    element("footer", "", note, reset),
  ];
}

/** @param {Action} action */
function actionText({ name, binding }) {
  return binding && "slot" in binding ? t("action.slot", { number: binding.slot + 1 }) : t(`action.${name}`);
}

/**
 * @param {Dialog} dialog
 * @param {{ note: string }} state
 * @param {Action} action
 * @param {number} column
 * @param {HTMLElement} cell
 */
function listen(dialog, state, action, column, cell) {
  const note = dialog.element.querySelector(".note");
  const before = cell.textContent;
  // It redraws nothing, so that the click which ends the wait still finds its button.
  const stop = () => {
    clearTimeout(timer);
    input.capture(undefined);
    dialog.signal.removeEventListener("abort", stop);
    cell.classList.remove("listening");
    cell.textContent = before;
    note?.replaceChildren(t("bind.hint"));
  };
  const take = (/** @type {string} */ code) => {
    if (["", "Unidentified"].includes(code)) return note?.replaceChildren(t("bind.unknown"));
    const isClearing = code === "Delete" || code === "Backspace";
    const fits = code !== "Escape" && code.startsWith("Pad") === (column === PAD_COLUMN);
    const rivals = isClearing || fits ? rebind(action, column, isClearing ? null : code) : [];
    state.note = [
      rivals.length > 0 ? t("bind.taken", { key: codeName(code), actions: listText(rivals.map(actionText)) }) : "",
      fits && IS_SHIFT_UNSAFE && code.startsWith("Shift") ? t("bind.shift") : "",
    ]
      .join(" ")
      .trim();
    stop();
    dialog.redraw();
  };
  const timer = setTimeout(stop, PATIENCE_MS);
  dialog.signal.addEventListener("abort", stop);
  cell.focus();
  cell.classList.add("listening");
  cell.textContent = "…";
  note?.replaceChildren(t(column === PAD_COLUMN ? "bind.pressPad" : "bind.pressKey"));
  const onShortcut = () => note?.replaceChildren(t("bind.modifier"));
  input.capture({ element: cell, take, onShortcut, onClickAway: stop });
}
