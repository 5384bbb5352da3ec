export type Sprite = {
    page: string;
    x: number;
    y: number;
    width: number;
    height: number;
    anchorX: number;
    anchorY: number;
};
export type OverlayDef = {
    frames: number;
    directions: number;
    animRate: number;
    trans: number;
    preDraw: boolean;
    initRadius: number;
    radius: number;
    color: number[];
    offset: number[];
    heights: number[];
    oneOf?: string[];
    box: {
        left: number;
        top: number;
        width: number;
        height: number;
    };
    sprites: Sprite[];
};
export type Manifest = {
    version: number;
    overlays: Record<string, OverlayDef>;
    skills?: Record<string, {
        name: string;
        castOverlay: string | null;
    }>;
};
export type Atlas = {
    manifest: Manifest;
    pages: Record<string, Blob>;
};
export type AtlasOption = {
    manifest: Manifest | string;
    pages: Record<string, Blob>;
};
/**
 * @typedef {object} Sprite One frame's place in a page. The anchor is its top-left pixel, from the owner's feet.
 * @property {string} page
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {number} anchorX
 * @property {number} anchorY
 */
/**
 * @typedef {object} OverlayDef
 * @property {number} frames
 * @property {number} directions
 * @property {number} animRate
 * @property {number} trans
 * @property {boolean} preDraw
 * @property {number} initRadius
 * @property {number} radius
 * @property {number[]} color
 * @property {number[]} offset
 * @property {number[]} heights
 * @property {string[]} [oneOf]
 * @property {{ left: number, top: number, width: number, height: number }} box
 * @property {Sprite[]} sprites
 */
/**
 * @typedef {object} Manifest What `overlays.json` holds.
 * @property {number} version
 * @property {Record<string, OverlayDef>} overlays
 * @property {Record<string, { name: string, castOverlay: string | null }>} [skills]
 */
/** @typedef {{ manifest: Manifest, pages: Record<string, Blob> }} Atlas A manifest, and its PNG pages by file name. */
/** @typedef {{ manifest: Manifest | string, pages: Record<string, Blob> }} AtlasOption Its manifest may be JSON text. */
/** What the core and faults call an atlas that has no URL. */
export declare const ATLAS_SOURCE = "overlays";
/**
 * @param {unknown} overlays
 * @returns {overlays is AtlasOption}
 */
export declare function isAtlas(overlays: unknown): overlays is AtlasOption;
