// The list of saved games.

import { icon } from "../art/icons.js";
import { element, fileButton } from "../dom.js";
import { failureText } from "../failure.js";
import { exportSave, savesSettled } from "../saves/autosave.js";
import { checkSave } from "../saves/format.js";
import { openFiles, openSlot } from "../saves/open.js";
import { isPersistent } from "../saves/persistence.js";
import { eraseSlot, listSlots, readSlot, writeSlot } from "../saves/store.js";
import { dateText, levelName, nameOf, t } from "../text/text.js";
import { openDialog } from "./dialog.js";
import { command, tabs } from "./parts.js";
import { askName } from "./prompts.js";
import { storedRow } from "./row.js";
import { drawTitle } from "./title.js";

/** @import { App } from "../app.js" */
/** @import { Stored } from "../saves/store.js" */

/** @param {Stored} stored */
export function describeSlot(stored) {
  try {
    const { name = "", summary, savedAt, picture } = checkSave(stored.save);
    const { kind, title = "", hero, heroName, heroLevel, level, phase, night, pieces } = summary;
    const state = kind === "siege" ? t(`phase.${phase}`, { night }) : kind === "game" ? title : t(`kind.${kind}`);
    const place = levelName({ id: level, name: summary.levelName }) + (phase === "home" ? "" : ` · ${state}`);
    const who = t("saves.hero", { hero: nameOf("actors", hero, heroName), level: heroLevel });
    const lines = [`${who} · ${t("pieces", { count: pieces })}`, dateText(savedAt)];
    return { name, place, title: name || place, lines: name ? [place, ...lines] : lines, picture, glyph: "map" };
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
  const about = (await isPersistent()) ? "saves.about" : "save.mayBeCleared";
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
      const hasForts = slots?.some(({ isFort }) => isFort);
      const shown = slots?.filter(({ isFort = false }) => !hasForts || isFort === (page === "forts")) ?? [];
      const rows = shown.map((stored) => slotRow(app, stored, refresh));
      const empty = element("p", "empty", t(slots ? "saves.games.none" : "saves.unavailable"));
      /** @type {[typeof page, string][]} */
      const pages = [
        ["games", t("saves.games")],
        ["forts", t("saves.forts")],
      ];
      const footer = element(
        "footer",
        "",
        element("p", "faint", t(about)),
        autosave ? command(t("saves.copy"), () => autosave.saveCopy().then(refresh)) : "",
        ...fileButton(
          "command",
          (...files) => app.attempt(() => openFiles(app, files)),
          icon("import"),
          t("title.open"),
        ),
      );
      const list = element("div", "scroll", ...(rows.length > 0 ? rows : [empty]));
      return [hasForts ? tabs(pages, page, turn) : "", list, footer];
    },
  });
}

/**
 * @param {App} app
 * @param {Stored} stored
 * @param {() => Promise<void>} refresh
 */
function slotRow(app, stored, refresh) {
  const words = describeSlot(stored);
  const isInPlay = app.session?.autosave?.slot.id === stored.id;
  const changing = (/** @type {() => Promise<unknown>} */ change) => app.attempt(() => change().then(refresh));
  const rename = () =>
    askName(t("name.change"), { value: words.name, placeholder: words.place ?? "" }, (name) =>
      changing(() => renameSlot(app, stored.id, name || undefined)),
    );
  return storedRow(
    { ...words, tag: isInPlay ? t("saves.inPlay") : undefined },
    {
      open: () => app.attempt(() => openSlot(app, stored.id)),
      rename: words.place ? rename : undefined,
      export: () => app.attempt(async () => exportSave(((await readSlot(stored.id)) ?? stored).save)),
      erase: isInPlay ? undefined : () => changing(() => eraseSlot(stored.id)),
    },
  );
}

/**
 * @param {App} app
 * @param {string} id
 * @param {string | undefined} name
 */
async function renameSlot(app, id, name) {
  const autosave = app.session?.autosave;
  if (autosave?.slot.id === id) {
    autosave.name = name;
    if (!autosave.slot.isFort) return autosave.save();
  }
  const stored = await readSlot(id);
  return stored && writeSlot(stored, { ...checkSave(stored.save), name });
}
