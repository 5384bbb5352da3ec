// Runs in the page: the scenes that are drawn at each quality. They use only what every release has.

/** @import { Game } from "runemason" */

/**
 * @typedef {object} Scene
 * @property {string | number} level
 * @property {[number, number, number]} center Its height is above the level's heart.
 * @property {number} zoom
 * @property {number} distance From which the perspective view shows about as much, or from which it is played.
 * @property {number} [pace] The cells a frame by which the camera moves, which makes it draw shadows again.
 * @property {number} [daylight]
 * @property {boolean} [isHeavy] It takes so long that it is drawn above low only when that is asked for.
 * @property {(game: Game, monsters: string[]) => void} fill
 */

const CASTS = ["fire_cast_1", "ice_cast_2", "light_cast_1", "fire_cast_2", "ice_cast_1", "teleport"];

/** @param {Game} game */
export const groundOf = (game) => game.world.level.heart?.[2] ?? 0;

/** @type {(index: number, side: number) => number[]} Points that cover a square evenly. */
const scattered = (index, side) => [0.754877, 0.56984].map((stride) => ((index * stride) % 1) * side);

/** @type {(side: number) => [number, number][]} */
const square = (side) => Array.from({ length: side * side }, (_, index) => [index % side, Math.floor(index / side)]);

/** @type {(game: Game, count: number, side: number, z: number) => void} */
function loopOverlays(game, count, side, z) {
  for (let index = 0; index < count; index++) {
    const [x, y] = scattered(index, side).map((cells) => cells - side / 2);
    game.world.send({ type: "playOverlay", overlay: CASTS[index % CASTS.length], at: [x, y, z], loop: true });
    if (index % Math.ceil(count / 20) === 0) game.step();
  }
}

/** @type {Scene["fill"]} The lot of lot.js: 25,600 pieces, and 500 monsters with 200 overlays on their roof. */
function lot(game, monsters) {
  /** @type {(kind: string, z: number, yaw?: number) => void} */
  const layer = (kind, z, yaw = 0) => {
    for (const [x, y] of square(40)) game.world.send({ type: "place", kind, cell: [x, y, z], yaw });
  };
  layer("foundation", 0);
  for (let z = 1; z <= 5; z++) {
    layer("wall", z);
    layer("wall", z, 3);
    layer("ceiling", z + 1);
  }
  game.step();
  for (let index = 0; index < 500; index++) {
    const [x, y] = scattered(index, Math.sqrt(500));
    const kind = monsters[(index >> 1) % monsters.length];
    const actor = game.world.spawn({ actor: kind, at: [9 + x, 9 + y, 6.2], team: index % 2 });
    if (index < 200) game.world.send({ type: "playOverlay", overlay: "fire_cast_1", actor, loop: true });
  }
  game.step(100);
}

/** @type {Scene["fill"]} A wall round the court, a keep in its corner, braziers, and a skirmish of 24. */
function fort(game, monsters) {
  const { world } = game;
  const z = Math.floor(groundOf(game));
  /** @type {(kind: string, x: number, y: number, storey: number, yaw?: number) => void} */
  const place = (kind, x, y, storey, yaw = 0) =>
    void world.send({ type: "place", kind, cell: [x - 3, y - 3, z + storey], yaw, tier: "stone" });
  /** @type {(side: number) => number[][]} */
  const ring = (side) =>
    square(side).flatMap(([x, y]) =>
      [y === 0, x === side - 1, y === side - 1, x === 0].flatMap((isEdge, yaw) => (isEdge ? [[x, y, yaw]] : [])),
    );
  for (const [x, y] of square(2)) place("foundation", x, y, 0);
  for (const [x, y, yaw] of ring(6).filter(([x, y]) => x > 1 || y > 1)) {
    place("fence_foundation", x, y, 0, yaw);
    place((x + y) % 2 ? "wall" : "window_wall", x, y, 1, yaw);
  }
  for (const storey of [1, 2]) {
    for (const [x, y, yaw] of ring(2)) place(x === y ? "wall" : "window_wall", x, y, storey, yaw);
    for (const [x, y] of square(2)) place("ceiling", x, y, storey + 1);
  }
  for (const storey of [1, 3]) place("brazier", 1, 1, storey);
  game.step();
  if (world.pieces().length < 60) throw new Error(`Only ${world.pieces().length} pieces of the fort stand.`);
  for (let index = 0; index < 24; index++) {
    const [x, y] = scattered(index, 3);
    world.spawn({ actor: monsters[(index >> 1) % monsters.length], at: [3.5 + x, y - 1], team: index % 2 });
  }
  game.step(25);
}

/** @type {Omit<Scene, "fill">} */
const COURT = { level: 1, center: [0, 0, 0.5], zoom: 0.7, distance: 12, pace: 0.1 };

/** @type {Record<string, Scene>} */
export const SCENES = {
  overlays: {
    ...{ level: "flat", center: [0, 0, 0], zoom: 0.25, distance: 40 },
    fill: (game) => loopOverlays(game, 1000, 30, 0),
  },
  lot: { level: "flat", center: [20, 20, 3], zoom: 0.18, distance: 60, isHeavy: true, fill: lot },
  day: { ...COURT, fill: fort },
  night: {
    ...COURT,
    daylight: 0,
    fill(game, monsters) {
      fort(game, monsters);
      loopOverlays(game, 12, 9, groundOf(game));
    },
  },
};
