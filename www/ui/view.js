// What the parts need to know of the camera, in either view.

import { watchPointers } from "../shell/index.js";

/** @import { Game, Position } from "../shell/index.js" */

/** In perspective, a turn key turns the view by this many degrees, at this many a second. */
const [TURN_DEGREES, TURN_SPEED] = [45, 300];
/** In perspective, what is more cells than this beyond the camera's centre has no label. */
const LABEL_RANGE = 16;

/** @param {Game["camera"]} camera The yaw that looks the same way. */
export function yawOf({ view, yaw, turn }) {
  return view === "perspective" ? yaw : 45 - 90 * turn;
}

/** @param {Game["camera"]} camera The isometric turn that looks most nearly the same way. */
export function turnOf(camera) {
  return (Math.round((45 - yawOf(camera)) / 90) + 4) % 4;
}

/**
 * Turns the view, to see behind what is being built.
 * @param {import("./scope.js").Scope} scope
 * @param {() => boolean} [when]
 * @returns {(way: number) => void} Does as a key does, to the left with -1 and to the right with 1.
 */
export function turnViewByKeys(scope, when) {
  const { game } = scope;
  let [owed, turnedAt] = [0, 0];
  const turn = (/** @type {number} */ way) => {
    if (game.camera.view === "isometric") return game.setCamera({ turn: game.camera.turn + way });
    [owed, turnedAt] = [owed + way * TURN_DEGREES, performance.now()];
  };
  scope.eachFrame(() => {
    if (owed === 0) return;
    const now = performance.now();
    const step = Math.sign(owed) * Math.min(Math.abs(owed), ((now - turnedAt) / 1000) * TURN_SPEED);
    [owed, turnedAt] = [owed - step, now];
    game.setCamera({ yaw: game.camera.yaw + step });
  });
  scope.onPress("viewLeft", () => turn(-1), { when });
  scope.onPress("viewRight", () => turn(1), { when });
  return turn;
}

/**
 * Gives a function that finds the pixel for a place's label, if it should have one. It serves for one frame.
 * @param {Game} game
 * @param {number} [range]
 * @returns {(at: Position) => [number, number] | undefined}
 */
export function labelPlacer(game, range = LABEL_RANGE) {
  const { view, center, distance, yaw, pitch } = game.camera;
  if (view === "isometric") return (at) => game.project(at);
  const [round, up] = [yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
  const back = [Math.cos(up) * Math.cos(round), Math.cos(up) * Math.sin(round), Math.sin(up)];
  return (at) => {
    const offset = center.map((axis, index) => (at[index] ?? axis) - axis);
    const depth = offset.reduce((sum, axis, index) => sum - axis * back[index], distance);
    return depth > 0 && Math.hypot(...offset) <= range + distance ? game.project(at) : undefined;
  };
}

/**
 * @param {HTMLElement} label
 * @param {[number, number] | undefined} pixel Without one, it is hidden.
 */
export function placeLabel(label, pixel) {
  if (label.hidden !== !pixel) label.hidden = !pixel;
  if (pixel) label.style.translate = `${Math.round(pixel[0])}px ${Math.round(pixel[1])}px`;
}

/**
 * Gives a function for the mouse's pixel of the canvas, while it is over that.
 * @param {import("./scope.js").Scope} scope
 * @returns {() => [number, number] | undefined}
 */
export function followMouse({ game, signal }) {
  /** @type {[number, number] | undefined} */
  let latest;
  watchPointers(game.canvas, { move: ({ pixel }) => (latest = pixel), leave: () => (latest = undefined) }, { signal });
  return () => (game.controls.device === "keys" ? latest : undefined);
}
