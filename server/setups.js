// What a player may ask of a new room. Under a maker's rules, a free choice would be a way round the game.
import { gamesOfPacks, UserError } from "./engine.js";
import { refusal } from "./refusals.js";

/** @import { CoreWorld, GameInfo } from "../pkg/runemason.js" */
/** @typedef {NonNullable<import("../www/shell/net/protocol.js").JoinRequest["create"]>} Setup */

/**
 * Gives the function that turns what a player asks for into what is made, or throws a refusal.
 * @param {CoreWorld} core A world of the server's content, for which no game was named.
 * @param {{ games?: string[], rules?: object }} settings
 * @returns {Promise<(asked: Setup) => Setup>}
 */
export async function readSetups(core, { games: names, rules }) {
  if (!names && !rules) return (asked) => asked;
  const all = core.games();
  const named = names?.map((name) => {
    const game = all.find(({ id }) => id === name);
    if (!game) throw new UserError(`--game: there is no game or mode "${name}". There are ${list(idsOf(all))}.`);
    return game;
  });
  const games = named ?? (await gamesOfPacks(core));
  const numbered = new Map(core.levels().map(({ number, id }) => [String(number), id]));

  return ({ mode, game = mode, level, seed, rivals }) => {
    const chosen = game === undefined ? games[0] : games.find(({ id }) => id === game);
    if (!chosen && (game != null || games.length > 0)) {
      const offer = games.length > 0 ? `only ${list(idsOf(games))}` : "no mode or game";
      const field = mode === undefined ? "game" : "mode";
      throw refusal("request", `${field}: this server's rooms play ${offer}. Its host chooses, with --game.`);
    }
    const levels = chosen?.levels.length ? chosen.levels : ["flat"];
    if (level !== undefined && !levels.includes(numbered.get(String(level)) ?? String(level))) {
      throw refusal("request", `level: this server's rooms begin only in their game's levels, such as "${levels[0]}".`);
    }
    if (rivals) throw refusal("request", "rivals: on this server, the game chooses the teams.");
    return { game: chosen?.id ?? null, level, seed };
  };
}

const idsOf = (/** @type {GameInfo[]} */ games) => games.map(({ id }) => id);
const list = (/** @type {string[]} */ names) => names.map((name) => `"${name}"`).join(", ") || "none";
