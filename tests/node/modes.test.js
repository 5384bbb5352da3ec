// Modes through the public API, in wasm. Their rules are tested in tests/modes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createWorld } from "runemason";

const DUNGEON = readFileSync(new URL("../fixtures/undercroft.dungeon.json", import.meta.url), "utf8");
const monstersOf = (world) => world.actors().flatMap(({ team, actor }) => (team === 1 ? [actor] : []));

test("a world with no mode has nothing to say of one", async () => {
  const world = await createWorld();
  const actor = world.spawn({ actor: "warden" });
  assert.deepEqual([world.mode(), world.progress(), world.hero(actor)], [undefined, undefined, undefined]);
});

test("a bad mode, level or hero is refused by name", async () => {
  await assert.rejects(createWorld({ mode: "campain" }), { name: "ArgumentError", message: /^mode: .*"campaign"/ });
  await assert.rejects(createWorld({ mode: 1 }), { name: "ArgumentError", message: /^mode: / });
  await assert.rejects(createWorld({ mode: "campaign", level: 137 }), { name: "ArgumentError", message: /^level: / });
  const world = await createWorld({ mode: "campaign" });
  for (const join of [{ actor: "ghoul" }, { actor: "wardn" }, { actor: "warden", seat: 256 }, {}]) {
    assert.throws(() => world.join(join), { name: "ArgumentError", message: /^join: / });
  }
  assert.deepEqual(world.mode().seats, []);
});

test("a saved night goes on the same, and its seat keeps its hero", async () => {
  const world = await createWorld({ mode: "campaign", level: 40 });
  const actor = world.join({ actor: "warden" });
  world.send({ type: "learn", actor, skill: "Thorns" });
  world.send({ type: "ready", actor });
  world.step(100);
  const later = await createWorld({ save: world.save() });
  assert.equal(later.join({ actor: "sorceress" }), actor);
  assert.deepEqual(later.step(500), world.step(500));
  assert.deepEqual([later.hash(), later.mode(), later.hero(actor)], [world.hash(), world.mode(), world.hero(actor)]);
  assert.equal(later.skills(actor).find(({ skill }) => skill === "thorns").rank, 1);
  assert.ok(monstersOf(later).includes("scarab"));
});

test("a sandbox's build goes out as text and is played as a dungeon", async () => {
  const world = await createWorld({ mode: "sandbox", level: 2 });
  const actor = world.join({ actor: "sorceress" });
  assert.throws(() => world.exportDungeon(), { name: "ArgumentError", message: /at least one monster/ });
  world.send({ type: "summon", actor, monster: "imp", at: [-3, -3] });
  world.send({ type: "place", actor, kind: "foundation", cell: [3, 0, Math.floor(world.level.heart[2])] });
  world.step();
  assert.throws(() => world.exportDungeon({ name: "地".repeat(43) }), { name: "ArgumentError", message: /128 bytes/ });

  const name = '<b>"地牢"</b>';
  const dungeon = await createWorld({ mode: "dungeon", content: JSON.stringify(world.exportDungeon({ name })) });
  assert.deepEqual([dungeon.mode().name, dungeon.level.name, monstersOf(dungeon)], [name, name, ["imp"]]);
  assert.equal(dungeon.checkPlacement({ kind: "foundation", cell: world.pieces()[0].cell }).reason, "occupied");
});

test("a stored dungeon still opens, however it was saved", async () => {
  for (const content of [DUNGEON, `\ufeff${DUNGEON.replaceAll("\n", "\r\n")}`]) {
    const world = await createWorld({ mode: "dungeon", content });
    assert.deepEqual([world.mode().name, monstersOf(world)], ["The Undercroft", ["ghoul", "archer"]]);
  }
});

test("a damaged dungeon is refused with the cause", async () => {
  const { blueprint } = JSON.parse(DUNGEON).levels.dungeon.stamps[0];
  const cases = [
    [DUNGEON.slice(0, 200), /EOF|cut short|end/],
    [DUNGEON.replace('"version": 1', '"version": 2'), /newer/],
    [DUNGEON.replace(blueprint, blueprint.slice(0, 21)), /stamps\[0\].*cut short/],
    [DUNGEON.replace('"ghoul"', '"goul"'), /monsters\[0\]\.actor.*"ghoul"/],
    [DUNGEON.replace('"hearthmoor"', '"atlantis"'), /over.*"atlantis"/],
  ];
  for (const [content, message] of cases) {
    await assert.rejects(createWorld({ mode: "dungeon", content }), { name: "ContentError", message });
  }
});

test("the mode that the manual writes can be played", async () => {
  const [, content] = readFileSync(new URL("../../docs/modes.md", import.meta.url), "utf8").match(/```json\s(.*?)```/s);
  const world = await createWorld({ mode: "quarry", content });
  assert.equal(world.builder(world.join({ actor: "warden" })).materials.stone, 400);
});
