/**
 * @param {boolean} holds
 * @param {string} message
 * @returns {asserts holds}
 */
export declare function expect(holds: boolean, message: string): asserts holds;
/**
 * @param {unknown} options
 * @param {readonly string[]} known
 * @param {string} caller
 */
export declare function expectOptions(options: unknown, known: readonly string[], caller: string): void;
/**
 * Writes a value as JSON for the core. NaN and the infinities would become `null`, which means "not given".
 * @param {unknown} value
 * @param {string} what
 * @param {new (message: string, options?: ErrorOptions) => Error} Refusal
 */
export declare function toJson(value: unknown, what: string, Refusal?: new (message: string, options?: ErrorOptions) => Error): string;
