// Spawning, finding actors, and the host's commands on one.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  attempt,
  blow,
  CELL,
  give,
  lying,
  onEach,
  only,
  open,
  place,
  refusal,
  run,
  whereIs,
  withHero,
} from "./tooling/kit.js";

const GAME = { games: { trial: { heroes: ["ranger"], respawn: 20, experience: { first: 100, step: 0, top: 5 } } } };
const RICH = { post: { extend: "post", experience: 7, drops: [{ item: "bone" }] } };
const pools = ({ hp, mana, stamina }) => [hp, mana, stamina];

test("spawn takes a team, a facing, a life, an owner and tags", async () => {
  const world = await open({ actors: { stone: { life: 1, tags: ["neutral"] } } });
  const spawn = (fields) => world.actor(world.spawn({ actor: "post", ...fields }));
  const { id: owner, ...plain } = spawn({ team: 3 });
  assert.deepEqual([plain.hp, plain.maxHp, plain.owner, plain.neutral, plain.order], [100, 100, null, false, null]);
  const teams = [
    {},
    { owner },
    { owner, team: 4 },
    { tags: ["neutral"] },
    { actor: "stone" },
    { actor: "stone", team: 2 },
  ];
  assert.deepEqual(
    teams.map((fields) => spawn(fields).team),
    [0, 3, 4, 65535, 65535, 2],
  );
  assert.deepEqual([spawn({ owner }).owner, spawn({ tags: ["neutral"] }).neutral], [owner, true]);
  assert.deepEqual(
    [spawn({ facing: [-1, 0] }).facing, spawn({ facing: [0, 5] }).facing],
    [
      [-1, 0],
      [0, 1],
    ],
  );
  const lives = [2.5, 400].map((life) => spawn({ life }).id);
  world.step(5);
  assert.deepEqual(
    lives.map((id) => `${world.actor(id).hp} of ${world.actor(id).maxHp}`),
    ["2.5 of 100", "400 of 400"],
  );
  for (const fields of [
    { life: 0 },
    { team: 65536 },
    { tags: Array(17).fill("fire") },
    { facing: 1 },
    { actor: undefined },
  ]) {
    assert.throws(() => spawn(fields), { name: "ArgumentError" }, JSON.stringify(fields));
  }
});

test("a spawn and a teleport take the nearest free spot, which freeSpot foretells", async () => {
  const [world, actor] = await withHero();
  place(world, "pillar", [5, 5, 0]);
  assert.deepEqual(world.freeSpot({ actor: "post", at: [3, 4] }), [3, 4, 0]);
  const at = [5.5, 5.5, 0];
  const free = world.freeSpot({ actor: "ranger", at });
  assert.notDeepEqual(free, at);
  assert.deepEqual(whereIs(world, world.spawn({ actor: "ranger", at })), free);
  run(world, { type: "despawn", actor: 2 });
  assert.deepEqual(only("teleported", run(world, { type: "teleport", actor, at })), [
    { actor, from: [0, 0, 0], to: free },
  ]);
  assert.deepEqual(whereIs(world, actor), free);
});

test("actorsInRange gives the living whose feet are in a ball, in order, by team or kind", async () => {
  const world = await open();
  const [edge, , high, ranger, dead] = [
    { at: [3, 4], team: 1 },
    { at: [3, 4.01] },
    { at: [0, 1, 20] },
    { at: [-1, 0], actor: "ranger", team: 1 },
    { at: [0, -2] },
  ].map((fields) => world.spawn({ actor: "post", ...fields }));
  const within = (fields) => world.actorsInRange({ center: [0, 0], radius: 5, ...fields });
  assert.deepEqual(within(), [edge, high, ranger, dead]);
  assert.deepEqual(within({ center: [0, 0, 0] }), [edge, ranger, dead]);
  assert.deepEqual([within({ team: 1 }), within({ actor: "ranger" })], [[edge, ranger], [ranger]]);
  assert.deepEqual([within({ team: 0, actor: "ranger" }), within({ radius: 0 })], [[], []]);
  run(world, { type: "kill", actor: dead });
  assert.deepEqual(within({ radius: 2 }), [high, ranger]);
  assert.throws(() => within({ radius: -1 }), { name: "ArgumentError" });
});

