// How the scripted player gets about: cell by cell, round its own walls and through its door.

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** How many cells from the runestone it goes. */
const RANGE = 13;
/** Turns without moving after which it tries another way. */
const PATIENCE = 8;

export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const cellOf = ({ x, y }) => [Math.floor(x), Math.floor(y)];
const middleOf = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });

export class Legs {
  /** Whether the way just ahead leads through the door. */
  needsDoor = false;
  #ground = new Set();
  #fort;
  #barred = new Set();
  #last = { x: 0, y: 0 };
  #stuck = 0;

  constructor(world, fort) {
    // It keeps to the runestone's own terrace, which is where a pillar could stand at that height.
    const [x, y, z] = world.level.heart.map(Math.floor);
    for (let dx = -RANGE; dx <= RANGE; dx++) {
      for (let dy = -RANGE; dy <= RANGE; dy++) {
        const cell = [x + dx, y + dy];
        if (Math.hypot(dx, dy) < 4 || world.checkPlacement({ kind: "pillar", cell: [...cell, z] }).ok)
          this.#ground.add(String(cell));
      }
    }
    this.#fort = fort;
    this.#barred.add(String(cellOf({ x: world.level.heart[0], y: world.level.heart[1] })));
  }

  #isOpen(cell) {
    return this.#ground.has(String(cell));
  }

  canReach(self, goal) {
    return distance(self, goal) < 1.5 || this.#route(cellOf(self), cellOf(goal)).length > 0;
  }

  /** Whether a straight line meets none of the fort's walls, nor, for one who walks, anything else. */
  isClear(from, to, walks = false) {
    const count = Math.ceil(distance(from, to) * 8);
    let cell = cellOf(from);
    for (let step = 1; step <= count; step++) {
      const next = cellOf({
        x: from.x + ((to.x - from.x) * step) / count,
        y: from.y + ((to.y - from.y) * step) / count,
      });
      for (const corner of [
        [next[0], cell[1]],
        [cell[0], next[1]],
      ]) {
        if (this.#fort.wallBetween(cell, corner) || this.#fort.wallBetween(corner, next)) return false;
      }
      if (walks && !this.#isOpen(next) && String(next) !== String(cellOf(to))) return false;
      cell = next;
    }
    return true;
  }

  /** Whether a missile, which has some width, would get from one to the other. */
  hasShot(from, to) {
    const length = distance(from, to) || 1;
    const [dx, dy] = [(from.y - to.y) / length, (to.x - from.x) / length];
    const aside = ({ x, y }, by) => ({ x: x + dx * by, y: y + dy * by });
    return (length < 1 ? [0] : [-0.15, 0.15]).every((by) => this.isClear(aside(from, by), aside(to, by)));
  }

  /** The cells from beside `from` to `to`, or nothing. */
  #route(from, to) {
    const onward = new Map([[String(to), null]]);
    for (const queue = [to]; queue.length > 0 && !onward.has(String(from)); ) {
      const cell = queue.shift();
      for (const [dx, dy] of STEPS) {
        const before = [cell[0] + dx, cell[1] + dy];
        const isFree = String(before) === String(from) || (this.#isOpen(before) && !this.#barred.has(String(before)));
        const isWalled = this.#fort.wallBetween(before, cell)?.hasDoor === false;
        if (!isFree || isWalled || onward.has(String(before)) || this.#barred.has(`${before} ${cell}`)) continue;
        onward.set(String(before), cell);
        queue.push(before);
      }
    }
    const route = [];
    for (let cell = onward.get(String(from)); cell; cell = onward.get(String(cell))) route.push(cell);
    return route;
  }

  /** The direction in which to walk. */
  toward(self, goal) {
    const [here, route] = [cellOf(self), this.#route(cellOf(self), cellOf(goal))];
    this.needsDoor = route.length > 0 && !!this.#fort.wallBetween(here, route[0]);
    this.#stuck = distance(self, this.#last) < 0.02 && !self.action ? this.#stuck + 1 : 0;
    this.#last = self;
    if (this.#stuck > PATIENCE && route.length > 0 && !this.needsDoor && distance(self, middleOf(here)) < 0.6) {
      this.#barred.add(`${here} ${route[0]}`);
      this.#stuck = 0;
    }
    let aim =
      route.length === 0 || (distance(self, goal) < 2 && this.isClear(self, goal, true)) ? goal : middleOf(route[0]);
    // It lines up on its own cell's middle first, or it would catch on corners and door frames.
    const { x, y } = middleOf(here);
    if (aim !== goal && Math.abs(aim.x === x ? self.x - x : self.y - y) > 0.15) {
      aim = aim.x === x ? { x, y: (y * 4 + aim.y) / 5 } : { x: (x * 4 + aim.x) / 5, y };
    }
    const length = distance(self, aim) || 1;
    return [(aim.x - self.x) / length, (aim.y - self.y) / length];
  }

  /** Forgets what stopped it, which may only have been a crowd. */
  forget() {
    for (const entry of this.#barred) if (entry.includes(" ")) this.#barred.delete(entry);
  }

  /** The direction of the nearest spot that is outside every circle and can be walked to, or nothing. */
  awayFrom(self, circles) {
    for (let reach = 0.4; reach < 4; reach += 0.4) {
      const spots = Array.from({ length: 16 }, (_, turn) => {
        const way = [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)];
        const spot = { x: self.x + way[0] * reach, y: self.y + way[1] * reach };
        return { way, spot, room: Math.min(...circles.map((circle) => distance(spot, circle) - circle.radius)) };
      });
      const safe = spots.filter(
        ({ spot, room }) => room > 0 && this.#isOpen(cellOf(spot)) && this.isClear(self, spot, true),
      );
      if (safe.length > 0) return safe.reduce((best, other) => (other.room > best.room ? other : best)).way;
    }
  }
}
