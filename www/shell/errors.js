// The package's named errors, and the turning of the core's failures into them.

import { contain } from "./crashes.js";

/** @import { Failure, Fault } from "../../pkg/runemason.js" */

/** What every error of this package extends. */
export class RunemasonError extends Error {
  name = "RunemasonError";
}

/** A bad option or argument. */
export class ArgumentError extends RunemasonError {
  name = "ArgumentError";
}

/** A malformed command. An illegal one gives a `rejected` event instead. */
export class CommandError extends RunemasonError {
  name = "CommandError";
}

/** A faulty pack or `overlays.json`, refused whole. */
export class ContentError extends RunemasonError {
  name = "ContentError";

  /**
   * @param {string} message
   * @param {Fault[]} faults
   */
  constructor(message, faults) {
    super(message);
    /** Every fault, with its file and JSON path. */
    this.faults = faults;
  }
}

/** A world or game was used after `destroy()`. */
export class DestroyedError extends RunemasonError {
  name = "DestroyedError";
}

/** A stated limit was reached, and nothing was changed. */
export class LimitError extends RunemasonError {
  name = "LimitError";
}

/** A file could not be fetched, or was not what it should be. */
export class LoadError extends RunemasonError {
  name = "LoadError";
}

/** The core met a bug, and every world and game that was alive has stopped. New ones can be made. */
export class PanicError extends RunemasonError {
  name = "PanicError";
}

/** A handler of a maker's rules threw. Its commands and its changes to `vars` were dropped, and the world goes on. */
export class RulesError extends RunemasonError {
  name = "RulesError";
  /** @type {import("../../pkg/runemason.js").AnyEvent[]} Those that `step` would have returned. */
  events = [];

  /**
   * @param {string} handler Such as `tick` or `on.died`; or `vars`, if those grew past their limit.
   * @param {number} tick
   * @param {unknown} cause What it threw.
   */
  constructor(handler, tick, cause) {
    const isError = cause instanceof Error;
    super(`The rules' ${handler} failed at tick ${tick}: ${isError ? cause.message : String(cause)}`, { cause });
    this.handler = handler;
    this.tick = tick;
    // The maker needs their own lines, and none of ours.
    if (isError) this.stack = `${this.name}: ${this.message}\n${cause.stack?.replace(`${cause}\n`, "")}`;
  }
}

/** A save that cannot be opened. */
export class SaveError extends RunemasonError {
  name = "SaveError";

  /**
   * @param {string} message
   * @param {string} code
   */
  constructor(message, code) {
    super(message);
    /** One of `foreign`, `truncated`, `altered`, `newer`, `tooLarge` and `missingContent`. */
    this.code = code;
  }
}

/** The browser cannot draw with WebGL2. */
export class WebGLError extends RunemasonError {
  name = "WebGLError";
}

/**
 * Calls into the core, and throws what it refuses as a named error.
 * @template T
 * @param {() => T} call
 * @returns {T}
 */
export function callCore(call) {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Error ? contain(thrown) : named(/** @type {Failure} */ (thrown));
  }
}

/** @param {Failure} failure */
function named(failure) {
  switch (failure.failure) {
    case "argument":
      return new ArgumentError(failure.message);
    case "command":
      return new CommandError(failure.message);
    case "content":
      return new ContentError(failure.message, failure.faults);
    case "limit":
      return new LimitError(failure.message);
    case "save":
      return new SaveError(failure.message, failure.code);
  }
}
