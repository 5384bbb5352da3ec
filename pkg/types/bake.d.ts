import * as core from "../../pkg/cli/runemason_cli.js";
export type Files = import("./bake/files.js").Files;
export type FileDescription = import("./bake/description.js").FileDescription;
export type FileContents = import("./bake/description.js").FileContents;
export type MapTile = import("./bake/description.js").MapTile;
export type Atlas = import("./atlas.js").Atlas;
export type Manifest = import("./atlas.js").Manifest;
export type OverlayDef = import("./atlas.js").OverlayDef;
export type Fault = core.Fault;
export type Stroke = core.Stroke;
export type KindOrientation = core.KindOrientation;
export type Attachment = core.Attachment;
export type SiteUse = core.SiteUse;
export type Mask = {
    corner: [number, number];
    layers: string[];
};
export type BakeOptions = {
    /**
     * Paths of files or folders among the files. Later ones win.
     */
    sources: string[];
    /**
     * Overlays' names, in any letter case.
     */
    only?: string[];
    /**
     * Takes the art that `Missiles.txt` names too.
     */
    missiles?: boolean;
    /**
     * Warns of missing art, and goes on.
     */
    skipMissing?: boolean;
    /**
     * The path of a palette to use in place of the sources' own.
     */
    palette?: string;
    onProgress?: (progress: {
        done: number;
        total: number;
        overlay: string;
    }) => void;
};
export type ImportedModel = {
    shape: object;
    warnings: Fault[];
    /**
     * The factor that was put on the file's lengths.
     */
    scale: number;
    /**
     * The largest factor at which it can be furniture.
     */
    maxScale: number;
};
/** Each method works on the calling thread, and throws a `ContentError` for input that it cannot use. */
declare class Baker {
    /**
     * Does what `runemason bake` does.
     * @param {Files} files
     * @param {BakeOptions} options
     * @returns {{ atlas: Atlas, warnings: Fault[] }}
     */
    bake(files: Files, options: BakeOptions): {
        atlas: Atlas;
        warnings: Fault[];
    };
    /**
     * An atlas as the files of a baked folder, by name.
     * @param {Atlas} atlas
     * @returns {Record<string, Blob>}
     */
    atlasFiles(atlas: Atlas): Record<string, Blob>;
    /**
     * For each of an overlay's directions, clockwise from straight down the screen, its place among the sprites.
     * @param {number} directions
     * @returns {number[]}
     */
    directionOrder(directions: number): number[];
    /**
     * Reads a `.glb` or a `.gltf` as a shape for a pack, standing on the origin.
     * @param {Files} files The model, and any buffers and textures that it names.
     * @param {string} path
     * @param {{ scale?: number }} [options] `scale` is a factor on the file's lengths, which are in metres.
     * @returns {ImportedModel}
     */
    importModel(files: Files, path: string, options?: {
        scale?: number;
    }): ImportedModel;
    /**
     * The four `masks` that a shape has as furniture.
     * @param {object} shape
     * @returns {Mask[]}
     */
    voxelise(shape: object): Mask[];
    /**
     * The masks after a stroke of the brush.
     * @param {readonly Mask[]} masks
     * @param {Stroke} stroke
     * @returns {Mask[]}
     */
    paintMasks(masks: readonly Mask[], stroke: Stroke): Mask[];
    /**
     * What a kind's sites mean in each of its eight orientations. Furniture has none.
     * @param {string} kind
     * @param {object} [pack] Laid over the built-in content.
     * @returns {Promise<KindOrientation[]>}
     */
    orientations(kind: string, pack?: object): Promise<KindOrientation[]>;
}
/** Loads the baker's wasm, once however often it is called. */
export declare function createBaker(): Promise<Baker>;
/**
 * Reads the files that a definition names, as a game would. It needs no `createBaker`.
 * @param {"shapes" | "levels" | "overlays" | "sounds"} section
 * @param {object} definition Whole, without `extend`.
 * @param {Files} files They stand in for the pack's folder, as in `createGame`.
 * @param {{ clipAnimations?: readonly string[] }} [options] Clips' animations to find, besides those of movement.
 * @returns {Promise<FileDescription>}
 */
export declare function describeFiles(section: "shapes" | "levels" | "overlays" | "sounds", definition: object, files: Files, options?: {
    clipAnimations?: readonly string[];
}): Promise<FileDescription>;
/**
 * The built-in content, as one pack and one atlas that the caller may change.
 * @returns {Promise<{ pack: Record<string, unknown>, atlas: Atlas }>}
 */
export declare function loadBuiltIn(): Promise<{
    pack: Record<string, unknown>;
    atlas: Atlas;
}>;
export {};
