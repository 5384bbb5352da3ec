// The studio's libraries.

import { h, htm } from "../../pkg/lib/studio.js";

export * from "../../pkg/lib/studio.js";

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").ComponentChild} */
export const html = /** @type {Function} */ (/** @type {unknown} */ (htm)).bind(h);
