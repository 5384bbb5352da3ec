// Why the server turns a player away. The core adds its own reasons: version, content, full, locked, hero and more.
import { ConnectError } from "./engine.js";

const REFUSALS = /** @type {const} */ ({
  request: [400, "The request cannot be read."],
  token: [401, "That token was not issued by this server."],
  denied: [403, "The host does not let you in."],
  banned: [403, "The room's founder has banned you from it."],
  noRoom: [404, "There is no room of that name."],
  tooLarge: [413, "The request is too large."],
  tooMany: [429, "Too much is coming from your address. Try again later."],
  rooms: [503, "The server has as many rooms as it may."],
  replaced: [409, "The same player has joined this room from elsewhere."],
  unreadable: [409, "The stored room cannot be opened."],
  quarantined: [409, "The room met a bug, and is closed until its host lets it back. Nothing built in it is lost."],
  rules: [409, "The game's rules failed to open the room. The server's log says why, and nothing stored is lost."],
  moved: [503, "The room has moved."],
  busy: [503, "The server is busy."],
  stopping: [503, "The server is stopping."],
  storage: [503, "The server cannot store the room just now."],
  failed: [500, "The server has failed."],
});

/**
 * @param {keyof typeof REFUSALS} code
 * @param {string} [message]
 */
export function refusal(code, message = REFUSALS[code][1]) {
  return new ConnectError(code, message);
}

/** @param {ConnectError} error */
export function statusOf({ code }) {
  return Object.hasOwn(REFUSALS, code) ? REFUSALS[/** @type {keyof typeof REFUSALS} */ (code)][0] : 409;
}
