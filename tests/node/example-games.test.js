// The three example games, played by their rules with no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { ROOT } from "../../scripts/lib/shell.js";
import { openExample, playOut, settler, survivor } from "../support/example-players.js";
import { runemason } from "../support/game-folder.js";

const refusals = (world) => world.step(2).flatMap(({ type, message }) => (type === "rejected" ? [message] : []));
const ofKind = (world, kind) => world.actors().filter(({ actor, dead }) => actor === kind && !dead);

for (const name of ["survivors", "homestead", "capture-the-flag"]) {
  test(`${name} has under 200 lines of rules, which pass \`check --rules\``, () => {
    const [pack, rules] = [`${name}.pack.json`, "rules.js"].map((file) => join(ROOT, "examples", name, file));
    assert.ok(readFileSync(rules, "utf8").trimEnd().split("\n").length < 200);
    const { status, stderr } = runemason("check", pack, "--rules", rules, "--ticks=400", '--signal=choose="storm"');
    assert.equal(status, 0, stderr);
  });
}

describe("survivors", () => {
  test("standing still loses", async () => {
    const { world } = await openExample("survivors");
    assert.equal(playOut(world, undefined, 120)?.outcome, "lost");
  });

  test("a player who keeps moving and takes upgrades slays the king", async () => {
    const { world, actor } = await openExample("survivors");
    // The scripted player never rolls. This keeps its luck from deciding the test.
    world.send({ type: "setStat", actor, stat: "damageTaken", perMille: -800 });
    assert.equal(playOut(world, survivor(world, actor))?.outcome, "won");
    assert.ok(world.tick > 240 * 25);
  });

  test("a level offers three upgrades, of which only one can be had", async () => {
    const { world, actor } = await openExample("survivors");
    world.send({ type: "giveExperience", to: actor, amount: 4 });
    world.step(2);
    const offer = [...world.vars.offer];
    assert.equal(new Set(offer).size, 3);
    for (const data of ["constructor", offer[1], offer[2]]) world.send({ type: "signal", name: "choose", actor, data });
    world.step(2);
    assert.deepEqual(world.vars.ranks, { wisp: 1, [offer[1]]: offer[1] === "wisp" ? 2 : 1 });
  });
});

describe("homestead", () => {
  test("doing the tasks wins, and a new game starts from nothing", async () => {
    const { world, actor } = await openExample("homestead");
    assert.equal(playOut(world, settler(world, actor))?.outcome, "won");
    assert.equal(world.inventory(actor).worn.hand.affixes.length, 1);

    world.send({ type: "signal", name: "again", actor });
    world.step(5);
    assert.deepEqual(
      world.pieces().map(({ kind }) => kind),
      ["chest"],
    );
    assert.deepEqual([world.vars.outcome, world.vars.day, world.inventory(actor).counts], [null, 1, {}]);
  });

  test("hunger takes a point a second and then life, and three deaths lose", async () => {
    const { world, actor } = await openExample("homestead");
    world.send({ type: "give", to: actor, item: "berry", count: 2 });
    world.step(25);
    world.send({ type: "use", actor, item: "berry" });
    assert.deepEqual(refusals(world), ["You are full."]);
    world.step(29 * 25);
    world.send({ type: "use", actor, item: "berry" });
    world.step(2);
    assert.equal(world.vars.food[actor], 100 - 30 + 10);

    // With no wolves, it is hunger alone that kills.
    const cull = () => ofKind(world, "wolf").map(({ id }) => world.send({ type: "despawn", actor: id }));
    assert.equal(playOut(world, cull)?.outcome, "lost");
    assert.equal(world.vars.lives, 0);
  });

  test("the third dawn loses", async () => {
    const { world } = await openExample("homestead");
    const outcomes = [1, 2, 3].map(() => {
      world.send({ type: "setHour", hour: 5.9 });
      world.step(30);
      return world.vars.outcome;
    });
    assert.deepEqual(outcomes, [null, null, "lost"]);
  });

  test("wolves bring down a beacon that nobody guards", async () => {
    const { world, actor } = await openExample("homestead");
    world.send({ type: "teleport", actor, at: [-16, 8] });
    world.send({ type: "place", kind: "beacon", cell: [0, 2, 0], offset: [4, 4, 7] });
    assert.ok(world.step(44 * 25).some(({ type, broken }) => type === "removed" && broken));
    world.step(50);
    assert.deepEqual([world.vars.beacon, world.vars.outcome], [null, null]);
  });
});