test("damage is a blow like any other: resisted, answered by passives, and paid with loot and experience", async () => {
  const modifiers = [{ stat: "resistance", flat: 50, tag: "fire" }];
  const thorns = { trigger: { passive: { event: "struck" } }, effects: [onEach("aimed", blow(1))] };
  const actors = { post: { ...RICH.post, modifiers, skills: ["thorns"] } };
  const [world, by] = await withHero({ ...GAME, actors, skills: { thorns } });
  const target = world.spawn({ actor: "post", at: [5, 0], team: 1 });
  const strike = (fields) => run(world, { type: "damage", target, amount: 20, ...fields });
  const hits = (fields) => only("hit", strike(fields)).map((hit) => [hit.actor, hit.target, hit.damage, hit.element]);
  assert.deepEqual(hits(), [[0, target, 20, null]]);
  assert.deepEqual(hits({ by, element: "fire" }), [
    [by, target, 10, "fire"],
    [target, by, 1, null],
  ]);
  assert.equal(world.actor(target).hp, 70);
  assert.deepEqual(only("died", strike({ by, amount: 70 })), [
    { actor: target, kind: "post", team: 1, at: [5, 0, 0], killer: by, killerOwner: null },
  ]);
  assert.deepEqual([lying(world), world.hero(by).experience], [{ bone: 1 }, 7]);
});

test("died names the owner of a summon that kills, and no killer for the host's own blow", async () => {
  const [world, actor] = await withHero();
  const [{ actor: pet }] = only(
    "summoned",
    run(world, { type: "runEffects", actor, effects: [{ summon: { actor: "biter" } }] }),
  );
  assert.deepEqual([world.actor(pet).owner, world.actor(pet).team], [actor, 0]);
  const killers = (events) => only("died", events).map(({ killer, killerOwner }) => [killer, killerOwner]);
  world.spawn({ actor: "post", at: [2, 0], team: 1, life: 1 });
  assert.deepEqual(killers(world.step(60)), [[pet, actor]]);
  assert.deepEqual(killers(run(world, { type: "damage", target: pet, amount: 1e9 })), [[null, null]]);
});

test("kill is a death with no killer, loot or experience", async () => {
  const [world, hero] = await withHero({ ...GAME, actors: RICH });
  const actor = world.spawn({ actor: "post", at: [5, 0], team: 1 });
  assert.deepEqual(only("died", run(world, { type: "kill", actor })), [
    { actor, kind: "post", team: 1, at: [5, 0, 0], killer: null, killerOwner: null },
  ]);
  assert.deepEqual([world.actor(actor).hp, world.drops(), world.hero(hero).experience], [0, [], 0]);
  assert.deepEqual(only("despawned", world.step(60)), [{ actor }]);
});

test("heal and setPools stop at the most, and setPools leaves life above 0", async () => {
  const [world, actor] = await withHero();
  const after = (fields) => run(world, { type: "setPools", actor, ...fields }) && pools(world.actor(actor));
  assert.deepEqual(after({ life: 30, mana: 5 }), [30, 5, 20]);
  assert.deepEqual(after({ stamina: 1.5 }), [30, 5, 1.5]);
  const heal = (amount) => only("healed", run(world, { type: "heal", target: actor, amount })).map(({ life }) => life);
  assert.deepEqual([heal(50), heal(50), heal(50)], [[50], [20], []]);
  assert.deepEqual(after({ life: 1e9, mana: 1e9, stamina: -1e9 }), [100, 50, 0]);
  const [life] = after({ life: 0 });
  assert.ok(life > 0 && life <= 1 && !world.actor(actor).dead);
});

test("runEffects acts on the actor or the target, is aimed at a place, and costs nothing", async () => {
  const skills = {
    costly: { gate: { cost: { mana: 40 }, cooldown: { ticks: 99 } }, effects: [{ status: { status: "calm" } }] },
  };
  const [world, actor] = await withHero({ skills, statuses: { calm: {} } });
  const [target, far] = [
    [5, 0],
    [6, 6],
  ].map((at) => world.spawn({ actor: "post", at, team: 1 }));
  const cast = (effects, fields) => run(world, { type: "runEffects", actor, effects, ...fields });
  const struck = (events) => only("hit", events).map((hit) => [hit.actor, hit.target, hit.damage]);
  assert.deepEqual(struck(cast([blow(3)])), [[actor, actor, 3]]);
  assert.deepEqual(struck(cast([blow(4)], { target })), [[actor, target, 4]]);
  const burst = { select: { selector: { shape: { circle: { radius: CELL } }, at: "aim" }, effects: [blow(5)] } };
  assert.deepEqual(struck(cast([burst], { at: [6, 6] })), [[actor, far, 5]]);
  assert.deepEqual(only("statusStarted", cast([{ cast: "costly" }])), [{ actor, status: "calm" }]);
  cast(["teleport"], { at: [-3, 2] });
  assert.deepEqual([world.actor(actor).mana, whereIs(world, actor)], [50, [-3, 2, 0]]);
  assert.equal(refusal(world, { type: "runEffects", actor, effects: [blow(1)], target: 99 }), "noActor");
});

