// Using and wearing items, skills that cost them, and affixes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import {
  attempt,
  blow,
  CELL,
  give,
  kitWith,
  onEach,
  only,
  place,
  refusal,
  run,
  slotsOf,
  withHero,
} from "./tooling/kit.js";

const PACK = {
  statuses: { dazed: { ticks: 20, tags: ["stunned"] } },
  clips: { throw: { frames: 8, keyFrames: [{ frame: 4, scripts: ["apply"] }] } },
  skills: {
    throw: {
      ...{ aim: { unit: { range: 5 * CELL } }, clip: "throw", commit: 4, effects: [onEach("aimed", blow(25))] },
      gate: { cost: { mana: 20 }, cooldown: { ticks: 30 } },
    },
    volley: { gate: { cost: { items: { bone: 2, berry: 1 } } }, effects: [{ cue: { name: "loosed" } }] },
  },
  items: {
    bomb: { use: "throw" },
    wand: { use: "throw", reusable: true },
    horn: { use: [{ cue: { name: "blown" } }], reusable: true },
    scroll: { use: ["teleport"] },
    dart: { use: [onEach("aimed", blow(3))] },
    axe: { slot: "hand", modifiers: [{ stat: "damage", flat: 7 }], skills: ["volley"] },
    helm: { slot: "head", modifiers: [{ stat: "maxLife", flat: 50 }] },
  },
};
const daze = (actor) => ({ type: "runEffects", actor, effects: [{ status: { status: "dazed" } }] });

async function carrying(counts, sections = PACK) {
  const [world, actor] = await withHero(sections);
  const target = world.spawn({ actor: "post", at: [1.5, 0], team: 1, life: 1000 });
  run(world, ...Object.entries(counts).map(([item, count]) => give(actor, item, count)));
  const command = (type) => (item, fields) => ({ type, actor, item, ...fields });
  return { world, actor, target, use: command("use"), equip: command("equip"), bag: () => world.inventory(actor) };
}

test("a potion acts on its user and is spent, by name or by place", async () => {
  const { world, actor, use, bag } = await carrying({ bone: 1, berry: 2 });
  run(world, { type: "setPools", actor, life: 50 });
  assert.deepEqual(only("used", run(world, use("berry"))), [{ actor, item: "berry" }]);
  assert.deepEqual(
    only("rejected", attempt(world, use(1), use(1))).map(({ reason }) => reason),
    ["noItem"],
  );
  assert.deepEqual([world.actor(actor).hp, bag().counts], [70, { bone: 1 }]);
  assert.deepEqual(
    ["bone", "berry", 3, 300].map((item) => refusal(world, use(item))),
    ["notUsable", "noItem", "noItem", "noItem"],
  );
});

test("a use is aimed by `at` and `target`, is blocked while stunned, and leaves a reusable item", async () => {
  const { world, actor, target, use, bag } = await carrying({ horn: 1, scroll: 1, dart: 1, bomb: 1 });
  run(world, daze(actor));
  assert.deepEqual([refusal(world, use("dart")), refusal(world, use("bomb"))], ["blocked", "blocked"]);
  world.step(20);
  assert.equal(only("cue", run(world, use("horn"), use("horn"))).length, 2);
  assert.deepEqual(
    only("hit", run(world, use("dart", { target }))).map((hit) => hit.target),
    [target],
  );
  assert.deepEqual(only("teleported", run(world, use("scroll", { at: [4, 5] })))[0].to, [4, 5, 0]);
  assert.deepEqual(bag().counts, { bomb: 1, horn: 1 });
});

test("a use that is a skill brings its clip, cost and cooldown, and spends the item when it is paid for", async () => {
  const { world, actor, target, use, bag } = await carrying({ bomb: 3, wand: 1 });
  const state = () => [bag().counts.bomb, world.actor(actor).mana, world.actor(target).hp];
  assert.equal(refusal(world, { type: "cast", actor, skill: "throw", target }), "unknownSkill");
  assert.equal(only("castStarted", run(world, use("bomb", { target })))[0].skill, "throw");
  world.step(3);
  assert.deepEqual(state(), [3, 50, 1000]);
  assert.deepEqual(only("used", world.step()), [{ actor, item: "bomb" }]);
  assert.deepEqual(state(), [2, 30, 975]);
  assert.equal(refusal(world, use("wand", { target })), "cooldown");
  world.step(30);
  assert.equal(
    refusal(world, use("bomb", { target: world.spawn({ actor: "post", at: [9, 0], team: 1 }) })),
    "outOfRange",
  );
  assert.equal(refusal(world, use("wand", { target })), undefined);
  world.step(30);
  assert.equal(refusal(world, use("bomb", { target })), "resource");
  assert.deepEqual([bag().counts, state()], [{ bomb: 2, wand: 1 }, [2, 10, 950]]);
});

