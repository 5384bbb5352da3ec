export type Path = (string | number)[];
export type Container = Record<string, any>;
/** @param {Path} path */
export declare function spell(path: Path): string;
/**
 * @param {Path} path
 * @param {unknown} value
 */
export declare function misfit(path: Path, value: unknown): TypeError;
/** @param {unknown} value */
export declare function isScalar(value: unknown): boolean;
/** @param {string} key Whether it is one that an array can have. An object keeps such keys in order by itself. */
export declare function isIndex(key: string): boolean;
/** @param {unknown} value */
export declare function isPlainObject(value: unknown): boolean;
/**
 * Sets an own property, even one called `__proto__`.
 * @param {Container} container
 * @param {string} key
 * @param {unknown} value
 */
export declare function put(container: Container, key: string, value: unknown): void;
/**
 * A value as it would come back from a save, sharing nothing with the original. Throws for what would not come back.
 * @param {unknown} original
 * @param {Path} from
 */
export declare function copyOf(original: unknown, from: Path): unknown;
/**
 * Brings `old` up to `now`, and gives the patch that does the same: `""` for none, or nothing where only replacing it will do.
 * @param {Container} old
 * @param {any} now
 * @param {Path} path
 * @returns {string | undefined}
 */
export declare function catchUp(old: Container, now: any, path: Path): string | undefined;
