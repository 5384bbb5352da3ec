// The campaign's camps, with their guards, chests, shrines and elites, and the host's commands that they are made with.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";
import { gap, only, place, refusal, run, whereIs } from "./tooling/kit.js";
import {
  campaign,
  FULL,
  kill,
  killRoamers,
  LONG_DAYS,
  pack,
  SIEGE,
  settle,
  shelter,
  statusesOf,
  travel,
  visit,
  walk,
} from "./tooling/outings.js";

const { camps: CAMPS } = pack("camps");
const ordersOf = (world, guards) => [...new Set(guards.map((guard) => world.actor(guard).order))];
const hasGoal = (number) => (goal) =>
  number >= goal.levels[0] && number <= goal.levels[1] && (number - goal.levels[0]) % goal.every === 0;

/** Checks the level that the world is in, and gives its camps' kinds. */
function assertCamps(world) {
  const [{ number, indoors, heart }, { camps, goal }] = [world.level, world.mode()];
  const wanted = SIEGE.bosses.some(({ level }) => level === number) ? undefined : SIEGE.goals.find(hasGoal(number));
  assert.equal(goal?.kind, wanted?.kind, `level ${number}'s goal`);
  const others = camps.filter(({ camp }) => camp !== wanted?.camp);
  assert.equal(camps.length - others.length, wanted ? 1 : 0);
  assert.ok([2, 3].includes(others.length), `level ${number} has ${others.length} camps`);
  for (const { camp, at, guards, chests, shrines } of camps) {
    const { levels = [1, 136], indoors: isIndoors = indoors, ...def } = CAMPS[camp];
    const where = `${camp} in level ${number}`;
    assert.ok(number >= levels[0] && number <= levels[1] && isIndoors === indoors && gap(at, heart) > 13, where);
    assert.deepEqual(
      [guards.length, chests.length, shrines.length],
      [Math.min(def.guards.length, number + 2), 1, def.shrines?.length ?? 0],
      where,
    );
  }
  return camps.map(({ camp }) => camp);
}

test("a level has its camps, and the same ones in every world", async (t) => {
  const [[one], [other, actor]] = [await campaign(t, 1), await campaign(t, 105, { seed: 9 })];
  assertCamps(one);
  assertCamps(other);
  const places = (world) => world.mode().camps.map(({ camp, at }) => [camp, at]);
  for (const _ of ["arriving", "again"]) {
    travel(other, actor, one.level.id);
    assert.deepEqual(places(other), places(one));
  }
});

test("on every level, a hero can walk to each chest and shrine, and each guard can get out", FULL, async (t) => {
  const [world, actor] = await campaign(t, 136, { content: LONG_DAYS });
  const [seen, faults] = [new Set(), []];
  for (const { id, number } of world.levels()) {
    travel(world, actor, id);
    for (const camp of assertCamps(world)) seen.add(camp);
    const { camps, goal } = world.mode();
    const works = world.pieces().filter(({ kind }) => kind === "pillar");
    for (const { id: piece } of works.filter(({ cell }) => cell[2] === works[0].cell[2]))
      run(world, { type: "remove", piece });
    const start = whereIs(world, actor);
    for (const id of [
      ...camps.flatMap(({ guards }) => guards),
      ...(goal && goal.kind !== "breach" ? [goal.actor] : []),
    ]) {
      const route = world.route({ actor: world.actor(id).actor, from: whereIs(world, id), to: start });
      if (route.length === 0) faults.push(`${world.actor(id).actor} at ${whereIs(world, id)} in level ${number}`);
    }
    kill(
      world,
      camps.flatMap(({ guards }) => guards),
    );
    // The goal's actor would fight back, or set out.
    if (goal) run(world, { type: "pause", actor: goal.actor, paused: true });
    killRoamers(world);
    // A route leads straight through trees and boulders, which a player would step round.
    run(world, ...world.mode().deposits.map(({ actor }) => ({ type: "despawn", actor })));
    shelter(world, actor);
    for (const { camp, chests, shrines } of camps) {
      visit(world, actor, start);
      for (const prize of [...chests, ...shrines]) {
        const isTaken = () => world.actor(prize).dead;
        if (!isTaken()) walk(world, actor, whereIs(world, prize), isTaken);
        if (!isTaken())
          faults.push(`${world.actor(prize).actor} of ${camp} in level ${number}, from ${whereIs(world, actor)}`);
      }
    }
  }
  assert.deepEqual(faults, []);
  assert.deepEqual([...seen].sort(), Object.keys(CAMPS).sort());
});

