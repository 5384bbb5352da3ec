// Runs the room server in this process, until it is told to stop.
import { fileServer } from "./file-server.js";
import { loadServerPackage } from "./server-package.js";
import { untilStopped } from "./stopping.js";

/**
 * Gives its URL once it listens.
 * @param {import("./file-server.js").Page} page
 * @param {import("./options.js").Values} values
 * @param {import("./served-packs.js").ServedPacks} served
 */
export async function serveRooms(page, values, served) {
  const server = await (await loadServerPackage()).serve(values, fileServer(page, served), served);
  untilStopped()
    .then(server.stop)
    .then((isClean) => process.exit(isClean ? 0 : 1));
  // Last, since whoever reads that it listens may stop it at once.
  server.announce();
  return server.url;
}
