// Files written by every released version of each format still open, whole.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { CoreAuthority, CoreReplica } from "../../pkg/runemason.js";
import { ROOT } from "../../scripts/lib/shell.js";
import { coreOf } from "../../www/shell/handles.js";
import { createWorld } from "../../www/shell/index.js";
import { loadLateCode } from "../../www/shell/runtime.js";
import { allContentsOf, asRecorded, contentsOf } from "../fixtures/formats/contents.js";
import { HOUSE, LATER_TICKS, REPLAY_TICKS } from "../fixtures/formats/facts.js";
import { RULES } from "../fixtures/formats/homestead.js";
import { SCENES } from "../fixtures/formats/scenes.js";
import { runemason } from "../support/game-folder.js";
import { testFolder } from "./tooling/folders.js";
import { lying, run } from "./tooling/kit.js";

await loadLateCode();

const FIXTURES = join(ROOT, "tests/fixtures/formats");
const folders = readdirSync(FIXTURES).filter((name) => !name.endsWith(".js"));

const outline = (pieces) => pieces.map(({ kind, cell, yaw, tier }) => `${kind} ${cell} ${yaw} ${tier}`).sort();

/** Names and tooltips' damage come from today's content, and are not stored. */
const storedPart = (contents) => ({
  ...contents,
  actors: contents.actors.map(({ name, ...stored }) => stored),

  skills: contents.skills.map((skills) => skills.map(({ damage, next, ...stored }) => stored)),
});

function assertShows(world, recorded) {
  assert.deepEqual(storedPart(asRecorded(contentsOf(world), recorded)), storedPart(recorded));
}

/** The world that a stored room sends to a player who comes back. */
async function roomFrom(records, player) {
  const [blank, view] = [await createWorld(), await createWorld()];
  const [authority, replica] = [new CoreAuthority(coreOf(blank), false), new CoreReplica(coreOf(blank))];
  const [snapshot, ...entries] = records.map((text) => Buffer.from(text, "base64"));
  authority.restore(snapshot, entries, []);
  authority.readmit(1, player);
  replica.receive(authority.seal().at(-1)[1], 0, coreOf(view));
  return { world: view, hero: replica.hero() };
}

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

    const json = (name) => JSON.parse(gunzipSync(readFileSync(path(`${name}.json.gz`))));
    const open = (scene) => createWorld({ save: readFileSync(path(`${scene}.save`)) });

    for (const scene of Object.keys(SCENES)) {
      test(`the ${scene} save shows what it did, goes on as it did, and is the same when saved again`, async () => {
        const [{ now, later }, world] = [json(scene), await open(scene)];
        const again = await createWorld({ save: world.save() });
        for (const each of [world, again]) {
          assertShows(each, now);
          each.step(LATER_TICKS);
          assertShows(each, later);
        }
        assert.equal(again.hash(), world.hash());
      });
    }

    test("pieces are their builders' own", async () => {
      const world = await open("siege");
      const seats = world.pieces().map(({ kind, yaw, seat }) => [kind === "wall" && yaw > 1 ? 1 : 0, seat]);
      assert.deepEqual(new Set(seats.map(String)), new Set(["0,0", "1,1"]));
      const { actor } = world.mode().seats[1];
      assert.equal(world.previewBuild({ type: "remove", actor, piece: 2 }).reason, "untrusted");
    });

    test("a fort that is left is found again, with what was left to build with", async () => {
      const world = await open("siege");
      const [{ actor }, { id: level }] = [world.mode().seats[0], world.level];
      world.step();
      const before = [world.pieces(), world.builder(actor).materials];
      for (const to of [world.progress().open[0], level]) world.send({ type: "travel", actor, level: to });
      assert.equal(world.step().filter(({ type }) => type === "travelled").length, 2);
      assert.deepEqual([world.pieces(), world.builder(actor).materials], before);
    });

    test("a replay of every kind of command ends with what they made", () => {
      const { replay } = JSON.parse(runemason("inspect", path("melee.replay")).stdout);
      // Monsters play by today's rules, so the fight may go otherwise.
      const made = ({ tick, actors, pieces }) => [
        tick,
        actors.slice(0, 3).map(({ actor, mana }) => [actor, mana]),
        outline(pieces),
      ];
      assert.deepEqual(made(replay.end), made(json("melee").now));
    });

    test("a dungeon has its building and its monsters", async () => {
      const { now } = json("workshop");
      const world = await createWorld({ content: json("workshop.dungeon"), mode: "dungeon" });
      const monsters = (actors) => actors.filter(({ team }) => team === 1).map(({ actor, x, y }) => [actor, x, y]);
      assert.deepEqual([world.mode().name, monsters(world.actors())], ["Two rooms", monsters(now.actors)]);
      assert.equal(world.checkPlacement({ kind: "foundation", cell: [2, 1, 0] }).reason, "occupied");
    });

    test("a room that crashed has every piece, and its players have paid for them", async () => {
      const { records, now } = json("room");
      const { world, hero } = await roomFrom(records, "bob");
      assert.deepEqual(asRecorded(world.pieces(), now.pieces), now.pieces);
      assert.equal(hero, now.mode.seats[1].actor);
      const cost = (kind) => world.pieceKinds().find((it) => it.kind === kind).tiers[0].cost.wood;
      const spent = (seat) => world.pieces().reduce((sum, it) => sum + (it.seat === seat ? cost(it.kind) : 0), 0);
      const wood = now.mode.seats.map(({ seat, actor }) => world.builder(actor).materials.wood + spent(seat));
      assert.deepEqual(wood, [100, 100]);
    });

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

