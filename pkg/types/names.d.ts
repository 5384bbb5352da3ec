/**
 * @param {string} noun
 * @param {unknown} name
 * @param {readonly string[]} known
 */
export declare function expectKnown(noun: string, name: unknown, known: readonly string[]): void;
