// Lists a modder's baked overlays, and loops the chosen ones on the hero.

import { button, element } from "./dom.js";

/** @import { Game } from "../shell/index.js" */

/** A bake of this few is meant to be seen whole, so all of it plays from the start. */
const FEW = 4;

/**
 * @param {Game} game
 * @param {HTMLElement} parent
 * @param {string} url
 */
export async function showBakedOverlays(game, parent, url) {
  const names = Object.keys((await (await fetch(url)).json()).overlays ?? {}).sort();
  /** @type {Set<string>} */
  const chosen = new Set();
  /** @type {number[]} */
  let playing = [];

  // Restarting them all keeps the front and back halves of one effect in step.
  const restart = () => {
    const { world, player } = game;
    const live = new Set(world.overlays().map(({ id }) => id));
    for (const id of playing) if (live.has(id)) world.send({ type: "stopOverlay", id });
    for (const overlay of chosen) world.send({ type: "playOverlay", overlay, actor: player ?? undefined, loop: true });
    // A tick takes its commands first, so these are the first overlays that it starts.
    const started = game.step().flatMap((event) => (event.type === "overlayStarted" ? [event.id] : []));
    playing = started.slice(0, chosen.size);
  };

  const rows = names.map((name) => {
    const mark = () => Object.assign(row, { ariaPressed: String(chosen.has(name)) });
    const flip = () => {
      if (!chosen.delete(name)) chosen.add(name);
      mark();
      restart();
    };
    const row = button("", flip, name);
    if (names.length <= FEW) chosen.add(name);
    return mark();
  });
  const search = Object.assign(element("input"), {
    type: "search",
    placeholder: "Search",
    ariaLabel: "Search overlays",
  });
  search.hidden = names.length <= FEW;
  search.addEventListener("input", () => {
    for (const [index, row] of rows.entries())
      row.hidden = !names[index].toLowerCase().includes(search.value.toLowerCase());
  });
  const heading = element("h2", "", "Your overlays");
  parent.append(element("section", "baked panel", heading, search, element("div", "list", ...rows)));
  restart();
}
