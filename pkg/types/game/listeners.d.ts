import type { AnyEvent } from "../../../pkg/runemason.js";
/** @import { AnyEvent } from "../../../pkg/runemason.js" */
export declare class Listeners {
    #private;
    /**
     * @param {string} type
     * @param {(event: AnyEvent) => void} listener
     */
    add(type: string, listener: (event: AnyEvent) => void): () => undefined;
    /**
     * If a listener runs more ticks, their events wait for the earlier ones.
     * @param {AnyEvent[]} events
     */
    tell(events: AnyEvent[]): void;
    clear(): void;
}
