// The dialogs for hosting a room, for joining one, and for going back to a hero.

import { icon } from "../art/icons.js";
import { element, fileButton } from "../dom.js";
import { showAlert } from "../menus/alerts.js";
import { openDialog } from "../menus/dialog.js";
import { heroCards } from "../menus/heroes.js";
import { command, entry, field, tabs } from "../menus/parts.js";
import { isTouch } from "../menus/screen.js";
import { heroesOf, optionFor, readCatalogue } from "../packs/catalogue.js";
import { dateText, gameName, heroName, levelName, t } from "../text/text.js";
import { askServer, enter } from "./enter.js";
import { exportHeroes, importHeroes } from "./hero-file.js";
import { keyOf, listHeroes } from "./heroes.js";
import { openInvitation } from "./invitation.js";
import { freeHeroes } from "./tabs.js";

/** @import { App } from "../app.js" */
/** @import { Catalogue } from "../packs/catalogue.js" */
/** @import { Hero } from "./heroes.js" */

const MAX_NAME_LENGTH = 32;
/** Without those that look alike. Twelve of them cannot be guessed. */
const LETTERS = "abcdefghijkmnpqrstuvwxyz23456789";

/**
 * @param {App} app
 * @param {string} [note]
 */
export async function openHosting(app, note) {
  const packs = await askServer();
  if (!packs) return showAlert("failure", t("net.noServer"));
  const catalogue = await readCatalogue({ ...packs, overlays: app.overlays });
  if (catalogue.games.length === 0) return showAlert("failure", t("title.nothing"));
  const lobby = new Lobby(app, { packs, catalogue }, await listHeroes(), listHeroes, note);
  const levels = element("select");
  let [game] = catalogue.games;
  const places = () => catalogue.levels.filter(({ id }) => game.mode === "sandbox" && game.levels.includes(id));
  const host = async (/** @type {string} */ hero) => {
    const room = Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => LETTERS[byte % LETTERS.length]);
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const level = levels.value || undefined;
    const entered = await lobby.enter({ room: room.join(""), hero, ...optionFor(game), level, seed });
    if (entered) openInvitation(entered);
  };
  lobby.open("net.title", (dialog) => {
    const chosen = levels.value;
    levels.replaceChildren(
      ...places().map((it) => new Option(`${it.number}. ${levelName(it)}`, it.id, false, it.id === chosen)),
    );
    const choose = (/** @type {string} */ id) => {
      game = catalogue.games.find((it) => it.id === id) ?? game;
      dialog.redraw();
    };
    const about = game.about ?? (game.mode === "siege" ? t("net.campaign.about") : "");
    return [
      element("h3", "rule", t("net.host")),
      tabs(
        catalogue.games.map((it) => [it.id, gameName(it)]),
        game.id,
        choose,
      ),
      levels.length > 0 ? field(t("net.level"), levels) : element("p", "faint about", about),
      heroCards(heroesOf(catalogue, game), host),
    ];
  });
}

/**
 * One who has been in the room goes straight back, unless there are several heroes to choose from.
 * @param {App} app
 * @param {string} room
 * @param {string | null} play The id of its game, if the link has it.
 */
export async function openJoining(app, room, play) {
  const packs = await askServer();
  if (!packs) return showAlert("failure", t("net.noServer"));
  const inRoom = (/** @type {Hero[]} */ all) => all.filter((hero) => hero.room === room);
  const list = async () => freeHeroes(inRoom(await listHeroes()));
  const all = await listHeroes();
  const free = await freeHeroes(inRoom(all));
  const known = free.length === 1 ? free[0] : free.find((hero) => keyOf(hero) === history.state?.hero);
  const catalogue = await readCatalogue({ ...packs, overlays: app.overlays });
  const game = catalogue.games.find(({ id }) => id === play);
  const lobby = new Lobby(app, { packs, catalogue }, free, list);
  lobby.name.defaultValue = all[0]?.name ?? "";
  const choose = () =>
    lobby.open("net.join", () => [
      element("h3", "rule", t("hero.choose")),
      heroCards(heroesOf(catalogue, game), (hero) => lobby.enter({ room, hero, create: false })),
    ]);
  if (known) await enter(app, { room, name: known.name, ...packs, create: false }, known, choose);
  else choose();
}

