import type { Position } from "../../../pkg/runemason.js";
export type Remark = {
    type: "chat";
    text: string;
} | {
    type: "ping";
    at: Position;
};
/** @import { Position } from "../../../pkg/runemason.js" */
/** @typedef {{ type: "chat", text: string } | { type: "ping", at: Position }} Remark */
/** In Unicode code points. */
export declare const MAX_CHAT_LENGTH = 280;
/**
 * Gives a chat message or a ping with only its own fields, or throws an `ArgumentError`.
 * @param {unknown} remark
 * @returns {Remark}
 */
export declare function readRemark(remark: unknown): Remark;
