import type { AnyCommand, AnyEvent, CoreGame, CoreReplica, CoreWorld } from "../../../pkg/runemason.js";
/** @import { AnyCommand, AnyEvent, CoreGame, CoreReplica, CoreWorld } from "../../../pkg/runemason.js" */
export declare class Link {
    #private;
    overlays: string | import("../atlas.js").AtlasOption | URL | undefined;
    /**
     * @param {object} parts
     * @param {CoreReplica} parts.replica
     * @param {import("../runtime.js").Runtime} parts.runtime
     * @param {import("../open.js").WorldOptions["overlays"]} parts.overlays
     * @param {CoreWorld} parts.source The world that the replica was made from, which has the packs' files.
     * @param {(command: AnyCommand) => void} parts.send It must outlive the room, since a game's controls do.
     */
    constructor({ replica, runtime, overlays, source, send }: {
        replica: CoreReplica;
        runtime: import("../runtime.js").Runtime;
        overlays: import("../open.js").WorldOptions["overlays"];
        source: CoreWorld;
        send: (command: AnyCommand) => void;
    });
    get actor(): number | null;
    /** A core for `advance` to keep up to date. */
    open(): {
        core: CoreWorld;
        runtime: import("../runtime.js").Runtime;
    };
    /**
     * Makes the game's world, which has no core yet.
     * @param {() => void} onDestroy
     * @returns {import("../world.js").World}
     */
    show(onDestroy: () => void): import("../world.js").World;
    hide(): void;
    /**
     * Brings the core to the prediction for a frame's time, and returns the events that have not been shown.
     * @param {CoreWorld} core
     * @param {number} now
     * @returns {AnyEvent[]}
     */
    advance(core: CoreWorld, now: number): AnyEvent[];
    /** @param {CoreGame} game Is told the moment to draw, and the builds that wait for the server. */
    follow(game: CoreGame): void;
}
/**
 * A panic has closed the room already, and told its listeners.
 * @param {() => void} work
 */
export declare function unlessPanicked(work: () => void): void;
