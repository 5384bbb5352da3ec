// Items on the ground: loot, harvests, dropping, picking up, and the limit.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attempt,
  blow,
  CELL,
  gap,
  give,
  lying,
  only,
  open,
  place,
  refusal,
  run,
  slotsOf,
  withHero,
} from "./tooling/kit.js";

const BONE = { item: "bone", name: "Bone", affixes: [], rarity: "common", salvage: {}, owner: null };

const lay = (item, at, count) => ({ type: "give", item, at, count });

/** What falls from each of so many actors with these drops, as lists of stacks. */
async function lootOf(kills, drops, tables) {
  const world = await open({ actors: { pile: { life: 1, corpse: 0, drops } }, tables });
  return Array.from({ length: kills }, () => {
    const target = world.spawn({ actor: "pile", at: [7, -3] });
    const stacks = only("dropped", run(world, { type: "damage", target, amount: 1 }));
    assert.ok(stacks.every(({ at }) => gap(at, [7, -3]) < 0.5));
    return stacks;
  });
}

/** Within four standard deviations of so many tries. */
function assertChance(found, tries, chance) {
  assert.ok(Math.abs(found - tries * chance) < 4 * Math.sqrt(tries * chance * (1 - chance)), `${found} of ${tries}`);
}

test("a drop falls where its actor is killed, with its count and its chance", async () => {
  const drops = [
    { item: "bone", count: [2, 4] },
    { item: "berry", count: 7, chance: 250 },
    { item: "club", chance: 0 },
    { item: "wood" },
  ];
  const stacks = (await lootOf(300, drops)).flat();
  const countsOf = (wanted) => stacks.filter(({ item }) => item === wanted).map(({ count }) => count);
  assert.deepEqual(
    ["bone", "berry", "club", "wood"].map((item) => [...new Set(countsOf(item))].sort()),
    [[2, 3, 4], [7], [], [1]],
  );
  assert.deepEqual([countsOf("bone").length, countsOf("wood").length], [300, 300]);
  assertChance(countsOf("berry").length, 300, 0.25);
});

test("a table is drawn from `count` times, by weight, with blanks and other tables", async () => {
  const tables = {
    common: { entries: [{ item: "bone", weight: 5 }, { weight: 3 }, { table: "rare", weight: 2 }] },
    rare: { entries: [{ item: "berry", count: 2 }, { item: "club" }] },
  };
  const kills = await lootOf(200, [{ table: "common", count: 3 }], tables);
  assert.deepEqual([...new Set(kills.map((stacks) => stacks.length))].sort(), [0, 1, 2, 3]);
  for (const [wanted, chance] of Object.entries({ "1 bone": 0.5, "2 berry": 0.1, "1 club": 0.1 })) {
    assertChance(kills.flat().filter(({ item, count }) => `${count} ${item}` === wanted).length, 600, chance);
  }
});

test("a table that draws from itself for ever is stopped", async () => {
  const tables = { loop: { entries: [{ table: "loop", count: 1000 }] } };
  const world = await open({ tables, actors: { pile: { life: 1, drops: [{ table: "loop" }] } } });
  const events = run(world, { type: "damage", target: world.spawn({ actor: "pile" }), amount: 1 });
  assert.deepEqual(only("capReached", events), [{ cap: "chainSize" }]);
});

test("a hero picks up what lies within a cell, and no other actor does unless it has `pickUp`", async () => {
  const [world, actor] = await withHero({ actors: { magnet: { extend: "post", pickUp: 3 * CELL } } });
  const [, magnet] = [world.spawn({ actor: "post", at: [10, 0] }), world.spawn({ actor: "magnet", at: [20, 0] })];
  const events = run(world, ...[1, -1.05, 10, 23, 16.9].map((x) => lay("bone", [x, 0], 2)));
  assert.deepEqual(only("pickedUp", events), [
    { actor, drop: 1, item: "bone", count: 2, rarity: "common" },
    { actor: magnet, drop: 4, item: "bone", count: 2, rarity: "common" },
  ]);
  assert.deepEqual(world.drops()[1], { ...BONE, id: 3, count: 2, x: 10, y: 0, z: 0 });
  run(world, { type: "kill", actor }, lay("berry", [0, 0]));
  assert.deepEqual(lying(world), { bone: 6, berry: 1 });
});