test("a pack wakes as one, goes back to its posts, and takes no part in the night", async (t) => {
  const [world, actor] = await campaign(t, 1);
  const { guards } = world.mode().camps[0];
  const posts = guards.map((guard) => whereIs(world, guard));
  const [start, inward] = [
    whereIs(world, actor),
    (by) => posts[0].slice(0, 2).map((it) => it * (1 - by / gap(posts[0], [0, 0]))),
  ];
  shelter(world, actor);
  visit(world, actor, inward(8));
  assert.deepEqual(ordersOf(world, guards), ["guard"]);
  settle(world, { type: "damage", target: guards[1], amount: 1, by: actor });
  assert.deepEqual(ordersOf(world, guards), [null]);
  world.step(50);
  assert.ok(guards.every((guard, index) => gap(whereIs(world, guard), posts[index]) > 1.5));

  visit(world, actor, start);
  world.step(200);
  assert.deepEqual(ordersOf(world, guards), ["guard"]);
  assert.ok(guards.every((guard, index) => gap(whereIs(world, guard), posts[index]) <= 1));

  run(world, { type: "ready", actor });
  while (world.mode().phase === "night") {
    assert.deepEqual(ordersOf(world, guards), ["guard"]);
    killRoamers(world);
    world.step(100);
  }
  assert.deepEqual([world.mode().night, world.mode().camps[0].guards], [2, guards]);
});

test("a chest opens once its guards are dead, and a shrine blesses every hero into the night", async (t) => {
  const [world, actor] = await campaign(t, 1);
  const friend = world.join({ actor: "sorceress", seat: 1 });
  const { camp, guards, chests, shrines } = world.mode().camps.find(({ shrines }) => shrines.length > 0);
  shelter(world, actor);
  const { status } = SIEGE.outings.shrines.find((it) => it.actor === world.actor(shrines[0]).actor);
  assert.deepEqual(
    only("shrineUsed", visit(world, actor, whereIs(world, shrines[0]))).map((it) => [it.actor, it.status]),
    [[actor, status]],
  );
  const { ticksLeft } = world.actor(friend).statuses.find((it) => it.status === status);
  assert.ok(SIEGE.nights.slice(1).every(({ day }) => ticksLeft > day) && statusesOf(world, actor).includes(status));
  assert.deepEqual(only("shrineUsed", world.step(10)), []);

  assert.deepEqual(only("chestOpened", visit(world, actor, whereIs(world, chests[0]))), []);
  assert.deepEqual(only("campCleared", kill(world, guards.slice(1))), []);
  const events = [...kill(world, [guards[0]]), ...visit(world, actor, whereIs(world, chests[0]))];
  assert.deepEqual(
    only("campCleared", events).map((it) => it.camp),
    [camp],
  );
  assert.equal(only("chestOpened", events).length, 1);
  const owners = [...world.drops().map(({ owner }) => owner), ...only("pickedUp", events).map((it) => it.actor)];
  assert.deepEqual(new Set(owners), new Set([actor, friend]));
});

test("a pack's leader is an elite, with more life and, later, more modifiers", FULL, async (t) => {
  const { modifiers, mark, follower, moreFrom, life } = SIEGE.elites;
  for (const [index, level] of [1, ...moreFrom].entries()) {
    const [world] = await campaign(t, level);
    const { guards } = world.mode().camps.at(-1);
    const statuses = statusesOf(world, guards[0]);
    assert.ok(statuses.includes(mark) && world.mode().elites.includes(guards[0]));
    assert.equal(statuses.filter((it) => modifiers.includes(it)).length, index + 1);
    assert.deepEqual(statusesOf(world, guards[2]), [follower]);
    assert.ok(Math.abs(world.actor(guards[0]).maxHp / world.actor(guards[2]).maxHp - life / 1000) < 0.01);
  }
});

