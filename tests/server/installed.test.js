// `runemason serve` from packed tarballs, in a project outside the checkout.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join as path } from "node:path";
import { after, before, test } from "node:test";
import { NPM } from "../../scripts/lib/node-modules.js";
import { SERVER_ENV, serverNode } from "../../scripts/lib/room-server.js";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { OLDEST_SERVER_NODE } from "../../www/cli/serve/server-package.js";
import { makeConsumer, packTarball, runAsUser } from "../node/tooling/consumer.js";
import { makeFolder, removeFolder, writeFiles } from "../node/tooling/folders.js";
import { followRevisions, pageRevision, ratPack, startServing } from "../node/tooling/serving.js";
import { run } from "./tooling/databases.js";
import { cellsOf, foundation, IS_FULL, join, order } from "./tooling/play.js";

const { version } = readJson(path(ROOT, "package.json"));
const COMMAND = "node_modules/runemason/www/cli/runemason.js";
const scratch = makeFolder();
let project;
let serverFolder;
before(() => {
  project = makeConsumer(scratch, packTarball);
  serverFolder = path(project, "node_modules/runemason-server");
  writeFiles(project, { "index.html": "the page", "pack.json": ratPack(1) });
});
after(() => removeFolder(scratch));

const runServe = (args, nodeArgs = []) =>
  run(serverNode(), [...nodeArgs, COMMAND, "serve", ...args], { cwd: project, env: SERVER_ENV });

async function serving(t, command, env) {
  const server = await startServing(command, project, env);
  t.after(() => server.stop());
  return server;
}

/** Outside a full run, its dependencies are the checkout's, which saves downloading them. */
function installServer() {
  const name = runAsUser([...NPM, "pack", "./server", "--silent", `--pack-destination=${scratch}`], ROOT).trim();
  assert.equal(name, `runemason-server-${version}.tgz`);
  if (IS_FULL) {
    return run(NPM[0], [...NPM.slice(1), "install", "--no-audit", "--no-fund", `../${name}`], { cwd: project });
  }
  mkdirSync(serverFolder);
  runAsUser(["tar", "--strip-components=1", "-xzf", path(scratch, name)], serverFolder);
  symlinkSync(path(ROOT, "server/node_modules"), path(serverFolder, "node_modules"), "junction");
}

test("without the server's package, it says what to install, and --no-rooms works", async (t) => {
  await assert.rejects(runServe([]), {
    code: 1,
    stderr: new RegExp(`^error: Rooms need .*npm install runemason-server-${version}\\.tgz.*npm pack \\./server`),
  });
  const server = await serving(t, [process.execPath, COMMAND, "serve", "--no-rooms", "--watch"]);
  assert.match((await server.get("/")).body, /^the page\n<script/);
  assert.equal((await server.get("/.runemason/reload.js")).status, 200);
});

test("with it, npx hosts the maker's page and packs with rooms, and stores them when npx is stopped", async (t) => {
  await installServer();
  writeFiles(project, { "accounts.js": "export default ({ token }) => ({ id: token });" });
  const npx = ["npx", "--no", "--offline", "--", "runemason", "serve"];
  const env = { PATH: dirname(serverNode()) + delimiter + process.env.PATH };
  const server = await serving(t, [...npx, "--content", "pack.json", "--authenticate", "accounts.js"], env);
  assert.equal((await server.get("/")).body, "the page");
  assert.equal((await server.get("/node_modules/runemason/pkg/runemason_bg.wasm")).status, 200);
  for (const file of ["accounts.js", "data/runemason.sqlite", "node_modules/runemason-server/main.js"]) {
    assert.ok(readFileSync(path(project, file)).length > 0);
    assert.equal((await server.get(`/${file}`)).status, 404, file);
  }

  await assert.rejects(join(t, server, { token: "ann" }), { code: "content" });
  const room = await join(t, server, { token: "ann", content: JSON.parse((await server.get("/packs")).body) });
  assert.equal((await order(room, foundation(4, 4))).type, "placed");
  await server.stop();
  assert.match(server.lines.at(-1), /"isClean":true/);
  assert.match((await runServe(["rooms", "list"])).stdout, /^kept .* keep$/m);
});

test("--watch reloads on an edit, outlasts a faulty pack, and restarts with a sound one", async (t) => {
  const args = ["serve", "--watch", "--content", "pack.json", "--data", "watched"];
  const server = await serving(t, [serverNode(), COMMAND, ...args]);
  const revisions = await followRevisions(server);
  const first = await revisions.next();
  await order(await join(t, server, { content: [ratPack(1)] }), foundation(5, 5));
  assert.equal(await pageRevision(server), first, "writing the database is no edit");

  writeFiles(project, { "index.html": "the next page" });
  assert.notEqual(await revisions.next(), first);
  const fault = server.printed(/did you mean "life"/);
  writeFiles(project, { "pack.json": ratPack(2).replace("life", "lif") });
  await fault;
  assert.deepEqual(JSON.parse((await server.get("/packs")).body), [ratPack(1)]);

  const restart = server.printed(/"msg":"listening"/);
  writeFiles(project, { "pack.json": ratPack(20) });
  await restart;
  assert.deepEqual(cellsOf(await join(t, server, { content: [ratPack(20)] })), ["5,5,0"]);
  assert.equal(await server.stop(), 0);
  assert.equal(server.lines.filter((line) => line.includes('"isClean":true')).length, 2);
});

test("a Node that is too old, and a server of another version, are refused", async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"22.9.0"})';
  await assert.rejects(runServe([], ["--import", pretend]), {
    code: 1,
    stderr: /needs Node 22\.16 or later, and this is Node 22\.9\.0/,
  });
  const manifest = path(serverFolder, "package.json");
  writeFileSync(manifest, JSON.stringify({ ...readJson(manifest), version: "0.0.1" }));
  await assert.rejects(runServe([]), {
    code: 1,
    stderr: new RegExp(`runemason-server is 0\\.0\\.1, and runemason is ${version}\\..*npm install`),
  });
});

test("the server's package matches the game's, and reaches it only through engine.js", () => {
  const manifest = readJson(path(ROOT, "server/package.json"));
  assert.deepEqual(
    [manifest.version, manifest.peerDependencies.runemason, manifest.engines.node],
    [version, version, `>=${OLDEST_SERVER_NODE}`],
  );
  const sources = ["", "store"]
    .flatMap((folder) => readdirSync(path(ROOT, "server", folder)).map((name) => path(folder, name)))
    .filter((name) => name.endsWith(".js"));
  assert.ok(sources.includes("engine.js"));
  for (const name of sources) {
    const code = readFileSync(path(serverFolder, name), "utf8").replace(/\/\*[\s\S]*?\*\//g, "");
    assert.doesNotMatch(code, /"(\.\.\/)+(www|pkg|scripts)\//, name);
    // The type checker sees any other use of a library's private members.
    assert.doesNotMatch(code, /Reflect\.|["'.]_[a-z]/, name);
  }
});
