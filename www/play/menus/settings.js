// The settings: sound, picture, camera, language and controls.

import { element } from "../dom.js";
import { byDevice } from "../input/caps.js";
import { changeSettings, QUALITIES, RANGES, settings } from "../settings.js";
import { LANGUAGES, t } from "../text/text.js";
import { showAlert } from "./alerts.js";
import { drawBindings } from "./bindings.js";
import { openDialog } from "./dialog.js";
import { checkbox, field, slider, tabs } from "./parts.js";

const VOLUMES = /** @type {const} */ (["master", "effects", "ambience", "music"]);
const SWITCHES = /** @type {const} */ ([
  "calmMotion",
  "calmFlashes",
  "damageNumbers",
  "routes",
  "stabilityWhileBuilding",
]);

/** @param {"general" | "controls"} [page] */
export function openSettings(page = "general") {
  const bindings = { note: "" };
  openDialog({
    name: "settings",
    title: () => t("settings.title"),
    draw(dialog) {
      const turn = (/** @type {typeof page} */ chosen) => {
        page = chosen;
        dialog.redraw();
      };
      /** @type {[typeof page, string][]} */
      const pages = [
        ["general", t("settings.general")],
        ["controls", t("settings.controls")],
      ];
      return [tabs(pages, page, turn), ...(page === "general" ? [drawGeneral()] : drawBindings(dialog, bindings))];
    },
  });
}

function drawGeneral() {
  const options = Object.entries(LANGUAGES).map(([id, { name }]) => new Option(name, id));
  const language = Object.assign(element("select", "", ...options), { name: "language", value: settings.language });
  language.addEventListener("input", () => change({ language: language.value }));
  const qualities = QUALITIES.map((id) => new Option(t(`quality.${id}`), id));
  const quality = Object.assign(element("select", "", ...qualities), { name: "quality", value: settings.quality });
  quality.addEventListener("input", () => change({ quality: QUALITIES[quality.selectedIndex] }));
  return element(
    "div",
    "scroll",
    field(t("settings.language"), language),
    element("h3", "rule", t("settings.sound")),
    ...VOLUMES.map((name) =>
      field(
        t(`settings.${name}`),
        slider(settings[name], (value) => change({ [name]: value })),
      ),
    ),
    element("h3", "rule", t("settings.picture")),
    field(t("settings.quality"), quality, t("settings.quality.about")),
    ...SWITCHES.map((name) =>
      field(
        t(`settings.${name}`),
        checkbox(settings[name], (isOn) => change({ [name]: isOn })),
        t(`settings.${name}.about`),
      ),
    ),
    field(
      t("settings.prompts"),
      checkbox(settings.prompts, (prompts) => change({ prompts, taught: {} })),
      t("settings.prompts.about"),
    ),
    element("h3", "rule", t("settings.perspective")),
    element("p", "faint", ...byDevice("settings.perspective.about")),
    measure("sensitivity", 100, "%"),
    field(
      t("settings.invertY"),
      checkbox(settings.invertY, (invertY) => change({ invertY })),
    ),
    measure("fov", 1, "°"),
  );
}

/**
 * A slider with its figure.
 * @param {"sensitivity" | "fov"} name
 * @param {number} scale
 * @param {string} unit
 */
function measure(name, scale, unit) {
  const figure = () => `${Math.round(settings[name] * scale)}${unit}`;
  const onChange = (/** @type {number} */ value) => {
    change({ [name]: value });
    made.querySelector("small")?.replaceChildren(figure());
  };
  const made = field(t(`settings.${name}`), slider(settings[name], onChange, RANGES[name], scale), figure());
  return made;
}

/** @param {Partial<import("../settings.js").Settings>} changed */
function change(changed) {
  if (!changeSettings(changed)) showAlert("settings", t("settings.notKept"));
}
