// The blueprint in hand: what it holds and costs, and its ways in and out, as text and as a file.

import { RunemasonError } from "../../shell/index.js";
import { button, element } from "../dom.js";
import { isTyping } from "./keys.js";
import { inWords, pieces } from "./words.js";

/** @import { Game } from "../../shell/index.js" */
/** @import { Keys } from "./keys.js" */

/** More than any blueprint's text. A larger file is refused unread. */
const MAX_FILE_MEGABYTES = 8;

export class BlueprintPanel {
  /** The latest that could be read. */
  text = "";
  #game;
  #onReady;
  #panel = element("section", "blueprint panel build");
  #summary = element("div", "summary", "Select part of a building, open a file, or paste a blueprint's text.");
  #box = element("textarea");
  #status = element("p");
  #needText;

  /**
   * @param {Game} game
   * @param {Keys} keys
   * @param {HTMLElement} parent
   * @param {() => void} onReady Takes the blueprint in hand.
   */
  constructor(game, keys, parent, onReady) {
    this.#game = game;
    this.#onReady = onReady;
    Object.assign(this.#box, { ariaLabel: "Blueprint text", placeholder: "Paste text here", spellcheck: false });
    this.#box.addEventListener("input", () => this.#box.value.trim() && this.#read(this.#box.value));
    this.#box.addEventListener("keydown", ({ code }) => code === "Escape" && this.#box.blur());
    this.#status.role = "status";
    addEventListener("paste", (event) => {
      if (!keys.isOn() || isTyping(event)) return;
      this.#box.value = event.clipboardData?.getData("text") ?? "";
      this.#read(this.#box.value);
    });

    const chooser = Object.assign(element("input"), { type: "file", hidden: true });
    chooser.addEventListener("change", async () => {
      await this.#open(chooser.files?.[0]);
      chooser.value = "";
    });
    this.#needText = [
      button("", onReady, "Place"),
      button("", () => this.#copyText(), "Copy text"),
      button("", () => this.#save(), "Save"),
    ];
    for (const needy of this.#needText) needy.disabled = true;
    const actions = element(
      "div",
      "actions",
      ...this.#needText,
      button("", () => chooser.click(), "Open"),
      chooser,
    );
    this.#panel.ariaLabel = "Blueprint";
    this.#panel.append(element("h2", "", "Blueprint"), this.#summary, this.#box, actions, this.#status);
    parent.append(this.#panel);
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

  /** @param {string} text */
  #read(text) {
    this.#attempt(() => {
      const { world } = this.#game;
      const { size, materials, kinds, pieces: all } = world.describeBlueprint(text);
      const held = world.pieceKinds().filter(({ kind }) => Object.hasOwn(kinds, kind));
      this.#summary.replaceChildren(
        element("p", "", `${pieces(all.length)} in ${size.join(" × ")} cells`),
        element("p", "cost", inWords(materials)),
        element("ul", "", ...held.map(({ kind, title }) => element("li", "", `${kinds[kind]} × ${title}`))),
      );
      this.text = text.trim();
      for (const needy of this.#needText) needy.disabled = false;
      this.#say("");
      this.#onReady();
    });
  }

  /** @param {() => void} work What it refuses is shown, and the blueprint in hand stays. */
  #attempt(work) {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RunemasonError)) throw error;
      this.#say(error.message, "refusal");
    }
  }

  /** @param {File | undefined} file */
  async #open(file) {
    if (!file) return;
    if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
      return this.#say(`${file.name} is over ${MAX_FILE_MEGABYTES} MB, which no blueprint is.`, "refusal");
    }
    const text = await file.text().catch(() => undefined);
    if (text === undefined) return this.#say(`${file.name} could not be opened.`, "refusal");
    this.#read(text);
    this.#box.value = this.text;
  }

  #save() {
    const href = URL.createObjectURL(new Blob([`${this.text}\n`], { type: "text/plain" }));
    Object.assign(element("a"), { href, download: "blueprint.txt" }).click();
    URL.revokeObjectURL(href);
  }

  async #copyText() {
    this.#box.value = this.text;
    try {
      await navigator.clipboard.writeText(this.text);
      this.#say("Copied.");
    } catch {
      this.#box.select();
      this.#say("The browser keeps the clipboard to itself: press Ctrl+C.");
    }
  }

  /** @param {string} message */
  #say(message, style = "") {
    Object.assign(this.#status, { textContent: message, className: style });
    if (message) this.show(true);
  }
}
