// The prompt for the door, chest or station in reach that is under the crosshair or else nearest, and the key that uses it.

import { button, element, setText } from "./dom.js";
import { isTouch } from "./touch.js";
import { placeLabel } from "./view.js";

/** @import { Game, PieceInfo } from "../shell/index.js" */
/** @import { Scope } from "./scope.js" */
/** @typedef {(piece: PieceInfo) => { verb: string, act: () => void } | undefined} Use What the key would do to a piece. */

/** @type {WeakMap<Game, Set<Use>>} Those of all a game's parts, so that only one of them prompts at a time. */
const usesByGame = new WeakMap();

/**
 * @param {Scope} scope
 * @returns {Use}
 */
export function doorUse({ game, words }) {
  return ({ id: piece, open }) => {
    if (open === undefined) return undefined;
    const act = () => game.world.send({ type: "door", piece, actor: game.player ?? 0 });
    return { verb: words.t(open ? "door.shut" : "door.open"), act };
  };
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} layer
 * @param {Use[]} own
 */
export function showReach(scope, layer, own) {
  const { game, caps } = scope;
  const all = usesByGame.get(game) ?? new Set();
  usesByGame.set(game, all);
  for (const use of own) {
    all.add(use);
    scope.onEnd(() => all.delete(use));
  }
  const nearest = () => {
    const inReach = game.world.piecesInReach(game.player ?? 0);
    const { crosshair } = game.controls;
    const pointed = crosshair && inReach.length > 1 && game.pick(crosshair).piece;
    for (const id of pointed && inReach.includes(pointed) ? [pointed, ...inReach] : inReach) {
      const piece = game.world.piece(id);
      const use = piece && [...all].find((it) => it(piece));
      if (use) return own.includes(use) ? { piece, use } : undefined;
    }
    return undefined;
  };

  const [verb, cap] = [element("span"), caps.actionCap("door")];
  const prompt = layer.appendChild(element("p", "door-prompt plate", verb, cap));
  /** @type {ReturnType<typeof nearest>} */
  let near;
  const act = () => {
    near = nearest();
    near?.use(near.piece)?.act();
  };
  const tapped = layer.appendChild(button("use command main for-touch", act));
  scope.onPress("door", act, { when: () => Boolean(nearest()) });
  scope.eachTick(() => (near = nearest()));
  scope.eachFrame(() => {
    placeLabel(prompt, near && cap.textContent ? promptPixel(scope, near.piece) : undefined);
    tapped.hidden = !near;
    if (near) setText(isTouch(scope) ? tapped : verb, near.use(near.piece)?.verb ?? "");
  });
}

/**
 * In perspective, a piece that is too near to see whole has its prompt under the crosshair, and one out of sight has none.
 * @param {Scope} scope
 * @param {PieceInfo} piece
 * @returns {[number, number] | undefined}
 */
function promptPixel({ game, hero }, { id, cell: [east, south, up] }) {
  const [x, y] = game.project([east + 0.5, south + 0.5, up + 0.7]);
  const { clientWidth: width, clientHeight: height } = game.canvas;
  const isInSight = Math.abs(x / width - 0.5) < 0.45 && Math.abs(y / height - 0.45) < 0.35;
  if (isInSight || game.camera.view === "isometric") return [x, y];
  const isInItsCell = hero && Math.floor(hero.x) === east && Math.floor(hero.y) === south;
  return isInItsCell || game.pick([width / 2, height / 2]).piece === id ? [width / 2, height * 0.6] : undefined;
}
