import { FileStore } from "./file.js";
import type { GivenFiles } from "../open.js";
import type { AssetFile } from "./file.js";
export type Section = "shapes" | "levels" | "overlays" | "sounds";
export type Open = (path: string) => AssetFile;
export declare class PackFiles {
    #private;
    store: FileStore;
    /** @type {Map<string, ReturnType<typeof import("./map-colors.js").mapPainter>>} By level, once a game has its pictures. */
    mapPainters: Map<string, ReturnType<typeof import("./map-colors.js").mapPainter>>;
    /**
     * @param {string} named The core's list of the definitions that name files.
     * @param {import("../layers.js").Layer[]} packs
     * @param {{ page: URL, files?: GivenFiles | readonly GivenFiles[], guard?: ConstructorParameters<typeof FileStore>[1] }} options
     */
    constructor(named: string, packs: import("../layers.js").Layer[], { page, files, guard }: {
        page: URL;
        files?: GivenFiles | readonly GivenFiles[];
        guard?: ConstructorParameters<typeof FileStore>[1];
    });
    /** @returns {unknown[]} The packs' JSON, as it was written. */
    get packs(): unknown[];
    /** The animations that clips ask for. */
    get clipAnimations(): string[];
    /** The names that a map's objects may spawn. */
    get actors(): string[];
    /**
     * Whole, with whatever they extend.
     * @param {Section} section
     * @returns {Map<string, any>}
     */
    definitions(section: Section): Map<string, any>;
    /**
     * Does some work on each of several definitions' files, and throws all their faults as one `ContentError`.
     * @template T
     * @param {Section} section
     * @param {Iterable<string>} names
     * @param {(definition: any, open: Open, name: string) => Promise<T>} work
     * @returns {Promise<T[]>}
     */
    each<T>(section: Section, names: Iterable<string>, work: (definition: any, open: Open, name: string) => Promise<T>): Promise<T[]>;
    /**
     * Reads the rules that are in files: the layout of maps, and the length of overlays.
     * @returns {Promise<string | undefined>} A pack that adds them to their definitions, if any lacked them.
     */
    measure(): Promise<string | undefined>;
}
