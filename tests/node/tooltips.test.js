// The figures that a tooltip shows for each skill of each hero, against the blows that it really strikes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";

const [AIM, PROVOCATION] = [{ unit: { range: 5000 } }, 20];
/** It has no resistance, outlasts anything, and has a blow and a bolt that set off passives. */
const TARGET = {
  version: 1,
  actors: { target: { life: 200_000, skills: ["prod", "dart"] } },
  skills: {
    prod: { tags: ["attack", "melee"], aim: AIM, effects: [strike({ shape: "aimed" })] },
    dart: { tags: ["attack", "missile"], aim: AIM, effects: [strike({ shape: "aimed" })] },
  },
};
/** Other skills that must strike for these to be used. */
const LEAD_INS = { back_slash: ["slash", "whirl"], whirl: ["slash", "back_slash"], enchant: ["staff_strike"] };
const ROUNDS = process.env.RUNEMASON_FULL ? 12 : 4;
/** Points are counted in 256ths, and each modifier rounds. */
const ROUNDING = 0.05;

function strike(selector) {
  return { select: { selector, effects: [{ damage: { amount: [PROVOCATION, PROVOCATION], element: "physical" } }] } };
}

/** What makes a skill strike, as commands by the tick on which they are sent. */
function script({ skill, key, trigger }, round, { actor, target }) {
  const press = (key) => ({ type: "press", actor, key, target });
  const release = (key) => ({ type: "release", actor, key });
  const tap = (key) => [press(key), release(key)];
  const [prod, dart] = ["prod", "dart"].map((skill) => ({ type: "cast", actor: target, skill, target: actor }));
  if (skill === "heavy_blow") return { 0: [press(key)], [round % 2 ? 60 : 1]: [release(key)] };
  if (skill === "air_slash") return { 0: tap("jump"), 8: tap("attack") };
  if (skill === "back_slash" || skill === "whirl") return { 0: tap("attack"), 8: tap("attack"), 20: tap("attack") };
  if (trigger === "passive") return { 0: [press("block")], 30: [prod], 40: [release("block")] };
  const cast = { type: "cast", actor, skill, target, key: "cast" };
  const stroll = (x) => ({ type: "move", actor, direction: [x, 0] });
  if (skill === "enchant") return { 0: [cast], 30: tap("attack") };
  if (skill === "blaze") return { 0: [cast], 20: [stroll(1)], 40: [stroll(0)] };
  return { 0: [cast], 30: [release("cast"), prod], 60: [dart] };
}

/** The hero has every skill at rank 3, masteries too. */
async function blowsOf(hero, name) {
  const blows = [];
  for (let round = 0; round < ROUNDS; round++) {
    const world = await createWorld({ mode: "sandbox", level: "flat", seed: round, content: TARGET });
    const actor = world.join({ actor: hero });
    const { x, y } = world.actor(actor);
    const target = world.spawn({ actor: "target", at: [x + (hero === "warden" ? 0.5 : 0.7), y], team: 1 });
    world.step(2);
    const plan = script(
      world.skills(actor).find(({ skill }) => skill === name),
      round,
      { actor, target },
    );
    for (let tick = 0; tick < 150; tick++) {
      for (const command of plan[tick] ?? []) world.send(command);
      const life = world.actor(target).hp;
      const all = world.step().filter(({ type }) => type === "hit");
      const hits = all.filter((hit) => hit.target === target);
      const answered = all.find((hit) => hit.target === actor)?.damage ?? 0;
      blows.push(...hits.map((hit) => ({ ...hit, life, answered })));
    }
    world.destroy();
  }
  return blows;
}

for (const hero of ["sorceress", "warden"]) {
  const world = await createWorld({ mode: "sandbox", level: "flat" });
  const actor = world.join({ actor: hero });
  world.step(2);
  const skills = world.skills(actor);
  world.destroy();

  for (const { skill, damage: rows, trigger } of skills.filter(
    ({ trigger, damage }) => trigger === "active" || damage.length,
  )) {
    test(`${hero}, ${skill}: every blow is within a row of its tooltip, and every row is struck`, async () => {
      const isOwn = (blow) => blow.skill === skill || !(LEAD_INS[skill] ?? []).includes(blow.skill);
      const blows = (await blowsOf(hero, skill)).filter(isOwn);
      const fits = ({ min, max, ofLife, ofEvent, element }, { damage, life, answered, element: struckWith }) => {
        const rest = damage - (life * ofLife + answered * ofEvent) / 100;
        const slack = ROUNDING + (ofLife ? life / 1000 : 0);
        return element === struckWith && rest >= min - slack && rest <= max + slack;
      };
      const shown = JSON.stringify(rows);
      for (const blow of blows)
        assert.ok(
          rows.some((row) => fits(row, blow)),
          `${blow.damage} ${blow.element} by ${blow.skill} (${trigger}), for ${shown}`,
        );
      for (const row of rows)
        assert.ok(
          blows.some((blow) => fits(row, blow)),
          `no blow of ${JSON.stringify(row)}`,
        );
    });
  }
}

test("rows that share a name differ in a way that can be told, and a duration says whose it is", async () => {
  const world = await createWorld();
  const [warden, sorceress] = ["warden", "sorceress"].map((actor) => world.skills(world.spawn({ actor })));
  const of = (name) => [...warden, ...sorceress].find(({ skill }) => skill === name);
  assert.deepEqual(
    of("heavy_blow").damage.map(({ charged }) => charged),
    [false, true],
  );
  assert.deepEqual(
    ["frozen_orb", "launcher", "frozen_armor"].map((skill) => of(skill).inflicted),
    ["chilled", "airborne", null],
  );
  world.destroy();
});
