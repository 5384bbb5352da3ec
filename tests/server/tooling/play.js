// Servers and players that end with their test, and ways to wait for what they do.
import { setTimeout as sleep } from "node:timers/promises";
import { runRoomServer, SERVER_ENV, serverNode } from "../../../scripts/lib/room-server.js";
import { ROOT } from "../../../scripts/lib/shell.js";
import { connect } from "../../../www/shell/net.js";
import { run } from "./databases.js";

export const IS_FULL = process.env.RUNEMASON_FULL === "1";
/** The options of a test that starts many processes, or waits long. */
export const ONLY_FULL = { skip: !IS_FULL };

/** Only a test that fails waits this long. */
const PATIENCE = 60_000;

// A runner that gives up on a file sends this, which would skip the ending of its servers.
process.once("SIGTERM", () => process.exit(1));

export async function serve(t, args) {
  const server = await runRoomServer(args);
  t.after(() => server.stop());
  return server;
}

/** Runs `rooms WORDS` on a store, and gives what it printed. */
export async function roomsCommand(store, ...words) {
  const args = ["scripts/server.js", "rooms", ...words, ...store.args];
  return (await run(serverNode(), args, { cwd: ROOT, env: SERVER_ENV })).stdout;
}

export const listRooms = async (store) => JSON.parse(await roomsCommand(store, "list", "--json"));

/** The server's log. It throws if any line is not JSON. */
export const logsOf = (server) => server.lines.map((line) => JSON.parse(line));

export const logged = (server, text) => logsOf(server).filter(({ msg }) => msg === text);

export async function join(t, { url }, options = {}) {
  const room = await connect({ url, room: "keep", ...options });
  t.after(() => room.leave());
  return room;
}

export async function until(condition) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(10)) {
    const result = await condition();
    if (result) return result;
  }
  throw new Error(`It never came true that ${condition}`);
}

/** A list that grows with each event of these types. */
export function collect(room, ...types) {
  const events = [];
  for (const type of types) room.on(type, (event) => events.push(event));
  return events;
}

/** Sends a command, for the player's own hero unless it says otherwise, and gives the event that answers it. */
export async function order(room, command, type = "placed") {
  const answers = [];
  const stops = [
    room.on("rejected", (it) => answers.push(it)),
    room.on(type, (it) => it.actor === room.actor && answers.push(it)),
  ];
  room.send({ actor: room.actor, ...command });
  await until(() => answers.length > 0);
  for (const stop of stops) stop();
  return answers[0];
}

export const foundation = (x, y) => ({ type: "place", kind: "foundation", cell: [x, y, 0] });

export const cellsOf = (room) => room.world.pieces().map(({ cell }) => String(cell));

/** The rooms' hashes after the next tick that they all see. */
export async function hashesOf(...rooms) {
  const seen = rooms.map(() => new Map());
  const stops = rooms.map((room, index) => room.on("tick", ({ tick }) => seen[index].set(tick, room.world.hash())));
  const tick = await until(() => [...seen[0].keys()].find((it) => seen.every((hashes) => hashes.has(it))));
  for (const stop of stops) stop();
  return seen.map((hashes) => hashes.get(tick));
}
