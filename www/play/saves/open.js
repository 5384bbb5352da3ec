// Starts play from a slot or from a file, and sends other files where they belong.

import { ContentError, SaveError } from "../../shell/index.js";
import { keepBlueprint, nameOfFile, openLibrary } from "../build/library.js";
import { failureDetail, failureText } from "../failure.js";
import { showAlert } from "../menus/alerts.js";
import { closeMenus } from "../menus/dialog.js";
import { chooseHero } from "../menus/heroes.js";
import { command } from "../menus/parts.js";
import { FREE_PLAY, heroesOf, readCatalogue } from "../packs/catalogue.js";
import { lackedFiles, nameIn } from "../packs/folders.js";
import { t } from "../text/text.js";
import { exportSave, savesSettled } from "./autosave.js";
import { checkSave } from "./format.js";
import { looseFiles, readGameFile } from "./read.js";
import { newSlot, playedAt, readSlot } from "./store.js";

/** @import { App } from "../app.js" */

/**
 * Says whether it opened. A save that will not is reported, and left as it is.
 * @param {App} app
 * @param {string} id
 */
export async function openSlot(app, id) {
  app.session?.autosave?.save();
  await savesSettled();
  const stored = await readSlot(id);
  if (!stored) {
    showAlert("failure", t("save.gone"));
    return false;
  }
  const { save, ...slot } = stored;
  try {
    await resume(app, checkSave(save), { ...slot, playedAt: playedAt(stored) });
    return true;
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
    const remedy = command(t("save.export"), () => exportSave(save), { glyph: "export" });
    showAlert("failure", [t("save.kept", { why: failureText(error) }), failureDetail(error)], remedy);
    return false;
  }
}

/**
 * Packs and an atlas are used by new games, and blueprints go to the library. Then a save goes on in a new slot, or a
 * dungeon asks who is to enter it.
 * @param {App} app
 * @param {File[]} files
 */
export async function openFiles(app, files) {
  /** @type {import("./read.js").Named[]} */
  const all = [];
  for (const file of files) {
    if (await openInExtension(app, file)) continue;
    const contents = await readGameFile(file);
    all.push(...("archive" in contents ? contents.archive : [{ name: file.name, ...contents }]));
  }
  const games = all.filter((file) => "save" in file || "dungeon" in file);
  if (games.length > 1) throw new SaveError("Only one game opens at a time.", "several");
  if (await app.packs.add(all)) await app.showPacks();
  const blueprints = all.filter((file) => "blueprint" in file);
  for (const { name, blueprint } of blueprints) await keepBlueprint(app, nameOfFile(name), blueprint);

  const [[game], given] = [games, Object.fromEntries(looseFiles(all))];
  if (game && "save" in game) {
    await resume(app, game.save, { ...newSlot(), playedAt: Date.now() }, given);
    await savesSettled();
  } else if (game) {
    const { content, packs, files, atlas } = game.dungeon;
    const own = await (packs || atlas ? app.packs.complete({ packs, files, atlas }, given) : app.packs.current());
    const catalogue = await namingLacks(own, readCatalogue(app.packs.options(own, content)));
    const heroes = heroesOf(
      catalogue,
      catalogue.games.find(({ id }) => id === "dungeon"),
    );
    const enter = (/** @type {string} */ player) => app.play({ content, mode: "dungeon", player }, { packs: own });
    chooseHero(heroes, (player) => app.attempt(() => namingLacks(own, enter(player))));
  } else if (blueprints.length > 0) {
    closeMenus();
    await openLibrary(app);
  }
}

/**
 * @param {App} app
 * @param {File} file
 */
async function openInExtension(app, file) {
  for (const { openFile } of app.extensions) if (await openFile?.(file)) return true;
  return false;
}

/**
 * @param {App} app
 * @param {import("./format.js").Save} save
 * @param {import("./store.js").Slot} slot
 * @param {import("../packs/folders.js").Folder} [given] Files that were chosen together with it.
 */
export async function resume(app, { world, content, packs, files, atlas, name, bar, workshop, summary }, slot, given) {
  const options = { save: world, content, ...(summary.kind === "free" && FREE_PLAY) };
  const own = await app.packs.complete({ packs, files, atlas }, given);
  return namingLacks(own, app.play(options, { slot, name, bar, workshop, packs: own }));
}

/**
 * A game that fails for want of files that its save did not hold says so, and not that its content has faults.
 * @template T
 * @param {import("../packs/packs.js").Packs} packs
 * @param {Promise<T>} opening
 */
function namingLacks({ files = [] }, opening) {
  return opening.catch((error) => {
    const lacked = lackedFiles(files);
    const isCause = error instanceof ContentError && lacked.some((path) => error.message.includes(nameIn(path)));
    throw isCause ? new SaveError(lacked.join(", "), "missingFiles") : error;
  });
}
