// Reads a request to join, which may hold anything.
import { refusal } from "./refusals.js";

const MAX_ROOM_NAME = 64;
const MAX_PLAYER_NAME = 32;
const MAX_WORD = 256;
/** Control characters, line breaks, halves of a pair, and the marks that would reverse the text after a name. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

/**
 * @param {string} json
 * @returns {import("../www/shell/net/protocol.js").JoinRequest}
 */
export function readJoinRequest(json) {
  const { room, name, greeting, token, hero, create } = parse(json);
  check(isWord(greeting), "greeting: should be the client's version.");
  check(token == null || typeof token === "string", "token: should be text.");
  check(hero == null || isWord(hero), "hero: should be an actor's name.");
  return {
    greeting,
    room: readRoomName(room),
    name: (name ?? "") === "" ? undefined : readPlayerName(name),
    token: token ?? undefined,
    hero: hero ?? undefined,
    create: create ? readSetup(create) : undefined,
  };
}

/** @param {unknown} name */
export function readRoomName(name) {
  return readName("room", name, MAX_ROOM_NAME);
}

/** @param {unknown} name */
export function readPlayerName(name) {
  return readName("name", name, MAX_PLAYER_NAME);
}

/** @param {string} json */
function parse(json) {
  try {
    return { ...JSON.parse(json) };
  } catch {
    throw refusal("request");
  }
}

/**
 * Names that look the same are the same, however they were typed.
 * @param {string} field
 * @param {unknown} typed
 * @param {number} most
 */
function readName(field, typed, most) {
  const name = typeof typed === "string" ? typed.normalize().trim() : "";
  check(name !== "" && [...name].length <= most, `${field}: should have from 1 to ${most} characters.`);
  check(!UNPRINTABLE.test(name), `${field}: should have no control characters or line breaks.`);
  return name;
}

/** @param {Record<string, unknown>} setup */
function readSetup({ level, mode, game, seed, rivals }) {
  check(level === undefined || isWord(level) || typeof level === "number", "level: should be a number or a name.");
  check(mode === undefined || isWord(mode), "mode: should be a mode's name.");
  check(game == null || isWord(game), "game: should be a game's name, or null.");
  check(mode === undefined || game === undefined, "Give only one of mode and game.");
  check(seed === undefined || typeof seed === "number", "seed: should be a whole number.");
  check(rivals === undefined || typeof rivals === "boolean", "rivals: should be true or false.");
  check(!(rivals && mode), "rivals: in a mode, all players are one team.");
  return { level, mode, game, seed, rivals };
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
function isWord(value) {
  return typeof value === "string" && value.length <= MAX_WORD;
}

/**
 * @param {boolean} holds
 * @param {string} message
 * @returns {asserts holds}
 */
function check(holds, message) {
  if (!holds) throw refusal("request", message);
}
