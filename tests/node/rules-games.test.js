// A pack's games: their heroes, teams, starts, respawning, experience, levels and day.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { attempt, faultsOf, gap, give, kitWith, only, open, place, refusal, run, whereIs } from "./tooling/kit.js";

const gameOf = (fields) => ({ games: { trial: { heroes: ["ranger"], ...fields } } });
const seat = (world, number, fields) => world.join({ actor: "ranger", seat: number, ...fields });
const ticksOf = (wanted, events) => events.filter(({ type }) => type === wanted).map(({ tick }) => tick);

test("the manual's game plays as it is written", async () => {
  const harvest = {
    ...{ name: "Harvest", heroes: ["warden"], levels: ["flat"], items: { wood: 20 } },
    ...{ experience: { first: 10, step: 5, top: 30 }, day: { ticks: 6000 } },
  };
  const world = await createWorld({ content: { version: 1, games: { harvest } } });
  const info = {
    id: "harvest",
    name: "Harvest",
    about: null,
    mode: null,
    heroes: ["warden"],
    levels: ["flat"],
    teams: 1,
  };
  assert.deepEqual([world.game(), world.mode()], [info, undefined]);
  assert.deepEqual(world.inventory(world.join({ actor: "warden" })).counts, { wood: 20 });
  assert.deepEqual(world.time(), { day: 1, hour: 8, daylight: 1 });
});

test("a world plays the packs' only game; with more, the one that is named", async () => {
  const games = {
    late: { heroes: ["ranger"], order: 60_000 },
    early: { heroes: ["ranger"], order: 0, about: "First." },
  };
  const played = async (sections, options) => (await open(sections, options)).game()?.id;
  assert.equal(await played(gameOf()), "trial");
  assert.equal(await played(gameOf(), { game: null }), undefined);
  assert.equal(await played(gameOf(), { mode: "sandbox", level: "flat" }), "sandbox");
  assert.equal(await played({ games }), undefined);
  assert.equal(await played({ games }, { game: "late" }), "late");
  await assert.rejects(open({ games }, { game: "erly" }), { name: "ArgumentError", message: /did you mean "early"/ });
  await assert.rejects(open({ games }, { game: "early", mode: "sandbox" }), { name: "ArgumentError" });

  const listed = (await open({ games })).games().map(({ id, about, mode }) => [id, mode ?? about]);
  assert.deepEqual(
    [listed[0], listed.at(-1)],
    [
      ["early", "First."],
      ["late", null],
    ],
  );
  assert.deepEqual(Object.fromEntries(listed.slice(1, -1)), { campaign: "siege", sandbox: "sandbox" });
});

test("players choose among the game's heroes, of which the lowest in order is the default", async () => {
  const heroes = { ranger: { actor: "ranger", order: 9 }, post: { actor: "post", order: 0, about: "Stands." } };
  const world = await open({ heroes, ...gameOf({ heroes: ["ranger", "post"] }) });
  assert.deepEqual(world.heroes(), [
    { actor: "post", name: "post", about: "Stands.", builtIn: false },
    { actor: "ranger", name: "Ranger", about: null, builtIn: false },
  ]);
  assert.equal(refusal(world, { type: "join", seat: 0, actor: "warden" }), "notPlayable");
  const all = (await open()).heroes().map(({ actor, builtIn }) => `${actor} ${builtIn}`);
  assert.deepEqual(all, ["sorceress true", "warden true", "ranger false"]);
});

test("a new player joins the smallest team, at its start", async () => {
  const starts = [
    [-10, 0],
    [10, 0],
    [0, 10],
  ];
  const world = await open(gameOf({ teams: 3, starts }));
  for (const number of [0, 1, 2, 3]) seat(world, number);
  seat(world, 4, { team: 0 });
  run(world, { type: "leave", seat: 2 }, { type: "ready", actor: 1 });
  seat(world, 5);
  assert.deepEqual(
    world.seats(),
    [0, 1, 2, 0, 0, 2].map((team, seat) => {
      return { seat, actor: seat + 1, kind: "ranger", team, present: seat !== 2, ready: seat === 0 };
    }),
  );
  for (const { x, y, team } of world.actors()) assert.ok(gap([x, y], starts[team]) < 1);
});

