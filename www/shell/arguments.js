// Checks on the form of what callers pass. The rules about its meaning are in the core.

import { ArgumentError } from "./errors.js";

/**
 * @param {boolean} holds
 * @param {string} message
 * @returns {asserts holds}
 */
export function expect(holds, message) {
  if (!holds) throw new ArgumentError(message);
}

/**
 * @param {unknown} options
 * @param {readonly string[]} known
 * @param {string} caller
 */
export function expectOptions(options, known, caller) {
  expect(typeof options === "object" && options !== null, `${caller} takes an object of options.`);
  for (const name of Object.keys(options)) {
    expect(known.includes(name), `${caller} has no option "${name}". It takes ${known.join(", ")}.`);
  }
}

/**
 * Writes a value as JSON for the core. NaN and the infinities would become `null`, which means "not given".
 * @param {unknown} value
 * @param {string} what
 * @param {new (message: string, options?: ErrorOptions) => Error} Refusal
 */
export function toJson(value, what, Refusal = ArgumentError) {
  try {
    return (
      JSON.stringify(value, (key, member) => {
        if (typeof member === "number" && !Number.isFinite(member)) throw new RangeError(`"${key}" is ${member}`);
        return ArrayBuffer.isView(member) ? Array.from(/** @type {Float64Array} */ (member)) : member;
      }) ?? "null"
    );
  } catch (cause) {
    throw new Refusal(`${what} should be plain data with finite numbers: ${/** @type {Error} */ (cause).message}`, {
      cause,
    });
  }
}
