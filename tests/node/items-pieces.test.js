// Pieces that hold items, and pieces that have an actor.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createWorld } from "runemason";
import {
  blow,
  CELL,
  gap,
  give,
  kitWith,
  lying,
  onEach,
  only,
  place,
  refusal,
  run,
  slotsOf,
  whereIs,
  withHero,
} from "./tooling/kit.js";

const PACK = {
  pieces: { box: { extend: "barrel", storage: 2 }, tower: { extend: "pillar", actor: "gun" } },
  actors: { gun: { life: 20, skills: ["shoot"] } },
  skills: {
    shoot: {
      trigger: "auto",
      gate: { cooldown: { ticks: 10 } },
      aim: { unit: { range: 6 * CELL } },
      effects: [onEach("aimed", blow(50))],
    },
  },
};
/** Breaks the pieces beside an actor. No actor has the tag. */
const smash = (actor) => ({
  type: "runEffects",
  actor,
  effects: [
    {
      select: {
        selector: { shape: { circle: { radius: CELL } }, pieces: true, requires: ["fire"] },
        effects: [blow(9999)],
      },
    },
  ],
});

/** A hero who has built a piece three cells off. */
async function built(kind) {
  const [world, actor] = await withHero(PACK);
  run(world, give(actor, "wood", 100));
  const piece = place(world, kind, [3, 0, 0], { actor });
  run(world, { type: "take", from: actor, item: "wood", count: world.inventory(actor).counts.wood });
  const move = (type) => (item, count, fields) => ({ type, actor, piece, item, count, ...fields });
  return { world, actor, piece, store: move("store"), withdraw: move("withdraw") };
}

test("the built-in chest has 24 slots and the barrel 8, and other pieces hold nothing", async () => {
  const world = await createWorld();
  const [chest, barrel, table] = ["chest", "barrel", "table"].map((kind, x) => place(world, kind, [2 * x, 0, 0]));
  assert.deepEqual(
    [chest, barrel].map((id) => world.chest(id)),
    [24, 8].map((size) => ({ counts: {}, slots: Array(size).fill(null) })),
  );
  assert.deepEqual(
    [world.chest(table), world.chest(99), world.piece(table).contents],
    [undefined, undefined, undefined],
  );
});

test("store and withdraw move a count, all of a name, or all in a place", async () => {
  const { world, actor, piece, store, withdraw } = await built("box");
  run(world, give(actor, "bone", 70), give(actor, "berry", 5));
  assert.deepEqual(only("stored", run(world, store(2), store("bone", 30))), [
    { actor, piece, item: "berry", count: 5 },
    { actor, piece, item: "bone", count: 30 },
  ]);
  assert.deepEqual(
    [slotsOf(world.chest(piece)), world.piece(piece).contents],
    [["5 berry", "30 bone"], { berry: 5, bone: 30 }],
  );
  assert.deepEqual(only("withdrawn", run(world, withdraw(1, 4), withdraw("berry"))), [
    { actor, piece, item: "bone", count: 4 },
    { actor, piece, item: "berry", count: 5 },
  ]);
  assert.deepEqual([world.chest(piece).counts, world.inventory(actor).counts], [{ bone: 26 }, { berry: 5, bone: 44 }]);
});

test("each is refused whole, with its reason", async () => {
  const { world, actor, piece, store, withdraw } = await built("box");
  run(world, give(actor, "bone", 195), { type: "give", piece, item: "bone", count: 10 });
  const table = place(world, "table", [0, 2, 0]);
  const other = (at, team) => ({ actor: world.spawn({ actor: "post", at, team }) });
  for (const [command, reason] of [
    [store("bone", 1, { piece: 99 }), "noPiece"],
    [store("bone", 1, { piece: table }), "notStorage"],
    [withdraw("bone", 1, other([2, 0], 1)), "permission"],
    [withdraw("bone", 1, other([8, 0.5], 0)), "reach"],
    [store("berry"), "noItem"],
    [store(0, 51), "noItem"],
    [withdraw("bone", 11), "noItem"],
    [withdraw(1), "noItem"],
    [store("bone", 91), "bagFull"],
    [withdraw("bone", 6), "bagFull"],
  ]) {
    assert.equal(refusal(world, command), reason, JSON.stringify(command));
  }
  assert.deepEqual([world.chest(piece).counts, world.inventory(actor).counts], [{ bone: 10 }, { bone: 195 }]);
  const friend = world.join({ actor: "ranger", seat: 1, at: [7.5, 0.5] });
  assert.equal(refusal(world, withdraw("bone", 10, { actor: friend })), undefined);
});

test("the host stocks a chest, where what does not fit falls, and takes all or none from it", async () => {
  const { world, piece } = await built("box");
  run(world, { type: "give", piece, item: "berry", count: 45 }, { type: "take", piece, item: "berry", count: 15 });
  assert.equal(refusal(world, { type: "take", piece, item: "berry", count: 26 }), "noItem");
  assert.equal(refusal(world, { type: "give", piece: 99, item: "berry" }), "noPiece");
  assert.deepEqual([world.chest(piece).counts, lying(world)], [{ berry: 25 }, { berry: 5 }]);
});

