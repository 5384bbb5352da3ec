// When a maker's handlers run, what they may do, and what becomes of one that throws.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld, RulesError, RunemasonError } from "runemason";
import { errorListeners } from "../../www/shell/handles.js";
import { attempt, give, only, open, run, withHero } from "./tooling/kit.js";

const signal = (name) => ({ type: "signal", name });
const names = (events) => only("signal", events).map(({ name }) => name);

function failureOf(call) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof RulesError && error instanceof RunemasonError, error);
    return error;
  }
  assert.fail("It did not throw.");
}

test("the manual's first rules spawn a ghoul every 50 ticks, and score each death on team 1", async () => {
  const rules = {
    version: 1,
    start(world) {
      world.vars.score = 0;
    },
    tick(world) {
      if (world.tick % 50 === 0) world.spawn({ actor: "ghoul", at: [world.random(21) - 10, 12], team: 1 });
    },
    on: {
      died(world, { team }) {
        if (team === 1) world.vars.score += 1;
      },
    },
  };
  const world = await createWorld({ rules });
  world.step(149);
  assert.equal(world.actors().length, 2);
  world.step();
  const { x, y } = world.actors()[2];
  assert.ok(Number.isInteger(x) && Math.abs(x) <= 10 && y === 12);
  world.spawn({ actor: "dummy" });
  run(world, ...world.actors().map(({ id }) => ({ type: "kill", actor: id })));
  assert.deepEqual(world.vars, { score: 3 });
});

test("start runs before any tick or player; then each event in order, and then tick", async () => {
  const log = [];
  const rules = {
    start: (world) => void log.push(`start ${world.tick} ${world.seats().length}`),
    on: {
      joined: (_, { seat }) => void log.push(`joined ${seat}`),
      signal: (world, { name, tick }) => void log.push(`${name} of ${tick} at ${world.tick}`),
      ended: (_, { outcome }) => void log.push(outcome),
    },
    tick: (world) => void log.push(`tick ${world.tick}`),
  };
  const [world] = await withHero({}, { rules });
  run(world, signal("a"), { type: "end", outcome: "won" }, signal("b"));
  world.step();
  assert.deepEqual(log, ["start 0 0", "joined 0", "a of 0 at 1", "won", "b of 0 at 1", "tick 1", "tick 2"]);
});

test("every member is optional, and a handler's `this` is the rules", async () => {
  const [plain, empty] = [await createWorld(), await createWorld({ rules: {} })];
  assert.deepEqual(empty.step(3), plain.step(3));
  assert.equal(empty.hash(), plain.hash());
  const rules = {
    version: 7,
    tick(world) {
      world.vars.version = this.version;
    },
  };
  const world = await createWorld({ rules });
  world.step();
  assert.equal(world.vars.version, 7);
});

test("spawn, join and random act at once, and what is sent acts on the next tick, in order", async () => {
  const seen = [];
  const rules = {
    start(world) {
      const [post, hero] = [world.spawn({ actor: "post" }), world.join({ actor: "ranger", seat: 255 })];
      world.send(give(hero, "bone", 3));
      world.send({ type: "take", from: hero, item: "bone", count: 2 });
      seen.push(world.actor(post).actor, world.seats()[0].actor === hero, world.inventory(hero).counts);
    },
    on: { joined: (_, { seat }) => void seen.push(seat) },
  };
  const world = await open({}, { rules });
  assert.deepEqual(seen, ["post", true, {}, 255]);
  assert.deepEqual(
    world.step().map(({ type, tick }) => `${type} ${tick}`),
    ["given 0", "taken 0"],
  );
  assert.deepEqual(world.inventory(2).counts, { bone: 1 });
});

test("the rules hear of each join once, by a call or by a command", async () => {
  const seats = [];
  const world = await open({}, { rules: { on: { joined: (_, { seat, actor }) => void seats.push([seat, actor]) } } });
  world.join({ actor: "ranger" });
  world.join({ actor: "ranger" });
  run(world, { type: "join", seat: 3, actor: "ranger" }, { type: "leave", seat: 0 });
  world.join({ actor: "ranger" });
  assert.deepEqual(seats.map(String), ["0,1", "3,2", "0,1"]);
});

