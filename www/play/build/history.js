// The page's undo and redo, which has a sandbox's placed monsters among the world's own steps.

import { History } from "../../ui/build/history.js";
import { confirm } from "../menus/prompts.js";

/** @import { ActorInfo } from "../../shell/index.js" */
/** @import { Monster, Step } from "../saves/format.js" */
/** @import { Question, Way } from "../../ui/build/history.js" */

const OTHER_WAY = /** @type {const} */ ({ undo: "redo", redo: "undo" });
const MAX_STEPS = 128;
/** With these, a refused step is dropped, or there was none. With any other it waits for another try. */
const SPENT = ["noPiece", "nothingToUndo", "nothingToRedo"];

export class BuildHistory extends History {
  /** @type {import("../hud/markers.js").Sign[]} The pieces that the open question is about. */
  marks = [];
  #session;
  #steps;
  /** @type {Monster[]} Those that have been summoned again, and will come with new ids. */
  #returning = [];

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   */
  constructor(scope, session) {
    super(scope, { send: (command) => session.send(command), ask: (question, agree) => this.#ask(question, agree) });
    this.#session = session;
    this.#steps = session.workshop;
    scope.on("summoned", ({ actor, summoner }) => summoner === scope.game.player && this.#onSummoned(actor));
    scope.on("travelled", () => Object.assign(this.#steps, { undo: [], redo: [] }));
  }

  /** @param {Way} way */
  has(way) {
    return this.#steps[way].some(Boolean) || super.has(way);
  }

  /** @param {Way} way */
  takeStep(way) {
    const step = this.#steps[way].at(-1);
    if (step) this.#takeMonsterStep(way, step);
    else super.takeStep(way);
  }

  /**
   * @param {Way} way
   * @param {{ ok: boolean, reason: string | null }} verdict
   */
  onStep(way, { ok, reason }) {
    const wasNoted = (ok || SPENT.includes(reason ?? "")) && this.#steps[way].pop() === null;
    if (wasNoted && ok) this.#steps[OTHER_WAY[way]].push(null);
  }

  /** Call it for each build that the world will take as a step. */
  noteBuild() {
    this.#record(null);
  }

  /** @param {ActorInfo | undefined} actor Says whether it is a monster that the sandbox could have placed. */
  isPlaceable(actor) {
    return Boolean(actor && !actor.dead && this.#world.mode()?.summonable.includes(actor.actor));
  }

  /** @param {number} [target] By default, every monster. */
  dismiss(target) {
    // A wave's monsters were never placed, so undo does not bring them back.
    const gone = this.#world.mode()?.phase === "day" ? this.#monsters((id) => id === (target ?? id)) : [];
    if (gone.length > 0) this.#record({ summon: gone, dismiss: [] });
    this.#session.send({ type: "dismiss", actor: this.#actor, target });
  }

  get #world() {
    return this.#session.game.world;
  }

  get #actor() {
    return this.#session.game.player ?? 0;
  }

  /**
   * @param {(id: number) => boolean} isWanted
   * @returns {Monster[]}
   */
  #monsters(isWanted) {
    const found = this.#world.actors().filter((actor) => isWanted(actor.id) && this.isPlaceable(actor));
    return found.map(({ id, actor: kind, x, y, z }) => ({ id, kind, at: [x, y, z] }));
  }

  /** @param {Step} step */
  #record(step) {
    if (this.#world.mode()?.kind !== "sandbox") return;
    Object.assign(this.#steps, { undo: [...this.#steps.undo, step].slice(-MAX_STEPS), redo: [] });
  }

  /** @param {number} id */
  #onSummoned(id) {
    const [monster] = this.#monsters((other) => other === id);
    if (!monster) return;
    const former = this.#returning.shift()?.id;
    if (former === undefined) return this.#record({ summon: [], dismiss: [monster] });
    for (const step of [...this.#steps.undo, ...this.#steps.redo]) {
      for (const held of step ? [...step.summon, ...step.dismiss] : []) if (held.id === former) held.id = id;
    }
  }

  /**
   * @param {Way} way
   * @param {NonNullable<Step>} step
   */
  #takeMonsterStep(way, { summon, dismiss }) {
    const actor = this.#actor;
    const standing = this.#monsters((id) => dismiss.some((monster) => monster.id === id));
    this.#steps[way].pop();
    if (standing.length + summon.length > 0) this.#steps[OTHER_WAY[way]].push({ summon: standing, dismiss: summon });
    this.#returning = summon.map((monster) => ({ ...monster }));
    const isAnswered = () => this.#returning.length === 0 && standing.every(({ id }) => !this.#world.actor(id));
    this.waitFor(isAnswered, () => (this.#returning = []));
    for (const { id } of standing) this.#session.send({ type: "dismiss", actor, target: id });
    for (const { kind, at } of summon) this.#session.send({ type: "summon", actor, monster: kind, at });
  }

  /**
   * @param {Question} question
   * @param {() => void} agree
   */
  #ask({ marks, ...words }, agree) {
    this.marks = marks.map((at) => ({ glyph: "warning", mood: "falling", at }));
    confirm({ ...words, style: "aside" }, agree).signal.addEventListener("abort", () => (this.marks = []));
  }
}
