// The log: one JSON object to a line, whoever writes it.
import { format } from "node:util";
import { pino } from "pino";

/** @type {string | undefined} */
let panicMessage;

export function makeLog() {
  return pino({
    formatters: { level: (level) => ({ level }) },
    timestamp: pino.stdTimeFunctions.isoTime,
    // A Redis error carries its command, which may hold a password or a player's id.
    redact: { paths: ["err.command"], remove: true },
  });
}

/**
 * Sends what libraries, the core and the host's modules write to the console to the log.
 * @param {import("pino").Logger} log
 */
export function captureConsole(log) {
  for (const method of /** @type {const} */ (["log", "info", "debug"])) {
    console[method] = (...parts) => log.info({ detail: format(...parts) }, "console");
  }
  console.warn = (...parts) => log.warn({ detail: format(...parts) }, "console");
  console.error = (...parts) => {
    const detail = format(...parts);
    if (detail.startsWith("panicked at")) panicMessage = detail.split("\n\nStack:")[0];
    log.error({ detail }, "console");
  };
}

/** What the core said of its latest panic. It tells only the console, and says nothing if its stack ran out. */
export function takePanicMessage() {
  const message = panicMessage;
  panicMessage = undefined;
  return message;
}
