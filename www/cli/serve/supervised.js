// The child process of `supervisor.js`: a room server that takes its requests.
import { UserError } from "../errors.js";
import { say } from "../terminal.js";
import { readPage } from "./page.js";
import { Reloader } from "./reloader.js";
import { serveRooms } from "./rooms.js";
import { ServedPacks } from "./served-packs.js";

const reloader = new Reloader();
/** @type {Promise<void> | undefined} */
let starting;
/** @type {ServedPacks | undefined} */
let served;

/** @param {import("./supervisor.js").Job} job */
async function start({ folder, values }) {
  try {
    const page = readPage(folder, values);
    served = new ServedPacks(page, true);
    const url = await serveRooms({ ...page, reloader }, values, served);
    process.send?.(url, () => {});
  } catch (error) {
    if (error instanceof UserError) say(`error: ${error.message}`);
    else console.error(error);
    process.exit(1);
  }
}

/** @param {boolean} hasNewLooks */
async function reload(hasNewLooks) {
  if (hasNewLooks) await served?.read();
  reloader.reload();
}

async function stop() {
  await starting;
  process.emit("SIGTERM", "SIGTERM");
}

process.on("message", (/** @type {import("./supervisor.js").Request} */ request) => {
  if (request.type === "start") starting = start(request.job);
  else if (request.type === "reload") reload(request.hasNewLooks);
  else stop();
});
// The supervisor was killed.
process.on("disconnect", stop);
