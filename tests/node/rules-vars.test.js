// `world.vars`: what it may hold, how a handler's changes are taken back, and that a save has the same.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { attempt, dice, seeds } from "./tooling/kit.js";

/** A world whose `handle(...edits)` runs each edit as a handler of one tick, and gives what `step` threw. */
async function editable(json = "{}") {
  let edits = [];
  const rules = {
    start(world) {
      world.vars = JSON.parse(json);
    },
    on: { signal: (world, { data }) => void edits[data](world.vars, world) },
  };
  const world = await createWorld({ rules });
  const handle = (...given) => {
    edits = given;
    try {
      attempt(world, ...edits.map((_, data) => ({ type: "signal", name: "edit", data })));
    } catch (error) {
      assert.equal(error.name, "RulesError", error);
      return error;
    }
  };
  /** Text is compared, so that the order of keys counts. */
  const assertHolds = async (expected, message) => {
    const loaded = await createWorld({ save: world.save() });
    assert.equal(JSON.stringify(loaded.vars), expected, message);
    loaded.destroy();
    const failure = handle((vars) => {
      assert.equal(JSON.stringify(vars), expected, message);
      assert.deepEqual(Object.keys(vars.list ?? {}), Object.keys(JSON.parse(expected).list ?? {}));
    });
    if (failure) throw failure.cause;
  };
  return { world, handle, assertHolds };
}

const START = '{"z":1,"list":[3,1,{"deep":[2]}],"by":{"b":1,"a":{"x":0},"c":3},"a":"last"}';

const EDITS = {
  "setting and adding": (vars) => Object.assign(vars, { z: 2, added: { one: [1] } }),
  "deleting keys": (vars) => delete vars.z && delete vars.by.b && delete vars.by.absent,
  "deleting a key and adding it again": (vars) => delete vars.by.b && Object.assign(vars.by, { new: 1, b: 1 }),
  "pushing and popping": (vars) => vars.list.push(vars.list.pop().deep, 5, 6),
  "shifting and unshifting": (vars) => vars.list.unshift(7, 8, vars.list.shift()),
  splicing: (vars) => vars.list.splice(0, 2, "one"),
  "sorting and reversing": (vars) => vars.list.sort().reverse(),
  "cutting an array short": (vars) => Object.assign(vars.list, { length: 1 }),
  "filtering and spreading": (vars) => Object.assign(vars, { list: vars.list.filter(Number), by: { ...vars.by } }),
  "changing what was just assigned": (vars) => Object.assign(vars, { fresh: [] }).fresh.push(vars.by.a),
  "moving an object, and then changing it": (vars) => {
    vars.moved = vars.by.a;
    delete vars.by.a;
    vars.moved.x = 9;
  },
  "numbers and text that are easily changed on the way": (vars) => {
    vars.list = [0.1 + 0.2, 1e21, 5e-324, -Number.MAX_VALUE, 2 ** 53, -0, "\ud800", '"\\\n\0', "墙🏰"];
    Object.assign(vars.by, { 10: 1, 9: 1, "": 1, '"': 1, "\udc00": 1, "007": 1 });
  },
};

for (const [name, edit] of Object.entries(EDITS)) {
  test(`${name} is taken back if the handler throws, and else is as in plain JavaScript`, async () => {
    const { handle, assertHolds } = await editable(START);
    assert.equal(handle((vars) => [edit(vars), assert.fail("slip")]).cause.message, "slip");
    await assertHolds(START);
    const model = JSON.parse(START);
    edit(model);
    assert.equal(handle(edit), undefined);
    await assertHolds(JSON.stringify(model));
  });
}

test("all of them may be replaced, by a plain object only", async () => {
  const { handle, assertHolds } = await editable(START);
  const replace = (vars) => (_, world) => Object.assign(world, { vars });
  for (const vars of [[], null, 7, new Map()]) assert.match(handle(replace(vars)).message, /vars /);
  await assertHolds(START);
  handle(replace({ b: 1, a: 2 }));
  await assertHolds('{"b":1,"a":2}');
});

