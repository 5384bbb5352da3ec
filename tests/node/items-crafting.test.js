// Recipes, their stations, and those that take time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { attempt, give, lying, only, place, refusal, run, withHero } from "./tooling/kit.js";

const recipes = {
  club: { takes: { bone: 3 }, makes: { club: 1 } },
  jam: { name: "Jam", order: 0, takes: { bone: 1 }, makes: { berry: 2, club: 1 }, station: "workbench" },
  slow: { takes: { bone: 2 }, makes: { club: 1 }, station: "anvil", ticks: 10 },
  wait: { makes: { berry: 1 }, ticks: 100 },
};

async function crafter(bones) {
  const [world, actor] = await withHero({ recipes });
  run(world, give(actor, "bone", bones));
  return { world, actor, craft: (recipe) => ({ type: "craft", actor, recipe }), bag: () => world.inventory(actor) };
}

test("a recipe is done at once, and refused with `cost` for what is missing", async () => {
  const { world, actor, craft, bag } = await crafter(5);
  assert.deepEqual(run(world, craft("club")), [{ type: "crafted", tick: 1, actor, recipe: "club" }]);
  const [{ reason, message }] = attempt(world, craft("club"));
  assert.deepEqual([reason, message.includes("1 bone"), bag().counts], ["cost", true, { bone: 2, club: 1 }]);
});

test("it needs room for what it makes, counting the room that it frees", async () => {
  const { world, actor, craft, bag } = await crafter(154);
  assert.deepEqual([refusal(world, craft("club")), bag().counts], ["bagFull", { bone: 154 }]);
  run(world, { type: "take", from: actor, item: "bone" }, craft("club"));
  assert.deepEqual(bag().counts, { bone: 150, club: 1 });
});

test("its station must stand within 4 cells, and not be another team's", async () => {
  const { world, actor, craft, bag } = await crafter(9);
  const from = (at) => run(world, { type: "teleport", actor, at }) && refusal(world, craft("jam"));
  place(world, "anvil", [1, 0, 0]);
  place(world, "workbench", [10, 0, 0]);
  // Furniture reaches less than a cell from the middle of its own.
  assert.deepEqual([from([0, 0]), from([5.4, 0.5]), from([6.5, 0.5])], ["noStation", "noStation", undefined]);
  assert.deepEqual(bag().counts, { berry: 2, bone: 8, club: 1 });
  place(world, "workbench", [-30, 0, 0], { actor: world.spawn({ actor: "warden", at: [-33, 0], team: 1 }) });
  assert.equal(from([-28, 0]), "noStation");
});

test("one with ticks is paid for now, waits its turn, and goes on wherever the crafter walks", async () => {
  const { world, actor, craft, bag } = await crafter(5);
  place(world, "anvil", [1, 0, 0]);
  const began = world.tick;
  assert.deepEqual(
    only("craftStarted", run(world, craft("slow"), craft("slow"))),
    Array(2).fill({ actor, recipe: "slow" }),
  );
  assert.deepEqual(
    [bag().counts, bag().crafting],
    [{ bone: 1 }, [9, 10].map((ticksLeft) => ({ recipe: "slow", ticksLeft }))],
  );
  run(world, { type: "teleport", actor, at: [50, 50] });
  assert.deepEqual(
    world.step(30),
    [9, 19].map((later) => ({ type: "crafted", tick: began + later, actor, recipe: "slow" })),
  );
  assert.deepEqual([bag().counts, bag().crafting], [{ bone: 1, club: 2 }, []]);
});

test("a crafter with 16 waiting is busy, and what is finished with no room falls", async () => {
  const { world, actor, craft, bag } = await crafter(3);
  run(world, ...Array(16).fill(craft("wait")));
  assert.deepEqual([refusal(world, craft("wait")), refusal(world, craft("club"))], ["busy", undefined]);
  run(world, give(actor, "club", 3));
  world.step(100);
  assert.deepEqual([bag().counts, lying(world), bag().crafting.length], [{ club: 4 }, { berry: 1 }, 15]);
});

test("what was paid is not lost with the crafter: a hero goes on later, and any other spills it", async () => {
  const { world, actor, craft, bag } = await crafter(2);
  const helper = world.spawn({ actor: "post", at: [3, 0] });
  place(world, "anvil", [1, 0, 0]);
  run(world, craft("slow"), give(helper, "bone", 2), { ...craft("slow"), actor: helper });
  run(world, { type: "kill", actor }, { type: "kill", actor: helper });
  world.step(300);
  assert.deepEqual(
    [bag().counts.club, (bag().counts.bone ?? 0) + (lying(world).bone ?? 0), lying(world).club],
    [1, 2, undefined],
  );
});

test("recipes lists them in order, with why an actor cannot craft each now", async () => {
  const { world, actor } = await crafter(1);
  const plain = { tier: null, roofed: false, has: { bone: 1 }, stationRefusal: null };
  assert.deepEqual(world.recipes(actor), [
    {
      ...plain,
      recipe: "jam",
      stationRefusal: "noStation",
      name: "Jam",
      takes: { bone: 1 },
      makes: { berry: 2, club: 1 },
      station: "workbench",
      ticks: 0,
      refusal: "noStation",
    },
    {
      ...plain,
      recipe: "club",
      name: "Bone club",
      takes: { bone: 3 },
      makes: { club: 1 },
      station: null,
      ticks: 0,
      refusal: "cost",
    },
    {
      ...plain,
      recipe: "slow",
      stationRefusal: "noStation",
      name: "Bone club",
      takes: { bone: 2 },
      makes: { club: 1 },
      station: "anvil",
      ticks: 10,
      refusal: "cost",
    },
    {
      ...plain,
      has: {},
      recipe: "wait",
      name: "Berry",
      takes: {},
      makes: { berry: 1 },
      station: null,
      ticks: 100,
      refusal: null,
    },
  ]);
  assert.deepEqual(
    world.recipes().map(({ refusal }) => refusal),
    Array(4).fill(null),
  );
});

test("piecesInReach gives the doors, chests and stations that an actor can use, nearest first", async () => {
  const { world, actor } = await crafter(1);
  const [anvil, chest] = [place(world, "anvil", [-3, 0, 0]), place(world, "chest", [1, 0, 0])];
  for (const [kind, cell] of [
    ["forge", [0, -3, 0]],
    ["barrel", [6, 0, 0]],
    ["foundation", [0, 3, 0]],
    ["door_frame", [0, 3, 1]],
  ]) {
    place(world, kind, cell);
  }
  const door = place(world, "door", [0, 3, 1]);
  assert.deepEqual(world.piecesInReach(actor), [chest, anvil]);
  run(world, { type: "teleport", actor, at: [0.5, 2.5] });
  assert.deepEqual([world.piecesInReach(actor), world.piecesInReach(99)], [[door, chest, anvil], []]);
});
