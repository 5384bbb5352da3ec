// Installs the working files as a package in a project outside the checkout, with no network and no Rust.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { NPM } from "../../../scripts/lib/node-modules.js";
import { ROOT } from "../../../scripts/lib/shell.js";
import { writeFiles } from "./folders.js";

const NOT_SOURCES = [".git", ".toolchain", "node_modules", join("server", "node_modules"), "target", "test-results"];

/** The ways to get the package. Each prepares it in `scratch`, and gives what `npm install` takes. */
export const ROUTES = { "a tarball": packTarball, "a git URL": commitRepository };

/** Runs a program for a user who has neither Rust nor this run's npm and git settings, and gives its output. */
export function runAsUser([program, ...args], cwd) {
  const holds = (folder, name) => existsSync(join(folder, name));
  const folders = process.env.PATH.split(delimiter).filter((folder) => !holds(folder, "cargo") || holds(folder, "git"));
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|GIT_|INIT_CWD|NODE_TEST)/i.test(name));
  const env = { ...Object.fromEntries(inherited), PATH: folders.join(delimiter), npm_config_update_notifier: "false" };
  try {
    return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
  } catch (error) {
    // Checkers such as tsc give their reasons on standard output.
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** Offline and with an empty cache, npm fails if the package makes it fetch anything. */
function npm(args, cwd, scratch) {
  return runAsUser([...NPM, ...args, "--offline", `--cache=${join(scratch, "cache")}`], cwd);
}

export function packTarball(scratch) {
  const printed = npm(["pack", "--silent", `--pack-destination=${scratch}`], ROOT, scratch);
  return join(scratch, printed.trim());
}

function commitRepository(scratch) {
  const repository = join(scratch, "repository");
  cpSync(ROOT, repository, { recursive: true, filter: (path) => !NOT_SOURCES.includes(relative(ROOT, path)) });
  const settings = ["user.name=test", "user.email=test@example.invalid", "commit.gpgsign=false"];
  const git = (...args) => runAsUser(["git", ...settings.flatMap((setting) => ["-c", setting]), ...args], repository);
  git("init");
  git("add", "--all");
  git("commit", "--no-verify", "--message=The working files");
  return `git+${pathToFileURL(repository)}`;
}

/** A new project in `scratch` that has installed the package by one of the `ROUTES`. */
export function makeConsumer(scratch, route) {
  const project = join(scratch, "project");
  writeFiles(project, { "package.json": JSON.stringify({ name: "consumer", private: true, type: "module" }) });
  npm(["install", "--no-audit", "--no-fund", route(scratch)], project, scratch);
  return project;
}