test("before it is paid for, a stun costs no item, and losing the item stops the skill", async () => {
  const { world, actor, target, use, bag } = await carrying({ bomb: 1 });
  for (const [meanwhile, counts] of [
    [daze(actor), { bomb: 1 }],
    [{ type: "drop", actor, item: "bomb" }, {}],
  ]) {
    run(world, use("bomb", { target }));
    const events = [...run(world, meanwhile), ...world.step(30)];
    assert.deepEqual([only("used", events), only("hit", events), bag().counts], [[], [], counts]);
  }
});

test("a skill that costs items takes them from the bag, or is refused with noItem", async () => {
  const { world, actor, bag } = await carrying({ bone: 5, berry: 1 });
  const cast = { type: "cast", actor, skill: "volley" };
  assert.equal(only("cue", run(world, { type: "teach", actor, skill: "volley" }, cast)).length, 1);
  assert.deepEqual([refusal(world, cast), bag().counts], ["noItem", { bone: 3 }]);
  assert.equal(world.skills(actor).at(-1).refusal, "noItem");
});

test("an actor wears one item in each slot, and what was there goes to the bag", async () => {
  const { world, actor, equip, bag } = await carrying({ club: 1, axe: 1, helm: 1, bone: 1 });
  assert.deepEqual(only("equipped", run(world, equip("club"), equip(2))), [
    { actor, item: "club", slot: "hand" },
    { actor, item: "helm", slot: "head" },
  ]);
  run(world, give(actor, "berry", 40));
  const swap = run(world, equip("axe")).map(({ type, item, slot }) => `${type} ${item} ${slot}`);
  assert.deepEqual(swap, ["unequipped club hand", "equipped axe hand"]);
  assert.deepEqual(
    [slotsOf(bag()), bag().equipped],
    [["20 berry", "1 club", "20 berry", "1 bone"], { hand: "axe", head: "helm" }],
  );
  assert.deepEqual(bag().counts, { axe: 1, berry: 40, bone: 1, club: 1, helm: 1 });

  const unequip = (slot) => ({ type: "unequip", actor, slot });
  const refused = [
    equip("axe"),
    equip("bone"),
    unequip("feet"),
    unequip("head"),
    { type: "drop", actor, item: "helm" },
  ];
  assert.deepEqual(
    refused.map((it) => refusal(world, it)),
    ["noItem", "notWearable", "noItem", "bagFull", "noItem"],
  );
  const events = run(world, { type: "take", from: actor, item: "bone" }, unequip("head"));
  assert.deepEqual(
    [only("unequipped", events), slotsOf(bag())[3]],
    [[{ actor, item: "helm", slot: "head" }], "1 helm"],
  );
});

test("equipping one of a stack is refused if what it replaces has no room", async () => {
  const { world, actor, equip, bag } = await carrying({ club: 1 }, { items: { knife: { slot: "hand", stack: 5 } } });
  run(world, equip("club"), give(actor, "knife", 20));
  assert.deepEqual([refusal(world, equip("knife")), bag().counts], ["bagFull", { club: 1, knife: 20 }]);
});

test("modifiers and skills count only while their item is worn", async () => {
  const { world, actor, target, equip } = await carrying({ club: 1, axe: 1, helm: 1 });
  const figures = (...commands) => {
    const [{ damage }] = only("hit", run(world, ...commands, { type: "cast", actor, skill: "jab", target }));
    return [damage, world.actor(actor).maxHp, world.skills(actor).map(({ skill }) => skill)];
  };
  assert.deepEqual(figures(), [10, 100, ["jab"]]);
  assert.deepEqual(figures(equip("club")), [15, 100, ["jab"]]);
  assert.deepEqual(figures(equip("axe"), equip("helm")), [17, 150, ["jab", "volley"]]);
  run(world, { type: "heal", target: actor, amount: 99 });
  assert.deepEqual(figures(...["hand", "head"].map((slot) => ({ type: "unequip", actor, slot }))), [10, 100, ["jab"]]);
  assert.equal(world.actor(actor).hp, 100);
});

