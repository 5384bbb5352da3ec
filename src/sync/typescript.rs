//! The TypeScript types that those derived from commands, events and views refer to.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
type Typed<T> = T extends unknown ? { [K in keyof T]: { type: K } & T[K] }[keyof T] : never;
type Grouped = { build: unknown } | { seat: unknown } | { item: unknown } | { host: unknown };
export type AnyCommand = Typed<Exclude<Command, Grouped> | BuildCommand | SeatCommand | ItemCommand | HostCommand>;
type SignalEvent = { type: "signal"; name: string; actor: ActorId | null; to: ActorId | null; data: any };
export type AnyEvent = { tick: number } & (Exclude<EventKind, { type: "signal" }> | SignalEvent | BuildEvent | SeatEvent | ItemEvent | ModeEvent);
/** The name of a tier. */
export type Tier = string;
/** Counts by item. */
export type Materials = Record<string, number>;
"#;
