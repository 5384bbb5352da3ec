// Gives up on work that takes too long.
import { errorCode, UserError } from "./engine.js";

const STARTING_MILLISECONDS = 10_000;

/**
 * The work itself goes on.
 * @template T
 * @param {number} milliseconds
 * @param {Promise<T>} work
 * @returns {Promise<T>}
 */
export function within(milliseconds, work) {
  const { promise, reject } = Promise.withResolvers();
  const timer = setTimeout(() => reject(new Error(`no answer came in ${milliseconds / 1000} s`)), milliseconds);
  return Promise.race([work, promise]).finally(() => clearTimeout(timer));
}

/**
 * A step of starting, whose failure the host is told of without a stack.
 * @template T
 * @param {string} subject
 * @param {Promise<T>} work
 */
export function step(subject, work) {
  return within(STARTING_MILLISECONDS, work).catch((error) => {
    throw new UserError(`${subject} cannot be used: ${error.message || errorCode(error)}`);
  });
}
