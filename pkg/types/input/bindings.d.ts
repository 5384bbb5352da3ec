export type Binding = {
    move: readonly [number, number];
} | {
    key: string;
} | {
    slot: number;
};
export type Bindings = Record<string, Binding | undefined>;
/**
 * A direction on screen with y down, one of the actor's keys, or a skill by its place in `slots`.
 * @typedef {{ move: readonly [number, number] } | { key: string } | { slot: number }} Binding
 */
/**
 * By `KeyboardEvent.code`, so that the layout does not matter; or `Mouse0` to `Mouse4`; or `Pad0` to `Pad16`.
 * @typedef {Record<string, Binding | undefined>} Bindings
 */
/** @returns {Bindings} */
export declare function defaultBindings(): Bindings;
/** @param {string} code */
export declare function expectCode(code: string): void;
/** @param {Binding} binding */
export declare function expectBinding(binding: Binding): void;
