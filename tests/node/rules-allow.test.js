// `allow`: which commands rules are asked about, in what form, and what each answer does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { attempt, give, only, place, run, withHero } from "./tooling/kit.js";

const PACK = {
  recipes: { club: { makes: { club: 1 } } },
  games: { tour: { heroes: ["ranger"], levels: ["flat", "training"], freeBuilding: true } },
};
const foundation = (actor) => ({ type: "place", kind: "foundation", cell: [2, 0, 0], actor });

test("a text refuses a player's build, craft, use or travel, as the message, and nothing changes", async () => {
  const [world, actor] = await withHero(PACK, { rules: { allow: (_, { type }) => `No ${type}.` } });
  run(world, give(actor, "berry", 1));
  const commands = [
    foundation(actor),
    { type: "undo", actor },
    { type: "craft", actor, recipe: "club" },
    { type: "use", actor, item: "berry" },
    { type: "travel", actor, level: "training" },
  ];
  assert.deepEqual(
    attempt(world, ...commands),
    commands.map(({ type }) => {
      return { type: "rejected", tick: 1, actor, reason: "forbidden", message: `No ${type}.`, skill: null };
    }),
  );
  assert.deepEqual([world.pieces(), world.inventory(actor).counts, world.level.id], [[], { berry: 1 }, "flat"]);
});

test("false refuses too, a long text is cut short, and any other answer lets it pass", async () => {
  let answer;
  const [world, actor] = await withHero(PACK, { rules: { allow: () => answer } });
  const verdict = (given) => {
    answer = given;
    return attempt(world, { type: "craft", actor, recipe: "club" })[0];
  };
  for (const given of [undefined, null, true, ""]) assert.equal(verdict(given).type, "crafted");
  assert.equal(verdict(false).reason, "forbidden");
  assert.equal(verdict("墙".repeat(1000)).message, "墙".repeat(Math.floor(1024 / 3)));
});

test("it is not asked about other commands, the host's builds or the rules' own", async () => {
  const asked = [];
  const rules = {
    allow: (_, { type }) => asked.push(type) < 0,
    on: { signal: (world, { actor }) => world.send(foundation(actor)) },
  };
  const [world, actor] = await withHero(PACK, { rules });
  run(world, give(actor, "club", 2), { type: "equip", actor, item: "club" }, { type: "drop", actor, item: "club" });
  run(world, { type: "move", actor, direction: [0, 0] }, { type: "signal", name: "build", actor });
  place(world, "pillar", [-3, 0, 0]);
  assert.deepEqual([asked, world.pieces().map(({ kind }) => kind)], [[], ["foundation", "pillar"]]);
});

test("a command that it lets pass does just what it would without rules", async () => {
  const asked = [];
  const [[ruled, actor], [plain]] = [
    await withHero(PACK, { rules: { allow: (_, command) => void asked.push(command) } }),
    await withHero(PACK),
  ];
  const both = (command) => {
    assert.deepEqual(run(ruled, command), run(plain, command));
    if (["give", "teleport"].includes(command.type)) return;
    const shown = asked.pop();
    for (const field of ["type", "actor", "kind", "cell", "tier", "piece", "item", "recipe", "level", "at"]) {
      if (field in command) assert.deepEqual(shown[field], command[field], `${command.type}.${field}`);
    }
  };
  const cell = [2, 0, 1];
  both({ ...foundation(actor), tier: "stone" });
  both({ type: "placeAll", actor, pieces: [{ kind: "wall", cell, yaw: 1, mirror: true }] });
  both({ type: "replace", actor, piece: 2, with: { kind: "door_frame", cell, yaw: 1 } });
  both({ type: "place", actor, kind: "door", cell, yaw: 1 });
  both({ type: "teleport", actor, at: [1, 0] });
  both({ type: "door", actor, piece: 4, open: true });
  both({ type: "upgrade", actor, piece: 3, tier: "iron" });
  both({ type: "place", actor, kind: "stool", cell: [-2, 0, 0], offset: [1, 2, 0], twist: 3 });
  both({ type: "movePiece", actor, piece: 5, yaw: 2 });
  both({ type: "paste", actor, blueprint: plain.exportBlueprint({ min: [2, 0, 0], max: cell }), cell: [4, 4, 0] });
  both({ type: "remove", actor, piece: 1 });
  for (const type of ["undo", "redo"]) both({ type, actor });
  both({ type: "craft", actor, recipe: "club" });
  both(give(actor, "berry", 1));
  both({ type: "use", actor, item: "berry", at: [1.5, -2] });
  both({ type: "travel", actor, level: "training" });
  assert.equal(ruled.hash(), plain.hash());
});

