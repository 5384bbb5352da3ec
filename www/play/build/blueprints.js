// The blueprint in hand: what it holds and costs, and its ways in and out, as text and as a file.

import { RunemasonError } from "../../shell/index.js";
import { button, element, fileButton, isTyping } from "../dom.js";
import { isMenuOpen } from "../menus/dialog.js";
import { checkbox } from "../menus/parts.js";
import { askName } from "../menus/prompts.js";
import { refusalText, t } from "../text/text.js";
import { exportBlueprint, keepBlueprint, nameOfFile, openLibrary } from "./library.js";

/** More than any blueprint's text. A larger file is refused unread. */
const MAX_FILE_MEGABYTES = 8;

export class BlueprintPanel {
  /** The latest that could be read. */
  text = "";
  #name = "";
  #heading = element("h2", "", t("action.select"));
  #game;
  #words;
  #onReady;
  #panel = element("section", "blueprint plate build");
  #summary = element("div", "summary", t("blueprint.none"));
  #box = element("textarea");
  #status = element("p");
  #needText;
  /** @type {HTMLInputElement} */
  #asPlan = checkbox(false, () => this.#asPlan.blur());

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   * @param {() => void} onReady Takes the blueprint in hand.
   */
  constructor({ game, signal, words }, { app, loadout, parts }, onReady) {
    this.#game = game;
    this.#words = words;
    this.#onReady = onReady;
    Object.assign(this.#box, { ariaLabel: t("blueprint.text"), placeholder: t("blueprint.paste"), spellcheck: false });
    this.#box.addEventListener("input", () => this.#box.value.trim() && this.#read(this.#box.value));
    this.#box.addEventListener("keydown", (event) => this.#onKeyInBox(event));
    this.#status.role = "status";
    const onPaste = (/** @type {ClipboardEvent} */ event) => {
      if (!loadout.isBuilding || isMenuOpen() || (isTyping(event) && event.target !== this.#box)) return;
      // In the box too it replaces the whole text, since one blueprint pasted into another is neither.
      event.preventDefault();
      this.#box.value = event.clipboardData?.getData("text") ?? "";
      this.#read(this.#box.value);
    };
    addEventListener("paste", onPaste, { signal });

    this.#needText = [
      button("", onReady, t("blueprint.place")),
      button("", () => this.#copyText(), t("blueprint.copy")),
      button("", () => exportBlueprint({ name: this.#name, text: this.text }), t("blueprint.save")),
      button("", () => this.#keep(app), t("blueprint.keep")),
    ];
    for (const needy of this.#needText) needy.disabled = true;
    const actions = element(
      "div",
      "actions",
      ...this.#needText,
      ...fileButton("", (file) => this.#open(file), t("blueprint.open")),
      button("", () => openLibrary(app, ({ text, name }) => this.take(text, name)), t("library")),
    );
    // Where building is free, there is nothing to wait for.
    const asPlan = element("label", "as-plan", this.#asPlan, t("blueprint.asPlan"));
    asPlan.hidden = !game.world.builder(game.player ?? 0)?.materials;
    this.#panel.ariaLabel = t("action.select");
    this.#panel.append(this.#heading, this.#summary, asPlan, this.#box, actions, this.#status);
    parts.side.append(this.#panel);
  }

  /** Whether it is laid as a plan even if it can be paid for. */
  get isPlanning() {
    return this.#asPlan.checked;
  }

  /** @param {boolean} isShown */
  show(isShown) {
    this.#panel.hidden = !isShown;
  }

  /** @param {{ min: [number, number, number], max: [number, number, number] }} cells */
  copy({ min, max }) {
    this.#attempt(() => {
      this.#box.value = this.#game.world.exportBlueprint({ min, max });
      this.#read(this.#box.value);
    });
  }

  /**
   * A plain key that is pressed while pointing at the world is meant for the game, though the box has the focus.
   * @param {KeyboardEvent} event
   */
  #onKeyInBox(event) {
    if (event.code === "Escape") this.#box.blur();
    if (event.key.length > 1 || event.ctrlKey || event.metaKey || !this.#game.canvas.matches(":hover")) return;
    event.preventDefault();
    this.#box.blur();
    document.body.dispatchEvent(new KeyboardEvent(event.type, event));
  }

  /** @param {string} text */
  #read(text, name = "") {
    this.#attempt(() => {
      const { world } = this.#game;
      const { size, materials, kinds, pieces: all } = world.describeBlueprint(text);
      const held = world.pieceKinds().filter(({ kind }) => Object.hasOwn(kinds, kind));
      this.#summary.replaceChildren(
        element("p", "", t("blueprint.size", { count: all.length, size: size.join(" × ") })),
        element("p", "cost", this.#words.materials(materials)),
        element("ul", "", ...held.map((info) => element("li", "", `${kinds[info.kind]} × ${this.#words.piece(info)}`))),
      );
      this.text = text.trim();
      for (const needy of this.#needText) needy.disabled = false;
      this.#rename(name);
      this.#say("");
      // The keys that turn and mirror it would otherwise be typed into its text.
      this.#box.blur();
      this.#onReady();
    });
  }

  /** @param {() => void} work What it refuses is shown, and the blueprint in hand stays. */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RunemasonError)) throw error;
      this.#say(refusalText(error), "refusal");
    }
  }

  /** @param {File} file */
  async #open(file) {
    if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
      return this.#say(t("blueprint.tooLarge", { name: file.name, most: MAX_FILE_MEGABYTES }), "refusal");
    }
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return this.#say(t("blueprint.unopened", { name: file.name }), "refusal");
    this.take(text, nameOfFile(file.name));
  }

  /**
   * @param {string} text
   * @param {string} name
   */
  take(text, name) {
    this.#read(text, name);
    this.#box.value = this.text;
  }

  /** @param {string} name */
  #rename(name) {
    this.#name = name;
    this.#heading.textContent = name || t("action.select");
  }

  /** @param {import("../app.js").App} app */
  #keep(app) {
    const { text } = this;
    askName(t("blueprint.keep.title"), { value: this.#name, placeholder: t("library.unnamed") }, (name) =>
      app.attempt(async () => {
        this.#rename(name);
        if (await keepBlueprint(app, name, text)) this.#say(t("blueprint.kept"));
      }),
    );
  }

  async #copyText() {
    this.#box.value = this.text;
    try {
      await navigator.clipboard.writeText(this.text);
      this.#say(t("blueprint.copied"));
    } catch {
      this.#box.select();
      this.#say(t("blueprint.copyByHand"));
    }
  }

  /** @param {string} message */
  #say(message, style = "") {
    Object.assign(this.#status, { textContent: message, className: style });
    if (message) this.show(true);
  }
}
