// Undo and redo: the world's own steps, with a sandbox's placed monsters among them. It asks before a collapse.

import { confirm } from "../menus/prompts.js";
import { t } from "../text/text.js";

/** @import { ActorInfo } from "../../shell/index.js" */
/** @import { Monster, Step } from "../saves/format.js" */
/** @typedef {"undo" | "redo"} Way */

const OTHER_WAY = /** @type {const} */ ({ undo: "redo", redo: "undo" });
const MAX_STEPS = 128;
/** How long a room may take to answer before the next step is taken anyway. */
const ANSWER_TICKS = 50;
const MOST_MARKS = 48;
/** With these, a refused step is dropped, or there was none. With any other it waits for another try. */
const SPENT = ["noPiece", "nothingToUndo", "nothingToRedo"];

export class BuildHistory {
  /** @type {import("../hud/markers.js").Sign[]} The pieces that the open question is about. */
  marks = [];
  #session;
  #steps;
  /** @type {Way[]} Each press waits for the one before, or it would be judged on a building that is out of date. */
  #presses = [];
  /** @type {{ until: number, isAnswered: () => boolean } | undefined} */
  #awaited;
  /** @type {Monster[]} Those that have been summoned again, and will come with new ids. */
  #returning = [];

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {import("../session.js").Session} session
   */
  constructor(scope, session) {
    this.#session = session;
    this.#steps = session.workshop;
    scope.on("summoned", ({ actor, summoner }) => summoner === scope.game.player && this.#onSummoned(actor));
    scope.on("travelled", () => Object.assign(this.#steps, { undo: [], redo: [] }));
    scope.eachTick(() => this.#advance());
  }

  /** @param {Way} way */
  has(way) {
    return this.#steps[way].some(Boolean) || Boolean(this.#world.builder(this.#actor)?.[way]);
  }

  /**
   * @param {Way} way
   * @param {boolean} isRepeat A held key goes no faster than the world answers.
   */
  press(way, isRepeat) {
    if (!isRepeat || this.#presses.length === 0) this.#presses.push(way);
    this.#advance();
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

  #advance() {
    if (this.#awaited && !this.#awaited.isAnswered() && this.#world.tick < this.#awaited.until) return;
    this.#awaited = undefined;
    this.#returning = [];
    const way = this.#presses.shift();
    if (!way) return;
    const step = this.#steps[way].at(-1);
    if (step) this.#takeMonsterStep(way, step);
    else this.#takeBuildStep(way);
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
    this.#await(() => this.#returning.length === 0 && standing.every(({ id }) => !this.#world.actor(id)));
    for (const { id } of standing) this.#session.send({ type: "dismiss", actor, target: id });
    for (const { kind, at } of summon) this.#session.send({ type: "summon", actor, monster: kind, at });
  }

  /**
   * @param {Way} way
   * @param {number[]} [agreed] The pieces that the player has agreed to lose.
   */
  #takeBuildStep(way, agreed = []) {
    const command = { type: way, actor: this.#actor };
    const { ok, reason, falling = [] } = this.#world.previewBuild(command);
    const accepted = new Set(agreed);
    if (falling.some((id) => !accepted.has(id))) return this.#ask(way, falling);
    if (ok) {
      const counts = () => JSON.stringify(this.#world.builder(this.#actor), ["undo", "redo"]);
      const before = counts();
      this.#await(() => counts() !== before);
    }
    const wasNoted = (ok || SPENT.includes(reason ?? "")) && this.#steps[way].pop() === null;
    if (wasNoted && ok) this.#steps[OTHER_WAY[way]].push(null);
    // A refused one is sent too, so that the world says why.
    this.#session.send(command);
  }

  /** @param {() => boolean} isAnswered */
  #await(isAnswered) {
    this.#awaited = { until: this.#world.tick + ANSWER_TICKS, isAnswered };
  }

  /**
   * @param {Way} way
   * @param {number[]} falling
   */
  #ask(way, falling) {
    this.#presses = [];
    const pieces = falling.flatMap((id) => this.#world.piece(id) ?? []);
    this.marks = pieces.slice(0, MOST_MARKS).map(({ cell: [x, y, z] }) => ({
      glyph: "warning",
      mood: "falling",
      at: [x + 0.5, y + 0.5, z + 0.3],
    }));
    const own = this.#world.hero(this.#actor)?.seat;
    const count = pieces.filter(({ seat }) => typeof seat === "number" && seat !== own).length;
    const whose = count > 0 ? ` ${t("build.othersBuilt", { count })}` : "";
    const question = t("build.othersFall", { count: falling.length }) + whose;
    const words = { title: t(`action.${way}`), question, decline: t("build.leaveStanding"), style: "aside" };
    const { signal } = confirm(words, () => this.#takeBuildStep(way, falling));
    signal.addEventListener("abort", () => (this.marks = []));
  }
}
