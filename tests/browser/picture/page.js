// Gives tests the public API, and a way to start a game in a box of a known size.
import * as runemason from "../../../www/shell/index.js";

Object.assign(globalThis, {
  runemason,
  box(width = 256, height = 256) {
    const container = document.body.appendChild(document.createElement("div"));
    Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
    return container;
  },
  nextFrame: () => new Promise(requestAnimationFrame),
  /** The name and message of what a call throws. */
  async refusal(call) {
    try {
      await call();
    } catch (error) {
      return `${error.name}: ${error.message}`;
    }
    return "nothing was thrown";
  },
});
