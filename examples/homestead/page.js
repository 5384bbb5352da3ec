// Shows Homestead's `vars`, and leads the player from one task to the next.

import { addSound } from "runemason/sound";
import { mountHud } from "runemason/ui";
import { addMarker, byId, startGame } from "../shared/page.js";
import rules, { BURN_SECONDS, DAYS, FULL, MEALS } from "./rules.js";

/** By the piece or the recipe that does it. */
const TASKS = {
  workbench: "Build a workbench",
  axe: "Craft an axe, and equip it",
  campfire: "Build a campfire for roasts",
  kiln: "Build a kiln",
  brick: "Fire bricks in it",
  beacon: `Raise the beacon, and guard it for ${BURN_SECONDS} seconds`,
};

/** @type {Record<string, string>} The actor that gives each item. */
const SOURCES = {
  wood: "amber_tree",
  stone: "rock",
  clay: "clay_bank",
  brick: "clay_bank",
  sunstone: "sun_crystal",
  berry: "berry_bush",
};

const game = await startGame("homestead.pack.json", rules);
const { world } = game;
const actor = /** @type {number} */ (game.player);
const vars = () => /** @type {import("./rules.js").Vars} */ (world.vars);
const has = (/** @type {string} */ item) => world.inventory(actor)?.counts[item] ?? 0;
const hud = mountHud(game);
addSound(game);
game.setCamera({ zoom: 0.85 });
game.controls.repeats = true;

const pieces = new Map(world.pieceKinds().map(({ kind, tiers }) => [kind, tiers[0].cost]));
const costs = new Map([
  ...pieces,
  ...world.recipes(actor).map(({ recipe, takes }) => /** @type {const} */ ([recipe, takes])),
]);
const rows = Object.entries(TASKS).map(([id, textContent]) => ({
  id,
  row: byId("tasks").appendChild(Object.assign(document.createElement("li"), { textContent })),
}));
let task = "";
/** @type {string | undefined} The item to go and find. */
let wanted;

game.on("tick", () => {
  const { made, beacon, day, lives, outcome } = vars();
  const food = vars().food[actor] ?? FULL;
  // A task that was passed over does not hold up the later ones.
  task = rows[Math.min(rows.findLastIndex(({ id }) => made.includes(id)) + 1, rows.length - 1)].id;
  for (const { id, row } of rows) {
    row.classList.toggle("done", id !== task && made.includes(id));
    row.ariaCurrent = id === task ? "step" : null;
  }
  const needs = beacon ? [] : Object.entries(costs.get(task) ?? {}).filter(([, count]) => count > 0);
  const lacking = needs.find(([item, count]) => has(item) < count)?.[0];
  const meal = Object.keys(MEALS).find(has);
  wanted = food < 40 && !meal ? "berry" : lacking === "brick" && has("clay") >= 4 ? undefined : lacking;
  byId("needs").textContent = beacon
    ? `${BURN_SECONDS - beacon.burnt} seconds to go. The wolves are coming!`
    : needs.map(([item, count]) => `${Math.min(has(item), count)}/${count} ${item}`).join(" · ");
  byId("build").hidden = Boolean(beacon || lacking) || !pieces.has(task);

  const { hour, daylight } = world.time();
  byId("status").textContent =
    `${daylight < 0.5 ? "☾" : "☀"} Day ${day} of ${DAYS}, ${Math.floor(hour ?? 0)}:00 · ${"♥".repeat(lives)}`;
  Object.assign(byId("food"), { value: food });
  byId("hunger").textContent =
    food >= 40 ? "Fed" : `${food > 0 ? "Hungry" : "Starving"}: ${meal ? "press G" : "find berries"}`;
  byId("end").hidden = outcome === null;
  byId("outcome").textContent =
    outcome === "won" ? "Help is on its way" : lives > 0 ? "Winter has come" : "The vale is empty again";
});

addMarker(game, () => {
  const hero = world.actor(actor);
  if (!hero || !wanted) return;
  const gap = (/** @type {{ x: number, y: number }} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
  const sources = world.actors().filter(({ actor, dead }) => actor === SOURCES[wanted ?? ""] && !dead);
  const [near] = sources.sort((a, b) => gap(a) - gap(b));
  return near && { at: [near.x, near.y, near.z + 1.3], text: near.name, color: "#8a6414" };
});

addMarker(game, () => {
  const beacon = world.piece(vars().beacon?.piece ?? 0);
  const [x, y, z] = beacon?.cell ?? [2, -2, 0];
  return { at: [x + 0.5, y + 0.5, z + (beacon ? 3 : 1.6)], text: beacon ? `Beacon ${Math.ceil(beacon.hp)}` : "Camp" };
});

addEventListener("keydown", ({ code, repeat }) => {
  if (code === "KeyG" && !repeat) world.send({ type: "use", actor, item: Object.keys(MEALS).find(has) ?? "berry" });
});

byId("build").onclick = () => hud.choose(task);
game.on("placed", (event) => {
  if (event.actor === actor && event.kind in TASKS) hud.building = false;
});
byId("again").onclick = () => world.send({ type: "signal", name: "again", actor });

Object.assign(globalThis, { game }); // To try things in the console.
