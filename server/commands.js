// `rooms list`, `export`, `import`, `delete` and `release`. They go straight to the database, whose fencing keeps a
// running server from writing over them.
import { randomUUID } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import {
  CoreAuthority,
  callCore,
  errorCode,
  existingPath,
  loadLateCode,
  RulesError,
  RunemasonError,
  SaveError,
  UsageError,
  UserError,
} from "./engine.js";
import { tokenHashesOf } from "./identity.js";
import { readRoomName } from "./request.js";
import { MAX_FILE_BYTES, MAX_TOKEN_HASHES, readRoomFile, writeRoomFile } from "./room-file.js";
import { readContent, readStorage } from "./settings.js";
import { RoomPanic, Simulation } from "./simulation.js";
import { openStore } from "./store/open.js";
import { needSqlite } from "./store/sqlite.js";
import { CLOSED } from "./store/store.js";
import { loadWorlds } from "./worlds.js";

/** @import { Values } from "./settings.js" */
/** @import { Store } from "./store/store.js" */
/** @typedef {(store: Store, operands: string[], values: Values) => Promise<string>} Command Gives what to print. */

/** @type {Record<string, { operands: string[], run: Command }>} */
const COMMANDS = {
  list: { operands: [], run: listRooms },
  export: { operands: ["NAME", "FILE"], run: exportRoom },
  import: { operands: ["FILE"], run: importRoom },
  delete: { operands: ["NAME"], run: deleteRoom },
  release: { operands: ["NAME"], run: releaseRoom },
};

/**
 * @param {string[]} words Those after `rooms`.
 * @param {Values} values
 */
export async function runRoomsCommand([name = "", ...operands], values) {
  if (!Object.hasOwn(COMMANDS, name)) throw new UsageError(`rooms takes one of: ${Object.keys(COMMANDS).join(", ")}.`);
  const command = COMMANDS[name];
  if (operands.length !== command.operands.length) {
    throw new UsageError(`Usage: ${["rooms", name, ...command.operands].join(" ")}`);
  }
  const storage = readStorage(values);
  if (!storage.database && name !== "import") needSqlite(storage.data);
  // A query that a lost connection fails says so itself.
  const store = await openStore(storage, () => {});
  try {
    console.log(await command.run(store, operands, values));
  } catch (error) {
    throw error instanceof RunemasonError ? new UserError(error.message) : error;
  } finally {
    await store.close();
  }
}

/** @type {Command} */
async function listRooms(store, _, { json }) {
  const rooms = (await store.list())
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, bytes, mayExpire, usedAt, panic }) => ({
      name,
      state: panic ? "quarantined" : mayExpire ? "expiring" : "kept",
      lastUsed: usedAt === null ? null : new Date(usedAt * 1000).toISOString().replace(".000", ""),
      bytes,
      ...(panic && { panic: JSON.parse(panic) }),
    }));
  if (json) return JSON.stringify(rooms, null, 2);
  /** @type {(state: string, used: string, bytes: unknown, name: string) => string} */
  const row = (state, used, bytes, name) => `${state.padEnd(12)} ${used.padEnd(20)} ${`${bytes}`.padStart(9)}  ${name}`;
  const fault = (/** @type {{ during: string, handler?: string }} */ { during, handler }) =>
    handler ? `Its rules did not return from ${handler}` : `It panicked during ${during}`;
  const rows = rooms.flatMap(({ name, state, lastUsed, bytes, panic }) => [
    row(state, lastUsed ?? "unknown", bytes, name),
    ...(panic ? [`  ${fault(panic)}, at ${panic.at}. Report: ${panic.file ?? "none"}`] : []),
  ]);
  return [row("STATE", "LAST USED", "BYTES", "NAME"), ...rows].join("\n");
}

/** @type {Command} */
async function exportRoom(store, [typed, file]) {
  const name = readRoomName(typed);
  const room = await store.read(name);
  if (!room) throw noSuchRoom(name);
  const hashes = new Set([...room.tokenHashes, ...tokenHashesOf(await playersOf(room), store.secret)]);
  const text = writeRoomFile(name, { ...room, tokenHashes: [...hashes].slice(-MAX_TOKEN_HASHES) });
  try {
    writeFileSync(file, text, { flag: "wx", mode: 0o600 });
  } catch (error) {
    const code = errorCode(error);
    throw new UserError(code === "EEXIST" ? `${file} exists already.` : `${file} cannot be written (${code}).`);
  }
  return `Exported "${name}" to ${file}.`;
}

/**
 * A damaged room can still be exported, so that it can be kept or sent with a report.
 * @param {import("./store/store.js").Stored} room
 */
async function playersOf({ snapshot, entries }) {
  await loadLateCode();
  try {
    return callCore(() => CoreAuthority.playersOf(snapshot, entries));
  } catch (error) {
    if (!(error instanceof RunemasonError)) throw error;
    console.warn(`The room cannot be read, so its players' tokens are left out. ${error.message}`);
    return [];
  }
}

/** @type {Command} */
async function importRoom(store, [file], values) {
  const path = existingPath("rooms import", file);
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES) {
    throw new UserError(`${file} should be a file of at most ${MAX_FILE_BYTES >> 20} MB.`);
  }
  const { name: ownName, room } = readRoomFile(new TextDecoder().decode(readFileSync(path)), file);
  const name = readRoomName(values.as ?? ownName);
  await new Simulation(await loadWorlds(await readContent(values))).load(room).catch((error) => {
    const isRoomsFault = error instanceof SaveError || error instanceof RulesError || error instanceof RoomPanic;
    throw isRoomsFault ? new UserError(`The room in ${file} cannot be opened. ${error.message}`) : error;
  });
  if (!(await store.put(name, CLOSED + randomUUID(), room, values.overwrite ?? false))) {
    throw new UserError(`There is a room "${name}" already. Choose another name with --as, or give --overwrite.`);
  }
  return `Imported "${name}".`;
}

/** @type {Command} */
async function deleteRoom(store, [typed]) {
  const name = readRoomName(typed);
  if (!(await store.remove(name))) throw noSuchRoom(name);
  return `Deleted "${name}".`;
}

/** @type {Command} */
async function releaseRoom(store, [typed]) {
  const name = readRoomName(typed);
  if (await store.release(name)) return `Players can join "${name}" again.`;
  throw (await store.find(name)) ? new UserError(`"${name}" is not quarantined.`) : noSuchRoom(name);
}

/** @param {string} name */
function noSuchRoom(name) {
  return new UserError(`There is no room "${name}".`);
}
