// What the prompts teach: which lesson suits the moment, where it points, and what shows that it has been learned.

import { changeSettings, settings } from "../settings.js";

/** @import { Scope } from "../scope.js" */
/** @import { Sign } from "./markers.js" */

/** How far a hero walks, in cells, to have learned it. */
const WALK = 2;
/** How many blows on a deposit make a lesson. */
const BLOWS = 3;
/** @type {Record<string, [kind: string, count: number]>} What each lesson puts in hand, and how many of it end the lesson. */
export const PIECE_LESSONS = {
  footing: ["fence_foundation", 8],
  step: ["foundation", 1],
  wall: ["wall", 8],
  doorway: ["door_frame", 1],
  door: ["door", 1],
  window: ["window_wall", 1],
  ladder: ["ladder", 1],
};
/** The lessons that take a whole ring of pieces, and how many that is. */
const [RINGS, RING] = [["footing", "wall"], 12];
/** From the ground, a spell flies lower than a window's sill. */
const CASTERS_FORT = ["footing", "step", "wall", "doorway", "door", "window"];
const FIGHTERS_FORT = ["footing", "wall", "doorway", "door"];
/** @type {Record<string, number[][]>} The marks of the first fort's lessons, in cells from the runestone. */
const MARKS = {
  footing: [
    [-1.1, 1.1, 0],
    [1.1, -1.1, 0],
  ],
  step: [[1, 0, 0]],
  window: [[1.56, 0, 0.6]],
};
/** @type {Record<string, string>} The material that each lesson in gathering is about. */
const GATHERED = { gather: "wood", short: "wood", stone: "stone", iron: "iron" };
const CHANGES = /** @type {const} */ (["placed", "removed", "collapsed", "repaired", "upgraded", "pieceHit"]);

export class Lessons {
  #scope;
  #loadout;
  #woodCosts;
  /** @type {{ isDamaged: boolean, kinds: Map<string, number>, tiers: Set<string> } | undefined} Kept until a piece changes. */
  #survey;

