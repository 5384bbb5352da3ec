import type { PanicError } from "../errors.js";
/** @import { PanicError } from "../errors.js" */
/** @template {{ type: string }} Event */
export declare class Listeners<Event extends {
    type: string;
}> {
    #private;
    /** @param {(error: unknown) => void} report Is given what a listener throws. */
    constructor(report?: (error: unknown) => void);
    /**
     * @param {string} type
     * @param {(event: Event) => void} listener
     */
    add(type: string, listener: (event: Event) => void): () => undefined;
    /** @param {string} type */
    has(type: string): boolean;
    /** Those that someone listens to. */
    get types(): string[];
    /**
     * If a listener runs more ticks, their events wait for the earlier ones.
     * @param {Event[]} events
     */
    tell(events: Event[]): void;
    /**
     * The last that the listeners hear. If none listens for it, it goes to the console.
     * @this {Listeners<import("../game.js").GameEvent>}
     * @param {PanicError} error
     */
    fail(this: Listeners<import("../game.js").GameEvent>, error: PanicError): void;
    clear(): void;
}
