// The campaign's balance, shown by a scripted player who has only a hero's commands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { Player } from "../support/player/player.js";

const FULL = !!process.env.RUNEMASON_FULL;
const SEEDS = FULL ? [1, 2, 3, 4] : [1];
const HEROES = ["sorceress", "warden"];
const BOSSES = { 39: "boss", 74: "sand_wyrm", 102: "mire_queen", 108: "cinder_tyrant", 136: "frost_colossus" };

async function play(t, { level, seed, hero, ...habits }) {
  const world = await createWorld({ mode: "campaign", level, seed });
  t.after(() => world.destroy());
  const player = new Player(world, hero, habits);
  const met = player.play({ isEnough: ({ boss }) => !!boss }).boss;
  const boss = met && world.actor(met);
  const { phase } = player.play();
  const all = (type) => player.events.filter((event) => event.type === type);
  const kills = all("died").filter(({ killer }) => killer === player.actor);
  return { world, phase, all, kills, boss, hero: world.hero(player.actor) };
}

for (const hero of HEROES) {
  for (const seed of SEEDS) {
    test(`the ${hero} wins the first level by building and fighting, with seed ${seed}`, async (t) => {
      const { world, phase, all, hero: career } = await play(t, { hero, seed });
      assert.equal(phase, "won");
      assert.deepEqual(world.progress().open, ["hearthmoor", "plover_vale"]);
      assert.deepEqual(new Set(all("gathered").map(({ material }) => material)), new Set(["wood", "stone", "iron"]));
      assert.ok(all("pieceHit").length > 0 && all("learned").length > 0 && career.level > 1);
    });

    test(`the same ${hero} loses without building, with seed ${seed}`, async (t) => {
      const { phase, all, kills } = await play(t, { hero, seed, builds: false });
      assert.deepEqual([phase, all("placed")], ["lost", []]);
      assert.ok(kills.length > 10, "it did fight");
    });

    test(`the same ${hero} loses by only building, with seed ${seed}`, async (t) => {
      const { phase, all } = await play(t, { hero, seed, fights: false });
      assert.equal(phase, "lost");
      assert.ok(all("placed").length >= 25, "it did close its ring");
      assert.ok(all("removed").some(({ broken }) => broken));
    });
  }
}

for (const [act, [level, boss]] of Object.entries(BOSSES).entries()) {
  for (const hero of FULL ? HEROES : [act < 2 ? "warden" : "sorceress"]) {
    test(`the ${hero} holds level ${level} and beats ${boss}, in three tries at most`, async (t) => {
      let game;
      for (let seed = 1; seed <= 3 && game?.phase !== "won"; seed++) {
        game = await play(t, { hero, level: Number(level), seed });
      }
      assert.equal(game.phase, "won");
      const { id: actor, actor: kind } = game.boss;
      assert.equal(kind, boss);
      assert.ok(game.kills.some((death) => death.actor === actor));
      assert.ok(game.all("castStarted").some((cast) => cast.actor === actor));
    });
  }
}

test("a game that is saved while its fort is being broken goes on the same", async () => {
  const world = await createWorld({ mode: "campaign", level: 39, seed: 1 });
  const player = new Player(world, "warden", { fights: false });
  const { phase } = player.play({ isEnough: () => player.events.some(({ type }) => type === "pieceHit") });
  assert.equal(phase, "night");
  const later = await createWorld({ save: world.save() });
  assert.deepEqual(later.step(1000), world.step(1000));
  assert.equal(later.hash(), world.hash());
});
