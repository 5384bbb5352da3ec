// PostgreSQL and Redis of the tests' own, on the loopback address, and one face on both kinds of store.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { serverNode } from "../../../scripts/lib/room-server.js";
import { findPostgres, findRedis } from "../../../scripts/lib/services.js";
import { makeFolder, removeFolder, testFolder } from "../../node/tooling/folders.js";

export const run = promisify(execFile);
const NOBODY = 65_534;

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startService([program, ...args], options, { readyText, stopSignal }) {
  const child = spawn(program, args, options);
  const kill = () => child.kill(stopSignal);
  process.on("exit", kill);
  const exit = once(child, "exit");
  let output = "";
  await new Promise((resolve, reject) => {
    const hear = (text) => {
      output = output.slice(-4000) + text;
      if (output.includes(readyText)) resolve();
    };
    for (const stream of [child.stdout, child.stderr]) stream.on("data", hear);
    exit.then(() => reject(new Error(`${program} did not start: ${output}`)));
  });
  return async (signal = stopSignal) => {
    process.off("exit", kill);
    child.kill(signal);
    await exit;
  };
}

/** With its default persistence: it saves to its folder when it is stopped, and loads that when it starts. */
export async function startRedis(t, { port, folder = testFolder(t) } = {}) {
  port ??= await freePort();
  const command = [findRedis(), "--bind", "127.0.0.1", "--port", port, "--dir", folder];
  const stop = await startService(command, {}, { readyText: "Ready to accept", stopSignal: "SIGKILL" });
  t.after(() => stop());
  return { port, folder, url: `redis://127.0.0.1:${port}`, stop: () => stop("SIGTERM") };
}

export async function startPostgres() {
  const [folder, port] = [makeFolder(), await freePort()];
  // It will not run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const setUp = ["--pgdata", folder, "--username=runemason", "--auth=trust", "--encoding=UTF8", "--no-sync"];
  await run(findPostgres("initdb"), setUp, options);
  const command = [findPostgres("postgres"), "-D", folder, "-h", "127.0.0.1", "-p", port, "-k", "", "-c", "fsync=off"];
  const stop = await startService(command, options, { readyText: "ready to accept", stopSignal: "SIGQUIT" });
  const urlOf = (database) => `postgres://runemason@127.0.0.1:${port}/${database}`;
  let databases = 0;
  return {
    async newStore(t) {
      const name = `test${++databases}`;
      await psql(urlOf("postgres"), "--command", `CREATE DATABASE ${name}`);
      const [url, data] = [urlOf(name), testFolder(t)];
      return { url, data, args: ["--data", data, "--database", url], sql: (sql) => psql(url, "--command", sql) };
    },
    async stop() {
      await stop();
      removeFolder(folder);
    },
  };
}

export async function psql(url, ...args) {
  const flags = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1"];
  return (await run(findPostgres("psql"), [...flags, ...args, url])).stdout.trim();
}

const SQLITE_SHELL = `
  const database = new (require("node:sqlite").DatabaseSync)(process.argv[1], { timeout: 20000 });
  for (const row of database.prepare(process.argv[2]).all()) console.log(Object.values(row).join("|"));`;

export const sqlite = {
  async newStore(t) {
    const data = testFolder(t);
    const file = join(data, "runemason.sqlite");
    const sql = async (text) => (await run(serverNode(), ["--eval", SQLITE_SHELL, file, text])).stdout.trim();
    return { data, file, args: ["--data", data], sql };
  },
};
