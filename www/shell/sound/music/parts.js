// Turns a bar and a choice of instruments into notes: the melody, a second voice, chords, and patterns under them.

import { fold } from "./notation.js";

/** @import { Instrument } from "./instruments.js" */
/** @import { Bar, Tune } from "./notation.js" */

/** @typedef {{ instrument: Instrument, pitch: number, at: number, length: number, level: number }} Note */

/**
 * Who plays in a strain.
 * @typedef {object} Scoring
 * @property {Instrument[]} [melody]
 * @property {Instrument} [second] It follows the melody's long notes from below.
 * @property {Instrument[]} [chords] They are held.
 * @property {Instrument} [bass]
 * @property {[Instrument, Pattern][]} [patterns]
 * @property {number} level
 */

/**
 * A pattern's steps share the bar equally. A digit is a tone of the chord, counted up from its root: the fifth, the octave,
 * the tenth, the twelfth and two octaves. For a drum, `x` is a stroke and `o` a soft one.
 * @satisfies {Record<string, Record<Tune["meter"], string>>}
 */
const PATTERNS = {
  rising: { "3/4": "012343", "4/4": "01234321", "6/8": "012432", "7/8": "0123432" },
  rocking: { "3/4": "0.2132", "4/4": "0.213.21", "6/8": "0.13.2", "7/8": "0.2.312" },
  sparse: { "3/4": "0.1.3.", "4/4": "0..1..3.", "6/8": "0..3.1", "7/8": "0.1.3.." },
  pulse: { "3/4": "000100", "4/4": "00020010", "6/8": "000100", "7/8": "0010210" },
  gallop: { "3/4": "0.002.001.00", "4/4": "0.002.000.001.21", "6/8": "0.000.2.001.", "7/8": "0.002.001.0021" },
  heartbeat: { "3/4": "xo....", "4/4": "xo......", "6/8": "xo....", "7/8": "xo....." },
  march: { "3/4": "x...o.", "4/4": "x..o..x.", "6/8": "x..x.o", "7/8": "x.o.x.." },
  charge: { "3/4": "x.ox.o", "4/4": "x..ox.o.x..ox.oo", "6/8": "x...o.x.oox.", "7/8": "x..ox...x.o.oo" },
  backbeat: { "3/4": "..x.xo", "4/4": "..x..ox.", "6/8": "..ox.o", "7/8": "..x..xo" },
  eighths: { "3/4": "xoxoxo", "4/4": "xoxoxoxo", "6/8": "xooxoo", "7/8": "xoxoxoo" },
  fill: { "3/4": "......ooooxx", "4/4": "........o.ooxoxx", "6/8": "......ooxoxx", "7/8": "........ooxoxx" },
  once: { "3/4": "x.....", "4/4": "x.......", "6/8": "x.....", "7/8": "x......" },
};

/** @typedef {keyof typeof PATTERNS} Pattern */

/** @type {Partial<Record<Instrument, number>>} Semitones from the written melody, to suit each one's range. */
const TRANSPOSED = { horn: -12, cello: -12, celesta: 12 };
/** The lowest MIDI pitches of the parts, which keep out of each other's way. */
const [BASS, ARPEGGIO, CHORDS] = [38, 46, 55];
/** A drum has one pitch. */
const DRUM = 60;

/**
 * Times are in eighth notes.
 * @param {Bar} bar
 * @param {Tune["meter"]} meter
 * @param {Scoring} scoring
 * @returns {Note[]}
 */
export function notesOf(bar, meter, { melody = [], second, chords = [], bass, patterns = [], level }) {
  /** @type {Note[]} */
  const notes = [];
  /** @type {(instrument: Instrument, pitch: number, at: number, length: number, share: number) => void} */
  const add = (instrument, pitch, at, length, share) =>
    notes.push({ instrument, pitch, at, length, level: level * share });
  const span = bar.length / bar.chords.length;
  const chordAt = (/** @type {number} */ at) => bar.chords[Math.floor(at / span)];

  for (const { pitch, at, length } of bar.melody) {
    // A player leans on the first beat and on long notes.
    const stress = at === 0 || length > 2 ? 1 : 0.85;
    for (const [rank, instrument] of melody.entries())
      add(instrument, pitch + (TRANSPOSED[instrument] ?? 0), at, length, stress * (rank ? 0.8 : 1.45));
    const { tones } = chordAt(at);
    // From a third to a sixth below, and only where the melody is itself in the chord.
    if (second && length > 1 && tones.some((tone) => fold(tone, pitch) === pitch)) {
      const below = Math.max(...tones.map((tone) => fold(tone, pitch - 14)));
      add(second, below + (TRANSPOSED[second] ?? 0), at, length, 0.6);
    }
  }

  for (const [index, chord] of bar.chords.entries()) {
    for (const instrument of chords)
      for (const tone of chord.tones) add(instrument, fold(tone, CHORDS), index * span, span, 0.3);
    if (bass) add(bass, fold(chord.bass, BASS), index * span, span, 0.7);
  }

  for (const [instrument, pattern] of patterns) {
    const steps = PATTERNS[pattern][meter];
    const step = bar.length / steps.length;
    for (const [index, sign] of [...steps].entries()) {
      const at = index * step;
      if (sign === "x" || sign === "o") add(instrument, DRUM, at, bar.length, sign === "x" ? 1 : 0.5);
      else if (sign !== ".") {
        const [root, third, fifth] = chordAt(at).tones;
        const above = [0, fifth - root, 12, third - root + 12, fifth - root + 12, 24][Number(sign)];
        // An arpeggio rings until its chord ends. An ostinato is short.
        const length = instrument === "spiccato" ? step : span - (at % span);
        add(instrument, fold(root, ARPEGGIO) + above, at, length, index === 0 || sign !== "0" ? 0.55 : 0.4);
      }
    }
  }
  return notes;
}
