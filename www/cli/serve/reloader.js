// Has open pages load again: each is served with the site's revision, and is sent the present one as it changes.
import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";

/** No file of a site can be here, since names with a dot in front are never served. */
export const RELOAD_SCRIPT_PATH = "/.runemason/reload.js";
export const RELOAD_EVENTS_PATH = "/.runemason/revisions";
export const RELOAD_SCRIPT = fileURLToPath(new URL("reload-client.js", import.meta.url));

export class Reloader {
  /** Random, so that a new process has a new one. */
  #revision = randomUUID();
  /** @type {Set<import("node:http").ServerResponse>} */
  #streams = new Set();

  /** To add to the end of a page. */
  get tag() {
    return `\n<script type="module" src="${RELOAD_SCRIPT_PATH}?${this.#revision}"></script>\n`;
  }

  /** @param {import("node:http").ServerResponse} response */
  subscribe(response) {
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" });
    response.write(`data: ${this.#revision}\n\n`);
    this.#streams.add(response);
    response.on("close", () => this.#streams.delete(response));
  }

  reload() {
    this.#revision = randomUUID();
    for (const stream of this.#streams) stream.write(`data: ${this.#revision}\n\n`);
  }
}
