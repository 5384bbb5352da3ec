// Sets up and finds what the room server's tests run: a Node that is new enough, PostgreSQL and Redis.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { OLDEST_SERVER_NODE } from "../../www/cli/serve/server-package.js";
import { ask, which } from "./shell.js";
import { fromApt, fromCondaInto, isAtLeast, provide, TOOLCHAIN } from "./toolchain.js";

/** Debian keeps the server's programs off PATH. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/** Each has a folder of its own that is not on PATH, so that the other scripts keep the user's Node. */
const own = (/** @type {string} */ name) => join(TOOLCHAIN, name);

export function findServerNode() {
  const isNewEnough = (/** @type {string} */ node) => isAtLeast(ask([node, "--version"])?.slice(1), OLDEST_SERVER_NODE);
  return [process.execPath, join(own("node"), "bin", "node")].find(isNewEnough);
}

/** @param {string} program Such as `initdb` or `psql`. */
export function findPostgres(program) {
  const debians = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES).sort().reverse() : [];
  const folders = [...debians.map((version) => join(DEBIAN_POSTGRES, version)), own("postgres")];
  const folder = folders.find((it) => which(join(it, "bin", "postgres")));
  return which(folder ? join(folder, "bin", program) : program);
}

export function findRedis() {
  return which("redis-server") ?? which(join(own("redis"), "bin", "redis-server"));
}

export function needServerNode() {
  return provide({
    name: `Node ${OLDEST_SERVER_NODE} or later, for the room server`,
    serves: () => Boolean(findServerNode()),
    installers: [() => fromCondaInto(own("node"), ["nodejs=22"])],
    advice: "Run this with a newer Node, or install micromamba.",
  });
}

export function needPostgres() {
  return provide({
    name: "PostgreSQL",
    serves: () => ["postgres", "initdb", "psql", "pg_dump"].every(findPostgres),
    // Debian's first: root runs it as `nobody`, who may not be able to reach the checkout.
    installers: [() => fromApt("postgresql"), () => fromCondaInto(own("postgres"), ["postgresql"])],
    advice: "Install it (on Debian, `sudo apt-get install postgresql`), or micromamba.",
  });
}

export function needRedis() {
  return provide({
    name: "Redis",
    serves: () => Boolean(findRedis()),
    installers: [() => fromCondaInto(own("redis"), ["redis-server"]), () => fromApt("redis-server")],
    advice: "Install it (on Debian, `sudo apt-get install redis-server`), or micromamba.",
  });
}
