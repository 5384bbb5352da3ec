// The blueprint in hand: what it holds and costs, and its ways in and out, as text and as a file.

import { RunemasonError } from "../../shell/index.js";
import { button, download, element, fileButton, isTyping } from "../dom.js";
import { materialsText, pieceName, refusalText, t } from "../text/text.js";

/** More than any blueprint's text. A larger file is refused unread. */
const MAX_FILE_MEGABYTES = 8;

export class BlueprintPanel {
  /** The latest that could be read. */
  text = "";
  #game;
  #onReady;
  #panel = element("section", "blueprint plate build");
  #summary = element("div", "summary", t("blueprint.none"));
  #box = element("textarea");
  #status = element("p");
  #needText;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {() => boolean} isOn
   * @param {HTMLElement} parent
   * @param {() => void} onReady Takes the blueprint in hand.
   */
  constructor({ game, signal }, isOn, parent, onReady) {
    this.#game = game;
    this.#onReady = onReady;
    Object.assign(this.#box, { ariaLabel: t("blueprint.text"), placeholder: t("blueprint.paste"), spellcheck: false });
    this.#box.addEventListener("input", () => this.#box.value.trim() && this.#read(this.#box.value));
    this.#box.addEventListener("keydown", ({ code }) => code === "Escape" && this.#box.blur());
    this.#status.role = "status";
    const onPaste = (/** @type {ClipboardEvent} */ event) => {
      if (!isOn() || isTyping(event)) return;
      this.#box.value = event.clipboardData?.getData("text") ?? "";
      this.#read(this.#box.value);
    };
    addEventListener("paste", onPaste, { signal });

    this.#needText = [
      button("", onReady, t("blueprint.place")),
      button("", () => this.#copyText(), t("blueprint.copy")),
      button("", () => download("blueprint.txt", `${this.text}\n`), t("blueprint.save")),
    ];
    for (const needy of this.#needText) needy.disabled = true;
    const actions = element(
      "div",
      "actions",
      ...this.#needText,
      ...fileButton("", (file) => this.#open(file), t("blueprint.open")),
    );
    this.#panel.ariaLabel = t("action.select");
    this.#panel.append(element("h2", "", t("action.select")), this.#summary, this.#box, actions, this.#status);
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
        element("p", "", t("blueprint.size", { count: all.length, size: size.join(" × ") })),
        element("p", "cost", materialsText(materials)),
        element("ul", "", ...held.map((info) => element("li", "", `${kinds[info.kind]} × ${pieceName(info)}`))),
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
    this.#read(text);
    this.#box.value = this.text;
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
