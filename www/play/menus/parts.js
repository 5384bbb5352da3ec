// The controls that menus are made of.

import { icon } from "../art/icons.js";
import { button, element } from "../dom.js";

/**
 * A line of a menu, as on the title and in the pause menu.
 * @param {string} label
 * @param {() => void} onPress
 * @param {string} [detail]
 */
export function entry(label, onPress, detail) {
  return button("entry", onPress, element("span", "", label), detail ? element("small", "", detail) : "");
}

/**
 * @param {string} label
 * @param {() => void} onPress
 * @param {{ glyph?: string, isMain?: boolean }} [options] The main one has the focus when its menu opens.
 */
export function command(label, onPress, { glyph, isMain = false } = {}) {
  const made = button(isMain ? "command main" : "command", onPress, glyph ? icon(glyph) : "", label);
  made.autofocus = isMain;
  return made;
}

/**
 * @template {string | number} Id
 * @param {[Id, string][]} choices
 * @param {Id} chosen
 * @param {(id: Id) => void} onChoose
 */
export function tabs(choices, chosen, onChoose) {
  const tab = (/** @type {[Id, string]} */ [id, label]) => {
    const made = button(
      "",
      () => {
        made.focus();
        onChoose(id);
      },
      label,
    );
    return Object.assign(made, { name: `tab ${id}`, ariaPressed: String(id === chosen) });
  };
  return element("div", "tabs", ...choices.map(tab));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [detail]
 */
export function field(label, control, detail) {
  return element("label", "field", element("span", "", label, detail ? element("small", "", detail) : ""), control);
}

/**
 * @param {number} value
 * @param {(value: number) => void} onChange
 * @param {[min: number, max: number]} [range]
 * @param {number} [scale] What it is multiplied by to be shown, in steps of 5. By default it is a percentage.
 */
export function slider(value, onChange, range = [0, 1], scale = 100) {
  const [min, max] = range.map((end) => end * scale);
  const made = Object.assign(element("input"), { type: "range", min: String(min), max: String(max), step: "5" });
  made.valueAsNumber = value * scale;
  const paint = () => made.style.setProperty("--full", String((made.valueAsNumber - min) / (max - min)));
  made.addEventListener("input", () => {
    paint();
    onChange(made.valueAsNumber / scale);
  });
  paint();
  return made;
}

/**
 * @param {boolean} checked
 * @param {(isOn: boolean) => void} onChange
 */
export function checkbox(checked, onChange) {
  const made = Object.assign(element("input"), { type: "checkbox", checked });
  made.addEventListener("change", () => onChange(made.checked));
  made.addEventListener("keydown", ({ code }) => code === "Enter" && made.click());
  return made;
}
