// Copying, reverting and timing skills in the studio, judged by what a world then does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { move, retime, setLength } from "../../www/studio/clips/edits.js";
import { hitWindows, warningsOf } from "../../www/studio/clips/scripts.js";
import { copySkill, detachClips, skillsByActor } from "../../www/studio/clips/skills.js";
import { changesOf, revert, stateOf, usersOf } from "../../www/studio/draft/changes.js";
import { dependenciesOf } from "../../www/studio/draft/dependencies.js";
import { edit, emptyContent, worldOf } from "./tooling/studio.js";

let spots = 0;

/** Sets an actor before a dummy, sends it commands by tick, and gives the events with ticks counted from the start. */
function play(world, kind, commands, ticks = 60) {
  const y = -100 + 20 * (spots++ % 10);
  const actor = world.spawn({ actor: kind, at: [0, y] });
  const target = world.spawn({ actor: "dummy", at: [kind === "warden" ? 0.8 : 2, y], team: 1 });
  const [start, events] = [world.tick, []];
  for (let tick = 0; tick < ticks; tick++) {
    const command = commands[tick];
    if (command) world.send({ actor, ...(command.type !== "release" && { target }), ...command });
    events.push(...world.step());
  }
  for (const { id } of world.actors()) world.send({ type: "despawn", actor: id });
  world.step();
  return (type) => events.filter((event) => event.type === type).map((it) => ({ ...it, tick: it.tick - start }));
}

const cast = (skill) => ({ 0: { type: "cast", skill } });
const taps = (key, ...ticks) =>
  Object.fromEntries(
    ticks.flatMap((tick) => [
      [tick, { type: "press", key }],
      [tick + 1, { type: "release", key }],
    ]),
  );
const started = (events) => events("castStarted").map(({ skill }) => skill);

test("a copy's missile, area, status and summon are its own", async (t) => {
  const content = emptyContent();
  const sources = { fire_bolt: "missiles", fire_wall: "areas", blaze: "areas", meteor: "missiles", hydra: "missiles" };
  const before = await worldOf(t, content);
  for (const [skill, section] of Object.entries(sources)) {
    const { name } = copySkill(content, "sorceress", skill, `Great ${skill}`);
    const [, part] = dependenciesOf(content, ["skills", name], "sorceress").find((one) => one[0] === section);
    const text = JSON.stringify(content.find(section, part)).replace(/"amount":\[.*?\]/, '"amount":[1000,1000]');
    content.define("Edit", [section, part, JSON.parse(text)]);
  }
  const after = await worldOf(t, content);
  const hardest = (world, skill) => {
    // Blaze burns where its caster has walked.
    const walk = skill.endsWith("blaze") && { 15: { type: "move", direction: [1, 0.1], target: undefined } };
    const hits = play(world, "sorceress", { ...cast(skill), ...walk }, 90)("hit");
    return Math.max(...hits.map(({ damage }) => damage));
  };
  for (const skill of Object.keys(sources)) {
    assert.ok(hardest(after, `great_${skill}`) >= 1000, skill);
    for (const world of [before, after]) assert.ok(hardest(world, skill) > 0 && hardest(world, skill) < 200, skill);
  }
});

test("a copy of any skill shares nothing with its source, loads, and leaves nothing behind when deleted", async (t) => {
  const all = emptyContent();
  for (const [actor, skills] of skillsByActor(emptyContent())) {
    for (const skill of skills) {
      const content = emptyContent();
      const { name } = copySkill(content, actor, skill, "Copy");
      const made = content.addresses().filter((address) => content.shipped(...address) === undefined);
      const text = JSON.stringify(made.map((address) => content.own(...address)));
      for (const [, field, used] of text.matchAll(/"(missile|area|status)":"([^"]+)"/g)) {
        const section = field === "status" ? "statuses" : `${field}s`;
        assert.equal(content.shipped(section, used), undefined, `${skill} shares ${used}`);
      }
      assert.equal(content.shipped("clips", content.find("skills", name).clip ?? ""), undefined, skill);
      revert(content, ["skills", name], actor);
      assert.deepEqual(content.draft.doc.pack, { version: 1 }, skill);
      if (["sorceress", "warden"].includes(actor)) copySkill(all, actor, skill, `My ${skill}`);
    }
  }
  await worldOf(t, all);
});

test("a copied blow plays on its source's key, in its source's combos, and is its key's first skill", async (t) => {
  const content = emptyContent();
  assert.equal(copySkill(content, "warden", "slash", "Cleave").takesKey, true);
  copySkill(content, "warden", "whirl", "Spin");
  copySkill(content, "warden", "launcher", "Toss");
  const world = await worldOf(t, content);
  assert.deepEqual(started(play(world, "warden", taps("attack", 0, 7, 15))), ["cleave", "back_slash", "spin"]);
  assert.deepEqual(started(play(world, "warden", { ...taps("attack", 0), ...taps("launch", 6) })), ["cleave", "toss"]);
  const skills = world.skills(world.spawn({ actor: "warden", at: [0, 0] }));
  assert.equal(skills.find(({ key }) => key === "attack").skill, "cleave");

  copySkill(content, "warden", "slash", "Hack");
  assert.deepEqual(started(play(await worldOf(t, content), "warden", taps("attack", 0))), ["hack"]);
});

