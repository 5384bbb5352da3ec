// The page as a whole: the title or one game at a time, and the frame loop of the interface.

import { ContentError, createGame, LoadError, RulesError } from "../shell/index.js";
import { Sound } from "../shell/sound.js";
import { setAddress } from "./address.js";
import { BACKDROP, Backdrop } from "./backdrop.js";
import { byId, element } from "./dom.js";
import { showCrash, showFailure } from "./failure.js";
import { input } from "./input/input.js";
import { watchContext } from "./lost-context.js";
import { clearAlert, showNote } from "./menus/alerts.js";
import { closeMenus, menus, redrawMenus } from "./menus/dialog.js";
import { drawTitle } from "./menus/title.js";
import { catalogueOf, FREE_PLAY, optionFor, readCatalogue } from "./packs/catalogue.js";
import { PackSources, servedPacks } from "./packs/packs.js";
import { Session } from "./session.js";
import { onSettings, settings } from "./settings.js";
import { loadLanguage, t } from "./text/text.js";
import { bakedNames } from "./training/baked.js";
import { TRAINING } from "./training/ground.js";

/** @import { Game, GameInfo, GameOptions } from "../shell/index.js" */
/** @import { Scope } from "./scope.js" */
/** @import { Features } from "./session.js" */
/** @typedef {Omit<GameOptions, "container">} PlayOptions */

/**
 * What another folder adds to the page. Each is called again whenever its part is drawn, so it follows the language.
 * @typedef {object} Extension
 * @property {(app: App) => HTMLElement[]} [titleEntries]
 * @property {(session: Session) => HTMLElement[]} [pauseEntries]
 * @property {(file: File) => Promise<boolean>} [openFile] Says whether the file was its own.
 * @property {(scope: Scope, session: Session) => void} [views]
 */

export class App {
  sound = new Sound();
  /** @type {Extension[]} */
  extensions = [];
  /** @type {Session | Backdrop | undefined} */
  #shown;
  #loading = new AbortController();

  /** @param {{ overlays?: string, draft?: boolean }} sources Baked art's URL, and whether to play the studio's draft. */
  constructor(sources) {
    this.overlays = sources.overlays;
    this.packs = new PackSources(sources);
    this.#applySettings();
    onSettings(async ({ language, quality }) => {
      this.#applySettings();
      if (quality) this.game?.setQuality(quality);
      if (language) await this.attempt(() => this.#changeLanguage(language));
    });
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("button:not(.shut), input")) this.sound.play("click");
    });
    menus.addEventListener("back", () => this.sound.play("back"));
    const update = (/** @type {number} */ now) => {
      requestAnimationFrame(update);
      input.poll(now);
      this.#shown?.update();
    };
    requestAnimationFrame(update);
  }

  get game() {
    return this.#shown?.game;
  }

  get session() {
    return this.#shown instanceof Session ? this.#shown : undefined;
  }

  /** @param {Extension} extension */
  extend(extension) {
    this.extensions.push(extension);
  }

  /**
   * Starts play. If the game cannot be made it throws, and what was showing stays.
   * @param {PlayOptions} options
   * @param {Features} [features]
   */
  async play(options, features = {}) {
    const { room, content } = options;
    // A room has its server's content already.
    const packs = features.packs ?? (await (room ? servedPacks() : this.packs.current()));
    const all = room ? options : { ...options, ...this.packs.options(packs, content) };
    return this.#show(all, (game) => {
      // A dungeon that is being tried keeps its sandbox's address.
      if (!features.goBack) setAddress(features.training && { play: "training" });
      const session = new Session(this, game, options, { ...features, packs });
      watchContext(session);
      return session;
    });
  }

  /**
   * Starts a new game.
   * @param {GameInfo} game
   * @param {Pick<PlayOptions, "player" | "level">} choices
   * @param {Features} [features]
   */
  start(game, choices, features) {
    return this.play({ ...optionFor(game), ...(game.id ? {} : FREE_PLAY), ...choices }, features);
  }

  /** What new games can be. Faulty packs are reported when one is started, and until then the title has its own content. */
  async catalogue() {
    const own = () => (this.#shown instanceof Backdrop ? catalogueOf(this.#shown.game.world) : readCatalogue({}));
    try {
      const packs = await this.packs.current();
      return await (packs.packs?.length ? readCatalogue(this.packs.options(packs)) : own());
    } catch {
      return own();
    }
  }

  async train() {
    return this.play(TRAINING, { training: { baked: this.overlays ? await bakedNames(this.overlays) : [] } });
  }

  async showTitle() {
    await this.#show({ ...BACKDROP, overlays: this.overlays }, (game) => new Backdrop(game));
    setAddress();
    byId("title").hidden = false;
    await drawTitle(this);
  }

  /** Loads the page again once its game is stored. If that fails, it is said on screen and the game stays. */
  async reload() {
    if ((await this.session?.autosave?.save()) !== false) location.reload();
  }

  /** Says which files new games are played with. */
  async showPacks() {
    if (this.session) showNote("packs", t("packs.added"));
    else await drawTitle(this);
  }

  /**
   * Does what the player asked for, and says on screen if it fails.
   * @param {() => unknown} work
   */
  async attempt(work) {
    try {
      clearAlert("failure");
      await work();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "AbortError")) showFailure(error);
    }
  }

  /**
   * @template {Session | Backdrop} Shown
   * @param {PlayOptions} options
   * @param {(game: Game) => Shown} surround
   */
  async #show(options, surround) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    const container = byId("stage").appendChild(element("div", "arriving"));
    const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
    document.body.classList.add("loading");
    let isPastReturn = false;
    try {
      const game = await createGame({
        onProgress: ({ loaded, total }) => Object.assign(progress, { max: total, value: loaded }),
        quality: settings.quality,
        ...options,
        container,
        signal,
      });
      closeMenus();
      this.#shown?.end();
      this.#shown?.game.destroy();
      this.#shown = undefined;
      isPastReturn = true;
      for (const former of [...byId("stage").children]) if (former !== container) former.remove();
      container.className = "";
      byId("title").hidden = true;
      const shown = surround(game);
      this.#shown = shown;
      game.on("error", ({ error }) => {
        if (error instanceof ContentError || error instanceof LoadError) showFailure(error, t("failure.look"));
        else if (error instanceof RulesError) showFailure(error);
        else this.#crash(error);
      });
      this.#applySettings();
      return shown;
    } catch (error) {
      container.remove();
      // Once the former game is gone, there is nothing to fall back on.
      if (isPastReturn) showCrash(/** @type {Error} */ (error));
      throw error;
    } finally {
      if (!signal.aborted) document.body.classList.remove("loading");
    }
  }

  /** @param {Error} error */
  #crash(error) {
    this.#shown?.abandon();
    this.#shown = undefined;
    closeMenus();
    showCrash(error);
  }

  #applySettings() {
    const { master, effects, ambience, music, calmMotion, calmFlashes } = settings;
    this.sound.setVolumes({ master, effects, ambience, music });
    document.body.classList.toggle("calm-motion", calmMotion);
    this.game?.setComfort({ flashes: !calmFlashes, motion: !calmMotion });
  }

  /** @param {string} language */
  async #changeLanguage(language) {
    await loadLanguage(language);
    if (this.session) this.session.redraw();
    else await drawTitle(this);
    redrawMenus();
  }
}
