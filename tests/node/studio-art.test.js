// Art that is dropped on the studio: what each file becomes, where it is kept, and what is saved.
import assert from "node:assert/strict";
import { test } from "node:test";
import { zipSync } from "fflate";
import { describeFiles } from "runemason/bake";
import { addArt } from "../../www/studio/art/adding.js";
import { evenShare, rolesOf, withAnimation, withShown } from "../../www/studio/art/roles.js";
import { ruleFor, withRule, withTile } from "../../www/studio/art/tiles.js";
import { makeItem, makeMonster, makeProp, makeTier, remove } from "../../www/studio/art/uses.js";
import { copySkill } from "../../www/studio/clips/skills.js";
import { assetsOf, describeAsset, packFolder, releaseFiles, usedFiles } from "../../www/studio/draft/assets.js";
import { changesOf } from "../../www/studio/draft/changes.js";
import { sortFiles } from "../../www/studio/draft/sort.js";
import { unzip } from "../../www/studio/draft/zip.js";
import { pyramidFiles, yardFiles } from "../support/art-packs.js";
import { png } from "../support/maps.js";
import { glbOf, gltfFilesOf, puppet } from "../support/puppet.js";
import { wav } from "../support/wav.js";
import { sheetFiles } from "./tooling/sheet-files.js";
import { emptyContent, worldOf } from "./tooling/studio.js";

const FIGHTER = await glbOf(puppet({ animations: ["Idle", "Running_A", "Sword_Chop", "Cheer"] }));

const blobs = (files) => Object.fromEntries(Object.entries(files).map(([path, data]) => [path, new Blob([data])]));
const paths = (content) => Object.keys(content.draft.doc.files ?? {}).sort();
const messages = ({ faults }) => faults.map(({ message }) => message);
const contentsOf = async (content, section, name) =>
  (await describeAsset(content, { section, def: content.find(section, name) })).contents;

async function drop(content, files, options) {
  const dropped = blobs(files);
  return addArt(content, dropped, await sortFiles(dropped), options);
}

test("describeFiles gives a model's size and contents, and each file at the path that names it", async () => {
  const own = pyramidFiles("roof", { metres: 3, buffer: "../data/points.bin" });
  const [model, points] = Object.values(own).map((data) => Buffer.from(data));
  const shape = { model: { file: "roof.gltf" } };
  const whole = await describeFiles("shapes", shape, { "roof.gltf": model, "POINTS.BIN": points, "spare.png": model });
  assert.deepEqual(whole.files, { "roof.gltf": model, "../data/points.bin": points });
  assert.deepEqual(whole.contents.size, [1, 3, 1]);
  const lacking = await describeFiles("shapes", shape, { "roof.gltf": model });
  assert.deepEqual([lacking.missing, lacking.contents], [["../data/points.bin"], undefined]);
  assert.equal(lacking.fault, "../data/points.bin is missing");

  const fighter = { model: { file: "a.glb", hide: ["Sword"] } };
  const { contents } = await describeFiles("shapes", fighter, { "a.glb": FIGHTER }, { clipAnimations: ["cheer"] });
  assert.deepEqual(contents.mapped, { idle: "Idle", run: "Running_A", attack: "Sword_Chop", cheer: "Cheer" });
  // The trunk, and the nose that reaches half a metre before it.
  assert.deepEqual(
    contents.size.map((side) => Number(side.toFixed(3))),
    [0.8, 2, 1],
  );
  await assert.rejects(describeFiles("actors", shape, {}), { name: "ArgumentError" });
  await assert.rejects(describeFiles("shapes", { parts: [] }, {}), /should name a file/);
});

