// Saves a game as it is played, and says so on screen when that fails.

import { setAddress } from "../address.js";
import { download, element, fileName } from "../dom.js";
import { clearAlert, showAlert, showNote } from "../menus/alerts.js";
import { command } from "../menus/parts.js";
import { carriedFiles, lackedFiles, nameIn, withServedBytes } from "../packs/folders.js";
import { carried } from "../packs/packs.js";
import { listText, t } from "../text/text.js";
import { Activity } from "./activity.js";
import { keepFiles } from "./file-store.js";
import { fileText, makeSave } from "./format.js";
import { requestPersistence } from "./persistence.js";
import { newSlot, writeSlot } from "./store.js";

/** @import { Save } from "./format.js" */

/** In ticks: between saves, and from a deed worth keeping to its save. */
const [USUAL_WAIT, SHORT_WAIT] = [500, 50];
const DEEDS = /** @type {const} */ ([
  "placed",
  "removed",
  "moved",
  "upgraded",
  "summoned",
  "crafted",
  "equipped",
  "stored",
  "withdrawn",
  "learned",
  "unlearned",
  "planned",
  "chestOpened",
  "goalDone",
  "levelledUp",
  "phaseChanged",
  "travelled",
]);
const PICTURE = { width: 256, height: 144 };
const MOST_FILES_NAMED = 3;

/** Every write waits for the one before, even from a game that has ended. */
let queue = Promise.resolve(true);

/** Waits for the writes that are under way. */
export function savesSettled() {
  return queue;
}

/** @param {unknown} save */
export function exportSave(save) {
  const { name } = Object(save);
  const stem = name && typeof name === "string" ? name : `runemason-${new Date().toISOString().slice(0, 10)}`;
  download(fileName(stem, "save.json"), fileText(save));
}

export class Autosave {
  /** What the player calls this game, if anything. */
  name;
  #session;
  #slot;
  #activity;
  #dueAt;
  /** @type {string | undefined} What the latest save was of, so that nothing is written twice. */
  #savedState;
  /** @type {string | undefined} The latest failure's name. It is said once, and again on leaving or asking to save. */
  #failure;
  /** @type {Save | undefined} The game as it was last seen, for a rescue after play has ended. */
  #latest;
  #fetching;
  /** A picture waits for the GPU, which would hold up a game's start. So its first save has none. */
  #takesPictures = false;

