// Shows the match's `vars`, and where the flags are.

import { addSound } from "runemason/sound";
import { mountHud } from "runemason/ui";
import { addMarker, byId, clock, startGame } from "../shared/page.js";
import rules, { BASES, PIECES, ROUNDS, TEAMS } from "./rules.js";

const COLORS = ["#c62f26", "#2461d6"];

const game = await startGame("capture-the-flag.pack.json", rules);
const { world } = game;
const actor = /** @type {number} */ (game.player);
const vars = () => /** @type {import("./rules.js").Vars} */ (world.vars);
const team = world.seats().find((seat) => seat.actor === actor)?.team ?? 0;
const hud = mountHud(game, { bag: false, pieces: PIECES });
addSound(game);
game.setCamera({ zoom: 0.7 });
game.controls.repeats = true;
Object.assign(byId("side"), {
  textContent: `You are ${TEAMS[team]}`,
  style: `padding: 0.2em 0.6em; background: ${COLORS[team]}`,
});

game.on("tick", () => {
  const { phase, seconds, score, kills } = vars();
  for (const [index, name] of TEAMS.entries()) byId(name).textContent = "★".repeat(score[index]).padEnd(ROUNDS, "☆");
  byId("clock").textContent = clock(seconds);
  byId("goal").textContent = goal();
  byId("kills").textContent = phase === "fight" ? `If time runs out, kills decide: ${kills.join(" to ")}` : "";
  byId("end").hidden = phase !== "over";
  byId("outcome").textContent =
    `${score[team] === ROUNDS ? "Victory" : "Defeat"}, ${score[team]} to ${score[1 - team]}`;
});

game.on("signal", ({ name, actor: sender, data }) => {
  // A player can send any signal, but only the rules can send one with no actor.
  if (name !== "news" || sender) return;
  byId("news").textContent = String(data);
  byId("news").animate({ opacity: [1, 1, 1, 0] }, 3000);
  if (vars().phase === "fight" && vars().flags.every(({ state }) => state === "home")) hud.building = false;
});

for (const [index, color] of COLORS.entries()) {
  addMarker(game, () => {
    const { actor: id, state } = vars().flags[index];
    const holder = world.actor(id);
    const text = `⚑ ${index === team ? "Ours" : "Theirs"}${state === "home" ? "" : `, ${state}`}`;
    return holder && { at: [holder.x, holder.y, holder.z + 1.6], text, color };
  });
}
addMarker(game, () => (vars().flags[team].state === "home" ? undefined : { at: BASES[team], text: "Base" }));

for (const kind of PIECES) byId(kind).onclick = () => hud.choose(kind);
byId("again").onclick = () => world.send({ type: "signal", name: "again", actor });

function goal() {
  const { phase, flags } = vars();
  const [ours, theirs] = [flags[team], flags[1 - team]];
  if (phase === "build") return "Fortify your base";
  if (world.actor(actor)?.dead ?? true) return "You will be back in a moment";
  if (theirs.actor === actor) return ours.state === "home" ? "Run home!" : "Stay alive until your flag is back";
  if (ours.state !== "home") return "Get your flag back!";
  return theirs.state === "carried" ? "Cover your carrier" : "Steal their flag";
}

Object.assign(globalThis, { game }); // To try things in the console.
