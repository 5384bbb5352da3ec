// What `runemason serve` and `npm run serve` do with their arguments.
import { UsageError, UserError } from "../errors.js";
import { say } from "../terminal.js";
import { OPTIONS, PAGE_OPTIONS } from "./options.js";
import { checkPacks } from "./packs.js";
import { gameSite, readPage, warnOfUnserved } from "./page.js";
import { startPageServer } from "./page-server.js";
import { Reloader } from "./reloader.js";
import { serveRooms } from "./rooms.js";
import { ServedPacks } from "./served-packs.js";
import { loadServerPackage, needServerPackage } from "./server-package.js";
import { untilStopped } from "./stopping.js";
import { superviseRooms } from "./supervisor.js";
import { watchPage } from "./watch.js";

/** @import { Values } from "./options.js" */

/**
 * @param {string[]} words The arguments that follow no option.
 * @param {Values} values
 * @param {string} [defaultFolder] Without one, it is the checkout's own game that is served by default.
 */
export async function runServe(words, values, defaultFolder) {
  try {
    await dispatch(words, values, defaultFolder);
  } catch (error) {
    // A start that failed halfway has left a thread or a connection, which would keep the process alive.
    setTimeout(() => process.exit(), 0).unref();
    throw error;
  }
}

/** @type {typeof runServe} */
async function dispatch(words, values, defaultFolder) {
  if (values["no-rooms"]) refuseRoomOptions(values);
  if (words[0] === "rooms") {
    // Importing a room makes the database, which must not be where the game's files are.
    if (defaultFolder === undefined) gameSite(values);
    return (await loadServerPackage()).runRoomsCommand(words.slice(1), values);
  }
  if (words.length > 1) throw new UsageError(`"${words[1]}" follows no option, and only one FOLDER can be served.`);
  if (values.backup !== undefined) return (await loadServerPackage()).backUp(values.backup, values);

  const folder = words[0] ?? defaultFolder;
  if (!values["no-rooms"]) needServerPackage();
  const page = readPage(folder, values);
  if (folder !== undefined) warnOfUnserved(folder, values);
  if (values["no-rooms"]) return servePage(page, values);
  const url = await (values.watch
    ? superviseRooms(folder, page, values)
    : serveRooms(page, values, new ServedPacks(page, true)));
  // The log is for programs, and a person may be reading.
  if (process.stderr.isTTY) say(`Open ${url} to play. Press Ctrl+C to stop.`);
}

/** @param {Values} values */
function refuseRoomOptions(values) {
  for (const [name, option] of Object.entries(OPTIONS)) {
    const isGiven = values[/** @type {keyof Values} */ (name)] !== ("default" in option ? option.default : undefined);
    if (isGiven && !PAGE_OPTIONS.includes(name)) throw new UsageError(`--${name} is for rooms, so not for --no-rooms.`);
  }
}

/**
 * @param {import("./file-server.js").Page} page
 * @param {Values} values
 */
async function servePage(page, values) {
  const served = new ServedPacks(page);
  if (!(await checkPacks(page, served))) throw new UserError("The packs have faults.");
  const reloader = values.watch ? new Reloader() : undefined;
  if (reloader) {
    await watchPage(page, served, [], async ({ hasInput, hasNamed }) => {
      if (hasInput || hasNamed) await checkPacks(page, served);
      reloader.reload();
    });
  }
  await startPageServer({ ...page, reloader }, values, served);
  untilStopped().then(() => process.exit());
}
