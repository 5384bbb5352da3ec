// Opens what the address asks for: the title, or a game at once.

import { ArgumentError } from "../shell/index.js";
import { App } from "./app.js";
import { byId } from "./dom.js";
import { failureDetail, failureText, showFailure, showSplash } from "./failure.js";
import { offerRooms } from "./net/together.js";
import { offerUpdates } from "./offline/updates.js";
import { readCatalogue } from "./packs/catalogue.js";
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
  // Only now, so that its downloads do not hold the game up.
  offerUpdates(app);
  if (room) await followLink(room, address.get("play"));
}

/**
 * Says whether the address led to a game. If it names one that will not open, that is said on screen.
 * @param {App} app
 * @param {URLSearchParams} address
 */
async function openGame(app, address) {
  const [game, play] = [address.get("game"), address.get("play") ?? (app.overlays && "training")];
  try {
    if (game) return await openSlot(app, game);
    if (play) await (play === "training" ? app.train() : startGame(app, play, address));
    return Boolean(play);
  } catch (error) {
    showFailure(error, error instanceof ArgumentError ? t("failure.address") : undefined);
    return false;
  }
}

/**
 * @param {App} app
 * @param {string} id A game's or a mode's.
 * @param {URLSearchParams} address
 */
async function startGame(app, id, address) {
  const packs = await app.packs.current();
  const choices = { player: address.get("hero") ?? undefined, level: address.get("level") ?? undefined };
  // Only packs have games that are not modes, and without any there is no need to load the content twice.
  const { games = [] } = packs.packs?.length ? await readCatalogue(app.packs.options(packs)) : {};
  const game = games.find((it) => it.id === id);
  const session = await (game ? app.start(game, choices, { packs }) : app.play({ mode: id, ...choices }, { packs }));
  // The studio hands over the items that it wants tried, each as `COUNT NAME`.
  const { world, player: to } = session.game;
  for (const gift of app.packs.usesDraft ? address.getAll("give") : []) {
    const [, count, item] = gift.match(/^([1-9]\d{0,5}) (.+)$/s) ?? [];
    if (to !== null && world.items().some((it) => it.item === item))
      world.send({ type: "give", to, item, count: Number(count) });
  }
}
