// Worlds on Tiled maps, through the public API.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { ContentError, createWorld } from "runemason";
import { encoded, filesOf, mapOf, objectLayer, properties, tileLayer, tileset } from "../support/maps.js";
import { kitWith } from "./tooling/kit.js";

const ART = process.env.RUNEMASON_ART_FILES;
const KINDS = [{ solid: true }, { water: true }, { height: 1 }, { height: 8 }];
const tilesets = [tileset({ tiles: KINDS.map((it, at) => ({ id: at + 1, properties: properties(it) })) })];
/** In the middle of a cell of the map. */
const point = (type, column, row, values = {}) => ({
  type,
  x: 16 * column + 8,
  y: 16 * row + 8,
  point: true,
  properties: properties(values),
});
const placeOf = ({ x, y, z }) => [x, y, z];
const yard = (rows, objects = []) => mapOf([tileLayer("Ground", rows), objectLayer("Things", objects)], { tilesets });
const on = (map, options, name = "yard.tmx") => ({
  content: kitWith({ levels: { yard: { map: name } } }),
  files: filesOf({ [name]: map }),
  level: "yard",
  ...options,
});

test("walls, water, cliffs and the edge stop a hero, who walks up a step; and a save goes on alike", async () => {
  const options = on(yard(["11211", "11311", "11511", "11444"], [point("start", 0, 3)]));
  const world = await createWorld(options);
  const heroes = [0, 1, 2].map((row) => world.spawn({ actor: "ranger", at: [-1.5, row - 1.5] }));
  heroes.push(world.join({ actor: "ranger" }));
  assert.deepEqual(placeOf(world.actor(heroes[3])), [-1.5, 1.5, 0]);
  for (const actor of heroes) world.send({ type: "move", actor, direction: [1, 0] });
  world.step(5);
  const loaded = await createWorld({ ...options, level: undefined, save: world.save() });
  for (const each of [world, loaded]) each.step(60);
  const ends = heroes.map((id) => placeOf(world.actor(id))).map(([x, , z]) => [Math.ceil(x) - 1, z]);
  assert.deepEqual(ends, [
    [-1, 0],
    [-1, 0],
    [-1, 0],
    [2, 0.125],
  ]);
  assert.deepEqual([loaded.hash(), loaded.level.markers], [world.hash(), world.level.markers]);
});

test("objects spawn actors, which find their way round a wall", async () => {
  const objects = [point("start", 0, 0), point("Biter", 4, 0), point("sign", 1, 1)];
  const world = await createWorld(on(yard(["11211", "11211", "11211", "11111"], objects)));
  const hero = world.join({ actor: "ranger" });
  const [biter] = world.actors();
  assert.deepEqual([world.actors().length, biter.actor, biter.team, placeOf(biter)], [2, "biter", 1, [2.5, -1.5, 0]]);
  world.send({ type: "order", actor: biter.id, target: hero });
  world.step(200);
  assert.ok(world.actor(hero).hp < 100);
  const friendly = await createWorld(
    on(yard(["11111", "11111", "11111", "11111"], [point("post", 4, 3, { team: "0" })])),
  );
  assert.deepEqual(
    friendly.actors().map(({ actor, team }) => [actor, team]),
    [["post", 0]],
  );
});

test("pieces on tiles stand in the way, and a grid by hand is the same land as its map", async () => {
  const levels = {
    yard: { map: "yard.tmx", tiles: [{ tile: [5], piece: "wall" }] },
    drawn: { grid: { cells: ["..#", "...", "..."] } },
  };
  const world = await createWorld(on(yard(["112", "161", "111"]), { content: kitWith({ levels }) }));
  const actor = world.spawn({ actor: "ranger", at: [0.5, -0.5] });
  world.send({ type: "move", actor, direction: [0, 1] });
  world.step(60);
  assert.ok(world.actor(actor).y < 1);
  const open = [0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1];
  assert.deepEqual(
    ["yard", "drawn"].map((level) => [...world.levelMap(level).open]),
    [open, open],
  );
});

test("a hash follows a map's layout, and not its pictures or its format", async () => {
  const hashOf = async (map, name) => (await createWorld(on(map, {}, name))).hash();
  const hash = await hashOf(yard(["112", "111"]));
  assert.equal(await hashOf(encoded(yard(["672", "8.1"]), "zstd"), "other.json"), hash);
  assert.notEqual(await hashOf(yard(["121", "111"])), hash);
});

test("the sandbox finds its sites by type, and a map can be left and come back to", async () => {
  const objects = [
    point("start", 2, 8),
    point("heart", 8, 8),
    point("gate", 15, 1),
    point("deposit", 4, 4, { material: "stone" }),
  ];
  const world = await createWorld(on(yard(Array(16).fill("1".repeat(16)), objects), { mode: "sandbox" }));
  const actor = world.join({ actor: "warden" });
  const sites = () => {
    const { heart, gates, deposits } = world.level;
    return { heart, gates, deposits, hero: placeOf(world.actor(actor)) };
  };
  const expected = {
    heart: [0.5, 0.5, 0],
    gates: [[7.5, -6.5, 0]],
    deposits: [{ material: "stone", at: [-3.5, -3.5, 0] }],
    hero: [-5.5, 0.5, 0],
  };
  assert.deepEqual(sites(), expected);
  for (const level of ["hearthmoor", "yard"]) {
    world.send({ type: "travel", actor, level });
    world.step();
    assert.equal(world.level.id, level);
  }
  assert.deepEqual(sites(), expected);
  assert.equal(world.mode().deposits.length, 1);
});

test("a faulty map is a ContentError that names its level and its file", async () => {
  await assert.rejects(createWorld(on({ ...yard(["1"]), orientation: "staggered" })), (error) => {
    assert.ok(error instanceof ContentError);
    assert.match(error.message, /levels\.yard: yard\.tmx has the orientation "staggered"/);
    return true;
  });
});

test("Tiled's own examples open", { skip: !ART }, async () => {
  const levels = {
    outside: { map: join(ART, "maps/orthogonal-outside.tmx") },
    walls: { map: join(ART, "maps/perspective_walls.tmx"), tiles: [{ layer: "Walls", solid: true }] },
  };
  const world = await createWorld({ content: { version: 1, levels }, level: "outside" });
  // The file has it at 192, 160, on 45 x 31 tiles of 16 pixels.
  assert.deepEqual(world.level.markers.find(({ name }) => name === "player-start").at, [-10, -5]);
  assert.equal(world.level.markers[0].properties.spawncount, 5);
  assert.ok(world.levelMap("walls").open.includes(0));
});
