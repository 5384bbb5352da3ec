// Starts play from a slot or from a file.

import { SaveError } from "../../shell/index.js";
import { failureText } from "../failure.js";
import { showAlert } from "../menus/alerts.js";
import { chooseHero } from "../menus/heroes.js";
import { command } from "../menus/parts.js";
import { t } from "../text/text.js";
import { exportSave, savesSettled } from "./autosave.js";
import { checkSave, readGameFile } from "./format.js";
import { readSlot } from "./store.js";

/** @import { App } from "../app.js" */

/**
 * A save that will not open is reported, and left as it is.
 * @param {App} app
 * @param {string} id
 */
export async function openSlot(app, id) {
  app.session?.autosave?.save();
  await savesSettled();
  const stored = await readSlot(id);
  if (!stored) return showAlert("failure", t("save.gone"));
  try {
    // A fort stays as it was left: play from it goes on in a new slot.
    await resume(app, checkSave(stored.save), stored.isFort ? undefined : stored);
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    const remedy = command(t("save.export"), () => exportSave(stored.save), { glyph: "export" });
    showAlert("failure", t("save.kept", { why: failureText(error) }), remedy);
  }
}

/**
 * A save goes on in a new slot, and a dungeon asks who is to enter it.
 * @param {App} app
 * @param {File} file
 */
export async function openFile(app, file) {
  const read = await readGameFile(file);
  if ("save" in read) await resume(app, read.save);
  else chooseHero((player) => app.attempt(() => app.play({ content: read.dungeon, mode: "dungeon", player })));
}

/**
 * @param {App} app
 * @param {import("./format.js").Save} save
 * @param {import("./store.js").Slot} [slot]
 */
export function resume(app, { world, content, bar }, slot) {
  return app.play({ save: world, content }, { slot, bar });
}
