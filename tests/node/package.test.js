// The package as its users get it: installed outside the checkout, run in Node, and compiled against.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { PNG } from "pngjs";
import { NPM, packageProgram } from "../../scripts/lib/node-modules.js";
import { ROOT, readJson } from "../../scripts/lib/shell.js";
import { makeConsumer, packTarball, ROUTES, runAsUser } from "./tooling/consumer.js";
import { makeFolder, removeFolder, writeFiles } from "./tooling/folders.js";

const NODE_PROGRAM = `
import { createWorld } from "runemason";
const world = await createWorld({ seed: 1, level: "flat" });
const hero = world.spawn({ actor: "sorceress", at: [0, 0] });
world.send({ type: "cast", actor: hero, skill: "Fire Bolt", at: [5, 0] });
const events = world.step(5).map((event) => event.type);
console.log(JSON.stringify({ tick: world.tick, events, overlays: world.overlays().map((o) => o.overlayName) }));`;

// What a server that renders pages does. Reading any of these names would be touching the DOM.
const SERVER_PROGRAM = `
const touched = [];
for (const name of ["window", "document", "self", "navigator", "location", "ResizeObserver", "requestAnimationFrame"]) {
  Object.defineProperty(globalThis, name, { get: () => void touched.push(name) });
}
const { createWorld } = await import("runemason");
await import("runemason/ui");
await import("runemason/sound");
const worlds = await Promise.all([createWorld(), createWorld()]);
console.log(JSON.stringify({ touched, hashes: new Set(worlds.map((world) => world.hash())).size }));`;

// Each @ts-expect-error fails if the type under it has decayed to `any`.
const TYPESCRIPT_PROGRAM = `
import { createGame, createWorld } from "runemason";
import { addSound } from "runemason/sound";
import { mountHud } from "runemason/ui";
const world = await createWorld({ seed: 1, level: "flat" });
const hero: number = world.spawn({ actor: "sorceress", at: [0, 0] });
world.send({ type: "move", actor: hero, direction: [1, 0] });
export const ticks: number[] = world.step(2).map((event) => event.tick);
export const life: number | undefined = world.actor(hero)?.hp;
export const saved: Uint8Array = world.save();
const game = await createGame({ container: document.body, player: null });
export const canvas: HTMLCanvasElement = game.canvas;
export const drawCalls: number = game.stats().drawCalls;
export const isBuilding: boolean = mountHud(game, { keys: { build: "KeyG" } }).building;
export const heard: Promise<void> = addSound(game, { volumes: { music: 0.5 } }).ready();
// @ts-expect-error
addSound(game).setVolumes({ song: 1 });
// @ts-expect-error
mountHud(game.world);
// @ts-expect-error
await createWorld({ seed: [] });
// @ts-expect-error
world.send({ type: "dance", actor: hero });
// @ts-expect-error
world.step()[0].nothing;
// @ts-expect-error
world.actor(hero)?.nothing;
// @ts-expect-error
game.world.nothing;`;

function solidFrame(width, height) {
  const png = new PNG({ width, height });
  png.data.fill(255);
  return PNG.sync.write(png);
}

const scratch = makeFolder();
after(() => removeFolder(scratch));
const projects = new Map();

/** The project that has installed the package by this route. */
function installed(route) {
  if (!projects.has(route)) projects.set(route, makeConsumer(mkdtempSync(join(scratch, "route-")), route));
  return projects.get(route);
}

test("a git URL installs the same files as a tarball, and the same command", () => {
  const [first, second] = Object.values(ROUTES).map((route) => {
    const folder = join(installed(route), "node_modules");
    const paths = readdirSync(folder, { recursive: true }).filter((path) => path !== ".package-lock.json");
    const files = paths.filter((path) => statSync(join(folder, path)).isFile());
    // git may change line ends.
    const digest = (path) => createHash("sha1").update(readFileSync(join(folder, path), "latin1").replaceAll("\r", ""));
    return Object.fromEntries(files.map((path) => [path, digest(path).digest("hex")]));
  });
  assert.ok(join(".bin", "runemason") in first && join("runemason", "pkg", "runemason_bg.wasm") in first);
  assert.deepEqual(second, first);
});