test("an item that is used by its place is shown by name, and no other can take that place meanwhile", async () => {
  const items = { poison: { use: [] } };
  const allow = (_, { item }) => item !== "poison";
  const [world, actor] = await withHero({ items }, { rules: { allow } });
  const reasons = (...commands) => only("rejected", attempt(world, ...commands)).map(({ reason }) => reason);
  const use = (item) => ({ type: "use", actor, item });
  run(world, give(actor, "berry", 2), give(actor, "poison", 1));
  assert.deepEqual(reasons(use(0), use(1)), ["forbidden"]);
  const swap = [{ type: "take", from: actor, item: "berry" }, give(actor, "poison", 99 + 99)];
  assert.deepEqual(reasons(use(0), use(2), ...swap), ["noItem", "noItem"]);
  assert.deepEqual(world.inventory(actor).counts, { poison: 199 });
});

test("it may change vars and send commands; if it throws, those are lost and the command is refused", async () => {
  const allow = (world, { actor, type }) => {
    world.vars.asked = type;
    world.send(give(actor, "bone", 1));
    if (type === "place") throw new Error("slip");
  };
  const [world, actor] = await withHero(PACK, { rules: { allow } });
  run(world, { type: "craft", actor, recipe: "club" });
  assert.throws(() => world.send(foundation(actor)), { name: "RulesError", handler: "allow" });
  assert.equal(only("rejected", world.step())[0].reason, "forbidden");
  assert.deepEqual([world.vars, world.inventory(actor).counts], [{ asked: "craft" }, { bone: 1, club: 1 }]);
  assert.deepEqual(world.pieces(), []);
});

test("`placements` says where any command builds, even one that could not be done yet", async () => {
  const [world, actor] = await withHero(PACK);
  const where = (command) => world.placements({ actor, ...command }).map(({ kind, cell }) => `${kind} ${cell}`);
  const wall = { kind: "wall", cell: [2, 0, 1], yaw: 1 };
  assert.deepEqual(world.placements({ type: "place", actor, ...wall }), [wall]);
  assert.deepEqual(where({ type: "placeAll", pieces: [wall, { kind: "pillar", cell: [-4, 0, 0] }] }), [
    "wall 2,0,1",
    "pillar -4,0,0",
  ]);
  const piece = place(world, "foundation", [2, 0, 0], { actor });
  const blueprint = world.exportBlueprint({ min: [2, 0, 0], max: [2, 0, 0] });
  assert.deepEqual(where({ type: "paste", blueprint, cell: [5, 6, 0] }), ["foundation 5,6,0"]);
  assert.deepEqual(where({ type: "replace", piece, with: { kind: "pillar", cell: [2, 0, 0] } }), ["pillar 2,0,0"]);
  for (const command of [{ type: "undo" }, { type: "remove", piece }, { type: "use", item: "berry" }]) {
    assert.deepEqual(where(command), []);
  }
  const move = { type: "movePiece", piece, cell: [3, 3, 0] };
  assert.deepEqual(where(move), ["foundation 3,3,0"]);
  run(world, { actor, ...move });
  assert.deepEqual(where({ type: "undo" }), ["foundation 2,0,0"]);
  run(world, { type: "undo", actor }, { type: "undo", actor });
  assert.deepEqual(where({ type: "redo" }), ["foundation 2,0,0"]);
});
