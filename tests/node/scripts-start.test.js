// `npm start`, run as a player runs it: in a copy with nothing installed.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { NPM } from "../../scripts/lib/node-modules.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { makeFolder, removeFolder, testFolder } from "./tooling/folders.js";

const copy = makeFolder({ "index.html": "the page" });
process.on("exit", () => removeFolder(copy));
for (const name of ["package.json", "scripts", "www/cli", "pkg/lib"])
  cpSync(join(ROOT, name), join(copy, name), { recursive: true });

/** npm runs a script in the package's root, and names the user's folder in INIT_CWD. */
const asNpm = (userFolder) => ({ cwd: copy, env: { INIT_CWD: userFolder }, encoding: "utf8" });

async function startAndReadAddress(t, args, userFolder = copy) {
  const child = spawn(process.execPath, ["scripts/start.js", ...args], asNpm(userFolder));
  const closed = once(child, "close");
  t.after(() => child.kill() && closed);
  return readAddress(child);
}

async function readAddress(child) {
  for await (const line of createInterface(child.stdout)) {
    const address = line.match(/http:\S+/)?.[0];
    if (address) return address;
  }
  assert.fail("no address was printed");
}

const runToEnd = (args, userFolder = copy) =>
  spawnSync(process.execPath, ["scripts/start.js", ...args], { ...asNpm(userFolder), timeout: 60_000 });

test("it prints an address that serves the page", async (t) => {
  const address = await startAndReadAddress(t, ["--port", "0"]);
  assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.equal(await (await fetch(address)).text(), "the page");
});

for (const typed of ["my art", "my art/", "my art/overlays.json"]) {
  test(`--overlays "${typed}" is found from the user's folder`, async (t) => {
    const userFolder = testFolder(t, { "my art/overlays.json": "baked" });
    const address = new URL(await startAndReadAddress(t, ["--port=0", "--overlays", typed], userFolder));
    assert.equal(address.search, "?overlays=baked/overlays.json");
    assert.equal(await (await fetch(new URL(address.searchParams.get("overlays"), address))).text(), "baked");
  });
}

test("--content packs are served in order, as they are now", async (t) => {
  const userFolder = testFolder(t, { "b.json": '\ufeff{ "b": 1 }', "a.json": '{ "a": 1 }' });
  const packsAt = async (address) => (await fetch(`${address}packs`)).json();
  const address = await startAndReadAddress(t, ["--port=0", "--content", "b.json", "--content", "a.json"], userFolder);
  assert.deepEqual(await packsAt(address), ['{ "b": 1 }', '{ "a": 1 }']);
  writeFileSync(join(userFolder, "a.json"), '{ "a": 2 }');
  assert.deepEqual(await packsAt(address), ['{ "b": 1 }', '{ "a": 2 }']);
  assert.deepEqual(await packsAt(await startAndReadAddress(t, ["--port=0"])), []);
});

for (const words of [
  ["--overlays", "my art", "--content", "b.json", "--port", "0", "--content", "a.json"],
  ["--content=b.json", "--content=a.json", "--overlays", "my art/overlays.json", "--port=0"],
]) {
  test(`without the "--" that PowerShell drops, npm start ${words.join(" ")} is understood`, async (t) => {
    const cwd = testFolder(t, { "my art/overlays.json": "baked", "a.json": "{a}", "b.json": "{b}" });
    // In a group of its own, since npm does not pass a signal on to the script.
    const npm = spawn(NPM[0], [...NPM.slice(1), "--prefix", copy, "start", ...words], { cwd, detached: true });
    t.after(() => npm.exitCode === null && process.kill(-npm.pid));
    const address = new URL(await readAddress(npm));
    assert.notEqual(address.port, "8080");
    assert.equal(await (await fetch(new URL(address.searchParams.get("overlays"), address))).text(), "baked");
    assert.deepEqual(await (await fetch(new URL("packs", address))).json(), ["{b}", "{a}"]);
  });
}

test("values that could belong to either option are refused, with what to type", () => {
  const words = ["--prefix", copy, "start", "--content", "pack.txt", "--overlays", "art"];
  const { status, stderr } = spawnSync(NPM[0], [...NPM.slice(1), ...words], { encoding: "utf8", timeout: 60_000 });
  assert.equal(status, 1);
  assert.match(stderr, /Write --content=VALUE.*npm run start '--' --content VALUE/);
});

test("--help names the options", () => {
  const { status, stdout } = runToEnd(["--help"]);
  assert.equal(status, 0);
  assert.match(stdout, /--port.*--content.*--overlays/);
});

test("a wrong argument gets its cause, without a stack", (t) => {
  const userFolder = testFolder(t, { "empty/notes.txt": "" });
  for (const [args, cause] of [
    [["--overlays", "nowhere"], /nowhere does not exist/],
    [["--overlays", "empty"], /empty holds no overlays\.json/],
    [["--content", "nowhere.json"], /--content: .*nowhere\.json does not exist/],
    [["--content", "empty/notes.txt"], /is not a content pack/],
    [["--overlays"], /--overlays.*missing/],
    [["--port", "70000"], /0 to 65535, not "70000"/],
    [["--port", "eighty"], /0 to 65535, not "eighty"/],
    [["--prot", "80"], /Unknown option '--prot'/],
    [["empty"], /Options go after "--"/],
  ]) {
    const { status, stderr } = runToEnd(args, userFolder);
    assert.equal(status, 1);
    assert.match(stderr, cause);
    assert.doesNotMatch(stderr, /^\s+at /m);
  }
});
