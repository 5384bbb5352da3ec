// The server as its host meets it: options, limits, accounts, health, metrics and logs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, dirname, join as path } from "node:path";
import { test } from "node:test";
import { SERVER_ENV, serverNode } from "../../scripts/lib/room-server.js";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { testFolder } from "../node/tooling/folders.js";
import { freePort, run, sqlite } from "./tooling/databases.js";
import { foundation, join, logsOf, ONLY_FULL, order, serve, until } from "./tooling/play.js";

test("on a Node that is too old, it says so", async () => {
  const pretend = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
  await assert.rejects(
    run(process.execPath, ["--import", pretend, "scripts/server.js"], { cwd: ROOT, env: SERVER_ENV }),
    {
      code: 1,
      stderr: /^error: The room server needs Node 22\.16 or later, and this is Node 20\.9\.0\./,
    },
  );
});

test("npm run serve starts it, even without the -- that PowerShell drops, and SIGTERM to npm stores its rooms", async (t) => {
  const store = await sqlite.newStore(t);
  const env = { ...SERVER_ENV, PATH: dirname(serverNode()) + delimiter + process.env.PATH };
  const npm = spawn("npm", ["run", "serve", ...store.args, "--port", "0"], { cwd: ROOT, env });
  t.after(() => npm.kill());
  let output = "";
  npm.stdout.on("data", (text) => (output += text));
  const url = await until(() => output.match(/"url":"(.+?)"/)?.[1]);
  await order(await join(t, { url }), foundation(4, 4));
  npm.kill("SIGTERM");
  await until(() => output.includes('"isClean":true'));
  assert.equal(await store.sql("SELECT count(*) FROM runemason_entries"), "0");
});

test("the game's package depends on nothing, and holds nothing of the server", () => {
  const { dependencies, files, scripts } = readJson(path(ROOT, "package.json"));
  assert.deepEqual([dependencies, files.filter((name) => name.includes("server"))], [undefined, []]);
  assert.equal(scripts.serve, "node scripts/server.js");
});

test("the client and the server lock the same Colyseus, and neither lock file names a registry", () => {
  const [client, server] = ["package-lock.json", "server/package-lock.json"].map(
    (it) => readJson(path(ROOT, it)).packages,
  );
  const version = (packages, name) => packages[`node_modules/@colyseus/${name}`].version;
  for (const name of ["schema", "shared-types"]) assert.equal(version(client, name), version(server, name), name);
  assert.equal(Number.parseFloat(version(client, "sdk")), Number.parseFloat(version(server, "core")));
  assert.deepEqual(
    Object.values({ ...client, ...server }).filter(({ resolved }) => resolved),
    [],
  );
});

test("baked overlays are served, and a player must have them too", async (t) => {
  const [[, overlay]] = Object.entries(readJson(path(ROOT, "www/assets/overlays/overlays.json")).overlays);
  const baked = testFolder(t, {
    "overlays.json": JSON.stringify({ version: 1, overlays: { mine: overlay } }),
    "overlays-0.png": readFileSync(path(ROOT, "www/assets/overlays/overlays-0.png")),
  });
  const server = await serve(t, ["--data", testFolder(t), "--overlays", baked]);
  await assert.rejects(join(t, server), { code: "content" });
  const room = await join(t, server, { overlays: `${server.url}baked/overlays.json` });
  assert.equal((await order(room, foundation(4, 4))).type, "placed");
  assert.match((await fetch(`${server.url}?room=keep`)).url, /\?room=keep&overlays=baked/);
});

test("a bad option is named, with no stack and no password", ONLY_FULL, async (t) => {
  const folder = testFolder(t, {
    "hook.mjs": "export const x = 1;",
    "pack.json": '{ "version": 1, "actors": { "rat": { "lif": 1 } } }',
  });
  const taken = await serve(t, ["--data", folder]);
  const faults = [
    [["--port", "http"], /--port takes a number/],
    [["--port", String(taken.port)], /cannot be used \(EADDRINUSE\)/],
    [["--redis", "redis://127.0.0.1:1"], /--redis needs --database/],
    [["--database", "mysql://me:hunter2@127.0.0.1/x"], /postgres:\/\//],
    [
      ["--database", `postgres://me:hunter2@127.0.0.1:${await freePort()}/x`],
      /The database cannot be used: .*ECONNREFUSED/,
    ],
    [["--data", "www/saves"], /among the game's files/],
    [["--data", path(folder, "pack.json")], /The database cannot be used/],
    [["--content", path(folder, "pack.json")], /lif/],
    [["--authenticate", path(folder, "hook.mjs")], /should export a function/],
    [["--max-rooms", "0"], /whole number from 1/],
    [["--trust-proxy", "1"], /--trust-proxy takes addresses/],
    [["--metrics-token", "hunter2"], /at least 16 characters/],
  ];
  for (const [args, pattern] of faults) {
    const { message } = await serve(t, ["--data", folder, ...args]).then(assert.fail, (error) => error);
    assert.match(message, pattern);
    assert.doesNotMatch(message, /hunter2|\n +at /);
  }
});

test("a host's own accounts and content take the place of the server's", async (t) => {
  const hook = `export default async ({ token, room }) => {
    if (token === "throws") throw new Error("the accounts are down");
    return token?.startsWith("ann") && room === "keep" && { id: 7, name: "Lady Ann" };
  };`;
  const pack = `\ufeff${JSON.stringify({ version: 1, actors: { rat: { life: 1 } } })}`;
  const folder = testFolder(t, { "accounts.mjs": hook, "rats.json": pack });
  const server = await serve(t, [
    "--data",
    folder,
    "--authenticate",
    path(folder, "accounts.mjs"),
    "--content",
    path(folder, "rats.json"),
  ]);
  const content = await (await fetch(`${server.url}packs`)).json();

  await assert.rejects(join(t, server, { token: "ann" }), { code: "content" });
  await assert.rejects(join(t, server, { content }), { code: "denied" });
  await assert.rejects(join(t, server, { content, token: "ann", room: "other" }), { code: "denied" });
  const atHome = await join(t, server, { content, token: "ann at home", name: "Impostor" });
  assert.equal(await until(() => atHome.players[0]?.name), "Lady Ann");
  await atHome.leave();
  assert.equal((await join(t, server, { content, token: "ann at work" })).actor, atHome.actor);

  const response = await fetch(`${server.url}join`, {
    method: "POST",
    body: '{ "room": "keep", "greeting": "", "token": "throws" }',
  });
  assert.deepEqual(await response.json(), { code: "failed", message: "The server has failed." });
  await until(() => logsOf(server).some(({ err }) => err?.message === "the accounts are down"));
});
