// Says who a player is: by a token that this server signed, or by the host's own hook.
import { createHash, createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { within } from "./deadline.js";
import { refusal } from "./refusals.js";
import { readPlayerName } from "./request.js";

const HOOK_MILLISECONDS = 5000;
const MAX_ACCOUNT_ID = 256;
const TOKEN_PLAYER = "token:";

/**
 * @typedef {{ token?: string, room: string, name?: string, headers: import("node:http").IncomingHttpHeaders }} Claim
 * @typedef {{ id: string | number, name?: string } | null | undefined | false} Account
 * @typedef {(claim: Claim) => Account | Promise<Account>} Hook
 * @typedef {{ player: string, name?: string, token?: string }} Identity `player` is what a room's seats are kept by.
 */

/**
 * A token is an id and its signature, so issuing one stores nothing. An imported room also takes the tokens that its
 * players had on the server that it came from.
 * @param {Claim} claim
 * @param {import("./store/store.js").Store} store
 * @returns {Promise<Identity>}
 */
export async function byToken({ token, room, name }, store) {
  const id = token === undefined ? randomBytes(12).toString("base64url") : token.split(".")[0];
  const right = sign(id, store.secret);
  token ??= right;
  const isOurs = timingSafeEqual(sha256(token), sha256(right));
  if (!isOurs && !(await store.tokenHashes(room)).includes(hashOf(token))) throw refusal("token");
  return { player: TOKEN_PLAYER + id, name, token };
}

/**
 * By these another server can know the players' tokens when it sees them, and can make none.
 * @param {string[]} players
 * @param {string} secret
 */
export function tokenHashesOf(players, secret) {
  const ids = players.filter((it) => it.startsWith(TOKEN_PLAYER)).map((it) => it.slice(TOKEN_PLAYER.length));
  return ids.map((id) => hashOf(sign(id, secret)));
}

/** @type {(id: string, secret: string) => string} */
const sign = (id, secret) => `${id}.${createHmac("sha256", secret).update(id).digest("base64url")}`;

/** @type {(text: string) => Buffer} */
export const sha256 = (text) => createHash("sha256").update(text).digest();

/** @type {(token: string) => string} */
const hashOf = (token) => sha256(token).toString("base64url");

/**
 * @param {Claim} claim
 * @param {Hook} hook
 * @returns {Promise<Identity>}
 */
export async function byHook(claim, hook) {
  const account = await within(HOOK_MILLISECONDS, Promise.resolve(hook(claim)));
  if (!account) throw refusal("denied");
  const id = typeof account.id === "string" || Number.isSafeInteger(account.id) ? String(account.id) : "";
  if (id === "" || id.length > MAX_ACCOUNT_ID || !id.isWellFormed()) {
    throw new Error(`The authenticate hook should give an id of 1 to ${MAX_ACCOUNT_ID} characters.`);
  }
  return { player: `account:${id}`, name: account.name ? readPlayerName(account.name) : claim.name };
}
