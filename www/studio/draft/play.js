// Opens the game with the draft.

import { createWorld } from "../../shell/index.js";
import { usesOf } from "../art/uses.js";
import { giftsOf } from "../things/sections.js";
import { assetsOf } from "./assets.js";
import { gameOptions } from "./draft.js";
import { checkOptions } from "./stage.js";

/** One tab serves every Play. */
const GAME_TAB = "runemason-draft";

/** @param {import("../studio.js").Studio} studio */
export function playDraft(studio) {
  return studio.attempt("The draft cannot be played yet.", async () => {
    await studio.storage.flush();
    if (studio.storage.trouble)
      throw new Error("The game reads the stored draft, and this tab's edits are not stored.");
    const world = await createWorld(checkOptions(gameOptions(studio.draft.doc)));
    const games = world.games();
    world.destroy();
    const address = new URL(`../../../index.html?${["draft", ...choicesOf(studio, games)].join("&")}`, import.meta.url);
    // The game's title links to the studio, so this may have been the game's tab.
    if (window.name === GAME_TAB) window.name = "";
    const tab = open(address, GAME_TAB);
    if (!tab) throw new Error("The browser blocked the game's tab. Allow pop-ups for this page.");
    tab.focus();
  });
}

/**
 * The parts of the address that start the game, the hero, the map and the items that are on show. With no game, it opens the title.
 * @param {import("../studio.js").Studio} studio
 * @param {import("../../shell/index.js").GameInfo[]} games
 */
function choicesOf(studio, games) {
  const { tool, thing } = studio.view;
  const asset =
    tool === "art" ? assetsOf(studio).find((it) => `${it.section}.${it.name}` === studio.view.asset) : undefined;
  const users = asset ? usesOf(studio, [asset.section, asset.name]) : [];
  const isHero = (/** @type {string} */ name) => games.some(({ heroes }) => heroes.includes(name));
  const [, ownHero] = users.find(([own, name]) => own === "actors" && isHero(name)) ?? [];
  const section = tool === "things" && studio.find(studio.view.section, thing) ? studio.view.section : "";
  const chosen =
    section === "heroes" ? studio.find(section, thing).actor : section === "actors" ? thing : studio.view.actor;
  // With other art on show, the game starts as its default hero.
  const actor = tool === "art" ? ownHero : chosen;
  const gifts = asset
    ? users.flatMap(([own, name]) => (own === "items" ? giftsOf(studio, own, name) : []))
    : giftsOf(studio, section, thing);
  const fitting = games.filter(({ heroes }) => heroes.includes(actor));
  const pool = fitting.length > 0 ? fitting : games;
  const game =
    games.find(({ id }) => section === "games" && id === thing) ??
    pool.find(({ mode }) => mode === "sandbox") ??
    pool[0];
  if (!game) return [];
  const choices = [
    ["play", game.id],
    ...(game.heroes.includes(actor) ? [["hero", actor]] : []),
    ...(asset?.kind === "map" ? [["level", asset.name]] : []),
    ...gifts.map(([item, count]) => ["give", `${count} ${item}`]),
  ];
  return [String(new URLSearchParams(choices))];
}
