// Turns the camera that follows a player in perspective, by the mouse and the right stick.

import { PointerLock } from "./lock.js";

/** @import { Game } from "../game.js" */

/** At a sensitivity of 1: degrees to a pixel of the mouse, and degrees a second across and up for a fully tilted stick. */
const [MOUSE_DEGREES, STICK_DEGREES] = [0.15, [200, 130]];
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
    game.canvas.addEventListener("pointerdown", (event) => this.#onDown(event), { capture: true, signal });
    game.canvas.addEventListener("pointermove", (event) => this.#onMove(event), { capture: true, signal });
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
    if (this.usesMouse && this.isFree) this.#lock.request();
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

  /** @param {PointerEvent} event */
  #onDown(event) {
    if (event.pointerType !== "mouse" || this.isLocked || !this.usesMouse || !this.isFree) return;
    // Some browsers would scroll by it.
    if (event.button === MIDDLE_BUTTON && this.#lock.isRefused) event.preventDefault();
    if (event.button !== 0) return;
    // No mouse event follows, so the player does not attack. Where the lock is refused, clicks must still be of use.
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
