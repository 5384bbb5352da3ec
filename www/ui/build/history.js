// Undo and redo, one step at a time. It asks before a step that would bring other pieces down.

/** @import { Command } from "../../shell/index.js" */
/** @typedef {"undo" | "redo"} Way */
/** @typedef {{ title: string, question: string, decline: string, marks: [number, number, number][] }} Question The title is also the way to agree. */

/** How long a room may take to answer before the next step is taken anyway. */
const ANSWER_TICKS = 50;
const MOST_MARKS = 48;

export class History {
  #scope;
  #host;
  /** @type {Way[]} Each press waits for the one before, or it would be judged on a building that is out of date. */
  #presses = [];
  /** @type {{ until: number, isAnswered: () => boolean, onEnd?: () => void } | undefined} */
  #awaited;

  /**
   * @param {import("../scope.js").Scope} scope
   * @param {{ send: (command: Command) => void, ask: (question: Question, agree: () => void) => void }} host
   */
  constructor(scope, host) {
    this.#scope = scope;
    this.#host = host;
    scope.eachTick(() => this.#advance());
  }

  /** @param {Way} way */
  has(way) {
    const { world, player } = this.#scope.game;
    return Boolean(world.builder(player ?? 0)?.[way]);
  }

  /**
   * @param {Way} way
   * @param {boolean} isRepeat A held key goes no faster than the world answers.
   */
  press(way, isRepeat) {
    if (!isRepeat || this.#presses.length === 0) this.#presses.push(way);
    this.#advance();
  }

  /**
   * A subclass may have steps of its own among the world's.
   * @protected
   * @param {Way} way
   */
  takeStep(way) {
    this.#takeBuildStep(way, []);
  }

  /**
   * Tells a subclass of each of the world's steps, as it is sent.
   * @protected
   * @param {Way} _way
   * @param {{ ok: boolean, reason: string | null }} _verdict
   */
  onStep(_way, _verdict) {}

  /**
   * Holds back the next step.
   * @protected
   * @param {() => boolean} isAnswered
   * @param {() => void} [onEnd]
   */
  waitFor(isAnswered, onEnd) {
    this.#awaited = { until: this.#scope.game.world.tick + ANSWER_TICKS, isAnswered, onEnd };
  }

  #advance() {
    if (this.#awaited && !this.#awaited.isAnswered() && this.#scope.game.world.tick < this.#awaited.until) return;
    this.#awaited?.onEnd?.();
    this.#awaited = undefined;
    const way = this.#presses.shift();
    if (way) this.takeStep(way);
  }

  /**
   * @param {Way} way
   * @param {number[]} agreed The pieces that the player has agreed to lose.
   */
  #takeBuildStep(way, agreed) {
    const { world, player: actor } = this.#scope.game;
    if (actor === null) return;
    const command = { type: way, actor };
    const { ok, reason, falling = [] } = world.previewBuild(command);
    const accepted = new Set(agreed);
    if (falling.some((id) => !accepted.has(id))) return this.#ask(way, falling);
    if (ok) {
      const counts = () => JSON.stringify(world.builder(actor), ["undo", "redo"]);
      const before = counts();
      this.waitFor(() => counts() !== before);
    }
    this.onStep(way, { ok, reason });
    // A refused one is sent too, so that the world says why.
    this.#host.send(command);
  }

  /**
   * @param {Way} way
   * @param {number[]} falling
   */
  #ask(way, falling) {
    const [{ world, player }, { t }] = [this.#scope.game, this.#scope.words];
    this.#presses = [];
    const pieces = falling.flatMap((id) => world.piece(id) ?? []);
    const own = world.hero(player ?? 0)?.seat;
    const count = pieces.filter(({ seat }) => typeof seat === "number" && seat !== own).length;
    const whose = count > 0 ? ` ${t("build.othersBuilt", { count })}` : "";
    /** @type {Question} */
    const question = {
      title: t(`action.${way}`),
      question: t("build.othersFall", { count: falling.length }) + whose,
      decline: t("build.leaveStanding"),
      marks: pieces.slice(0, MOST_MARKS).map(({ cell: [x, y, z] }) => [x + 0.5, y + 0.5, z + 0.3]),
    };
    this.#host.ask(question, () => this.#takeBuildStep(way, falling));
  }
}
