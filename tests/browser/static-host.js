// A copy of the game on a static host, which a test may change. Like many, it lets browsers keep files for ten minutes,
// and redirects `index.html` to its folder.
import { once } from "node:events";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import send from "send";
import { writeOfflineList } from "../../scripts/lib/offline.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { makeFolder, removeFolder, writeFiles } from "../node/tooling/folders.js";

export const FOLDER = "/games/runemason/";

export class StaticHost {
  #top = makeFolder();
  root = join(this.#top, FOLDER);
  /** Each request's path, from the game's folder. */
  asked = [];
  isUp = true;
  /** May give an address to lead a request to. */
  redirect = () => undefined;
  #server = createServer((request, response) => {
    if (!this.isUp) return request.socket.destroy();
    const [path] = request.url.split("?");
    this.asked.push(path.replace(FOLDER, ""));
    const location = path.endsWith("/index.html") ? "./" : this.redirect(request.url);
    if (location) response.writeHead(302, { location }).end();
    else send(request, path, { root: this.#top, maxAge: 600_000 }).pipe(response);
  });

  async start() {
    for (const name of ["index.html", "service-worker.js", "www", "pkg"])
      cpSync(join(ROOT, name), join(this.root, name), { recursive: true });
    this.release("first");
    this.port = (await once(this.#server.listen(0, "127.0.0.1"), "listening")) && this.#server.address().port;
    return this;
  }

  /** Marks a module that loads at once, and one that loads when a test imports it. */
  release(name) {
    appendFileSync(join(this.root, "pkg/page/main.js"), `globalThis.release = "${name}";\n`);
    this.write({ "pkg/page/late.js": `export default "${name}";\n` });
    writeOfflineList(this.root);
  }

  read(path) {
    return readFileSync(join(this.root, path), "utf8");
  }

  write(files) {
    writeFiles(this.root, files);
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
    removeFolder(this.#top);
  }
}
