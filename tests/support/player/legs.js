// How the scripted player gets about: by `world.route`, and through its own door.

import { direction, distance, placeOf } from "./places.js";

/** Turns without moving after which it steps aside, and for how many it does. */
const [PATIENCE, DETOUR] = [4, 3];

export class Legs {
  /** Whether the way just ahead leads through the door. */
  needsDoor = false;
  /** Whether it would break through the monsters' walls, and the place beyond the one that is now in its way. */
  breaks = false;
  breach;
  #world;
  #fort;
  /** The waypoints that are left, the next one last. */
  #route = [];
  #goal;
  /** Where it was a turn ago, and when it last got anywhere. */
  #before = { x: 0, y: 0 };
  #last = { x: 0, y: 0 };
  #stride = 0;
  #stuck = 0;
  #detours = 0;
  #astray = 0;

  constructor(world, fort) {
    this.#world = world;
    this.#fort = fort;
    const { extent, side, open } = world.levelMap();
    this.isOpen = ({ x, y }) => open[(Math.floor(y) + extent) * side + Math.floor(x) + extent] === 1;
  }

  /** The direction in which to walk. */
  toward(self, goal) {
    [this.#stride, this.#before] = [Math.min(0.6, distance(self, this.#before)), self];
    if (distance(self, this.#last) > 0.4 || self.action) [this.#stuck, this.#last] = [0, self];
    else this.#stuck++;
    const way = this.#follow(self, this.#byDoor(self, goal));
    this.breach = this.#route.slice(-2).find((at) => at.breach && distance(self, at) < 1.1);
    if (this.#stuck > PATIENCE && !this.breach) [this.#stuck, this.#astray] = [0, DETOUR];
    if (this.#astray === 0) return way;
    if (this.#astray-- === DETOUR) this.#detours++;
    this.forget();
    // The golden angle never tries the same way twice.
    return [Math.cos(this.#detours * 2.4), Math.sin(this.#detours * 2.4)];
  }

  /** Whether the way to a place is straight, so that nothing stands between. */
  isStraight(self, goal) {
    this.#follow(self, goal);
    if (this.#route.some(({ breach }) => breach)) return false;
    const walk = this.#route.reduce((sum, at, index) => sum + distance(at, this.#route[index + 1] ?? self), 0);
    return walk < distance(self, this.#goal ?? goal) * 1.1 + 0.3;
  }

  /** Drops its route, since the building has changed. */
  forget() {
    this.#goal = undefined;
  }

  /** A route opens no door, so the door's near side comes first and then its far side. */
  #byDoor(self, goal) {
    const isIn = this.#fort.holds(self);
    if (!this.#fort.isClosed || isIn === this.#fort.holds(goal)) return goal;
    const { inside, outside } = this.#fort.doorway;
    const [near, far] = isIn ? [inside, outside] : [outside, inside];
    this.needsDoor = Math.abs(self.x - near.x) < 0.25 && Math.abs(self.y - (near.y + far.y) / 2) < 0.9;
    return this.needsDoor ? far : near;
  }

  #follow(self, goal) {
    const gap = distance(self, goal);
    if (this.needsDoor || (gap < 1.1 && !this.#fort.isBetween(self, goal))) {
      [this.#route, this.#goal] = [[], undefined];
      return direction(self, goal);
    }
    const hasStrayed = this.#route.length > 0 && distance(self, this.#route.at(-1)) > 1.6;
    if (!this.#goal || hasStrayed || distance(goal, this.#goal) > 0.6 + gap / 4) {
      const [from, to] = [self, goal].map(({ x, y, z }) => [x, y, z]);
      // Only a monster's route goes through pieces.
      const route = this.#world.route({ actor: this.breaks ? "sapper" : self.actor, from, to, team: self.team });
      [this.#route, this.#goal] = [route.map(({ at, breach }) => ({ ...placeOf(at), breach })).reverse(), goal];
    }
    // One who is hastened would otherwise step over a waypoint, and back, for ever.
    const near = Math.max(0.22, this.#stride * 0.7);
    while (this.#route.length > 0 && distance(self, this.#route.at(-1)) < near) this.#route.pop();
    return direction(self, this.#route.at(-1) ?? goal);
  }

  /** The direction of the nearest spot that is outside every circle and can be walked to, or nothing. */
  awayFrom(self, circles) {
    for (let reach = 0.4; reach < 4; reach += 0.4) {
      const spots = Array.from({ length: 16 }, (_, turn) => {
        const way = [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)];
        const spot = { x: self.x + way[0] * reach, y: self.y + way[1] * reach };
        return { way, spot, room: Math.min(...circles.map((circle) => distance(spot, circle) - circle.radius)) };
      });
      const safe = spots.filter(({ spot, room }) => room > 0 && this.isOpen(spot) && !this.#fort.isBetween(self, spot));
      if (safe.length > 0) return safe.reduce((best, other) => (other.room > best.room ? other : best)).way;
    }
  }
}
