// The home, and the level that waits while the heroes are there.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { give, only, place, refusal, run, whereIs } from "./tooling/kit.js";
import { campaign, FULL, holdNight, kill, pack, SIEGE, settle, travel, visit, walk } from "./tooling/outings.js";

const HOME = pack("modes").modes.campaign.home;
const pieceOf = (world, wanted) => world.pieces().find(({ kind }) => kind === wanted);
const held = (world, actor, item) => world.inventory(actor).counts[item] ?? 0;

/** Walks in at the cottage's door, and gives the stash. */
function toStash(world, actor) {
  const { id, cell } = pieceOf(world, "stash");
  visit(world, actor, [cell[0] + 0.5, cell[1] + 1.5, cell[2]]);
  return id;
}

/** All of a level that a player could tell had changed. The tick of coming back passes there too. */
function levelOf(world, hero) {
  const { phase, night, ticksLeft, gates, deposits, camps, goal, elites, runestone } = world.mode();
  // Time passes for the others, as it does for the heroes.
  const lasting = (statuses) => statuses.filter(({ ticksLeft }) => ticksLeft === null);
  const stays = ({ id, piece, dead }) => id !== hero && !piece && !dead;
  const actors = world
    .actors()
    .filter(stays)
    .map(({ id, actor, x, y, z, hp, order, statuses }) => [id, actor, x, y, z, hp, order, lasting(statuses)]);
  const pieces = world.pieces().map(({ actor, ...piece }) => piece);
  const drops = world.drops().map(({ id, item, count, owner }) => [id, item, count, owner]);
  return {
    phase,
    night,
    ticksLeft,
    gates,
    deposits,
    camps,
    goal,
    elites,
    runestone,
    actors,
    pieces,
    drops,
    bag: world.inventory(hero).counts,
  };
}

test("going home by day and coming back leaves a level as it was, through a save too", async (t) => {
  const [world, actor] = await campaign(t, 7);
  const { camps, runestone, level } = world.mode();
  const [x, y, z] = world.level.heart.map(Math.floor);
  place(world, "foundation", [x - 3, y, z], { actor });
  kill(world, [camps[1].guards[1]]);
  settle(world, { type: "damage", target: runestone, amount: 70 }, { type: "give", item: "scrap", at: [x + 5, y] });
  const before = levelOf(world, actor);

  travel(world, actor, "home");
  assert.deepEqual(world.mode().home, { level: "home", here: true, back: level, waits: true });
  assert.equal(refusal(world, { type: "ready", actor }), "noMode");
  world.step(100);
  const copy = await createWorld({ save: world.save() });
  t.after(() => copy.destroy());
  for (const each of [world, copy]) {
    travel(each, actor, level);
    const after = levelOf(each, actor);
    assert.ok([0, 1].includes(before.ticksLeft - after.ticksLeft));
    assert.deepEqual({ ...after, ticksLeft: before.ticksLeft }, before);
    run(each, { type: "ready", actor });
    each.step(50);
  }
  assert.equal(copy.hash(), world.hash());
  assert.equal(refusal(world, { type: "travel", actor, level: "home" }), "notDay");
});

test("the cottage can be walked into, has a bed and a roofed workbench, and is built only once", FULL, async (t) => {
  const [world, actor] = await campaign(t, 1, { hero: "sorceress" });
  travel(world, actor, "home");
  assert.deepEqual(new Set(world.mode().deposits.map(({ material }) => material)), new Set(["wood", "stone", "iron"]));
  const [door, bench, bed] = ["door", "workbench", "bed"].map((kind) => pieceOf(world, kind));
  run(world, { type: "door", piece: door.id, open: true });
  walk(world, actor, [bench.cell[0] - 0.5, bench.cell[1] + 1.5, 1]);
  assert.ok([bench.id, pieceOf(world, "stash").id].every((id) => world.piecesInReach(actor).includes(id)));
  const recipes = world
    .recipes(actor)
    .filter(({ station, tier }) => station === "workbench" && [null, "wood"].includes(tier));
  assert.deepEqual(new Set(recipes.map(({ stationRefusal }) => stationRefusal)), new Set([null]));

  run(world, { type: "remove", piece: bed.id, actor });
  const count = world.pieces().length;
  travel(world, actor, "hearthmoor");
  travel(world, actor, "home");
  assert.deepEqual([world.pieces().length, pieceOf(world, "bed")], [count, undefined]);
});

test("the stash keeps what is put in it, and losing a level copies none of that", async (t) => {
  const [world, actor] = await campaign(t, 1);
  const lose = () => assert.equal(only("ended", kill(world, [world.mode().runestone])).length, 1);
  const runes = () => [held(world, actor, "rune"), world.chest(pieceOf(world, "stash").id).counts.rune ?? 0];
  const move = (type) => run(world, { type, actor, piece: toStash(world, actor), item: "rune", count: 3 });
  run(world, give(actor, "rune", 3), { type: "checkpoint" });
  travel(world, actor, "home");
  move("store");
  travel(world, actor, "hearthmoor");
  lose();
  travel(world, actor, "home");
  assert.deepEqual([runes(), world.mode().home.waits], [[0, 3], false]);

  move("withdraw");
  travel(world, actor, "hearthmoor");
  run(world, { type: "drop", actor, item: "rune", count: 3 });
  lose();
  travel(world, actor, "home");
  assert.deepEqual(runes(), [3, 0]);
  travel(world, actor, "hearthmoor");
  assert.deepEqual(world.drops(), []);
});

test("a level's first win sends tribute home, and the way back leads on", FULL, async (t) => {
  const [world, actor] = await campaign(t, 1);
  const materials = () => Object.keys(HOME.tribute).map((item) => held(world, actor, item));
  travel(world, actor, "home");
  const wanted = materials().map((count, index) => count + Object.values(HOME.tribute)[index]);
  for (const _ of ["first", "second"]) {
    travel(world, actor, "hearthmoor");
    for (const _ of SIEGE.nights) holdNight(world, actor);
    travel(world, actor, "home");
    assert.deepEqual([materials(), world.mode().home.back], [wanted, "plover_vale"]);
  }
});

test("changeLevel with keepActors keeps a level's actors for one trip", async (t) => {
  const world = await createWorld();
  t.after(() => world.destroy());
  const dummy = world.spawn({ actor: "dummy", at: [2, 3] });
  const go = (level, keepActors) => run(world, { type: "changeLevel", level, keepActors });
  run(world, { type: "damage", target: dummy, amount: 100 });
  go("none", true);
  assert.equal(world.actor(dummy), undefined);
  go("flat", false);
  assert.deepEqual([world.actor(dummy).hp, whereIs(world, dummy)], [4900, [2, 3, 0]]);
  go("none", true);
  go("training", false);
  go("flat", false);
  assert.equal(world.actor(dummy), undefined);
});
