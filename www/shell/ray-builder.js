// Building by pointing, for a maker's own camera. It draws nothing and sends no command.

import { CoreBuilder } from "../../pkg/runemason.js";
import { expect, toJson } from "./arguments.js";
import { callCore } from "./errors.js";
import { Hand } from "./hand.js";
import { beside, coreOf } from "./handles.js";

/** @import * as Core from "../../pkg/runemason.js" */

/**
 * @typedef {object} Ray In the world's axes, with z up.
 * @property {ArrayLike<number>} origin `[x, y, z]` in cells.
 * @property {ArrayLike<number>} direction `[x, y, z]`, of any length but 0.
 */

/** A building tool that rays aim. `world.createBuilder` makes one. */
export class RayBuilder extends Hand {
  #world;
  #actor;
  #core;
  /** @type {Core.PlanInfo | undefined} */
  #plan;

  /**
   * @param {object} world
   * @param {number} [actor]
   */
  constructor(world, actor) {
    const core = beside(world, () => new CoreBuilder());
    super({ core, world: () => coreOf(world) });
    this.#world = world;
    this.#actor = actor;
    this.#core = core;
  }

  /**
   * Points the tool, and says what a click would do. It gives the same object until that changes.
   * @param {Ray | null} ray `null` points at nothing.
   * @param {Core.Gesture} [gesture]
   * @returns {Core.PlanInfo}
   */
  aim(ray, gesture = "hover") {
    expect(
      ray === null || (isVector(ray?.origin) && isVector(ray.direction)),
      "aim: should be given a ray as { origin: [x, y, z], direction: [x, y, z] }, or null.",
    );
    const direction = Array.from(ray?.direction ?? [0, 0, 1]);
    const length = Math.hypot(...direction);
    expect(length > 0 && length < Infinity, "aim: the ray's direction should have a length.");
    const way = Float32Array.from(direction, (part) => part / length);
    const [origin, json] = [ray && JSON.stringify(Array.from(ray.origin)), toJson(gesture, "aim's gesture")];
    this.#plan = callCore(() => this.#core().point(coreOf(this.#world), this.#actor, origin, way, json)) ?? this.#plan;
    return /** @type {Core.PlanInfo} */ (this.#plan);
  }
}

/** @param {ArrayLike<number> | undefined} vector */
function isVector(vector) {
  return vector?.length === 3 && Array.from(vector).every(Number.isFinite);
}
