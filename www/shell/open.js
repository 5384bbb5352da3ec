// Makes the core's world from a caller's options.

import { CoreWorld } from "../../pkg/runemason.js";
import { expect } from "./arguments.js";
import { callCore } from "./errors.js";
import { givenOverlays, packFiles } from "./handles.js";
import { openContent } from "./open-content.js";
import { checkRules } from "./rules/form.js";

/** @typedef {object | string | URL} Pack A content pack, or its URL, or in Node its path. */
/** @typedef {Record<string, Blob | Uint8Array | string | URL>} GivenFiles By path: each file, or where it is. */

/**
 * @typedef {object} WorldOptions
 * @property {number} [seed] A whole number; 0 by default.
 * @property {number | string} [level] From 1 to 136, or a name: `"flat"` by default. `"none"` draws only actors and effects.
 * @property {string} [mode] A game whose rules are built in: `"campaign"`, `"sandbox"` or a pack's. It starts in its own first level.
 * @property {string | null} [game] One of the content's `games`. By default, the only one that the packs have. `null` plays none.
 * @property {import("./rules/form.js").Rules<any>} [rules] The game's own rules, alone or over a mode's.
 * @property {Pack | readonly Pack[]} [content] Packs laid over the built-in content, by id.
 * @property {string | URL | import("./atlas.js").AtlasOption} [overlays] A baked `overlays.json` laid over the built-in
 *   one: its URL, a path in Node, or the atlas itself.
 * @property {GivenFiles | readonly GivenFiles[]} [files] Stands in for the folder of the packs that have no URL or path.
 *   A list has one for each of `content`, and then those packs read nothing else.
 * @property {import("../../pkg/runemason.js").OverlayTiming} [overlayTiming] `"perSecond"` by default.
 * @property {Uint8Array | ArrayBuffer} [save] Bytes from `world.save()`, which hold their own mode, level, seed and timing.
 * @property {AbortSignal} [signal]
 * @property {(progress: import("./runtime.js").Progress) => void} [onProgress]
 * @property {import("./runtime.js").WasmSource} [wasm] The binary's URL or bytes. The first to load serves every world.
 */

export const WORLD_OPTIONS = [
  "seed",
  "level",
  "mode",
  "game",
  "rules",
  "content",
  "files",
  "overlays",
  "overlayTiming",
  "save",
  "signal",
  "onProgress",
  "wasm",
];

/** @param {WorldOptions} options */
export async function openCore(options) {
  const { seed = 0, mode, game, rules, level, overlayTiming = "perSecond", save } = options;
  expect(Number.isSafeInteger(seed), "seed: should be a whole number.");
  expect(mode === undefined || typeof mode === "string", `mode: should be a mode's name, such as "campaign".`);
  expect(game === undefined || game === null || typeof game === "string", "game: should be a game's name, or null.");
  expect(mode === undefined || game === undefined, "Give only one of mode and game.");
  if (rules !== undefined) checkRules(rules);
  const levelName = level === undefined ? level : nameOfLevel(level, "level");

  expect(
    save === undefined || ArrayBuffer.isView(save) || save instanceof ArrayBuffer,
    "save: should be a Uint8Array.",
  );

  const { content, runtime, files } = await openContent(options);
  try {
    const core = callCore(() => {
      if (save) return CoreWorld.load(content, bytesOf(save));
      return new CoreWorld(content, mode, game === null ? "" : game, levelName, seed, String(overlayTiming));
    });
    if (files) packFiles.set(core, files);
    givenOverlays.set(core, options.overlays);
    return { core, runtime };
  } catch (error) {
    files?.store.release();
    throw error;
  } finally {
    content.free();
  }
}

/**
 * The core takes a level's number as text.
 * @param {number | string} level
 * @param {string} what
 */
export function nameOfLevel(level, what) {
  expect(
    typeof level === "string" || Number.isSafeInteger(level),
    `${what}: should be a level's number or its name, such as 1 or "flat".`,
  );
  return String(level);
}

/** @param {ArrayBufferView | ArrayBuffer} data */
function bytesOf(data) {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}