test("every link in the package's Markdown leads to a file that it has", () => {
  const folder = join(installed(packTarball), "node_modules", "runemason");
  const links = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".md"))
    .flatMap((path) =>
      [
        ...readFileSync(join(folder, path), "utf8")
          .replace(/`[^`\n]*`/g, "code")
          .matchAll(/\]\((?!https:)([^)#]+)/g),
      ].map(([, to]) => join(path, "..", to)),
    );
  assert.ok(links.includes(join("docs", "api.md")));
  assert.deepEqual(
    links.filter((path) => !existsSync(join(folder, path))),
    [],
  );
});

for (const [name, route] of Object.entries(ROUTES)) {
  if (route !== packTarball && !process.env.RUNEMASON_FULL) continue;
  describe(`installed from ${name}`, () => {
    let project;
    before(() => {
      project = installed(route);
    });
    const runemason = (...args) =>
      runAsUser([...NPM, "exec", "--offline", "--no", "--", "runemason", ...args], project);

    test("it brings no other package, and no sources or tests", () => {
      const visible = (folder) => readdirSync(join(project, folder)).filter((file) => !file.startsWith("."));
      assert.deepEqual(visible("node_modules"), ["runemason"]);
      assert.deepEqual(
        visible("node_modules/runemason").filter((file) => !["LICENSE", "README.md"].includes(file)),
        ["CHANGELOG.md", "docs", "examples", "package.json", "pkg", "www"],
      );
    });

    test("a world runs in Node", () => {
      writeFiles(project, { "main.js": NODE_PROGRAM });
      const { tick, events, overlays } = JSON.parse(runAsUser([process.execPath, "main.js"], project));
      assert.equal(tick, 5);
      assert.ok(events.includes("castStarted"));
      assert.deepEqual(overlays, ["fire_cast_1"]);
    });

    test("importing it on a server, and making two worlds at once, touches no DOM", () => {
      writeFiles(project, { "server.js": SERVER_PROGRAM });
      assert.deepEqual(JSON.parse(runAsUser([process.execPath, "server.js"], project)), { touched: [], hashes: 1 });
    });

    test("the command explains itself", () => {
      assert.match(runemason("--help"), /bake[\s\S]*inspect/);
    });

    test("the command bakes a folder of frames", () => {
      writeFiles(project, { "spark/0.png": solidFrame(6, 4), "spark/1.png": solidFrame(6, 4) });
      runemason("bake", "spark", "--out", "baked");
      const { frames, sprites } = readJson(join(project, "baked/overlays.json")).overlays.spark;
      assert.deepEqual([frames, sprites[1].width, sprites[1].height], [2, 6, 4]);
      assert.ok(readdirSync(join(project, "baked")).includes(sprites[1].page));
    });

    for (const module of ["nodenext", "preserve"]) {
      test(`a strict consumer compiles, with module ${module}`, () => {
        const compilerOptions = {
          strict: true,
          skipLibCheck: false,
          noEmit: true,
          target: "es2022",
          module,
          types: [],
        };
        writeFiles(project, {
          "main.ts": TYPESCRIPT_PROGRAM,
          "tsconfig.json": JSON.stringify({ compilerOptions, files: ["main.ts"] }),
        });
        assert.equal(runAsUser(packageProgram("typescript", "tsc"), project), "");
      });
    }
  });
}

test("publint and attw find nothing wrong with the tarball", () => {
  const tarball = packTarball(scratch);
  assert.match(runAsUser([...packageProgram("publint", "publint"), "--strict", tarball], scratch), /All good/);
  const attw = packageProgram("@arethetypeswrong/cli", "attw");
  const report = runAsUser([...attw, "--profile=esm-only", "--no-definitely-typed", "--format=json", tarball], scratch);
  assert.equal(JSON.parse(report).analysis.types.kind, "included");
});

test("package.json has nothing that makes npm build the package for a git URL", () => {
  const { workspaces, scripts } = readJson(join(ROOT, "package.json"));
  const triggers = ["build", "prepare", "prepack", "preinstall", "install", "postinstall"];
  assert.equal(workspaces, undefined);
  assert.deepEqual(
    triggers.filter((name) => name in scripts),
    [],
  );
});

test("the package and the crate have one version", () => {
  const cargoVersion = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.+)"/m)[1];
  assert.equal(readJson(join(ROOT, "package.json")).version, cargoVersion);
});
