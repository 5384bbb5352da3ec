import { Fields } from "./fields.js";
/**
 * @param {import("../file.js").AssetFile} file
 * @param {"map" | "tileset" | "template"} kind
 */
export declare function readDocument(file: import("../file.js").AssetFile, kind: "map" | "tileset" | "template"): Promise<Fields>;