test("a folder of mixed art gives a hero, a shape, a level and sounds that a world plays", async (t) => {
  const content = emptyContent();
  const inKit = Object.entries({
    "Fighter.glb": FIGHTER,
    ...pyramidFiles("chest"),
    ...yardFiles(),
    "clang.wav": wav(440),
    "music/Hall.wav": wav(220),
    "preview.png": png(2, 2, () => [1, 2, 3]),
    "settings.json": '{ "version": 3 }',
    "._Fighter.glb": "what a Mac leaves",
    "cut.glb": FIGHTER.subarray(0, 500),
  });
  const outcome = await drop(content, Object.fromEntries(inKit.map(([path, data]) => [`kit/${path}`, data])));
  assert.match(messages(outcome).join("\n"), /^kit\/cut\.glb is cut short[^\n]*$/);
  assert.deepEqual(outcome.passed, ["kit/preview.png", "kit/settings.json", "kit/._Fighter.glb"]);
  const { shapes, levels, sounds } = content.draft.doc.pack;
  assert.deepEqual(shapes, {
    fighter: { model: { file: "kit/Fighter.glb", height: 980 } },
    my_chest: { model: { file: "kit/chest.gltf" } },
  });
  assert.deepEqual(levels, { yard: { map: "kit/yard.tmx" } });
  assert.deepEqual([sounds.clang, sounds.hall.music], [{ file: "kit/clang.wav" }, true]);
  assert.equal(paths(content).length, 8);

  // A skill that the warden gains later must not leave the hero that extends it faulty.
  copySkill(content, "warden", "thorns", "Brambles");
  const world = await worldOf(t, content, { mode: "sandbox", level: "yard" });
  assert.equal(world.heroes()[0].actor, "fighter");
  assert.ok(world.skills(world.join({ actor: "fighter" })).some(({ skill }) => skill === "slash"));
});

test("a sheet of a walker is a hero at a hero's height, and any other an overlay", async (t) => {
  const content = emptyContent();
  const outcome = await drop(content, {
    ...sheetFiles("slime", ["idle", "walk"], 24),
    ...sheetFiles("sparks", ["burst", "fizzle"], 8),
    "gem.png": png(4, 4, () => [9, 9, 9]),
  });
  assert.deepEqual(outcome.faults, []);
  const { shapes, overlays, heroes } = content.draft.doc.pack;
  assert.deepEqual(shapes, {
    slime: { sprite: { file: "slime.json", scale: 3 } },
    gem: { sprite: { file: "gem.png" } },
  });
  assert.deepEqual(overlays, { sparks: { file: "sparks.json", animation: "burst", trans: 5 } });
  assert.deepEqual(Object.keys(heroes), ["slime"]);
  assert.deepEqual(Object.keys((await usedFiles(content)).files).sort(), paths(content));
  assert.ok((await worldOf(t, content)).overlayNames().includes("sparks"));
  assert.equal(changesOf(content).filter(({ name }) => name === "sparks").length, 1);
  remove(content, ["overlays", "sparks"]);
  assert.ok(!content.names("overlays").includes("sparks"));
});

test("loose files go where they are named, and two kits' files of one name stay apart", async () => {
  const content = emptyContent();
  const kit = (name, metres) => {
    const [model, points] = Object.values(pyramidFiles(name, { metres, buffer: "data/points.bin" }));
    return { [`${name}.gltf`]: model, "points.bin": points };
  };
  const lacking = await drop(content, { "low.gltf": kit("low", 1)["low.gltf"] });
  assert.deepEqual(messages(lacking), ["low.gltf needs data/points.bin: drop that too"]);
  assert.deepEqual(content.draft.past, []);

  await drop(content, kit("low", 1));
  await drop(content, kit("twin", 1));
  await drop(content, kit("high", 5));
  assert.deepEqual(paths(content), [
    "data/points.bin",
    "high/data/points.bin",
    "high/high.gltf",
    "low.gltf",
    "twin.gltf",
  ]);
  const heights = () =>
    Promise.all(["low", "high"].map(async (name) => (await contentsOf(content, "shapes", name)).size[1]));
  assert.deepEqual(await heights(), [1, 5]);

  const { pack } = content.draft.doc;
  assert.deepEqual((await drop(content, kit("high", 7))).replaced, ["high/high.gltf"]);
  assert.deepEqual(await heights(), [1, 7]);
  assert.match(messages(await drop(content, { "points.bin": "new" }))[0], /could be data\/points.bin or high\/data/);
  await drop(content, { "high/data/points.bin": kit("high", 9)["points.bin"] });
  assert.deepEqual(await heights(), [1, 9]);
  assert.equal(content.draft.doc.pack, pack);

  const {
    "yard.tmx": map,
    "tiles/ground.tsx": tsx,
    "tiles/ground.png": picture,
  } = yardFiles({ tileset: "../sets/ground.tsx" });
  const other = emptyContent();
  await drop(other, { "yard.tmx": map, "ground.tsx": tsx, "ground.png": picture });
  assert.deepEqual(paths(other), ["maps/yard.tmx", "sets/ground.png", "sets/ground.tsx"]);
  assert.deepEqual(other.find("levels", "yard"), { map: "maps/yard.tmx" });
});

