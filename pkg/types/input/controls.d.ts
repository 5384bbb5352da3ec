import type { Binding } from "./bindings.js";
import type { Game } from "../game.js";
/** The player's keyboard, mouse, gamepad and fingers. */
export declare class Controls {
    #private;
    /** Whether a held slot, or a held `attack`, goes again whenever the player is free to. */
    repeats: boolean;
    /** @type {(() => void) | null} Is called when the player ends the pointer lock, by Escape or by leaving the window. */
    onPointerLost: (() => void) | null;
    /** @type {((factor: number) => void) | null} Takes pinches in place of the camera. The factor is above 1 as the fingers part. */
    onPinch: ((factor: number) => void) | null;
    /** @param {Game} game */
    constructor(game: Game);
    /** While false, no input reaches the player. */
    get enabled(): boolean;
    set enabled(enabled: boolean);
    /** What the player used last. The mouse goes with the keys. */
    get device(): "keys" | "pad" | "touch";
    /** Whether fingers on the canvas play the game. If not, they scroll the page. */
    get touch(): boolean;
    set touch(isOn: boolean);
    /** The tilt of a stick on the screen that walks, as `[right, down]`, or `null` at rest. */
    get moveStick(): [number, number] | null;
    set moveStick(tilt: [number, number] | null);
    /** And of one that aims what `press` presses. */
    get aimStick(): [number, number] | null;
    set aimStick(tilt: [number, number] | null);
    /** Where `aimStick` points, in cells, or `null`. */
    get aimPoint(): [number, number, number] | null;
    /**
     * Presses a button on the screen. Without an `aimStick`, a skill that does harm goes at the nearest enemy.
     * @param {Binding} binding
     * @returns {() => void} Lets go of it.
     */
    press(binding: Binding): () => void;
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
