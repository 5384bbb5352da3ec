// The music's tunes, all written for this game, in the notation of notation.js.

/** @import { Tune } from "./notation.js" */

/** @typedef {"day" | "home" | "night" | "boss"} Theme */
/** @typedef {"dawn" | "victory" | "defeat"} Sting */

/** @type {Record<Theme, Tune[]>} Each has two strains of eight bars. */
export const TUNES = {
  day: [
    {
      scale: "major",
      meter: "3/4",
      tempo: 88,
      strains: [
        "D: F2 A2 d2 | G: d3 B G2 | D: A3 G F D | A: E4 z2 | B: F2 B2 d2 | G: e3 d B G | A: A2 E2 G2 | D: F4 z2",
        "G: B2 d2 g2 | A: e3 f e2 | F: c2 A2 c2 | B: d3 c B2 | E: G A B2 e2 | D/F: d3 A F2 | G: G2 B2 d B | A: A4 z2",
      ],
    },
    {
      scale: "mixolydian",
      meter: "6/8",
      tempo: 90,
      strains: [
        "D: A2 F A2 d | C: e2 c G3 | G: B2 G B c d | D: A3 F3 | B: F2 B d2 f | G: g2 d B3 | C: c2 e G2 c | D: d3 z3",
        "A: e2 a e2 c | G: d2 g d2 B | D: A B A F2 A | D: d3 z2 f | E: g2 e B2 e | C: e d c G3 | G: B2 d G A B | A: A3 z3",
      ],
    },
    {
      scale: "major",
      meter: "4/4",
      tempo: 80,
      last: "B",
      strains: [
        "B: B3 c d2 f2 | G: d2 e d B4 | D: A3 B A2 F2 | A: E6 z2 | B: B3 c d2 f2 | E: g3 f e2 B2 | G A: d2 B2 c2 A2 | B: B6 z2",
        "D: f3 g a2 f2 | A/C: e4 c2 A2 | G: B2 d2 g3 e | D: f6 z2 | E: e3 f g2 e2 | B: d2 f2 B4 | G: G2 B2 d2 e d | F: c6 z2",
      ],
    },
    {
      scale: "major",
      meter: "4/4",
      tempo: 92,
      strains: [
        "G: z2 B d g2 d2 | A: e3 c A4 | D/F: z2 A d f2 d2 | B: d3 c B4 | E: z2 G B e2 g2 | A: e2 f e c2 A2 | G: B3 d B2 G2 | D: A6 z2",
        "B: f2 f e d2 B2 | F: c2 c B A2 F2 | G: G2 B2 d2 e2 | D: f3 e d4 | E: g2 g f e2 B2 | G: d2 d B G2 B2 | A: A2 c2 e3 d | A: c4 z4",
      ],
    },
    {
      scale: "major",
      meter: "3/4",
      tempo: 78,
      strains: [
        "D: d4 A2 | F: c3 B A2 | G: B2 G2 B2 | D: A4 F2 | E: G3 A B2 | B: F2 D2 F2 | G: G2 B2 d2 | A: e4 z2",
        "B: f3 e d2 | G: g3 f e d | D: f2 d2 A2 | A: c4 e2 | G: d3 B G2 | E: B2 e2 g2 | A: e3 d c2 | D: d4 z2",
      ],
    },
    {
      scale: "major",
      meter: "6/8",
      tempo: 84,
      strains: [
        "D: d3 d e f | A/C: e3 A3 | B: B3 B c d | F: c3 F3 | G: G2 A B2 d | D/F: A2 F D2 F | E: G F E B2 G | A: E3 z3",
        "E: B2 e g3 | B: f2 d B3 | G: B2 d g2 b | D: a3 f3 | G: g f e d2 B | D: A2 d f2 d | A: e2 c A B c | D: d3 z3",
      ],
    },
  ],
  home: [
    {
      scale: "major",
      meter: "3/4",
      tempo: 70,
      strains: [
        "D: A2 F2 A2 | B: B3 A F2 | G: G2 D2 G2 | A: A4 E2 | D: F2 A2 d2 | G: d2 B2 G2 | A: E3 F G2 | D: F4 z2",
        "G: B2 d2 B2 | D: A3 F D2 | E: E2 G2 B2 | B: d3 c B2 | G: d2 e2 d B | D: A2 F2 A2 | E: G3 F E2 | A: E4 z2",
      ],
    },
    {
      scale: "major",
      meter: "4/4",
      tempo: 72,
      strains: [
        "D: f4 e2 d2 | A: c2 e2 A4 | G: B3 c d2 G2 | D: A6 z2 | B: F2 B2 d2 f2 | E: g3 f e2 B2 | A: c2 e2 A2 c2 | D: d6 z2",
        "E: B2 e2 g3 f | A: e4 c4 | F: A2 c2 f3 e | B: d4 B4 | G: B3 c d2 g2 | D/F: f2 d2 A4 | E: G2 B2 e2 d2 | A: c4 z4",
      ],
    },
  ],
  night: [
    {
      scale: "minor",
      meter: "4/4",
      tempo: 108,
      strains: [
        "D: D3 E F2 A2 | D: A4 F G E2 | B: F3 G F2 D2 | C: E4 C4 | D: D3 E F2 A2 | F: c4 A2 F2 | G: G3 A B2 G2 | A: A6 z2",
        "B: d3 c B2 F2 | F: A3 B c4 | G: B3 A G2 D2 | D: F3 G A4 | B: B2 d2 f3 d | C: e2 c2 G2 c2 | A: e3 d c2 A2 | A: A6 z2",
      ],
    },
    {
      scale: "minor",
      meter: "6/8",
      tempo: 132,
      strains: [
        "D: A2 A d2 A | C: G2 E C3 | D: D2 F A2 d | A: c3 A3 | B: B2 B d2 B | F: A2 F C2 F | G: G2 B d2 B | A: A3 z3",
        "G: d3 B2 G | D: A3 F2 D | B: F G A B2 d | F: c3 A3 | G: B2 d g2 d | B: f3 d2 B | C: c2 G c2 d | C: e3 z3",
      ],
    },
    {
      scale: "minor",
      meter: "7/8",
      tempo: 116,
      strains: [
        "D: D2 A2 A G F | D: A2 F2 D3 | G: G2 B2 B A G | D: A4 z3 | B: F2 B2 d c B | G: d2 B2 G3 | C: E2 G2 c G E | D: D4 z3",
        "F: c2 c2 A B c | C: e2 c2 G3 | G: B2 B2 G A B | D: d2 A2 F3 | F: A2 c2 f e c | C: e2 G2 c3 | B: d2 B2 F G B | A: A4 z3",
      ],
    },
  ],
  boss: [
    {
      scale: "phrygian",
      meter: "4/4",
      tempo: 126,
      strains: [
        "D: D2 z D A3 F | E: G3 E B4 | D: A2 z A d3 A | C: c3 G E4 | D: D2 z D A3 d | E: e3 B G2 B2 | C: c3 G E2 C2 | D: D6 z2",
        "G: d4 B2 d2 | E: e4 g4 | B: f3 d B2 d2 | F: c4 A4 | G: G2 B2 d2 g2 | C: g3 e c4 | E: B2 e2 g3 f | E: e6 z2",
      ],
    },
    {
      scale: "phrygian",
      meter: "6/8",
      tempo: 144,
      strains: [
        "D: d3 A3 | D: F G A d2 A | E: B3 G2 E | D: A3 z3 | B: B3 F3 | C: G c d e2 c | E: B2 G E2 G | D: D3 z3",
        "G: G2 B d3 | D: f2 d A3 | C: c2 e g3 | G: d3 B3 | E: e2 g e2 B | B: d2 f d2 B | C: c2 G c2 d | E: e3 z3",
      ],
    },
  ],
};

/** @type {Record<Sting, Tune>} Each holds the tonic at first, under the effect of the same moment. */
export const STINGS = {
  dawn: { scale: "major", meter: "4/4", tempo: 104, strains: ["D: z4 A2 d2 | G A: B2 d2 e3 a | D: f8"] },
  victory: {
    scale: "major",
    meter: "4/4",
    tempo: 112,
    strains: ["D: z4 A A d f | G A: g3 d e3 A | G A: B d g2 a2 e2 | D: f8"],
  },
  defeat: { scale: "minor", meter: "4/4", tempo: 72, strains: ["D: z8 | G A: B2 G2 E3 C | D: D8"] },
};
