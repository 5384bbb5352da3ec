// Hunts, escorts and breaches.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gap, only, whereIs } from "./tooling/kit.js";
import {
  campaign,
  FULL,
  holdNight,
  kill,
  killRoamers,
  LONG_DAYS,
  SIEGE,
  settle,
  shelter,
  travel,
  visit,
  walk,
} from "./tooling/outings.js";

const firstOf = (kind) => SIEGE.goals.find((goal) => goal.kind === kind);
const levelsOf = (kind) =>
  SIEGE.goals
    .filter((goal) => goal.kind === kind)
    .flatMap(({ levels: [first, last], every, ...goal }) =>
      Array.from({ length: Math.floor((last - first) / every) + 1 }, (_, index) => ({
        ...goal,
        level: first + index * every,
      })),
    )
    .filter(({ level }) => !SIEGE.bosses.some((boss) => boss.level === level));

/** A level with only the goal's actor left alive, and a hero whom nothing hurts. */
async function cleared(t, level, options) {
  const [world, actor] = await campaign(t, level, { content: LONG_DAYS, ...options });
  shelter(world, actor);
  kill(
    world,
    world.mode().camps.flatMap(({ guards }) => guards),
  );
  killRoamers(world);
  return [world, actor, world.mode().goal.actor];
}

/** The goal is done, and the level is won when so many nights have been held, and no sooner. */
function assertWinsAfter(world, actor, nights) {
  assert.ok(world.mode().goal.done);
  for (let night = 0; night < nights; night++) {
    assert.equal(world.mode().phase, "day");
    holdNight(world, actor);
  }
  world.step();
  assert.equal(world.mode().phase, "won");
}

test("about one level in four has a goal", () => {
  const levels = ["hunt", "escort", "breach"].flatMap(levelsOf).map(({ level }) => level);
  assert.ok(levels.length >= 30 && levels.length <= 38 && new Set(levels).size === levels.length, String(levels));
});

for (const [index, { level, ambushes, nights }] of levelsOf("hunt").entries()) {
  test(`level ${level}'s quarry calls its pack and flees as it is hurt, and its death wins`, FULL, async (t) => {
    const [world, actor, quarry] = await cleared(t, level);
    const { maxHp } = world.actor(quarry);
    for (let count = 1; count <= ambushes; count++) {
      visit(world, actor, whereIs(world, quarry));
      const events = [];
      while (world.actor(quarry).hp > maxHp * (1 - count / (ambushes + 1)) - 1)
        events.push(...settle(world, { type: "damage", target: quarry, amount: maxHp / 20, by: actor }));
      assert.equal(only("ambush", events).length, 1);
      assert.equal(only("goalBegun", events).length, count === 1 ? 1 : 0);
      const from = whereIs(world, quarry);
      killRoamers(world);
      for (let wait = 0; wait < 60 && world.actor(quarry).order === "move"; wait++) world.step(25);
      assert.ok(world.actor(quarry).order !== "move" && gap(whereIs(world, quarry), from) > 7);
    }
    assert.ok(walk(world, actor, whereIs(world, quarry), () => gap(whereIs(world, actor), whereIs(world, quarry)) < 3));
    assert.ok(gap(whereIs(world, actor), whereIs(world, quarry)) < 4);
    if (index === 0) {
      for (const _ of [...SIEGE.nights, "and one more"]) holdNight(world, actor);
      assert.equal(world.mode().phase, "day");
    }
    assert.equal(only("goalDone", kill(world, [quarry])).length, 1);
    assert.ok(world.drops().some(({ owner }) => owner === actor));
    assertWinsAfter(world, actor, index === 0 ? 0 : nights);
  });
}

for (const { level, ambushes, nights } of levelsOf("escort")) {
  test(`level ${level}'s traveller walks home in company, and is waylaid`, FULL, async (t) => {
    const [world, actor, captive] = await cleared(t, level);
    const events = walk(world, actor, whereIs(world, captive), () => world.mode().goal.begun);
    const traveller = world.mode().goal.actor;
    assert.equal(only("goalBegun", events).length, 1);

    visit(world, actor, world.level.heart);
    const left = whereIs(world, traveller);
    world.step(25);
    assert.ok(gap(whereIs(world, traveller), left) < 0.1);
    for (let turn = 0; turn < 100 && !world.mode().goal.done; turn++)
      events.push(...visit(world, actor, whereIs(world, traveller)), ...killRoamers(world));
    assert.equal(only("ambush", events).length, ambushes);
    assert.ok(gap(whereIs(world, traveller), world.level.heart) < 6.5);
    assertWinsAfter(world, actor, nights);
  });
}

test("a captive is freed only when the guards are dead, and the level is lost with the traveller", async (t) => {
  const { levels, camp } = firstOf("escort");
  const [world, actor] = await campaign(t, levels[0]);
  const at = whereIs(world, world.mode().goal.actor);
  shelter(world, actor);
  visit(world, actor, at);
  assert.equal(world.mode().goal.begun, false);
  kill(world, world.mode().camps.find((it) => it.camp === camp).guards);
  visit(world, actor, at);
  assert.equal(world.mode().goal.begun, true);
  assert.deepEqual(
    only("ended", kill(world, [world.mode().goal.actor])).map(({ outcome }) => outcome),
    ["lost"],
  );
  travel(world, actor, world.level.id);
  assert.deepEqual([world.mode().phase, world.mode().goal.begun, world.mode().goal.at], ["day", false, at]);
});

for (const [index, { level, nights }] of levelsOf("breach").entries()) {
  for (const hero of index === 0 ? ["warden", "sorceress"] : ["warden"]) {
    test(`the ${hero} opens level ${level}'s fort by cutting a tower's leg, and fells the totem`, FULL, async (t) => {
      const [world, actor, totem] = await cleared(t, level, { hero });
      const count = (wanted) => world.pieces().filter(({ kind }) => kind === wanted).length;
      const wayIn = () => world.route({ actor: hero, from: whereIs(world, actor), to: whereIs(world, totem), team: 0 });
      const [walls, { maxHp }] = [count("wall"), world.actor(totem)];
      assert.deepEqual([count("ballista"), count("gate"), wayIn()], [2, 1, []]);

      const leg = world.pieces().find(({ kind }) => kind === "pillar");
      const [middle, foot] = [whereIs(world, totem), leg.cell.map((it) => it + 0.5)];
      const outside = [0, 1].map((it) => foot[it] + Math.sign(foot[it] - middle[it]) * 0.4);
      const events = walk(world, actor, outside);
      events.push(...settle(world, { type: "damage", target: totem, amount: 50, by: actor }));
      assert.equal(world.actor(totem).hp, maxHp);
      const skill = hero === "warden" ? "slash" : "fire_bolt";
      for (let blow = 0; blow < 150 && count("ballista") === 2; blow++) {
        world.send({ type: "cast", actor, skill, at: [foot[0], foot[1], middle[2] + 0.4] });
        events.push(...world.step(20));
      }
      assert.deepEqual([count("ballista"), count("wall")], [1, walls - 2]);
      assert.ok(only("hit", events).some(({ target }) => target === actor));

      walk(world, actor, middle, () => gap(whereIs(world, actor), middle) < 1.5);
      world.step(15);
      assert.equal(
        only("goalDone", settle(world, { type: "damage", target: totem, amount: maxHp, by: actor })).length,
        1,
      );
      assert.deepEqual(world.pieces(), []);
      assertWinsAfter(world, actor, nights);
    });
  }
}
