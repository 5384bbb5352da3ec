// What the three games' pages share.

import { createGame } from "runemason";
import { connect } from "runemason/net";

/** @import { Game, Position, Rules } from "runemason" */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/**
 * Plays alone or, with `?room=NAME` in the address, in that room of the server that served the page.
 * @param {string} content
 * @param {Rules<any>} rules In a room it is the server that runs them.
 */
export async function startGame(content, rules) {
  const [container, name] = [byId("game"), new URLSearchParams(location.search).get("room")];
  try {
    if (!name) return await createGame({ container, content, rules, seed: newSeed() });
    const key = `${content} ${name}`;
    const token = sessionStorage.getItem(key) ?? undefined;
    const room = await connect({ url: location.origin, room: name, content, token });
    if (room.token) sessionStorage.setItem(key, room.token);
    return await createGame({ container, room });
  } catch (error) {
    container.className = "screen";
    container.textContent = String(error);
    throw error;
  }
}

/**
 * A label over a place. While that is out of sight, the label keeps to the screen's edge and shows the way.
 * @param {Game} game
 * @param {() => { at: Position, text: string, color?: string } | undefined} find Is asked on every frame.
 */
export function addMarker(game, find) {
  const label = byId("markers").appendChild(Object.assign(document.createElement("div"), { className: "marker" }));
  game.on("frame", () => {
    const mark = find();
    label.hidden = !mark;
    if (!mark) return;
    const [[x, y], middleX, middleY] = [game.project(mark.at), innerWidth / 2, innerHeight / 2];
    const [dx, dy] = [x - middleX, y - middleY];
    const share = Math.min(1, (middleX * 0.85) / Math.abs(dx), (middleY * 0.62) / Math.abs(dy));
    const arrow = "→↘↓↙←↖↑↗".at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4)));
    label.textContent = share < 1 ? `${mark.text} ${arrow}` : mark.text;
    Object.assign(label.style, {
      left: `${middleX + dx * share}px`,
      top: `${middleY + dy * share}px`,
      background: mark.color ?? "",
    });
  });
}
