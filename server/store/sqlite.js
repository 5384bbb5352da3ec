// The store in one SQLite file. A thread of its own waits for the disk, so that no room's tick does.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { UserError } from "../engine.js";

const FILE = "runemason.sqlite";
/** Whoever can read the file can sign tokens. */
const PRIVATE = 0o600;

/**
 * @param {string} folder
 * @returns {Promise<import("./store.js").Store>}
 */
export async function openSqlite(folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, FILE), "", { flag: "a", mode: PRIVATE });
  const call = startThread(join(folder, FILE));
  return {
    secret: await call("setUp")(),
    count: call("count"),
    find: call("find"),
    create: call("create"),
    take: call("take"),
    write: call("write"),
    markClosed: call("markClosed"),
    release: call("release"),
    expire: call("expire"),
    tokenHashes: call("tokenHashes"),
    list: call("list"),
    read: call("read"),
    put: call("put"),
    remove: call("remove"),
    close: call("close"),
  };
}

/** @param {string} folder */
export function needSqlite(folder) {
  if (!existsSync(join(folder, FILE))) throw new UserError(`--data: ${folder} holds no ${FILE}.`);
}

/**
 * @param {string} folder
 * @param {string} copy
 */
export async function backUpSqlite(folder, copy) {
  needSqlite(folder);
  if (existsSync(copy)) throw new UserError(`--backup: ${copy} exists already.`);
  const call = startThread(join(folder, FILE));
  try {
    writeFileSync(copy, "", { flag: "wx", mode: PRIVATE });
    await call("copyTo")(copy);
  } catch (error) {
    rmSync(copy, { force: true });
    throw new UserError(`--backup: ${/** @type {Error} */ (error).message}`);
  } finally {
    await call("close")();
  }
}

/** @param {string} file */
function startThread(file) {
  const worker = new Worker(new URL("sqlite-thread.js", import.meta.url), {
    workerData: file,
    execArgv: ["--disable-warning=ExperimentalWarning"],
  });
  /** @type {PromiseWithResolvers<never>[]} The thread answers in order. */
  const waiting = [];
  worker.on("message", ({ result, error }) => {
    const caller = waiting.shift();
    if (error) caller?.reject(new Error(error));
    else caller?.resolve(/** @type {never} */ (result));
  });
  return (/** @type {string} */ method) =>
    (/** @type {unknown[]} */ ...args) => {
      /** @type {PromiseWithResolvers<never>} */
      const caller = Promise.withResolvers();
      waiting.push(caller);
      worker.postMessage({ method, args });
      return caller.promise;
    };
}
