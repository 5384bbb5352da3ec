// The player's camera: which view it has, how near it is, and which way it looks.

import { turnOf, turnViewByKeys, yawOf } from "../ui/view.js";
import { onWheelStep } from "../ui/wheel.js";
import { input } from "./input/input.js";
import { changeSettings, onSettings, settings } from "./settings.js";
import { shakeOnImpacts } from "./shake.js";

/** @import { Scope } from "./scope.js" */

/** As shares of the zoom that fits the window. */
const ZOOMS = [0.3, 0.4, 0.55, 0.7, 0.85, 1.1, 1.5, 2, 3];
/** In cells, from a far orbit through over the shoulder to first person. */
const DISTANCES = [24, 16, 11, 7, 4.5, 3, 2, 1.2, 0];
/** A gamepad has one button for these. */
const PAD_DISTANCES = [7, 3, 0];
/** The time, in milliseconds, in which the camera goes about two thirds of the way to a new distance. */
const GLIDE = 70;
const FIRST_PITCH = 18;
/** The height of window that zoom 1 suits, in pixels. */
const USUAL_HEIGHT = 720;
/** An upright window counts as no more than this many times as high as it is wide. */
const TALLEST = 1.4;
/** A window with a side shorter than this, in pixels, is a phone's. */
const SMALL_SIDE = 500;

/** Shows about as much of the world in any window. */
export function fittingZoom() {
  return Math.min(2.5, Math.max(0.75, Math.min(innerHeight, innerWidth * TALLEST) / USUAL_HEIGHT));
}

/** Near enough to see faces and gear. A phone has less room, and needs more of it for what is coming. */
export function playingZoom() {
  return fittingZoom() * (Math.min(innerWidth, innerHeight) < SMALL_SIDE ? 0.7 : 0.85);
}

/** @param {Scope} scope It lasts as long as the game. */
export function followViewSettings(scope) {
  const { game, signal } = scope;
  const apply = () => {
    Object.assign(game.controls, { sensitivity: settings.sensitivity, invertY: settings.invertY });
    game.setCamera({ fov: settings.fov });
  };
  apply();
  onSettings(apply, signal);

  // The game's own distance is shortened by walls.
  let [distance, glidedAt] = [settings.distance, performance.now()];
  game.setCamera({ view: settings.view, distance, pitch: FIRST_PITCH });
  scope.eachFrame(() => {
    const now = performance.now();
    const gap = (distance - settings.distance) * Math.exp((glidedAt - now) / GLIDE);
    glidedAt = now;
    if (distance === settings.distance) return;
    distance = settings.distance + (Math.abs(gap) < 0.01 || settings.calmMotion ? 0 : gap);
    game.setCamera({ distance });
  });
}

/** @param {import("../shell/index.js").Game} game Goes to the other view, looking the same way. */
export function changeView(game) {
  const { camera, controls } = game;
  const view = camera.view === "isometric" ? "perspective" : "isometric";
  game.setCamera({ view, yaw: yawOf(camera), turn: turnOf(camera) });
  changeSettings({ view });
  if (view === "isometric") controls.unlockPointer();
  else if (!input.isUsingPad) controls.lockPointer();
}

/** @param {Scope} scope */
export function controlCamera(scope) {
  const { game, signal } = scope;
  const isInPerspective = () => game.camera.view === "perspective";
  const zoomBy = (/** @type {number} */ steps) => {
    if (isInPerspective()) {
      changeSettings({ distance: DISTANCES[nearest(DISTANCES, settings.distance) + steps] ?? settings.distance });
    } else {
      const share = ZOOMS[nearest(ZOOMS, game.camera.zoom / fittingZoom()) + steps];
      if (share) game.setCamera({ zoom: share * fittingZoom() });
    }
  };
  shakeOnImpacts(scope);
  let fitted = fittingZoom();
  const onResize = () => {
    game.setCamera({ zoom: (game.camera.zoom * fittingZoom()) / fitted });
    fitted = fittingZoom();
  };
  addEventListener("resize", onResize, { signal });
  // With Ctrl, the wheel zooms the page.
  onWheelStep(
    scope,
    ({ ctrlKey }) => !ctrlKey,
    (way) => zoomBy(-way),
  );
  game.controls.onPinch = (factor) => {
    // The extra cell lets it reach first person, and come back.
    if (isInPerspective()) changeSettings({ distance: within(DISTANCES, (settings.distance + 1) / factor - 1) });
    else game.setCamera({ zoom: within(ZOOMS, (game.camera.zoom * factor) / fittingZoom()) * fittingZoom() });
  };
  scope.onPress("zoomIn", () => zoomBy(1));
  scope.onPress("zoomOut", () => zoomBy(-1));
  const turn = turnViewByKeys(scope);
  // In perspective the right stick turns the view, which leaves its click free.
  scope.onPress("viewRight", () => {
    if (!input.isUsingPad || !isInPerspective()) return turn(1);
    changeSettings({ distance: PAD_DISTANCES.find((it) => it < settings.distance) ?? PAD_DISTANCES[0] });
  });
}

/**
 * @param {number[]} list
 * @param {number} value
 */
function within(list, value) {
  return Math.min(Math.max(...list), Math.max(Math.min(...list), value));
}

/**
 * @param {number[]} list
 * @param {number} value
 */
function nearest(list, value) {
  const gaps = list.map((it) => Math.abs(it - value));
  return gaps.indexOf(Math.min(...gaps));
}