test("by default a game starts in flat, and heroes beside the level's heart", async () => {
  assert.equal((await open(gameOf())).level.id, "flat");
  const levels = { yard: { extent: 32, sites: { heart: [20, -20] } } };
  const world = await open({ levels, ...gameOf({ levels: ["yard", "flat"] }) });
  assert.equal(world.level.id, "yard");
  assert.ok(gap(whereIs(world, seat(world, 0)), [20.5, -19.5]) < 2);
});

test("the founder and those whom the founder trusts travel to the game's other levels", async () => {
  const world = await open(gameOf({ levels: ["flat", "training"] }));
  const [founder, guest] = [seat(world, 0), seat(world, 1)];
  const travel = (actor, level) => ({ type: "travel", actor, level });
  assert.equal(refusal(world, travel(guest, "training")), "notFounder");
  assert.equal(refusal(world, travel(founder, "none")), "locked");
  assert.deepEqual(only("travelled", run(world, travel(founder, "training"))), [{ level: "training" }]);
  run(world, { type: "trust", actor: founder, target: guest }, travel(guest, "flat"));
  assert.equal(world.level.id, "flat");
});

test("a dead hero comes back whole at the start after `respawn` ticks: 250 by default, and never with null", async () => {
  for (const [respawn, ticks] of [
    [undefined, [250]],
    [10, [10]],
    [null, []],
  ]) {
    const world = await open(gameOf({ respawn, starts: [[5, 5]] }));
    const actor = seat(world, 0, { at: [0, 0] });
    assert.deepEqual(ticksOf("respawned", [...run(world, { type: "kill", actor }), ...world.step(400)]), ticks);
    assert.equal(world.actor(actor).dead, respawn === null);
    if (respawn === null) run(world, { type: "respawn", actor });
    assert.deepEqual([world.actor(actor).hp, whereIs(world, actor)], [100, [5, 5, 0]]);
  }
});

test("an actor's experience goes to each hero of its killer's team, and levels follow the curve", async () => {
  const world = await open({
    ...gameOf({ teams: 2, experience: { first: 10, step: 5, top: 4 } }),
    actors: { post: { extend: "post", experience: 9 } },
    heroes: { ranger: { actor: "ranger", life: 100 } },
  });
  const heroes = [0, 0, 1].map((team, number) => seat(world, number, { team }));
  const slay = (fields) => {
    const target = world.spawn({ actor: "post", team: 5, at: [9, 9], ...fields });
    return only("levelledUp", run(world, { type: "damage", target, amount: 100, by: heroes[0] }));
  };
  assert.deepEqual(slay(), []);
  assert.deepEqual(slay({ experience: 1 }), [
    { actor: 1, level: 2 },
    { actor: 2, level: 2 },
  ]);
  const levelAfter = (amount) => run(world, { type: "giveExperience", to: 1, amount }) && world.hero(1).level;
  assert.deepEqual([14, 1, 19, 1, 1e6].map(levelAfter), [2, 3, 3, 4, 4]);
  assert.deepEqual(heroes.map((id) => [world.hero(id).points, world.actor(id).maxHp]).map(String), [
    "3,130",
    "1,110",
    "0,100",
  ]);
});

test("`rank` gives every skill for nothing; without it, a skill with ranks must be learned", async () => {
  const heroes = { ranger: { actor: "ranger", skills: [{ skill: "jab", ranks: 5, power: [1000, 500] }] } };
  for (const [rank, life] of [
    [0, 100],
    [3, 80],
  ]) {
    const world = await open({ heroes, ...gameOf({ rank }) });
    const [actor, target] = [seat(world, 0, { at: [0, 0] }), world.spawn({ actor: "post", at: [1, 0], team: 1 })];
    assert.equal(refusal(world, { type: "cast", actor, skill: "jab", target }), rank ? undefined : "unlearned");
    assert.equal(world.actor(target).hp, life);
  }
});

test("with freeBuilding, building costs and refunds nothing", async () => {
  const world = await open(gameOf({ freeBuilding: true }));
  const actor = seat(world, 0, { at: [0, 0] });
  run(world, { type: "remove", actor, piece: place(world, "pillar", [2, 0, 0], { actor }) });
  assert.deepEqual([world.inventory(actor).counts, world.drops(), world.builder(actor).materials], [{}, [], null]);
});

