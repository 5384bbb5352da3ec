// Writes reports of desyncs and panics, and keeps only the latest.
import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { RulesTimeout } from "./engine.js";
import { takePanicMessage } from "./log.js";

const MAX_REPORTS = 100;

export class Reports {
  #folder;
  #log;

  /**
   * @param {string} folder
   * @param {import("pino").Logger} log
   */
  constructor(folder, log) {
    this.#folder = folder;
    this.#log = log;
  }

  /**
   * @param {{ room: string, seat: number, tick: number, part: string }} facts
   * @param {Uint8Array} replay
   */
  async desync(facts, replay) {
    this.#log.warn({ ...facts, file: await this.#write("desync", facts, replay) }, "desync");
  }

  /**
   * Gives a summary, to be stored with the room.
   * @param {string} room
   * @param {import("./simulation.js").RoomPanic} panic
   */
  async panic(room, { during, cause, evidence }) {
    const [message, stack] = [takePanicMessage() ?? String(cause), /** @type {Error} */ (cause).stack];
    const handler = cause instanceof RulesTimeout ? cause.handler : undefined;
    const facts = { at: new Date().toISOString(), during, handler, message };
    const base64 = (/** @type {Uint8Array} */ bytes) => Buffer.from(bytes).toString("base64");
    const [ticks, received] = [evidence.ticks.map(base64), evidence.message && base64(evidence.message)];
    const file = await this.#write("panic", { room, ...facts, stack, setup: evidence.setup, received, ticks });
    this.#log.error({ room, during, handler, detail: message, file }, "room quarantined");
    return { ...facts, file };
  }

  /**
   * Gives the file's path, or nothing if it cannot be written.
   * @param {"desync" | "panic"} kind
   * @param {object} facts
   * @param {Uint8Array} [replay]
   */
  async #write(kind, facts, replay) {
    const name = `${kind}-${new Date().toISOString().replace(/[:.]/g, "-")}-${randomUUID().slice(0, 8)}`;
    const [file, report] = [join(this.#folder, `${name}.json`), { version: 1, ...facts }];
    try {
      await mkdir(this.#folder, { recursive: true });
      if (replay) await writeFile(join(this.#folder, `${name}.replay`), replay);
      await writeFile(file, `${JSON.stringify({ ...report, replay: replay && `${name}.replay` }, null, 2)}\n`);
      const isOfKind = new RegExp(`^${kind}-.+\\.(json|replay)$`);
      const files = (await readdir(this.#folder)).filter((other) => isOfKind.test(other)).sort();
      const older = files.slice(0, -(replay ? 2 : 1) * MAX_REPORTS);
      for (const old of older) await rm(join(this.#folder, old), { force: true });
      return file;
    } catch (err) {
      this.#log.error({ err }, `a ${kind} report cannot be written`);
    }
  }
}
