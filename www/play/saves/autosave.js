// Saves a game as it is played, and says so on screen when that fails.

import { download, element } from "../dom.js";
import { clearAlert, showAlert } from "../menus/alerts.js";
import { command } from "../menus/parts.js";
import { t } from "../text/text.js";
import { makeSave, saveText } from "./format.js";
import { newSlot, writeSlot } from "./store.js";

/** @import { Save } from "./format.js" */
/** @import { Slot } from "./store.js" */

/** In ticks: between saves, and from a deed worth keeping to its save. */
const [USUAL_WAIT, SHORT_WAIT] = [500, 50];
const DEEDS = /** @type {const} */ ([
  "placed",
  "removed",
  "upgraded",
  "learned",
  "levelledUp",
  "phaseChanged",
  "travelled",
]);
const PICTURE = { width: 256, height: 144 };

/** Every write waits for the one before, even from a game that has ended. */
let queue = Promise.resolve(true);

/** Waits for the writes that are under way. */
export function savesSettled() {
  return queue;
}

/** @param {unknown} save */
export function exportSave(save) {
  download(`runemason-${new Date().toISOString().slice(0, 10)}.save.json`, saveText(save));
}

export class Autosave {
  #session;
  #slot;
  #dueAt;
  /** What the latest save was of, so that nothing is written twice. */
  #savedState;
  /** @type {string | undefined} The latest failure's name. It is said once, and again on leaving or asking to save. */
  #failure;
  /** @type {Save | undefined} The game as it was last seen, for a rescue after play has ended. */
  #latest;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   * @param {Slot} [slot]
   */
  constructor(scope, session, slot) {
    const { game, signal } = scope;
    this.#session = session;
    this.#slot = slot ?? newSlot();
    this.#savedState = slot && this.#state();
    this.#dueAt = game.world.tick + (slot ? USUAL_WAIT : SHORT_WAIT);
    for (const deed of DEEDS) scope.on(deed, ({ tick }) => (this.#dueAt = Math.min(this.#dueAt, tick + SHORT_WAIT)));
    scope.eachTick(() => game.world.tick >= this.#dueAt && this.save());
    addEventListener("pagehide", () => this.save(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.save(), { signal });
  }

  /** Says whether the game as it stands is safely stored. */
  save() {
    this.#dueAt = this.#session.game.world.tick + USUAL_WAIT;
    if (this.#state() === this.#savedState) return queue;
    this.#savedState = this.#state();
    const save = this.snapshot();
    this.#latest = save;
    const latest = () => (this.#session.signal.aborted ? (this.#latest ?? save) : this.snapshot());
    return this.#write(() => this.#writeOwn(save), latest);
  }

  /** Saves in a slot of its own, which play does not go on in. */
  saveCopy() {
    const save = this.snapshot();
    this.#failure = undefined;
    return this.#write(
      () => writeSlot(newSlot(), save),
      () => save,
    );
  }

  /** Travel clears the building away, so the level is first kept as it stands. */
  keepFort() {
    const save = this.snapshot();
    if (save.summary.pieces === 0) return;
    this.#failure = undefined;
    this.#write(
      () => writeSlot(newSlot(), save, true),
      () => save,
      "fort",
    );
  }

  get slot() {
    return this.#slot;
  }

  snapshot() {
    const { game, options, loadout } = this.#session;
    const { world, player } = game;
    const { kind = "", phase = "", night = 0 } = world.mode() ?? {};
    const { id: level, name: levelName } = world.level;
    const [hero, heroLevel] = [world.actor(player ?? 0)?.actor ?? "", world.hero(player ?? 0)?.level ?? 1];
    return makeSave({
      summary: { kind, hero, heroLevel, level, levelName, phase, night, pieces: world.pieces().length },
      bar: loadout.bar,
      content: /** @type {object | undefined} */ (options.content),
      picture: this.#picture(),
      world: world.save(),
    });
  }

  #state() {
    return `${this.#session.game.world.tick} ${this.#session.loadout.bar}`;
  }

  #picture() {
    const { game } = this.#session;
    const canvas = Object.assign(element("canvas"), PICTURE);
    game.render();
    const [width, height] = [game.canvas.height * (PICTURE.width / PICTURE.height) * 0.6, game.canvas.height * 0.6];
    const [left, top] = [(game.canvas.width - width) / 2, (game.canvas.height - height) / 2];
    if (height < 1) return undefined;
    canvas.getContext("2d")?.drawImage(game.canvas, left, top, width, height, 0, 0, PICTURE.width, PICTURE.height);
    return canvas.toDataURL("image/jpeg", 0.75);
  }

  /** @param {Save} save */
  async #writeOwn(save) {
    try {
      this.#slot = await writeSlot(this.#slot, save);
    } catch (error) {
      if (Object(error).name !== "ConstraintError") throw error;
      this.#slot = await writeSlot(newSlot(), save);
      showAlert("tabs", t("save.otherTab"));
    }
  }

  /**
   * @param {() => Promise<unknown>} write
   * @param {() => Save} unsaved What to offer as a file if it fails.
   */
  #write(write, unsaved, topic = "save") {
    const onWritten = () => {
      this.#failure = undefined;
      if (topic === "save") clearAlert(topic);
      return true;
    };
    const onFailed = (/** @type {unknown} */ error) => {
      const failure = Object(error).name === "QuotaExceededError" ? "save.full" : "save.unavailable";
      const remedy = command(t("save.export"), () => exportSave(unsaved()), { glyph: "export" });
      if (topic === "fort") {
        showAlert(topic, t("save.fortFailed"), remedy);
      } else {
        if (failure !== this.#failure || this.#session.signal.aborted) showAlert(topic, t(failure), remedy);
        this.#failure = failure;
      }
      this.#savedState = undefined;
      return false;
    };
    queue = queue.then(write).then(onWritten, onFailed);
    return queue;
  }
}
