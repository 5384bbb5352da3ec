// A sandbox's doors, keys, chests and traps, from building them to playing the dungeon twice.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ofType, open, place, refusal, run, until, yard } from "../support/yard.js";

/**
 * A roofed corridor on foundations, along x from the heart. Its cells hold the start; past a plain door, the key and a chest;
 * spikes; and past a red door, a ghoul and a ballista.
 */
async function corridor(t, keyAt = 1) {
  const world = await open(t, { mode: "sandbox", content: undefined });
  const actor = world.join({ actor: "warden" });
  const stone = world.actor(world.mode().runestone);
  const [x, y] = [Math.floor(stone.x) - 3, Math.floor(stone.y) + 3];
  for (const row of [0, 1]) {
    for (let step = 0; step < 6; step++) {
      place(world, "foundation", [x + step, y + row, 0]);
      place(world, "wall", [x + step, y + row, 1], { yaw: 2 * row });
      place(world, "ceiling", [x + step, y + row, 2]);
    }
    place(world, "wall", [x, y + row, 1], { yaw: 3 });
    place(world, "wall", [x + 5, y + row, 1], { yaw: 1 });
  }
  for (const [kind, step] of Object.entries({ door: 0, door_red: 3 })) {
    place(world, "door_frame", [x + step, y, 1], { yaw: 1 });
    place(world, kind, [x + step, y, 1], { yaw: 1 });
    place(world, "wall", [x + step, y + 1, 1], { yaw: 1 });
  }
  place(world, "key_stand_red", [x + keyAt, y + 1, 1], { offset: [4, 2, 0] });
  place(world, "chest", [x + 3, y + 1, 1]);
  place(world, "spikes", [x + 2, y, 1]);
  place(world, "ballista", [x + 5, y, 1]);
  const at = (step) => [x + step + 0.5, y + 0.5, 1];
  run(world, { type: "teleport", actor, at: at(0) });
  run(world, { type: "summon", actor, monster: "ghoul", at: at(4) });
  return { world, at };
}

const find = (world, kind) => world.pieces().find((piece) => piece.kind === kind);
const fittings = (world) => world.pieces().map(({ kind, team, open }) => `${kind} ${team}${open ? " open" : ""}`);

test("a dungeon is played through its doors, key, chest and traps, and then again", async (t) => {
  const maker = await corridor(t);
  assert.deepEqual(ofType(maker.world.step(80), "hit"), [], "the maker's defences let the summon sleep");
  const world = await open(t, { mode: "dungeon", content: maker.world.exportDungeon({ name: "Vault" }) });
  const actor = world.join({ actor: "warden" });
  const opening = (kind) => refusal(world, { type: "door", actor, piece: find(world, kind).id });
  const keys = () => world.drops().filter(({ item }) => item === "key_red").length;

  for (const round of [1, 2]) {
    assert.deepEqual(fittings(world), ["door 0", "door_red 0", "chest 0", "spikes 1", "ballista 1"], `round ${round}`);
    assert.deepEqual([world.mode().monsters, keys(), world.inventory(actor).counts.key_red], [1, 1, undefined]);
    assert.ok(world.mode().elapsed < 5);
    assert.equal(refusal(world, { type: "remove", actor, piece: find(world, "door").id }), "permission");
    run(world, { type: "teleport", actor, at: maker.at(3) });
    assert.equal(opening("door_red"), "noKey");

    run(world, { type: "teleport", actor, at: maker.at(0) });
    assert.equal(opening("door"), undefined);
    run(world, { type: "move", actor, direction: [1, 0] });
    const events = until(world, ({ type, skill }) => type === "hit" && skill === "spikes_thrust", 60);
    assert.equal(ofType(events, "pickedUp")[0].item, "key_red");
    run(world, { type: "move", actor, direction: [0, 0] });
    run(world, { type: "teleport", actor, at: maker.at(3) });

    const chest = find(world, "chest");
    assert.notDeepEqual(chest.contents, {});
    for (const item of Object.keys(chest.contents)) run(world, { type: "withdraw", actor, piece: chest.id, item });
    assert.equal(opening("door_red"), undefined);
    until(world, ({ type, skill, target }) => type === "hit" && skill === "ballista_shot" && target === actor, 60);

    run(world, { type: "kill", actor: world.actors().find((it) => it.actor === "ghoul").id });
    world.step();
    const { phase, elapsed } = world.mode();
    world.step(30);
    assert.deepEqual([phase, elapsed > 20, world.mode().elapsed], ["won", true, elapsed]);
    run(world, { type: "travel", actor, level: "dungeon" });
  }
});

test("one whose key lies behind its own door is refused", async (t) => {
  const { world } = await corridor(t, 4);
  assert.throws(() => world.exportDungeon({}), /cannot be won.*ghoul/);
});

test("a dungeon from before fittings opens with none", async (t) => {
  const content = JSON.parse(readFileSync(new URL("../fixtures/undercroft.dungeon.json", import.meta.url), "utf8"));
  const world = await open(t, { mode: "dungeon", content });
  world.join({ actor: "warden" });
  assert.deepEqual([world.pieces(), world.mode().monsters], [[], content.modes.dungeon.monsters.length]);
});

test("a fitted piece needs no support, and lasts through a save and other building", async (t) => {
  const world = await yard(t);
  const piece = { kind: "door", cell: [0, 0, 1] };
  assert.equal(refusal(world, { type: "place", ...piece }), "noSocket");
  run(world, { type: "fit", piece, team: 0 });
  assert.equal(refusal(world, { type: "fit", piece }), "occupied");
  run(world, { type: "remove", piece: place(world, "foundation", [0, 0, 0]).id });
  assert.deepEqual(fittings(await open(t, { save: world.save() })), ["door 0"]);
});
