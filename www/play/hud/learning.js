// What shows that a lesson has been learned, whether or not its prompt was ever seen.

import { changeSettings, settings } from "../settings.js";

/** @import { Scope } from "../scope.js" */

/** How far a hero walks, in cells, to have learned it. */
const WALK = 2;
/** How many blows on a deposit make a lesson. */
const BLOWS = 3;
/** A defence this many storeys over the runestone's foot is on a tower. */
const TOWER_STOREYS = 1;
/** @type {Map<string, [lesson: string, count: number]>} By kind of piece: the lesson that so many of it end. */
const PLACINGS = new Map([
  ["fence_foundation", ["footing", 8]],
  ["foundation", ["step", 1]],
  ["wall", ["wall", 8]],
  ["door_frame", ["doorway", 1]],
  ["door", ["door", 1]],
  ["window_wall", ["window", 1]],
  ["ladder", ["ladder", 1]],
  ["workbench", ["workshop.plan", 1]],
  ["bed", ["bed", 1]],
]);
/** The lessons that one event of the player's own ends. */
const DEEDS = /** @type {const} */ ([
  ["repaired", "repair"],
  ["upgraded", "upgrade"],
  ["equipped", "equip"],
  ["equipped", "drop"],
  ["bedClaimed", "bed"],
  ["craftStarted", "craft"],
  ["craftStarted", "roof"],
  ["salvaged", "salvage"],
  ["stored", "stash"],
  ["chestOpened", "camp"],
  ["shrineUsed", "camp"],
]);

/** @param {string} lesson */
export function learn(lesson) {
  if (!settings.taught[lesson]) changeSettings({ taught: { ...settings.taught, [lesson]: true } });
}

/**
 * @param {Scope} scope
 * @param {import("../input/loadout.js").Loadout} loadout
 */
export function watchLearning(scope, loadout) {
  const { game } = scope;
  const [start, practise] = [scope.hero, counter()];
  const isIn = (/** @type {string} */ kind) => scope.mode?.kind === kind;
  scope.eachTick(() => {
    const hero = settings.taught.walk && settings.taught.climb ? undefined : scope.hero;
    if (hero && start && Math.hypot(hero.x - start.x, hero.y - start.y) > WALK) learn("walk");
    if (hero?.mode === "ladder") learn("climb");
    if (scope.mode?.home?.here) learn("home");
  });
  for (const [deed, lesson] of DEEDS) scope.on(deed, ({ actor }) => actor === game.player && learn(lesson));
  scope.on("castStarted", ({ actor, skill }) => {
    if (actor === game.player && !skill.endsWith("jump")) learn(loadout.isCaster ? "cast" : "fight");
  });
  scope.on("gathered", ({ actor, material }) => {
    if (actor === game.player) practise(material === "wood" ? "gather" : material, BLOWS);
  });
  scope.on("pickedUp", ({ actor, item }) => actor === game.player && scope.items.get(item)?.slot && learn("drop"));
  scope.on("used", ({ actor, item }) => actor === game.player && item.startsWith("life_potion") && learn("potion"));
  scope.on("planEnded", ({ actor, built }) => actor === game.player && built && learn("planned"));
  scope.on("phaseChanged", ({ phase }) => phase === "night" && isIn("siege") && learn("night"));
  scope.on("summoned", ({ actor, summoner }) => {
    // A defence's actor is summoned too.
    if (summoner === game.player && isIn("sandbox") && game.world.actor(actor)?.piece === null) learn("workshop");
  });
  watchPlacing(scope);
}

/** @param {Scope} scope */
function watchPlacing(scope) {
  const { game } = scope;
  const practise = counter();
  const defences = new Set(game.world.pieceKinds().flatMap(({ kind, group }) => (group === "defences" ? [kind] : [])));
  const ground = Math.ceil(game.world.level.heart?.[2] ?? 0);
  /** @type {Map<string, number>} The tick at which each kind was last placed. */
  const placedAt = new Map();
  scope.on("placed", ({ actor, piece, kind, tick }) => {
    if (actor !== game.player) return;
    learn("build");
    placedAt.set(kind, tick);
    if (placedAt.get("wall") === tick && placedAt.get("ceiling") === tick) learn("room");
    if (scope.mode?.kind !== "siege") return;
    const lesson = PLACINGS.get(kind);
    if (lesson) practise(...lesson);
    // Whoever has walls up has found a way to stand them.
    if (settings.taught.wall) for (const earlier of ["footing", "step"]) learn(earlier);
    if (!defences.has(kind)) return;
    learn("defence");
    if ((game.world.piece(piece)?.cell[2] ?? 0) >= ground + TOWER_STOREYS) learn("tower");
  });
}

/** Gives a function that counts tries at a lesson, which is learned at enough of them. */
function counter() {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return (/** @type {string} */ lesson, /** @type {number} */ enough) => {
    const count = (counts.get(lesson) ?? 0) + 1;
    counts.set(lesson, count);
    if (count >= enough) learn(lesson);
  };
}
