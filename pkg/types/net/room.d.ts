import { PanicError } from "../errors.js";
import { openCore } from "../open.js";
import type * as Core from "../../../pkg/runemason.js";
import type { ConnectError, JoinRequest } from "./protocol.js";
export type RoomState = "online" | "waiting" | "reconnecting" | "closed";
export type Player = {
    actor: number;
    seat: number;
    name: string;
};
export type Sender = {
    actor: number | null;
    seat: number;
    name: string;
};
export type RoomEvent = (Core.AnyEvent & {
    refused?: import("./chat.js").Remark;
}) | {
    type: "tick" | "snapshot";
    tick: number;
} | {
    type: "varsChanged";
    vars: Record<string, any>;
} | {
    type: "desync";
    tick: number;
    part: string | null;
} | {
    type: "players";
    players: Player[];
} | ({
    type: "chat";
    text: string;
} & Sender) | ({
    type: "ping";
    at: Core.Position;
} & Sender) | {
    type: "state";
    state: RoomState;
    error?: ConnectError | PanicError;
};
/** A player's place in a server's room. `connect` makes one. */
export declare class Room {
    #private;
    /**
     * @param {string} address
     * @param {Omit<JoinRequest, "greeting">} request
     * @param {Awaited<ReturnType<typeof openCore>>} opened
     * @param {import("../open.js").WorldOptions["overlays"]} overlays
     */
    constructor(address: string, request: Omit<JoinRequest, "greeting">, { core, runtime }: Awaited<ReturnType<typeof openCore>>, overlays: import("../open.js").WorldOptions["overlays"]);
    get name(): string;
    /** The id of the player's hero, which stays the same from visit to visit. */
    get actor(): number;
    /** Whoever gives this to `connect` is the same player, in any room of that server. Keep it secret. */
    get token(): string | undefined;
    /** @returns {import("../world.js").World} The confirmed state. It is read-only, and stays as it was once the room is left. */
    get world(): import("../world.js").World;
    /** @returns {Player[]} Those who are connected, the player among them. */
    get players(): Player[];
    /** @returns {RoomState} */
    get state(): RoomState;
    /** The usual round trip in milliseconds, once one has been measured. */
    get delay(): number | undefined;
    /**
     * Sends a command for the player's hero. A malformed one throws; one that is refused gives a `rejected` event.
     * @param {Core.AnyCommand} command
     */
    send(command: Core.AnyCommand): void;
    /**
     * Gives everyone in the room a `chat` event, the player too.
     * @param {string} text Of up to 280 characters.
     */
    say(text: string): void;
    /**
     * Points out a place: everyone in the room gets a `ping` event, the player too.
     * @param {Core.Position} at
     */
    ping(at: Core.Position): void;
    /**
     * Calls the listener with each confirmed event of a type, or with news of the room itself.
     * @template {RoomEvent["type"]} Type
     * @param {Type} type
     * @param {(event: RoomEvent & { type: Type }) => void} listener
     * @returns {() => void} Stops it.
     */
    on<Type extends RoomEvent["type"]>(type: Type, listener: (event: RoomEvent & {
        type: Type;
    }) => void): () => void;
    /** Takes the hero out of the world. It may be called twice. */
    leave(): Promise<void>;
}
/**
 * Joins a room, and resolves once the player's hero is in its world.
 * @param {import("./options.js").ConnectOptions} options
 * @returns {Promise<Room>}
 */
export declare function connect(options: import("./options.js").ConnectOptions): Promise<Room>;
