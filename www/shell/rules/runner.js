// Runs a maker's rules on one world. A handler's commands and changes to `vars` count only once it has returned.

import { ArgumentError, callCore, PanicError, RulesError, RunemasonError, SaveError } from "../errors.js";
import { Vars } from "./vars.js";

/** @import * as Core from "../../../pkg/runemason.js" */
/** @import { World } from "../world.js" */
/** @import { Rules } from "./form.js" */

const FORBIDDEN = "The game's rules do not allow that.";
const FAILED = Symbol("failed");

/** @type {WeakMap<Core.CoreWorld, Runner>} A world has one once it has rules, or its `vars` are asked for. */
export const runners = new WeakMap();

/** @param {Core.CoreWorld} core */
export function runnerOf(core) {
  return runners.get(core) ?? new Runner(core, {});
}

export class Runner {
  #core;
  #rules;
  #handlers;
  #vars;
  /** The name of the handler that is running. */
  #running = "";
  /** The name of the one that is running, or ran last. */
  latestHandler = "";
  #hasStaged = false;
  /** @type {Core.AnyEvent[]} Of heroes that a handler has seated. */
  #joins = [];
  /** @type {RulesError[]} */
  #errors = [];

  /**
   * @param {Core.CoreWorld} core
   * @param {Rules<any>} rules Whose form has been checked.
   */
  constructor(core, rules) {
    this.#core = core;
    this.#rules = rules;
    this.#handlers = new Map(
      Object.entries(rules.on ?? {}).map(([type, handler]) => [type, { name: `on.${type}`, handler }]),
    );
    this.#vars = new Vars(core.vars());
    runners.set(core, this);
  }

  get hasRules() {
    return Object.keys(this.#rules).length > 0;
  }

  get vars() {
    return (this.#running ? this.#vars.guarded : this.#vars.exposed).vars;
  }

  set vars(vars) {
    (this.#running ? this.#vars.guarded : this.#vars.exposed).vars = vars;
  }

  /** The handlers that have thrown since the last call. */
  takeErrors() {
    return this.#errors.splice(0);
  }

  /**
   * Starts a new world or migrates a loaded one, and throws if that fails.
   * @param {World} world
   * @param {boolean} isNew
   */
  open(world, isNew) {
    const { version = 0, start, migrate } = this.#rules;
    const from = this.#core.rulesVersion();
    if (!isNew && from > version) {
      throw new SaveError(
        `The save was made under version ${from} of the rules, and these are version ${version}.`,
        "newer",
      );
    }
    if (from !== version) this.#core.setRulesVersion(version);
    if (isNew) this.#call("start", start, world);
    else if (from < version) this.#call("migrate", migrate, world, from);
    this.#flush();
    const [error] = this.takeErrors();
    if (error) throw error;
  }

  /**
   * @param {World} world
   * @param {Core.AnyEvent[]} events
   */
  afterTick(world, events) {
    if (this.#handlers.size > 0) for (const event of events) this.#dispatch(world, event);
    this.#call("tick", this.#rules.tick, world);
    this.#flush();
  }

  /**
   * Tells the rules of a hero who was seated between ticks, which no tick will.
   * @param {World} world
   * @param {Core.AnyEvent} event
   */
  joined(world, event) {
    if (this.#running) return void this.#joins.push(event);
    this.#dispatch(world, event);
    this.#flush();
  }

  /**
   * @param {World} world
   * @param {string} json A command.
   */
  send(world, json) {
    if (this.#running) return this.stage(() => this.#core.stage(json));
    const judged = this.#rules.allow && this.#core.forJudgement(json);
    const refusal = judged && this.judge(world, JSON.parse(judged));
    if (judged && refusal) this.#core.forbid(JSON.parse(judged).actor, refusal);
    else this.#core.send(judged || json);
  }

  /** @param {() => void} hold Gives the core a command of the handler that is running. */
  stage(hold) {
    hold();
    this.#hasStaged = true;
  }

  get heardTypes() {
    return [...this.#handlers.keys()];
  }

  /**
   * Why the rules refuse a player's command, if they do. They do if `allow` throws.
   * @param {World} world
   * @param {import("./form.js").JudgedCommand} command
   */
  judge(world, command) {
    const answer = this.#call("allow", this.#rules.allow, world, command);
    this.#flush();
    return answer === false || answer === FAILED ? FORBIDDEN : (typeof answer === "string" && answer) || undefined;
  }

  /**
   * Brings the core up to date for a call that handlers may not make, since their own changes are still in doubt.
   * @param {string} call
   */
  settle(call) {
    this.expectIdle(call);
    try {
      this.#send();
    } catch (error) {
      throw error instanceof TypeError ? new ArgumentError(error.message) : error;
    }
  }

  /** @param {string} call */
  expectIdle(call) {
    if (this.#running) throw new RunemasonError(`Rules cannot call ${call}: they run between ticks.`);
  }

  get isRunning() {
    return this.#running !== "";
  }

  /**
   * @param {World} world
   * @param {Core.AnyEvent} event
   */
  #dispatch(world, event) {
    const found = this.#handlers.get(event.type);
    if (found) this.#call(found.name, found.handler, world, event);
  }

  /**
   * @param {string} name
   * @param {Function | undefined} handler
   * @param {World} world
   * @param {unknown} [argument]
   * @returns {unknown}
   */
  #call(name, handler, world, argument) {
    if (!handler) return undefined;
    let answer;
    this.#running = name;
    this.latestHandler = name;
    try {
      answer = handler.call(this.#rules, world, argument);
      if (typeof answer?.then === "function") {
        // Whatever it goes on to do would be on no tick.
        answer.then(undefined, () => {});
        throw new TypeError("It returned a promise, and rules cannot wait. Count ticks in vars instead.");
      }
      this.#vars.commit();
    } catch (thrown) {
      if (thrown instanceof PanicError) throw thrown;
      this.#vars.rollBack();
      this.#errors.push(new RulesError(name, this.#core.tick(), thrown));
      answer = FAILED;
    } finally {
      this.#running = "";
    }
    if (this.#hasStaged) this.#core.settle(answer !== FAILED);
    this.#hasStaged = false;
    if (this.#joins.length > 0) for (const event of this.#joins.splice(0)) this.#dispatch(world, event);
    return answer;
  }

  #flush() {
    try {
      this.#send();
    } catch (thrown) {
      if (thrown instanceof PanicError) throw thrown;
      this.#errors.push(new RulesError("vars", this.#core.tick(), thrown));
    }
  }

  #send() {
    try {
      const patch = this.#vars.takePatch();
      if (patch) callCore(() => this.#core.patchVars(patch));
    } catch (thrown) {
      this.#vars.reset(this.#core.vars());
      throw thrown;
    }
  }
}