test("setScale multiplies a monster's figures and its summons', and a steadfast one is not stunned", async () => {
  const world = await open({ statuses: { dazed: { ticks: 5, tags: ["stunned"] } } });
  const [actor, target] = [0, 1].map((team) => world.spawn({ actor: "post", at: [3 * team, 0], team }));
  const effects = (who, list, fields) => run(world, { type: "runEffects", actor: who, effects: list, ...fields });
  const isStunned = () =>
    only("statusStarted", effects(target, [{ status: { status: "dazed" } }], { target: actor })).length > 0;
  run(world, { type: "setScale", actor, life: 1.5, steadfast: true }, { type: "setScale", actor, damage: 2 });
  const [{ actor: summon }] = only("summoned", effects(actor, [{ summon: { actor: "post" } }]));
  for (const id of [actor, summon]) {
    assert.deepEqual([world.actor(id).hp, world.actor(id).maxHp], [150, 150]);
    assert.equal(only("hit", effects(id, [blow(10)], { target }))[0].damage, 20);
  }
  assert.equal(isStunned(), false);
  run(world, { type: "setScale", actor, steadfast: false, life: 0.5, toPieces: 0.25 });
  assert.deepEqual([isStunned(), world.actor(actor).hp], [true, 50]);
  place(world, "pillar", [0, -2, 0]);
  const smash = {
    select: { selector: { shape: { circle: { radius: 2 * CELL } }, pieces: true }, effects: [blow(10)] },
  };
  assert.equal(only("pieceHit", effects(actor, [smash]))[0].damage, 5);
});

test("setTeam makes friends of enemies, and moves a hero's seat", async () => {
  const [world, actor] = await withHero();
  world.spawn({ actor: "biter", at: [1, 0], team: 1 });
  assert.notDeepEqual(only("hit", world.step(30)), []);
  run(world, { type: "setTeam", actor, team: 1 });
  assert.deepEqual([only("hit", world.step(30)), world.actor(actor).team, world.seats()[0].team], [[], 1, 1]);
  run(world, { type: "respawn", actor });
  assert.equal(world.actor(actor).team, 1);
});

test("teach gives a skill of any trigger, and takes back only what was taught", async () => {
  const skills = {
    kick: { trigger: { active: { key: "attack" } }, effects: [{ cue: { name: "key" } }] },
    pulse: { trigger: "auto", gate: { cooldown: { ticks: 99 } }, effects: [{ cue: { name: "auto" } }] },
    aura: { trigger: { passive: { event: "spawned" } }, effects: [{ cue: { name: "inborn" } }] },
  };
  const [world, actor] = await withHero({ skills });
  const teach = (skill, known) => ({ type: "teach", actor, skill, known });
  assert.equal(refusal(world, { type: "cast", actor, skill: "kick" }), "unknownSkill");
  const press = { type: "press", actor, key: "attack" };
  const events = [...run(world, ...["kick", "kick", "pulse", "aura"].map((it) => teach(it)), press), ...world.step(20)];
  assert.deepEqual(
    only("cue", events)
      .map(({ name }) => name)
      .sort(),
    ["auto", "inborn", "key"],
  );
  run(world, teach("kick", false), teach("jab", false));
  assert.deepEqual(
    world.skills(actor).map(({ skill }) => skill),
    ["jab", "pulse", "aura"],
  );
});

test("giveExperience needs a hero, in a world that plays a game", async () => {
  const [[world, to], [gameless]] = [await withHero(GAME), await withHero()];
  const award = (to) => ({ type: "giveExperience", to, amount: 100 });
  assert.deepEqual(only("levelledUp", run(world, award(to))), [{ actor: to, level: 2 }]);
  assert.equal(refusal(world, award(world.spawn({ actor: "ranger" }))), "notHero");
  assert.equal(refusal(gameless, award(to)), "noMode");
});

