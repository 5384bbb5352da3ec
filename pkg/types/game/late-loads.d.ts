export declare class LateLoads {
    #private;
    /** @param {{ onFault: (error: unknown) => void, onSettled: () => void }} hooks */
    constructor(hooks: {
        onFault: (error: unknown) => void;
        onSettled: () => void;
    });
    get isBusy(): boolean;
    /** Rejects if one of those under way does. */
    all(): Promise<unknown[]>;
    /** @param {Promise<unknown>} loading */
    add(loading: Promise<unknown>): Promise<void>;
}
