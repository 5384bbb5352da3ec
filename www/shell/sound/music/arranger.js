// Decides what is played, a bar at a time: which tune, in what form, and on which instruments. No two passes are quite alike.

import { readBars } from "./notation.js";
import { notesOf } from "./parts.js";
import { STINGS, TUNES } from "./tunes.js";

/** @import { Instrument } from "./instruments.js" */
/** @import { Bar, Tune } from "./notation.js" */
/** @import { Note, Pattern, Scoring } from "./parts.js" */
/** @import { Sting, Theme } from "./tunes.js" */

/** @typedef {{ seconds: number, notes: Note[] }} Measure Its notes are in order, and timed in seconds. */
/** @typedef {{ leads: Instrument[], plucked: Instrument, chords: Instrument, pace: number, isDark?: boolean }} Ensemble */

/** @type {Ensemble[]} By act. */
const ENSEMBLES = [
  { leads: ["flute", "fiddle", "cello"], plucked: "harp", chords: "strings", pace: 1 },
  { leads: ["oboe", "lute", "fiddle"], plucked: "lute", chords: "strings", pace: 1.04 },
  { leads: ["flute", "marimba", "oboe"], plucked: "marimba", chords: "strings", pace: 1.08 },
  { leads: ["cello", "oboe", "horn"], plucked: "lute", chords: "choir", pace: 0.88, isDark: true },
  { leads: ["celesta", "horn", "flute"], plucked: "harp", chords: "choir", pace: 0.92 },
];
/** @type {Pattern[]} */
const ARPEGGIOS = ["rising", "rocking", "sparse"];
/** The share by which each step of intensity quickens the night. */
const QUICKENING = 0.035;

/** @type {Record<Sting, Scoring>} */
const STING_SCORING = {
  dawn: { melody: ["flute", "celesta"], chords: ["strings"], bass: "cello", patterns: [["harp", "rising"]], level: 1 },
  victory: {
    melody: ["brass", "horn"],
    second: "brass",
    chords: ["strings", "choir"],
    bass: "cello",
    patterns: [
      ["harp", "rising"],
      ["drum", "once"],
      ["cymbal", "once"],
    ],
    level: 1,
  },
  defeat: { melody: ["cello", "oboe"], chords: ["choir"], bass: "cello", patterns: [["drum", "once"]], level: 0.85 },
};

export class Arranger {
  #roll;
  /** @type {Map<Theme, number>} The next tune of each. A day that is cut short is not followed by the same one. */
  #turns = new Map();
  /** From 0 to 4. It is read at each bar. */
  intensity = 0;
  act = 1;

  /** @param {() => number} roll Gives numbers from 0 to 1. */
  constructor(roll) {
    this.#roll = roll;
  }

  /**
   * A theme never ends.
   * @param {Theme} theme
   * @returns {Generator<Measure, void>}
   */
  *theme(theme) {
    const tunes = TUNES[theme];
    for (;;) {
      const turn = this.#turns.get(theme) ?? Math.floor(this.#roll() * tunes.length);
      this.#turns.set(theme, (turn + 1) % tunes.length);
      const ensemble = ENSEMBLES[this.act - 1] ?? ENSEMBLES[0];
      if (theme === "day") yield* this.#calm(tunes[turn], ensemble);
      else if (theme === "home")
        yield* this.#calm(tunes[turn], { ...ENSEMBLES[0], leads: ["celesta", "cello", "flute"], plucked: "lute" });
      else yield* this.#battle(tunes[turn], ensemble, theme === "boss");
    }
  }

  /**
   * @param {Sting} sting
   * @returns {Generator<Measure, void>}
   */
  *sting(sting) {
    const tune = STINGS[sting];
    for (const bar of readBars(tune.strains[0], tune.scale)) yield this.#measure(bar, tune, STING_SCORING[sting], 1);
  }

