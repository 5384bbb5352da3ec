// Who the scripted player takes to be worth fighting, and which ground it takes to be dangerous.

import { distance, least, placeOf } from "./places.js";

/** The overlays that mark where a blow will land, and how many cells to keep from their middles. */
const DANGERS = { danger_mark: 0.85, danger_ring: 1.4, danger_field: 2.2, venom_pool: 0.7 };
/** By night it goes only for what has come this near to the runestone. */
const BEATS = { sorceress: 17, warden: 8 };

export class Eyes {
  foes = [];
  /** The most urgent of those. */
  foe;
  dangers = [];
  #world;
  #fort;
  #heart;
  /** The tick at which each monster last struck the runestone. */
  #strikes = new Map();

  constructor(world, fort) {
    [this.#world, this.#fort, this.#heart] = [world, fort, placeOf(world.level.heart)];
  }

  noteStrike({ actor, tick }) {
    this.#strikes.set(actor, tick);
  }

  /** Those who are `sought` are attacked even while they stand guard. */
  look(self, { phase, boss, goal, elites, raiders }, sought) {
    const traveller = goal?.kind === "escort" && goal.begun && !goal.done && placeOf(goal.at);
    const isThreat = (it) => {
      const isFar = distance(it, this.#heart) > BEATS[self.actor];
      // A wave that is met on the road is not followed back up it.
      if (phase === "night" && isFar && distance(it, self) > 1) return false;
      // What a fort guards can be hurt only from close by.
      if (goal?.kind === "breach" && it.id === goal.actor) return distance(it, self) < 2.5;
      if (distance(it, self) < (sought.includes(it.id) ? 6 : it.order === "guard" ? 0 : 4.5)) return true;
      if (it.order !== "attack" && it.order !== "break") return false;
      if (traveller && distance(it, traveller) < 8) return true;
      return phase === "night";
    };
    // In cells, so that a foe with 2 is chosen as if it were that much nearer.
    const urgency = (it) =>
      (this.#strikes.get(it.id) > this.#world.tick - 100 ? 5 : 0) +
      (distance(it, self) < 1.1 && !this.#fort.isBetween(self, it) ? 4 : 0) +
      (it.order === "break" ? 2.5 : 0) +
      // A boss is met as far out as can be, since its blows are wide and would take the fort with them.
      (it.id === boss ? 2 : 0) +
      (it.id === this.foe?.id ? 0.5 : 0) -
      (it.id === goal?.actor ? 3 : 0) -
      (traveller ? distance(it, traveller) / 2 : 0) -
      (Math.abs(it.z - self.z) > 0.9 && self.actor === "warden" ? 8 : 0);

    const enemies = this.#world.actors().filter((it) => it.team !== self.team && !it.dead && !it.neutral && !it.piece);
    this.foes = enemies.filter(isThreat);
    this.foe = least(this.foes, (it) => distance(self, it) - urgency(it));
    const marksGround = ({ id }) => id === boss || id === goal?.actor || elites.includes(id);
    const mayBeMarked = this.foe && (raiders.includes("spitter") || this.foes.some(marksGround));
    const marks = mayBeMarked ? this.#world.overlays().filter(({ overlayName }) => overlayName in DANGERS) : [];
    this.dangers = marks.map(({ overlayName, x, y }) => ({ x, y, radius: DANGERS[overlayName] }));
  }
}