/**
 * @param {App} app
 * @param {File} file
 */
export async function openHeroFile(app, file) {
  const { isDone, message } = await importHeroes(file);
  if (isDone) await openHosting(app, message);
  else showAlert("failure", message);
}

/** What both dialogs have: the player's name, the heroes to go back to, and their file. */
class Lobby {
  name = Object.assign(element("input"), { name: "nickname", maxLength: MAX_NAME_LENGTH });
  #app;
  #packs;
  #catalogue;
  #heroes;
  #list;
  #note;
  /** @type {AbortSignal | undefined} */
  #signal;
  #isBusy = false;

  /**
   * @param {App} app
   * @param {{ packs: Awaited<ReturnType<typeof askServer>>, catalogue: Catalogue }} server Its packs, and what they offer.
   * @param {Hero[]} heroes
   * @param {() => Promise<Hero[]>} list Reads them again.
   */
  constructor(app, { packs, catalogue }, heroes, list, note = "") {
    this.#app = app;
    this.#packs = packs;
    this.#catalogue = catalogue;
    this.#heroes = heroes;
    this.#list = list;
    this.#note = note;
    this.name.defaultValue = heroes[0]?.name ?? "";
  }

  /**
   * @param {string} title
   * @param {import("../menus/dialog.js").DialogOptions["draw"]} drawNew The ways in as a new player.
   */
  open(title, drawNew) {
    this.name.autofocus = !this.name.value && !isTouch();
    this.#signal = openDialog({
      name: "lobby",
      title: () => t(title),
      draw: (dialog) => {
        const returns = this.#heroEntries();
        const onFile = async (/** @type {File} */ file) => {
          this.#note = (await importHeroes(file)).message;
          this.#heroes = await this.#list();
          dialog.redraw();
        };
        const about = t(returns.length > 0 ? "net.file.about" : "net.file.none");
        const note = element("p", this.#note ? "note hindrance" : "note faint", this.#note || about);
        const footer = element(
          "footer",
          "",
          Object.assign(note, { role: "status" }),
          returns.length > 0 ? command(t("net.export"), exportHeroes, { glyph: "export" }) : "",
          ...fileButton("command", (file) => this.#app.attempt(() => onFile(file)), icon("import"), t("net.import")),
        );
        const back = returns.length > 0 ? [element("h3", "rule", t("net.return")), ...returns] : [];
        return [field(t("net.name"), this.name), element("div", "scroll", ...drawNew(dialog), ...back), footer];
      },
    }).signal;
  }

  /**
   * Does one at a time, so that a double click makes one room.
   * @param {import("./enter.js").EnterOptions} options
   * @param {Hero} [known]
   */
  async enter(options, known) {
    if (this.#isBusy) return undefined;
    this.#isBusy = true;
    const typed = this.name.value.trim();
    const name = known && typed === this.name.defaultValue ? known.name : typed;
    /** @type {Awaited<ReturnType<typeof enter>>} */
    let room;
    await this.#app.attempt(async () => {
      room = await enter(this.#app, { ...options, name, ...this.#packs, signal: this.#signal }, known);
    });
    this.#isBusy = false;
    return room;
  }

  #heroEntries() {
    const line = (/** @type {string[]} */ ...parts) => parts.filter(Boolean).join(" · ");
    /** @type {Map<string, number>} */
    const counts = new Map();
    const numbers = this.#heroes.map(({ room }) => counts.set(room, (counts.get(room) ?? 0) + 1).get(room) ?? 1);
    return this.#heroes.map((hero, index) => {
      const { room, mode, kind, name, time } = hero;
      // The first release did not store a hero's kind, so only a number tells two in a room apart.
      const number = counts.get(room) === 1 ? "" : t("net.hero", { number: numbers[index] });
      const game = this.#catalogue.games.find(({ id }) => id === mode) ?? { id: mode, name: mode };
      const known = this.#catalogue.heroes.find(({ actor }) => actor === kind);
      return entry(
        line(gameName(game), known ? heroName(known) : kind || number),
        () => this.enter({ room, create: false }, hero),
        line(name, dateText(time), room),
      );
    });
  }
}
