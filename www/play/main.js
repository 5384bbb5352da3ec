// Opens what the address asks for: the title, or a game at once.

import { ArgumentError } from "../shell/index.js";
import { App } from "./app.js";
import { byId } from "./dom.js";
import { failureDetail, failureText, showFailure, showSplash } from "./failure.js";
import { offerRooms } from "./net/together.js";
import { openSlot } from "./saves/open.js";
import { settings } from "./settings.js";
import { loadLanguage, t } from "./text/text.js";

export async function start() {
  const address = new URLSearchParams(location.search);
  const room = address.get("room");

  await loadLanguage(settings.language);
  byId("status").textContent = t("loading");
  const app = new App({ overlays: address.get("overlays") ?? undefined, draft: address.has("draft") });
  const followLink = offerRooms(app);
  // For the console, and for tests.
  Object.assign(globalThis, { app });
  Object.defineProperty(globalThis, "game", { get: () => app.game });

  try {
    if (room || !(await openGame(app, address))) await app.showTitle();
  } catch (error) {
    byId("alerts").replaceChildren();
    return showSplash(failureText(error), failureDetail(error));
  }
  byId("splash").hidden = true;
  if (room) await followLink(room);
}

/**
 * Says whether the address led to a game. If it names one that will not open, that is said on screen.
 * @param {App} app
 * @param {URLSearchParams} address
 */
async function openGame(app, address) {
  const [game, play] = [address.get("game"), address.get("play") ?? (app.overlays && "training")];
  const [player, level] = [address.get("hero") ?? "sorceress", address.get("level") ?? undefined];
  try {
    if (game) return await openSlot(app, game);
    if (play) await (play === "training" ? app.train() : app.play({ mode: play, player, level }));
    return Boolean(play);
  } catch (error) {
    showFailure(error, error instanceof ArgumentError ? t("failure.address") : undefined);
    return false;
  }
}
