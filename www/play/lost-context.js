// Holds a game whose picture the browser has taken away, as a phone does when it is short of memory.

import { clearAlert, showAlert } from "./menus/alerts.js";
import { isMenuOpen } from "./menus/dialog.js";
import { command } from "./menus/parts.js";
import { openPause } from "./menus/pause.js";
import { t } from "./text/text.js";

/** A browser that restores the context at all does so in about a second. */
const PATIENCE_MS = 3000;

/** @param {import("./session.js").Session} session */
export function watchContext(session) {
  const { app, game, signal } = session;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const offerReload = () => {
    const reload = command(t("picture.reload"), () => app.reload());
    showAlert("picture", t("picture.lost"), reload);
  };
  const onLost = () => {
    session.autosave?.save();
    // The hero would go on fighting unseen.
    if (session.features.pauses && !isMenuOpen()) openPause(session, []);
    timer = setTimeout(offerReload, PATIENCE_MS);
  };
  const calm = () => {
    clearTimeout(timer);
    clearAlert("picture");
  };
  game.canvas.addEventListener("webglcontextlost", onLost, { signal });
  game.canvas.addEventListener("webglcontextrestored", calm, { signal });
  signal.addEventListener("abort", calm);
}
