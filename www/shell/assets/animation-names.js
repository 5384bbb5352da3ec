// Finds which of a file's animations plays each of ours.

/** For each word of ours, those that files use for it, best first. */
const USUAL = new Map(
  Object.entries({
    idle: "idle stand breathe",
    walk: "walk move",
    run: "run jog sprint",
    jump: "jump",
    fall: "fall air jump",
    ladder: "ladder climb",
    wall: "climb",
    mantle: "mantle ledge",
    dead: "death die dying dead",
    hurt: "hurt hit hitreact damage",
    stagger: "stagger stun",
    open: "open",
    attack: "attack slash swing chop punch bite melee",
    cast: "cast spellcast spell magic",
    slash: "slash slice swing",
    strike: "strike smash chop",
    stab: "stab thrust",
    whirl: "whirl spin",
    guard: "guard block",
    dodge: "dodge roll",
    shoot: "shoot",
    throw: "throw",
  }).map(([ours, theirs]) => [ours, theirs.split(" ")]),
);
/** What the engine plays by itself, or when a file has nothing nearer. */
const ALWAYS = "idle walk run jump dashJump fall ladder wall mantle dead hurt stagger open attack cast".split(" ");
/** These say little of what an animation is. */
const NEUTRAL = /^(\d+|[a-z]|melee|attack|sword|loop|cycle|anim|animation|action|forward|fwd|diagonal|horizontal)$/;
/** With one of these, it is something else: `Sit_Idle` is no idle. */
const OTHERWISE =
  /^(sit|lie|jump|block|crouch|swim|pose|strafe|back|backwards?|left|right|up|land|death|ranged|aiming|reload)$/;

/**
 * Blender names what it has imported from FBX by its armature, its take and sometimes its layer.
 * @param {string} name
 */
function takeOf(name) {
  return name.replace(/\|(base ?layer|(anim)?layer ?\d+)(\.\d+)?$/i, "").replace(/^.*\|/, "");
}

/** @param {string} name */
function wordsOf(name) {
  const own = takeOf(name).replace(/([a-z])([A-Z])/g, "$1 $2");
  return own.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

/**
 * @param {string} word
 * @param {string} stem
 */
function isFormOf(word, stem) {
  return [stem, `${stem}s`, `${stem}ing`, `${stem + stem.at(-1)}ing`, `${stem.slice(0, -1)}ing`].includes(word);
}

/**
 * @param {string} ours
 * @param {{ name: string, words: string[] }[]} theirs
 */
function usual(ours, theirs) {
  const own = wordsOf(ours);
  const same = theirs.find(({ words }) => words.join("") === own.join(""));
  if (same) return same.name;
  for (const stem of own.flatMap((word) => USUAL.get(word) ?? [])) {
    const costs = theirs.flatMap(({ name, words }) => {
      const others = words.filter((word) => !isFormOf(word, stem));
      const fits = others.length < words.length && !others.some((word) => OTHERWISE.test(word));
      return fits ? [{ name, cost: others.reduce((sum, word) => sum + (NEUTRAL.test(word) ? 0 : 1), 0) }] : [];
    });
    if (costs.length > 0) return costs.reduce((best, it) => (it.cost < best.cost ? it : best)).name;
  }
}

/**
 * The one of a file's names that a maker means, in any letter case and with or without the armature before it.
 * @param {string} written
 * @param {readonly string[]} names
 */
export function findName(written, names) {
  const folded = (/** @type {string} */ name) => takeOf(name).trim().normalize().toLowerCase();
  return names.find((name) => name === written) ?? names.find((name) => folded(name) === folded(written));
}

/**
 * @param {import("./file.js").AssetFile} file
 * @param {string} noun
 * @param {string} written
 * @param {readonly string[]} names
 */
export function unknownName(file, noun, written, names) {
  const shown = [...new Set(names)].filter(Boolean);
  const list = shown.slice(0, 400).join(", ") + (shown.length > 400 ? ", and more" : "");
  return file.fault(`has no ${noun} "${written}". It has ${list || "none"}`);
}

/**
 * The file's name for each of ours that it can play.
 * @param {import("./file.js").AssetFile} file
 * @param {readonly string[]} names The file's.
 * @param {Record<string, string>} given The pack's choices.
 * @param {readonly string[]} clipAnimations
 */
export function mapAnimations(file, names, given, clipAnimations) {
  const theirs = names.map((name) => ({ name, words: wordsOf(name) }));
  /** @type {Map<string, string>} */
  const mapped = new Map();
  for (const ours of [...ALWAYS, ...clipAnimations]) {
    const found = usual(ours, theirs);
    if (found !== undefined) mapped.set(ours, found);
  }
  for (const [ours, written] of Object.entries(given)) {
    const found = findName(written, names);
    if (found === undefined) throw unknownName(file, "animation", written, names);
    mapped.set(ours, found);
  }
  return mapped;
}
