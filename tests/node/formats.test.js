// Files written by every released version of each format still open, whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { ROOT } from "../../scripts/lib/shell.js";
import { createWorld } from "../../www/shell/index.js";
import { HOUSE, REPLAY_TICKS } from "../fixtures/formats/facts.js";
import { runemason } from "../support/game-folder.js";

const FIXTURES = join(ROOT, "tests/fixtures/formats");
const folders = readdirSync(FIXTURES).filter((name) => !name.endsWith(".js"));

const outline = (pieces) => pieces.map(({ kind, cell, yaw, tier }) => `${kind} ${cell} ${yaw} ${tier}`).sort();

test("there is a fixture of the versions that are written today", async () => {
  const world = await createWorld();
  world.record();
  world.send({ type: "placeAll", pieces: HOUSE });
  world.step();
  const blueprint = Buffer.from(world.exportBlueprint({ min: [0, 0, 0], max: [9, 9, 9] }));
  const heads = { "fight.save": world.save().subarray(0, 6), "fight.replay": world.replay().subarray(0, 6) };
  for (const [name, head] of Object.entries({ ...heads, "house.blueprint": blueprint.subarray(0, 1) })) {
    const startsSo = (folder) => readFileSync(join(FIXTURES, folder, name)).indexOf(head) === 0;
    assert.ok(folders.some(startsSo), `${name}: run tests/fixtures/formats/make.js`);
  }
});

for (const folder of folders) {
  describe(`the files in ${folder}`, () => {
    const path = (name) => join(FIXTURES, folder, name);

    test("a save has its actors, building, spells and waiting command", async () => {
      const world = await createWorld({ save: readFileSync(path("fight.save")) });
      assert.equal(world.tick, REPLAY_TICKS);
      assert.deepEqual(outline(world.pieces()), outline(HOUSE));
      const kinds = () => world.actors().map(({ actor }) => actor);
      assert.deepEqual(kinds(), ["sorceress", "warden", "ghoul", "archer", "caster", "brute"]);
      assert.match(JSON.stringify(world.actors()[0].statuses), /frozen_armor/);
      assert.match(JSON.stringify(world.missiles()), /fire_bolt/);
      world.step(100);
      assert.ok(!kinds().includes("warden"));
      assert.ok(world.overlays().some(({ overlayName }) => overlayName === "fire_cast_1"));
    });

    test("a campaign goes on with its night", async () => {
      const world = await createWorld({ save: readFileSync(path("campaign.save")) });
      const { id, phase, night, monsters } = world.mode();
      assert.deepEqual([id, phase, night, monsters > 0], ["campaign", "night", 1, true]);
      assert.equal(world.actor(world.join({ actor: "sorceress" })).actor, "warden");
      assert.ok(world.step(2000).some(({ type }) => type === "hit"));
    });

    test("a replay plays to its end, with the same hashes unless the rules or content have changed", () => {
      const { status, stdout, stderr } = runemason("replay", path("fight.replay"));
      assert.equal(status, 0, stderr);
      assert.match(stdout, new RegExp(`^${REPLAY_TICKS} ticks played`));
    });

    test("a blueprint pastes its house", async () => {
      const world = await createWorld();
      world.send({ type: "paste", blueprint: readFileSync(path("house.blueprint"), "utf8"), cell: [0, 0, 0] });
      world.step();
      assert.deepEqual(outline(world.pieces()), outline(HOUSE));
    });

    test("a pack with every section loads and plays", async () => {
      const content = gunzipSync(readFileSync(path("everything.pack.json.gz"))).toString();
      const world = await createWorld({ content });
      const actor = world.spawn({ actor: "sorceress", at: [0, 0] });
      world.send({
        type: "cast",
        actor,
        skill: "Fire Bolt",
        target: world.spawn({ actor: "dummy", at: [3, 0], team: 1 }),
      });
      assert.ok(world.step(50).some(({ type }) => type === "hit"));
    });

    test("a baked atlas plays its two frames at 16 a second", async () => {
      const world = await createWorld({ overlays: path("overlays.json") });
      world.send({ type: "playOverlay", overlay: "spark", at: [0, 0] });
      const [started, expired] = world.step(10);
      assert.deepEqual([started.overlayName, expired.type], ["spark", "overlayExpired"]);
      assert.equal(expired.tick - started.tick, Math.ceil((2 * 25) / 16));
    });
  });
}
