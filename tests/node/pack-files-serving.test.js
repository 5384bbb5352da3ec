// A server gives out the files that its packs name, and nothing else from their folders.
import assert from "node:assert/strict";
import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { listen } from "../../www/cli/serve/page-server.js";
import { ServedPacks } from "../../www/cli/serve/served-packs.js";
import { makerSite } from "../../www/cli/serve/sites.js";
import { checkLooks } from "../../www/shell/assets/looks.js";
import { openContent } from "../../www/shell/open-content.js";
import { modelsPack, pyramidFiles, yardFiles, yardGame } from "../support/art-packs.js";
import { COMMAND } from "../support/game-folder.js";
import { testFolder, writeFiles } from "./tooling/folders.js";
import { followRevisions, startServing } from "./tooling/serving.js";

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, contents]) => [`${folder}/${path}`, contents]));

/** Serves `site/` in this process, as a room server does, which prints nothing. */
async function serve(t, folder, packs, hidden = []) {
  const page = { site: makerSite(join(folder, "site"), []), packs: packs.map((it) => join(folder, it)), hidden };
  const served = new ServedPacks(page, true);
  const { url, close } = await listen(page, {}, served);
  t.after(close);
  const get = (path) => fetch(new URL(path, url));
  return { url, served, get, options: await (await get("packs?files")).json() };
}

test("two packs that use one path each get their own file, and what no pack names is not found", async (t) => {
  const [tall, short] = [pyramidFiles("art/a #1", { metres: 3 }), pyramidFiles("art/a #1", { metres: 1 })];
  const [one, two] = [modelsPack({ tall: "art/a #1.gltf" }), modelsPack({ short: "./art\\a #1.gltf" })];
  const folder = testFolder(t, {
    ...inFolder("one", { "pack.json": one, ...tall, "art/unnamed.gltf": "{}", "notes.json": "{}" }),
    ...inFolder("two", { "pack.json": two, ...short }),
  });
  const { url, get, options } = await serve(t, folder, ["one/pack.json", "two/pack.json"]);
  assert.deepEqual(await (await get("packs")).json(), [one, two]);
  assert.deepEqual(options.content, [one, two]);
  assert.deepEqual(options.files.map(Object.keys), [Object.keys(tall), Object.keys(short)]);
  for (const path of ["0/art/unnamed.gltf", "0/notes.json", "0/pack.json", "0/art/", "2/art/points.bin", "length/x"])
    assert.equal((await get(`pack-files/${path}`)).status, 404, path);

  const urls = (own) => Object.fromEntries(Object.entries(own).map(([path, at]) => [path, new URL(at, url)]));
  const { content, files } = await openContent({ ...options, files: options.files.map(urls) });
  content.free();
  const points = await files.each("shapes", ["tall", "short"], async ({ model }, open) =>
    Buffer.from(await open(model.file).beside("points.bin").bytes()),
  );
  assert.deepEqual(points, [tall["art/points.bin"], short["art/points.bin"]]);
});