test("each modifier changes a fight, and none takes a third of a new sorceress's life at a blow", FULL, async (t) => {
  async function fight(status) {
    const world = await createWorld({ seed: 1 });
    t.after(() => world.destroy());
    const hero = world.spawn({ actor: "sorceress", at: [0, 0] });
    const elite = world.spawn({ actor: "ghoul", at: [3, 0], team: 1 });
    run(world, { type: "setScale", actor: elite, life: 3, damage: SIEGE.elites.damage / 1000 });
    if (status) run(world, { type: "giveStatus", actor: elite, status });
    const hits = [];
    for (let round = 0; round < 40; round++) {
      if (world.actor(elite)?.dead === false) world.send({ type: "damage", target: elite, amount: 4, by: hero });
      world.send({ type: "heal", target: hero, amount: 120 });
      hits.push(...only("hit", world.step(15)));
    }
    const taken = hits.filter(({ target }) => target === hero).map(({ damage }) => damage);
    return { worst: Math.max(...taken), total: taken.reduce((sum, it) => sum + it) };
  }
  const plain = await fight();
  assert.ok(SIEGE.elites.modifiers.length >= 8);
  for (const status of SIEGE.elites.modifiers) {
    const { worst, total } = await fight(status);
    assert.ok(
      worst < 40 && total > plain.total * 1.08,
      `${status}: ${total} against ${plain.total}, at worst ${worst}`,
    );
  }
});

test("each blessing wins a hero more of a fight", FULL, async (t) => {
  async function lead(status) {
    const world = await createWorld({ seed: 1 });
    t.after(() => world.destroy());
    const hero = world.spawn({ actor: "warden", at: [0, 0] });
    const foe = world.spawn({ actor: "ghoul", at: [0.5, 0], team: 1 });
    run(world, { type: "setScale", actor: foe, life: 50 });
    if (status) run(world, { type: "giveStatus", actor: hero, status });
    for (let round = 0; round < 60; round++) {
      if (round % 20 < 5) world.send({ type: "cast", actor: hero, skill: "slash", target: foe });
      world.step(6);
    }
    return world.actor(hero).hp - world.actor(foe).hp;
  }
  const plain = await lead();
  for (const { status } of SIEGE.outings.shrines) assert.ok((await lead(status)) > plain, status);
});

test(
  "a game that was saved before there were camps gets them on its next arrival, and keeps its fort",
  FULL,
  async (t) => {
    const save = readFileSync(new URL("../fixtures/formats/second/siege.save", import.meta.url));
    const world = await createWorld({ save });
    t.after(() => world.destroy());
    const pieces = () =>
      world
        .pieces()
        .filter(({ team }) => team === 0)
        .map(({ kind, cell }) => [kind, cell]);
    world.step();
    const before = pieces();
    assert.ok(before.length > 0);
    assert.deepEqual(world.mode().camps, []);
    travel(world, world.mode().seats[0].actor, world.level.id);
    assertCamps(world);
    assert.deepEqual(pieces(), before);
  },
);

test("stamp makes a blueprint terrain, but not over pieces or off the land, and a save keeps it", async (t) => {
  const world = await createWorld();
  t.after(() => world.destroy());
  const piece = place(world, "foundation", [0, 0, 0]);
  const blueprint = world.exportBlueprint({ min: [0, 0, 0], max: [0, 0, 0] });
  assert.equal(refusal(world, { type: "stamp", blueprint, cell: [1, 0, 0] }), "occupied");
  assert.equal(refusal(world, { type: "stamp", blueprint, cell: [128, 0, 0] }), "bounds");
  assert.equal(refusal(world, { type: "stamp", blueprint: "1", cell: [5, 5, 0] }), "blueprint");
  run(world, { type: "stamp", blueprint, cell: [5, 5, 0] });
  const copy = await createWorld({ save: world.save() });
  t.after(() => copy.destroy());
  for (const each of [world, copy]) {
    assert.deepEqual(
      each.pieces().map(({ id }) => id),
      [piece],
    );
    assert.equal(each.actor(each.spawn({ actor: "dummy", at: [5.5, 5.5] })).z, 1);
  }

  const actor = world.spawn({ actor: "warden", at: [-3, -3] });
  run(
    world,
    { type: "giveStatus", actor, status: "chilled", ticks: 5 },
    { type: "giveStatus", actor, status: "elite" },
  );
  assert.deepEqual(statusesOf(world, actor).sort(), ["chilled", "elite"]);
  world.step(5);
  assert.deepEqual(statusesOf(world, actor), ["elite"]);
  assert.equal(refusal(world, { type: "giveStatus", actor: 99, status: "elite" }), "noActor");

  // Scenery is the host's alone.
  assert.ok(!world.pieceKinds().some(({ kind }) => kind === "monument"));
  assert.equal(refusal(world, { type: "place", kind: "monument", cell: [-5, -5, 0], actor }), "permission");
  place(world, "monument", [-5, -5, 0]);
});
