// Every built-in sound, as layers for the synthesiser.

import { FORT_RECIPES } from "./fort-recipes.js";
import { ITEM_RECIPES } from "./item-recipes.js";
import {
  bar,
  bell,
  boom,
  chime,
  crack,
  debris,
  horn,
  noise,
  note,
  plank,
  saw,
  sine,
  thump,
  triangle,
} from "./layers.js";

/** @import { Layer } from "./synth.js" */

/**
 * @typedef {object} Recipe
 * @property {Layer[]} layers
 * @property {Layer[]} [heavy] More layers, which are the louder for a greater `weight`.
 * @property {number} [gap] The least seconds between two of it.
 * @property {boolean} [tuned] It keeps its pitch. Others vary a little each time.
 * @property {boolean} [ambient] It follows the ambience's volume.
 */

/** @satisfies {Record<string, Recipe>} */
const recipes = {
  ...ITEM_RECIPES,
  ...FORT_RECIPES,

  click: { tuned: true, layers: [...plank(note(31), 0.07, 0.14), noise([3200], 0.02, 0.05)] },
  back: { tuned: true, layers: [...plank(note(24), 0.07, 0.12), ...plank(note(19), 0.1, 0.12, 0.055)] },
  ping: { tuned: true, gap: 0.3, layers: chime([36, 43], 0.09, 0.7, 0.13) },
  chat: { tuned: true, gap: 0.3, layers: bell(note(34), 0.2, 0.07) },
  refused: {
    tuned: true,
    gap: 0.6,
    layers: [triangle([note(6)], 0.12, 0.2), triangle([note(5)], 0.2, 0.2, { at: 0.09 })],
  },

  step: { layers: [thump(150, 0.08, 0.07), noise([1100, 500], 0.09, 0.04)] },
  stomp: { layers: [thump(95, 0.32, 0.36), noise([380, 130], 0.22, 0.14)] },
  jump: { layers: [noise([450, 1300], 0.16, 0.06, { swell: 0.3, q: 2 }), thump(170, 0.06, 0.08)] },
  land: { gap: 0.15, layers: [thump(130, 0.15, 0.18), noise([900, 300], 0.14, 0.09)] },
  dodge: { layers: [noise([350, 1100, 400], 0.3, 0.1, { swell: 0.35, q: 2 }), thump(130, 0.1, 0.1, 0.22)] },

  swing: { layers: [noise([700, 2400, 800], 0.17, 0.12, { swell: 0.35, q: 3 })] },
  shoot: { layers: [triangle([330, 190], 0.16, 0.14, { flutter: 55 }), noise([3400, 1500], 0.16, 0.07, { q: 3 })] },
  smash: { gap: 0.12, layers: [thump(120, 0.5, 0.45), noise([900, 140], 0.4, 0.24), ...debris(4, 1200, 0.35, 0.07)] },
  block: { layers: [...bar(310, 0.25, 0.17), thump(180, 0.1, 0.2), noise([2200], 0.05, 0.12)] },
  parry: { tuned: true, layers: [...bar(note(31), 0.9, 0.2), noise([5200], 0.06, 0.12)] },
  charged: { tuned: true, layers: [...chime([31, 36], 0.05, 0.45, 0.11)] },
  warning: {
    tuned: true,
    gap: 0.5,
    layers: [0, 1].map((it) => saw([note(it - 5), note(it)], 0.55, 0.09, { swell: 0.6, dull: [350, 1500] })),
  },
  roar: {
    gap: 0.8,
    layers: [
      saw([62, 98, 88, 50], 1.3, 0.3, { swell: 0.2, dull: [300, 1100, 800, 250], flutter: 27 }),
      noise([350, 950, 700, 280], 1.3, 0.16, { swell: 0.2, q: 3, flutter: 33 }),
    ],
  },
  chitter: { gap: 0.25, layers: [noise([2300, 3600], 0.3, 0.1, { swell: 0.4, q: 7, flutter: 30 })] },
  spit: { layers: [noise([500, 2200], 0.16, 0.13, { swell: 0.25, q: 5 }), sine([190, 520], 0.1, 0.15)] },
  rumble: { gap: 0.5, layers: [noise([90, 190, 110], 1.3, 0.24, { swell: 0.3, q: 2, flutter: 13 })] },

  castFire: {
    layers: [noise([260, 1100, 520], 0.5, 0.15, { swell: 0.5, flutter: 31 }), ...debris(4, 3000, 0.4, 0.04)],
  },
  castCold: {
    layers: [
      noise([3200, 7500], 0.45, 0.05, { swell: 0.55, q: 4 }),
      ...[43, 48, 50, 55].map((it, rank) => sine([note(it)], 0.35, 0.07, { at: 0.07 * rank })),
    ],
  },
  castLightning: {
    layers: [
      saw([85, 340], 0.32, 0.15, { swell: 0.7, dull: [900, 6000], flutter: 62 }),
      noise([5200, 1800], 0.18, 0.16, { at: 0.26, flutter: 90 }),
    ],
  },
  castMagic: {
    layers: [0, 7].map((it) => sine([note(12 + it), note(24 + it)], 0.5, 0.08, { swell: 0.5, flutter: 14 })),
  },
  flame: { gap: 0.14, layers: [noise([420, 800, 500], 0.4, 0.12, { swell: 0.3, flutter: 23 })] },
  teleport: { layers: [sine([1900, 240], 0.22, 0.14), noise([600, 5000], 0.25, 0.07, { swell: 0.3, q: 5 })] },
  summon: { gap: 0.4, layers: [0, 6].map((it) => triangle([note(it - 5), note(it + 7)], 0.5, 0.08, { swell: 0.6 })) },

  hit: {
    layers: [crack(3600, 0.14), thump(210, 0.13, 0.26), noise([1900, 600], 0.1, 0.16)],
    heavy: [...boom(70, 0.32, 0.26), noise([1100, 350], 0.2, 0.12, { at: 0.015, flutter: 90 })],
  },
  hitFire: {
    gap: 0.1,
    layers: [crack(2800, 0.08), thump(160, 0.15, 0.18), noise([1500, 350], 0.28, 0.17, { flutter: 40 })],
    heavy: [...boom(62, 0.4, 0.24), noise([500, 160], 0.45, 0.12, { flutter: 25 })],
  },
  hitCold: {
    gap: 0.1,
    layers: [...bar(1480, 0.2, 0.09), noise([6000, 3200], 0.16, 0.11, { q: 2 }), thump(240, 0.07, 0.12)],
    heavy: [...boom(82, 0.26, 0.24), ...debris(2, 4600, 0.2, 0.08)],
  },
  hitLightning: {
    gap: 0.1,
    layers: [saw([1300, 110], 0.17, 0.14, { flutter: 85 }), noise([4500, 2400], 0.14, 0.14, { flutter: 70 })],
    heavy: [crack(6000, 0.14), ...boom(75, 0.3, 0.24)],
  },
  hitVenom: {
    gap: 0.2,
    layers: [sine([260, 640], 0.08, 0.14), sine([330, 820], 0.08, 0.1, { at: 0.07 }), noise([3600], 0.25, 0.04)],
  },
  hurt: {
    gap: 0.25,
    layers: [thump(140, 0.24, 0.32), saw([190, 115], 0.2, 0.16, { dull: [1100, 400] }), noise([900], 0.08, 0.14)],
    heavy: [crack(2400, 0.14), ...boom(55, 0.5, 0.22)],
  },
  death: {
    gap: 0.12,
    layers: [
      noise([2200, 500], 0.14, 0.14, { flutter: 95 }),
      saw([210, 150, 62], 0.42, 0.12, { dull: [1500, 260], flutter: 24 }),
      thump(130, 0.2, 0.24, 0.22),
      noise([800, 300], 0.16, 0.09, { at: 0.22 }),
    ],
    heavy: [...boom(56, 0.7, 0.3, 0.23), ...debris(3, 900, 0.6, 0.08)],
  },
  bossDeath: {
    gap: 1,
    layers: [
      saw([120, 95, 60, 34], 1.8, 0.24, { swell: 0.1, dull: [1400, 800, 160], flutter: 21 }),
      noise([1600, 300, 80], 2.2, 0.22),
      ...[0, 0.9].flatMap((at) => boom(54, 1.4, 0.32, at)),
      ...debris(9, 900, 1.9, 0.1),
    ],
  },
  fallen: { tuned: true, layers: [thump(100, 0.7, 0.35), ...chime([15, 14, 12], 0.28, 1.4, 0.13)] },
  explosion: { gap: 0.12, layers: [thump(130, 0.5, 0.36), noise([1300, 300, 110], 0.7, 0.28)] },
  meteor: {
    gap: 0.2,
    layers: [thump(100, 1.1, 0.45), noise([1500, 200, 70], 1.4, 0.3), ...debris(7, 1300, 0.9, 0.08)],
  },
  shatter: {
    gap: 0.12,
    layers: [thump(190, 0.2, 0.18), noise([5200, 2400], 0.3, 0.14), ...debris(6, 4800, 0.35, 0.09)],
  },
  thunder: {
    gap: 0.3,
    layers: [noise([4200, 700], 0.2, 0.3), noise([240, 80], 1.3, 0.2, { swell: 0.08, flutter: 11 })],
  },
  nova: { gap: 0.2, layers: [noise([3800, 420], 0.55, 0.17, { swell: 0.08, q: 2 }), thump(200, 0.3, 0.18)] },

  runestone: { tuned: true, gap: 1.2, layers: [...bar(note(6), 1.3, 0.2), ...bell(note(12), 1.1, 0.12)] },

  levelUp: { tuned: true, gap: 1, layers: chime([24, 28, 31, 36], 0.1, 1.2, 0.12) },
  learned: { tuned: true, layers: chime([31, 38], 0.07, 0.6, 0.11) },
  unlearned: { tuned: true, layers: chime([38, 31, 24], 0.08, 0.5, 0.09) },
  dusk: {
    tuned: true,
    layers: [0, 1.1].flatMap((at) => [...bell(note(7), 2, 0.18, at), ...bell(note(22), 1.2, 0.05, at)]),
  },
  night: {
    tuned: true,
    layers: [
      ...horn(-5, 0.9, 0.24),
      ...horn(0, 2.1, 0.26, 0.65),
      ...horn(-12, 2.1, 0.16, 0.65),
      thump(90, 0.9, 0.3, 0.65),
    ],
  },
  pack: {
    gap: 2,
    layers: [0, 0.24, 0.48].flatMap((at) => [thump(125, 0.35, 0.24, at), noise([520], 0.08, 0.08, { at })]),
  },
  boss: {
    tuned: true,
    layers: [...horn(-12, 2.6, 0.24), ...horn(-6, 1.9, 0.2, 0.7), thump(85, 1, 0.36), thump(85, 1.2, 0.36, 0.7)],
  },
  dawn: {
    tuned: true,
    layers: [...chime([19, 24, 28, 31], 0.24, 1.8, 0.1), triangle([note(0)], 2.6, 0.09, { swell: 0.4 })],
  },
  won: {
    tuned: true,
    layers: [
      ...horn(7, 0.3, 0.2),
      ...horn(12, 0.3, 0.2, 0.22),
      ...[0, 16, 19].flatMap((it) => horn(it, 2, 0.13, 0.44)),
      ...bell(note(36), 2, 0.1, 0.44),
    ],
  },
  lost: {
    tuned: true,
    layers: [
      ...horn(3, 0.9, 0.2),
      ...horn(2, 0.9, 0.2, 0.7),
      ...horn(0, 2.2, 0.2, 1.4),
      ...bar(note(-12), 2.4, 0.22, 1.4),
    ],
  },

  bird: {
    ambient: true,
    layers: [0, 0.16, 0.29].map((at) => sine([2500, 3700 - 1500 * at, 2900], 0.11, 0.05, { at, swell: 0.4 })),
  },
  cricket: { ambient: true, layers: [0, 0.34].map((at) => sine([4300], 0.2, 0.035, { at, swell: 0.3, flutter: 32 })) },
  drip: { ambient: true, layers: [sine([750, 1700], 0.09, 0.09), sine([900, 1900], 0.07, 0.03, { at: 0.21 })] },
};

/** @typedef {keyof typeof recipes} SoundName */

/** @type {Record<SoundName, Recipe>} */
export const RECIPES = recipes;

/**
 * @param {string} name
 * @returns {name is SoundName}
 */
export function isSound(name) {
  return Object.hasOwn(RECIPES, name);
}