test("no path leads out of a pack's folder, or to what is private in it", async (t) => {
  const folder = testFolder(t, {
    ...pyramidFiles("outside"),
    ...inFolder("my", {
      ...pyramidFiles("inner", { buffer: "../points.bin" }),
      ...pyramidFiles("code", { buffer: "accounts.js" }),
      ...pyramidFiles("sound"),
      ".private/a.gltf": "{}",
      "data/a.gltf": "{}",
      "backup.bin": "SQLite format 3\0",
    }),
  });
  const outside = join(folder, "outside.gltf");
  symlinkSync(outside, join(folder, "my/link.gltf"));
  symlinkSync(folder, join(folder, "my/door"));
  const cases = {
    absolute: [outside, /is outside its pack's folder/],
    backup: ["backup.bin", /is hidden or private/],
    code: ["code.gltf", /^accounts\.js is not of a type/],
    data: ["data/a.gltf", /is hidden or private/],
    door: ["door/outside.gltf", /leads out of its pack's folder by a link/],
    dots: ["art/../../outside.gltf", /is outside its pack's folder/],
    file_url: [pathToFileURL(outside).href, /is outside its pack's folder/],
    hidden: [".private/a.gltf", /is hidden or private/],
    inner: ["inner.gltf", /^\.\.\/points\.bin is outside its pack's folder/],
    link: ["link.gltf", /leads out of its pack's folder by a link/],
    slashes: ["..\\outside.gltf", /is outside its pack's folder/],
  };
  const other = await serve(t, folder, []);
  cases.url = [`${other.url}a.gltf`, /is outside its pack's folder/];
  const models = Object.fromEntries(Object.entries(cases).map(([name, [path]]) => [name, path]));
  writeFiles(folder, { "my/pack.json": modelsPack({ ...models, sound: "sound.gltf" }) });
  const { served, get, options } = await serve(t, folder, ["my/pack.json"], [join(folder, "my/data")]);

  const { faults, warnings } = await served.latest();
  assert.deepEqual([faults, warnings.map(({ path }) => path)], [[], Object.keys(cases).map((it) => `shapes.${it}`)]);
  for (const [at, [, cause]] of Object.values(cases).entries()) assert.match(warnings[at].message, cause);
  assert.deepEqual(Object.keys(options.files[0]), ["code.gltf", "inner.gltf", "points.bin", "sound.gltf"]);

  assert.equal((await get(options.files[0]["sound.gltf"])).status, 200);
  rmSync(join(folder, "my/sound.gltf"));
  symlinkSync(outside, join(folder, "my/sound.gltf"));
  assert.equal((await get(options.files[0]["sound.gltf"])).status, 404, "a file that has become a link");
});

test("a map that leads out is a fault, and rooms' pages get the map that the rooms have", async (t) => {
  const folder = testFolder(t, {
    ...yardFiles(),
    ...inFolder("good", yardGame()),
    ...inFolder("bad", { ...yardGame(), ...yardFiles({ tileset: "../tiles/ground.tsx" }) }),
  });
  const { faults } = await (await serve(t, folder, ["bad/pack.json"])).served.latest();
  assert.match(faults[0].message, /^\.\.\/tiles\/ground\.tsx is outside its pack's folder/);

  const { get, options } = await serve(t, folder, ["good/pack.json"]);
  const { "pack.json": _, ...named } = yardGame();
  assert.deepEqual(Object.keys(options.files[0]), Object.keys(named).sort());
  const edited = yardFiles({ wall: 5, shade: 7 });
  writeFiles(join(folder, "good"), edited);
  const now = async (path) => Buffer.from(await (await get(options.files[0][path])).arrayBuffer());
  assert.equal(String(await now("yard.tmx")), named["yard.tmx"]);
  assert.deepEqual(await now("tiles/ground.png"), edited["tiles/ground.png"]);
});

test("with a list of files, a pack reads no other: not the page's, another pack's or another site's", async (t) => {
  const folder = testFolder(t, inFolder("site", pyramidFiles("a")));
  const { url } = await serve(t, folder, []);
  const gltf = readFileSync(join(folder, "site/a.gltf"));
  const paths = { disk: join(folder, "site/a.gltf"), other: "a.gltf", site: `${url}a.gltf` };
  const cases = [
    [modelsPack(paths), {}, Object.values(paths)],
    [modelsPack({ site: paths.site }), { [paths.site]: gltf }, [`${url}points.bin`]],
  ];
  for (const [pack, own, lacked] of cases) {
    const first = { "a.gltf": gltf, "points.bin": pyramidFiles("a")["points.bin"] };
    const { content, files } = await openContent({ content: [modelsPack({ a: "a.gltf" }), pack], files: [first, own] });
    content.free();
    assert.deepEqual(
      (await checkLooks(files)).map(({ message }) => message),
      lacked.map((path) => `${path} cannot be read: it is not among the files that were given`),
    );
  }
});

test("a served folder gives maps, sprites and palettes, and not other files of those types", async (t) => {
  const art = {
    ...yardFiles(),
    "marked.tx": "\ufeff<!-- mine -->\r\n<template>",
    "wide.tmx": Buffer.from("\ufeff<map >", "utf16le"),
    "yard.tmj": '{ "layers": [] }',
    "glow.dcc": Buffer.of(0x74, 6, 1),
    "glow.DC6": Buffer.of(6, 0, 0, 0, 1),
    "pal.dat": Buffer.alloc(768),
    "pal.pl2": Buffer.alloc(1024),
  };
  const others = {
    "App.tsx": "export const App = () => <map name={SECRET} />;",
    "words.tmx": '<?xml version="1.0"?><tmx version="1.4">',
    "wallet.dat": Buffer.alloc(769),
    "notes.dcc": "private",
  };
  const { get } = await serve(t, testFolder(t, inFolder("site", { ...art, ...others })), []);
  for (const path of Object.keys({ ...art, ...others }))
    assert.equal((await get(path)).status, path in art ? 200 : 404, path);
});

test("--watch follows the files that packs name", { skip: !process.env.RUNEMASON_FULL }, async (t) => {
  const cwd = testFolder(t, { "site/index.html": "", "my/pack.json": modelsPack({ a: "art/a.gltf" }) });
  const args = ["serve", "site", "--no-rooms", "--watch", "--content", "my/pack.json"];
  const server = await startServing([process.execPath, COMMAND, ...args], cwd);
  t.after(() => server.stop());
  assert.match(server.lines.join("\n"), /^warning: .*pack\.json: shapes\.a: art\/a\.gltf does not exist/m);
  const revisions = await followRevisions(server);
  await revisions.next();
  const listed = async () => Object.keys(JSON.parse((await server.get("/packs?files")).body).files[0]);
  const moved = pyramidFiles("art/a", { buffer: "deep/er/b.bin" });
  for (const [edit, files] of [
    [pyramidFiles("art/a"), ["art/a.gltf", "art/points.bin"]],
    [{ "art/points.bin": moved["art/deep/er/b.bin"] }, ["art/a.gltf", "art/points.bin"]],
    [moved, ["art/a.gltf", "art/deep/er/b.bin"]],
    [{ "art/deep/er/b.bin": "cut" }, ["art/a.gltf", "art/deep/er/b.bin"]],
  ]) {
    writeFiles(join(cwd, "my"), edit);
    await revisions.next();
    assert.deepEqual(await listed(), files);
  }
  await server.stop();
  assert.match(server.lines.join("\n"), /^warning: .*b\.bin is cut short/m);
});