test("a day has 24 hours; the sun rises from 5 to 7, and sets from 19 to 21", async () => {
  const world = await open(gameOf({ day: { ticks: 240, start: 4 } }));
  const light = { 5: 0, 6: 0.5, 19: 1, 20: 0.5 };
  assert.deepEqual(world.time(), { day: 1, hour: 4, daylight: 0 });
  for (let hours = 5; hours <= 30; hours++) {
    const [day, hour] = [hours < 24 ? 1 : 2, hours % 24];
    assert.deepEqual(world.step(9), []);
    assert.deepEqual(only("hourChanged", world.step()), [{ hour, day }]);
    assert.deepEqual(world.time(), { day, hour, daylight: light[hour] ?? Number(hour >= 7 && hour < 19) });
  }
  const uneven = await open(gameOf({ day: { ticks: 1001 } }));
  assert.equal(only("hourChanged", uneven.step(1001)).length, 24);
  assert.deepEqual([uneven.time().day, uneven.time().hour], [2, 8]);
});

test("without a day, `daylight` is the light, and there is no hour", async () => {
  const world = await open(gameOf({ daylight: 250 }));
  assert.deepEqual([world.step(100), world.time()], [[], { day: 1, hour: null, daylight: 0.25 }]);
});

test("with waitsForPlayers, actors and the hour stand still while no player is present", async () => {
  for (const waitsForPlayers of [true, false]) {
    const world = await open(gameOf({ waitsForPlayers, day: { ticks: 240 } }));
    const biter = world.spawn({ actor: "biter", at: [15, 0], team: 1 });
    world.spawn({ actor: "post", at: [5, 0] });
    const hasMoved = () => {
      const [{ x }, { hour }] = [world.actor(biter), world.time()];
      world.step(10);
      return [world.actor(biter).x !== x, world.time().hour !== hour];
    };
    assert.deepEqual(hasMoved(), [!waitsForPlayers, !waitsForPlayers]);
    seat(world, 0);
    assert.deepEqual(hasMoved(), [true, true]);
    run(world, { type: "leave", seat: 0 });
    assert.deepEqual(hasMoved(), [!waitsForPlayers, !waitsForPlayers]);
  }
});

for (const corpse of [0, 50]) {
  test(`a hero whose corpse stays ${corpse} ticks keeps its items, stats and skills through death, absence and travel`, async () => {
    const actors = { ranger: { extend: "ranger", corpse } };
    const world = await open({ actors, ...gameOf({ respawn: 5, levels: ["flat", "training"], items: { berry: 2 } }) });
    const actor = seat(world, 0);
    run(
      world,
      give(actor, "club"),
      { type: "equip", actor, item: "club" },
      { type: "take", from: actor, item: "berry" },
    );
    run(world, { type: "setStat", actor, stat: "maxLife", flat: 50 }, { type: "teach", actor, skill: "bite" });
    for (const commands of [
      [{ type: "kill", actor }],
      [{ type: "leave", seat: 0 }],
      [
        { type: "kill", actor },
        { type: "leave", seat: 0 },
      ],
      [{ type: "despawn", actor }],
      [{ type: "travel", actor, level: "training" }],
    ]) {
      attempt(world, ...commands);
      assert.deepEqual(world.inventory(actor).counts, { berry: 1, club: 1 });
      seat(world, 0);
      world.step(10);
      const { counts, equipped } = world.inventory(actor);
      assert.deepEqual(
        [counts, equipped, world.actor(actor).hp, world.skills(actor).map(({ skill }) => skill), world.drops()],
        [{ berry: 1, club: 1 }, { hand: "club" }, 150, ["jab", "bite"], []],
        JSON.stringify(commands),
      );
    }
  });
}

test("a faulty game is refused, and says where", async () => {
  for (const [fields, fault] of [
    [{ heroes: undefined }, /^games\.trial: needs "heroes"/],
    [{ heroes: [] }, /^games\.trial\.heroes: needs at least one/],
    [{ heroes: ["post"] }, /"post" is an actor with no entry in "heroes"/],
    [{ teams: 0 }, /^games\.trial\.teams: .*1 to 16/],
    [{ teams: 17 }, /^games\.trial\.teams: .*1 to 16/],
    [{ teams: 2, starts: [[0, 0]] }, /^games\.trial\.starts: should have one for each team/],
    [{ teams: 2, teamColors: [[255, 0, 0]] }, /^games\.trial\.teamColors: should have one for each team/],
    [{ day: { ticks: 0 } }, /^games\.trial\.day\.ticks/],
    [{ day: { ticks: 240, start: 24 } }, /^games\.trial\.day\.start/],
  ]) {
    assert.match((await faultsOf(kitWith(gameOf(fields)))).join("\n"), fault);
  }
});
