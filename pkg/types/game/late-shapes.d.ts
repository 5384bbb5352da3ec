import { loadRuntime } from "../runtime.js";
import type { CoreGame, CoreWorld } from "../../../pkg/runemason.js";
/** @import { CoreGame, CoreWorld } from "../../../pkg/runemason.js" */
export declare class LateShapes {
    #private;
    /** @param {import("../runtime.js").Runtime} runtime What the game's world was made over. */
    constructor(runtime: import("../runtime.js").Runtime);
    /**
     * Starts on them, unless that has been done.
     * @param {CoreGame} core
     * @param {() => CoreWorld} world
     * @param {Parameters<typeof loadRuntime>[0]} [options]
     */
    loadDue(core: CoreGame, world: () => CoreWorld, options?: Parameters<typeof loadRuntime>[0]): Promise<void>[];
    /** Makes them due again, if they have failed. */
    retry(): void;
    release(): void;
}
