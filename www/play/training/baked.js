// Lists a modder's baked overlays, and loops the chosen ones on the hero.

import { button, element } from "../dom.js";
import { t } from "../text/text.js";

/** A bake of this few is meant to be seen whole, so all of it plays from the start. */
const FEW = 4;

export class BakedOverlays {
  /** @type {Set<string>} */
  chosen = new Set();
  #game;
  /** @type {number[]} */
  #playing = [];

  /**
   * @param {import("../../shell/index.js").Game} game
   * @param {string[]} names
   */
  constructor(game, names) {
    this.#game = game;
    this.names = names;
    if (names.length > 0 && names.length <= FEW) this.flip(...names);
  }

  /**
   * Restarting them all keeps the front and back halves of one effect in step.
   * @param {...string} names
   */
  flip(...names) {
    const { world, player } = this.#game;
    for (const name of names) if (!this.chosen.delete(name)) this.chosen.add(name);
    const live = new Set(world.overlays().map(({ id }) => id));
    for (const id of this.#playing) if (live.has(id)) world.send({ type: "stopOverlay", id });
    for (const overlay of this.chosen)
      world.send({ type: "playOverlay", overlay, actor: player ?? undefined, loop: true });
    // A tick takes its commands first, so these are the first overlays that it starts.
    const started = this.#game.step().flatMap((event) => (event.type === "overlayStarted" ? [event.id] : []));
    this.#playing = started.slice(0, this.chosen.size);
  }
}

/**
 * The names of those with art in a baked `overlays.json`. One that cannot be read has none: `createGame` then says
 * what is wrong with it.
 * @param {string} url
 */
export async function bakedNames(url) {
  const manifest = await fetch(url)
    .then((response) => response.json())
    .catch(() => undefined);
  const overlays = manifest?.overlays ?? {};
  const hasArt = (/** @type {string} */ name) =>
    overlays[name]?.sprites?.length > 0 || overlays[name]?.oneOf?.length > 0;
  return Object.keys(overlays).filter(hasArt).sort();
}

/**
 * @param {BakedOverlays} baked
 * @param {HTMLElement} parent
 */
export function showBakedOverlays(baked, parent) {
  const rows = baked.names.map((name) => {
    const mark = () => Object.assign(row, { ariaPressed: String(baked.chosen.has(name)) });
    const flip = () => {
      baked.flip(name);
      mark();
    };
    const row = button("", flip, name);
    return mark();
  });
  const label = t("training.search");
  const search = Object.assign(element("input"), {
    type: "search",
    placeholder: label,
    ariaLabel: label,
    hidden: rows.length <= FEW,
  });
  search.addEventListener("input", () => {
    for (const row of rows) row.hidden = !row.textContent?.toLowerCase().includes(search.value.toLowerCase());
  });
  parent.append(
    element("section", "baked plate", element("h2", "", t("training.baked")), search, element("div", "list", ...rows)),
  );
}
