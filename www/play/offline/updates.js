// Offers a new release at the title. A game in play is never interrupted.

import { showNote } from "../menus/alerts.js";
import { command, entry } from "../menus/parts.js";
import { t } from "../text/text.js";
import { keepOffline } from "./registration.js";

/** @param {import("../app.js").App} app */
export function offerUpdates(app) {
  let isReady = false;
  const reload = () => app.reload();
  app.extend({ titleEntries: () => (isReady ? [entry(t("release.update"), reload, t("release.ready"))] : []) });
  keepOffline(() => {
    isReady = true;
    if (!app.session) showNote("update", t("release.ready"), command(t("release.update"), reload));
  });
}