test("a copied spell is on the skill screen with its source's ranks", async (t) => {
  const content = emptyContent();
  assert.equal(copySkill(content, "sorceress", "fire_ball", "Sunburst").takesKey, false);
  const world = await worldOf(t, content, { mode: "campaign" });
  const { skills } = world.hero(world.join({ actor: "sorceress" }));
  const { maxRank, level, requires } = skills.find(({ id }) => id === "sunburst");
  assert.deepEqual({ maxRank, level, requires }, { maxRank: 10, level: 4, requires: ["fire_bolt"] });
});

test("a skill has changed if its clip or missile has, and Revert takes all that out in one step", () => {
  const content = emptyContent();
  edit(content, "missiles", "fire_bolt", (missile) => Object.assign(missile, { speed: 10, pierce: 2 }));
  edit(content, "clips", "cast", (clip) => Object.assign(clip, { walk: 500 }));
  edit(content, "missiles", "ice_bolt", (missile) => Object.assign(missile, { speed: 10 }));
  assert.deepEqual(changesOf(content), [
    { section: "missiles", name: "fire_bolt", fields: ["speed", "pierce"] },
    { section: "missiles", name: "ice_bolt", fields: ["speed"] },
    { section: "clips", name: "cast", fields: ["walk"] },
  ]);
  const state = (skill) => stateOf(content, ["skills", skill], "sorceress");
  assert.deepEqual(["fire_bolt", "warmth"].map(state), ["changed", "built in"]);

  detachClips(content, "sorceress", "fire_bolt");
  const edited = content.draft.doc;
  revert(content, ["skills", "fire_bolt"], "sorceress");
  assert.equal(state("fire_bolt"), "built in");
  assert.deepEqual(content.addresses(), [["missiles", "ice_bolt"]]);
  content.draft.undo();
  assert.equal(content.draft.doc, edited);
});

test("deleting a copy keeps what another skill has come to use", async (t) => {
  const content = emptyContent();
  copySkill(content, "sorceress", "fire_bolt", "Dart");
  edit(content, "skills", "fire_ball", (skill) => Object.assign(skill, { effects: [{ missile: "dart" }] }));
  assert.deepEqual(usersOf(content, ["missiles", "dart"]), [
    ["skills", "dart"],
    ["skills", "fire_ball"],
  ]);
  revert(content, ["skills", "dart"], "sorceress");
  assert.deepEqual(content.addresses(), [
    ["skills", "fire_ball"],
    ["missiles", "dart"],
  ]);
  await worldOf(t, content);
});

test("moving the active phase moves the hit, the pose and the cancels", async (t) => {
  const content = emptyContent();
  const slash = retime(content.find("clips", "slash"), 6, 9);
  content.define("Edit", ["clips", "slash", slash], ["clips", "cast", retime(content.find("clips", "cast"), 2, 3)]);
  assert.deepEqual(hitWindows(slash), [{ from: 6, to: 9, isOpen: false, shape: "cone" }]);
  assert.deepEqual(
    slash.cancels.map(({ frames }) => frames[0]),
    [0, 9, 10, 9],
  );
  assert.deepEqual(
    slash.splits.map(({ end, length }) => [end, length]),
    [
      [3, 6],
      [5, 3],
      [12, 3],
    ],
  );
  assert.equal(retime(slash, 3, 5).splits, undefined);

  const [before, after] = [await worldOf(t, emptyContent()), await worldOf(t, content)];
  const hitAt = (world, actor, skill) => play(world, actor, cast(skill))("hit")[0].tick;
  assert.equal(hitAt(after, "warden", "slash"), 6);
  assert.equal(hitAt(after, "sorceress", "fire_bolt"), hitAt(before, "sorceress", "fire_bolt") - 5);
});

test("no drag of a phase or a key frame makes a faulty clip, or leaves a hit box open", async (t) => {
  const content = emptyContent();
  const clips = [];
  for (const name of content.names("clips")) {
    const clip = content.find("clips", name);
    const closed = hitWindows(clip).filter(({ isOpen }) => !isOpen).length;
    const { windUp = 0, active = 0 } = clip.phases ?? {};
    const edits = [-100, -1, 1, 100].flatMap((by) => [
      ...(clip.keyFrames ?? []).map((_, index) => move(clip, { list: "keyFrames", index }, by).clip),
      ...(clip.phases ? [retime(clip, windUp + by, windUp + active), retime(clip, windUp, windUp + active + by)] : []),
    ]);
    for (const edited of edits) assert.equal(hitWindows(edited).filter(({ isOpen }) => !isOpen).length, closed, name);
    clips.push(...edits);
  }
  assert.ok(clips.length > 200);
  content.draft.edit("Edit", {
    pack: { version: 1, clips: Object.fromEntries(clips.map((it, at) => [`c${at}`, it])) },
  });
  await worldOf(t, content);
});

test("Hit on stops short of Hit off, the active phase follows, and a box that stays open is warned of", () => {
  const content = emptyContent();
  const [slash, dodge] = ["slash", "dodge"].map((name) => content.find("clips", name));
  const { clip } = move(slash, { list: "keyFrames", index: 2 }, 6);
  assert.deepEqual(hitWindows(clip), [{ from: 4, to: 5, isOpen: false, shape: "cone" }]);
  assert.deepEqual(clip.phases, { windUp: 4, active: 1, recovery: 7 });
  assert.deepEqual(
    move(dodge, { list: "keyFrames", index: 1 }, -9).clip.keyFrames.map(({ frame }) => frame),
    [0, 1],
  );

  assert.deepEqual(warningsOf(slash), []);
  assert.match(warningsOf({ ...slash, keyFrames: slash.keyFrames.slice(0, 3) })[0], /frame 3.*stays open/);
  assert.match(warningsOf(setLength(slash, 3).clip)[0], /frame 2 is shut/);
});
