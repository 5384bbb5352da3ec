import { World } from "../world.js";
import type { AnyEvent } from "../../../pkg/runemason.js";
/** @import { AnyEvent } from "../../../pkg/runemason.js" */
export declare class GameWorld extends World {
    #private;
    /** @param {{ heard: () => string[], onStep: (events: AnyEvent[]) => void, onDestroy: () => void }} hooks */
    constructor(hooks: {
        heard: () => string[];
        onStep: (events: AnyEvent[]) => void;
        onDestroy: () => void;
    });
    step(count?: number): AnyEvent[];
    advance(count?: number): void;
    destroy(): void;
}
