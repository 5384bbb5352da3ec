// The small game in fixtures/market, and servers that play it.
import { join as path } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT, readJson } from "../../../scripts/lib/shell.js";
import { testFolder } from "../../node/tooling/folders.js";
import { join, until } from "./play.js";

const FOLDER = path(ROOT, "tests/server/fixtures/market");
export const CONTENT = ["--content", path(FOLDER, "pack.json")];
export const MARKET = [...CONTENT, "--rules", path(FOLDER, "rules.js")];

/** The server's options for the same game with other members, given as code. */
export function marketWith(t, members) {
  const code = `import market from "${pathToFileURL(path(FOLDER, "rules.js"))}"; export default { ...market, ${members} };`;
  return [...CONTENT, "--rules", path(testFolder(t, { "rules.mjs": code }), "rules.mjs")];
}

export const enter = (t, server, options) => join(t, server, { content: readJson(CONTENT[1]), ...options });

export const signal = (room, name, more) => room.send({ type: "signal", actor: room.actor, name, ...more });

export const berriesOf = (room, actor = room.actor) => room.world.inventory(actor).counts.berry ?? 0;

export async function buy(room) {
  const before = berriesOf(room);
  signal(room, "buy");
  await until(() => berriesOf(room) > before);
}