test("respawn starts a hero afresh, dead or alive", async () => {
  const [world, actor] = await withHero({ ...GAME, statuses: { curse: {} } });
  for (const amount of [60, 100]) {
    run(world, { type: "runEffects", actor, effects: [{ status: { status: "curse" } }, blow(amount)] });
    assert.deepEqual(only("respawned", run(world, { type: "respawn", actor, at: [amount, 1] })), [{ actor }]);
    const { hp, dead, statuses, x } = world.actor(actor);
    assert.deepEqual([hp, dead, statuses, x], [100, false, [], amount]);
    assert.deepEqual(only("respawned", world.step(40)), []);
  }
  assert.equal(refusal(world, { type: "respawn", actor: world.spawn({ actor: "post" }) }), "notHero");
});

test("holdRespawns keeps heroes dead until it is lifted or the level changes", async () => {
  const [world, actor] = await withHero(GAME);
  const isDeadAfter = (...commands) => run(world, ...commands) && world.step(30) && world.actor(actor).dead;
  const [hold, kill] = [
    { type: "holdRespawns", held: true },
    { type: "kill", actor },
  ];
  assert.equal(isDeadAfter(hold, kill), true);
  assert.equal(isDeadAfter({ ...hold, held: false }), false);
  assert.equal(isDeadAfter(hold, { type: "changeLevel", level: "flat" }, kill), false);
});

/** Every command for one actor, and whether it may be dead. */
const commandsFor = (actor) => [
  [{ type: "damage", target: actor, amount: 1 }, false],
  [{ type: "heal", target: actor, amount: 1 }, false],
  [{ type: "kill", actor }, false],
  [{ type: "setPools", actor, life: 5 }, false],
  [{ type: "order", actor, guard: true }, false],
  [{ type: "runEffects", actor, effects: [] }, true],
  [{ type: "teleport", actor, at: [1, 1] }, true],
  [{ type: "setStat", actor, stat: "maxLife", flat: 9 }, true],
  [{ type: "setScale", actor, life: 2 }, true],
  [{ type: "setTeam", actor, team: 2 }, true],
  [{ type: "teach", actor, skill: "jab" }, true],
  [give(actor, "bone"), true],
];

test("a command for an actor that is gone or dead is rejected in that actor's name, and raises nobody", async () => {
  const world = await open();
  const dead = world.spawn({ actor: "post" });
  run(world, { type: "kill", actor: dead });
  const refusals = (command) => only("rejected", attempt(world, command)).map(({ actor, reason }) => [actor, reason]);
  for (const [command] of commandsFor(99)) assert.deepEqual(refusals(command), [[99, "noActor"]], command.type);
  for (const [command, isAllowed] of commandsFor(dead)) {
    assert.deepEqual(refusals(command), isAllowed ? [] : [[dead, "dead"]], command.type);
  }
  assert.deepEqual([world.actor(dead).hp, world.actor(dead).dead], [0, true]);
});

test("a malformed host command throws, and says what is wrong", async () => {
  const [world, actor] = await withHero();
  for (const [command, message] of [
    [{ type: "damage", target: actor, amount: -1 }, /"amount" should not be negative/],
    [{ type: "heal", target: actor }, /needs "amount"/],
    [{ type: "setScale", actor, life: -1 }, /should not be negative/],
    [{ type: "runEffects", actor, effects: "stagger" }, /runEffects\.effects: should be a list/],
    [{ type: "runEffects", actor, effects: [{ damage: { amount: [5, 1] } }] }, /runEffects\.effects\[0\]/],
    [{ type: "runEffects", actor, effects: Array(64).fill(onEach("aimed", ...Array(9).fill(blow(1)))) }, /16 kB/],
    [{ type: "order", actor, guard: true, at: [0, 0] }, /only one of/],
    [{ type: "order", actor, guard: true, notice: 52 }, /from 0 to 51/],
    [{ type: "teleport", actor, at: [600, 0] }, /teleport\.at/],
    [{ type: "give", item: "bone" }, /needs one of "to", "piece" and "at"/],
    [{ type: "give", item: "bone", to: actor, at: [0, 0] }, /needs one of/],
    [give(actor, "bone", -1), /give\.count/],
    [{ type: "take", item: "bone" }, /needs either "from" or "piece"/],
    [{ type: "setHour", hour: 25 }, /from 0 to 24/],
    [{ type: "setDaylight", daylight: 2 }, /from 0 to 1/],
    [{ type: "end", outcome: "drawn" }, /end\.outcome/],
    [{ type: "refuse", actor, message: "x".repeat(1025) }, /1,024 bytes/],
  ]) {
    assert.throws(() => world.send(command), { name: "CommandError", message });
  }
  assert.deepEqual(world.step(), []);
});
