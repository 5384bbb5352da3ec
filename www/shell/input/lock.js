// A canvas's pointer lock, which the browser grants and ends in its own time, and may refuse.

export class PointerLock {
  /** Whether the browser refused the latest click's request. */
  isRefused = false;
  #isWanted = false;
  /** A lock that the page took for itself is left alone. */
  #isOurs = false;
  #isAskedByClick = false;
  #isLeaving = false;
  #wasHeld = false;
  #canvas;
  #onLost;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onLost Is told when it ends unasked, as on Escape.
   * @param {AbortSignal} signal
   */
  constructor(canvas, onLost, signal) {
    this.#canvas = canvas;
    this.#onLost = onLost;
    canvas.ownerDocument.addEventListener("pointerlockchange", () => this.#onChange(), { signal });
    canvas.ownerDocument.addEventListener("pointerlockerror", () => this.#onRefusal(), { signal });
  }

  get isHeld() {
    return this.#isOurs && this.#hasIt && !this.#isLeaving;
  }

  /** A browser that refuses a script may yet grant a click. */
  request(isByClick = false) {
    [this.#isWanted, this.#isOurs, this.#isAskedByClick] = [true, true, isByClick];
    if (this.#hasIt) return;
    try {
      // Older browsers give no promise, and only fire the event.
      this.#canvas.requestPointerLock()?.catch(() => this.#onRefusal());
    } catch {
      this.#onRefusal();
    }
  }

  release() {
    this.#isWanted = false;
    if (!this.isHeld) return;
    this.#isLeaving = true;
    this.#canvas.ownerDocument.exitPointerLock();
  }

  get #hasIt() {
    // In a shadow root, the document names only the host.
    return Object(this.#canvas.getRootNode()).pointerLockElement === this.#canvas;
  }

  #onChange() {
    const [wasHeld, wasLeaving] = [this.#wasHeld, this.#isLeaving];
    this.#wasHeld = this.#hasIt;
    if (this.#hasIt) {
      this.isRefused = false;
      if (this.#isOurs && !this.#isWanted) this.release();
      return;
    }
    if (!wasHeld && !wasLeaving) return;
    const wasOurs = this.#isOurs;
    [this.#isLeaving, this.#isOurs] = [false, false];
    if (wasLeaving && this.#isWanted) this.request();
    if (wasLeaving || !wasOurs) return;
    this.#isWanted = false;
    this.#onLost();
  }

  #onRefusal() {
    if (this.#isAskedByClick && !this.#hasIt) this.isRefused = true;
  }
}