test("an object that is put in two places is one until the handler returns, and two from then on", async () => {
  const { handle, assertHolds } = await editable('{"old":{"n":0}}');
  const shared = { n: 0 };
  const link = (vars) => {
    Object.assign(vars, { a: shared, b: shared, twin: vars.old });
    assert.ok(vars.a === vars.b && vars.twin === vars.old);
    vars.a.n++;
    vars.old.n++;
  };
  assert.equal(
    handle(link, (vars) => [vars.a.n++, vars.old.n++]),
    undefined,
  );
  shared.n = 99;
  await assertHolds('{"old":{"n":2},"a":{"n":2},"b":{"n":1},"twin":{"n":1}}');
});

test("a value that JSON cannot hold is an error that names its path", async () => {
  const { handle, assertHolds } = await editable(START);
  const misfits = [undefined, Number.NaN, 1 / 0, 1n, Symbol("s"), () => {}, new Map(), new Date(), new Uint8Array(1)];
  for (const value of misfits) {
    const direct = handle((vars) => Object.assign(vars.list[2].deep, [value]));
    assert.match(direct.message, /vars\.list\[2\]\.deep\[0\] is .*JSON cannot hold/);
    const inside = handle((vars) => Object.assign(vars.by, { "a b": { c: [1, value] } }));
    assert.match(inside.message, /vars\.by\["a b"\]\.c\[1\] is .*JSON cannot hold/);
  }
  for (const [edit, path] of [
    [(vars) => delete vars.list[1], "vars.list[1]"],
    [(vars) => Object.assign(vars.list, { 5: 1 }), "vars.list[3]"],
    [(vars) => Object.assign(vars.list, { length: 4e9 }), "vars.list[3]"],
    [(vars) => Object.assign(vars.list, { [vars.list.indexOf("absent")]: 1 }), 'vars.list["-1"]'],
    [(vars) => Object.assign(vars.list, { 0.5: 1 }), 'vars.list["0.5"]'],
    [(vars) => Object.assign(vars.list, { name: 1 }), "vars.list.name"],
    [(vars) => Object.assign(vars.by.a, { up: vars.by }), "vars.by.a.up.a.up"],
  ]) {
    const { message } = handle(edit) ?? assert.fail(path);
    assert.ok(message.includes(path), message);
  }
  await assertHolds(START);
});

test("a key that a player chose never reaches a prototype", async () => {
  const { handle, assertHolds } = await editable('{"by":{}}');
  const name = "__proto__";
  const score = (vars) => {
    vars.by[name] ??= { score: 0 };
    vars.by[name].score++;
  };
  assert.equal(handle(score, score), undefined);
  assert.ok(handle((vars) => [score(vars), delete vars.by[name], assert.fail()]));
  await assertHolds('{"by":{"__proto__":{"score":2}}}');
  assert.equal({}.score, undefined);
});

test("inside a handler they are a proxy, which structuredClone refuses; outside they are plain", async () => {
  const { world, handle } = await editable(START);
  assert.equal(handle((vars) => structuredClone(vars)).cause.name, "DataCloneError");
  assert.deepEqual(structuredClone(world.vars), JSON.parse(START));
});

test("an event or a query's answer may be kept in them", async () => {
  const on = {
    signal: (world, event) => void Object.assign(world.vars, { event, actor: world.actor(1), time: world.time() }),
  };
  const world = await createWorld({ rules: { on } });
  world.spawn({ actor: "dummy" });
  const [event] = attempt(world, { type: "signal", name: "keep" });
  assert.deepEqual(world.vars, { event, actor: world.actor(1), time: world.time() });
});

test("they may be 32 deep and 256 kB; past the size, the tick's changes are dropped and the world goes on", async () => {
  const { handle, assertHolds } = await editable();
  const nested = (depth) => (depth === 1 ? { n: 0 } : { in: nested(depth - 1) });
  const innermost = (it) => (it.in ? innermost(it.in) : it);
  assert.match(handle((vars) => Object.assign(vars, nested(33))).message, /32 deep/);
  assert.equal(handle((vars) => Object.assign(vars, nested(32))) ?? handle((vars) => innermost(vars).n++), undefined);
  await assertHolds(JSON.stringify(nested(32)).replace("0", "1"));

  const fill = (bytes) => (_, world) => Object.assign(world, { vars: { s: "x".repeat(bytes - '{"s":""}'.length) } });
  assert.equal(handle(fill(256 * 1024)), undefined);
  handle(fill(10));
  assert.match(handle((vars) => Object.assign(vars, { small: 1 }), fill(256 * 1024 + 1)).message, /256 kB/);
  await assertHolds('{"s":"xx"}');

  const doubling = (vars) => {
    for (let level = 0; level < 30; level++) vars.s = [vars.s, vars.s];
  };
  assert.match(handle(doubling).message, /more values than vars may/);
});

