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
  return { world, phase, all, kills, boss, player: player.actor, hero: world.hero(player.actor) };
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

    test(`the same ${hero} loses by only building, with seed ${seed}`, async (t) => {
      const { phase, all } = await play(t, { hero, seed, fights: false });
      assert.equal(phase, "lost");
      assert.ok(all("placed").length >= 25, "it did close its ring");
      assert.ok(all("removed").some(({ broken }) => broken));
    });
  }
}

/** Every seed is played, and a share of them must go as expected: one game can turn on a single blow. */
async function assertMostly(t, options, share, isAsExpected) {
  const seeds = FULL ? [1, 2, 3, 4, 5, 6, 7, 8] : [1];
  const others = [];
  for (const seed of seeds) if (!isAsExpected(await play(t, { ...options, seed }))) others.push(seed);
  assert.ok(seeds.length - others.length >= share * seeds.length, `Seeds ${others} went otherwise.`);
}

for (const hero of HEROES) {
  test(`the ${hero} loses the first level without building`, (t) =>
    assertMostly(t, { hero, builds: false }, 7 / 8, ({ phase, all, kills }) => {
      assert.deepEqual(all("placed"), []);
      assert.ok(kills.length > 10, "it did fight");
      return phase === "lost";
    }));
}

for (const [act, [level, boss]] of Object.entries(BOSSES).entries()) {
  for (const hero of FULL ? HEROES : [act < 2 ? "warden" : "sorceress"]) {
    // The script's warden neither blocks nor dodges, and the tyrant's blows take the fort with them.
    const share = hero === "warden" && boss === "cinder_tyrant" ? 2 / 8 : 5 / 8;
    test(`the ${hero} holds level ${level} and beats ${boss}`, (t) =>
      assertMostly(t, { hero, level: Number(level) }, share, (game) => {
        const { id: actor, actor: kind } = game.boss;
        assert.equal(kind, boss);
        assert.ok(game.all("castStarted").some((cast) => cast.actor === actor));
        const summons = game.all("summoned").filter(({ summoner }) => summoner === game.player);
        const killer = game.all("died").find((death) => death.actor === actor)?.killer;
        return game.phase === "won" && [game.player, ...summons.map((summon) => summon.actor)].includes(killer);
      }));
  }
}
