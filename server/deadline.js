// Gives up on work that takes too long.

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
