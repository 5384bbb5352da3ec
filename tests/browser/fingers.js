// Works a phone's screen with several fingers. Playwright's own touch screen has only taps.

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } };

export class Fingers {
  /** Those that are down, by number. */
  #down = new Map();
  #hasMoved = false;

  static async of(page) {
    return Object.assign(new Fingers(), { page, devtools: await page.context().newCDPSession(page) });
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Puts a finger down, or moves it. */
  async put(id, [x, y]) {
    const type = this.#down.has(id) ? "touchMove" : "touchStart";
    this.#down.set(id, { id, x, y });
    if (type === "touchMove") this.#hasMoved = true;
    await this.#send(type, [...this.#down.values()]);
    // Moves reach the page with the next frame.
    if (type === "touchMove") await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async lift(id) {
    if (!this.#down.has(id)) return;
    // One that lifts on the move flings, and the browser spends the next tap on stopping that.
    if (this.#hasMoved) await this.page.waitForTimeout(100);
    this.#hasMoved = false;
    const point = this.#down.get(id);
    this.#down.delete(id);
    await this.#send("touchEnd", [point]);
  }

  /** As when the system takes the screen for a call. */
  async cancel() {
    this.#down.clear();
    await this.#send("touchCancel", []);
  }

  /** Goes through some pixels with one finger. Given one, it taps. */
  async stroke(...pixels) {
    for (const pixel of pixels) await this.put(9, pixel);
    await this.lift(9);
  }

  #send(type, touchPoints) {
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
