import type { Game, Position } from "./index.js";
export type Volumes = {
    master: number;
    effects: number;
    ambience: number;
    music: number;
};
export type FollowOptions = {
    /**
     * With `false`, the game makes only its packs' sounds.
     */
    builtIn?: boolean;
    /**
     * Whether the built-in music plays where the packs have none. By default, only in the built-in modes.
     */
    music?: boolean;
};
export type PlayOptions = {
    /**
     * Where it is in the game that is followed. This gives `pan`, and softens it with distance.
     */
    at?: Position;
    /**
     * From -1, left, to 1.
     */
    pan?: number;
    /**
     * From 0 to 1.
     */
    loudness?: number;
    /**
     * With `false`, it does not take a voice that is kept for the player.
     */
    isVital?: boolean;
};
/**
 * Gives a game its sounds, ambience and music, for as long as it lives.
 * @param {Game} game
 * @param {FollowOptions & { volumes?: Partial<Volumes> }} [options]
 */
export declare function addSound(game: Game, options?: FollowOptions & {
    volumes?: Partial<Volumes>;
}): Sound;
export declare class Sound {
    #private;
    constructor();
    /** @param {Partial<Volumes>} volumes What is left out stays as it is. */
    setVolumes(volumes: Partial<Volumes>): void;
    /**
     * Plays a built-in sound, or one of the packs of a game that is followed.
     * @param {string} name
     * @param {PlayOptions} [options]
     */
    play(name: string, options?: PlayOptions): void;
    /**
     * Fades out a pack's music or loop.
     * @param {string} name
     */
    stop(name: string): void;
    /**
     * Gives a game its sounds, ambience and music, through any `restart`.
     * @param {Game} game
     * @param {FollowOptions} [options]
     * @returns {() => void} Stops that, as destroying the game does.
     */
    follow(game: Game, options?: FollowOptions): () => void;
    /**
     * Waits for the packs' effects, and for the music and loops that are due. It rejects with a `ContentError` if any is faulty.
     * @param {...string} names Other music or loops to load now, so that they start on time.
     * @returns {Promise<void>}
     */
    ready(...names: string[]): Promise<void>;
    /** Ends all its sound. It may be called twice. */
    destroy(): void;
}