  /**
   * An introduction, both strains twice with the melody changing hands, a last chord, and a breath.
   * @param {Tune} tune
   * @param {Ensemble} ensemble
   */
  *#calm(tune, { leads, plucked, chords, pace, isDark }) {
    const scale = isDark ? "minor" : tune.scale;
    const [first, second] = tune.strains.map((strain) => readBars(strain, scale));
    const [one, two, three] = this.#rotated(leads);
    const [early, middle, late] = this.#rotated(ARPEGGIOS);
    /** @type {(pattern: Pattern, level: number, more?: Partial<Scoring>) => Scoring} */
    const over = (pattern, level, more) => ({ patterns: [[plucked, pattern]], bass: "pizzicato", level, ...more });
    const full = { chords: [chords], bass: /** @type {const} */ ("cello") };
    const last = { ...readBars(`${tune.last ?? "D"}: z`, scale)[0], length: first[0].length };
    /** @type {[Bar[], Scoring][]} */
    const form = [
      [first.slice(0, 4), over(early, 0.9, { chords: [chords] })],
      [first, over(early, 0.9, { melody: [one] })],
      [second, over(middle, 0.95, { melody: [one], chords: [chords] })],
      [first, over(late, 0.9, { melody: [this.#roll() < 0.3 ? plucked : two], chords: [chords] })],
      [second, over(middle, 0.95, { melody: [three], second: one, ...full })],
      [first, over(early, 0.8, { melody: [two], second: this.#roll() < 0.5 ? three : undefined })],
      [[last], over("rising", 0.7, full)],
    ];
    for (const [bars, scoring] of form) {
      for (const bar of bars) {
        /** @type {[Instrument, Pattern][]} A fight by day brings in the drums. */
        const drums =
          this.intensity > 0
            ? [
                ["drum", "march"],
                ["tom", "backbeat"],
                ["shaker", "eighths"],
              ]
            : [];
        const patterns = [...(scoring.patterns ?? []), ...drums];
        yield this.#measure(bar, tune, { ...scoring, patterns }, bar === last ? 0.8 * pace : pace);
      }
    }
    yield { seconds: 2 + 3 * this.#roll(), notes: [] };
  }

  /**
   * @param {Tune} tune
   * @param {Ensemble} ensemble
   * @param {boolean} isBoss
   */
  *#battle(tune, ensemble, isBoss) {
    const [first, second] = tune.strains.map((strain) => readBars(strain, tune.scale));
    const [lead] = this.#rotated(ensemble.leads);
    const vamp = [first[0], first[0]];
    // Dusk waits on the first chord, so that the tune starts with the night.
    while (this.intensity === 0) yield this.#measure(first[0], tune, battleScoring(0, ensemble, isBoss), 1);
    /** @type {[Bar[], Instrument[]][]} */
    const form = [
      [vamp, []],
      [first, isBoss ? ["brass", "horn"] : ["horn"]],
      [second, isBoss ? ["choir", "brass"] : [lead, "horn"]],
      [first.slice(0, 4), []],
      [first, isBoss ? ["horn", "fiddle"] : [lead]],
      [second, ["brass", "horn"]],
    ];
    for (const [bars, melody] of form) {
      for (const [index, bar] of bars.entries()) {
        const { intensity } = this;
        const scoring = battleScoring(intensity, ensemble, isBoss);
        if (intensity > 1 && index === bars.length - 1) scoring.patterns.push(["tom", "fill"]);
        if (intensity > 2 && index === 0) scoring.patterns.push(["cymbal", "once"]);
        const voices = { melody, second: intensity > 3 && melody.length > 0 ? melody[0] : undefined };
        yield this.#measure(bar, tune, { ...scoring, ...voices }, 1 + QUICKENING * intensity);
      }
    }
  }

  /**
   * @param {Bar} bar
   * @param {Tune} tune
   * @param {Scoring} scoring
   * @param {number} pace
   * @returns {Measure}
   */
  #measure(bar, { meter, tempo }, scoring, pace) {
    const eighth = 30 / (tempo * pace);
    // A little unevenness in time and touch keeps it from sounding like a machine.
    const notes = notesOf(bar, meter, scoring).map((note) => ({
      ...note,
      at: note.at * eighth + 0.012 * this.#roll(),
      length: note.length * eighth,
      level: note.level * (0.9 + 0.2 * this.#roll()),
    }));
    return { seconds: bar.length * eighth, notes: notes.sort((a, b) => a.at - b.at) };
  }

  /**
   * @template T
   * @param {T[]} list
   */
  #rotated(list) {
    const start = Math.floor(this.#roll() * list.length);
    return [...list.slice(start), ...list.slice(0, start)];
  }
}

/**
 * Each step of intensity adds a part.
 * @param {number} intensity
 * @param {Ensemble} ensemble
 * @param {boolean} isBoss
 * @returns {Scoring & { patterns: [Instrument, Pattern][] }}
 */
function battleScoring(intensity, { plucked, chords }, isBoss) {
  /** @type {[Instrument, Pattern][][]} */
  const patterns = [
    [["drum", "heartbeat"]],
    [
      ["drum", "march"],
      ["spiccato", "pulse"],
    ],
    [
      ["drum", "march"],
      ["spiccato", "pulse"],
      ["tom", "backbeat"],
      [plucked, "sparse"],
    ],
    [
      ["drum", "march"],
      ["spiccato", "gallop"],
      ["tom", "backbeat"],
      [plucked, "sparse"],
      ["shaker", "eighths"],
    ],
    [
      ["drum", "charge"],
      ["spiccato", "gallop"],
      ["tom", "backbeat"],
      [plucked, "rising"],
      ["shaker", "eighths"],
    ],
  ];
  return {
    chords: isBoss || intensity > 3 ? ["strings", "choir"] : [chords],
    bass: isBoss ? "horn" : "cello",
    patterns: patterns[intensity],
    level: 0.8 + 0.05 * intensity,
  };
}
