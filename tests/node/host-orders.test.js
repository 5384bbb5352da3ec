// Whom monsters go for: under the host's orders, and among neutral actors.
import assert from "node:assert/strict";
import { test } from "node:test";
import { blow, CELL, gap, onEach, only, open, refusal, run, whereIs } from "./tooling/kit.js";

const victims = (events) => [...new Set(only("hit", events).map(({ target }) => target))];

/** A biter at the origin, and an enemy post at each place. */
async function field(...places) {
  const world = await open();
  const biter = world.spawn({ actor: "biter", at: [0, 0], team: 1 });
  return [world, biter, ...places.map((at) => world.spawn({ actor: "post", at }))];
}

/** Runs until the actor arrives, and gives the places that it passed. */
function walk(world, actor) {
  const path = [];
  for (let events = []; only("arrived", events).length === 0; events = world.step()) {
    assert.ok(path.push(whereIs(world, actor)) < 600, `It only got to ${path.at(-1)}.`);
  }
  assert.deepEqual([world.actor(actor).order, only("arrived", world.step(20))], [null, []]);
  return path;
}

test("a guard stands until it is hurt, and is then left to its brain", async () => {
  const [world, actor, post] = await field([3, 0]);
  run(world, { type: "damage", target: actor, amount: 1 }, { type: "teleport", actor, at: [0, 0] });
  run(world, { type: "order", actor, guard: true });
  const stood = whereIs(world, actor);
  assert.deepEqual([world.step(60), whereIs(world, actor), world.actor(actor).order], [[], stood, "guard"]);
  run(world, { type: "damage", target: actor, amount: 1 });
  assert.deepEqual([victims(world.step(60)), world.actor(actor).order], [[post], null]);
});

test("a guard turns to an enemy only within `notice`, and in sight", async () => {
  const [world, actor, post] = await field([5, 0]);
  const stirs = (...commands) => run(world, ...commands) && world.step(30) && world.actor(actor).order === null;
  const screen = [-1, 0].map((y) => ({ kind: "foundation", cell: [1, y, 0] }));
  assert.equal(stirs({ type: "order", actor, guard: true, notice: 4 }), false);
  assert.equal(stirs({ type: "placeAll", pieces: screen }, { type: "teleport", actor: post, at: [3, 0] }), false);
  assert.equal(stirs({ type: "undo" }), true);
});

test("an ordered monster hunts its target past a nearer enemy, and then is left to its brain", async () => {
  const [world, actor, near, target] = await field([2, 1.5], [30, 0]);
  run(world, { type: "order", actor, target });
  assert.deepEqual([victims(world.step(350)), world.actor(actor).order], [[target], "attack"]);
  run(world, { type: "kill", actor: target }, { type: "teleport", actor: near, at: [28, 0] });
  assert.deepEqual([victims(world.step(60)), world.actor(actor).order], [[near], null]);
  assert.equal(refusal(world, { type: "order", actor, target }), "noActor");
  run(world, { type: "kill", actor: near });
  assert.equal(refusal(world, { type: "order", actor, target: near }), "dead");
});

test("on its way it turns to an enemy within `notice`, and then goes on", async () => {
  for (const goal of [{ target: 3 }, { at: [12, 0] }]) {
    const [world, actor, near] = await field([5, 1.5], [15, 0]);
    run(world, { type: "setPools", actor: near, life: 2 }, { type: "order", actor, ...goal, notice: 2 });
    const events = world.step(250);
    assert.deepEqual(victims(events), [near, 3]);
    assert.equal(only("arrived", events).length, "at" in goal ? 1 : 0);
  }
});

test("with none of the three, it is left to its brain", async () => {
  const [world, actor, post] = await field([3, 0]);
  run(world, { type: "order", actor, guard: true });
  run(world, { type: "order", actor });
  assert.deepEqual([world.actor(actor).order, victims(world.step(60))], [null, [post]]);
});

