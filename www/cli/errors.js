// The faults that the person at the terminal can mend.

/** It is shown without a stack. */
export class UserError extends Error {}

/** The arguments are wrong, as opposed to the files that they name. */
export class UsageError extends UserError {}

/** @param {unknown} error */
export function errorCode(error) {
  return /** @type {NodeJS.ErrnoException} */ (error).code;
}
