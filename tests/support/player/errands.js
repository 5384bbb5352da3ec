// What the scripted player does by day, away from its fort: gathers, picks up loot, clears camps and pursues the goal.

import { distance, nearest, placeOf } from "./places.js";

/** Ticks that a cell's walk takes, with its detours. */
const TICKS_A_CELL = 14;
/** Ticks that it keeps at the end of a day for building, and that a camp or a goal is allowed. */
const [BUILDING, OUTING] = [450, 500];

export class Errands {
  /** The monsters that it has set out to kill. */
  quarry = [];
  #world;
  #habits;
  #heart;
  #errand;
  /** The errands of this day that are done or given up. */
  #past = new Set();
  #day;

  constructor(world, habits) {
    [this.#world, this.#habits, this.#heart] = [world, habits, placeOf(world.level.heart)];
  }

  /** Where to go, how near, and whether it `strikes` what is there. Nothing when it is time to go home. */
  next(self, mode) {
    if (this.#day !== mode.night) [this.#day, this.#errand, this.#past] = [mode.night, undefined, new Set()];
    const { tick } = this.#world;
    const at = this.#errand && tick < this.#errand.until && this.#errand.find(mode);
    if (at) return { ...this.#errand, at };
    if (this.#past.has("day") || !this.#habits.moves) return;
    this.#past.add(this.#errand?.key);
    this.#errand = this.#choose(self, mode);
    if (!this.#errand) this.#past.add("day");
    this.quarry = this.#errand?.quarry ?? [];
    if (!this.#errand) return;
    this.#errand.until = tick + this.#errand.ticks + (distance(self, this.#errand) + 10) * TICKS_A_CELL * 1.5;
    return this.next(self, mode);
  }

  #choose(self, mode) {
    const { builds, fights, careless } = this.#habits;
    const fits = (it) => {
      const walk = (distance(self, it) + distance(it, this.#heart)) * TICKS_A_CELL;
      return !this.#past.has(it.key) && walk + Math.min(it.ticks, OUTING) + BUILDING < mode.ticksLeft;
    };
    const hasBeenOut = [...this.#past].some((key) => key?.startsWith("camp"));
    const isGoalDue = mode.goal && !mode.goal.done && (mode.night > 1 || mode.goal.begun || mode.nights === 0);
    const ranks = [
      () => (fights ? [...this.#loot(self), ...this.#finds(mode)].filter((it) => distance(self, it) < 9) : []),
      () => (fights && isGoalDue ? this.#goal(mode) : []),
      () => (builds ? this.#deposits(mode.deposits.filter((_, index) => !careless || index % 2 === 0)) : []),
      () => (fights && !careless && !mode.goal && !hasBeenOut ? this.#camps(mode) : []),
    ];
    for (const errands of ranks) {
      const errand = nearest(self, errands().filter(fits));
      if (errand) return errand;
    }
  }

  #living(id) {
    const actor = this.#world.actor(id);
    return actor && !actor.dead && actor;
  }

  #deposits(deposits) {
    return deposits.flatMap(({ actor }) => {
      const find = () => this.#living(actor);
      return find() ? [{ ...find(), key: `deposit ${actor}`, find, within: 0.85, strikes: true, ticks: 100 }] : [];
    });
  }

  #loot(self) {
    return this.#world.drops().map(({ id, x, y, z }) => {
      const find = () => distance(this.#world.actor(self.id), { x, y }) > 0.5 && { x, y, z };
      return { x, y, key: `drop ${id}`, find, within: 0, ticks: -100 };
    });
  }

  /** The chests and shrines of the camps that are cleared. */
  #finds({ camps }) {
    const ids = camps.flatMap(({ guards, chests, shrines }) => (guards.length > 0 ? [] : [...chests, ...shrines]));
    return ids
      .filter((id) => this.#living(id))
      .map((id) => ({ ...this.#living(id), key: `find ${id}`, find: () => this.#living(id), within: 0.6, ticks: 50 }));
  }

  #hunt(key, at, quarry) {
    const find = () => quarry.map((id) => this.#living(id)).find(Boolean);
    return { ...placeOf(at), key, find, within: 1, ticks: OUTING * 2, quarry };
  }

  #camps({ camps }) {
    return camps
      .filter(({ guards }) => guards.length > 0)
      .map(({ camp, at, guards }) => this.#hunt(`camp ${camp}`, at, guards));
  }

  #goal({ goal, camps }) {
    const { kind, actor, at, begun } = goal;
    if (kind !== "escort") return [{ ...this.#hunt("goal", at, [actor]), ticks: OUTING * 4 }];
    const captors = nearest(
      placeOf(at),
      camps.map((camp) => ({ ...camp, ...placeOf(camp.at) })),
    );
    if (!begun && captors.guards.length > 0) return [this.#hunt("captors", at, captors.guards)];
    const find = (mode) => !mode.goal.done && this.#living(mode.goal.actor);
    return [{ ...placeOf(at), key: "escort", find, within: 0.9, ticks: OUTING * 4 }];
  }
}
