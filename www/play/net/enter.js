// Joins a room of the server that this page came from, and plays in it until the session ends.

import { detailOf } from "../failure.js";
import { clearAlert, showAlert } from "../menus/alerts.js";
import { command } from "../menus/parts.js";
import { contentOptions, servedPacks } from "../packs/packs.js";
import { hasText, t } from "../text/text.js";
import { keyOf } from "./heroes.js";
import { holdHero } from "./tabs.js";
import { Visit } from "./visit.js";

/** @import { ConnectOptions } from "../../shell/net.js" */
/** @import { App } from "../app.js" */
/** @import { Hero } from "./heroes.js" */
/** @typedef {Omit<ConnectOptions, "url" | "token">} EnterOptions */

const SERVER = new URL("../../../", import.meta.url);

/** Gives its packs and their files, as `connect` takes them, or nothing if it has no rooms. */
export async function askServer() {
  const served = await servedPacks();
  return served.hasRooms ? contentOptions(served) : undefined;
}

/** @param {import("../../shell/net.js").Room} room The link names a pack's game, so that a newcomer is offered its heroes. */
export function linkTo({ name, world }) {
  const { id, mode } = world.game() ?? {};
  return new URL(`?${new URLSearchParams({ room: name, ...(id && !mode && { play: id }) })}`, location.href).href;
}

/**
 * Gives the room, or says on screen why it cannot be joined.
 * @param {App} app
 * @param {EnterOptions} options
 * @param {Hero} [known] Without it, the player is a new one.
 * @param {() => void} [joinAnew] Offered if the server does not know that hero.
 */
export async function enter(app, options, known, joinAnew) {
  const { connect, ConnectError } = await import("../../shell/net.js");
  const stay = new AbortController();
  try {
    clearAlert("room");
    document.body.classList.add("loading");
    if (known) holdHero(known, stay.signal);
    const room = await connect({ ...options, url: SERVER, token: known?.token || undefined, overlays: app.overlays });
    stay.signal.addEventListener("abort", () => room.leave());
    const visit = new Visit(room, options.name ?? "", known);
    if (!known) holdHero(visit.hero, stay.signal);
    await visit.store();
    const session = await app.play({ room, overlays: undefined }, { pauses: false, saves: false, bar: known?.bar });
    session.loadout.onAssign = (bar) => visit.store({ bar });
    const again = { ...options, signal: undefined, create: false };
    follow(session, visit, stay, () => app.attempt(() => enter(app, again, visit.hero)));
    return room;
  } catch (error) {
    stay.abort();
    if (!(error instanceof ConnectError)) throw error;
    explain(error, error.code === "token" && joinAnew ? command(t("net.joinAnew"), joinAnew) : "");
  } finally {
    document.body.classList.remove("loading");
  }
}

/**
 * @param {import("../session.js").Session} session
 * @param {Visit} visit
 * @param {AbortController} stay
 * @param {() => void} rejoin
 */
function follow(session, { room, hero }, stay, rejoin) {
  const leave = () => stay.abort();
  const plainAddress = new URL(location.href);
  plainAddress.searchParams.delete("room");
  // So that reloading the page comes back here, as this hero.
  history.replaceState({ hero: keyOf(hero) }, "", linkTo(room));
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
    const remedy = command(t("net.rejoin"), rejoin);
    if (error) explain(error, remedy);
    else showAlert("room", t("net.state.closed"), remedy);
  };
  room.on("state", ({ state, error }) => state === "closed" && onClosed(error));
  if (room.state === "closed") onClosed(undefined);
}

/**
 * @param {Error & { code?: string }} error
 * @param {HTMLElement | string} remedy
 */
function explain({ code, message }, remedy) {
  if (hasText(`net.error.${code}`)) showAlert("room", t(`net.error.${code}`), remedy);
  else showAlert("room", [t("net.error.other"), detailOf(message)], remedy);
}