  /**
   * A game that is in no slot yet is stored at once.
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   */
  constructor(scope, session) {
    const { game, signal } = scope;
    const { slot = newSlot(), name } = session.features;
    this.name = name;
    this.#session = session;
    this.#slot = slot;
    this.#activity = new Activity(scope, slot.isFort ? 0 : (slot.playedAt ?? 0), Boolean(slot.isFort));
    this.#dueAt = game.world.tick + USUAL_WAIT;
    for (const deed of DEEDS) scope.on(deed, ({ tick }) => (this.#dueAt = Math.min(this.#dueAt, tick + SHORT_WAIT)));
    scope.eachTick(() => (game.world.tick >= this.#dueAt || this.#hasOutgrownFort()) && this.save());
    addEventListener("pagehide", () => this.save(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.save(), { signal });
    if (slot.turn === 0) {
      this.save();
    } else {
      this.#savedState = this.#state();
      setAddress({ game: slot.id });
    }
    this.#takesPictures = true;
    this.#fetching = this.#fetchFiles();
  }

  /** Hands the player the game as it stands, with its packs' files. */
  async export() {
    const save = this.snapshot();
    await this.#fetching;
    exportSave({ ...save, ...carried(this.#session.packs) });
  }

  /** Says whether the game as it stands is safely stored. */
  save() {
    this.#dueAt = this.#session.game.world.tick + USUAL_WAIT;
    if (this.#hasOutgrownFort()) this.#slot = newSlot();
    if (this.#slot.isFort || this.#state() === this.#savedState) return queue;
    this.#savedState = this.#state();
    const [save, { playedAt }] = [this.snapshot(), this.#activity];
    this.#latest = save;
    const latest = () => (this.#session.signal.aborted ? (this.#latest ?? save) : this.snapshot());
    return this.#write(() => this.#writeOwn(save, playedAt), latest);
  }

  /** Saves in a slot of its own, which play does not go on in. */
  saveCopy() {
    const save = this.snapshot();
    this.#failure = undefined;
    return this.#write(
      () => writeSlot(newSlot(), save).then(() => keepFiles(save.files)),
      () => save,
    );
  }

  get slot() {
    return this.#slot;
  }

  snapshot() {
    const { game, options, loadout, workshop, packs } = this.#session;
    const { world, player } = game;
    const title = world.game()?.name;
    const { kind = title === undefined ? "free" : "game", phase: hour = "", night = 0, home } = world.mode() ?? {};
    const phase = home?.here ? "home" : hour;
    const { id: level, name: levelName } = world.level;
    const hero = world.seats().find(({ actor }) => actor === player)?.kind ?? "";
    const heroName = world.heroes().find(({ actor }) => actor === hero)?.name;
    const [heroLevel, pieces] = [world.hero(player ?? 0)?.level ?? 1, world.pieces().length];
    return makeSave({
      name: this.name,
      summary: { kind, title, hero, heroName, heroLevel, level, levelName, phase, night, pieces },
      bar: loadout.bar,
      workshop: kind === "sandbox" ? structuredClone(workshop) : undefined,
      content: /** @type {object | undefined} */ (options.content),
      ...carried(packs),
      picture: this.#takesPictures ? this.#picture() : undefined,
      world: world.save(),
    });
  }

  /** Play does not wait for the server's files, so saves have only their paths until they have come. */
  async #fetchFiles() {
    const { packs, signal } = this.#session;
    if (!packs.files) return;
    const files = await withServedBytes(packs.files, signal);
    if (signal.aborted) return;
    const names = lackedFiles(carriedFiles(files)).map(nameIn);
    const shown = names.length > MOST_FILES_NAMED ? [...names.slice(0, MOST_FILES_NAMED), "…"] : names;
    if (names.length > 0) showNote("files", t("save.withoutFiles", { names: listText(shown) }));
    if (files === packs.files) return;
    this.#session.packs = { ...packs, files };
    this.#savedState = undefined;
    this.save();
  }

  /** A stored fort stays as it was left. Looking at it saves nothing, and playing it goes on in a new slot. */
  #hasOutgrownFort() {
    return this.#slot.isFort && this.#activity.playedAt > 0;
  }

  #state() {
    const { game, loadout, workshop } = this.#session;
    return JSON.stringify([game.world.tick, loadout.bar, this.name, workshop.name, workshop.daylight]);
  }

  #picture() {
    const { game } = this.#session;
    // A lost context would give a black one.
    if (game.canvas.getContext("webgl2")?.isContextLost()) return this.#latest?.picture;
    const canvas = Object.assign(element("canvas"), PICTURE);
    game.render();
    const shape = PICTURE.width / PICTURE.height;
    // The isometric view is cropped to the hero's surroundings, which in perspective fill the picture.
    const share = game.camera.view === "perspective" ? 1 : 0.6;
    const height = Math.min(game.canvas.height * share, game.canvas.width / shape);
    const width = height * shape;
    const [left, top] = [(game.canvas.width - width) / 2, (game.canvas.height - height) / 2];
    if (height < 1) return undefined;
    canvas.getContext("2d")?.drawImage(game.canvas, left, top, width, height, 0, 0, PICTURE.width, PICTURE.height);
    return canvas.toDataURL("image/jpeg", 0.75);
  }

  /**
   * @param {Save} save
   * @param {number} playedAt
   */
  async #writeOwn(save, playedAt) {
    try {
      this.#slot = await writeSlot({ ...this.#slot, playedAt }, save);
    } catch (error) {
      if (Object(error).name !== "ConstraintError") throw error;
      this.#slot = await writeSlot({ ...newSlot(), playedAt }, save);
      showAlert("tabs", t("save.otherTab"));
    }
    if (!this.#session.signal.aborted) setAddress({ game: this.#slot.id });
    await keepFiles(save.files);
  }

  /**
   * @param {() => Promise<unknown>} write
   * @param {() => Save} unsaved What to offer as a file if it fails, or if the browser may clear it.
   */
  #write(write, unsaved) {
    const remedy = () => command(t("save.export"), () => exportSave(unsaved()), { glyph: "export" });
    const onWritten = () => {
      this.#failure = undefined;
      clearAlert("save");
      requestPersistence(this.#activity.hasProgress ? remedy() : undefined);
      return true;
    };
    const onFailed = (/** @type {unknown} */ error) => {
      const failure = Object(error).name === "QuotaExceededError" ? "save.full" : "save.unavailable";
      if (failure !== this.#failure || this.#session.signal.aborted) showAlert("save", t(failure), remedy());
      this.#failure = failure;
      this.#savedState = undefined;
      return false;
    };
    queue = queue.then(write).then(onWritten, onFailed);
    return queue;
  }
}