test("code outside the rules may change them, in a world with no rules too", async () => {
  const world = await createWorld();
  const [empty, { vars }] = [world.hash(), world];
  assert.deepEqual(vars, {});
  vars.list = [1];
  assert.notEqual(world.hash(), empty);
  vars.list.push(2);
  assert.deepEqual((await createWorld({ save: world.save() })).vars, { list: [1, 2] });
  vars.list.push(Number.NaN);
  assert.throws(() => world.step(), { name: "ArgumentError", message: /vars\.list\[2\] is NaN/ });
  assert.deepEqual([world.vars, world.step()], [{ list: [1, 2] }, []]);
});

/** Makes a few random changes. Given equal vars and the same seed, it makes the same. */
function editAtRandom(vars, seed) {
  const below = dice(seed);
  const pick = (list) => list[below(list.length)];
  const key = () => pick(["a", "b", "c", "d", "e", "7", "12", "007", "", "length"]);
  const isContainer = (value) => typeof value === "object" && value !== null;
  const holds = (outer, inner) =>
    outer === inner || (isContainer(outer) && Object.values(outer).some((it) => holds(it, inner)));
  const find = () => {
    let [found, inner] = [vars, []];
    do {
      found = pick(inner) ?? found;
      inner = Object.values(found).filter(isContainer);
    } while (inner.length > 0 && below(4) > 0);
    return found;
  };
  const fresh = (depth) =>
    pick([
      () => below(9) / 4,
      () => pick([null, true, "text"]),
      () => Array.from({ length: below(4 - depth) }, () => fresh(depth + 1)),
      () => Object.fromEntries(Array.from({ length: below(4 - depth) }, () => [key(), fresh(depth + 1)])),
    ])();
  for (let left = 1 + below(5); left > 0; left--) {
    const [target, other] = [find(), find()];
    const isAlias = below(4) === 0 && !holds(other, target) && JSON.stringify(other).length < 40;
    const value = isAlias ? other : fresh(0);
    const onArray = [
      () => target.push(value),
      () => target.unshift(value),
      () => target.pop(),
      () => target.shift(),
      () => target.splice(below(target.length), below(3), value),
      () => target.reverse(),
      () => target.sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length),
      () => Object.assign(target, { length: below(target.length + 1) }),
      () => Object.assign(target, { [below(target.length + 1)]: value }),
    ];
    const set = () => Object.assign(target, { [key()]: value });
    pick(Array.isArray(target) ? onArray : [set, set, () => delete target[key()]])();
  }
}

test("under random edits by handlers, some of which throw, they and a save agree with plain JavaScript", async () => {
  let longest = 0;
  for (const seed of seeds(6, 100)) {
    const [{ handle, assertHolds }, below] = [await editable(), dice(seed)];
    let model = "{}";
    for (let tick = 0; tick < 60; tick++) {
      const handlers = Array.from({ length: 1 + below(4) }, () => ({ draw: below(1e9), throws: below(3) === 0 }));
      for (const { draw } of handlers.filter(({ throws }) => !throws)) {
        const plain = JSON.parse(model);
        editAtRandom(plain, draw);
        model = JSON.stringify(plain);
      }
      const asHandler =
        ({ draw, throws }) =>
        (vars) => [editAtRandom(vars, draw), throws && assert.fail("slip")];
      const failure = handle(...handlers.map(asHandler));
      assert.equal(failure?.cause.message, handlers.some(({ throws }) => throws) ? "slip" : undefined);
      if (tick % 3 === 2) await assertHolds(model, `seed ${seed}, tick ${tick}`);
      longest = Math.max(longest, model.length);
    }
  }
  assert.ok(longest > 200, `they only grew to ${longest} characters`);
});
