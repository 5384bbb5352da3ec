// What the tests of light share: lamps, rooms, and the settings under which each must hold.
import { place, play, serveBlocks } from "./art.js";
import { startGame } from "./driver.js";

export const QUALITIES = ["low", "medium", "high"];
export const VIEWS = ["isometric", "perspective"];

/** Each quality in each view, with a tag for all but the `usual` ones, which are named as "low, isometric". */
export const settings = (...usual) =>
  QUALITIES.flatMap((quality) =>
    VIEWS.map((view) => {
      const name = `${quality}, ${view}`;
      return { name, quality, view, details: { tag: usual.includes(name) ? [] : "@full" } };
    }),
  );

/** A spell with a red light of 3.2 cells, and no art. */
const LAMP = { color: [255, 0, 0], initRadius: 16, radius: 16 };

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Starts a game on flat ground, in which `light(...places)` has lamps at those places and no others. */
export async function startScene(page, { quality, view, daylight = 0, size = [200, 150], ...options }) {
  const game = await startGame(page, { size, quality, overlays: await serveBlocks(page, { lamp: LAMP }), ...options });
  await game.call("setCamera", { view });
  await game.call("setDaylight", daylight);
  const project = (points) => game.handle.evaluate((game, points) => points.map((at) => game.project(at)), points);
  return {
    ...game,
    project,
    pieces: () => game.handle.evaluate(({ world }) => world.pieces()),
    control: (actor) => game.handle.evaluate((game, actor) => (game.player = actor), actor),

    async light(...places) {
      const lit = await game.handle.evaluate(({ world }) => world.overlays());
      await game.run(...lit.map(({ id }) => ({ type: "stopOverlay", id })), ...places.map((at) => play("lamp", at)));
    },

    /** The red, green and blue round each point. */
    async colors(...points) {
      const [picture, pixels] = [await game.picture(), await project(points)];
      const isShown = (pixel) => pixel.every((along, axis) => along > 3 && along < size[axis] - 4);
      if (!pixels.every(isShown)) throw new Error(`Some of ${pixels.join(" ")} are off the canvas.`);
      return pixels.map((pixel) => picture.around(pixel));
    },
  };
}

/** The cells of a square, each with the yaws of its sides that face out. */
function square([left, top], side) {
  return Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)];
    const outward = [0, 1, 2, 3].filter((yaw) => [y, side - 1 - x, side - 1 - y, x][yaw] === 0);
    return { x: left + x, y: top + y, outward };
  });
}

export const layer = (kind, [x, y, z], side) => square([x, y], side).map((cell) => place(kind, [cell.x, cell.y, z]));

export const walls = ([x, y, z], side) =>
  square([x, y], side).flatMap((cell) => cell.outward.map((yaw) => place("wall", [cell.x, cell.y, z], yaw)));

/** It rises from every side of a square of up to 3 cells. A slope's yaw points uphill. */
export const hippedRoof = ([left, top, z], side) =>
  square([left, top], side).map(({ x, y, outward }) => {
    if (outward.length === 1) return place("roof", [x, y, z], (outward[0] + 2) % 4);
    if (outward.length === 2)
      return place("roof_corner", [x, y, z], { 12: 0, 23: 1, "03": 2, "01": 3 }[outward.join("")]);
    return place("roof_peak", [x, y, z + (side >> 1)]);
  });
