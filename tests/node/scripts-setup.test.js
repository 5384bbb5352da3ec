// The set-up, in a copy of the scripts whose PATH holds only stand-in programs.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { hasLockedPackages, npmCommand } from "../../scripts/lib/node-modules.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { isAtLeast } from "../../scripts/lib/toolchain.js";
import { testFolder, writeFiles } from "./tooling/folders.js";

const needsShell = { skip: process.platform === "win32" && "the stand-ins are shell scripts" };

const PASSING_CARGO = 'echo "test result: ok. 7 passed; 0 failed; 1 ignored; full=$RUNEMASON_FULL"';
const rustc = (version) => `if [ "$1" = --version ]; then echo "rustc ${version} (abc)"; else echo /; fi`;
const installsRustIn = (prefix) => `/bin/mkdir -p ${prefix}; /bin/cp -R new-rust ${prefix}/bin`;

/** Runs `npm test -- native`. `programs` are shell scripts by name; those that install note that they were called. */
function testNative(t, programs, args = []) {
  const root = testFolder(t, { "Cargo.toml": 'rust-version = "1.95"\n' });
  for (const name of ["package.json", "webdriver.json", "scripts", "www/cli"]) {
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  }
  const scripts = [
    ["new-rust/rustc", rustc("1.96.0")],
    ["new-rust/cargo", PASSING_CARGO],
    ...Object.entries(programs).map(([name, body]) => [`bin/${name}`, `echo ${name} >> calls\n${body}`]),
  ];
  for (const [path, body] of scripts) {
    writeFiles(root, { [path]: `#!/bin/sh\n${body}\n` });
    chmodSync(join(root, path), 0o755);
  }
  const options = { cwd: root, env: { PATH: join(root, "bin") }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/test.js", "native", ...args], options);
  const calls = existsSync(join(root, "calls")) ? readFileSync(join(root, "calls"), "utf8").split("\n") : [];
  const installers = calls.filter((name) => name === "rustup" || name === "micromamba");
  return { status, stdout, stderr, installers, lastLine: stdout.trim().split("\n").at(-1) };
}

const rustup = installsRustIn('"$RUSTUP_HOME/toolchains/1.96.0-host"');
const micromamba = installsRustIn(".toolchain/env");
for (const [name, programs, installers] of [
  ["the one on PATH, if it serves", { rustc: rustc("1.100.0"), cargo: PASSING_CARGO, rustup, micromamba }, []],
  ["rustup's, if that one is too old", { rustc: rustc("1.94.1"), cargo: "echo old", rustup, micromamba }, ["rustup"]],
  ["conda-forge's, if rustup fails", { rustup: "exit 1", micromamba }, ["rustup", "micromamba"]],
]) {
  test(`Rust is ${name}`, needsShell, (t) => {
    const result = testNative(t, programs);
    assert.deepEqual(result.installers, installers);
    assert.deepEqual([result.status, result.lastLine], [0, "7 passed, 0 failed, 1 skipped"]);
  });
}

test("with no way to get Rust, it says what to install", needsShell, (t) => {
  const { status, stderr } = testNative(t, {});
  assert.equal(status, 1);
  assert.match(stderr, /Rust 1\.95 or later with the wasm32-unknown-unknown target.*Install rustup/);
});

test("a suite that runs no test fails the run", needsShell, (t) => {
  const { status, lastLine } = testNative(t, { rustc: rustc("1.96.0"), cargo: "echo nothing" });
  assert.deepEqual([status, lastLine], [1, "0 passed, 1 failed, 0 skipped"]);
});

test("--full reaches the tests as RUNEMASON_FULL", needsShell, (t) => {
  const programs = { rustc: rustc("1.96.0"), cargo: PASSING_CARGO };
  assert.match(testNative(t, programs, ["--full"]).stdout, /full=1$/m);
  assert.match(testNative(t, programs).stdout, /full=$/m);
});

test("a misspelt suite is refused", needsShell, (t) => {
  assert.match(testNative(t, {}, ["bowser"]).stderr, /no suite "bowser".*native, wasm, node, server, browser/);
});

test("versions compare as numbers", () => {
  assert.deepEqual(
    ["0.9.1", "0.13", "0.13.1", "1.0.0", undefined].map((version) => isAtLeast(version, "0.13")),
    [false, true, true, true, false],
  );
});

test("node_modules is stale while a locked package is missing or of another version", (t) => {
  const packages = { "": {}, "node_modules/a": { version: "2.0.0" }, "node_modules/a-darwin": { optional: true } };
  const root = testFolder(t, { "package-lock.json": JSON.stringify({ packages }) });
  assert.equal(hasLockedPackages(root), false);
  writeFiles(root, { "node_modules/a/package.json": '{ "version": "1.0.0" }' });
  assert.equal(hasLockedPackages(root), false);
  writeFiles(root, { "node_modules/a/package.json": '{ "version": "2.0.0" }' });
  assert.equal(hasLockedPackages(root), true);
});

test("on Windows, npm is never started as a program, whatever started the script", (t) => {
  const script = join("node_modules", "npm", "bin", "npm-cli.js");
  const root = testFolder(t, { [join("nodejs", script)]: "", [join("global", script)]: "" });
  const [usual, alone] = [join(root, "nodejs", "node.exe"), join(root, "alone", "node.exe")];
  const command = (execPath, env) => npmCommand({ platform: "win32", execPath, env });
  assert.deepEqual(command(usual, { npm_execpath: "own/npm-cli.js" }), [usual, "own/npm-cli.js"]);
  assert.deepEqual(command(usual, { npm_execpath: "yarn.js" }), [usual, join(root, "nodejs", script)]);
  assert.deepEqual(command(alone, { PATH: `${root};${join(root, "global")}` }), [alone, join(root, "global", script)]);
  assert.deepEqual(command(alone, {}), ["cmd.exe", "/d", "/c", "npm"]);
  assert.deepEqual(npmCommand({ platform: "linux", execPath: usual, env: {} }), ["npm"]);
});
