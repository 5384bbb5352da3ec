// `runemason serve --no-rooms` on a maker's folder: what it serves, what it keeps back, and what it watches.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { NPM } from "../../scripts/lib/node-modules.js";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { OPTIONS, OPTIONS_HELP } from "../../www/cli/serve/options.js";
import { COMMAND } from "../support/game-folder.js";
import { testFolder, writeFiles } from "./tooling/folders.js";
import { followRevisions, pageRevision, ratPack, startServing } from "./tooling/serving.js";

async function serveIn(t, cwd, ...args) {
  const server = await startServing([process.execPath, COMMAND, "serve", "--no-rooms", ...args], cwd);
  t.after(() => server.stop());
  return server;
}

test("it serves the current folder, its packs and overlays, and every entry of the package", async (t) => {
  const files = { "index.html": "the page", "keys.js": "input", "art/key.png": "an icon", "rats.json": ratPack(1) };
  const overlays = join(ROOT, "www/assets/overlays");
  const server = await serveIn(t, testFolder(t, files), "--content", "rats.json", "--overlays", overlays);
  assert.deepEqual(await server.get("/"), { status: 200, body: "the page" });
  for (const [path, body] of Object.entries(files)) assert.equal((await server.get(`/${path}`)).body, body);
  assert.deepEqual(JSON.parse((await server.get("/packs")).body), [ratPack(1)]);
  assert.equal((await server.get("/baked/overlays.json")).body, readFileSync(join(overlays, "overlays.json"), "utf8"));

  const entries = Object.values(readJson(join(ROOT, "package.json")).exports).flatMap((it) => it.default ?? []);
  assert.ok(entries.includes("./www/shell/net.js"));
  for (const path of [...entries, "./pkg/lib/colyseus.js"]) {
    const { body } = await server.get(`/node_modules/runemason${path.slice(1)}`);
    assert.ok(body === readFileSync(join(ROOT, path), "utf8"), path);
  }
});

test("nothing private is served, by any path or link", async (t) => {
  const key = "-----BEGIN PRIVATE KEY-----\nprivate";
  const hidden = {
    ".env": "private",
    ".git/config.json": "private",
    "art/.notes.txt": "private",
    "data/notes.json": "private",
    "data/reports/a.json": "private",
    "old/runemason.sqlite": "private",
    "old/runemason.sqlite-wal": "private",
    "old/reports/panic-2026-01-01T00-00-00-000Z-1234abcd.json": "private",
    "old/reports/desync-2026-01-01T00-00-00-000Z-1234abcd.replay": "private",
    "backup.bin": readFileSync(join(ROOT, "tests/server/fixtures/v1.sqlite")),
    "keep.json": readFileSync(join(ROOT, "tests/server/fixtures/room-v1.json")),
    "dump.sql": "private",
    "server.log": "private",
    "tls/site.key": "private",
    "tls/site.pem": "private",
    id_ed25519: "private",
    "tls.txt": key,
    "account.json": JSON.stringify({ private_key: key }),
    "package.json": "{}",
    "node_modules/other/index.js": "private",
    "node_modules/runemason-server/main.js": "private",
    "art/node_modules/other/index.js": "private",
  };
  const outer = testFolder(t, { "outside.txt": "private", "game-private/notes.txt": "private" });
  const folder = join(outer, "game");
  writeFiles(folder, { ...hidden, "index.html": "the page" });
  const links = {
    "out.txt": "../outside.txt",
    up: "..",
    beside: "../game-private",
    "env.txt": ".env",
    levels: "data",
    lib: "node_modules/other",
    "loop.txt": "loop.txt",
  };
  for (const [name, to] of Object.entries({ ...links, "home.html": "index.html" })) symlinkSync(to, join(folder, name));
  if (process.platform !== "win32") execFileSync("mkfifo", [join(folder, "pipe.txt")]);

  const server = await serveIn(t, folder);
  for (const path of [
    ...Object.keys({ ...hidden, ...links }),
    ...["up/outside.txt", "beside/notes.txt", "levels/notes.json", "lib/index.js", "pipe.txt"],
    ...["../outside.txt", "%2e%2e/outside.txt", "..%2foutside.txt", "art%5c..%5c.env", "%2eenv", "data/"],
    ...["", "package.json", "server/main.js", "www/..%2fCargo.toml"].map((it) => `node_modules/runemason/${it}`),
    ...["www/shell/index.js", ".runemason/reload.js", ".runemason/revisions"],
  ]) {
    assert.equal((await server.get(`/${path}`)).status, 404, path);
  }
  assert.equal((await server.get("/home.html")).body, "the page");
  assert.match(server.lines.join("\n"), /warning: nothing in .*data is served/);
});

