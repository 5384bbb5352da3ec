// What the tooltips of the built-in uniques and affixes promise really happens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import { section } from "./tooling/built-in.js";
import { give, only, run } from "./tooling/kit.js";

const skip = !process.env.RUNEMASON_FULL;
const granting = Object.entries(section("affixes")).filter(([, { skills }]) => skills);
const items = Object.fromEntries(granting.map(([id]) => [`with_${id}`, { slot: "hand", affixes: { from: [id] } }]));
const world = skip ? undefined : await createWorld({ content: { version: 1, items } });
const uniques = world?.items().filter(({ rarity }) => rarity === "unique") ?? [];

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const near = (actual, expected, margin = 1) =>
  assert.ok(Math.abs(actual - expected) <= margin, `${actual} should be within ${margin} of ${expected}`);

/** A hero at the origin who faces +x and wears one item, and dummies at `[x, y, life]`. */
class Arena {
  events = [];

  constructor(kind, item, ...places) {
    run(world, { type: "changeLevel", level: "flat" });
    for (const { id } of world.actors()) run(world, { type: "despawn", actor: id });
    // The last hero spilled what it wore.
    run(world, ...world.drops().map(({ id }) => ({ type: "removeDrop", drop: id })));
    this.hero = world.spawn({ actor: kind, at: [0, 0], facing: [1, 0] });
    this.foes = places.map(([x, y, life]) => world.spawn({ actor: "dummy", at: [x, y], team: 1, life }));
    if (item) run(world, give(this.hero, item, 1), { type: "equip", actor: this.hero, item });
  }

  send(command, ticks = 0) {
    this.events.push(...run(world, command), ...(ticks ? world.step(ticks) : []));
    return this;
  }

  cast(skill, ticks, at = [6, 0]) {
    run(world, { type: "setPools", actor: this.hero, mana: 999, stamina: 999 });
    return this.send({ type: "cast", actor: this.hero, skill, at }, ticks);
  }

  /** A melee skill's effects on the first dummy, or the dummy's on the hero. */
  strike = (skill, actor = this.hero, target = this.foes[0]) =>
    this.send({ type: "runEffects", actor, target, effects: [{ cast: skill }] });
  suffer = () => this.strike("slash", this.foes[0], this.hero);
  setLife = (life) => this.send({ type: "setPools", actor: this.hero, life });
  /** A spell's effects without its clip, aimed at the first dummy. */
  launch = (skill, ticks) =>
    this.send({ type: "runEffects", actor: this.hero, at: [this.x(0), 0], effects: [{ cast: skill }] }, ticks);

  hits = (skill, foe) =>
    only("hit", this.events)
      .filter((hit) => hit.skill === skill && (foe === undefined || hit.target === this.foes[foe]))
      .map(({ damage }) => damage);
  dealt = (skill, foe) => sum(this.hits(skill, foe));
  x = (foe) => world.actor(this.foes[foe]).x;
  left = (actor, status) => world.actor(actor).statuses.find((it) => it.status === status)?.ticksLeft ?? 0;

  /** The share of tries that give a true result must be about `chance`. */
  assertChance(chance, attempt, tries = 60) {
    const count = Array.from({ length: tries }, attempt).filter(Boolean).length;
    near(count, chance * tries, Math.min(chance * tries - 1, 3 * Math.sqrt(tries * chance * (1 - chance))));
  }

  /** Whether something gives the first dummy a status, which is then taken off. */
  inflicts(status, act) {
    act();
    const has = this.left(this.foes[0], status) > 0;
    const effects = [{ dispel: "slowed" }, { dispel: "stunned" }];
    run(
      world,
      { type: "runEffects", actor: this.foes[0], effects },
      { type: "heal", target: this.foes[0], amount: 999 },
    );
    run(world, { type: "teleport", actor: this.foes[0], at: [1, 0] }, { type: "heal", target: this.hero, amount: 999 });
    return has;
  }
}

const sorceress = (...rest) => new Arena("sorceress", ...rest);
const warden = (...rest) => new Arena("warden", ...rest);

const extraMissiles = (skill, chance, extra) => (item) => {
  const arena = sorceress(item);
  arena.assertChance(
    chance,
    () => {
      const before = world.missiles().map(({ id }) => id);
      arena.cast(skill, 0);
      const count = world.missiles().filter(({ id }) => !before.includes(id)).length;
      assert.ok(count === 0 || count === extra);
      world.step(14);
      return count;
    },
    30,
  );
};

