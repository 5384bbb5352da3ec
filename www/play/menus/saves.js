// The list of saved games and of forts left behind.

import { icon } from "../art/icons.js";
import { button, element, fileButton, labelled } from "../dom.js";
import { failureText } from "../failure.js";
import { exportSave, savesSettled } from "../saves/autosave.js";
import { checkSave } from "../saves/format.js";
import { openFile, openSlot } from "../saves/open.js";
import { eraseSlot, listSlots } from "../saves/store.js";
import { dateText, nameOf, t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { command, tabs } from "./parts.js";
import { drawTitle } from "./title.js";

/** @import { App } from "../app.js" */
/** @import { Stored } from "../saves/store.js" */

/** @param {Stored} stored */
export function describeSlot(stored) {
  try {
    const { summary, savedAt, picture } = checkSave(stored.save);
    const { kind, hero, heroLevel, level, levelName, phase, night, pieces } = summary;
    const state = kind === "siege" ? t(`phase.${phase}`, { night }) : t(`kind.${kind}`);
    const who = t("saves.hero", { hero: nameOf("actors", hero), level: heroLevel });
    return {
      title: `${nameOf("levels", level, levelName)} · ${state}`,
      lines: [`${who} · ${t("pieces", { count: pieces })}`, dateText(savedAt)],
      picture,
    };
  } catch (error) {
    return { title: t("saves.unreadable"), lines: [failureText(error)] };
  }
}

/** @param {App} app */
export async function openSaves(app) {
  const autosave = app.session?.autosave;
  /** @type {"games" | "forts"} */
  let page = "games";
  const read = () =>
    savesSettled()
      .then(listSlots)
      .catch(() => undefined);
  let slots = await read();
  const refresh = async () => {
    slots = await read();
    dialog.redraw();
    if (!app.session) await drawTitle(app);
  };
  const turn = (/** @type {typeof page} */ chosen) => {
    page = chosen;
    dialog.redraw();
  };
  const dialog = openDialog({
    name: "saves",
    title: () => t("saves.title"),
    draw() {
      const shown = slots?.filter(({ isFort = false }) => isFort === (page === "forts")) ?? [];
      const rows = shown.map((stored) => slotRow(app, stored, refresh));
      const empty = element("p", "empty", t(slots ? `saves.${page}.none` : "saves.unavailable"));
      /** @type {[typeof page, string][]} */
      const pages = [
        ["games", t("saves.games")],
        ["forts", t("saves.forts")],
      ];
      const footer = element(
        "footer",
        "",
        element("p", "faint", t("saves.about")),
        autosave ? command(t("saves.copy"), () => autosave.saveCopy().then(refresh)) : "",
        ...fileButton("command", (file) => app.attempt(() => openFile(app, file)), icon("import"), t("title.open")),
      );
      return [tabs(pages, page, turn), element("div", "scroll", ...(rows.length > 0 ? rows : [empty])), footer];
    },
  });
}

/**
 * @param {App} app
 * @param {Stored} stored
 * @param {() => Promise<void>} refresh
 */
function slotRow(app, stored, refresh) {
  const { title, lines, picture } = describeSlot(stored);
  const isInPlay = app.session?.autosave?.slot.id === stored.id;
  const view = picture
    ? Object.assign(element("img", "view"), { src: picture, alt: "" })
    : element("span", "view", icon("warning"));
  const heading = element("b", "", title, isInPlay ? element("em", "", t("saves.inPlay")) : "");
  const words = element("span", "words", heading, ...lines.map((line) => element("small", "", line)));
  const tool = (/** @type {string} */ glyph, /** @type {string} */ label, /** @type {() => void} */ onPress) =>
    Object.assign(labelled(button("round", onPress, icon(glyph)), label), { title: label });
  const erase = tool("erase", t("saves.erase"), () =>
    confirmErasing(title, () => app.attempt(() => eraseSlot(stored.id).then(refresh))),
  );
  erase.disabled = isInPlay;
  return element(
    "div",
    "slot",
    button("load", () => app.attempt(() => openSlot(app, stored.id)), view, words),
    tool("export", t("save.export"), () => exportSave(stored.save)),
    erase,
  );
}

/**
 * @param {string} title
 * @param {() => void} erase
 */
function confirmErasing(title, erase) {
  openDialog({
    name: "confirm",
    title: () => t("saves.erase"),
    draw: (dialog) => [
      element("p", "", t("saves.erase.sure", { title })),
      element(
        "footer",
        "",
        command(t("saves.keep"), () => dialog.close(), { isMain: true }),
        command(t("saves.erase"), () => {
          dialog.close();
          erase();
        }),
      ),
    ],
  });
}
