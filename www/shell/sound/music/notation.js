// Reads tunes. A bar is `chords: melody`, and the key signature gives every sharp and flat.
//
// A chord is its root's letter, for the scale's triad on it, and `D/F` has F in the bass. Two chords share a bar equally.
// The melody is as in ABC notation: `C` is middle C, `c` is an octave above, `z` is a rest, and a number counts eighth notes.

/**
 * @typedef {object} Tune
 * @property {keyof typeof SCALES} scale On D, as the effects are.
 * @property {"3/4" | "4/4" | "6/8" | "7/8"} meter
 * @property {number} tempo Quarter notes a minute.
 * @property {string[]} strains
 * @property {string} [last] The chord that it ends on, if not D.
 */

/** @typedef {{ tones: number[], bass: number }} Chord MIDI pitches: the root, third and fifth, in any octave. */
/** @typedef {{ chords: Chord[], melody: { pitch: number, at: number, length: number }[], length: number }} Bar In eighth notes. */

/** The semitones above middle C of the letters from C to B. */
const SCALES = {
  major: [1, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 6, 7, 9, 11],
  minor: [0, 2, 4, 5, 7, 9, 10],
  phrygian: [0, 2, 3, 5, 7, 9, 10],
};
const LETTERS = "CDEFGABcdefgab";
const MIDDLE_C = 60;

/**
 * @param {string} strain
 * @param {Tune["scale"]} scale
 * @returns {Bar[]}
 */
export function readBars(strain, scale) {
  const pitchOf = (/** @type {string} */ letter, above = 0) => {
    const step = LETTERS.indexOf(letter) + above;
    return MIDDLE_C + SCALES[scale][step % 7] + 12 * Math.floor(step / 7);
  };
  return strain.split("|").map((bar) => {
    const [harmony, notes] = bar.split(":").map((part) => part.trim().split(" "));
    const chords = harmony.map((chord) => {
      const [root, bass = root] = chord.split("/");
      return { tones: [0, 2, 4].map((above) => pitchOf(root, above)), bass: pitchOf(bass) };
    });
    const melody = [];
    let at = 0;
    for (const [letter, count = 1] of notes) {
      if (letter !== "z") melody.push({ pitch: pitchOf(letter), at, length: Number(count) });
      at += Number(count);
    }
    return { chords, melody, length: at };
  });
}

/**
 * The same note in the octave that starts at `lowest`.
 * @param {number} pitch
 * @param {number} lowest
 */
export function fold(pitch, lowest) {
  return lowest + ((((pitch - lowest) % 12) + 12) % 12);
}
