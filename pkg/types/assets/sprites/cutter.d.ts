import { CoreCutter } from "../../../../pkg/sheets/runemason_sheets.js";
import type { AssetFile } from "../file.js";
export type Sheet = {
    file: AssetFile;
    /**
     * What the core calls it.
     */
    sheet: number;
    animations: [name: string, frames: number][];
    /**
     * For each frame, if the file has any.
     */
    milliseconds: (number | null)[];
    pictures: string[];
    /**
     * A PNG's.
     */
    columns: number | null;
    /**
     * A DCC's or a DC6's.
     */
    directions: number | null;
    /**
     * By the names that the core has for them.
     */
    files: Map<string, AssetFile>;
};
/**
 * @template T
 * @param {(cutter: Cutter) => Promise<T>} work
 */
export declare function withCutter<T>(work: (cutter: Cutter) => Promise<T>): Promise<T>;
export declare class Cutter {
    #private;
    core: CoreCutter;
    /**
     * Reads no picture that a JSON names.
     * @param {AssetFile} file
     * @param {number[] | null} [grid]
     * @param {AssetFile} [palette]
     * @returns {Promise<Sheet>}
     */
    open(file: AssetFile, grid?: number[] | null, palette?: AssetFile): Promise<Sheet>;
    /**
     * What `pack` needs beyond what `open` has read.
     * @param {Sheet} sheet
     */
    fetchPictures({ file, files, pictures, sheet }: Sheet): Promise<void>;
    /**
     * @param {Sheet} sheet
     * @param {{ frames: number[], isFlipped?: boolean }[]} directions Of one length.
     * @param {number[] | null} [anchor]
     * @returns {number} Its place among those that `finish` gives.
     */
    pack({ file, files, sheet }: Sheet, directions: {
        frames: number[];
        isFlipped?: boolean;
    }[], anchor?: number[] | null): number;
    finish(): {
        packed: Record<number, import("../../atlas.js").OverlayDef>;
        pages: [string, Uint8Array<ArrayBuffer>][];
    };
}
/** @param {AssetFile} file */
export declare function nameOf(file: AssetFile): string;
/** @param {unknown} error */
export declare function unlessFault(error: unknown): undefined;
