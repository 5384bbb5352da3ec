// The campaign's balance, shown by a scripted player who has only a hero's commands. benches/balance.js tries far more.

import assert from "node:assert/strict";
import { test } from "node:test";
import { startTrial } from "../support/player/trial.js";

const FULL = !!process.env.RUNEMASON_FULL;
const WIDER = { skip: !FULL };
const HEROES = ["sorceress", "warden"];
const BOSSES = { 39: "boss", 74: "sand_wyrm", 102: "mire_queen", 108: "cinder_tyrant", 136: "frost_colossus" };
/** The first siege on which neither half of the game is enough. */
const LEVEL = 6;

async function play(t, options) {
  const { world, player } = await startTrial(options);
  t.after(() => world.destroy());
  const { phase, goal } = player.play({ isEnough: () => world.tick > 30_000 });
  const all = (type) => player.events.filter((event) => event.type === type);
  const kills = all("died").filter(({ killer }) => killer === player.actor);
  const defences = new Set(world.pieceKinds().flatMap(({ kind, group }) => (group === "defences" ? [kind] : [])));
  const built = new Set(all("placed").flatMap(({ kind }) => (defences.has(kind) ? [kind] : [])));
  return { world, won: phase === "won", goal, all, kills, built, actor: player.actor };
}

/** One game can turn on a single blow, so the wider run asks for two seeds of three. */
async function assertMostly(t, options, isAsExpected) {
  const [needed, others] = [FULL ? 2 : 1, []];
  for (let seed = 1; seed <= needed + others.length; seed++) {
    if (!isAsExpected(await play(t, { ...options, seed }))) others.push(seed);
    assert.ok(others.length < needed, `Seeds ${others} went otherwise.`);
  }
}

for (const hero of HEROES) {
  const [first, second] = hero === "sorceress" ? [{}, WIDER] : [WIDER, {}];

  for (const level of FULL ? [1, 2] : [1]) {
    test(`a careless ${hero} wins level ${level} with wooden walls and two defences`, first, (t) =>
      assertMostly(t, { hero, level, careless: true, modest: true }, ({ world, won, all, built, actor }) => {
        assert.deepEqual([built.size, all("upgraded")], [2, []]);
        assert.deepEqual(new Set(all("gathered").map(({ material }) => material)), new Set(["wood", "stone", "iron"]));
        assert.ok(all("learned").length > 0 && world.hero(actor).level > 1);
        return won && world.progress().open.length === level + 1;
      }),
    );
  }

  test(`the ${hero} wins level ${LEVEL} by building and fighting`, second, (t) =>
    assertMostly(t, { hero, level: LEVEL }, ({ world, won, all, kills, built, actor }) => {
      assert.ok(built.size >= 3 && kills.length > 10 && all("campCleared").length > 0);
      assert.ok(Object.keys(world.inventory(actor).worn).length >= 5, "it found gear on the way");
      return won;
    }),
  );

  test(`the ${hero} loses it by only fighting`, first, (t) =>
    assertMostly(t, { hero, level: LEVEL, builds: false }, ({ won, all, kills }) => {
      assert.deepEqual(all("placed"), []);
      assert.ok(kills.length > 10, "it did fight");
      return !won;
    }),
  );

  for (const [level, boss] of Object.entries(BOSSES)) {
    test(`the ${hero} holds level ${level} and beats ${boss}`, boss === "boss" ? second : WIDER, (t) =>
      assertMostly(t, { hero, level: Number(level) }, ({ won, all }) => {
        const [met] = all("bossAppeared");
        return won && all("died").some(({ actor, kind }) => actor === met.actor && kind === boss);
      }),
    );
  }

  // The traveller's way home on level 87 bends round water.
  for (const [level, kind] of [
    [3, "hunt"],
    [87, "escort"],
    [7, "breach"],
  ]) {
    test(`the ${hero} wins level ${level}'s ${kind}`, WIDER, (t) =>
      assertMostly(t, { hero, level }, ({ won, goal }) => won && goal.kind === kind && goal.done),
    );
  }
}

test(`level ${LEVEL} is lost by only building`, (t) =>
  assertMostly(t, { hero: "warden", level: LEVEL, fights: false }, ({ won, all, built }) => {
    assert.ok(built.size >= 3 && all("placed").length >= 50, "it did build");
    assert.ok(all("removed").some(({ broken }) => broken));
    return !won;
  }));

for (const [spell, level] of [
  ["chain_lightning", 12],
  ["blizzard", 122],
  ["frozen_orb", 58],
  ["hydra", 58],
]) {
  test(`a sorceress who never moves, and casts only ${spell}, loses level ${level}`, level > 12 ? WIDER : {}, (t) =>
    assertMostly(t, { hero: "sorceress", level, spell, builds: false, moves: false }, ({ won, all }) => {
      assert.ok(all("castStarted").filter(({ skill }) => skill === spell).length > 5, "she did cast it");
      return !won;
    }),
  );
}