test("an example of the package can be served as it is", async (t) => {
  const server = await serveIn(t, testFolder(t), join(ROOT, "examples/embed"));
  const [, entry] = (await server.get("/")).body.match(/"runemason": "(.+?)"/);
  assert.match((await server.get(new URL(entry, server.url).pathname)).body, /createGame/);
});

test("npm run serve takes a folder and the same flags, even without the -- that PowerShell drops", async (t) => {
  const cwd = testFolder(t, { "site/index.html": "the page", "rats.json": ratPack(1) });
  const npm = [...NPM, `--prefix=${ROOT}`, "run", "serve"];
  const server = await startServing([...npm, "site", "--no-rooms", "--watch", "--content=rats.json"], cwd);
  t.after(() => server.stop());
  assert.match((await server.get("/")).body, /^the page\n<script/);
  assert.deepEqual(JSON.parse((await server.get("/packs")).body), [ratPack(1)]);
  assert.equal((await server.get("/health")).status, 404);
});

test("--watch gives open pages a new revision on each kind of edit, and reports a pack's faults", async (t) => {
  const cwd = testFolder(t, { "site/index.html": "the page", "site/main.js": "1", "packs/rats.json": ratPack(1) });
  const server = await serveIn(t, cwd, "site", "--watch", "--content", "packs/rats.json");
  const revisions = await followRevisions(server);
  const seen = [await revisions.next()];
  assert.equal(await pageRevision(server), seen[0]);
  const fault = server.printed(/^error: .*rats\.json: actors\.rat\.lif/);
  for (const edit of [
    () => writeFiles(cwd, { "site/main.js": "22" }),
    () => writeFiles(cwd, { "site/new/deep/a.css": "a" }),
    () => writeFiles(cwd, { "site/new/deep/a.css": "bb" }),
    () => rmSync(join(cwd, "site/main.js")),
    () => writeFiles(cwd, { "packs/rats.json": ratPack(1).replace("life", "lif") }),
    () => rmSync(join(cwd, "packs/rats.json")),
    () => writeFiles(cwd, { "packs/rats.json": ratPack(2) }),
    () => {
      writeFiles(cwd, { "packs/.swap": ratPack(30) });
      renameSync(join(cwd, "packs/.swap"), join(cwd, "packs/rats.json"));
    },
  ]) {
    edit();
    seen.push(await revisions.next());
  }
  await fault;
  assert.equal(new Set(seen).size, seen.length);
  assert.deepEqual(JSON.parse((await server.get("/packs")).body), [ratPack(30)]);
  assert.equal(await server.stop(), 0);
});

test("a wrong argument gets its cause, and the exit code of its kind", (t) => {
  const cwd = testFolder(t, { "index.html": "", "rats.json": ratPack(1).replace("life", "lif") });
  for (const [args, code, cause] of [
    [["nowhere"], 1, /nowhere does not exist/],
    [["index.html"], 1, /index\.html is not a folder/],
    [["--content", "rats.json"], 1, /did you mean "life"/],
    [["--data", "."], 1, /is the folder that is served/],
    [[".", "rats.json"], 2, /"rats\.json" follows no option/],
    [["--port", "http"], 2, /--port takes a number/],
    [["--max-rooms", "5"], 2, /--max-rooms is for rooms/],
  ]) {
    const options = { cwd, encoding: "utf8", timeout: 60_000 };
    const { status, stderr } = spawnSync(process.execPath, [COMMAND, "serve", "--no-rooms", ...args], options);
    assert.match(stderr, cause);
    assert.equal(status, code, stderr);
  }
});

test("the help names every option", () => {
  assert.deepEqual(
    Object.keys(OPTIONS).filter((name) => !new RegExp(`--${name}[ \\]]`).test(OPTIONS_HELP)),
    [],
  );
});
