// What players may say and point at. The client checks it before sending, and the server again.

import { expect } from "../arguments.js";

/** @import { Position } from "../../../pkg/runemason.js" */

/** @typedef {{ type: "chat", text: string } | { type: "ping", at: Position }} Remark */

/** In Unicode code points. */
export const MAX_CHAT_LENGTH = 280;
/** In cells from the origin, which is beyond any level. */
const FARTHEST = 10_000;
/** Control characters, line breaks, halves of a pair, and the marks that would reverse the text round a message. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/**
 * Gives a chat message or a ping with only its own fields, or throws an `ArgumentError`.
 * @param {unknown} remark
 * @returns {Remark}
 */
export function readRemark(remark) {
  const { type, text, at } = Object(remark);
  expect(type === "chat" || type === "ping", "type: should be chat or ping.");
  return type === "chat" ? { type, text: readText(text) } : { type, at: readPosition(at) };
}

/** @param {unknown} typed */
function readText(typed) {
  const text = typeof typed === "string" ? typed.replace(UNPRINTABLE, " ").trim() : "";
  expect(text !== "" && [...text].length <= MAX_CHAT_LENGTH, `say takes a text of 1 to ${MAX_CHAT_LENGTH} characters.`);
  return text;
}

/**
 * @param {unknown} at
 * @returns {Position}
 */
function readPosition(at) {
  const axes = Array.isArray(at) || at instanceof Float32Array || at instanceof Float64Array ? [...at] : [];
  expect(
    [2, 3].includes(axes.length) && axes.every((axis) => Number.isFinite(axis) && Math.abs(axis) <= FARTHEST),
    `ping takes [x, y] or [x, y, z], each within ${FARTHEST} cells of 0.`,
  );
  const [x, y, z] = axes;
  return z === undefined ? [x, y] : [x, y, z];
}
