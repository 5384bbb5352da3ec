// The child process of `supervisor.js`: a room server that takes its requests.
import { UserError } from "../errors.js";
import { say } from "../terminal.js";
import { readPage } from "./page.js";
import { Reloader } from "./reloader.js";
import { serveRooms } from "./rooms.js";

const reloader = new Reloader();
/** @type {Promise<void> | undefined} */
let starting;

/** @param {import("./supervisor.js").Job} job */
async function start({ folder, values }) {
  try {
    const url = await serveRooms({ ...readPage(folder, values), reloader }, values);
    process.send?.(url, () => {});
  } catch (error) {
    if (error instanceof UserError) say(`error: ${error.message}`);
    else console.error(error);
    process.exit(1);
  }
}

async function stop() {
  await starting;
  process.emit("SIGTERM", "SIGTERM");
}

process.on("message", (/** @type {import("./supervisor.js").Request} */ request) => {
  if (request.type === "start") starting = start(request.job);
  else if (request.type === "reload") reloader.reload();
  else stop();
});
// The supervisor was killed.
process.on("disconnect", stop);
