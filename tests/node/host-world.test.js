// The host's commands that are for no one actor: signals, batches, the end, the hour and the level.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { attempt, give, kitWith, lying, only, open, place, refusal, run, withHero } from "./tooling/kit.js";

const batch = (...commands) => ({ type: "batch", commands });
const take = (from, item, count) => ({ type: "take", from, item, count });

test("a signal gives an event with the same fields, and its data as it was written", async () => {
  const [world, actor] = await withHero();
  const signal = (fields) => only("signal", run(world, { type: "signal", name: "buy", ...fields }));
  assert.deepEqual(signal(), [{ name: "buy", actor: null, to: null, data: null }]);
  const odd = JSON.parse('{"z":0.30000000000000004,"a":[null,{}],"type":"x","__proto__":{"skill":1e21}}');
  for (const data of [odd, [], "墙", "", 0, false, 2 ** 53]) {
    const [heard] = signal({ actor, to: 7, data });
    assert.deepEqual(heard, { name: "buy", actor, to: 7, data });
    assert.equal(JSON.stringify(heard.data), JSON.stringify(data));
  }
  world.send(batch({ type: "signal", name: "waiting", data: odd }));
  const loaded = await createWorld({ content: kitWith(), save: world.save() });
  assert.equal(JSON.stringify(loaded.step()[0].data), JSON.stringify(odd));
});

test("a signal's name has 1 to 128 bytes, and its data at most 4 kB", async () => {
  const world = await createWorld();
  const send = (name, data) => world.send({ type: "signal", name, data });
  send("n".repeat(128), "d".repeat(4096 - 2));
  for (const name of ["", "墙".repeat(43), undefined, 5]) assert.throws(() => send(name), { name: "CommandError" });
  for (const data of ["d".repeat(4095), [Number.NaN]]) assert.throws(() => send("n", data), { name: "CommandError" });
  assert.equal(world.step().length, 1);
});

test("end gives `ended`, and ticks go on, so there may be another round", async () => {
  const world = await createWorld();
  assert.deepEqual(run(world, { type: "end", outcome: "won", team: 1 }), [
    { type: "ended", tick: 0, outcome: "won", team: 1 },
  ]);
  assert.deepEqual(run(world, { type: "end", outcome: "lost" }), [
    { type: "ended", tick: 1, outcome: "lost", team: null },
  ]);
});

test("refuse gives a player `rejected`, with the reason `forbidden`", async () => {
  const [world, actor] = await withHero();
  assert.deepEqual(only("rejected", attempt(world, { type: "refuse", actor, message: "Sold out." })), [
    { actor, reason: "forbidden", message: "Sold out.", skill: null },
  ]);
});

test("a shop is a take and a give in one batch: all of it, or none", async () => {
  const [world, actor] = await withHero();
  const buy = batch(give(actor, "berry", 1), take(actor, "bone", 3));
  run(world, give(actor, "bone", 5));
  assert.deepEqual(
    attempt(world, buy, buy).map((event) => [event.type, event.actor, event.reason]),
    [
      ["given", actor, undefined],
      ["taken", actor, undefined],
      ["rejected", actor, "noItem"],
    ],
  );
  assert.deepEqual(world.inventory(actor).counts, { berry: 1, bone: 2 });
});

test("a batch that is refused leaves no trace, whatever came before the refusal", async () => {
  const sections = {
    items: { club: { extend: "club", affixes: { from: ["keen"] } } },
    affixes: { keen: { modifiers: [], roll: [0, 1000] } },
  };
  const [[world, actor], [twin]] = [await withHero(sections), await withHero(sections)];
  const commands = [
    { type: "place", kind: "chest", cell: [2, 0, 0] },
    { type: "give", piece: 1, item: "club", count: 30 },
    { type: "signal", name: "never" },
    { type: "move", actor, direction: [1, 0] },
    { type: "damage", target: actor, amount: 5 },
    { type: "setStat", actor, stat: "maxLife", flat: 5 },
    { type: "teleport", actor, at: [4, 4] },
    { type: "setHour", hour: 3 },
    { type: "checkpoint" },
    { type: "kill", actor },
  ];
  const [before, after] = [{ type: "heal", target: actor, amount: 1 }, give(actor, "club")];
  const events = attempt(world, before, batch(...commands, { type: "removeDrop", drop: 999 }), after);
  assert.deepEqual([events[0].reason, events.slice(1)], ["noDrop", run(twin, before, after)]);
  assert.equal(world.hash(), twin.hash());
});

