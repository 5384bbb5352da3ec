// Joins a room of the server that this page came from, and plays in it until the session ends.

import { clearAlert, showAlert } from "../menus/alerts.js";
import { command } from "../menus/parts.js";
import { hasText, t } from "../text/text.js";
import { recall, remember, takeTab } from "./memory.js";

/** @import { ConnectOptions, Room } from "../../shell/net.js" */
/** @import { App } from "../app.js" */

const SERVER = new URL("../../../", import.meta.url);

/** @returns {Promise<string[] | undefined>} Its content packs, or nothing if it serves only files. */
export async function askServer() {
  const response = await fetch(new URL("packs", SERVER));
  return response.json().then(
    (packs) => (Array.isArray(packs) ? packs : undefined),
    () => undefined,
  );
}

/** @param {string} room */
export function linkTo(room) {
  return new URL(`?${new URLSearchParams({ room })}`, location.href).href;
}

/**
 * Gives the room, or says on screen why it cannot be joined.
 * @param {App} app
 * @param {Omit<ConnectOptions, "url" | "token">} options
 */
export async function enter(app, options) {
  const { connect, ConnectError } = await import("../../shell/net.js");
  const stay = new AbortController();
  try {
    clearAlert("room");
    document.body.classList.add("loading");
    const tab = await takeTab(options.room, stay.signal);
    const token = recall().visits.find(({ room }) => room === options.room)?.tokens[tab] ?? undefined;
    const room = await connect({ ...options, url: SERVER, token, overlays: app.overlays });
    stay.signal.addEventListener("abort", () => room.leave());
    const isRemembered = remember(room, options.name ?? "", tab);
    const session = await app.play({ room, overlays: undefined }, { pauses: false, saves: false });
    if (!isRemembered) showAlert("room", t("net.unremembered"));
    follow(session, room, stay, () => app.attempt(() => enter(app, { ...options, signal: undefined, create: false })));
    return room;
  } catch (error) {
    stay.abort();
    if (!(error instanceof ConnectError)) throw error;
    showAlert("room", explain(error));
  } finally {
    document.body.classList.remove("loading");
  }
}

/**
 * @param {import("../session.js").Session} session
 * @param {Room} room
 * @param {AbortController} stay
 * @param {() => void} rejoin
 */
function follow(session, room, stay, rejoin) {
  const leave = () => stay.abort();
  const plainAddress = new URL(location.href);
  plainAddress.searchParams.delete("room");
  // So that reloading the page comes back here.
  history.replaceState(null, "", linkTo(room.name));
  session.signal.addEventListener("abort", () => {
    leave();
    clearAlert("room");
    history.replaceState(null, "", plainAddress);
  });

  let level = room.world.level.id;
  room.on("travelled", (event) => (level = event.level));
  // A snapshot brings no events, and the party may have travelled meanwhile.
  room.on("snapshot", () => {
    if (room.world.level.id !== level)
      requestAnimationFrame(() => requestAnimationFrame(() => session.signal.aborted || session.redraw()));
    level = room.world.level.id;
  });
  const onClosed = (/** @type {Error | undefined} */ error) => {
    if (session.signal.aborted) return;
    leave();
    showAlert("room", error ? explain(error) : t("net.state.closed"), command(t("net.rejoin"), rejoin));
  };
  room.on("state", ({ state, error }) => state === "closed" && onClosed(error));
  if (room.state === "closed") onClosed(undefined);
}

/** @param {Error & { code?: string }} error */
function explain({ code, message }) {
  return t(hasText(`net.error.${code}`) ? `net.error.${code}` : "net.error.other", { detail: message });
}
