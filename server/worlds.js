// Makes the rooms' worlds. The host's files are read once, and every room shares the content that they make.
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import {
  CoreAuthority,
  callCore,
  downloadText,
  LAYER_CACHE,
  LayerCache,
  lay,
  locate,
  openCore,
  RunemasonError,
  UserError,
} from "./engine.js";

/** @import { CoreContent } from "../pkg/runemason.js" */

/** The layers never change here. */
class HostContent extends LayerCache {
  /** @type {WeakMap<CoreContent, CoreContent>} By the built-in content, which is made anew after a panic. */
  #laid = new WeakMap();

  /** @type {typeof lay} */
  lay(under, layers, manifests) {
    const laid = this.#laid.get(under) ?? lay(under, layers, manifests);
    this.#laid.set(under, laid);
    return lay(laid, [], 0);
  }
}

/**
 * Makes a room's authority, and hands it at once to `use`, which must free it.
 * @typedef {<T>(setup: Setup, use: (authority: CoreAuthority) => T) => Promise<T>} MakeAuthority
 * @typedef {NonNullable<import("../www/shell/net/protocol.js").JoinRequest["create"]>} Setup
 */

/**
 * @param {{ packs: string[], overlays?: string }} settings
 * @returns {Promise<MakeAuthority>}
 */
export async function loadWorlds({ packs, overlays }) {
  try {
    const manifest = overlays && (await downloadText(await locate(join(overlays, "overlays.json"))));
    const shared = {
      content: packs,
      overlays: manifest === undefined ? undefined : { manifest, pages: {} },
      [LAYER_CACHE]: new HostContent(),
    };
    (await openCore(shared)).core.free();
    return takingTurns(async ({ rivals = false, ...setup }, use) => {
      const { core } = await openCore({ ...setup, ...shared });
      const authority = callCore(() => new CoreAuthority(core, rivals));
      core.free();
      return use(authority);
    });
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
