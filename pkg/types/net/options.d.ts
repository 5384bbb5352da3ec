export type RoomOptions = {
    /**
     * The server's, with `ws`, `wss`, `http` or `https`.
     */
    url: string | URL;
    /**
     * Its name, of up to 64 characters.
     */
    room: string;
    /**
     * What other players see, of up to 32 characters.
     */
    name?: string;
    /**
     * For a first visit. By default, the first of the room's `world.heroes()`.
     */
    hero?: string;
    /**
     * `room.token` from an earlier visit, to be the same player again.
     */
    token?: string;
    /**
     * Whether to make the room if there is none of that name. By default, yes.
     */
    create?: boolean;
    /**
     * For a new room, as are `mode`, `game`, `seed` and `rivals`.
     */
    level?: number | string;
    mode?: string;
    game?: string | null;
    seed?: number;
    /**
     * Makes each player a team of one. Only for a room without a mode or a game.
     */
    rivals?: boolean;
};
export type Loading = Pick<import("../open.js").WorldOptions, "content" | "files" | "overlays" | "signal" | "onProgress" | "wasm">;
export type ConnectOptions = RoomOptions & Loading;
/** @param {ConnectOptions} options */
export declare function readOptions(options: ConnectOptions): {
    address: string;
    request: {
        room: string;
        name: string | undefined;
        hero: string | undefined;
        token: string | undefined;
        create: {
            level: string | number | undefined;
            mode: string | undefined;
            game: string | null | undefined;
            seed: number | undefined;
            rivals: boolean | undefined;
        } | undefined;
    };
    loading: {
        content?: import("../open.js").Pack | readonly import("../open.js").Pack[];
        overlays?: string | URL | import("../atlas.js").AtlasOption;
        files?: import("../open.js").GivenFiles | readonly import("../open.js").GivenFiles[];
        signal?: AbortSignal;
        onProgress?: (progress: import("../runtime.js").Progress) => void;
        wasm?: import("../runtime.js").WasmSource;
    };
};
