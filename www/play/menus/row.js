// A row in a list of stored things: its picture, its words, and the ways to rename, export and erase it.

import { icon } from "../art/icons.js";
import { button, element, labelled } from "../dom.js";
import { t } from "../text/text.js";
import { confirm } from "./prompts.js";

/**
 * @param {{ title: string, lines: string[], picture?: string, glyph?: string, tag?: string }} words
 * @param {{ open?: () => void, rename?: () => void, export: () => void, erase?: () => void }} actions
 */
export function storedRow({ title, lines, picture, glyph = "warning", tag }, actions) {
  const view = picture
    ? Object.assign(element("img", "view"), { src: picture, alt: "" })
    : element("span", "view", icon(glyph));
  const heading = element("b", "", title, tag ? element("em", "", tag) : "");
  const words = element("span", "words", heading, ...lines.map((line) => element("small", "", line)));
  /** @type {(glyph: string, label: string, onPress?: () => void) => HTMLElement} */
  const tool = (glyph, label, onPress) =>
    Object.assign(
      labelled(
        button("round", () => onPress?.(), icon(glyph)),
        label,
      ),
      { title: label, disabled: !onPress },
    );
  const { open, rename, erase } = actions;
  const question = { title: t("saves.erase"), question: t("saves.erase.sure", { title }), decline: t("saves.keep") };
  return element(
    "div",
    "slot",
    open ? button("load", open, view, words) : element("div", "load", view, words),
    tool("rename", t("name.change"), rename),
    tool("export", t("save.export"), actions.export),
    tool("erase", t("saves.erase"), erase && (() => confirm(question, erase))),
  );
}