test("random gives each whole number below its count, by the seed, and goes on the same after a load", async () => {
  const draws = (world, count = 6) => Array.from({ length: 300 }, () => world.random(count));
  const [world, twin, other] = await Promise.all([1, 1, 2].map((seed) => createWorld({ seed })));
  const first = draws(world);
  assert.deepEqual([...new Set(first)].sort(), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(draws(twin), first);
  assert.notDeepEqual(draws(other), first);
  assert.deepEqual(draws(await createWorld({ save: world.save() })), draws(world));
  assert.deepEqual([...new Set(draws(world, 1))], [0]);
  for (const count of [0, -1, 1.5, Number.NaN, 2 ** 32, "6", undefined]) {
    assert.throws(() => world.random(count), { name: "ArgumentError" }, String(count));
  }
});

test("a handler that throws loses its commands and vars, keeps its spawns and draws, and the others run", async () => {
  const cause = new RangeError("no such wave");
  const rules = {
    on: {
      signal(world, { name }) {
        world.vars[name] = true;
        world.send(signal(`after ${name}`));
        if (name !== "bad") return;
        world.spawn({ actor: "dummy" });
        world.random(1000);
        throw cause;
      },
    },
    tick(world) {
      world.vars.ticks = world.tick;
    },
  };
  const [world, twin] = [await createWorld({ rules }), await createWorld()];
  const error = failureOf(() => attempt(world, signal("one"), signal("bad"), signal("two")));
  assert.deepEqual([error.handler, error.tick, error.cause], ["on.signal", 1, cause]);
  assert.match(error.message, /on\.signal.*no such wave/);
  assert.match(error.stack, /rules-handlers\.test\.js/);
  assert.deepEqual(names(error.events), ["one", "bad", "two"]);
  assert.deepEqual(world.vars, { one: true, two: true, ticks: 1 });
  assert.equal(world.actors().length, 1);
  twin.random(1000);
  assert.equal(world.random(1e9), twin.random(1e9));
  assert.deepEqual(names(world.step()), ["after one", "after two"]);
});

const failsAtThree = {
  tick(world) {
    world.send(signal(`sent at ${world.tick}`));
    if (world.tick === 3) throw "not an Error";
  },
};

test("a long step stops after the tick whose handler threw, with the events so far", async () => {
  const world = await createWorld({ rules: failsAtThree });
  const error = failureOf(() => world.step(100));
  assert.deepEqual([world.tick, error.handler, error.cause], [3, "tick", "not an Error"]);
  assert.deepEqual(names(error.events), ["sent at 1", "sent at 2"]);
  assert.deepEqual(names(world.step(2)), ["sent at 4"]);
});

test("where a game's listener hears the failure, a long step runs all its ticks, unless that destroys it", async () => {
  const [world, doomed] = [await createWorld({ rules: failsAtThree }), await createWorld({ rules: failsAtThree })];
  const heard = [];
  errorListeners.set(world, (error) => heard.push(error.tick) > 0);
  assert.deepEqual(names(world.step(5)), ["sent at 1", "sent at 2", "sent at 4"]);
  assert.deepEqual([world.tick, heard], [5, [3]]);
  errorListeners.set(doomed, () => doomed.destroy() ?? true);
  assert.deepEqual(names(doomed.step(5)), ["sent at 1", "sent at 2"]);
});

test("a malformed command throws inside the handler, which may catch it", async () => {
  const dance = (world) => world.send({ type: "gvie" });
  const careless = await createWorld({ rules: { tick: dance } });
  assert.equal(failureOf(() => careless.step()).cause.name, "CommandError");
  const tick = (world) => {
    world.send(signal("kept"));
    assert.throws(() => dance(world), /did you mean "give"/);
  };
  assert.deepEqual(names((await createWorld({ rules: { tick } })).step(2)), ["kept"]);
});

test("a handler cannot return a promise", async () => {
  const tick = async (world) => {
    world.vars.ran = true;
    world.send(signal("lost"));
    await null;
    throw new Error("which must not be an unhandled rejection");
  };
  const world = await createWorld({ rules: { tick } });
  assert.match(failureOf(() => world.step()).message, /promise/);
  assert.deepEqual([world.vars, failureOf(() => world.step()).events], [{}, []]);
  await assert.rejects(createWorld({ rules: { start: async () => {} } }), { name: "RulesError", handler: "start" });
});

for (const call of ["step", "save", "hash", "record", "replay", "destroy"]) {
  test(`a handler cannot call ${call}`, async () => {
    const world = await createWorld({ rules: { on: { signal: (world) => void world[call]() } } });
    world.record();
    assert.match(failureOf(() => attempt(world, signal("now"))).message, new RegExp(`cannot call ${call}`));
    world.step();
    assert.equal(world.tick, 2);
  });
}

test("migrate runs only on a save of a lower version, start never on a load, and a higher one is refused", async () => {
  const rulesOf = (version) => ({
    version,
    start: (world) => void Object.assign(world.vars, { log: [`start ${version}`] }),
    migrate: (world, from) => void world.vars.log.push(`${from} to ${version}`),
  });
  const load = (world, version) => createWorld({ save: world.save(), rules: rulesOf(version) });
  const unversioned = await createWorld({ rules: rulesOf(undefined) });
  const third = await load(await load(await load(await load(unversioned, 0), 2), 2), 3);
  assert.deepEqual(third.vars.log, ["start undefined", "0 to 2", "2 to 3"]);
  await assert.rejects(load(third, 2), { name: "SaveError", code: "newer" });

  const withoutRules = await createWorld({ save: third.save() });
  assert.deepEqual((await load(withoutRules, 3)).vars, third.vars);
  const broken = { version: 4, migrate: (world) => world.vars.absent.field };
  await assert.rejects(createWorld({ save: third.save(), rules: broken }), { name: "RulesError", handler: "migrate" });
});

test("rules may be laid over a mode, whose events they hear", async () => {
  const on = {
    joined: (world, { actor }) => world.send({ type: "ready", actor }),
    phaseChanged: (world, { phase }) => void Object.assign(world.vars, { phase }),
    ended: (world, { outcome }) => void Object.assign(world.vars, { outcome }),
  };
  const world = await createWorld({ mode: "campaign", level: "flat", rules: { on } });
  world.join({ actor: "warden" });
  world.step(250);
  assert.deepEqual([world.mode().phase, world.vars], ["night", { phase: "night" }]);
  run(world, { type: "kill", actor: world.mode().runestone });
  assert.deepEqual(world.vars, { phase: "lost", outcome: "lost" });
});

test("rules of the wrong form are refused, with the nearest name", async () => {
  for (const [rules, message] of [
    ["./rules.js", /object that the rules' file exports/],
    [{ default: {} }, /import rules from/],
    [null, /should be the object/],
    [{ tik() {} }, /did you mean "tick"/],
    [{ on: { deid() {} } }, /did you mean "died"/],
    [{ on: { died: true } }, /rules\.on\.died: should be a function/],
    [{ on() {} }, /rules\.on: should be an object/],
    [{ on: new Map([["died", () => {}]]) }, /rules\.on: should be an object/],
    [Promise.resolve({ default: {} }), /import rules from/],
    [{ died() {} }, /goes inside "on"/],
    [{ on: { tick() {} } }, /goes beside "on"/],
    [{ start: {} }, /rules\.start: should be a function/],
    [{ version: 1.5 }, /rules\.version/],
    [{ version: -1 }, /rules\.version/],
  ]) {
    await assert.rejects(createWorld({ rules }), { name: "ArgumentError", message });
  }
});