  /**
   * @param {Scope} scope
   * @param {import("../input/loadout.js").Loadout} loadout
   */
  constructor(scope, loadout) {
    this.#scope = scope;
    this.#loadout = loadout;
    this.#woodCosts = new Map(scope.game.world.pieceKinds().map(({ kind, tiers }) => [kind, tiers[0].cost.wood]));
    for (const change of CHANGES) scope.on(change, () => (this.#survey = undefined));
    this.#watchHero();
    this.#watchBuilding();
  }

  /** The first that suits this moment and has not been learned. */
  get due() {
    return this.#offered().find((name) => !settings.taught[name] && this.#suits(name));
  }

  /**
   * @param {string} lesson
   * @returns {Sign[]} Where it sends the player.
   */
  goals(lesson) {
    if (lesson in GATHERED) return this.#nearestDeposit(GATHERED[lesson]);
    const marks = MARKS[lesson === "wall" ? "footing" : lesson];
    if (!marks) return [];
    const [x, y, z] = this.#scope.game.world.level.heart ?? [0, 0, 0];
    return marks.map(([east, south, up]) => ({ glyph: "build", at: [x + east, y + south, z + up] }));
  }

  #offered() {
    const { kind, phase, night } = this.#scope.game.world.mode() ?? {};
    const { isBuilding } = this.#loadout;
    if (phase === "won" || phase === "lost") return [];
    const basics = isBuilding ? [] : [this.#attack, "walk"];
    if (kind === "sandbox") return isBuilding ? ["room"] : [...basics, "build", "workshop"];
    if (kind !== "siege" || phase !== "day") return basics;
    if (night === 1 && isBuilding) return ["short", ...this.#fortLessons, "night"];
    if (night === 1) return [...basics, "gather", "short", "build", "night"];
    return [...basics, "repair", "stone", "upgrade", "ladder", "climb", "iron", ...(isBuilding ? ["room"] : [])];
  }

  /**
   * @param {string} lesson
   * @returns {boolean} Whether the fort has, or lacks, what it speaks of.
   */
  #suits(lesson) {
    // A pack's game may have other pieces and materials than those that the prompts speak of.
    if (lesson in PIECE_LESSONS && !this.#woodCosts.has(PIECE_LESSONS[lesson][0])) return false;
    const deposits = lesson in GATHERED ? this.#scope.game.world.mode()?.deposits : undefined;
    if (deposits?.every(({ material }) => material !== GATHERED[lesson])) return false;
    switch (lesson) {
      case "fight":
        return this.#scope.skills.some(({ key }) => key === "block");
      case "build":
        return this.#woodCosts.size > 0;
      case "short":
        return this.#isShortOfWood();
      case "repair":
        return this.#fort.isDamaged;
      case "upgrade":
        return this.#fort.tiers.has("wood");
      case "ladder":
        return this.#fort.kinds.has("wall");
      case "climb":
        return this.#fort.kinds.has("ladder");
      case "window":
        return ["foundation", "wall"].every((kind) => this.#fort.kinds.has(kind));
      default:
        return true;
    }
  }

  /** The first fort costs more than a hero starts with, and Build mode can be entered before any gathering. */
  #isShortOfWood() {
    const { world, player } = this.#scope.game;
    const next = this.#fortLessons.find((name) => !settings.taught[name] && this.#suits(name));
    if (!next) return false;
    const [kind] = PIECE_LESSONS[next];
    const count = RINGS.includes(next) ? RING - (this.#fort.kinds.get(kind) ?? 0) : 1;
    const wood = world.builder(player ?? 0)?.materials?.wood ?? Infinity;
    return wood < count * (this.#woodCosts.get(kind) ?? 0) && this.#nearestDeposit("wood").length > 0;
  }

  get #fortLessons() {
    return this.#loadout.isCaster ? CASTERS_FORT : FIGHTERS_FORT;
  }

  get #fort() {
    if (this.#survey) return this.#survey;
    const { world } = this.#scope.game;
    const pieces = world.pieces();
    const lives = new Map(
      world.pieceKinds().flatMap(({ kind, tiers }) => tiers.map(({ tier, life }) => [`${kind} ${tier}`, life])),
    );
    /** @type {Map<string, number>} */
    const kinds = new Map();
    for (const { kind } of pieces) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
    this.#survey = {
      isDamaged: pieces.some(({ kind, tier, hp }) => hp < (lives.get(`${kind} ${tier}`) ?? 0)),
      kinds,
      tiers: new Set(pieces.map(({ tier }) => tier)),
    };
    return this.#survey;
  }

  get #attack() {
    return this.#loadout.isCaster ? "cast" : "fight";
  }

  /** @param {string} kind */
  #isIn(kind) {
    return this.#scope.game.world.mode()?.kind === kind;
  }

  #watchHero() {
    const scope = this.#scope;
    const { game } = scope;
    const [start, practise] = [scope.hero, counter()];
    scope.eachTick(() => {
      const hero = settings.taught.walk && settings.taught.climb ? undefined : scope.hero;
      if (hero && start && Math.hypot(hero.x - start.x, hero.y - start.y) > WALK) learn("walk");
      if (hero?.mode === "ladder") learn("climb");
    });
    scope.on(
      "castStarted",
      ({ actor, skill }) => actor === game.player && !skill.endsWith("jump") && learn(this.#attack),
    );
    scope.on("gathered", ({ actor, material }) => {
      if (actor === game.player) practise(material === "wood" ? "gather" : material, BLOWS);
    });
    scope.on("phaseChanged", ({ phase }) => phase === "night" && this.#isIn("siege") && learn("night"));
    scope.on("summoned", ({ summoner }) => summoner === game.player && this.#isIn("sandbox") && learn("workshop"));
  }

  #watchBuilding() {
    const scope = this.#scope;
    const { game } = scope;
    const practise = counter();
    /** @type {Record<string, number>} The tick at which each kind was last placed. */
    const placedAt = {};
    scope.on("placed", ({ actor, kind, tick }) => {
      if (actor !== game.player) return;
      learn("build");
      placedAt[kind] = tick;
      if (placedAt.wall === tick && placedAt.ceiling === tick) learn("room");
      const lesson = Object.entries(PIECE_LESSONS).find(([, [taught]]) => taught === kind);
      if (lesson && this.#isIn("siege")) practise(lesson[0], lesson[1][1]);
      // Whoever has walls up has found a way to stand them.
      if (settings.taught.wall) for (const earlier of ["footing", "step"]) learn(earlier);
    });
    scope.on("repaired", ({ actor }) => actor === game.player && learn("repair"));
    scope.on("upgraded", ({ actor }) => actor === game.player && learn("upgrade"));
  }

  /**
   * @param {string} wanted
   * @returns {Sign[]}
   */
  #nearestDeposit(wanted) {
    const { hero, game } = this.#scope;
    if (!hero) return [];
    const left = game.world.mode()?.deposits.filter(({ material, blowsLeft }) => material === wanted && blowsLeft > 0);
    const gap = (/** @type {typeof hero} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
    const found = (left ?? []).flatMap(({ actor }) => game.world.actor(actor) ?? []).sort((a, b) => gap(a) - gap(b));
    return found.slice(0, 1).map(({ x, y, z, height }) => ({ glyph: wanted, at: [x, y, z + height * 0.75] }));
  }
}

/** @param {string} lesson */
export function learn(lesson) {
  if (!settings.taught[lesson]) changeSettings({ taught: { ...settings.taught, [lesson]: true } });
}

/** Gives a function that counts tries at a lesson, which is learned at enough of them. */
function counter() {
  /** @type {Record<string, number>} */
  const counts = {};
  return (/** @type {string} */ lesson, /** @type {number} */ enough) => {
    counts[lesson] = (counts[lesson] ?? 0) + 1;
    if (counts[lesson] >= enough) learn(lesson);
  };
}
