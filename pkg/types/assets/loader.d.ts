import type { CoreGame, CoreWorld } from "../../../pkg/runemason.js";
export declare class LookLoader {
    #private;
    /** @type {CoreGame | undefined} Whose scene the looks are for. */
    core: CoreGame | undefined;
    /**
     * @param {import("./pack-files.js").PackFiles} files
     * @param {CoreGame} core
     */
    constructor(files: import("./pack-files.js").PackFiles, core: CoreGame);
    /**
     * @param {CoreWorld} world
     * @returns {Promise<Record<string, Record<string, Blob>>>} The pages of the packs' overlays, by their source.
     */
    preload(world: CoreWorld): Promise<Record<string, Record<string, Blob>>>;
    /**
     * Starts on what the latest frame would have shown. Nothing if it lacked nothing new.
     * @param {CoreWorld} world
     */
    loadMissed(world: CoreWorld): Promise<[void[], void[]]> | undefined;
    release(): void;
}
