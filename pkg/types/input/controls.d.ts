import type { Binding } from "./bindings.js";
import type { Game } from "../game.js";
/** The player's keyboard, mouse and gamepad. */
export declare class Controls {
    #private;
    /** Whether a held slot, or a held `attack`, goes again whenever the player is free to. */
    repeats: boolean;
    /** @type {(() => void) | null} Is called when the player ends the pointer lock, by Escape or by leaving the window. */
    onPointerLost: (() => void) | null;
    /** @param {Game} game */
    constructor(game: Game);
    /** While false, no input reaches the player. */
    get enabled(): boolean;
    set enabled(enabled: boolean);
    /** Whether the mouse turns the camera that follows the player in perspective, under a pointer lock that a click begins. */
    get mouseLook(): boolean;
    set mouseLook(isOn: boolean);
    /** How fast the mouse and the right stick turn the camera, from 0.1 to 10. */
    get sensitivity(): number;
    set sensitivity(factor: number);
    /** Whether pushing the mouse or the stick forward looks down. */
    get invertY(): boolean;
    set invertY(isInverted: boolean);
    get isPointerLocked(): boolean;
    /**
     * The middle of the canvas, in CSS pixels, while the player aims there: under a pointer lock, or with a gamepad that turns the camera.
     * @returns {[number, number] | null}
     */
    get crosshair(): [number, number] | null;
    /** Asks for the lock, if a click would. A browser may grant it only in answer to a key or a click. */
    lockPointer(): void;
    unlockPointer(): void;
    /** The skills that `slot` bindings cast. By default, the player's spells and other skills that have no key, in their order. */
    get slots(): (string | number | undefined)[];
    set slots(slots: (string | number | undefined)[]);
    /** A copy of the bindings. */
    get bindings(): import("./bindings.js").Bindings;
    /**
     * @param {string} code
     * @param {Binding | null} binding `null` unbinds it.
     */
    bind(code: string, binding: Binding | null): void;
    /** Lets go of everything. A charge is cancelled, not fired. */
    releaseAll(): void;
    /**
     * The game's own hooks, out of callers' reach.
     * @param {Controls} controls
     */
    static hooks(controls: Controls): {
        poll: (/** @type {number} */ now: number) => void;
        destroy: () => void;
    };
}