test("what comes later in the tick fails a batch only by its actor being gone", async () => {
  const [world, actor] = await withHero();
  const later = (who) => [
    { type: "use", actor: who, item: "berry" },
    { type: "cast", actor: who, skill: "bite" },
    { type: "damage", target: who, amount: 1 },
    { type: "heal", target: who, amount: 1 },
    { type: "runEffects", actor: who, effects: [] },
  ];
  for (const command of later(99)) assert.equal(refusal(world, batch(give(actor, "bone"), command)), "noActor");
  assert.deepEqual(world.inventory(actor).counts, {});
  assert.equal(refusal(world, batch(give(actor, "bone"), ...later(actor))), "unknownSkill noItem");
  assert.deepEqual(world.inventory(actor).counts, { bone: 1 });
});

test("a batch holds at most 256 commands, and no batch, seat's command or changeLevel", async () => {
  const [world, actor] = await withHero();
  const many = (count) => batch(...Array(count).fill(give(actor, "bone", 0)));
  for (const [command, message] of [
    [batch(batch()), /none of them a batch/],
    [batch({ type: "leave", seat: 0 }), /seat's command/],
    [batch({ type: "changeLevel", level: "flat" }), /change of level/],
    [batch(give(actor, "bone"), give(actor, "boen")), /commands\[1\].*did you mean "bone"/],
    [{ type: "batch" }, /batch\.commands/],
    [many(257), /at most 256/],
  ]) {
    assert.throws(() => world.send(command), { name: "CommandError", message });
  }
  assert.deepEqual(run(world, many(256), batch()), []);
});

test("setHour goes forward to the next such hour, and gives no hourChanged", async () => {
  const world = await createWorld();
  const after = (hour) => {
    assert.deepEqual(run(world, { type: "setHour", hour }), []);
    return Object.values(world.time());
  };
  assert.deepEqual(world.time(), { day: 1, hour: null, daylight: 1 });
  assert.deepEqual([20, 22.5, 5.5, 24].map(after), [
    [1, 20, 0.5],
    [1, 22.5, 0],
    [2, 5.5, 0.25],
    [3, 0, 0],
  ]);
});

test("setDaylight holds the light, until it is sent without a value or the hour is set", async () => {
  const world = await open({ games: { trial: { heroes: ["ranger"], day: { ticks: 240, start: 20 } } } });
  run(world, { type: "setDaylight", daylight: 0.75 });
  world.step(19);
  assert.deepEqual(world.time(), { day: 1, hour: 22, daylight: 0.75 });
  run(world, { type: "setDaylight" });
  assert.equal(world.time().daylight, 0);
  run(world, { type: "setDaylight", daylight: 0.75 }, { type: "setHour", hour: 12 });
  assert.equal(world.time().daylight, 1);
});

/** A hero with a chest, a drop and a monster on "flat". */
async function settlement() {
  const [world, actor] = await withHero();
  const piece = place(world, "chest", [2, 0, 0]);
  run(world, { type: "give", piece, item: "bone", count: 9 }, { type: "give", at: [9, 9], item: "club" });
  run(world, give(actor, "berry", 3));
  const contents = () => [
    world.pieces().map((it) => it.contents ?? it.kind),
    lying(world),
    world.inventory(actor).counts,
  ];
  return { world, actor, piece, contents };
}

test("changeLevel takes all but the heroes away, starts those afresh, and each level keeps what was on it", async () => {
  const { world, actor, contents } = await settlement();
  const monster = world.spawn({ actor: "post", at: [5, 5], team: 1 });
  run(world, { type: "damage", target: actor, amount: 40 });
  const events = run(world, { type: "changeLevel", level: "training" });
  assert.deepEqual(
    [only("despawned", events), only("travelled", events)],
    [[{ actor: monster }], [{ level: "training" }]],
  );
  assert.deepEqual([world.level.id, world.actors().map(({ id, hp }) => [id, hp])], ["training", [[actor, 100]]]);
  assert.deepEqual(contents(), [[], {}, { berry: 3 }]);
  const loaded = await createWorld({ content: kitWith(), save: world.save() });
  for (const each of [world, loaded]) run(each, { type: "changeLevel", level: "flat" });
  assert.equal(loaded.hash(), world.hash());
  assert.deepEqual(contents(), [[{ bone: 9 }], { club: 1 }, { berry: 3 }]);
  assert.deepEqual(only("travelled", run(world, { type: "changeLevel", level: "flat" })), [{ level: "flat" }]);
  assert.deepEqual(contents(), [[{ bone: 9 }], { club: 1 }, { berry: 3 }]);
});

for (const road of [["flat"], ["training", "flat"]]) {
  test(`with restore, by way of ${road}, the building, chests, drops and bags go back to the checkpoint`, async () => {
    const { world, actor, piece, contents } = await settlement();
    run(world, { type: "checkpoint" });
    const guest = world.join({ actor: "ranger", seat: 1, at: [-9, -9] });
    run(
      world,
      { type: "withdraw", actor, piece, item: "bone" },
      { type: "drop", actor, item: "berry" },
      give(guest, "bone"),
    );
    run(
      world,
      { type: "remove", piece },
      { type: "removeDrop", drop: 1 },
      { type: "place", kind: "pillar", cell: [5, 0, 0] },
    );
    assert.deepEqual(contents(), [["pillar"], { berry: 3 }, { bone: 9 }]);
    for (const [index, level] of road.entries()) run(world, { type: "changeLevel", level, restore: index === 0 });
    assert.deepEqual(contents(), [[{ bone: 9 }], { club: 1 }, { berry: 3 }]);
    assert.deepEqual(world.inventory(guest).counts, {});
  });
}

test("a command of each of the host's and the items' types can wait in a save and be recorded", async () => {
  const sections = { recipes: { club: { makes: { club: 1 } } } };
  const [world, actor] = await withHero(sections);
  const [piece, item, at] = [place(world, "chest", [2, 0, 0]), "club", [1, 1]];
  const own = {
    ...{ craft: { recipe: "club" }, equip: { item }, unequip: { slot: "hand" }, store: { piece, item } },
    ...{ withdraw: { piece, item: 0 }, use: { item, at }, drop: { item }, signal: { name: "a", data: [0.5] } },
    ...{ refuse: { message: "No." }, runEffects: { effects: ["stagger"] }, teleport: { at }, setPools: { mana: 0.5 } },
    ...{ setStat: { stat: "area", flat: 1 }, setScale: { life: 0.5 }, setTeam: { team: 1 }, teach: { skill: "bite" } },
    ...{ order: { at, within: 0.5 }, kill: {}, respawn: { at }, resetHero: { at } },
  };
  const hosts = {
    ...{ give: { at, item }, take: { piece, item }, removeDrop: { drop: 1 }, damage: { target: actor, amount: 0.5 } },
    ...{ heal: { target: actor, amount: 1 }, giveExperience: { to: actor, amount: 1 }, holdRespawns: { held: true } },
    ...{ setHour: { hour: 0.5 }, setDaylight: {}, checkpoint: {}, end: { outcome: "won" } },
  };
  const commands = [
    ...Object.entries(own).map(([type, fields]) => ({ type, actor, ...fields })),
    ...Object.entries(hosts).map(([type, fields]) => ({ type, ...fields })),
  ];
  world.record();
  for (const command of [...commands, batch(...commands), batch(), { type: "changeLevel", level: "none" }])
    world.send(command);
  const loaded = await open(sections, { save: world.save() });
  assert.deepEqual(loaded.step(), world.step());
  assert.deepEqual([loaded.hash(), world.replay().length > 0], [world.hash(), true]);
});