test("nothing is picked up through a wall, and a drop lands on what is under it", async () => {
  const [world, actor] = await withHero({ actors: { ranger: { extend: "ranger", pickUp: 4 * CELL } } });
  const piece = place(world, "foundation", [1, -1, 0]);
  run(world, { type: "teleport", actor, at: [0, -0.5] }, lay("bone", [3, -0.5]), lay("club", [20, 20, 9]));
  world.step(20);
  assert.deepEqual([lying(world), world.drops()[1].z], [{ bone: 1, club: 1 }, 0]);
  run(world, { type: "remove", piece });
  assert.deepEqual(world.inventory(actor).counts, { bone: 1 });

  const floor = place(world, "foundation", [30, 0, 0]);
  run(world, lay("berry", [30.5, 0.5]));
  assert.equal(world.drops()[1].z, 1);
  run(world, { type: "remove", piece: floor });
  world.step(25);
  assert.equal(world.drops()[1].z, 0);
});

test("the nearest takes what it has room for, and the rest goes to the next or stays", async () => {
  const [world, far] = await withHero();
  const near = world.join({ actor: "ranger", seat: 1, at: [1.2, 0] });
  run(world, give(near, "bone", 190), give(far, "bone", 170));
  const picked = only("pickedUp", run(world, lay("bone", [0.8, 0], 45)));
  assert.deepEqual(
    picked.map(({ actor, count }) => [actor, count]),
    [
      [near, 10],
      [far, 30],
    ],
  );
  assert.deepEqual([lying(world), world.step(10)], [{ bone: 5 }, []]);
});

test("drop takes a count, all of a name, or all in a place; or nothing, if there are too few", async () => {
  const [world, actor] = await withHero();
  const drop = (item, count) => ({ type: "drop", actor, item, count });
  const bagAfter = (command) => run(world, command) && slotsOf(world.inventory(actor));
  run(world, give(actor, "bone", 120), give(actor, "berry", 5));
  for (const command of [drop("bone", 121), drop(2, 21), drop("club"), drop(4)])
    assert.equal(refusal(world, command), "noItem");
  const [{ at, ...event }] = only("dropped", run(world, drop(3, 2)));
  assert.deepEqual(event, { drop: 1, item: "berry", count: 2, actor, owner: null, rarity: "common" });
  assert.deepEqual([world.drops()[0].x, world.drops()[0].y, 0], at);
  assert.deepEqual(bagAfter(drop(0)), [null, "50 bone", "20 bone", "3 berry"]);
  assert.deepEqual(bagAfter(drop("bone")), [null, null, null, "3 berry"]);
  assert.deepEqual(lying(world), { berry: 2, bone: 120 });
});

test("its dropper does not pick it up again until they have walked away, but another may at once", async () => {
  const [world, actor] = await withHero();
  const walk = (dx) => run(world, { type: "move", actor, direction: [dx, 0] }) && only("pickedUp", world.step(24));
  run(world, give(actor, "berry", 2), { type: "drop", actor, item: "berry", count: 1 });
  assert.deepEqual([walk(0), walk(1)], [[], []]);
  assert.deepEqual(walk(-1), [{ actor, drop: 1, item: "berry", count: 1, rarity: "common" }]);
  const friend = world.join({ actor: "ranger", seat: 1, at: [0, 0.5] });
  run(world, { type: "drop", actor, item: "berry" });
  assert.deepEqual(world.inventory(friend).counts, { berry: 2 });
});

test("an item with onPickUp acts once for each, is spent, and needs no room", async () => {
  const games = { trial: { heroes: ["ranger"], experience: { first: 1000, step: 0, top: 2 } } };
  const [world, actor] = await withHero({ games, items: { gem: { onPickUp: [{ experience: 5 }] } } });
  run(world, give(actor, "club", 4));
  const picked = only("pickedUp", [...run(world, lay("gem", [0, 0], 40)), ...world.step(5)]);
  assert.equal(
    picked.reduce((sum, { count }) => sum + count, 0),
    40,
  );
  assert.deepEqual(
    [world.hero(actor).experience, world.inventory(actor).counts, world.drops()],
    [200, { club: 4 }, []],
  );
});

test("a drop lies for its dropTicks or until the host removes it, and otherwise stays", async () => {
  const world = await open({ items: { snow: { dropTicks: 30 } } });
  run(world, lay("snow", [0, 0], 3), lay("bone", [0, 0]));
  assert.deepEqual(world.step(2000), [{ type: "dropRemoved", tick: 29, drop: 1, item: "snow", count: 3 }]);
  assert.deepEqual(only("dropRemoved", run(world, { type: "removeDrop", drop: 2 })), [
    { drop: 2, item: "bone", count: 1 },
  ]);
  assert.deepEqual([refusal(world, { type: "removeDrop", drop: 2 }), world.drops()], ["noDrop", []]);
});

