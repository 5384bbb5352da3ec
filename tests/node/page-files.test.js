// The files that the page exports and imports. Those in support/stored must open for ever.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { zipSync } from "fflate";
import { createWorld } from "runemason";
import { folderOf } from "../../www/play/packs/folders.js";
import { carried } from "../../www/play/packs/packs.js";
import { checkSave, fileText, makeDungeon } from "../../www/play/saves/format.js";
import { looseFiles, readGameFile } from "../../www/play/saves/read.js";
import { asRecorded } from "../fixtures/formats/contents.js";
import { readJson, slotsOf } from "../support/stored/browser.js";
import { factsOf } from "../support/stored/facts.js";

const stored = (name) => readFileSync(new URL(`../support/stored/${name}`, import.meta.url), "utf8");
const [SAVE, DUNGEON] = [stored("v1.save.json"), stored("v1.dungeon.json")];
const read = (...parts) => readGameFile(new Blob(parts));
const changed = (fields) => JSON.stringify({ ...JSON.parse(SAVE), ...fields });

test("a save of version 1 opens with its hero and its building, and is written back the same", async () => {
  const { save } = await read(SAVE);
  const world = await createWorld({ save: save.world });
  assert.equal(world.actor(world.mode().seats[0].actor).actor, "sorceress");
  assert.deepEqual(
    world.pieces().map(({ kind, cell }) => `${kind} ${cell}`),
    ["foundation 3,3,0", "wall 3,3,1"],
  );
  assert.deepEqual(JSON.parse(fileText(save)), JSON.parse(SAVE));
});

test("a dungeon of version 1 opens with its monsters", async () => {
  const world = await createWorld({ content: (await read(DUNGEON)).dungeon.content, mode: "dungeon" });
  assert.equal(world.level.name, "The Old Cellar");
  assert.deepEqual(
    world.actors().map(({ actor }) => actor),
    ["ghoul", "archer"],
  );
});

test("all that the first release's page stored and exported has what that release found in it", async () => {
  const facts = readJson("first", "facts");
  const found = {};
  const open = async ({ world, content }) => factsOf(await createWorld({ save: world, content }));
  for (const { id, save } of slotsOf(readJson("first", "storage")))
    found[id] = await open(checkSave({ ...save, world: Buffer.from(save.world.$bytes, "base64") }));
  for (const name of ["campaign.save.json", "fort.save.json"])
    found[name] = await open((await read(stored(`first/${name}`))).save);
  const { dungeon } = await read(stored("first/lair.dungeon.json"));
  found["lair.dungeon.json"] = factsOf(await createWorld({ content: dungeon.content, mode: "dungeon" }));
  const { blueprint } = await read(stored("first/blueprint.txt"));
  found["blueprint.txt"] = JSON.parse(JSON.stringify((await createWorld()).describeBlueprint(blueprint)));
  assert.deepEqual(asRecorded(found, facts), facts);
});

test("a save and a dungeon take their packs and their atlas through a file", async () => {
  const page = Uint8Array.from({ length: 100_000 }, (_, index) => index * 7);
  const packs = { packs: ['{ "version": 1 }'], atlas: { manifest: '{ "overlays": {} }', pages: { "火-0.png": page } } };
  const save = { ...(await read(SAVE)).save, name: "Mine", ...carried(packs) };
  assert.deepEqual(await read(fileText(save)), { save });
  const content = JSON.parse(DUNGEON);
  const { dungeon } = await read(fileText(makeDungeon(content, carried(packs))));
  assert.deepEqual([dungeon.content, dungeon.packs, dungeon.atlas], [content, packs.packs, packs.atlas]);

  assert.deepEqual(makeDungeon(content, carried({ packs: [] })), content, "with no packs, it is a plain pack");
  const large = { manifest: "{}", pages: { "0.png": new Uint8Array(32 * 2 ** 20 + 1) } };
  assert.deepEqual(carried({ ...packs, atlas: large }), { packs: packs.packs });
});

test("a pack, an atlas's parts and a zipped atlas are told apart", async () => {
  const [pack, manifest] = ['{ "version": 1, "skills": {} }', '{ "version": 1, "overlays": {} }'];
  const page = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 1, 2);
  assert.deepEqual([await read(pack), await read(manifest), await read(page)], [{ pack }, { manifest }, { page }]);
  const zip = zipSync({ "art/overlays.json": Buffer.from(manifest), "art/0.png": page, "other/1.png": page });
  assert.deepEqual(await read(zip), { atlas: { manifest, pages: { "0.png": page } } });
  for (const bad of [zipSync({ "0.png": page }), zip.subarray(0, 60)])
    await assert.rejects(read(bad), { code: "foreign" });
});

test("a file that an editor has saved again reads the same", async () => {
  for (const text of [SAVE, DUNGEON]) {
    const spread = JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n");
    assert.deepEqual(await read("\ufeff", spread, "\r\n\r\n"), await read(text));
  }
});

