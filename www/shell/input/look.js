// Turns the camera that follows a player in perspective, by the mouse, the right stick and fingers.

import { PointerLock } from "./lock.js";
import { watchPointers } from "./pointers.js";

/** @import { Game } from "../game.js" */

/** At a sensitivity of 1: degrees to a pixel of the mouse, and degrees a second across and up for a fully tilted stick. */
const [MOUSE_DEGREES, STICK_DEGREES] = [0.15, [200, 130]];
/** A thumb has less room than a mouse. */
const FINGER_DEGREES = 0.3;
/** How far a pinch goes: the isometric zooms, and the cells from the player in perspective. */
const [ZOOMS, FARTHEST] = [[0.2, 3], 24];
/** Short of straight up and down, past which the picture would turn over. */
const PITCH_LIMIT = 85;
/** A longer frame counts as this many seconds, or a stall would spin the camera. */
const LONGEST_FRAME = 0.25;
const [MIDDLE_BUTTON, MIDDLE_BUTTON_BIT] = [1, 4];

export class Look {
  usesMouse = true;
  sensitivity = 1;
  isInverted = false;
  #game;
  #lock;
  /** Whether the lock comes back when the controls are enabled again. */
  #resumes = false;
  /** @type {number | undefined} */
  #polledAt;

  /**
   * @param {Game} game
   * @param {() => void} onLockLost
   * @param {AbortSignal} signal
   */
  constructor(game, onLockLost, signal) {
    this.#game = game;
    const onLost = () => {
      this.#resumes = true;
      onLockLost();
    };
    this.#lock = new PointerLock(game.canvas, onLost, signal);
    // First, so that the page's own listeners can tell that the click is spent.
    watchPointers(
      game.canvas,
      { down: ({ event }) => this.#onDown(event), move: ({ event }) => this.#onMove(event) },
      { signal, order: "first" },
    );
  }

  /** Whether the camera is the player's to turn. */
  get isFree() {
    const game = this.#game;
    return game.controls.enabled && game.isFollowing && game.camera.view === "perspective";
  }

  get isLocked() {
    return this.#lock.isHeld;
  }

  lock() {
    if (this.usesMouse && this.isFree && this.#game.controls.device !== "touch") this.#lock.request();
  }

  unlock() {
    this.#resumes = false;
    this.#lock.release();
  }

  suspend() {
    this.#resumes ||= this.isLocked;
    this.#lock.release();
  }

  resume() {
    if (this.#resumes) this.lock();
  }

  /**
   * @param {number} now
   * @param {readonly [number, number] | undefined} stick
   */
  poll(now, stick) {
    const seconds = Math.min(LONGEST_FRAME, (now - (this.#polledAt ?? now)) / 1000);
    this.#polledAt = now;
    if (this.isLocked && !(this.usesMouse && this.isFree)) this.unlock();
    if (!stick || !this.isFree) return;
    // A slight tilt turns it finely.
    const share = Math.min(1, Math.hypot(...stick)) * seconds;
    this.#turn(stick[0] * share * STICK_DEGREES[0], stick[1] * share * STICK_DEGREES[1]);
  }

  /**
   * @param {number} right In a finger's pixels.
   * @param {number} down
   */
  drag(right, down) {
    if (this.isFree) this.#turn(right * FINGER_DEGREES, down * FINGER_DEGREES);
  }

  /** @param {number} factor */
  pinch(factor) {
    const game = this.#game;
    if (!game.isFollowing) return;
    const { view, zoom, distance } = game.camera;
    /** @type {(wanted: number, present: number, limits: number[]) => number} A maker's own value may lie beyond them. */
    const within = (wanted, present, [least, most]) =>
      Math.min(Math.max(most, present), Math.max(Math.min(least, present), wanted));
    if (view === "isometric") game.setCamera({ zoom: within(zoom * factor, zoom, ZOOMS) });
    // The extra cell lets it reach first person, and come back.
    else game.setCamera({ distance: within((distance + 1) / factor - 1, distance, [0, FARTHEST]) });
  }

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (event.pointerType !== "mouse" || this.isLocked || !this.usesMouse || !this.isFree) return;
    // Some browsers would scroll by it.
    if (event.button === MIDDLE_BUTTON && this.#lock.isRefused) event.preventDefault();
    if (event.button !== 0) return;
    // The player then does not attack. Where the lock is refused, clicks must still be of use.
    if (!this.#lock.isRefused) event.preventDefault();
    const focused = this.#game.canvas.ownerDocument.activeElement;
    if (focused instanceof HTMLElement) focused.blur();
    this.#lock.request(true);
  }

  /** @param {PointerEvent} event */
  #onMove({ movementX, movementY, buttons }) {
    if (!(this.isLocked || buttons & MIDDLE_BUTTON_BIT) || !this.usesMouse || !this.isFree) return;
    this.#turn(movementX * MOUSE_DEGREES, movementY * MOUSE_DEGREES);
  }

  /**
   * @param {number} right
   * @param {number} down
   */
  #turn(right, down) {
    const { yaw, pitch } = this.#game.camera;
    const tilted = pitch + down * this.sensitivity * (this.isInverted ? -1 : 1);
    this.#game.setCamera({
      yaw: yaw + right * this.sensitivity,
      pitch: Math.min(PITCH_LIMIT, Math.max(-PITCH_LIMIT, tilted)),
    });
  }
}
