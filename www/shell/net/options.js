// What `connect` takes, and the checks on its form. The server checks it all again.

import { expect, expectOptions } from "../arguments.js";

/**
 * @typedef {object} RoomOptions
 * @property {string | URL} url The server's, with `ws`, `wss`, `http` or `https`.
 * @property {string} room Its name, of up to 64 characters.
 * @property {string} [name] What other players see, of up to 32 characters.
 * @property {string} [hero] For a first visit. By default, the first of the room's `world.heroes()`.
 * @property {string} [token] `room.token` from an earlier visit, to be the same player again.
 * @property {boolean} [create] Whether to make the room if there is none of that name. By default, yes.
 * @property {number | string} [level] For a new room, as are `mode`, `game`, `seed` and `rivals`.
 * @property {string} [mode]
 * @property {string | null} [game]
 * @property {number} [seed]
 * @property {boolean} [rivals] Makes each player a team of one. Only for a room without a mode or a game.
 */

/** @typedef {Pick<import("../open.js").WorldOptions, "content" | "files" | "overlays" | "signal" | "onProgress" | "wasm">} Loading */
/** @typedef {RoomOptions & Loading} ConnectOptions `content` and `overlays` must be the server's. */

const KNOWN =
  "url room name hero token create level mode game seed rivals content files overlays signal onProgress wasm".split(
    " ",
  );

/** @param {ConnectOptions} options */
export function readOptions(options) {
  expectOptions(options, KNOWN, "connect");
  const { url, room, name, hero, token, create = true, level, mode, game, seed, rivals, ...loading } = options;
  expect(typeof room === "string", "room: should be the room's name.");
  expect(typeof create === "boolean", "create: should be true or false.");
  const address = String(url).trim().replace(/^ws/i, "http");
  expect(/^https?:/i.test(address) && URL.canParse(address), 'url: should be like "ws://localhost:2567".');
  const { origin, pathname } = new URL(address);
  const request = { room, name, hero, token, create: create ? { level, mode, game, seed, rivals } : undefined };
  return { address: origin + pathname.replace(/\/*$/, "/"), request, loading };
}
