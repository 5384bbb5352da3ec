// Writes desync reports, and keeps only the latest.
import { randomUUID } from "node:crypto";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

const MAX_REPORTS = 100;
const OWN_FILE = /^desync-.+\.(json|replay)$/;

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
  async write(facts, replay) {
    const name = `desync-${new Date().toISOString().replace(/[:.]/g, "-")}-${randomUUID().slice(0, 8)}`;
    const file = join(this.#folder, `${name}.json`);
    try {
      await mkdir(this.#folder, { recursive: true });
      await writeFile(join(this.#folder, `${name}.replay`), replay);
      await writeFile(file, `${JSON.stringify({ version: 1, ...facts, replay: `${name}.replay` }, null, 2)}\n`);
      const files = (await readdir(this.#folder)).filter((other) => OWN_FILE.test(other)).sort();
      for (const old of files.slice(0, -2 * MAX_REPORTS)) await rm(join(this.#folder, old), { force: true });
      this.#log.warn({ ...facts, file }, "desync");
    } catch (err) {
      this.#log.error({ ...facts, err }, "a desync report cannot be written");
    }
  }
}
