/* tslint:disable */
/* eslint-disable */
/**
 * A page of the piece menu. Walls and doors are also what is cut down to show a room.
 */
export type Group = "foundations" | "floors" | "walls" | "doors" | "stairs" | "roofs" | "supports" | "furniture" | "workbenches" | "defences";

/**
 * A place that a game may give a meaning to. Lengths are in cells.
 */
export interface Marker {
    name?: string;
    /**
     * An actor's name spawns it, and heroes begin at `start`.
     */
    type?: string;
    /**
     * A point's place, or a rectangle's low corner.
     */
    at: [number, number];
    size?: [number, number];
    /**
     * The corners of a polygon or a line.
     */
    points?: [number, number][];
    properties?: Record<string, any>;
}

/**
 * A position: `[x, y, z]` in cells with z up, or `[x, y]` for the ground there.
 */
export type Position = readonly [number, number] | readonly [number, number, number];

/**
 * How much of a find an item is. It changes only how it is shown.
 */
export type Rarity = "common" | "magic" | "rare" | "unique";

/**
 * Makes an actor something to harvest. It is neutral, and a hero's blows take items from it in place of hurting it.
 */
export interface Resource {
    item: string;
    /**
     * What one blow gives.
     */
    amount: number;
    /**
     * How many take all its life.
     */
    blows: number;
}

/**
 * One thing wrong with content.
 */
export interface Fault {
    /**
     * The pack or file.
     */
    source: string;
    /**
     * Where in its JSON, such as `skills.fire_ball.effects[0]`. Empty for the file as a whole.
     */
    path: string;
    message: string;
}

/**
 * The kinds of land that can be generated.
 */
export type Layout = "downs" | "valley" | "islands" | "marsh" | "coast" | "mesa" | "canyon" | "crater" | "ridge" | "terraces" | "halls" | "crypt" | "cistern" | "caves";

/**
 * Work goes on after a fault wherever it can, so that one run lists every case.
 */
export interface Log {
    /**
     * Any of these means that there is no output.
     */
    faults: Fault[];
    warnings: Fault[];
    /**
     * Ways past the faults, as sentences.
     */
    advice: string[];
}

export interface FileStat {
    isFolder: boolean;
    size: number;
    /**
     * The absolute path with every link resolved.
     */
    realPath: string;
}

export type Outcome = "always" | "hit" | "whiff";

export type Phase = "windUp" | "active" | "recovery";

export type Stat = "moveSpeed" | "actionSpeed" | "damage" | "damageTaken" | "resistance" | "pierce" | "manaShield" | "manaShieldCost" | "lifeRegeneration" | "manaRegeneration" | "maxLife" | "maxMana" | "cooldown" | "area" | "missileCount" | "pickUpRadius";


export class CoreCutter {
    free(): void;
    /**
     * For each of an overlay's directions, clockwise from straight down the screen, its place in the file.
     */
    fileOrder(count: number): Uint32Array;
    /**
     * What was packed, as JSON, and then each page with its name.
     */
    finish(): [string, [string, Uint8Array<ArrayBuffer>][]];
    givePalette(sheet: number, name: string, bytes: Uint8Array | number[]): void;
    givePicture(sheet: number, name: string, png: Uint8Array | number[]): void;
    links(name: string, text: string): string;
    constructor();
    /**
     * `cell` may be empty.
     */
    openGrid(name: string, png: Uint8Array | number[], cell: Uint32Array | number[]): string;
    openIndexed(name: string, bytes: Uint8Array | number[]): string;
    openJson(name: string, pages: string[], texts: string[]): string;
    /**
     * `frames` has an equal run for each of `flips`. `anchor` may be empty.
     */
    pack(name: string, sheet: number, frames: Uint32Array | number[], flips: Uint8Array | number[], anchor: Int32Array | number[]): void;
    /**
     * Frames a second, and then how many times each frame is shown.
     */
    steady(milliseconds: Uint32Array | number[]): Uint32Array;
}

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_corecutter_free: (a: number, b: number) => void;
    readonly corecutter_fileOrder: (a: number, b: number) => [number, number];
    readonly corecutter_finish: (a: number) => any;
    readonly corecutter_givePalette: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly corecutter_givePicture: (a: number, b: number, c: number, d: number, e: number, f: number) => void;
    readonly corecutter_links: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly corecutter_new: () => number;
    readonly corecutter_openGrid: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly corecutter_openIndexed: (a: number, b: number, c: number, d: number, e: number) => [number, number, number, number];
    readonly corecutter_openJson: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number, number];
    readonly corecutter_pack: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number) => [number, number];
    readonly corecutter_steady: (a: number, b: number, c: number) => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