const MULE = { actors: { mule: { life: 9, bag: 9, items: { bone: 5 }, equipped: ["club"] } } };

for (const type of ["kill", "despawn"]) {
  test(`on ${type}, an actor without a seat spills what it has gained, and not what its kind starts with`, async () => {
    const world = await open(MULE);
    const [actor, untouched] = [0, 9].map((x) => world.spawn({ actor: "mule", at: [x, 0] }));
    run(world, give(actor, "bone", 3), give(actor, "berry", 2), give(actor, "club"));
    run(world, { type, actor }, { type, actor: untouched });
    world.step(60);
    assert.deepEqual([lying(world), world.actors()], [{ bone: 3, berry: 2, club: 1 }, []]);
  });
}

test("a corpse drops what it started with only once, and nothing that it dropped while it lived", async () => {
  const world = await open(MULE);
  const actor = world.spawn({ actor: "mule" });
  run(world, { type: "drop", actor, item: "bone", count: 2 }, { type: "kill", actor });
  for (let tick = 0; tick < 3; tick++) attempt(world, { type: "drop", actor, item: "bone" });
  assert.deepEqual([lying(world), world.inventory(actor).counts], [{ bone: 5 }, { club: 1 }]);
});

test("at the limit of 2,048, like drops merge and none is lost", async () => {
  const world = await open();
  run(world, ...Array.from({ length: 2048 }, (_, index) => lay("bone", [index % 64, index >> 6])));
  assert.equal(world.drops().length, 2048);
  const [{ drop }] = only("dropped", run(world, lay("bone", [5.1, 0], 9)));
  assert.deepEqual(
    world.drops().find(({ id }) => id === drop),
    { ...BONE, id: 6, count: 10, x: 5, y: 0, z: 0 },
  );
  run(world, lay("berry", [0, -5], 3), lay("bone", [0, 0], 1_000_000));
  assert.deepEqual([world.drops().length, lying(world)], [2048, { bone: 2048 + 9 + 1_000_000, berry: 3 }]);
});

test("at the limit, if no two are alike, a new one loses its affixes", async () => {
  const affix = { modifiers: [], roll: [0, 60_000] };
  const ring = { slot: "finger", affixes: { from: ["a", "b", "c"], count: [3, 3] } };
  const [world, actor] = await withHero({ affixes: { a: affix, b: affix, c: affix }, items: { ring } });
  run(world, ...Array(2048 / 64).fill(lay("ring", [50, 50], 64)));
  run(world, lay("ring", [9, 9], 3));
  assert.deepEqual([world.drops().length, lying(world)], [2049, { ring: 2051 }]);
  run(world, { type: "teleport", actor, at: [9, 9] });
  assert.deepEqual(
    world.inventory(actor).slots.map((stack) => stack?.affixes),
    [[], [], [], undefined],
  );
});

test("a resource is neutral, and each blow of a hero gives its amount, until the last fells it", async () => {
  const bush = { life: 10, resource: { item: "berry", amount: 30, blows: 3 } };
  const [world, actor] = await withHero({ actors: { bush, ranger: { extend: "ranger", pickUp: 0 } } });
  const target = world.spawn({ actor: "bush", at: [1, 0] });
  assert.deepEqual([world.actor(target).neutral, world.actor(target).team], [true, 65535]);
  const monster = world.spawn({ actor: "post", at: [2, 0] });
  assert.deepEqual(run(world, { type: "runEffects", actor: monster, target, effects: [blow(99)] }), []);
  for (const left of [2, 1, 0]) {
    const events = run(world, { type: "cast", actor, skill: "jab", target });
    const harvests = only("harvested", events).map(({ at, ...fields }) => ({ ...fields, at: at.slice(0, 2) }));
    assert.deepEqual(harvests, [{ actor, target, item: "berry", count: 30, at: [1, 0] }]);
    assert.deepEqual([only("hit", events), only("died", events).length], [[], left === 0 ? 1 : 0]);
  }
  assert.deepEqual([world.inventory(actor).counts, lying(world)], [{ berry: 80 }, { berry: 10 }]);
});

test("spawn's resource stands in for its kind's, and many blows in one tick give no more than it has", async () => {
  const [world, by] = await withHero();
  const target = world.spawn({ actor: "post", at: [5, 0], resource: { item: "bone", amount: 2, blows: 7 } });
  run(world, ...Array(9).fill({ type: "damage", target, by, amount: 1 }));
  assert.deepEqual([world.inventory(by).counts, world.actor(target).dead], [{ bone: 14 }, true]);
});
