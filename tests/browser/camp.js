// Small packs: one with each thing that a bag can show, and one with no built-in content.

export const MARKUP = '<img src="x">';

export const CAMP = {
  version: 1,
  items: {
    bone: { name: "Bone", icon: "bone", color: [230, 222, 200], stack: 50 },
    berry: { name: "Berry", about: "Tart, and good for wounds.", icon: "🍓", stack: 20, use: [{ heal: { life: 10 } }] },
    club: {
      name: "Bone club",
      about: "It was somebody's leg.",
      icon: "hammer",
      color: [210, 190, 150],
      slot: "hand",
      modifiers: [{ stat: "damage", perMille: 500 }],
      affixes: { from: ["swift"] },
      skills: ["throw_bone"],
    },
    cap: { name: MARKUP, about: MARKUP, icon: MARKUP, slot: "head" },
  },
  affixes: { swift: { name: "Swift", modifiers: [{ stat: "cooldown", flat: -25 }], roll: [1000, 1000] } },
  recipes: {
    club: { takes: { bone: 3, wood: 2 }, makes: { club: 1 }, station: "workbench" },
    berries: { name: "Forage", takes: { wood: 1 }, makes: { berry: 2 }, ticks: 50 },
    cap: { takes: { bone: 40 }, makes: { cap: 1 } },
  },
  skills: {
    throw_bone: {
      name: "Throw a bone",
      gate: { cost: { items: { bone: 1 } } },
      aim: "direction",
      effects: [{ missile: "bone" }],
    },
  },
  missiles: { bone: { shape: "item_wood", speed: 100, ticks: 50 } },
  actors: { camper: { extend: "warden", name: "Camper", bag: 24, items: { wood: 20, bone: 5, berry: 3, cap: 1 } } },
  heroes: { camper: { actor: "camper", about: "Lives off the land" } },
  games: { camp: { name: "Camp", about: "Gather and craft.", heroes: ["camper"] } },
};

export const BARE = {
  version: 1,
  builtIn: false,
  levels: { flat: { extent: 32 } },
  skills: { hum: { name: "Hum", effects: [{ heal: { life: 1 } }] } },
  actors: { bee: { name: "Bee", life: 10, skills: ["hum"] } },
  heroes: { bee: { actor: "bee" } },
};

/** For `page.evaluate`: a chest beside the hero, and a workbench further off. */
export function pitchCamp() {
  for (const [kind, x] of [
    ["chest", 1],
    ["workbench", 7],
  ]) {
    game.world.send({ type: "place", kind: "foundation", cell: [x, 0, 0] });
    game.world.send({ type: "place", kind, cell: [x, 0, 1] });
  }
  game.step();
}