for (const kind of ["biter", "ranger"]) {
  test(`a ${kind} walks round a wall to within half a cell of its place, and arrives once`, async () => {
    const world = await open();
    const pieces = [-3, -2, -1, 0, 1, 2].map((y) => ({ kind: "foundation", cell: [3, y, 0] }));
    const actor = world.spawn({ actor: kind, at: [0, 0] });
    run(world, { type: "placeAll", pieces }, { type: "order", actor, at: [7, 0] });
    assert.equal(world.actor(actor).order, "move");
    const path = walk(world, actor);
    assert.ok(path.some(([, y]) => Math.abs(y) > 3) && path.every(([, , z]) => z === 0));
    assert.ok(gap(whereIs(world, actor), [7, 0]) <= 0.5, String(whereIs(world, actor)));
  });
}

test("it ignores enemies on the way, and stops as far off as `within` says", async () => {
  const [world, actor] = await field([3, 1]);
  run(world, { type: "order", actor, at: [10, 0], within: 3 });
  const left = gap(walk(world, actor).at(-1), [10, 0]);
  assert.ok(left > 2.5 && left <= 3.1, String(left));
  assert.equal(world.actor(2).hp, 100);
});

test("rules may give the same order on every tick", async () => {
  const tick = (world) => world.vars.there || world.send({ type: "order", actor: 1, at: [6, 0] });
  const arrived = (world) => void Object.assign(world.vars, { there: world.tick });
  const world = await open({}, { rules: { tick, on: { arrived } } });
  world.spawn({ actor: "biter", at: [0, 0] });
  world.step(100);
  // A tenth of a cell a tick.
  assert.ok(world.vars.there >= 55 && world.vars.there <= 65, String(world.vars.there));
});

const UNASKED = {
  "a brain": { brain: "biter", skills: ["bite"], locomotion: { run: 128 } },
  "an auto skill": { skills: ["auto"] },
  "aim assist": { skills: ["assisted"] },
  "a homing missile": { skills: ["seeking"] },
  "a selector with a limit": { skills: ["picky"] },
};
const often = { trigger: { auto: { every: 10 } } };
const ARMS = {
  skills: {
    auto: { ...often, aim: { unit: { range: 6 * CELL } }, effects: [onEach("aimed", blow(1))] },
    assisted: { aim: { direction: { assist: 6 * CELL } }, effects: [{ missile: "straight" }] },
    seeking: { ...often, effects: [{ missile: "homing" }] },
    picky: {
      ...often,
      effects: [{ select: { selector: { shape: { circle: { radius: 6 * CELL } }, limit: 1 }, effects: [blow(1)] } }],
    },
  },
  missiles: { straight: { speed: 300, ticks: 30, onHit: [blow(1)] }, homing: { extend: "straight", homing: 90 } },
};

for (const [name, fields] of Object.entries(UNASKED)) {
  test(`${name} passes a neutral actor by, and takes the same one if it is not neutral`, async () => {
    for (const tags of [["neutral"], []]) {
      const world = await open({ ...ARMS, actors: { hunter: { life: 9, ...fields } } });
      const actor = world.spawn({ actor: "hunter", at: [0, 0], facing: [1, 0] });
      const [near, far] = [{ at: [0, 2], tags }, { at: [0, -4] }].map((it) =>
        world.spawn({ actor: "post", team: 1, ...it }),
      );
      if (name === "aim assist") world.send({ type: "cast", actor, skill: "assisted" });
      assert.deepEqual(victims(world.step(80)), [tags.length > 0 ? far : near]);
    }
  });
}

test("a neutral actor is struck by one who is asked to, and by a blow that takes all", async () => {
  const world = await open();
  const [ranger, biter] = ["ranger", "biter"].map((actor, y) => world.spawn({ actor, at: [0, y] }));
  const target = world.spawn({ actor: "post", at: [1.5, 0], tags: ["neutral"] });
  const attackers = (...commands) => [
    ...new Set(only("hit", [...run(world, ...commands), ...world.step(40)]).map((it) => it.actor)),
  ];
  assert.deepEqual(attackers(), []);
  assert.deepEqual(attackers({ type: "cast", actor: ranger, skill: "jab", target }), [ranger]);
  const sweep = [onEach({ circle: { radius: 3 * CELL } }, blow(1))];
  assert.deepEqual(attackers({ type: "runEffects", actor: ranger, effects: sweep }), [ranger]);
  assert.deepEqual(attackers({ type: "order", actor: biter, target }), [biter]);
});