test("any other file is refused with its cause", async () => {
  const cases = [
    ["", "foreign"],
    ["null", "foreign"],
    ['{ "name": "a package" }', "foreign"],
    [Buffer.from(`\ufeff${SAVE}`, "utf16le"), "foreign"],
    [Buffer.from('{ "version": 1, "skills": { "mine": { "name": "Épée" } } }', "latin1"), "foreign"],
    [Buffer.from('{ "version": 1, "skills": { "mine": { "name": "火').subarray(0, -1), "truncated"],
    [SAVE.slice(0, -40), "truncated"],
    [DUNGEON.slice(0, -40), "truncated"],
    [DUNGEON.replace('"version": 1', '"version": 1,'), "syntax"],
    [`\`\`\`json\n${SAVE}\`\`\``, "syntax"],
    [changed({ version: 2, world: { parts: [] } }), "newer"],
    [changed({ world: "not base64!" }), "field"],
    [changed({ summary: null }), "field"],
    [changed({ content: "elsewhere.json" }), "field"],
    [changed({ picture: "elsewhere.png" }), "field"],
    [changed({ name: 7 }), "field"],
    [changed({ packs: ["elsewhere.json"] }), "field"],
    [changed({ atlas: { manifest: "elsewhere.json", pages: {} } }), "field"],
    [changed({ atlas: { manifest: "{}", pages: { "0.png": "not base64!" } } }), "field"],
    [changed({ workshop: { name: "", daylight: 2, undo: [], redo: [] } }), "field"],
    [changed({ workshop: { name: "", daylight: null, undo: [{ summon: [null], dismiss: [] }], redo: [] } }), "field"],
    ['{ "format": "runemason-dungeon", "version": 1, "content": "elsewhere.json" }', "field"],
    ['{ "format": "runemason-dungeon", "version": 2 }', "newer"],
  ];
  await assert.rejects(readGameFile({ size: 192 * 2 ** 20 + 1 }), { name: "SaveError", code: "tooLarge" });
  for (const [contents, code] of cases) await assert.rejects(read(contents), { name: "SaveError", code });
});

test("a save carries the smallest of its packs' files that fit, and the paths of the others", async () => {
  const [map, model, music] = [1, 3, 64 * 2 ** 20].map((length) => new Uint8Array(length).fill(7));
  const files = [
    {},
    { "music.ogg": music, "art/a.glb": model, "yard.tmx": map, "late.glb": "http://localhost/late.glb" },
  ];
  const save = { ...(await read(SAVE)).save, ...carried({ packs: ["{}", "{}"], files }) };
  assert.deepEqual(save.files, [{}, { "music.ogg": null, "art/a.glb": model, "yard.tmx": map, "late.glb": null }]);
  assert.deepEqual(await read(fileText(save)), { save });
  assert.deepEqual(carried({ packs: ["{}"], files: [{}] }), { packs: ["{}"] });
  for (const files of [[{ "a.glb": "https://example.com/a.glb" }], [{ "a.glb": {} }], ["a.glb"], { "a.glb": "AAAA" }])
    await assert.rejects(read(changed({ files })), { code: "field" });
});

test("a zipped folder gives its packs and their files, and none of its clutter", async () => {
  const kinds = {
    "my/pack.json": ['{ "version": 1, "overlays": { "glow": { "file": "art/glow.json" } } }', "pack"],
    "my/art/glow.json": ['{ "frames": [], "meta": {} }', "asset"],
    "my/art/glow.png": [Buffer.from("\x89PNG", "latin1"), "page"],
    "my/old map.json": ['{ "version": 1, "tilewidth": 16 }', "asset"],
    "kit/A.GLB": ["glTF", "asset"],
    "my/package.json": ['{ "version": "1.0.0" }'],
    "my/rules.js": ["export default {};"],
    "my/node_modules/a/pack.json": ['{ "version": 1 }'],
    "__MACOSX/my/._pack.json": ["\0\x05"],
  };
  const entries = Object.entries(kinds).map(([path, [contents]]) => [path, Buffer.from(contents)]);
  const { archive } = await read(zipSync(Object.fromEntries(entries)));
  assert.deepEqual(
    archive.map((file) => [file.name, Object.keys(file)[1]]),
    Object.entries(kinds).flatMap(([path, [, kind]]) => (kind ? [[path, kind]] : [])),
  );
  const unmarked = Buffer.from(zipSync({ "pack.json": entries[0][1], "xxx.glb": Buffer.of(1) })).toString("latin1");
  const fromMac = await read(
    Buffer.from(unmarked.replaceAll("xxx", Buffer.from("e\u0301").toString("latin1")), "latin1"),
  );
  assert.equal(fromMac.archive[1].name, "\u00e9.glb");
  const paths = (text) => Object.keys(folderOf(text, "my/pack.json", looseFiles(archive)));
  assert.deepEqual(paths(archive[0].pack), ["art/glow.json", "art/glow.png", "old map.json", "../kit/A.GLB"]);
  assert.deepEqual(paths('{ "version": 1 }'), [], "a pack that names none has none");
});
