// Which way each of a sheet's animations faces. A way is a share of a turn, clockwise from straight down the screen.

const COMPASS = "s ssw sw wsw w wnw nw nnw n nne ne ene e ese se sse".split(" ");
const SPELLINGS = { s: "south down front bottom", w: "west left", n: "north up back top", e: "east right side" };
const LETTERS = { d: "s", dl: "sw", l: "w", ul: "nw", u: "n", ur: "ne", r: "e", dr: "se" };
/** Uneven ways are spread over this many, since the core takes only even ones. */
const FINE_COUNT = 16;
const MAX_NAME = 128;

/** By each spelling, without separators. */
const WAYS = new Map([
  ...COMPASS.flatMap((point) => {
    const spell = (/** @type {string[]} */ starts, /** @type {string} */ letter) =>
      starts.flatMap((start) => SPELLINGS[/** @type {"s"} */ (letter)].split(" ").map((word) => start + word));
    const orders = point.length === 2 ? [[...point], [...point].reverse()] : [[...point]];
    return [point, ...orders.flatMap((letters) => letters.reduce(spell, [""]))].map((it) => spelt(it, point));
  }),
  ...Object.entries(LETTERS).map(([letters, point]) => spelt(letters, point)),
]);

/**
 * @param {string} spelling
 * @param {string} point
 * @returns {[string, number]}
 */
function spelt(spelling, point) {
  return [spelling, COMPASS.indexOf(point) / COMPASS.length];
}

/**
 * Nothing for art that faces as it is drawn.
 * @param {string[] | number | null | undefined} directions As a pack gives them.
 */
export function waysOf(directions) {
  if (Array.isArray(directions)) return directions.map((point) => spelt(point, point)[1]);
  return directions && directions > 1 ? Array.from({ length: directions }, (_, at) => at / directions) : undefined;
}

/** @typedef {{ index: number, way?: number }} Member One of the names that were given. */
/** @typedef {{ name: string, members: Member[] }} Group */

/**
 * Joins the names that are one animation's directions. Each other is a group of its own, with no way.
 * @param {string[]} names
 * @param {number[]} [numberedWays] What `walk_0`, `walk_1` and so on face, if the pack says.
 * @returns {Group[]}
 */
export function groupByDirection(names, numberedWays) {
  const parts = names.map(split);
  /** @type {Map<string, (Parts & Member)[]>} */
  const alike = new Map();
  for (const [index, it] of parts.entries()) {
    if (!it) continue;
    const key = `${it.kind === "number" ? "#" : " "}${it.base.toLowerCase()}`;
    const members = alike.get(key) ?? [];
    members.push({ ...it, index });
    alike.set(key, members);
  }
  const sets = [...alike.values()].filter((set) => !set.some(({ kind }) => kind === "variant"));
  const [numbered, worded] = [true, false].map((is) => sets.filter(([{ kind }]) => (kind === "number") === is));
  const isSideways = (/** @type {Member} */ { way = 0 }) => way % 0.5 !== 0;
  // `jump_up` and `jump_down`, or `knock_back`, are directions only in a sheet that plainly has some.
  const isPlain = (/** @type {Member[]} */ set) => set.some(isSideways) && set.some(({ way }) => way !== set[0].way);
  const [hasPlain, own] = [worded.some(isPlain), new Set(names.map((name) => name.toLowerCase()))];
  const mayBe = (/** @type {(Parts & Member)[]} */ set) =>
    !own.has(set[0].base.toLowerCase()) && (hasPlain || (set[0].kind === "word" && isSideways(set[0])));
  const counted = numbered.filter(isCount);
  // Four are as likely to be the blows of a combination.
  const fours = counted.filter((set) => set.length === 4).length;
  const isTurn = (/** @type {Parts[]} */ { length, 0: first }) =>
    [numberedWays?.length, 8, 16].includes(length) ||
    (length === 4 && (fours > 1 || /walk|run|move/i.test(first.base)));
  const turns = counted.filter(isTurn).map((set) => {
    const ways = numberedWays?.length === set.length ? numberedWays : waysOf(set.length);
    return set.map((it, at) => ({ ...it, way: ways?.[at] }));
  });

  const joined = [...worded.filter((set) => isPlain(set) || mayBe(set)), ...turns];
  const taken = new Set(joined.flat().map(({ index }) => index));
  const bases = new Set(joined.map(([{ base }]) => base.toLowerCase()));
  const groups = [
    ...joined.map((members) => ({ name: members[0].base, members })),
    ...names.flatMap((name, index) =>
      taken.has(index) || bases.has(name.toLowerCase()) ? [] : { name, members: [{ index }] },
    ),
  ];
  return groups.sort((a, b) => a.members[0].index - b.members[0].index);
}

