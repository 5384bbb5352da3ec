// The lessons in order: when each is of use, what it puts in hand, and where it points.

import { lacking, ownPlan } from "../build/plan-bar.js";
import { settings } from "../settings.js";
import { nearestOuting } from "./signs.js";

/** @import { Sign } from "./markers.js" */
/** @import { Situation } from "./situation.js" */

/**
 * @typedef {object} Lesson Its words are `coach.` and its name.
 * @property {string} name
 * @property {(now: Situation) => unknown} [when]
 * @property {(now: Situation) => Sign[]} [marks]
 * @property {number} [from] The day of the campaign on which it is first offered. A level has three.
 * @property {string} [piece] Build mode puts this kind in hand, and the lesson waits for the materials.
 * @property {number} [ring] How many of it go round the runestone.
 * @property {boolean} [isNews] It asks for nothing, and is learned by being read.
 * @property {boolean} [isPressing] It neither waits for a pause after another lesson, nor is put off when ignored.
 */

/** Under this share of life, a potion is suggested. */
const HURT = 0.55;
/** With fewer ticks of day left, nobody is sent far from the runestone. */
const ERRAND_TICKS = 750;
/** The mark for a first defence is at least this many cells along an axis from the runestone, so outside a first fort. */
const NEAREST_TRAP = 2;
/** It is one of a route's last so many waypoints before the walls. */
const TRAP_WAYPOINTS = 10;

/** @type {(...offsets: number[][]) => Lesson["marks"]} In cells from the runestone. */
const byRunestone =
  (...offsets) =>
  ({ world }) => {
    const [x, y, z] = world.level.heart ?? [0, 0, 0];
    return offsets.map(([east, south, up]) => ({ glyph: "build", at: [x + east, y + south, z + up] }));
  };
const CORNERS = byRunestone([-1.1, 1.1, 0], [1.1, -1.1, 0]);

/** @type {(name: string, material: string, from?: number) => Lesson} */
const gathering = (name, material, from) => ({
  name,
  from,
  when: (now) => !now.isBuilding && now.deposit(material).length > 0,
  marks: (now) => now.deposit(material),
});
/** @type {(lesson: Lesson) => Lesson} */
const pressing = (lesson) => ({ ...lesson, isPressing: true });
/** @param {Situation} now */
const hasTime = (now) => (now.mode?.ticksLeft ?? Infinity) > ERRAND_TICKS;

/** @type {Lesson[]} */
const BASICS = [
  { name: "cast", isPressing: true, when: (now) => !now.isBuilding && now.isCaster },
  { name: "fight", isPressing: true, when: (now) => !now.isBuilding && !now.isCaster && now.hasKey("block") },
  { name: "walk", isPressing: true, when: (now) => !now.isBuilding },
];

/** @type {Lesson[]} For the thick of a fight. */
const ALARMS = [
  { name: "potion", isPressing: true, when: (now) => now.life < HURT && now.carries(/^life_potion/) },
  { name: "sapper", isPressing: true, isNews: true, when: (now) => now.mode?.undermined.length },
];

/** @type {Lesson} The first fort is left by its door, and nothing else says that monsters come in by it too. */
const OPEN_DOOR = {
  name: "openDoor",
  isPressing: true,
  isNews: true,
  when: (now) => (now.mode?.phase === "night" || !hasTime(now)) && now.openDoor.length > 0,
  marks: (now) => now.openDoor,
};

/** @type {Lesson[]} */
const LOOT = [
  { name: "equip", when: (now) => !now.isBuilding && now.spareGear > 0 },
  { name: "drop", when: (now) => !now.isBuilding && now.droppedGear.length > 0, marks: (now) => now.droppedGear },
];

/** @type {Lesson[]} From the ground a spell flies lower than a window's sill, so a caster needs a step. */
const FIRST_FORT = [
  { name: "footing", piece: "fence_foundation", ring: 12, marks: CORNERS },
  { name: "step", piece: "foundation", when: (now) => now.isCaster, marks: byRunestone([1, 0, 0]) },
  { name: "wall", piece: "wall", ring: 12, marks: CORNERS },
  { name: "doorway", piece: "door_frame", when: (now) => now.built("wall") },
  { name: "door", piece: "door", when: (now) => now.built("door_frame") },
  {
    name: "window",
    piece: "window_wall",
    when: (now) => now.isCaster && now.built("foundation") && now.built("wall"),
    marks: byRunestone([1.56, 0, 0.6]),
  },
];