test("a file of animations alone makes a hero of the still model that it comes with", async () => {
  const content = emptyContent();
  const bare = puppet({ animations: ["Idle", "Walk"] });
  for (const node of bare.getRoot().listNodes()) node.setMesh(null).setSkin(null);
  const moves = { "moves.glb": await glbOf(bare) };
  assert.match(messages(await drop(content, moves))[0], /drop it with their model/);
  await drop(content, { ...(await gltfFilesOf(puppet({ animations: [] }), "doll")), ...moves });
  assert.deepEqual(content.find("shapes", "doll").model, {
    file: "doll.gltf",
    animationFiles: ["moves.glb"],
    height: 980,
  });
  assert.equal(content.find("heroes", "doll").actor, "doll");
});

test("every use of a model loads, and deleting it leaves the draft as it was", async (t) => {
  const content = emptyContent();
  await drop(content, { "Fighter.glb": FIGHTER, ...pyramidFiles("spike", { metres: 4 }) });
  makeMonster(content, "fighter");
  makeItem(content, "spike");
  makeProp(content, "spike", "moor");
  makeTier(content, "spike", { kind: "wall", tier: "stone", size: [1, 4, 1] });
  const fighter = content.find("shapes", "fighter");
  content.define("Attach", ["shapes", "fighter", { ...fighter, attach: [{ joint: "Hand", shape: "spike" }] }]);
  // A wall is a cell of 1,280 units long and high.
  assert.equal(content.find("shapes", "spike").model.scale, 320);
  assert.deepEqual(content.own("pieces", "wall"), { extend: "wall", tiers: { stone: { shape: "spike" } } });
  await worldOf(t, content, { mode: "sandbox" });

  for (const [name, left] of [
    ["spike", ["Fighter.glb"]],
    ["fighter", []],
  ]) {
    const before = assetsOf(content);
    remove(content, ["shapes", name]);
    await releaseFiles(content, before);
    assert.deepEqual(paths(content), left);
    await worldOf(t, content);
  }
  assert.deepEqual(content.draft.doc.pack, { version: 1 });
  content.draft.undo();
  assert.deepEqual(
    [paths(content), Object.keys(content.draft.doc.pack.actors)],
    [["Fighter.glb"], ["fighter", "fighter_2"]],
  );
});

test("each clip of a hero's skills has a role, which is found, stood in for or set", async () => {
  const content = emptyContent();
  await drop(content, { "Fighter.glb": FIGHTER });
  const role = async (name) => {
    const roles = rolesOf(content, "fighter", await contentsOf(content, "shapes", "fighter"));
    const { isSet, via, theirs, blow, act } = roles.find((it) => it.name === name);
    return [isSet, via, theirs, blow, act?.hitFrame];
  };
  assert.deepEqual(await role("run"), [false, undefined, "Running_A", undefined, undefined]);
  assert.deepEqual(await role("slash"), [false, "attack", "Sword_Chop", undefined, 3]);
  assert.deepEqual(await role("dodge"), [false, undefined, undefined, undefined, undefined]);
  const plain = content.find("shapes", "fighter");
  const set = withAnimation(plain, "slash", "Cheer", 0.4);
  content.define("Edit", ["shapes", "fighter", set]);
  assert.deepEqual([await role("slash"), set.blows], [[true, undefined, "Cheer", 0.4, 3], { slash: 0.4 }]);
  assert.deepEqual(withAnimation(set, "slash"), plain);

  const splits = [
    { start: 0, end: 2, length: 8 },
    { start: 2, end: 10, length: 4 },
  ];
  assert.deepEqual(
    [4, 8, 10].map((frame) => evenShare({ frames: 12, renderFrames: 10, splits }, frame)),
    [0.1, 0.2, 0.6],
  );
});

