// The player's own drops. The list is long to read, so it is read only when it may have changed.

/** @import { DropInfo } from "../../shell/index.js" */

/** In ticks: the least and the most between readings. A drop may settle, or come in a snapshot, with no event. */
const [SOONEST, LATEST] = [3, 25];
/** What lies this many cells from the hero for this many ticks would have been picked up, had there been room. */
const [UNDERFOOT, DWELL] = [0.9, 4];

export class Ground {
  /** @type {DropInfo[]} */
  drops = [];
  /** @type {((drop: DropInfo) => void) | undefined} Is told as the hero comes to one for which the bag has no room. */
  onLeftLying;
  #scope;
  #readAt = -Infinity;
  #isStale = false;
  /** @type {Set<number>} Those that the player put down, and so does not want. */
  #discarded = new Set();
  /** @type {Map<number, number>} Since when each has been underfoot, or Infinity once that has been told. */
  #underfoot = new Map();

  /** @param {import("../scope.js").Scope} scope */
  constructor(scope) {
    const { game } = scope;
    this.#scope = scope;
    for (const type of /** @type {const} */ (["dropped", "pickedUp", "dropRemoved"])) {
      scope.on(type, () => (this.#isStale = true));
    }
    scope.on("dropped", ({ actor, drop }) => actor === game.player && this.#discarded.add(drop));
    scope.eachTick(() => {
      this.#read();
      this.#lookUnderfoot();
    });
  }

  #read() {
    const { world, player, paused } = this.#scope.game;
    const age = Math.abs(world.tick - this.#readAt);
    if (age < (this.#isStale ? SOONEST : LATEST) && !paused) return;
    this.drops = world.drops().filter(({ owner }) => owner === null || owner === player);
    [this.#readAt, this.#isStale] = [world.tick, false];
  }

  #lookUnderfoot() {
    const { world, player } = this.#scope.game;
    const hero = this.drops.length > 0 ? this.#scope.hero : undefined;
    const isNear = (/** @type {DropInfo} */ { x, y, z }) =>
      hero && !hero.dead && Math.hypot(x - hero.x, y - hero.y, z - hero.z) < UNDERFOOT;
    const near = this.drops.filter(isNear);
    const before = this.#underfoot;
    this.#underfoot = new Map(near.map(({ id }) => [id, before.get(id) ?? world.tick]));
    for (const id of before.keys()) if (!this.#underfoot.has(id)) this.#discarded.delete(id);
    const left = near.find(({ id }) => !this.#discarded.has(id) && world.tick - (before.get(id) ?? Infinity) >= DWELL);
    if (!left || this.#isStale) return;
    this.#underfoot.set(left.id, Infinity);
    if (world.inventory(player ?? 0)?.slots.every(Boolean)) this.onLeftLying?.(left);
  }
}
