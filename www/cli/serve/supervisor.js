// `--watch` with rooms: runs the server as a child process, and starts another when what it has loaded changes.
import { fork } from "node:child_process";
import { UserError } from "../errors.js";
import { say } from "../terminal.js";
import { MODULE_OPTIONS } from "./options.js";
import { checkPacks } from "./packs.js";
import { ServedPacks } from "./served-packs.js";
import { untilStopped } from "./stopping.js";
import { watchPage } from "./watch.js";

/** @import { Values } from "./options.js" */
/** @typedef {{ folder: string | undefined, values: Values }} Job */
/** @typedef {{ type: "start", job: Job } | { type: "reload", hasNewLooks: boolean } | { type: "stop" }} Request */

/**
 * Gives the URL once the first one listens.
 * @param {string | undefined} folder
 * @param {import("./file-server.js").Page} page
 * @param {Values} values
 */
export async function superviseRooms(folder, page, values) {
  const modules = MODULE_OPTIONS.flatMap((option) => values[option] ?? []);
  let isStopping = false;
  let child = new ServerProcess({ folder, values });
  const first = child.listening;
  // Even after `--port 0`, open pages must find the next process where the last one was.
  const again = first.then((url) => ({ folder, values: { ...values, port: url ? new URL(url).port || "80" : "0" } }));
  untilStopped().then(async () => {
    isStopping = true;
    process.exit(await child.stop());
  });

  const served = new ServedPacks(page);
  let { measured } = await served.read();
  let isStale = false;
  await watchPage(page, served, modules, async ({ hasInput, hasNamed }) => {
    const job = await again;
    isStale ||= hasInput;
    // Rooms go on with the packs that they have until the new ones are sound.
    const isSound = (hasInput || hasNamed || !child.isRunning) && (await checkPacks(page, served));
    const reading = isSound ? await served.latest() : undefined;
    const restarts = reading && (isStale || !child.isRunning || reading.measured !== measured);
    if (!restarts) return child.send({ type: "reload", hasNewLooks: isSound });
    [measured, isStale] = [reading.measured, false];
    await child.stop();
    if (isStopping) return;
    child = new ServerProcess(job);
    if (!(await child.listening) && !isStopping) say("The server will start again when a file changes.");
  });
  const url = await first;
  if (!url) throw new UserError("The server did not start.");
  return url;
}

class ServerProcess {
  isRunning = true;
  #child;
  /** @type {Promise<number>} */
  #exit;

  /** @param {Job} job */
  constructor(job) {
    const child = fork(new URL("supervised.js", import.meta.url), { stdio: "inherit" });
    this.#child = child;
    this.#exit = new Promise((resolve) =>
      child.once("exit", (code) => {
        this.isRunning = false;
        resolve(code ?? 1);
      }),
    );
    /** @type {Promise<string | undefined>} Its URL, or nothing if it ends first. */
    this.listening = new Promise((resolve) => {
      child.once("message", (url) => resolve(String(url))).once("exit", () => resolve(undefined));
    });
    this.send({ type: "start", job });
  }

  /** @param {Request} request One that has ended does not hear it, which is no fault. */
  send(request) {
    this.#child.send(request, () => {});
  }

  /** Gives its exit code, once it has stored its rooms. A signal would not let it on Windows. */
  stop() {
    this.send({ type: "stop" });
    return this.#exit;
  }
}