const MAGIC = {
  actors: { ranger: { extend: "ranger", bag: 256 } },
  affixes: {
    keen: { name: "Keen", modifiers: [{ stat: "damage", flat: 100 }], roll: [250, 750], weight: 8 },
    vigour: { name: "of Vigour", suffix: true, modifiers: [{ stat: "maxLife", perMille: 200 }] },
    hidden: { modifiers: [] },
  },
  items: {
    ring: { name: "Ring", slot: "finger", affixes: { from: ["keen", "vigour", "hidden"] } },
    crown: { name: "Crown", slot: "head", affixes: { from: ["vigour", "keen", "hidden"], count: [0, 8] } },
    sword: { name: "Sword", slot: "hand", affixes: { from: ["vigour", "keen"], count: [2, 2] } },
  },
};

async function rolled(item) {
  const { world, actor, bag } = await carrying({}, MAGIC);
  run(world, ...Array(4).fill(give(actor, item, 64)));
  return bag().slots;
}

test("an item rolls one affix by default, by weight, and within its `roll`", async () => {
  const rings = await rolled("ring");
  assert.deepEqual([...new Set(rings.map(({ name, affixes }) => `${affixes.length} ${name}`))].sort(), [
    "1 Keen Ring",
    "1 Ring",
    "1 Ring of Vigour",
  ]);
  const figures = (wanted) =>
    rings.flatMap(({ affixes: [{ affix, modifiers }] }) => (affix === wanted ? modifiers : []));
  const flats = figures("keen").map(({ flat }) => flat);
  assert.ok(Math.abs(flats.length - 256 * 0.8) < 26, String(flats.length));
  assert.deepEqual([Math.floor(Math.min(...flats) / 5), Math.ceil(Math.max(...flats) / 5)], [25 / 5, 75 / 5]);
  assert.deepEqual([...new Set(figures("vigour").map(({ percent }) => percent))], [20]);
});

test("of those that are made at once, 64 roll affixes", async () => {
  const { slots } = (await carrying({ ring: 70 }, MAGIC)).bag();
  assert.deepEqual([slots.filter(Boolean).length, slots.filter((it) => it?.affixes.length).length], [70, 64]);
});

test("it gets from the fewest to the most, and none twice", async () => {
  const lists = (await rolled("crown")).map(({ affixes }) => affixes.map(({ affix }) => affix));
  assert.deepEqual([...new Set(lists.map((list) => list.length))].sort(), [0, 1, 2, 3]);
  assert.ok(lists.every((list) => new Set(list).size === list.length));
});

test("affixes stay with their item on the ground, in a chest and in a save, and count as rolled when it is worn", async () => {
  const { world, actor, target, equip, bag } = await carrying({ sword: 2 }, MAGIC);
  const [other, sword] = bag().slots;
  assert.deepEqual([sword.name, other.name], Array(2).fill("Keen Sword of Vigour"));
  assert.notDeepEqual(sword, other);
  const piece = place(world, "chest", [-2, 0, 0]);
  run(
    world,
    { type: "store", actor, piece, item: 1 },
    { type: "remove", piece },
    { type: "teleport", actor, at: [-1.5, 0.5] },
  );
  run(world, equip(1), { type: "teleport", actor, at: [0, 0] });
  const loaded = await createWorld({ content: kitWith(MAGIC), save: world.save() });
  assert.deepEqual(loaded.inventory(actor).worn, { hand: sword });
  const [{ flat }] = sword.affixes.find(({ affix }) => affix === "keen").modifiers;
  const [{ damage }] = only("hit", run(loaded, { type: "cast", actor, skill: "jab", target }));
  assert.deepEqual([damage, loaded.actor(actor).maxHp], [10 + flat, 120]);
});
