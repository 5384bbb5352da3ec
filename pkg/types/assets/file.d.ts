import type { GivenFiles } from "../open.js";
/** @import { GivenFiles } from "../open.js" */
export declare const MAX_FILE_BYTES: number;
/** What is wrong with a file. Its message begins with the file's name. */
export declare class FileFault extends Error {
}
export type Entry = {
    memos: Map<string, Promise<any>>;
    users: Set<FileStore>;
};
/** The files of one load. */
export declare class FileStore {
    #private;
    /** @type {(loaded: number, total: number) => void} Is told the bytes by which each count has grown. */
    onBytes: (loaded: number, total: number) => void;
    /**
     * @param {GivenFiles | readonly GivenFiles[]} given A list has all of each pack's files, and nothing else is read.
     * @param {(url: URL, base: URL) => Promise<void> | void} [guard] Sees each file with its pack's place, and may throw to refuse it.
     */
    constructor(given: GivenFiles | readonly GivenFiles[], guard?: (url: URL, base: URL) => Promise<void> | void);
    /**
     * @param {string} path As a pack has it.
     * @param {URL} base The pack's place, or else the page's.
     * @param {boolean} mayBeGiven
     * @param {number} [pack] Its index.
     */
    open(path: string, base: URL, mayBeGiven: boolean, pack?: number): AssetFile;
    /**
     * Files that were dropped on a page may have lost their folders, and Windows ignores letter case.
     * @param {URL} url
     */
    findGiven(url: URL): URL | undefined;
    /**
     * @param {URL} url
     * @param {URL} base
     */
    entry(url: URL, base: URL): Promise<{
        entry: {
            memos: Map<any, any>;
            users: Set<FileStore>;
        };
        source: Blob | URL | Uint8Array<ArrayBufferLike>;
    }>;
    /** @param {Blob | Uint8Array | URL} source */
    read(source: Blob | Uint8Array | URL): Promise<Uint8Array<ArrayBuffer>>;
    /** Lets go of what it has read. It may be used again. */
    release(): void;
}
export declare class AssetFile {
    #private;
    url: URL;
    /** What messages call it: its path from the pack. */
    name: string;
    /**
     * @param {FileStore} store
     * @param {URL} url
     * @param {URL} base
     * @param {string} name
     */
    constructor(store: FileStore, url: URL, base: URL, name: string);
    /** Whether it is one of the option `files`, whose URL is only a name for it. */
    get isGiven(): boolean;
    /** In lower case, without the dot. */
    get extension(): string;
    /** @param {string} message It follows the file's name, as "is cut short" does. */
    fault(message: string): FileFault;
    /**
     * A file that this one names. Only a pack may name one on another site.
     * @param {string} path
     */
    beside(path: string): AssetFile;
    /** @returns {Promise<Uint8Array<ArrayBuffer>>} */
    bytes(): Promise<Uint8Array<ArrayBuffer>>;
    /**
     * What `make` gives, worked out once for each key. A failure is not kept.
     * @template T
     * @param {string} key
     * @param {() => Promise<T>} make It may use only this file, since the others that it names may differ between loads.
     */
    memo<T>(key: string, make: () => Promise<T>): Promise<T>;
}
