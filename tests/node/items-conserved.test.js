// No order of players' commands, deaths, absences, journeys and loads makes or loses an item.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { dice, kitWith, lying, seeds } from "./tooling/kit.js";

const LEVELS = ["flat", "none"];
const COSTS = { crate: { bone: 2 }, tower: { bone: 3, berry: 1 } };
const RECIPES = {
  club: { takes: { bone: 3 }, makes: { club: 1 } },
  jam: { takes: { club: 1 }, makes: { bone: 2, berry: 2 }, ticks: 6 },
};
const piece = (extend, cost) => ({ extend, tiers: { wood: null, stone: null, iron: null, bony: { life: 9, cost } } });
const content = kitWith({
  games: { trial: { heroes: ["ranger"], respawn: 4, items: { bone: 70, berry: 25 } } },
  items: { club: { extend: "club", affixes: { from: ["keen"] } } },
  affixes: { keen: { modifiers: [], roll: [0, 1000] } },
  recipes: RECIPES,
  actors: { mule: { life: 1, bag: 2, pickUp: 1280, corpse: 10 } },
  pieces: { crate: { ...piece("barrel", COSTS.crate), storage: 2 }, tower: piece("pillar", COSTS.tower) },
});

function add(sum, counts, times = 1) {
  for (const [item, count] of Object.entries(counts)) sum[item] = (sum[item] ?? 0) + times * count;
  return sum;
}

function onLevel(world) {
  return world.pieces().reduce((sum, { kind, contents = {} }) => add(add(sum, COSTS[kind]), contents), lying(world));
}

/** A recipe that is under way still counts as what it took. */
function carried(world) {
  const ids = new Set([...world.seats().map(({ actor }) => actor), ...world.actors().map(({ id }) => id)]);
  return [...ids].reduce((sum, id) => {
    const { counts, crafting } = world.inventory(id);
    return crafting.reduce((sum, { recipe }) => add(sum, RECIPES[recipe].takes), add(sum, counts));
  }, {});
}

function randomCommand(world, below) {
  const pick = (list) => list[below(list.length)];
  const [actor, piece] = [pick(world.actors())?.id ?? 1, pick(world.pieces())?.id ?? 1];
  const [item, count] = [pick(["bone", "berry", "club", 0, 1]), pick([undefined, 1, 7])];
  const [seat, cell] = [below(2), [below(5) - 2, below(5) - 2, 0]];
  const moves = ["drop", "store", "store", "withdraw"].map((type) => ({
    type,
    actor,
    item,
    count,
    ...(type !== "drop" && { piece }),
  }));
  return pick([
    ...moves,
    { type: pick(["use", "equip", "equip"]), actor, item },
    { type: "unequip", actor, slot: "hand" },
    { type: "craft", actor, recipe: pick(["club", "jam"]) },
    { type: "place", actor: 1 + seat, kind: pick(["crate", "crate", "tower"]), cell },
    pick(
      [{ type: "remove", piece }, { type: "movePiece", piece, cell }, { type: "undo" }, { type: "redo" }].map((it) => ({
        ...it,
        actor: 1 + seat,
      })),
    ),
    { type: "teleport", actor, at: cell.slice(0, 2) },
    { type: "batch", commands: [pick(moves), pick(moves)] },
    { type: "join", seat, actor: "ranger" },
    pick([{ type: "kill", actor }, { type: "despawn", actor }, { type: "leave", seat }, ...moves]),
  ]);
}

test("under random commands, only recipes and use change how many there are", async () => {
  const done = new Set();
  for (const seed of seeds(3, 15)) {
    let world = await createWorld({ content, seed });
    for (const seat of [0, 1]) world.join({ actor: "ranger", seat });
    const [below, expected, levels] = [dice(seed), { bone: 140, berry: 50, club: 0 }, {}];
    for (let tick = 0; tick < 400; tick++) {
      if (tick % 25 === 0) world.spawn({ actor: "mule", at: [below(3), 0] });
      if (tick % 130 === 129) {
        // What is spilt on leaving is seen on coming back to the same level.
        world.send({ type: "changeLevel", level: world.level.id });
        world.step();
        levels[world.level.id] = onLevel(world);
        world.send({ type: "changeLevel", level: LEVELS.find((level) => level !== world.level.id) });
      }
      for (let left = 3; left > 0; left--) world.send(randomCommand(world, below));
      if (below(80) === 0) world = await createWorld({ content, save: world.save() });
      for (const { type, recipe, item } of world.step()) {
        done.add(type);
        if (type === "used") expected[item]--;
        if (type === "crafted") add(add(expected, RECIPES[recipe].makes), RECIPES[recipe].takes, -1);
      }
      levels[world.level.id] = onLevel(world);
      const found = [carried(world), ...Object.values(levels)].reduce((sum, counts) => add(sum, counts), {
        bone: 0,
        berry: 0,
        club: 0,
      });
      assert.deepEqual(found, expected, `seed ${seed}, tick ${tick}`);
    }
  }
  const wanted = "dropped pickedUp stored withdrawn equipped unequipped used crafted removed moved died left travelled";
  assert.deepEqual(
    wanted.split(" ").filter((type) => !done.has(type)),
    [],
  );
});
