// What the lessons need to know of the moment: the hero, the bag, the fort and the land.

import { nearestFoe } from "../../ui/foes.js";
import { ownPieces } from "../build/last-fort.js";
import { lacking, ownPlan } from "../build/plan-bar.js";
import { openDoors } from "./open-doors.js";

/** @import { Sign } from "./markers.js" */

const CHANGES = /** @type {const} */ (["placed", "removed", "collapsed", "repaired", "upgraded", "moved", "pieceHit"]);
const DAYS_A_LEVEL = 3;
/** Gear that lies further off than this many cells is not pointed out. */
const DROP_RANGE = 12;
/** An enemy further off than this many cells may be one that only prowls by a deposit. */
const FIGHT_RANGE = 5;

export class Situation {
  #loadout;
  #kinds;
  #daysBefore;
  /** @type {{ isDamaged: boolean, cells: Map<string, number[][]>, tiers: Set<string>, doors: number[] } | undefined} Kept until a piece changes. */
  #survey;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../input/loadout.js").Loadout} loadout
   */
  constructor(scope, loadout) {
    this.scope = scope;
    this.world = scope.game.world;
    this.#loadout = loadout;
    this.#kinds = new Map(this.world.pieceKinds().map((info) => [info.kind, info]));
    this.#daysBefore = ((this.world.level.number ?? 1) - 1) * DAYS_A_LEVEL;
    for (const change of CHANGES) scope.on(change, () => (this.#survey = undefined));
  }

  get mode() {
    return this.scope.mode;
  }

  /** Of the whole campaign, from 1. */
  get day() {
    return this.#daysBefore + (this.mode?.night ?? 1);
  }

  get isBuilding() {
    return this.#loadout.isBuilding;
  }

  get isCaster() {
    return this.#loadout.isCaster;
  }

  get canBuild() {
    return this.#kinds.size > 0;
  }

  get isPlanning() {
    return Boolean(ownPlan(this.scope.game));
  }

  get isFighting() {
    const [{ hero }, foe] = [this.scope, nearestFoe(this.scope)];
    return Boolean(hero && foe && Math.hypot(foe.x - hero.x, foe.y - hero.y) <= FIGHT_RANGE);
  }

  /** @returns {Sign[]} The nearest of the fort's doors that stands open. */
  get openDoor() {
    const doors = this.fort.doors.flatMap((id) => this.world.piece(id) ?? []);
    const places = openDoors(this.scope.game, doors).map(({ cell: [x, y, z] }) => ({ x: x + 0.5, y: y + 0.5, z }));
    return this.#nearest("warning", places, 1.2);
  }

  /** The hero's, as a share. The dead have no use for more. */
  get life() {
    const { hero } = this.scope;
    return hero && !hero.dead ? hero.hp / hero.maxHp : 1;
  }

  /** Those that are shown and have been found. */
  get routes() {
    return this.scope.game.routes().filter((route) => route.length > 0);
  }

  /** How many things in the bag could be worn. */
  get spareGear() {
    return this.#bag.filter((item) => this.scope.items.get(item)?.slot).length;
  }

  /** @returns {Sign[]} The nearest thing on the ground that the hero could wear. */
  get droppedGear() {
    const { items, game } = this.scope;
    const isGear = (/** @type {{ item: string, owner: number | null }} */ { item, owner }) =>
      items.get(item)?.slot && (owner ?? game.player) === game.player;
    return this.#nearest("bag", this.world.drops().filter(isGear), 0.9, DROP_RANGE);
  }

  /** Whether the hero stands at a workbench that would work under a roof. */
  get lacksRoof() {
    // The recipes are many, and this is asked on every tick.
    const isAtOne = this.world.piecesInReach(this.#actor).some((id) => this.world.piece(id)?.kind === "workbench");
    return isAtOne && this.world.recipes(this.#actor).some(({ stationRefusal }) => stationRefusal === "noRoof");
  }

  get fort() {
    if (this.#survey) return this.#survey;
    const pieces = ownPieces(this.scope.game);
    /** @type {Map<string, number[][]>} */
    const cells = new Map();
    for (const { kind, cell } of pieces) cells.get(kind)?.push(cell) ?? cells.set(kind, [cell]);
    const isDamaged = pieces.some(({ kind, tier, hp }) =>
      this.#kinds.get(kind)?.tiers.some((it) => it.tier === tier && hp < it.life),
    );
    const doors = pieces.flatMap(({ id, open }) => (open === undefined ? [] : [id]));
    this.#survey = { isDamaged, cells, tiers: new Set(pieces.map(({ tier }) => tier)), doors };
    return this.#survey;
  }

  /** @param {string} kind How many of it stand. */
  built(kind) {
    return this.fort.cells.get(kind)?.length ?? 0;
  }

  /** @param {string} kind */
  hasKind(kind) {
    return this.#kinds.has(kind);
  }

  /** @param {string} key */
  hasKey(key) {
    return this.scope.skills.some((info) => info.key === key);
  }

  /** @param {RegExp} pattern */
  carries(pattern) {
    return this.#bag.some((item) => pattern.test(item));
  }

  /** @param {string} material */
  holds(material) {
    return Boolean(this.world.builder(this.#actor)?.materials?.[material]);
  }

  /**
   * Whether the hero has the wood for so many of a kind, in its lowest tier.
   * @param {string} kind
   * @param {number} count
   */
  holdsEnough(kind, count) {
    const wood = count * (this.#kinds.get(kind)?.tiers[0].cost.wood ?? 0);
    return !lacking(this.scope.game, { wood }).wood;
  }

  /** @param {string} wanted Gives the sign of the nearest that has any left. */
  deposit(wanted) {
    const left = this.mode?.deposits.filter(({ material, blowsLeft }) => material === wanted && blowsLeft > 0) ?? [];
    const actors = left.flatMap(({ actor }) => this.world.actor(actor) ?? []);
    return this.#nearest(wanted, actors, (actors[0]?.height ?? 0) * 0.75);
  }

  /** @param {string} kind Gives the sign of the nearest. */
  piece(kind) {
    const places = (this.fort.cells.get(kind) ?? []).map(([x, y, z]) => ({ x: x + 0.5, y: y + 0.5, z }));
    return this.#nearest("ping", places, 1.1);
  }

  get #actor() {
    return this.scope.game.player ?? 0;
  }

  get #bag() {
    return this.world.inventory(this.#actor)?.slots.flatMap((stack) => stack?.item ?? []) ?? [];
  }

  /**
   * @param {string} glyph
   * @param {{ x: number, y: number, z: number }[]} places
   * @param {number} lift
   * @returns {Sign[]}
   */
  #nearest(glyph, places, lift, range = Infinity) {
    const { hero } = this.scope;
    if (!hero) return [];
    const gap = (/** @type {(typeof places)[number]} */ { x, y }) => Math.hypot(x - hero.x, y - hero.y);
    const near = places.filter((place) => gap(place) <= range).sort((a, b) => gap(a) - gap(b));
    return near.slice(0, 1).map(({ x, y, z }) => ({ glyph, at: [x, y, z + lift] }));
  }
}
