// The prompt for the door, chest, station or bed in reach that is under the crosshair or else nearest, and the key that uses it.

import { button, element, setText } from "./dom.js";
import { placeLabel } from "./view.js";

/** @import { Game, PieceInfo } from "../shell/index.js" */
/** @import { Scope } from "./scope.js" */

/**
 * What the key would do to a piece. One with no `act` is only told of, and gives way to any that has one.
 * @typedef {(piece: PieceInfo) => { verb: string, note?: string, act?: () => void } | undefined} Use
 */

/** @type {WeakMap<Game, Set<Use>>} Those of all a game's parts, so that only one of them prompts at a time. */
const usesByGame = new WeakMap();

/**
 * @param {Scope} scope
 * @returns {Use}
 */
export function doorUse({ game, words }) {
  const { world } = game;
  return ({ id: piece, kind, open }) => {
    if (open === undefined) return undefined;
    const actor = game.player ?? 0;
    const act = () => world.send({ type: "door", piece, actor });
    const key = open ? undefined : new Map(Object.entries(world.mode()?.locks ?? {})).get(kind);
    if (key === undefined) return { verb: words.t(open ? "door.shut" : "door.open"), act };
    const heroes = [actor, ...world.seats().map((seat) => seat.actor)];
    const isHeld = heroes.some((hero) => Object.hasOwn(world.inventory(hero)?.counts ?? {}, key));
    if (isHeld) return { verb: words.t("door.unlock"), act };
    return { verb: words.t("door.locked"), note: words.t("door.needs", { key: words.item(key) }), act };
  };
}

/**
 * @param {Scope} scope
 * @returns {Use}
 */
export function bedUse({ game, words }) {
  const stations = new Set(game.world.recipes().map(({ station }) => station));
  return ({ id: piece, kind, open, contents }) => {
    const actor = game.player ?? 0;
    // Nothing else is ever in reach.
    const career = open === undefined && !contents && !stations.has(kind) && game.world.hero(actor);
    if (!career) return undefined;
    if (career.bed === piece) return { verb: words.t("bed.own") };
    return { verb: words.t("bed.claim"), act: () => game.world.send({ type: "claimBed", actor, piece }) };
  };
}

/**
 * @param {Scope} scope
 * @param {HTMLElement} layer
 * @param {Use[]} own
 * @param {import("./bag/offer.js").Offer} [offer] It has the key while no piece wants that.
 */
export function showReach(scope, layer, own, offer) {
  const { game, caps, words } = scope;
  const titles = new Map(game.world.pieceKinds().map((info) => [info.kind, words.piece(info)]));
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
    /** @type {{ piece: PieceInfo, use: Use } | undefined} */
    let found;
    for (const id of pointed && inReach.includes(pointed) ? [pointed, ...inReach] : inReach) {
      const piece = game.world.piece(id);
      const use = piece && [...all].find((it) => it(piece));
      const acts = use?.(/** @type {PieceInfo} */ (piece))?.act;
      if (piece && use && (acts || !found)) found = { piece, use };
      if (acts) break;
    }
    return found && own.includes(found.use) ? found : undefined;
  };

  const makeLines = () => ({ name: element("b"), verb: element("span"), note: element("small", "hindrance") });
  const [said, onButton, cap] = [makeLines(), makeLines(), caps.actionCap("door")];
  const prompt = layer.appendChild(element("p", "door-prompt plate", said.name, said.verb, cap, said.note));
  /** @type {ReturnType<typeof nearest>} */
  let near;
  const act = () => {
    near = nearest();
    near?.use(near.piece)?.act?.();
  };
  const tapped = layer.appendChild(button("use command main for-touch", act, ...Object.values(onButton)));
  const isActive = () => {
    near = nearest();
    return Boolean(near?.use(near.piece)?.act);
  };
  scope.onPress("door", () => (isActive() ? act() : offer?.accept()), {
    when: () => isActive() || Boolean(offer?.isShown),
  });
  scope.eachTick(() => (near = nearest()));
  scope.eachFrame(() => {
    const use = near?.use(near.piece);
    placeLabel(prompt, near && use && cap.textContent ? promptPixel(scope, near.piece) : undefined);
    tapped.hidden = !use;
    offer?.element.classList.toggle("keyless", Boolean(use?.act));
    if (!near || !use) return;
    tapped.disabled = !use.act;
    cap.hidden = !use.act;
    const { name, verb, note } = game.controls.device === "touch" ? onButton : said;
    setText(name, titles.get(near.piece.kind) ?? "");
    setText(verb, use.verb);
    setText(note, use.note ?? "");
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
