// Opens the game with the draft.

import { createWorld } from "../../shell/index.js";
import { heroOf } from "./dependencies.js";
import { gameOptions } from "./draft.js";

/** One tab serves every Play. */
const GAME_TAB = "runemason-draft";

/** @param {import("../studio.js").Studio} studio */
export function playDraft(studio) {
  return studio.attempt("The draft cannot be played yet.", async () => {
    await studio.storage.flush();
    if (studio.storage.trouble)
      throw new Error("The game reads the stored draft, and this tab's edits are not stored.");
    (await createWorld(gameOptions(studio.draft.doc))).destroy();
    const heroes = studio.find("modes", "sandbox").heroes ?? [];
    const { actor } = studio.view;
    const address = new URL("../../../index.html?draft&play=sandbox", import.meta.url);
    if (heroes.includes(heroOf(studio, actor))) address.searchParams.set("hero", actor);
    // The game's title links to the studio, so this may have been the game's tab.
    if (window.name === GAME_TAB) window.name = "";
    const tab = open(address, GAME_TAB);
    if (!tab) throw new Error("The browser blocked the game's tab. Allow pop-ups for this page.");
    tab.focus();
  });
}
