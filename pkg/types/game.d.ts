import { ContentError, LoadError, PanicError, RulesError } from "./errors.js";
import { Builder } from "./game/builder.js";
import { Controls } from "./input/controls.js";
import type * as Core from "../../pkg/runemason.js";
import type { World } from "./world.js";
export type CameraOptions = {
    view?: Core.CameraInfo["view"];
    /**
     * The point in the middle of the canvas. `null` follows the player again.
     */
    center?: Core.Position | null;
    /**
     * Isometric: from 0.05 to 8.
     */
    zoom?: number;
    /**
     * Isometric: quarter turns of the picture, clockwise.
     */
    turn?: number;
    /**
     * Perspective: the degrees from +x toward +y at which the eye is.
     */
    yaw?: number;
    /**
     * Perspective: the degrees above level at which it is, from -90 to 90.
     */
    pitch?: number;
    /**
     * Perspective: its cells from the centre, from 0 to 200.
     */
    distance?: number;
    /**
     * Perspective: the degrees from the top of the picture to the bottom, from 5 to 140.
     */
    fov?: number;
};
export type Stats = Core.FrameStats & {
    memoryBytes: number;
};
export type GameEvent = Core.AnyEvent | {
    type: "tick";
    tick: number;
} | {
    type: "frame";
    now: number;
} | {
    type: "varsChanged";
    vars: Record<string, any>;
} | {
    type: "error";
    error: PanicError | RulesError | ContentError | LoadError;
};
/** A world with a picture, running at 25 ticks a second. `createGame` makes one. */
export declare class Game {
    #private;
    /** @param {import("./game/open.js").GameParts} parts */
    constructor({ core, worldCore, memory, pages, shapes, looks, container, player, paused, quality, link }: import("./game/open.js").GameParts);
    /** @returns {World} */
    get world(): World;
    /** @returns {HTMLCanvasElement} */
    get canvas(): HTMLCanvasElement;
    /** The id of the player's actor, or `null`. */
    get player(): number | null;
    /** Hands the controls and the camera to another actor, or to none. */
    set player(id: number | null);
    /** @returns {Controls} */
    get controls(): Controls;
    /** @returns {Builder} */
    get builder(): Builder;
    get paused(): boolean;
    /** @returns {Core.CameraInfo} */
    get camera(): Core.CameraInfo;
    /** Whether the camera follows the player, as it does until it is given a `center`. */
    get isFollowing(): boolean;
    /** What was asked for. `stats()` has what `"auto"` chose. */
    get quality(): import("./game/open.js").QualitySetting;
    /**
     * Calls the listener with each event of a type, after the tick is over, so it may do anything to the game.
     * @template {GameEvent["type"]} Type
     * @param {Type} type
     * @param {(event: Extract<GameEvent, { type: Type }>) => void} listener
     * @returns {() => void} Stops it.
     */
    on<Type extends GameEvent["type"]>(type: Type, listener: (event: Extract<GameEvent, {
        type: Type;
    }>) => void): () => void;
    /** Stops the ticks. The picture still follows `step`, `setCamera` and the container's size. */
    pause(): void;
    resume(): void;
    /**
     * Runs ticks now, tells the listeners, and returns the events.
     * @returns {Core.AnyEvent[]}
     */
    step(count?: number): Core.AnyEvent[];
    /** The same, but it returns nothing, and so makes only the events that someone listens to. */
    advance(count?: number): void;
    /**
     * Puts a new world behind the same canvas, camera and listeners. If it cannot be loaded, the old one goes on.
     * @param {Omit<import("./game/open.js").GameOptions, "container" | "paused" | "room" | "quality">} [options] With `createGame`'s defaults.
     * @returns {Promise<void>}
     */
    restart(options?: Omit<import("./game/open.js").GameOptions, "container" | "paused" | "room" | "quality">): Promise<void>;
    /**
     * Draws the current tick once all that it shows, and the full atlas pages, have loaded. It rejects if a file is faulty.
     * @returns {Promise<void>}
     */
    ready(): Promise<void>;
    /** Draws the current tick now. */
    render(): void;
    /** @param {CameraOptions} options */
    setCamera(options: CameraOptions): void;
    /** @param {import("./game/open.js").QualitySetting} quality */
    setQuality(quality: import("./game/open.js").QualitySetting): void;
    /**
     * Sets the hour that is drawn. The world's rules do not notice.
     * @param {number | null} share From 0 at night to 1 by day. With `null` it is the mode's, or else full day.
     */
    setDaylight(share: number | null): void;
    /**
     * Where a position shows, in CSS pixels from the canvas's top left.
     * @param {Core.Position} at
     * @returns {[number, number]}
     */
    project(at: Core.Position): [number, number];
    /**
     * The position that shows at a CSS pixel of the canvas.
     * @param {readonly [number, number]} pixel
     * @param {number} [z] Its height in cells. By default, the ground's.
     * @returns {[number, number, number]}
     */
    unproject(pixel: readonly [number, number], z?: number): [number, number, number];
    /**
     * What shows at a CSS pixel of the canvas.
     * @param {readonly [number, number]} pixel
     * @returns {Core.PickInfo}
     */
    pick(pixel: readonly [number, number]): Core.PickInfo;
    /**
     * Outlines what the logic sees. What is left out stays as it is.
     * @param {{ hitBoxes?: boolean, logicWalls?: boolean }} options
     */
    setDebug(options: {
        hitBoxes?: boolean;
        logicWalls?: boolean;
    }): void;
    /**
     * What is left out stays as it is.
     * @param {{ flashes?: boolean, motion?: boolean }} options Without `flashes`, spells glare less and the struck do not
     * flash white. Without `motion`, nothing recoils, drops into place or raises dust.
     */
    setComfort(options: {
        flashes?: boolean;
        motion?: boolean;
    }): void;
    /**
     * Draws arrows along the ways that actors would take, in place of those shown before. They are found a little on each
     * frame, and again when the building changes.
     * @param {readonly Core.RouteQuery[]} queries
     */
    showRoutes(queries: readonly Core.RouteQuery[]): void;
    /** @returns {Core.WaypointInfo[][]} For each route that is shown, the way that has been found, if any has yet. */
    routes(): Core.WaypointInfo[][];
    /** @returns {Stats} What the latest frame took. */
    stats(): Stats;
    /** Removes the canvas and frees the world. It may be called twice; any other call throws a `DestroyedError`. */
    destroy(): void;
}
/**
 * Makes a world, with a canvas in `container` and a loop that runs it.
 * @param {import("./game/open.js").GameOptions} options
 */
export declare function createGame(options: import("./game/open.js").GameOptions): Promise<Game>;
