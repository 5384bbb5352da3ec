// A canvas's pointer lock, which the browser grants and ends in its own time, and may refuse.

/** For about this many milliseconds after the player has ended a lock, browsers refuse another. */
const COOLDOWN = 2000;
/** Chrome acts on the release of Escape a little after the page has seen it. */
const AFTER_ESCAPE = 100;

export class PointerLock {
  /** Whether the browser refused a click's request, other than for being too soon. */
  isRefused = false;
  #isWanted = false;
  /** A lock that the page took for itself is left alone. */
  #isOurs = false;
  #isAskedByClick = false;
  #isLeaving = false;
  #wasHeld = false;
  #isEscapeDown = false;
  #lostAt = -Infinity;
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
    const [page, options] = [canvas.ownerDocument, { capture: true, signal }];
    page.addEventListener("pointerlockchange", () => this.#onChange(), options);
    page.addEventListener("pointerlockerror", () => this.#onRefusal(), options);
    page.addEventListener("keydown", ({ code }) => (this.#isEscapeDown = code === "Escape"), options);
    page.addEventListener("keyup", ({ code }) => code === "Escape" && this.#onEscapeUp(), options);
  }

  get isHeld() {
    return this.#isOurs && this.#hasIt && !this.#isLeaving;
  }

  /** A browser that refuses a script may yet grant a click. */
  request(isByClick = false) {
    [this.#isWanted, this.#isOurs, this.#isAskedByClick] = [true, true, isByClick];
    // Chrome would end it again on the release of the Escape that closed a menu. That key may still be on its way here.
    if (isByClick) this.#ask();
    else setTimeout(() => this.#isEscapeDown || this.#ask());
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

  #ask() {
    if (!this.#isWanted || this.#hasIt || !this.#canvas.isConnected) return;
    try {
      // Older browsers give no promise, and only fire the event.
      this.#canvas.requestPointerLock()?.catch(() => this.#onRefusal());
    } catch {
      this.#onRefusal();
    }
  }

  #onEscapeUp() {
    setTimeout(() => {
      this.#isEscapeDown = false;
      this.#ask();
    }, AFTER_ESCAPE);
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
    [this.#isWanted, this.#lostAt] = [false, performance.now()];
    this.#onLost();
  }

  #onRefusal() {
    if (this.#hasIt) return;
    this.#isWanted = false;
    this.isRefused ||= this.#isAskedByClick && performance.now() - this.#lostAt > COOLDOWN;
  }
}
