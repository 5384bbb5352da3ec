// How a place in the world is heard: from which side, and how loudly.

/** @import { Game, Position, WorldEvent } from "../index.js" */
/** @import { Placing } from "./mixer.js" */

/** Cells from the camera's centre, within which a sound is at its loudest, and past which it is not heard. */
const [NEAR, FAR] = [3, 24];
/** Cells aside at which a sound is as far to one side as it goes, in the isometric view. */
const WIDE = 4 * Math.SQRT2;
/** In perspective it goes by the angle from the eye, but less so within this many cells, where a step would swing it. */
const CLOSE = 1.5;
const WIDEST_PAN = 0.8;

export const EVERYWHERE = { pan: 0, loudness: 1, isVital: true };

/**
 * Nothing if it is out of earshot.
 * @param {Game["camera"]} camera
 * @param {Position} place
 * @param {boolean} isVital
 */
export function placingAt(camera, place, isVital) {
  const [x, y] = camera.center;
  const nearness = Math.min(1, (FAR - Math.hypot(place[0] - x, place[1] - y)) / (FAR - NEAR));
  return nearness > 0 ? { pan: panOf(camera, place), loudness: nearness ** 2, isVital } : undefined;
}

/**
 * @param {Game["camera"]} camera
 * @param {Position} place
 */
export function panOf({ view, yaw, turn, center, distance }, place) {
  const angle = ((view === "perspective" ? yaw : 45 - 90 * turn) * Math.PI) / 180;
  const [x, y] = [place[0] - center[0], place[1] - center[1]];
  const aside = x * Math.sin(angle) - y * Math.cos(angle);
  const ahead = distance - x * Math.cos(angle) - y * Math.sin(angle);
  const wide = view === "perspective" ? Math.max(CLOSE, Math.hypot(aside, ahead)) : WIDE;
  return WIDEST_PAN * Math.max(-1, Math.min(1, aside / wide));
}

/**
 * Any event is heard from its own place, or else its piece's or its actor's. One that has none is heard everywhere.
 * @param {Game} game
 * @param {WorldEvent & Record<string, any>} event
 * @returns {Placing | undefined}
 */
export function placingOfEvent({ world, player, camera }, event) {
  const actor = event.actor ?? event.casterId ?? null;
  const isVital = actor === null || actor === player || event.target === player;
  const cell = event.piece === undefined ? undefined : world.piece(event.piece)?.cell;
  if (event.at || cell) return placingAt(camera, event.at ?? cell?.map((low) => low + 0.5), isVital);
  const overlay = event.type === "overlayStarted" ? world.overlays().find(({ id }) => id === event.id) : undefined;
  const source = overlay ?? (actor === null ? undefined : world.actor(actor));
  return source ? placingAt(camera, [source.x, source.y], isVital) : { ...EVERYWHERE, isVital };
}
