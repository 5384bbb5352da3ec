// The built-in sounds of loot, of the bag and of crafting. Each rarity is longer and has more notes than the one below.

import { bar, bell, boom, chime, crack, debris, noise, note, pad, plank, sine, thump } from "./layers.js";

/** When a drop, which is thrown up first, is heard to land. */
const LANDS = 0.16;
const fall = [
  noise([900, 2200], LANDS, 0.03, { swell: 0.5, q: 3 }),
  thump(190, 0.1, 0.14, LANDS),
  noise([1700, 900], 0.07, 0.08, { at: LANDS }),
];
const grab = [noise([700, 2600], 0.08, 0.07, { swell: 0.4, q: 2 }), thump(230, 0.11, 0.17, 0.04)];
/** @type {(at: number) => import("./synth.js").Layer[]} */
const anvil = (at) => [...bar(note(31), 0.35, 0.11, at), thump(200, 0.09, 0.18, at), crack(4500, 0.1, at)];

/** @satisfies {Record<string, import("./recipes.js").Recipe>} */
export const ITEM_RECIPES = {
  dropCommon: { gap: 0.12, layers: [...fall, ...plank(520, 0.06, 0.05, LANDS + 0.1)] },
  dropMagic: { tuned: true, gap: 0.2, layers: [...fall, ...bell(note(43), 0.6, 0.08, LANDS)] },
  dropRare: {
    tuned: true,
    gap: 0.3,
    layers: [...fall, ...boom(90, 0.3, 0.14, LANDS), ...chime([36, 43, 48], 0.07, 1.2, 0.1, LANDS)],
  },
  dropUnique: {
    tuned: true,
    gap: 1,
    layers: [
      noise([600, 7000], 0.34, 0.08, { swell: 0.9, q: 3 }),
      ...boom(note(-12), 1.4, 0.3, 0.3),
      ...bar(note(12), 2.4, 0.15, 0.3),
      ...pad([12, 19, 24, 31], 3, 0.045, 0.3),
      ...chime([36, 38, 43, 48, 50, 55], 0.11, 1.7, 0.07, 0.42),
    ],
  },

  gathered: { tuned: true, layers: [...grab, ...bell(note(38), 0.25, 0.06, 0.07)] },
  pickUpMagic: { tuned: true, layers: [...grab, ...chime([31, 36], 0.06, 0.45, 0.08, 0.05)] },
  pickUpRare: {
    tuned: true,
    layers: [...grab, ...boom(100, 0.25, 0.14, 0.04), ...chime([31, 36, 38, 43], 0.06, 0.8, 0.08, 0.05)],
  },
  pickUpUnique: {
    tuned: true,
    gap: 0.5,
    layers: [
      ...grab,
      ...boom(note(-12), 0.8, 0.22, 0.04),
      ...chime([24, 31, 36, 38, 43, 48], 0.07, 1.4, 0.08, 0.05),
      ...pad([12, 19, 26], 1.9, 0.05),
    ],
  },

  equipWeapon: {
    layers: [
      noise([2600, 6500], 0.2, 0.07, { swell: 0.6, q: 6 }),
      ...bar(1250, 0.5, 0.07, 0.16),
      thump(180, 0.1, 0.16, 0.16),
    ],
  },
  equipArmour: {
    layers: [
      noise([500, 1100], 0.14, 0.07, { swell: 0.4 }),
      thump(150, 0.2, 0.24, 0.09),
      ...bar(360, 0.2, 0.08, 0.09),
      ...debris(4, 4200, 0.26, 0.05),
    ],
  },
  equipJewel: { layers: [...bar(1900, 0.15, 0.06), ...bar(2350, 0.4, 0.06, 0.07), thump(260, 0.06, 0.08)] },
  stow: { gap: 0.1, layers: [noise([1500, 500], 0.15, 0.07, { swell: 0.3 }), thump(170, 0.1, 0.14, 0.08)] },
  gulp: {
    gap: 0.3,
    layers: [
      sine([420, 1100], 0.05, 0.16),
      crack(2200, 0.06),
      ...[0.14, 0.3, 0.46].map((at) => sine([330, 190, 420 + 300 * at], 0.12, 0.15, { at, swell: 0.3 })),
      noise([900, 1500], 0.45, 0.025, { at: 0.1, swell: 0.4, q: 5, flutter: 20 }),
    ],
  },
  salvaged: {
    gap: 0.12,
    layers: [crack(3200, 0.16), thump(170, 0.18, 0.24), ...bar(560, 0.2, 0.09), ...debris(6, 3200, 0.42, 0.09)],
  },
  craftStarted: { tuned: true, gap: 0.4, layers: [0, 0.2].flatMap(anvil) },
  crafted: {
    tuned: true,
    gap: 0.3,
    layers: [
      ...anvil(0),
      noise([6500, 3800], 0.55, 0.04, { at: 0.08, swell: 0.15 }),
      ...chime([36, 43], 0.1, 0.9, 0.08, 0.2),
    ],
  },
};