test("any choice of meshes is what the engine shows, though one carries another", async () => {
  const files = { "a.glb": await glbOf(puppet({ animations: [], change: ({ sword, nose }) => sword.addChild(nose) })) };
  const shape = { model: { file: "a.glb", hide: ["N*"] } };
  const nodesOf = async (def) => (await describeFiles("shapes", def, files)).contents.nodes;
  const [nodes, meshes] = [await nodesOf(shape), ["Nose", "Sword", "Trunk"]];
  for (let choice = 1; choice < 8; choice++) {
    const wanted = meshes.filter((_, bit) => choice & (1 << bit));
    const shown = (await nodesOf(withShown(shape, nodes, new Set(wanted)))).filter((it) => it.hasMesh && it.isShown);
    assert.deepEqual(shown.map(({ name }) => name).sort(), wanted);
  }
  const kit = Array.from({ length: 100 }, (_, at) => ({ name: `part ${at}`, hasMesh: true }));
  assert.deepEqual(withShown(shape, kit, new Set(["part 7"])).model, { file: "a.glb", show: ["part 7"] });
});

test("rules for a layer and for single tiles decide where bodies can stand, and come off again", async (t) => {
  const content = emptyContent();
  await drop(content, yardFiles());
  const plain = content.find("levels", "yard");
  const openCells = async (level) => {
    content.define("Edit", ["levels", "yard", level]);
    return (await worldOf(t, content, { level: "yard" })).levelMap().open.reduce((sum, one) => sum + one);
  };
  // The map has 63 of tile 0, and one of tile 1, which it makes solid.
  const opened = withTile(plain, "ground", 1, { ground: "open" });
  const flooded = withRule(opened, { layer: "Ground" }, { ground: "water", height: 0 });
  assert.deepEqual([await openCells(plain), await openCells(opened), await openCells(flooded)], [63, 64, 1]);
  assert.deepEqual(ruleFor(flooded, { layer: "Ground" }), { ground: "water", height: 0 });
  const { layers, tilesets } = await contentsOf(content, "levels", "yard");
  assert.deepEqual(layers, [{ name: "Ground", depth: 0 }]);
  assert.deepEqual(
    tilesets[0].tiles.map(({ id, water, picture }) => [id, water, picture.part]),
    [
      [0, true, [0, 0, 16, 16]],
      [1, false, [16, 0, 16, 16]],
    ],
  );
  const both = withTile(withTile(opened, "ground", 1, { ground: "solid" }), "ground", 0, { ground: "solid" });
  assert.deepEqual(both.tiles, [{ tileset: "ground", tile: [0, 1], solid: true }]);
  const dry = withRule(flooded, { layer: "Ground" }, { ground: "own", height: 0 });
  assert.deepEqual(withTile(dry, "ground", 1, { ground: "own" }), plain);
});

test("JSON is known by what it holds, however it was saved", async () => {
  const texts = {
    map: '{ "version": 1, "tilewidth": 16, "layers": [] }',
    sheet: sheetFiles("a", ["idle"], 4)["a.json"],
    pack: '{ "version": 1, "shapes": {} }',
  };
  const ways = (text) => [`\ufeff${text}`, Buffer.from(`\ufeff${text}`, "utf16le"), text.replaceAll(",", ",\r\n")];
  for (const [sort, text] of Object.entries(texts)) {
    for (const data of ways(text)) assert.deepEqual((await sortFiles(blobs({ "A.JSON": data })))[sort], ["A.JSON"]);
  }
  assert.deepEqual((await sortFiles(blobs({ "cut.json": texts.map.slice(0, -4) }))).map, ["cut.json"]);
});

test("no path leads out of a zip, in or out, and a Mac's names are read", async () => {
  const file = new Blob(["x"]);
  assert.deepEqual(Object.keys(packFolder("my.pack.json", file, { "a.glb": file, "../art/b.glb": file })), [
    "pack/my.pack.json",
    "pack/a.glb",
    "art/b.glb",
  ]);
  const bytes = Buffer.from(
    zipSync({ "épée.glb": FIGHTER, "../../up.png": FIGHTER, "__MACOSX/._a": FIGHTER }, { level: 0 }),
  );
  // Clears the flag that says that the first name is UTF-8.
  bytes[bytes.indexOf("PK\x01\x02") + 9] = 0;
  assert.deepEqual(Object.keys(await unzip(new File([bytes], "kit.zip"))), ["kit/épée.glb", "kit/up.png"]);
});
