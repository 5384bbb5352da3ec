// A game's canvas: its WebGL2 context, and a size that follows its container and the screen's pixels.

import { WebGLError } from "../errors.js";

/** The size, in CSS pixels, where the container gives none. */
const USUAL_SIZE = [640, 360];
const MAX_SIDE = 8192;
const SOFTWARE = /SwiftShader|llvmpipe|Basic Render|Software/i;

/**
 * @typedef {object} SurfaceListeners
 * @property {(width: number, height: number, pixelRatio: number) => void} onResize
 * @property {() => void} onLost
 * @property {() => void} onRestored
 */

export class Surface {
  #listeners;
  #longestSide;
  #removal = new AbortController();
  #observer = new ResizeObserver(([entry]) => this.#measured(entry));
  /** @type {{ css: number[], device?: number[] }} */
  #size = { css: USUAL_SIZE };
  #pixelRatio = 0;
  /** @type {{ size: object, screenRatio: number } | undefined} What the canvas was last fitted to. */
  #fitted;

  /**
   * A canvas keeps a dead context for ever, so each game makes its own.
   * @param {Element | ShadowRoot} container
   * @param {SurfaceListeners} listeners
   */
  constructor(container, listeners) {
    this.canvas = container.ownerDocument.createElement("canvas");
    // The renderer anti-aliases and keeps depth off screen. The picture is kept, so that it can be read at any time.
    const context = this.canvas.getContext("webgl2", { antialias: false, depth: false, preserveDrawingBuffer: true });
    if (!context) throw new WebGLError("Runemason needs WebGL2, which this browser lacks or has turned off.");
    this.context = context;
    this.#listeners = listeners;
    const limits = [context.MAX_RENDERBUFFER_SIZE, context.MAX_TEXTURE_SIZE];
    this.#longestSide = Math.min(MAX_SIDE, ...limits.map((name) => context.getParameter(name) ?? MAX_SIDE));

    const { signal } = this.#removal;
    const lost = (/** @type {Event} */ event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      listeners.onLost();
    };
    this.canvas.addEventListener("webglcontextlost", lost, { signal });
    this.canvas.addEventListener("webglcontextrestored", listeners.onRestored, { signal });

    // Containment keeps the canvas's pixels from sizing its box, which would grow without end at ratios above 1.
    const [width, height] = USUAL_SIZE;
    Object.assign(this.canvas.style, {
      display: "block",
      width: "100%",
      height: "100%",
      aspectRatio: `${width} / ${height}`,
      contain: "size",
      containIntrinsicSize: `${width}px ${height}px`,
    });
    container.append(this.canvas);
    const knowsDevicePixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    this.#observer.observe(this.canvas, { box: knowsDevicePixels ? "device-pixel-content-box" : "content-box" });
  }

  /** Whether the browser draws without a GPU, where the first frames at a high quality would each take a second. */
  get isSoftware() {
    const { context } = this;
    const name = context.getParameter(context.RENDERER);
    // Chromium and Safari mask the name, and Firefox complains if it is asked for the extension.
    const info = name === "WebKit WebGL" ? context.getExtension("WEBGL_debug_renderer_info") : null;
    return SOFTWARE.test(info ? context.getParameter(info.UNMASKED_RENDERER_WEBGL) : name);
  }

  /** Takes up a change of size now, without waiting to be told of it. */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const { css } = this.#size;
    const hasChanged = Math.abs(width - css[0]) >= 1 || Math.abs(height - css[1]) >= 1;
    if (hasChanged && width > 0 && height > 0) this.#size = { css: [width, height] };
    this.fit();
  }

  /** Gives the canvas one pixel for each of the screen's. */
  fit() {
    if (this.#fitted?.size === this.#size && this.#fitted.screenRatio === devicePixelRatio) return;
    this.#fitted = { size: this.#size, screenRatio: devicePixelRatio };
    const { css, device } = this.#size;
    const ratio = Math.min(devicePixelRatio, this.#longestSide / Math.max(...css));
    const [width, height] = css.map((length, axis) => {
      // The browser's own count settles the rounding, but it ignores an emulated ratio.
      const counted = device?.[axis] ?? 0;
      return Math.max(1, Math.abs(counted - length * ratio) <= 1 ? counted : Math.round(length * ratio));
    });
    if (width === this.canvas.width && height === this.canvas.height && ratio === this.#pixelRatio) return;
    Object.assign(this.canvas, { width, height });
    this.#pixelRatio = ratio;
    this.#listeners.onResize(width, height, ratio);
  }

  /** Browsers allow only a few contexts, and drop the oldest, so this one is given back at once. */
  destroy() {
    this.#removal.abort();
    this.#observer.disconnect();
    this.context.getExtension("WEBGL_lose_context")?.loseContext();
    this.canvas.remove();
  }

  /** @param {ResizeObserverEntry} entry */
  #measured({ contentRect, devicePixelContentBoxSize }) {
    if (contentRect.width === 0 || contentRect.height === 0) return;
    const device = devicePixelContentBoxSize?.[0];
    this.#size = {
      css: [contentRect.width, contentRect.height],
      device: device && [device.inlineSize, device.blockSize],
    };
    this.fit();
  }
}
