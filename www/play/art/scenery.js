// The little drawings that fill each act's chart between its roads.

const PEAK = "M-5 2-1-4 1-1.5 2.2-3 5.5 2M-1-4-.6-1-1.8 1";
const PINE = "M0 2.500V1M-2 1h4L.7-1h.8L0-3.5-1.5-1h.8z";
const TUFT = "M-2 1h4M0 1v-2M-.8 1l-.8-1.500M.8 1l.8-1.5";
const HILL = "M-4.5 1.500C-2-2.5 1-2.5 3.5 1.500M2-.3C3.5-1.5 5 0 6 1.5";
const DUNE = "M-6 1.500C-3 1-2-1.5 0-2 1 0 3 1.2 6 1.500M0-2C0 0-1.5 .5-1 1.5";
const PALM =
  "M0 2.500C.6 1 .5-.5 0-2M0-2c-1-1-2.3-.7-3 .5M0-2c1-1.2 2.5-1 3.2.2M0-2c-1.2.2-1.7 1-1.8 2M0-2c1.2.2 1.9 1 2 2";
const CANOPY = "M0 2.500V.5M-1.8.5a1.3 1.3 0 0 1-.2-2.4 2.1 2.1 0 0 1 4 0A1.3 1.3 0 0 1 1.8.5z";
const WATER = "M-3 0q.75-1 1.5 0t1.5 0 1.5 0 1.5 0M-1.5 1.500q.75-1 1.5 0t1.5 0";
const VOLCANO = "M-5 2.5-1.2-2h2.400L5 2.500M-.3-2l.6 2-.9 1.500M0-3c-1-.8 1-1.2 0-2.2";
const STONES = "M-2.5 2v-3l1-.6.6 3.600M.5 2 .8-2.500l1.2.3.3 4.200M-3.5 2h7";
const OBELISK = "M-3.5 2 0-2.5 3.5 2zM0-2.5 1 2";

const MOTIFS = [
  [HILL, PINE, TUFT, TUFT, STONES, PINE],
  [DUNE, DUNE, PALM, DUNE, OBELISK],
  [CANOPY, CANOPY, PALM, WATER, TUFT],
  [VOLCANO, PEAK, STONES, VOLCANO],
  [PEAK, PINE, PEAK, PINE, PINE],
];
const TRIES = 420;

/**
 * @param {number} act
 * @param {number[][]} stops Places to keep clear of.
 * @param {number[]} size The chart's.
 */
export function actScenery(act, stops, [width, height]) {
  const motifs = MOTIFS[(act - 1) % MOTIFS.length];
  const between = stops.slice(1).map(([x, y], index) => [(x + stops[index][0]) / 2, (y + stops[index][1]) / 2]);
  const taken = [...stops, ...between];
  const drawn = [];
  for (let index = 0; index < TRIES; index++) {
    // Two irrational strides spread the tries evenly, and the same way every time.
    const x = 6 + ((index * 0.7549 + act * 0.31) % 1) * (width - 12);
    const y = 6 + ((index * 0.5698 + act * 0.17) % 1) * (height - 11);
    if (taken.some((place) => Math.hypot((place[0] - x) * 0.85, place[1] - y) < 7.4)) continue;
    taken.push([x, y]);
    drawn.push(`<path transform="translate(${x} ${y})" d="${motifs[(index * 7 + drawn.length) % motifs.length]}"/>`);
  }
  return `<g class="scenery">${drawn.join("")}</g>`;
}
