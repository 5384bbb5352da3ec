import { ConnectError } from "./protocol.js";
import type { ChatMessage, JoinReply, JoinRequest, Roster } from "./protocol.js";
export type Listeners = {
    onReply: (reply: JoinReply) => void;
    onMessage: (bytes: Uint8Array) => void;
    onRoster: (roster: Roster) => void;
    onChat: (message: ChatMessage) => void;
    onEnd: (error: ConnectError) => void;
};
/**
 * @typedef {object} Listeners Nothing is heard after `onEnd`, or after the line is closed.
 * @property {(reply: JoinReply) => void} onReply
 * @property {(bytes: Uint8Array) => void} onMessage
 * @property {(roster: Roster) => void} onRoster
 * @property {(message: ChatMessage) => void} onChat
 * @property {(error: ConnectError) => void} onEnd
 */
/** Node has had a WebSocket of its own only since version 22. The variable keeps that bundle out of browsers' builds. */
export declare function loadColyseus(): Promise<typeof import("../../../pkg/lib/colyseus.js")>;
export declare class Line {
    #private;
    /**
     * @param {string} address
     * @param {JoinRequest} request
     * @param {Listeners} listeners
     */
    constructor(address: string, request: JoinRequest, listeners: Listeners);
    get isJoined(): boolean;
    /** @param {Uint8Array} bytes */
    send(bytes: Uint8Array): void;
    /** @param {import("./chat.js").Remark} remark */
    sendChat(remark: import("./chat.js").Remark): void;
    /**
     * Ends it as lost.
     * @param {string} why
     * @param {unknown} [cause]
     */
    fail(why: string, cause?: unknown): void;
    /** Tells the server that the player has gone, so that the hero does not linger. */
    leave(): Promise<void>;
}