const ENDS = {
  dismantled: (_, piece) => ({ type: "remove", piece }),
  replaced: (_, piece) => ({ type: "replace", piece, with: { kind: "stool", cell: [3, 0, 0] } }),
  undone: () => ({ type: "undo", actor: 1 }),
  destroyed: (world) => smash(world.spawn({ actor: "post", at: [4.3, 0.5], team: 1 })),
};

for (const [name, end] of Object.entries(ENDS)) {
  test(`a chest that is ${name} spills`, async () => {
    const { world, piece } = await built("box");
    run(world, { type: "give", piece, item: "bone", count: 60 });
    run(world, end(world, piece));
    assert.deepEqual([world.piece(piece), lying(world)], [undefined, { bone: 60 }]);
    assert.ok(world.drops().every(({ x, y }) => gap([x, y], [3.5, 0.5]) < 1));
  });

  test(`a turret whose piece is ${name} dies, and leaves no body`, async () => {
    const { world, piece } = await built("tower");
    const { actor } = world.piece(piece);
    const events = [...run(world, { type: "pause", actor, paused: true }, end(world, piece)), ...world.step()];
    assert.deepEqual([only("died", events).map((death) => death.actor), world.actor(actor)], [[actor], undefined]);
  });
}

test("a chest spills when it falls, comes back empty by undo, and keeps what it holds when it is moved", async () => {
  const [world] = await withHero();
  const [floor, piece] = [place(world, "foundation", [3, 0, 0]), place(world, "chest", [3, 0, 1])];
  run(world, { type: "give", piece, item: "bone", count: 7 }, { type: "remove", piece: floor }, { type: "undo" });
  assert.deepEqual([world.chest(piece).counts, lying(world)], [{}, { bone: 7 }]);
  run(world, { type: "give", piece, item: "berry" }, { type: "movePiece", piece, cell: [9, 9, 0] });
  assert.deepEqual(world.chest(piece).counts, { berry: 1 });
  const [{ at }] = only("dropped", run(world, { type: "remove", piece }));
  assert.ok(gap(at, [9.5, 9.5]) < 1);
});

test("a refund that does not fit falls to the ground", async () => {
  const { world, actor, piece } = await built("pillar");
  run(world, give(actor, "club", 4), { type: "remove", actor, piece });
  assert.deepEqual([world.inventory(actor).counts, lying(world)], [{ club: 4 }, { wood: 3 }]);
});

test("a turret stands on top of its piece, on its team and owned by its builder, who gets its kills", async () => {
  const [world] = await withHero(PACK);
  const builder = world.spawn({ actor: "warden", at: [20, 0], team: 3 });
  const piece = place(world, "tower", [22, 0, 0], { actor: builder });
  const gun = world.actor(world.piece(piece).actor);
  assert.deepEqual([gun.actor, gun.team, gun.owner, gun.piece], ["gun", 3, builder, piece]);
  world.spawn({ actor: "post", at: [26, 0] });
  const deaths = only("died", world.step(40)).map(({ kind, killer, killerOwner }) => [kind, killer, killerOwner]);
  assert.deepEqual(deaths, [["post", gun.id, builder]]);
  const [x, y, z] = whereIs(world, gun.id);
  assert.deepEqual([x, y, Math.round(z * 10)], [22.5, 0.5, 10]);
  run(
    world,
    { type: "movePiece", actor: builder, piece, cell: [22, 3, 0] },
    { type: "upgrade", actor: builder, piece },
  );
  assert.deepEqual([whereIs(world, gun.id), world.piece(piece).actor], [[22.5, 3.5, z], gun.id]);
});

for (const command of [{ type: "damage", amount: 20 }, { type: "kill" }, { type: "despawn" }]) {
  test(`${command.type} on a turret breaks its piece, for no refund`, async () => {
    const { world, actor, piece } = await built("tower");
    const events = run(world, { ...command, [command.amount ? "target" : "actor"]: world.piece(piece).actor });
    assert.deepEqual(only("removed", events), [{ piece, actor: null, broken: true }]);
    assert.deepEqual([world.pieces(), world.inventory(actor).counts], [[], {}]);
  });
}

test("a turret comes back with its piece: by undo, from a blueprint, from a save, and on coming back to its level", async () => {
  const { world, actor, piece } = await built("tower");
  const turrets = (it) =>
    it
      .actors()
      .filter(({ actor, dead }) => actor === "gun" && !dead)
      .map((gun) => [gun.piece, gun.owner]);
  run(world, { type: "remove", actor, piece }, { type: "undo", actor });
  run(world, { type: "paste", blueprint: world.exportBlueprint({ min: [3, 0, 0], max: [3, 0, 0] }), cell: [5, 0, 0] });
  const both = [
    [piece, actor],
    [piece + 1, null],
  ];
  assert.deepEqual(turrets(world), both);
  assert.deepEqual(turrets(await createWorld({ content: kitWith(PACK), save: world.save() })), both);
  run(world, { type: "changeLevel", level: "none" });
  assert.deepEqual(turrets(world), []);
  run(world, { type: "changeLevel", level: "flat" });
  world.step(5);
  assert.deepEqual([turrets(world), world.pieces().length], [both, 2]);
});
