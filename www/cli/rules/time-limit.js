// Stops rules that never return.
import { url as debuggerUrl } from "node:inspector";
import { createContext, Script } from "node:vm";
import { abandonCore } from "../../shell/crashes.js";
import { errorCode } from "../errors.js";

/** Half of the silence after which a room's players think that the server is lost. */
const LIMIT_SECONDS = 2;

const context = createContext({ work: undefined });
const script = new Script("work()");

export class RulesTimeout extends Error {
  name = "RulesTimeout";

  /** @param {string} handler */
  constructor(handler) {
    super(`The rules ran for ${LIMIT_SECONDS} seconds on end, and were stopped in ${handler}.`);
    this.handler = handler;
  }
}

/**
 * Past the limit it throws a `PanicError` whose cause is a `RulesTimeout`: the work may have been stopped halfway
 * through a call into the core, which can then no more be trusted than after a panic.
 * @type {import("../../shell/rules/room.js").Guard}
 */
export function withTimeLimit(work, handler) {
  // A breakpoint is no endless loop.
  if (debuggerUrl()) return work();
  context.work = work;
  try {
    return script.runInContext(context, { timeout: LIMIT_SECONDS * 1000, displayErrors: false });
  } catch (error) {
    if (errorCode(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw abandonCore(new RulesTimeout(handler()));
  } finally {
    context.work = undefined;
  }
}