/**
 * Whether they count up from 0 or 1. It sorts them.
 * @param {Parts[]} set
 */
function isCount(set) {
  const [{ number: first = 0 }] = set.sort((a, b) => Number(a.number) - Number(b.number));
  return set.length > 1 && first <= 1 && set.every(({ number }, at) => number === first + at);
}

/** @typedef {{ base: string, kind: "word" | "letters" | "number" | "variant", way?: number, number?: number }} Parts */

/**
 * @param {string} name
 * @returns {Parts | undefined}
 */
function split(name) {
  if (name.length > MAX_NAME) return undefined;
  const words = [...name.matchAll(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu)];
  const without = (/** @type {number} */ from, /** @type {number} */ to) =>
    (name.slice(0, from).replace(/[^\p{L}\d]+$/u, "") + name.slice(to)).replace(/^[^\p{L}\d]+|[^\p{L}\d]+$/gu, "");
  for (let end = words.length; end > 0; end--) {
    for (let start = Math.max(end - 3, 0); start < end; start++) {
      const text = words.slice(start, end).join("").toLowerCase();
      const [way, isWord] = [WAYS.get(text), text.length > 3 || ["up", "top"].includes(text)];
      if (way === undefined || !(isWord || start === 0 || end === words.length)) continue;
      const base = without(words[start].index, words[end - 1].index + words[end - 1][0].length);
      return { base, kind: isWord ? "word" : "letters", way };
    }
  }
  const last = words.at(-1);
  if (!last) return undefined;
  const glued = /(?<=...)(down|up|left|right)$/i.exec(name);
  if (glued) return { base: name.slice(0, glued.index), kind: "letters", way: WAYS.get(glued[0].toLowerCase()) };
  const base = without(last.index, name.length);
  if (/^\d/.test(last[0])) return { base, kind: "number", number: Number(last[0]) };
  return /^[abc]$/i.test(last[0]) ? { base, kind: "variant" } : undefined;
}

/**
 * What shows each of some evenly spaced ways, clockwise from the first. A side that is missing is the other one flipped.
 * @template {{ way?: number }} Run
 * @param {Run[]} runs
 * @returns {{ run: Run, isFlipped: boolean }[]}
 */
export function spread(runs) {
  const apart = (/** @type {number} */ a, /** @type {number} */ b) => Math.abs(a - b - Math.round(a - b));
  /** @type {{ run: Run, isFlipped: boolean, way: number }[]} */
  const views = [];
  for (const isFlipped of [false, true]) {
    for (const run of runs) {
      const way = (run.way ?? 0) * (isFlipped ? -1 : 1);
      if (views.every((view) => apart(view.way, way) > 1e-6)) views.push({ run, isFlipped, way });
    }
  }
  const count = views.every(({ way }) => apart(way * views.length, 0) < 1e-6) ? views.length : FINE_COUNT;
  return Array.from({ length: count }, (_, slot) => {
    // Half way between two, it takes the side view.
    const cost = (/** @type {{ way: number }} */ { way }) => apart(way, slot / count) - 1e-3 * apart(2 * way, 0);
    return views.reduce((best, view) => (cost(view) < cost(best) - 1e-9 ? view : best));
  });
}
