// Works the mouse under a pointer lock, and a gamepad, for tests of the perspective view.
import { expect } from "@playwright/test";

/** At a sensitivity of 1. */
const DEGREES_PER_PIXEL = 0.15;

/**
 * Runs in the page. Under its own lock, headless Chromium floods the page with moves that undo each other, until it
 * runs out of memory. So this stands in for the browser's side: it answers later, refuses pointer capture, and as
 * Chrome does, ends the lock on the release of Escape too.
 */
function imitateLock() {
  let holder = null;
  const change = (element) =>
    new Promise((resolve) =>
      setTimeout(() => {
        const isChange = holder !== element;
        holder = element;
        if (isChange) document.dispatchEvent(new Event("pointerlockchange"));
        resolve();
      }),
    );
  addEventListener("keyup", ({ code }) => code === "Escape" && change(null));
  const { setPointerCapture } = Element.prototype;
  Object.defineProperty(document, "pointerLockElement", { get: () => holder });
  document.exitPointerLock = () => void change(null);
  Object.assign(Element.prototype, {
    requestPointerLock() {
      return change(this);
    },
    setPointerCapture(id) {
      if (holder) throw new DOMException("The pointer is locked.", "InvalidStateError");
      setPointerCapture.call(this, id);
    },
  });
}

export class Looker {
  constructor(page) {
    this.page = page;
  }

  static async of(page) {
    await page.addInitScript(imitateLock);
    await page.evaluate(imitateLock);
    return new Looker(page);
  }

  camera() {
    return this.page.evaluate(() => game.camera);
  }

  /** It asks the browser, and not the game. */
  async expectLock(isLocked = true) {
    await this.page.waitForFunction((isLocked) => Boolean(document.pointerLockElement) === isLocked, isLocked, {
      polling: 10,
      timeout: 20_000,
    });
  }

  putAt(x, y) {
    return this.page.mouse.move(x, y);
  }

  async clickToLock(x, y) {
    await this.putAt(x, y);
    await this.click();
    await this.expectLock();
  }

  async click() {
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Moves a locked mouse, whose cursor stays where it is. */
  push(movementX, movementY) {
    return this.page.evaluate(
      (moved) =>
        document.pointerLockElement.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, ...moved })),
      { movementX, movementY },
    );
  }

  /** Moves the mouse until a position is under the crosshair. The eye moves as the camera turns, so it takes a few goes. */
  async lookAt([x, y, z]) {
    for (let go = 0; go < 12; go++) {
      const { center, yaw, pitch } = await this.camera();
      const back = [center[0] - x, center[1] - y, center[2] - z];
      const degrees = (one, other) => (Math.atan2(one, other) * 180) / Math.PI;
      const round = ((degrees(back[1], back[0]) - yaw + 540) % 360) - 180;
      const pixels = [round, degrees(back[2], Math.hypot(back[0], back[1])) - pitch].map(
        (it) => it / DEGREES_PER_PIXEL,
      );
      if (Math.hypot(...pixels) < 4) return;
      await this.push(...pixels.map(Math.round));
    }
    expect(false, `the crosshair comes to ${[x, y, z]}`).toBe(true);
  }

  /** Plugs in a gamepad whose sticks and buttons are as given. */
  holdPad({ axes = [0, 0, 0, 0], pressed = [] } = {}) {
    return this.page.evaluate(
      ([axes, pressed]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) }));
        navigator.getGamepads = () => [{ connected: true, axes, buttons }];
      },
      [axes, pressed],
    );
  }
}
