// The prompt for the door, chest or station in reach that is under the crosshair or else nearest, and the key that uses it.

import { element, setText } from "./dom.js";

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
  scope.onPress("door", act, { when: () => Boolean(nearest()) });
  scope.eachTick(() => (near = nearest()));
  scope.eachFrame(() => {
    prompt.hidden = !near || !cap.textContent;
    if (!near) return;
    const [east, south, up] = near.piece.cell;
    const [x, y] = promptPixel(game, [east + 0.5, south + 0.5, up + 0.7]);
    setText(verb, near.use(near.piece)?.verb ?? "");
    prompt.style.translate = `${x}px ${y}px`;
  });
}

/**
 * In perspective, what is in reach may be behind the eye or too near to see. Its prompt is then under the crosshair.
 * @param {Game} game
 * @param {[number, number, number]} at
 */
function promptPixel(game, at) {
  const [[x, y], { clientWidth: width, clientHeight: height }] = [game.project(at), game.canvas];
  const isInSight = Math.abs(x / width - 0.5) < 0.45 && Math.abs(y / height - 0.45) < 0.35;
  return isInSight || game.camera.view === "isometric" ? [x, y] : [width / 2, height * 0.6];
}
