// The crosshair, the key that frees the cursor from it, and a line on how to go from one to the other.

import { element } from "./dom.js";

/** How long, in milliseconds, the line stays once the pointer is first locked. */
const HINT_MS = 5000;

/**
 * @param {import("./scope.js").Scope} scope
 * @param {HTMLElement} layer
 */
export function showCrosshair(scope, layer) {
  const { game, caps } = scope;
  const { controls } = game;
  const [crosshair, hint] = [element("i", "crosshair"), element("p", "look-hint for-keys")];
  layer.append(crosshair, hint);
  const canLook = () =>
    controls.mouseLook && controls.enabled && game.isFollowing && game.camera.view === "perspective";

  // At any other time the key is the page's, for which Tab moves the focus.
  let isFreedByKey = false;
  const toggle = () => {
    isFreedByKey = controls.isPointerLocked;
    if (isFreedByKey) controls.unlockPointer();
    else controls.lockPointer();
  };
  const isFocusFree = () => document.activeElement === document.body;
  scope.onPress("cursor", toggle, {
    when: () => controls.isPointerLocked || (isFreedByKey && canLook() && isFocusFree()),
  });

  let [shown, firstLockedAt] = ["", Infinity];
  scope.eachFrame(() => {
    const pixel = controls.crosshair;
    crosshair.hidden = !pixel;
    if (pixel) crosshair.classList.toggle("on-foe", isFoe(scope, game.pick(pixel).actor));
    if (controls.isPointerLocked) firstLockedAt = Math.min(firstLockedAt, performance.now());
    const isNew = performance.now() - firstLockedAt < HINT_MS;
    const wanted = controls.isPointerLocked ? (isNew ? "look.locked" : "") : canLook() ? "look.free" : "";
    hint.hidden = !wanted;
    if (wanted && wanted !== shown) hint.replaceChildren(...caps.withCaps(wanted));
    shown = wanted;
  });
}

/**
 * @param {import("./scope.js").Scope} scope
 * @param {number | null} id
 */
function isFoe(scope, id) {
  const actor = scope.game.world.actor(id ?? 0);
  return Boolean(actor && !actor.neutral && actor.team !== scope.hero?.team);
}
