import type { ChatMessage, ConnectError, JoinRequest, Roster } from "./protocol.js";
export type Hooks = {
    onMessage: (bytes: Uint8Array) => void;
    onRoster: (roster: Roster) => void;
    onChat: (message: ChatMessage) => void;
    /**
     * A new line is being opened, and nothing that was sent before will be answered.
     */
    onLine: () => void;
    onLost: () => void;
    onEnd: (error: ConnectError) => void;
};
/**
 * @typedef {object} Hooks
 * @property {(bytes: Uint8Array) => void} onMessage
 * @property {(roster: Roster) => void} onRoster
 * @property {(message: ChatMessage) => void} onChat
 * @property {() => void} onLine A new line is being opened, and nothing that was sent before will be answered.
 * @property {() => void} onLost
 * @property {(error: ConnectError) => void} onEnd
 */
export declare class Dialler {
    #private;
    /**
     * @param {string} address
     * @param {JoinRequest} request
     * @param {Hooks} hooks
     */
    constructor(address: string, request: JoinRequest, hooks: Hooks);
    get token(): string | undefined;
    dial(): void;
    /** The present line has brought a snapshot. */
    settle(): void;
    /** @param {Uint8Array} bytes */
    send(bytes: Uint8Array): void;
    /** @param {import("./chat.js").Remark} remark */
    sendChat(remark: import("./chat.js").Remark): void;
    /** Counts a beat, and says whether there is a line to ping. */
    beat(): boolean;
    /** @param {string} why */
    drop(why: string): void;
    hangUp(): Promise<void>;
}
