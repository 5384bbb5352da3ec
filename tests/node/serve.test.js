// The file server: what it serves, what it refuses, and where it listens.
import assert from "node:assert/strict";
import { once } from "node:events";
import { symlinkSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.js";
import { testFolder } from "./tooling/folders.js";

const SITE = {
  "index.html": "the page",
  "www/play/main.js": "the script",
  "www/play/style.css": "the style",
  "www/assets/fire bolt é.PNG": "the picture",
  "www/assets/overlays.json": "built-in overlays",
  "www/studio/index.html": "the studio",
  "pkg/runemason_bg.wasm": "the binary",
  "docs/100% #1.md": "the manual",
  "www/.env": "private",
  ".git/config": "private",
  "Cargo.toml": "private",
  "src/lib.rs": "private",
  "www-private/notes.txt": "private",
  "out/overlays.json": "baked overlays",
  "out/overlays-0.png": "a baked page",
  "out/.hidden": "private",
  "out/package.json": "private",
  "out/runemason.sqlite": "private",
  "out/photos/me.png": "private",
};

/** Serves SITE. `get` sends a path as it is written, where `fetch` would tidy it first. */
async function start(t, optionsFor = () => ({})) {
  const root = testFolder(t, SITE);
  const server = await serve({ root, ...optionsFor(root) });
  t.after(server.close);
  async function get(path, method = "GET", headers = {}) {
    const asking = request({ host: "127.0.0.1", port: server.port, path, method, headers });
    const [response] = await once(asking.end(), "response");
    const bytes = await buffer(response);
    return { status: response.statusCode, headers: response.headers, bytes, body: String(bytes) };
  }
  return { root, server, get };
}

test("each file comes with the media type that a browser needs", async (t) => {
  const { get } = await start(t);
  for (const [path, type, body] of [
    ["/", "text/html", "the page"],
    ["/index.html?seed=3", "text/html", "the page"],
    ["/www/play/main.js", "text/javascript", "the script"],
    ["/www/play/style.css", "text/css", "the style"],
    ["/www/assets/fire%20bolt%20%C3%A9.PNG", "image/png", "the picture"],
    ["/www/assets/overlays.json", "application/json", "built-in overlays"],
    ["/www/studio/", "text/html", "the studio"],
    ["/docs/100%25%20%231.md", "text/plain", "the manual"],
    ["/pkg/runemason_bg.wasm", "application/wasm", "the binary"],
  ]) {
    const reply = await get(path);
    assert.deepEqual([reply.status, reply.headers["content-type"].split(";")[0], reply.body], [200, type, body]);
  }
});

test("text and wasm are compressed in a way that the visitor takes, and pictures are not", async (t) => {
  const { root, get } = await start(t);
  const long = "a line that comes again\n".repeat(20_000);
  const [packed, picture] = [["www/play/main.js", "www/assets/overlays.json", "pkg/runemason_bg.wasm"], "www/a.png"];
  for (const path of [...packed, picture]) writeFileSync(join(root, path), long);
  for (const [encoding, unpack] of Object.entries({ gzip: gunzipSync, br: brotliDecompressSync })) {
    for (const path of packed) {
      const { headers, bytes } = await get(`/${path}`, "GET", { "accept-encoding": encoding });
      assert.deepEqual([headers["content-encoding"], headers.vary], [encoding, "Accept-Encoding"], path);
      assert.ok(bytes.length < long.length / 10 && String(unpack(bytes)) === long, path);
    }
  }
  assert.ok((await get(`/${picture}`, "GET", { "accept-encoding": "gzip, br" })).body === long);
  assert.ok((await get("/www/play/main.js")).body === long);
});

test("a file that has not changed is not sent again, and one edited within the same second is", async (t) => {
  const { root, get } = await start(t);
  const file = join(root, "www/play/main.js");
  utimesSync(file, 1000.1, 1000.1);
  const { headers } = await get("/www/play/main.js");
  assert.deepEqual([headers["cache-control"], headers["last-modified"]], ["no-cache", undefined]);
  const again = () => get("/www/play/main.js", "GET", { "if-none-match": headers.etag });
  assert.equal((await again()).status, 304);
  writeFileSync(file, "THE SCRIPT");
  utimesSync(file, 1000.2, 1000.2);
  assert.equal((await again()).body, "THE SCRIPT");
});

test("a folder gets its closing slash, so that its page's relative links work", async (t) => {
  const { get } = await start(t);
  assert.equal((await get("/www/studio?a=1")).headers.location, "/www/studio/?a=1");
});

test("nothing but the game's files can be read", async (t) => {
  const { root, get } = await start(t, (root) => ({ overlays: join(root, "out") }));
  symlinkSync(join(root, "www-private"), join(root, "www/link"), "junction");
  for (const path of [
    "/Cargo.toml",
    "/src/lib.rs",
    "/.git/config",
    "/www/.env",
    "/www/%2eenv",
    "/www/../Cargo.toml",
    "/www/%2e%2e/Cargo.toml",
    "/www/..%2fCargo.toml",
    "/www/play%5c..%5c..%5cCargo.toml",
    "/www/play/main.js%00.png",
    "/www/link/notes.txt",
    "/www-private/notes.txt",
    "/baked/..%2fCargo.toml",
    "/baked/.hidden",
    "/baked/package.json",
    "/baked/runemason.sqlite",
    "/baked/photos/me.png",
    "//www/studio",
    "/www/",
    "/packs",
    "/www/missing.js",
    "/www/play/main.js/below",
    `/www/${"x".repeat(5000)}`,
  ]) {
    assert.equal((await get(path)).status, 404, path);
  }
});

test("a malformed request is refused, and the server goes on", async (t) => {
  const { get } = await start(t);
  assert.equal((await get("/www/%E0%A4%A")).status, 400);
  assert.equal((await get("/", "POST")).status, 405);
  const head = await get("/", "HEAD");
  assert.deepEqual([head.status, head.headers["content-length"], head.body], [200, "8", ""]);
});

test("visitors who ask and do not read cost no copy of the file", async (t) => {
  const { root, server, get } = await start(t);
  const size = 64 << 20;
  truncateSync(join(root, "pkg/runemason_bg.wasm"), size);
  const before = process.memoryUsage().arrayBuffers;
  const sockets = Array.from({ length: 3 }, () => connect(server.port, "127.0.0.1"));
  for (const socket of sockets) socket.write("GET /pkg/runemason_bg.wasm HTTP/1.1\r\nHost: a\r\n\r\n".repeat(2));
  await Promise.all(sockets.map((socket) => once(socket, "readable")));
  const grown = process.memoryUsage().arrayBuffers - before;
  for (const socket of sockets) socket.destroy();
  assert.ok(grown < size, `${grown}`);
  assert.equal((await get("/")).body, "the page");
});

test("requests that come together on one connection are answered in order", async (t) => {
  const { server } = await start(t);
  const socket = connect(server.port, "127.0.0.1");
  const ask = (line, connection = "keep-alive") => `${line} HTTP/1.1\r\nHost: a\r\nConnection: ${connection}\r\n\r\n`;
  socket.write(ask("GET /") + ask("HEAD /www/play/style.css") + ask("GET /no") + ask("GET /www/play/main.js", "close"));
  assert.deepEqual((await text(socket)).match(/the (page|style|script)|Not found/g), [
    "the page",
    "Not found",
    "the script",
  ]);
});

test("under a base path, nothing answers outside it", async (t) => {
  const { server, get } = await start(t, () => ({ base: "games/rune" }));
  assert.equal(server.url, `http://127.0.0.1:${server.port}/games/rune/`);
  assert.equal((await get("/games/rune/")).body, "the page");
  assert.equal((await get("/games/rune/www/play/main.js")).body, "the script");
  assert.equal((await get("/games/rune")).headers.location, "/games/rune/");
  assert.equal((await get("/www/play/main.js")).status, 404);
});

test("baked overlays are served, and the page is sent to them", async (t) => {
  const { server, get } = await start(t, (root) => ({ overlays: join(root, "out") }));
  assert.equal(server.pageUrl, `${server.url}?overlays=baked/overlays.json`);
  assert.equal((await get("/baked/overlays.json")).body, "baked overlays");
  assert.equal((await get("/baked/overlays-0.png")).body, "a baked page");
  assert.equal((await get("/")).headers.location, "/?overlays=baked/overlays.json");
  assert.equal((await get("/?seed=3")).headers.location, "/?seed=3&overlays=baked/overlays.json");
  assert.equal((await get("/?overlays=baked/overlays.json")).body, "the page");
});

test("a busy port gives way to a later one", async (t) => {
  const first = await start(t);
  const second = await start(t, () => ({ port: first.server.port }));
  assert.ok(second.server.port > first.server.port);
  assert.equal((await second.get("/")).body, "the page");
});
