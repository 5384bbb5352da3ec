// The scripted player's fort: a ring of walls on the 3 x 3 cells round the runestone, with one door.
// From the act of the spitters, who lob over walls, it has a second storey and a roof.

/** The way that a wall of each yaw faces. */
const FACES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

const FIRST_ROOFED_ACT = 3;

const same = (a, b) => a.every((value, axis) => value === b[axis]);
/** One number for the edge between two neighbouring cells. */
const edgeOf = (a, b) => (a[0] + b[0]) * 4096 + a[1] + b[1];

export class Fort {
  /** Each side of the ring: the cells inside and outside it, and the pieces that it is made of. */
  sides = [];
  /** What stands on the ring, in the order of building. */
  #top = { plan: [], pieces: [] };
  #sidesByEdge;
  #world;
  #actor;

  constructor(world, actor) {
    this.#world = world;
    this.#actor = actor;
    const [x, y, z] = world.level.heart.map(Math.floor);
    for (const [yaw, [dx, dy]] of FACES.entries()) {
      for (const along of [-1, 0, 1]) {
        const inside = [x + dx + along * dy, y + dy + along * dx];
        const hasDoor = yaw === 2 && along === 0;
        const kinds = hasDoor ? ["door_frame", "door"] : ["wall"];
        const plan = [
          { kind: "fence_foundation", cell: [...inside, z], yaw },
          ...kinds.map((kind) => ({ kind, cell: [...inside, z + 1], yaw })),
        ];
        this.sides.push({ inside, outside: [inside[0] + dx, inside[1] + dy], hasDoor, plan, pieces: [] });
      }
    }
    this.#sidesByEdge = new Map(this.sides.map((side) => [edgeOf(side.inside, side.outside), side]));
    if (world.level.act >= FIRST_ROOFED_ACT) {
      const walls = this.sides.map(({ inside, plan }) => ({
        kind: "wall",
        cell: [...inside, z + 2],
        yaw: plan[0].yaw,
      }));
      const roof = [-1, 1, 0].flatMap((dx) => [-1, 1, 0].map((dy) => [x + dx, y + dy, z + 3]));
      this.#top.plan = [...walls, ...roof.map((cell) => ({ kind: "ceiling", cell, yaw: 0 }))];
    }
  }

  survey() {
    const pieces = this.#world.pieces();
    const find = ({ kind, cell, yaw }) =>
      pieces.find((it) => it.kind === kind && it.yaw === yaw && same(it.cell, cell));
    for (const part of [...this.sides, this.#top]) part.pieces = part.plan.map(find);
  }

  get door() {
    return this.sides.find((side) => side.hasDoor).pieces[2];
  }

  /** The side between two neighbouring cells, if its wall stands. */
  wallBetween(one, other) {
    const side = this.#sidesByEdge.get(edgeOf(one, other));
    return side?.pieces[1] && side;
  }

  /** The next thing that can be afforded: fill a gap, then mend, then make a wall stronger. */
  nextWork() {
    const actor = this.#actor;
    const gaps = [...this.sides, this.#top].flatMap(({ plan, pieces }) => plan.filter((_, index) => !pieces[index]));
    const walls = [...this.sides.flatMap(({ pieces }) => pieces.slice(1)), ...this.#top.pieces].filter(Boolean);
    const ofTier = (tier) => walls.filter((wall) => wall.tier === tier);
    const works = [
      ...gaps.map((place) => ({ type: "place", ...place, actor })),
      ...walls.map(({ id }) => ({ type: "repair", piece: id, actor })),
      ...[...ofTier("wood"), ...ofTier("stone")].map(({ id }) => ({ type: "upgrade", piece: id, actor })),
    ];
    return works.find((work) => this.#world.previewBuild(work).ok);
  }
}
