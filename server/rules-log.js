// Logs what a maker's rules throw. A handler may throw on every tick, so repeats are counted and not written.

const QUIET_MILLISECONDS = 10_000;

export class RulesLog {
  #log;
  /** @type {Map<string, { due: number, skipped: number }>} By handler. */
  #handlers = new Map();

  /** @param {import("pino").Logger} log */
  constructor(log) {
    this.#log = log;
  }

  /** @param {{ handler: string, tick?: number, stack?: string }} error */
  add({ handler, tick, stack }) {
    const [last, now] = [this.#handlers.get(handler), performance.now()];
    if (last && now < last.due) return void last.skipped++;
    this.#handlers.set(handler, { due: now + QUIET_MILLISECONDS, skipped: 0 });
    this.#log.error({ handler, tick, stack, skipped: last?.skipped ?? 0 }, "rules failed");
  }
}
