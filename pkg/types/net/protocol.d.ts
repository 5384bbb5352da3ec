import { RunemasonError } from "../errors.js";
/** Colyseus's message types: the core's bytes, the list of connected players, and chat and pings. */
export declare const CORE_MESSAGE = 0;
export declare const ROSTER_MESSAGE = 1;
export declare const CHAT_MESSAGE = 2;
/** The code of a Colyseus error whose text is a refusal as JSON, and of the close that follows. */
export declare const REFUSED = 4400;
export type JoinRequest = {
    room: string;
    greeting: string;
    token?: string;
    name?: string;
    hero?: string;
    /**
     * For a new room.
     */
    create?: {
        level?: number | string;
        mode?: string;
        game?: string | null;
        seed?: number;
        rivals?: boolean;
    };
};
export type JoinReply = {
    reservation: {
        name: string;
        sessionId: string;
        roomId: string;
        processId?: string;
        publicAddress?: string;
    };
    /**
     * Unless the host has accounts of its own.
     */
    token?: string;
    /**
     * The addresses of other processes, to ask if the room's own is lost.
     */
    peers: string[];
};
export type Roster = {
    seat: number;
    name: string;
}[];
export type ChatMessage = (import("./chat.js").Remark & {
    seat: number;
    name: string;
}) | {
    type: "rejected";
    reason: string;
    message: string;
    refused?: import("./chat.js").Remark;
};
/**
 * @typedef {object} JoinRequest The JSON that is posted to `join`.
 * @property {string} room
 * @property {string} greeting
 * @property {string} [token]
 * @property {string} [name]
 * @property {string} [hero]
 * @property {{ level?: number | string, mode?: string, game?: string | null, seed?: number, rivals?: boolean }} [create]
 *   For a new room.
 */
/**
 * @typedef {object} JoinReply
 * @property {{ name: string, sessionId: string, roomId: string, processId?: string, publicAddress?: string }} reservation
 * @property {string} [token] Unless the host has accounts of its own.
 * @property {string[]} peers The addresses of other processes, to ask if the room's own is lost.
 */
/** @typedef {{ seat: number, name: string }[]} Roster */
/**
 * What the server sends of chat and pings. A client sends it a `Remark`, as JSON in UTF-8.
 * @typedef {(import("./chat.js").Remark & { seat: number, name: string })
 *   | { type: "rejected", reason: string, message: string, refused?: import("./chat.js").Remark }} ChatMessage
 */
/** A room could not be joined, or was lost for good. */
export declare class ConnectError extends RunemasonError {
    /** Such as `unreachable`, `token`, `full`, `version` or `content`. */
    code: string;
    name: string;
    /**
     * @param {string} code
     * @param {string} message
     * @param {ErrorOptions} [options]
     */
    constructor(code: string, message: string, options?: ErrorOptions);
    toJSON(): {
        code: string;
        message: string;
    };
}
/** @param {ConnectError} error */
export declare function isPassing(error: ConnectError): boolean;
