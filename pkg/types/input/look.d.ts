import type { Game } from "../game.js";
export declare class Look {
    #private;
    usesMouse: boolean;
    sensitivity: number;
    isInverted: boolean;
    /**
     * @param {Game} game
     * @param {() => void} onLockLost
     * @param {AbortSignal} signal
     */
    constructor(game: Game, onLockLost: () => void, signal: AbortSignal);
    /** Whether the camera is the player's to turn. */
    get isFree(): boolean;
    get isLocked(): boolean;
    lock(): void;
    unlock(): void;
    suspend(): void;
    resume(): void;
    /**
     * @param {number} now
     * @param {readonly [number, number] | undefined} stick
     */
    poll(now: number, stick: readonly [number, number] | undefined): void;
    /**
     * @param {number} right In a finger's pixels.
     * @param {number} down
     */
    drag(right: number, down: number): void;
    /** @param {number} factor */
    pinch(factor: number): void;
}
