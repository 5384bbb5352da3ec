// Says who a player is: by a token that this server signed, or by the host's own hook.
import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { within } from "./deadline.js";
import { refusal } from "./refusals.js";
import { readPlayerName } from "./request.js";

const HOOK_MILLISECONDS = 5000;
const MAX_ACCOUNT_ID = 256;

/**
 * @typedef {{ token?: string, room: string, name?: string, headers: import("node:http").IncomingHttpHeaders }} Claim
 * @typedef {{ id: string | number, name?: string } | null | undefined | false} Account
 * @typedef {(claim: Claim) => Account | Promise<Account>} Hook
 * @typedef {{ player: string, name?: string, token?: string }} Identity `player` is what a room's seats are kept by.
 */

/**
 * A token is an id and its signature, so issuing one stores nothing.
 * @param {Claim} claim
 * @param {string} secret
 * @returns {Identity}
 */
export function byToken({ token, name }, secret) {
  const id = token === undefined ? randomBytes(12).toString("base64url") : token.split(".")[0];
  const right = `${id}.${createHmac("sha256", secret).update(id).digest("base64url")}`;
  const [given, wanted] = [Buffer.from(token ?? right), Buffer.from(right)];
  if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) throw refusal("token");
  return { player: `token:${id}`, name, token: right };
}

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
