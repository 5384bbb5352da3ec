// The built-in sounds of building, of defences, and of what is found outside the fort.

import {
  bar,
  bell,
  boom,
  chime,
  crack,
  creak,
  debris,
  horn,
  noise,
  note,
  pad,
  plank,
  saw,
  sine,
  thump,
  triangle,
} from "./layers.js";

/** @satisfies {Record<string, import("./recipes.js").Recipe>} */
export const FORT_RECIPES = {
  wood: {
    layers: [crack(2400, 0.12), ...plank(205, 0.2, 0.24), noise([1500, 800], 0.05, 0.1)],
    heavy: [...boom(85, 0.24, 0.24), ...plank(310, 0.09, 0.09, 0.085)],
  },
  stone: {
    layers: [thump(170, 0.16, 0.24), noise([2600, 1300], 0.1, 0.16, { q: 2 }), ...debris(2, 2200, 0.16, 0.06)],
    heavy: [...boom(62, 0.4, 0.28), noise([700, 300], 0.3, 0.08, { at: 0.03, swell: 0.15, flutter: 50 })],
  },
  iron: {
    layers: [...bar(415, 0.5, 0.15), thump(190, 0.08, 0.14), crack(4200, 0.1)],
    heavy: [...boom(72, 0.35, 0.24), ...bar(163, 0.9, 0.09, 0.012)],
  },
  hammer: {
    gap: 0.2,
    layers: [0, 0.11, 0.22].flatMap((at) => [...plank(420 + 300 * at, 0.09, 0.17, at), thump(170, 0.08, 0.12, at)]),
  },
  dismantle: {
    gap: 0.1,
    layers: [...plank(300, 0.1, 0.16), ...plank(190, 0.16, 0.18, 0.08), noise([600, 1500], 0.14, 0.06)],
  },
  door: { gap: 0.2, layers: [creak([150, 250, 215], 0.3, 0.07), ...plank(130, 0.16, 0.2, 0.27)] },
  doorLocked: {
    gap: 0.5,
    layers: [0, 0.09, 0.24].flatMap((at) => [...bar(640 - 300 * at, 0.08, 0.09, at), thump(160, 0.08, 0.16, at)]),
  },
  doorUnlocked: {
    gap: 0.5,
    layers: [
      ...bar(1500, 0.06, 0.08),
      ...bar(480, 0.25, 0.12, 0.13),
      ...boom(80, 0.25, 0.2, 0.13),
      creak([110, 210, 170], 0.6, 0.08, 0.3),
    ],
  },
  broken: { gap: 0.15, layers: [thump(140, 0.3, 0.32), noise([2400, 450], 0.25, 0.24), ...debris(6, 900, 0.5, 0.13)] },
  undermined: {
    gap: 1.4,
    layers: [crack(1800, 0.16), creak([75, 130, 95, 120], 0.9, 0.16, 0.05), ...debris(5, 1900, 0.9, 0.05)],
  },
  collapse: {
    gap: 0.4,
    layers: [
      noise([330, 160, 70], 1.7, 0.2, { swell: 0.15, flutter: 9 }),
      ...[0.05, 0.38, 0.62].map((at) => thump(115 - 40 * at, 0.45, 0.28, at)),
      ...debris(12, 850, 1.4, 0.14),
    ],
  },
  crushed: {
    gap: 0.2,
    layers: [...boom(58, 0.6, 0.34), noise([1800, 300], 0.25, 0.22, { flutter: 80 }), ...debris(4, 1000, 0.3, 0.1)],
  },
  planned: {
    tuned: true,
    gap: 0.3,
    layers: [noise([1800, 4200], 0.3, 0.05, { swell: 0.5, flutter: 35 }), ...chime([24, 31], 0.1, 0.5, 0.07, 0.2)],
  },
  planBuilt: { tuned: true, gap: 1, layers: [...boom(73, 0.4, 0.18), ...chime([24, 31, 36], 0.12, 1, 0.1, 0.1)] },
  bedClaimed: { tuned: true, gap: 0.5, layers: [...pad([0, 7], 1.2, 0.06), ...chime([31, 26, 24], 0.18, 0.9, 0.07)] },

  boltShot: {
    gap: 0.1,
    layers: [
      crack(2600, 0.14),
      ...boom(88, 0.22, 0.2),
      triangle([190, 120], 0.3, 0.15, { flutter: 38 }),
      noise([3000, 900], 0.26, 0.07, { at: 0.03, q: 4 }),
    ],
  },
  spikeStab: {
    gap: 0.15,
    layers: [
      noise([2800, 6500], 0.08, 0.1, { swell: 0.6, q: 5 }),
      ...bar(880, 0.16, 0.08, 0.06),
      thump(190, 0.1, 0.18, 0.06),
    ],
  },
  frostPulse: {
    tuned: true,
    gap: 0.6,
    layers: [
      noise([6500, 1800], 0.7, 0.06, { swell: 0.15, q: 4 }),
      ...chime([50, 43], 0.08, 0.6, 0.04),
      thump(150, 0.3, 0.12),
    ],
  },
  fireBurst: {
    gap: 0.25,
    layers: [
      crack(3800, 0.1),
      ...boom(70, 0.4, 0.2, 0.04),
      noise([300, 1500, 450], 0.65, 0.18, { swell: 0.2, flutter: 34 }),
    ],
  },
  stoneThrown: {
    gap: 0.2,
    layers: [
      creak([90, 200], 0.14, 0.1),
      ...plank(120, 0.3, 0.24, 0.1),
      ...boom(60, 0.4, 0.24, 0.1),
      noise([300, 900, 400], 0.5, 0.08, { at: 0.1, swell: 0.3, q: 2 }),
    ],
  },
  springThrow: {
    gap: 0.15,
    layers: [crack(2800, 0.14), thump(150, 0.18, 0.24), triangle([110, 330, 280], 0.45, 0.16, { flutter: 24 })],
  },
  sparkArc: {
    gap: 0.15,
    layers: [crack(6500, 0.12), saw([110, 98], 0.3, 0.1, { dull: [6000, 1200], flutter: 95 }), thump(170, 0.14, 0.14)],
  },
  mendPulse: { tuned: true, gap: 1.5, layers: [...pad([19, 24], 0.8, 0.035), ...bell(note(43), 0.6, 0.03, 0.15)] },
  sapperCall: {
    gap: 0.8,
    layers: [0, 0.13, 0.26].map((at) =>
      saw([520 - 300 * at, 680, 400], 0.11, 0.09, { at, swell: 0.25, dull: [2200], flutter: 60 }),
    ),
  },

  campCleared: {
    tuned: true,
    gap: 1,
    layers: [thump(110, 0.5, 0.26), ...horn(7, 0.25, 0.16), ...horn(12, 1.1, 0.18, 0.18), ...horn(0, 1.1, 0.12, 0.18)],
  },
  chestOpened: {
    gap: 0.3,
    layers: [
      ...bar(900, 0.08, 0.1),
      creak([140, 290, 240], 0.35, 0.08, 0.06),
      ...boom(85, 0.25, 0.22, 0.38),
      ...plank(170, 0.18, 0.16, 0.38),
      ...debris(7, 5200, 0.8, 0.04),
    ],
  },
  shrineUsed: {
    tuned: true,
    gap: 0.5,
    layers: [...bell(note(0), 2, 0.14), ...pad([12, 19, 26, 31], 2, 0.045), ...chime([43, 48, 50], 0.16, 1, 0.04, 0.4)],
  },
  goalBegun: {
    tuned: true,
    gap: 1,
    layers: [...horn(0, 0.3, 0.2), ...horn(7, 1.3, 0.22, 0.24), thump(100, 0.6, 0.26, 0.24)],
  },
  ambush: {
    tuned: true,
    gap: 1.5,
    layers: [
      ...[0, 1].map((it) => saw([note(12 + it)], 0.8, 0.09, { swell: 0.08, dull: [3000, 700], flutter: 15 })),
      ...[0, 0.13, 0.26].map((at) => thump(135, 0.3, 0.26, at)),
    ],
  },
  goalDone: {
    tuned: true,
    gap: 1,
    layers: [
      ...horn(0, 0.22, 0.18),
      ...horn(7, 0.22, 0.18, 0.16),
      ...[7, 12].flatMap((it) => horn(it, 1.5, 0.14, 0.32)),
      ...boom(73, 0.8, 0.22, 0.32),
      ...chime([36, 43], 0.1, 1.4, 0.07, 0.32),
    ],
  },
  travelled: {
    gap: 1,
    layers: [noise([200, 2600, 500], 0.9, 0.08, { swell: 0.4, q: 3 }), sine([70, 150], 0.8, 0.12, { swell: 0.4 })],
  },
};