/** A kill spreads a share of its blow to the near dummy, and none to the far one. */
const bursts = (power, kind, skill, share, cells) => (item) => {
  const arena = new Arena(kind, item, [2, 0, 1], [2, cells - 0.3], [2, -cells - 0.5]);
  if (kind === "warden") arena.strike(skill);
  else arena.launch(skill, 20);
  near(arena.dealt(power, 1), Math.floor(arena.dealt(skill, 0) * share), 0.4 * arena.dealt(power, 1));
  assert.deepEqual([arena.hits(power, 1).length, arena.hits(power, 2)], [1, []]);
  assert.ok(arena.dealt(power, 1) > 0);
};

const kill = (item) => warden(item, [1, 0, 1]).strike("slash");

/** By the skill that is granted. */
const POWERS = {
  forked_fire: extraMissiles("fire_bolt", 0.35, 2),
  splintered_ice: extraMissiles("ice_bolt", 0.35, 2),
  spark_swarm: extraMissiles("charged_bolt", 0.25, 3),
  bursting_bolts(item) {
    const arena = sorceress(item, [2, 0], [2, 0.9], [2, -1.5]).launch("fire_bolt", 10);
    arena.send({ type: "setStat", actor: arena.hero, stat: "damage", perMille: 9000 }).launch("fire_bolt", 10);
    near(arena.hits("bursting_bolts", 1)[1], 0.2 * arena.hits("fire_bolt")[1]);
    assert.deepEqual(arena.hits("bursting_bolts", 2), []);
  },
  arcing(item) {
    const arena = sorceress(item, [1, 0], [1, 2], [1, 4], [1, 6]);
    arena.assertChance(0.15, () => {
      arena.events = [];
      arena.send({ type: "damage", target: arena.foes[0], by: arena.hero, amount: 50, element: "lightning" });
      const arcs = arena.hits("arcing");
      if (arcs.length) near(arcs[2], 0.4 * arena.dealt(""));
      assert.ok(arcs.length === 0 || arcs.length === 3);
      return arcs.length;
    });
  },
  shatter: bursts("shatter", "sorceress", "ice_blast", 0.3, 1.5),
  pyre: bursts("pyre", "sorceress", "fire_bolt", 0.4, 1.5),
  detonate: bursts("detonate", "warden", "whirl", 0.6, 2),
  repulsion(item) {
    assert.ok(sorceress(item, [1, 0]).cast("nova", 30).x(0) > 1.5);
    assert.equal(sorceress(null, [1, 0]).cast("nova", 30).x(0), 1);
  },
  rime_edge(item) {
    const arena = warden(item, [1, 0]);
    arena.assertChance(0.25, () => arena.inflicts("chilled", () => arena.strike("slash")));
  },
  searing_edge(item) {
    const arena = warden(item, [1, 0]);
    arena.assertChance(0.25, () => {
      arena.events = [];
      const extra = arena.strike("whirl").dealt("searing_edge");
      if (extra) near(extra, 0.4 * arena.dealt("whirl"));
      return extra;
    });
  },
  thunderclap(item) {
    const arena = warden(item, [1, 0], [1, 2], [1, 4], [1, 6], [1, 8]).strike("heavy_blow").strike("heavy_blow");
    assert.equal(arena.hits("thunderclap").length, 4);
    near(arena.dealt("thunderclap", 3), 0.3 * arena.hits("heavy_blow")[0]);
  },
  reap(item) {
    assert.deepEqual(warden(item, [1, 0, 1600]).strike("whirl").hits("reap"), []);
    const arena = warden(item, [1, 0, 1500]).strike("whirl");
    near(arena.dealt("reap"), 0.3 * arena.dealt("whirl"));
  },
  undertow(item) {
    const arena = warden(item, [-2.3, 0], [-3.2, 0]).cast("whirl", 4);
    assert.deepEqual([arena.x(0) > -1.7, arena.x(1) < -3.1], [true, true]);
  },
  feast(item) {
    const healed = (arena) => {
      arena.setLife(100);
      world.step(50);
      return world.actor(arena.hero).hp - 100;
    };
    // 2 s at one point a second, and the affix rolls from 150% to 250% more.
    near(healed(warden(item)), 2, 0.2);
    near(healed(kill(item)), 6, 1.2);
  },
  siphon(item) {
    const arena = warden(item, [1, 0, 1]);
    arena.send({ type: "setPools", actor: arena.hero, mana: 0, stamina: 0 }).strike("slash");
    near(world.actor(arena.hero).mana, 6, 0.5);
    near(world.actor(arena.hero).stamina, 15 + 2 * 2);
  },
  chase(item) {
    const ran = (arena) => world.actor(arena.send({ type: "move", actor: arena.hero, direction: [-1, 0] }, 30).hero).x;
    near(ran(kill(item)) / ran(warden(item)), 1.25, 0.04);
  },
  riposte(item) {
    const arena = warden(item);
    const most = () => world.skills(arena.hero).find(({ skill }) => skill === "slash").damage[0].max;
    arena.cast("dodge", 40);
    near(most(), 12 * 1.3, 0.1);
    world.step(15);
    assert.equal(most(), 12);
  },
  gale(item) {
    const arena = warden(item, [-1, 0], [-2, 1]).cast("dodge", 8);
    assert.deepEqual([arena.x(0) < -1.6, arena.x(1)], [true, -2]);
  },
  thunderstep(item) {
    const arena = warden(item, [-1, 0], [-2, 1]).cast("dodge", 0);
    near(arena.left(arena.foes[0], "stunned"), 25);
    assert.equal(arena.left(arena.foes[1], "stunned"), 0);
  },
  brambles(item) {
    const arena = warden(item, [1, 0]).suffer();
    near(arena.dealt("brambles", 0), arena.dealt("slash"));
  },
  quills(item) {
    const arena = warden(item, [1, 0], [-1, 0], [0, 2]).suffer().suffer();
    near(arena.dealt("quills", 1), 1.5 * arena.hits("slash")[0]);
    assert.equal(arena.hits("quills").length, 2);
  },
  frostbite(item) {
    const arena = warden(item, [1, 0]);
    arena.assertChance(0.35, () => arena.inflicts("chilled", arena.suffer));
  },
  defiance(item) {
    const arena = warden(item, [1, 0]).suffer().setLife(80).suffer().suffer();
    assert.deepEqual(
      arena.hits("slash").map((damage) => damage >= 9),
      [true, true, false],
    );
  },
  brace(item) {
    const arena = warden(item);
    for (let blow = 0; blow < 7; blow++) arena.send({ type: "damage", target: arena.hero, amount: 25 });
    assert.deepEqual(arena.hits("").map(Math.round), [25, 24, 23, 22, 21, 20, 20]);
  },
  rekindle(item) {
    const arena = sorceress(item, [1, 0]);
    arena.send({ type: "setStat", actor: arena.hero, stat: "maxLife", flat: 1000 });
    arena.setLife(100).suffer().setLife(100).suffer();
    assert.deepEqual(
      only("healed", arena.events).map(({ life }) => life),
      [350],
    );
    world.step(8);
    assert.ok(arena.x(0) > 2);
  },
  teleport(item) {
    near(world.actor(warden(item).cast("teleport", 14).hero).x, 6, 0.1);
  },
  frost_nova(item) {
    const arena = warden(item, [1, 0]).cast("frost_nova", 20);
    assert.ok(arena.left(arena.foes[0], "chilled") > 0);
  },
  mirage(item) {
    const arena = warden(item, [-1.5, 0], [-3, 0]).cast("teleport", 0);
    near(arena.left(arena.foes[0], "stunned"), 50);
    assert.equal(arena.left(arena.foes[1], "stunned"), 0);
  },
  fire_wheel(item) {
    const arena = warden(item, [1, 0], [-1.8, 0], [-2.5, 0]).strike("slash").strike("whirl");
    near(arena.dealt("fire_wheel", 1), 0.4 * arena.dealt("whirl"));
    assert.deepEqual(arena.hits("fire_wheel", 2), []);
  },
  toll(item) {
    const arena = warden(item, [1, 0]);
    arena.assertChance(0.5, () => arena.inflicts("stunned", () => arena.strike("heavy_blow")));
  },
  rally(item) {
    const arena = warden(item, [1, 0]);
    const friends = [5, 7].map((y) => world.spawn({ actor: "hydra", at: [0, y] }));
    arena.strike("slash");
    assert.deepEqual(
      friends.map((friend) => arena.left(friend, "spurred") > 120),
      [true, false],
    );
  },
  deep_freeze(item) {
    const arena = sorceress(item, [1, 0]);
    arena.assertChance(0.3, () => arena.inflicts("frozen", () => arena.launch("frost_nova", 12)), 30);
  },
  fissure(item) {
    const arena = warden(item, [1, 0], [4.8, 0], [3, 1.5]).strike("heavy_blow");
    near(arena.dealt("fissure", 1), 0.5 * arena.dealt("heavy_blow"));
    assert.deepEqual(arena.hits("fissure", 2), []);
  },
  envenom(item) {
    const arena = warden(item, [1, 0]).strike("slash");
    near(arena.send({ type: "damage", target: arena.foes[0], amount: 100 }).dealt(""), 115, 0.1);
  },
  brood(item) {
    const arena = sorceress(item);
    arena.assertChance(
      0.35,
      () => {
        arena.events = [];
        const count = only("summoned", arena.cast("hydra", 40).events).length;
        assert.ok(count === 3 || count === 6);
        return count === 6;
      },
      20,
    );
  },
  whiteout(item) {
    const arena = sorceress(item, [3, 0]);
    for (let cast = 0; cast < 5; cast++) arena.launch("blizzard", 0);
    arena.launch("blizzard", 110);
    assert.ok(only("statusStarted", arena.events).some(({ status }) => status === "frozen"));
  },
  snowslide(item) {
    const arena = warden(item, [1, 0], [-1.8, 0], [-2.5, 0]).strike("slash").strike("air_slash");
    near(arena.dealt("snowslide", 1), 0.8 * arena.dealt("air_slash"));
    assert.deepEqual([arena.left(arena.foes[1], "chilled") > 70, arena.hits("snowslide", 2)], [true, []]);
  },
};

