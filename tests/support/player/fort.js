// The scripted player's fort: what stands of it, and what to spend on next.

import { defences, FIRST_DEFENCES, RING, TOP, WORKSHOP } from "./layout.js";
import { distance } from "./places.js";

/** Half the ring's side, in cells. */
const HALF = 1.5;
/** The roof comes early from the act of the spitters, who lob over walls, and where nobody kills those who climb in. */
const FIRST_ROOFED_ACT = 3;
/** What it keeps back for the night's repairs. */
const RESERVE = { wood: 12, stone: 8, iron: 4 };
const keyOf = ({ kind, cell, yaw }) => `${kind} ${cell} ${yaw}`;

export class Fort {
  #world;
  #actor;
  #heart;
  #tiers;
  /** Lists of pieces that are built together, by what they are for. */
  #ring;
  #top;
  #workshop;
  #defences;
  #standing = new Map();
  /** Pieces that were refused for something other than their cost, each with the tick of its next try. */
  #refused = new Map();
  #isModest;
  #roofsEarly;

  /** It may have only one kind of `defence`, or with `null` none. One that is `modest` is a wooden ring with two. */
  constructor(world, actor, { defence, modest, fights }) {
    const [x, y, z] = world.level.heart;
    const shift = (plan) =>
      plan.map((group) =>
        group.map((it) => ({ ...it, cell: [x, y, z].map((at, axis) => Math.floor(at) + it.cell[axis]) })),
      );
    this.#world = world;
    this.#actor = actor;
    this.#heart = { x, y, z };
    this.#isModest = modest;
    this.#roofsEarly = !fights || world.level.act >= FIRST_ROOFED_ACT;
    this.#tiers = new Map(world.pieceKinds().map(({ kind, tiers }) => [kind, tiers]));
    const armament = modest ? FIRST_DEFENCES : defence === null ? [] : defences(defence);
    [this.#ring, this.#top, this.#workshop, this.#defences] = [RING, TOP, WORKSHOP, armament].map(shift);
    this.doorway = { inside: { x, y: y + 1, z }, outside: { x, y: y + 2.1, z } };
  }

  survey() {
    const pieces = this.#world.pieces();
    this.#standing = new Map(pieces.map((piece) => [keyOf(piece), piece]));
    this.door = this.#built(this.#ring).find(({ kind }) => kind === "door");
    this.isClosed = this.#ring.flat().every((it) => this.#standing.has(keyOf(it)));
    this.hasWalls = this.#built(this.#ring).length > RING.length;
  }

  #built(plan) {
    return plan.flat().flatMap((it) => this.#standing.get(keyOf(it)) ?? []);
  }

  holds({ x, y }) {
    return Math.max(Math.abs(x - this.#heart.x), Math.abs(y - this.#heart.y)) < HALF;
  }

  /** Whether a straight line meets the ring, or the runestone where there is none. */
  isBetween(from, to) {
    const [isFromIn, isToIn] = [this.holds(from), this.holds(to)];
    if (this.hasWalls && isFromIn !== isToIn) return this.isClosed || distance(from, to) > 0.9;
    const half = this.hasWalls && !isFromIn && !isToIn ? HALF + 0.08 : 0.36;
    let [enter, leave] = [0, 1];
    for (const axis of ["x", "y"]) {
      const [start, run] = [from[axis] - this.#heart[axis], to[axis] - from[axis] || 1e-9];
      const [one, other] = [(-half - start) / run, (half - start) / run];
      [enter, leave] = [Math.max(enter, Math.min(one, other)), Math.min(leave, Math.max(one, other))];
    }
    return enter < leave;
  }

  /** The next command that can be paid for. In `haste` it only closes the ring, and mends what is badly damaged. */
  nextWork(haste) {
    const { materials } = this.#world.builder(this.#actor);
    const urgent = this.#firstPaid(this.#upkeep(haste ? 0.5 : 0.95), materials, {});
    return urgent || haste ? urgent : this.#firstPaid(this.#additions(), materials, RESERVE);
  }

  #firstPaid(works, materials, reserve) {
    for (const { cost, ...work } of works) {
      const key = work.piece ?? keyOf(work.pieces[0]);
      const isPaid = Object.entries(cost).every(
        ([item, count]) => count <= 0 || count + (reserve[item] ?? 0) <= materials[item],
      );
      if (!isPaid || this.#refused.get(key) > this.#world.tick) continue;
      const command = { ...work, actor: this.#actor };
      if (this.#world.previewBuild(command).ok) return command;
      this.#refused.set(key, this.#world.tick + 50);
    }
  }

  *#upkeep(share) {
    yield* this.#gaps(this.#ring);
    yield* this.#repairs([...this.#ring, ...this.#top, ...this.#defences], share);
  }

  /** The most wanted first. */
  *#additions() {
    const [first, next, rest] = [[0, 2], [2, 8], [8]].map((range) => this.#defences.slice(...range));
    const walls = this.#ring.map((side) => side.slice(1));
    const legs = this.#defences.map((group) => (group.length > 1 ? [group[1]] : []));
    const heads = this.#defences.map((group) => group.slice(-1));
    yield* this.#gaps(first);
    if (this.#isModest) return;
    yield* this.#upgrades([...walls, ...legs], 1);
    yield* this.#gaps(next);
    yield* this.#upgrades(walls, 2);
    if (this.#roofsEarly) yield* this.#gaps(this.#top);
    if (this.#world.level.act >= FIRST_ROOFED_ACT) yield* this.#upgrades(this.#top, 1);
    yield* this.#upgrades(heads.slice(0, 8), 1);
    yield* this.#gaps([...rest.slice(0, 4), ...this.#top, ...this.#workshop, ...rest]);
    yield* this.#upgrades(legs, 2);
    yield* this.#upgrades([...heads, ...this.#top], 1);
    yield* this.#upgrades(heads, 2);
  }

  *#gaps(plan) {
    for (const group of plan) {
      const pieces = group.filter((it) => !this.#standing.has(keyOf(it)));
      if (pieces.length === 0) continue;
      const cost = {};
      for (const [item, count] of pieces.flatMap(({ kind }) => Object.entries(this.#tiers.get(kind)[0].cost))) {
        cost[item] = (cost[item] ?? 0) + count;
      }
      yield { type: "placeAll", pieces, cost };
    }
  }

  *#repairs(plan, share) {
    for (const { id, kind, tier, hp } of this.#built(plan)) {
      const { life } = this.#tiers.get(kind).find((it) => it.tier === tier);
      if (hp < life * share) yield { type: "repair", piece: id, cost: {} };
    }
  }

  /** To the tier with this place among a kind's. */
  *#upgrades(plan, place) {
    for (const { id, kind, tier } of this.#built(plan)) {
      const [before, after] = this.#tiers.get(kind).slice(place - 1);
      if (before?.tier !== tier || !after) continue;
      const extra = Object.entries(after.cost).map(([item, count]) => [item, count - (before.cost[item] ?? 0)]);
      yield { type: "upgrade", piece: id, cost: Object.fromEntries(extra) };
    }
  }
}
