import { CoreGame } from "../../../pkg/runemason.js";
import { LatePages } from "./late-pages.js";
import { LateShapes } from "./late-shapes.js";
export type GameOnlyOptions = {
    /**
     * The game makes its own canvas in this, and fills it.
     */
    container: Element | ShadowRoot;
    /**
     * The actor to control: its
     * name, what `spawn` takes, or the id of one in the `save`. A save's own actor of that name is used if it has one.
     * By default, the first of `world.heroes()`. With a game, a mode or rules, the player takes seat 0, and the hero that it
     * has already.
     */
    player?: string | number | import("../../../pkg/runemason.js").Spawn | null;
    /**
     * Starts without ticking, and with the full atlas pages in place of their previews.
     */
    paused?: boolean;
    /**
     * By default `"auto"`, which follows the time that frames take.
     */
    quality?: QualitySetting;
    /**
     * Plays in a room from `connect`, which has its own world and player.
     */
    room?: import("../net/room.js").Room;
};
export type GameOptions = import("../open.js").WorldOptions & GameOnlyOptions;
export type QualitySetting = import("../../../pkg/runemason.js").Quality | "auto";
/**
 * @template T
 * @param {GameOptions} options
 * @param {(parts: GameParts) => T} assemble Runs at once after the last check for an abort.
 * @returns {Promise<T>}
 */
export declare function openGame<T>(options: GameOptions, assemble: (parts: GameParts) => T): Promise<T>;
export type Looks = {
    core: CoreGame | undefined;
    loadMissed: (world: import("../../../pkg/runemason.js").CoreWorld) => Promise<unknown> | undefined;
    release: () => void;
};
export type GameParts = {
    core: CoreGame;
    worldCore: import("../../../pkg/runemason.js").CoreWorld;
    memory: WebAssembly.Memory;
    pages: LatePages;
    shapes: LateShapes;
    looks?: Looks;
    container: Element | ShadowRoot;
    player: number | null;
    paused: boolean;
    quality: QualitySetting;
    link?: import("../net/link.js").Link;
};
/** @param {QualitySetting} quality */
export declare function expectQuality(quality: QualitySetting): void;