const missiles = (skill, count) => (item) => {
  sorceress(item, [9, 0]).launch(skill, 0);
  assert.equal(world.missiles().filter(({ missile }) => missile === skill).length, count);
};

/** A dummy at `place` is struck by a skill that is aimed `at` only while the item is worn. */
const reaches = (kind, skill, at, place, ticks) => (item) => {
  const struck = (worn) => new Arena(kind, worn, place).cast(skill, ticks, at).hits(skill).length > 0;
  assert.deepEqual([struck(null), struck(item)], [false, true]);
};

const cooldown = (kind, skill, ticks) => (item) => {
  const { hero } = new Arena(kind, item);
  near(world.skills(hero).find((it) => it.skill === skill).cooldown, ticks);
};

/** What uniques change by their modifiers. */
const CHANGES = {
  tinderbranch: [missiles("fire_bolt", 3), missiles("ice_bolt", 1)],
  hailcaller: [missiles("ice_bolt", 2)],
  stormcrows_perch: [missiles("charged_bolt", 6)],
  twin_suns: [missiles("fire_ball", 2)],
  weathervane: [missiles("lightning", 3)],
  millwheel: [reaches("warden", "whirl", [6, 0], [0.2, 1.1], 12)],
  winters_pulse: [reaches("sorceress", "nova", [6, 0], [2.7, 0], 25)],
  noonfall: [reaches("sorceress", "meteor", [6, 0], [6, 1.65], 80), cooldown("sorceress", "meteor", 21)],
  thunderstep_mail: [cooldown("warden", "dodge", 22)],
  brood_crown: [cooldown("sorceress", "hydra", 32)],
  long_night: [cooldown("sorceress", "blizzard", 36)],
  avalanche: [cooldown("warden", "launcher", 17)],
  magpies_eye: [
    (item) => {
      const { hero } = warden(item).send({ type: "give", at: [3.5, 0], item: "rune" }, 2);
      assert.equal(world.inventory(hero).counts.rune, 1);
    },
  ],
};

for (const [id, { skills }] of granting) {
  test(`the affix ${id} does what it says`, { skip }, () => {
    for (const skill of skills) POWERS[skill](`with_${id}`);
  });
}

for (const { item, skills } of uniques) {
  test(`the unique ${item} does what it says`, { skip }, () => {
    const checks = [...skills.map((skill) => POWERS[skill]), ...(CHANGES[item] ?? [])];
    assert.ok(checks.length > 0);
    for (const check of checks) check(item);
  });
}
