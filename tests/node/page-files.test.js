// The files that the page exports and imports. Those in support/stored must open for ever.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";
import { readGameFile, saveText } from "../../www/play/saves/format.js";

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
  assert.deepEqual(JSON.parse(saveText(save)), JSON.parse(SAVE));
});

test("a dungeon of version 1 opens with its monsters", async () => {
  const world = await createWorld({ content: (await read(DUNGEON)).dungeon, mode: "dungeon" });
  assert.equal(world.level.name, "The Old Cellar");
  assert.deepEqual(
    world.actors().map(({ actor }) => actor),
    ["ghoul", "archer"],
  );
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
    [SAVE.slice(0, -40), "truncated"],
    [DUNGEON.slice(0, -40), "truncated"],
    [DUNGEON.replace('"version": 1', '"version": 1,'), "syntax"],
    [`\`\`\`json\n${SAVE}\`\`\``, "syntax"],
    [changed({ version: 2, world: { parts: [] } }), "newer"],
    [changed({ world: "not base64!" }), "field"],
    [changed({ summary: null }), "field"],
    [changed({ content: "elsewhere.json" }), "field"],
    [changed({ picture: "elsewhere.png" }), "field"],
    [new Uint8Array(96 * 2 ** 20 + 1), "tooLarge"],
  ];
  for (const [contents, code] of cases) await assert.rejects(read(contents), { name: "SaveError", code });
});
