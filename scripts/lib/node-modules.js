// Keeps node_modules equal to package-lock.json, and runs the programs in it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { announce, ROOT, readJson, run } from "./shell.js";

export const NPM = npmCommand(process);

/**
 * Through Node where npm's script can be found, because on Windows `npm` is a batch file that only a shell can run.
 * @param {{ platform: string, execPath: string, env: Record<string, string | undefined> }} process
 */
export function npmCommand({ platform, execPath, env }) {
  if (env.npm_execpath?.endsWith("npm-cli.js")) return [execPath, env.npm_execpath];
  if (platform !== "win32") return ["npm"];
  const folders = [dirname(execPath), ...(env.PATH ?? "").split(";").filter(Boolean)];
  const script = folders.map((folder) => join(folder, "node_modules", "npm", "bin", "npm-cli.js")).find(existsSync);
  return script ? [execPath, script] : [env.ComSpec ?? "cmd.exe", "/d", "/c", "npm"];
}

export async function needNodeModules() {
  if (hasLockedPackages(ROOT)) return;
  announce("Installing the npm packages");
  await run([...NPM, "ci", "--include=dev", "--no-audit", "--no-fund"]);
}

/**
 * The server is a package of its own, so that those who only use the game install none of this.
 * @param {{ dev?: boolean }} [options] Without `dev`, only what it needs to run.
 */
export async function needServerModules({ dev = false } = {}) {
  if (hasLockedPackages(join(ROOT, "server"), { dev })) return;
  announce("Installing the server's npm packages");
  // An older Node may install them for the tests, and npm would warn of that for each.
  const quietly = ["--loglevel=error", "--no-audit", "--no-fund"];
  await run([...NPM, "ci", "--prefix=server", dev ? "--include=dev" : "--omit=dev", "--ignore-scripts", ...quietly]);
}

/**
 * Whether every package of the lock file is installed at its version. Optional ones are for other systems.
 * @param {string} root
 */
export function hasLockedPackages(root, { dev = true } = {}) {
  const { packages } = readJson(join(root, "package-lock.json"));
  return Object.entries(packages).every(([folder, { version, optional, dev: isDev }]) => {
    if (folder === "" || optional || (isDev && !dev)) return true;
    const manifest = join(root, folder, "package.json");
    return existsSync(manifest) && readJson(manifest).version === version;
  });
}

/**
 * The command that runs an installed package's program.
 * @param {string} packageName
 * @param {string} program
 */
export function packageProgram(packageName, program) {
  const folder = join(ROOT, "node_modules", packageName);
  return [process.execPath, join(folder, readJson(join(folder, "package.json")).bin[program])];
}
