// The workshop's tool: the ghost of a monster at the pointer, and the click that places one or sends one away.

import { labelPlacer, turnOf, yawOf } from "../../ui/view.js";
import { photograph } from "../art/photograph.js";
import { element } from "../dom.js";
import { nameOf, t } from "../text/text.js";

/** The ghost's picture: its side in pixels, which holds the largest boss, and the zoom that it is drawn at. */
const [SIDE, ZOOM] = [640, 0.8];
/** Pixels to a cell across the isometric picture, at zoom 1. */
const CELL_PIXELS = 80 * Math.SQRT2;
/** Close to the eye, the picture grows no more than this. */
const MOST_SCALE = 8;

export class Summoner {
  #session;
  #kind = "";
  #ghost = element("div", "monster-ghost build");
  /** The kind and the camera's turn that the ghost is a picture of. */
  #drawnFor = "";

  /** @param {import("../session.js").Session} session */
  constructor(session) {
    this.#session = session;
    this.#ghost.hidden = true;
    Object.assign(this.#ghost.style, { width: `${SIDE}px`, height: `${SIDE}px` });
    session.parts.floaters.prepend(this.#ghost);
  }

  /** @param {string} kind */
  hold(kind) {
    this.#kind = kind;
  }

  /**
   * Shows the ghost, and says in words what a click would do.
   * @param {[number, number] | null} pixel `null` hides it.
   */
  aim(pixel) {
    const { game } = this.#session;
    const { at, monster } = pixel ? this.#pick(pixel) : {};
    const shown = at && labelPlacer(game)(at);
    this.#ghost.hidden = !shown || Boolean(monster);
    if (monster) return t("sandbox.sendAway", { monster: nameOf("actors", monster.actor, monster.name) });
    if (!at) return "";
    const [turn, [x, y] = [0, 0]] = [turnOf(game.camera), shown];
    const yaw = (yawOf(game.camera) * Math.PI) / 180;
    const [aside] = game.project([at[0] + Math.sin(yaw), at[1] - Math.cos(yaw), at[2]]);
    const scale = String(Math.min(MOST_SCALE, Math.abs(aside - x) / CELL_PIXELS / ZOOM));
    Object.assign(this.#ghost.style, { translate: `${x - SIDE / 2}px ${y - SIDE / 2}px`, scale });
    if (this.#drawnFor !== `${this.#kind} ${turn}`) this.#draw(this.#kind, turn);
    return nameOf("actors", this.#kind);
  }

  /** @param {[number, number]} pixel */
  click(pixel) {
    const { game, history } = this.#session;
    const { at, monster } = this.#pick(pixel);
    if (monster) history.dismiss(monster.id);
    else this.#session.send({ type: "summon", actor: game.player ?? 0, monster: this.#kind, at });
  }

  /** @param {[number, number]} pixel */
  #pick(pixel) {
    const { game, history } = this.#session;
    const { at, actor } = game.pick(pixel);
    const pointed = game.world.actor(actor ?? 0);
    return { at, monster: history.isPlaceable(pointed) ? pointed : undefined };
  }

  /**
   * @param {string} actor
   * @param {number} turn
   */
  async #draw(actor, turn) {
    const { app, packs } = this.#session;
    const wanted = `${actor} ${turn}`;
    this.#drawnFor = wanted;
    this.#ghost.replaceChildren();
    // Without a picture, the ring at its feet still shows where it will stand.
    const picture = await photograph({ ...app.packs.options(packs), level: "none" }, [SIDE, SIDE], (game) => {
      game.world.spawn({ actor, at: [0, 0], team: 1 });
      game.setCamera({ center: [0, 0, 0], zoom: ZOOM, turn });
    }).catch(() => "");
    if (this.#drawnFor === wanted) this.#ghost.replaceChildren(picture);
  }
}
