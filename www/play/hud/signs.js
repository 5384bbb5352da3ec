// What is worth a sign at this moment: the runestone, the gates, the last monsters, the goal and the nearest camp.

/** @import { ActorInfo } from "../../shell/index.js" */
/** @import { Mode, Scope } from "../scope.js" */
/** @import { Sign } from "./markers.js" */

/** This many ticks before dusk, the gates are shown in place of the camps. */
const WARNING_TICKS = 500;
/** The last few monsters of a wave are pointed out, so that nobody has to search for them. */
const FEW = 4;
/** Ticks for which the runestone's sign shows that it was struck. */
const ALARM_TICKS = 40;
/** A camp whose middle is within this many cells of the goal is taken to hold it. */
const GOAL_CAMP = 6;

/**
 * Gives a function that gives the signs.
 * @param {Scope} scope
 * @param {import("../input/loadout.js").Loadout} loadout
 */
export function watchSigns(scope, loadout) {
  const { world } = scope.game;
  /** @type {Sign[]} */
  let signs = [];
  let struckAt = -Infinity;
  scope.on("hit", ({ target, tick }) => {
    if (target === scope.mode?.runestone) struckAt = tick;
  });
  const update = () => {
    const { mode } = scope;
    if (!mode) return;
    const { kind, phase, goal } = mode;
    const runestone = world.actor(mode.runestone ?? 0);
    const isFew = (phase === "night" || kind === "dungeon") && mode.monsters <= FEW;
    const isDusk = phase === "day" && (mode.ticksLeft ?? Infinity) < WARNING_TICKS;
    const gates = isDusk || (phase === "night" && !isFew) ? mode.gates : [];
    const isFreeToRoam = phase !== "night" && !isDusk && !loadout.isBuilding;
    signs = [
      ...(runestone ? [over("runestone", world.tick - struckAt < ALARM_TICKS ? "danger" : "home", runestone)] : []),
      ...(isFew ? lastMonsters(scope, mode) : []).map((monster) => over("skull", "danger", monster)),
      ...gates.map(([x, y, z]) => over("moon", "gate", { x, y, z })),
      ...(goal && !goal.done ? [over(goal.kind, "quest", { x: goal.at[0], y: goal.at[1], z: goal.at[2] })] : []),
      ...(isFreeToRoam ? nearestOuting(scope).map((sign) => ({ ...sign, isOnlyAtEdge: true })) : []),
      ...[...new Set(mode.undermined)].flatMap((id) => undermined(world.piece(id))),
    ];
  };
  scope.eachTick(update, () => loadout.isBuilding);
  return () => signs;
}

/**
 * The nearest camp that has guards, or chest or shrine that has none. A goal's camp has the goal's sign.
 * @param {Scope} scope
 * @returns {Sign[]}
 */
export function nearestOuting({ game, hero, mode }) {
  if (!hero || !mode) return [];
  /** @type {(glyph: string, ids: number[]) => Sign[]} */
  const overEach = (glyph, ids) => ids.flatMap((id) => game.world.actor(id) ?? []).map((it) => over(glyph, glyph, it));
  const { goal } = mode;
  const all = mode.camps.flatMap(({ at, guards, chests, shrines }) => {
    if (guards.length === 0) return [...overEach("chest", chests), ...overEach("shrine", shrines)];
    const hasGoal = goal && !goal.done && Math.hypot(at[0] - goal.at[0], at[1] - goal.at[1]) < GOAL_CAMP;
    return hasGoal ? [] : [{ glyph: "camp", mood: "camp", at }];
  });
  const gap = (/** @type {Sign} */ { at }) => Math.hypot(at[0] - hero.x, at[1] - hero.y);
  return all.sort((a, b) => gap(a) - gap(b)).slice(0, 1);
}

/**
 * @param {Scope} scope
 * @param {Mode} mode
 */
function lastMonsters({ game, hero }, { deposits, camps, goal }) {
  const others = new Set([
    ...deposits.map(({ actor }) => actor),
    ...camps.flatMap(({ guards }) => guards),
    goal?.actor,
  ]);
  const isMonster = (/** @type {ActorInfo} */ { id, team, dead, neutral, piece }) =>
    !dead && !neutral && piece === null && team !== hero?.team && !others.has(id);
  return game.world.actors().filter(isMonster).slice(0, FEW);
}

/**
 * @param {{ cell: number[] } | undefined} piece
 * @returns {Sign[]}
 */
function undermined(piece) {
  const [x, y, z] = piece?.cell ?? [];
  return piece ? [{ glyph: "warning", mood: "undermined", at: [x + 0.5, y + 0.5, z + 0.6] }] : [];
}

/** @type {(glyph: string, mood: string, place: { x: number, y: number, z: number }) => Sign} */
const over = (glyph, mood, { x, y, z }) => ({ glyph, mood, at: [x, y, z + 0.5], isOnlyAtEdge: true });