// 0.1.0 had no rules or items.
for (const folder of folders.filter((name) => name !== "first")) {
  describe(`the game of a pack's own in ${folder}`, () => {
    const path = (suffix) => join(FIXTURES, folder, `homestead.${suffix}`);
    const [{ now, later }, content] = ["json.gz", "pack.json.gz"].map((it) =>
      JSON.parse(gunzipSync(readFileSync(path(it)))),
    );
    const open = (rules) => createWorld({ content, rules, save: readFileSync(path("save")) });
    const built = (world) =>
      world
        .pieces()
        .map(({ kind, tier }) => `${kind} ${tier}`)
        .sort();

    test("its save shows what it did, goes on as it did, and is the same when saved again", async () => {
      const world = await open(RULES);
      const again = await createWorld({ content, rules: RULES, save: world.save() });
      for (const each of [world, again]) {
        assert.deepEqual(asRecorded(allContentsOf(each), now), now);
        each.step(LATER_TICKS);
        assert.deepEqual(asRecorded(allContentsOf(each), later), later);
      }
      assert.deepEqual([again.hash(), world.vars.signals], [world.hash(), { hello: { b: 1, a: 2 } }]);
    });

    test("later rules are told the version that it was made under", async () => {
      const world = await open({ version: 4, migrate: (world, from) => void Object.assign(world.vars, { from }) });
      assert.equal(world.vars.from, 3);
    });

    test("it has its checkpoint, and the fort that was left on another level", async () => {
      const world = await open();
      assert.deepEqual(
        [built(world), lying(world)],
        [["crate bony", "tower bony", "tower ivory"], { berry: 5, bone: 4 }],
      );
      run(world, { type: "changeLevel", level: "yard", restore: true });
      assert.deepEqual([built(world), lying(world)], [["crate bony", "tower ivory"], {}]);
      run(world, { type: "changeLevel", level: "flat" });
      assert.deepEqual([world.pieces().map(({ contents }) => contents), lying(world)], [[{ bone: 7 }], { club: 1 }]);
    });

    test("its replay plays without the rules, to the same pieces", (t) => {
      const pack = join(testFolder(t, { "pack.json": JSON.stringify(content) }), "pack.json");
      const { stdout, stderr } = runemason("inspect", path("replay"), "--content", pack);
      const { end } = JSON.parse(stdout || assert.fail(stderr)).replay;
      assert.deepEqual([end.tick, asRecorded(end.pieces, now.pieces)], [now.tick, now.pieces]);
    });

    test("its blueprint has the pack's tiers", async () => {
      const world = await createWorld({ content });
      run(world, { type: "paste", blueprint: readFileSync(path("blueprint"), "utf8"), cell: [0, 0, 0] });
      assert.deepEqual(built(world), ["crate bony", "tower bony", "tower ivory"]);
    });
  });
}
