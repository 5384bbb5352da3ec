// A misspelt name is refused with the nearest known one, wherever it is written.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOf, kitWith, open, withHero } from "./tooling/kit.js";

const KNOWN = {
  affixes: { keen: { modifiers: [] } },
  tables: { loot: { entries: [{}] } },
  recipes: { club: { makes: { club: 1 } } },
};

test("in a pack", async () => {
  const faults = await faultsOf([
    ...kitWith(KNOWN),
    {
      version: 1,
      items: {
        a: { slot: "hand", skills: ["jabb"], use: "bitte", shape: "item_wod", affixes: { from: ["kene"] }, stak: 1 },
      },
      affixes: { a: { modifiers: [{ stat: "maxLfe" }] } },
      recipes: { a: { takes: { boen: 1 }, makes: { clubb: 1 }, station: "workbnch" } },
      tables: { a: { entries: [{ item: "bery" }, { table: "lot" }] } },
      actors: {
        a: { life: 1, items: { bonne: 1 }, equipped: ["clubs"], resource: { item: "wod", amount: 1, blows: 1 } },
      },
      skills: { a: { gate: { cost: { items: { ston: 1 } } } } },
      pieces: { a: { extend: "pillar", actor: "biterr", tiers: { wood: { cost: { irn: 1 } } } } },
      games: { a: { heroes: ["rangr"], levels: ["flatt"], items: { berri: 1 } } },
      generators: { a: { clusters: [{ sites: "s", material: "bones", count: 1, distance: 9 }] } },
      levels: { a: { layout: "downs", generator: "defualt" } },
      recipies: {},
    },
  ]);
  const advice = faults.map((fault) => fault.replace(/:.*did you mean "(.*)"\?\)/, " $1"));
  assert.deepEqual(advice.sort(), [
    "actors.a.equipped[0] club",
    "actors.a.items.bonne bone",
    "actors.a.resource.item wood",
    "affixes.a.modifiers[0].stat maxLife",
    "games.a.heroes[0] ranger",
    "games.a.items.berri berry",
    "games.a.levels[0] flat",
    "generators.a.clusters[0].material bone",
    "items.a.affixes.from[0] keen",
    "items.a.shape item_wood",
    "items.a.skills[0] jab",
    "items.a.stak stack",
    "items.a.use bite",
    "levels.a.generator default",
    "pieces.a.actor biter",
    "pieces.a.tiers.wood.cost.irn iron",
    "recipes.a.makes.clubb club",
    "recipes.a.station workbench",
    "recipes.a.takes.boen bone",
    "recipies recipes",
    "skills.a.gate.cost.items.ston stone",
    "tables.a.entries[0].item berry",
    "tables.a.entries[1].table loot",
  ]);
});

test("in a command or a call", async () => {
  const [world, actor] = await withHero(KNOWN);
  const send = (command) => () => world.send({ actor, ...command });
  for (const [call, nearest] of [
    [send({ type: "setstat" }), "setStat"],
    [send({ type: "setStat", stat: "maxlife" }), "maxLife"],
    [send({ type: "setStat", stat: "damage", tag: "fier" }), "fire"],
    [send({ type: "setStat", stat: "damage", permille: 1 }), "perMille"],
    [send({ type: "use", item: "bery" }), "berry"],
    [send({ type: "craft", recipe: "clubb" }), "club"],
    [send({ type: "teach", skill: "jabb" }), "jab"],
    [send({ type: "runEffects", effects: [{ summon: { actor: "bitter" } }] }), "biter"],
    [send({ type: "runEffects", effects: [{ haal: {} }] }), "heal"],
    [send({ type: "place", kind: "pillar", cell: [0, 0, 0], tier: "stoen" }), "stone"],
    [() => world.send({ type: "give", to: actor, item: "boen" }), "bone"],
    [() => world.send({ type: "giveMaterials", to: actor, materials: { wod: 1 } }), "wood"],
    [() => world.send({ type: "changeLevel", level: "traning" }), "training"],
    [() => world.spawn({ actor: "post", tags: ["nuetral"] }), "neutral"],
    [() => world.spawn({ actor: "post", facnig: [1, 0] }), "facing"],
    [() => world.actorsInRange({ center: [0, 0], radius: 1, actor: "psot" }), "post"],
    [() => world.freeSpot({ actor: "rangr", at: [0, 0] }), "ranger"],
  ]) {
    assert.throws(call, { message: new RegExp(`did you mean "${nearest}"`) });
  }
});

test("a new name of a tier or a site gets a warning only if it looks like a slip", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const advice = async (sites, tiers = []) => {
    warn.mock.resetCalls();
    const each = (names, value) => Object.fromEntries(names.map((name) => [name, value]));
    await open({
      levels: { yard: { extent: 8, sites: { heart: [0, 0], ...each(sites, [[1, 1]]) } } },
      pieces: { a: { extend: "pillar", tiers: each(tiers, { life: 1, cost: {} }) } },
    });
    return warn.mock.calls.map(({ arguments: [text] }) => /did you mean "(.*)"/.exec(text)[1]);
  };
  assert.deepEqual(await advice(["graves", "games", "hearth", "crates", "gates", "gate"], ["wool", "store"]), []);
  for (const slip of ["gate", "gaets", "Gates", "gattes"]) assert.deepEqual(await advice([slip]), ["gates"], slip);
  assert.deepEqual(await advice([], ["stoen"]), ["stone"]);
});