/** @type {Lesson[]} Each has its day, so that something new comes every few minutes. */
const BY_DAY = [
  { name: "repair", when: (now) => now.fort.isDamaged },
  { name: "routes", isNews: true, when: (now) => now.routes.length > 0 && (now.day > 1 || now.built("wall")) },
  { name: "defence", from: 2, piece: "spikes", marks: onRoute },
  {
    name: "camp",
    when: (now) => !now.isBuilding && hasTime(now) && nearestOuting(now.scope).length > 0,
    marks: (now) => nearestOuting(now.scope).map(({ glyph, at }) => ({ glyph, at })),
  },
  {
    name: "workshop.plan",
    from: 2,
    when: (now) => now.hasKind("workbench") && !now.built("workbench") && !now.isPlanning,
  },
  { name: "roof", when: (now) => now.built("workbench") && !now.isPlanning && now.lacksRoof },
  {
    name: "craft",
    when: (now) => !now.isBuilding && now.built("workbench") && !now.isPlanning,
    marks: (now) => now.piece("workbench"),
  },
  gathering("stone", "stone", 3),
  { name: "upgrade", from: 3, when: (now) => now.fort.tiers.has("wood") && now.holds("stone") },
  { name: "tower", from: 4, when: (now) => now.hasKind("ballista") && !now.isPlanning },
  { name: "home", from: 5, when: (now) => !now.isBuilding && now.mode?.home },
  { name: "bed", from: 5, piece: "bed" },
  { name: "salvage", from: 6, when: (now) => !now.isBuilding && now.spareGear > 2 },
  { name: "ladder", from: 7, piece: "ladder", when: (now) => now.built("wall") },
  { name: "climb", when: (now) => !now.isBuilding && now.built("ladder"), marks: (now) => now.piece("ladder") },
  gathering("iron", "iron", 7),
  { name: "room", from: 8, when: (now) => now.isBuilding },
];

/** @type {Lesson[]} */
const AT_HOME = [
  { name: "stash", when: (now) => !now.isBuilding && now.built("stash"), marks: (now) => now.piece("stash") },
  { name: "homestead", isNews: true },
];

/**
 * Those that might be taught now, the most useful first.
 * @param {Situation} now
 * @returns {Lesson[]}
 */
export function lessonsFor(now) {
  const { kind, phase, night, home, goal } = now.mode ?? {};
  const build = pressing({ name: "build", when: () => !now.isBuilding && now.canBuild });
  if (phase === "won" || phase === "lost") return [];
  if (kind === "sandbox")
    return now.isBuilding ? [pressing({ name: "room" })] : [...BASICS, build, pressing({ name: "workshop" })];
  if (kind !== "siege") return [...BASICS, ...(kind ? [...ALARMS, ...LOOT] : [])];
  if (phase === "night") return [...BASICS, ...ALARMS, OPEN_DOOR];
  if (home?.here) return [...BASICS, ...AT_HOME, ...LOOT];
  // One day is short for a first fort, so a new player's second day goes on with it.
  const isFortDay = night === 1 || now.day === 2;
  const fort = isFortDay && !now.isPlanning ? FIRST_FORT.map(pressing) : [];
  const next = fort.find((lesson) => isDue(lesson, now));
  // The first fort costs more than a hero starts with, so the way to more is shown out of Build mode too.
  const first = [pressing(gathering("gather", "wood")), ...(next ? shortage(next, now) : []), build];
  const planned = Object.keys(lacking(now.scope.game, ownPlan(now.scope.game)?.materials ?? {}));
  // These can wait until a fight is over.
  const errands = [...BY_DAY, { name: "night" }].flatMap((lesson) =>
    isDue(lesson, now) ? [...shortage(lesson, now), lesson] : [],
  );
  return [
    ...BASICS,
    ...ALARMS,
    ...(isFortDay ? first : []),
    ...(now.isBuilding ? fort : []),
    OPEN_DOOR,
    ...LOOT,
    { name: "resume", when: () => next && !now.isBuilding && now.day <= 2 },
    ...planned.slice(0, 1).map((material) => gathering("planned", material)),
    ...(goal && !goal.done ? [{ name: goal.kind, isNews: true }] : []),
    ...(errands.length > 0 && !now.isBuilding && now.isFighting ? [] : errands),
  ];
}

/**
 * @param {Lesson} lesson
 * @param {Situation} now
 */
export function isDue({ name, from = 0, piece, when }, now) {
  // A pack's game may have other pieces than those that the prompts speak of.
  return !settings.taught[name] && now.day >= from && (!piece || now.hasKind(piece)) && (!when || Boolean(when(now)));
}

/**
 * The way to wood, if the hero has too little for a lesson's pieces.
 * @param {Lesson} lesson
 * @param {Situation} now
 * @returns {Lesson[]}
 */
function shortage({ piece, ring, isPressing }, now) {
  if (!piece || now.holdsEnough(piece, ring ? ring - now.built(piece) : 1)) return [];
  return [{ name: "short", isPressing, when: () => now.deposit("wood").length > 0, marks: () => now.deposit("wood") }];
}

/**
 * Monsters step round a trap in the open, but stand on one while they break in.
 * @param {Situation} now
 * @returns {Sign[]}
 */
function onRoute({ routes, world, scope: { game } }) {
  const [x, y] = world.level.heart ?? [0, 0];
  const places = routes.flatMap((route) => {
    const breach = route.findIndex((waypoint) => waypoint.breach);
    return (breach < 0 ? route : route.slice(0, breach))
      .filter(({ at }) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) >= NEAREST_TRAP)
      .slice(-TRAP_WAYPOINTS)
      .reverse()
      .map(({ at }, back) => ({ at, back }));
  });
  // A click on a mark that lies behind the fort would meet the wall. In perspective the player can walk round.
  const at = places
    .sort((a, b) => a.back - b.back)
    .map((place) => place.at)
    .find((place) => game.camera.view === "perspective" || game.pick(game.project(place)).piece === null);
  return at ? [{ glyph: "build", at }] : [];
}