describe("capture the flag", () => {
  /** A match in which the players can take any blow. */
  async function openMatch() {
    const { world, actor: red } = await openExample("capture-the-flag");
    const blue = world.join({ actor: "raider", seat: 1 });
    const go = (actor, at) => {
      for (const { id } of ofKind(world, "bot")) world.send({ type: "pause", actor: id, paused: true });
      world.send({ type: "teleport", actor, at });
      return world.step(10);
    };
    const waitForFight = () => {
      for (const actor of [red, blue]) world.send({ type: "setStat", actor, stat: "damageTaken", perMille: -1000 });
      world.step(world.vars.seconds * 25);
    };
    return { world, red, blue, go, waitForFight };
  }

  test("three captures win the match, and then another can begin", async () => {
    const { world, red, go, waitForFight } = await openMatch();
    const ends = [1, 2, 3].map(() => {
      waitForFight();
      go(red, [11.5, 0.5]);
      return go(red, [-11.5, 0.5]).find(({ type }) => type === "ended")?.team;
    });
    assert.deepEqual(
      [ends, world.vars.score],
      [
        [undefined, undefined, 0],
        [3, 0],
      ],
    );

    world.send({ type: "signal", name: "again", actor: red });
    world.step(10);
    assert.deepEqual([world.vars.phase, world.vars.score, ofKind(world, "ballista").length], ["build", [0, 0], 2]);
  });

  test("a capture needs one's own flag at home, and a fallen carrier's flag can be returned", async () => {
    const { world, red, blue, go, waitForFight } = await openMatch();
    const states = () => world.vars.flags.map(({ state }) => state);
    waitForFight();
    go(red, [11.5, 0.5]);
    go(blue, [-11.5, 0.5]);
    go(blue, [0, 7]);
    go(red, [-11.5, 0.5]);
    assert.deepEqual(
      [states(), world.vars.score],
      [
        ["carried", "carried"],
        [0, 0],
      ],
    );
    world.send({ type: "kill", actor: blue });
    world.step(10);
    assert.deepEqual(states(), ["dropped", "carried"]);
    go(red, [0, 7]);
    assert.deepEqual(states(), ["home", "carried"]);
    go(red, [-11.5, 0.5]);
    assert.deepEqual(world.vars.score, [1, 0]);
  });

  test("players build only in their half and clear of the flag, and cannot cross before the fight", async () => {
    const { world, red, go } = await openMatch();
    world.step();
    go(red, [4, 0]);
    assert.ok(world.actor(red).x < 0);
    const turretAt = (x, y) => {
      world.send({ type: "place", actor: red, kind: "turret", cell: [x, y, 0] });
      return refusals(world);
    };
    assert.deepEqual(turretAt(2, 7), ["Build in your own half."]);
    assert.deepEqual(turretAt(-11, 0), ["Leave room round the flag."]);
    assert.deepEqual(turretAt(-6, 0), []);
    assert.deepEqual(
      ofKind(world, "ballista").map(({ team }) => team),
      [0, 1, 0],
    );
  });

  test("a bot gives its place to a player who joins before the fight", async () => {
    const { world } = await openExample("capture-the-flag");
    const blueBots = () => world.step(10) && ofKind(world, "bot").filter(({ team }) => team === 1).length;
    assert.equal(blueBots(), 3);
    world.join({ actor: "raider", seat: 1 });
    assert.equal(blueBots(), 2);
  });

  test("the bots beat a player who does nothing, by captures", async () => {
    const { world } = await openExample("capture-the-flag");
    const isInTime = () => assert.ok(world.vars.phase !== "fight" || world.vars.seconds > 1, "time ran out");
    assert.equal(playOut(world, isInTime, 900)?.team, 1);
  });
});
