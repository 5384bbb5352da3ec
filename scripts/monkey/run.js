// Takes each step in the world and in the model, says where they first differ, and shrinks the steps to that.
import { isDeepStrictEqual } from "node:util";
import { createWorld } from "../../www/shell/index.js";
import { copied, inOrder, Model, stabilities } from "./model.js";
import { dice, isOnLot, nextStep, PERCH } from "./steps.js";

/**
 * @import { Step } from "./steps.js"
 * @typedef {Awaited<ReturnType<typeof createWorld>>} World
 * @typedef {Parameters<World["previewBuild"]>[0]} Command
 * @typedef {ReturnType<typeof import("./catalogue.js").plantedBug>[]} Packs Laid over the world's content only.
 * @typedef {{ steps: Step[], mismatch?: string, replay: Uint8Array, mostPieces: number, outcomes: Set<string> }} Run
 */

/**
 * @param {number} seed
 * @param {number} count
 * @param {Packs} content
 */
export function explore(seed, count, content) {
  const roll = dice(seed);
  return run((model, index) => (index < count ? nextStep(roll, model) : undefined), content);
}

/**
 * @param {Step[]} steps
 * @param {Packs} content
 */
export function play(steps, content) {
  return run((_, index) => steps[index], content);
}

/**
 * Leaves out ever shorter stretches of the steps, for as long as the rest still go wrong.
 * @param {Run} failure
 * @param {Packs} content
 * @returns {Promise<Run>}
 */
export async function shrink(failure, content) {
  let best = failure;
  for (let length = best.steps.length >> 1; length >= 1; length >>= 1) {
    for (let start = best.steps.length - length; start >= 0; start -= length) {
      const shorter = await play(best.steps.toSpliced(start, length), content);
      if (shorter.mismatch && shorter.steps.length < best.steps.length) best = shorter;
    }
  }
  return best === failure ? best : shrink(best, content);
}

/**
 * @param {(model: Model, index: number) => Step | undefined} stepAt
 * @param {Packs} content
 * @returns {Promise<Run>}
 */
async function run(stepAt, content) {
  // One world is never reloaded, so that its replay holds every step and a faulty load shows as another hash.
  const recorded = await createWorld({ content });
  recorded.record();
  const actor = recorded.spawn({ actor: "dummy", at: PERCH });
  recorded.send({ type: "pause", actor, paused: true });
  recorded.step();
  let reloaded = await createWorld({ content, save: recorded.save() });
  const model = new Model({ ...recorded.builder(actor)?.materials });
  /** @type {Omit<Run, "replay">} */
  const result = { steps: [], mostPieces: 0, outcomes: new Set() };

  for (let step = stepAt(model, 0); step && !result.mismatch; step = stepAt(model, result.steps.length)) {
    result.steps.push(step);
    try {
      if (step.do === "reload") {
        const save = reloaded.save();
        reloaded.destroy();
        reloaded = await createWorld({ content, save });
      }
      const [command, reason] = translate(step, model, reloaded) ?? [];
      if (command) expectOutcome(/** @type {Command} */ ({ ...command, actor }), reason, [reloaded, recorded]);
      compare(model, reloaded, actor);
      expectSame("the hash after loading", reloaded.hash(), recorded.hash());
      result.outcomes.add(`${step.do} ${reason ?? "ok"}`);
    } catch (error) {
      result.mismatch = `At step ${result.steps.length}, ${JSON.stringify(step)}: ${error}`;
    }
    result.mostPieces = Math.max(result.mostPieces, model.pieces.size);
  }
  const replay = recorded.replay();
  for (const world of [recorded, reloaded]) world.destroy();
  return { ...result, replay };
}

/**
 * Takes the step in the model, and gives the command for it with the reason that the model refused it for.
 * @param {Step} step
 * @param {Model} model
 * @param {World} world
 * @returns {[Command, string | undefined] | undefined}
 */
function translate(step, model, world) {
  if (step.do === "place") return [{ type: "place", ...step.spot }, model.place([step.spot])];
  if (step.do === "undo") return [{ type: "undo" }, model.undo()];
  if (step.do === "redo") return [{ type: "redo" }, model.redo()];
  if (step.do === "paste") {
    const { min, max, cell, yaw, mirror } = step;
    const blueprint = world.exportBlueprint({ min, max });
    const spots = copied(model.pieces, step);
    return spots.every(isOnLot) ? [{ type: "paste", blueprint, cell, yaw, mirror }, model.place(spots)] : undefined;
  }
  if (!("target" in step)) return undefined;
  const found = inOrder(model.pieces).find(([, { kind, cell, yaw }]) =>
    isDeepStrictEqual({ kind, cell, yaw }, step.target),
  );
  if (!found) return undefined;
  const [piece, spot] = found;
  if (step.do === "turn") return [{ type: "movePiece", piece, ...step.to }, model.move(piece, { ...spot, ...step.to })];
  return [{ type: step.do, piece }, step.do === "remove" ? model.remove(piece) : model.upgrade(piece, spot)];
}

/**
 * @param {Command} command
 * @param {string | undefined} reason
 * @param {World[]} worlds
 */
function expectOutcome(command, reason, worlds) {
  const previewed = worlds[0].previewBuild(command).reason ?? undefined;
  const [events] = worlds.map((world) => {
    world.send(command);
    return world.step();
  });
  expectSame("the refusal", events.find((event) => event.type === "rejected")?.reason, reason);
  expectSame("the preview's refusal", previewed, reason);
}

/**
 * @param {Model} model
 * @param {World} world
 * @param {number} actor
 */
function compare(model, world, actor) {
  const values = stabilities(model.pieces);
  const expected = inOrder(model.pieces).map(([id, spot]) => ({ id, ...spot, stability: values.get(id) }));
  const found = world.pieces().map(({ hp: _hp, open: _open, team: _team, contents: _contents, ...rest }) => rest);
  for (let index = 0; index < Math.max(found.length, expected.length); index++) {
    expectSame("a piece", found[index], expected[index]);
  }
  const { past, future } = model;
  expectSame("the builder", world.builder(actor), {
    materials: model.materials(),
    undo: past.length,
    redo: future.length,
  });
}

/**
 * @param {string} what
 * @param {unknown} found
 * @param {unknown} expected
 */
function expectSame(what, found, expected) {
  if (!isDeepStrictEqual(found, expected)) {
    throw new Error(`${what} is ${JSON.stringify(found)} in the world, and ${JSON.stringify(expected)} in the model`);
  }
}
