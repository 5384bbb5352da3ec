// The page starts the game and shows what the rules keep in `vars`. It decides nothing.

import { createGame } from "runemason";
import { addSound } from "runemason/sound";
import { mountHud } from "runemason/ui";
import rules from "./rules.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const game = await createGame({ container: byId("game"), content: "pack.json", rules, seed: Date.now() });
mountHud(game, { build: false, materials: false });
addSound(game);

game.on("tick", () => {
  const { goal, outcome } = game.world.vars;
  byId("goal").textContent = outcome ? `You ${outcome}!` : goal;
  byId("again").hidden = !outcome;
});
byId("again").onclick = () => location.reload();
