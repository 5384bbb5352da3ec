// Shows Last Light's `vars`, and passes the player's choices to its rules.

import { createGame } from "runemason";
import { addSound } from "runemason/sound";
import { mountHud } from "runemason/ui";
import { addMarker, byId, clock, newSeed } from "../shared/page.js";
import rules, { KING_TICK, UPGRADES } from "./rules.js";

/** @type {Record<string, [icon: string, name: string, about: string]>} */
const CARDS = {
  wisp: ["✺", "Wisp", "A flame that seeks its prey"],
  blades: ["⚔", "Blades", "Five blades that cut through a crowd"],
  frost: ["❄", "Frost ring", "Slows and repels what comes close"],
  storm: ["ϟ", "Storm", "Lightning that leaps to six foes"],
  comet: ["☄", "Comet", "A great blast from the sky"],
  echo: ["⁂", "Echo", "One more of every missile"],
  haste: ["»", "Haste", "12% less time between attacks"],
  vigour: ["♥", "Vigour", "30 more life"],
  boots: ["➤", "Boots", "12% more speed"],
  magnet: ["◈", "Magnet", "Picks up from 60% farther"],
};

const options = () => ({ content: "survivors.pack.json", rules, seed: newSeed() });
const game = await createGame({ container: byId("game"), ...options() });
const { world } = game;
const vars = () => /** @type {import("./rules.js").Vars} */ (world.vars);
addSound(game);
game.setCamera({ zoom: 0.8 });
game.controls.bind("Space", { key: "dodge" });
mountHud(game, { build: false, materials: false, bag: false });

let shownOffer = "";

game.on("tick", () => {
  const { kills, ranks, offer, picks, outcome } = vars();
  const king = world.actor(vars().king ?? 0);
  byId("goal").textContent = vars().king
    ? "Slay the Barrow King"
    : `The king rises in ${clock((KING_TICK - world.tick + 24) / 25)}`;
  byId("status").textContent =
    world.tick < 250 ? "W, A, S and D walk, and Space rolls. Gather the gems!" : `${kills} slain`;
  Object.assign(byId("king"), { hidden: !king, value: king ? king.hp / king.maxHp : 0 });
  const { experience = 0, experienceNeeded } = world.hero(game.player ?? 0) ?? {};
  byId("experience").style.width = `${(100 * experience) / (experienceNeeded ?? Infinity)}%`;
  byId("ranks").textContent = Object.entries(ranks)
    .map(([id, rank]) => `${"◆".repeat(rank).padEnd(UPGRADES[id].top, "◇")} ${CARDS[id][1]}`)
    .join("\n");

  if (shownOffer !== `${picks} ${offer}`) byId("cards").replaceChildren(...offer.map(card));
  shownOffer = `${picks} ${offer}`;
  byId("choice").hidden = offer.length === 0 || outcome !== null;
  byId("end").hidden = outcome === null;
  byId("outcome").textContent = outcome === "won" ? "The king is dust" : "Your light goes out";
  byId("summary").textContent = `${kills} slain in ${clock(world.tick / 25)}`;
  if (outcome || offer.length > 0) game.pause();
  else if (game.paused) game.resume();
});

addMarker(game, () => {
  const king = world.actor(vars().king ?? 0);
  return king && { at: [king.x, king.y, king.z + 2], text: "♚" };
});

addEventListener("keydown", ({ code }) => /^Digit[1-3]$/.test(code) && choose(vars().offer[Number(code[5]) - 1]));

byId("again").onclick = async () => {
  await game.restart(options());
  game.step();
};

/** @param {string | undefined} id */
function choose(id) {
  if (!id || game.player === null) return;
  world.send({ type: "signal", name: "choose", actor: game.player, data: id });
  game.step();
}

/**
 * @param {string} id
 * @param {number} place
 */
function card(id, place) {
  const [[icon, name, about], rank] = [CARDS[id], vars().ranks[id] ?? 0];
  const button = Object.assign(document.createElement("button"), { onclick: () => choose(id) });
  const lines = {
    span: icon,
    b: `${place + 1}. ${name}`,
    small: rank === 0 ? "New" : `Rank ${rank + 1}`,
    p: rank > 0 && UPGRADES[id].skill ? "60% more damage" : about,
  };
  for (const [tag, text] of Object.entries(lines)) button.appendChild(document.createElement(tag)).textContent = text;
  return button;
}

Object.assign(globalThis, { game }); // To try things in the console.
