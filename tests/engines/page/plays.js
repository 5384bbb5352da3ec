// What is done to a world, the same in Node and in each browser.
import { HOUSE } from "../../fixtures/formats/facts.js";

function run(world, ticks, ...commands) {
  for (const command of commands) world.send(command);
  const refusal = world.step(ticks).find(({ type }) => type === "rejected");
  if (refusal) throw new Error(refusal.message);
}

/** With this many more overlays, out of view, the GPU places those that it can. */
const crowd = (world) =>
  world.playOverlays({
    overlay: "teleport",
    at: Float32Array.from({ length: 3 * 64 }, (_, at) => [60, -60, 0][at % 3]),
    loop: true,
  });

/** Each gives the actor that is the player, if any. */
export const PLAYS = {
  /** A house, monsters, and more lights than any quality traces. */
  skirmish(world) {
    const [x, y, z] = (world.level.heart ?? [0, 0, 0]).map(Math.floor);
    const pieces = HOUSE.map((it) => ({ ...it, cell: [it.cell[0] + x - 2, it.cell[1] + y, it.cell[2] + z] }));
    run(world, 1, { type: "placeAll", pieces });
    const actor = world.spawn({ actor: "sorceress", at: [x + 1, y + 1.5] });
    const [target] = ["brute", "archer"].map((actor, at) => world.spawn({ actor, at: [x + 3, y - at], team: 1 }));
    const ring = Array.from({ length: 18 }, (_, at) => [x + (at % 6) - 2, y + 2 * Math.floor(at / 6) - 2]);
    crowd(world);
    run(world, 1, ...ring.map((at) => ({ type: "playOverlay", overlay: "fire_cast_1", at, loop: true })));
    run(world, 9, { type: "cast", actor, skill: "fire_ball", target });
    return actor;
  },

  overlays(world) {
    const plays = world.overlayNames().slice(0, 15);
    const at = (index) => [(index % 5) - 2, Math.floor(index / 5) - 1];
    crowd(world);
    run(world, 4, ...plays.map((overlay, index) => ({ type: "playOverlay", overlay, at: at(index), loop: index < 8 })));
  },

  figure(world) {
    world.spawn({ actor: "figure", at: [0, 0], facing: [1, 0] });
    world.step(7);
  },

  /** Too many for the least device, if each has 1,024 joints. The nearest to the origin comes last. */
  crowd(world) {
    for (let at = 0; at < 720; at++) world.spawn({ actor: "figure", at: [4 + (at % 30) / 10, 4 + at / 300] });
    world.spawn({ actor: "figure", at: [0, 0] });
    world.spawn({ actor: "sorceress", at: [1, -1] });
    world.step();
  },

  still(world) {
    world.step(7);
  },

  /** A save goes on, or a new campaign comes to its first night. */
  onward(world) {
    if (world.mode()?.phase === "day") world.send({ type: "ready", actor: world.join({ actor: "warden" }) });
    world.step(600);
  },
};
