// The blueprints that the player keeps in this browser, each with a name and a picture.

import { photograph } from "../art/photograph.js";
import { download, element, fileName } from "../dom.js";
import { byDevice } from "../input/caps.js";
import { showAlert } from "../menus/alerts.js";
import { openDialog } from "../menus/dialog.js";
import { command } from "../menus/parts.js";
import { askName, MAX_NAME_LENGTH } from "../menus/prompts.js";
import { storedRow } from "../menus/row.js";
import { Database, newKey } from "../saves/database.js";
import { requestPersistence } from "../saves/persistence.js";
import { dateText, t } from "../text/text.js";

/** @import { App } from "../app.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} name
 * @property {string} text
 * @property {number} savedAt In milliseconds since 1970.
 * @property {number} pieces
 * @property {number[]} size In cells.
 * @property {string} [picture] A JPEG, as a data URL.
 */

const PICTURE = /** @type {[number, number]} */ ([256, 144]);
/** The share of the picture that the blueprint's box fills. */
const FILL = 0.95;
const DAYLIGHT = { ambient: [140, 144, 156], sun: [140, 128, 104] };
const MOST_ACTORS = 64;
const [LEAST_ZOOM, MOST_ZOOM] = [0.05, 1];

const database = new Database("runemason-blueprints", { blueprints: { keyPath: "id" } });

/** @param {{ name: string, text: string }} blueprint */
export function exportBlueprint({ name, text }) {
  download(name ? fileName(name, "blueprint.txt") : "blueprint.txt", `${text}\n`);
}

/** @param {string} file Gives the name of the blueprint in it. */
export function nameOfFile(file) {
  return file.replace(/((^|\.)blueprint)?\.\w+$/, "").slice(0, MAX_NAME_LENGTH);
}

/**
 * Says whether it was stored. It throws if the text is no blueprint.
 * @param {App} app
 * @param {string} name
 * @param {string} text
 */
export async function keepBlueprint(app, name, text) {
  const { size, pieces } = /** @type {import("../../shell/index.js").Game} */ (app.game).world.describeBlueprint(text);
  /** @type {Entry} */
  const entry = { id: newKey(), name, text, savedAt: Date.now(), pieces: pieces.length, size };
  // One that is too large for any level is kept without a picture.
  entry.picture = await drawBlueprint(app, text, size).catch(() => undefined);
  const remedy = command(t("save.export"), () => exportBlueprint(entry), { glyph: "export" });
  try {
    await database.transact("readwrite", (store) => store.put(entry));
  } catch {
    showAlert("library", t("library.notKept"), remedy);
    return false;
  }
  requestPersistence(remedy, "blueprints");
  return true;
}

/**
 * @param {App} app
 * @param {(blueprint: Entry) => void} [onChoose] Takes one in hand. Without it, the library says how to.
 */
export async function openLibrary(app, onChoose) {
  /** @type {() => Promise<Entry[] | undefined>} */
  const read = () => database.transact("readonly", (store) => store.getAll()).catch(() => undefined);
  let entries = await read();
  /** @param {(store: IDBObjectStore) => IDBRequest} change */
  const changing = (change) =>
    app.attempt(async () => {
      await database.transact("readwrite", change);
      entries = await read();
      dialog.redraw();
    });
  const row = (/** @type {Entry} */ entry) => {
    const { id, name, pieces: count, size, savedAt, picture } = entry;
    const placeholder = t("library.unnamed");
    const lines = [t("blueprint.size", { count, size: size.join(" × ") }), dateText(savedAt)];
    const choose = () => {
      dialog.close();
      onChoose?.(entry);
    };
    const rename = (/** @type {string} */ name) => changing((store) => store.put({ ...entry, name }));
    return storedRow(
      { title: name || placeholder, lines, picture, glyph: "select" },
      {
        open: onChoose && choose,
        rename: () => askName(t("name.change"), { value: name, placeholder }, rename),
        export: () => exportBlueprint(entry),
        erase: () => changing((store) => store.delete(id)),
      },
    );
  };
  const dialog = openDialog({
    name: "saves",
    title: () => t("library.title"),
    draw() {
      const rows = entries?.toSorted((a, b) => b.savedAt - a.savedAt).map(row) ?? [];
      const empty = element("p", "empty", t(entries ? "library.none" : "library.unavailable"));
      return [
        element("div", "scroll", ...(rows.length > 0 ? rows : [empty])),
        element("footer", "", element("p", "", ...byDevice(onChoose ? "library.choose" : "library.where"))),
      ];
    },
  });
}

/**
 * A stamp needs no support, so any part of a building can be drawn.
 * @param {App} app
 * @param {string} blueprint
 * @param {number[]} size
 */
export async function drawBlueprint(app, blueprint, [width, depth, height]) {
  const [x, y] = [-Math.floor(width / 2), -Math.floor(depth / 2)];
  const levels = { blueprint: { over: "flat", ...DAYLIGHT, stamps: [{ blueprint, cell: [x, y, 0] }] } };
  const content = app.packs.options(app.session?.packs ?? {}, { version: 1, levels });
  const picture = await photograph({ ...content, level: "blueprint" }, PICTURE, (game) => {
    // A stamp is only terrain, so its defences would lack what stands on them.
    const actors = new Map(game.world.pieceKinds().map(({ kind, actor }) => [kind, actor]));
    const manned = game.world.describeBlueprint(blueprint).pieces.filter(({ kind }) => actors.get(kind));
    for (const { kind, cell } of manned.slice(0, MOST_ACTORS))
      game.world.spawn({ actor: actors.get(kind) ?? "", at: [x + cell[0] + 0.5, y + cell[1] + 0.5, cell[2] + 0.3] });
    game.setCamera({ center: [x + width / 2, y + depth / 2, height / 2], zoom: 1 });
    const [left, right] = [game.project([x, y + depth, 0]), game.project([x + width, y, 0])];
    const [top, bottom] = [game.project([x, y, height]), game.project([x + width, y + depth, 0])];
    const zoom = FILL * Math.min(PICTURE[0] / (right[0] - left[0]), PICTURE[1] / (bottom[1] - top[1]));
    game.setCamera({ zoom: Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom)) });
  });
  return picture.toDataURL("image/jpeg", 0.8);
}
