// Opens what the address asks for: the title, or a game at once.

import { App } from "./app.js";
import { byId } from "./dom.js";
import { failureText } from "./failure.js";
import { offerRooms } from "./net/together.js";
import { settings } from "./settings.js";
import { loadLanguage, t } from "./text/text.js";

export async function start() {
  const address = new URLSearchParams(location.search);
  const overlays = address.get("overlays") ?? undefined;
  const play = address.get("play") ?? (overlays && "training");
  const hero = address.get("hero") ?? "sorceress";
  const level = address.get("level") ?? undefined;
  const room = address.get("room");

  await loadLanguage(settings.language);
  byId("status").textContent = t("loading");
  const app = new App(overlays);
  const followLink = offerRooms(app);
  // For the console, and for tests.
  Object.assign(globalThis, { app });
  Object.defineProperty(globalThis, "game", { get: () => app.game });

  try {
    if (room) await app.showTitle();
    else if (play === "training") await app.train();
    else if (play) await app.play({ mode: play, player: hero, level });
    else await app.showTitle();
  } catch (error) {
    throw new Error(failureText(error), { cause: error });
  }
  byId("splash").hidden = true;
  if (room) await followLink(room);
}
