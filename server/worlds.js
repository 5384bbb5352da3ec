// Makes the rooms' worlds. The host's files are read once, and every room shares the content that they make.
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  ArgumentError,
  CoreAuthority,
  callCore,
  downloadText,
  FixedLayers,
  LAYER_CACHE,
  loadLateCode,
  locate,
  openCore,
  RunemasonError,
  UserError,
} from "./engine.js";
import { readSetups } from "./setups.js";

/** @import { CoreWorld } from "../pkg/runemason.js" */
/** @import { Rules } from "../www/shell/rules/form.js" */
/** @import { Setup } from "./setups.js" */

/**
 * Makes a room's authority, and hands it at once to `use` with the world that it was copied from. `use` must free both.
 * @typedef {<T>(setup: Setup, use: (authority: CoreAuthority, spare: CoreWorld) => T) => Promise<T>} MakeAuthority
 * @typedef {{ makeAuthority: MakeAuthority, chooseSetup: (asked: Setup) => Setup, rules?: Rules }} Worlds
 */

/**
 * @param {{ packs: string[], overlays?: string, rules?: Rules, games?: string[] }} settings
 * @returns {Promise<Worlds>}
 */
export async function loadWorlds({ packs, overlays, rules, games }) {
  try {
    const manifest = overlays && (await downloadText(await locate(join(overlays, "overlays.json"))));
    const shared = {
      content: packs,
      overlays: manifest === undefined ? undefined : { manifest, pages: {} },
      [LAYER_CACHE]: new FixedLayers(),
    };
    const [{ core: first }] = await Promise.all([openCore(shared), loadLateCode()]);
    const chooseSetup = await readSetups(first, { games, rules }).finally(() => first.free());
    const makeAuthority = takingTurns(async ({ rivals = false, ...setup }, use) => {
      const { core } = await openCore({ ...setup, ...shared });
      if (rivals && core.game()) {
        core.free();
        throw new ArgumentError("rivals: a game or a mode chooses its own teams. Give game: null too.");
      }
      const authority = callCore(() => new CoreAuthority(core, rivals));
      return use(authority, core);
    });
    return { makeAuthority, chooseSetup, rules };
  } catch (error) {
    throw error instanceof RunemasonError ? new UserError(error.message) : error;
  }
}

/**
 * Each call has a turn of the event loop to itself. So running rooms tick between two, and a panic during one is its own.
 * @param {MakeAuthority} make
 * @returns {MakeAuthority}
 */
function takingTurns(make) {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (setup, use) => {
    const made = last.then(() => nextTurn()).then(() => make(setup, use));
    last = made.catch(() => {});
    return made;
  };
}
