// Pings: pointing out a place, and the marks of those that have been pointed out.

import { watchPointers } from "../../shell/index.js";
import { labelPlacer, placeLabel } from "../../ui/view.js";
import { element } from "../dom.js";
import { t } from "../text/text.js";

/** @import { PointerInfo } from "../../shell/index.js" */

const SHOWN_MS = 5000;

/**
 * @param {import("../scope.js").Scope} scope
 * @param {import("../session.js").Session} session
 * @param {import("./visit.js").Visit} visit
 * @returns {() => void} Pings what is under the crosshair or the pointer, or else the hero's own place. By
 *   touch, it waits for a tap on the place.
 */
export function showPings(scope, session, visit) {
  const { game, signal } = scope;
  const { room } = visit;
  /** @type {[number, number] | undefined} In CSS pixels of the canvas. */
  let pixel;
  const follow = (/** @type {PointerInfo} */ pointer) => (pixel = pointer.pixel);
  watchPointers(game.canvas, { down: follow, move: follow, leave: () => (pixel = undefined) }, { signal });
  const mark = (/** @type {[number, number] | undefined} */ aimed) => {
    const { hero } = scope;
    if (hero && room.state !== "closed") room.ping(aimed ? game.pick(aimed).at : [hero.x, hero.y, hero.z]);
  };
  const toggleAsking = askForPlace(scope, session.parts.screen, mark);
  const ping = () => (game.controls.device === "touch" ? toggleAsking() : mark(game.controls.crosshair ?? pixel));
  scope.onPress("ping", ping);

  /** @type {Map<number, { at: [number, number, number], node: HTMLElement, until: number }>} One for each seat. */
  const marks = new Map();
  const remove = (/** @type {number} */ seat) => {
    marks.get(seat)?.node.remove();
    marks.delete(seat);
    session.pings = [...marks.values()];
  };
  const stop = room.on("ping", ({ seat, at: [x, y, z = scope.hero?.z ?? 0] }) => {
    remove(seat);
    const node = session.parts.floaters.appendChild(element("div", "ping", element("bdi", "", visit.nameOf(seat))));
    marks.set(seat, { at: [x, y, z], node, until: performance.now() + SHOWN_MS });
    session.pings = [...marks.values()];
    session.app.sound.play("ping");
  });
  scope.onEnd(() => {
    stop();
    session.pings = [];
  });
  scope.eachFrame(() => {
    for (const [seat, { at, node, until }] of marks) {
      placeLabel(node, labelPlacer(game, Infinity)(at));
      if (performance.now() > until) remove(seat);
    }
  });
  return ping;
}

/**
 * Gives a function that begins or ends the wait for a finger on the picture. That touch neither attacks nor builds.
 * @param {import("../scope.js").Scope} scope
 * @param {HTMLElement} parent
 * @param {(pixel: [number, number]) => void} onPlace
 */
function askForPlace({ game, signal }, parent, onPlace) {
  const prompt = parent.appendChild(element("p", "ping-prompt plate", t("net.ping.where")));
  Object.assign(prompt, { role: "status", hidden: true });
  const down = (/** @type {PointerInfo} */ { event, isTouch }) => {
    if (prompt.hidden || event.target !== game.canvas) return;
    prompt.hidden = true;
    if (!isTouch) return;
    event.stopPropagation();
    const { left, top } = game.canvas.getBoundingClientRect();
    onPlace([event.clientX - left, event.clientY - top]);
  };
  watchPointers(window, { down }, { signal, order: "first" });
  return () => (prompt.hidden = !prompt.hidden);
}
