import type { AssetFile } from "../file.js";
export type Properties = Record<string, unknown>;
/** @param {unknown} value */
export declare const toNumber: (value: unknown) => number;
/** @param {unknown} value */
export declare function quoted(value: unknown): string;
/**
 * Counts something as it is read or made, so that a small file cannot ask for endless work.
 * @param {AssetFile} file
 * @param {number} limit
 * @param {string} what
 */
export declare function budget(file: AssetFile, limit: number, what: string): (count?: number) => void;
export declare class Fields {
    #private;
    file: AssetFile;
    json: any;
    what: string;
    /**
     * @param {AssetFile} file
     * @param {any} json
     * @param {string} what As in `the layer "Ground"`.
     */
    constructor(file: AssetFile, json: any, what: string);
    /** @param {string} key */
    has(key: string): boolean;
    /**
     * @param {string} key
     * @param {string} expected
     */
    fault(key: string, expected: string): import("../file.js").FileFault;
    /**
     * @param {string} key
     * @param {number} [fallback]
     */
    number(key: string, fallback?: number): number;
    /**
     * @param {string} key
     * @param {number} least
     * @param {number} most
     * @param {number} [fallback]
     */
    whole(key: string, least: number, most: number, fallback?: number): number;
    /** @param {string} key */
    text(key: string): string;
    /**
     * @param {string} key
     * @param {boolean} [fallback]
     */
    flag(key: string, fallback?: boolean): boolean;
    /**
     * Red, green, blue and alpha, from 0 to 255.
     * @param {string} key
     */
    color(key: string): number[] | undefined;
    /** Tiled 1.9 calls it `class`, and the versions before and after, `type`. */
    get type(): string;
    /** @param {string} key */
    part(key: string): Fields;
    /**
     * @param {string} key
     * @param {string} noun What each is.
     * @returns {Fields[]}
     */
    list(key: string, noun: string): Fields[];
    /** @returns {Properties} */
    properties(depth?: number): Properties;
}
