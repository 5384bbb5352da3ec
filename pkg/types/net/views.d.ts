import { World } from "../world.js";
import type { AnyCommand } from "../../../pkg/runemason.js";
/** @import { AnyCommand } from "../../../pkg/runemason.js" */
/** @returns {never} */
declare function refuse(): never;
/** The state that the server has confirmed. */
export declare class ConfirmedWorld extends World {
    #private;
    spawn: typeof refuse;
    join: typeof refuse;
    step: typeof refuse;
    advance: typeof refuse;
    playOverlays: typeof refuse;
    record: typeof refuse;
    random: typeof refuse;
    /** @returns {Record<string, any>} */
    get vars(): Record<string, any>;
    set vars(_vars: Record<string, any>);
    /** @param {AnyCommand} _command */
    send(_command: AnyCommand): void;
    destroy(): void;
}
/** The world of a game that shows a room. Commands go to the room, and destroying it ends only the game. */
export declare class PredictedWorld extends ConfirmedWorld {
    #private;
    /** @param {{ send: (command: AnyCommand) => void, onDestroy: () => void }} hooks */
    constructor(hooks: {
        send: (command: AnyCommand) => void;
        onDestroy: () => void;
    });
    /** @param {AnyCommand} command */
    send(command: AnyCommand): void;
    destroy(): void;
}
export {};
