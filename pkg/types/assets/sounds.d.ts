/**
 * @param {any} sound
 * @param {import("./pack-files.js").Open} open
 */
export declare function checkSound(sound: any, open: import("./pack-files.js").Open): Promise<void>;
/** @param {{ on?: string | null, when?: object, loop?: boolean, music?: boolean }} sound */
export declare function checkTrigger({ on, when, loop, music }: {
    on?: string | null;
    when?: object;
    loop?: boolean;
    music?: boolean;
}): void;
