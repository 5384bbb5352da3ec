// Starts the studio.

import { App } from "./app.js";
import { html, render } from "./lib.js";
import { openStudio } from "./studio.js";

const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

try {
  const studio = await openStudio(element("#stage"));
  render(html`<${App} studio=${studio} />`, element("#tools"));
  element("#splash").remove();
  // For the console, benchmarks and tests.
  Object.assign(globalThis, { studio });
} catch (error) {
  element("#splash p").textContent = `The studio could not start. ${/** @type {Error} */ (error).message}`;
}
